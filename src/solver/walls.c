/* Walls always win. The solver works in floats and may be pressed into a wall, so each body's rounded shape follows it
 * by exact slides along the still walls, and the body ends where that does. */
#include "geometry/minkowski.h"
#include "mover/push_out.h"
#include "solver/solver.h"

/* A falling body follows its parabola in this many straight pieces, where a wall is near. */
enum { PIECES_OF_A_FALL = 4 };

/* The body's rounded shape, as far as it has been swept. */
static gh_proxy swept_shape(const gh_solver *solver, const gh_rigid_body *body) {
    gh_proxy shape = gh_proxy_of(&solver->shapes, body->collider.number);
    return gh_proxy_moved(shape, body->swept.x, body->swept.y);
}

static gh_query_context *still_walls_for(gh_solver *solver, const gh_rigid_body *body) {
    solver->still_walls.filter.mask = gh_layers_of(&solver->shapes, body->collider.number).mask;
    return &solver->still_walls;
}

/* The shape that slides. One with no area is grown by a step. */
static gh_proxy sliding_shape(const gh_solver *solver, const gh_rigid_body *body) {
    gh_proxy shape = swept_shape(solver, body);
    shape.radius = body->collider.radius;
    return shape;
}

bool gh_free_from_walls(gh_solver *solver, gh_rigid_body *body) {
    gh_proxy shape = sliding_shape(solver, body);
    gh_way_out way;
    if (!gh_find_way_out(still_walls_for(solver, body), &shape,
                         2 * gh_most(gh_side_of(&shape, 0), gh_side_of(&shape, 1)), 0, &way))
        return false;

    body->swept = (gh_point){way.move[0], way.move[1]};
    body->offset = (gh_vec2){way.move[0], way.move[1]};
    return true;
}

/* The whole steps that take the body's rounded shape nearest to a place, within the coordinate limit. */
static gh_point steps_to(const gh_solver *solver, const gh_rigid_body *body, gh_vec2 moved) {
    const gh_bounds *b = solver->shapes.index.bounds + body->collider.number;
    gh_vec2 centre = ((gh_vec2){b->x0, b->y0} + (gh_vec2){b->x1, b->y1}) / 2, to = body->origin + moved;
    to = (gh_vec2){gh_within(to[0], GH_MAX_STEPS), gh_within(to[1], GH_MAX_STEPS)};
    if (!body->collider.is_circle) centre = body->origin;
    return (gh_point){gh_round(to[0] - centre[0]), gh_round(to[1] - centre[1])};
}

/* Whether a wall's bounds overlap those of the body on its way to `to`, grown by a margin. */
static bool is_near_wall(const gh_solver *solver, const gh_rigid_body *body, gh_point to, int32_t margin) {
    uint32_t number = body->collider.number;
    gh_bounds b = solver->shapes.index.bounds[number];
    if (body->collider.is_circle && b.x1 - b.x0 > 2) margin--;
    b = (gh_bounds){b.x0 + gh_min(body->swept.x, to.x), b.y0 + gh_min(body->swept.y, to.y),
                    b.x1 + gh_max(body->swept.x, to.x), b.y1 + gh_max(body->swept.y, to.y)};
    b = gh_bounds_grown(b, margin);

    /* Its pairs list every wall within its reach. */
    if (!gh_bounds_contain(solver->batch.bodies.index.bounds + number, &b)) return true;
    if (!body->has_walls) return false;
    GH_EACH_PAIR(pair, body) {
        if (pair->b->is_wall &&
            gh_bounds_overlap(&b, gh_walls_of(solver)->index.bounds + gh_whole_of(pair->b->collider.number)))
            return true;
    }
    return false;
}

static void slide_to(gh_solver *solver, gh_rigid_body *body, gh_point to) {
    gh_shape given = gh_batch_shape(&solver->batch, body->collider.number);
    gh_slider slider;
    gh_slider_init(&slider, still_walls_for(solver, body), &(gh_slide_options){0});
    slider.walls.mover.caller.shape = &given;
    slider.is_pushed = false;

    /* One slide goes no further than a move may. */
    for (int half = 0; half < 2; half++) {
        gh_vec2 way = (gh_vec2){to.x, to.y} - (gh_vec2){body->swept.x, body->swept.y};
        bool is_far = gh_most(fabs(way[0]), fabs(way[1])) > GH_MAX_STEPS;
        if (is_far) way = (gh_vec2){gh_within(way[0] / 2, GH_MAX_STEPS), gh_within(way[1] / 2, GH_MAX_STEPS)};

        gh_motion motion = {.shape = sliding_shape(solver, body), .move = {gh_round(way[0]), gh_round(way[1])}};
        gh_proxy end = gh_slide(&slider, &motion);
        body->swept.x += end.low[0] - motion.shape.low[0];
        body->swept.y += end.low[1] - motion.shape.low[1];
        if (!is_far) return;
    }
}

static gh_point sweep(gh_solver *solver, gh_rigid_body *body, double t, gh_vec2 moved) {
    gh_point to = steps_to(solver, body, moved);
    double from = body->swept_until;
    body->swept_until = (float)t;
    if (gh_same_point(to, body->swept) || !is_near_wall(solver, body, to, 0)) return body->swept = to;

    for (int piece = 1; body->falls && !body->is_stepped && piece < PIECES_OF_A_FALL; piece++) {
        gh_path path = gh_path_at(solver, body, from + (t - from) * piece / PIECES_OF_A_FALL);
        slide_to(solver, body, steps_to(solver, body, path.moved));
    }
    slide_to(solver, body, to);
    return to;
}

void gh_sweep_to(gh_solver *solver, gh_rigid_body *body, double t) {
    if (gh_walls_of(solver)->count) sweep(solver, body, t, gh_path_at(solver, body, t).moved);
}

/* The solver leaves a body on a moving wall to within rounding, which may be just inside it. */
static void leave_moving_walls(gh_solver *solver, gh_rigid_body *body, gh_query_context *all_walls) {
    gh_proxy shape = sliding_shape(solver, body);
    gh_way_out way;
    if (gh_find_way_out(all_walls, &shape, body->collider.skin, 0, &way) && way.move[0] | way.move[1])
        slide_to(solver, body, (gh_point){body->swept.x + way.move[0], body->swept.y + way.move[1]});
}

/* The end stands as it is, with its fraction of a step, if it rounds to a place that is as good as the swept one. */
static gh_vec2 mended_end(gh_solver *solver, const gh_rigid_body *body, gh_query_context *all_walls, gh_vec2 end,
                          bool has_arrived) {
    gh_query_context *query = still_walls_for(solver, body);
    const gh_space *walls = query->space;
    gh_shape shape = gh_batch_shape(&solver->batch, body->collider.number), ended = shape;
    gh_proxy swept = swept_shape(solver, body), trial;
    gh_hull_room room;
    ended.x = end[0];
    ended.y = end[1];
    if (has_arrived) {
        if (!gh_proxy_from_shape(&trial, &room, query->arena, &ended, walls->resolution, &(gh_result){0})) return end;
        if (gh_proxies_match(&trial, &swept) || gh_is_clear(all_walls, &trial, &swept, 0, GH_UP_MINUS_Y)) return end;
    }

    gh_proxy first = gh_proxy_of(&solver->shapes, body->collider.number);
    gh_end place = {.at = {shape.x + (double)body->swept.x / walls->resolution,
                           shape.y + (double)body->swept.y / walls->resolution}};
    gh_mover mover = {.caller = {query, &shape, .grows_specks = true}};
    gh_grow_speck(&swept);
    gh_mover_start(&mover, &swept);
    gh_mend_end(&mover, &first, &swept, &place);
    return (gh_vec2){place.at[0], place.at[1]};
}

gh_vec2 gh_end_among_walls(gh_solver *solver, gh_rigid_body *body, gh_vec2 start, gh_vec2 moved) {
    gh_space *walls = gh_walls_of(solver);
    gh_vec2 end = start + moved * (1.0 / walls->resolution);
    if (!walls->count) return end;

    gh_point to = sweep(solver, body, 1, moved);
    if (gh_same_point(to, body->swept) && !is_near_wall(solver, body, to, 2)) return end;

    gh_query_context *query = still_walls_for(solver, body), all_walls;
    gh_query_init(&all_walls, query->arena, walls, &query->filter);
    if (walls->moves) leave_moving_walls(solver, body, &all_walls);

    /* A compound is placed anew in the arena for each end that is tried. */
    gh_mark mark = query->arena->top;
    end = mended_end(solver, body, &all_walls, end, gh_same_point(to, body->swept));
    gh_arena_rewind(query->arena, mark);
    return end;
}
