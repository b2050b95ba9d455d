/* The origin moves against a rounded box. It is first clipped against the box's bounds, with times as exact fractions.
 * If it gets in at a corner of the bounds, it hits that corner's circle or nothing. */
#include "geometry/impact.h"

#include <math.h>

/* When the origin gets within the bounds: at the time part / whole. */
typedef struct entry {
    int64_t part, whole;
    int axis; /* -1 if it starts within them */
    bool on_both_axes;
} entry;

/* `margin` is 0 if touching is enough, and 1 if not. Fractions are compared by multiplying across. */
GH_INLINE bool enter_bounds(const gh_obstacle *obstacle, const int32_t *move, int64_t margin, entry *in) {
    int64_t out_part = 2, out_whole = 1;
    for (int axis = 0; axis < 2; axis++) {
        int64_t low = obstacle->low[axis] - obstacle->radius, high = obstacle->high[axis] + obstacle->radius;
        int64_t speed = move[axis] < 0 ? -move[axis] : move[axis];
        if (!speed) {
            if (-low < margin || high < margin) return false;
            continue;
        }
        int64_t near = move[axis] > 0 ? low : -high, far = near + high - low;
        int64_t later = near * in->whole - in->part * speed;
        if (later >= (in->axis >= 0)) *in = (entry){near, speed, axis, false};
        else in->on_both_axes = !later;
        if (far * out_whole < out_part * speed) {
            out_part = far;
            out_whole = speed;
        }
    }
    return out_part > 0 && out_part * in->whole - in->part * out_whole >= margin && in->whole - in->part >= margin;
}

/* Finds the corner of the core that the origin is beyond, on both axes, as it enters. False if there is none. */
GH_INLINE bool find_corner(const gh_obstacle *obstacle, const int32_t *move, const entry *in, int64_t *corner) {
    for (int axis = 0; axis < 2; axis++) {
        int64_t low = obstacle->low[axis], high = obstacle->high[axis];
        /* One that starts where a face ends is judged by where it goes next, so it counts as half a step on. */
        int64_t twice_at = in->part ? 2 * in->part * move[axis] : (move[axis] > 0) - (move[axis] < 0);
        if (twice_at < 2 * low * in->whole) corner[axis] = low;
        else if (twice_at > 2 * high * in->whole) corner[axis] = high;
        else return false;
    }
    return true;
}

static uint64_t length_squared(int64_t x, int64_t y) {
    return (uint64_t)(x * x) + (uint64_t)(y * y);
}

/* Solves |move * t - centre| = radius. The impact comes in with the time of entering the bounds. */
static bool hit_corner(const gh_obstacle *obstacle, const int64_t *centre, const int32_t *move, bool is_ray,
                       gh_impact *impact) {
    int64_t dx = move[0], dy = move[1];
    uint64_t radius_squared = (uint64_t)(obstacle->radius * obstacle->radius), speed_squared = length_squared(dx, dy);
    uint64_t clearance = length_squared(centre[0], centre[1]) - radius_squared;
    int64_t along = centre[0] * dx + centre[1] * dy, across = centre[0] * dy - centre[1] * dx;
    if (!speed_squared) return is_ray && !clearance;
    if (along <= 0) return false;
    uint64_t offset = (uint64_t)(across < 0 ? -across : across);
    double discriminant = gh_difference_of_products(speed_squared, radius_squared, offset, offset);
    if (discriminant < 0 || (discriminant == 0 && !is_ray)) return false;
    bool stops_short = (uint64_t)along >= speed_squared;
    if (stops_short && length_squared(centre[0] - dx, centre[1] - dy) >= radius_squared + is_ray) return false;
    if (!clearance) return true;

    /* This form of the root subtracts nothing, so it keeps its precision. */
    double root = sqrt(discriminant), part = (double)clearance, whole = (double)along + root;
    if (part > whole) part = whole;
    /* Rounding must not put a corner ahead of the face beside it. */
    if (part / whole > impact->part / impact->whole) {
        impact->part = part;
        impact->whole = whole;
    }
    double scale = (double)speed_squared * (double)obstacle->radius;
    /* Adding 0 turns -0 into 0. */
    impact->normal[0] = (-root * (double)dx - (double)across * (double)dy) / scale + 0.0;
    impact->normal[1] = ((double)across * (double)dx - root * (double)dy) / scale + 0.0;
    return true;
}

bool gh_find_impact(const gh_obstacle *obstacle, const int32_t *move, bool is_ray, gh_impact *impact) {
    entry in = {0, 1, -1, false};
    if (!obstacle->inside && !enter_bounds(obstacle, move, !is_ray, &in)) return false;
    *impact = (gh_impact){
        .part = (double)in.part, .whole = (double)in.whole, .inside = obstacle->inside, .corner = in.on_both_axes};
    int64_t corner[2];
    bool rounded = !obstacle->inside && obstacle->radius && find_corner(obstacle, move, &in, corner);
    if (rounded || in.axis < 0) gh_way_out(obstacle, impact->normal);
    else impact->normal[in.axis] = move[in.axis] > 0 ? -1 : 1;
    if (rounded && !hit_corner(obstacle, corner, move, is_ray, impact)) return false;
    impact->corner |= rounded;
    impact->t = impact->part / impact->whole;
    return true;
}
