/* The fast way to load: a column at a time. It never reports a fault, but leaves such a block to load.c. */
#include "core/simd.h"
#include "core/steps.h"
#include "space/columns.h"
#include "space/load.h"

#include <string.h>

typedef struct block_loader {
    gh_loader *load;
    gh_block block;
    /* Of this block. */
    bool has_circles, has_boxes;
    uint32_t off_rows;
    int32_t steps[GH_H + 1][GH_BLOCK];
    uint32_t shapes[GH_BLOCK];
} block_loader;

static bool read_layers(block_loader *fast) {
    gh_space *space = &fast->load->space;
    uint32_t first = fast->block.first, count = fast->block.count;
    uint32_t *layers = space->layers + first, *masks = space->masks + first;
    if (!gh_block_to_bits(&fast->block, GH_LAYER, 1, layers) || !gh_block_to_bits(&fast->block, GH_MASK, ~0U, masks))
        return false;
    gh_layers shared = space->shared_bits;
    uint32_t off_rows = 0;
    for (uint32_t row = 0; row < count; row++) {
        uint32_t off = -(uint32_t)!layers[row];
        shared = (gh_layers){shared.layer & (layers[row] | off), shared.mask & (masks[row] | off)};
        off_rows -= off;
    }
    space->shared_bits = shared;
    fast->off_rows = off_rows;
    return true;
}

static bool read_shapes(block_loader *fast) {
    uint8_t *is_circle = fast->load->space.is_circle + fast->block.first;
    uint32_t count = fast->block.count, circles = 0, all_bits = 0;
    if (fast->block.columns[GH_SHAPE].type == GH_ABSENT) {
        circles = fast->block.columns[GH_R].type == GH_ABSENT ? 0 : count;
        memset(is_circle, circles > 0, count);
    } else {
        if (!gh_block_to_bits(&fast->block, GH_SHAPE, 0, fast->shapes)) return false;
        for (uint32_t row = 0; row < count; row++) {
            uint32_t shape = fast->shapes[row];
            is_circle[row] = shape == GH_CIRCLE;
            circles += shape == GH_CIRCLE;
            all_bits |= shape;
        }
    }
    fast->has_circles = circles > 0;
    fast->has_boxes = circles < count;
    return all_bits <= GH_BOX;
}

/* A bad value matters only in a row that uses it. */
static bool read_steps(block_loader *fast, gh_field field) {
    if (!gh_block_to_steps(&fast->block, field, fast->steps[field])) return true;
    const gh_space *space = &fast->load->space;
    bool matters = false;
    for (uint32_t row = 0, body = fast->block.first; row < fast->block.count; row++, body++) {
        bool used = (field < GH_R) | (space->is_circle[body] == (field == GH_R));
        matters |= used & (fast->steps[field][row] == GH_BAD_STEPS) & (gh_layer_of(space, body) != 0);
    }
    return !matters;
}

static void store_bounds(block_loader *fast) {
    gh_space *space = &fast->load->space;
    uint32_t first = fast->block.first, count = fast->block.count;
    bool circles = fast->has_circles, boxes = fast->has_boxes, has_off_rows = fast->off_rows;
    gh_bounds *bounds = space->bounds + first;
    gh_vec widest = v_splat((uint32_t)space->widest), tallest = v_splat((uint32_t)space->tallest);
    for (uint32_t row = 0; row < count; row += GH_LANES) {
        gh_vec x = v_load(fast->steps[GH_X] + row), y = v_load(fast->steps[GH_Y] + row);
        gh_vec_bounds b = {x, y, x, y};
        if (boxes) {
            b.x1 = v_load(fast->steps[GH_W] + row);
            b.y1 = v_load(fast->steps[GH_H] + row);
        }
        if (circles) {
            gh_vec reach = v_load(fast->steps[GH_R] + row) + 1;
            if (boxes) {
                gh_vec is_circle = v_equal(v_load(fast->shapes + row), v_splat(GH_CIRCLE));
                reach &= is_circle;
                b.x1 = v_select(is_circle, x, b.x1);
                b.y1 = v_select(is_circle, y, b.y1);
            }
            b = (gh_vec_bounds){x - reach, y - reach, b.x1 + reach, b.y1 + reach};
        }
        v_store_bounds(bounds + row, b);
        gh_vec counts = v_less(v_lane_numbers(), v_splat(count - row));
        if (has_off_rows) counts &= ~v_equal(v_load(space->layers + first + row), v_splat(0));
        widest = v_max(widest, (b.x1 - b.x0) & counts);
        tallest = v_max(tallest, (b.y1 - b.y0) & counts);
    }
    space->widest = v_largest(widest);
    space->tallest = v_largest(tallest);
}

static bool read_block(block_loader *fast) {
    gh_space *space = &fast->load->space;
    if ((space->layer_wrap && !read_layers(fast)) || !read_shapes(fast)) return false;
    for (gh_field field = GH_X; field <= GH_H; field++) {
        bool used = field < GH_R || (field == GH_R ? fast->has_circles : fast->has_boxes);
        if (used && !read_steps(fast, field)) return false;
    }
    if (fast->has_boxes) {
        gh_block_to_far_edges(&fast->block, GH_X, fast->steps[GH_X], fast->steps[GH_W]);
        gh_block_to_far_edges(&fast->block, GH_Y, fast->steps[GH_Y], fast->steps[GH_H]);
    }
    store_bounds(fast);
    fast->load->off_rows += fast->off_rows;
    space->has_circles |= fast->has_circles;
    space->has_boxes |= fast->has_boxes;
    return true;
}

/* Reads the one layer and mask that all bodies have. */
static bool read_shared_layers(block_loader *fast) {
    gh_space *space = &fast->load->space;
    gh_block one_row = {fast->block.columns, 0, 1, space->resolution};
    uint32_t layer[GH_LANES], mask[GH_LANES];
    if (!gh_block_to_bits(&one_row, GH_LAYER, 1, layer) || !gh_block_to_bits(&one_row, GH_MASK, ~0U, mask))
        return false;
    space->shared_bits = (gh_layers){ *space->layers = *layer, *space->masks = *mask};
    return *layer;
}

uint32_t gh_load_blocks(gh_loader *load) {
    block_loader fast;
    fast.load = load;
    fast.off_rows = 0;
    fast.block = (gh_block){.columns = load->columns, .resolution = load->space.resolution};
    if (!load->space.layer_wrap && !read_shared_layers(&fast)) return 0;
    for (gh_block *block = &fast.block; block->first < load->space.count; block->first += block->count) {
        block->count = (uint32_t)gh_min((int32_t)(load->space.count - block->first), GH_BLOCK);
        if (!read_block(&fast)) break;
    }
    return fast.block.first;
}
