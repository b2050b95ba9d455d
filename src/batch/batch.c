/* Reads and checks the items. They are loaded as a space of their own, which lasts for the call. */
#include "batch/batch.h"

#include "core/doubles.h"
#include "geometry/load.h"
#include "space/columns.h"

/* gh_round_move, a vector at a time. */
GH_INLINE gh_vec round_moves(const double *from, const double *by, double resolution) {
    gh_doubles low = v_low_half(from), high = v_high_half(from);
    gh_vec steps = v_round((low + v_low_half(by)) * resolution, (high + v_high_half(by)) * resolution) -
                   v_round(low * resolution, high * resolution);
    return v_min(v_max(steps, v_splat((uint32_t)-GH_MAX_STEPS)), v_splat(GH_MAX_STEPS));
}

/* gh_round_move for each item, into two padded arrays. False if a move is refused. */
static bool read_moves(const gh_source *source, gh_field from, gh_field by, int32_t *moves, int32_t *copy) {
    GH_EACH_BLOCK(block, source) {
        gh_block_values spare_starts, spare_moves;
        const double *starts = gh_block_to_doubles(&block, from, &spare_starts);
        const double *asked = gh_block_to_doubles(&block, by, &spare_moves);
        double scale = source->resolution;
        gh_vec allowed = v_splat(~0U);

        for (uint32_t at = 0; at < block.count; at += GH_LANES) {
            gh_doubles low = v_low_half(asked + at) * scale, high = v_high_half(asked + at) * scale;
            allowed &= v_low_words((gh_double_bits)(low >= -GH_STEP_LIMIT) & (gh_double_bits)(low < GH_STEP_LIMIT),
                                   (gh_double_bits)(high >= -GH_STEP_LIMIT) & (gh_double_bits)(high < GH_STEP_LIMIT));
            gh_vec steps = round_moves(starts + at, asked + at, scale);
            v_store(moves + block.first + at, steps);
            v_store(copy + block.first + at, steps);
        }
        if (v_movemask(~allowed)) return false;
    }
    return true;
}

gh_status gh_batch_open(gh_batch *batch, gh_space *among, const gh_bodies *table, uint32_t more_fields,
                        gh_result *result) {
    gh_arena *arena = &batch->arena;
    gh_source *source = &batch->source;
    *arena = (gh_arena){0};
    batch->wants_first = false;
    batch->bodies = (gh_space){0};
    batch->frees = false;
    gh_query_init(&batch->query, arena, among, NULL);

    uint32_t fields = GH_BODY_FIELDS | GH_MOVE_FIELDS | more_fields;
    gh_status status = gh_source_open(source, arena, table, fields, among->resolution, result);
    if (status) return status;

    gh_source unnumbered = *source;
    unnumbered.rows = NULL;
    status = gh_load_source(&batch->bodies, arena, &unnumbered, result);
    if (status) return status;

    batch->dx = GH_TAKE(arena, int32_t, source->count + GH_PADDING);
    batch->dy = GH_TAKE(arena, int32_t, source->count + GH_PADDING);
    batch->asked_x = GH_TAKE(arena, int32_t, source->count + GH_PADDING);
    batch->asked_y = GH_TAKE(arena, int32_t, source->count + GH_PADDING);
    batch->is_near = GH_TAKE(arena, uint8_t, source->count + GH_PADDING);
    if (arena->exhausted) return GH_OUT_OF_MEMORY;

    __builtin_memset(batch->is_near, 0, source->count + GH_PADDING);
    bool allowed = read_moves(source, GH_X, GH_DX, batch->dx, batch->asked_x) &&
                   read_moves(source, GH_Y, GH_DY, batch->dy, batch->asked_y);
    return allowed ? GH_OK : gh_source_fault(source, result);
}

gh_status gh_batch_close(gh_batch *batch, gh_status status, gh_result *result) {
    gh_space_release(&batch->bodies);
    if (gh_query_close(&batch->query, result)) return GH_OUT_OF_MEMORY;
    if (!status) result->count = batch->source.table->count;
    return status;
}

gh_shape gh_batch_shape(const gh_batch *batch, uint32_t item) {
    const gh_source *source = &batch->source;
    uint32_t place = gh_place_of(source, item);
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
