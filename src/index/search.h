/* Visits the bodies near one shape. Every query is a search with a visitor of its own. */
#ifndef GH_SEARCH_H
#define GH_SEARCH_H

#include "index/shortlist.h"

#include <float.h>

/* Where a call searches, and what it may see. One scope serves all the searches of a call.
 *
 * A search builds what it needs of the index. If memory runs out it finds nothing, and the arena tells the call. */
typedef struct gh_scope {
    gh_arena *arena;
    gh_space *space;
    gh_index *index;
    gh_filter filter;
    uint32_t layer; /* if not 0, a body's own mask must share a bit with it */
    uint64_t examined;
} gh_scope;

GH_INLINE void gh_scope_init(gh_scope *scope, gh_arena *arena, gh_space *space, const gh_filter *filter) {
    scope->arena = arena;
    scope->space = space;
    scope->index = &space->index;
    scope->filter = filter ? *filter : (gh_filter){~0U, -1};
    scope->layer = 0;
    scope->examined = 0;
}

/* A scope for a visitor to make searches of its own in, while a search of `outer` is under way. */
GH_INLINE void gh_scope_nest(gh_scope *inner, const gh_scope *outer) {
    gh_scope_init(inner, outer->arena, outer->space, &outer->filter);
    inner->index = outer->index;
}

/* Ends a call that made searches, and returns its status. */
GH_INLINE gh_status gh_scope_close(const gh_scope *scope, gh_result *result) {
    result->candidates = (double)(int64_t)scope->examined;
    return gh_arena_close(scope->arena, GH_OK);
}

GH_INLINE bool gh_scope_admits(const gh_scope *scope, uint32_t body) {
    const gh_space *space = scope->space;
    bool wanted = (space->layers ? space->layers[body] : space->shared_bits.layer) & scope->filter.mask;
    bool skipped = scope->filter.skip >= 0 && (int32_t)gh_row_of(space, body) == scope->filter.skip;
    return wanted & !skipped;
}

/* What a visitor returns to end the search, or to leave its limit as it is. */
#define GH_STOP (-1.0F)
#define GH_GO_ON FLT_MAX

/* Takes one body, with a copy of its bounds in the index. Returns the highest key that is still of interest. */
typedef float gh_visit_fn(void *context, uint32_t body, const gh_bounds *bounds);

/* Writes a key for each of the bounds, in whole vectors. It is not negative, and no greater than the key of anything
 * within them. */
typedef void gh_rank_fn(const void *context, const gh_bounds *bounds, uint32_t count, float *keys);

typedef struct gh_search {
    gh_bounds reach; /* only bodies whose bounds overlap it are visited */
    gh_visit_fn *visit;
    void *context;

    /* Optional. Lower keys then tend to be visited first; without it every key is 0. */
    gh_rank_fn *rank;
    const void *rank_context;
    float limit; /* higher keys are skipped. It is below 0 if a visitor stopped the search */
} gh_search;

void gh_search_tree(gh_scope *scope, gh_search *search);

/* Searches with no ranking. True if the visitor stopped it. */
bool gh_search_region(gh_scope *scope, gh_bounds reach, gh_visit_fn *visit, void *context);

#endif
