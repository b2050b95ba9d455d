/* Changes one body. It is loaded as a space of its own, so it is checked and rounded just as any other. */
#include "index/patch.h"
#include "space/changes.h"
#include "space/rows.h"

static gh_status change(gh_space *space, uint32_t row, const gh_space *from) {
    uint32_t body = gh_body_in_row(space, NULL, row);
    bool is_new = body == GH_NO_BODY;
    if (is_new && !from->count) return GH_OK;

    gh_arena arena = {0};
    if (!gh_make_room(space, &arena, row, from)) return GH_OUT_OF_MEMORY;
    gh_patch_prepare(&space->index, &arena, space->count);
    gh_patch_prepare(&space->swept, &arena, space->count);
    if (arena.exhausted) return GH_OUT_OF_MEMORY;

    if (from->count) {
        if (is_new) body = space->count;
        gh_put_body(space, body, row, from);
        gh_patch_put(&space->index, body, is_new);
        gh_patch_put(&space->swept, body, is_new);
    } else {
        gh_remove_body(space, body);
        gh_patch_remove(&space->index, body, space->count);
        gh_patch_remove(&space->swept, body, space->count);
    }
    return GH_OK;
}

gh_status gh_space_set(gh_space *space, uint32_t row, const gh_table *body, gh_result *result) {
    if (row >= GH_MAX_ROWS || (body && (body->length != 1 || body->rows))) return GH_BAD_ARGUMENT;

    gh_space one = {space->resolution, .is_moving = space->is_moving};
    gh_status status = body ? gh_space_load_table(&one, body, result) : GH_OK;
    if (!status) status = change(space, row, &one);
    gh_space_release(&one);
    return status;
}
