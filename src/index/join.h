/* Finds the pairs of one set or two, with whichever broad phase suits them. */
#ifndef GH_JOIN_H
#define GH_JOIN_H

#include "space/space.h"

/* As gh_space_pairs, with `other` the space itself for the pairs within it. */
gh_status gh_join(gh_arena *arena, gh_space *space, gh_space *other, uint32_t flags, uint32_t max_pairs,
                  gh_result *result);

#endif
