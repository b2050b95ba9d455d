/* The edge of a Minkowski difference, in doubles: the moves that leave a shape just touching a body. */
#ifndef GH_BOUNDARY_H
#define GH_BOUNDARY_H

#include "geometry/minkowski.h"

/* The arc round a corner of the core, and the flat face that follows it. */
typedef struct gh_boundary_piece {
    double corner[2];
    double normal[2], length; /* of the face */
} gh_boundary_piece;

typedef struct gh_boundary {
    uint32_t count;
    double radius;
    gh_boundary_piece pieces[2 * GH_MAX_POINTS]; /* turning from +x towards +y */
} gh_boundary;

void gh_boundary_of(const gh_minkowski *difference, gh_boundary *boundary);

/* Whether the point is within the boundary by more than rounding. */
bool gh_boundary_encloses(const gh_boundary *boundary, const double *point);

/* Takes a point, and the outward normals of the one or two boundaries that it lies on. */
typedef void gh_boundary_point_fn(void *context, const double *point, const double *normal, const double *other_normal);

/* Lists the points nearest to the origin of each face and arc that the origin is behind. */
void gh_boundary_nearest_points(const gh_boundary *boundary, gh_boundary_point_fn *take, void *context);

void gh_boundary_crossings(const gh_boundary *a, const gh_boundary *b, gh_boundary_point_fn *take, void *context);

/* For a boundary that does not enclose the origin: a point on each of the two lines from there that graze it. They come
 * with no normals. */
void gh_boundary_tangents(const gh_boundary *boundary, gh_boundary_point_fn *take, void *context);

#endif
