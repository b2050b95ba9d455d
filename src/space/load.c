/* Turns a source into a space's bodies, a block at a time. All of it is built aside, so a failure changes nothing. */
#include "space/load.h"

#include "core/simd.h"

#include <string.h>

_Static_assert((int)GH_CIRCLE == GH_KIND_CIRCLE && (int)GH_BOX == GH_KIND_BOX && (int)GH_RECT == GH_KIND_RECT,
               "these shapes are their own kinds");

uint32_t gh_store_kinds(const uint32_t *shapes, uint32_t count, uint32_t highest, uint8_t *kinds) {
    gh_vec present = v_splat(0);
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_vec kind = v_min(v_load(shapes + at), v_splat(highest));
        v_store_bytes(kinds + at, kind);
        present |= v_power_of_two(kind) & v_less(v_lane_numbers(), v_splat(count - at));
    }
    return v_any_bits(present);
}

static bool read_shapes(const gh_block *block, gh_shape_block *read, uint8_t *kinds) {
    uint32_t *shapes = read->shapes, count = block->count;
    if (!gh_block_to_bits(block, GH_SHAPE, shapes)) return false;

    if (!gh_source_varies(block->source, GH_SHAPE)) {
        read->present = 1U << gh_type_of_shape(shapes[0]);
        memset(kinds, (int)shapes[0], count);
        return shapes[0] < block->source->shape_count;
    }

    for (uint32_t at = count; at % GH_LANES; at++)
        shapes[at] = GH_CIRCLE;
    gh_vec refused = v_splat(0), last = v_splat(block->source->shape_count - 1);
    for (uint32_t at = 0; at < count; at += GH_LANES)
        refused |= v_load(shapes + at) | (last - v_load(shapes + at));
    if (v_movemask(refused)) return false;

    read->present = gh_store_kinds(shapes, count, GH_OUTLINE, kinds);
    return true;
}

/* A bad value matters only in a row whose shape reads it. */
static bool read_steps(const gh_block *block, const gh_shape_block *read, gh_field field, int32_t *steps) {
    uint32_t readers = gh_fields[field].shapes, matters = 0;
    if (!(read->present & readers) || gh_block_to_steps(block, field, steps)) return true;

    for (uint32_t at = 0; at < block->count; at++)
        matters |= (readers >> gh_type_of_shape(read->shapes[at])) & (steps[at] == GH_BAD_STEPS);
    return !matters;
}

static void store_bounds(const gh_block *block, const gh_shape_block *read, gh_index *index) {
    bool circles = read->present & GH_CIRCLES, boxes = read->present != GH_CIRCLES;
    gh_bounds *bounds = index->bounds + block->first;
    gh_vec widest = v_splat((uint32_t)index->widest), tallest = v_splat((uint32_t)index->tallest);

    for (uint32_t at = 0, count = block->count; at < count; at += GH_LANES) {
        gh_vec x = v_load(read->x + at), y = v_load(read->y + at);
        gh_vec_bounds b = {x, y, x, y};
        if (boxes) {
            b.x1 = v_load(read->far_x + at);
            b.y1 = v_load(read->far_y + at);
        }
        if (circles) {
            gh_vec reach = v_load(read->r + at) + 1;
            if (boxes) {
                gh_vec is_circle = v_equal(v_load(read->shapes + at), v_splat(GH_CIRCLE));
                reach &= is_circle;
                b.x1 = v_select(is_circle, x, b.x1);
                b.y1 = v_select(is_circle, y, b.y1);
            }
            b = (gh_vec_bounds){x - reach, y - reach, b.x1 + reach, b.y1 + reach};
        }
        v_store_bounds(bounds + at, b);

        gh_vec is_body = v_less(v_lane_numbers(), v_splat(count - at));
        widest = v_max(widest, (b.x1 - b.x0) & is_body);
        tallest = v_max(tallest, (b.y1 - b.y0) & is_body);
    }

    index->widest = v_largest(widest);
    index->tallest = v_largest(tallest);
}

static gh_status load_shapes(gh_loader *loader, const gh_block *block, const gh_shape_support *support) {
    gh_space *space = loader->space;
    gh_shape_block read;
    bool allowed = read_shapes(block, &read, space->kinds + block->first) && read_steps(block, &read, GH_X, read.x) &&
                   read_steps(block, &read, GH_Y, read.y) && read_steps(block, &read, GH_R, read.r) &&
                   read_steps(block, &read, GH_W, read.far_x) && read_steps(block, &read, GH_H, read.far_y);
    if (!allowed) return gh_source_fault(block->source, loader->result);

    if (read.present & GH_BOXES) {
        gh_block_to_far_edges(block, GH_X, GH_W, read.x, read.far_x);
        gh_block_to_far_edges(block, GH_Y, GH_H, read.y, read.far_y);
    }
    if (read.present & ~(GH_CIRCLES | GH_BOXES)) {
        GH_ASSERT(support);
        gh_status status = support->place(loader, block, &read);
        if (status) return status;
        if (read.present & ~(GH_CIRCLES | GH_BOXES)) space->keep_overlapping = support->keep_overlapping;
    }

    store_bounds(block, &read, &space->index);
    space->kinds_present |= read.present;
    return GH_OK;
}

/* Reads a column of bits into `words`, if the space has that array, and finds the bits that all bodies share. */
static bool load_bits(const gh_source *source, gh_field field, uint32_t *words, uint32_t *shared) {
    if (!words) {
        *shared = (uint32_t)gh_round(source->columns[field].constant);
        return gh_rule_allows(GH_RULE_BITS, source->columns[field].constant, 1);
    }
    if (!gh_read_bits(source, field, words)) return false;

    uint32_t bits = ~0U;
    for (uint32_t body = 0; body < source->count; body++)
        bits &= words[body];
    *shared = bits;
    return true;
}

gh_status gh_fill_space(gh_space *space, gh_arena *arena, const gh_source *source, const gh_shape_support *support,
                        gh_result *result) {
    *space = (gh_space){.resolution = source->resolution};
    if (!source->count) return GH_OK;

    bool with_layers = gh_source_varies(source, GH_LAYER) || gh_source_varies(source, GH_MASK);
    gh_space_allocate(space, arena, source->count, with_layers, source->rows);
    if (arena->exhausted) return GH_OUT_OF_MEMORY;

    if (source->rows) memcpy(space->rows, source->rows, source->count * sizeof *space->rows);
    if (!load_bits(source, GH_LAYER, space->layers, &space->shared_bits.layer) ||
        !load_bits(source, GH_MASK, space->masks, &space->shared_bits.mask))
        return gh_source_fault(source, result);

    gh_loader loader = {.space = space, .arena = arena, .result = result};
    GH_EACH_BLOCK(block, source) {
        gh_status status = load_shapes(&loader, &block, support);
        if (status) return status;
    }
    return GH_OK;
}

gh_status gh_replace_bodies(gh_space *space, const gh_bodies *table, const gh_shape_support *support,
                            gh_result *result) {
    uint32_t fields = support ? GH_BODY_FIELDS : GH_BODY_FIELDS & ~GH_FIELD_BIT(GH_ROTATION);
    bool reads_moves = support && space->is_moving;
    if (reads_moves) fields |= GH_PREV_FIELDS;

    gh_arena arena = {0};
    gh_source source;
    gh_status status = gh_source_open(&source, &arena, table, fields, space->resolution, result);
    if (status) return gh_arena_close(&arena, status);

    gh_space loaded;
    status = gh_fill_space(&loaded, &arena, &source, support, result);
    if (!status && reads_moves) status = support->load_moves(&loaded, &arena, &source, result);
    status = gh_arena_close(&arena, status);

    loaded.is_moving = space->is_moving;
    gh_space_release(status ? &loaded : space);
    if (!status) *space = loaded;
    return status;
}
