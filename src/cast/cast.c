/* Casts and rays: the first body on a move, or all of them in order. */
#include "cast/cast.h"

#include "cast/internal_edges.h"
#include "cast/snap.h"
#include "core/ranking.h"
#include "space/fields.h"

typedef struct caster {
    const gh_query_context *query;
    const gh_motion *motion;
    gh_sweep_hit *first; /* for the first hit */
    gh_ranking *ranking; /* or for all */
} caster;

GH_INLINE bool hits_body(const caster *cast, uint32_t body, const gh_bounds *bounds, gh_toi *toi) {
    const gh_motion *motion = cast->motion;
    gh_point own = gh_query_move_of(cast->query, body);
    const int32_t relative[] = {motion->move[0] - own.x, motion->move[1] - own.y};

    gh_proxy proxy = gh_proxy_at_start(cast->query, body, bounds);
    gh_minkowski difference;
    gh_minkowski_of(&proxy, &motion->shape, &difference);
    return gh_time_of_impact(&difference, relative, motion->is_ray, toi);
}

static float keep_if_first(void *context, uint32_t body, const gh_bounds *bounds) {
    const caster *cast = context;
    const gh_space *space = cast->query->space;
    gh_sweep_hit *first = cast->first;
    gh_toi toi;
    if (!hits_body(cast, body, bounds, &toi)) return GH_GO_ON;

    bool is_first = first->body == GH_NO_BODY || toi.t < first->toi.t ||
                    (toi.t == first->toi.t && gh_row_of(space, body) < gh_row_of(space, first->body));
    if (is_first) *first = (gh_sweep_hit){toi, body};
    return (float)toi.t;
}

bool gh_cast_first(gh_query_context *query, const gh_motion *motion, gh_sweep_hit *first) {
    first->body = GH_NO_BODY;
    gh_motion_search(query, motion, keep_if_first, &(caster){query, motion, .first = first});
    if (first->body == GH_NO_BODY) return false;

    if (!first->toi.inside) gh_hide_internal_edge(query, motion, first->body, &first->toi);
    return true;
}

static void list_first(const gh_caller *caller, const gh_motion *motion, gh_result *result) {
    gh_sweep_hit first;
    if (!gh_cast_first(caller->query, motion, &first)) return;

    gh_hit *hit = gh_result_room(caller->query->arena, result, 1, sizeof *hit);
    if (hit) hit[result->count++] = gh_hit_in_user_units(caller, motion, &first.toi, first.body, true);
}

static float offer_if_hit(void *context, uint32_t body, const gh_bounds *bounds) {
    const caster *cast = context;
    gh_toi toi;
    if (hits_body(cast, body, bounds, &toi)) gh_ranking_offer(cast->ranking, toi.t, body);
    return GH_GO_ON;
}

static bool has_later_row(const void *context, uint32_t body, uint32_t rival) {
    return gh_row_of(context, body) > gh_row_of(context, rival);
}

static void list_all(const gh_caller *caller, const gh_motion *motion, gh_result *result) {
    gh_query_context *query = caller->query;
    gh_ranking ranking;
    gh_ranking_init(&ranking, query->arena, UINT32_MAX, 0, has_later_row, query->space);

    caster cast = {query, motion, .ranking = &ranking};
    gh_motion_search(query, motion, offer_if_hit, &cast);
    gh_ranking_sort(&ranking);

    /* Finding each hit again costs less than sorting them all whole. */
    gh_hit *hits = gh_result_room(query->arena, result, ranking.count, sizeof *hits);
    for (uint32_t at = 0; hits && at < ranking.count; at++) {
        uint32_t body = ranking.entries[at].body;
        gh_toi toi;
        if (!hits_body(&cast, body, query->space->index.bounds + body, &toi)) continue;

        gh_hide_internal_edge(query, motion, body, &toi);
        hits[result->count++] = gh_hit_in_user_units(caller, motion, &toi, body, at == 0);
    }
}

/* A ray between two points takes no time, so it sees the bodies where they are now. */
typedef enum listing { FIRST, ALL, FIRST_AT_REST } listing;

static gh_status list_hits(gh_space *space, const gh_shape *shape, const gh_motion *motion, listing which,
                           const gh_filter *filter, gh_result *result) {
    gh_arena arena = {0};
    gh_query_context query;
    gh_query_init(&query, &arena, space, filter);
    if (which != FIRST_AT_REST) gh_query_use_swept(&query);

    gh_caller caller = {.query = &query, .shape = shape};
    result->count = 0;
    if (which == ALL) list_all(&caller, motion, result);
    else list_first(&caller, motion, result);
    return gh_query_close(&query, result);
}

gh_status gh_space_cast(gh_space *space, const gh_shape *shape, double dx, double dy, bool all, const gh_filter *filter,
                        gh_result *result) {
    gh_motion motion;
    gh_hull_room room;
    if (!gh_motion_init(&motion, &room, shape, dx, dy, space->resolution, result)) return GH_BAD_VALUE;
    return list_hits(space, shape, &motion, all ? ALL : FIRST, filter, result);
}

gh_status gh_space_raycast(gh_space *space, double x, double y, double to_x, double to_y, const gh_filter *filter,
                           gh_result *result) {
    gh_shape from = gh_point_shape(x, y);
    gh_motion motion;
    if (!gh_motion_init(&motion, NULL, &from, 0, 0, space->resolution, result)) return GH_BAD_VALUE;

    gh_point to;
    if (!gh_field_to_steps(GH_X, to_x, space->resolution, &to.x, result) ||
        !gh_field_to_steps(GH_Y, to_y, space->resolution, &to.y, result))
        return gh_refuse(result, GH_FAULT_RAY_END, 0);

    motion.move[0] = to.x - motion.shape.low[0];
    motion.move[1] = to.y - motion.shape.low[1];
    return list_hits(space, &from, &motion, FIRST_AT_REST, filter, result);
}
