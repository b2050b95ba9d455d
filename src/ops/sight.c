/* Any hit will do, so the search stops at the first that it meets. */
#include "ops/sight.h"

#include "ops/motion.h"

typedef struct look {
    gh_sight *sight;
    gh_motion ray;
} look;

static float stop_if_hit(void *context, uint32_t body, const gh_bounds *bounds) {
    const look *current = context;
    gh_proxy proxy = gh_proxy_in(current->sight->scope.space, body, bounds);
    gh_minkowski difference;
    gh_impact impact;
    if (!gh_motion_hits(&current->ray, &proxy, &difference, &impact)) return GH_GO_ON;

    current->sight->last_blocker = body;
    return GH_STOP;
}

bool gh_is_in_sight(gh_sight *sight, gh_point from, gh_point to) {
    look current = {sight, {.shape = gh_proxy_of_point(from), .move = {to.x - from.x, to.y - from.y}, .is_ray = true}};

    /* The wall that hid one body most likely hides the next. */
    uint32_t last = sight->last_blocker;
    if (last != GH_NO_BODY && stop_if_hit(&current, last, sight->scope.index->bounds + last) < 0) return false;
    return !gh_motion_search(&sight->scope, &current.ray, stop_if_hit, &current);
}
