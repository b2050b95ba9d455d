/* Visits bodies in the order of their keys: from a list, by a scan, or depth first through the tree. */
#include "index/search.h"

#include "geometry/proxy.h"
#include "index/patch.h"
#include "index/tree.h"

enum { POSITION_BITS = GH_MAX_CANDIDATES - 1, NO_POSITION = GH_MAX_CANDIDATES };
enum { SHORT_LIST = 8, TOO_FEW_TO_RANK = 2 };

_Static_assert(!(GH_MAX_CANDIDATES & POSITION_BITS) && (int)GH_FANOUT <= GH_MAX_CANDIDATES,
               "a position must fit the low bits of a key");

/* Up to a list's worth of bounds, to be taken in order.
 *
 * Keys are not negative, so they order as their bits do. The position replaces the lowest few of those, which makes
 * every key distinct and lets the least name its position. What is not wanted has INT32_MAX. */
typedef struct queue {
    uint32_t count;
    int32_t next; /* every lower key has been taken */
    union {
        float numbers[GH_MAX_CANDIDATES];
        int32_t bits[GH_MAX_CANDIDATES];
    } keys;
} queue;

/* Queues the bounds that overlap the search's reach. A node also has its say. False if none does. */
GH_INLINE bool fill_queue(queue *waiting, const gh_query_context *query, const gh_search *search,
                          const gh_bounds *bounds, uint32_t count, const gh_node *node) {
    GH_ASSERT(count <= GH_MAX_CANDIDATES);
    gh_vec_bounds reach = v_splat_bounds(&search->reach);
    gh_vec any = v_splat(0);

    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_vec wanted = v_overlap(reach, v_load_bounds(bounds + at));
        if (!node) wanted &= v_filled_mask(count - at);
        if (node) wanted &= ~v_is_zero(v_load(node->layers + at) & query->filter.mask);
        if (node && query->layer) wanted &= ~v_is_zero(v_load(node->masks + at) & query->layer);

        v_store(waiting->keys.bits + at, (v_lane_numbers() + at) | ~wanted >> 1);
        any |= wanted;
    }
    if (!v_movemask(any)) return false;

    waiting->count = count;
    waiting->next = 0;
    if (!search->rank) return true;

    float keys[GH_MAX_CANDIDATES];
    search->rank(search->rank_context, bounds, count, !node, keys);
    for (uint32_t at = 0; at < count; at += GH_LANES)
        v_store(waiting->keys.bits + at,
                v_load(waiting->keys.bits + at) | (v_load(keys + at) & ~(uint32_t)POSITION_BITS));
    return true;
}

/* The position with the least key, or NO_POSITION if none is left within the search's limit. */
GH_INLINE uint32_t take_next(queue *waiting, const gh_search *search) {
    /* Measured from `next`, with the sign flipped, the keys that were taken come out as the greatest. */
    uint32_t origin = (uint32_t)waiting->next ^ 1U << 31;
    gh_vec least = v_load(waiting->keys.bits) - origin;
    for (uint32_t at = GH_LANES; at < waiting->count; at += GH_LANES)
        least = v_min(least, v_load(waiting->keys.bits + at) - origin);

    int32_t key = (int32_t)((uint32_t)v_smallest(least) + origin);
    union {
        int32_t bits;
        float number;
    } rank = {key & ~POSITION_BITS};

    /* The bits of what is not wanted are no number. */
    if (key < waiting->next || !(rank.number <= search->limit)) return NO_POSITION;
    waiting->next = key + 1;
    return (uint32_t)key & POSITION_BITS;
}

GH_INLINE void visit_body(const gh_query_context *query, gh_search *search, uint32_t body, const gh_bounds *bounds) {
    if (!gh_query_admits(query, body)) return;
    float limit = search->visit(search->context, body, bounds);
    if (limit < search->limit) search->limit = limit;
}

/* `bodies` may be NULL for those from `first` on. */
static void visit_bodies(gh_query_context *query, gh_search *search, const gh_bounds *bounds, const uint32_t *bodies,
                         uint32_t first, uint32_t count) {
    query->examined += count;

    queue waiting;
    if (!fill_queue(&waiting, query, search, bounds, count, NULL)) return;

    for (uint32_t at; (at = take_next(&waiting, search)) != NO_POSITION;)
        visit_body(query, search, bodies ? bodies[at] : first + at, bounds + at);
}

static void visit_node(gh_query_context *query, gh_search *search, const gh_node *node) {
    query->examined += GH_FANOUT;

    queue children;
    if (!fill_queue(&children, query, search, node->bounds, GH_FANOUT, node)) return;

    const gh_index *index = query->index;
    for (uint32_t child; (child = take_next(&children, search)) != NO_POSITION;) {
        uint32_t position = node->links[child] >> GH_LINK_SHIFT, count = node->links[child] % (1U << GH_LINK_SHIFT);
        if (count)
            visit_bodies(query, search, index->tree->bounds + position, index->tree->bodies + position, 0, count);
        else visit_node(query, search, index->nodes + position);
    }
}

void gh_search_tree(gh_query_context *query, gh_search *search) {
    if (query->space->count && (query->index->tree || gh_tree_build(query->arena, query->space, query->index)))
        visit_node(query, search, query->index->nodes);

    const gh_patch *patch = query->index->tree_patch;
    for (uint32_t at = 0; at < gh_loose_count(patch); at += GH_MAX_CANDIDATES)
        visit_bodies(query, search, patch->bounds + patch->first + at, patch->bodies + patch->first + at, 0,
                     gh_min_count(patch->loose - at, GH_MAX_CANDIDATES));
}

void gh_search_far(gh_query_context *query, gh_search *search) {
    gh_index *index = query->index;
    uint32_t count = query->space->count;
    if (index->tree || !gh_build_budget_left(index, count, GH_TREE_BUILD_BUDGET)) {
        gh_search_tree(query, search);
        return;
    }

    index->spent += count;
    for (uint32_t first = 0; first < count && search->limit >= 0; first += GH_MAX_CANDIDATES)
        visit_bodies(query, search, index->bounds + first, NULL, first, gh_min_count(count - first, GH_MAX_CANDIDATES));
}

/* Most searches of a short list reach so few of its bodies that testing each is quicker than ranking them. False if
 * this one reaches more. */
GH_INLINE bool visit_few(gh_query_context *query, gh_search *search, const gh_candidates *list) {
    gh_vec_bounds reach = v_splat_bounds(&search->reach);
    uint32_t near = 0;
    for (uint32_t at = 0; at < list->count; at += GH_LANES)
        near |= (v_movemask(v_overlap(reach, v_load_bounds(list->bounds + at))) & v_filled(list->count - at)) << at;
    if (__builtin_popcount(near) > TOO_FEW_TO_RANK) return false;

    query->examined += list->count;
    for (; near && search->limit >= 0; near &= near - 1)
        visit_body(query, search, list->bodies[gh_lowest_bit(near)], list->bounds + gh_lowest_bit(near));
    return true;
}

void gh_search_list(gh_query_context *query, gh_search *search, const gh_candidates *list) {
    if (list->count <= SHORT_LIST && visit_few(query, search, list)) return;

    /* A list that was drained can be a few over. */
    for (uint32_t first = 0; first < list->count; first += GH_MAX_CANDIDATES)
        visit_bodies(query, search, list->bounds + first, list->bodies + first, 0,
                     gh_min_count(list->count - first, GH_MAX_CANDIDATES));
}

bool gh_query_gather(gh_query_context *query, const gh_bounds *reach) {
    gh_bounds roomy = gh_bounds_around((gh_point){0, 0}, INT32_MAX - GH_LIST_MARGIN);
    gh_bounds region = gh_bounds_grown(*reach, gh_bounds_contain(&roomy, reach) ? GH_LIST_MARGIN : 0);
    gh_candidates *list = &query->list;

    bool is_listed =
        (query->static_grid && gh_static_grid_gather(query->static_grid, &region, list, &query->examined)) ||
        (gh_query_has_grid(query) &&
         gh_grid_gather(query->index, query->space->count, &region, list, NULL, NULL, &query->examined));
    query->listed = is_listed ? region : GH_NOWHERE;
    return is_listed;
}

typedef struct split_search {
    const gh_query_context *query;
    const gh_search *asked;
} split_search;

static float visit_parts(void *context, uint32_t body, const gh_bounds *bounds) {
    const gh_query_context *query = ((const split_search *)context)->query;
    const gh_search *asked = ((const split_search *)context)->asked;
    if (query->space->kinds[body] != GH_KIND_COMPOUND) return asked->visit(asked->context, body, bounds);

    /* A part that has turned could have been anywhere within the bounds. */
    gh_proxy whole = gh_slanted_proxy(query->space, body, GH_KIND_COMPOUND);
    gh_point move = gh_query_move_of(query, body);
    bool has_turned = query->index != &query->space->index && gh_turn_of(query->space, body).angle != 0;

    float least = GH_GO_ON;
    for (uint32_t at = 0; at < whole.hull->part_count && least >= 0; at++) {
        gh_proxy part = gh_part_of(&whole, at);
        gh_bounds swept = has_turned ? *bounds : gh_bounds_swept(gh_proxy_reach(&part), -move.x, -move.y);
        if (!gh_bounds_overlap(&asked->reach, &swept)) continue;

        float limit = asked->visit(asked->context, gh_number_of_part(body, at), &swept);
        if (limit < least) least = limit;
    }
    return least;
}

/* From the context's list if that holds the reach. */
static void search_by_parts(gh_query_context *query, gh_search *search, bool is_listed) {
    split_search split = {query, search};
    gh_search by_parts, *run = search;
    if (gh_has_compounds(query->space)) {
        by_parts = *search;
        by_parts.visit = visit_parts;
        by_parts.context = &split;
        run = &by_parts;
    }

    if (is_listed) gh_search_list(query, run, &query->list);
    else gh_search_far(query, run);
    search->limit = run->limit;
}

void gh_search_run(gh_query_context *query, gh_search *search) {
    GH_ASSERT(!query->is_searching);
    query->is_searching = true;

    search_by_parts(query, search, gh_query_list(query, &search->reach));

    query->is_searching = false;
}

bool gh_search_region(gh_query_context *query, gh_bounds reach, gh_visit_fn *visit, void *context) {
    gh_search search = {.reach = reach, .visit = visit, .context = context, .limit = GH_GO_ON};
    gh_search_run(query, &search);
    return search.limit < 0;
}

GH_NOINLINE bool gh_search_nested(gh_query_context *query, gh_bounds reach, gh_visit_fn *visit, void *context) {
    gh_search search = {.reach = reach, .visit = visit, .context = context, .limit = GH_GO_ON};
    if (gh_bounds_contain(&query->listed, &reach)) {
        search_by_parts(query, &search, true);
    } else {
        gh_query_context inner;
        gh_query_nest(&inner, query);
        gh_search_run(&inner, &search);
        query->examined += inner.examined;
    }
    return search.limit < 0;
}
