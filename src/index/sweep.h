/* The sweep: the broad phase that no layout can slow down. It takes O((bodies + overlaps) log bodies). */
#ifndef GH_SWEEP_H
#define GH_SWEEP_H

#include "index/collector.h"

/* Proposes every overlap between the collector's spaces, which are not empty. */
void gh_sweep_join(gh_collector *collector);

#endif
