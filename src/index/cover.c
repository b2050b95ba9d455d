/* Builds a cover by a counting sort of its entries, and reads one cell of it. */
#include "index/cover.h"

#include "core/sort.h"

#include <string.h>

enum { PROBES_PER_ENTRY = 4, CELLS_PER_ENTRY = 4, LARGEST_SHIFT = 30 };

/* The cells that one body is entered in. They may wrap round, but never onto each other. */
typedef struct patch {
    uint32_t column, columns, row, rows;
} patch;

GH_INLINE patch patch_of(const gh_cover *cover, const gh_bounds *b) {
    int64_t left = ((int64_t)b->x0 - cover->probe.w) >> cover->shift, right = b->x1 >> cover->shift;
    int64_t top = ((int64_t)b->y0 - cover->probe.h) >> cover->shift, bottom = b->y1 >> cover->shift;
    return (patch){(uint32_t)left, gh_min_count((uint32_t)(right - left + 1), 1U << cover->column_bits), (uint32_t)top,
                   gh_min_count((uint32_t)(bottom - top + 1), 1U << cover->row_bits)};
}

/* Takes the smallest cells that keep the entries within the budget, and a table that spans the bodies if that fits. */
static void choose_cells(gh_cover *cover, uint32_t count, uint32_t budget) {
    double area = 0, sides = 0;
    gh_bounds all = cover->bounds[0];
    for (const gh_bounds *b = cover->bounds; b < cover->bounds + count; b++) {
        double w = (double)b->x1 - b->x0 + cover->probe.w, h = (double)b->y1 - b->y0 + cover->probe.h;
        area += w * h;
        sides += w + h;
        all = (gh_bounds){gh_min(all.x0, b->x0), gh_min(all.y0, b->y0), gh_max(all.x1, b->x1), gh_max(all.y1, b->y1)};
    }

    cover->shift = 1;
    for (double cell = 2; cover->shift < LARGEST_SHIFT && (area / cell + sides) / cell > budget; cell *= 2)
        cover->shift++;

    cover->column_bits = gh_bit_width((uint32_t)gh_length(all.x0, all.x1) >> cover->shift);
    cover->row_bits = gh_bit_width((uint32_t)gh_length(all.y0, all.y1) >> cover->shift);
    for (uint32_t most = gh_bit_width(budget * CELLS_PER_ENTRY); cover->column_bits + cover->row_bits > most;)
        --*(cover->column_bits > cover->row_bits ? &cover->column_bits : &cover->row_bits);
}

/* Advances the cursor of each of a body's cells. With `bodies`, it also enters the body there. */
GH_INLINE void enter_all(const gh_cover *shared, uint32_t count, uint32_t *cursors, uint32_t *bodies) {
    const gh_cover cover = *shared;
    uint32_t column_mask = (1U << cover.column_bits) - 1, row_mask = (1U << cover.row_bits) - 1;

    for (uint32_t body = 0; body < count; body++) {
        patch cells = patch_of(&cover, cover.bounds + body);
        for (uint32_t row = cells.row; row != cells.row + cells.rows; row++) {
            uint32_t *line = cursors + ((row & row_mask) << cover.column_bits);
            for (uint32_t column = cells.column; column != cells.column + cells.columns; column++) {
                uint32_t place = line[column & column_mask]++;
                if (bodies) bodies[place] = body;
            }
        }
    }
}

bool gh_cover_build(gh_cover *cover, gh_arena *arena, const gh_bounds *bounds, uint32_t count, gh_extent probe,
                    uint32_t probe_count) {
    GH_ASSERT(count && probe.w >= 0 && probe.h >= 0);
    cover->bounds = bounds;
    cover->probe = probe;
    choose_cells(cover, count, probe_count / PROBES_PER_ENTRY + count);

    uint32_t cell_count = 1U << (cover->column_bits + cover->row_bits), padded = cell_count + 2 + GH_PADDING;
    cover->starts = GH_TAKE(arena, uint32_t, padded);
    if (!cover->starts) return false;

    /* Filling a cell moves its cursor to the start of the next, which is why the cursors sit one entry along. */
    uint32_t *cursors = cover->starts + 1;
    memset(cover->starts, 0, padded * sizeof *cursors);
    enter_all(cover, count, cursors, NULL);
    gh_counts_to_starts(cursors, cell_count + 1, 0);

    uint32_t entries = cursors[cell_count], *bodies = cover->bodies = GH_TAKE(arena, uint32_t, entries + GH_PADDING);
    if (!bodies) return false;
    v_store(bodies + entries, v_splat(0));
    enter_all(cover, count, cursors, bodies);
    return true;
}

bool gh_cover_gather(const gh_cover *cover, const gh_bounds *reach, gh_shortlist *list, uint64_t *examined) {
    gh_vec is_large;
    const uint32_t *start = cover->starts + gh_cover_cells(cover, v_splat_bounds(reach), &is_large)[0];
    if (is_large[0] || start[1] - start[0] > GH_SHORTLIST) return false;

    uint32_t count = 0;
    for (const uint32_t *body = cover->bodies + start[0], *end = cover->bodies + start[1]; body < end; body++) {
        const gh_bounds *bounds = cover->bounds + *body;
        list->bodies[count] = *body;
        v_copy_bounds(list->bounds + count, bounds);
        count += gh_bounds_overlap(reach, bounds);
    }

    list->count = count;
    *examined += start[1] - start[0];
    return true;
}
