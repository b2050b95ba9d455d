/* Builds the directory of rows, and does without it. */
#include "space/rows.h"

#include "space/changes.h"

#include <string.h>

enum {
    KEPT_BYTES_PER_BODY = 2,
    CLEARED_PER_LOOKUP = 1024 /* bytes that can be cleared in the time of one binary search */
};

const gh_directory *gh_directory_for(gh_arena *arena, gh_space *space, uint32_t lookups) {
    if (space->directory || !space->rows || space->changes) return space->directory;
    GH_ASSERT(space->count);

    uint32_t entry_count = space->rows[space->count - 1] / GH_ROWS_PER_ENTRY + 1;
    size_t size = sizeof(gh_directory) + entry_count * sizeof(struct gh_directory_entry);
    bool is_kept = size <= space->count * KEPT_BYTES_PER_BODY;
    if (!is_kept && lookups < size / CLEARED_PER_LOOKUP + space->count / 16) return NULL;

    gh_directory *directory = is_kept ? gh_arena_keep(arena, size) : gh_arena_take(arena, size);
    if (!directory) return NULL;
    if (is_kept) space->directory = directory;

    /* An entry with no bodies is never asked how many come before it. */
    memset(directory, 0, size);
    directory->entry_count = entry_count;
    for (uint32_t body = space->count; body--;) {
        uint32_t row = space->rows[body];
        struct gh_directory_entry *entry = &directory->entries[row / GH_ROWS_PER_ENTRY];
        *entry = (struct gh_directory_entry){entry->rows | 1U << row % GH_ROWS_PER_ENTRY, body};
    }
    return directory;
}

GH_NOINLINE uint32_t gh_search_rows(const gh_space *space, uint32_t row) {
    const gh_changes *changes = space->changes;
    if (changes) return row < changes->row_room ? changes->bodies[row] : GH_NO_BODY;
    GH_ASSERT(space->rows && space->count);

    uint32_t body = 0;
    for (uint32_t left = space->count; left > 1; left -= left / 2)
        body += space->rows[body + left / 2] <= row ? left / 2 : 0;
    return space->rows[body] == row ? body : GH_NO_BODY;
}
