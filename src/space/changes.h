/* A space whose bodies are changed one at a time.
 *
 * Its arrays have room to spare, and never a gap: a new body comes last, and the last takes the number of one that
 * goes. So they are no longer in the order of their rows, and a table leads from each row to its body. */
#ifndef GH_CHANGES_H
#define GH_CHANGES_H

#include "space/space.h"

typedef struct gh_changes {
    uint32_t body_room;
    uint32_t slots_filled, slot_room; /* of the pool of hulls, with those that are no longer used */
    uint32_t row_room;
    uint32_t bodies[]; /* of each row, or GH_NO_BODY */
} gh_changes;

/* All that a space keeps of one body. */
typedef struct gh_record {
    uint32_t row;
    gh_kind kind;
    gh_bounds bounds;
    gh_layers bits;
    gh_point move;
    gh_turn turn;
    gh_point detail;
    const gh_hull *hull; /* NULL if it has none, or that is in the space's pool already, where `detail` says */
} gh_record;

/* Readies the space to take the record, or to lose the body in its row. No body's number changes. False if memory ran
 * out, and then nothing does. */
bool gh_make_room(gh_space *space, gh_arena *arena, const gh_record *record);

/* Replaces the body, or adds one if that is the space's count. */
void gh_put_body(gh_space *space, uint32_t body, const gh_record *record);

/* The last body takes its number. */
void gh_remove_body(gh_space *space, uint32_t body);

#endif
