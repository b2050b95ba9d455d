/* One-way bodies that abut act as one platform. */
#ifndef GH_ONE_WAY_H
#define GH_ONE_WAY_H

#include "cast/sweep.h"

/* Whether a hit is at a corner that lies inside a platform which the shape is passing through: another one-way body
 * shares that corner, and the shape is inside that body as it gets there, at `t`. */
bool gh_is_inner_corner(gh_query_context *query, const gh_motion *motion, uint32_t one_way, gh_point at, double t);

#endif
