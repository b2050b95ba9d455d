/* What the JS glue needs beside gridhit.h: a fixed place for arguments and results, and one to copy arrays into.
 * The build gives the glue a constant for every gh_ struct, member and GH_ enum value here and in gridhit.h. */
#ifndef GH_EXCHANGE_H
#define GH_EXCHANGE_H

#include "gridhit.h"

/* The memory grows by whole pages, up to 2 GiB, so that every address is a positive int32 in JS. */
enum { GH_PAGE_SIZE = 1 << 16, GH_MAX_PAGES = 1 << 15 };

typedef struct gh_exchange {
    gh_result result;
    gh_bodies bodies;
    gh_outline outline;
    gh_shape shapes[2];
    gh_filter filter;
    gh_move move;
    gh_previous previous;
    gh_slide_options slide_options;
    gh_walk_options walk_options;
    gh_walk_end walk_end;
    gh_ground last_ground;
    double max_distance;
    gh_nearest_options nearest;
    gh_separate_options separate;
    gh_collide_options collide;
    gh_collisions collisions;
    gh_casts casts;
    gh_slides slides;
    gh_neighbours neighbours;
    gh_positions positions;
    gh_frame frame;
    gh_events events;
    gh_fixed_grid grid;
    uint32_t has_simd;
} gh_exchange;

_Static_assert(offsetof(gh_exchange, result) == 0, "the glue passes the block's own address as every call's result");

/* The one block. It never moves. */
gh_exchange *gh_exchange_block(void);

/* A table's rows, columns and outlines each have a stage, since the size of one is known once the last is copied. */
typedef enum gh_stage_use { GH_STAGE_ARRAYS, GH_STAGE_ROWS, GH_STAGE_OUTLINES, GH_STAGE_COUNT } gh_stage_use;

/* Scratch that all spaces share, valid until the next call of this for the same use. NULL if memory ran out. */
void *gh_stage(uint32_t size, gh_stage_use use);

#endif
