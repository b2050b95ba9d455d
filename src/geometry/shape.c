#include "geometry/shape.h"

#include "core/steps.h"

#include <math.h>

GH_INLINE_ALL_CALLS gh_status gh_core_from_shape(const gh_shape *shape, uint32_t resolution, gh_core *core,
                                                 gh_result *result) {
    if (shape->type > GH_BOX) return gh_bad_value(result, GH_SHAPE, 0);
    bool is_circle = core->is_circle = shape->type == GH_CIRCLE;
    GH_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        double at = axis ? shape->y : shape->x, size = is_circle ? shape->r : axis ? shape->h : shape->w;
        int32_t near = gh_to_steps(at, resolution), steps = gh_to_steps(size, resolution);
        if (near == GH_BAD_STEPS) return gh_bad_value(result, GH_X + axis, 0);
        if (steps == GH_BAD_STEPS || size < 0) return gh_bad_value(result, is_circle ? GH_R : GH_W + axis, 0);
        core->low[axis] = near;
        core->high[axis] = is_circle ? near : gh_round((at + size) * resolution);
        core->radius = is_circle ? steps : 0;
    }
    return GH_OK;
}

const gh_shape *gh_as_point(gh_shape *shape, double x, double y) {
    shape->x = x;
    shape->y = y;
    shape->r = 0;
    shape->type = GH_CIRCLE;
    return shape;
}

void gh_core_of(const gh_space *space, uint32_t body, const gh_bounds *bounds, gh_core *core) {
    /* Most sets have one shape, and are spared a cache miss. */
    bool is_circle = GH_SMALL || (space->has_circles && space->has_boxes) ? space->is_circle[body] : space->has_circles;
    int32_t reach = is_circle ? (bounds->x1 - bounds->x0) >> 1 : 0;
    *core = (gh_core){{bounds->x0 + reach, bounds->y0 + reach},
                      {bounds->x1 - reach, bounds->y1 - reach},
                      reach - is_circle,
                      is_circle};
}

void gh_core_reach(const gh_core *core, gh_bounds *reach) {
    int32_t by = core->radius + 1;
    *reach = (gh_bounds){core->low[0] - by, core->low[1] - by, core->high[0] + by, core->high[1] + by};
}

void gh_obstacle_of(const gh_core *body, const gh_core *shape, gh_obstacle *obstacle) {
    int64_t radius = body->radius + shape->radius, gap_squared = 0;
    bool cores_cross = true;
    GH_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        int64_t low = (int64_t)body->low[axis] - shape->high[axis], high = (int64_t)body->high[axis] - shape->low[axis];
        int64_t gap = (low > 0 ? low : 0) + (high < 0 ? high : 0);
        obstacle->low[axis] = low;
        obstacle->high[axis] = high;
        obstacle->gap[axis] = gap;
        gap_squared += gap * gap;
        cores_cross &= (low < 0) & (high > 0);
    }
    obstacle->radius = radius;
    obstacle->gap_squared = gap_squared;
    obstacle->inside = cores_cross | (gap_squared < radius * radius);
    obstacle->overlap = body->is_circle || shape->is_circle ? gap_squared <= radius * radius : cores_cross;
}

/* How far it is from within the core to its side. Sides are +x, -x, +y, -y. */
static int64_t distance_to_side(const gh_obstacle *obstacle, int side) {
    return side & 1 ? -obstacle->low[side >> 1] : obstacle->high[side >> 1];
}

static int nearest_side(const gh_obstacle *obstacle) {
    int nearest = 0;
    for (int side = 1; side < 4; side++)
        if (distance_to_side(obstacle, side) < distance_to_side(obstacle, nearest)) nearest = side;
    return nearest;
}

double gh_way_out(const gh_obstacle *obstacle, double *normal) {
    if (obstacle->gap_squared) {
        double gap = sqrt((double)obstacle->gap_squared);
        normal[0] = (double)-obstacle->gap[0] / gap;
        normal[1] = (double)-obstacle->gap[1] / gap;
        return (double)obstacle->radius - gap;
    }
    int side = nearest_side(obstacle);
    normal[0] = normal[1] = 0;
    normal[side >> 1] = side & 1 ? -1 : 1;
    return (double)(distance_to_side(obstacle, side) + obstacle->radius);
}

bool gh_goes_deeper(const gh_obstacle *obstacle, const int32_t *move) {
    if (obstacle->gap_squared) return obstacle->gap[0] * move[0] + obstacle->gap[1] * move[1] > 0;
    /* Where several sides are equally near, the depth grows only if the move leaves them all behind. */
    int64_t least = distance_to_side(obstacle, nearest_side(obstacle));
    for (int side = 0; side < 4; side++)
        if (distance_to_side(obstacle, side) == least && (side & 1 ? -move[side >> 1] : move[side >> 1]) >= 0)
            return false;
    return true;
}

static uint64_t high_half_of_product(uint64_t a, uint64_t b) {
    uint64_t a_low = (uint32_t)a, a_high = a >> 32, b_low = (uint32_t)b, b_high = b >> 32;
    uint64_t middle = a_high * b_low + (a_low * b_low >> 32);
    return a_high * b_high + (middle >> 32) + ((a_low * b_high + (uint32_t)middle) >> 32);
}

double gh_difference_of_products(uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
    uint64_t low = a * b - c * d, high = high_half_of_product(a, b) - high_half_of_product(c, d) - (a * b < c * d);
    /* Read as signed, the low half cannot cancel a high half that is not 0. */
    return (double)(int64_t)(high + (low >> 63)) * 0x1p64 + (double)(int64_t)low;
}
