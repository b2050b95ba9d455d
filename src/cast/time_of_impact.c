/* The origin moves against a rounded box. It is first clipped against the box's two slabs, with times as exact
 * fractions. If it gets in beyond a corner of the core, it hits that corner's circle or nothing. Ericson has the method
 * in Real-Time Collision Detection, for a moving sphere and a box. */
#include "cast/time_of_impact.h"

#include "cast/circle_time_of_impact.h"
#include "cast/polygon_time_of_impact.h"
#include "geometry/parts.h"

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

bool gh_time_of_impact(const gh_minkowski *difference, const int32_t *move, bool is_ray, gh_toi *toi) {
    GH_ASSERT(gh_abs(move[0]) <= 2 * GH_MAX_STEPS && gh_abs(move[1]) <= 2 * GH_MAX_STEPS);
    if (difference->inside) {
        gh_toi_start(toi, 0, 1, false);
        toi->inside = true;
        toi->depth = gh_penetration(difference, toi->normal);
        return true;
    }

    if (difference->is_polygon) return gh_polygon_time_of_impact(&difference->polygon, move, is_ray, toi);

    entry in;
    if (!enter_slabs(difference, move, is_ray, &in)) return false;
    gh_toi_start(toi, (double)in.time.part, (double)in.time.whole, in.on_both_axes);

    int64_t corner[2];
    if (difference->radius && find_corner(difference, move, in.time, corner)) {
        if (!gh_hit_circle(corner, difference->radius, move, is_ray, toi)) return false;
        if (difference->gap_squared == difference->radius * difference->radius) gh_penetration(difference, toi->normal);
        toi->corner = true;
    } else if (in.axis == NO_AXIS) {
        gh_penetration(difference, toi->normal);
    } else {
        toi->normal[in.axis] = move[in.axis] > 0 ? -1 : 1;
    }

    toi->t = toi->part / toi->whole;
    GH_ASSERT(toi->t >= 0 && toi->t <= 1);
    return true;
}

bool gh_toi_outranks(const gh_toi *a, const gh_toi *b) {
    if (a->t != b->t) return a->t < b->t;
    if (a->inside != b->inside) return a->inside;
    return a->depth != b->depth ? a->depth > b->depth : a->corner < b->corner;
}

bool gh_first_impact(const gh_proxy *body, const gh_proxy *shape, const int32_t *move, bool is_ray, gh_toi *toi) {
    if (!gh_has_compound(body, shape)) {
        gh_minkowski difference;
        gh_minkowski_of(body, shape, &difference);
        return gh_time_of_impact(&difference, move, is_ray, toi);
    }

    bool found = false;
    GH_EACH_PART_PAIR(pair, body, shape, gh_moves_up_to(move)) {
        gh_toi next;
        if (!gh_first_impact(&pair.body, &pair.shape, move, is_ray, &next) || (found && !gh_toi_outranks(&next, toi)))
            continue;
        *toi = next;
        toi->shape_part = (uint8_t)pair.shape_part;
        found = true;
    }
    return found;
}
