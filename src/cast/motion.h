/* A shape on a straight move, and the search along it. Casts and slides are built on this. */
#ifndef GH_MOTION_H
#define GH_MOTION_H

#include "cast/time_of_impact.h"
#include "index/search.h"

typedef struct gh_motion {
    gh_proxy shape;
    int32_t move[2];
    bool is_ray;
    int32_t anchor[2]; /* from the shape's `low` to its own x and y */
} gh_motion;

/* A hit, and the body that it is with. */
typedef struct gh_sweep_hit {
    gh_toi toi;
    uint32_t body;
} gh_sweep_hit;

/* Checks and rounds a caller's shape and move. False if one is refused, and `result` then names the field. An
 * outline's motion lasts as long as `room`. */
bool gh_motion_init(gh_motion *motion, gh_hull_room *room, const gh_shape *shape, double dx, double dy,
                    uint32_t resolution, gh_result *result);

/* Visits the bodies that the shape may hit, earlier ones first on the whole. Keys are shares of the move. True if the
 * visitor stopped it. */
bool gh_motion_search(gh_query_context *query, const gh_motion *motion, gh_visit_fn *visit, void *context);

/* Tests one body. The difference is that at the start of the move. */
GH_INLINE bool gh_motion_hits(const gh_motion *motion, const gh_proxy *body, gh_minkowski *difference, gh_toi *toi) {
    gh_minkowski_of(body, &motion->shape, difference);
    return gh_time_of_impact(difference, motion->move, motion->is_ray, toi);
}

/* The proxy of a body that a search of the context has found. In a swept context, that is as the frame starts. */
GH_INLINE gh_proxy gh_proxy_at_start(const gh_query_context *query, uint32_t body, const gh_bounds *bounds) {
    const gh_space *space = query->space;
    if (query->index != &space->swept) return gh_proxy_in(space, body, bounds);
    return gh_proxy_moved(gh_proxy_of(space, body), -space->moves[body].x, -space->moves[body].y);
}

/* The same, without the bounds at hand. */
gh_proxy gh_start_of(const gh_query_context *query, uint32_t body);

/* The motion as a body with this move sees it. */
GH_INLINE gh_motion gh_motion_relative(gh_motion motion, gh_point move) {
    motion.move[0] -= move.x;
    motion.move[1] -= move.y;
    return motion;
}

#endif
