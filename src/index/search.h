/* Visits the bodies near one shape. Every query is a search with a visitor of its own. */
#ifndef GH_SEARCH_H
#define GH_SEARCH_H

#include "index/static_grid.h"

#include <float.h>

/* Bounds that contain none. */
#define GH_NOWHERE ((gh_bounds){INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN})

/* In steps: a list is gathered for this much more than one search reaches, so that it serves the next ones too. */
enum { GH_LIST_MARGIN = 8 };

/* Where a call searches, and what it may see. One context serves all the searches of a call.
 *
 * A search builds what it needs of the index. If memory runs out it finds nothing, and the arena tells the call. */
typedef struct gh_query_context {
    gh_arena *arena;
    gh_space *space;
    gh_index *index;
    gh_filter filter;
    uint32_t layer;       /* if not 0, a body's own mask must share a bit with it */
    bool sees_only_still; /* it passes over the bodies that have moved or turned */
    uint64_t examined;

    const gh_static_grid *static_grid; /* of the index's bounds, if the call has built one */
    gh_bounds listed;                  /* the list holds every body that overlaps this */
    gh_candidates list;
    bool is_searching;

    /* A swept context sees each body as it is turned now, unless it `turns_back`. It then keeps those that it has. */
    bool turns_back;
    struct gh_turned_back *turned;
} gh_query_context;

GH_INLINE void gh_query_init(gh_query_context *query, gh_arena *arena, gh_space *space, const gh_filter *filter) {
    query->arena = arena;
    query->space = space;
    query->index = &space->index;
    query->filter = filter ? *filter : (gh_filter){~0U, -1};
    query->layer = 0;
    query->sees_only_still = false;
    query->examined = 0;
    query->static_grid = NULL;
    query->listed = GH_NOWHERE;
    query->is_searching = false;
    query->turns_back = false;
    query->turned = NULL;
}

/* From here on, a search finds the bodies that were within its reach at any time in the frame, and gives its visitor
 * their swept bounds. */
GH_INLINE void gh_query_use_swept(gh_query_context *query) {
    GH_ASSERT(!query->static_grid);
    if (query->space->moves) query->index = &query->space->swept;
    query->listed = GH_NOWHERE;
}

/* How far the body moves, as the context sees it. */
GH_INLINE gh_point gh_query_move_of(const gh_query_context *query, uint32_t body) {
    return query->index == &query->space->swept ? query->space->moves[gh_whole_of(body)] : (gh_point){0, 0};
}

GH_INLINE bool gh_query_sees_move(const gh_query_context *query, uint32_t body) {
    gh_point move = gh_query_move_of(query, body);
    return move.x | move.y;
}

/* Says that this many searches are to come, so that none is wasted on waiting for the grid. */
GH_INLINE void gh_query_expect(gh_query_context *query, uint32_t searches) {
    if (searches > GH_GRID_BUILD_BUDGET)
        query->index->spent += gh_build_budget_left(query->index, query->space->count, GH_GRID_BUILD_BUDGET);
}

/* Whether the index has a grid, building it if it is time to. */
GH_INLINE bool gh_query_has_grid(gh_query_context *query) {
    gh_index *index = query->index;
    uint32_t count = query->space->count;
    return index->grid || (count && !gh_build_budget_left(index, count, GH_GRID_BUILD_BUDGET) &&
                           gh_grid_build(query->arena, index, count, true));
}

/* A context for a visitor to make searches of its own in, while a search of `outer` is under way. */
GH_INLINE void gh_query_nest(gh_query_context *inner, const gh_query_context *outer) {
    gh_query_init(inner, outer->arena, outer->space, &outer->filter);
    inner->index = outer->index;
    inner->sees_only_still = outer->sees_only_still;
}

/* Ends a call that made searches, and returns its status. */
GH_INLINE gh_status gh_query_close(const gh_query_context *query, gh_result *result) {
    result->candidates = (double)(int64_t)query->examined;
    return gh_arena_close(query->arena, GH_OK);
}

GH_INLINE bool gh_query_admits(const gh_query_context *query, uint32_t body) {
    const gh_space *space = query->space;
    bool wanted = (space->layers ? space->layers[body] : space->shared_bits.layer) & query->filter.mask;
    bool skipped = query->filter.skip >= 0 && (int32_t)gh_row_of_whole(space, body) == query->filter.skip;
    return wanted & !skipped && (!query->sees_only_still || gh_is_still(space, body));
}

/* What a visitor returns to end the search, or to leave its limit as it is. */
#define GH_STOP (-1.0F)
#define GH_GO_ON FLT_MAX

/* Takes one body, with a copy of its bounds in the index. Returns the highest key that is still of interest. */
typedef float gh_visit_fn(void *context, uint32_t body, const gh_bounds *bounds);

/* Writes a key for each of the bounds, in whole vectors. It is not negative, and no greater than the key of anything
 * within them. Unless they `are_bodies`, they are those of nodes. */
typedef void gh_rank_fn(const void *context, const gh_bounds *bounds, uint32_t count, bool are_bodies, float *keys);

typedef struct gh_search {
    gh_bounds reach; /* only bodies whose bounds overlap it are visited */
    gh_visit_fn *visit;
    void *context;

    /* Optional. Lower keys then tend to be visited first; without it every key is 0. */
    gh_rank_fn *rank;
    const void *rank_context;
    float limit; /* higher keys are skipped. It is below 0 if a visitor stopped the search */
} gh_search;

/* Makes a new list that holds the reach. False if none can be had cheaply. */
bool gh_query_gather(gh_query_context *query, const gh_bounds *reach);

/* Whether the context's list holds every body within the reach, or could be made to. */
GH_INLINE bool gh_query_list(gh_query_context *query, const gh_bounds *reach) {
    return gh_bounds_contain(&query->listed, reach) || gh_query_gather(query, reach);
}

/* Visits convex bodies only: a compound comes as its parts, one after another, each with bounds of its own. So
 * whatever moves a shape treats parts just as it does tiles.
 *
 * It takes the quickest way: the context's list if that serves, or else a new one from its static grid or grid. */
void gh_search_run(gh_query_context *query, gh_search *search);

/* For a search that no list could hold: by the tree, or by a scan while the index has build budget. */
void gh_search_far(gh_query_context *query, gh_search *search);

void gh_search_tree(gh_query_context *query, gh_search *search);
void gh_search_list(gh_query_context *query, gh_search *search, const gh_candidates *list);

/* Searches with no ranking. True if the visitor stopped it. */
bool gh_search_region(gh_query_context *query, gh_bounds reach, gh_visit_fn *visit, void *context);

/* The same for a visitor to call, while a search of the context is under way. */
bool gh_search_nested(gh_query_context *query, gh_bounds reach, gh_visit_fn *visit, void *context);

#endif
