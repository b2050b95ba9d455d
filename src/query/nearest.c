/* Looks in the grid through ever larger windows, and turns to the tree if that does not pay. Distances are ranked as
 * doubles, and compared exactly wherever the doubles are too close to call. */
#include "query/nearest.h"

#include "cast/sweep.h"
#include "geometry/distance.h"
#include "space/fields.h"

/* ---- Line of sight ----
 *
 * Any hit will do, so the search stops at the first that it meets. */

typedef struct look {
    gh_sight *sight;
    gh_motion ray;
} look;

static float stop_if_hit(void *context, uint32_t body, const gh_bounds *bounds) {
    const look *current = context;
    gh_proxy proxy = gh_proxy_in(current->sight->query.space, body, bounds);
    gh_toi toi;
    if (!gh_motion_hits(&current->ray, &proxy, &toi)) return GH_GO_ON;

    current->sight->last_blocker = body;
    return GH_STOP;
}

static bool is_in_sight(gh_sight *sight, gh_point from, gh_point to) {
    look current = {sight, {.shape = gh_proxy_of_point(from), .move = {to.x - from.x, to.y - from.y}, .is_ray = true}};

    /* The wall that hid one body most likely hides the next. */
    uint32_t last = sight->last_blocker;
    if (last != GH_NO_BODY && stop_if_hit(&current, last, sight->query.index->bounds + last) < 0) return false;
    return !gh_motion_search(&sight->query, &current.ray, stop_if_hit, &current);
}

/* ---- Ranking ---- */

/* In steps. No two points in range are further apart. */
static const double FARTHEST = 3.0 * GH_MAX_STEPS;

/* In steps. The error of a distance as a double is a hundred times smaller. */
static const double TOO_CLOSE_TO_CALL = 1e-4;

/* Keys are distances as floats. Shrinking each by more than its rounding error keeps every body that could rank. */
static const float EARLY = 0.999999F;

/* The first window reaches this many times as far as the last neighbour is expected to be. */
static const float HEADROOM = 1.3F;

enum { NOTHING_PASSED = -1, MOST_FROM_GRID = 32, WIDEST_WINDOW = GH_MAX_STEPS / 2 };

static bool loses_tie(const void *context, uint32_t body, uint32_t rival) {
    const gh_nearest *near = context;
    const gh_space *space = near->query.space;
    gh_proxy a = gh_proxy_of(space, body), b = gh_proxy_of(space, rival);

    double order = gh_compare_distances(gh_distance_to_edge(&a, near->point), gh_distance_to_edge(&b, near->point));
    if (order != 0) return order > 0;

    uint64_t centre = gh_distance_to_centre(&a, near->point), rival_centre = gh_distance_to_centre(&b, near->point);
    return centre != rival_centre ? centre > rival_centre : gh_row_of(space, body) > gh_row_of(space, rival);
}

/* Circles are ranked by their own edges, a little early, so that they are offered in their true order. */
static void rank_by_distance(const void *context, const gh_bounds *bounds, uint32_t count, bool are_bodies,
                             float *keys) {
    const gh_nearest *near = context;
    gh_vec x = v_splat((uint32_t)near->point.x), y = v_splat((uint32_t)near->point.y), zero = v_splat(0);
    gh_vec are_circles = v_splat(-(uint32_t)(are_bodies && near->query.space->kinds_present == GH_CIRCLES));

    for (uint32_t lane = 0; lane < count; lane += GH_LANES) {
        gh_vec_bounds b = v_load_bounds(bounds + lane);
        gh_vec reach = (b.x1 - b.x0) >> 1 & are_circles;
        gh_vec_float dx = v_to_float(v_max(v_max(b.x0 + reach - x, x + reach - b.x1), zero));
        gh_vec_float dy = v_to_float(v_max(v_max(b.y0 + reach - y, y + reach - b.y1), zero));
        v_store(keys + lane, v_max((gh_vec)(v_sqrt(dx * dx + dy * dy) * EARLY - v_to_float(reach)), zero));
    }
}

/* The middle of its bounds, rounded as the end of a ray is. Only a box can have that past the limit for a ray. */
static gh_point centre_of(const gh_proxy *body) {
    return (gh_point){gh_min((body->low[0] + body->high[0] + 1) >> 1, GH_MAX_STEPS),
                      gh_min((body->low[1] + body->high[1] + 1) >> 1, GH_MAX_STEPS)};
}

static float offer_if_near(void *context, uint32_t body, const gh_bounds *bounds) {
    gh_nearest *near = context;
    gh_ranking *ranking = &near->ranking;
    gh_proxy proxy = gh_proxy_in(near->query.space, body, bounds);
    gh_distance edge = gh_distance_to_edge(&proxy, near->point);
    if (!gh_distance_is_within(edge, near->radius)) return GH_GO_ON;
    if (near->passed != NOTHING_PASSED && gh_distance_is_within(edge, near->passed)) return GH_GO_ON;

    double steps = gh_distance_in_steps(edge);
    if (near->sight.query.space) {
        bool is_outranked = gh_ranking_is_full(ranking) && steps > gh_ranking_worst(ranking) + TOO_CLOSE_TO_CALL;
        if (is_outranked || !is_in_sight(&near->sight, near->point, centre_of(&proxy))) return GH_GO_ON;
    }

    gh_ranking_offer(ranking, steps, body);
    return gh_ranking_is_full(ranking) ? (float)gh_ranking_worst(ranking) : GH_GO_ON;
}

/* Circles come in their true order, so each is nearly always just the next in the ranking. */
static float offer_circle(void *context, uint32_t body, const gh_bounds *bounds) {
    gh_nearest *near = context;
    gh_ranking *ranking = &near->ranking;
    gh_proxy circle = gh_upright_proxy(bounds, GH_KIND_CIRCLE);
    int64_t dx = circle.low[0] - near->point.x, dy = circle.low[1] - near->point.y;
    double steps = gh_distance_in_steps((gh_distance){.squared = dx * dx + dy * dy, .radius = circle.radius});

    double last = ranking->count ? ranking->entries[ranking->count - 1].key : 0;
    if (gh_ranking_is_full(ranking) || steps <= last + TOO_CLOSE_TO_CALL || steps >= near->radius - TOO_CLOSE_TO_CALL)
        return offer_if_near(context, body, bounds);

    ranking->entries[ranking->count++] = (gh_ranked){steps, body};
    return gh_ranking_is_full(ranking) ? (float)steps : GH_GO_ON;
}

/* A search for the bodies within near->radius that could still rank. */
static gh_search search_for(gh_nearest *near) {
    double farthest = gh_ranking_is_full(&near->ranking) ? gh_ranking_worst(&near->ranking) : near->radius;
    bool is_plain = near->query.space->kinds_present == GH_CIRCLES && !near->sight.query.space &&
                    near->ranking.most <= GH_FEW_RANKED;
    return (gh_search){.reach = {INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX},
                       .visit = is_plain ? offer_circle : offer_if_near,
                       .context = near,
                       .rank = rank_by_distance,
                       .rank_context = near,
                       .limit = (float)farthest};
}

/* None of a list counts as wanted, so a window that holds far more than will rank uses up the grid's budget. */
static uint32_t offer_list(void *context, const gh_candidates *list) {
    gh_nearest *near = context;
    gh_query_context *query = &near->query;
    GH_ASSERT(list == &query->list);
    for (uint32_t at = 0; near->gridded != query->index && at < list->count; at++)
        v_copy_bounds(query->list.bounds + at, query->index->bounds + list->bodies[at]);

    gh_search search = search_for(near);
    gh_search_list(query, &search, list);
    return 0;
}

/* The radius that holds k bodies and a few more, if they are spread evenly over the cells of the first level. */
static float first_guess(const gh_grid *grid, uint32_t k) {
    const gh_level *level = grid->levels;
    float area_per_body = level->cell_area * (float)(1U << level->slot_bits) / (float)(level->end - level->first + 1);
    return __builtin_sqrtf(area_per_body * (float)(k + 1) / 3) * HEADROOM;
}

/* Swept bounds hold the present ones, so a grid that casts have built serves too, for as long as it wastes little. */
static bool find_grid(gh_nearest *near) {
    gh_query_context *query = &near->query;
    gh_index *swept = &query->space->swept;
    bool borrows = !query->index->grid && swept->grid &&
                   gh_build_budget_left(swept, query->space->count, 2 * GH_GRID_BUILD_BUDGET) && !swept->tree;

    near->gridded = borrows ? swept : query->index;
    return borrows || gh_query_has_grid(query);
}

/* Offers the bodies within near->radius. False if it gave up. */
static bool offer_window(gh_nearest *near, const gh_bulk *bulk, uint32_t probe) {
    gh_query_context *query = &near->query;
    gh_bounds window = gh_bounds_around(near->point, near->radius + 1);
    if (bulk) gh_candidates_from(&query->list, near->gridded->grid, bulk->positions[probe], bulk->counts[probe]);
    else if (!gh_grid_gather(near->gridded, query->space->count, &window, &query->list, offer_list, near,
                             &query->examined))
        return false;

    offer_list(near, &query->list);
    return true;
}

static int32_t first_radius(gh_nearest *near) {
    if (near->guess == 0) near->guess = first_guess(near->gridded->grid, near->ranking.most);
    return gh_min(near->guess < WIDEST_WINDOW ? (int32_t)near->guess + 1 : WIDEST_WINDOW, near->max_distance);
}

/* False if it gave up. */
static bool search_grid(gh_nearest *near, const gh_bulk *bulk, uint32_t probe) {
    gh_ranking *ranking = &near->ranking;
    if (bulk && !gh_bulk_has_list(bulk, probe)) bulk = NULL;
    near->radius = bulk ? bulk->probes[probe].x1 - near->point.x - 1 : first_radius(near);

    for (; near->radius < WIDEST_WINDOW && offer_window(near, bulk, probe); bulk = NULL) {
        if (gh_ranking_is_full(ranking)) {
            near->guess += ((float)gh_ranking_worst(ranking) * HEADROOM - near->guess) / 16;
            return true;
        }
        if (near->radius == near->max_distance) return true;
        near->passed = near->radius;
        near->radius = gh_min(2 * near->radius, near->max_distance);
    }
    return false;
}

static bool suits_grid(gh_nearest *near) {
    uint32_t most = near->ranking.most;
    return most && most <= MOST_FROM_GRID && near->query.space->count > GH_ALWAYS_INDEXED && find_grid(near);
}

bool gh_nearest_gather(gh_nearest *near, const int32_t *x, const int32_t *y, uint32_t count, gh_bulk *bulk) {
    if (!suits_grid(near)) return false;

    uint32_t reach = (uint32_t)first_radius(near) + 1;
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_vec across = v_load(x + at), down = v_load(y + at);
        v_store_bounds(bulk->probes + at, (gh_vec_bounds){across - reach, down - reach, across + reach, down + reach});
    }
    near->query.examined += gh_bulk_gather(bulk, near->gridded->grid, count);
    return true;
}

void gh_nearest_find(gh_nearest *near, gh_point point, const gh_bulk *bulk, uint32_t probe) {
    gh_query_context *query = &near->query;
    gh_ranking *ranking = &near->ranking;
    near->point = point;
    near->passed = NOTHING_PASSED;
    ranking->count = 0;
    if (!ranking->most) return;

    /* Only the tree can pass over the bodies that a mask rejects. */
    bool wants_tree = query->index->tree && !(query->filter.mask & query->space->shared_bits.layer);
    if (wants_tree || !(bulk || suits_grid(near)) || !search_grid(near, bulk, probe)) {
        near->passed = NOTHING_PASSED;
        near->radius = near->max_distance;
        ranking->count = 0;

        gh_search search = search_for(near);
        gh_search_far(query, &search);
    }
    gh_ranking_sort(ranking);
}

gh_nearest_options gh_default_nearest_options(void) {
    return (gh_nearest_options){.k = 1, .max_distance = __builtin_inf()};
}

gh_status gh_nearest_init(gh_nearest *near, gh_arena *arena, gh_space *space, const gh_nearest_options *options,
                          gh_result *result) {
    const gh_nearest_options defaults = gh_default_nearest_options();
    if (!options) options = &defaults;
    if (!gh_space_can_meet(space, options->blockers)) return GH_BAD_ARGUMENT;
    if (!(options->max_distance >= 0)) return gh_refuse(result, GH_FAULT_MAX_DISTANCE, 0);

    double max_steps = options->max_distance * space->resolution;
    near->max_distance = gh_round(max_steps < FARTHEST ? max_steps : FARTHEST);
    near->guess = 0;

    gh_query_init(&near->query, arena, space, NULL);
    gh_ranking_init(&near->ranking, arena, options->k, TOO_CLOSE_TO_CALL, loses_tie, near);

    near->sight.query.space = NULL;
    near->sight.last_blocker = GH_NO_BODY;
    if (options->blockers) gh_query_init(&near->sight.query, arena, options->blockers, NULL);
    return GH_OK;
}

gh_status gh_space_nearest(gh_space *space, double x, double y, const gh_nearest_options *options,
                           const gh_filter *filter, gh_result *result) {
    gh_point point;
    if (!gh_field_to_steps(GH_X, x, space->resolution, &point.x, result) ||
        !gh_field_to_steps(GH_Y, y, space->resolution, &point.y, result))
        return GH_BAD_VALUE;

    gh_arena arena = {0};
    gh_nearest near;
    gh_status status = gh_nearest_init(&near, &arena, space, options, result);
    if (status) return status;
    if (filter) near.query.filter = *filter;
    gh_nearest_find(&near, point, NULL, 0);

    result->count = 0;
    uint32_t *rows = gh_result_room(&arena, result, near.ranking.count, sizeof *rows);
    for (; rows && result->count < near.ranking.count; result->count++)
        rows[result->count] = gh_row_of(space, near.ranking.entries[result->count].body);
    return gh_query_close(&near.query, result);
}
