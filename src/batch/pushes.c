/* Each body's pushes are summed as integers, so their order cannot matter, and applied all at once: Jacobi's method.
 * Applied one by one they shake a pressed crowd by a pixel every frame. The sum is damped by how many there are. */
#include "batch/pushes.h"

#include "cast/time_of_impact.h"
#include "core/doubles.h"
#include "geometry/cores.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* A body's sum is divided by the sum of its shares, where that is over 1. Less lets pushes that line up overshoot, and
 * the crowd shake. Those of circles point all ways, so a share between two counts for only this much. */
static const float CIRCLES_DAMPING = 0.8F;

/* A body's push is rounded up only from two thirds of a step. Rounding to the nearest leaves a full room creeping. So
 * does rounding each contact's, which would hide the small pushes that hold a wedged body still. */
static const float ROUNDING = 0.32F;

/* In steps: what the sums count in, unless a pile is too deep for that. */
static const float FINEST_UNIT = 1.0F / 64;

enum {
    WHOLE_SHARE = 256,
    LARGEST_FOR_FLOATS = 1 << 20 /* in steps: a depth is then good to a fraction of one */
};

/* One body's pushes so far. It has the size of gh_bounds, to be read and written as they are. */
typedef struct sum {
    int32_t x, y, shares, unused;
} sum;

/* For each lane, the shortest move of j out of i. */
typedef struct contacts {
    gh_vec_float nx, ny, depth;
} contacts;

/* Where a row would lie if bodies on one point were scattered round it: Roberts's R2 sequence, which spreads evenly. */
static gh_point scatter_of(const gh_crowd *crowd, uint32_t body) {
    uint32_t row = crowd->rows ? crowd->rows[body] : body;
    return (gh_point){(int32_t)(row * 0xC13FA9A9U >> 1), (int32_t)(row * 0x91E10DA5U >> 1)};
}

/* The shortest way out would put bodies with the same centre in a line. They part along their scatter, as far as that
 * takes: a cast back from outside finds how far. */
static gh_contact scattered_contact(const gh_crowd *crowd, gh_pair pair, const gh_proxy *a, const gh_proxy *b) {
    gh_point from = scatter_of(crowd, pair.i), to = scatter_of(crowd, pair.j);
    double x = to.x - from.x, y = to.y - from.y;
    GH_ASSERT(x != 0 || y != 0);

    double scale = GH_MAX_STEPS / sqrt(x * x + y * y);
    int32_t back[] = {-gh_round(x * scale), -gh_round(y * scale)};
    gh_proxy outside = gh_proxy_moved(*b, -back[0], -back[1]);
    gh_minkowski difference;
    gh_minkowski_of(a, &outside, &difference);

    gh_toi toi;
    double depth = gh_time_of_impact(&difference, back, false, &toi) ? GH_MAX_STEPS * (1 - toi.t) : 0;
    return (gh_contact){x * scale / GH_MAX_STEPS, y * scale / GH_MAX_STEPS, depth};
}

/* The contact of any two bodies, whatever their kinds, sizes and places. */
GH_NOINLINE static gh_contact contact_of(const gh_crowd *crowd, gh_pair pair) {
    gh_proxy a = gh_proxy_of(crowd->bodies, pair.i), b = gh_proxy_of(crowd->bodies, pair.j);
    if (a.low[0] + a.high[0] == b.low[0] + b.high[0] && a.low[1] + a.high[1] == b.low[1] + b.high[1])
        return scattered_contact(crowd, pair, &a, &b);

    gh_minkowski difference;
    gh_minkowski_of(&a, &b, &difference);
    double normal[2], depth = gh_penetration(&difference, normal);
    return (gh_contact){normal[0], normal[1], depth};
}

GH_NOINLINE static contacts with_exact_contacts(const gh_crowd *crowd, const gh_pair *pairs, uint32_t lanes,
                                                contacts found) {
    for (; lanes; lanes &= lanes - 1) {
        uint32_t lane = gh_lowest_bit(lanes);
        gh_contact exact = contact_of(crowd, pairs[lane]);
        found.nx[lane] = (float)exact.nx;
        found.ny[lane] = (float)exact.ny;
        found.depth[lane] = (float)exact.depth;
    }
    return found;
}

/* Cores that cross part along the axis on which they overlap least. */
GH_INLINE void part_crossing_cores(gh_vec_bounds a, gh_vec_bounds b, gh_vec radius, gh_vec crossing, contacts *found) {
    gh_vec plus_x = a.x1 - b.x0, minus_x = b.x1 - a.x0, plus_y = a.y1 - b.y0, minus_y = b.y1 - a.y0;
    gh_vec on_x = v_min(plus_x, minus_x), on_y = v_min(plus_y, minus_y), takes_y = v_less(on_y, on_x);

    gh_vec nx = (v_less(minus_x, plus_x) | 1) & ~takes_y, ny = (v_less(minus_y, plus_y) | 1) & takes_y;
    found->nx = v_select_float(crossing, v_to_float(nx), found->nx);
    found->ny = v_select_float(crossing, v_to_float(ny), found->ny);
    found->depth = v_select_float(crossing, v_to_float(v_min(on_x, on_y) + radius), found->depth);
}

_Static_assert(GH_KIND_CIRCLE == 0 && GH_KIND_BOX == 1, "kinds_of relies on these bits");

/* The bits of both bodies' kinds. */
GH_INLINE gh_vec kinds_of(const gh_space *bodies, const uint32_t *i, const uint32_t *j) {
    return v_gather_bytes(bodies->kinds, i) | v_gather_bytes(bodies->kinds, j);
}

/* The contacts of circles and boxes, in floats. Returns the bits of the lanes that it cannot answer for. */
GH_INLINE uint32_t find_contacts(const gh_space *bodies, const uint32_t *i, const uint32_t *j, bool circles_only,
                                 contacts *found) {
    gh_narrow_side side = circles_only ? (gh_narrow_side){bodies->index.bounds, NULL, true} : gh_narrow_side_of(bodies);
    gh_vec radius_a, radius_b, zero = v_splat(0);
    gh_vec_bounds a = gh_gather_cores(side, i, &radius_a), b = gh_gather_cores(side, j, &radius_b);
    gh_vec radius = radius_a + radius_b;

    gh_vec gap_x = circles_only ? b.x0 - a.x0 : v_max(b.x0 - a.x1, zero) + v_min(b.x1 - a.x0, zero);
    gh_vec gap_y = circles_only ? b.y0 - a.y0 : v_max(b.y0 - a.y1, zero) + v_min(b.y1 - a.y0, zero);
    gh_vec crossing = v_is_zero(gap_x | gap_y);

    gh_vec_float x = v_to_float(gap_x), y = v_to_float(gap_y), length = v_sqrt(x * x + y * y);
    gh_vec_float scale = 1 / v_select_float(crossing, v_splat_float(1), length);
    *found = (contacts){x * scale, y * scale, v_to_float(radius) - length};

    gh_vec unfit = v_less(v_splat(LARGEST_FOR_FLOATS), radius);
    if (circles_only) return v_movemask(unfit | crossing);

    part_crossing_cores(a, b, radius, crossing, found);
    unfit |= v_equal(a.x0 + a.x1, b.x0 + b.x1) & v_equal(a.y0 + a.y1, b.y0 + b.y1);
    if (bodies->kinds_present & ~(GH_CIRCLES | GH_BOXES)) unfit |= v_less(v_splat(GH_KIND_BOX), kinds_of(bodies, i, j));
    return v_movemask(unfit);
}

GH_INLINE gh_vec round_push(gh_vec_float push) {
    return v_truncate(push + (gh_vec_float)(((gh_vec)push & 1U << 31) | (gh_vec)v_splat_float(ROUNDING)));
}

/* Adds a push of this share of each contact to the body in its lane. */
GH_INLINE void add_pushes(sum *sums, const uint32_t *bodies, const contacts *found, gh_vec_float share,
                          gh_vec_float push, gh_vec_float damping) {
    gh_bounds pushes[GH_LANES];
    gh_vec shares = v_truncate(share * damping * WHOLE_SHARE + 0.5F);
    v_store_bounds(pushes, (gh_vec_bounds){v_truncate(found->nx * push), v_truncate(found->ny * push), shares, shares});

    GH_UNROLL
    GH_EACH_LANE v_add_words(sums + bodies[lane], pushes + lane);
}

/* Each body's share of the pushes between it and the other. Both are 0 if neither can be pushed. */
GH_INLINE void share_out(const double *lightness, const uint32_t *i, const uint32_t *j, gh_vec_float *of_i,
                         gh_vec_float *of_j) {
    enum { HIGH = GH_LANES - GH_DOUBLE_LANES };
    gh_doubles low_i = v_gather_half(lightness, i), high_i = v_gather_half(lightness, i + HIGH);
    gh_doubles low_j = v_gather_half(lightness, j), high_j = v_gather_half(lightness, j + HIGH);
    gh_doubles low = 1 / (low_i + low_j + DBL_MIN), high = 1 / (high_i + high_j + DBL_MIN);

    *of_i = v_narrow(low_i * low, high_i * high);
    *of_j = v_narrow(low_j * low, high_j * high);
}

/* `per_step` scales the pushes, so that their sums fit. */
GH_INLINE void sum_pushes(const gh_crowd *crowd, const gh_pair *pairs, uint32_t count, float per_step, sum *sums,
                          bool circles_only) {
    const double *lightness = crowd->lightness;
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        uint32_t i[GH_LANES], j[GH_LANES];
        GH_UNROLL
        GH_EACH_LANE {
            i[lane] = pairs[at + lane].i;
            j[lane] = pairs[at + lane].j;
        }

        contacts found;
        uint32_t unfit = find_contacts(crowd->bodies, i, j, circles_only, &found) & v_filled(count - at);
        if (unfit) found = with_exact_contacts(crowd, pairs + at, unfit, found);

        /* Bodies that only touch neither push nor damp. */
        gh_vec is_pushed = (gh_vec)(found.depth > 0) & v_filled_mask(count - at);
        gh_vec_float strength = (gh_vec_float)((gh_vec)v_splat_float(crowd->strength) & is_pushed), share_a, share_b;
        share_out(lightness, i, j, &share_a, &share_b);
        share_a *= strength;
        share_b *= strength;

        gh_vec_float depth = found.depth * per_step, damping = v_splat_float(CIRCLES_DAMPING);
        if (!circles_only)
            damping = v_select_float(v_is_zero(kinds_of(crowd->bodies, i, j)), damping, v_splat_float(1));
        add_pushes(sums, i, &found, share_a, share_a * -depth, damping);
        add_pushes(sums, j, &found, share_b, share_b * depth, damping);
    }
}

GH_NOINLINE static void sum_circles(const gh_crowd *crowd, const gh_pair *pairs, uint32_t count, float per_step,
                                    sum *sums) {
    sum_pushes(crowd, pairs, count, per_step, sums, true);
}

GH_NOINLINE static void sum_shapes(const gh_crowd *crowd, const gh_pair *pairs, uint32_t count, float per_step,
                                   sum *sums) {
    sum_pushes(crowd, pairs, count, per_step, sums, false);
}

/* Damps each sum, and caps it at the longer side of its body. Returns the most shares that any body has. */
static int32_t finish_pushes(const gh_space *bodies, const sum *sums, float unit, int32_t *dx, int32_t *dy) {
    gh_vec most_shares = v_splat(0);
    for (uint32_t body = 0; body < bodies->count; body += GH_LANES) {
        gh_vec_bounds total = v_load_bounds((const gh_bounds *)(sums + body));
        gh_vec_float damping = v_to_float(total.x1) * (1.0F / WHOLE_SHARE);
        gh_vec_float scale = unit / v_select_float((gh_vec)(damping > 1), damping, v_splat_float(1));
        gh_vec_float x = v_to_float(total.x0) * scale, y = v_to_float(total.y0) * scale;
        most_shares = v_max(most_shares, total.x1);

        /* The bounds of a round shape are two steps larger than it is. */
        gh_vec_bounds b = v_load_bounds(bodies->index.bounds + body);
        gh_vec kinds = v_load_bytes(bodies->kinds + body);
        gh_vec is_round = v_equal(kinds, v_splat(GH_KIND_CIRCLE)) | v_equal(kinds, v_splat(GH_KIND_ROUND_HULL));
        gh_vec side = v_min(v_max(b.x1 - b.x0, b.y1 - b.y0) - (is_round & 2), v_splat(GH_LONGEST_PUSH));

        gh_vec_float most = v_to_float(side & v_filled_mask(bodies->count - body)) * (1 - 4 * FLT_EPSILON);
        x = v_to_float(round_push(x));
        y = v_to_float(round_push(y));
        gh_vec too_long = (gh_vec)(x * x + y * y > most * most);
        if (v_movemask(too_long)) {
            gh_vec_float shrink = v_select_float(too_long, most / v_sqrt(x * x + y * y + FLT_MIN), v_splat_float(1));
            x *= shrink;
            y *= shrink;
        }

        v_store(dx + body, v_truncate(x));
        v_store(dy + body, v_truncate(y));
    }
    return v_largest(most_shares);
}

void gh_find_pushes(gh_arena *arena, const gh_crowd *crowd, gh_pair *pairs, uint32_t count, int32_t *dx, int32_t *dy) {
    const gh_space *bodies = crowd->bodies;
    gh_mark mark = arena->top;
    sum *sums = GH_TAKE(arena, sum, bodies->count + GH_PADDING);
    if (!sums) return;
    memset(pairs + count, 0, GH_PADDING * sizeof *pairs);

    /* No depth is more than twice the longest side, and rounding may lose half a unit of each share. */
    float deepest = 2 * (float)gh_max(bodies->index.widest, bodies->index.tallest) + 1, unit = FINEST_UNIT;
    float lost = (float)gh_min_count(count, bodies->count) / 2;
    float per_share = deepest / (WHOLE_SHARE * CIRCLES_DAMPING) / (float)INT32_MAX;

    /* In a pile so deep that a sum may have wrapped, it starts again in larger units. */
    for (float shares = WHOLE_SHARE;;) {
        while ((shares + lost) * per_share >= unit)
            unit *= 2;

        memset(sums, 0, (bodies->count + GH_PADDING) * sizeof *sums);
        (bodies->kinds_present == GH_CIRCLES ? sum_circles : sum_shapes)(crowd, pairs, count, 1 / unit, sums);
        shares = (float)finish_pushes(bodies, sums, unit, dx, dy);
        if ((shares + lost) * per_share < unit) break;
    }
    gh_arena_rewind(arena, mark);
}
