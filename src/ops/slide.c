/* Sliding, in legs. Each leg is a straight move of whole steps, which ends at the first body that blocks it.
 *
 * The shape is only ever moved along a line that was tested, so it cannot cross a body. Rounding never feeds back:
 * each turn is worked out on the unrounded move, and only the place that it leads to is rounded. */
#include "ops/slide.h"

#include "core/result.h"
#include "ops/obstruction.h"
#include "ops/settle.h"

typedef struct leg {
    const gh_reporter *reporter;
    gh_motion motion;
    double ideal[2]; /* the move that it stands for */
} leg;

static bool is_reachable(void *context, const int32_t *steps) {
    const leg *current = context;
    if (!(steps[0] | steps[1])) return true;

    gh_motion approach = {.shape = current->motion.shape, .move = {steps[0], steps[1]}};
    gh_strike strike;
    return !gh_find_obstruction(current->reporter->scope, &approach, current->reporter->one_way, &strike);
}

/* Moves the shape up to the impact, and makes the next leg of what remains along the surface. */
static void stop_and_turn(leg *current, const gh_impact *impact) {
    gh_motion *motion = &current->motion;
    const double *normal = impact->normal;
    int32_t stop[2], end[2];
    gh_settle(motion->move, impact, is_reachable, current, stop);

    /* A leg can meet a surface that its ideal move leads away from, and that move then stands. */
    double into = current->ideal[0] * normal[0] + current->ideal[1] * normal[1], ideal_end[2];
    if (into > 0) into = 0;
    for (int axis = 0; axis < 2; axis++) {
        current->ideal[axis] = (current->ideal[axis] - into * normal[axis]) * (1 - impact->t);
        ideal_end[axis] = gh_travel(impact, motion->move, axis) + current->ideal[axis];
    }

    /* Both ends of the new leg are outside the surface, so it cannot meet the same body again. */
    gh_round_outwards(ideal_end, normal, end);
    motion->shape = gh_proxy_moved(motion->shape, stop[0], stop[1]);
    motion->move[0] = end[0] - stop[0];
    motion->move[1] = end[1] - stop[1];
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
    return !gains && (double)dx * normal[0] + (double)dy * normal[1] >= -GH_SETTLE_REACH;
}

gh_proxy gh_slide(gh_slider *slider, const gh_motion *motion) {
    const gh_reporter *reporter = &slider->reporter;
    slider->hit_count = 0;
    slider->first_body = GH_NO_BODY;

    leg current = {reporter, *motion, {motion->move[0], motion->move[1]}};
    const int32_t *move = current.motion.move;
    gh_impact last = {0};
    for (gh_strike strike; slider->hit_count < GH_MAX_SLIDE_HITS && leads_on(&current, motion); slider->hit_count++) {
        if (!(move[0] | move[1]) ||
            !gh_find_obstruction(reporter->scope, &current.motion, reporter->one_way, &strike)) {
            current.motion.shape = gh_proxy_moved(current.motion.shape, move[0], move[1]);
            break;
        }

        bool is_first = !slider->hit_count;
        if (is_first) slider->first_body = strike.body;
        if (slider->hits)
            slider->hits[slider->hit_count] =
                gh_report_hit(reporter, &current.motion, &strike.impact, strike.body, is_first);

        last = strike.impact;
        stop_and_turn(&current, &last);
    }

    bool is_in_notch = slider->hit_count > 1;
    return is_in_notch && is_jitter(motion, &current.motion.shape, last.normal) ? motion->shape : current.motion.shape;
}

gh_status gh_space_slide(gh_space *space, gh_shape *shape, double dx, double dy, uint32_t one_way,
                         const gh_filter *filter, gh_result *result) {
    gh_motion motion;
    gh_hull_room room;
    if (!gh_motion_init(&motion, &room, shape, dx, dy, space->resolution, result)) return GH_BAD_VALUE;
    if (motion.is_ray) return GH_NO_AREA;

    gh_hit *hits = gh_result_start(result, GH_MAX_SLIDE_HITS, sizeof *hits);
    if (!hits) return GH_OUT_OF_MEMORY;

    gh_arena arena = {0};
    gh_scope scope;
    gh_scope_init(&scope, &arena, space, filter);

    gh_slider slider = {.reporter = {&scope, shape, one_way}, .hits = hits};
    gh_proxy end = gh_slide(&slider, &motion);
    gh_shape moved = gh_report_end(&slider.reporter, &motion.shape, &end);
    if (!arena.exhausted) {
        *shape = moved;
        result->count = slider.hit_count;
    }
    return gh_scope_close(&scope, result);
}
