/* Finding the nearest clear place, for the calls that are built on it. */
#ifndef GH_PUSH_OUT_H
#define GH_PUSH_OUT_H

#include "cast/sweep.h"

/* Writes the shortest move, of about `reach` steps at most, after which the shape is inside no body. False if there is
 * none. Bodies with a layer in `ignored` play no part. */
bool gh_find_way_out(gh_query_context *query, const gh_proxy *shape, double reach, uint32_t ignored, int32_t *move);

/* The size of the shape's bounds on one axis. */
GH_INLINE double gh_side_of(const gh_proxy *shape, int axis) {
    return (double)shape->high[axis] - shape->low[axis] + 2.0 * shape->radius;
}

#endif
