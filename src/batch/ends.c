/* The items' ends in the caller's units. It is gh_end_in_user_units a vector at a time, wherever that has nothing to
 * mend. */
#include "batch/batch.h"

#include "core/doubles.h"
#include "space/columns.h"

#include <string.h>

/* In steps. Adding whole steps to a coordinate errs by far less, so only one this near a half can round another way. */
static const double NEAR_A_HALF = 1e-5;

GH_INLINE gh_double_bits is_near_a_half(gh_doubles steps) {
    return (gh_double_bits)(v_magnitude(steps - ((steps + GH_ROUNDER) - GH_ROUNDER)) > 0.5 - NEAR_A_HALF);
}

/* Writes the ends of a block along one axis, and marks in `doubtful` those that need a closer look. */
static void report_axis(const gh_block *block, gh_field near, gh_field size, bool has_boxes, const int32_t *moves,
                        double *ends, uint32_t *doubtful) {
    gh_block_values spare_starts, spare_sizes;
    const double *starts = gh_block_to_doubles(block, near, &spare_starts);
    const double *sizes = has_boxes ? gh_block_to_doubles(block, size, &spare_sizes) : NULL;
    double scale = block->source->resolution, step = 1 / scale;

    for (uint32_t at = 0, count = block->count; at < count; at += GH_LANES) {
        gh_doubles low = v_low_half(starts + at), high = v_high_half(starts + at);
        gh_vec doubt = v_low_words(is_near_a_half(low * scale), is_near_a_half(high * scale));
        if (has_boxes)
            doubt |= v_low_words(is_near_a_half((low + v_low_half(sizes + at)) * scale),
                                 is_near_a_half((high + v_high_half(sizes + at)) * scale));
        v_store(doubtful + at, v_load(doubtful + at) | doubt);

        gh_vec move = v_load(moves + at);
        v_store_halves(ends + at, low + v_low_doubles(move) * step, high + v_high_doubles(move) * step);
    }
}

gh_shape gh_shape_in(const gh_source *source, uint32_t place) {
    uint32_t number = (uint32_t)gh_round(gh_source_value(source, GH_SHAPE, place));
    gh_shape_type type = gh_type_of_shape(number);

    gh_shape shape = {gh_source_value(source, GH_X, place),
                      gh_source_value(source, GH_Y, place),
                      gh_source_value(source, GH_R, place),
                      gh_source_value(source, GH_W, place),
                      gh_source_value(source, GH_H, place),
                      type,
                      .rotation = gh_source_value(source, GH_ROTATION, place)};
    if (type == GH_OUTLINE) shape.outline = source->table->outlines[number - GH_OUTLINE];
    return shape;
}

GH_NOINLINE static gh_shape report_one(gh_batch *batch, uint32_t item, const gh_slide_options *options, int32_t dx,
                                       int32_t dy) {
    gh_shape shape = gh_shape_in(&batch->source, gh_place_of(&batch->source, item));
    gh_proxy start;
    gh_hull_room room;
    bool allowed = gh_proxy_from_shape(&start, &room, &shape, batch->source.resolution, &(gh_result){0});
    GH_ASSERT(allowed);

    gh_proxy end = gh_proxy_moved(start, dx, dy);
    batch->query.filter.mask =
        (uint32_t)gh_round(gh_source_value(&batch->source, GH_MASK, gh_place_of(&batch->source, item)));
    return gh_end_in_user_units(&(gh_caller){&batch->query, &shape, options->one_way, options->up}, &start, &end);
}

static void report_block(gh_batch *batch, const gh_block *block, const gh_slide_options *options, const int32_t *dx,
                         const int32_t *dy, double *x, double *y) {
    /* A centred rectangle or an outline has corners of its own to round. */
    uint32_t doubtful[GH_BLOCK];
    gh_block_to_bits(block, GH_SHAPE, doubtful);
    for (uint32_t at = 0; at < block->count; at += GH_LANES)
        v_store(doubtful + at, v_less(v_splat(GH_BOX), v_load(doubtful + at)));

    double ends_x[GH_BLOCK], ends_y[GH_BLOCK];
    bool has_boxes = batch->bodies.kinds_present & GH_BOXES;
    report_axis(block, GH_X, GH_W, has_boxes, dx + block->first, ends_x, doubtful);
    report_axis(block, GH_Y, GH_H, has_boxes, dy + block->first, ends_y, doubtful);

    for (uint32_t first = 0; first < block->count; first += GH_LANES) {
        uint32_t bits = v_movemask(v_load(doubtful + first)) & v_filled(block->count - first);
        for (; bits; bits &= bits - 1) {
            uint32_t at = first + gh_lowest_bit(bits), item = block->first + at;
            gh_shape end = report_one(batch, item, options, dx[item], dy[item]);
            ends_x[at] = end.x;
            ends_y[at] = end.y;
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

    GH_EACH_BLOCK(block, source) {
        report_block(batch, &block, options, dx, dy, x, y);
    }
}
