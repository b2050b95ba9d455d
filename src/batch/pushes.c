/* Each body's pushes are summed as integers, so their order cannot matter, and applied all at once: Jacobi's method.
 * Applied one by one they shake a pressed crowd by a pixel every frame. The sum is damped by how many there are. */
#include "batch/pushes.h"

#include "cast/time_of_impact.h"
#include "core/doubles.h"
#include "geometry/cores.h"
#include "geometry/sat.h"
#include "mover/push_out.h"
#include "space/columns.h"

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
    PAIRS_PER_BLOCK = 64,
    LARGEST_FOR_FLOATS = 1 << 20 /* in steps: a depth is then good to a fraction of one */
};

/* A mass is the top of its double: all of the exponent, and this many bits of the fraction. So it has a double's range
 * in a float's room. Infinity is moved so far above the rest that they are nothing beside it. */
enum { MASS_BITS = 19, IMMOVABLE = (2047 + 128) << MASS_BITS };

/* One body's pushes so far. It has the size of gh_bounds, to be read and written as they are. */
typedef struct sum {
    int32_t x, y, shares, unused;
} sum;

/* The shortest move of j out of i, and who makes it, for each pair of a block. In one long loop, each vector would wait
 * on its own loads and square roots. In three short ones, the processor works on several at once. */
typedef struct contacts {
    float nx[PAIRS_PER_BLOCK], ny[PAIRS_PER_BLOCK], depth[PAIRS_PER_BLOCK];
    float share_i[PAIRS_PER_BLOCK], share_j[PAIRS_PER_BLOCK], damping[PAIRS_PER_BLOCK];
} contacts;

bool gh_read_masses(const gh_source *source, uint32_t *masses) {
    gh_vec refused = v_splat(0);
    GH_EACH_BLOCK(block, source) {
        gh_block_values spare;
        const double *given = gh_block_to_doubles(&block, GH_MASS, &spare);

        for (uint32_t at = 0; at < block.count; at += GH_LANES) {
            gh_doubles low = v_low_half(given + at), high = v_high_half(given + at);
            refused |=
                ~v_low_words((gh_double_bits)(low > 0), (gh_double_bits)(high > 0)) & v_filled_mask(block.count - at);
            gh_vec top = v_low_words((gh_double_bits)low >> (52 - MASS_BITS), (gh_double_bits)high >> (52 - MASS_BITS));
            v_store(masses + block.first + at,
                    v_select(v_less(top, v_splat(2047 << MASS_BITS)), top, v_splat(IMMOVABLE)));
        }
    }
    return !v_movemask(refused);
}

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

    gh_toi toi;
    double depth = gh_first_impact(a, &outside, back, false, &toi) ? GH_MAX_STEPS * (1 - toi.t) : 0;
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
    if (depth > 1 && gh_are_interlocked(&a, &b, 1))
        depth = gh_way_out_of(crowd->arena, crowd->bodies, pair.i, &b, normal);
    return (gh_contact){normal[0], normal[1], depth};
}

/* Cores that cross part along the axis on which they overlap least. */
GH_INLINE void part_crossing_cores(gh_vec_bounds a, gh_vec_bounds b, gh_vec radius, gh_vec crossing,
                                   gh_vec_contact *found) {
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
GH_INLINE uint32_t find_upright_contacts(const gh_space *bodies, const uint32_t *i, const uint32_t *j,
                                         bool circles_only, gh_vec_contact *found) {
    gh_narrow_side side = circles_only ? (gh_narrow_side){bodies->index.bounds, NULL, true} : gh_narrow_side_of(bodies);
    gh_vec radius_a, radius_b, zero = v_splat(0);
    gh_vec_bounds a = gh_gather_cores(side, i, &radius_a), b = gh_gather_cores(side, j, &radius_b);
    gh_vec radius = radius_a + radius_b;

    gh_vec gap_x = circles_only ? b.x0 - a.x0 : v_max(b.x0 - a.x1, zero) + v_min(b.x1 - a.x0, zero);
    gh_vec gap_y = circles_only ? b.y0 - a.y0 : v_max(b.y0 - a.y1, zero) + v_min(b.y1 - a.y0, zero);
    gh_vec crossing = v_is_zero(gap_x | gap_y);

    gh_vec_float x = v_to_float(gap_x), y = v_to_float(gap_y), length = v_sqrt(x * x + y * y);
    gh_vec_float scale = 1 / v_select_float(crossing, v_splat_float(1), length);
    *found = (gh_vec_contact){x * scale, y * scale, v_to_float(radius) - length};

    gh_vec unfit = v_less(v_splat(LARGEST_FOR_FLOATS), radius);
    if (circles_only) return v_movemask(unfit | crossing);

    part_crossing_cores(a, b, radius, crossing, found);
    return v_movemask(unfit | (v_equal(a.x0 + a.x1, b.x0 + b.x1) & v_equal(a.y0 + a.y1, b.y0 + b.y1)));
}

GH_INLINE void split_pairs(const gh_pair *pairs, uint32_t *i, uint32_t *j) {
    GH_UNROLL
    GH_EACH_LANE {
        i[lane] = pairs[lane].i;
        j[lane] = pairs[lane].j;
    }
}

/* Returns a bit for each pair that floats cannot answer for. */
GH_INLINE uint64_t find_contacts(const gh_space *bodies, const gh_pair *pairs, uint32_t count, contacts *block,
                                 bool circles_only) {
    uint64_t all_unfit = 0;
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        uint32_t i[GH_LANES], j[GH_LANES];
        split_pairs(pairs + at, i, j);

        gh_vec_contact found;
        uint32_t unfit = find_upright_contacts(bodies, i, j, circles_only, &found);
        gh_vec kinds = circles_only ? v_splat(0) : kinds_of(bodies, i, j),
               is_slanted = v_less(v_splat(GH_KIND_BOX), kinds);
        if (!circles_only && v_movemask(is_slanted)) {
            gh_vec_contact slanted;
            unfit |= v_movemask(is_slanted & ~gh_sat_contacts(bodies, i, j, &slanted));
            found.nx = v_select_float(is_slanted, slanted.nx, found.nx);
            found.ny = v_select_float(is_slanted, slanted.ny, found.ny);
            found.depth = v_select_float(is_slanted, slanted.depth, found.depth);
        }

        v_store(block->nx + at, (gh_vec)found.nx);
        v_store(block->ny + at, (gh_vec)found.ny);
        v_store(block->depth + at, (gh_vec)found.depth);
        v_store(block->damping + at,
                (gh_vec)v_select_float(v_is_zero(kinds), v_splat_float(CIRCLES_DAMPING * WHOLE_SHARE),
                                       v_splat_float(WHOLE_SHARE)));
        all_unfit |= (uint64_t)unfit << at;
    }
    return all_unfit & UINT64_MAX >> (PAIRS_PER_BLOCK - count);
}

GH_NOINLINE static uint64_t find_circle_contacts(const gh_space *bodies, const gh_pair *pairs, uint32_t count,
                                                 contacts *block) {
    return find_contacts(bodies, pairs, count, block, true);
}

GH_NOINLINE static uint64_t find_shape_contacts(const gh_space *bodies, const gh_pair *pairs, uint32_t count,
                                                contacts *block) {
    return find_contacts(bodies, pairs, count, block, false);
}

GH_INLINE gh_vec round_push(gh_vec_float push) {
    return v_truncate(push + (gh_vec_float)(((gh_vec)push & 1U << 31) | (gh_vec)v_splat_float(ROUNDING)));
}

/* Adds this share of each push to the body in its lane. */
GH_INLINE void add_pushes(sum *sums, const uint32_t *bodies, gh_vec_float share, gh_vec_float x, gh_vec_float y,
                          gh_vec_float damping) {
    /* Adding 2^23 rounds a small float into its own low bits. */
    gh_vec shares = (gh_vec)(share * damping + 0x1p23F) - (gh_vec)v_splat_float(0x1p23F);
    gh_bounds pushes[GH_LANES];
    v_store_bounds(pushes, (gh_vec_bounds){v_truncate(share * x), v_truncate(share * y), shares, shares});

    GH_UNROLL
    GH_EACH_LANE v_add_words(sums + bodies[lane], pushes + lane);
}

/* Each body's share of the pushes between it and the other. Both are 0 if neither can be pushed. */
GH_INLINE void share_out(gh_vec mass_i, gh_vec mass_j, gh_vec_float *of_i, gh_vec_float *of_j) {
    /* Scaled alike, so that the larger is from 1 to 2, the masses fit floats. */
    gh_vec scale = (v_max(mass_i, mass_j) & ~0U << MASS_BITS) - (127 << MASS_BITS), zero = v_splat(0);
    gh_vec_float i = (gh_vec_float)(v_max(mass_i - scale, zero) << (23 - MASS_BITS));
    gh_vec_float j = (gh_vec_float)(v_max(mass_j - scale, zero) << (23 - MASS_BITS));

    *of_i = (gh_vec_float)((gh_vec)(j / (i + j)) & v_less(mass_i, v_splat(IMMOVABLE)));
    *of_j = (gh_vec_float)((gh_vec)(i / (i + j)) & v_less(mass_j, v_splat(IMMOVABLE)));
}

static void find_shares(const gh_crowd *crowd, const gh_pair *pairs, uint32_t count, contacts *block) {
    const uint32_t *masses = crowd->masses;
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        uint32_t i[GH_LANES], j[GH_LANES];
        split_pairs(pairs + at, i, j);
        share_out(v_gather(masses, i), v_gather(masses, j), (gh_vec_float *)(block->share_i + at),
                  (gh_vec_float *)(block->share_j + at));
    }
}

/* `per_step` scales the pushes, so that their sums fit. */
GH_NOINLINE static void add_block(const gh_pair *pairs, uint32_t count, const contacts *block, float full_strength,
                                  float per_step, sum *sums) {
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        uint32_t i[GH_LANES], j[GH_LANES];
        split_pairs(pairs + at, i, j);
        gh_vec_contact found = {v_load_float(block->nx + at), v_load_float(block->ny + at),
                                v_load_float(block->depth + at)};

        /* Bodies that only touch neither push nor damp. */
        gh_vec is_pushed = (gh_vec)(found.depth > 0) & v_filled_mask(count - at);
        gh_vec_float strength = (gh_vec_float)((gh_vec)v_splat_float(full_strength) & is_pushed);
        gh_vec_float push = found.depth * per_step * strength, damping = v_load_float(block->damping + at) * strength;
        add_pushes(sums, i, v_load_float(block->share_i + at), found.nx * -push, found.ny * -push, damping);
        add_pushes(sums, j, v_load_float(block->share_j + at), found.nx * push, found.ny * push, damping);
    }
}

static void sum_pushes(const gh_crowd *crowd, const gh_pair *pairs, uint32_t left, float per_step, sum *sums) {
    const gh_space *bodies = crowd->bodies;
    for (uint32_t count; (count = gh_min_count(left, PAIRS_PER_BLOCK)); left -= count, pairs += count) {
        contacts block;
        uint64_t unfit = (bodies->kinds_present == GH_CIRCLES ? find_circle_contacts
                                                              : find_shape_contacts)(bodies, pairs, count, &block);
        for (; unfit; unfit &= unfit - 1) {
            int at = __builtin_ctzll(unfit);
            gh_contact exact = contact_of(crowd, pairs[at]);
            block.nx[at] = (float)exact.nx;
            block.ny[at] = (float)exact.ny;
            block.depth[at] = (float)exact.depth;
        }
        find_shares(crowd, pairs, count, &block);
        add_block(pairs, count, &block, crowd->strength, per_step, sums);
    }
}

/* The longer side of each body, which no push may exceed. The bounds of a round shape or a compound are two steps
 * larger than it is. */
GH_INLINE gh_vec_float longest_pushes(const gh_space *bodies, uint32_t body) {
    gh_vec_bounds b = v_load_bounds(bodies->index.bounds + body);
    gh_vec kinds = v_load_bytes(bodies->kinds + body);
    gh_vec is_round = v_equal(kinds, v_splat(GH_KIND_CIRCLE)) | v_less(v_splat(GH_KIND_SHARP_HULL), kinds);
    gh_vec side = v_min(v_max(b.x1 - b.x0, b.y1 - b.y0) - (is_round & 2), v_splat(GH_LONGEST_PUSH));
    return v_to_float(side & v_filled_mask(bodies->count - body)) * (1 - 4 * FLT_EPSILON);
}

/* Damps, rounds and caps each sum. Returns the most shares that any body has. */
GH_NOINLINE static int32_t finish_pushes(const gh_crowd *crowd, const sum *sums, float unit, int32_t *dx, int32_t *dy) {
    const gh_space *bodies = crowd->bodies;
    gh_vec most_shares = v_splat(0), surely_short = v_splat((uint32_t)(crowd->shortest_side / 2 - 1));
    for (uint32_t body = 0, count = bodies->count; body < count; body += GH_LANES) {
        gh_vec_bounds total = v_load_bounds((const gh_bounds *)(sums + body));
        gh_vec_float scale = unit * WHOLE_SHARE / v_to_float(v_max(total.x1, v_splat(WHOLE_SHARE)));
        gh_vec x = round_push(v_to_float(total.x0) * scale), y = round_push(v_to_float(total.y0) * scale);
        most_shares = v_max(most_shares, total.x1);

        if (v_movemask(~v_less(v_max(v_abs(x), v_abs(y)), surely_short))) {
            gh_vec_float long_x = v_to_float(x), long_y = v_to_float(y);
            gh_vec_float shrink = longest_pushes(bodies, body) / v_sqrt(long_x * long_x + long_y * long_y + FLT_MIN);
            shrink = v_min_float(shrink, v_splat_float(1));
            x = v_truncate(long_x * shrink);
            y = v_truncate(long_y * shrink);
        }
        v_store(dx + body, x);
        v_store(dy + body, y);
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
        sum_pushes(crowd, pairs, count, 1 / unit, sums);
        shares = (float)finish_pushes(crowd, sums, unit, dx, dy);
        if ((shares + lost) * per_share < unit) break;
    }
    gh_arena_rewind(arena, mark);
}
