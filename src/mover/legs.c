/* Each leg is a straight move of whole steps, which ends at the first body that blocks it.
 *
 * The shape is only ever moved along a line that was tested, so it cannot cross a body. Rounding never feeds back:
 * each turn is worked out on the unrounded move, and only the place that it leads to is rounded. */
#include "mover/legs.h"

#include "cast/up.h"
#include "mover/nudge.h"
#include "mover/pusher.h"

#include <math.h>

/* Each lifts the shape, so this only bounds the work. */
enum { MAX_LIPS = 64 };

/* In sizes of the shape: the widest opening that counts as a doorway. */
enum { WIDEST_DOORWAY = 4 };

/* The cosine of the angle by which the two sides of a gap's mouth may fall short of facing each other. */
static const double FACING = 0.95;

typedef struct leg {
    gh_slider *slider;
    gh_motion motion;
    double ideal[2];       /* the move that it stands for */
    double last_normal[2]; /* of the hit that it starts at */
} leg;

/* A leg can meet a surface that its ideal move leads away from, and that move then stands. */
void gh_turn_move(double *dx, double *dy, const double *normal, double bounce) {
    GH_ASSERT(bounce >= 0 && bounce <= 1);
    double into = (*dx * normal[0] + *dy * normal[1]) * (1 + bounce);
    if (into >= 0) return;
    *dx -= into * normal[0];
    *dy -= into * normal[1];
}

gh_hit *gh_add_hit(gh_slider *slider, uint32_t body) {
    GH_ASSERT(slider->hit_count < GH_MAX_SLIDE_HITS);
    if (!slider->hit_count++) slider->first_body = body;
    return slider->hits ? slider->hits + slider->hit_count - 1 : NULL;
}

GH_INLINE void advance(leg *current, int32_t dx, int32_t dy) {
    const gh_obstructions *walls = &current->slider->walls;
    GH_ASSERT(walls->plane_count || gh_stays_outside(&walls->mover, &current->motion.shape, dx, dy));
    current->motion.shape = gh_proxy_moved(current->motion.shape, dx, dy);
}

static bool is_reachable(void *context, const int32_t *steps) {
    const leg *current = context;
    return !gh_is_obstructed(&current->slider->walls, &current->motion.shape, steps[0], steps[1]);
}

/* Moves the shape to its stop by the hit, and makes the next leg of what remains. That runs `lift` above the hit. */
static void stop_and_turn(leg *current, const gh_toi *toi, const int32_t *stop, double lift) {
    GH_ASSERT(gh_is_unit(toi->normal) && toi->t >= 0 && toi->t <= 1 && lift >= 0);
    gh_motion *motion = &current->motion;
    gh_turn_move(&current->ideal[0], &current->ideal[1], toi->normal, current->slider->bounce);

    double ideal_end[2];
    for (int axis = 0; axis < 2; axis++) {
        current->ideal[axis] *= 1 - toi->t;
        ideal_end[axis] = gh_travel(toi, motion->move, axis) + current->ideal[axis] + lift * toi->normal[axis];
    }

    /* Both ends of the new leg are outside the surface, so it cannot meet the same body again. */
    int32_t end[2];
    gh_round_outwards(ideal_end, toi->normal, end);
    advance(current, stop[0], stop[1]);
    motion->move[0] = end[0] - stop[0];
    motion->move[1] = end[1] - stop[1];
}

/* ---- Lips ---- */

/* Makes the hit one with the surface that the lip stands out of, and the stop a place from which the shape passes over.
 * Returns how far that is above the hit, or 0 if there is no lip or no room. */
GH_NOINLINE static double lift_over_lip(const leg *current, gh_sweep_hit *hit, int32_t *stop) {
    GH_ASSERT(hit->may_be_lip && !hit->toi.inside);
    gh_obstructions *walls = &current->slider->walls;
    const gh_motion *motion = &current->motion;
    gh_lip lip;
    if (!gh_find_lip(&walls->mover, motion, hit, GH_ON_SURFACE, &lip)) return 0;

    /* Level with the very corner, the shape may meet it again, where a slope starts there. */
    const double *normal = lip.normal, lift = lip.height > 0.5 ? lip.height : 1;
    double along = gh_sign(current->ideal[1] * normal[0] - current->ideal[0] * normal[1]) * GH_SNAP_REACH;
    int32_t over[2];
    gh_round_outwards((double[]){gh_travel(&hit->toi, motion->move, 0) + lift * normal[0],
                                 gh_travel(&hit->toi, motion->move, 1) + lift * normal[1]},
                      normal, over);

    /* If something else stops it there, this is no lip but the foot of a wall. */
    gh_proxy stopped = gh_proxy_moved(motion->shape, stop[0], stop[1]);
    gh_motion onward = {.shape = gh_proxy_moved(motion->shape, over[0], over[1])};
    gh_round_outwards((double[]){-along * normal[1], along * normal[0]}, normal, onward.move);
    gh_sweep_hit next;
    if (gh_is_obstructed(walls, &stopped, over[0] - stop[0], over[1] - stop[1]) ||
        (gh_find_obstruction(walls, &onward, &next) && next.body != hit->body && !next.may_be_lip))
        return 0;

    for (int axis = 0; axis < 2; axis++) {
        stop[axis] = over[axis];
        hit->toi.normal[axis] = normal[axis] + 0.0;
    }
    return lift;
}

/* ---- Gaps ---- */

/* In the mouth of a gap of its own size, a round shape would be turned from one corner to the other without end. So
 * once it has met both, and can go straight on, the hit counts as one with the side of the gap. */
GH_NOINLINE static void steer_into_gap(const leg *current, gh_toi *toi, const int32_t *stop) {
    GH_ASSERT(toi->corner);
    int across = fabs(toi->normal[1]) > fabs(toi->normal[0]);
    if (current->last_normal[across] * toi->normal[across] > -FACING) return;

    int32_t onward[2] = {0, 0};
    onward[!across] = current->motion.move[!across] - stop[!across];
    gh_proxy stopped = gh_proxy_moved(current->motion.shape, stop[0], stop[1]);
    if (!onward[!across] || gh_is_obstructed(&current->slider->walls, &stopped, onward[0], onward[1])) return;

    toi->normal[across] = gh_sign(toi->normal[across]);
    toi->normal[!across] = 0;
}

/* ---- Nudging ---- */

static uint32_t first_blocker(void *context, const gh_motion *motion) {
    gh_sweep_hit hit;
    gh_find_obstruction(context, motion, &hit);
    return hit.body;
}

double gh_time_to_near_jamb(gh_slider *slider, const gh_proxy *shape, const int32_t *move, int axis) {
    GH_ASSERT(move[0] && move[1]);
    gh_motion back = {.shape = gh_proxy_shifted(shape, axis, gh_sign(move[axis]))};
    back.move[!axis] = -gh_sign(move[!axis]) * gh_shift_steps(WIDEST_DOORWAY * gh_side_of(shape, !axis));

    gh_sweep_hit jamb;
    return gh_find_obstruction(&slider->walls, &back, &jamb) ? jamb.toi.t : 2;
}

/* The axis along which the body blocks the shape most. Corner to corner it is blocked along either, and then it takes
 * the one that leads into an opening. */
static int blocked_axis(gh_slider *slider, const gh_proxy *stopped, const int32_t *move, const gh_sweep_hit *hit) {
    int axis = move[1] * hit->toi.normal[1] < move[0] * hit->toi.normal[0];
    if (!move[0] || !move[1]) return axis;

    /* A hit that is within a step of the corner leaves the shape corner to corner as well. */
    int32_t sign = gh_sign(move[axis]);
    if (!hit->is_sharp &&
        (!hit->may_be_lip || gh_is_obstructed(&slider->walls, stopped, axis ? 0 : sign, axis ? sign : 0)))
        return axis;
    return axis ^
           (gh_time_to_near_jamb(slider, stopped, move, !axis) < gh_time_to_near_jamb(slider, stopped, move, axis));
}

/* Shifts the shape from its stop to where it can pass, and starts it through. The shift is taken out of what remains
 * of the move. False if there is no such place, and the leg is then as it was. */
GH_NOINLINE static bool stop_and_nudge(leg *current, const gh_sweep_hit *hit, const int32_t *stop,
                                       const int32_t *heading) {
    gh_slider *slider = current->slider;
    gh_motion *motion = &current->motion;
    gh_proxy stopped = gh_proxy_moved(motion->shape, stop[0], stop[1]);
    int axis = blocked_axis(slider, &stopped, motion->move, hit);
    int32_t ahead = motion->move[axis] - stop[axis], across = motion->move[!axis] - stop[!axis];
    if (hit->toi.inside || !ahead || (!hit->is_sharp && ahead * hit->toi.normal[axis] >= 0)) return false;

    gh_motion past = {.shape = stopped};
    past.move[axis] = ahead;
    gh_blockers blockers = {slider->walls.mover.caller.query, first_blocker, &slider->walls};
    if (!gh_nudge(&blockers, hit, &past, heading[!axis], slider->nudge)) return false;

    int32_t shift = past.shape.low[!axis] - stopped.low[!axis];
    GH_ASSERT(gh_abs(shift) <= slider->nudge && gh_sign(shift) * gh_sign(heading[!axis]) >= 0);
    if (gh_abs(past.move[axis]) > gh_abs(ahead)) past.move[axis] = ahead;
    advance(current, past.shape.low[0] + past.move[0] - motion->shape.low[0],
            past.shape.low[1] + past.move[1] - motion->shape.low[1]);
    motion->move[axis] = ahead - past.move[axis];
    motion->move[!axis] = gh_abs(across) > gh_abs(shift) ? across - shift : 0;

    current->ideal[0] = motion->move[0];
    current->ideal[1] = motion->move[1];
    return true;
}

/* ---- The whole slide ---- */

/* Going on against the caller's move would rock the shape from side to side in a notch, every frame. */
static bool leads_on(const leg *next, const gh_motion *motion) {
    return next->ideal[0] * motion->move[0] + next->ideal[1] * motion->move[1] > 0;
}

/* A shape at the bottom of a notch could step to and fro for ever, between whole steps that are equally far down. So
 * one that set out at the surface which it met last, with this normal, moves only if that gains ground. */
static bool is_jitter(const gh_point *start, const int32_t *move, const gh_proxy *end, const double *normal) {
    int64_t dx = end->low[0] - start->x, dy = end->low[1] - start->y;
    bool gains = dx * move[0] + dy * move[1] > 0;
    return !gains && (double)dx * normal[0] + (double)dy * normal[1] >= -GH_SNAP_REACH;
}

/* A pusher is not in the way, so the other side of a notch in it must not turn the shape back into it. */
static bool leads_into_pusher(const leg *next, uint32_t body) {
    const gh_mover *mover = &next->slider->walls.mover;
    return gh_moves_with_pusher(mover, body) && gh_dot_product(next->ideal, mover->pushed_from.normal) < -GH_SNAP_REACH;
}

static void note_hit(const leg *current, const gh_sweep_hit *hit) {
    gh_slider *slider = current->slider;
    gh_hit *kept = gh_add_hit(slider, hit->body);
    if (kept)
        *kept = gh_hit_in_user_units(&slider->walls.mover.caller, &current->motion, &hit->toi, hit->body,
                                     slider->hit_count == 1);
    gh_turn_move(&slider->move.dx, &slider->move.dy, hit->toi.normal, slider->bounce);
}

/* Ends the leg at a hit, and makes the next. */
static void meet(leg *current, gh_sweep_hit *hit, const int32_t *heading, uint32_t *lips) {
    GH_ASSERT(hit->body != GH_NO_BODY && current->slider->hit_count < GH_MAX_SLIDE_HITS);
    gh_slider *slider = current->slider;
    const gh_mover *mover = &slider->walls.mover;
    int32_t stop[2];
    gh_snap_to_steps(current->motion.move, &hit->toi, is_reachable, current, stop);

    double lift = hit->may_be_lip && *lips < MAX_LIPS ? lift_over_lip(current, hit, stop) : 0;
    *lips += lift > 0;
    if (lift == 0 && gh_is_one_way(mover, hit->body) && !gh_faces_up(hit->toi.normal, mover->caller.up) &&
        slider->walls.has_headroom) {
        slider->walls.has_headroom = false;
        return;
    }
    if (lift == 0 && slider->nudge && !slider->was_nudged && stop_and_nudge(current, hit, stop, heading)) {
        slider->was_nudged = true;
        return;
    }

    if (lift == 0 && hit->toi.corner && !hit->is_sharp && slider->bounce == 0) steer_into_gap(current, &hit->toi, stop);

    /* A lip is no hit for a shape that only moves along its surface. */
    if (lift == 0 || gh_dot_product(current->ideal, hit->toi.normal) < -GH_SNAP_REACH) note_hit(current, hit);
    stop_and_turn(current, &hit->toi, stop, lift);
}

/* As gh_leave_or_sink. But a shape is not sunk in a body that it only outruns, which counts as its pusher instead. */
GH_NOINLINE static bool start_inside(gh_slider *slider, gh_motion *motion) {
    gh_mover *mover = &slider->walls.mover;
    double normal[2];
    bool is_chased = slider->is_pushed && gh_find_chaser(mover, &motion->shape);
    if (is_chased && gh_depth_inside(mover, &motion->shape, normal) == 0) return true;
    return gh_leave_or_sink(&slider->walls, motion) || is_chased;
}

gh_proxy gh_slide_in_legs(gh_slider *slider, const gh_motion *motion) {
    GH_ASSERT(!gh_proxy_is_ray(&motion->shape));
    gh_obstructions *walls = &slider->walls;
    leg current = {slider, *motion, .ideal = {motion->move[0], motion->move[1]}};
    gh_proxy *shape = &current.motion.shape;
    const int32_t *move = current.motion.move;

    gh_sweep_hit hit;
    walls->mover.met_inside = false;
    bool is_blocked = gh_find_obstruction(walls, &current.motion, &hit);
    if (walls->mover.met_inside && start_inside(slider, &current.motion))
        is_blocked = gh_find_obstruction(walls, &current.motion, &hit);

    const gh_point start = {shape->low[0], shape->low[1]};
    bool bounces = slider->bounce > 0;
    uint32_t lips = 0, earlier_hits = slider->hit_count;
    while (is_blocked && slider->hit_count < GH_MAX_SLIDE_HITS) {
        meet(&current, &hit, motion->move, &lips);
        current.last_normal[0] = hit.toi.normal[0];
        current.last_normal[1] = hit.toi.normal[1];
        if (slider->hit_count == GH_MAX_SLIDE_HITS || !(bounces || leads_on(&current, motion)) ||
            leads_into_pusher(&current, hit.body))
            break;
        is_blocked = (move[0] | move[1]) && gh_find_obstruction(walls, &current.motion, &hit);
    }
    if (!is_blocked) advance(&current, move[0], move[1]);

    bool is_in_notch = slider->hit_count > earlier_hits + 1 && !bounces;
    if (is_in_notch && is_jitter(&start, motion->move, shape, current.last_normal))
        *shape = gh_proxy_moved(*shape, start.x - shape->low[0], start.y - shape->low[1]);

    /* It may have left the gap on the way. */
    if (walls->mover.was_squeezed) gh_move_out(&walls->mover, shape, 0);
    return *shape;
}
