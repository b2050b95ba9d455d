/* A cell range: the cells of one level that can hold a body which overlaps some bounds. It is read as runs of bodies.
 */
#ifndef GH_CELL_RANGE_H
#define GH_CELL_RANGE_H

#include "index/grid.h"

/* A level with no more bodies than this is read whole. */
enum { GH_TOO_FEW_FOR_CELLS = 3 * GH_LANES };

/* `rows` runs of `columns` slots, a stride apart. */
typedef struct gh_cell_range {
    uint32_t slot, columns, rows;
    uint32_t wrapped; /* slots of the last row that lay past the end of the table, and are still to be read */
} gh_cell_range;

/* A part of the sorted bodies. */
typedef struct gh_run {
    uint32_t from, to;
} gh_run;

GH_INLINE uint32_t gh_cell_on(const gh_axis *axis, uint32_t slot_bits, int64_t coordinate) {
    return (uint32_t)(((coordinate >> axis->shift) * axis->scale) >> (32 - slot_bits));
}

/* The cell range is the whole table if that costs less, or if its rows would share slots and meet a body twice. */
GH_INLINE gh_cell_range gh_cell_range_of(const gh_level *level, const gh_bounds *bounds) {
    uint32_t bits = level->slot_bits, slot_count = 1U << bits;
    gh_cell_range whole = {0, slot_count, 1, 0};
    if (level->end - level->first <= GH_TOO_FEW_FOR_CELLS) return whole;

    uint32_t left = gh_cell_on(&level->x, bits, (int64_t)bounds->x0 - level->x.longest);
    uint32_t top = gh_cell_on(&level->y, bits, (int64_t)bounds->y0 - level->y.longest);
    uint32_t columns = gh_cell_on(&level->x, bits, bounds->x1) - left + 1;
    uint32_t rows = gh_cell_on(&level->y, bits, bounds->y1) - top + 1;

    bool apart = ((uint64_t)columns + GH_LANES) * rows < slot_count;
    bool is_small = (rows <= GH_FEW_ROWS) & (columns <= level->clearance);
    for (uint32_t row = 1; apart && !is_small && row < rows; row++)
        apart = ((row * level->stride + columns) & (slot_count - 1)) >= 2 * columns;

    return apart ? (gh_cell_range){left + top * level->stride, columns, rows, 0} : whole;
}

GH_INLINE bool gh_cell_range_has_more(const gh_cell_range *range) {
    return range->rows | range->wrapped;
}

GH_INLINE gh_run gh_cell_range_next(const gh_level *level, gh_cell_range *range) {
    GH_ASSERT(gh_cell_range_has_more(range));
    uint32_t slot_count = 1U << level->slot_bits, slot = 0, end = range->wrapped;
    if (!end) {
        slot = range->slot & (slot_count - 1);
        end = slot + range->columns;
        range->slot += level->stride;
        range->rows--;
    }

    range->wrapped = end > slot_count ? end - slot_count : 0;
    return (gh_run){level->starts[slot], level->starts[end - range->wrapped]};
}

#endif
