#include "index/tree.h"

#include <float.h>

void gh_search_init(gh_search *search, const gh_space *space, const gh_filter *filter) {
    search->space = space;
    search->filter = filter ? *filter : (gh_filter){~0U, -1};
    search->rank = NULL;
    search->limit = FLT_MAX;
    search->examined = 0;
}

bool gh_search_use_tree(gh_search *search, gh_space *space) {
    if (!gh_tree_build(space)) return false;
    search->groups = 0;
    for (uint32_t group = 0; group < space->group_count; group++)
        if (space->group_bits[group].layer & search->filter.mask) search->groups |= 1U << group;
    return true;
}

GH_INLINE_ALL_CALLS static void visit(gh_search *search, uint32_t body, const gh_bounds *bounds) {
    if (!gh_search_admits(search, body)) return;
    if (!GH_SMALL) search->bounds = bounds;
    gh_core_of(search->space, body, bounds, &search->core);
    search->visit(search, body);
}

static void descend(gh_search *search, uint32_t link) {
    const gh_space *space = search->space;
    const gh_tree *tree = space->tree;
    uint32_t place = link >> GH_LINK_SHIFT, body_count = link % (1U << GH_LINK_SHIFT);
    const gh_node *node = body_count ? NULL : space->nodes + place;
    const gh_bounds *bounds = node ? node->bounds : tree->bounds + place;
    const uint32_t *children = node ? node->links : tree->bodies + place;
    /* Read now, their cache miss overlaps with that of the bounds. */
    uint32_t early[GH_FANOUT];
    for (uint32_t lane = 0; !GH_SMALL && lane < GH_FANOUT; lane += GH_LANES)
        v_store(early + lane, v_load(children + lane));

    gh_vec_bounds reach = v_splat_bounds(&search->reach);
    uint32_t bits = 0;
    for (uint32_t lane = 0; lane < GH_FANOUT; lane += GH_LANES) {
        gh_vec wanted = v_overlap(reach, v_load_bounds(bounds + lane));
        if (node) wanted &= v_less(v_splat(0), v_load(node->groups + lane) & search->groups);
        bits |= v_bits(wanted) << lane;
    }
    if (!node) bits &= (1U << body_count) - 1;
    search->examined += node ? GH_FANOUT : body_count;

    /* Keys are not negative, so they order as their bits do. The child's number replaces the lowest three of those. */
    union {
        float numbers[GH_FANOUT];
        int32_t bits[GH_FANOUT];
    } keys;
    if (search->rank && bits) {
        search->rank(search, bounds, keys.numbers);
        for (uint32_t lane = 0; lane < GH_FANOUT; lane += GH_LANES) {
            gh_vec unwanted = v_equal(v_splat(bits >> lane) & (v_splat(1) << v_lane_numbers()), v_splat(0));
            v_store(keys.bits + lane,
                    (v_load(keys.bits + lane) & ~(GH_FANOUT - 1U)) | (v_lane_numbers() + lane) | unwanted >> 1);
        }
    }
    while (bits && search->limit >= 0) {
        uint32_t child = (uint32_t)__builtin_ctz(bits);
        if (search->rank) {
            int32_t lowest = keys.bits[0];
            GH_UNROLL
            for (uint32_t other = 1; other < GH_FANOUT; other++)
                lowest = gh_min(lowest, keys.bits[other]);
            child = (uint32_t)lowest % GH_FANOUT;
            keys.bits[child] = lowest - (int32_t)child;
            if (keys.numbers[child] > search->limit) return;
            keys.bits[child] = INT32_MAX;
        }
        bits ^= 1U << child;
        uint32_t below = GH_SMALL ? children[child] : early[child];
        if (node) descend(search, below);
        else visit(search, below, bounds + child);
    }
}

void gh_search_run(gh_search *search) {
    if (search->groups) descend(search, 0);
}
