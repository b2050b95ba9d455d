/* Searches the one-way bodies that share a corner. */
#include "mover/one_way.h"

typedef struct shared_corner {
    const gh_query_context *query;
    const gh_motion *motion;
    uint32_t one_way;
    gh_proxy point;
    double t; /* at which the shape reaches it */
} shared_corner;

static float stop_if_entered(void *context, uint32_t body, const gh_bounds *bounds) {
    const shared_corner *corner = context;
    if (!(gh_layers_of(corner->query->space, body).layer & corner->one_way)) return GH_GO_ON;

    gh_proxy proxy = gh_proxy_at_start(corner->query, body, bounds);
    gh_minkowski difference;
    gh_minkowski_of(&proxy, &corner->point, &difference);
    if (!difference.overlap) return GH_GO_ON;

    /* Bodies are convex, so a shape that got into one earlier and still touches it has not left. */
    gh_toi toi;
    bool hits = gh_motion_hits(corner->motion, &proxy, &difference, &toi);
    return hits && (toi.inside || toi.t < corner->t) ? GH_STOP : GH_GO_ON;
}

bool gh_is_inner_corner(gh_query_context *query, const gh_motion *motion, uint32_t one_way, gh_point at, double t) {
    shared_corner corner = {query, motion, one_way, gh_proxy_of_point(at), t};

    gh_query_context inner;
    gh_query_nest(&inner, query);
    return gh_search_region(&inner, gh_bounds_around(at, 1), stop_if_entered, &corner);
}
