/* The broad phase for a few bodies against many, once the grid has given up. */
#ifndef GH_TREE_JOIN_H
#define GH_TREE_JOIN_H

#include "index/collector.h"

/* Proposes the pairs of the collector's first space and `many`, which keeps the tree. False if it stopped early. */
bool gh_tree_join(gh_collector *collector, gh_space *many);

#endif
