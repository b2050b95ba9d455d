/* The shape is first carried by the point that it stood on as the frame began. Whatever then runs into it pushes it. */
#include "mover/ride.h"

#include "mover/pusher.h"
#include "space/rows.h"

#include <math.h>

/* In steps: no less than gh_slack_of any body. */
enum { MOST_SLACK = 6 };

typedef struct ride {
    gh_walker *walker;
    const gh_rider *rider;
    uint32_t ridden; /* the body whose move the shape has already made, or GH_NO_BODY */
    gh_push_search search;
} ride;

/* Makes a move that a body forces on the shape. That body, and whatever moves as one with it, is not in the way. */
static void force(gh_walker *walker, uint32_t body, const int32_t *move, bool keeps_to_ground) {
    gh_terrain *terrain = &walker->terrain;
    terrain->mover.pusher = body;
    terrain->mover.pushed_from = (gh_plane){.offset = INFINITY};

    walker->ground.face = GH_OPEN;
    if (keeps_to_ground) gh_probe_ground(terrain, &walker->shape, 0, &walker->ground);
    gh_travel_by(walker, move[!terrain->up_axis], move[terrain->up_axis] * terrain->up_sign);
    terrain->mover.pusher = GH_NO_BODY;
}

/* ---- Taking a ride once ---- */

/* A hash of the body's corners: Fowler, Noll and Vo's, a word at a time. */
static int32_t pose_of(const gh_space *space, uint32_t body) {
    static const uint32_t PRIME = 16777619;
    gh_proxy whole = gh_proxy_of(space, gh_whole_of(body));
    uint32_t hash = ((uint32_t)whole.low[0] * PRIME ^ (uint32_t)whole.low[1]) * PRIME;

    for (uint32_t at = 0; whole.kind > GH_KIND_BOX && at < gh_part_count(&whole); at++) {
        gh_proxy part = gh_part_of(&whole, at);
        gh_point spare[GH_SPARE_CORNERS];
        gh_corners corners = gh_corners_of(&part, spare);
        for (const gh_point *corner = corners.points; corner < corners.points + corners.count; corner++)
            hash = ((hash ^ (uint32_t)(part.low[0] + corner->x)) * PRIME ^ (uint32_t)(part.low[1] + corner->y)) * PRIME;
    }
    return (int32_t)(hash >> 2 ^ (hash & 3));
}

void gh_describe_ground(const gh_walker *walker, gh_ground *ground) {
    GH_ASSERT(walker->ground.face == GH_GROUND);
    const gh_space *space = walker->terrain.mover.caller.query->space;
    gh_proxy body = gh_proxy_of(space, walker->ground.sweep.body);

    double move[2];
    gh_move_at_contact(space, &walker->ground.sweep, &body, &walker->shape, 1, move);
    ground->dx = move[0] / space->resolution + 0.0;
    ground->dy = move[1] / space->resolution + 0.0;
    ground->pose = pose_of(space, walker->ground.sweep.body);
}

/* The shape's last ground, if that is still where it was. */
static uint32_t find_ridden(const gh_space *space, const gh_ground *last) {
    uint32_t body = last && last->row >= 0 && space->count
                        ? gh_body_in_row(space, space->directory, (uint32_t)last->row)
                        : GH_NO_BODY;
    return body != GH_NO_BODY && pose_of(space, body) == last->pose && !gh_is_still(space, body) ? body : GH_NO_BODY;
}

/* Pieces that move as one are one lift. */
static bool was_ridden(const ride *taken, uint32_t body) {
    const gh_space *space = taken->search.before.space;
    return taken->ridden != GH_NO_BODY && gh_same_point(gh_move_of(space, body), gh_move_of(space, taken->ridden)) &&
           gh_turn_of(space, body).angle == gh_turn_of(space, taken->ridden).angle;
}

/* ---- Carrying ---- */

/* The shape does not turn, so the turn of its ground brings another of its points down. This mends the carry for that.
 */
static void keep_on_turning_ground(gh_walker *walker, uint32_t body, int32_t *move) {
    gh_terrain now = walker->terrain;
    double swing = fabs(gh_turn_of(now.mover.caller.query->space, body).angle) * gh_longer_side(&walker->shape);
    int32_t lift = gh_shift_steps(swing + 2 * MOST_SLACK);

    gh_proxy above = gh_proxy_moved(gh_terrain_moved(&now, &walker->shape, 0, lift), move[0], move[1]);
    gh_terrain_hit ground;
    gh_drop(&now, &above, 2 * lift, &ground);
    if (ground.face) move[now.up_axis] += (lift - ground.steps) * now.up_sign;
}

static void carry(ride *taken) {
    gh_walker *walker = taken->walker;
    gh_query_context *before = &taken->search.before;
    gh_terrain then = walker->terrain;
    then.mover.caller.query = before;

    /* A shape that was touching a body is looked for with some slack. */
    gh_terrain_hit ground;
    int32_t gap = 0;
    gh_probe_ground(&then, &walker->shape, 0, &ground);
    if (!ground.face) {
        gh_proxy lifted = gh_terrain_moved(&then, &walker->shape, 0, MOST_SLACK);
        gh_probe_ground(&then, &lifted, 2 * MOST_SLACK, &ground);
        gap = ground.steps - MOST_SLACK;
    }

    uint32_t body = ground.sweep.body;
    if (!ground.face || gh_abs(gap) > gh_slack_of(before->space, body) || was_ridden(taken, body)) return;

    double exact[2];
    gh_proxy proxy = gh_start_of(before, body);
    gh_move_at_contact(before->space, &ground.sweep, &proxy, &walker->shape, 0, exact);
    int32_t move[2];
    for (int axis = 0; axis < 2; axis++)
        move[axis] = fabs(exact[axis]) <= GH_MAX_STEPS ? gh_round(exact[axis]) : gh_sign(exact[axis]) * GH_MAX_STEPS;

    if (gh_turn_of(before->space, body).angle != 0) keep_on_turning_ground(walker, body, move);
    else if (gap < 0 || !taken->rider->is_rising) move[then.up_axis] -= gap * then.up_sign;

    /* Ground that carries it upward may take it round a corner, as a jump does. */
    walker->nudge = taken->rider->nudge;
    if (move[0] | move[1]) force(walker, body, move, false);
    walker->nudge = 0;
}

/* ---- Pushing ---- */

static gh_terrain_hit classified(const gh_walker *walker, const gh_proxy *body, const gh_push *push) {
    gh_terrain_hit hit = {.sweep = push->hit};
    gh_classify(&walker->terrain, body, &walker->shape, &hit);
    return hit;
}

static bool may_push(void *context, const gh_proxy *body, gh_push *push) {
    const ride *taken = context;
    gh_face face = classified(taken->walker, body, push).face;

    /* Among bodies that move as one, a corner may be only an internal edge. */
    push->hit.tie = push->hit.is_sharp * (GH_CEILING + 1) + face;
    return !was_ridden(taken, push->hit.body) &&
           (face == GH_GROUND || !gh_is_one_way(&taken->walker->terrain.mover, push->hit.body));
}

static gh_squeeze shove(gh_walker *walker, uint32_t body, const int32_t *move, bool keeps_to_ground) {
    const int32_t *now = walker->shape.low, from[] = {now[0], now[1]};
    force(walker, body, move, keeps_to_ground);

    gh_squeeze squeeze = {.pusher = body};
    for (int axis = 0; axis < 2; axis++)
        if (move[axis]) squeeze.rest[axis] = gh_shift_steps((double)move[axis] + from[axis] - now[axis]);
    if (!(squeeze.rest[0] | squeeze.rest[1])) squeeze.pusher = GH_NO_BODY;
    return squeeze;
}

/* Pushes along one axis, so that ground only lifts and a wall gives no lift. */
static gh_squeeze push_along_axis(ride *taken, const gh_push *push) {
    gh_proxy body = gh_start_of(&taken->search.before, push->hit.body);
    gh_terrain_hit hit = classified(taken->walker, &body, push);
    bool is_sideways = hit.face != GH_GROUND && fabs(hit.side) >= fabs(hit.up);
    int axis = taken->walker->terrain.up_axis ^ is_sideways;
    double normal = push->hit.toi.normal[axis];
    GH_ASSERT(normal != 0 && push->depth >= 0);

    int32_t move[2] = {0};
    move[axis] = gh_sign(normal) * gh_shift_steps(push->depth / fabs(normal));
    return shove(taken->walker, push->hit.body, move, is_sideways);
}

/* Two points of a body that turns never move alike. But one face of it can push many times, and is no corner. */
static bool are_of_one_whole(const gh_push *a, const gh_push *b) {
    bool is_same_pair = a->hit.body == b->hit.body && a->hit.toi.shape_part == b->hit.toi.shape_part;
    return (a->move[0] == b->move[0] && a->move[1] == b->move[1]) ||
           (gh_is_one_body(a->hit.body, b->hit.body) && !is_same_pair);
}

/* In a corner of one moving whole, each face would push the shape into the other. So it goes along with the whole, from
 * where it first met that. `carried` is how the shape had moved by then. */
static gh_squeeze scoop(gh_walker *walker, const gh_motion *carried, const gh_push *first) {
    walker->shape = gh_proxy_moved(carried->shape, carried->move[0], carried->move[1]);

    int32_t move[2];
    for (int axis = 0; axis < 2; axis++)
        move[axis] = gh_shift_steps((carried->move[axis] - first->move[axis]) * (first->hit.toi.t - 1));
    return shove(walker, first->hit.body, move, false);
}

/* Swept bounds hold the present ones, so one list serves both ends of the frame. */
static void share_list(gh_query_context *now, const gh_query_context *before) {
    now->listed = before->listed;
    now->list.count = before->list.count;
    for (uint32_t at = 0; at < now->list.count; at++) {
        uint32_t body = now->list.bodies[at] = before->list.bodies[at];
        now->list.bounds[at] = now->index->bounds[body];
    }
}

gh_squeeze gh_ride(gh_walker *walker, const gh_rider *rider) {
    gh_query_context *now = walker->terrain.mover.caller.query;
    const gh_space *space = now->space;
    GH_ASSERT(space->is_moving && now->index == &space->index);

    ride taken;
    taken.walker = walker;
    taken.rider = rider;
    taken.ridden = find_ridden(space, rider->last_ground);
    gh_push_search_init(&taken.search, &walker->terrain.mover, may_push, &taken);
    if (gh_query_gather(&taken.search.before, &rider->nearby)) share_list(now, &taken.search.before);

    const gh_proxy start = walker->shape;
    carry(&taken);

    gh_squeeze squeeze = {.pusher = GH_NO_BODY};
    gh_motion so_far, carried;
    gh_push push, first;
    for (int pushes = 0; space->moves && pushes < GH_MAX_PUSHES && squeeze.pusher == GH_NO_BODY; pushes++) {
        if (!gh_motion_between(&start, &walker->shape, &so_far) || !gh_find_push(&taken.search, &so_far, &push)) break;
        if (!pushes) {
            carried = so_far;
            first = push;
        }

        bool is_cornered = pushes == GH_MAX_PUSHES - 1 && are_of_one_whole(&first, &push);
        squeeze = is_cornered ? scoop(walker, &carried, &first) : push_along_axis(&taken, &push);
    }

    now->examined += taken.search.before.examined;
    return squeeze;
}

bool gh_is_overrun(const gh_walker *walker, const gh_squeeze *squeeze) {
    const gh_terrain *terrain = &walker->terrain;
    const gh_space *space = terrain->mover.caller.query->space;
    if (squeeze->pusher == GH_NO_BODY || gh_is_one_way(&terrain->mover, squeeze->pusher)) return false;

    gh_motion rest = {walker->shape, .move = {squeeze->rest[0], squeeze->rest[1]}};
    gh_proxy pusher = gh_proxy_of(space, squeeze->pusher);
    gh_toi toi;
    return gh_motion_hits(&rest, &pusher, &toi);
}
