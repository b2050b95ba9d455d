/* Candidates: the few bodies near one place, gathered from the grid. */
#ifndef GH_CANDIDATES_H
#define GH_CANDIDATES_H

#include "index/grid.h"

enum { GH_MAX_CANDIDATES = 64 };

typedef struct gh_candidates {
    uint32_t count;
    uint32_t bodies[GH_MAX_CANDIDATES + 2 * GH_PADDING];
    gh_bounds bounds[GH_MAX_CANDIDATES + 2 * GH_PADDING];
} gh_candidates;

/* Makes the list of these positions in the grid's sorted bodies. */
GH_INLINE void gh_candidates_from(gh_candidates *list, const gh_grid *grid, const uint32_t *positions, uint32_t count) {
    const gh_sorted_bodies sorted = grid->sorted;
    list->count = count;
    for (uint32_t at = 0; at < count; at++) {
        list->bodies[at] = sorted.bodies[positions[at]];
        v_copy_bounds(list->bounds + at, sorted.bounds + positions[at]);
    }
}

/* Takes over a list that is full, and returns how many of its bodies were wanted. */
typedef uint32_t gh_drain_fn(void *context, const gh_candidates *list);

/* Lists the bodies whose bounds overlap the reach, and adds its work to `examined`. It gives up, and returns false,
 * where that takes much more work than it finds bodies, and the index has no build budget left, or where the list fills
 * and there is no `drain`. */
bool gh_grid_gather(gh_index *index, uint32_t body_count, const gh_bounds *reach, gh_candidates *list,
                    gh_drain_fn *drain, void *context, uint64_t *examined);

#endif
