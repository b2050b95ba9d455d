/* Finds the pairs in a wrapped grid, level by level. Bodies that are not of a level probe it through a cell range. */
#include "index/cell_range.h"

enum {
    PROBE_BLOCK = 32,
    LIKE_COUNT = 8,
    MANY_CELLS = 64 * LIKE_COUNT, /* reading these costs more than that many probes */
    COST_PER_ROW = 2              /* beyond the one candidate that a row's look-up counts as */
};

GH_FLATTEN static bool probe(gh_collector *collector, const gh_level *level, uint32_t body, gh_cell_range range) {
    const gh_sorted_bodies *sorted = &collector->gridded->grid->sorted;
    collector->examined += range.rows;
    collector->budget -= range.rows * COST_PER_ROW;

    do {
        gh_run run = gh_cell_range_next(level, &range);
        if (!gh_collector_scan(collector, body, sorted, run.from, run.to)) return false;
    } while (gh_cell_range_has_more(&range));

    return collector->examined <= GH_BATCH || gh_collector_flush(collector);
}

/* Reads where each cell range's first two rows start. Wasm has no prefetch, but reads that no branch waits for overlap.
 */
static void prefetch(const gh_grid *grid, const gh_level *level, const gh_cell_range *ranges, uint32_t count) {
    GH_ASSERT(grid->sorted.bodies);
    uint32_t read = 0, mask = (1U << level->slot_bits) - 1;
    for (uint32_t at = 0; at < 2 * count; at++) {
        uint32_t position = level->starts[(ranges[at / 2].slot + at % 2 * level->stride) & mask];
        const gh_bounds *bounds = grid->sorted.bounds + position;
        read += (uint32_t)bounds[0].x0 + (uint32_t)bounds[3].x0 + grid->sorted.bodies[position];
    }

    /* Keeps the compiler from dropping the reads. */
    volatile uint32_t used = read;
    (void)used;
}

/* Probes with the bodies at..end of a list, or of the first space if there is no list. */
GH_NOINLINE static bool probe_all(gh_collector *collector, const gh_level *level, const uint32_t *list, uint32_t at,
                                  uint32_t end) {
    const gh_bounds *bounds = collector->first_space->index.bounds;
    while (at < end) {
        gh_cell_range ranges[PROBE_BLOCK];
        uint32_t count = gh_min_count(end - at, PROBE_BLOCK);
        for (uint32_t next = 0; next < count; next++)
            ranges[next] = gh_cell_range_of(level, bounds + (list ? list[at + next] : at + next));

        if (level->end - level->first > GH_CACHED_BODIES) prefetch(collector->gridded->grid, level, ranges, count);

        for (uint32_t next = 0; next < count; next++, at++)
            if (!probe(collector, level, list ? list[at] : at, ranges[next])) return false;
    }
    return true;
}

/* Joins two levels of one set. The larger bodies probe the smaller, unless they are nearly as many and each would
 * read many cells. */
static bool join_levels(gh_collector *collector, const gh_level *small, const gh_level *large) {
    bool small_ask = (large->end - large->first) * LIKE_COUNT >= small->end - small->first &&
                     large->cell_area > small->cell_area * MANY_CELLS;
    const gh_level *asking = small_ask ? small : large;
    return probe_all(collector, small_ask ? large : small, collector->gridded->grid->sorted.bodies, asking->first,
                     asking->end);
}

bool gh_grid_join(gh_collector *collector) {
    const gh_space *probes = collector->first_space;
    const gh_grid *grid = collector->gridded->grid;
    bool one_set = probes == collector->second_space;

    for (const gh_level *level = grid->levels, *end = level + grid->level_count; level < end; level++) {
        if (!(one_set ? gh_grid_scan_level(collector, level) : probe_all(collector, level, NULL, 0, probes->count)))
            return false;
        for (const gh_level *later = level + 1; one_set && later < end; later++)
            if (!join_levels(collector, level, later)) return false;
        if (!gh_collector_flush(collector)) return false;
    }
    return true;
}
