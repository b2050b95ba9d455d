/* A tree of bounds, eight to a node. It answers the queries, and finds pairs where pairs.c says so. */
#ifndef GH_TREE_H
#define GH_TREE_H

#include "core/simd.h"
#include "geometry/shape.h"

enum { GH_FANOUT = 8, GH_LINK_SHIFT = 4 };

/* A link is a place shifted up by GH_LINK_SHIFT, plus a count: that many bodies from there, or with count 0 a node. */
typedef struct gh_node {
    gh_bounds bounds[GH_FANOUT];
    uint32_t links[GH_FANOUT];
    uint32_t groups[GH_FANOUT]; /* a bit for each group below; none for an unused child */
} gh_node;

typedef struct gh_tree {
    uint32_t *bodies;   /* in the order of the leaves, padded to a whole node */
    gh_bounds bounds[]; /* of those bodies, likewise */
} gh_tree;

/* Builds space->tree and space->nodes unless they are there. False if memory ran out. */
bool gh_tree_build(gh_space *space);

/* Each kind of search embeds this as its first member. */
typedef struct gh_search {
    const gh_space *space;
    gh_bounds reach; /* only bodies whose bounds overlap it are visited */
    gh_filter filter;
    uint32_t groups;
    /* Optional: writes a key for each of GH_FANOUT bounds, no greater than the key of anything within them. Lower keys
     * are then visited first. Without it every key is 0. */
    void (*rank)(const struct gh_search *search, const gh_bounds *bounds, float *keys);
    float limit; /* higher keys are skipped. A visit may lower it; GH_STOP ends the search */
    void (*visit)(struct gh_search *search, uint32_t body);
    /* Of the body being visited. */
    const gh_bounds *bounds;
    gh_core core;
    uint32_t examined;
} gh_search;

#define GH_STOP (-1.0F)

/* Sets up an unranked search, but for its `reach` and `visit`. */
void gh_search_init(gh_search *search, const gh_space *space, const gh_filter *filter);

/* Readies the search to run, building the tree if need be. False if memory ran out. */
bool gh_search_use_tree(gh_search *search, gh_space *space);

GH_INLINE bool gh_search_admits(const gh_search *search, uint32_t body) {
    bool wanted = gh_layer_of(search->space, body) & search->filter.mask;
    bool skipped = (int32_t)gh_row_of(search->space, body) == search->filter.skip;
    return wanted & !skipped;
}

void gh_search_run(gh_search *search);

#endif
