/* Builds a static grid by a counting sort of its entries, and reads one cell of it. */
#include "index/static_grid.h"

#include "core/sort.h"

#include <string.h>

enum { PROBES_PER_ENTRY = 4, CELLS_PER_ENTRY = 4, LARGEST_SHIFT = 30 };

/* The cells that one body is entered in. They may wrap round, but never onto each other. */
typedef struct patch {
    uint32_t column, columns, row, rows;
} patch;

GH_INLINE patch patch_of(const gh_static_grid *grid, const gh_bounds *b) {
    int64_t left = ((int64_t)b->x0 - grid->probe.w) >> grid->shift, right = b->x1 >> grid->shift;
    int64_t top = ((int64_t)b->y0 - grid->probe.h) >> grid->shift, bottom = b->y1 >> grid->shift;
    return (patch){(uint32_t)left, gh_min_count((uint32_t)(right - left + 1), 1U << grid->column_bits), (uint32_t)top,
                   gh_min_count((uint32_t)(bottom - top + 1), 1U << grid->row_bits)};
}

/* Takes the smallest cells that keep the entries within the budget, and a table that spans the bodies if that fits. */
static void choose_cells(gh_static_grid *grid, uint32_t count, uint32_t budget) {
    double area = 0, sides = 0;
    gh_bounds all = grid->bounds[0];
    for (const gh_bounds *b = grid->bounds; b < grid->bounds + count; b++) {
        double w = (double)b->x1 - b->x0 + grid->probe.w, h = (double)b->y1 - b->y0 + grid->probe.h;
        area += w * h;
        sides += w + h;
        all = (gh_bounds){gh_min(all.x0, b->x0), gh_min(all.y0, b->y0), gh_max(all.x1, b->x1), gh_max(all.y1, b->y1)};
    }

    grid->shift = 1;
    for (double cell = 2; grid->shift < LARGEST_SHIFT && (area / cell + sides) / cell > budget; cell *= 2)
        grid->shift++;

    grid->column_bits = gh_bit_width((uint32_t)gh_length(all.x0, all.x1) >> grid->shift);
    grid->row_bits = gh_bit_width((uint32_t)gh_length(all.y0, all.y1) >> grid->shift);
    for (uint32_t most = gh_bit_width(budget * CELLS_PER_ENTRY); grid->column_bits + grid->row_bits > most;)
        --*(grid->column_bits > grid->row_bits ? &grid->column_bits : &grid->row_bits);
}

/* Advances the cursor of each of a body's cells. With `bodies`, it also enters the body there. */
GH_INLINE void enter_all(const gh_static_grid *shared, uint32_t count, uint32_t *cursors, uint32_t *bodies) {
    const gh_static_grid grid = *shared;
    uint32_t column_mask = (1U << grid.column_bits) - 1, row_mask = (1U << grid.row_bits) - 1;

    for (uint32_t body = 0; body < count; body++) {
        patch cells = patch_of(&grid, grid.bounds + body);
        for (uint32_t row = cells.row; row != cells.row + cells.rows; row++) {
            uint32_t *line = cursors + ((row & row_mask) << grid.column_bits);
            for (uint32_t column = cells.column; column != cells.column + cells.columns; column++) {
                uint32_t position = line[column & column_mask]++;
                if (bodies) bodies[position] = body;
            }
        }
    }
}

bool gh_static_grid_build(gh_static_grid *grid, gh_arena *arena, const gh_bounds *bounds, uint32_t count,
                          gh_extent probe, uint32_t probe_count) {
    GH_ASSERT(count && probe.w >= 0 && probe.h >= 0);
    grid->bounds = bounds;
    grid->probe = probe;
    choose_cells(grid, count, probe_count / PROBES_PER_ENTRY + count);

    uint32_t cell_count = 1U << (grid->column_bits + grid->row_bits), padded = cell_count + 2 + GH_PADDING;
    grid->starts = GH_TAKE(arena, uint32_t, padded);
    if (!grid->starts) return false;

    /* Filling a cell moves its cursor to the start of the next, which is why the cursors sit one entry along. */
    uint32_t *cursors = grid->starts + 1;
    memset(grid->starts, 0, padded * sizeof *cursors);
    enter_all(grid, count, cursors, NULL);
    gh_counts_to_starts(cursors, cell_count + 1, 0);

    uint32_t entries = cursors[cell_count], *bodies = grid->bodies = GH_TAKE(arena, uint32_t, entries + GH_PADDING);
    if (!bodies) return false;
    v_store(bodies + entries, v_splat(0));
    enter_all(grid, count, cursors, bodies);
    return true;
}

bool gh_static_grid_gather(const gh_static_grid *grid, const gh_bounds *reach, gh_candidates *list,
                           uint64_t *examined) {
    gh_vec is_large;
    const uint32_t *start = grid->starts + gh_static_grid_cells(grid, v_splat_bounds(reach), &is_large)[0];
    if (is_large[0] || start[1] - start[0] > GH_MAX_CANDIDATES) return false;

    uint32_t count = 0;
    for (const uint32_t *body = grid->bodies + start[0], *end = grid->bodies + start[1]; body < end; body++) {
        const gh_bounds *bounds = grid->bounds + *body;
        list->bodies[count] = *body;
        v_copy_bounds(list->bounds + count, bounds);
        count += gh_bounds_overlap(reach, bounds);
    }

    list->count = count;
    *examined += start[1] - start[0];
    return true;
}

/* ---- Pairs ----
 *
 * Streams the many past a static grid of the few. Their candidates are first only listed, and then tested a vector at a
 * time, so that no branch depends on what one probe meets. The pairs come out in the order of the many. */

enum { PROBE_BLOCK = 256 };

/* Those that are too large for the static grid. */
typedef struct oversized {
    uint32_t count;
    uint32_t probes[PROBE_BLOCK + GH_PADDING];
    gh_bounds bounds[PROBE_BLOCK + GH_PADDING];
} oversized;

typedef struct candidates {
    uint32_t count;
    uint32_t bodies[GH_BATCH + GH_PADDING], probes[GH_BATCH + GH_PADDING];
} candidates;

/* Finds the cells of a block of probes. One that is too large gets the empty cell past the last. */
static void find_cells(const gh_static_grid *shared, const gh_bounds *bounds, uint32_t first, uint32_t count,
                       uint32_t *cells, oversized *large) {
    const gh_static_grid grid = *shared;
    large->count = 0;

    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_vec is_large;
        v_store(cells + at, gh_static_grid_cells(&grid, v_load_bounds(bounds + first + at), &is_large));

        uint32_t bits = v_movemask(is_large) & v_filled(count - at);
        if (!bits) continue;
        v_store(large->probes + large->count, v_compress(v_lane_numbers() + (first + at), bits));
        large->count += v_popcount(bits);
    }
}

/* Lists the candidates of the probes from `at` on, for as long as they fit. Returns the first that is left. */
GH_NOINLINE static uint32_t list_candidates(const gh_static_grid *grid, const uint32_t *cells, uint32_t first,
                                            uint32_t at, uint32_t count, candidates *list) {
    const uint32_t *starts = grid->starts, *bodies = grid->bodies;
    uint32_t listed = 0;

    for (gh_vec probe = v_splat(first + at); at < count; at++, probe += 1) {
        uint32_t entry = starts[cells[at]], length = starts[cells[at] + 1] - entry, copied = 0;
        if (listed + length > GH_BATCH) break;
        do {
            v_store(list->bodies + listed + copied, v_load(bodies + entry + copied));
            v_store(list->probes + listed + copied, probe);
        } while ((copied += GH_LANES) < length);
        listed += length;
    }

    /* The last vector must gather only bodies that exist. */
    v_store(list->bodies + listed, v_splat(0));
    v_store(list->probes + listed, v_splat(0));
    list->count = listed;
    return at;
}

GH_NOINLINE static bool propose_overlapping(gh_collector *collector, const candidates *list) {
    if (!gh_collector_examine(collector, list->count)) return false;

    const gh_bounds *few = collector->first_space->index.bounds, *many = collector->second_space->index.bounds;
    uint32_t proposed = collector->proposed;
    bool circles = collector->circles_only;
    for (uint32_t at = 0, count = list->count; at < count; at += GH_LANES) {
        gh_vec_bounds a = v_gather_bounds(few, list->bodies + at), b = v_gather_bounds(many, list->probes + at);
        uint32_t bits = gh_overlaps(a, b, circles) & v_filled(count - at);
        proposed = gh_collector_propose_lanes(collector, proposed, v_compress(v_load(list->bodies + at), bits),
                                              v_load(list->probes + at), bits);
    }

    collector->proposed = proposed;
    return true;
}

static bool scan_oversized(gh_collector *collector, oversized *large) {
    for (uint32_t at = 0; at < large->count; at++)
        large->bounds[at] = collector->second_space->index.bounds[large->probes[at]];

    gh_sorted_bodies probes = {large->bounds, large->probes};
    for (uint32_t body = 0; body < collector->first_space->count; body++)
        if (!gh_collector_scan(collector, body, &probes, 0, large->count)) return false;
    return true;
}

static bool stream(gh_collector *collector, const gh_static_grid *grid) {
    const gh_space *many = collector->second_space;
    uint32_t cells[PROBE_BLOCK];
    oversized large;
    candidates list;

    for (uint32_t first = 0; first < many->count; first += PROBE_BLOCK) {
        uint32_t count = gh_min_count(many->count - first, PROBE_BLOCK);
        find_cells(grid, many->index.bounds, first, count, cells, &large);
        if (large.count && !scan_oversized(collector, &large)) return false;

        /* A cell that holds more than a batch is left to another broad phase. */
        for (uint32_t at = 0, next; at < count; at = next) {
            next = list_candidates(grid, cells, first, at, count, &list);
            if (next == at || !propose_overlapping(collector, &list)) return false;
        }
    }
    return gh_collector_flush(collector);
}

GH_NOINLINE bool gh_static_grid_join(gh_collector *collector) {
    const gh_space *few = collector->first_space, *many = collector->second_space;

    gh_bounds samples[GH_MOST_SAMPLES];
    for (uint32_t at = 0; at < GH_MOST_SAMPLES; at++)
        samples[at] = many->index.bounds[gh_sample(at, many->count)];
    gh_extent largest = {many->index.widest, many->index.tallest};
    gh_extent probe = gh_usual_extent(samples, GH_MOST_SAMPLES, largest);
    probe = gh_extent_with_near_sizes(probe, largest, many->index.bounds, many->count);

    gh_mark mark = collector->arena->top;
    gh_static_grid grid;
    bool is_done = gh_static_grid_build(&grid, collector->arena, few->index.bounds, few->count, probe, many->count) &&
                   stream(collector, &grid);

    gh_arena_rewind(collector->arena, mark);
    return is_done;
}
