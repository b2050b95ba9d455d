/* Visits the bodies near one shape. Every query is a search with a visitor of its own. */
#ifndef GH_SEARCH_H
#define GH_SEARCH_H

#include "index/cover.h"

#include <float.h>

/* Bounds that contain none. */
#define GH_NOWHERE ((gh_bounds){INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN})

/* In steps: a list is gathered for this much more than one search reaches, so that it serves the next ones too. */
enum { GH_LIST_MARGIN = 8 };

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

    const gh_cover *cover; /* of the index's bounds, if the call has built one */
    gh_bounds listed;      /* the list holds every body that overlaps this */
    gh_shortlist list;
    bool is_searching;
} gh_scope;

GH_INLINE void gh_scope_init(gh_scope *scope, gh_arena *arena, gh_space *space, const gh_filter *filter) {
    scope->arena = arena;
    scope->space = space;
    scope->index = &space->index;
    scope->filter = filter ? *filter : (gh_filter){~0U, -1};
    scope->layer = 0;
    scope->examined = 0;
    scope->cover = NULL;
    scope->listed = GH_NOWHERE;
    scope->is_searching = false;
}

/* From here on, a search finds the bodies that were within its reach at any time in the frame, and gives its visitor
 * their swept bounds. */
GH_INLINE void gh_scope_use_swept(gh_scope *scope) {
    GH_ASSERT(!scope->cover);
    if (scope->space->moves) scope->index = &scope->space->swept;
    scope->listed = GH_NOWHERE;
}

/* How far the body moves, as the scope sees it. */
GH_INLINE gh_point gh_scope_move_of(const gh_scope *scope, uint32_t body) {
    return scope->index == &scope->space->swept ? scope->space->moves[body] : (gh_point){0, 0};
}

GH_INLINE bool gh_scope_sees_move(const gh_scope *scope, uint32_t body) {
    gh_point move = gh_scope_move_of(scope, body);
    return move.x | move.y;
}

/* Says that this many searches are to come, so that none is wasted on waiting for the grid. */
GH_INLINE void gh_scope_expect(gh_scope *scope, uint32_t searches) {
    if (searches > GH_PATIENCE_FOR_GRID)
        scope->index->spent += gh_patience_left(scope->index, scope->space->count, GH_PATIENCE_FOR_GRID);
}

/* Whether the index has a grid, building it if it is time to. */
GH_INLINE bool gh_scope_has_grid(gh_scope *scope) {
    gh_index *index = scope->index;
    uint32_t count = scope->space->count;
    return index->grid || (count && !gh_patience_left(index, count, GH_PATIENCE_FOR_GRID) &&
                           gh_grid_build(scope->arena, index, count, true));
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
bool gh_scope_gather(gh_scope *scope, const gh_bounds *reach);

/* Whether the scope's list holds every body within the reach, or could be made to. */
GH_INLINE bool gh_scope_list(gh_scope *scope, const gh_bounds *reach) {
    return gh_bounds_contain(&scope->listed, reach) || gh_scope_gather(scope, reach);
}

/* Takes the quickest way: the scope's list if that serves, or else a new one from its cover or grid. */
void gh_search_run(gh_scope *scope, gh_search *search);

/* For a search that no list could hold: by the tree, or by a scan while the index has patience. */
void gh_search_far(gh_scope *scope, gh_search *search);

void gh_search_tree(gh_scope *scope, gh_search *search);
void gh_search_list(gh_scope *scope, gh_search *search, const gh_shortlist *list);

/* Searches with no ranking. True if the visitor stopped it. */
bool gh_search_region(gh_scope *scope, gh_bounds reach, gh_visit_fn *visit, void *context);

#endif
