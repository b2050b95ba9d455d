/* The life of a space, and of the memory that it keeps. */
#include "space/space.h"

#include "core/simd.h"

gh_space *gh_space_create(uint32_t resolution) {
    if (!gh_is_resolution(resolution)) return NULL;

    gh_space *space = gh_allocate(sizeof *space);
    if (space) *space = (gh_space){.resolution = resolution};
    return space;
}

gh_space *gh_space_create_moving(uint32_t resolution) {
    gh_space *space = gh_space_create(resolution);
    if (space) space->is_moving = true;
    return space;
}

void gh_space_allocate(gh_space *space, gh_arena *arena, uint32_t count, bool with_layers, bool with_rows) {
    GH_ASSERT(count <= GH_MAX_ROWS && !space->index.bounds);
    uint32_t padded = count + GH_PADDING;

    space->count = count;
    space->index.bounds = GH_KEEP(arena, gh_bounds, padded);
    space->kinds = GH_KEEP(arena, uint8_t, padded);
    if (with_rows) space->rows = GH_KEEP(arena, uint32_t, padded);
    if (with_layers) {
        space->layers = GH_KEEP(arena, uint32_t, padded);
        space->masks = GH_KEEP(arena, uint32_t, padded);
    }
}

void gh_set_bounds(gh_index *index, uint32_t body, gh_bounds b) {
    index->bounds[body] = b;
    index->widest = gh_max(index->widest, gh_length(b.x0, b.x1));
    index->tallest = gh_max(index->tallest, gh_length(b.y0, b.y1));
}

void gh_index_forget(gh_index *index) {
    gh_free(index->tree_patch);
    gh_free(index->grid_patch);
    gh_free(index->nodes);
    gh_free(index->tree);
    gh_free(index->grid);
    *index = (gh_index){
        .bounds = index->bounds, .widest = index->widest, .tallest = index->tallest, .loose_room = index->loose_room};
}

void gh_space_release(gh_space *space) {
    gh_free(space->changes);
    gh_free(space->hulls);
    gh_free(space->details);
    gh_index_forget(&space->index);
    gh_index_forget(&space->swept);
    gh_free(space->swept.bounds);
    gh_free(space->turns);
    gh_free(space->moves);
    gh_free(space->directory);
    gh_free(space->masks);
    gh_free(space->layers);
    gh_free(space->rows);
    gh_free(space->kinds);
    gh_free(space->index.bounds);
}

void gh_space_destroy(gh_space *space) {
    if (space) gh_space_release(space);
    gh_free(space);
}
