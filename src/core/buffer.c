#include "core/base.h"

#include <string.h>

typedef uint32_t __attribute__((may_alias)) word;

void gh_copy(void *to, const void *from, size_t size) {
    if (GH_SMALL) {
        for (size_t at = 0; at < size / sizeof(word); at++)
            ((word *)to)[at] = ((const word *)from)[at];
    } else {
        memcpy(to, from, size);
    }
}

void gh_clear(uint32_t *words, uint32_t count) {
    if (GH_SMALL) {
        /* A volatile store keeps the compiler from turning the loop back into memset. */
        while (count--)
            ((volatile uint32_t *)words)[count] = 0;
    } else {
        memset(words, 0, count * sizeof *words);
    }
}

GH_NOINLINE bool gh_buffer_reserve(gh_buffer *buffer, uint64_t size, size_t kept) {
    if (buffer->data && size <= buffer->capacity) return true;
    /* A list that is being filled doubles. Any other buffer gets a margin, so that a slowly growing game seldom moves.
     */
    uint64_t capacity = size + (kept ? kept : size / 8) + 256;
    void *data = gh_allocate(capacity);
    if (!data) return false;
    if (buffer->data) gh_copy(data, buffer->data, kept);
    gh_free(buffer->data);
    *buffer = (gh_buffer){data, (size_t)capacity};
    return true;
}

void *gh_result_append(gh_result *result, size_t item_size) {
    size_t used = result->count * item_size;
    if (!gh_buffer_reserve(&result->items, used + item_size, used)) return NULL;
    result->count++;
    return (char *)result->items.data + used;
}

void gh_result_free(gh_result *result) {
    gh_free(result->items.data);
    *result = (gh_result){0};
}
