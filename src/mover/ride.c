/* A body was where its present shape is, less its move. Its edges are rounded anew in each frame, though, so they may
 * have been a little off that. A shape that was touching it is therefore looked for with some slack. */
#include "mover/ride.h"

#include <math.h>

/* In steps: for an upright edge or a centre, and for a slope whose ends both moved. */
enum { LEAST_SLACK = 1, MOST_SLACK = 3 };

enum { MAX_PUSHES = 4 };

static int32_t slack_of(const gh_space *space, uint32_t body) {
    return gh_kind_of(space, body) <= GH_KIND_BOX ? LEAST_SLACK : MOST_SLACK;
}

/* Makes a move that a body forces on the shape. That body, and whatever moves as one with it, is not in the way. */
static void force(gh_walker *walker, uint32_t body, const int32_t *move, bool keeps_to_ground) {
    gh_terrain *terrain = &walker->terrain;
    terrain->ignored_move = gh_move_of(terrain->query->space, body);

    walker->ground.face = GH_OPEN;
    if (keeps_to_ground) gh_probe_ground(terrain, &walker->shape, 0, &walker->ground);
    gh_travel_by(walker, move[!terrain->up_axis], move[terrain->up_axis] * terrain->up_sign, 0);
    terrain->ignored_move = (gh_point){0, 0};
}

/* ---- Carrying ---- */

static void carry(gh_walker *walker, gh_query_context *before, bool is_rising) {
    gh_terrain then = walker->terrain;
    then.query = before;

    gh_terrain_hit ground;
    int32_t gap = 0;
    gh_probe_ground(&then, &walker->shape, 0, &ground);
    if (!ground.face) {
        gh_proxy lifted = gh_terrain_moved(&then, &walker->shape, 0, MOST_SLACK);
        gh_probe_ground(&then, &lifted, 2 * MOST_SLACK, &ground);
        gap = ground.steps - MOST_SLACK;
    }

    uint32_t body = ground.sweep.body;
    if (!ground.face || gh_abs(gap) > slack_of(before->space, body)) return;

    gh_point move = gh_move_of(before->space, body);
    if (gap > 0 && is_rising) gap = 0;
    int32_t steps[] = {move.x, move.y};
    steps[then.up_axis] -= gap * then.up_sign;
    if (steps[0] | steps[1]) force(walker, body, steps, false);
}

/* ---- Pushing ---- */

typedef struct pusher_search {
    const gh_terrain *terrain;
    gh_query_context *before;
    gh_motion motion; /* all that the shape has been moved so far */
    gh_terrain_hit first;
    double depth; /* how far the shape has ended up behind the surface that met it */
} pusher_search;

static double closing_speed(const int32_t *move, const gh_toi *toi) {
    return -(move[0] * toi->normal[0] + move[1] * toi->normal[1]);
}

static bool pushes_shape(const gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *candidate) {
    const gh_terrain *terrain = sweep->context;
    const gh_space *space = sweep->query->space;
    uint32_t body = candidate->body;
    if (!gh_query_sees_move(sweep->query, body) || closing_speed(met->move, &candidate->toi) <= 0 ||
        candidate->toi.depth > slack_of(space, body))
        return false;

    /* Among bodies that move as one, a corner may be only an internal edge. */
    gh_terrain_hit hit = {.sweep = *candidate};
    gh_classify(terrain, &met->body, &sweep->motion->shape, &hit);
    candidate->tie = candidate->is_sharp * (GH_CEILING + 1) + hit.face;
    return hit.face == GH_GROUND || !(gh_layers_of(space, body).layer & terrain->one_way);
}

static bool find_pusher(pusher_search *search) {
    gh_sweep_hit *hit = &search->first.sweep;
    gh_sweep sweep = {search->before, &search->motion, pushes_shape, (void *)search->terrain, .is_relative = true};
    if (!gh_sweep_first(&sweep, hit)) return false;

    gh_proxy body = gh_start_of(search->before, hit->body);
    gh_classify(search->terrain, &body, &search->motion.shape, &search->first);
    gh_motion relative = gh_motion_relative(search->motion, gh_move_of(search->before->space, hit->body));
    search->depth = hit->toi.depth + closing_speed(relative.move, &hit->toi) * (1 - hit->toi.t);
    return true;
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
static gh_squeeze push(gh_walker *walker, const gh_terrain_hit *hit, double depth) {
    bool is_sideways = hit->face != GH_GROUND && fabs(hit->side) >= fabs(hit->up);
    int axis = walker->terrain.up_axis ^ is_sideways;
    double normal = hit->sweep.toi.normal[axis];

    int32_t move[2] = {0};
    move[axis] = (normal > 0 ? 1 : -1) * gh_shift_steps(depth / fabs(normal));
    return shove(walker, hit->sweep.body, move, is_sideways);
}

/* In a corner of one moving whole, each face would push the shape into the other. So it goes along with the whole, from
 * where it first met that. */
static gh_squeeze scoop(gh_walker *walker, const pusher_search *met) {
    const gh_sweep_hit *sweep = &met->first.sweep;
    gh_motion relative = gh_motion_relative(met->motion, gh_move_of(met->before->space, sweep->body));
    walker->shape = gh_proxy_moved(met->motion.shape, met->motion.move[0], met->motion.move[1]);

    int32_t move[2];
    for (int axis = 0; axis < 2; axis++)
        move[axis] = gh_shift_steps(relative.move[axis] * (sweep->toi.t - 1));
    return shove(walker, sweep->body, move, false);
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

gh_squeeze gh_ride(gh_walker *walker, const gh_bounds *nearby, bool is_rising) {
    const gh_space *space = walker->terrain.query->space;

    gh_query_context before;
    gh_query_nest(&before, walker->terrain.query);
    gh_query_use_swept(&before);
    if (gh_query_gather(&before, nearby)) share_list(walker->terrain.query, &before);

    const gh_proxy start = walker->shape;
    carry(walker, &before, is_rising);

    gh_squeeze squeeze = {.pusher = GH_NO_BODY};
    pusher_search met = {0};
    for (int pushes = 0; space->moves && pushes < MAX_PUSHES && squeeze.pusher == GH_NO_BODY; pushes++) {
        int64_t dx = (int64_t)walker->shape.low[0] - start.low[0], dy = (int64_t)walker->shape.low[1] - start.low[1];
        if (dx < -GH_MAX_STEPS || dx > GH_MAX_STEPS || dy < -GH_MAX_STEPS || dy > GH_MAX_STEPS) break;

        pusher_search search = {&walker->terrain, &before, {start, .move = {(int32_t)dx, (int32_t)dy}}, .depth = 0};
        if (!find_pusher(&search)) break;
        if (!pushes) met = search;

        bool is_cornered = pushes == MAX_PUSHES - 1 && gh_same_point(gh_move_of(space, met.first.sweep.body),
                                                                     gh_move_of(space, search.first.sweep.body));
        squeeze = is_cornered ? scoop(walker, &met) : push(walker, &search.first, search.depth);
    }

    walker->terrain.query->examined += before.examined;
    return squeeze;
}

bool gh_is_overrun(const gh_walker *walker, const gh_squeeze *squeeze) {
    const gh_terrain *terrain = &walker->terrain;
    const gh_space *space = terrain->query->space;
    if (squeeze->pusher == GH_NO_BODY || gh_layers_of(space, squeeze->pusher).layer & terrain->one_way) return false;

    gh_motion rest = {walker->shape, .move = {squeeze->rest[0], squeeze->rest[1]}};
    gh_proxy pusher = gh_proxy_of(space, squeeze->pusher);
    gh_minkowski difference;
    gh_toi toi;
    return gh_motion_hits(&rest, &pusher, &difference, &toi);
}
