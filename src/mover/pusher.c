/* A body that only moves is found by a sweep of the relative motion. One that turns has no closed form, and is found by
 * conservative advancement (Mirtich, "Impulse-based Dynamic Simulation of Rigid Body Systems", 1996). */
#include "mover/pusher.h"

#include "cast/internal_edges.h"
#include "core/sine.h"
#include "core/steps.h"
#include "geometry/body_motion.h"
#include "geometry/support.h"

#include <math.h>

/* In steps: for an upright edge or a centre, for a slope whose ends both moved, and for one that was turned back too.
 */
enum { UPRIGHT_SLACK = 1, SLANTED_SLACK = 3, TURNING_SLACK = 6 };

/* It bounds the work, for a speck beside a fast flipper. */
enum { MOST_ADVANCES = 1024 };

int32_t gh_slack_of(const gh_space *space, uint32_t body) {
    if (gh_turn_of(space, body).angle != 0) return TURNING_SLACK;
    return gh_kind_of(space, gh_whole_of(body)) <= GH_KIND_BOX ? UPRIGHT_SLACK : SLANTED_SLACK;
}

void gh_push_search_init(gh_push_search *search, const gh_mover *mover, gh_may_push_fn *may_push, void *context) {
    gh_query_nest(&search->before, mover->caller.query);
    gh_query_use_swept(&search->before);
    search->before.turns_back = true;
    search->mover = mover;
    search->may_push = may_push;
    search->context = context;
}

bool gh_motion_between(const gh_proxy *from, const gh_proxy *to, gh_motion *motion) {
    int64_t dx = (int64_t)to->low[0] - from->low[0], dy = (int64_t)to->low[1] - from->low[1];
    *motion = (gh_motion){*from, .move = {(int32_t)dx, (int32_t)dy}};
    return dx >= -GH_MAX_STEPS && dx <= GH_MAX_STEPS && dy >= -GH_MAX_STEPS && dy <= GH_MAX_STEPS;
}

void gh_move_at_contact(const gh_space *space, const gh_sweep_hit *hit, const gh_proxy *body, const gh_proxy *shape,
                        double t, double *move) {
    gh_point shift = gh_move_of(space, hit->body);
    move[0] = shift.x;
    move[1] = shift.y;
    if (gh_turn_of(space, hit->body).angle == 0) return;

    double point[2];
    gh_proxy part = gh_part_of(shape, hit->toi.shape_part);
    gh_contact_point(body, &part, hit->toi.normal, point);
    gh_move_of_point(space, hit->body, point, t, move);
}

/* A shape that starts no deeper than this counts as touching. It is never freed from a one-way body. */
static int32_t allowed_depth(const gh_push_search *search, uint32_t body) {
    int32_t slack = gh_slack_of(search->before.space, body);
    return gh_is_one_way(search->mover, body) ? slack : gh_max(slack, search->mover->skin);
}

bool gh_find_chaser(gh_mover *mover, const gh_proxy *shape) {
    const gh_space *space = mover->caller.query->space;
    double normal[2];
    if (!space->moves || mover->pusher != GH_NO_BODY || gh_depth_inside(mover, shape, normal) == 0) return false;

    gh_hull_room room;
    gh_proxy body = gh_proxy_at(space, mover->deepest, 0, &room);
    gh_toi toi;
    if (gh_is_still(space, mover->deepest) ||
        (gh_motion_hits(&(gh_motion){.shape = *shape}, &body, &toi) && toi.depth > gh_slack_of(space, mover->deepest)))
        return false;

    mover->pusher = mover->deepest;
    mover->pushed_from = (gh_plane){.offset = -INFINITY};
    return true;
}

/* ---- Bodies that only move ---- */

static double closing_speed(const gh_space *space, const gh_motion *motion, const gh_sweep_hit *hit) {
    gh_point move = gh_move_of(space, hit->body);
    return ((double)move.x - motion->move[0]) * hit->toi.normal[0] +
           ((double)move.y - motion->move[1]) * hit->toi.normal[1];
}

static void measure_push(const gh_space *space, const gh_motion *motion, gh_push *push) {
    const gh_toi *toi = &push->hit.toi;
    gh_point move = gh_move_of(space, push->hit.body);
    double closing = closing_speed(space, motion, &push->hit);
    push->depth = closing > 0 ? toi->depth + closing * (1 - toi->t) : -1;
    push->move[0] = move.x;
    push->move[1] = move.y;
}

static bool runs_into_shape(const gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *hit) {
    const gh_push_search *search = sweep->context;
    const gh_space *space = sweep->query->space;
    if (!gh_query_sees_move(sweep->query, hit->body) || gh_turn_of(space, hit->body).angle != 0 ||
        hit->toi.depth > allowed_depth(search, hit->body))
        return false;

    gh_push push = {.hit = *hit};
    measure_push(space, sweep->motion, &push);
    if (push.depth < 0 || !search->may_push(search->context, &met->body, &push)) return false;
    hit->tie = push.hit.tie;
    return true;
}

/* ---- Bodies that turn ---- */

/* No point of the body gets nearer to the shape by more than this in the frame. */
static double greatest_approach(const gh_space *space, uint32_t body, const gh_motion *motion) {
    gh_turn turn = gh_turn_of(space, body);
    gh_bounds b = space->index.bounds[gh_whole_of(body)];
    gh_point move = gh_move_of(space, body);
    double arm = fabs((double)b.x0 - turn.pivot.x) + fabs((double)b.y0 - turn.pivot.y) + ((double)b.x1 - b.x0) +
                 ((double)b.y1 - b.y0);
    return fabs(turn.angle) * arm + fabs((double)move.x - motion->move[0]) + fabs((double)move.y - motion->move[1]);
}

/* How far the shape must go along the normal to be clear of the body. */
static double depth_along(const gh_proxy *body, const gh_proxy *shape, const double *normal) {
    return gh_reach_along(body, normal) + gh_reach_along(shape, (double[]){-normal[0], -normal[1]});
}

/* The face that met the shape turns on until the frame ends, unless it is the shape's own. The shorter push is right.
 */
static void measure_turning_push(const gh_space *space, const gh_motion *motion, gh_push *push) {
    double *normal = push->hit.toi.normal;
    gh_rotation on = gh_rotation_by(gh_turn_of(space, push->hit.body).angle * (1 - push->hit.toi.t));
    const double turned[] = {normal[0] * on.cosine - normal[1] * on.sine, normal[0] * on.sine + normal[1] * on.cosine};

    gh_proxy body = gh_proxy_of(space, push->hit.body);
    gh_proxy shape =
        gh_proxy_moved(gh_part_of(&motion->shape, push->hit.toi.shape_part), motion->move[0], motion->move[1]);
    push->depth = depth_along(&body, &shape, normal);
    if (depth_along(&body, &shape, turned) >= push->depth) return;

    push->depth = depth_along(&body, &shape, turned);
    normal[0] = turned[0];
    normal[1] = turned[1];
}

/* Each advance is too short for the shape to get more than a quarter of its size into the body. */
static bool find_turning_push(const gh_push_search *search, const gh_motion *motion, uint32_t body, uint32_t part,
                              gh_push *push) {
    const gh_space *space = search->before.space;
    double speed = greatest_approach(space, body, motion), slack = allowed_depth(search, body);
    *push = (gh_push){.hit = {.toi = {.whole = 1, .shape_part = (uint8_t)part}, .body = body}};
    gh_toi *toi = &push->hit.toi;

    for (;;) {
        GH_ASSERT(toi->t >= 0 && toi->t <= 1);
        gh_hull_room room;
        gh_proxy turned = gh_proxy_at(space, body, toi->t, &room), shape = gh_shape_at_hit(motion, toi);
        gh_proxy piece = gh_part_of(&shape, part);
        gh_minkowski difference;
        gh_minkowski_of(&turned, &piece, &difference);

        double depth = gh_penetration(&difference, toi->normal);
        if (depth > (toi->t < 1 ? slack : 0)) {
            if (toi->t == 0) return false;
            gh_move_at_contact(space, &push->hit, &turned, &shape, toi->t, push->move);
            measure_turning_push(space, motion, push);
            return push->depth > GH_ON_SURFACE && search->may_push(search->context, &turned, push);
        }
        if (toi->t == 1) return false;

        double advance = (gh_shorter_side(&piece) / 4 - depth) / speed;
        toi->t += advance > 1.0 / MOST_ADVANCES ? advance : 1.0 / MOST_ADVANCES;
        toi->part = toi->t = toi->t < 1 ? toi->t : 1;
    }
}

typedef struct turning_search {
    const gh_push_search *search;
    const gh_motion *motion;
    gh_push *first;
} turning_search;

static float keep_if_earlier(void *context, uint32_t body, const gh_bounds *bounds) {
    (void)bounds;
    const turning_search *turning = context;
    const gh_space *space = turning->search->before.space;
    gh_push push, *first = turning->first;
    if (gh_turn_of(space, body).angle == 0) return GH_GO_ON;

    /* Each part is followed alone, or one that may not be pushed would hide the rest. */
    for (uint32_t part = 0; part < gh_part_count(&turning->motion->shape); part++)
        if (find_turning_push(turning->search, turning->motion, body, part, &push) &&
            (first->hit.body == GH_NO_BODY || gh_comes_before(space, &push.hit, &first->hit)))
            *first = push;
    return GH_GO_ON;
}

bool gh_find_push(gh_push_search *search, const gh_motion *motion, gh_push *first) {
    gh_query_context *before = &search->before;
    GH_ASSERT(before->space->moves && !motion->is_ray);
    gh_sweep sweep = {before, motion, runs_into_shape, search, .is_relative = true};
    if (gh_sweep_first(&sweep, &first->hit)) {
        gh_toi *toi = &first->hit.toi, own = *toi;
        if (!toi->inside && !gh_is_one_way(search->mover, first->hit.body))
            gh_hide_internal_edge(before, motion, first->hit.body, toi);
        if (toi->t != own.t || closing_speed(before->space, motion, &first->hit) <= 0) *toi = own;
        measure_push(before->space, motion, first);
    }

    if (before->space->turns)
        gh_motion_search(before, motion, keep_if_earlier, &(turning_search){search, motion, first});
    return first->hit.body != GH_NO_BODY;
}
