/* The bodies nearest to a point. Distances are ranked as doubles, and compared exactly wherever the doubles are too
 * close to call. */
#include "geometry/distance.h"
#include "index/search.h"
#include "ops/ranking.h"
#include "space/fields.h"

/* In steps. No two points in range are further apart. */
static const double FARTHEST = 3.0 * GH_MAX_STEPS;

/* In steps. The error of a distance as a double is a hundred times smaller. */
static const double TOO_CLOSE_TO_CALL = 1e-4;

typedef struct neighbours {
    gh_scope scope;
    gh_point point;
    int32_t max_distance;
    gh_ranking ranking;
} neighbours;

static bool loses_tie(const void *context, uint32_t body, uint32_t rival) {
    const neighbours *near = context;
    gh_proxy a = gh_proxy_of(near->scope.space, body), b = gh_proxy_of(near->scope.space, rival);

    double order = gh_compare_distances(gh_distance_to_edge(&a, near->point), gh_distance_to_edge(&b, near->point));
    if (order != 0) return order > 0;

    uint64_t centre = gh_distance_to_centre(&a, near->point), rival_centre = gh_distance_to_centre(&b, near->point);
    return centre != rival_centre ? centre > rival_centre : body > rival;
}

/* Keys are squared distances as floats, so the limit leaves room for their rounding. */
static float limit_for(double steps) {
    return (float)(steps * steps * 1.0001 + 1);
}

static void rank_by_distance(const void *context, const gh_bounds *bounds, uint32_t count, float *keys) {
    const gh_point *point = context;
    gh_vec x = v_splat((uint32_t)point->x), y = v_splat((uint32_t)point->y);

    for (uint32_t lane = 0; lane < count; lane += GH_LANES) {
        gh_vec_bounds b = v_load_bounds(bounds + lane);
        gh_vec_float dx = v_to_float(v_max(v_max(b.x0 - x, x - b.x1), v_splat(0)));
        gh_vec_float dy = v_to_float(v_max(v_max(b.y0 - y, y - b.y1), v_splat(0)));
        v_store(keys + lane, (gh_vec)(dx * dx + dy * dy));
    }
}

static float offer_if_near(void *context, uint32_t body, const gh_bounds *bounds) {
    neighbours *near = context;
    gh_proxy proxy = gh_proxy_in(near->scope.space, body, bounds);
    gh_distance edge = gh_distance_to_edge(&proxy, near->point);
    if (!gh_distance_is_within(edge, near->max_distance)) return GH_GO_ON;

    gh_ranking_offer(&near->ranking, gh_distance_in_steps(edge), body);
    return gh_ranking_is_full(&near->ranking) ? limit_for(gh_ranking_worst(&near->ranking)) : GH_GO_ON;
}

gh_status gh_space_nearest(gh_space *space, double x, double y, uint32_t k, double max_distance,
                           const gh_filter *filter, gh_result *result) {
    neighbours near;
    if (!gh_field_to_steps(GH_X, x, space->resolution, &near.point.x, result) ||
        !gh_field_to_steps(GH_Y, y, space->resolution, &near.point.y, result))
        return GH_BAD_VALUE;

    if (!(max_distance >= 0)) return gh_bad_value(result, GH_MAX_DISTANCE, 0);
    double max_steps = max_distance * space->resolution;
    near.max_distance = gh_round(max_steps < FARTHEST ? max_steps : FARTHEST);

    gh_arena arena = {0};
    gh_scope_init(&near.scope, &arena, space, filter);
    gh_ranking_init(&near.ranking, &arena, k, TOO_CLOSE_TO_CALL, loses_tie, &near);

    gh_search search = {.reach = {INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX},
                        .visit = offer_if_near,
                        .context = &near,
                        .rank = rank_by_distance,
                        .rank_context = &near.point,
                        .limit = limit_for(near.max_distance)};
    if (k) gh_search_tree(&near.scope, &search);
    gh_ranking_sort(&near.ranking);

    result->count = 0;
    uint32_t *rows = gh_result_room(&arena, result, near.ranking.count, sizeof *rows);
    for (; rows && result->count < near.ranking.count; result->count++)
        rows[result->count] = gh_row_of(space, near.ranking.entries[result->count].body);
    return gh_scope_close(&near.scope, result);
}
