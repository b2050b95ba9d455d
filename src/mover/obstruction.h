/* What stops a sliding shape: the rules for bodies that it starts inside, for one-way bodies, and for ties. */
#ifndef GH_OBSTRUCTION_H
#define GH_OBSTRUCTION_H

#include "cast/motion.h"

/* Finds the first body that blocks the move. False if there is none. */
bool gh_find_obstruction(gh_query_context *query, const gh_motion *motion, uint32_t one_way, gh_up up,
                         gh_sweep_hit *first);

/* Whether a corner is shared with a one-way body that the shape is inside as it gets there, at `t`. Then it is only a
 * internal edge of the platform that the shape is passing through. */
bool gh_is_inner_corner(gh_query_context *query, const gh_motion *motion, uint32_t one_way, gh_point at, double t);

#endif
