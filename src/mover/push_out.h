/* Finding the nearest clear place, for the calls that are built on it. */
#ifndef GH_PUSH_OUT_H
#define GH_PUSH_OUT_H

#include "cast/sweep.h"

typedef struct gh_way_out {
    int32_t move[2];
    double normals[2][2]; /* of the surfaces that the shape then touches. They are alike if there is one */
} gh_way_out;

/* Finds the shortest move, of about `reach` steps at most, after which the shape is inside no body, and which jumps no
 * wall. False if there is none. Bodies with a layer in `ignored` play no part. */
bool gh_find_way_out(gh_query_context *query, const gh_proxy *shape, double reach, uint32_t ignored, gh_way_out *way);

#endif
