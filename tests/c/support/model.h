/* The rules of gridhit.h, worked out by brute force with none of the kernel's code. */
#ifndef TEST_MODEL_H
#define TEST_MODEL_H

#include "gridhit.h"

__extension__ typedef __int128 wide;

/* A box grown by a radius, in steps. Arrays of two are x and y. */
typedef struct body {
    int64_t low[2], high[2], radius;
    bool is_circle;
    uint32_t row, layer, mask;
} body;

/* The bodies that are switched on, by row. */
typedef struct model {
    body *bodies;
    uint32_t count;
} model;

typedef struct pair_list {
    gh_pair *pairs;
    uint32_t count;
} pair_list;

int64_t to_steps(double value, uint32_t resolution);
int64_t steps_of_move(double from, double by, uint32_t resolution);
bool is_coordinate(double value, uint32_t resolution);
bool is_size(double value, uint32_t resolution);

/* A set of faults has a bit for each gh_field, the same again for the end of a ray, and then one for each gh_fault. */
enum { RAY_END_FAULTS = 16, OTHER_FAULTS = RAY_END_FAULTS + 2 };

#define FAULT_BIT(fault) (1U << (OTHER_FAULTS + (fault)))

uint32_t bit_of_error(gh_error error);

/* The faults of the shape, for which it must be refused. */
uint32_t shape_faults(const gh_shape *shape, uint32_t resolution);

/* The same for one place in a table's columns. */
uint32_t table_faults(const gh_bodies *table, uint32_t place, uint32_t resolution);

body body_of(const gh_shape *shape, uint32_t resolution);

/* For a table with no faults. End with free(model.bodies). */
model model_of(const gh_bodies *table, uint32_t resolution);

/* NULL if the row was not loaded or is switched off. */
const body *body_in_row(const model *bodies, uint32_t row);

bool is_seen(const body *b, const gh_filter *filter);

/* The moves of `mover` that make it touch `fixed`. The mover then acts as a point at 0, 0. */
body obstacle_of(const body *fixed, const body *mover);

/* From a point to the box of a body, not counting its radius. */
wide squared_gap(const body *b, int64_t x, int64_t y);

/* From a point to a body's edge, negative inside. */
long double signed_distance(const body *b, long double x, long double y);

bool overlaps(const body *a, const body *b);
bool is_inside(const body *a, const body *b);

/* The shortest move of `mover` out of `fixed`, in steps. */
gh_contact way_out(const body *fixed, const body *mover);

/* The shape as the calls that move it take it. One with no area is grown by a step. */
body mover_of(const gh_shape *shape, uint32_t resolution);

/* Whether the shape is inside a body that the filter sees, and that is in none of the layers of `one_way`. */
bool is_in_solid(const model *bodies, const body *shape, const gh_filter *filter, uint32_t one_way);

/* The same, but it excuses a shape that is squeezed by rounding between two bodies. */
bool is_sunk(const model *bodies, const body *shape, const gh_filter *filter, uint32_t one_way);

/* Sorted. `against` may be NULL. It stops at the first pair past `most`. End with free(list.pairs). */
pair_list all_pairs(const model *own, const model *against, uint32_t most);

int compare_pairs(const void *a, const void *b);
bool same_pairs(const gh_pair *pairs, uint32_t count, pair_list expected);

/* Within the tolerance, and not -0. */
bool is_close(double actual, long double expected, double tolerance);

#endif
