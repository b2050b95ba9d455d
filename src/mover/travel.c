/* A shape in the air flies straight until it meets something. What is left is then a sideways move, which follows the
 * ground, and one up or down, which slides along walls. Moves along an axis feel no internal edges.
 *
 * The shape is always on whole steps, and goes only along lines that were swept and found clear. So it never gets
 * into or through a body, and doubles only choose which lines to try. */
#include "mover/travel.h"

#include <math.h>

/* Each leg gains ground, so these only bound the work: bodies underfoot in one move, and walls in one fall. */
enum { MAX_LEGS = 1 << 14, MAX_WALLS = 16 };

/* A straight line, which goes `slope` steps across for each step ahead. Both are a side and a rise of length 1. */
typedef struct course {
    int32_t ahead[2], across[2];
    double slope;
} course;

/* The ground that a sideways move keeps to. */
typedef struct keeping {
    bool is_on;
    double lowest; /* that the shape's bottom may follow it down to */
} keeping;

static void advance(gh_walker *walker, int32_t side, int32_t rise) {
    const gh_proxy from = walker->shape, *to = &walker->shape;
    walker->shape = gh_terrain_moved(&walker->terrain, &from, side, rise);
    GH_ASSERT(gh_stays_outside(&walker->terrain.mover, &from, to->low[0] - from.low[0], to->low[1] - from.low[1]));
}

static double bottom_of(const gh_walker *walker) {
    return gh_height_of(&walker->terrain, &walker->shape, -1);
}

static double top_of(const gh_walker *walker) {
    return gh_height_of(&walker->terrain, &walker->shape, 1);
}

/* Goes up to `length` steps ahead, rounding across. Returns how many, and writes what ended the first try. */
static int32_t take_leg(gh_walker *walker, const course *line, int32_t length, gh_terrain_hit *first) {
    GH_ASSERT(length >= 0 && isfinite(line->slope));
    first->face = GH_OPEN;
    if (length * fabs(line->slope) > GH_MAX_STEPS) length = (int32_t)(GH_MAX_STEPS / fabs(line->slope));

    for (int32_t back = 1; length > 0; back *= 2) {
        int32_t across = (int32_t)ceil(length * line->slope - 1e-6);
        int32_t side = length * line->ahead[0] + across * line->across[0];
        int32_t rise = length * line->ahead[1] + across * line->across[1];

        gh_terrain_hit hit;
        gh_terrain_sweep(&walker->terrain, &walker->shape, side, rise, &hit);
        if (!hit.face && hit.steps) {
            advance(walker, side, rise);
            return length;
        }

        if (back == 1) *first = hit;
        length = gh_min((int32_t)(length * hit.sweep.toi.t + 1e-6), length - back);
    }
    return 0;
}

/* ---- Sideways ---- */

static keeping keep_to_ground(const gh_walker *walker, int32_t side) {
    const gh_terrain *terrain = &walker->terrain;
    double fall = terrain->step_up + gh_abs(side) * terrain->sine / terrain->cosine;
    return (keeping){true, bottom_of(walker) - fall};
}

/* How far the shape may drop after a leg. Otherwise it takes back only what the leg rose. */
static int32_t allowed_drop(const gh_walker *walker, const keeping *keep, double leg_start) {
    if (!keep->is_on) return gh_max(gh_shift_steps(bottom_of(walker) - leg_start), 0);
    return gh_max(gh_shift_steps(bottom_of(walker) - keep->lowest), GH_SNAP_REACH);
}

/* Puts the shape on ground that is within `depth` steps below. If there is none it stays in the air. */
static void land(gh_walker *walker, int32_t depth) {
    GH_ASSERT(depth >= 0);
    gh_drop(&walker->terrain, &walker->shape, depth, &walker->ground);
    if (walker->ground.face == GH_GROUND) advance(walker, 0, -walker->ground.steps);
    else walker->ground.face = GH_OPEN;
}

/* How much the ground rises for each step in the direction. */
static double slope_of(const gh_terrain_hit *ground, int32_t direction) {
    GH_ASSERT(ground->face && gh_abs(direction) == 1);
    return -direction * ground->side / ground->up;
}

/* Aims a leg along the ground. Returns its length, which keeps it by the body underfoot, so that it does not fly off a
 * peak. It descends by at most `depth`. */
static int32_t aim_along_ground(const gh_walker *walker, course *line, int32_t length, int32_t depth) {
    GH_ASSERT(walker->ground.face == GH_GROUND && length > 0);
    const gh_terrain *terrain = &walker->terrain;
    const gh_proxy body = gh_proxy_of(terrain->mover.caller.query->space, walker->ground.sweep.body);
    const gh_proxy foot = gh_part_of(&walker->shape, walker->ground.sweep.toi.shape_part);
    int axis = !terrain->up_axis;

    double most = (double)body.radius + foot.radius;
    most += line->ahead[0] > 0 ? (double)body.high[axis] - foot.low[axis] : (double)foot.high[axis] - body.low[axis];

    line->slope = slope_of(&walker->ground, line->ahead[0]);
    double room = line->slope > 0 ? gh_height_of(terrain, &body, 1) - gh_height_of(terrain, &foot, -1) : depth;
    if (room <= 0) line->slope = room = 0;
    if (most * fabs(line->slope) > room) most = room / fabs(line->slope);
    return most < length ? (int32_t)most : length;
}

/* Goes one step ahead, lifted by as little as that takes: on to a slope, over a lip or up a step. */
static bool step_over(gh_walker *walker, int32_t direction) {
    gh_terrain *terrain = &walker->terrain;
    int32_t highest = terrain->ledge, lift;
    int32_t limit = gh_shift_steps(highest + 1 + terrain->sine / terrain->cosine);
    if (!gh_terrain_shift(terrain, &walker->shape, direction, 0, limit, &lift, &walker->wall)) return false;

    if (lift) {
        gh_terrain_hit landing;
        gh_proxy there = gh_terrain_moved(terrain, &walker->shape, direction, lift);
        gh_drop(terrain, &there, 0, &landing);

        /* A wall gives no lift, and nor does a lip in it. */
        double slope = landing.face ? slope_of(&landing, direction) : 0;
        if (landing.face && landing.face != GH_GROUND && landing.side * direction < 0) return false;

        /* Part of the lift may be owed to the slope on either side. */
        if (walker->ground.face && slope < slope_of(&walker->ground, direction))
            slope = slope_of(&walker->ground, direction);
        if (lift > highest && !(slope > 0 && lift < highest + 1 + slope)) return false;
    }
    advance(walker, direction, lift);
    return true;
}

/* Goes one step ahead, lowered by as little as that takes: under a sloped ceiling, or a lip in one. */
static bool duck_under(gh_walker *walker, int32_t direction) {
    gh_terrain *terrain = &walker->terrain;
    int32_t limit = gh_shift_steps(2 * terrain->mover.skin + 1 + terrain->sine / terrain->cosine), drop;
    gh_terrain_hit above;
    if (walker->ground.face || !gh_terrain_shift(terrain, &walker->shape, direction, 0, -limit, &drop, &above))
        return false;

    gh_proxy there = gh_terrain_moved(terrain, &walker->shape, direction, drop);
    gh_terrain_sweep(terrain, &there, 0, 1, &above);
    double slope = above.face == GH_CEILING ? fabs(above.side / above.up) : 0;
    if ((above.face == GH_WALL && above.side * direction < 0) ||
        -drop > terrain->mover.skin * (1 + slope / 2) + (slope > 0) + slope)
        return false;

    advance(walker, direction, drop);
    return true;
}

/* A one-way ledge that there is no room to get on to is no wall. The shape walks into it. */
static bool walk_into_ledge(gh_walker *walker, int32_t direction) {
    gh_terrain *terrain = &walker->terrain;
    if (!terrain->mover.caller.one_way || terrain->ledge <= terrain->mover.skin) return false;

    gh_terrain_hit hit;
    terrain->ledge = terrain->mover.skin;
    gh_terrain_sweep(terrain, &walker->shape, direction, 0, &hit);
    if (hit.steps) advance(walker, direction, 0);
    return hit.steps;
}

/* Goes down along a sloped ceiling, no lower than that body does. Returns how far ahead. */
static int32_t follow_ceiling(gh_walker *walker, int32_t direction, int32_t length) {
    gh_terrain *terrain = &walker->terrain;
    gh_terrain_hit ceiling;
    gh_terrain_sweep(terrain, &walker->shape, 0, gh_shift_steps(1 + terrain->sine / terrain->cosine), &ceiling);
    if (ceiling.face != GH_CEILING || ceiling.side * direction >= 0) return 0;

    const gh_proxy body = gh_start_of(terrain->mover.caller.query, ceiling.sweep.body);
    course line = {{direction, 0}, {0, -1}, fabs(ceiling.side / ceiling.up)};
    double room = top_of(walker) - gh_height_of(terrain, &body, -1);
    if (room <= 0) return 0;

    gh_terrain_hit hit;
    double start = top_of(walker);
    int32_t gone = take_leg(walker, &line, length * line.slope > room ? (int32_t)(room / line.slope) : length, &hit);

    /* At a joint the slope may have been that of the shape's own edge, so it takes back what it need not have dropped.
     */
    if (top_of(walker) < start) {
        gh_terrain_sweep(terrain, &walker->shape, 0, gh_shift_steps(start - top_of(walker)), &hit);
        if (hit.face == GH_CEILING && hit.steps > GH_SNAP_REACH) advance(walker, 0, hit.steps - GH_SNAP_REACH);
    }
    return gone;
}

/* Gets past what stopped a leg, and returns how far ahead that took the shape. With 0, it is the walker's wall. */
static int32_t get_past(gh_walker *walker, int32_t direction, int32_t rest) {
    GH_ASSERT(gh_abs(direction) == 1 && rest > 0);
    int32_t gone = walker->ground.face ? 0 : follow_ceiling(walker, direction, rest);
    if (!gone)
        gone = step_over(walker, direction) || duck_under(walker, direction) || walk_into_ledge(walker, direction);
    if (gone) walker->wall.face = GH_OPEN;
    return gone;
}

static void go_sideways(gh_walker *walker, int32_t side, const keeping *keep) {
    gh_terrain *terrain = &walker->terrain;
    course line = {{gh_sign(side), 0}, {0, 1}, 0};
    int32_t direction = line.ahead[0];

    for (int32_t rest = gh_abs(side), legs = 0; rest && legs < MAX_LEGS; legs++) {
        double start = bottom_of(walker);
        int32_t length = rest;
        line.slope = 0;
        if (walker->ground.face) length = aim_along_ground(walker, &line, rest, allowed_drop(walker, keep, start));

        /* A lip stands square to its slope, so it is higher than the skin. */
        terrain->ledge = terrain->mover.skin;
        if (walker->ground.face)
            terrain->ledge = gh_shift_steps(terrain->ledge / (walker->ground.up > 0.5 ? walker->ground.up : 0.5));
        if (walker->ground.face && keep->is_on) terrain->ledge = gh_max(terrain->ledge, terrain->step_up);

        gh_terrain_hit hit;
        int32_t gone = take_leg(walker, &line, length, &hit);
        bool is_at_end_of_world = length && !gone && !hit.face;
        if (is_at_end_of_world || (!gone && !(gone = get_past(walker, direction, rest)))) break;

        GH_ASSERT(gone > 0 && gone <= rest);
        rest -= gone;
        land(walker, allowed_drop(walker, keep, start));
    }
    terrain->ledge = terrain->mover.skin;
}

/* ---- Up and down ---- */

/* Goes along a wall by up to `length` steps up, or with a `sign` of -1 down. `shift` is a way to go one of them. */
static int32_t glide(gh_walker *walker, const gh_terrain_hit *wall, int32_t sign, int32_t length, int32_t shift) {
    GH_ASSERT(wall->face == GH_WALL && length > 0);
    course line = {{0, sign}, {gh_sign(wall->side), 0}, fabs(wall->up / wall->side)};
    gh_terrain_hit hit;
    int32_t gone = take_leg(walker, &line, length, &hit);
    if (gone) return gone;

    /* A round or pointed shape would creep round a lip step by step, so it tries to clear it at once. */
    int32_t stride = gh_min(length, GH_SHALLOWEST * (walker->terrain.mover.skin + 1)), clear;
    bool is_clear = gh_find_way_along(&walker->terrain, &walker->shape, wall, sign * stride, &clear);
    advance(walker, is_clear ? clear : shift, is_clear ? sign * stride : sign);
    return is_clear ? stride : 1;
}

/* What is left of a move up or down, once it has been turned along the wall. */
static int32_t turned(int32_t length, const gh_terrain_hit *wall) {
    GH_ASSERT(length > 0 && wall->face == GH_WALL);
    return gh_min(gh_max((int32_t)(length * wall->side * wall->side + 0.5), 1), length);
}

static void fall(gh_walker *walker, int32_t depth) {
    GH_ASSERT(depth >= 0);
    gh_terrain_hit *hit = &walker->ground;

    for (int walls = 0;; walls++) {
        gh_drop(&walker->terrain, &walker->shape, depth, hit);
        advance(walker, 0, -hit->steps);
        depth -= hit->steps;
        if (hit->face != GH_WALL) return;

        int32_t shift;
        if (!gh_find_way_along(&walker->terrain, &walker->shape, hit, -1, &shift)) {
            gh_stand_on_wedge(hit);
            return;
        }
        if (!depth || walls == MAX_WALLS) break;

        if (!walls) depth = turned(depth, hit);
        depth -= glide(walker, hit, -1, depth, shift);
    }
    hit->face = GH_OPEN;
}

static void climb(gh_walker *walker, int32_t height, int32_t heading) {
    gh_terrain *terrain = &walker->terrain;
    int32_t nudge = walker->nudge;

    for (int walls = 0; height > 0 && walls < MAX_WALLS; walls++) {
        gh_terrain_hit hit;
        gh_terrain_sweep(terrain, &walker->shape, 0, height, &hit);
        advance(walker, 0, hit.steps);
        height -= hit.steps;
        if (!hit.face) return;

        int32_t shift;
        if (hit.face == GH_WALL && gh_find_way_along(terrain, &walker->shape, &hit, 1, &shift)) {
            if (!walls) height = turned(height, &hit);
            height -= glide(walker, &hit, 1, height, shift);
        } else if (nudge && gh_terrain_nudge(terrain, &walker->shape, &hit, heading, nudge)) {
            nudge = 0;
        } else {
            walker->ceiling = hit;
            return;
        }
    }
}

/* ---- The whole move ---- */

/* Goes straight up to what it meets, and leaves in `move` the side and rise that remain. */
static void fly(gh_walker *walker, int32_t *move, gh_terrain_hit *hit) {
    GH_ASSERT(move[0] && move[1]);
    int longer = gh_abs(move[1]) > gh_abs(move[0]);
    int32_t length = gh_abs(move[longer]);
    course line = {.slope = (double)gh_abs(move[!longer]) / length};
    line.ahead[longer] = gh_sign(move[longer]);
    line.across[!longer] = gh_sign(move[!longer]);

    const gh_terrain *terrain = &walker->terrain;
    const int32_t *now = walker->shape.low, start[] = {now[0], now[1]};
    take_leg(walker, &line, length, hit);
    move[0] -= now[!terrain->up_axis] - start[!terrain->up_axis];
    move[1] -= (now[terrain->up_axis] - start[terrain->up_axis]) * terrain->up_sign;
}

void gh_travel_by(gh_walker *walker, int32_t side, int32_t rise) {
    int32_t move[] = {side, rise};
    bool is_rising = rise > 0;
    if (is_rising) walker->ground.face = GH_OPEN;
    walker->wall.face = walker->ceiling.face = GH_OPEN;

    gh_terrain_hit met = {.face = GH_OPEN};
    if (!walker->ground.face && side && rise) fly(walker, move, &met);
    if (met.face == GH_GROUND && !is_rising) land(walker, GH_SNAP_REACH);

    /* Corner to corner, the shape gets the benefit of the doubt: it goes on up, or over a ledge. */
    if (met.face && (met.sweep.is_sharp ? is_rising : met.face == GH_CEILING)) {
        if (is_rising) climb(walker, move[1], side);
        else fall(walker, -move[1]);
        move[1] = 0;
    }

    double start = bottom_of(walker);
    keeping keep = walker->ground.face ? keep_to_ground(walker, move[0]) : (keeping){false, 0};
    go_sideways(walker, move[0], &keep);

    if (is_rising) {
        /* A slope that lifted the shape on the way has used up that much of its jump. */
        double lifted = bottom_of(walker) > start ? bottom_of(walker) - start : 0;
        if (move[1] > lifted) climb(walker, move[1] - (int32_t)lifted, side);
        walker->ground.face = GH_OPEN;
    } else if (!walker->ground.face) {
        fall(walker, -move[1]);
    }
}
