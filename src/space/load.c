/* Turns a source into a space's bodies, a block at a time. All of it is built aside, so a failure changes nothing. */
#include "space/load.h"

#include "core/simd.h"
#include "space/columns.h"

#include <string.h>

_Static_assert((int)GH_CIRCLE == GH_KIND_CIRCLE && (int)GH_BOX == GH_KIND_BOX, "these shapes are their own kinds");

/* One block's shapes, on their way to being bounds. */
typedef struct shape_block {
    uint32_t present; /* a bit for each gh_shape_type */
    uint32_t shapes[GH_BLOCK];
    int32_t x[GH_BLOCK], y[GH_BLOCK], r[GH_BLOCK];
    int32_t far_x[GH_BLOCK], far_y[GH_BLOCK]; /* the rounded sizes, until they become a box's far edges */
} shape_block;

static bool read_shapes(const gh_block *block, shape_block *read, uint8_t *kinds) {
    if (!gh_block_to_bits(block, GH_SHAPE, read->shapes)) return false;

    bool varies = gh_source_varies(block->source, GH_SHAPE);
    uint32_t present = 0;
    for (uint32_t at = 0, count = varies ? block->count : 1; at < count; at++) {
        uint32_t shape = read->shapes[at];
        if (shape > GH_BOX) return false;
        kinds[at] = (uint8_t)shape;
        present |= 1U << shape;
    }
    if (!varies) memset(kinds, kinds[0], block->count);

    read->present = present;
    return true;
}

/* A bad value matters only in a row whose shape reads it. */
static bool read_steps(const gh_block *block, const shape_block *read, gh_field field, int32_t *steps) {
    uint32_t readers = gh_fields[field].shapes, matters = 0;
    if (!(read->present & readers) || gh_block_to_steps(block, field, steps)) return true;

    for (uint32_t at = 0; at < block->count; at++)
        matters |= (readers >> read->shapes[at]) & (steps[at] == GH_BAD_STEPS);
    return !matters;
}

static void store_bounds(const gh_block *block, const shape_block *read, gh_index *index) {
    bool circles = read->present & GH_CIRCLES, boxes = read->present & GH_BOXES;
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

static bool load_shapes(gh_space *space, const gh_block *block) {
    shape_block read;
    bool allowed = read_shapes(block, &read, space->kinds + block->first) && read_steps(block, &read, GH_X, read.x) &&
                   read_steps(block, &read, GH_Y, read.y) && read_steps(block, &read, GH_R, read.r) &&
                   read_steps(block, &read, GH_W, read.far_x) && read_steps(block, &read, GH_H, read.far_y);
    if (!allowed) return false;

    if (read.present & GH_BOXES) {
        gh_block_to_far_edges(block, GH_X, GH_W, read.x, read.far_x);
        gh_block_to_far_edges(block, GH_Y, GH_H, read.y, read.far_y);
    }
    store_bounds(block, &read, &space->index);
    space->kinds_present |= read.present;
    return true;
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

gh_status gh_load_source(gh_space *space, gh_arena *arena, const gh_source *source, gh_result *result) {
    *space = (gh_space){.resolution = source->resolution};
    if (!source->count) return GH_OK;

    bool with_layers = gh_source_varies(source, GH_LAYER) || gh_source_varies(source, GH_MASK);
    gh_space_allocate(space, arena, source->count, with_layers, source->rows);
    if (arena->exhausted) return GH_OUT_OF_MEMORY;

    if (source->rows) memcpy(space->rows, source->rows, source->count * sizeof *space->rows);
    if (!load_bits(source, GH_LAYER, space->layers, &space->shared_bits.layer) ||
        !load_bits(source, GH_MASK, space->masks, &space->shared_bits.mask))
        return gh_source_fault(source, result);

    GH_EACH_BLOCK(block, source) {
        if (!load_shapes(space, &block)) return gh_source_fault(source, result);
    }
    return GH_OK;
}

gh_status gh_space_load_table(gh_space *space, const gh_table *table, gh_result *result) {
    gh_arena arena = {0};
    gh_source source;
    gh_status status = gh_source_open(&source, &arena, table, GH_BODY_FIELDS, space->resolution, result);
    if (status) return gh_arena_close(&arena, status);

    gh_space loaded;
    status = gh_arena_close(&arena, gh_load_source(&loaded, &arena, &source, result));
    gh_space_release(status ? &loaded : space);
    if (!status) *space = loaded;
    return status;
}

gh_status gh_space_load(gh_space *space, const gh_bodies *bodies, gh_result *result) {
    gh_table_column columns[GH_MASK + 1];
    for (gh_field field = 0; field <= GH_MASK; field++)
        columns[field] = (gh_table_column){field, bodies->columns[field]};

    gh_table table = {columns, GH_MASK + 1, bodies->count, bodies->rows, bodies->count, .packed = true};
    return gh_space_load_table(space, &table, result);
}
