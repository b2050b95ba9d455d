/* When a moving shape first touches one body. Hit or miss is decided in integers. */
#ifndef GH_IMPACT_H
#define GH_IMPACT_H

#include "geometry/minkowski.h"

typedef struct gh_impact {
    double part, whole; /* t as a fraction, so that a position that is a whole number comes out as one */
    double t;
    double normal[2];
    bool inside;
    bool corner; /* on no flat face */
} gh_impact;

/* False for a miss. A ray hits what it touches after the start; any other shape has to get inside. */
bool gh_find_impact(const gh_minkowski *difference, const int32_t *move, bool is_ray, gh_impact *impact);

/* How far the shape has come along one axis at the impact. */
GH_INLINE double gh_travel(const gh_impact *impact, const int32_t *move, int axis) {
    return move[axis] * impact->part / impact->whole;
}

#endif
