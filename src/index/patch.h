/* Keeps an index's grid and tree true while single bodies change.
 *
 * Each holds copies of the bounds, in an order of its own. A body that changes is hidden there and becomes loose: it
 * goes on a short list after the others, which every search reads whole. In a grid, that is a last level of one cell.
 */
#ifndef GH_PATCH_H
#define GH_PATCH_H

#include "space/space.h"

typedef struct gh_patch {
    gh_bounds *bounds; /* the structure's */
    uint32_t *bodies;
    uint32_t first, loose; /* where the list starts, and its length */
    uint32_t hidden;
    uint32_t starts[3];   /* of a grid's last level */
    uint32_t positions[]; /* of each body */
} gh_patch;

GH_INLINE uint32_t gh_loose_count(const gh_patch *patch) {
    return patch ? patch->loose : 0;
}

/* Readies an index of `count` bodies for one change, unless that exhausts the arena. If it has had too many, its
 * structures go, to be built anew on need. */
void gh_patch_prepare(gh_index *index, gh_arena *arena, uint32_t count);

/* For a body whose bounds, or anything else, have changed, or that is new. */
void gh_patch_put(gh_index *index, uint32_t body, bool is_new);

/* For a body that is gone, and whose number `last` has taken. */
void gh_patch_remove(gh_index *index, uint32_t body, uint32_t last);

#endif
