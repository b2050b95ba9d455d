/* The wrapped grid: the fast broad phase. docs/architecture.md has a picture.
 *
 * Bodies are binned by the least corner of their bounds, into cells at least as large as they are, so two that overlap
 * are always in neighbouring cells. The plane of cells wraps round a table of slots, so the world needs no bounds.
 * Bodies too large for the cells go on to the next level, which has larger ones. */
#ifndef GH_GRID_H
#define GH_GRID_H

#include "index/collector.h"

enum { GH_MAX_LEVELS = 4, GH_FEW_ROWS = 8 };

/* A coordinate's cell is (coordinate >> shift) * scale >> (32 - slot_bits): a division without the cost of one. */
typedef struct gh_axis {
    uint32_t shift, scale;
    int32_t longest; /* no body of the level is longer on this axis */
} gh_axis;

typedef struct gh_level {
    gh_axis x, y;
    float cell_area;
    uint32_t slot_bits;
    uint32_t stride;     /* a cell's slot is (column + row * stride) mod 2^slot_bits */
    uint32_t clearance;  /* the least distance between the slots of one column, within GH_FEW_ROWS */
    uint32_t first, end; /* the level's part of the sorted bodies */
    uint32_t *starts;    /* where each slot begins in the sorted bodies, and then `end` three times */
} gh_level;

typedef struct gh_grid {
    gh_sorted_bodies sorted; /* by level and then slot */
    uint32_t level_count;
    gh_level levels[GH_MAX_LEVELS + 1]; /* a patch adds one */
} gh_grid;

GH_INLINE gh_vec gh_cells_on(const gh_axis *axis, uint32_t slot_bits, gh_vec coordinates) {
    return (v_shift_signed(coordinates, axis->shift) * axis->scale) >> (32 - slot_bits);
}

GH_INLINE gh_vec gh_slots_of(const gh_level *level, gh_vec x0, gh_vec y0) {
    gh_vec columns = gh_cells_on(&level->x, level->slot_bits, x0), rows = gh_cells_on(&level->y, level->slot_bits, y0);
    return (columns + rows * level->stride) & ((1U << level->slot_bits) - 1);
}

/* Building an index costs as much as many searches without it, and a set that is loaded every frame may get only one.
 * So searches scan every body until they have spent about a third of the grid's price, and put up with a grid that
 * suits them badly until they have spent a like share of the tree's. These are in candidates for each body. */
enum { GH_GRID_BUILD_BUDGET = 4, GH_TREE_BUILD_BUDGET = 16 };

/* A set this small is always indexed, since that costs next to nothing. */
enum { GH_ALWAYS_INDEXED = 64 };

/* The work that searches may still spend in place of building. */
GH_INLINE uint32_t gh_build_budget_left(const gh_index *index, uint32_t count, uint32_t build_budget) {
    uint32_t allowed = count > GH_ALWAYS_INDEXED ? count * build_budget : 0;
    return allowed - gh_min_count(index->spent, allowed);
}

/* Builds index->grid unless it is there. Any grid serves any search, but one built `for_probes` has fewer, larger
 * cells, which suits a second set better. False if memory ran out. */
bool gh_grid_build(gh_arena *arena, gh_index *index, uint32_t count, bool for_probes);

/* Proposes every overlap between the collector's first space and its second, which has a grid. False if it stopped. */
bool gh_grid_join(gh_collector *collector);

/* The part of that which lies within one level of one set. */
bool gh_grid_scan_level(gh_collector *collector, const gh_level *level);

#endif
