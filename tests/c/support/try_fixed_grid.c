/* The fixed grid, and the test of two shapes that goes with it. */
#include "world.h"

#include <stdlib.h>

enum { STEPS_PER_PX = GH_DEFAULT_RESOLUTION, MOST_PAIRS = 5000 };

void try_shapes_overlap(world *w) {
    gh_shape a = roll_probe(w), b = roll_probe(w);
    uint32_t a_faults = shape_faults(&a, STEPS_PER_PX), b_faults = shape_faults(&b, STEPS_PER_PX);
    CALL(status, gh_shapes_overlap(&a, &b, &w->result));
    if (was_refused(w, status, a_faults ? a_faults : b_faults)) {
        CHECK(w->result.error.index == !a_faults);
        return;
    }
    body first = body_of(&a, STEPS_PER_PX), second = body_of(&b, STEPS_PER_PX);
    CHECK(w->result.count == overlaps(&first, &second));
}

/* Its cells are about as wide as the largest body, on either side of what a 3x3 search needs. */
static gh_fixed_grid roll_grid(world *w) {
    static const uint32_t sides[] = {1, 2, 3, 7, 40, 4096}, most_px = GH_MAX_STEPS / STEPS_PER_PX;
    int64_t diameter = 0;
    for (uint32_t at = 0; at < w->own.model.count; at++)
        if (2 * w->own.model.bodies[at].radius > diameter) diameter = 2 * w->own.model.bodies[at].radius;
    int64_t cell_px = (diameter + STEPS_PER_PX - 1) / STEPS_PER_PX + roll(&w->dice, 2);
    cell_px -= one_in(&w->dice, 6);
    gh_fixed_grid grid = {.cell_px = cell_px < 1 ? 1 : cell_px > most_px ? most_px : (uint32_t)cell_px};
    grid.cols = PICK(&w->dice, sides);
    grid.rows = PICK(&w->dice, sides);
    return grid;
}

typedef struct cell {
    int64_t col, row;
} cell;

static int64_t clamp(int64_t value, int64_t count) {
    return value < 0 ? 0 : value < count ? value : count - 1;
}

static cell cell_of(const gh_fixed_grid *grid, const body *b) {
    int64_t side = (int64_t)grid->cell_px * STEPS_PER_PX;
    return (cell){clamp(b->low[0] / side, grid->cols), clamp(b->low[1] / side, grid->rows)};
}

void try_grid_block(world *w) {
    gh_fixed_grid grid = roll_grid(w);
    gh_shape at = roll_probe(w), point = {.x = at.x, .y = at.y};
    uint32_t reach = roll(&w->dice, 2), seen = 0;
    CALL(status, gh_fixed_grid_block(&grid, point.x, point.y, reach, &w->result));
    if (was_refused(w, status, shape_faults(&point, STEPS_PER_PX))) return;
    body rounded = body_of(&point, STEPS_PER_PX);
    cell centre = cell_of(&grid, &rounded);
    const uint32_t *cells = w->result.items.data;
    for (int64_t row = centre.row - reach; row <= centre.row + reach; row++)
        for (int64_t col = centre.col - reach; col <= centre.col + reach; col++)
            if (row == clamp(row, grid.rows) && col == clamp(col, grid.cols))
                CHECK(seen < w->result.count && cells[seen++] == row * grid.cols + col);
    CHECK(seen == w->result.count);
}

/* Checks that the status names a true fault, or that there is none. `widest` is the largest diameter allowed. */
static bool set_was_refused(const world *w, gh_status status, int64_t widest) {
    const model *bodies = &w->own.model;
    const body *named = body_in_row(bodies, w->result.error.index);
    if (status == GH_BAD_ARGUMENT) {
        CHECK(w->resolution != STEPS_PER_PX);
    } else if (status == GH_NOT_A_CIRCLE) {
        CHECK(named && !named->is_circle);
    } else if (status == GH_CELL_TOO_SMALL) {
        CHECK(named && 2 * named->radius > widest);
    } else {
        CHECK(w->resolution == STEPS_PER_PX);
        for (uint32_t at = 0; at < bodies->count; at++)
            CHECK(bodies->bodies[at].is_circle && 2 * bodies->bodies[at].radius <= widest);
        return false;
    }
    return true;
}

void try_grid_cells(world *w) {
    gh_fixed_grid grid = roll_grid(w);
    CALL(status, gh_fixed_grid_cells(&grid, w->own.space, &w->result));
    if (set_was_refused(w, status, INT64_MAX)) return;
    pair_list expected = {exact_array(w->own.model.count, sizeof(gh_pair)), w->own.model.count};
    for (uint32_t at = 0; at < expected.count; at++) {
        cell own = cell_of(&grid, &w->own.model.bodies[at]);
        expected.pairs[at] = (gh_pair){(uint32_t)(own.row * grid.cols + own.col), w->own.model.bodies[at].row};
    }
    qsort(expected.pairs, expected.count, sizeof(gh_pair), compare_pairs);
    CHECK(status == GH_OK && same_pairs(w->result.items.data, w->result.count, expected));
    free(expected.pairs);
}

void try_grid_candidates(world *w) {
    gh_fixed_grid grid = roll_grid(w);
    CALL(status, gh_fixed_grid_candidates(&grid, w->own.space, &w->result));
    if (set_was_refused(w, status, INT64_MAX)) return;
    cell *cells = exact_array(w->own.model.count, sizeof *cells);
    uint64_t expected = 0;
    for (uint32_t i = 0; i < w->own.model.count; i++) {
        cell own = cells[i] = cell_of(&grid, &w->own.model.bodies[i]);
        for (uint32_t j = 0; j < i; j++)
            expected += llabs(own.col - cells[j].col) <= 1 && llabs(own.row - cells[j].row) <= 1;
    }
    CHECK(status == GH_OK && w->result.candidates == expected);
    free(cells);
}

void try_grid_pairs(world *w) {
    gh_fixed_grid grid = roll_grid(w);
    CALL(status, gh_fixed_grid_pairs(&grid, w->own.space, MOST_PAIRS, &w->result));
    if (set_was_refused(w, status, (int64_t)grid.cell_px * STEPS_PER_PX)) return;
    pair_list expected = all_pairs(&w->own.model, NULL, MOST_PAIRS);
    CHECK(status == (expected.count > MOST_PAIRS ? GH_TOO_MANY_PAIRS : GH_OK));
    CHECK(status || same_pairs(w->result.items.data, w->result.count, expected));
    free(expected.pairs);
}
