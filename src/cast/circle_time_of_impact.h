/* The origin moves against the circle round one corner of a core. */
#ifndef GH_CIRCLE_TIME_OF_IMPACT_H
#define GH_CIRCLE_TIME_OF_IMPACT_H

#include "cast/time_of_impact.h"
#include "core/wide.h"

#include <float.h>

/* Solves |move * t - centre| = radius. The hit comes in with a time that the hit cannot precede. A start on the
 * circle leaves the hit as it is. */
GH_INLINE bool gh_hit_circle(const int64_t *centre, int64_t radius, const int32_t *move, bool is_ray, gh_toi *toi) {
    int64_t dx = move[0], dy = move[1];
    uint64_t radius_squared = (uint64_t)(radius * radius);
    uint64_t speed_squared = gh_length_squared(dx, dy);
    GH_ASSERT(gh_length_squared(centre[0], centre[1]) >= radius_squared);
    uint64_t clearance = gh_length_squared(centre[0], centre[1]) - radius_squared;

    int64_t along = centre[0] * dx + centre[1] * dy, across = centre[0] * dy - centre[1] * dx;
    if (!speed_squared) return is_ray && !clearance;
    if (along <= 0) return false;

    uint64_t offset = (uint64_t)(across < 0 ? -across : across);
    double discriminant = gh_difference_of_products(speed_squared, radius_squared, offset, offset);
    if (discriminant < 0 || (discriminant == 0 && !is_ray)) return false;

    bool stops_short = (uint64_t)along >= speed_squared;
    if (stops_short && gh_length_squared(centre[0] - dx, centre[1] - dy) >= radius_squared + is_ray) return false;

    if (!clearance) return true;

    /* This form of the root subtracts nothing, so it keeps its precision. */
    double root = __builtin_sqrt(discriminant), part = (double)clearance, whole = (double)along + root;
    if (part > whole) part = whole;

    /* The corner lies behind the slabs' edge. Rounding must not bring it level, or it would tie with the face of the
     * body next to this one. */
    double entered = toi->part / toi->whole;
    bool is_behind = part / whole > entered;
    toi->part = is_behind ? part : entered * (1 + DBL_EPSILON);
    toi->whole = is_behind ? whole : 1;

    /* Adding 0 turns -0 into 0. */
    double scale = (double)speed_squared * (double)radius;
    toi->normal[0] = (-root * (double)dx - (double)across * (double)dy) / scale + 0.0;
    toi->normal[1] = ((double)across * (double)dx - root * (double)dy) / scale + 0.0;
    return true;
}

#endif
