/* Casts and rays: the first body on a move, or all of them in order. */
#include "cast/cast.h"

#include "cast/internal_edges.h"
#include "cast/snap.h"
#include "space/fields.h"

bool gh_cast_first(gh_query_context *query, const gh_motion *motion, gh_sweep_hit *first) {
    if (!gh_sweep_first(&(gh_sweep){query, motion, .is_relative = true}, first)) return false;
    if (!first->toi.inside) gh_hide_internal_edge(query, motion, first->body, &first->toi);
    return true;
}

static void list_first(const gh_caller *caller, const gh_motion *motion, gh_result *result) {
    gh_sweep_hit first;
    if (!gh_cast_first(caller->query, motion, &first)) return;

    gh_hit *hit = gh_result_room(caller->query->arena, result, 1, sizeof *hit);
    if (hit) hit[result->count++] = gh_hit_in_user_units(caller, motion, &first.toi, first.body, true);
}

/* It accepts nothing, so that the sweep goes on to the end of the move. */
static bool rank_hit(const gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *hit) {
    (void)met;
    gh_ranking_offer(sweep->context, hit->toi.t, hit->body);
    return false;
}

static bool has_later_row(const void *context, uint32_t body, uint32_t rival) {
    return gh_row_of(context, body) > gh_row_of(context, rival);
}

void gh_rank_hits(gh_sweep *sweep, gh_ranking *ranking) {
    gh_ranking_init(ranking, sweep->query->arena, UINT32_MAX, 0, has_later_row, sweep->query->space);
    sweep->accepts = rank_hit;
    sweep->context = ranking;

    gh_sweep_hit none;
    gh_sweep_first(sweep, &none);
    gh_ranking_sort(ranking);
}

static void list_all(const gh_caller *caller, const gh_motion *motion, gh_result *result) {
    gh_query_context *query = caller->query;
    gh_sweep sweep = {query, motion, .is_relative = true};
    gh_ranking ranking;
    gh_rank_hits(&sweep, &ranking);

    /* Finding each hit again costs less than sorting them all whole. */
    gh_hit *hits = gh_result_room(query->arena, result, ranking.count, sizeof *hits);
    for (uint32_t at = 0; hits && at < ranking.count; at++) {
        uint32_t body = ranking.entries[at].body;
        gh_encounter met;
        gh_sweep_hit hit;
        bool is_hit = gh_sweep_meets(&sweep, body, query->space->index.bounds + body, &met, &hit);
        GH_ASSERT(is_hit);

        gh_hide_internal_edge(query, motion, body, &hit.toi);
        hits[result->count++] = gh_hit_in_user_units(caller, motion, &hit.toi, body, at == 0);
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
