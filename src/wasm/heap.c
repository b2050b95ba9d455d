/* The allocator of the wasm modules, in heap.c's place. Emscripten's smallest is five times its size, and would not
 * leave the baseline module within its limit. Blocks lie end to end, and a freed one merges with its free neighbours.
 */
#include "core/base.h"

enum { PAGE = 1 << 16, HEADER = 8, ALIGNMENT = 16, FREE = 1, BINS = 32 };

typedef struct block {
    uint32_t size_before;
    uint32_t size;              /* with the header, plus FREE while the block is in a bin */
    struct block *next, **link; /* of a free block; otherwise the caller's bytes start here */
} block;

/* Free blocks, by the leading zeros of their size. */
static block *bins[BINS];

/* Growing the memory detaches the glue's views of it. */
__attribute__((import_name("grew"))) void memory_grew(void);

static block *block_at(void *from, uint32_t offset) {
    return (block *)((char *)from + (int32_t)offset);
}

/* Takes the block out of its bin, and returns its size. Returns 0 for one in use. */
static uint32_t take(block *free) {
    if (!(free->size & FREE)) return 0;
    *free->link = free->next;
    if (free->next) free->next->link = free->link;
    return free->size -= FREE;
}

static void release(block *freed, uint32_t size) {
    uint32_t before = take(block_at(freed, -freed->size_before));
    size += before + take(block_at(freed, size));
    freed = block_at(freed, -before);
    block_at(freed, size)->size_before = size;
    block **bin = &bins[__builtin_clz(size)];
    freed->size = size + FREE;
    freed->link = bin;
    freed->next = *bin;
    if (*bin) (*bin)->link = &freed->next;
    *bin = freed;
}

void *gh_allocate(uint64_t wanted) {
    if (wanted >= INT32_MAX) return NULL;
    uint32_t size = ((uint32_t)wanted + HEADER + ALIGNMENT - 1) & -(uint32_t)ALIGNMENT;
    for (;;) {
        for (int bin = __builtin_clz(size); bin >= 0; bin--)
            for (block *found = bins[bin]; found; found = found->next) {
                if (found->size < size) continue;
                uint32_t spare = take(found) - size;
                found->size = size;
                block *rest = block_at(found, size);
                rest->size_before = size;
                if (spare) release(rest, spare);
                return &found->next;
            }
        /* The last header in memory is all zeros, which reads as in use. It becomes the header of the new pages. */
        uint32_t pages = size / PAGE + 1;
        int32_t old_pages = (int32_t)__builtin_wasm_memory_grow(0, pages);
        if (old_pages < 0) return NULL;
        memory_grew();
        // NOLINTNEXTLINE(performance-no-int-to-ptr): in wasm, an address is an offset into the memory
        release((block *)((uintptr_t)old_pages * PAGE - HEADER), pages * PAGE);
    }
}

void gh_free(void *memory) {
    if (!memory) return;
    block *freed = block_at(memory, -(uint32_t)HEADER);
    release(freed, freed->size);
}
