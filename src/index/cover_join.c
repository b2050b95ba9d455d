/* Streams the many past a cover of the few. Their candidates are first only listed, and then tested a vector at a time,
 * so that no branch depends on what one probe meets. The pairs come out in the order of the many. */
#include "index/cover.h"

enum { PROBE_BLOCK = 256 };

/* Those that are too large for the cover. */
typedef struct oversized {
    uint32_t count;
    uint32_t probes[PROBE_BLOCK + GH_PADDING];
    gh_bounds bounds[PROBE_BLOCK + GH_PADDING];
} oversized;

typedef struct candidates {
    uint32_t count;
    uint32_t bodies[GH_BATCH + GH_PADDING], probes[GH_BATCH + GH_PADDING];
} candidates;

/* Finds the cells of a block of probes. One that is too large gets the empty cell past the last. */
static void find_cells(const gh_cover *shared, const gh_bounds *bounds, uint32_t first, uint32_t count, uint32_t *cells,
                       oversized *large) {
    const gh_cover cover = *shared;
    large->count = 0;

    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_vec is_large;
        v_store(cells + at, gh_cover_cells(&cover, v_load_bounds(bounds + first + at), &is_large));

        uint32_t bits = v_movemask(is_large) & v_filled(count - at);
        if (!bits) continue;
        v_store(large->probes + large->count, v_compress(v_lane_numbers() + (first + at), bits));
        large->count += v_popcount(bits);
    }
}

/* Lists the candidates of the probes from `at` on, for as long as they fit. Returns the first that is left. */
GH_NOINLINE static uint32_t list_candidates(const gh_cover *cover, const uint32_t *cells, uint32_t first, uint32_t at,
                                            uint32_t count, candidates *list) {
    const uint32_t *starts = cover->starts, *bodies = cover->bodies;
    uint32_t listed = 0;

    for (gh_vec probe = v_splat(first + at); at < count; at++, probe += 1) {
        uint32_t entry = starts[cells[at]], length = starts[cells[at] + 1] - entry, copied = 0;
        if (listed + length > GH_BATCH) break;
        do {
            v_store(list->bodies + listed + copied, v_load(bodies + entry + copied));
            v_store(list->probes + listed + copied, probe);
        } while ((copied += GH_LANES) < length);
        listed += length;
    }

    /* The last vector must gather only bodies that exist. */
    v_store(list->bodies + listed, v_splat(0));
    v_store(list->probes + listed, v_splat(0));
    list->count = listed;
    return at;
}

GH_NOINLINE static bool propose_overlapping(gh_collector *collector, const candidates *list) {
    if (!gh_collector_examine(collector, list->count)) return false;

    const gh_bounds *few = collector->first_space->index.bounds, *many = collector->second_space->index.bounds;
    uint32_t proposed = collector->proposed;
    bool circles = collector->circles_only;
    for (uint32_t at = 0, count = list->count; at < count; at += GH_LANES) {
        gh_vec_bounds a = v_gather_bounds(few, list->bodies + at), b = v_gather_bounds(many, list->probes + at);
        uint32_t bits = gh_overlaps(a, b, circles) & v_filled(count - at);
        proposed = gh_collector_propose_lanes(collector, proposed, v_compress(v_load(list->bodies + at), bits),
                                              v_load(list->probes + at), bits);
    }

    collector->proposed = proposed;
    return true;
}

static bool scan_oversized(gh_collector *collector, oversized *large) {
    for (uint32_t at = 0; at < large->count; at++)
        large->bounds[at] = collector->second_space->index.bounds[large->probes[at]];

    gh_sorted_bodies probes = {large->bounds, large->probes};
    for (uint32_t body = 0; body < collector->first_space->count; body++)
        if (!gh_collector_scan(collector, body, &probes, 0, large->count)) return false;
    return true;
}

static bool stream(gh_collector *collector, const gh_cover *cover) {
    const gh_space *many = collector->second_space;
    uint32_t cells[PROBE_BLOCK];
    oversized large;
    candidates list;

    for (uint32_t first = 0; first < many->count; first += PROBE_BLOCK) {
        uint32_t count = gh_min_count(many->count - first, PROBE_BLOCK);
        find_cells(cover, many->index.bounds, first, count, cells, &large);
        if (large.count && !scan_oversized(collector, &large)) return false;

        /* A cell that holds more than a batch is left to another broad phase. */
        for (uint32_t at = 0, next; at < count; at = next) {
            next = list_candidates(cover, cells, first, at, count, &list);
            if (next == at || !propose_overlapping(collector, &list)) return false;
        }
    }
    return gh_collector_flush(collector);
}

GH_NOINLINE bool gh_cover_join(gh_collector *collector) {
    const gh_space *few = collector->first_space, *many = collector->second_space;

    gh_bounds samples[GH_MOST_SAMPLES];
    for (uint32_t at = 0; at < GH_MOST_SAMPLES; at++)
        samples[at] = many->index.bounds[gh_sample(at, many->count)];
    gh_extent largest = {many->index.widest, many->index.tallest};
    gh_extent probe = gh_usual_extent(samples, GH_MOST_SAMPLES, largest);
    probe = gh_extent_with_near_sizes(probe, largest, many->index.bounds, many->count);

    gh_mark mark = collector->arena->top;
    gh_cover cover;
    bool is_done = gh_cover_build(&cover, collector->arena, few->index.bounds, few->count, probe, many->count) &&
                   stream(collector, &cover);

    gh_arena_rewind(collector->arena, mark);
    return is_done;
}
