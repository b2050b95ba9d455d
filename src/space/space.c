#include "space/space.h"

#include "core/simd.h"

gh_space *gh_space_create(uint32_t resolution) {
    if (resolution - 1 >= GH_MAX_RESOLUTION || resolution & (resolution - 1)) return NULL;
    gh_space *space = gh_allocate(sizeof *space);
    if (space) *space = (gh_space){.resolution = resolution};
    return space;
}

void gh_space_release(gh_space *space) {
    gh_free(space->nodes);
    gh_free(space->tree);
    gh_free(space->grid);
    gh_free(space->bounds);
}

void gh_space_destroy(gh_space *space) {
    if (space) gh_space_release(space);
    gh_free(space);
}

bool gh_space_allocate(gh_space *space, uint32_t count, bool with_rows) {
    size_t padded = count + GH_PADDING, row_count = with_rows ? count : 0;
    size_t layer_count = space->layer_wrap ? padded : 1;
    gh_bounds *memory = gh_allocate(padded * (sizeof(gh_bounds) + 1) + row_count * 4 + layer_count * 9);
    if (!memory) return false;
    space->bounds = memory;
    space->count = count;
    space->layers = (uint32_t *)(space->bounds + padded);
    space->masks = space->layers + layer_count;
    space->rows = with_rows ? space->masks + layer_count : NULL;
    space->groups = (uint8_t *)(space->masks + layer_count + row_count);
    space->is_circle = space->groups + layer_count;
    return true;
}

void gh_space_group(gh_space *space) {
    if (space->group_count || !space->count) return;
    uint32_t distinct_bodies = space->layer_wrap ? space->count : 1;
    for (uint32_t body = 0; body < distinct_bodies; body++) {
        uint32_t layer = space->layers[body], mask = space->masks[body];
        gh_layers *bits = space->group_bits;
        uint32_t group = 0;
        /* No body has layer 0, so that marks a free group. */
        while (group < GH_MAX_GROUPS - 1 && bits[group].layer &&
               (bits[group].layer != layer || bits[group].mask != mask))
            group++;
        bits[group].layer |= layer;
        bits[group].mask |= mask;
        space->groups[body] = (uint8_t)group;
        if (group == space->group_count) space->group_count++;
    }
}

uint32_t gh_space_groups_for(const gh_space *space, gh_layers body) {
    uint32_t groups = 0;
    for (uint32_t group = 0; group < space->group_count; group++)
        groups |= (uint32_t)gh_can_pair(body, space->group_bits[group]) << group;
    return groups;
}
