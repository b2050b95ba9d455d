/* A list with room for a few times the root of the count balances the searches that read it against the builds that
 * empty it. */
#include "index/patch.h"

#include "index/search.h"
#include "index/tree.h"

enum { LEAST_ROOM = 64, ROOM_PER_ROOT = 4 };

static gh_patch *open_patch(const gh_index *index, gh_arena *arena, uint32_t count, gh_sorted_bodies sorted) {
    gh_patch *patch = gh_arena_keep(arena, sizeof *patch + (count + index->loose_room) * sizeof(uint32_t));
    if (!patch) return NULL;

    *patch = (gh_patch){sorted.bounds, sorted.bodies, count, .starts = {count, count, count}};
    for (uint32_t position = 0; position < count; position++)
        patch->positions[sorted.bodies[position]] = position;
    return patch;
}

static bool is_worn(const gh_index *index, const gh_patch *patch) {
    return patch && (patch->loose == index->loose_room || patch->hidden >= patch->first - patch->first / 4);
}

void gh_patch_prepare(gh_index *index, gh_arena *arena, uint32_t count) {
    if (!index->loose_room || is_worn(index, index->grid_patch) || is_worn(index, index->tree_patch))
        gh_index_forget(index);

    gh_grid *grid = index->grid;
    gh_tree *tree = index->tree;
    if (!grid && !tree) index->loose_room = LEAST_ROOM + ROOM_PER_ROOT * (uint32_t)__builtin_sqrtf((float)count);

    if (tree && !index->tree_patch)
        index->tree_patch = open_patch(index, arena, count, (gh_sorted_bodies){tree->bounds, tree->bodies});
    if (grid && !index->grid_patch && (index->grid_patch = open_patch(index, arena, count, grid->sorted)))
        grid->levels[grid->level_count++] =
            (gh_level){.slot_bits = 1, .first = count, .end = count, .starts = index->grid_patch->starts};
}

static void enter(gh_patch *patch, uint32_t position, uint32_t body, gh_bounds bounds) {
    patch->bounds[position] = bounds;
    patch->bodies[position] = body;
    patch->positions[body] = position;
}

static void take_out(gh_patch *patch, uint32_t body) {
    uint32_t position = patch->positions[body];
    if (position < patch->first) {
        patch->bounds[position] = GH_NOWHERE;
        patch->hidden++;
    } else {
        uint32_t last = patch->first + --patch->loose;
        enter(patch, position, patch->bodies[last], patch->bounds[last]);
    }
}

static void end_last_level(gh_index *index) {
    gh_patch *patch = index->grid_patch;
    if (patch) index->grid->levels[index->grid->level_count - 1].end = patch->starts[2] = patch->first + patch->loose;
}

void gh_patch_put(gh_index *index, uint32_t body, bool is_new) {
    for (int which = 0; which < 2; which++) {
        gh_patch *patch = which ? index->tree_patch : index->grid_patch;
        if (!patch) continue;

        GH_ASSERT(patch->loose < index->loose_room);
        if (!is_new) take_out(patch, body);
        enter(patch, patch->first + patch->loose++, body, index->bounds[body]);
    }
    end_last_level(index);
}

void gh_patch_remove(gh_index *index, uint32_t body, uint32_t last) {
    for (int which = 0; which < 2; which++) {
        gh_patch *patch = which ? index->tree_patch : index->grid_patch;
        if (!patch) continue;

        take_out(patch, body);
        if (body != last) enter(patch, patch->positions[last], body, index->bounds[body]);
    }
    end_last_level(index);
}
