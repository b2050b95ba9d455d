/* Turns a table of columns into a space's bodies. All of it is built aside, so a failure changes nothing. */
#include "space/load.h"

#include "core/sort.h"
#include "core/steps.h"

#include <math.h>

/* Sets of fields, one bit each. */
enum {
    BIT_FIELDS = 1 << GH_SHAPE | 1 << GH_LAYER | 1 << GH_MASK,
    CIRCLE_FIELDS = 1 << GH_X | 1 << GH_Y | 1 << GH_R,
    BOX_FIELDS = 1 << GH_X | 1 << GH_Y | 1 << GH_W | 1 << GH_H,
    ALL_FIELDS = BIT_FIELDS | CIRCLE_FIELDS | BOX_FIELDS
};

typedef struct table_row {
    int32_t words[GH_MASK + 1]; /* steps or bits */
    double values[GH_MASK + 1];
} table_row;

static double value_at(const gh_column *columns, gh_field field, uint32_t body) {
    const gh_column *column = &columns[field];
    if (column->type == GH_INT32) return ((const int32_t *)column->data)[body];
    if (column->type == GH_FLOAT32) return ((const float *)column->data)[body];
    if (column->type == GH_FLOAT64) return ((const double *)column->data)[body];
    if (column->type == GH_CONSTANT) return column->constant;
    if (field < GH_SHAPE) return NAN;
    if (field == GH_SHAPE) return columns[GH_R].type == GH_ABSENT ? GH_BOX : GH_CIRCLE;
    return field == GH_LAYER ? 1 : -1;
}

/* False if the value is not one that the field allows. */
GH_INLINE bool read_field(const gh_loader *load, gh_field field, uint32_t body, table_row *into) {
    if (load->columns[field].type == GH_INT32 && field < GH_SHAPE) {
        int32_t whole = ((const int32_t *)load->columns[field].data)[body];
        int64_t steps = (int64_t)whole * load->space.resolution;
        into->values[field] = whole;
        into->words[field] = (int32_t)steps;
        return steps >= (field < GH_R ? -GH_MAX_STEPS : 0) && steps <= GH_MAX_STEPS;
    }
    double value = into->values[field] = value_at(load->columns, field, body);
    bool is_bits = field >= GH_SHAPE;
    double scaled = is_bits ? value : value * load->space.resolution;
    int32_t word = into->words[field] = gh_round_inline(scaled);
    if (is_bits) return gh_is_bits(value, word) && (field != GH_SHAPE || (uint32_t)word <= GH_BOX);
    return scaled >= (field < GH_R ? -GH_STEP_LIMIT : 0) && scaled < GH_STEP_LIMIT;
}

static void store_body(gh_space *space, uint32_t body, const table_row *read) {
    bool is_circle = read->words[GH_SHAPE] == GH_CIRCLE;
    int32_t x = read->words[GH_X], y = read->words[GH_Y], reach = is_circle ? read->words[GH_R] + 1 : 0;
    gh_bounds b = {x - reach, y - reach, x + reach, y + reach};
    if (is_circle) {
        space->has_circles = true;
    } else {
        b.x1 = gh_round((read->values[GH_X] + read->values[GH_W]) * space->resolution);
        b.y1 = gh_round((read->values[GH_Y] + read->values[GH_H]) * space->resolution);
        space->has_boxes = true;
    }
    space->bounds[body] = b;
    space->is_circle[body] = is_circle;
    space->widest = gh_max(space->widest, b.x1 - b.x0);
    space->tallest = gh_max(space->tallest, b.y1 - b.y0);
    space->shared_bits.layer &= (uint32_t)read->words[GH_LAYER];
    space->shared_bits.mask &= space->masks[body & space->layer_wrap] = (uint32_t)read->words[GH_MASK];
}

/* The plain way to load, a row at a time from `body` on. It is the one that reports faults. */
GH_SELDOM static gh_status read_rows(gh_loader *load, uint32_t arrays, uint32_t body, gh_result *result) {
    gh_space *space = &load->space;
    table_row read;
    /* After the first row, only the arrays need reading. */
    for (uint32_t fields = ALL_FIELDS, bad = 0; body < space->count; body++, fields = arrays) {
        for (bad &= ~fields; fields; fields &= fields - 1)
            if (!read_field(load, (gh_field)__builtin_ctz(fields), body, &read)) bad |= fields & -fields;
        space->layers[body & space->layer_wrap] = (uint32_t)read.words[GH_LAYER];
        if (read.values[GH_LAYER] == 0) {
            load->off_rows++;
            continue;
        }
        /* The bits come first, since the shape says which sizes count. */
        uint32_t faults = bad & BIT_FIELDS;
        if (!faults) faults = bad & (read.words[GH_SHAPE] == GH_CIRCLE ? CIRCLE_FIELDS : BOX_FIELDS);
        if (faults) return gh_bad_value(result, (gh_field)__builtin_ctz(faults), body);
        store_body(space, body, &read);
    }
    return GH_OK;
}

/* Lists each body's row and place in the columns, by row. */
GH_SELDOM static gh_status order_by_row(const gh_bodies *bodies, gh_pair *order, gh_result *result) {
    uint32_t row_bits = 0;
    bool ascending = true;
    for (uint32_t place = 0; place < bodies->count; place++) {
        uint32_t row = bodies->rows ? bodies->rows[place] : place;
        if (row >= GH_MAX_ROWS) return gh_bad_value(result, GH_ROWS, place);
        if (place && row <= order[place - 1].i) ascending = false;
        row_bits |= row;
        order[place] = (gh_pair){row, place};
    }
    if (ascending && !GH_SMALL) return GH_OK;
    if (!gh_sort(order, bodies->count, row_bits, 0)) return GH_OUT_OF_MEMORY;
    for (uint32_t place = 1; place < bodies->count; place++)
        if (order[place].i == order[place - 1].i) return gh_fail(result, GH_REPEATED_ROW, order[place].i);
    return GH_OK;
}

/* Keeps the bodies that are on, in the order given. */
GH_SELDOM static gh_status keep_live_bodies(gh_space *space, const gh_pair *order, uint32_t live) {
    const gh_space all = *space;
    if (!gh_space_allocate(space, live, true)) return GH_OUT_OF_MEMORY;
    for (uint32_t body = 0; body < live; order++) {
        uint32_t place = order->j, wrap = all.layer_wrap;
        if (!(space->layers[body & wrap] = all.layers[place & wrap])) continue;
        space->masks[body & wrap] = all.masks[place & wrap];
        space->rows[body] = order->i;
        space->bounds[body] = all.bounds[place];
        space->is_circle[body++] = all.is_circle[place];
    }
    gh_free(all.bounds);
    return GH_OK;
}

gh_status gh_space_load(gh_space *space, const gh_bodies *bodies, gh_result *result) {
    if (bodies->count > GH_MAX_ROWS) return gh_bad_value(result, GH_ROWS, GH_MAX_ROWS);
    uint32_t arrays = 0;
    for (gh_field field = GH_X; field <= GH_MASK; field++)
        arrays |= (uint32_t)(bodies->columns[field].type > GH_CONSTANT) << field;
    bool layers_differ = arrays >> GH_LAYER;
    gh_loader load = {
        .space = {.resolution = space->resolution, .layer_wrap = layers_differ ? ~0U : 0, .shared_bits = {~0U, ~0U}},
        .columns = bodies->columns};
    if (!gh_space_allocate(&load.space, bodies->count, false)) return GH_OUT_OF_MEMORY;

    uint32_t done = GH_SMALL ? 0 : gh_load_blocks(&load);
    gh_status status = GH_SMALL || done < bodies->count ? read_rows(&load, arrays, done, result) : GH_OK;
    if (!status && (bodies->rows || load.off_rows)) {
        gh_pair *order = gh_allocate(bodies->count * sizeof *order);
        status = order ? order_by_row(bodies, order, result) : GH_OUT_OF_MEMORY;
        if (!status) status = keep_live_bodies(&load.space, order, bodies->count - load.off_rows);
        gh_free(order);
    }
    gh_space_release(status ? &load.space : space);
    if (!status) *space = load.space;
    return status;
}
