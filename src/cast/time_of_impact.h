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
    bool corner;        /* on no flat face */
    uint8_t shape_part; /* which part of a compound shape it is that hits */
} gh_toi;

/* Field by field, since wasm clears a whole struct by a slow call out of the module. */
GH_INLINE void gh_toi_start(gh_toi *toi, double part, double whole, bool corner) {
    toi->part = part;
    toi->whole = whole;
    toi->t = toi->normal[0] = toi->normal[1] = toi->depth = 0;
    toi->inside = false;
    toi->corner = corner;
    toi->shape_part = 0;
}

/* False for a miss. A ray hits what it touches after the start; any other shape has to get inside. */
bool gh_time_of_impact(const gh_minkowski *difference, const int32_t *move, bool is_ray, gh_toi *toi);

/* Of two hits of one body's parts, or of one shape's, whether `a` is the one that answers for the whole. Of those at
 * the same time, the deepest does, and then a face before a corner, which may be only a seam. */
bool gh_toi_outranks(const gh_toi *a, const gh_toi *b);

/* As gh_time_of_impact for any two shapes, of which the second moves. */
bool gh_first_impact(const gh_proxy *body, const gh_proxy *shape, const int32_t *move, bool is_ray, gh_toi *toi);

/* How far the shape has come along one axis at the hit. */
GH_INLINE double gh_travel(const gh_toi *toi, const int32_t *move, int axis) {
    return move[axis] * toi->part / toi->whole;
}

#endif
