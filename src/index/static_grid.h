/* A static grid: for many probes against a few bodies, such as a crowd against its walls.
 *
 * Each of the few is entered in every cell where a probe that overlaps it can have its least corner. A probe then reads
 * one cell, so the many need no binning and can stream past in their own order. The cells wrap round on both axes. */
#ifndef GH_STATIC_GRID_H
#define GH_STATIC_GRID_H

#include "index/candidates.h"
#include "index/sample.h"

typedef struct gh_static_grid {
    const gh_bounds *bounds; /* of the few */
    gh_extent probe;         /* it serves no probe that is larger */

    uint32_t shift; /* a cell is 2^shift steps each way */
    uint32_t column_bits, row_bits;
    uint32_t *starts; /* where each cell's bodies begin, and then twice where the last one's end */
    uint32_t *bodies; /* padded */
} gh_static_grid;

/* A static grid pays when there are this many probes for each body. */
enum { GH_PROBES_PER_STATIC_BODY = 4 };

/* Builds one in the arena, with work in proportion to the probes. False if memory ran out. */
bool gh_static_grid_build(gh_static_grid *grid, gh_arena *arena, const gh_bounds *bounds, uint32_t count,
                          gh_extent probe, uint32_t probe_count);

/* Each probe's cell. Those that are too large for one to hold all that they overlap are marked, and get an empty one.
 */
GH_INLINE gh_vec gh_static_grid_cells(const gh_static_grid *grid, gh_vec_bounds probes, gh_vec *is_large) {
    gh_vec columns = v_shift_signed(probes.x0, grid->shift) & ((1U << grid->column_bits) - 1);
    gh_vec rows = v_shift_signed(probes.y0, grid->shift) & ((1U << grid->row_bits) - 1);

    *is_large = v_below(v_splat((uint32_t)grid->probe.w), probes.x1 - probes.x0) |
                v_below(v_splat((uint32_t)grid->probe.h), probes.y1 - probes.y0);
    return v_select(*is_large, v_splat(1U << (grid->column_bits + grid->row_bits)),
                    columns | v_shift_left(rows, grid->column_bits));
}

/* Lists the bodies whose bounds overlap the reach. False if that is too large, or its cell too full. */
bool gh_static_grid_gather(const gh_static_grid *grid, const gh_bounds *reach, gh_candidates *list, uint64_t *examined);

/* Proposes every overlap between the collector's first space, which it puts in a static grid, and its second. False if
 * it stopped. */
bool gh_static_grid_join(gh_collector *collector);

#endif
