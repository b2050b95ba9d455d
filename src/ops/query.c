/* Region queries. Like pairs, they try the grid on a budget, and fall back on the tree. The small build has only the
 * tree. */
#include "core/sort.h"
#include "index/grid.h"
#include "index/tree.h"

enum { BASE_BUDGET = 192, BUDGET_PER_BODY_FOUND = 16, MOST_WAITING = 64 };

typedef struct region {
    gh_search search;
    gh_core shape;
    gh_result *result;
} region;

static void add_if_overlapping(gh_search *search, uint32_t body) {
    region *query = (region *)search;
    gh_obstacle obstacle;
    gh_obstacle_of(&search->core, &query->shape, &obstacle);
    if (!obstacle.overlap) return;
    gh_pair *found = gh_result_append(query->result, sizeof *found);
    if (found) *found = (gh_pair){gh_row_of(search->space, body), 0};
    else search->limit = GH_STOP;
}

/* Bodies of the grid whose bounds overlap the shape's. They wait for the exact test, so that reads can overlap. */
typedef struct shortlist {
    uint32_t places[MOST_WAITING + GH_PADDING], bodies[MOST_WAITING + GH_PADDING];
} shortlist;

/* As add_if_overlapping for each, but with no branch that could guess wrong. */
GH_INLINE_ALL_CALLS GH_NOINLINE static void add_overlapping(region *query, const shortlist *list, uint32_t count) {
    const gh_space *space = query->search.space;
    gh_result *result = query->result;
    size_t used = result->count * sizeof(gh_pair);
    if (!gh_buffer_reserve(&result->items, used + count * sizeof(gh_pair), used)) {
        query->search.limit = GH_STOP;
        return;
    }
    gh_pair *found = result->items.data;
    uint32_t kept = result->count;
    for (uint32_t at = 0; at < count; at++) {
        uint32_t body = list->bodies[at];
        gh_core core;
        gh_obstacle obstacle;
        gh_core_of(space, body, space->grid->lineup.bounds + list->places[at], &core);
        gh_obstacle_of(&core, &query->shape, &obstacle);
        found[kept] = (gh_pair){gh_row_of(space, body), 0};
        bool admitted = gh_search_admits(&query->search, body);
        kept += obstacle.overlap & admitted;
    }
    result->count = kept;
}

/* False if the budget ran out. */
static bool search_grid(region *query) {
    gh_search *search = &query->search;
    const gh_grid *grid = search->space->grid;
    shortlist list;
    uint32_t waiting = 0, work = 0;
    for (const gh_level *level = grid->levels; level < grid->levels + grid->level_count; level++) {
        gh_window window = gh_window_of(level, &search->reach);
        do {
            gh_run run = gh_window_next(level, &window);
            do {
                gh_vec overlap =
                    v_overlap(v_splat_bounds(&search->reach), v_load_bounds(grid->lineup.bounds + run.from));
                uint32_t bits = v_bits(overlap & v_less(v_lane_numbers(), v_splat(run.to - run.from)));
                v_store(list.places + waiting, v_compress(v_lane_numbers() + run.from, bits));
                v_store(list.bodies + waiting, v_compress(v_load(grid->lineup.bodies + run.from), bits));
                waiting += v_count(bits);
                work += GH_LANES;
                if (work > BASE_BUDGET + (query->result->count + waiting) * BUDGET_PER_BODY_FOUND) return false;
                if (waiting >= MOST_WAITING) {
                    add_overlapping(query, &list, waiting);
                    waiting = 0;
                }
                run.from += GH_LANES;
            } while (run.from < run.to);
        } while (gh_window_has_more(&window));
    }
    add_overlapping(query, &list, waiting);
    return true;
}

gh_status gh_space_query(gh_space *space, const gh_shape *shape, const gh_filter *filter, gh_result *result) {
    region query;
    gh_search *search = &query.search;
    gh_status status = gh_core_from_shape(shape, space->resolution, &query.shape, result);
    if (status) return status;
    query.result = result;
    result->count = 0;
    gh_search_init(search, space, filter);
    gh_core_reach(&query.shape, &search->reach);
    search->visit = add_if_overlapping;
    if (!GH_SMALL && !space->grid && !gh_grid_build(space, true)) return GH_OUT_OF_MEMORY;
    if (GH_SMALL || !search_grid(&query)) {
        result->count = 0;
        if (!gh_search_use_tree(search, space)) return GH_OUT_OF_MEMORY;
        gh_search_run(search);
    }

    gh_pair *found = result->items.data;
    if (search->limit < 0 || !gh_sort(found, result->count, GH_MAX_ROWS - 1, 0)) return GH_OUT_OF_MEMORY;
    uint32_t *rows = result->items.data;
    for (uint32_t at = 0; at < result->count; at++)
        rows[at] = found[at].i;
    return GH_OK;
}
