/* Finds overlaps in the wrapped grid: among the bodies of one level, and between a level and bodies of any size. */
#include "index/grid.h"

enum {
    PROBE_BLOCK = GH_SMALL ? 1 : 32,
    CACHED_BODIES = 1 << 14 /* a level with more is unlikely to be in the cache */
};

GH_INLINE bool scan(gh_collector *collector, uint32_t body, uint32_t from, uint32_t to) {
    return gh_collector_scan(collector, body, &collector->second_space->grid->lineup, from, to);
}

GH_INLINE_ALL_CALLS static bool probe(gh_collector *collector, const gh_level *level, uint32_t body, gh_window window) {
    /* Each row's look-up counts as a candidate, and takes as long as several. */
    collector->examined += window.rows;
    if (!GH_SMALL) collector->budget -= window.rows * 2;
    do {
        gh_run run = gh_window_next(level, &window);
        if (!scan(collector, body, run.from, run.to)) return false;
    } while (gh_window_has_more(&window));
    return collector->examined <= GH_BATCH || gh_collector_flush(collector);
}

/* Reads where each window's first two rows start. Wasm has no prefetch, but reads that no branch waits for overlap. */
static void prefetch(const gh_grid *grid, const gh_level *level, const gh_window *windows, uint32_t count) {
    uint32_t read = 0, mask = (1U << level->slot_bits) - 1;
    for (uint32_t at = 0; at < 2 * count; at++) {
        uint32_t place = level->starts[(windows[at / 2].slot + at % 2 * level->stride) & mask];
        const gh_bounds *bounds = grid->lineup.bounds + place;
        read += (uint32_t)bounds[0].x0 + (uint32_t)bounds[3].x0 + grid->lineup.bodies[place];
    }
    /* Keeps the compiler from dropping the reads. */
    volatile uint32_t used = read;
    (void)used;
}

/* Probes with the bodies at..end of a list, or of the first space if there is no list. */
GH_SELDOM static bool probe_all(gh_collector *collector, const gh_level *level, const uint32_t *list, uint32_t at,
                                uint32_t end) {
    const gh_bounds *bounds = collector->first_space->bounds;
    while (at < end) {
        gh_window windows[PROBE_BLOCK];
        uint32_t count = end - at < PROBE_BLOCK ? end - at : PROBE_BLOCK;
        for (uint32_t next = 0; next < count; next++)
            windows[next] = gh_window_of(level, bounds + (list ? list[at + next] : at + next));
        if (!GH_SMALL && level->end - level->first > CACHED_BODIES)
            prefetch(collector->second_space->grid, level, windows, count);
        for (uint32_t next = 0; next < count; next++, at++)
            if (!probe(collector, level, list ? list[at] : at, windows[next])) return false;
    }
    return true;
}

bool gh_grid_join_place(gh_collector *collector, const gh_level *level, uint32_t place) {
    const gh_lineup *lineup = &collector->second_space->grid->lineup;
    gh_vec_bounds own = v_splat_bounds(lineup->bounds + place);
    gh_half_block near = gh_half_block_of(level, gh_slots_of(level, own.x0, own.y0)[0]);
    return scan(collector, lineup->bodies[place], place + 1, near.beside_end) &&
           scan(collector, lineup->bodies[place], near.below, near.below_end);
}

/* The runs of a half block stop at the last slot. This joins one slot with the first few, which they wrap onto. */
static bool join_wrapped(gh_collector *collector, const gh_level *level, uint32_t slot, uint32_t wrapped_slots) {
    const uint32_t *bodies = collector->second_space->grid->lineup.bodies;
    for (uint32_t place = level->starts[slot]; place < level->starts[slot + 1]; place++)
        if (!scan(collector, bodies[place], level->first, level->starts[wrapped_slots])) return false;
    return true;
}

static bool join_level(gh_collector *collector, const gh_level *level) {
    if (GH_LANES > 1) {
        if (!gh_grid_scan_level(collector, level)) return false;
    } else {
        for (uint32_t place = level->first; place < level->end; place++)
            if (!gh_grid_join_place(collector, level, place)) return false;
    }
    uint32_t last = (1U << level->slot_bits) - 1;
    return join_wrapped(collector, level, last, 1) && join_wrapped(collector, level, last - level->stride, 1) &&
           join_wrapped(collector, level, last - level->stride + 1, 2);
}

bool gh_grid_join(gh_collector *collector) {
    const gh_space *probes = collector->first_space;
    const gh_grid *grid = collector->second_space->grid;
    bool one_set = probes == collector->second_space;
    for (const gh_level *level = grid->levels; level < grid->levels + grid->level_count; level++) {
        if (one_set && !join_level(collector, level)) return false;
        /* Within one set, a level is probed by the larger bodies that follow it. */
        uint32_t first = one_set ? level->end : 0;
        if ((GH_SMALL || first < probes->count) &&
            !probe_all(collector, level, one_set ? grid->lineup.bodies : NULL, first, probes->count))
            return false;
        if (!gh_collector_flush(collector)) return false;
    }
    return true;
}
