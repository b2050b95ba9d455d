/* Streams the many past a cover of the few. Their candidates are first only listed, and then tested a vector at a time,
 * so that no branch depends on what one probe meets. */
#include "index/cover.h"

enum { PROBE_BLOCK = 128, CANDIDATES = PROBE_BLOCK * GH_LANES };

/* The probes of one block that have more candidates to list. */
typedef struct waiting {
    uint32_t count;
    uint32_t probes[PROBE_BLOCK + GH_PADDING];
    uint32_t firsts[PROBE_BLOCK + GH_PADDING], counts[PROBE_BLOCK + GH_PADDING]; /* in the cover's bodies */
} waiting;

/* Those that are too large for the cover. */
typedef struct oversized {
    uint32_t count;
    uint32_t probes[PROBE_BLOCK + GH_PADDING];
    gh_bounds bounds[PROBE_BLOCK + GH_PADDING];
} oversized;

typedef struct candidates {
    uint32_t count;
    uint32_t bodies[CANDIDATES + GH_PADDING], probes[CANDIDATES + GH_PADDING];
} candidates;

/* Finds the cells of the probes from..to. */
static void find_cells(const gh_cover *shared, const gh_bounds *bounds, uint32_t from, uint32_t to, waiting *wait,
                       oversized *large) {
    const gh_cover cover = *shared;
    uint32_t count = 0, too_large = 0;

    for (uint32_t probe = from; probe < to; probe += GH_LANES) {
        gh_vec firsts, counts, probes = v_lane_numbers() + probe;
        uint32_t filled = v_filled(to - probe);
        uint32_t beyond = v_movemask(gh_cover_cells(&cover, v_load_bounds(bounds + probe), &firsts, &counts)) & filled;
        v_store(large->probes + too_large, v_compress(probes, beyond));
        too_large += v_popcount(beyond);

        uint32_t bits = v_movemask(v_less(v_splat(0), counts)) & filled & ~beyond;
        v_store(wait->probes + count, v_compress(probes, bits));
        v_store(wait->firsts + count, v_compress(firsts, bits));
        v_store(wait->counts + count, v_compress(counts, bits));
        count += v_popcount(bits);
    }

    wait->count = count;
    large->count = too_large;
}

/* Lists up to a vector of candidates for each waiting probe, and leaves waiting those that have more. */
static void list_candidates(const uint32_t *bodies, waiting *wait, candidates *list) {
    uint32_t listed = 0, still_waiting = 0;
    for (uint32_t at = 0, count = wait->count; at < count; at++) {
        uint32_t probe = wait->probes[at], first = wait->firsts[at], left = wait->counts[at];
        v_store(list->bodies + listed, v_load(bodies + first));
        v_store(list->probes + listed, v_splat(probe));
        listed += gh_min_count(left, GH_LANES);

        if (left <= GH_LANES) continue;
        wait->probes[still_waiting] = probe;
        wait->firsts[still_waiting] = first + GH_LANES;
        wait->counts[still_waiting++] = left - GH_LANES;
    }

    /* The last vector must gather only bodies that exist. */
    v_store(list->bodies + listed, v_splat(0));
    v_store(list->probes + listed, v_splat(0));
    list->count = listed;
    wait->count = still_waiting;
}

static bool propose_overlapping(gh_collector *collector, const candidates *list) {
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
    waiting wait;
    oversized large;
    candidates list;

    for (uint32_t from = 0; from < many->count; from += PROBE_BLOCK) {
        find_cells(cover, many->index.bounds, from, gh_min_count(from + PROBE_BLOCK, many->count), &wait, &large);
        if (large.count && !scan_oversized(collector, &large)) return false;

        while (wait.count) {
            list_candidates(cover->bodies, &wait, &list);
            if (!propose_overlapping(collector, &list)) return false;
        }
    }
    return gh_collector_flush(collector);
}

GH_NOINLINE bool gh_cover_join(gh_collector *collector) {
    const gh_space *few = collector->first_space, *many = collector->second_space;

    gh_bounds samples[GH_MOST_SAMPLES];
    for (uint32_t at = 0; at < GH_MOST_SAMPLES; at++)
        samples[at] = many->index.bounds[gh_sample(at, many->count)];
    gh_extent probe = gh_usual_extent(samples, GH_MOST_SAMPLES, (gh_extent){many->index.widest, many->index.tallest});

    gh_mark mark = collector->arena->top;
    gh_cover cover;
    bool is_done = gh_cover_build(&cover, collector->arena, few->index.bounds, few->count, probe, many->count) &&
                   stream(collector, &cover);

    gh_arena_rewind(collector->arena, mark);
    return is_done;
}
