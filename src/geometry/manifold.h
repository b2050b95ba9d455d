/* Where two shapes that overlap meet: the contact manifold, as a stretch of a line. */
#ifndef GH_MANIFOLD_H
#define GH_MANIFOLD_H

#include "geometry/proxy.h"

/* Writes the middle of the widest stretch that the two share where they are deepest, midway between their surfaces.
 * False if they do not overlap. */
bool gh_middle_of_contact(const gh_proxy *body, const gh_proxy *shape, double *point);

#endif
