/* When a moving shape first touches one body. Hit or miss is decided in integers. */
#ifndef GH_TIME_OF_IMPACT_H
#define GH_TIME_OF_IMPACT_H

#include "geometry/minkowski.h"

typedef struct gh_toi {
    double part, whole; /* t as a fraction, so that a position that is a whole number comes out as one */
    double t;
    double normal[2];
    double depth; /* at the start, or 0 */
    bool inside;
    bool corner; /* on no flat face */
} gh_toi;

/* False for a miss. A ray hits what it touches after the start; any other shape has to get inside. */
bool gh_time_of_impact(const gh_minkowski *difference, const int32_t *move, bool is_ray, gh_toi *toi);

/* How far the shape has come along one axis at the hit. */
GH_INLINE double gh_travel(const gh_toi *toi, const int32_t *move, int axis) {
    return move[axis] * toi->part / toi->whole;
}

#endif
