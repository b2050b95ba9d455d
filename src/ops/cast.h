/* A search along a move, nearest bodies first. Casts and slides are built on it. */
#ifndef GH_CAST_H
#define GH_CAST_H

#include "geometry/impact.h"
#include "ops/ranking.h"

typedef struct gh_cast {
    gh_ranking ranking;
    gh_core shape;
    int32_t move[2];
    bool is_ray;
    gh_bounds start;
    float per_step[2]; /* the share of the move that one step is, on each axis */
} gh_cast;

/* Rounds and checks the shape and the move, and sets up the search but for its `visit`. */
gh_status gh_cast_init(gh_cast *cast, gh_space *space, const gh_shape *shape, double dx, double dy,
                       const gh_filter *filter, gh_result *result);

/* Points the search along the current shape and move. */
void gh_cast_aim(gh_cast *cast);

/* Skips whatever the shape reaches after t. */
GH_INLINE void gh_cast_stop_at(gh_cast *cast, double t) {
    cast->ranking.search.limit = (float)t;
}

/* Tests the body being visited. */
bool gh_cast_hits(const gh_cast *cast, gh_obstacle *obstacle, gh_impact *impact);

void gh_cast_write_hit(const gh_cast *cast, const gh_impact *impact, uint32_t body, gh_hit *hit);

#endif
