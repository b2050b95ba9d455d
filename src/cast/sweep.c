/* Bounds are first ranked by when the shape's own would reach them: the slab test, in floats and a vector at a time.
 * Bodies are then tested exactly, earliest first, until none that is left could come before the best hit. */
#include "cast/sweep.h"

#include "geometry/body_motion.h"
#include "geometry/parts.h"
#include "space/fields.h"

/* Shrinking each time by far more than its rounding error keeps every possible hit. */
static const float EARLY = 0.99999F;

/* Stands in for 1 / 0, without the NaN that infinity times 0 would give. */
static const float NEVER = 1e20F;

/* Narrows the times for which the shape is within the bounds, by one axis. Times are floats kept as their bits, which
 * order rightly as long as one of the two compared is not negative. */
GH_INLINE void clip(gh_vec low, gh_vec high, float per_step, gh_vec *in, gh_vec *out) {
    gh_vec_float a = v_to_float(low) * per_step, b = v_to_float(high) * per_step;
    *in = v_max(*in, (gh_vec)(v_min_float(a, b) * EARLY));
    *out = v_min(*out, (gh_vec)v_max_float(a, b));
}

static void rank_by_time(const void *context, const gh_bounds *bounds, uint32_t count, bool are_bodies, float *keys) {
    const gh_motion *motion = context;
    const int32_t *move = motion->move;
    (void)are_bodies;

    /* The share of the move that one step is, on each axis. */
    const float per_step[] = {move[0] ? 1 / (float)move[0] : NEVER, move[1] ? 1 / (float)move[1] : NEVER};
    gh_bounds own = gh_proxy_reach(&motion->shape);
    gh_vec_bounds start = v_splat_bounds(&own);
    gh_vec_bounds reach = v_swept(start, v_splat((uint32_t)move[0]), v_splat((uint32_t)move[1]));

    for (uint32_t lane = 0; lane < count; lane += GH_LANES) {
        /* Cutting the bounds down to the reach keeps the differences within 32 bits. */
        gh_vec_bounds b = v_load_bounds(bounds + lane);
        gh_vec in = v_splat(0), out = v_splat(INT32_MAX);
        clip(v_max(b.x0, reach.x0) - start.x1, v_min(b.x1, reach.x1) - start.x0, per_step[0], &in, &out);
        clip(v_max(b.y0, reach.y0) - start.y1, v_min(b.y1, reach.y1) - start.y0, per_step[1], &in, &out);
        v_store(keys + lane, v_select(v_less(out, in), (gh_vec)((gh_vec_float){0} + NEVER), in));
    }
}

bool gh_motion_init(gh_motion *motion, gh_hull_room *room, gh_arena *arena, const gh_shape *shape, double dx, double dy,
                    uint32_t resolution, gh_result *result) {
    if (!gh_proxy_from_shape(&motion->shape, room, arena, shape, resolution, result)) return false;

    motion->anchor[0] = gh_round(shape->x * resolution) - motion->shape.low[0];
    motion->anchor[1] = gh_round(shape->y * resolution) - motion->shape.low[1];
    motion->is_ray = gh_proxy_is_ray(&motion->shape);
    if (!gh_field_to_steps(GH_DX, dx, resolution, &motion->move[0], result) ||
        !gh_field_to_steps(GH_DY, dy, resolution, &motion->move[1], result))
        return false;

    motion->move[0] = gh_round_move(shape->x, dx, resolution);
    motion->move[1] = gh_round_move(shape->y, dy, resolution);
    return true;
}

bool gh_hits_when_shifted(const gh_motion *motion, int axis, int32_t shift, const gh_proxy *body) {
    gh_proxy shape = gh_proxy_shifted(&motion->shape, axis, shift);
    gh_toi toi;
    return gh_first_impact(body, &shape, motion->move, motion->is_ray, &toi);
}

gh_proxy gh_shape_at_hit(const gh_motion *motion, const gh_toi *toi) {
    return gh_proxy_moved(motion->shape, gh_round(gh_travel(toi, motion->move, 0)),
                          gh_round(gh_travel(toi, motion->move, 1)));
}

typedef struct gh_turned_back {
    struct gh_turned_back *next;
    uint32_t body;
    gh_proxy proxy;
    gh_hull_room room;
} gh_turned_back;

GH_NOINLINE static const gh_proxy *turned_back(gh_query_context *query, uint32_t body) {
    gh_turned_back *known = query->turned;
    while (known && known->body != body)
        known = known->next;
    if (known) return &known->proxy;

    if (!(known = GH_TAKE(query->arena, gh_turned_back, 1))) return NULL;
    known->next = query->turned;
    known->body = body;
    known->proxy = gh_proxy_at(query->space, body, 0, &known->room);
    query->turned = known;
    return &known->proxy;
}

gh_proxy gh_swept_proxy(gh_query_context *query, uint32_t body) {
    const gh_space *space = query->space;
    const gh_proxy *turned = query->turns_back && gh_turn_of(space, body).angle != 0 ? turned_back(query, body) : NULL;
    gh_point move = gh_move_of(space, body);
    return turned ? *turned : gh_proxy_moved(gh_proxy_of(space, body), -move.x, -move.y);
}

gh_proxy gh_start_of(gh_query_context *query, uint32_t body) {
    return gh_proxy_at_start(query, body, query->index->bounds + gh_whole_of(body));
}

bool gh_motion_search(gh_query_context *query, const gh_motion *motion, gh_visit_fn *visit, void *context) {
    const int32_t *move = motion->move;
    gh_bounds start = gh_proxy_reach(&motion->shape), reach = gh_bounds_swept(start, move[0], move[1]);

    /* Only an outline at the very limits of size has a reach too long for the ranking's differences. */
    bool can_rank = (int64_t)reach.x1 - reach.x0 <= INT32_MAX && (int64_t)reach.y1 - reach.y0 <= INT32_MAX;
    gh_search search = {reach, visit, context, can_rank ? rank_by_time : NULL, motion, .limit = 1};
    gh_search_run(query, &search);
    return search.limit < 0;
}

bool gh_comes_before(const gh_space *space, const gh_sweep_hit *a, const gh_sweep_hit *b) {
    if (a->stage != b->stage) return a->stage < b->stage;
    if (a->toi.t != b->toi.t) return a->toi.t < b->toi.t;
    if (a->tie != b->tie) return a->tie < b->tie;
    if (gh_is_one_body(a->body, b->body)) return gh_toi_outranks(&a->toi, &b->toi);
    return gh_row_of(space, a->body) < gh_row_of(space, b->body);
}

typedef struct race {
    const gh_sweep *sweep;
    gh_sweep_hit *first;
} race;

/* Tests a convex shape, which is this part of the sweep's own. */
GH_INLINE float offer_part(const race *run, uint32_t body, gh_encounter *met, const gh_proxy *shape, uint32_t part) {
    const gh_sweep *sweep = run->sweep;
    gh_sweep_hit *first = run->first, hit;
    met->shape = shape;
    gh_minkowski_of(&met->body, shape, &met->difference);
    if (!gh_time_of_impact(&met->difference, met->move, sweep->motion->is_ray, &hit.toi)) return GH_GO_ON;
    GH_ASSERT(hit.toi.inside == met->difference.inside && (!hit.toi.inside || hit.toi.t == 0));

    bool has_rival = first->body != GH_NO_BODY;
    if (has_rival && hit.toi.t > first->toi.t + sweep->slack) return GH_GO_ON;

    hit.toi.shape_part = (uint8_t)part;
    hit.body = body;
    hit.is_sharp = hit.toi.corner && !met->difference.radius;
    hit.may_be_lip = false;
    hit.stage = 0;
    hit.tie = 0;
    if (sweep->accepts && !sweep->accepts(sweep, met, &hit)) return GH_GO_ON;

    if (!has_rival || gh_comes_before(sweep->query->space, &hit, first)) *first = hit;
    return (float)hit.toi.t + sweep->slack;
}

static float keep_if_first(void *context, uint32_t body, const gh_bounds *bounds) {
    const gh_sweep *sweep = ((const race *)context)->sweep;
    const gh_motion *motion = sweep->motion;
    gh_point own = sweep->is_relative ? gh_query_move_of(sweep->query, body) : (gh_point){0, 0};
    gh_encounter met;
    met.move[0] = motion->move[0] - own.x;
    met.move[1] = motion->move[1] - own.y;
    met.body = gh_proxy_at_start(sweep->query, body, bounds);
    if (!gh_is_compound(&motion->shape)) return offer_part(context, body, &met, &motion->shape, 0);

    float least = GH_GO_ON;
    GH_EACH_PART_PAIR(pair, &met.body, &motion->shape, gh_moves_up_to(met.move)) {
        float limit = offer_part(context, body, &met, &pair.shape, pair.shape_part);
        if (limit < least) least = limit;
    }
    return least;
}

bool gh_sweep_first(const gh_sweep *sweep, gh_sweep_hit *first) {
    first->body = GH_NO_BODY;
    gh_motion_search(sweep->query, sweep->motion, keep_if_first, &(race){sweep, first});
    return first->body != GH_NO_BODY;
}
