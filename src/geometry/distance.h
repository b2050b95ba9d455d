/* How far a point is from a body's edge, or from its centre. */
#ifndef GH_DISTANCE_H
#define GH_DISTANCE_H

#include "core/wide.h"
#include "geometry/proxy.h"

/* It is sqrt(squared) - radius, and all is 0 for a point within the body. Beside an edge of a polygon, `squared` is
 * height * height / per instead. */
typedef struct gh_distance {
    int64_t squared, radius;
    uint64_t height, per;
} gh_distance;

gh_distance gh_distance_to_polygon(gh_proxy body, gh_point from);

GH_INLINE gh_distance gh_distance_to_edge(const gh_proxy *body, gh_point from) {
    if (body->kind > GH_KIND_BOX) return gh_distance_to_polygon(*body, from);

    int64_t dx = gh_max(gh_max(body->low[0] - from.x, from.x - body->high[0]), 0);
    int64_t dy = gh_max(gh_max(body->low[1] - from.y, from.y - body->high[1]), 0);
    int64_t squared = dx * dx + dy * dy, radius = body->radius;

    return squared > radius * radius ? (gh_distance){.squared = squared, .radius = radius} : (gh_distance){0};
}

double gh_steps_from_edge(uint64_t height, uint64_t per, int64_t radius);

/* Its error is below a millionth of a step. */
GH_INLINE double gh_distance_in_steps(gh_distance distance) {
    if (distance.per) return gh_steps_from_edge(distance.height, distance.per, distance.radius);
    return __builtin_sqrt((double)distance.squared) - (double)distance.radius;
}

GH_INLINE bool gh_distance_is_within(gh_distance distance, int32_t steps) {
    GH_ASSERT(steps >= 0);
    int64_t reach = distance.radius + steps;
    if (!distance.per) return distance.squared <= reach * reach;
    return gh_difference_of_products((uint64_t)(reach * reach), distance.per, distance.height, distance.height) >= 0;
}

/* Has the sign of a - b. That is exact, unless one is to an edge of a polygon and neither is 0. */
double gh_compare_distances(gh_distance a, gh_distance b);

/* In half steps, and squared. */
GH_INLINE uint64_t gh_distance_to_centre(const gh_proxy *body, gh_point from) {
    int64_t dx = (int64_t)body->low[0] + body->high[0] - 2 * (int64_t)from.x;
    int64_t dy = (int64_t)body->low[1] + body->high[1] - 2 * (int64_t)from.y;
    return (uint64_t)(dx * dx) + (uint64_t)(dy * dy);
}

#endif
