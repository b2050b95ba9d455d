/* A slide among moving bodies, which push the shape. */
#include "mover/slide.h"

#include "cast/up.h"
#include "geometry/support.h"
#include "mover/legs.h"
#include "mover/pusher.h"

#include <math.h>

/* What the rule for pushes needs to know of a slide. */
typedef struct pushed_shape {
    const gh_mover *mover;
    const gh_motion *motion; /* that is being searched */
    uint32_t part;           /* that the mover's pusher met */
    uint32_t first_body;     /* to push it, or GH_NO_BODY */
    double caught[2];        /* the move that it would make if it stuck to that where they met */
} pushed_shape;

static bool may_push(void *context, const gh_proxy *body, gh_push *push) {
    (void)body;
    const pushed_shape *pushed = context;
    const gh_mover *mover = pushed->mover;
    const gh_toi *toi = &push->hit.toi;

    /* Of the pieces of a wall, the one that the shape is deepest in has its true normal. */
    push->hit.tie = toi->corner - toi->depth;
    if (gh_is_one_way(mover, push->hit.body) && !gh_faces_up(toi->normal, mover->caller.up)) return false;

    /* What moves with the last pusher may not have been in the way. So it pushes, unless that push dealt with it. */
    if (gh_moves_with_pusher(mover, push->hit.body)) {
        gh_proxy now = gh_proxy_of(mover->caller.query->space, push->hit.body);
        return toi->shape_part != pushed->part || !gh_is_behind(&mover->pushed_from, &now);
    }

    /* A body that only moves along the shape, or away from it, is met where it is now. But the end of a bar moves along
     * itself, and can still turn into the place where the shape began. */
    const double own[] = {pushed->motion->move[0], pushed->motion->move[1]};
    return gh_dot_product(push->move, toi->normal) > 0 ||
           push->depth + gh_dot_product(own, toi->normal) > toi->depth + GH_ON_SURFACE;
}

/* How far along the normal the back of one part of the shape is, once that has made its move. */
static double back_of(const gh_motion *motion, uint32_t part, const double *normal) {
    gh_proxy moved = gh_proxy_moved(gh_part_of(&motion->shape, part), motion->move[0], motion->move[1]);
    return -gh_reach_along(&moved, (double[]){-normal[0], -normal[1]});
}

/* The plane goes through the contact. At a joint the normal can be a neighbour's, and the body then reaches past it. */
static void set_pusher(gh_mover *mover, pushed_shape *pushed, const gh_push *push) {
    const double *normal = push->hit.toi.normal;
    if (pushed->first_body == GH_NO_BODY) {
        pushed->first_body = push->hit.body;
        for (int axis = 0; axis < 2; axis++)
            pushed->caught[axis] =
                gh_travel(&push->hit.toi, pushed->motion->move, axis) + push->move[axis] * (1 - push->hit.toi.t);
    }

    pushed->part = push->hit.toi.shape_part;
    mover->pusher = push->hit.body;
    mover->pushed_from = (gh_plane){{normal[0], normal[1]},
                                    back_of(pushed->motion, pushed->part, normal) + push->depth + mover->skin + 0.5};
}

/* In a notch, each face would push the shape back into the other. So its move also goes along the new face, until it is
 * clear of the last. Faces that it could leave only by far outrunning them crush it instead. */
static void leave_notch(const pushed_shape *pushed, const gh_push *push, int32_t *move) {
    const gh_mover *mover = pushed->mover;
    if (mover->pusher == GH_NO_BODY) return;
    const double *normal = push->hit.toi.normal, *last = mover->pushed_from.normal;
    const int32_t *own = pushed->motion->move;

    /* A shape that is behind the last face has gone round it, or is crushed already. */
    double room = back_of(pushed->motion, pushed->part, last) - mover->pushed_from.offset + mover->skin;
    double depth = -room - gh_dot_product((double[]){move[0], move[1]}, last);
    if (gh_dot_product(normal, last) >= 0 || depth <= 0 || room < -mover->skin - GH_SNAP_REACH) return;

    const double along[] = {-normal[1], normal[0]}, gain = gh_dot_product(along, last);
    double speed = fabs(push->move[0]) + fabs(push->move[1]) + gh_abs(own[0]) + gh_abs(own[1]);
    if (depth >= gh_shift_steps(2 * speed + GH_SHALLOWEST * mover->skin) * fabs(gain)) return;

    GH_ASSERT(gain != 0 && gh_abs(move[0]) <= GH_MAX_SHIFT + GH_SNAP_REACH &&
              gh_abs(move[1]) <= GH_MAX_SHIFT + GH_SNAP_REACH);
    gh_round_outwards((double[]){move[0] + along[0] * depth / gain, move[1] + along[1] * depth / gain}, normal, move);
}

/* Counts the push as a hit, and adds to `move` what takes the shape ahead of the body. */
static void take_push(gh_slider *slider, const gh_motion *motion, const gh_push *push, int32_t *move) {
    GH_ASSERT(gh_is_unit(push->hit.toi.normal));
    const gh_space *space = slider->walls.mover.caller.query->space;
    gh_toi toi = push->hit.toi;
    toi.inside = false;
    gh_hit *kept = gh_add_hit(slider, push->hit.body);
    if (kept) *kept = gh_exact_hit(space, motion, &toi, push->hit.body);

    /* The move is turned as the body sees it. */
    double dx = slider->move.dx - push->move[0] / space->resolution,
           dy = slider->move.dy - push->move[1] / space->resolution;
    double into = (dx * toi.normal[0] + dy * toi.normal[1]) * (1 + slider->bounce);
    if (into < 0)
        slider->move = (gh_move){slider->move.dx - into * toi.normal[0], slider->move.dy - into * toi.normal[1]};

    double length = toi.depth + (push->depth - toi.depth) * (1 + slider->bounce);
    if (length > GH_MAX_SHIFT) length = GH_MAX_SHIFT;
    int32_t shift[2];
    gh_round_outwards((double[]){length * toi.normal[0], length * toi.normal[1]}, toi.normal, shift);
    for (int axis = 0; axis < 2; axis++)
        move[axis] = gh_min(gh_max(move[axis] + shift[axis], -GH_MAX_STEPS), GH_MAX_STEPS);
}

/* Nothing that moves with the pusher stops a push. Where it is now, it may have passed the shape. */
static gh_proxy slide_by_force(gh_slider *slider, const gh_motion *motion) {
    gh_plane *plane = &slider->walls.mover.pushed_from;
    double offset = plane->offset;
    plane->offset = INFINITY;
    gh_proxy end = gh_slide_in_legs(slider, motion);
    plane->offset = offset;
    return end;
}

/* The other bodies are already where they end. So the shape first gets ahead of the one that pushes it, and only then
 * moves along that, or it could fall behind the floor of a cup. */
static gh_proxy slide_ahead(gh_slider *slider, const gh_motion *motion, const double *normal) {
    double ahead = motion->move[0] * normal[0] + motion->move[1] * normal[1];
    gh_motion part = *motion;
    for (int axis = 0; axis < 2; axis++)
        part.move[axis] = ahead > 0 ? gh_round(ahead * normal[axis]) : 0;

    part.shape = slide_by_force(slider, &part);
    for (int axis = 0; axis < 2; axis++)
        part.move[axis] = motion->move[axis] - part.move[axis];
    return gh_slide_in_legs(slider, &part);
}

/* A shape that still rattles in one moving whole when its pushes run out goes along with that, as in a walk. False if
 * this push is by something else. */
static bool scoop(gh_slider *slider, pushed_shape *pushed, const gh_push *push, gh_motion *next) {
    gh_mover *mover = &slider->walls.mover;
    set_pusher(mover, pushed, push);
    if (!gh_moves_with_pusher(mover, pushed->first_body)) return false;

    for (int axis = 0; axis < 2; axis++)
        next->move[axis] = gh_shift_steps(pushed->caught[axis] - pushed->motion->move[axis]);
    next->shape = slide_by_force(slider, next);
    return true;
}

/* The first push joins the shape's own move, unless a wall turns that before they meet. Any others follow it. */
GH_NOINLINE gh_proxy gh_slide_among_moving(gh_slider *slider, const gh_motion *motion) {
    gh_mover *mover = &slider->walls.mover;
    gh_push_search search;
    pushed_shape pushed = {mover, motion, .first_body = GH_NO_BODY};
    gh_push_search_init(&search, mover, may_push, &pushed);

    gh_motion next = *motion, so_far;
    gh_push push;
    gh_sweep_hit wall;
    bool is_pending = false;
    if (gh_find_push(&search, motion, &push)) {
        set_pusher(mover, &pushed, &push);
        is_pending = gh_find_obstruction(&slider->walls, motion, &wall) && !wall.toi.inside &&
                     wall.toi.t < push.hit.toi.t && gh_is_still(search.before.space, wall.body);
        if (!is_pending) take_push(slider, motion, &push, next.move);
    }
    next.shape = mover->pusher == GH_NO_BODY || is_pending ? gh_slide_at_rest(slider, &next)
                                                           : slide_ahead(slider, &next, push.hit.toi.normal);
    if (is_pending) mover->pusher = GH_NO_BODY;

    pushed.motion = &so_far;
    double reach = 0;
    for (int pushes = 1;
         gh_motion_between(&motion->shape, &next.shape, &so_far) && gh_find_push(&search, &so_far, &push); pushes++) {
        if (pushes == GH_MAX_PUSHES || slider->hit_count == GH_MAX_SLIDE_HITS) {
            if (scoop(slider, &pushed, &push, &next)) reach = gh_shorter_side(&next.shape) / 2;
            break;
        }
        so_far.anchor[0] = motion->anchor[0];
        so_far.anchor[1] = motion->anchor[1];

        next.move[0] = next.move[1] = 0;
        take_push(slider, &so_far, &push, next.move);
        leave_notch(&pushed, &push, next.move);
        set_pusher(mover, &pushed, &push);
        next.shape = slide_by_force(slider, &next);
    }

    if (mover->pusher != GH_NO_BODY) {
        mover->pusher = GH_NO_BODY;
        gh_move_out(mover, &next.shape, reach);
    }
    mover->caller.query->examined += search.before.examined;
    return next.shape;
}
