/* Region queries. Like pairs, they try the grid on a budget, and fall back on the tree. */
#include "core/result.h"
#include "core/sort.h"
#include "geometry/minkowski.h"
#include "geometry/parts.h"
#include "index/search.h"

typedef struct region {
    gh_query_context query;
    gh_proxy shape;
    gh_result *result;
} region;

GH_INLINE bool overlaps(const region *asked, uint32_t body, const gh_bounds *bounds) {
    gh_proxy proxy = gh_proxy_in(asked->query.space, body, bounds);
    if (gh_has_compound(&proxy, &asked->shape)) return gh_proxies_overlap(&proxy, &asked->shape);

    gh_minkowski difference;
    gh_minkowski_of(&proxy, &asked->shape, &difference);
    return difference.overlap;
}

GH_FLATTEN GH_INLINE bool overlaps_upright(const region *asked, uint32_t body, const gh_bounds *bounds) {
    gh_proxy proxy = gh_upright_proxy(bounds, gh_kind_of(asked->query.space, body));
    gh_minkowski difference;
    gh_upright_minkowski_of(&proxy, &asked->shape, &difference);
    return difference.overlap;
}

static float add_if_overlapping(void *context, uint32_t body, const gh_bounds *bounds) {
    region *asked = context;
    if (!overlaps(asked, body, bounds)) return GH_GO_ON;

    uint32_t *row = gh_result_room(asked->query.arena, asked->result, 1, sizeof *row);
    if (!row) return GH_STOP;
    *row = gh_row_of(asked->query.space, body);
    asked->result->count++;
    return GH_GO_ON;
}

/* The same for a whole list, with no branch that could guess wrong. */
GH_FLATTEN GH_NOINLINE static uint32_t add_overlapping(void *context, const gh_candidates *list) {
    region *asked = context;
    uint32_t *rows = gh_result_room(asked->query.arena, asked->result, list->count, sizeof *rows), kept = 0;
    if (!rows) return 0;

    bool is_upright = asked->shape.kind <= GH_KIND_BOX && gh_has_only_upright_kinds(asked->query.space);
    for (uint32_t at = 0; at < list->count; at++) {
        uint32_t body = list->bodies[at];
        const gh_bounds *bounds = list->bounds + at;
        bool admitted = gh_query_admits(&asked->query, body);
        rows[kept] = gh_row_of(asked->query.space, body);
        kept += (is_upright ? overlaps_upright(asked, body, bounds) : overlaps(asked, body, bounds)) & admitted;
    }

    asked->result->count += kept;
    return kept;
}

static void find_rows(region *asked) {
    gh_query_context *query = &asked->query;
    gh_bounds reach = gh_proxy_reach(&asked->shape);
    gh_candidates list;
    if (gh_query_has_grid(query) &&
        gh_grid_gather(query->index, query->space->count, &reach, &list, add_overlapping, asked, &query->examined)) {
        add_overlapping(asked, &list);
        return;
    }

    asked->result->count = 0;
    gh_search_far(query, &(gh_search){reach, add_if_overlapping, asked, .limit = GH_GO_ON});
}

gh_status gh_space_query(gh_space *space, const gh_shape *shape, const gh_filter *filter, gh_result *result) {
    region asked;
    gh_hull_room room;
    gh_arena arena = {0};
    if (!gh_proxy_from_shape(&asked.shape, &room, &arena, shape, space->resolution, result))
        return gh_arena_close(&arena, GH_BAD_VALUE);

    gh_query_init(&asked.query, &arena, space, filter);
    asked.result = result;
    result->count = 0;

    find_rows(&asked);
    gh_sort_numbers(&arena, result->items.data, result->count, GH_MAX_ROWS - 1);
    return gh_query_close(&asked.query, result);
}
