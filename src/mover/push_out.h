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

/* Whether undoing the deepest contact of two shapes would leave other parts of them overlapping. Depths of up to
 * `slack` steps do not count. */
bool gh_are_interlocked(const gh_proxy *body, const gh_proxy *shape, double slack);

/* The way out of one body alone, as a direction and a length, which is 0 if there is no way. */
double gh_way_out_of(gh_arena *arena, const gh_space *space, uint32_t body, const gh_proxy *shape, double *direction);

#endif
