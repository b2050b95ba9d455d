/* Takes the edge of each shape that faces the other best, and clips the two against each other, as Box2D does. All is
 * measured along the contact's normal, as a height, and across it. */
#include "geometry/manifold.h"

#include "geometry/minkowski.h"
#include "geometry/parts.h"

#include <math.h>

/* In steps. Rounding their ends can make two parallel edges part by this much over the stretch that they share. */
static const double FLAT = 3;

/* Edges whose slopes differ by more are not parallel, however short. */
static const double STEEPEST_FLAT = 0.125;

/* An edge that slopes by more than this leaves the contact to its corner. */
static const double STEEPEST_FACE = 2;

/* Edges whose slopes differ by less lie in one line, as far as doubles can tell which is the flatter. */
static const double SAME_SLOPE = 1e-12;

/* Two normals are the same if their dot product is above this, which allows for the rounding of short edges. */
static const double SAME_NORMAL = 1 - 1e-6;

/* An edge or a corner. It runs forward across the body, and backward across the shape. */
typedef struct face {
    double start, run;    /* across */
    double height, slope; /* of its surface, at the start */
} face;

/* The face of the shape that looks along the normal, or with a `sign` of -1 against it. */
GH_NOINLINE static face face_of(const gh_proxy *proxy, const double *normal, double sign) {
    gh_point spare[GH_SPARE_CORNERS];
    gh_corners corners = gh_corners_of(proxy, spare);

    face best = {.height = -sign * INFINITY};
    double flattest = STEEPEST_FACE;
    for (uint32_t at = 0; at < corners.count; at++) {
        gh_point from = corners.points[at], to = corners.points[(at + 1) % corners.count];
        double x = proxy->low[0] + from.x, y = proxy->low[1] + from.y, dx = to.x - from.x, dy = to.y - from.y;
        double across = y * normal[0] - x * normal[1], height = x * normal[0] + y * normal[1] + sign * proxy->radius;
        double run = dy * normal[0] - dx * normal[1], rise = dx * normal[0] + dy * normal[1];

        if (fabs(rise - best.slope * run) < SAME_SLOPE * sign * run && best.run != 0) {
            if (sign * across < sign * best.start) best = (face){across, best.run, height, best.slope};
            best.run += run;
        } else if (fabs(rise) < flattest * sign * run) {
            best = (face){across, run, height, rise / run};
            flattest = fabs(best.slope);
        } else if (best.run == 0 && sign * height > sign * best.height) {
            best = (face){across, 0, height, 0};
        }
    }
    return best;
}

static double height_at(const face *side, double across) {
    return side->height + side->slope * (across - side->start);
}

/* Where two convex shapes meet. It is one point, unless flat faces do. */
typedef struct stretch {
    double low, high;
    double height, depth; /* at its middle: midway between the surfaces, and how far those cross */
} stretch;

GH_NOINLINE static stretch stretch_of(const gh_proxy *body, const gh_proxy *shape, const double *normal) {
    face a = face_of(body, normal, 1), b = face_of(shape, normal, -1);
    double low = a.start > b.start + b.run ? a.start : b.start + b.run;
    double high = a.start + a.run < b.start ? a.start + a.run : b.start, tilt = a.slope - b.slope;
    if (fabs(tilt) > STEEPEST_FLAT || fabs(tilt) * (high - low) > FLAT) low = high = tilt > 0 ? high : low;

    double of_body = height_at(&a, (low + high) / 2), of_shape = height_at(&b, (low + high) / 2);
    return (stretch){low, high, (of_body + of_shape) / 2, of_body - of_shape};
}

/* A flat face may go on in the next part. Takes in one stretch that carries this one further, if there is any. */
static bool extend(stretch *shared, const gh_proxy *body, const gh_proxy *shape, const double *normal) {
    GH_EACH_PART_PAIR(pair, body, shape, GH_AT_REST) {
        stretch next = stretch_of(&pair.body, &pair.shape, normal);
        bool is_level = fabs(next.height - shared->height) + fabs(next.depth - shared->depth) <= 2 * FLAT;
        if (!is_level || next.high <= next.low || next.low > shared->high + FLAT || next.high < shared->low - FLAT)
            continue;

        if (next.low < shared->low) shared->low = next.low;
        else if (next.high > shared->high) shared->high = next.high;
        else continue;
        return true;
    }
    return false;
}

static bool meet_alike(const gh_part_pair *pair, const double *normal, double depth) {
    gh_minkowski difference;
    gh_minkowski_of(&pair->body, &pair->shape, &difference);
    double own[2];
    return difference.overlap && gh_penetration(&difference, own) >= depth - FLAT &&
           gh_dot_product(own, normal) > SAME_NORMAL;
}

/* Many pairs of parts may be this deep along the normal. Goes across them from low to high, joins those that adjoin,
 * and takes the widest stretch. The middle of them all could lie in the air, between two feet. */
static void take_widest(stretch *widest, const gh_proxy *body, const gh_proxy *shape, const double *normal,
                        double depth) {
    /* A tie goes to the least x and then y, whichever of the two is the body. */
    bool prefers_low = normal[1] ? normal[1] < 0 : normal[0] > 0;

    for (double passed = -INFINITY, to_beat = -INFINITY;;) {
        stretch first = {.low = INFINITY};
        GH_EACH_PART_PAIR(pair, body, shape, GH_AT_REST) {
            stretch next = stretch_of(&pair.body, &pair.shape, normal);
            if (next.high > passed && next.low < first.low && meet_alike(&pair, normal, depth)) first = next;
        }
        if (first.low == INFINITY) return;

        while (extend(&first, body, shape, normal))
            continue;
        passed = first.high;
        if (first.high - first.low <= to_beat) continue;
        *widest = first;
        to_beat = first.high - first.low + (prefers_low ? FLAT : -FLAT);
    }
}

bool gh_middle_of_contact(const gh_proxy *body, const gh_proxy *shape, double *point) {
    gh_proxy of_body = *body, of_shape = *shape;
    gh_take_closest_parts(&of_body, &of_shape);
    gh_minkowski difference;
    gh_minkowski_of(&of_body, &of_shape, &difference);
    if (!difference.overlap) return false;

    double normal[2], depth = gh_penetration(&difference, normal);
    stretch shared = stretch_of(&of_body, &of_shape, normal);
    if (gh_has_compound(body, shape)) take_widest(&shared, body, shape, normal, depth);

    /* Adding 0 turns -0 into 0. */
    double across = (shared.low + shared.high) / 2;
    point[0] = shared.height * normal[0] - across * normal[1] + 0.0;
    point[1] = shared.height * normal[1] + across * normal[0] + 0.0;
    return true;
}
