/* A tree of bounds, eight to a node. It serves the searches that reach too far, or are too choosy, for the grid. */
#ifndef GH_TREE_H
#define GH_TREE_H

#include "space/space.h"

enum { GH_FANOUT = 8, GH_LINK_SHIFT = 4 };

/* A link is a position shifted up by GH_LINK_SHIFT, plus a count: that many bodies from there, or with count 0 a node.
 */
typedef struct gh_node {
    gh_bounds bounds[GH_FANOUT];
    uint32_t links[GH_FANOUT];
    uint32_t layers[GH_FANOUT], masks[GH_FANOUT]; /* the bits of any body below; none for an unused child */
} gh_node;

typedef struct gh_tree {
    uint32_t *bodies;   /* in the order of the leaves, padded to a whole node */
    gh_bounds bounds[]; /* of those bodies, likewise */
} gh_tree;

/* Builds the tree and nodes of one of the space's indexes, unless they are there. False if memory ran out. */
bool gh_tree_build(gh_arena *arena, const gh_space *space, gh_index *index);

#endif
