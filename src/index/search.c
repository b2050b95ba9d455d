/* Walks the tree depth first, taking the children of each node in the order of their keys. */
#include "index/search.h"

#include "index/tree.h"

enum { NO_CHILD = GH_FANOUT };

/* The children of a node, or the bodies of a leaf, that are still to be visited. */
typedef struct queue {
    uint32_t waiting; /* a bit for each */

    /* Keys are not negative, so they order as their bits do. The child's number replaces the lowest three of those,
     * which makes the least key name its child. A child that is not waiting has INT32_MAX. */
    union {
        float numbers[GH_FANOUT];
        int32_t bits[GH_FANOUT];
    } keys;
} queue;

GH_INLINE void rank_waiting(const gh_search *search, const gh_bounds *bounds, uint32_t count, queue *children) {
    GH_UNROLL
    for (uint32_t lane = 0; lane < GH_FANOUT; lane += GH_LANES)
        v_store(children->keys.bits + lane, v_splat(0));
    search->rank(search->rank_context, bounds, count, children->keys.numbers);

    GH_UNROLL
    for (uint32_t lane = 0; lane < GH_FANOUT; lane += GH_LANES) {
        gh_vec numbers = v_lane_numbers() + lane;
        gh_vec absent = v_is_zero(v_splat(children->waiting >> lane) & (v_splat(1) << v_lane_numbers()));
        gh_vec keys = v_load(children->keys.bits + lane) & ~(GH_FANOUT - 1U);
        v_store(children->keys.bits + lane, keys | numbers | absent >> 1);
    }
}

/* The waiting child with the least key, or NO_CHILD if none is within the search's limit. */
GH_INLINE uint32_t take_next(const gh_search *search, queue *children) {
    if (!children->waiting || search->limit < 0) return NO_CHILD;
    uint32_t child = gh_lowest_bit(children->waiting);

    if (search->rank) {
        int32_t least = children->keys.bits[0];
        GH_UNROLL
        for (uint32_t other = 1; other < GH_FANOUT; other++)
            least = gh_min(least, children->keys.bits[other]);

        child = (uint32_t)least % GH_FANOUT;
        children->keys.bits[child] = least - (int32_t)child;
        if (children->keys.numbers[child] > search->limit) return NO_CHILD;
        children->keys.bits[child] = INT32_MAX;
    }

    children->waiting ^= 1U << child;
    return child;
}

static void visit_leaf(gh_scope *scope, gh_search *search, const gh_bounds *bounds, const uint32_t *bodies,
                       uint32_t count) {
    GH_ASSERT(count && count <= GH_FANOUT);
    scope->examined += count;

    /* Read now, the cache miss of the bodies overlaps with that of the bounds. */
    uint32_t early[GH_FANOUT], near = 0;
    gh_vec_bounds reach = v_splat_bounds(&search->reach);
    GH_UNROLL
    for (uint32_t lane = 0; lane < GH_FANOUT; lane += GH_LANES) {
        v_store(early + lane, v_load(bodies + lane));
        near |= v_movemask(v_overlap(reach, v_load_bounds(bounds + lane))) << lane;
    }

    queue leaf;
    leaf.waiting = near & ((1U << count) - 1);
    if (leaf.waiting && search->rank) rank_waiting(search, bounds, count, &leaf);

    for (uint32_t at; (at = take_next(search, &leaf)) != NO_CHILD;) {
        if (!gh_scope_admits(scope, early[at])) continue;
        float limit = search->visit(search->context, early[at], bounds + at);
        if (limit < search->limit) search->limit = limit;
    }
}

static void visit_node(gh_scope *scope, gh_search *search, const gh_node *node) {
    scope->examined += GH_FANOUT;

    uint32_t links[GH_FANOUT];
    gh_vec_bounds reach = v_splat_bounds(&search->reach);
    queue children;
    children.waiting = 0;
    GH_UNROLL
    for (uint32_t lane = 0; lane < GH_FANOUT; lane += GH_LANES) {
        v_store(links + lane, v_load(node->links + lane));
        gh_vec ignored = v_is_zero(v_load(node->layers + lane) & scope->filter.mask);
        if (scope->layer) ignored |= v_is_zero(v_load(node->masks + lane) & scope->layer);
        children.waiting |= v_movemask(v_overlap(reach, v_load_bounds(node->bounds + lane)) & ~ignored) << lane;
    }
    if (children.waiting && search->rank) rank_waiting(search, node->bounds, GH_FANOUT, &children);

    const gh_index *index = scope->index;
    for (uint32_t child; (child = take_next(search, &children)) != NO_CHILD;) {
        uint32_t place = links[child] >> GH_LINK_SHIFT, count = links[child] % (1U << GH_LINK_SHIFT);
        if (count) visit_leaf(scope, search, index->tree->bounds + place, index->tree->bodies + place, count);
        else visit_node(scope, search, index->nodes + place);
    }
}

void gh_search_tree(gh_scope *scope, gh_search *search) {
    if (scope->space->count && (scope->index->tree || gh_tree_build(scope->arena, scope->space, scope->index)))
        visit_node(scope, search, scope->index->nodes);
}

bool gh_search_region(gh_scope *scope, gh_bounds reach, gh_visit_fn *visit, void *context) {
    gh_search search = {.reach = reach, .visit = visit, .context = context, .limit = GH_GO_ON};
    gh_search_tree(scope, &search);
    return search.limit < 0;
}
