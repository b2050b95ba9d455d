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

typedef struct hit_list {
    gh_ranking *ranking;
    bool is_by_row;
    gh_toi last; /* of the last to be ranked */
} hit_list;

/* It accepts nothing, so that the sweep goes on to the end of the move. The hits of one body come one after another. */
static bool rank_hit(const gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *hit) {
    (void)met;
    hit_list *list = sweep->context;
    gh_ranking *ranking = list->ranking;
    if (list->is_by_row && ranking->count && gh_is_one_body(ranking->entries[ranking->count - 1].body, hit->body)) {
        if (!gh_toi_outranks(&hit->toi, &list->last)) return false;
        ranking->count--;
    }

    list->last = hit->toi;
    gh_ranking_offer(ranking, hit->toi.t, hit->body);
    return false;
}

static bool has_later_row(const void *context, uint32_t body, uint32_t rival) {
    return gh_row_of(context, body) > gh_row_of(context, rival);
}

void gh_rank_hits(gh_query_context *query, const gh_motion *motion, bool is_by_row, gh_ranking *ranking) {
    gh_ranking_init(ranking, query->arena, UINT32_MAX, 0, has_later_row, query->space);
    hit_list list = {ranking, .is_by_row = is_by_row};
    gh_sweep_hit none;
    gh_sweep_first(&(gh_sweep){query, motion, rank_hit, &list, .is_relative = true}, &none);
    gh_ranking_sort(ranking);
}

static void list_all(const gh_caller *caller, const gh_motion *motion, gh_result *result) {
    gh_query_context *query = caller->query;
    gh_ranking ranking;
    gh_rank_hits(query, motion, true, &ranking);

    /* Finding each hit again costs less than sorting them all whole. */
    gh_hit *hits = gh_result_room(query->arena, result, ranking.count, sizeof *hits);
    for (uint32_t at = 0; hits && at < ranking.count; at++) {
        uint32_t body = ranking.entries[at].body;
        gh_motion relative = gh_motion_relative(*motion, gh_query_move_of(query, body));
        gh_proxy proxy = gh_start_of(query, body);
        gh_toi toi;
        bool is_hit = gh_motion_hits(&relative, &proxy, &toi);
        GH_ASSERT(is_hit);

        gh_hide_internal_edge(query, motion, body, &toi);
        hits[result->count++] = gh_hit_in_user_units(caller, motion, &toi, body, at == 0);
    }
}

/* A ray between two points takes no time, so it sees the bodies where they are now. */
typedef enum listing { FIRST, ALL, FIRST_AT_REST } listing;

static gh_status list_hits(gh_space *space, gh_arena *arena, const gh_shape *shape, const gh_motion *motion,
                           listing which, const gh_filter *filter, gh_result *result) {
    gh_query_context query;
    gh_query_init(&query, arena, space, filter);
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
    gh_arena arena = {0};
    if (!gh_motion_init(&motion, &room, &arena, shape, dx, dy, space->resolution, result))
        return gh_arena_close(&arena, GH_BAD_VALUE);
    return list_hits(space, &arena, shape, &motion, all ? ALL : FIRST, filter, result);
}

gh_status gh_space_raycast(gh_space *space, double x, double y, double to_x, double to_y, const gh_filter *filter,
                           gh_result *result) {
    gh_shape from = gh_point_shape(x, y);
    gh_motion motion;
    if (!gh_motion_init(&motion, NULL, NULL, &from, 0, 0, space->resolution, result)) return GH_BAD_VALUE;

    gh_point to;
    if (!gh_field_to_steps(GH_X, to_x, space->resolution, &to.x, result) ||
        !gh_field_to_steps(GH_Y, to_y, space->resolution, &to.y, result))
        return gh_refuse(result, GH_FAULT_RAY_END, 0);

    motion.move[0] = to.x - motion.shape.low[0];
    motion.move[1] = to.y - motion.shape.low[1];
    return list_hits(space, &(gh_arena){0}, &from, &motion, FIRST_AT_REST, filter, result);
}
