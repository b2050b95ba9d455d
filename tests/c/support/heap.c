#include "heap.h"

#include "check.h"

#include <stdlib.h>
#include <string.h>

/* Sizes are kept apart from the blocks. A header would hide a write just before a block from the sanitizer. */
static struct block {
    void *memory;
    size_t size;
} blocks[4096];

static size_t block_count;
static uint32_t until_refusal;
static bool refused;

void *gh_allocate(uint64_t size) {
    if (until_refusal && --until_refusal == 0) {
        refused = true;
        return NULL;
    }
    CHECK(block_count < LENGTH(blocks));
    void *memory = exact_array(size, 1);
    blocks[block_count++] = (struct block){memory, size};
    /* Fresh memory holds junk that differs from block to block, so that an answer which depends on it goes wrong. */
    return memset(memory, (int)((size + block_count) * 37 % 256), size);
}

void gh_free(void *memory) {
    if (!memory) return;
    size_t at = 0;
    while (at < block_count && blocks[at].memory != memory)
        at++;
    CHECK(at < block_count);
    blocks[at] = blocks[--block_count];
    free(memory);
}

size_t heap_live_blocks(void) {
    return block_count;
}

size_t heap_live_bytes(void) {
    size_t bytes = 0;
    for (size_t at = 0; at < block_count; at++)
        bytes += blocks[at].size;
    return bytes;
}

void heap_refuse_nth(uint32_t nth) {
    until_refusal = nth;
}

bool heap_refusal_is_pending(void) {
    return until_refusal > 0;
}

bool heap_take_refusal(void) {
    bool was_refused = refused;
    refused = false;
    return was_refused;
}
