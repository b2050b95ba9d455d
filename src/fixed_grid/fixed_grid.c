/* The textbook grid: circles binned by centre, each tested against its 3x3 block. Empty cells take no memory. */
#include "core/result.h"
#include "core/sort.h"
#include "geometry/parts.h"
#include "index/collector.h"

gh_status gh_shapes_overlap(const gh_shape *a, const gh_shape *b, gh_result *result) {
    gh_proxy proxies[2];
    gh_hull_room rooms[2];
    gh_arena arena = {0};
    for (uint32_t which = 0; which < 2; which++)
        if (!gh_proxy_from_shape(&proxies[which], &rooms[which], &arena, which ? b : a, GH_DEFAULT_RESOLUTION, result))
            return gh_arena_close(&arena, gh_fail(result, GH_BAD_VALUE, which));

    result->count = gh_proxies_overlap(&proxies[0], &proxies[1]);
    return gh_arena_close(&arena, GH_OK);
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

    gh_proxy point;
    gh_shape shape = gh_point_shape(x, y);
    if (!gh_proxy_from_shape(&point, NULL, NULL, &shape, GH_DEFAULT_RESOLUTION, result)) return GH_BAD_VALUE;

    uint32_t *cells = gh_result_start(result, 9, sizeof *cells);
    if (!cells) return GH_OUT_OF_MEMORY;

    int32_t col = cell_along(grid, point.low[0], grid->cols), row = cell_along(grid, point.low[1], grid->rows);
    for (int32_t down = row - (int32_t)reach; down <= row + (int32_t)reach; down++)
        for (int32_t across = col - (int32_t)reach; across <= col + (int32_t)reach; across++)
            if ((uint32_t)across < grid->cols && (uint32_t)down < grid->rows)
                cells[result->count++] = (uint32_t)down * grid->cols + (uint32_t)across;
    return GH_OK;
}

/* Sets `binned` to each body's cell and number, sorted. With `must_fit`, no circle may be wider than a cell. */
static gh_status bin(gh_arena *arena, const gh_fixed_grid *grid, const gh_space *space, bool must_fit,
                     gh_keyed **binned, gh_result *result) {
    if (!is_valid(grid) || space->resolution != GH_DEFAULT_RESOLUTION) return GH_BAD_ARGUMENT;

    gh_keyed *cells = *binned = GH_TAKE(arena, gh_keyed, space->count);
    if (!cells) return GH_OUT_OF_MEMORY;

    for (uint32_t body = 0; body < space->count; body++) {
        gh_proxy circle = gh_proxy_of(space, body);
        if (circle.kind != GH_KIND_CIRCLE) return gh_fail(result, GH_NOT_A_CIRCLE, gh_row_of(space, body));
        if (must_fit && (uint32_t)circle.radius > grid->cell_px * (GH_DEFAULT_RESOLUTION / 2))
            return gh_fail(result, GH_CELL_TOO_SMALL, gh_row_of(space, body));

        uint32_t col = (uint32_t)cell_along(grid, circle.low[0], grid->cols);
        uint32_t row = (uint32_t)cell_along(grid, circle.low[1], grid->rows);
        cells[body] = (gh_keyed){row * grid->cols + col, body};
    }

    gh_sort_keyed(arena, cells, space->count, grid->cols * grid->rows - 1);
    return arena->exhausted ? GH_OUT_OF_MEMORY : GH_OK;
}

gh_status gh_fixed_grid_cells(const gh_fixed_grid *grid, const gh_space *circles, gh_result *result) {
    gh_pair *cells = gh_result_start(result, circles->count, sizeof *cells);
    if (!cells) return GH_OUT_OF_MEMORY;

    gh_arena arena = {0};
    gh_keyed *binned;
    gh_status status = bin(&arena, grid, circles, false, &binned, result);
    for (uint32_t position = 0; !status && position < circles->count; position++)
        cells[result->count++] = (gh_pair){binned[position].key, gh_row_of(circles, binned[position].value)};

    if (!status && circles->changes) gh_sort_pairs(&arena, cells, result->count, GH_MAX_CELLS - 1, GH_MAX_ROWS - 1);
    return gh_arena_close(&arena, status);
}

/* The first position from `position` whose cell is at least `cell`. */
static uint32_t seek(const gh_keyed *binned, uint32_t count, uint32_t position, uint32_t cell) {
    while (position < count && binned[position].key < cell)
        position++;
    return position;
}

/* Each body meets the later half of its block: the rest of its cell, the cell to the right, and the three below. With
 * no collector the candidates are only counted. */
static gh_status walk_blocks(gh_arena *arena, const gh_fixed_grid *grid, const gh_space *space, gh_collector *collector,
                             gh_result *result) {
    gh_keyed *binned;
    gh_status status = bin(arena, grid, space, collector, &binned, result);
    if (status) return status;

    uint32_t count = space->count;
    gh_sorted_bodies sorted;
    sorted.bounds = GH_TAKE(arena, gh_bounds, count + GH_PADDING);
    sorted.bodies = GH_TAKE(arena, uint32_t, count + GH_PADDING);
    if (arena->exhausted) return GH_OUT_OF_MEMORY;
    for (uint32_t position = 0; position < count; position++) {
        sorted.bodies[position] = binned[position].value;
        sorted.bounds[position] = space->index.bounds[binned[position].value];
    }

    uint32_t beside_end = 0, below = 0, below_end = 0;
    result->candidates = 0;
    for (uint32_t own = 0, cols = grid->cols; own < count; own++) {
        GH_ASSERT(cols);
        uint32_t cell = binned[own].key, col = cell % cols, past_right = cell + 1 + (col + 1 < cols);
        beside_end = seek(binned, count, beside_end, past_right);
        below = seek(binned, count, below, cell + cols - (col > 0));
        below_end = seek(binned, count, below_end, past_right + cols);

        if (!collector) result->candidates += beside_end - own - 1 + below_end - below;
        else if (!gh_collector_scan(collector, sorted.bodies[own], &sorted, own + 1, beside_end) ||
                 !gh_collector_scan(collector, sorted.bodies[own], &sorted, below, below_end))
            break;
    }
    return GH_OK;
}

gh_status gh_fixed_grid_candidates(const gh_fixed_grid *grid, const gh_space *circles, gh_result *result) {
    gh_arena arena = {0};
    return gh_arena_close(&arena, walk_blocks(&arena, grid, circles, NULL, result));
}

gh_status gh_fixed_grid_pairs(const gh_fixed_grid *grid, const gh_space *circles, uint32_t max_pairs,
                              gh_result *result) {
    gh_arena arena = {0};
    gh_collector collector;
    gh_collector_init(&collector, &arena, circles, circles, false, max_pairs, result);

    gh_status status = walk_blocks(&arena, grid, circles, &collector, result);
    return gh_arena_close(&arena, status ? status : gh_collector_finish(&collector, true));
}
