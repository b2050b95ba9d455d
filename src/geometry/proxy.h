/* A shape as the exact tests see it. Throughout this folder, values are in steps and arrays of two are x and y. */
#ifndef GH_PROXY_H
#define GH_PROXY_H

#include "space/compound.h"
#include "space/rect.h"
#include "space/space.h"

/* Every shape is a core grown by a radius: a circle's core is its centre, and a box has radius 0. The core of
 * a compound is the union of its parts, with their own radii. Only gh_part_of looks inside one. */
typedef struct gh_proxy {
    int32_t low[2], high[2]; /* the bounds of the core */
    int32_t radius;
    gh_kind kind;
    union {
        gh_point tilt;       /* of a turned rectangle */
        const gh_hull *hull; /* of either kind of hull, or a compound */
    };
} gh_proxy;

/* Checks and rounds a caller's shape. False if it is refused, and `result` then names the field. An outline's
 * proxy lasts as long as `room`. A compound's lies in the arena, so for one of those it is false too if memory ran out.
 */
bool gh_proxy_from_shape(gh_proxy *proxy, gh_hull_room *room, gh_arena *arena, const gh_shape *shape,
                         uint32_t resolution, gh_result *result);

/* The size of a checked shape's bounds on one axis, in the caller's units and not rounded. */
double gh_true_side(const gh_shape *shape, int axis);

GH_INLINE gh_shape gh_point_shape(double x, double y) {
    return (gh_shape){.x = x, .y = y, .type = GH_CIRCLE};
}

GH_INLINE gh_proxy gh_proxy_of_point(gh_point at) {
    return (gh_proxy){.low = {at.x, at.y}, .high = {at.x, at.y}, .kind = GH_KIND_CIRCLE};
}

/* The proxy of a circle or a box with these bounds. */
GH_INLINE gh_proxy gh_upright_proxy(const gh_bounds *bounds, gh_kind kind) {
    bool is_circle = kind == GH_KIND_CIRCLE;
    int32_t reach = is_circle ? (bounds->x1 - bounds->x0) >> 1 : 0;

    return (gh_proxy){.low = {bounds->x0 + reach, bounds->y0 + reach},
                      .high = {bounds->x1 - reach, bounds->y1 - reach},
                      .radius = reach - is_circle,
                      .kind = kind};
}

/* The proxy of any other body, or of a part. */
gh_proxy gh_slanted_proxy(const gh_space *space, uint32_t body, gh_kind kind);

/* The proxy of a body, given its bounds. A search has a copy of those at hand, which saves a cache miss. */
GH_INLINE gh_proxy gh_proxy_in(const gh_space *space, uint32_t body, const gh_bounds *bounds) {
    gh_kind kind = gh_kind_of(space, gh_whole_of(body));
    return kind > GH_KIND_BOX ? gh_slanted_proxy(space, body, kind) : gh_upright_proxy(bounds, kind);
}

GH_INLINE gh_proxy gh_proxy_of(const gh_space *space, uint32_t body) {
    return gh_proxy_in(space, body, space->index.bounds + gh_whole_of(body));
}

GH_INLINE gh_proxy gh_proxy_moved(gh_proxy proxy, int32_t dx, int32_t dy) {
    proxy.low[0] += dx;
    proxy.low[1] += dy;
    proxy.high[0] += dx;
    proxy.high[1] += dy;
    return proxy;
}

GH_INLINE gh_proxy gh_proxy_shifted(const gh_proxy *proxy, int axis, int32_t steps) {
    return gh_proxy_moved(*proxy, axis ? 0 : steps, axis ? steps : 0);
}

/* Bounds that overlap those of every body that the shape touches. */
GH_INLINE gh_bounds gh_proxy_reach(const gh_proxy *proxy) {
    return gh_bounds_grown((gh_bounds){proxy->low[0], proxy->low[1], proxy->high[0], proxy->high[1]},
                           proxy->radius + 1);
}

/* The size of the shape's bounds on one axis. */
GH_INLINE double gh_side_of(const gh_proxy *shape, int axis) {
    return (double)shape->high[axis] - shape->low[axis] + 2.0 * shape->radius;
}

GH_INLINE double gh_shorter_side(const gh_proxy *shape) {
    double width = gh_side_of(shape, 0), height = gh_side_of(shape, 1);
    return width < height ? width : height;
}

GH_INLINE double gh_longer_side(const gh_proxy *shape) {
    double width = gh_side_of(shape, 0), height = gh_side_of(shape, 1);
    return width > height ? width : height;
}

GH_INLINE bool gh_is_compound(const gh_proxy *proxy) {
    return proxy->kind == GH_KIND_COMPOUND;
}

/* A convex shape is its own one part. */
GH_INLINE uint32_t gh_part_count(const gh_proxy *proxy) {
    return gh_is_compound(proxy) ? proxy->hull->part_count : 1;
}

gh_proxy gh_part_of(const gh_proxy *proxy, uint32_t part);

/* The corners of a convex core, measured from its `low`. They turn strictly from +x towards +y, from any first one. */
typedef struct gh_corners {
    const gh_point *points;
    uint32_t count;
} gh_corners;

enum { GH_SPARE_CORNERS = 4 };

/* A shape with no hull writes its corners to `spare`. */
gh_corners gh_corners_of(const gh_proxy *proxy, gh_point spare[GH_SPARE_CORNERS]);

/* The place of the corner with the least x and then y, or with a `sign` of -1 the greatest. */
uint32_t gh_first_corner(gh_corners corners, int32_t sign);

/* Whether two roundings of one shape came out alike. */
bool gh_proxies_match(const gh_proxy *a, const gh_proxy *b);

bool gh_slanted_is_ray(const gh_proxy *proxy);

/* A shape with no area hits whatever it touches. */
GH_INLINE bool gh_proxy_is_ray(const gh_proxy *proxy) {
    if (proxy->radius) return false;
    if (proxy->kind > GH_KIND_BOX) return gh_slanted_is_ray(proxy);
    return proxy->low[0] == proxy->high[0] || proxy->low[1] == proxy->high[1];
}

#endif
