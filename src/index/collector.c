/* Tests proposed pairs a vector at a time, by layers and then by shape, and keeps the budget. */
#include "index/collector.h"

#include "core/result.h"
#include "core/sort.h"
#include "geometry/cores.h"

/* The work that a found pair pays for. Like-sized bodies take about 3 candidates a pair in a grid. */
enum { BUDGET_PER_PAIR = 28 };

/* Testing a proposal takes about as long as scanning this many candidates. */
enum { COST_PER_PROPOSAL = 4 };

static uint32_t kinds_present(const gh_collector *collector) {
    return collector->first_space->kinds_present | collector->second_space->kinds_present;
}

void gh_collector_init(gh_collector *collector, gh_arena *arena, const gh_space *first, const gh_space *second,
                       bool swapped, uint32_t max_pairs, gh_result *result) {
    collector->arena = arena;
    collector->first_space = first;
    collector->second_space = second;
    collector->swapped = swapped;
    collector->max_pairs = max_pairs;
    collector->result = result;
    collector->filter = NULL;
    collector->examined = 0;
    result->candidates = 0;

    gh_collector_restart(collector, GH_NO_BUDGET);
    collector->circles_only = kinds_present(collector) == GH_CIRCLES;
}

void gh_collector_restart(gh_collector *collector, int64_t budget) {
    collector->gridded = &collector->second_space->index;
    collector->circles_only = false;
    collector->budget = budget;
    collector->proposed = 0;
    collector->result->count = 0;
}

/* Any body but a circle stands for its bounds. Two such get here only if those overlap. */
GH_INLINE uint32_t shapes_overlap(gh_narrow_side first, gh_narrow_side second, const gh_collector *collector,
                                  uint32_t at) {
    gh_vec radius_a, radius_b;
    gh_vec_bounds a = gh_gather_cores(first, collector->first + at, &radius_a);
    gh_vec_bounds b = gh_gather_cores(second, collector->second + at, &radius_b);

    gh_vec gap_x = v_max(b.x0, a.x0) - v_min(a.x1, b.x1), gap_y = v_max(b.y0, a.y0) - v_min(a.y1, b.y1);
    return v_within(v_max(gap_x, v_splat(0)), v_max(gap_y, v_splat(0)), radius_a + radius_b);
}

GH_INLINE gh_vec gather_bits(const uint32_t *bits, uint32_t shared, const uint32_t *bodies) {
    return bits ? v_gather(bits, bodies) : v_splat(shared);
}

/* A mask of the lanes in which the asker's mask shares no bit with the other's layer. */
GH_INLINE gh_vec ignores(const gh_space *asker, const uint32_t *askers, const gh_space *other, const uint32_t *others) {
    return v_is_zero(gather_bits(asker->masks, asker->shared_bits.mask, askers) &
                     gather_bits(other->layers, other->shared_bits.layer, others));
}

GH_INLINE uint32_t layers_match(const gh_collector *collector, uint32_t at) {
    const gh_space *a = collector->first_space, *b = collector->second_space;
    const uint32_t *first = collector->first + at, *second = collector->second + at;
    return v_movemask(~(ignores(a, first, b, second) | ignores(b, second, a, first)));
}

/* Lists the proposals that pass, and returns how many did. */
static uint32_t list_batch(gh_collector *collector, gh_pair *pairs) {
    const gh_space *a = collector->first_space, *b = collector->second_space;
    bool test_shapes = !collector->circles_only && kinds_present(collector) & GH_CIRCLES;
    bool test_layers = !gh_can_pair(a->shared_bits, b->shared_bits);
    bool test_bounds = collector->gridded != &b->index;
    uint32_t proposed = collector->proposed, found = 0;

    /* Pads the batch with body 0, so that the last vector gathers only bodies that exist. */
    gh_collector_propose_lanes(collector, proposed, v_splat(0), v_splat(0), 0);

    gh_narrow_side first = gh_narrow_side_of(a), second = gh_narrow_side_of(b);
    const uint32_t *left = collector->swapped ? collector->second : collector->first;
    const uint32_t *right = collector->swapped ? collector->first : collector->second;
    for (uint32_t at = 0; at < proposed; at += GH_LANES) {
        uint32_t bits = v_filled(proposed - at);
        if (test_layers) bits &= layers_match(collector, at);
        if (test_bounds)
            bits &= v_movemask(v_overlap(v_gather_bounds(first.bounds, collector->first + at),
                                         v_gather_bounds(second.bounds, collector->second + at)));
        if (test_shapes && bits) bits &= shapes_overlap(first, second, collector, at);

        /* Within one set, the lower body comes first. */
        gh_vec i = v_compress(v_load(left + at), bits), j = v_compress(v_load(right + at), bits);
        gh_vec low = a == b ? v_min(i, j) : i;
        v_store_interleaved(pairs + found, low, i ^ j ^ low);
        found += v_popcount(bits);
    }
    return found;
}

/* Tests the bodies that stood for their bounds. Those that fail still pay into the budget, since every broad phase
 * would propose them. */
static uint32_t keep_overlapping(const gh_collector *collector, gh_pair *pairs, uint32_t count) {
    const gh_space *left = collector->swapped ? collector->second_space : collector->first_space;
    const gh_space *right = collector->swapped ? collector->first_space : collector->second_space;
    gh_narrow_fn *keep = left->keep_overlapping ? left->keep_overlapping : right->keep_overlapping;
    return keep ? keep(left, right, pairs, count) : count;
}

bool gh_collector_flush(gh_collector *collector) {
    if (gh_collector_failed(collector)) return false;

    gh_result *result = collector->result;
    gh_pair *pairs = gh_result_room(collector->arena, result, GH_BATCH + GH_PADDING, sizeof *pairs);
    uint32_t found = pairs ? list_batch(collector, pairs) : 0;

    const gh_pair_filter *filter = collector->filter;
    uint32_t kept = keep_overlapping(collector, pairs, found);
    result->count += filter ? filter->keep(filter->context, pairs, kept) : kept;

    /* Pairs that came by circles round them may not even overlap in bounds, so only real ones pay. */
    if (collector->circles_only) found = kept;
    result->candidates += collector->examined;
    collector->budget += (int32_t)(found * BUDGET_PER_PAIR - collector->proposed * COST_PER_PROPOSAL);
    collector->budget -= collector->examined;
    collector->examined = collector->proposed = 0;
    return !gh_collector_failed(collector) && collector->budget >= 0;
}

bool gh_collector_scan(gh_collector *collector, uint32_t body, const gh_sorted_bodies *others, uint32_t from,
                       uint32_t to) {
    GH_ASSERT(body < collector->first_space->count);

    while (from < to) {
        uint32_t end = to - from < GH_BATCH ? to : from + GH_BATCH;
        if (!gh_collector_examine(collector, end - from)) return false;

        gh_vec_bounds own = v_splat_bounds(collector->first_space->index.bounds + body);
        const gh_sorted_bodies sorted = *others;
        uint32_t proposed = collector->proposed;
        bool circles = collector->circles_only;
        do {
            uint32_t bits = gh_overlaps(own, v_load_bounds(sorted.bounds + from), circles) & v_filled(end - from);
            proposed =
                gh_collector_propose_lanes(collector, proposed, v_splat(body), v_load(sorted.bodies + from), bits);
            from += GH_LANES;
        } while (from < end);

        collector->proposed = proposed;
        from = end;
    }
    return true;
}

gh_status gh_collector_finish(gh_collector *collector, bool sorted) {
    gh_collector_flush(collector);
    if (gh_collector_failed(collector)) return collector->arena->exhausted ? GH_OUT_OF_MEMORY : GH_TOO_MANY_PAIRS;

    const gh_space *left = collector->swapped ? collector->second_space : collector->first_space;
    const gh_space *right = collector->swapped ? collector->first_space : collector->second_space;
    gh_pair *pairs = collector->result->items.data;
    uint32_t count = collector->result->count;

    /* Bodies make smaller keys than rows, and are in the same order unless single ones have changed. */
    bool is_in_order = !left->changes && !right->changes;
    if (sorted && is_in_order) gh_sort_pairs(collector->arena, pairs, count, left->count - 1, right->count - 1);
    for (uint32_t at = 0; (left->rows || right->rows) && at < count; at++) {
        uint32_t i = gh_row_of_whole(left, pairs[at].i), j = gh_row_of_whole(right, pairs[at].j);
        pairs[at] = left == right && j < i ? (gh_pair){j, i} : (gh_pair){i, j};
    }
    if (sorted && !is_in_order) gh_sort_pairs(collector->arena, pairs, count, GH_MAX_ROWS - 1, GH_MAX_ROWS - 1);
    return GH_OK;
}
