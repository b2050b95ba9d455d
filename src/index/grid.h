/* The wrapped grid: the fast broad phase.
 *
 * Bodies are binned by the least corner of their bounds, into cells at least as large as they are, so two that overlap
 * are always in neighbouring cells. The plane of cells wraps round a table of slots, so the world needs no bounds.
 * Bodies too large for the cells go on to the next level, which has larger ones. */
#ifndef GH_GRID_H
#define GH_GRID_H

#include "index/collector.h"

enum { GH_MAX_LEVELS = 4 };

/* A coordinate's cell is (coordinate >> shift) * scale >> (32 - slot_bits): a division without the cost of one. */
typedef struct gh_axis {
    uint32_t shift, scale;
    int32_t longest; /* no body of the level is longer on this axis */
} gh_axis;

typedef struct gh_level {
    gh_axis x, y;
    uint32_t slot_bits;
    uint32_t stride;     /* a cell's slot is (column + row * stride) mod 2^slot_bits */
    uint32_t first, end; /* the level's part of the lineup */
    uint32_t *starts;    /* where each slot begins in the lineup, and then `end` three times */
} gh_level;

typedef struct gh_grid {
    gh_lineup lineup; /* by level and then slot */
    uint32_t level_count;
    gh_level levels[GH_MAX_LEVELS];
} gh_grid;

GH_INLINE gh_vec gh_cells_on(const gh_axis *axis, uint32_t slot_bits, gh_vec coordinates) {
    return (v_shift_signed(coordinates, axis->shift) * axis->scale) >> (32 - slot_bits);
}

GH_INLINE gh_vec gh_slots_of(const gh_level *level, gh_vec x0, gh_vec y0) {
    gh_vec columns = gh_cells_on(&level->x, level->slot_bits, x0), rows = gh_cells_on(&level->y, level->slot_bits, y0);
    return (columns + rows * level->stride) & ((1U << level->slot_bits) - 1);
}

/* Within a level each body looks at half of its 3x3 block, so that each pair is met once: the rest of its own cell with
 * the cell to the right, and the three cells below. Those are two runs of the lineup. */
typedef struct gh_half_block {
    uint32_t beside_end, below, below_end;
} gh_half_block;

GH_INLINE gh_half_block gh_half_block_of(const gh_level *level, uint32_t slot) {
    uint32_t below = (slot + level->stride - 1) & ((1U << level->slot_bits) - 1);
    return (gh_half_block){level->starts[slot + 2], level->starts[below], level->starts[below + 3]};
}

/* Proposes the overlaps in the half block of one place, or with vectors, of every place. False if it stopped. */
bool gh_grid_join_place(gh_collector *collector, const gh_level *level, uint32_t place);
bool gh_grid_scan_level(gh_collector *collector, const gh_level *level);

/* The cells that can hold a body that overlaps some bounds: `rows` runs of `columns` slots, a stride apart. */
typedef struct gh_window {
    uint32_t slot, columns, rows;
    uint32_t wrapped; /* slots of the last row that lay past the end of the table, and are still to be read */
} gh_window;

/* A part of the lineup. */
typedef struct gh_run {
    uint32_t from, to;
} gh_run;

GH_INLINE_UNLESS_SMALL uint32_t gh_cell_on(const gh_axis *axis, uint32_t slot_bits, int64_t coordinate) {
    return (uint32_t)(((coordinate >> axis->shift) * axis->scale) >> (32 - slot_bits));
}

/* The window is the whole table if that costs less, or if its rows would share slots and meet a body twice. */
GH_INLINE gh_window gh_window_of(const gh_level *level, const gh_bounds *bounds) {
    uint32_t bits = level->slot_bits, slot_count = 1U << bits;
    uint32_t left = gh_cell_on(&level->x, bits, (int64_t)bounds->x0 - level->x.longest);
    uint32_t top = gh_cell_on(&level->y, bits, (int64_t)bounds->y0 - level->y.longest);
    uint32_t columns = gh_cell_on(&level->x, bits, bounds->x1) - left + 1;
    uint32_t rows = gh_cell_on(&level->y, bits, bounds->y1) - top + 1;
    bool apart = (uint64_t)(columns + GH_LANES) * rows < slot_count;
    for (uint32_t row = 1; apart && row < rows; row++)
        apart = ((row * level->stride + columns) & (slot_count - 1)) >= 2 * columns;
    return apart ? (gh_window){left + top * level->stride, columns, rows, 0} : (gh_window){0, slot_count, 1, 0};
}

GH_INLINE bool gh_window_has_more(const gh_window *window) {
    return window->rows | window->wrapped;
}

GH_INLINE gh_run gh_window_next(const gh_level *level, gh_window *window) {
    uint32_t slot_count = 1U << level->slot_bits, slot = 0, end = window->wrapped;
    if (!end) {
        slot = window->slot & (slot_count - 1);
        end = slot + window->columns;
        window->slot += level->stride;
        window->rows--;
    }
    window->wrapped = end > slot_count ? end - slot_count : 0;
    return (gh_run){level->starts[slot], level->starts[end - window->wrapped]};
}

/* Builds space->grid unless it is there. Any grid serves any search, but one built `for_probes` has fewer, taller
 * cells, which suits a second set better. False if memory ran out. */
bool gh_grid_build(gh_space *space, bool for_probes);

/* Proposes every overlap between the collector's first space and its second, which has a grid. False if it stopped. */
bool gh_grid_join(gh_collector *collector);

#endif
