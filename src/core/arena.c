/* Each array is a block of the heap. So no size need be known ahead, and a sanitizer sees where each one ends. */
#include "core/arena.h"

#include <string.h>

typedef struct gh_scratch {
    struct gh_scratch *below;
    max_align_t data[];
} gh_scratch;

void *gh_arena_keep(gh_arena *arena, uint64_t size) {
    void *memory = arena->exhausted ? NULL : gh_allocate(size);
    arena->exhausted = !memory;
    return memory;
}

void *gh_arena_take(gh_arena *arena, uint64_t size) {
    gh_scratch *block = gh_arena_keep(arena, sizeof *block + size);
    if (!block) return NULL;

    block->below = arena->top;
    arena->top = block;
    return block->data;
}

void *gh_arena_double(gh_arena *arena, const void *list, size_t size) {
    void *larger = gh_arena_take(arena, 2 * (uint64_t)size);
    return larger ? memcpy(larger, list, size) : NULL;
}

void gh_arena_rewind(gh_arena *arena, gh_mark mark) {
    while (arena->top != mark) {
        gh_scratch *block = arena->top;
        GH_ASSERT(block);
        arena->top = block->below;
        gh_free(block);
    }
}
