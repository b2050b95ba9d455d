/* Some of a space's bodies, as a space that lasts for one call. */
#ifndef GH_SUBSET_H
#define GH_SUBSET_H

#include "space/space.h"

/* Makes `subset` the bodies whose layer and mask each share a bit with those of `wanted`, and returns it. If that
 * would leave out fewer than `least_saved`, or memory runs out, it returns the space itself. Either way, end with
 * gh_subset_release. */
gh_space *gh_subset_of(gh_space *subset, gh_arena *arena, gh_space *space, gh_layers wanted, uint32_t least_saved);

/* Frees the structures that were built over it. The rest belongs to the arena, or to the whole space. */
void gh_subset_release(gh_space *subset);

#endif
