/* How far a point is from a body's edge, or from its centre. */
#ifndef GH_DISTANCE_H
#define GH_DISTANCE_H

#include "geometry/proxy.h"

/* It is sqrt(squared) - radius. Both are 0 for a point within the body. */
typedef struct gh_distance {
    int64_t squared, radius;
} gh_distance;

GH_INLINE gh_distance gh_distance_to_edge(const gh_proxy *body, gh_point from) {
    int64_t dx = gh_max(gh_max(body->low[0] - from.x, from.x - body->high[0]), 0);
    int64_t dy = gh_max(gh_max(body->low[1] - from.y, from.y - body->high[1]), 0);
    int64_t squared = dx * dx + dy * dy, radius = body->radius;

    return squared > radius * radius ? (gh_distance){squared, radius} : (gh_distance){0, 0};
}

/* Its error is below a millionth of a step. */
GH_INLINE double gh_distance_in_steps(gh_distance distance) {
    return __builtin_sqrt((double)distance.squared) - (double)distance.radius;
}

GH_INLINE bool gh_distance_is_within(gh_distance distance, int32_t steps) {
    GH_ASSERT(steps >= 0);
    int64_t reach = distance.radius + steps;
    return distance.squared <= reach * reach;
}

/* Has the sign of a - b, exactly. */
double gh_compare_distances(gh_distance a, gh_distance b);

/* In half steps, and squared. */
GH_INLINE uint64_t gh_distance_to_centre(const gh_proxy *body, gh_point from) {
    int64_t dx = (int64_t)body->low[0] + body->high[0] - 2 * (int64_t)from.x;
    int64_t dy = (int64_t)body->low[1] + body->high[1] - 2 * (int64_t)from.y;
    return (uint64_t)(dx * dx) + (uint64_t)(dy * dy);
}

#endif
