/* One shape against one body, at rest: overlap and penetration.
 *
 * Their Minkowski difference is the set of moves that would make the shape touch the body. It is a core grown by a
 * radius too, so each question becomes one about the origin and a single rounded shape. */
#ifndef GH_MINKOWSKI_H
#define GH_MINKOWSKI_H

#include "geometry/minkowski_polygon.h"

typedef struct gh_minkowski {
    int64_t radius;
    bool inside;     /* the depth is above 0 */
    bool overlap;    /* by the rule for pairs */
    bool is_polygon; /* one of the two is neither a circle nor a box */

    /* The core, if it is not a polygon. */
    int64_t low[2], high[2];
    int64_t gap[2]; /* from the origin to the nearest point of the core */
    int64_t gap_squared;

    gh_minkowski_polygon polygon;
} gh_minkowski;

/* Where either is a compound, it is that of their closest parts, which says nothing of what a move would hit. */
void gh_minkowski_of(const gh_proxy *body, const gh_proxy *shape, gh_minkowski *difference);

/* The shortest move that leaves the shape just touching. Writes its direction, and returns its length. */
double gh_penetration(const gh_minkowski *difference, double *normal);

/* The same two for circles and boxes alone. Inlined in a hot loop, they keep the whole difference in registers. */
void gh_upright_minkowski_of(const gh_proxy *body, const gh_proxy *shape, gh_minkowski *difference);
double gh_upright_penetration(const gh_minkowski *difference, double *normal);

/* Whether a shape that is inside gets deeper as it starts the move. If not, it never does further along. */
bool gh_goes_deeper(const gh_minkowski *difference, const int32_t *move);

#endif
