/* The calls that list pairs. */
#include "index/join.h"

gh_status gh_space_pairs(gh_space *space, gh_space *against, uint32_t flags, uint32_t max_pairs, gh_result *result) {
    if (!gh_space_can_meet(space, against)) return GH_BAD_ARGUMENT;

    gh_arena arena = {0};
    return gh_arena_close(&arena, gh_join(&arena, space, against ? against : space, flags, max_pairs, result));
}
