/* Walls always win. The solver works in floats and may press a body into a wall, so each body's rounded shape follows
 * it by exact slides along the still walls, and the body ends where that does. */
#include "solver/solver.h"

/* A falling body follows its parabola in this many straight pieces, where a wall is near. */
enum { PIECES_OF_A_FALL = 4 };

enum { MOST_SLIDES = 2 };

/* One body, ready to be moved exactly. It points into itself. */
typedef struct follower {
    gh_rigid_body *body;
    gh_shape given;
    gh_proxy start, shape; /* as it was loaded, and as far as it has been swept */
    gh_slider slider;
} follower;

static void open_follower(follower *f, gh_solver *solver, gh_rigid_body *body) {
    uint32_t number = body->collider.number;
    f->body = body;
    f->given = gh_batch_shape(&solver->batch, number);
    f->start = gh_proxy_of(&solver->shapes, number);
    f->shape = gh_proxy_moved(f->start, body->swept.x, body->swept.y);
    gh_grow_speck(&f->shape);

    solver->exact.filter.mask = gh_layers_of(&solver->shapes, number).mask;
    solver->exact.sees_only_still = true;
    gh_slider_init(&f->slider, &solver->exact, &(gh_slide_options){0});
    f->slider.is_pushed = false;
    f->slider.walls.mover.caller.shape = &f->given;
    gh_mover_start(&f->slider.walls.mover, &f->shape);
}

static gh_point steps_from_start(const follower *f, const gh_proxy *shape) {
    return (gh_point){shape->low[0] - f->start.low[0], shape->low[1] - f->start.low[1]};
}

/* A body that a slide has taken past the coordinate limit stops there. */
static bool is_in_range(const follower *f) {
    return gh_max(gh_abs(f->shape.low[0]), gh_abs(f->shape.low[1])) <= GH_MAX_STEPS;
}

/* It may take a second slide: none goes further than a move may, and one that lifts the shape over a lip overshoots. */
static void slide_to(follower *f, gh_point to) {
    for (int leg = 0; leg < MOST_SLIDES && is_in_range(f); leg++) {
        gh_vec2 way = gh_vec2_of(to) - gh_vec2_of(f->body->swept), size = gh_magnitudes(way);
        double longest = gh_most(size[0], size[1]);
        if (longest <= (leg ? GH_SNAP_REACH : 0)) return;

        gh_point move = gh_nearest_point(longest > GH_MAX_STEPS ? way * (GH_MAX_STEPS / longest) : way);
        f->shape = gh_slide(&f->slider, &(gh_motion){.shape = f->shape, .move = {move.x, move.y}});
        f->body->swept = steps_from_start(f, &f->shape);
    }
}

bool gh_free_from_walls(gh_solver *solver, gh_rigid_body *body) {
    follower f;
    open_follower(&f, solver, body);
    bool is_free = gh_move_out(&f.slider.walls.mover, &f.shape, 2 * gh_longer_side(&f.shape));
    body->swept = steps_from_start(&f, &f.shape);
    body->offset = gh_vec2_of(body->swept);
    return is_free;
}

/* The whole steps that take the body's rounded shape nearest to a place, and no further past the coordinate limit. */
static gh_point steps_to(const gh_solver *solver, const gh_rigid_body *body, gh_vec2 moved) {
    const gh_bounds *b = solver->shapes.index.bounds + body->collider.number;
    gh_vec2 centre = body->origin, none = {0, 0};
    if (body->collider.is_circle) centre = ((gh_vec2){b->x0, b->y0} + (gh_vec2){b->x1, b->y1}) / 2;

    moved = gh_upper(moved + (body->origin - centre), gh_lower(-GH_MAX_STEPS - centre, none));
    return gh_nearest_point(gh_lower(moved, gh_upper(GH_MAX_STEPS - centre, none)));
}

/* Whether a wall's bounds overlap those of the body on its way to `to`, grown by a margin. */
static bool is_near_wall(const gh_solver *solver, const gh_rigid_body *body, gh_point to, int32_t margin) {
    gh_bounds b = gh_bounds_grown(gh_tight_bounds(solver, body), margin);
    b = (gh_bounds){b.x0 + gh_min(body->swept.x, to.x), b.y0 + gh_min(body->swept.y, to.y),
                    b.x1 + gh_max(body->swept.x, to.x), b.y1 + gh_max(body->swept.y, to.y)};

    /* Its pairs list every wall within its reach. */
    if (body->is_stuck || !gh_bounds_contain(solver->batch.bodies.index.bounds + body->collider.number, &b))
        return true;
    if (!body->has_walls) return false;
    GH_EACH_PAIR(pair, body) {
        if (pair->b->is_wall &&
            gh_bounds_overlap(&b, gh_walls_of(solver)->index.bounds + gh_whole_of(pair->b->collider.number)))
            return true;
    }
    return false;
}

/* Returns the steps that it was asked to take. */
static gh_point sweep(gh_solver *solver, gh_rigid_body *body, double t, gh_vec2 moved) {
    gh_point to = steps_to(solver, body, moved);
    if (gh_same_point(to, body->swept) || !is_near_wall(solver, body, to, 0)) return body->swept = to;

    follower f;
    open_follower(&f, solver, body);
    for (int piece = 1; body->falls && !body->is_stepped && piece < PIECES_OF_A_FALL; piece++) {
        double time = body->struck_at + (t - body->struck_at) * piece / PIECES_OF_A_FALL;
        slide_to(&f, steps_to(solver, body, gh_path_at(solver, body, time).moved));
    }
    slide_to(&f, to);
    return to;
}

void gh_sweep_to(gh_solver *solver, gh_rigid_body *body, double t) {
    if (gh_walls_of(solver)->count) sweep(solver, body, t, gh_path_at(solver, body, t).moved);
}

/* The solver leaves a body on a moving wall to within rounding, which may be just inside it. */
static void leave_moving_walls(gh_solver *solver, follower *f) {
    gh_proxy out = f->shape;
    solver->exact.sees_only_still = false;
    gh_move_out(&f->slider.walls.mover, &out, f->body->collider.skin);
    solver->exact.sees_only_still = true;
    slide_to(f, steps_from_start(f, &out));
}

gh_vec2 gh_end_among_walls(gh_solver *solver, gh_rigid_body *body, gh_vec2 start, gh_vec2 moved) {
    const gh_space *walls = gh_walls_of(solver);
    double step = 1.0 / walls->resolution;
    if (!walls->count) return start + moved * step;

    gh_point to = sweep(solver, body, 1, moved);
    if (gh_same_point(to, body->swept) && !is_near_wall(solver, body, to, 2)) return start + moved * step;

    follower f;
    open_follower(&f, solver, body);
    if (walls->moves && is_in_range(&f)) leave_moving_walls(solver, &f);

    /* On an axis where the sweep got all the way, the end keeps its fraction of a step. */
    if (body->swept.x != to.x) moved[0] = body->swept.x;
    if (body->swept.y != to.y) moved[1] = body->swept.y;
    gh_vec2 at = start + moved * step;
    gh_end end = {{at[0], at[1]}, .first_axis = fabs(moved[1]) < fabs(moved[0])};
    solver->exact.sees_only_still = false;

    /* A compound is placed anew in the arena for each end that is tried. */
    gh_mark mark = solver->batch.arena.top;
    gh_mend_end(&f.slider.walls.mover, &f.start, &f.shape, &end);
    gh_arena_rewind(&solver->batch.arena, mark);
    return (gh_vec2){end.at[0], end.at[1]};
}
