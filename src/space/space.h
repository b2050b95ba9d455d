/* A loaded set of bodies. Bodies are numbered in ascending order of row, without the rows that are switched off. */
#ifndef GH_SPACE_H
#define GH_SPACE_H

#include "core/base.h"

/* Bodies with one layer and mask form a group. Combinations past the sixteenth share the last group. */
enum { GH_MAX_GROUPS = 17 };

typedef struct gh_layers {
    uint32_t layer, mask;
} gh_layers;

struct gh_space {
    uint32_t resolution;
    uint32_t count;
    gh_bounds *bounds; /* starts the one allocation that holds every array below */
    uint8_t *is_circle;
    uint32_t *rows;      /* NULL when each body's number is its row */
    uint32_t layer_wrap; /* ANDed with a body's number to index the next three arrays: 0 when all bodies are alike */
    uint32_t *layers, *masks;
    uint8_t *groups;

    bool has_circles, has_boxes;
    int32_t widest, tallest; /* of all bounds */
    gh_layers shared_bits;   /* the bits that every body has */

    /* Built on first need and dropped by the next load. */
    struct gh_grid *grid;
    struct gh_tree *tree;
    struct gh_node *nodes; /* of the tree; the root is the first */
    uint32_t group_count;
    gh_layers group_bits[GH_MAX_GROUPS];
};

GH_INLINE bool gh_can_pair(gh_layers a, gh_layers b) {
    return (a.layer & b.mask) && (b.layer & a.mask);
}

GH_INLINE_UNLESS_SMALL uint32_t gh_row_of(const gh_space *space, uint32_t body) {
    return space->rows ? space->rows[body] : body;
}

GH_INLINE_UNLESS_SMALL uint32_t gh_layer_of(const gh_space *space, uint32_t body) {
    return space->layers[body & space->layer_wrap];
}

GH_INLINE uint32_t gh_group_of(const gh_space *space, uint32_t body) {
    return space->groups[body & space->layer_wrap];
}

/* Gives `space` fresh arrays for `count` bodies, and does not free its old ones. False if memory ran out. */
bool gh_space_allocate(gh_space *space, uint32_t count, bool with_rows);

/* Frees the bodies and indexes, but not the space itself. */
void gh_space_release(gh_space *space);

/* Fills groups, group_count and group_bits, once for each load. */
void gh_space_group(gh_space *space);

/* One bit for each group of `space` that could pair with such a body. */
uint32_t gh_space_groups_for(const gh_space *space, gh_layers body);

GH_INLINE_UNLESS_SMALL bool gh_space_can_meet(const gh_space *space, const gh_space *against) {
    return !against || (against != space && against->resolution == space->resolution);
}

#endif
