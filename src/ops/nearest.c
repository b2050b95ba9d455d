/* Distances to an edge are ranked as doubles, and compared exactly wherever the doubles are too close to call. */
#include "core/steps.h"
#include "geometry/shape.h"
#include "ops/ranking.h"

#include <math.h>

/* In steps. No two points in range are further apart. */
static const double FARTHEST = 3.0 * GH_MAX_STEPS;

/* In steps. The error of a distance as a double is a hundred times smaller. */
static const double TOO_CLOSE_TO_CALL = 1e-4;

typedef struct neighbours {
    gh_ranking ranking;
    gh_core point;
    int64_t max_distance;
} neighbours;

/* The distance to an edge is sqrt(squared) - radius. Both are 0 for a point within the body. */
typedef struct distance {
    int64_t squared, radius;
} distance;

static distance distance_to_edge(const neighbours *near, const gh_core *core) {
    int32_t x = near->point.low[0], y = near->point.low[1];
    int64_t dx = gh_max(gh_max(core->low[0] - x, x - core->high[0]), 0), radius = core->radius;
    int64_t dy = gh_max(gh_max(core->low[1] - y, y - core->high[1]), 0), squared = dx * dx + dy * dy;
    return squared > radius * radius ? (distance){squared, radius} : (distance){0, 0};
}

/* Returns the distance to the body's centre, in half steps and squared. */
static uint64_t measure(const neighbours *near, uint32_t body, distance *edge) {
    const gh_space *space = near->ranking.search.space;
    gh_core core;
    gh_core_of(space, body, space->bounds + body, &core);
    *edge = distance_to_edge(near, &core);
    int64_t dx = (int64_t)(core.low[0] + core.high[0]) - 2 * near->point.low[0];
    int64_t dy = (int64_t)(core.low[1] + core.high[1]) - 2 * near->point.low[1];
    return (uint64_t)(dx * dx) + (uint64_t)(dy * dy);
}

/* Has the sign of sqrt(a) - (sqrt(b) + lead), for a lead of at least 0, by squaring both sides twice. */
static double compare_roots(int64_t a, int64_t b, int64_t lead) {
    int64_t excess = a - b - lead * lead;
    if (excess < 0) return -1;
    return gh_difference_of_products((uint64_t)excess, (uint64_t)excess, (uint64_t)(4 * lead * lead), (uint64_t)b);
}

static bool loses_tie(const gh_ranking *ranking, uint32_t body, uint32_t rival) {
    const neighbours *near = (const neighbours *)ranking;
    distance a, b;
    uint64_t centre = measure(near, body, &a), rival_centre = measure(near, rival, &b);
    double order = a.radius >= b.radius ? compare_roots(a.squared, b.squared, a.radius - b.radius)
                                        : -compare_roots(b.squared, a.squared, b.radius - a.radius);
    if (order != 0) return order > 0;
    return centre != rival_centre ? centre > rival_centre : body > rival;
}

/* Keys are squared distances as floats, so the limit leaves room for their rounding. */
static float limit_for(double steps) {
    return (float)(steps * steps * 1.0001 + 1);
}

static void rank_by_distance(const gh_search *search, const gh_bounds *bounds, float *keys) {
    const gh_core *point = &((const neighbours *)search)->point;
    gh_vec x = v_splat((uint32_t)point->low[0]), y = v_splat((uint32_t)point->low[1]);
    for (uint32_t lane = 0; lane < GH_FANOUT; lane += GH_LANES) {
        gh_vec_bounds b = v_load_bounds(bounds + lane);
        gh_vec_float dx = v_to_float(v_max(v_max(b.x0 - x, x - b.x1), v_splat(0)));
        gh_vec_float dy = v_to_float(v_max(v_max(b.y0 - y, y - b.y1), v_splat(0)));
        v_store(keys + lane, (gh_vec)(dx * dx + dy * dy));
    }
}

static void offer_if_near(gh_search *search, uint32_t body) {
    neighbours *near = (neighbours *)search;
    distance edge = distance_to_edge(near, &search->core);
    int64_t reach = edge.radius + near->max_distance;
    if (edge.squared > reach * reach) return;
    double worst = gh_ranking_offer(&near->ranking, sqrt((double)edge.squared) - (double)edge.radius, body);
    if (worst >= 0) search->limit = limit_for(worst);
}

gh_status gh_space_nearest(gh_space *space, double x, double y, uint32_t k, double max_distance,
                           const gh_filter *filter, gh_result *result) {
    neighbours near;
    gh_shape shape;
    gh_status status = gh_core_from_shape(gh_as_point(&shape, x, y), space->resolution, &near.point, result);
    if (status) return status;
    if (!(max_distance >= 0)) return gh_bad_value(result, GH_MAX_DISTANCE, 0);
    double max_steps = max_distance * space->resolution;
    near.max_distance = gh_round(max_steps < FARTHEST ? max_steps : FARTHEST);

    gh_search *search = &near.ranking.search;
    gh_search_init(search, space, filter);
    if (!gh_search_use_tree(search, space)) return GH_OUT_OF_MEMORY;
    if (!k) search->groups = 0;
    search->reach = (gh_bounds){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};
    search->limit = limit_for((double)near.max_distance);
    search->rank = rank_by_distance;
    search->visit = offer_if_near;
    near.ranking.result = result;
    near.ranking.most = k;
    near.ranking.tolerance = TOO_CLOSE_TO_CALL;
    near.ranking.loses_tie = loses_tie;
    if (!gh_ranking_run(&near.ranking)) return GH_OUT_OF_MEMORY;

    const gh_ranked *ranked = result->items.data;
    uint32_t *rows = result->items.data;
    for (uint32_t at = 0; at < result->count; at++)
        rows[at] = gh_row_of(space, ranked[at].body);
    return GH_OK;
}
