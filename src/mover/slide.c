/* Sliding, in legs. Each leg is a straight move of whole steps, which ends at the first body that blocks it.
 *
 * The shape is only ever moved along a line that was tested, so it cannot cross a body. Rounding never feeds back:
 * each turn is worked out on the unrounded move, and only the place that it leads to is rounded. */
#include "mover/slide.h"

#include "cast/internal_edges.h"
#include "cast/snap.h"
#include "cast/up.h"
#include "core/result.h"
#include "mover/glide.h"
#include "mover/nudge.h"
#include "mover/one_way.h"

typedef struct leg {
    const gh_caller *caller;
    gh_motion motion;
    double ideal[2]; /* the move that it stands for */
} leg;

/* A one-way body blocks a shape that comes from outside into a part that faces up. */
static bool holds(const gh_sweep *sweep, const gh_encounter *met, gh_toi *toi) {
    const gh_caller *caller = sweep->context;
    if (toi->inside) return false;

    gh_corner corner;
    if (!gh_corner_of(&met->body, &met->difference, met->move, toi, &corner))
        return gh_faces_up(toi->normal, caller->up);

    /* It has no side to stop the shape, so a sharp corner counts as its top. */
    if (corner.is_sharp && !gh_faces_up(toi->normal, caller->up)) {
        toi->normal[0] = corner.other[0];
        toi->normal[1] = corner.other[1];
    }
    return gh_faces_up(toi->normal, caller->up) &&
           !gh_is_inner_corner(sweep->query, sweep->motion, caller->one_way, corner.at, toi->t);
}

static bool blocks(const gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *hit) {
    const gh_caller *caller = sweep->context;

    /* A face comes before a corner at the same time, or shapes would catch where two tiles of a floor meet. */
    hit->tie = hit->toi.corner;
    if (gh_layers_of(sweep->query->space, hit->body).layer & caller->one_way) return holds(sweep, met, &hit->toi);
    return !hit->toi.inside || gh_goes_deeper(&met->difference, met->move);
}

static bool find_blocker(const gh_caller *caller, const gh_motion *motion, gh_sweep_hit *first) {
    GH_ASSERT(!motion->is_ray);
    if (!gh_sweep_first(&(gh_sweep){caller->query, motion, blocks, .context = (void *)caller}, first)) return false;

    /* Among boxes, a face that comes with the corner has already taken its place. */
    if (first->toi.corner)
        gh_hide_slanted_edge(caller->query, motion, first->body, caller->one_way, caller->up, &first->toi);
    return true;
}

static uint32_t first_blocker(void *context, const gh_motion *motion) {
    gh_sweep_hit hit;
    find_blocker(((const leg *)context)->caller, motion, &hit);
    return hit.body;
}

static bool is_reachable(void *context, const int32_t *steps) {
    const leg *current = context;
    if (!(steps[0] | steps[1])) return true;

    gh_motion approach = {.shape = current->motion.shape, .move = {steps[0], steps[1]}};
    return first_blocker(context, &approach) == GH_NO_BODY;
}

/* Takes away the part of a move that points into a surface, and gives back a share of it outwards. A leg can meet a
 * surface that its ideal move leads away from, and that move then stands. */
static void turn(double *dx, double *dy, const double *normal, double bounce) {
    double into = (*dx * normal[0] + *dy * normal[1]) * (1 + bounce);
    if (into >= 0) return;
    *dx -= into * normal[0];
    *dy -= into * normal[1];
}

/* Moves the shape to its stop by the hit, and makes the next leg of what remains. */
static void stop_and_turn(leg *current, const gh_toi *toi, const int32_t *stop, double bounce) {
    gh_motion *motion = &current->motion;
    turn(&current->ideal[0], &current->ideal[1], toi->normal, bounce);

    double ideal_end[2];
    for (int axis = 0; axis < 2; axis++) {
        current->ideal[axis] *= 1 - toi->t;
        ideal_end[axis] = gh_travel(toi, motion->move, axis) + current->ideal[axis];
    }

    /* Both ends of the new leg are outside the surface, so it cannot meet the same body again. */
    int32_t end[2];
    gh_round_outwards(ideal_end, toi->normal, end);
    motion->shape = gh_proxy_moved(motion->shape, stop[0], stop[1]);
    motion->move[0] = end[0] - stop[0];
    motion->move[1] = end[1] - stop[1];
}

/* Shifts the shape from its stop to where it can pass, and starts it through. The shift is taken out of what remains
 * of the move. False if there is no such place, and the leg is then as it was. */
GH_NOINLINE static bool stop_and_nudge(leg *current, const gh_sweep_hit *hit, const int32_t *stop,
                                       const int32_t *heading, int32_t nudge) {
    gh_motion *motion = &current->motion, past;
    const double *normal = hit->toi.normal;
    int axis = motion->move[1] * normal[1] < motion->move[0] * normal[0];
    int32_t ahead = motion->move[axis] - stop[axis], across = motion->move[!axis] - stop[!axis];
    if (hit->toi.inside || ahead * normal[axis] >= 0) return false;

    gh_proxy stopped = gh_proxy_moved(motion->shape, stop[0], stop[1]);
    gh_blockers blockers = {current->caller->query, first_blocker, current};
    if (!gh_nudge(&blockers, &stopped, hit, axis, heading[!axis], nudge, &past)) return false;

    int32_t shift = past.shape.low[!axis] - stopped.low[!axis];
    if (gh_abs(past.move[axis]) > gh_abs(ahead)) past.move[axis] = ahead;
    motion->shape = gh_proxy_moved(past.shape, past.move[0], past.move[1]);
    motion->move[axis] = ahead - past.move[axis];
    motion->move[!axis] = gh_abs(across) > gh_abs(shift) ? across - shift : 0;

    current->ideal[0] = motion->move[0];
    current->ideal[1] = motion->move[1];
    return true;
}

/* Going on against the caller's move would rock the shape from side to side in a notch, every frame. */
static bool leads_on(const leg *next, const gh_motion *motion) {
    return next->ideal[0] * motion->move[0] + next->ideal[1] * motion->move[1] > 0;
}

/* A shape at the bottom of a notch could step to and fro for ever, between whole steps that are equally far down. So
 * one that set out at the surface which it met last, with this normal, moves only if that gains ground. */
static bool is_jitter(const gh_motion *motion, const gh_proxy *end, const double *normal) {
    int64_t dx = end->low[0] - motion->shape.low[0], dy = end->low[1] - motion->shape.low[1];
    bool gains = dx * motion->move[0] + dy * motion->move[1] > 0;
    return !gains && (double)dx * normal[0] + (double)dy * normal[1] >= -GH_SNAP_REACH;
}

gh_proxy gh_slide(gh_slider *slider, const gh_motion *motion) {
    const gh_caller *caller = &slider->caller;
    slider->hit_count = 0;
    slider->first_body = GH_NO_BODY;

    gh_glide glide;
    if (!slider->hits && slider->bounce == 0 && !slider->nudge &&
        gh_try_glide(caller->query, motion, caller->one_way, &glide)) {
        slider->hit_count = glide.body != GH_NO_BODY;
        slider->first_body = glide.body;
        turn(&slider->move.dx, &slider->move.dy, glide.normal, 0);
        return gh_proxy_moved(motion->shape, glide.move[0], glide.move[1]);
    }

    leg current = {caller, *motion, {motion->move[0], motion->move[1]}};
    const int32_t *move = current.motion.move;
    bool bounces = slider->bounce > 0;
    int32_t nudge = slider->nudge;
    gh_toi last = {0};

    while (slider->hit_count < GH_MAX_SLIDE_HITS && (bounces || leads_on(&current, motion))) {
        gh_sweep_hit hit;
        if (!(move[0] | move[1]) || !find_blocker(caller, &current.motion, &hit)) {
            current.motion.shape = gh_proxy_moved(current.motion.shape, move[0], move[1]);
            break;
        }

        int32_t stop[2];
        gh_snap_to_steps(move, &hit.toi, is_reachable, &current, stop);
        if (nudge && stop_and_nudge(&current, &hit, stop, motion->move, nudge)) {
            nudge = 0;
            continue;
        }

        bool is_first = !slider->hit_count;
        if (is_first) slider->first_body = hit.body;
        if (slider->hits)
            slider->hits[slider->hit_count] =
                gh_hit_in_user_units(caller, &current.motion, &hit.toi, hit.body, is_first);
        slider->hit_count++;

        last = hit.toi;
        stop_and_turn(&current, &last, stop, slider->bounce);
        turn(&slider->move.dx, &slider->move.dy, last.normal, slider->bounce);
    }

    bool is_in_notch = slider->hit_count > 1 && !bounces;
    return is_in_notch && is_jitter(motion, &current.motion.shape, last.normal) ? motion->shape : current.motion.shape;
}

gh_slide_options gh_default_slide_options(void) {
    return (gh_slide_options){.up = GH_UP_MINUS_Y};
}

gh_status gh_space_slide(gh_space *space, gh_shape *shape, gh_move *move, const gh_slide_options *given,
                         const gh_filter *filter, gh_result *result) {
    const gh_slide_options options = given ? *given : gh_default_slide_options();
    if (!gh_slide_options_allowed(&options)) return GH_BAD_ARGUMENT;
    gh_motion motion;
    gh_hull_room room;
    if (!gh_motion_init(&motion, &room, shape, move->dx, move->dy, space->resolution, result)) return GH_BAD_VALUE;
    if (motion.is_ray) return GH_NO_AREA;

    gh_hit *hits = gh_result_start(result, GH_MAX_SLIDE_HITS, sizeof *hits);
    if (!hits) return GH_OUT_OF_MEMORY;

    gh_arena arena = {0};
    gh_query_context query;
    gh_query_init(&query, &arena, space, filter);

    gh_slider slider = {.caller = {&query, shape, options.one_way, options.up},
                        .hits = hits,
                        .bounce = options.bounce,
                        .nudge = gh_nudge_steps(options.nudge, space->resolution),
                        .move = *move};
    gh_proxy end = gh_slide(&slider, &motion);
    gh_shape moved = gh_end_in_user_units(&slider.caller, &motion.shape, &end);
    if (!arena.exhausted) {
        *shape = moved;
        *move = slider.move;
        result->count = slider.hit_count;
    }
    return gh_query_close(&query, result);
}
