/* A platformer's collision step: ride what moves, get free of what is solid, then make the shape's own move. */
#include "cast/snap.h"
#include "cast/up.h"
#include "core/result.h"
#include "core/sine.h"
#include "core/steps.h"
#include "mover/push_out.h"
#include "mover/ride.h"

/* Keeps the slope of any ground finite. */
static const double LEAST_COSINE = 1e-9;

static const double RIGHT_ANGLE = 1.5707963267948966, FIFTY_DEGREES = 0.8726646259971648;

static bool are_allowed(const gh_walk_options *options) {
    return (uint32_t)options->up <= GH_UP_PLUS_X && options->max_slope >= 0 && options->max_slope < RIGHT_ANGLE &&
           options->step_up >= 0 && options->nudge >= 0;
}

static gh_terrain terrain_of(gh_query_context *query, const gh_walk_options *options) {
    double angles[GH_VERTEX_GROUP] = {options->max_slope}, sines[GH_VERTEX_GROUP], cosines[GH_VERTEX_GROUP];
    gh_sines(angles, 1, sines, cosines);

    /* Two edges that are rounded can end up this far apart, and no further. */
    int32_t step_up = gh_shift_steps(options->step_up * query->space->resolution);
    return (gh_terrain){.query = query,
                        .one_way = options->one_way,
                        .up_axis = gh_up_axis(options->up),
                        .up_sign = gh_up_sign(options->up),
                        .sine = sines[0],
                        .cosine = cosines[0] > LEAST_COSINE ? cosines[0] : LEAST_COSINE,
                        .step_up = gh_max(step_up, GH_LIP)};
}

/* Puts the shape's x and y on whole steps, where it has the same size in every frame, and writes its proxy there.
 * False if that changes nothing, or would leave it no area. */
static bool snap(gh_shape *shape, uint32_t resolution, gh_proxy *proxy, gh_hull_room *room) {
    gh_shape given = *shape;
    shape->x = (double)gh_round(given.x * resolution) / resolution;
    shape->y = (double)gh_round(given.y * resolution) / resolution;
    if (shape->x == given.x && shape->y == given.y) return false;

    gh_result unused;
    if (gh_proxy_from_shape(proxy, room, shape, resolution, &unused) && !gh_proxy_is_ray(proxy)) return true;
    *shape = given;
    return false;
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
    terrain->met_inside = false;
    gh_probe_ground(terrain, &walker->shape, 0, &walker->ground);
    if (!terrain->met_inside) return true;

    double width = gh_side_of(&walker->shape, 0), height = gh_side_of(&walker->shape, 1);
    int32_t move[2];
    if (!gh_find_way_out(terrain->query, &walker->shape, (width < height ? width : height) / 2, terrain->one_way, move))
        return false;

    walker->shape = gh_proxy_moved(walker->shape, move[0], move[1]);
    gh_probe_ground(terrain, &walker->shape, 0, &walker->ground);
    return true;
}

static gh_surface surface_of(const gh_terrain *terrain, const gh_terrain_hit *hit) {
    if (!hit->face) return (gh_surface){.row = -1};

    /* Adding 0 turns -0 into 0. */
    double normal[2];
    normal[!terrain->up_axis] = hit->side + 0.0;
    normal[terrain->up_axis] = hit->up * terrain->up_sign + 0.0;
    return (gh_surface){normal[0], normal[1], (int32_t)gh_row_of(terrain->query->space, hit->sweep.body)};
}

gh_walk_options gh_default_walk_options(void) {
    return (gh_walk_options){.up = GH_UP_MINUS_Y, .max_slope = FIFTY_DEGREES};
}

gh_status gh_space_walk(gh_space *space, gh_shape *shape, double dx, double dy, const gh_walk_options *options,
                        const gh_filter *filter, gh_walk_end *end, gh_result *result) {
    const gh_walk_options defaults = gh_default_walk_options();
    if (!options) options = &defaults;
    if (!are_allowed(options)) return GH_BAD_ARGUMENT;
    gh_motion motion;
    gh_hull_room rooms[2];
    if (!gh_motion_init(&motion, &rooms[0], shape, dx, dy, space->resolution, result)) return GH_BAD_VALUE;
    if (motion.is_ray) return GH_NO_AREA;

    gh_arena arena = {0};
    gh_query_context query;
    gh_query_init(&query, &arena, space, filter);
    gh_walker walker = {.terrain = terrain_of(&query, options)};
    const gh_terrain *terrain = &walker.terrain;

    /* Snapping can change its size by a step. Its feet stay where they were, or it would fall through a platform. */
    const gh_shape given = *shape;
    gh_proxy start;
    if (!snap(shape, space->resolution, &start, &rooms[1])) start = motion.shape;
    double sunk = gh_height_of(terrain, &motion.shape, -1) - gh_height_of(terrain, &start, -1);
    walker.shape = gh_terrain_moved(terrain, &start, 0, (int32_t)sunk);

    int32_t side = motion.move[!terrain->up_axis], rise = motion.move[terrain->up_axis] * terrain->up_sign;
    gh_bounds nearby = surroundings(&walker, side, rise);
    gh_squeeze squeeze = {.pusher = GH_NO_BODY};
    if (space->is_moving) squeeze = gh_ride(&walker, &nearby, rise > 0);
    else gh_query_gather(&query, &nearby);

    const gh_proxy ridden = walker.shape;
    bool is_stuck = !get_free(&walker) || gh_is_overrun(&walker, &squeeze);
    if (is_stuck) {
        walker.shape = ridden;
        walker.ground.face = walker.wall.face = walker.ceiling.face = GH_OPEN;
    } else {
        gh_travel_by(&walker, side, rise, gh_nudge_steps(options->nudge, space->resolution));
    }

    gh_caller caller = {&query, shape, options->one_way, options->up};
    gh_shape moved = gh_end_in_user_units(&caller, &start, &walker.shape);
    *shape = arena.exhausted ? given : moved;
    if (!arena.exhausted)
        *end = (gh_walk_end){surface_of(terrain, &walker.ground), surface_of(terrain, &walker.wall),
                             surface_of(terrain, &walker.ceiling), is_stuck};
    return gh_query_close(&query, result);
}
