/* Searches the bodies that touch a joint. */
#include "mover/abutting.h"

typedef struct joint_search {
    const gh_mover *mover;
    const gh_motion *motion;
    const gh_sweep_hit *hit;
    const gh_proxy *joint;
    bool is_of_one_body; /* only the parts of the body that was hit count, or else only other bodies and parts */
} joint_search;

static float stop_if_entered(void *context, uint32_t body, const gh_bounds *bounds) {
    const joint_search *search = context;
    const gh_mover *mover = search->mover;
    const gh_sweep_hit *hit = search->hit;
    bool counts = search->is_of_one_body
                      ? gh_is_one_body(body, hit->body)
                      : body != hit->body && gh_is_one_way(mover, body) == gh_is_one_way(mover, hit->body);
    if (!counts) return GH_GO_ON;

    /* Bodies are convex, so a shape that got into one earlier and still reaches it has not left. */
    gh_proxy piece = gh_proxy_at_start(mover->caller.query, body, bounds);
    gh_minkowski difference;
    gh_toi toi;
    if (!gh_motion_hits(search->motion, &piece, &toi) || (!toi.inside && toi.t >= hit->toi.t)) return GH_GO_ON;

    double normal[2];
    gh_minkowski_of(&piece, search->joint, &difference);
    return gh_penetration(&difference, normal) >= -mover->skin ? GH_STOP : GH_GO_ON;
}

GH_NOINLINE static bool has_entered(const gh_mover *mover, const gh_motion *motion, const gh_sweep_hit *hit,
                                    const gh_proxy *joint, bool is_of_one_body) {
    GH_ASSERT(!hit->toi.inside);
    gh_proxy there = gh_shape_at_hit(motion, &hit->toi);
    gh_bounds reach = gh_bounds_grown(gh_proxy_reach(&there), mover->skin);
    return gh_search_nested(mover->caller.query, reach, stop_if_entered,
                            &(joint_search){mover, motion, hit, joint, is_of_one_body});
}

bool gh_enters_from_within(const gh_mover *mover, const gh_motion *motion, const gh_sweep_hit *hit,
                           const gh_proxy *joint) {
    return has_entered(mover, motion, hit, joint, false);
}

bool gh_is_seam(const gh_mover *mover, const gh_motion *motion, const gh_sweep_hit *hit, const gh_proxy *part) {
    bool has_parts = gh_is_part(hit->body) || gh_is_compound(&motion->shape);
    return has_parts && !hit->toi.inside && has_entered(mover, motion, hit, part, true);
}
