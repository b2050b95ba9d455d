#include "scene.h"

#include <math.h>
#include <stdlib.h>

/* Past this many, bodies come from a seed and not each from the fuzzer's bytes. */
enum { FEW_BODIES = 12 };

scene roll_scene(dice *d, uint32_t resolution, uint32_t most) {
    static const int64_t units[] = {1, 1, 3, 256, 256, 1000, 4096, 1 << 16, 1 << 25};
    static const int64_t origins[] = {0, 0, 0, 0, -5000, -GH_MAX_STEPS, GH_MAX_STEPS - 4096};
    scene s = {.resolution = resolution};
    s.count = roll(d, most + 1);
    s.layout = roll(d, LAYOUT_COUNT);
    s.shapes = roll(d, SHAPE_MIX_COUNT);
    s.layering = roll(d, LAYERING_COUNT);
    s.numbering = roll(d, NUMBERING_COUNT);
    s.unit = PICK(d, units);
    s.origin = PICK(d, origins);
    s.fractional = one_in(d, 3);
    s.spoiled = one_in(d, 8);
    return s;
}

static int64_t roll_extreme(dice *d) {
    static const int64_t marks[] = {0, GH_MAX_STEPS, GH_MAX_STEPS, GH_MAX_STEPS / 2, GH_MAX_STEPS / 5 * 3, 1 << 15};
    if (one_in(d, 6)) return roll(d, GH_MAX_STEPS);
    int64_t mark = PICK(d, marks);
    return llabs(mark - roll(d, 3));
}

static int64_t roll_size(dice *d, const scene *s) {
    switch (s->layout) {
    case LATTICE:
        return roll(d, 5);
    case LIMITS:
        return roll_extreme(d);
    case ALL_SIZES: {
        int64_t size = 1;
        while (size < 4096 && one_in(d, 3))
            size *= 8;
        return size;
    }
    case SLATS:
        return 1;
    case POOL:
        return one_in(d, 10) ? 12 : 0;
    default:
        return roll_between(d, 2, 8);
    }
}

static int64_t roll_position(dice *d, const scene *s) {
    int64_t side = (int64_t)sqrt(s->count) + 1;
    switch (s->layout) {
    case LATTICE:
        return roll_between(d, -side - 2, side + 2);
    case LIMITS: {
        int64_t sign = one_in(d, 2) ? -1 : 1;
        return sign * roll_extreme(d);
    }
    case SLATS:
        return 3 * (int64_t)roll(d, s->count + 1);
    case PILE:
    case POOL:
        return one_in(d, 20) ? roll(d, 40 * side) : 0;
    case FOLDED:
        return 4096 * (int64_t)roll(d, side);
    case ISLANDS: {
        int64_t island = roll_between(d, -1, 1) * 1000003;
        return island + roll(d, 5 * side);
    }
    default:
        return roll(d, (s->layout == SWARM ? 16 : 400) * side);
    }
}

/* From the layout's units to the caller's, within the limits. */
static double to_value(dice *d, const scene *s, int64_t units, bool is_size) {
    static const double fractions[] = {0, 0.5, -0.5, 0.25, 0.1, -0.3, 0.5 - 0x1p-24, 0.5 - 0x1p-45, -0.5 + 0x1p-45};
    bool is_in_steps = s->layout == LIMITS || s->layout == RIMS;
    double steps = is_in_steps ? units : units * s->unit + (is_size ? 0 : s->origin);
    if (s->fractional) steps += PICK(d, fractions);
    return fmax(fmin(steps, GH_MAX_STEPS), is_size ? 0 : -GH_MAX_STEPS) / s->resolution;
}

gh_shape roll_shape(dice *d, const scene *s, shape_mix shapes) {
    bool is_box = shapes == BOTH_SHAPES ? one_in(d, 2) : shapes == BOXES;
    int64_t at[2], size[2];
    for (int axis = 0; axis < 2; axis++) {
        at[axis] = roll_position(d, s);
        size[axis] = roll_size(d, s);
    }
    if (s->layout == SLATS && is_box) {
        /* Flat bars lie to the left of the upright ones, and only a few reach them. */
        int along = (int)roll(d, 2);
        size[along] = 3 * (int64_t)s->count + (one_in(d, 50) ? 20 : 0);
        at[along] = along ? 0 : -3 * (int64_t)s->count;
    }
    if (s->layout == CORNERS) {
        /* The few that touch keep the answer from being empty. */
        int64_t offset = is_box ? (one_in(d, 100) ? 700 : 900) : 0;
        for (int axis = 0; axis < 2; axis++)
            at[axis] = offset + at[axis] % 8;
        if (!is_box) size[0] = 1000;
    }
    if (s->layout == RIMS) {
        size[0] = roll(d, 1 << 28);
        at[0] = 123456789 + s->count + (is_box ? 0 : size[0]);
        at[1] %= 30;
    }
    gh_shape shape = {.r = NAN, .w = NAN, .h = NAN, .type = is_box ? GH_BOX : GH_CIRCLE};
    shape.x = to_value(d, s, at[0], false);
    shape.y = to_value(d, s, at[1], false);
    *(is_box ? &shape.w : &shape.r) = to_value(d, s, size[0], true);
    if (is_box) shape.h = to_value(d, s, size[1], true);
    return shape;
}

double roll_hostile(dice *d, uint32_t resolution) {
    const double edge = (GH_MAX_STEPS + 0.5) / resolution;
    const double values[] = {NAN,
                             INFINITY,
                             -INFINITY,
                             -1,
                             -1e-9,
                             -0.0,
                             0.5,
                             2,
                             0x1p31,
                             0x1p32,
                             1e300,
                             edge,
                             -edge,
                             nextafter(edge, 0),
                             0x1p52,
                             -0x1p31,
                             -0x1p32,
                             5e-324,
                             nextafter(-edge, -INFINITY)};
    return PICK(d, values);
}

static void roll_layers(dice *d, layering kind, double *layer, double *mask) {
    static const double few_layers[] = {1, 2, 6, 0x1p31, 0}, few_masks[] = {-1, 1, ~2, UINT32_MAX - 1};
    if (kind == BULLETS) {
        *layer = one_in(d, 200) ? 2 : 1;
        *mask = 3 - *layer;
    } else if (kind == MANY_LAYERS) {
        *layer = 1U << roll(d, 32);
        *mask = 0x01010101U << roll(d, 8);
    } else {
        *layer = PICK(d, few_layers);
        *mask = PICK(d, few_masks);
    }
}

/* Whole numbers that an Int32Array holds as the same bits. Anything else becomes a value that is out of range. */
static int32_t to_int32(double value) {
    return value >= INT32_MIN && value <= UINT32_MAX ? (int32_t)(uint32_t)(int64_t)value : INT32_MAX;
}

static gh_column to_column(const double *values, uint32_t count, gh_column_type type) {
    if (type == GH_ABSENT || type == GH_CONSTANT) return (gh_column){type, NULL, count ? values[0] : 1};
    if (type == GH_FLOAT64) return (gh_column){type, exact_copy(values, count, sizeof *values), 0};
    void *data = exact_array(count, 4);
    for (uint32_t place = 0; place < count; place++) {
        if (type == GH_INT32) ((int32_t *)data)[place] = to_int32(values[place]);
        else ((float *)data)[place] = fabs(values[place]) > 1e30 ? INFINITY : (float)values[place];
    }
    return (gh_column){type, data, 0};
}

static gh_column_type roll_column_type(dice *d, const scene *s, gh_field field) {
    if (field >= GH_LAYER) {
        if (s->layering <= ONE_LAYER) return s->layering == NO_LAYERS ? GH_ABSENT : GH_CONSTANT;
        if (field == GH_MASK && one_in(d, 8)) return one_in(d, 2) ? GH_ABSENT : GH_CONSTANT;
        return one_in(d, 2) ? GH_FLOAT64 : GH_INT32;
    }
    if (s->shapes != BOTH_SHAPES && field >= GH_R) {
        bool is_used = field != GH_SHAPE && (field == GH_R) == (s->shapes == CIRCLES);
        if (!is_used && (field == GH_R || !one_in(d, 4))) return GH_ABSENT;
        if (s->layering != FEW_LAYERS && one_in(d, 5)) return GH_CONSTANT;
    }
    /* Integers would collapse a layout that is finer than the caller's unit. */
    bool suits_integers = field == GH_SHAPE || s->layout == LIMITS || s->unit >= s->resolution;
    return suits_integers && one_in(d, 2) ? GH_INT32 : one_in(d, 3) ? GH_FLOAT32 : GH_FLOAT64;
}

static uint32_t *roll_rows(dice *d, const scene *s) {
    if (s->numbering == IN_ORDER) return NULL;
    uint32_t *rows = exact_array(s->count, sizeof *rows);
    uint32_t widest_gap = one_in(d, 2) ? GH_MAX_ROWS / (s->count + 1) : 2;
    for (uint32_t place = 0, row = 0; place < s->count; place++, row++) {
        rows[place] = row += roll(d, widest_gap);
        uint32_t other = s->numbering == SHUFFLED ? roll(d, place + 1) : place;
        rows[place] = rows[other];
        rows[other] = row;
    }
    return rows;
}

static void spoil(dice *d, const scene *s, double *const *values, uint32_t *rows) {
    uint32_t place = roll(d, s->count), field = roll(d, GH_MASK + 1);
    if (rows && one_in(d, 3)) rows[place] = one_in(d, 2) ? GH_MAX_ROWS - roll(d, 2) : rows[roll(d, s->count)];
    else values[field][place] = roll_hostile(d, s->resolution);

    /* The model knows only circles and boxes, and the table has no outlines. */
    if (values[GH_SHAPE][place] == GH_RECT) values[GH_SHAPE][place] = GH_OUTLINE;
}

gh_bodies roll_table(dice *d, const scene *s) {
    dice seeded = {.state = s->count > FEW_BODIES ? roll(d, 1 << 16) : 0};
    dice *each = s->count > FEW_BODIES ? &seeded : d;
    double *values[GH_MASK + 1];
    for (gh_field field = GH_X; field <= GH_MASK; field++)
        values[field] = exact_array(s->count, sizeof(double));
    for (uint32_t place = 0; place < s->count; place++) {
        gh_shape shape = roll_shape(each, s, s->shapes);
        double layer = 1, mask = -1;
        if (s->layering != NO_LAYERS) roll_layers(each, s->layering, &layer, &mask);
        const double row[] = {shape.x, shape.y, shape.r, shape.w, shape.h, shape.type, layer, mask};
        for (gh_field field = GH_X; field <= GH_MASK; field++)
            values[field][place] = layer || field == GH_LAYER || s->layering == ONE_LAYER ? row[field] : NAN;
    }
    uint32_t *rows = roll_rows(each, s);
    if (s->spoiled && s->count) spoil(d, s, values, rows);

    gh_bodies table = {.count = s->count, .rows = rows};
    for (gh_field field = GH_X; field <= GH_MASK; field++) {
        table.columns[field] = to_column(values[field], s->count, roll_column_type(d, s, field));
        free(values[field]);
    }
    return table;
}

void free_table(gh_bodies *table) {
    for (gh_field field = GH_X; field <= GH_MASK; field++)
        free((void *)table->columns[field].data);
    free((void *)table->rows);
}
