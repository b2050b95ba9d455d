#include "index/collector.h"

#include "core/sort.h"

/* The work that a found pair pays for. Like-sized bodies take about 3 candidates a pair in a grid. */
enum { BUDGET_PER_PAIR = 28 };

/* Testing a proposal takes about as long as scanning this many candidates. */
enum { COST_PER_PROPOSAL = 4 };

void gh_collector_init(gh_collector *collector, const gh_space *first, const gh_space *second, bool swapped,
                       uint32_t max_pairs, gh_result *result) {
    collector->first_space = first;
    collector->second_space = second;
    collector->swapped = swapped;
    collector->max_pairs = max_pairs;
    collector->result = result;
    collector->status = GH_OK;
    collector->examined = 0;
    result->candidates = 0;
    gh_collector_restart(collector, GH_NO_BUDGET);
    collector->circles_only = !first->has_boxes && !second->has_boxes;
}

void gh_collector_restart(gh_collector *collector, int64_t budget) {
    collector->circles_only = false;
    collector->budget = budget;
    collector->proposed = 0;
    collector->result->count = 0;
}

/* What the narrow phase reads of a space, kept in locals. */
typedef struct side {
    const gh_bounds *bounds;
    const uint8_t *is_circle; /* NULL if all bodies have one shape */
    bool has_circles;
} side;

GH_INLINE side side_of(const gh_space *space) {
    bool mixed = GH_SMALL || (space->has_circles && space->has_boxes);
    return (side){space->bounds, mixed ? space->is_circle : NULL, space->has_circles};
}

/* Every shape is a core box grown by a radius: a circle's core is its centre, and a box has radius 0. */
GH_INLINE gh_vec_bounds gather_cores(side set, const uint32_t *bodies, gh_vec *radius) {
    gh_vec_bounds b = v_gather_bounds(set.bounds, bodies);
    gh_vec is_circle = GH_SMALL || set.is_circle ? v_gather_bytes(set.is_circle, bodies) : v_splat(set.has_circles);
    gh_vec reach = ((b.x1 - b.x0) >> 1) & -is_circle;
    *radius = reach - is_circle;
    return (gh_vec_bounds){b.x0 + reach, b.y0 + reach, b.x1 - reach, b.y1 - reach};
}

/* Two boxes get here only if their bounds overlap, which for them is the whole test. */
GH_INLINE uint32_t shapes_overlap(side first, side second, const gh_collector *collector, uint32_t at) {
    gh_vec radius_a, radius_b;
    gh_vec_bounds a = gather_cores(first, collector->first + at, &radius_a);
    gh_vec_bounds b = gather_cores(second, collector->second + at, &radius_b);
    gh_vec gap_x = v_max(b.x0, a.x0) - v_min(a.x1, b.x1), gap_y = v_max(b.y0, a.y0) - v_min(a.y1, b.y1);
    return v_within(v_max(gap_x, v_splat(0)), v_max(gap_y, v_splat(0)), radius_a + radius_b);
}

GH_INLINE gh_vec gather_bits(const gh_space *space, const uint32_t *bits, const uint32_t *bodies) {
    if (GH_LANES == 1) return v_splat(bits[*bodies & space->layer_wrap]);
    return space->layer_wrap ? v_gather(bits, bodies) : v_splat(*bits);
}

GH_INLINE uint32_t layers_match(const gh_collector *collector, uint32_t at) {
    const gh_space *a = collector->first_space, *b = collector->second_space;
    const uint32_t *first = collector->first + at, *second = collector->second + at;
    gh_vec a_sees_b = gather_bits(a, a->masks, first) & gather_bits(b, b->layers, second);
    gh_vec b_sees_a = gather_bits(b, b->masks, second) & gather_bits(a, a->layers, first);
    return v_bits(~(v_equal(a_sees_b, v_splat(0)) | v_equal(b_sees_a, v_splat(0))));
}

/* Lists the proposals that pass, and returns how many did. */
static uint32_t list_batch(gh_collector *collector, gh_pair *pairs) {
    const gh_space *a = collector->first_space, *b = collector->second_space;
    bool test_shapes = !collector->circles_only && (a->has_circles || b->has_circles);
    bool test_layers = !gh_can_pair(a->shared_bits, b->shared_bits);
    uint32_t proposed = collector->proposed, found = 0;
    /* Pads the batch with body 0, so that the last vector gathers only bodies that exist. */
    if (GH_LANES > 1) gh_collector_propose_lanes(collector, proposed, v_splat(0), v_splat(0), 0);
    side first = side_of(a), second = side_of(b);
    const uint32_t *left = collector->swapped ? collector->second : collector->first;
    const uint32_t *right = collector->swapped ? collector->first : collector->second;
    for (uint32_t at = 0; at < proposed; at += GH_LANES) {
        uint32_t bits = v_filled(proposed - at);
        if (test_layers) bits &= layers_match(collector, at);
        if (test_shapes && bits) bits &= shapes_overlap(first, second, collector, at);
        gh_vec i = v_compress(v_load(left + at), bits), j = v_compress(v_load(right + at), bits);
        gh_vec low = a == b ? v_min(i, j) : i;
        v_store_pairs(pairs + found, low, i ^ j ^ low);
        found += v_count(bits);
    }
    return found;
}

bool gh_collector_flush(gh_collector *collector) {
    gh_result *result = collector->result;
    size_t used = result->count * sizeof(gh_pair);
    if (collector->status) return false;
    if (gh_buffer_reserve(&result->items, used + (GH_BATCH + GH_PADDING) * sizeof(gh_pair), used)) {
        uint32_t found = list_batch(collector, (gh_pair *)result->items.data + result->count);
        result->count += found;
        if (result->count > collector->max_pairs) collector->status = GH_TOO_MANY_PAIRS;
        collector->budget += (int32_t)(found * BUDGET_PER_PAIR - collector->proposed * COST_PER_PROPOSAL);
    } else {
        collector->status = GH_OUT_OF_MEMORY;
    }
    result->candidates += collector->examined;
    collector->budget -= collector->examined;
    collector->examined = collector->proposed = 0;
    return !collector->status && collector->budget >= 0;
}

bool gh_collector_scan(gh_collector *collector, uint32_t body, const gh_lineup *others, uint32_t from, uint32_t to) {
    while (from < to) {
        uint32_t end = to - from < GH_BATCH ? to : from + GH_BATCH;
        if (!gh_collector_examine(collector, end - from)) return false;
        gh_vec_bounds own = v_splat_bounds(collector->first_space->bounds + body);
        const gh_lineup lineup = *others;
        uint32_t proposed = collector->proposed;
        bool circles = collector->circles_only;
        do {
            uint32_t bits = gh_overlaps(own, v_load_bounds(lineup.bounds + from), circles) & v_filled(end - from);
            proposed =
                gh_collector_propose_lanes(collector, proposed, v_splat(body), v_load(lineup.bodies + from), bits);
            from += GH_LANES;
        } while (from < end);
        collector->proposed = proposed;
        from = end;
    }
    return true;
}

gh_status gh_collector_finish(gh_collector *collector, bool sorted) {
    gh_collector_flush(collector);
    if (collector->status) return collector->status;
    const gh_space *left = collector->swapped ? collector->second_space : collector->first_space;
    const gh_space *right = collector->swapped ? collector->first_space : collector->second_space;
    gh_pair *pairs = collector->result->items.data;
    uint32_t count = collector->result->count;
    if (sorted && !gh_sort(pairs, count, left->count - 1, right->count - 1)) return GH_OUT_OF_MEMORY;
    if (left->rows || right->rows)
        for (uint32_t at = 0; at < count; at++)
            pairs[at] = (gh_pair){gh_row_of(left, pairs[at].i), gh_row_of(right, pairs[at].j)};
    return GH_OK;
}
