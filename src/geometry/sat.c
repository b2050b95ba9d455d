/* Looks for a separating axis in floats, with one pair in each lane. That settles only pairs that are apart, or whose
 * cores cross, by more than the floats could be out. The exact test takes the rest. */
#include "geometry/sat.h"

#include "geometry/parts.h"
#include "space/rect.h"

/* Every edge meets every vertex here, so for larger hulls the exact test is also the faster one. */
enum { MOST_VERTICES = 16 };
_Static_assert(1 + MOST_VERTICES / 2 <= GH_POOL_PADDING, "every lane reads that far into the pool");

/* Bodies under this many bits across have exact floats for the vertices and edges of a pair. */
enum { EXACT_BITS = 23 };

/* Under this many, a depth is good to half a step. */
enum { CONTACT_BITS = 18 };

/* Of the pool, in one line of the cache. */
enum { SLOTS_PER_LINE = 4 };

/* A body with a hull fills as much of the cache as this many without. */
enum { HULL_WEIGHT = 4 };

/* As a share of a body's size, twice the most that a height can then be out. */
static const float DOUBT = 0x1p-18F;

/* One body in each lane. */
typedef struct bodies {
    gh_vec kinds, radius;
    gh_vec_bounds bounds;
    gh_vec too_large;
    uint32_t count; /* of the vertices. A lane that has fewer repeats its first, and so does one more entry */
    gh_vec_float x[MOST_VERTICES + 1], y[MOST_VERTICES + 1];
    gh_vec_float gaps[MOST_VERTICES]; /* how far all of the other body lies outside each edge */
} bodies;

GH_INLINE gh_vec is_kind(const bodies *set, gh_kind kind) {
    return v_equal(set->kinds, v_splat(kind));
}

/* A circle, a box and a turned rectangle each have four corners, if one counts repeats. */
GH_INLINE void gather_corners(bodies *set, gh_vec tilt_x, gh_vec tilt_y, gh_vec origin_x, gh_vec origin_y) {
    gh_vec_bounds b = set->bounds;
    gh_vec is_circle = is_kind(set, GH_KIND_CIRCLE), reach = (b.x1 - b.x0) >> 1 & is_circle;
    set->radius = reach + is_circle;

    gh_vec x = b.x0 + reach - origin_x, width = (b.x1 - b.x0) & ~is_circle;
    gh_vec y = b.y0 + reach - origin_y, height = (b.y1 - b.y0) & ~is_circle;
    set->count = 4;
    set->x[0] = set->x[4] = v_to_float(x + GH_TILT_NEAR(tilt_x));
    set->y[0] = set->y[4] = v_to_float(y);
    set->x[1] = v_to_float(x + width);
    set->y[1] = v_to_float(y + GH_TILT_NEAR(tilt_y));
    set->x[2] = v_to_float(x + GH_TILT_FAR(tilt_x, width));
    set->y[2] = v_to_float(y + height);
    set->x[3] = v_to_float(x);
    set->y[3] = v_to_float(y + GH_TILT_FAR(tilt_y, height));
}

/* Puts the vertices of the lanes that have a hull in place of their corners. */
GH_INLINE void gather_hulls(bodies *set, const gh_space *space, gh_vec has_hull, gh_vec slots, gh_vec origin_x,
                            gh_vec origin_y) {
    const gh_hull_slot *pool = space->hulls;
    bool has_corners = v_movemask(~has_hull);
    uint32_t at[GH_LANES];
    v_store(at, slots & has_hull);

    /* The start of a hull reads as its count, its radius and its origin. */
    gh_vec_bounds start = v_gather_bounds(pool, at), two = v_gather_bounds(++pool, at);
    gh_vec counts = start.x0 & has_hull, x = start.x1 - origin_x, y = start.y1 - origin_y;
    gh_vec too_many = v_less(v_splat(MOST_VERTICES), counts) | is_kind(set, GH_KIND_COMPOUND);
    set->radius = v_select(has_hull, start.y0, set->radius);
    set->too_large |= too_many;

    /* Whole groups make the loops below easy to predict. */
    uint32_t count = set->count = gh_whole_groups((uint32_t)gh_max(v_largest(counts & ~too_many), 1));

    gh_vec_float first_x = v_select_float(has_hull, v_to_float(x + two.x0), set->x[0]);
    gh_vec_float first_y = v_select_float(has_hull, v_to_float(y + two.y0), set->y[0]);
    set->x[count] = first_x;
    set->y[count] = first_y;

    for (uint32_t vertex = 0; vertex < count; vertex += 2, counts -= 2) {
        two = v_gather_bounds(pool++, at);
        gh_vec has_one = v_less(v_splat(0), counts), has_two = v_less(v_splat(1), counts);
        gh_vec_float *xs = set->x + vertex, *ys = set->y + vertex;
        gh_vec_float x0 = v_select_float(has_one, v_to_float(x + two.x0), first_x);
        gh_vec_float y0 = v_select_float(has_one, v_to_float(y + two.y0), first_y);
        gh_vec_float x1 = v_select_float(has_two, v_to_float(x + two.x1), first_x);
        gh_vec_float y1 = v_select_float(has_two, v_to_float(y + two.y1), first_y);

        bool keeps_corners = has_corners && vertex < 4;
        xs[0] = keeps_corners ? v_select_float(has_hull, x0, xs[0]) : x0;
        ys[0] = keeps_corners ? v_select_float(has_hull, y0, ys[0]) : y0;
        xs[1] = keeps_corners ? v_select_float(has_hull, x1, xs[1]) : x1;
        ys[1] = keeps_corners ? v_select_float(has_hull, y1, ys[1]) : y1;
    }
}

/* Fills in the vertices, as measured from the origin. Returns a size that neither side of the bounds is above. */
static gh_vec gather_vertices(bodies *set, const gh_space *space, const uint32_t *numbers, gh_vec origin_x,
                              gh_vec origin_y) {
    gh_vec detail_x = v_splat(0), detail_y = detail_x;
    if (space->details) v_gather_points(space->details, numbers, &detail_x, &detail_y);

    gh_vec is_rect = is_kind(set, GH_KIND_RECT), has_hull = v_less(v_splat(GH_KIND_RECT), set->kinds);
    gh_vec size = (set->bounds.x1 - set->bounds.x0) | (set->bounds.y1 - set->bounds.y0);
    set->too_large = ~v_is_zero(size >> EXACT_BITS);

    gather_corners(set, detail_x & is_rect, detail_y & is_rect, origin_x, origin_y);
    if (v_movemask(has_hull)) gather_hulls(set, space, has_hull, detail_x, origin_x, origin_y);
    return size;
}

/* The least reach along the normal dy, -dx, among a group of vertices. */
GH_INLINE gh_vec_float least_of_group(const bodies *set, uint32_t first, gh_vec_float dx, gh_vec_float dy) {
    const gh_vec_float *x = set->x + first, *y = set->y + first;
    return v_min_float(v_min_float(dy * x[0] - dx * y[0], dy * x[1] - dx * y[1]),
                       v_min_float(dy * x[2] - dx * y[2], dy * x[3] - dx * y[3]));
}

/* How far all of b lies outside an edge of a, at most. It is below 0 if b reaches inside every edge. */
static gh_vec_float separation(const bodies *a, const bodies *b, gh_vec_float *restrict gaps, gh_vec_float most) {
    for (uint32_t edge = 0; edge < a->count; edge++) {
        gh_vec_float dx = a->x[edge + 1] - a->x[edge], dy = a->y[edge + 1] - a->y[edge];

        gh_vec_float least = least_of_group(b, 0, dx, dy);
        for (uint32_t vertex = GH_VERTEX_GROUP; vertex < b->count; vertex += GH_VERTEX_GROUP)
            least = v_min_float(least, least_of_group(b, vertex, dx, dy));

        /* An edge with no length gives NaN, which is passed over. */
        gaps[edge] = (least - (dy * a->x[edge] - dx * a->y[edge])) / v_sqrt(dx * dx + dy * dy);
        most = v_max_float(most, gaps[edge]);
    }
    return most;
}

/* What the floats say of a vector of pairs. The masks hold only where they are sure. */
typedef struct verdict {
    gh_vec_float gap; /* between the cores, along the best axis */
    gh_vec size, apart, crossing;
} verdict;

GH_INLINE verdict test_axes(bodies *a, const gh_space *first, const uint32_t *i, bodies *b, const gh_space *second,
                            const uint32_t *j) {
    a->kinds = v_gather_bytes(first->kinds, i);
    b->kinds = v_gather_bytes(second->kinds, j);
    a->bounds = v_gather_bounds(first->index.bounds, i);
    b->bounds = v_gather_bounds(second->index.bounds, j);
    gh_vec x = a->bounds.x0, y = a->bounds.y0;
    gh_vec size = gather_vertices(a, first, i, x, y) | gather_vertices(b, second, j, x, y);

    gh_vec_float gap = separation(b, a, b->gaps, separation(a, b, a->gaps, (gh_vec_float){0} - __builtin_inff()));
    gh_vec_float doubt = v_to_float(size) * DOUBT;
    gh_vec trusted = ~(a->too_large | b->too_large);
    return (verdict){gap, size, trusted & (gh_vec)(gap > v_to_float(a->radius + b->radius) + doubt),
                     trusted & (gh_vec)(gap < -doubt)};
}

/* Where one of the body's edges has this gap, takes its normal times `sign`, at any length. */
static void take_normal(const bodies *set, gh_vec_float gap, float sign, gh_vec_contact *found) {
    gh_vec_float nx = found->nx, ny = found->ny;
    for (uint32_t edge = 0; edge < set->count; edge++) {
        gh_vec is_best = (gh_vec)(set->gaps[edge] == gap);
        nx = v_select_float(is_best, (set->y[edge + 1] - set->y[edge]) * sign, nx);
        ny = v_select_float(is_best, (set->x[edge] - set->x[edge + 1]) * sign, ny);
    }
    found->nx = nx;
    found->ny = ny;
}

gh_vec gh_sat_contacts(const gh_space *space, const uint32_t *i, const uint32_t *j, gh_vec_contact *found) {
    bodies a, b;
    verdict test = test_axes(&a, space, i, &b, space, j);
    *found =
        (gh_vec_contact){.nx = v_splat_float(1),
                         .depth = (gh_vec_float)((gh_vec)(v_to_float(a.radius + b.radius) - test.gap) & test.crossing)};
    take_normal(&b, test.gap, -1, found);
    take_normal(&a, test.gap, 1, found);

    gh_vec_float scale = 1 / v_sqrt(found->nx * found->nx + found->ny * found->ny);
    found->nx *= scale;
    found->ny *= scale;
    return (test.apart | test.crossing) & v_is_zero(test.size >> CONTACT_BITS);
}

GH_NOINLINE static bool overlap_exactly(const gh_space *first, uint32_t i, const gh_space *second, uint32_t j) {
    gh_proxy body = gh_proxy_of(first, i), shape = gh_proxy_of(second, j);
    return gh_proxies_overlap(&body, &shape);
}

/* Takes the bits of the lanes to test, and returns those of the lanes that do not overlap. */
GH_INLINE uint32_t find_apart(const gh_space *first, const uint32_t *i, const gh_space *second, const uint32_t *j,
                              uint32_t tested) {
    bodies a, b;
    verdict test = test_axes(&a, first, i, &b, second, j);
    tested &= v_movemask(v_less(v_splat(GH_KIND_BOX), a.kinds | b.kinds));
    uint32_t apart = tested & v_movemask(test.apart), crossing = v_movemask(test.crossing);

    for (uint32_t unsure = tested & ~(apart | crossing); unsure; unsure &= unsure - 1) {
        uint32_t lane = gh_lowest_bit(unsure);
        apart |= (uint32_t)!overlap_exactly(first, i[lane], second, j[lane]) << lane;
    }
    return apart;
}

/* Whether a vector's worth of pairs has only circles and boxes. */
GH_INLINE bool are_upright(const uint8_t *first_kinds, const uint8_t *second_kinds, const gh_pair *pairs) {
    uint32_t kinds = 0;
    GH_UNROLL
    GH_EACH_LANE kinds |= first_kinds[pairs[lane].i] | second_kinds[pairs[lane].j];
    return kinds <= GH_KIND_BOX;
}

/* Reads one side of each pair, in a loop so short that its cache misses overlap. Wasm has no prefetch. */
GH_NOINLINE static void prefetch(const gh_space *space, const uint32_t *side, uint32_t count) {
    if (!space->details || space->count * (space->hulls ? HULL_WEIGHT : 1) <= GH_CACHED_BODIES) return;
    const volatile gh_bounds *bounds = space->index.bounds, *pool = space->hulls;
    const volatile gh_point *details = space->details;
    const uint8_t *kinds = space->kinds;

    for (const uint32_t *body = side; body < side + 2 * count; body += 2) {
        (void)bounds[*body].x0;
        int32_t detail = details[*body].x;
        if (!pool) continue;

        int32_t slot = detail & -(kinds[*body] > GH_KIND_RECT);
        (void)pool[slot].x0;
        (void)pool[slot + SLOTS_PER_LINE].x0;
    }
}

uint32_t gh_keep_overlapping(const gh_space *first, const gh_space *second, gh_pair *pairs, uint32_t count) {
    if (!count) return 0;

    /* The last vector must gather only bodies that exist. */
    for (uint32_t at = count; at % GH_LANES; at++)
        pairs[at] = (gh_pair){0, 0};

    prefetch(first, &pairs->i, count);
    prefetch(second, &pairs->j, count);

    uint32_t kept = 0;
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_vec i, j;
        v_load_interleaved(pairs + at, &i, &j);
        uint32_t bits = v_filled(count - at);

        if (!are_upright(first->kinds, second->kinds, pairs + at)) {
            bits &= ~find_apart(first, (const uint32_t *)&i, second, (const uint32_t *)&j, bits);
            i = v_compress(i, bits);
            j = v_compress(j, bits);
        }
        v_store_interleaved(pairs + kept, i, j);
        kept += v_popcount(bits);
    }
    return kept;
}
