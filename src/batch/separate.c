/* Moves a crowd and pushes it apart. Every move is a slide, so walls always win. */
#include "batch/batch.h"
#include "batch/pushes.h"
#include "index/join.h"
#include "space/columns.h"
#include "space/moves.h"

#include <string.h>

/* A round is one search for pairs, these passes over them, and one slide. A pass that knows nothing of the walls or
 * of new pairs does nearly as well as one that does, at a third of the cost. */
enum { PASSES_PER_ROUND = 2 };

/* In steps: each hit may round a place and a move outwards. */
enum { MOST_GAINED_BY_SLIDE = 4 * GH_MAX_SLIDE_HITS };

typedef struct separation {
    gh_batch batch;
    const gh_separate_options *options;
    gh_crowd crowd;

    /* For each body, in steps, and padded. */
    int32_t *moved_x, *moved_y; /* from its start to where its last slide ended */
    int32_t *push_x, *push_y;   /* what it is yet to be shifted by */

    bool is_far_in; /* no body can get near the coordinate limit */
    bool *has_left; /* for each body: a slide took it past the coordinate limit. NULL while none has */
} separation;

/* As much of a move along one axis as leaves the body where a load would take it. The broad phase goes no further. */
static int32_t within_limit(const gh_space *bodies, uint32_t body, int axis, int32_t move) {
    gh_proxy proxy = gh_proxy_of(bodies, body);
    int32_t low = proxy.low[axis], high = proxy.kind == GH_KIND_BOX ? low : proxy.high[axis];
    return gh_min(gh_max(move, -GH_MAX_STEPS - low), GH_MAX_STEPS - high);
}

GH_NOINLINE static void add_moves(uint32_t count, int32_t *sums, const int32_t *moves) {
    for (uint32_t body = 0; body < count; body += GH_LANES)
        v_store(sums + body, v_load(sums + body) + v_load(moves + body));
}

/* Slides each body by its move, and leaves as that how far it got. One that ends past the limit is left out of all
 * later passes. */
static void slide_all(separation *run) {
    gh_batch *batch = &run->batch;
    gh_space *bodies = &batch->bodies;
    int32_t *dx = batch->dx, *dy = batch->dy;

    gh_batch_slide(batch, &(gh_slide_options){0}, NULL);

    /* One that has left is still held where it was before, and would be freed from the walls again. */
    for (uint32_t body = 0; run->has_left && body < bodies->count; body++)
        if (run->has_left[body]) dx[body] = dy[body] = 0;
    add_moves(bodies->count, run->moved_x, dx);
    add_moves(bodies->count, run->moved_y, dy);

    for (uint32_t body = 0; !run->is_far_in && body < bodies->count; body++) {
        if (within_limit(bodies, body, 0, dx[body]) == dx[body] && within_limit(bodies, body, 1, dy[body]) == dy[body])
            continue;
        if (!run->has_left && (run->has_left = GH_TAKE(&batch->arena, bool, bodies->count)))
            memset(run->has_left, false, bodies->count * sizeof(bool));
        if (run->has_left) run->has_left[body] = true;
        dx[body] = dy[body] = 0;
    }
}

/* Puts the bodies where their slides ended. */
static void follow_slides(gh_batch *batch) {
    gh_shift_bodies(&batch->bodies, batch->dx, batch->dy);
    memset(batch->dx, 0, batch->bodies.count * sizeof *batch->dx);
    memset(batch->dy, 0, batch->bodies.count * sizeof *batch->dy);
}

static uint32_t keep_those_in_range(const void *context, gh_pair *pairs, uint32_t count) {
    const bool *has_left = context;
    uint32_t kept = 0;
    for (uint32_t at = 0; at < count; at++)
        if (!has_left[pairs[at].i] && !has_left[pairs[at].j]) pairs[kept++] = pairs[at];
    return kept;
}

/* Leaves them in `result`, padded. */
static gh_status find_pairs(separation *run, gh_result *result) {
    gh_arena *arena = &run->batch.arena;
    gh_space *bodies = &run->batch.bodies;

    gh_mark mark = arena->top;
    gh_pair_filter in_range = {keep_those_in_range, run->has_left};
    gh_join_options options = {GH_UNSORTED, run->options->max_pairs, run->has_left ? &in_range : NULL};
    gh_status status = gh_join(arena, bodies, bodies, &options, result);
    gh_arena_rewind(arena, mark);
    run->batch.query.examined += (uint64_t)result->candidates;
    if (status) return status;
    return gh_result_room(arena, result, GH_PADDING, sizeof(gh_pair)) ? GH_OK : GH_OUT_OF_MEMORY;
}

static gh_status find_pushes(separation *run, gh_result *pairs) {
    const gh_space *bodies = &run->batch.bodies;
    int32_t *dx = run->push_x, *dy = run->push_y;
    gh_find_pushes(&run->batch.arena, &run->crowd, pairs->items.data, pairs->count, dx, dy);
    if (run->batch.arena.exhausted) return GH_OUT_OF_MEMORY;

    for (uint32_t body = 0; !run->is_far_in && body < bodies->count; body++) {
        dx[body] = within_limit(bodies, body, 0, dx[body]);
        dy[body] = within_limit(bodies, body, 1, dy[body]);
    }
    return GH_OK;
}

/* A short move waits for the first round's slide, as a push. True if any is left to be slid first: one that could take
 * a body's centre into a wall, or the body past the limit, would push others from a place that it never reaches. This
 * also measures the crowd. */
GH_NOINLINE static bool split_moves(separation *run) {
    const gh_space *bodies = &run->batch.bodies;
    int32_t *moves_x = run->batch.dx, *moves_y = run->batch.dy, *push_x = run->push_x, *push_y = run->push_y;
    gh_vec any_long = v_splat(0), farthest = any_long, fastest = any_long, shortest = v_splat(GH_LONGEST_PUSH);

    for (uint32_t body = 0, count = bodies->count; body < count; body += GH_LANES) {
        gh_vec_bounds b = v_load_bounds(bodies->index.bounds + body);
        gh_vec filled = v_filled_mask(count - body), dx = v_load(moves_x + body) & filled,
               dy = v_load(moves_y + body) & filled;
        gh_vec place = v_max(-v_min(b.x0, b.y0), v_max(b.x1, b.y1)) & filled, speed = v_max(v_abs(dx), v_abs(dy));
        gh_vec side = v_min(v_select(filled, v_min(b.x1 - b.x0, b.y1 - b.y0), shortest), v_splat(GH_LONGEST_PUSH));
        gh_vec is_long = v_less(v_min(side >> 1, GH_MAX_STEPS - place), speed);

        v_store(push_x + body, dx & ~is_long);
        v_store(push_y + body, dy & ~is_long);
        v_store(moves_x + body, dx & is_long);
        v_store(moves_y + body, dy & is_long);
        any_long |= is_long;
        farthest = v_max(farthest, place);
        fastest = v_max(fastest, speed);
        shortest = v_min(shortest, side);
    }

    /* A slide can turn a move, but lengthens it by only a few steps, or by two strides to free a body. */
    int64_t stride = (int64_t)gh_max(bodies->index.widest, bodies->index.tallest) + MOST_GAINED_BY_SLIDE;
    int64_t travel = 2 * (int64_t)v_largest(fastest) + 3 * (run->options->passes + 2) * stride;
    run->is_far_in = v_largest(farthest) + travel <= GH_MAX_STEPS;
    run->crowd.shortest_side = v_smallest(shortest);
    return v_movemask(any_long);
}

/* Until the slide, the items' own dx and dy hold how far the round has shifted each body. */
static gh_status run_round(separation *run, uint32_t passes, gh_result *pairs) {
    gh_batch *batch = &run->batch;
    gh_space *bodies = &batch->bodies;
    uint32_t count = bodies->count;

    for (uint32_t pass = 0; pass < passes; pass++) {
        gh_shift_bodies(bodies, run->push_x, run->push_y);
        add_moves(count, batch->dx, run->push_x);
        add_moves(count, batch->dy, run->push_y);

        gh_status status = pass ? GH_OK : find_pairs(run, pairs);
        if (status || (status = find_pushes(run, pairs))) return status;
    }

    /* A slide starts from where the last one ended. */
    for (uint32_t body = 0; body < count; body += GH_LANES) {
        gh_vec dx = v_load(batch->dx + body), dy = v_load(batch->dy + body);
        v_store(batch->dx + body, dx + v_load(run->push_x + body));
        v_store(batch->dy + body, dy + v_load(run->push_y + body));
        v_store(run->push_x + body, -dx);
        v_store(run->push_y + body, -dy);
    }
    gh_shift_bodies(bodies, run->push_x, run->push_y);
    slide_all(run);
    return GH_OK;
}

static gh_status push_apart(separation *run, gh_result *pairs) {
    if (split_moves(run)) {
        slide_all(run);
        follow_slides(&run->batch);
    }

    for (uint32_t left = run->options->passes;; left -= PASSES_PER_ROUND) {
        gh_status status = run_round(run, gh_min_count(left, PASSES_PER_ROUND), pairs);
        if (status || left <= PASSES_PER_ROUND || !pairs->count) return status;

        follow_slides(&run->batch);
        memset(run->push_x, 0, run->batch.bodies.count * sizeof *run->push_x);
        memset(run->push_y, 0, run->batch.bodies.count * sizeof *run->push_y);
    }
}

static gh_status separate_all(separation *run, gh_positions *positions, gh_result *result) {
    gh_batch *batch = &run->batch;
    const gh_source *source = &batch->source;

    size_t padded = source->count + GH_PADDING;
    int32_t *steps = GH_TAKE(&batch->arena, int32_t, 4 * padded);
    uint32_t *masses = GH_TAKE(&batch->arena, uint32_t, padded);
    if (batch->arena.exhausted) return GH_OUT_OF_MEMORY;
    if (!gh_read_masses(source, masses)) return gh_source_fault(source, result);

    batch->frees = true;

    run->crowd = (gh_crowd){&batch->bodies, source->rows, masses, (float)run->options->strength, 0, &batch->arena};
    run->moved_x = memset(steps, 0, 2 * padded * sizeof *steps);
    run->moved_y = steps + padded;
    run->push_x = steps + 2 * padded;
    run->push_y = steps + 3 * padded;
    run->has_left = NULL;

    gh_status status = source->count ? push_apart(run, result) : GH_OK;
    if (status) return status;

    uint32_t length = source->table->count;
    double *x = gh_result_start(result, length, 2 * sizeof *x);
    if (!x) return GH_OUT_OF_MEMORY;
    gh_batch_ends(batch, &(gh_slide_options){0}, run->moved_x, run->moved_y, x, x + length);
    *positions = (gh_positions){x, x + length};
    return GH_OK;
}

gh_separate_options gh_default_separate_options(void) {
    return (gh_separate_options){.passes = 2, .strength = 0.7, .max_pairs = GH_DEFAULT_MAX_PAIRS};
}

gh_status gh_separate(const gh_bodies *bodies, const gh_separate_options *options, gh_positions *positions,
                      gh_result *result) {
    const gh_separate_options defaults = gh_default_separate_options();
    if (!options) options = &defaults;

    gh_space no_walls = {.resolution = options->resolution ? options->resolution : GH_DEFAULT_RESOLUTION};
    gh_space *walls = options->walls ? options->walls : &no_walls;
    bool allowed = gh_is_resolution(walls->resolution) &&
                   (!options->resolution || options->resolution == walls->resolution) &&
                   options->passes <= GH_MAX_PASSES && options->strength >= 0 && options->strength <= 1;
    if (!allowed) return GH_BAD_ARGUMENT;

    separation run;
    run.options = options;
    gh_status status = gh_batch_open(&run.batch, walls, bodies, GH_FIELD_BIT(GH_MASS), result);
    if (!status) status = separate_all(&run, positions, result);
    return gh_batch_close(&run.batch, status, result);
}
