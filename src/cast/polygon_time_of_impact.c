/* The origin moves against a rounded polygon. With no radius it is clipped against each edge, with times as exact
 * fractions, as Cyrus and Beck do. With one, exact tests decide whether it hits, and doubles then say where. */
#include "cast/polygon_time_of_impact.h"

#include "cast/circle_time_of_impact.h"

#include <math.h>

/* A share of the move: part / whole, with a whole above 0. */
typedef struct fraction {
    uint64_t part, whole;
} fraction;

/* Has the sign of a - b. */
static double compare(fraction a, fraction b) {
    return gh_difference_of_products(a.part, b.whole, b.part, a.whole);
}

/* When and where the origin gets within every edge. */
typedef struct entry {
    fraction time;
    const gh_edge *edge; /* NULL if it starts within them all */
    bool at_corner;
} entry;

/* False if the origin is never within the core during the move. With `or_touching`, its edges are within. */
static bool enter_core(const gh_minkowski_polygon *polygon, const int32_t *move, bool or_touching, entry *in) {
    fraction out = {1, 1};
    *in = (entry){{0, 1}, NULL, false};

    for (const gh_edge *edge = polygon->edges; edge < polygon->edges + polygon->count; edge++) {
        int64_t height = gh_edge_height(edge, 0, 0), climb = gh_edge_climb(edge, move);
        if (climb >= 0) {
            if (height >= (or_touching && !climb)) return false;
            fraction leaves = {(uint64_t)-height, (uint64_t)climb};
            if (leaves.part < leaves.whole && compare(leaves, out) < 0) out = leaves;
            continue;
        }
        if (height < 0) continue;

        fraction enters = {(uint64_t)height, (uint64_t)-climb};
        double later = in->edge ? compare(enters, in->time) : 1;
        if (later < 0) continue;
        in->at_corner = later == 0;
        if (later > 0 || gh_edge_is_end(polygon, in->edge) ||
            (!gh_edge_is_end(polygon, edge) && gh_edge_wins_tie(edge, in->edge))) {
            in->time = enters;
            in->edge = edge;
        }
    }

    double spare = compare(out, in->time);
    return spare > 0 || (spare == 0 && or_touching);
}

static bool hit_core(const gh_minkowski_polygon *polygon, const int32_t *move, bool is_ray, gh_toi *toi) {
    entry in;
    if (!enter_core(polygon, move, is_ray, &in)) return false;

    /* Doubles round large products, so only lowest terms give every piece of a body the same time and place. */
    bool is_large = (double)in.time.whole * (gh_abs(move[0]) | gh_abs(move[1])) >= 0x1p53;
    uint64_t divisor = is_large ? gh_common_divisor(in.time.part, in.time.whole) : 1;
    uint64_t part = in.time.part / divisor, whole = in.time.whole / divisor;
    gh_toi_start(toi, (double)part, (double)whole, in.at_corner);

    if (in.edge) gh_edge_normal(in.edge, toi->normal);
    else gh_polygon_penetration(polygon, toi->normal);
    return true;
}

/* When the origin comes within the radius of the edge's line. The part is below 0 if it starts nearer than that. */
static gh_toi reach_line(const gh_edge *edge, int64_t radius, const int32_t *move) {
    int64_t height = gh_edge_height(edge, 0, 0);
    uint64_t squared = gh_length_squared(edge->dx, edge->dy);
    gh_toi line = {.part = (double)(height - radius), .whole = (double)-gh_edge_climb(edge, move)};
    if (squared == 1 || height < 0) return line;

    /* This form of height - radius * length has the exact sign, and keeps its precision. */
    line.part = gh_difference_of_products((uint64_t)height, (uint64_t)height, (uint64_t)(radius * radius), squared) /
                ((double)height + (double)radius * sqrt((double)squared));
    return line;
}

/* Whether the origin is beside the edge at this time. In doubt it is, so that one piece of a slope always takes it. */
static bool is_beside(const gh_edge *edge, const int32_t *move, double t) {
    double along = t * (double)gh_edge_along(edge, move[0], move[1]), doubt = fabs(along) * 0x1p-48;
    return along + doubt >= (double)gh_edge_along(edge, edge->x, edge->y) &&
           along - doubt <= (double)gh_edge_along(edge, edge[1].x, edge[1].y);
}

/* Finds the flat face that the line of the move comes in by. If there is none, the hit still gets the time at which
 * it passes the last face's line, which no corner comes before. */
static bool find_face(const gh_minkowski_polygon *polygon, const int32_t *move, gh_toi *toi) {
    gh_toi_start(toi, 0, 1, false);

    for (const gh_edge *edge = polygon->edges; edge < polygon->edges + polygon->count; edge++) {
        if (gh_edge_climb(edge, move) >= 0 || gh_edge_height(edge, 0, 0) <= 0 || gh_edge_is_end(polygon, edge))
            continue;

        gh_edge reduced = gh_edge_reduced(edge);
        gh_toi line = reach_line(&reduced, polygon->radius, move);
        line.t = line.part / line.whole;
        if (line.t >= 0 && is_beside(edge, move, line.t)) {
            *toi = line;
            gh_edge_normal(&reduced, toi->normal);
            return true;
        }
        if (line.t > toi->t) *toi = line;
    }
    return false;
}

/* The hit comes in with a time that the hit cannot precede. */
GH_NOINLINE static bool hit_corner(const gh_minkowski_polygon *polygon, const gh_edge *edge, const int32_t *move,
                                   bool is_ray, gh_toi *toi) {
    return gh_hit_circle((int64_t[]){edge->x, edge->y}, polygon->radius, move, is_ray, toi);
}

/* The edge that starts at the first corner whose circle is hit, or NULL. */
static const gh_edge *find_corner(const gh_minkowski_polygon *polygon, const int32_t *move, bool is_ray) {
    const gh_edge *first = NULL;
    double earliest = INFINITY;
    for (const gh_edge *edge = polygon->edges; edge < polygon->edges + polygon->count; edge++) {
        gh_toi toi = {.whole = 1};
        if (!hit_corner(polygon, edge, move, is_ray, &toi) || toi.part / toi.whole >= earliest) continue;
        earliest = toi.part / toi.whole;
        first = edge;
    }
    return first;
}

/* A move that misses every corner's circle still hits if it ends within the radius, or crosses the core. */
static bool passes_a_face(const gh_minkowski_polygon *polygon, const int32_t *move, bool is_ray) {
    gh_gap gap = gh_polygon_gap(polygon, move[0], move[1]);
    double margin = gh_gap_margin(&gap, polygon->radius);
    entry in;
    return margin > 0 || (margin == 0 && is_ray) || enter_core(polygon, move, true, &in);
}

/* One that starts where a face ends is judged by where it goes next. */
static bool starts_on_face(const gh_edge *edge, const int32_t *move) {
    if (!edge) return false;
    int64_t along = gh_edge_along(edge, move[0], move[1]);
    const gh_edge *ahead = along > 0 ? edge + 1 : edge;
    return !along || gh_edge_along(edge, ahead->x, ahead->y);
}

static bool hit_rounded(const gh_minkowski_polygon *polygon, const int32_t *move, bool is_ray, gh_toi *toi) {
    const gh_edge *corner = find_corner(polygon, move, is_ray);
    if (!corner && !passes_a_face(polygon, move, is_ray)) return false;

    if (polygon->margin == 0) {
        gh_toi_start(toi, 0, 1, !starts_on_face(polygon->gap.edge, move));
        gh_polygon_penetration(polygon, toi->normal);
    } else if (!find_face(polygon, move, toi)) {
        GH_ASSERT(corner);
        toi->corner = hit_corner(polygon, corner, move, is_ray, toi);
    }

    if (toi->part > toi->whole) toi->part = toi->whole;
    return true;
}

GH_NOINLINE bool gh_polygon_time_of_impact(const gh_minkowski_polygon *polygon, const int32_t *move, bool is_ray,
                                           gh_toi *toi) {
    GH_ASSERT(!polygon->inside);
    if (!(polygon->radius ? hit_rounded : hit_core)(polygon, move, is_ray, toi)) return false;

    toi->t = toi->part / toi->whole;
    GH_ASSERT(toi->t >= 0 && toi->t <= 1);
    return true;
}
