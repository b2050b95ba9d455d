/* The Minkowski difference of circles and boxes, which is a rounded box. Any other is left to polygon.c. */
#include "geometry/minkowski.h"

#include "geometry/parts.h"

#include <math.h>

/* The order in which ties are settled. */
typedef enum side { PLUS_X, MINUS_X, PLUS_Y, MINUS_Y, SIDE_COUNT } side;

GH_INLINE int axis_of(side which) {
    return which >= PLUS_Y;
}

GH_INLINE int sign_of(side which) {
    return which == PLUS_X || which == PLUS_Y ? 1 : -1;
}

void gh_upright_minkowski_of(const gh_proxy *body, const gh_proxy *shape, gh_minkowski *difference) {
    GH_ASSERT(body->kind <= GH_KIND_BOX && shape->kind <= GH_KIND_BOX);
    GH_ASSERT(body->radius >= 0 && shape->radius >= 0);
    int64_t radius = body->radius + shape->radius, gap_squared = 0;
    bool cores_cross = true;

    GH_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        GH_ASSERT(body->low[axis] <= body->high[axis] && shape->low[axis] <= shape->high[axis]);
        int64_t low = (int64_t)body->low[axis] - shape->high[axis];
        int64_t high = (int64_t)body->high[axis] - shape->low[axis];
        int64_t gap = (low > 0 ? low : 0) + (high < 0 ? high : 0);
        GH_ASSERT(gap > INT32_MIN && gap <= INT32_MAX);

        difference->low[axis] = low;
        difference->high[axis] = high;
        difference->gap[axis] = gap;
        gap_squared += gap * gap;
        cores_cross &= (low < 0) & (high > 0);
    }

    bool touching_counts = body->kind == GH_KIND_CIRCLE || shape->kind == GH_KIND_CIRCLE;
    difference->is_polygon = false;
    difference->radius = radius;
    difference->gap_squared = gap_squared;
    difference->inside = cores_cross | (gap_squared < radius * radius);
    difference->overlap = touching_counts ? gap_squared <= radius * radius : cores_cross;
}

GH_NOINLINE static void minkowski_of_parts(gh_proxy body, gh_proxy shape, gh_minkowski *difference) {
    gh_take_closest_parts(&body, &shape);
    gh_minkowski_of(&body, &shape, difference);
}

GH_FLATTEN GH_NOINLINE void gh_minkowski_of(const gh_proxy *body, const gh_proxy *shape, gh_minkowski *difference) {
    if ((body->kind | shape->kind) <= GH_KIND_BOX) {
        gh_upright_minkowski_of(body, shape, difference);
        return;
    }

    if (gh_has_compound(body, shape)) {
        minkowski_of_parts(*body, *shape, difference);
        return;
    }

    gh_minkowski_polygon *polygon = &difference->polygon;
    gh_minkowski_polygon_of(body, shape, polygon);
    difference->radius = polygon->radius;
    difference->inside = polygon->inside;
    difference->overlap = polygon->overlap;
    difference->is_polygon = true;
}

/* From an origin within the core. */
GH_INLINE int64_t distance_to_side(const gh_minkowski *difference, side which) {
    GH_ASSERT(!difference->gap_squared);
    return sign_of(which) > 0 ? difference->high[axis_of(which)] : -difference->low[axis_of(which)];
}

GH_INLINE side nearest_side(const gh_minkowski *difference) {
    side nearest = PLUS_X;
    for (side other = MINUS_X; other < SIDE_COUNT; other++)
        if (distance_to_side(difference, other) < distance_to_side(difference, nearest)) nearest = other;
    return nearest;
}

double gh_upright_penetration(const gh_minkowski *difference, double *normal) {
    GH_ASSERT(!difference->is_polygon);
    if (difference->gap_squared) {
        double gap = sqrt((double)difference->gap_squared);
        normal[0] = (double)-difference->gap[0] / gap;
        normal[1] = (double)-difference->gap[1] / gap;
        return (double)difference->radius - gap;
    }

    side nearest = nearest_side(difference);
    normal[0] = normal[1] = 0;
    normal[axis_of(nearest)] = sign_of(nearest);
    return (double)(distance_to_side(difference, nearest) + difference->radius);
}

double gh_penetration(const gh_minkowski *difference, double *normal) {
    return difference->is_polygon ? gh_polygon_penetration(&difference->polygon, normal)
                                  : gh_upright_penetration(difference, normal);
}

bool gh_goes_deeper(const gh_minkowski *difference, const int32_t *move) {
    GH_ASSERT(difference->inside);
    if (difference->is_polygon) return gh_polygon_goes_deeper(&difference->polygon, move);
    if (difference->gap_squared) return difference->gap[0] * move[0] + difference->gap[1] * move[1] > 0;

    /* Where several sides are equally near, the depth grows only if the move leaves them all behind. */
    int64_t least = distance_to_side(difference, nearest_side(difference));
    for (side which = PLUS_X; which < SIDE_COUNT; which++)
        if (distance_to_side(difference, which) == least && sign_of(which) * move[axis_of(which)] >= 0) return false;
    return true;
}
