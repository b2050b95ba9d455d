/* The rules for input: what each field may hold, and which bodies read it. Tables and single shapes share them. */
#ifndef GH_FIELDS_H
#define GH_FIELDS_H

#include "core/result.h"
#include "core/steps.h"
#include "space/space.h"

/* A set of fields has this bit of each. */
#define GH_FIELD_BIT(field) (1U << (field))

enum {
    GH_SHAPE_FIELDS = GH_FIELD_BIT(GH_SHAPE) | GH_FIELD_BIT(GH_X) | GH_FIELD_BIT(GH_Y) | GH_FIELD_BIT(GH_R) |
                      GH_FIELD_BIT(GH_W) | GH_FIELD_BIT(GH_H) | GH_FIELD_BIT(GH_ROTATION),
    GH_BODY_FIELDS = GH_SHAPE_FIELDS | GH_FIELD_BIT(GH_LAYER) | GH_FIELD_BIT(GH_MASK),
    GH_MOVE_FIELDS = GH_FIELD_BIT(GH_DX) | GH_FIELD_BIT(GH_DY),
    GH_PREV_FIELDS = GH_FIELD_BIT(GH_PREV_X) | GH_FIELD_BIT(GH_PREV_Y) | GH_FIELD_BIT(GH_PREV_ROTATION),
    GH_RIGID_FIELDS = GH_FIELD_BIT(GH_MASS) | GH_FIELD_BIT(GH_BOUNCE) | GH_FIELD_BIT(GH_FRICTION) |
                      GH_FIELD_BIT(GH_SPIN) | GH_FIELD_BIT(GH_ROLLS)
};

typedef enum gh_rule {
    GH_RULE_COORDINATE, /* rounds to within GH_MAX_STEPS */
    GH_RULE_SIZE,       /* the same, and is not negative */
    GH_RULE_BITS,       /* a whole number that fits 32 bits, signed or not */
    GH_RULE_MASS,       /* above 0, and perhaps infinite */
    GH_RULE_SHARE,      /* from 0 to 1 */
    GH_RULE_AMOUNT,     /* from 0 up, and perhaps infinite */
    GH_RULE_ANGLE       /* within GH_MAX_ROTATION */
} gh_rule;

typedef struct gh_field_rules {
    gh_rule rule;
    uint32_t shapes; /* a bit for each gh_shape_type that reads the field */
    double fallback; /* the value of an absent column; NaN if it is required */
} gh_field_rules;

extern const gh_field_rules gh_fields[GH_FIELD_COUNT];

/* The one validator. Whatever checks many values at once must agree with it. */
GH_INLINE bool gh_rule_allows(gh_rule rule, double value, uint32_t resolution) {
    double steps = value * resolution;
    switch (rule) {
    case GH_RULE_COORDINATE:
        return steps >= -GH_STEP_LIMIT && steps < GH_STEP_LIMIT;
    case GH_RULE_SIZE:
        return steps >= 0 && steps < GH_STEP_LIMIT;
    case GH_RULE_BITS:
        return value == gh_round(value) || value == (uint32_t)gh_round(value);
    case GH_RULE_MASS:
        return value > 0;
    case GH_RULE_SHARE:
        return value >= 0 && value <= 1;
    case GH_RULE_AMOUNT:
        return value >= 0;
    case GH_RULE_ANGLE:
        return value >= -GH_MAX_ROTATION && value <= GH_MAX_ROTATION;
    }
    return false;
}

/* Each of a table's outlines has a number of its own. */
GH_INLINE gh_shape_type gh_type_of_shape(uint32_t shape) {
    return (gh_shape_type)gh_min_count(shape, GH_OUTLINE);
}

GH_INLINE bool gh_shape_reads(gh_shape_type shape, gh_field field) {
    return gh_fields[field].shapes >> shape & 1;
}

/* Checks one coordinate, size or move, and rounds it. False if it is refused, and `result` then names the field. */
bool gh_field_to_steps(gh_field field, double value, uint32_t resolution, int32_t *steps, gh_result *result);

/* Checks those of one body's values, given by field, that are in the set `fields` and that it reads. Its shape is a
 * number below `shape_count`. On a fault, `result` names the field and `index`. */
gh_status gh_check_fields(const double *values, uint32_t fields, uint32_t shape_count, uint32_t resolution,
                          uint32_t index, gh_result *result);

#endif
