/* The allocator of the wasm modules, in core/heap.c's place. It is a fraction of the size of Emscripten's smallest.
 *
 * Blocks lie end to end, and a freed one merges with its free neighbours. Free blocks wait in bins by size, with a
 * bitmap of the bins in use, so no call walks a list. This is two-level segregated fit (Masmano et al., "TLSF: a New
 * Dynamic Memory Allocator for Real-Time Systems", 2004). */
#include "wasm/heap.h"

#include "core/base.h"

typedef struct block {
    uint32_t size_before;       /* 0 for the first block */
    uint32_t size;              /* with the header, plus FREE while the block is in a bin */
    struct block *next, **link; /* of a free block; otherwise the caller's bytes start here */
} block;

enum {
    HEADER = offsetof(block, next),
    GRAIN = 4 * sizeof(void *), /* of sizes, and of the addresses handed out */
    FREE = 1,
    SPLIT_BITS = 3, /* each power of two is split into eight bins */
    BINS = 256,
    SMALL_HEAP_PAGES = (32 << 20) / GH_PAGE_SIZE
};

_Static_assert(sizeof(block) <= GRAIN, "the smallest block must hold its links");

static block *bins[BINS];
static uint32_t bins_in_use[BINS / 32];

/* A header of size 0 that ends the memory, and reads as in use. NULL until the first growth. */
static block *end;
static uint32_t heap_pages;

static block *block_at(void *from, ptrdiff_t offset) {
    return (block *)((char *)from + offset);
}

static block *block_before(block *after) {
    return block_at(after, -(ptrdiff_t)after->size_before);
}

/* The size as a tiny float, rounded down: its exponent, and then the SPLIT_BITS after its leading one. */
static uint32_t bin_of(uint32_t size) {
    GH_ASSERT(size && size % GRAIN == 0);
    uint32_t shift = 31 - SPLIT_BITS - (uint32_t)__builtin_clz(size);
    return (shift << SPLIT_BITS) + (size >> shift);
}

/* Takes the block out of its bin, and returns its size. Returns 0 for one in use. */
static uint32_t take(block *taken) {
    if (!(taken->size & FREE)) return 0;
    taken->size -= FREE;

    *taken->link = taken->next;
    if (taken->next) taken->next->link = taken->link;

    uint32_t bin = bin_of(taken->size);
    if (!bins[bin]) bins_in_use[bin / 32] &= ~(1U << bin % 32);
    return taken->size;
}

/* Merges the block with its free neighbours, and puts the whole first in its bin. */
static void release(block *freed, uint32_t size) {
    freed->size = size;
    size += take(block_at(freed, size));
    if (take(block_before(freed))) {
        freed = block_before(freed);
        size += freed->size;
    }
    freed->size = size + FREE;
    block_at(freed, size)->size_before = size;

    uint32_t bin = bin_of(size);
    freed->link = &bins[bin];
    freed->next = bins[bin];
    if (freed->next) freed->next->link = &freed->next;
    bins[bin] = freed;
    bins_in_use[bin / 32] |= 1U << bin % 32;
}

/* A free block of at least this size, or NULL. Every block in a later bin is large enough. In the size's own bin only
 * the first is tried, which is the latest freed. */
static block *find_free(uint32_t size) {
    uint32_t bin = bin_of(size);
    if (bins[bin] && bins[bin]->size >= size) return bins[bin];

    for (bin++; bin < BINS; bin = (bin | 31) + 1) {
        uint32_t later = bins_in_use[bin / 32] >> bin % 32;
        if (later) return bins[bin + (uint32_t)__builtin_ctz(later)];
    }
    return NULL;
}

/* False if the host refuses. */
static bool add_pages(uint32_t pages) {
    char *start = gh_grow_memory(pages);
    if (!start) return false;

    /* Nothing else grows the memory. */
    GH_ASSERT(!end || start == (char *)end + HEADER);

    /* The old end becomes the header of the new pages. */
    block *added = end ? end : block_at(start, GRAIN - HEADER);
    end = block_at(start + (size_t)pages * GH_PAGE_SIZE, -HEADER);
    heap_pages += pages;
    release(added, (uint32_t)((char *)end - (char *)added));
    return true;
}

/* Makes the last block a free one of at least this size. Some hosts copy the whole memory to grow it, so it doubles
 * while small, and later grows by a quarter. If that is refused, it asks for ever less. */
static bool grow(uint32_t size) {
    uint32_t last = end ? block_before(end)->size : 0;
    uint32_t have = last & FREE ? last - FREE : 0;
    uint32_t least = (size > have ? size - have : 0) / GH_PAGE_SIZE + 1;

    uint32_t generous = heap_pages < SMALL_HEAP_PAGES ? heap_pages : heap_pages / 4;
    for (uint32_t pages = generous; pages > least; pages /= 4)
        if (add_pages(pages)) return true;
    return add_pages(least);
}

void *gh_allocate(uint64_t wanted) {
    if (wanted >= INT32_MAX) return NULL;
    uint32_t size = ((uint32_t)wanted + HEADER + GRAIN - 1) / GRAIN * GRAIN;

    block *found = find_free(size);
    if (!found) {
        if (!grow(size)) return NULL;
        found = block_before(end);
    }

    GH_ASSERT(found->size & FREE && found->size > size);
    uint32_t spare = take(found) - size;
    if (spare) {
        found->size = size;
        block *rest = block_at(found, size);
        rest->size_before = size;
        release(rest, spare);
    }
    return &found->next;
}

void gh_free(void *memory) {
    if (!memory) return;
    block *freed = block_at(memory, -HEADER);
    GH_ASSERT(!(freed->size & FREE) && block_at(freed, freed->size)->size_before == freed->size);
    release(freed, freed->size);
}
