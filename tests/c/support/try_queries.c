/* Queries that stand still: overlap and nearest. */
#include "world.h"

#include <math.h>
#include <stdlib.h>

void try_query(world *w) {
    gh_shape shape = roll_probe(w);
    const gh_filter *filter = roll_filter(w);
    CALL(status, gh_space_query(w->own.space, &shape, filter, &w->result));
    if (was_refused(w, status, shape_faults(&shape, w->resolution))) return;
    body probe = body_of(&shape, w->resolution);
    const uint32_t *rows = w->result.items.data;
    uint32_t seen = 0;
    for (uint32_t at = 0; at < w->own.model.count; at++) {
        const body *b = &w->own.model.bodies[at];
        if (is_seen(b, filter) && overlaps(b, &probe)) CHECK(seen < w->result.count && rows[seen++] == b->row);
    }
    CHECK(seen == w->result.count);
}

/* The distance to its edge is sqrt(squared) - radius. */
typedef struct neighbour {
    wide squared, radius, to_centre;
    uint32_t row;
} neighbour;

static int sign_of(wide value) {
    return (value > 0) - (value < 0);
}

/* With d the difference of the radii: sqrt(a) against sqrt(b) + d is a - b - d^2 against 2 d sqrt(b). */
static int compare_edges(const neighbour *a, const neighbour *b) {
    if (a->radius < b->radius) return -compare_edges(b, a);
    wide d = a->radius - b->radius, left = a->squared - b->squared - d * d;
    return left < 0 ? -1 : sign_of(left * left - 4 * d * d * b->squared);
}

static int compare_neighbours(const void *first, const void *second) {
    const neighbour *a = first, *b = second;
    int by_edge = compare_edges(a, b);
    return by_edge ? by_edge
                   : sign_of(a->to_centre != b->to_centre ? a->to_centre - b->to_centre : (wide)a->row - b->row);
}

static neighbour neighbour_of(const body *b, int64_t x, int64_t y) {
    wide dx = b->low[0] + b->high[0] - 2 * x, dy = b->low[1] + b->high[1] - 2 * y;
    neighbour made = {squared_gap(b, x, y), b->radius, dx * dx + dy * dy, b->row};
    if (made.squared <= made.radius * made.radius) made.squared = made.radius = 0;
    return made;
}

static double roll_max_distance(world *w) {
    if (!one_in(&w->dice, 2)) return INFINITY;
    if (one_in(&w->dice, 10)) return roll_hostile(&w->dice, w->resolution);
    return 3 * roll_shape(&w->dice, &w->own.scene, CIRCLES).r;
}

void try_nearest(world *w) {
    static const uint32_t counts[] = {1, 1, 2, 5, 40, UINT32_MAX, 0};
    gh_shape at = roll_probe(w), point = {.x = at.x, .y = at.y};
    uint32_t k = PICK(&w->dice, counts);
    double max_distance = roll_max_distance(w);
    const gh_filter *filter = roll_filter(w);
    CALL(status, gh_space_nearest(w->own.space, point.x, point.y,
                                  &(gh_nearest_options){.k = k, .max_distance = max_distance}, filter, &w->result));
    if (was_refused(w, status,
                    shape_faults(&point, w->resolution) | (max_distance >= 0 ? 0 : FAULT_BIT(GH_FAULT_MAX_DISTANCE))))
        return;

    int64_t x = to_steps(point.x, w->resolution), y = to_steps(point.y, w->resolution);
    wide reach = to_steps(fmin(max_distance, 0x1p40), w->resolution);
    neighbour *near = exact_array(w->own.model.count, sizeof *near);
    uint32_t count = 0;
    for (uint32_t place = 0; place < w->own.model.count; place++) {
        const body *b = &w->own.model.bodies[place];
        if (is_seen(b, filter) && squared_gap(b, x, y) <= (reach + b->radius) * (reach + b->radius))
            near[count++] = neighbour_of(b, x, y);
    }
    qsort(near, count, sizeof *near, compare_neighbours);
    CHECK(w->result.count == (count < k ? count : k));
    for (uint32_t rank = 0; rank < w->result.count; rank++)
        CHECK(((const uint32_t *)w->result.items.data)[rank] == near[rank].row);
    free(near);
}
