/* A shape on a straight move, and the search along it. Casts and slides are built on this. */
#ifndef GH_MOTION_H
#define GH_MOTION_H

#include "geometry/impact.h"
#include "index/search.h"

typedef struct gh_motion {
    gh_proxy shape;
    int32_t move[2];
    bool is_ray;
    int32_t anchor[2]; /* from the shape's `low` to its own x and y */
} gh_motion;

/* An impact, and the body that it is with. */
typedef struct gh_strike {
    gh_impact impact;
    uint32_t body;
} gh_strike;

/* Checks and rounds a caller's shape and move. False if one is refused, and `result` then names the field. An
 * outline's motion lasts as long as `room`. */
bool gh_motion_init(gh_motion *motion, gh_hull_room *room, const gh_shape *shape, double dx, double dy,
                    uint32_t resolution, gh_result *result);

/* Visits the bodies that the shape may hit, earlier ones first on the whole. Keys are shares of the move. True if the
 * visitor stopped it. */
bool gh_motion_search(gh_scope *scope, const gh_motion *motion, gh_visit_fn *visit, void *context);

/* Tests one body. The difference is that at the start of the move. */
GH_INLINE bool gh_motion_hits(const gh_motion *motion, const gh_proxy *body, gh_minkowski *difference,
                              gh_impact *impact) {
    gh_minkowski_of(body, &motion->shape, difference);
    return gh_find_impact(difference, motion->move, motion->is_ray, impact);
}

/* The proxy of a body that a search of the scope has found. In a swept scope, that is as the frame starts. */
GH_INLINE gh_proxy gh_proxy_at_start(const gh_scope *scope, uint32_t body, const gh_bounds *bounds) {
    const gh_space *space = scope->space;
    if (scope->index != &space->swept) return gh_proxy_in(space, body, bounds);
    return gh_proxy_moved(gh_proxy_of(space, body), -space->moves[body].x, -space->moves[body].y);
}

/* The same, without the bounds at hand. */
gh_proxy gh_start_of(const gh_scope *scope, uint32_t body);

/* The motion as a body with this move sees it. */
GH_INLINE gh_motion gh_motion_relative(gh_motion motion, gh_point move) {
    motion.move[0] -= move.x;
    motion.move[1] -= move.y;
    return motion;
}

#endif
