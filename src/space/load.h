/* The one loader. It knows circles and boxes, and is handed what places any other shape. A program that asks for no
 * such shape thus links none of their code. */
#ifndef GH_LOAD_H
#define GH_LOAD_H

#include "space/columns.h"

/* One block's shapes, on their way to being bounds. */
typedef struct gh_shape_block {
    uint32_t present;          /* a bit for each gh_shape_type, and once they are placed, for each gh_kind */
    uint32_t shapes[GH_BLOCK]; /* likewise */
    int32_t x[GH_BLOCK], y[GH_BLOCK], r[GH_BLOCK];
    int32_t far_x[GH_BLOCK], far_y[GH_BLOCK]; /* the rounded sizes, until they become far edges */
} gh_shape_block;

/* Writes each of a block's shapes as a byte, but none above `highest`. Returns a bit for each value written. */
uint32_t gh_store_kinds(const uint32_t *shapes, uint32_t count, uint32_t highest, uint8_t *kinds);

/* A load in progress. */
typedef struct gh_loader {
    gh_space *space;
    gh_arena *arena;
    gh_result *result;

    struct gh_local_polygon *locals; /* one for each of the table's outlines */
    double *coordinates;             /* room for the local polygons still to be checked */
    uint32_t slots_filled;           /* of the space's pool of hulls */
} gh_loader;

/* Leaves each centred rectangle or outline of the block as a circle's x, y and r, or else as the edges of its bounds.
 * Gives every body its kind. */
typedef gh_status gh_place_fn(gh_loader *loader, const gh_block *block, gh_shape_block *read);

/* What is needed beyond circles and boxes at rest. A build that never refers to it leaves all of that out. */
typedef struct gh_shape_support {
    gh_place_fn *place;
    gh_narrow_fn *keep_overlapping;
    gh_status (*load_moves)(gh_space *space, gh_arena *arena, const gh_source *source, gh_result *result);
} gh_shape_support;

/* Fills `space` with the source's bodies, without freeing what it held. Whatever the status, release it afterwards.
 * `support` may be NULL for a source that was opened without GH_ROTATION. */
gh_status gh_fill_space(gh_space *space, gh_arena *arena, const gh_source *source, const gh_shape_support *support,
                        gh_result *result);

/* Replaces the space's bodies, or on failure changes nothing. With no `support`, it takes only circles and boxes. */
gh_status gh_replace_bodies(gh_space *space, const gh_bodies *table, const gh_shape_support *support,
                            gh_result *result);

#endif
