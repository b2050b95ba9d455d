/* The Minkowski difference of two shapes, of which at least one is neither a circle nor a box: a convex polygon grown
 * by a radius. */
#ifndef GH_MINKOWSKI_POLYGON_H
#define GH_MINKOWSKI_POLYGON_H

#include "geometry/proxy.h"

/* It runs from x, y to where the next one starts. The direction is an edge of one of the two shapes, so it lies within
 * ±2^30, and the start within ±2^31. Their products thus fit 63 bits. The outward normal is dy, -dx. */
typedef struct gh_edge {
    int64_t x, y;
    int32_t dx, dy;
    gh_point corner; /* the body's part in the start, measured from its `low` */
} gh_edge;

/* The way from a point to the nearest part of a polygon's core. Its length squared is a * b / per. */
typedef struct gh_gap {
    uint64_t a, b, per;  /* `a` is 0 for a point on or in the core */
    int64_t toward[2];   /* of any length */
    const gh_edge *edge; /* one that holds the nearest part. NULL beyond a corner, or strictly within the core */
} gh_gap;

typedef struct gh_minkowski_polygon {
    uint32_t count;
    bool is_flat; /* a segment: every second edge is then an end, and has no length */
    int64_t radius;
    gh_gap gap;                           /* from the origin */
    double margin;                        /* gh_gap_margin of that gap and the radius */
    bool inside;                          /* the origin's depth is above 0 */
    bool overlap;                         /* by the rule for pairs */
    gh_edge edges[2 * GH_MAX_POINTS + 1]; /* turning from +x towards +y, and then the first again */
} gh_minkowski_polygon;

/* It takes any two convex shapes but two points. */
void gh_minkowski_polygon_of(const gh_proxy *body, const gh_proxy *shape, gh_minkowski_polygon *polygon);

/* How far the point lies outside the edge's line, times the length of the direction. */
GH_INLINE int64_t gh_edge_height(const gh_edge *edge, int64_t x, int64_t y) {
    return edge->dy * (x - edge->x) - edge->dx * (y - edge->y);
}

/* How much the move adds to that. */
GH_INLINE int64_t gh_edge_climb(const gh_edge *edge, const int32_t *move) {
    return (int64_t)edge->dy * move[0] - (int64_t)edge->dx * move[1];
}

/* How far the point lies along the edge's direction, times the length of that. */
GH_INLINE int64_t gh_edge_along(const gh_edge *edge, int64_t x, int64_t y) {
    return edge->dx * x + edge->dy * y;
}

GH_INLINE uint64_t gh_length_squared(int64_t x, int64_t y) {
    return (uint64_t)(x * x) + (uint64_t)(y * y);
}

GH_INLINE bool gh_edge_is_end(const gh_minkowski_polygon *polygon, const gh_edge *edge) {
    return polygon->is_flat && (edge - polygon->edges) % 2;
}

uint64_t gh_common_divisor(uint64_t a, uint64_t b);

/* The edge with its direction in lowest terms, so that every piece of one slope gives the same bits. */
gh_edge gh_edge_reduced(const gh_edge *edge);

/* Writes the unit normal of an edge. */
void gh_edge_normal(const gh_edge *edge, double *normal);

/* The rule for ties: the normal with the largest |nx| wins, then +x, then +y. */
bool gh_edge_wins_tie(const gh_edge *edge, const gh_edge *rival);

gh_gap gh_polygon_gap(const gh_minkowski_polygon *polygon, int64_t x, int64_t y);

/* Has the sign of the reach less the gap's length, exactly. */
double gh_gap_margin(const gh_gap *gap, int64_t reach);

double gh_gap_length(const gh_gap *gap);

/* As gh_penetration and gh_goes_deeper. */
double gh_polygon_penetration(const gh_minkowski_polygon *polygon, double *normal);
bool gh_polygon_goes_deeper(const gh_minkowski_polygon *polygon, const int32_t *move);

#endif
