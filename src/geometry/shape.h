/* Exact geometry of one shape against another. Arrays of two are x and y. */
#ifndef GH_SHAPE_H
#define GH_SHAPE_H

#include "space/space.h"

/* Every shape is a core box grown by a radius: a circle's core is its centre, and a box has radius 0. In steps. */
typedef struct gh_core {
    int32_t low[2], high[2], radius;
    bool is_circle;
} gh_core;

/* Rounds and checks a caller's shape. */
gh_status gh_core_from_shape(const gh_shape *shape, uint32_t resolution, gh_core *core, gh_result *result);

/* Makes the shape a point, and returns it. */
const gh_shape *gh_as_point(gh_shape *shape, double x, double y);

/* The core of a body whose bounds, or a copy of them, are at hand. */
void gh_core_of(const gh_space *space, uint32_t body, const gh_bounds *bounds, gh_core *core);

/* Bounds that overlap those of every body that the shape touches. */
void gh_core_reach(const gh_core *core, gh_bounds *reach);

/* The moves that would make a shape touch a body. They form a rounded box too, so the shape acts as a point at 0, 0. */
typedef struct gh_obstacle {
    int64_t low[2], high[2], radius;
    int64_t gap[2]; /* from the origin to the nearest point of the core */
    int64_t gap_squared;
    bool inside;  /* the depth is above 0 */
    bool overlap; /* by the rule for pairs */
} gh_obstacle;

void gh_obstacle_of(const gh_core *body, const gh_core *shape, gh_obstacle *obstacle);

/* The shortest move that leaves the shape just touching. Writes its direction, and returns its length in steps. */
double gh_way_out(const gh_obstacle *obstacle, double *normal);

/* Whether a shape that is inside gets deeper as it starts the move. If not, it never does further along. */
bool gh_goes_deeper(const gh_obstacle *obstacle, const int32_t *move);

/* a * b - c * d, with the exact sign. */
double gh_difference_of_products(uint64_t a, uint64_t b, uint64_t c, uint64_t d);

#endif
