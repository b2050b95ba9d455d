/* The search for the bodies nearest to a point, for one point or for many. */
#ifndef GH_NEAREST_H
#define GH_NEAREST_H

#include "core/ranking.h"
#include "index/bulk.h"
#include "index/search.h"

typedef struct gh_sight {
    gh_query_context query;
    uint32_t last_blocker; /* or GH_NO_BODY */
} gh_sight;

typedef struct gh_nearest {
    gh_query_context query;
    gh_sight sight;    /* its context has no space unless there are blockers */
    gh_index *gridded; /* whose grid is searched */
    int32_t max_distance;
    float guess; /* in steps: how far to look at first. 0 until there is one */

    /* Of the current point. */
    gh_point point;
    int32_t passed, radius; /* the bodies between these two distances are being offered */
    gh_ranking ranking;
} gh_nearest;

/* Checks the options and sets up the search, but for its filter. */
gh_status gh_nearest_init(gh_nearest *near, gh_arena *arena, gh_space *space, const gh_nearest_options *options,
                          gh_result *result);

/* Fills `bulk` with the first look round each of these points, from padded arrays. False if the grid does not suit. */
bool gh_nearest_gather(gh_nearest *near, const int32_t *x, const int32_t *y, uint32_t count, gh_bulk *bulk);

/* Leaves the point's nearest bodies in near->ranking, best first, with their distances in steps as keys. `bulk` is
 * NULL, or was the last to be gathered and has the point as this probe. */
void gh_nearest_find(gh_nearest *near, gh_point point, const gh_bulk *bulk, uint32_t probe);

#endif
