/* The sweep: the first body that stops a shape on a straight move. Casts, slides and walks are all built on it, each
 * with its own rule for which hits count. */
#ifndef GH_SWEEP_H
#define GH_SWEEP_H

#include "cast/time_of_impact.h"
#include "index/search.h"

typedef struct gh_motion {
    gh_proxy shape;
    int32_t move[2];
    bool is_ray;
    int32_t anchor[2]; /* from the shape's `low` to its own x and y */
} gh_motion;

/* Checks and rounds a caller's shape and move. It fails, and lasts, as gh_proxy_from_shape says. */
bool gh_motion_init(gh_motion *motion, gh_hull_room *room, gh_arena *arena, const gh_shape *shape, double dx, double dy,
                    uint32_t resolution, gh_result *result);

/* The first of several hits is that with the lowest stage, then time, then tie, and then row. */
typedef struct gh_sweep_hit {
    gh_toi toi;
    uint32_t body;
    bool is_sharp; /* the shape meets the body corner to corner, so the normal says little */

    /* These are 0, unless a rule sets them. */
    bool may_be_lip;
    uint32_t stage;
    double tie;
} gh_sweep_hit;

bool gh_comes_before(const gh_space *space, const gh_sweep_hit *a, const gh_sweep_hit *b);

/* One convex body or part that the shape, or one part of it, runs into. Both are as the move starts. */
typedef struct gh_encounter {
    gh_proxy body;
    const gh_proxy *shape;
    gh_minkowski difference;
    int32_t move[2]; /* the shape's, as the body sees it */
} gh_encounter;

struct gh_sweep;

/* Whether a hit counts. The rule may change the hit, but not make it earlier. */
typedef bool gh_rule_fn(const struct gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *hit);

typedef struct gh_sweep {
    gh_query_context *query;
    const gh_motion *motion;
    gh_rule_fn *accepts; /* NULL for every hit */
    void *context;
    bool is_relative; /* in a swept context, each body makes its own move meanwhile */
    float slack;      /* how much later than another a hit can be, and still have a lower stage */
} gh_sweep;

/* Finds the first hit that the rule accepts. False if there is none, and the body is then GH_NO_BODY. */
bool gh_sweep_first(const gh_sweep *sweep, gh_sweep_hit *first);

/* Visits the bodies that the shape may hit, earlier ones first on the whole. Keys are shares of the move. True if the
 * visitor stopped it. */
bool gh_motion_search(gh_query_context *query, const gh_motion *motion, gh_visit_fn *visit, void *context);

/* Tests one body at rest. */
GH_INLINE bool gh_motion_hits(const gh_motion *motion, const gh_proxy *body, gh_toi *toi) {
    return gh_first_impact(body, &motion->shape, motion->move, motion->is_ray, toi);
}

/* The same for the shape shifted along an axis, with no more than yes or no. */
bool gh_hits_when_shifted(const gh_motion *motion, int axis, int32_t shift, const gh_proxy *body);

/* The shape on the whole steps nearest to the hit. */
gh_proxy gh_shape_at_hit(const gh_motion *motion, const gh_toi *toi);

gh_proxy gh_swept_proxy(gh_query_context *query, uint32_t body);

/* The proxy of a body that a search of the context has found. In a swept context, that is as the frame starts. */
GH_INLINE gh_proxy gh_proxy_at_start(gh_query_context *query, uint32_t body, const gh_bounds *bounds) {
    return query->index == &query->space->swept ? gh_swept_proxy(query, body) : gh_proxy_in(query->space, body, bounds);
}

/* The same, without the bounds at hand. */
gh_proxy gh_start_of(gh_query_context *query, uint32_t body);

/* The motion as a body with this move sees it. */
GH_INLINE gh_motion gh_motion_relative(gh_motion motion, gh_point move) {
    motion.move[0] -= move.x;
    motion.move[1] -= move.y;
    return motion;
}

#endif
