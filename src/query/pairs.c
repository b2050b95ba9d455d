/* The calls that list pairs. */
#include "index/join.h"
#include "space/subset.h"

gh_status gh_space_pairs(gh_space *space, gh_space *against, uint32_t flags, uint32_t max_pairs, gh_result *result) {
    if (!gh_space_can_meet(space, against)) return GH_BAD_ARGUMENT;

    gh_arena arena = {0};
    gh_join_options options = {flags, max_pairs, NULL};
    return gh_arena_close(&arena, gh_join(&arena, space, against ? against : space, &options, result));
}

/* Two sides, and the layers that each must have. */
typedef struct between {
    gh_space *left, *right;
    uint32_t a, b;
    bool is_one_set;
} between;

static uint32_t keep_between(const void *context, gh_pair *pairs, uint32_t count) {
    const between *sides = context;
    uint32_t kept = 0;

    for (uint32_t at = 0; at < count; at++) {
        gh_pair pair = pairs[kept] = pairs[at];
        uint32_t i = gh_layers_of_whole(sides->left, pair.i).layer, j = gh_layers_of_whole(sides->right, pair.j).layer;

        /* A body on both sides meets itself, and a pair of such bodies is met twice. */
        bool is_repeat = sides->is_one_set && (i & sides->b) && (j & sides->a) &&
                         gh_row_of_whole(sides->left, pair.i) >= gh_row_of_whole(sides->right, pair.j);
        kept += (i & sides->a) && (j & sides->b) && !is_repeat;
    }
    return kept;
}

/* A set far larger than the other keeps its index, so that the cost still follows the few. Any other is cut down. */
static gh_space *choose_side(gh_space *subset, gh_arena *arena, gh_space *space, const gh_space *other,
                             uint32_t layers) {
    if (space->count <= (uint64_t)other->count * GH_FEW_AGAINST_MANY)
        return gh_subset_of(subset, arena, space, (gh_layers){layers, ~0U}, 1);

    subset->index = (gh_index){0};
    return space;
}

gh_status gh_space_pairs_between(gh_space *space, gh_space *against, uint32_t a, uint32_t b, uint32_t flags,
                                 uint32_t max_pairs, gh_result *result) {
    if (!gh_space_can_meet(space, against)) return GH_BAD_ARGUMENT;
    gh_space *other = against ? against : space, subsets[2];

    gh_arena arena = {0};
    between sides = {.a = a, .b = b, .is_one_set = !against};
    sides.left = choose_side(&subsets[0], &arena, space, other, a);
    sides.right = choose_side(&subsets[1], &arena, other, space, b);

    gh_join_options options = {flags, max_pairs, &(gh_pair_filter){keep_between, &sides}};
    if (sides.left == sides.right) options.filter = NULL;
    gh_status status = gh_join(&arena, sides.left, sides.right, &options, result);

    gh_subset_release(&subsets[0]);
    gh_subset_release(&subsets[1]);
    return gh_arena_close(&arena, status);
}
