/* A caller's table of bodies with a move each, for the calls that take a whole table. */
#ifndef GH_BATCH_H
#define GH_BATCH_H

#include "mover/slide.h"
#include "space/source.h"

typedef struct gh_batch {
    gh_arena arena;
    gh_source source;
    gh_space bodies;            /* they have no rows: the source knows where each belongs */
    int32_t *dx, *dy;           /* padded */
    int32_t *asked_x, *asked_y; /* those as they were read, before any slide */
    uint8_t *is_near;           /* padded: whether each has been visited, and so may be beside a body */

    /* For the walls of a crowd. A slide then frees an item that is inside them, and no moving body pushes it. */
    bool frees;

    /* What they move among. */
    gh_query_context query;
    gh_static_grid static_grid;
    bool wants_first; /* a visit needs only the first body that the item hits */
} gh_batch;

/* Reads and checks the whole table, with these further fields. Whatever the status, end with gh_batch_close. */
gh_status gh_batch_open(gh_batch *batch, gh_space *among, const gh_bodies *table, uint32_t more_fields,
                        gh_result *result);

/* Frees everything, and returns the call's status. */
gh_status gh_batch_close(gh_batch *batch, gh_status status, gh_result *result);

/* The item's row of the table, as a single call would take it. */
gh_shape gh_batch_shape(const gh_batch *batch, uint32_t item);

typedef void gh_batch_fn(void *context, uint32_t item, const gh_motion *motion);

/* Visits each item that might meet a body of the context, with the context's mask set to the item's. */
void gh_batch_visit(gh_batch *batch, gh_batch_fn *visit, void *context);

/* What slides met, by place in the table. */
typedef struct gh_turns {
    int32_t *first_rows;
    double *dx, *dy; /* the caller's moves, which each hit turns */
} gh_turns;

/* Slides each item, and leaves as its move how far it got. `turns` may be NULL. */
void gh_batch_slide(gh_batch *batch, const gh_slide_options *options, const gh_turns *turns);

/* Writes the x and y of each place in the table, once each item has moved by these whole steps. */
void gh_batch_ends(gh_batch *batch, const gh_slide_options *options, const int32_t *dx, const int32_t *dy, double *x,
                   double *y);

#endif
