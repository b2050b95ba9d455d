/* Candidates in bulk: what a grid holds near each of a batch of probes, for the calls that take a whole table. */
#ifndef GH_BULK_H
#define GH_BULK_H

#include "index/grid.h"

enum { GH_BULK_PROBES = 32, GH_BULK_LIST = 44 };

typedef struct gh_bulk {
    gh_bounds probes[GH_BULK_PROBES]; /* the caller's to fill, in whole vectors */

    /* For each probe, the positions in the sorted bodies whose bounds overlap it. */
    uint32_t counts[GH_BULK_PROBES];
    uint32_t positions[GH_BULK_PROBES][GH_BULK_LIST + GH_PADDING];
} gh_bulk;

/* Lists what the first `count` probes overlap, at a cost that is bounded for each. Returns the candidates examined. */
uint32_t gh_bulk_gather(gh_bulk *bulk, const gh_grid *grid, uint32_t count);

/* A probe that is large, or in a crowded place, is left to a search of its own. */
GH_INLINE bool gh_bulk_has_list(const gh_bulk *bulk, uint32_t probe) {
    return bulk->counts[probe] <= GH_BULK_LIST;
}

#endif
