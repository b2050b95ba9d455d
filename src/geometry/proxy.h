/* A shape as the exact tests see it. Throughout this folder, values are in steps and arrays of two are x and y. */
#ifndef GH_PROXY_H
#define GH_PROXY_H

#include "space/space.h"

/* Every shape is a core grown by a radius: a circle's core is its centre, and a box has radius 0. */
typedef struct gh_proxy {
    int32_t low[2], high[2]; /* of the core */
    int32_t radius;
    gh_kind kind;
} gh_proxy;

/* Checks and rounds a caller's shape. False if it is refused, and `result` then names the field. */
bool gh_proxy_from_shape(gh_proxy *proxy, const gh_shape *shape, uint32_t resolution, gh_result *result);

GH_INLINE gh_shape gh_point_shape(double x, double y) {
    return (gh_shape){.x = x, .y = y, .type = GH_CIRCLE};
}

/* The proxy of a body, given its bounds. A search has a copy of those at hand, which saves a cache miss. */
GH_INLINE gh_proxy gh_proxy_in(const gh_space *space, uint32_t body, const gh_bounds *bounds) {
    gh_kind kind = gh_kind_of(space, body);
    bool is_circle = kind == GH_KIND_CIRCLE;
    int32_t reach = is_circle ? (bounds->x1 - bounds->x0) >> 1 : 0;

    return (gh_proxy){
        {bounds->x0 + reach, bounds->y0 + reach}, {bounds->x1 - reach, bounds->y1 - reach}, reach - is_circle, kind};
}

GH_INLINE gh_proxy gh_proxy_of(const gh_space *space, uint32_t body) {
    return gh_proxy_in(space, body, space->index.bounds + body);
}

GH_INLINE gh_proxy gh_proxy_moved(gh_proxy proxy, int32_t dx, int32_t dy) {
    proxy.low[0] += dx;
    proxy.low[1] += dy;
    proxy.high[0] += dx;
    proxy.high[1] += dy;
    return proxy;
}

/* Bounds that overlap those of every body that the shape touches. */
GH_INLINE gh_bounds gh_proxy_reach(const gh_proxy *proxy) {
    return gh_bounds_grown((gh_bounds){proxy->low[0], proxy->low[1], proxy->high[0], proxy->high[1]},
                           proxy->radius + 1);
}

/* A shape with no area hits whatever it touches. */
GH_INLINE bool gh_proxy_is_ray(const gh_proxy *proxy) {
    return !proxy->radius && (proxy->low[0] == proxy->high[0] || proxy->low[1] == proxy->high[1]);
}

#endif
