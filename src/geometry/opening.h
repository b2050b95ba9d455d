/* Where a sharp shape meets several bodies at one point, finds the faces that it can see from the way it came.
 *
 * Their Minkowski differences all have that point on their boundary. Turn from the way back, first in one direction and
 * then in the other: the first edge met each time is on the outside of them all, and hides the rest. */
#ifndef GH_OPENING_H
#define GH_OPENING_H

#include "geometry/polygon.h"

/* Start it zeroed. */
typedef struct gh_opening {
    gh_edge sides[2]; /* the nearest edge so far that leaves the point, and the nearest that arrives at it */
} gh_opening;

/* Narrows the opening by the difference of one body and the shape where it is at the impact. Unless `up` is NULL,
 * only edges that face that way count. */
void gh_narrow_opening(gh_opening *opening, const gh_polygon *polygon, const int32_t *move, const int32_t *up);

/* Writes the normal of the side that the move runs into, or else of one that it glides along, if there is either. */
void gh_opening_normal(const gh_opening *opening, const int32_t *move, double *normal);

#endif
