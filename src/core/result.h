/* Filling a caller's gh_result, with items or with the cause of a failure. */
#ifndef GH_RESULT_H
#define GH_RESULT_H

#include "core/arena.h"

/* Makes room for `size` bytes and keeps the first `kept`. False if memory ran out, with the buffer as it was. */
bool gh_buffer_reserve(gh_buffer *buffer, uint64_t size, size_t kept);

/* Makes room for `more` items after the result's own, and returns where they go. NULL if memory ran out. */
void *gh_result_extend(gh_result *result, uint32_t more, size_t item_size);

/* The same for a list that starts anew. */
GH_INLINE void *gh_result_start(gh_result *result, uint32_t most, size_t item_size) {
    result->count = 0;
    return gh_result_extend(result, most, item_size);
}

/* As gh_result_extend, for a call that has an arena: failing exhausts that. */
GH_INLINE void *gh_result_room(gh_arena *arena, gh_result *result, uint32_t more, size_t item_size) {
    void *room = arena->exhausted ? NULL : gh_result_extend(result, more, item_size);
    arena->exhausted = !room;
    return room;
}

GH_INLINE gh_status gh_fail(gh_result *result, gh_status status, uint32_t index) {
    result->error.index = index;
    return status;
}

GH_INLINE gh_status gh_refuse(gh_result *result, gh_fault fault, uint32_t index) {
    result->error.fault = fault;
    return gh_fail(result, GH_BAD_VALUE, index);
}

GH_INLINE gh_status gh_refuse_field(gh_result *result, gh_field field, uint32_t index) {
    result->error.field = field;
    return gh_refuse(result, GH_FAULT_FIELD, index);
}

#endif
