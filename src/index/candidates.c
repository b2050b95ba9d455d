/* Gathers candidates through a cell range on each level of the grid. */
#include "index/candidates.h"

#include "index/cell_range.h"
#include "index/patch.h"

enum { BASE_BUDGET = 192, BUDGET_PER_BODY_FOUND = 16 };

/* Ends a search that took this much work, of which the index pays for what the budget does not. */
GH_INLINE bool finish(gh_index *index, uint32_t work, uint32_t budget, uint64_t *examined, bool is_complete) {
    if (work > budget && !index->tree) index->spent += work - budget;
    *examined += work;
    return is_complete;
}

bool gh_grid_gather(gh_index *index, uint32_t body_count, const gh_bounds *reach, gh_candidates *list,
                    gh_drain_fn *drain, void *context, uint64_t *examined) {
    const gh_grid *grid = index->grid;
    const gh_sorted_bodies sorted = grid->sorted;
    gh_vec_bounds wanted = v_splat_bounds(reach);
    uint32_t positions[GH_MAX_CANDIDATES + GH_PADDING], count = 0, work = 0,
                                                        budget = BASE_BUDGET + gh_loose_count(index->grid_patch);
    uint32_t build_budget = index->tree ? 0 : gh_build_budget_left(index, body_count, GH_TREE_BUILD_BUDGET);

    for (const gh_level *level = grid->levels; level < grid->levels + grid->level_count; level++) {
        gh_cell_range range = gh_cell_range_of(level, reach);
        do {
            gh_run run = gh_cell_range_next(level, &range);
            do {
                gh_vec filled = v_filled_mask(run.to - run.from);
                uint32_t bits = v_movemask(v_overlap(wanted, v_load_bounds(sorted.bounds + run.from)) & filled);
                v_store(positions + count, v_compress(v_lane_numbers() + run.from, bits));
                count += v_popcount(bits);
                run.from += GH_LANES;

                work += GH_LANES;
                if (work > budget + build_budget + count * BUDGET_PER_BODY_FOUND ||
                    (count >= GH_MAX_CANDIDATES && !drain))
                    return finish(index, work, budget, examined, false);

                if (count >= GH_MAX_CANDIDATES) {
                    gh_candidates_from(list, grid, positions, count);
                    budget += drain(context, list) * BUDGET_PER_BODY_FOUND;
                    count = 0;
                }
            } while (run.from < run.to);
        } while (gh_cell_range_has_more(&range));
    }

    gh_candidates_from(list, grid, positions, count);
    return finish(index, work, budget + count * BUDGET_PER_BODY_FOUND, examined, true);
}
