/* Lines of sight: whether a ray between two points hits nothing. */
#ifndef GH_SIGHT_H
#define GH_SIGHT_H

#include "index/search.h"

typedef struct gh_sight {
    gh_scope scope;
    uint32_t last_blocker; /* or GH_NO_BODY */
} gh_sight;

bool gh_is_in_sight(gh_sight *sight, gh_point from, gh_point to);

#endif
