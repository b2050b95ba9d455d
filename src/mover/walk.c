/* A platformer's collision step: ride what moves, get free of what is solid, then make the shape's own move. */
#include "cast/up.h"
#include "core/result.h"
#include "core/sine.h"
#include "mover/end.h"
#include "mover/ride.h"

/* Keeps the slope of any ground finite. */
static const double LEAST_COSINE = 1e-9;

static const double RIGHT_ANGLE = 1.5707963267948966, FIFTY_DEGREES = 0.8726646259971648;

/* By default a shape climbs a ledge this many times lower than its shorter side. */
enum { LEDGES_A_SIDE = 8 };

gh_walk_options gh_default_walk_options(void) {
    return (gh_walk_options){.up = GH_UP_MINUS_Y, .max_slope = FIFTY_DEGREES, .step_up = GH_DEFAULT_STEP_UP};
}

static bool are_allowed(const gh_walk_options *options) {
    return (uint32_t)options->up <= GH_UP_PLUS_X && options->max_slope >= 0 && options->max_slope < RIGHT_ANGLE &&
           (options->step_up >= 0 || options->step_up == GH_DEFAULT_STEP_UP) && options->nudge >= 0;
}

static void start_terrain(gh_terrain *terrain, const gh_proxy *shape, const gh_walk_options *options) {
    gh_rotation steepest = gh_rotation_by(options->max_slope);
    terrain->up_axis = gh_up_axis(options->up);
    terrain->up_sign = gh_up_sign(options->up);
    terrain->sine = steepest.sine;
    terrain->cosine = steepest.cosine > LEAST_COSINE ? steepest.cosine : LEAST_COSINE;

    gh_mover_start(&terrain->mover, shape);
    double step_up = options->step_up * terrain->mover.caller.query->space->resolution;
    terrain->ledge = terrain->mover.skin;
    terrain->step_up =
        gh_max(gh_shift_steps(step_up < 0 ? gh_shorter_side(shape) / LEDGES_A_SIDE : step_up), terrain->ledge);
    terrain->toe = terrain->step_up;
    terrain->passed = GH_NO_BODY;
    terrain->is_shifting = false;
}

/* A walk makes many short searches, which one list of the bodies within these bounds is likely to serve. A quarter of
 * the shape's width allows for a lift. */
static gh_bounds surroundings(const gh_walker *walker, int32_t side, int32_t rise) {
    const gh_terrain *terrain = &walker->terrain;
    double width = gh_side_of(&walker->shape, !terrain->up_axis);
    int32_t margin = gh_shift_steps(width / 4 + terrain->step_up + gh_max(gh_abs(side), gh_abs(rise)));
    return gh_bounds_grown(gh_proxy_reach(&walker->shape), margin);
}

/* Finds the ground, once the shape is out of any solid body. False if it cannot get out. */
static bool get_free(gh_walker *walker) {
    gh_terrain *terrain = &walker->terrain;
    terrain->mover.met_inside = false;
    gh_probe_ground(terrain, &walker->shape, 0, &walker->ground);
    if (!terrain->mover.met_inside) return true;

    if (!gh_move_out(&terrain->mover, &walker->shape, gh_shorter_side(&walker->shape) / 2)) return false;
    gh_probe_ground(terrain, &walker->shape, 0, &walker->ground);
    return true;
}

/* Whether something stops a move of less than a step, which rounded to none. */
static bool is_pressed(gh_walker *walker, int axis, int32_t sign) {
    gh_terrain *terrain = &walker->terrain;
    bool is_up = axis == terrain->up_axis;
    gh_terrain_hit hit;
    gh_terrain_sweep(terrain, &walker->shape, is_up ? 0 : sign, is_up ? sign * terrain->up_sign : 0, &hit);
    if (!is_up && hit.face == GH_WALL && !walker->wall.face) {
        /* Over a step or a lip, it may yet get by. */
        gh_walker trial = *walker;
        gh_travel_by(&trial, sign, 0);
        walker->wall = trial.wall;
    }
    if (is_up && hit.face == GH_CEILING) walker->ceiling = hit;
    return is_up ? hit.face : walker->wall.face;
}

static bool is_slope(const gh_terrain_hit *hit) {
    return hit->face && hit->side != 0 && hit->up != 0;
}

/* Along an axis on which nothing held the shape, it makes the caller's move exactly. Along any other it ends on a whole
 * step. Its own move began at `from`. */
static void find_end(gh_walker *walker, const gh_motion *motion, const int32_t *from, const double *asked,
                     gh_end *end) {
    const gh_terrain *terrain = &walker->terrain;
    const gh_shape *given = terrain->mover.caller.shape;
    const double start[] = {given->x, given->y}, resolution = terrain->mover.caller.query->space->resolution;

    for (int axis = 0; axis < 2; axis++) {
        bool is_up = axis == terrain->up_axis;
        int32_t now = walker->shape.low[axis], sign = gh_sign(asked[axis]);
        bool stands = is_up && walker->ground.face;
        bool is_held = stands || now - from[axis] != motion->move[axis] ||
                       (sign && !motion->move[axis] && is_pressed(walker, axis, sign));

        if (is_held) end->at[axis] = ((double)now + motion->anchor[axis]) / resolution;
        else end->at[axis] = start[axis] + asked[axis] + ((double)from[axis] - motion->shape.low[axis]) / resolution;
        end->lean[axis] = stands ? -terrain->up_sign : (is_up ? walker->ceiling : walker->wall).face ? sign : 0;
    }
    end->first_axis = terrain->up_axis;
    end->leans_on_slope = is_slope(&walker->ground) || is_slope(&walker->wall) || is_slope(&walker->ceiling) ||
                          (walker->ground.face && walker->ground.sweep.may_be_lip);

    /* A corner that rounds a step sideways sinks by the slope. The shape must not be lifted up a wall for that, nor
     * through a ceiling. */
    double slope = terrain->sine / terrain->cosine, safe = gh_shorter_side(&walker->shape) / 4;
    end->leeway = walker->ground.face && !walker->wall.face ? (int32_t)(slope < safe ? slope : safe) : 0;
}

/* The next call rounds the shape's corners anew. That can leave it well above a slope, or just past the edge of a
 * stair. So it lands again, as that call will see it. */
GH_NOINLINE static void settle(gh_walker *walker, const gh_proxy *start, gh_hull_room *room, gh_end *end) {
    GH_ASSERT(walker->ground.face == GH_GROUND);
    gh_terrain *terrain = &walker->terrain;
    gh_proxy placed;
    if (!gh_pass_back(&terrain->mover.caller, end->at[0], end->at[1], &placed, room)) return;

    int32_t depth = gh_shift_steps(terrain->step_up + GH_SNAP_REACH * (1 + terrain->sine / terrain->cosine));
    gh_probe_ground(terrain, &placed, depth, &walker->ground);
    if (!walker->ground.face) return;

    walker->shape = gh_terrain_moved(terrain, &placed, 0, -walker->ground.steps);
    end->at[terrain->up_axis] -=
        (double)walker->ground.steps * terrain->up_sign / terrain->mover.caller.query->space->resolution;
    gh_mend_end(&terrain->mover, start, &walker->shape, end);
}

static gh_surface surface_of(const gh_terrain *terrain, const gh_terrain_hit *hit) {
    if (!hit->face) return (gh_surface){.row = -1};

    /* Adding 0 turns -0 into 0. */
    double normal[2];
    normal[!terrain->up_axis] = hit->side + 0.0;
    normal[terrain->up_axis] = hit->up * terrain->up_sign + 0.0;
    return (gh_surface){normal[0], normal[1], (int32_t)gh_row_of(terrain->mover.caller.query->space, hit->sweep.body)};
}

static void describe(const gh_walker *walker, bool is_stuck, gh_walk_end *end) {
    gh_surface ground = surface_of(&walker->terrain, &walker->ground);
    end->ground = (gh_ground){ground.nx, ground.ny, .row = ground.row};
    if (ground.row >= 0) gh_describe_ground(walker, &end->ground);
    end->wall = surface_of(&walker->terrain, &walker->wall);
    end->ceiling = surface_of(&walker->terrain, &walker->ceiling);
    end->stuck = is_stuck;
}

/* False if the shape is stuck. */
static bool walk(gh_walker *walker, gh_motion *motion, double *asked, const gh_walk_options *options, gh_end *end) {
    gh_terrain *terrain = &walker->terrain;
    gh_query_context *query = terrain->mover.caller.query;
    int32_t side = motion->move[!terrain->up_axis], rise = motion->move[terrain->up_axis] * terrain->up_sign;
    gh_rider rider = {surroundings(walker, side, rise), asked[terrain->up_axis] * terrain->up_sign > 0,
                      gh_nudge_steps(options->nudge, query->space->resolution), options->last_ground};

    gh_squeeze squeeze;
    squeeze.pusher = GH_NO_BODY;
    if (query->space->is_moving) squeeze = gh_ride(walker, &rider);
    else gh_query_gather(query, &rider.nearby);

    const gh_proxy ridden = walker->shape;
    bool is_free = get_free(walker) && !gh_is_overrun(walker, &squeeze);
    if (!is_free) walker->shape = ridden;
    const int32_t from[] = {walker->shape.low[0], walker->shape.low[1]};

    if (is_free) {
        walker->nudge = rider.nudge;
        gh_travel_by(walker, side, rise);
        if (rider.is_rising) walker->ground.face = GH_OPEN;

        /* It may have left a tight gap on the way. */
        if (terrain->mover.was_squeezed) gh_move_out(&terrain->mover, &walker->shape, 0);
    } else {
        walker->ground.face = walker->wall.face = walker->ceiling.face = GH_OPEN;
        asked[0] = asked[1] = motion->move[0] = motion->move[1] = 0;
    }

    find_end(walker, motion, from, asked, end);
    terrain->mover.caller.step_up = walker->ground.face ? gh_max(terrain->step_up, 2 * terrain->mover.skin) : 0;
    gh_mend_end(&terrain->mover, &motion->shape, &walker->shape, end);
    return is_free;
}

gh_status gh_space_walk(gh_space *space, gh_shape *shape, double dx, double dy, const gh_walk_options *options,
                        const gh_filter *filter, gh_walk_end *end, gh_result *result) {
    const gh_walk_options defaults = gh_default_walk_options();
    if (!options) options = &defaults;
    if (!are_allowed(options)) return GH_BAD_ARGUMENT;

    gh_motion motion;
    gh_hull_room room;
    gh_arena arena = {0};
    if (!gh_motion_init(&motion, &room, &arena, shape, dx, dy, space->resolution, result))
        return gh_arena_close(&arena, GH_BAD_VALUE);
    gh_grow_speck(&motion.shape);

    gh_query_context query;
    gh_query_init(&query, &arena, space, filter);

    gh_walker walker;
    walker.terrain.mover.caller = (gh_caller){&query, shape, options->one_way, options->up, .grows_specks = true};
    walker.terrain.mover.shape_of = NULL;
    walker.shape = motion.shape;
    walker.nudge = 0;
    start_terrain(&walker.terrain, &walker.shape, options);

    gh_end place;
    bool is_free = walk(&walker, &motion, (double[]){dx, dy}, options, &place);
    gh_hull_room settled;
    if (place.is_loose && walker.ground.face) settle(&walker, &motion.shape, &settled, &place);
    if (!arena.exhausted) {
        gh_end_place(&place, shape);
        describe(&walker, !is_free, end);
    }
    return gh_query_close(&query, result);
}
