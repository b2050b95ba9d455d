/* The edge of a Minkowski difference, in doubles: the moves that leave a shape just touching a body. */
#ifndef GH_RIM_H
#define GH_RIM_H

#include "geometry/minkowski.h"

/* The arc round a corner of the core, and the flat face that follows it. */
typedef struct gh_rim_piece {
    double corner[2];
    double normal[2], length; /* of the face */
} gh_rim_piece;

typedef struct gh_rim {
    uint32_t count;
    double radius;
    gh_rim_piece pieces[2 * GH_MAX_POINTS]; /* turning from +x towards +y */
} gh_rim;

void gh_rim_of(const gh_minkowski *difference, gh_rim *rim);

/* Whether the point is within the rim by more than rounding. */
bool gh_rim_encloses(const gh_rim *rim, const double *point);

/* Takes a point, and the outward normals of the one or two rims that it lies on. */
typedef void gh_rim_point_fn(void *context, const double *point, const double *normal, const double *other_normal);

/* Lists the points nearest to the origin of each face and arc that the origin is behind. */
void gh_rim_nearest_points(const gh_rim *rim, gh_rim_point_fn *take, void *context);

void gh_rim_crossings(const gh_rim *a, const gh_rim *b, gh_rim_point_fn *take, void *context);

#endif
