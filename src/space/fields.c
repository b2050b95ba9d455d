/* The table of fields, and naming the one that is at fault. */
#include "space/fields.h"

#include <math.h>

#define ANY_SHAPE UINT32_MAX

const gh_field_rules gh_fields[GH_FIELD_COUNT] = {
    [GH_X] = {GH_RULE_COORDINATE, ANY_SHAPE, NAN},
    [GH_Y] = {GH_RULE_COORDINATE, ANY_SHAPE, NAN},
    [GH_R] = {GH_RULE_SIZE, 1 << GH_CIRCLE, NAN},
    [GH_W] = {GH_RULE_SIZE, 1 << GH_BOX | 1 << GH_RECT, NAN},
    [GH_H] = {GH_RULE_SIZE, 1 << GH_BOX | 1 << GH_RECT, NAN},
    [GH_SHAPE] = {GH_RULE_BITS, ANY_SHAPE, GH_CIRCLE},
    [GH_LAYER] = {GH_RULE_BITS, ANY_SHAPE, 1},
    [GH_MASK] = {GH_RULE_BITS, ANY_SHAPE, -1},
    [GH_DX] = {GH_RULE_COORDINATE, ANY_SHAPE, 0},
    [GH_DY] = {GH_RULE_COORDINATE, ANY_SHAPE, 0},
    [GH_ROTATION] = {GH_RULE_ANGLE, 1 << GH_RECT | 1 << GH_OUTLINE, 0},
    [GH_PREV_X] = {GH_RULE_COORDINATE, ANY_SHAPE, 0},
    [GH_PREV_Y] = {GH_RULE_COORDINATE, ANY_SHAPE, 0},
    [GH_PREV_ROTATION] = {GH_RULE_ANGLE, 1 << GH_RECT | 1 << GH_OUTLINE, 0},
    [GH_MASS] = {GH_RULE_MASS, ANY_SHAPE, 1},
    [GH_BOUNCE] = {GH_RULE_SHARE, ANY_SHAPE, 0},
    [GH_FRICTION] = {GH_RULE_AMOUNT, ANY_SHAPE, 0},
    [GH_SPIN] = {GH_RULE_ANGLE, 1 << GH_CIRCLE, 0},
    [GH_ROLLS] = {GH_RULE_SHARE, 1 << GH_CIRCLE, 1},
};

bool gh_field_to_steps(gh_field field, double value, uint32_t resolution, int32_t *steps, gh_result *result) {
    gh_rule rule = gh_fields[field].rule;
    GH_ASSERT(rule == GH_RULE_COORDINATE || rule == GH_RULE_SIZE);

    *steps = gh_round(value * resolution);
    if (gh_rule_allows(rule, value, resolution)) return true;
    gh_refuse_field(result, field, 0);
    return false;
}

gh_status gh_check_fields(const double *values, uint32_t fields, uint32_t shape_count, uint32_t resolution,
                          uint32_t index, gh_result *result) {
    /* A row that is off reads nothing more, and the shape says which of the rest are read. */
    if (values[GH_LAYER] == 0) return GH_OK;
    uint32_t number = (uint32_t)gh_round(values[GH_SHAPE]);
    if (number != values[GH_SHAPE] || number >= shape_count) return gh_refuse_field(result, GH_SHAPE, index);
    gh_shape_type shape = gh_type_of_shape(number);

    for (; fields; fields &= fields - 1) {
        gh_field field = (gh_field)gh_lowest_bit(fields);
        if (gh_shape_reads(shape, field) && !gh_rule_allows(gh_fields[field].rule, values[field], resolution))
            return gh_refuse_field(result, field, index);
    }
    return GH_OK;
}
