/* Casts and rays: the first body on a move, or all of them in order. */
#include "ops/motion.h"
#include "ops/ranking.h"
#include "space/fields.h"

typedef struct caster {
    gh_scope scope;
    gh_motion motion;
    gh_ranking ranking;
} caster;

static float offer_if_hit(void *context, uint32_t body, const gh_bounds *bounds) {
    caster *cast = context;
    gh_proxy proxy = gh_proxy_in(cast->scope.space, body, bounds);
    gh_minkowski difference;
    gh_impact impact;
    if (!gh_motion_hits(&cast->motion, &proxy, &difference, &impact)) return GH_GO_ON;

    gh_ranking_offer(&cast->ranking, impact.t, body);
    return gh_ranking_is_full(&cast->ranking) ? (float)gh_ranking_worst(&cast->ranking) : GH_GO_ON;
}

static bool has_later_row(const void *context, uint32_t body, uint32_t rival) {
    (void)context;
    return body > rival;
}

static gh_status list_hits(caster *cast, gh_space *space, uint32_t most, const gh_filter *filter, gh_result *result) {
    gh_arena arena = {0};
    gh_scope_init(&cast->scope, &arena, space, filter);
    gh_ranking_init(&cast->ranking, &arena, most, 0, has_later_row, NULL);
    gh_motion_search(&cast->scope, &cast->motion, offer_if_hit, cast);
    gh_ranking_sort(&cast->ranking);

    gh_hit *hits = gh_result_start(result, cast->ranking.count, sizeof *hits);
    if (!hits) return gh_arena_close(&arena, GH_OUT_OF_MEMORY);

    for (uint32_t at = 0; at < cast->ranking.count; at++) {
        uint32_t body = cast->ranking.entries[at].body;
        gh_proxy proxy = gh_proxy_of(space, body);
        gh_minkowski difference;
        gh_impact impact;
        if (gh_motion_hits(&cast->motion, &proxy, &difference, &impact))
            hits[result->count++] = gh_hit_of(space, &cast->motion, &impact, body);
    }
    return gh_scope_close(&cast->scope, result);
}

gh_status gh_space_cast(gh_space *space, const gh_shape *shape, double dx, double dy, bool all, const gh_filter *filter,
                        gh_result *result) {
    caster cast;
    if (!gh_motion_init(&cast.motion, shape, dx, dy, space->resolution, result)) return GH_BAD_VALUE;
    return list_hits(&cast, space, all ? UINT32_MAX : 1, filter, result);
}

gh_status gh_space_raycast(gh_space *space, double x, double y, double to_x, double to_y, const gh_filter *filter,
                           gh_result *result) {
    caster cast;
    gh_shape from = gh_point_shape(x, y);
    gh_point to;
    if (!gh_motion_init(&cast.motion, &from, 0, 0, space->resolution, result) ||
        !gh_field_to_steps(GH_TO_X, to_x, space->resolution, &to.x, result) ||
        !gh_field_to_steps(GH_TO_Y, to_y, space->resolution, &to.y, result))
        return GH_BAD_VALUE;

    cast.motion.move[0] = to.x - cast.motion.shape.low[0];
    cast.motion.move[1] = to.y - cast.motion.shape.low[1];
    return list_hits(&cast, space, 1, filter, result);
}
