/* Decides which of the bodies that a shape hits also block it. */
#include "mover/obstruction.h"

#include "cast/internal_edges.h"
#include "cast/up.h"

typedef struct blocker_search {
    gh_query_context *query;
    const gh_motion *motion;
    uint32_t one_way;
    gh_up up;
    gh_sweep_hit *first;
} blocker_search;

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

/* A one-way body blocks a shape that comes from outside into a part that faces up. */
static bool holds(const blocker_search *search, const gh_proxy *body, const gh_minkowski *difference, gh_toi *toi) {
    if (toi->inside) return false;

    gh_corner corner;
    if (!gh_corner_of(body, difference, search->motion->move, toi, &corner))
        return gh_faces_up(toi->normal, search->up);

    /* It has no side to stop the shape, so a sharp corner counts as its top. */
    if (corner.is_sharp && !gh_faces_up(toi->normal, search->up)) {
        toi->normal[0] = corner.other[0];
        toi->normal[1] = corner.other[1];
    }
    return gh_faces_up(toi->normal, search->up) &&
           !gh_is_inner_corner(search->query, search->motion, search->one_way, corner.at, toi->t);
}

/* A face comes before a corner at the same time, or shapes would catch on the internal edges of a floor. */
static bool comes_before(const gh_space *space, const gh_sweep_hit *a, const gh_sweep_hit *b) {
    if (a->toi.t != b->toi.t) return a->toi.t < b->toi.t;
    if (a->toi.corner != b->toi.corner) return b->toi.corner;
    return gh_row_of(space, a->body) < gh_row_of(space, b->body);
}

static float keep_if_first(void *context, uint32_t body, const gh_bounds *bounds) {
    const blocker_search *search = context;
    const gh_space *space = search->query->space;
    gh_proxy proxy = gh_proxy_in(space, body, bounds);

    gh_minkowski difference;
    gh_sweep_hit hit;
    hit.body = body;
    if (!gh_motion_hits(search->motion, &proxy, &difference, &hit.toi)) return GH_GO_ON;
    if (search->first->body != GH_NO_BODY && !comes_before(space, &hit, search->first)) return GH_GO_ON;

    bool blocks = gh_layers_of(space, body).layer & search->one_way
                      ? holds(search, &proxy, &difference, &hit.toi)
                      : !hit.toi.inside || gh_goes_deeper(&difference, search->motion->move);
    if (!blocks) return GH_GO_ON;

    *search->first = hit;
    return (float)hit.toi.t;
}

bool gh_find_obstruction(gh_query_context *query, const gh_motion *motion, uint32_t one_way, gh_up up,
                         gh_sweep_hit *first) {
    GH_ASSERT(!motion->is_ray);
    first->body = GH_NO_BODY;
    gh_motion_search(query, motion, keep_if_first, &(blocker_search){query, motion, one_way, up, first});
    if (first->body == GH_NO_BODY) return false;

    /* Among boxes, a face that comes with the corner has already taken its place. */
    if (first->toi.corner) gh_hide_slanted_edge(query, motion, first->body, one_way, up, &first->toi);
    return true;
}
