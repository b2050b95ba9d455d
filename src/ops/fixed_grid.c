/* The textbook grid: circles binned by centre, each tested against its 3x3 block. Empty cells take no memory. */
#include "core/sort.h"
#include "core/steps.h"
#include "geometry/shape.h"
#include "index/collector.h"

gh_status gh_shapes_overlap(const gh_shape *a, const gh_shape *b, gh_result *result) {
    gh_core cores[2];
    for (uint32_t which = 0; which < 2; which++)
        if (gh_core_from_shape(which ? b : a, GH_DEFAULT_RESOLUTION, &cores[which], result))
            return gh_fail(result, GH_BAD_VALUE, which);
    gh_obstacle obstacle;
    gh_obstacle_of(&cores[0], &cores[1], &obstacle);
    result->count = obstacle.overlap;
    return GH_OK;
}

static bool is_valid(const gh_fixed_grid *grid) {
    return grid->cell_px - 1 < GH_MAX_STEPS / GH_DEFAULT_RESOLUTION &&
           (uint64_t)grid->cols * grid->rows - 1 < GH_MAX_CELLS;
}

static int32_t cell_along(const gh_fixed_grid *grid, int32_t steps, uint32_t cell_count) {
    return gh_min(gh_max(steps, 0) / (int32_t)(grid->cell_px * GH_DEFAULT_RESOLUTION), (int32_t)cell_count - 1);
}

gh_status gh_fixed_grid_block(const gh_fixed_grid *grid, double x, double y, uint32_t reach, gh_result *result) {
    if (!is_valid(grid) || reach > 1) return GH_BAD_ARGUMENT;
    gh_core point;
    gh_shape shape;
    gh_status status = gh_core_from_shape(gh_as_point(&shape, x, y), GH_DEFAULT_RESOLUTION, &point, result);
    if (status) return status;
    if (!gh_buffer_reserve(&result->items, 9 * sizeof(uint32_t), 0)) return GH_OUT_OF_MEMORY;
    int32_t col = cell_along(grid, point.low[0], grid->cols), row = cell_along(grid, point.low[1], grid->rows);
    uint32_t *cells = result->items.data, count = 0;
    for (int32_t down = row - (int32_t)reach; down <= row + (int32_t)reach; down++)
        for (int32_t across = col - (int32_t)reach; across <= col + (int32_t)reach; across++)
            if ((uint32_t)across < grid->cols && (uint32_t)down < grid->rows)
                cells[count++] = (uint32_t)down * grid->cols + (uint32_t)across;
    result->count = count;
    return GH_OK;
}

/* Writes each body's cell and number, sorted. */
static gh_status bin(const gh_fixed_grid *grid, const gh_space *space, gh_pair *binned, bool must_fit,
                     gh_result *result) {
    if (!is_valid(grid) || space->resolution != GH_DEFAULT_RESOLUTION) return GH_BAD_ARGUMENT;
    for (uint32_t body = 0; body < space->count; body++) {
        gh_core core;
        gh_core_of(space, body, space->bounds + body, &core);
        if (!core.is_circle) return gh_fail(result, GH_NOT_A_CIRCLE, gh_row_of(space, body));
        if (must_fit && (uint32_t)core.radius > grid->cell_px * (GH_DEFAULT_RESOLUTION / 2))
            return gh_fail(result, GH_CELL_TOO_SMALL, gh_row_of(space, body));
        uint32_t col = (uint32_t)cell_along(grid, core.low[0], grid->cols);
        binned[body] = (gh_pair){(uint32_t)cell_along(grid, core.low[1], grid->rows) * grid->cols + col, body};
    }
    return gh_sort(binned, space->count, grid->cols * grid->rows - 1, 0) ? GH_OK : GH_OUT_OF_MEMORY;
}

gh_status gh_fixed_grid_cells(const gh_fixed_grid *grid, const gh_space *circles, gh_result *result) {
    if (!gh_buffer_reserve(&result->items, circles->count * sizeof(gh_pair), 0)) return GH_OUT_OF_MEMORY;
    gh_pair *binned = result->items.data;
    gh_status status = bin(grid, circles, binned, false, result);
    for (result->count = 0; !status && result->count < circles->count; result->count++)
        binned[result->count].j = gh_row_of(circles, binned[result->count].j);
    return status;
}

/* The first place from `place` whose cell is at least `cell`. */
static uint32_t seek(const gh_pair *binned, uint32_t count, uint32_t place, uint32_t cell) {
    while (place < count && binned[place].i < cell)
        place++;
    return place;
}

/* Each body meets the later half of its block: the rest of its cell, the cell to the right, and the three below. With
 * no collector the candidates are only counted. */
static gh_status walk_blocks(const gh_fixed_grid *grid, const gh_space *space, gh_collector *collector,
                             gh_result *result) {
    uint32_t count = space->count;
    size_t padded = count + GH_PADDING;
    gh_pair *binned = gh_allocate(padded * (sizeof *binned + sizeof(gh_bounds) + sizeof(uint32_t)));
    if (!binned) return GH_OUT_OF_MEMORY;
    gh_status status = bin(grid, space, binned, collector, result);
    gh_bounds *bounds = (gh_bounds *)(binned + count);
    gh_lineup lineup = {bounds, (uint32_t *)(bounds + padded)};
    for (uint32_t place = 0; !status && place < count; place++)
        bounds[place] = space->bounds[lineup.bodies[place] = binned[place].j];
    uint32_t beside_end = 0, below = 0, below_end = 0;
    result->candidates = 0;
    for (uint32_t own = 0; !status && own < count; own++) {
        uint32_t cell = binned[own].i, col = cell % grid->cols, past_right = cell + 1 + (col + 1 < grid->cols);
        beside_end = seek(binned, count, beside_end, past_right);
        below = seek(binned, count, below, cell + grid->cols - (col > 0));
        below_end = seek(binned, count, below_end, past_right + grid->cols);
        if (!collector) result->candidates += beside_end - own - 1 + below_end - below;
        else if (!gh_collector_scan(collector, binned[own].j, &lineup, own + 1, beside_end) ||
                 !gh_collector_scan(collector, binned[own].j, &lineup, below, below_end))
            break;
    }
    gh_free(binned);
    return status;
}

gh_status gh_fixed_grid_candidates(const gh_fixed_grid *grid, const gh_space *circles, gh_result *result) {
    return walk_blocks(grid, circles, NULL, result);
}

gh_status gh_fixed_grid_pairs(const gh_fixed_grid *grid, const gh_space *circles, uint32_t max_pairs,
                              gh_result *result) {
    gh_collector collector;
    gh_collector_init(&collector, circles, circles, false, max_pairs, result);
    gh_status status = walk_blocks(grid, circles, &collector, result);
    return status ? status : gh_collector_finish(&collector, true);
}
