/* The items' ends in the caller's units. It is gh_end_slide a vector at a time, wherever that has nothing to mend. */
#include "batch/batch.h"

#include "core/doubles.h"
#include "space/columns.h"

#include <string.h>

_Static_assert(GH_CIRCLE == 0 && GH_Y == GH_X + 1 && GH_DY == GH_DX + 1, "the loops below rely on these");

/* In steps. Adding whole steps to a coordinate errs by far less, so only one this near a half can round another way. */
static const double NEAR_A_HALF = 1e-5;

GH_INLINE gh_double_bits is_near_a_half(gh_doubles steps) {
    return (gh_double_bits)(v_magnitude(steps - ((steps + GH_ROUNDER) - GH_ROUNDER)) > 0.5 - NEAR_A_HALF);
}

/* Writes the ends of a block along one axis, and marks in `doubtful` those that would need a closer look beside a body.
 */
static void end_axis(const gh_block *block, int axis, const int32_t *rounded, const int32_t *moved, double *ends,
                     uint32_t *doubtful) {
    gh_block_values spare_starts, spare_moves;
    const double *starts = gh_block_to_doubles(block, GH_X + axis, &spare_starts);
    const double *asked = gh_block_to_doubles(block, GH_DX + axis, &spare_moves);
    double scale = block->source->resolution, step = 1 / scale;

    for (uint32_t at = 0, count = block->count; at < count; at += GH_LANES) {
        gh_vec steps = v_load(moved + at), is_free = v_equal(steps, v_load(rounded + at));
        gh_doubles low = v_low_half(starts + at), high = v_high_half(starts + at);
        gh_doubles low_by = v_select_doubles(v_low_mask(is_free), v_low_half(asked + at), v_low_doubles(steps) * step);
        gh_doubles high_by =
            v_select_doubles(v_high_mask(is_free), v_high_half(asked + at), v_high_doubles(steps) * step);
        v_store_halves(ends + at, low + low_by, high + high_by);

        /* It may be pressed against a body by less than a step, or its end may round to another step than it should. */
        gh_vec is_pressed =
            v_is_zero(steps) & v_low_words((gh_double_bits)(low_by != 0), (gh_double_bits)(high_by != 0));
        gh_vec may_stray = v_low_words(is_near_a_half(low * scale), is_near_a_half(high * scale)) |
                           v_equal(v_abs(steps), v_splat(GH_MAX_STEPS));
        v_store(doubtful + at, v_load(doubtful + at) | is_pressed | may_stray);
    }
}

GH_NOINLINE static void end_one(gh_batch *batch, gh_slider *slider, uint32_t item, gh_point moved, gh_end *end) {
    const gh_source *source = &batch->source;
    uint32_t place = gh_place_of(source, item);
    gh_shape shape = gh_batch_shape(batch, item);
    gh_move by = {gh_source_value(source, GH_DX, place), gh_source_value(source, GH_DY, place)};

    gh_motion motion;
    gh_hull_room room;
    gh_result unused;
    gh_mark mark = batch->arena.top;
    if (!gh_motion_init(&motion, &room, &batch->arena, &shape, by.dx, by.dy, source->resolution, &unused)) {
        GH_ASSERT(batch->arena.exhausted);
        *end = (gh_end){0};
        return;
    }

    gh_proxy finish = gh_proxy_moved(motion.shape, moved.x, moved.y);
    gh_grow_speck(&finish);
    batch->query.filter.mask = (uint32_t)gh_round(gh_source_value(source, GH_MASK, place));
    slider->walls.mover.caller.shape = &shape;
    gh_end_slide(slider, &motion, &finish, &by, end);
    slider->walls.mover.caller.shape = NULL;
    gh_arena_rewind(&batch->arena, mark);
}

static void end_block(gh_batch *batch, const gh_block *block, gh_slider *slider, const int32_t *dx, const int32_t *dy,
                      double *x, double *y) {
    /* Only a circle has the same size wherever it is. */
    uint32_t doubtful[GH_BLOCK];
    gh_block_to_bits(block, GH_SHAPE, doubtful);

    double ends_x[GH_BLOCK], ends_y[GH_BLOCK];
    end_axis(block, 0, batch->asked_x + block->first, dx + block->first, ends_x, doubtful);
    end_axis(block, 1, batch->asked_y + block->first, dy + block->first, ends_y, doubtful);

    for (uint32_t first = 0; first < block->count; first += GH_LANES) {
        gh_vec is_plain =
            v_is_zero(v_load(doubtful + first)) | v_is_zero(v_load_bytes(batch->is_near + block->first + first));
        for (uint32_t bits = v_movemask(~is_plain) & v_filled(block->count - first); bits; bits &= bits - 1) {
            uint32_t at = first + gh_lowest_bit(bits), item = block->first + at;
            gh_end end;
            end_one(batch, slider, item, (gh_point){dx[item], dy[item]}, &end);
            ends_x[at] = end.at[0];
            ends_y[at] = end.at[1];
        }
    }

    const uint32_t *places = block->source->places;
    if (!places) {
        memcpy(x + block->first, ends_x, block->count * sizeof *x);
        memcpy(y + block->first, ends_y, block->count * sizeof *y);
    }
    for (uint32_t at = 0; places && at < block->count; at++) {
        x[places[block->first + at]] = ends_x[at];
        y[places[block->first + at]] = ends_y[at];
    }
}

void gh_batch_ends(gh_batch *batch, const gh_slide_options *options, const int32_t *dx, const int32_t *dy, double *x,
                   double *y) {
    const gh_source *source = &batch->source;
    if (source->count < source->table->count) {
        gh_source_copy(source, GH_X, x);
        gh_source_copy(source, GH_Y, y);
    }

    gh_slider slider;
    gh_slider_init(&slider, &batch->query, options);
    GH_EACH_BLOCK(block, source) {
        end_block(batch, &block, &slider, dx, dy, x, y);
    }
}
