/* Sweep and prune: the broad phase that no layout can slow down. It takes O((bodies + overlaps) log bodies). */
#ifndef GH_SWEEP_AND_PRUNE_H
#define GH_SWEEP_AND_PRUNE_H

#include "index/collector.h"

/* Proposes every overlap between the collector's spaces, which are not empty. */
void gh_sweep_and_prune(gh_collector *collector);

#endif
