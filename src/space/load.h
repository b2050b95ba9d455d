/* The one loader. */
#ifndef GH_LOAD_H
#define GH_LOAD_H

#include "space/source.h"

/* Fills `space` with the source's bodies, without freeing what it held. Whatever the status, release it afterwards. */
gh_status gh_load_source(gh_space *space, gh_arena *arena, const gh_source *source, gh_result *result);

#endif
