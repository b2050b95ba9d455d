#include "ops/cast.h"

#include "core/steps.h"

/* Times in the tree are floats. Shrinking each by far more than their rounding error keeps every possible hit. */
static const float EARLY = 0.99999F;

/* Stands in for 1 / 0, without the NaN that infinity times 0 would give. */
static const float STILL = 1e20F;

/* Narrows the times for which the shape is within the bounds, by one axis. Times are floats kept as their bits, which
 * order rightly as long as one of the two compared is not negative. */
GH_INLINE void clip(gh_vec low, gh_vec high, float per_step, gh_vec *in, gh_vec *out) {
    *in = v_max(*in, (gh_vec)(v_to_float(per_step > 0 ? low : high) * (per_step * EARLY)));
    *out = v_min(*out, (gh_vec)(v_to_float(per_step > 0 ? high : low) * per_step));
}

static void rank_by_time(const gh_search *search, const gh_bounds *bounds, float *keys) {
    const gh_cast *cast = (const gh_cast *)search;
    gh_vec_bounds start = v_splat_bounds(&cast->start), reach = v_splat_bounds(&search->reach);
    for (uint32_t lane = 0; lane < GH_FANOUT; lane += GH_LANES) {
        /* Cutting the bounds down to the reach keeps the differences within 32 bits. */
        gh_vec_bounds b = v_load_bounds(bounds + lane);
        gh_vec in = v_splat(0), out = v_splat(INT32_MAX);
        clip(v_max(b.x0, reach.x0) - start.x1, v_min(b.x1, reach.x1) - start.x0, cast->per_step[0], &in, &out);
        clip(v_max(b.y0, reach.y0) - start.y1, v_min(b.y1, reach.y1) - start.y0, cast->per_step[1], &in, &out);
        v_store(keys + lane, v_select(v_less(out, in), (gh_vec)((gh_vec_float){0} + STILL), in));
    }
}

gh_status gh_cast_init(gh_cast *cast, gh_space *space, const gh_shape *shape, double dx, double dy,
                       const gh_filter *filter, gh_result *result) {
    gh_core *core = &cast->shape;
    gh_status status = gh_core_from_shape(shape, space->resolution, core, result);
    if (status) return status;
    for (int axis = 0; axis < 2; axis++) {
        cast->move[axis] = gh_to_steps(axis ? dy : dx, space->resolution);
        if (cast->move[axis] == GH_BAD_STEPS) return gh_bad_value(result, GH_DX + axis, 0);
    }
    cast->is_ray = !core->radius && (core->low[0] == core->high[0] || core->low[1] == core->high[1]);
    cast->ranking.result = result;
    gh_search_init(&cast->ranking.search, space, filter);
    return gh_search_use_tree(&cast->ranking.search, space) ? GH_OK : GH_OUT_OF_MEMORY;
}

void gh_cast_aim(gh_cast *cast) {
    gh_search *search = &cast->ranking.search;
    gh_core_reach(&cast->shape, &cast->start);
    gh_bounds start = cast->start;
    int32_t dx = cast->move[0], dy = cast->move[1];
    search->reach = (gh_bounds){start.x0 + gh_min(dx, 0), start.y0 + gh_min(dy, 0), start.x1 + gh_max(dx, 0),
                                start.y1 + gh_max(dy, 0)};
    for (int axis = 0; axis < 2; axis++)
        cast->per_step[axis] = cast->move[axis] ? 1 / (float)cast->move[axis] : STILL;
    search->rank = rank_by_time;
    gh_cast_stop_at(cast, 1);
}

void gh_cast_write_hit(const gh_cast *cast, const gh_impact *impact, uint32_t body, gh_hit *hit) {
    const gh_space *space = cast->ranking.search.space;
    hit->t = impact->t;
    hit->x = (cast->shape.low[0] + cast->move[0] * impact->part / impact->whole) / space->resolution;
    hit->y = (cast->shape.low[1] + cast->move[1] * impact->part / impact->whole) / space->resolution;
    hit->nx = impact->normal[0];
    hit->ny = impact->normal[1];
    hit->row = gh_row_of(space, body);
    hit->inside = impact->inside;
}

bool gh_cast_hits(const gh_cast *cast, gh_obstacle *obstacle, gh_impact *impact) {
    gh_obstacle_of(&cast->ranking.search.core, &cast->shape, obstacle);
    return gh_find_impact(obstacle, cast->move, cast->is_ray, impact);
}

static void offer_if_hit(gh_search *search, uint32_t body) {
    gh_cast *cast = (gh_cast *)search;
    gh_obstacle obstacle;
    gh_impact impact;
    double latest = gh_cast_hits(cast, &obstacle, &impact) ? gh_ranking_offer(&cast->ranking, impact.t, body) : -1;
    if (latest >= 0) gh_cast_stop_at(cast, latest);
}

static bool has_later_row(const gh_ranking *ranking, uint32_t body, uint32_t rival) {
    (void)ranking;
    return body > rival;
}

static gh_status list_hits(gh_cast *cast, uint32_t most) {
    gh_ranking *ranking = &cast->ranking;
    gh_result *result = ranking->result;
    gh_cast_aim(cast);
    ranking->search.visit = offer_if_hit;
    ranking->most = most;
    ranking->tolerance = 0;
    ranking->loses_tie = has_later_row;
    if (!gh_ranking_run(ranking) ||
        !gh_buffer_reserve(&result->items, result->count * sizeof(gh_hit), result->count * sizeof(gh_ranked)))
        return GH_OUT_OF_MEMORY;
    /* Hits are larger than the entries that they replace, so they are written from the back. */
    for (uint32_t at = result->count; at--;) {
        gh_ranked entry = ((const gh_ranked *)result->items.data)[at];
        uint32_t body = entry.body;
        gh_core_of(ranking->search.space, body, GH_SMALL ? ranking->search.space->bounds + body : entry.bounds,
                   &ranking->search.core);
        gh_obstacle obstacle;
        gh_impact impact;
        if (gh_cast_hits(cast, &obstacle, &impact))
            gh_cast_write_hit(cast, &impact, body, (gh_hit *)result->items.data + at);
    }
    return GH_OK;
}

gh_status gh_space_cast(gh_space *space, const gh_shape *shape, double dx, double dy, bool all, const gh_filter *filter,
                        gh_result *result) {
    gh_cast cast;
    gh_status status = gh_cast_init(&cast, space, shape, dx, dy, filter, result);
    return status ? status : list_hits(&cast, all ? UINT32_MAX : 1);
}

gh_status gh_space_raycast(gh_space *space, double x, double y, double to_x, double to_y, const gh_filter *filter,
                           gh_result *result) {
    gh_cast cast;
    gh_shape point;
    gh_status status = gh_cast_init(&cast, space, gh_as_point(&point, x, y), to_x, to_y, filter, result);
    if (status == GH_BAD_VALUE && result->field >= GH_DX) result->field += GH_TO_X - GH_DX;
    if (status) return status;
    /* The end was rounded in the move's place. */
    cast.move[0] -= cast.shape.low[0];
    cast.move[1] -= cast.shape.low[1];
    return list_hits(&cast, 1);
}
