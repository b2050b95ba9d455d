/* What stops a sliding shape: the rules for bodies that it starts inside, for one-way bodies, and for ties. */
#ifndef GH_OBSTRUCTION_H
#define GH_OBSTRUCTION_H

#include "ops/motion.h"

/* Finds the first body that blocks the move. False if there is none. */
bool gh_find_obstruction(gh_scope *scope, const gh_motion *motion, uint32_t one_way, gh_up up, gh_strike *first);

/* Whether a corner is shared with a one-way body that the shape is inside as it gets there, at `t`. Then it is only a
 * seam of the platform that the shape is passing through. */
bool gh_is_seam_of_platform(gh_scope *scope, const gh_motion *motion, uint32_t one_way, gh_point at, double t);

#endif
