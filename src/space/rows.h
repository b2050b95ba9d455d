/* From a row to its body, in a space where some rows are off or were not chosen. */
#ifndef GH_ROWS_H
#define GH_ROWS_H

#include "space/space.h"

enum { GH_ROWS_PER_ENTRY = 32 };

/* Bodies are in the order of their rows, so a row's body is the number of bodies in earlier rows. */
typedef struct gh_directory {
    uint32_t entry_count;
    struct gh_directory_entry {
        uint32_t rows;   /* a bit for each that has a body */
        uint32_t before; /* the bodies of all earlier entries */
    } entries[];
} gh_directory;

/* A directory for this many look-ups, or NULL if there is no need, it would not pay or memory ran out. The space keeps
 * it unless its rows are so sparse that it is large; then it lasts as long as the arena. */
const gh_directory *gh_directory_for(gh_arena *arena, gh_space *space, uint32_t lookups);

/* The same as gh_body_in_row, by binary search, or by the table of a space that has changed. */
uint32_t gh_search_rows(const gh_space *space, uint32_t row);

/* GH_NO_BODY if the row was not loaded or is switched off. The directory may be NULL. */
GH_INLINE uint32_t gh_body_in_row(const gh_space *space, const gh_directory *directory, uint32_t row) {
    if (!directory) return space->rows ? gh_search_rows(space, row) : row < space->count ? row : GH_NO_BODY;
    if (row / GH_ROWS_PER_ENTRY >= directory->entry_count) return GH_NO_BODY;

    struct gh_directory_entry entry = directory->entries[row / GH_ROWS_PER_ENTRY];
    uint32_t bit = 1U << row % GH_ROWS_PER_ENTRY;
    return entry.rows & bit ? entry.before + (uint32_t)__builtin_popcount(entry.rows & (bit - 1)) : GH_NO_BODY;
}

#endif
