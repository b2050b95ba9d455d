/* The origin moves against a rounded box. It is first clipped against the box's two slabs, with times as exact
 * fractions. If it gets in beyond a corner of the core, it hits that corner's circle or nothing. Ericson has the method
 * in Real-Time Collision Detection, for a moving sphere and a box. */
#include "geometry/impact.h"

#include "core/wide.h"

#include <float.h>
#include <math.h>

enum { NO_AXIS = -1 };

/* A share of the move: part / whole, with a whole above 0. */
typedef struct fraction {
    int64_t part, whole;
} fraction;

/* When and where the origin gets within both slabs. */
typedef struct entry {
    fraction time;
    int axis; /* of the slab entered last, with x for a tie. NO_AXIS if it starts within both */
    bool on_both_axes;
} entry;

/* Has the sign of a - b. */
GH_INLINE int64_t compare(fraction a, fraction b) {
    return a.part * b.whole - b.part * a.whole;
}

/* Whether a comes before b, or with `or_touching`, no later. */
GH_INLINE bool is_before(int64_t a_less_b, bool or_touching) {
    return a_less_b < or_touching;
}

/* False if the origin is never within both slabs at once during the move. For a ray, their edges are within. */
GH_INLINE bool enter_slabs(const gh_minkowski *difference, const int32_t *move, bool is_ray, entry *in) {
    const fraction end_of_move = {1, 1};
    fraction out = {2, 1};
    *in = (entry){{0, 1}, NO_AXIS, false};

    GH_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        int64_t low = difference->low[axis] - difference->radius, high = difference->high[axis] + difference->radius;
        if (!move[axis]) {
            if (!is_before(low, is_ray) || !is_before(-high, is_ray)) return false;
            continue;
        }

        int64_t speed = gh_abs(move[axis]);
        fraction near = {move[axis] > 0 ? low : -high, speed}, far = {near.part + high - low, speed};
        if (compare(far, out) < 0) out = far;

        int64_t later = compare(near, in->time);
        if (later > 0 || (later == 0 && in->axis == NO_AXIS)) *in = (entry){near, axis, false};
        else in->on_both_axes = later == 0;
    }

    return out.part > 0 && is_before(compare(in->time, out), is_ray) &&
           is_before(compare(in->time, end_of_move), is_ray);
}

/* Finds the corner of the core that the origin is beyond, on both axes, as it enters. False if there is none. */
GH_INLINE bool find_corner(const gh_minkowski *difference, const int32_t *move, fraction time, int64_t *corner) {
    GH_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        int64_t low = difference->low[axis], high = difference->high[axis];

        /* One that starts where a face ends is judged by where it goes next, so it counts as half a step on. */
        int64_t twice_at = time.part ? 2 * time.part * move[axis] : (move[axis] > 0) - (move[axis] < 0);
        if (twice_at < 2 * low * time.whole) corner[axis] = low;
        else if (twice_at > 2 * high * time.whole) corner[axis] = high;
        else return false;
    }
    return true;
}

GH_INLINE uint64_t length_squared(int64_t x, int64_t y) {
    return (uint64_t)(x * x) + (uint64_t)(y * y);
}

/* Solves |move * t - centre| = radius. The impact comes in with the time of entering the slabs. */
GH_INLINE bool hit_corner(const gh_minkowski *difference, const int64_t *centre, const int32_t *move, bool is_ray,
                          gh_impact *impact) {
    int64_t dx = move[0], dy = move[1];
    uint64_t radius_squared = (uint64_t)(difference->radius * difference->radius);
    uint64_t speed_squared = length_squared(dx, dy);
    GH_ASSERT(length_squared(centre[0], centre[1]) >= radius_squared);
    uint64_t clearance = length_squared(centre[0], centre[1]) - radius_squared;

    int64_t along = centre[0] * dx + centre[1] * dy, across = centre[0] * dy - centre[1] * dx;
    if (!speed_squared) return is_ray && !clearance;
    if (along <= 0) return false;

    uint64_t offset = (uint64_t)(across < 0 ? -across : across);
    double discriminant = gh_difference_of_products(speed_squared, radius_squared, offset, offset);
    if (discriminant < 0 || (discriminant == 0 && !is_ray)) return false;

    bool stops_short = (uint64_t)along >= speed_squared;
    if (stops_short && length_squared(centre[0] - dx, centre[1] - dy) >= radius_squared + is_ray) return false;

    if (!clearance) {
        gh_penetration(difference, impact->normal);
        return true;
    }

    /* This form of the root subtracts nothing, so it keeps its precision. */
    double root = sqrt(discriminant), part = (double)clearance, whole = (double)along + root;
    if (part > whole) part = whole;

    /* The corner lies behind the slabs' edge. Rounding must not bring it level, or it would tie with the face of the
     * body next to this one. */
    double entered = impact->part / impact->whole;
    bool is_behind = part / whole > entered;
    impact->part = is_behind ? part : entered * (1 + DBL_EPSILON);
    impact->whole = is_behind ? whole : 1;

    /* Adding 0 turns -0 into 0. */
    double scale = (double)speed_squared * (double)difference->radius;
    impact->normal[0] = (-root * (double)dx - (double)across * (double)dy) / scale + 0.0;
    impact->normal[1] = ((double)across * (double)dx - root * (double)dy) / scale + 0.0;
    return true;
}

bool gh_find_impact(const gh_minkowski *difference, const int32_t *move, bool is_ray, gh_impact *impact) {
    GH_ASSERT(gh_abs(move[0]) <= 2 * GH_MAX_STEPS && gh_abs(move[1]) <= 2 * GH_MAX_STEPS);
    if (difference->inside) {
        *impact = (gh_impact){.whole = 1, .inside = true};
        gh_penetration(difference, impact->normal);
        return true;
    }

    entry in;
    if (!enter_slabs(difference, move, is_ray, &in)) return false;
    *impact = (gh_impact){.part = (double)in.time.part, .whole = (double)in.time.whole, .corner = in.on_both_axes};

    int64_t corner[2];
    if (difference->radius && find_corner(difference, move, in.time, corner)) {
        if (!hit_corner(difference, corner, move, is_ray, impact)) return false;
        impact->corner = true;
    } else if (in.axis == NO_AXIS) {
        gh_penetration(difference, impact->normal);
    } else {
        impact->normal[in.axis] = move[in.axis] > 0 ? -1 : 1;
    }

    impact->t = impact->part / impact->whole;
    GH_ASSERT(impact->t >= 0 && impact->t <= 1);
    return true;
}
