/* Copies the chosen bodies side by side, under their own rows. */
#include "space/subset.h"

#include "core/simd.h"

#include <string.h>

/* Lists the wanted bodies in a padded array, and returns how many there are. */
static uint32_t choose(const gh_space *space, gh_layers wanted, uint32_t *bodies) {
    uint32_t count = 0;
    for (uint32_t body = 0; space->layers && body < space->count; body += GH_LANES) {
        gh_vec unwanted = v_is_zero(v_load(space->layers + body) & wanted.layer) |
                          v_is_zero(v_load(space->masks + body) & wanted.mask);
        uint32_t bits = v_movemask(~unwanted) & v_filled(space->count - body);
        v_store(bodies + count, v_compress(v_lane_numbers() + body, bits));
        count += v_popcount(bits);
    }
    return count;
}

typedef struct selection {
    gh_arena *arena;
    const uint32_t *bodies;
    uint32_t count;
} selection;

/* The chosen entries of one of the space's arrays, padded. NULL if it has no such array. */
GH_INLINE void *gather(const selection *chosen, const void *from, size_t size) {
    char *to = from ? gh_arena_take(chosen->arena, (chosen->count + GH_PADDING) * size) : NULL;
    for (uint32_t at = 0; to && at < chosen->count; at++)
        memcpy(to + at * size, (const char *)from + chosen->bodies[at] * size, size);
    return to;
}

static uint32_t *gather_words(const selection *chosen, const uint32_t *from) {
    return gather(chosen, from, sizeof *from);
}

gh_space *gh_subset_of(gh_space *subset, gh_arena *arena, gh_space *space, gh_layers wanted, uint32_t least_saved) {
    GH_ASSERT(least_saved);
    *subset = *space;
    subset->index = (gh_index){.widest = space->index.widest, .tallest = space->index.tallest};
    subset->swept.grid = NULL;
    subset->directory = NULL;
    subset->moves = NULL;
    subset->turns = NULL;
    if ((space->shared_bits.layer & wanted.layer) && (space->shared_bits.mask & wanted.mask)) return space;

    uint32_t *bodies = GH_TAKE(arena, uint32_t, space->count + GH_PADDING);
    selection chosen = {arena, bodies, bodies ? choose(space, wanted, bodies) : 0};
    if (space->count - chosen.count < least_saved) return space;

    subset->count = chosen.count;
    subset->index.bounds = gather(&chosen, space->index.bounds, sizeof(gh_bounds));
    subset->kinds = gather(&chosen, space->kinds, sizeof(uint8_t));
    subset->details = gather(&chosen, space->details, sizeof(gh_point));
    subset->layers = gather_words(&chosen, space->layers);
    subset->masks = gather_words(&chosen, space->masks);
    subset->rows = space->rows ? gather_words(&chosen, space->rows) : bodies;
    return arena->exhausted ? space : subset;
}

void gh_subset_release(gh_space *subset) {
    gh_index_forget(&subset->index);
}
