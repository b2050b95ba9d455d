/* Decides which of the bodies that a shape hits also block it. */
#include "ops/obstruction.h"

#include "geometry/corner.h"
#include "ops/seams.h"
#include "ops/up.h"

typedef struct blocker_search {
    gh_scope *scope;
    const gh_motion *motion;
    uint32_t one_way;
    gh_up up;
    gh_strike *first;
} blocker_search;

typedef struct shared_corner {
    const gh_scope *scope;
    const gh_motion *motion;
    uint32_t one_way;
    gh_proxy point;
    double t; /* at which the shape reaches it */
} shared_corner;

static float stop_if_entered(void *context, uint32_t body, const gh_bounds *bounds) {
    const shared_corner *corner = context;
    if (!(gh_layers_of(corner->scope->space, body).layer & corner->one_way)) return GH_GO_ON;

    gh_proxy proxy = gh_proxy_at_start(corner->scope, body, bounds);
    gh_minkowski difference;
    gh_minkowski_of(&proxy, &corner->point, &difference);
    if (!difference.overlap) return GH_GO_ON;

    /* Bodies are convex, so a shape that got into one earlier and still touches it has not left. */
    gh_impact impact;
    bool hits = gh_motion_hits(corner->motion, &proxy, &difference, &impact);
    return hits && (impact.inside || impact.t < corner->t) ? GH_STOP : GH_GO_ON;
}

bool gh_is_seam_of_platform(gh_scope *scope, const gh_motion *motion, uint32_t one_way, gh_point at, double t) {
    shared_corner corner = {scope, motion, one_way, gh_proxy_of_point(at), t};

    gh_scope inner;
    gh_scope_nest(&inner, scope);
    return gh_search_region(&inner, gh_bounds_around(at, 1), stop_if_entered, &corner);
}

/* A one-way body blocks a shape that comes from outside into a part that faces up. */
static bool holds(const blocker_search *search, const gh_proxy *body, const gh_minkowski *difference,
                  gh_impact *impact) {
    if (impact->inside) return false;

    gh_corner corner;
    if (!gh_corner_of(body, difference, search->motion->move, impact, &corner))
        return gh_faces_up(impact->normal, search->up);

    /* It has no side to stop the shape, so a sharp corner counts as its top. */
    if (corner.is_sharp && !gh_faces_up(impact->normal, search->up)) {
        impact->normal[0] = corner.other[0];
        impact->normal[1] = corner.other[1];
    }
    return gh_faces_up(impact->normal, search->up) &&
           !gh_is_seam_of_platform(search->scope, search->motion, search->one_way, corner.at, impact->t);
}

/* A face comes before a corner at the same time, or shapes would catch on the seams of a floor. */
static bool comes_before(const gh_space *space, const gh_strike *a, const gh_strike *b) {
    if (a->impact.t != b->impact.t) return a->impact.t < b->impact.t;
    if (a->impact.corner != b->impact.corner) return b->impact.corner;
    return gh_row_of(space, a->body) < gh_row_of(space, b->body);
}

static float keep_if_first(void *context, uint32_t body, const gh_bounds *bounds) {
    const blocker_search *search = context;
    const gh_space *space = search->scope->space;
    gh_proxy proxy = gh_proxy_in(space, body, bounds);

    gh_minkowski difference;
    gh_strike strike;
    strike.body = body;
    if (!gh_motion_hits(search->motion, &proxy, &difference, &strike.impact)) return GH_GO_ON;
    if (search->first->body != GH_NO_BODY && !comes_before(space, &strike, search->first)) return GH_GO_ON;

    bool blocks = gh_layers_of(space, body).layer & search->one_way
                      ? holds(search, &proxy, &difference, &strike.impact)
                      : !strike.impact.inside || gh_goes_deeper(&difference, search->motion->move);
    if (!blocks) return GH_GO_ON;

    *search->first = strike;
    return (float)strike.impact.t;
}

bool gh_find_obstruction(gh_scope *scope, const gh_motion *motion, uint32_t one_way, gh_up up, gh_strike *first) {
    GH_ASSERT(!motion->is_ray);
    first->body = GH_NO_BODY;
    gh_motion_search(scope, motion, keep_if_first, &(blocker_search){scope, motion, one_way, up, first});
    if (first->body == GH_NO_BODY) return false;

    /* Among boxes, a face that comes with the corner has already taken its place. */
    if (first->impact.corner) gh_hide_slanted_seam(scope, motion, first->body, one_way, up, &first->impact);
    return true;
}
