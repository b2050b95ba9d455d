/* The scratch memory of one call, handed out and taken back like a stack.
 *
 * Running out of memory is sticky. So code may take several arrays and check once, a helper may simply give up, and
 * the call learns of it from gh_arena_close. */
#ifndef GH_ARENA_H
#define GH_ARENA_H

#include "core/base.h"

typedef struct gh_scratch *gh_mark;

/* Start it zeroed. */
typedef struct gh_arena {
    gh_mark top; /* keep a copy, to rewind to */
    bool exhausted;
} gh_arena;

/* Uninitialised, and aligned for any type. NULL once the arena is exhausted. */
void *gh_arena_take(gh_arena *arena, uint64_t size);

#define GH_TAKE(arena, type, count) ((type *)gh_arena_take(arena, (uint64_t)(count) * sizeof(type)))

/* For a list that is full: a copy of its `size` bytes, with room for as many again. */
void *gh_arena_double(gh_arena *arena, const void *list, size_t size);

/* As gh_arena_take, for memory that outlives the call, and is for its owner to gh_free. */
void *gh_arena_keep(gh_arena *arena, uint64_t size);

#define GH_KEEP(arena, type, count) ((type *)gh_arena_keep(arena, (uint64_t)(count) * sizeof(type)))

/* Gives back all that was taken since `top` was the mark. */
void gh_arena_rewind(gh_arena *arena, gh_mark mark);

/* Ends the call. Returns its status, unless memory ran out on the way. */
GH_INLINE gh_status gh_arena_close(gh_arena *arena, gh_status status) {
    if (arena->top) gh_arena_rewind(arena, NULL);
    return arena->exhausted ? GH_OUT_OF_MEMORY : status;
}

#endif
