/* The buffers that results grow in. */
#include "core/result.h"

#include <string.h>

enum { LEAST_MARGIN = 256 };

GH_NOINLINE bool gh_buffer_reserve(gh_buffer *buffer, uint64_t size, size_t kept) {
    GH_ASSERT(kept <= size && kept <= buffer->capacity);
    if (buffer->data && size <= buffer->capacity) return true;

    /* A list that is being filled doubles. Any other gets a margin, so that a slowly growing game seldom moves it. */
    uint64_t capacity = size + (kept ? kept : size / 8) + LEAST_MARGIN;
    void *data = gh_allocate(capacity);
    if (!data) return false;

    if (buffer->data) memcpy(data, buffer->data, kept);
    gh_free(buffer->data);
    *buffer = (gh_buffer){data, (size_t)capacity};
    return true;
}

void *gh_result_extend(gh_result *result, uint32_t more, size_t item_size) {
    size_t used = result->count * item_size;
    if (!gh_buffer_reserve(&result->items, used + (uint64_t)more * item_size, used)) return NULL;
    return (char *)result->items.data + used;
}

void gh_result_free(gh_result *result) {
    gh_free(result->items.data);
    *result = (gh_result){0};
}
