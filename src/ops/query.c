/* Region queries. Like pairs, they try the grid on a budget, and fall back on the tree. */
#include "core/result.h"
#include "core/sort.h"
#include "geometry/minkowski.h"
#include "index/search.h"

typedef struct region {
    gh_scope scope;
    gh_proxy shape;
    gh_result *result;
} region;

GH_INLINE bool overlaps(const region *query, uint32_t body, const gh_bounds *bounds) {
    gh_proxy proxy = gh_proxy_in(query->scope.space, body, bounds);
    gh_minkowski difference;
    gh_minkowski_of(&proxy, &query->shape, &difference);
    return difference.overlap;
}

GH_FLATTEN GH_INLINE bool overlaps_upright(const region *query, uint32_t body, const gh_bounds *bounds) {
    gh_proxy proxy = gh_upright_proxy(bounds, gh_kind_of(query->scope.space, body));
    gh_minkowski difference;
    gh_upright_minkowski_of(&proxy, &query->shape, &difference);
    return difference.overlap;
}

static float add_if_overlapping(void *context, uint32_t body, const gh_bounds *bounds) {
    region *query = context;
    if (!overlaps(query, body, bounds)) return GH_GO_ON;

    uint32_t *row = gh_result_room(query->scope.arena, query->result, 1, sizeof *row);
    if (!row) return GH_STOP;
    *row = gh_row_of(query->scope.space, body);
    query->result->count++;
    return GH_GO_ON;
}

/* The same for a whole list, with no branch that could guess wrong. */
GH_FLATTEN GH_NOINLINE static uint32_t add_overlapping(void *context, const gh_shortlist *list) {
    region *query = context;
    uint32_t *rows = gh_result_room(query->scope.arena, query->result, list->count, sizeof *rows), kept = 0;
    if (!rows) return 0;

    bool is_upright = query->shape.kind <= GH_KIND_BOX && gh_has_only_upright_kinds(query->scope.space);
    for (uint32_t at = 0; at < list->count; at++) {
        uint32_t body = list->bodies[at];
        const gh_bounds *bounds = list->bounds + at;
        bool admitted = gh_scope_admits(&query->scope, body);
        rows[kept] = gh_row_of(query->scope.space, body);
        kept += (is_upright ? overlaps_upright(query, body, bounds) : overlaps(query, body, bounds)) & admitted;
    }

    query->result->count += kept;
    return kept;
}

static void find_rows(region *query) {
    gh_scope *scope = &query->scope;
    gh_bounds reach = gh_proxy_reach(&query->shape);
    gh_shortlist list;
    if (gh_scope_has_grid(scope) &&
        gh_grid_gather(scope->index, scope->space->count, &reach, &list, add_overlapping, query, &scope->examined)) {
        add_overlapping(query, &list);
        return;
    }

    query->result->count = 0;
    gh_search_far(scope, &(gh_search){reach, add_if_overlapping, query, .limit = GH_GO_ON});
}

gh_status gh_space_query(gh_space *space, const gh_shape *shape, const gh_filter *filter, gh_result *result) {
    region query;
    gh_hull_room room;
    if (!gh_proxy_from_shape(&query.shape, &room, shape, space->resolution, result)) return GH_BAD_VALUE;

    gh_arena arena = {0};
    gh_scope_init(&query.scope, &arena, space, filter);
    query.result = result;
    result->count = 0;

    find_rows(&query);
    gh_sort_numbers(&arena, result->items.data, result->count, GH_MAX_ROWS - 1);
    return gh_scope_close(&query.scope, result);
}
