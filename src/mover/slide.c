/* A whole slide: the shape's own legs, and its end in the caller's units. pushed_slide.c adds the moving bodies. */
#include "mover/slide.h"

#include "cast/up.h"
#include "core/result.h"
#include "mover/glide.h"
#include "mover/legs.h"
#include "mover/nudge.h"

void gh_slider_init(gh_slider *slider, gh_query_context *query, const gh_slide_options *options) {
    GH_ASSERT(gh_slide_options_allowed(options));
    slider->walls.mover.caller = (gh_caller){query, NULL, options->one_way, options->up, .grows_specks = true};
    slider->walls.mover.shape_of = NULL;
    slider->walls.frees = false;
    slider->hits = NULL;
    slider->bounce = options->bounce;
    slider->nudge = gh_nudge_steps(options->nudge, query->space->resolution);
    slider->move = (gh_move){0, 0};
    slider->is_pushed = true;
}

/* ---- Doorways ---- */

/* A round or pointed shape would slip round the first jamb of a doorway, and then roll off the second. So with a nudge,
 * it moves as its bounds would while those keep to the face of a box. False if they do not. */
GH_NOINLINE static bool slide_as_box(gh_slider *slider, const gh_motion *motion, gh_proxy *end) {
    gh_bounds b = gh_bounds_grown(gh_proxy_reach(&motion->shape), -1);
    gh_motion box = {gh_upright_proxy(&b, GH_KIND_BOX),
                     {motion->move[0], motion->move[1]},
                     false,
                     {motion->anchor[0] + motion->shape.radius, motion->anchor[1] + motion->shape.radius}};

    gh_slider trial = *slider;
    gh_sweep_hit hit;
    if (!gh_find_obstruction(&trial.walls, &box, &hit) || trial.walls.mover.met_inside ||
        gh_start_of(trial.walls.mover.caller.query, hit.body).kind != GH_KIND_BOX)
        return false;

    gh_proxy there = gh_shape_at_hit(&box, &hit.toi);
    bool keeps_to_face =
        box.move[0] && box.move[1] &&
        (hit.toi.t == 0 || gh_time_to_near_jamb(&trial, &there, box.move, hit.toi.normal[0] != 0) <= 1);
    gh_proxy box_end = gh_slide_in_legs(&trial, &box);
    if (trial.hit_count > slider->hit_count + 1 || !(trial.was_nudged || keeps_to_face)) return false;

    *slider = trial;
    *end = gh_proxy_moved(motion->shape, box_end.low[0] - b.x0, box_end.low[1] - b.y0);
    return true;
}

gh_proxy gh_slide_at_rest(gh_slider *slider, const gh_motion *motion) {
    gh_mover *mover = &slider->walls.mover;
    gh_glide glide;
    if (!slider->hits && slider->bounce == 0 && !slider->nudge && mover->pusher == GH_NO_BODY &&
        gh_try_glide(mover, motion, &glide)) {
        if (glide.body != GH_NO_BODY) gh_add_hit(slider, glide.body);
        gh_turn_move(&slider->move.dx, &slider->move.dy, glide.normal, 0);
        GH_ASSERT(gh_stays_outside(mover, &motion->shape, glide.move[0], glide.move[1]));
        return gh_proxy_moved(motion->shape, glide.move[0], glide.move[1]);
    }

    gh_proxy end;
    bool is_box = motion->shape.kind == GH_KIND_BOX && !motion->shape.radius;
    return slider->nudge && !is_box && slide_as_box(slider, motion, &end) ? end : gh_slide_in_legs(slider, motion);
}

/* ---- The calls ---- */

GH_NOINLINE static gh_proxy slide_speck(gh_slider *slider, gh_motion motion) {
    gh_grow_speck(&motion.shape);
    motion.is_ray = false;
    return gh_slide(slider, &motion);
}

gh_proxy gh_slide(gh_slider *slider, const gh_motion *motion) {
    if (motion->is_ray) return slide_speck(slider, *motion);

    gh_obstructions_start(&slider->walls, &motion->shape);
    slider->hit_count = 0;
    slider->first_body = GH_NO_BODY;
    slider->was_nudged = false;
    bool is_pushed = slider->is_pushed && slider->walls.mover.caller.query->space->moves;
    return is_pushed ? gh_slide_among_moving(slider, motion) : gh_slide_at_rest(slider, motion);
}

void gh_end_slide(gh_slider *slider, const gh_motion *motion, const gh_proxy *finish, const gh_move *by, gh_end *end) {
    gh_obstructions *walls = &slider->walls;
    const gh_shape *given = walls->mover.caller.shape;
    const double from[] = {given->x, given->y}, asked[] = {by->dx, by->dy};
    gh_obstructions_start(walls, finish);

    for (int axis = 0; axis < 2; axis++) {
        /* A shape that is held must not take the fraction of its move, even if that is less than a step. */
        int32_t steps = finish->low[axis] - motion->shape.low[axis],
                lean = motion->move[axis] ? 0 : gh_sign(asked[axis]);
        bool is_held =
            steps != motion->move[axis] || (lean && gh_is_obstructed(walls, finish, axis ? 0 : lean, axis ? lean : 0));

        end->at[axis] =
            from[axis] + (is_held ? (double)steps / walls->mover.caller.query->space->resolution : asked[axis]);
        end->lean[axis] = 0;
        if (is_held || !axis) end->first_axis = axis;
    }
    end->leeway = 0;
    end->leans_on_slope = false;
    gh_mend_end(&walls->mover, &motion->shape, finish, end);
}

gh_slide_options gh_default_slide_options(void) {
    return (gh_slide_options){.up = GH_UP_MINUS_Y};
}

gh_status gh_space_slide(gh_space *space, gh_shape *shape, gh_move *move, const gh_slide_options *options,
                         const gh_filter *filter, gh_result *result) {
    const gh_slide_options defaults = gh_default_slide_options();
    if (!options) options = &defaults;
    if (!gh_slide_options_allowed(options)) return GH_BAD_ARGUMENT;

    gh_motion motion;
    gh_hull_room room;
    gh_arena arena = {0};
    if (!gh_motion_init(&motion, &room, &arena, shape, move->dx, move->dy, space->resolution, result))
        return gh_arena_close(&arena, GH_BAD_VALUE);
    gh_hit *hits = gh_result_start(result, GH_MAX_SLIDE_HITS, sizeof *hits);
    if (!hits) return gh_arena_close(&arena, GH_OUT_OF_MEMORY);

    gh_query_context query;
    gh_query_init(&query, &arena, space, filter);

    gh_slider slider;
    gh_slider_init(&slider, &query, options);
    slider.walls.mover.caller.shape = shape;
    slider.hits = hits;
    slider.move = *move;

    gh_end end;
    gh_proxy finish = gh_slide(&slider, &motion);
    gh_end_slide(&slider, &motion, &finish, move, &end);
    if (!arena.exhausted) {
        gh_end_place(&end, shape);
        *move = slider.move;
        result->count = slider.hit_count;
    }
    return gh_query_close(&query, result);
}
