/* Loading bodies of any shape. */
#ifndef GH_GEOMETRY_LOAD_H
#define GH_GEOMETRY_LOAD_H

#include "space/load.h"

/* Fills `space` with the source's bodies, without freeing what it held. Whatever the status, release it afterwards. */
gh_status gh_load_source(gh_space *space, gh_arena *arena, const gh_source *source, gh_result *result);

/* As gh_space_load for circles and boxes alone. It is what the smallest wasm module exports. */
gh_status gh_load_plain(gh_space *space, const gh_bodies *bodies, gh_result *result);

#endif
