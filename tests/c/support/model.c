#include "model.h"

#include "check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double round_half_up(double value) {
    return floor(value) + (value >= floor(value) + 0.5);
}

int64_t to_steps(double value, uint32_t resolution) {
    return (int64_t)round_half_up(value * resolution);
}

int64_t steps_of_move(double from, double by, uint32_t resolution) {
    int64_t steps = to_steps(from + by, resolution) - to_steps(from, resolution);
    return steps > GH_MAX_STEPS ? GH_MAX_STEPS : steps < -GH_MAX_STEPS ? -GH_MAX_STEPS : steps;
}

bool is_coordinate(double value, uint32_t resolution) {
    return fabs(round_half_up(value * resolution)) <= GH_MAX_STEPS;
}

bool is_size(double value, uint32_t resolution) {
    return value >= 0 && is_coordinate(value, resolution);
}

uint32_t bit_of_error(gh_error error) {
    if (error.fault > GH_FAULT_RAY_END) return FAULT_BIT(error.fault);
    return 1U << error.field << (error.fault == GH_FAULT_RAY_END ? RAY_END_FAULTS : 0);
}

uint32_t shape_faults(const gh_shape *shape, uint32_t resolution) {
    uint32_t faults = !is_coordinate(shape->x, resolution) << GH_X | !is_coordinate(shape->y, resolution) << GH_Y;
    if (shape->type == GH_CIRCLE) return faults | !is_size(shape->r, resolution) << GH_R;
    if (shape->type != GH_BOX) return faults | 1 << GH_SHAPE;
    return faults | !is_size(shape->w, resolution) << GH_W | !is_size(shape->h, resolution) << GH_H;
}

static double value_in(const gh_bodies *table, gh_field field, uint32_t place, double if_absent) {
    const gh_column *column = &table->columns[field];
    switch (column->type) {
    case GH_CONSTANT:
        return column->constant;
    case GH_INT32:
        return ((const int32_t *)column->data)[place];
    case GH_FLOAT32:
        return ((const float *)column->data)[place];
    case GH_FLOAT64:
        return ((const double *)column->data)[place];
    default:
        return if_absent;
    }
}

static gh_shape shape_in(const gh_bodies *table, uint32_t place) {
    double type = value_in(table, GH_SHAPE, place, table->columns[GH_R].type == GH_ABSENT ? GH_BOX : GH_CIRCLE);
    return (gh_shape){
        value_in(table, GH_X, place, NAN), value_in(table, GH_Y, place, NAN),
        value_in(table, GH_R, place, NAN), value_in(table, GH_W, place, NAN),
        value_in(table, GH_H, place, NAN), .type = type == GH_CIRCLE || type == GH_BOX ? (int)type : GH_OUTLINE + 1};
}

static bool is_bits(double value) {
    return value == floor(value) && value >= INT32_MIN && value <= UINT32_MAX;
}

uint32_t table_faults(const gh_bodies *table, uint32_t place, uint32_t resolution) {
    uint32_t faults = table->rows && table->rows[place] >= GH_MAX_ROWS ? FAULT_BIT(GH_FAULT_ROWS) : 0;
    double layer = value_in(table, GH_LAYER, place, 1), mask = value_in(table, GH_MASK, place, -1);
    if (layer == 0) return faults;
    gh_shape shape = shape_in(table, place);
    return faults | shape_faults(&shape, resolution) | !is_bits(layer) << GH_LAYER | !is_bits(mask) << GH_MASK;
}

body body_of(const gh_shape *shape, uint32_t resolution) {
    int64_t x = to_steps(shape->x, resolution), y = to_steps(shape->y, resolution);
    if (shape->type == GH_CIRCLE)
        return (body){.low = {x, y}, .high = {x, y}, .radius = to_steps(shape->r, resolution), .is_circle = true};
    return (body){.low = {x, y},
                  .high = {to_steps(shape->x + shape->w, resolution), to_steps(shape->y + shape->h, resolution)}};
}

static int compare_rows(const void *a, const void *b) {
    return (int)((const body *)a)->row - (int)((const body *)b)->row;
}

model model_of(const gh_bodies *table, uint32_t resolution) {
    model made = {exact_array(table->count, sizeof(body)), 0};
    for (uint32_t place = 0; place < table->count; place++) {
        uint32_t layer = (uint32_t)(int64_t)value_in(table, GH_LAYER, place, 1);
        if (!layer) continue;
        gh_shape shape = shape_in(table, place);
        body *b = &made.bodies[made.count++];
        *b = body_of(&shape, resolution);
        b->row = table->rows ? table->rows[place] : place;
        b->layer = layer;
        b->mask = (uint32_t)(int64_t)value_in(table, GH_MASK, place, -1);
    }
    qsort(made.bodies, made.count, sizeof(body), compare_rows);
    return made;
}

const body *body_in_row(const model *bodies, uint32_t row) {
    if (!bodies->count || row >= GH_MAX_ROWS) return NULL;
    return bsearch(&(body){.row = row}, bodies->bodies, bodies->count, sizeof(body), compare_rows);
}

bool is_seen(const body *b, const gh_filter *filter) {
    return !filter || ((b->layer & filter->mask) && (int64_t)b->row != filter->skip);
}

body obstacle_of(const body *fixed, const body *mover) {
    return (body){.low = {fixed->low[0] - mover->high[0], fixed->low[1] - mover->high[1]},
                  .high = {fixed->high[0] - mover->low[0], fixed->high[1] - mover->low[1]},
                  .radius = fixed->radius + mover->radius};
}

/* How far the span from b_low to b_high lies beyond the other, with its sign. 0 if they meet. */
static int64_t beyond(int64_t a_low, int64_t a_high, int64_t b_low, int64_t b_high) {
    return b_low > a_high ? b_low - a_high : b_high < a_low ? b_high - a_low : 0;
}

wide squared_gap(const body *b, int64_t x, int64_t y) {
    wide dx = beyond(b->low[0], b->high[0], x, x), dy = beyond(b->low[1], b->high[1], y, y);
    return dx * dx + dy * dy;
}

long double signed_distance(const body *b, long double x, long double y) {
    long double dx = fmaxl(b->low[0] - x, x - b->high[0]), dy = fmaxl(b->low[1] - y, y - b->high[1]);
    return (dx > 0 && dy > 0 ? hypotl(dx, dy) : fmaxl(dx, dy)) - b->radius;
}

static bool boxes_cross(const body *a, const body *b) {
    return a->low[0] < b->high[0] && b->low[0] < a->high[0] && a->low[1] < b->high[1] && b->low[1] < a->high[1];
}

/* The squared gap between the boxes of two bodies, less the square of both radii. */
static wide clearance(const body *a, const body *b) {
    wide dx = beyond(a->low[0], a->high[0], b->low[0], b->high[0]), reach = a->radius + b->radius;
    wide dy = beyond(a->low[1], a->high[1], b->low[1], b->high[1]);
    return dx * dx + dy * dy - reach * reach;
}

bool overlaps(const body *a, const body *b) {
    return a->is_circle || b->is_circle ? clearance(a, b) <= 0 : boxes_cross(a, b);
}

bool is_inside(const body *a, const body *b) {
    return boxes_cross(a, b) || clearance(a, b) < 0;
}

gh_contact way_out(const body *fixed, const body *mover) {
    long double dx = beyond(fixed->low[0], fixed->high[0], mover->low[0], mover->high[0]);
    long double dy = beyond(fixed->low[1], fixed->high[1], mover->low[1], mover->high[1]);
    long double gap = hypotl(dx, dy), reach = fixed->radius + mover->radius;
    if (gap > 0) return (gh_contact){dx / gap, dy / gap, reach - gap};
    const gh_contact ways[] = {{1, 0, reach + (fixed->high[0] - mover->low[0])},
                               {-1, 0, reach + (mover->high[0] - fixed->low[0])},
                               {0, 1, reach + (fixed->high[1] - mover->low[1])},
                               {0, -1, reach + (mover->high[1] - fixed->low[1])}};
    gh_contact shortest = ways[0];
    for (size_t way = 1; way < LENGTH(ways); way++)
        if (ways[way].depth < shortest.depth) shortest = ways[way];
    return shortest;
}

/* Nearly all of the suite's time would go here if this loop were instrumented. */
__attribute__((flatten, no_sanitize("address", "undefined"))) static const body *
next_partner(const body *a, const body *b, const body *end) {
    int64_t left = a->low[0] - a->radius, right = a->high[0] + a->radius;
    int64_t top = a->low[1] - a->radius, bottom = a->high[1] + a->radius;
    for (; b < end; b++) {
        bool apart = (b->low[0] - b->radius > right) | (b->high[0] + b->radius < left) |
                     (b->low[1] - b->radius > bottom) | (b->high[1] + b->radius < top);
        if (!apart && (a->layer & b->mask) && (b->layer & a->mask) && overlaps(a, b)) break;
    }
    return b;
}

pair_list all_pairs(const model *own, const model *against, uint32_t most) {
    const model *other = against ? against : own;
    pair_list list = {exact_array(1, sizeof(gh_pair)), 0};
    for (uint32_t at = 0, room = 1; at < own->count && other->count; at++) {
        const body *a = &own->bodies[at], *end = other->bodies + other->count;
        for (const body *b = against ? other->bodies : a + 1; (b = next_partner(a, b, end)) < end; b++) {
            if (list.count == room) CHECK(list.pairs = realloc(list.pairs, (room *= 2) * sizeof(gh_pair)));
            list.pairs[list.count++] = (gh_pair){a->row, b->row};
            if (list.count > most) return list;
        }
    }
    return list;
}

int compare_pairs(const void *a, const void *b) {
    const gh_pair *first = a, *second = b;
    if (first->i != second->i) return first->i < second->i ? -1 : 1;
    return (first->j > second->j) - (first->j < second->j);
}

bool same_pairs(const gh_pair *pairs, uint32_t count, pair_list expected) {
    return count == expected.count && (!count || !memcmp(pairs, expected.pairs, count * sizeof *pairs));
}

bool is_close(double actual, long double expected, double tolerance) {
    return fabsl(actual - expected) <= tolerance && !(actual == 0 && signbit(actual));
}

body mover_of(const gh_shape *shape, uint32_t resolution) {
    body made = body_of(shape, resolution);
    made.radius += !made.radius && (made.low[0] == made.high[0] || made.low[1] == made.high[1]);
    return made;
}

bool is_in_solid(const model *bodies, const body *shape, const gh_filter *filter, uint32_t one_way) {
    for (const body *b = bodies->bodies; b && b < bodies->bodies + bodies->count; b++)
        if (is_seen(b, filter) && !(b->layer & one_way) && is_inside(b, shape)) return true;
    return false;
}

bool is_sunk(const model *bodies, const body *shape, const gh_filter *filter, uint32_t one_way) {
    uint32_t sides = 0;
    for (const body *b = bodies->bodies; b && b < bodies->bodies + bodies->count; b++) {
        if (!is_seen(b, filter)) continue;
        body obstacle = obstacle_of(b, shape);
        long double gap = signed_distance(&obstacle, 0, 0);
        if (gap < -2 && !(b->layer & one_way)) return true;
        sides += gap < 4;
    }
    return sides < 2 && is_in_solid(bodies, shape, filter, one_way);
}
