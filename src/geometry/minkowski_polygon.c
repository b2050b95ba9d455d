/* Builds a Minkowski difference by merging the edges of both shapes in order of angle, as in de Berg and others,
 * Computational Geometry, 13.3. Then it finds where the origin lies: how far outside, or how deep. */
#include "geometry/minkowski_polygon.h"

#include "core/wide.h"

#include <math.h>

/* Depths squared that differ by no more than rounding does are a tie. */
static const double TIE = 1 + 0x1p-48;

/* ---- Edges ---- */

uint64_t gh_common_divisor(uint64_t a, uint64_t b) {
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

gh_edge gh_edge_reduced(const gh_edge *edge) {
    int32_t divisor = (int32_t)gh_common_divisor((uint64_t)gh_abs(edge->dx), (uint64_t)gh_abs(edge->dy));
    GH_ASSERT(divisor);
    return (gh_edge){edge->x, edge->y, edge->dx / divisor, edge->dy / divisor, edge->corner};
}

void gh_edge_normal(const gh_edge *edge, double *normal) {
    gh_edge reduced = gh_edge_reduced(edge);
    double length = sqrt((double)gh_length_squared(reduced.dx, reduced.dy));
    normal[0] = reduced.dy / length;
    normal[1] = -reduced.dx / length;
}

bool gh_edge_wins_tie(const gh_edge *edge, const gh_edge *rival) {
    int64_t steeper = (int64_t)gh_abs(edge->dy) * gh_abs(rival->dx) - (int64_t)gh_abs(rival->dy) * gh_abs(edge->dx);
    if (steeper) return steeper > 0;
    return (edge->dy > 0) != (rival->dy > 0) ? edge->dy > 0 : edge->dx < 0;
}

/* ---- Building ---- */

/* A walk round one shape's core, or with a `sign` of -1 round its image through the origin. */
typedef struct tour {
    gh_corners corners;
    uint32_t at, edges_left;
    int32_t sign;
} tour;

/* Starts at the least x and then y. */
GH_INLINE tour start_tour(const gh_proxy *proxy, int32_t sign, gh_point *spare) {
    gh_corners corners = gh_corners_of(proxy, spare);
    return (tour){corners, gh_first_corner(corners, sign), corners.count > 1 ? corners.count : 0, sign};
}

GH_INLINE uint32_t next_corner(const tour *walk) {
    return walk->at + 1 < walk->corners.count ? walk->at + 1 : 0;
}

GH_INLINE gh_point next_edge(const tour *walk) {
    gh_point from = walk->corners.points[walk->at], to = walk->corners.points[next_corner(walk)];
    return (gh_point){(to.x - from.x) * walk->sign, (to.y - from.y) * walk->sign};
}

GH_INLINE void pass_edge(tour *walk, bool passes) {
    walk->at = passes ? next_corner(walk) : walk->at;
    walk->edges_left -= passes;
}

static void merge_edges(const gh_proxy *body, const gh_proxy *shape, gh_minkowski_polygon *polygon) {
    gh_point spare[2][GH_SPARE_CORNERS];
    tour a = start_tour(body, 1, spare[0]), b = start_tour(shape, -1, spare[1]);
    int64_t x = (int64_t)body->low[0] + a.corners.points[a.at].x - shape->low[0] - b.corners.points[b.at].x;
    int64_t y = (int64_t)body->low[1] + a.corners.points[a.at].y - shape->low[1] - b.corners.points[b.at].y;

    /* Neither tour gets half a turn ahead of the other, so the sign of a cross product orders their edges. */
    gh_edge *edge = polygon->edges;
    while (a.edges_left | b.edges_left) {
        gh_point of_a = next_edge(&a), of_b = next_edge(&b);
        int64_t order = (int64_t)of_a.x * of_b.y - (int64_t)of_a.y * of_b.x;
        bool takes_a = a.edges_left && (order >= 0 || !b.edges_left);
        bool takes_b = b.edges_left && (order <= 0 || !a.edges_left);

        *edge++ = (gh_edge){x, y, takes_a ? of_a.x : of_b.x, takes_a ? of_a.y : of_b.y, a.corners.points[a.at]};
        x += (int64_t)of_a.x * takes_a + (int64_t)of_b.x * takes_b;
        y += (int64_t)of_a.y * takes_a + (int64_t)of_b.y * takes_b;
        pass_edge(&a, takes_a);
        pass_edge(&b, takes_b);
    }
    polygon->count = (uint32_t)(edge - polygon->edges);
}

/* A segment's two sides do not bound it, so it gets two ends as well. */
static void close_ends(gh_minkowski_polygon *polygon) {
    gh_edge *edges = polygon->edges, out = edges[0], back = edges[1];
    edges[1] = (gh_edge){back.x, back.y, -out.dy, out.dx, back.corner};
    edges[2] = back;
    edges[3] = (gh_edge){out.x, out.y, out.dy, -out.dx, out.corner};
    polygon->count = 4;
}

GH_NOINLINE void gh_minkowski_polygon_of(const gh_proxy *body, const gh_proxy *shape, gh_minkowski_polygon *polygon) {
    merge_edges(body, shape, polygon);
    GH_ASSERT(polygon->count >= 2);
    polygon->is_flat = polygon->count == 2;
    if (polygon->is_flat) close_ends(polygon);
    polygon->edges[polygon->count] = polygon->edges[0];

    polygon->radius = (int64_t)body->radius + shape->radius;
    polygon->gap = gh_polygon_gap(polygon, 0, 0);
    polygon->margin = gh_gap_margin(&polygon->gap, polygon->radius);
    polygon->inside = polygon->margin > 0 || (!polygon->gap.a && !polygon->gap.edge);

    bool touching_counts = gh_kind_is_round(body->kind) || gh_kind_is_round(shape->kind);
    polygon->overlap = touching_counts ? polygon->margin >= 0 : polygon->inside;
}

/* ---- Outside the core ---- */

gh_gap gh_polygon_gap(const gh_minkowski_polygon *polygon, int64_t x, int64_t y) {
    const gh_edge *end = polygon->edges + polygon->count, *touched = NULL;
    gh_gap nearest = {UINT64_MAX, 1, 1, {0, 0}, NULL};

    /* The nearest part is on an edge that the point is outside of. */
    for (const gh_edge *edge = polygon->edges; edge < end; edge++) {
        int64_t height = gh_edge_height(edge, x, y);
        if (!height) touched = edge;
        if (height <= 0) continue;

        bool is_before = gh_edge_along(edge, x - edge->x, y - edge->y) < 0;
        if (!is_before && gh_edge_along(edge, x - edge[1].x, y - edge[1].y) <= 0 && !gh_edge_is_end(polygon, edge))
            return (gh_gap){
                (uint64_t)height, (uint64_t)height, gh_length_squared(edge->dx, edge->dy), {-edge->dy, edge->dx}, edge};

        const gh_edge *corner = is_before ? edge : edge + 1;
        uint64_t squared = gh_length_squared(corner->x - x, corner->y - y);
        if (squared < nearest.a) nearest = (gh_gap){squared, 1, 1, {corner->x - x, corner->y - y}, NULL};
    }

    return nearest.a == UINT64_MAX ? (gh_gap){0, 1, 1, {0, 0}, touched} : nearest;
}

double gh_gap_margin(const gh_gap *gap, int64_t reach) {
    GH_ASSERT(reach >= 0 && reach <= 4LL * GH_MAX_STEPS);
    return gh_difference_of_products((uint64_t)(reach * reach), gap->per, gap->a, gap->b);
}

double gh_gap_length(const gh_gap *gap) {
    return sqrt((double)gap->a * (double)gap->b / (double)gap->per);
}

/* ---- Depth ---- */

/* How far it is from within the core to the edge, squared. The ends of a segment are no way out. */
static double squared_depth(const gh_minkowski_polygon *polygon, const gh_edge *edge) {
    if (gh_edge_is_end(polygon, edge)) return INFINITY;
    double height = (double)gh_edge_height(edge, 0, 0);
    return height * height / (double)gh_length_squared(edge->dx, edge->dy);
}

static const gh_edge *nearest_edge(const gh_minkowski_polygon *polygon) {
    const gh_edge *nearest = polygon->edges;
    double least = INFINITY;
    for (const gh_edge *edge = polygon->edges; edge < polygon->edges + polygon->count; edge++) {
        double depth = squared_depth(polygon, edge);
        if (depth > least * TIE || (depth * TIE >= least && !gh_edge_wins_tie(edge, nearest))) continue;
        nearest = edge;
        least = depth;
    }
    return nearest;
}

GH_NOINLINE double gh_polygon_penetration(const gh_minkowski_polygon *polygon, double *normal) {
    const gh_gap *gap = &polygon->gap;
    double radius = (double)polygon->radius;

    if (!gap->a) {
        const gh_edge *edge = nearest_edge(polygon);
        gh_edge_normal(edge, normal);
        return radius + sqrt(squared_depth(polygon, edge));
    }

    double length = gh_gap_length(gap);
    if (gap->edge) {
        gh_edge_normal(gap->edge, normal);
    } else {
        normal[0] = (double)-gap->toward[0] / length;
        normal[1] = (double)-gap->toward[1] / length;
    }

    /* This form of radius - length has the exact sign. */
    return polygon->margin / ((double)gap->per * (radius + length));
}

GH_NOINLINE bool gh_polygon_goes_deeper(const gh_minkowski_polygon *polygon, const int32_t *move) {
    const gh_gap *gap = &polygon->gap;
    if (gap->a) return gap->toward[0] * move[0] + gap->toward[1] * move[1] > 0;

    /* Where several edges are equally near, the depth grows only if the move leaves them all behind. */
    double least = squared_depth(polygon, nearest_edge(polygon));
    for (const gh_edge *edge = polygon->edges; edge < polygon->edges + polygon->count; edge++)
        if (squared_depth(polygon, edge) <= least * TIE && gh_edge_climb(edge, move) >= 0) return false;
    return true;
}
