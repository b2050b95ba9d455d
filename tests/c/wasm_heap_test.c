/* The wasm modules' allocator, natively, on a memory that ASan watches. wasm-heap.test.js builds it. */
#include "wasm/heap.h"

#include "core/base.h"

#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition, __LINE__))

enum { MOST_PAGES = 2048, SLOTS = 30000, MOST_STEPS = 200 };

static char *memory;
static uint32_t pages_used, page_limit = MOST_PAGES, growths;
static uint64_t steps, most_steps;

static struct slot {
    unsigned char *bytes;
    uint32_t size;
} slots[SLOTS];

static void fail(const char *condition, int line) {
    (void)fprintf(stderr, "line %d: %s\n", line, condition);
    abort();
}

/* The compiler calls this in every basic block of heap.c. */
// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __sanitizer_cov_trace_pc(void) {
    steps++;
}

void *gh_grow_memory(uint32_t pages) {
    if (pages > page_limit - pages_used) return NULL;
    char *start = memory + (size_t)pages_used * GH_PAGE_SIZE;
    ASAN_UNPOISON_MEMORY_REGION(start, (size_t)pages * GH_PAGE_SIZE);
    pages_used += pages;
    growths++;
    return memset(start, 0, (size_t)pages * GH_PAGE_SIZE);
}

static uint32_t random_below(uint32_t end) {
    static uint64_t state;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(((state >> 32) * end) >> 32);
}

/* While a block is held its bytes are poisoned, so ASan reports the allocator if it touches one. */
static void empty(uint32_t at) {
    struct slot *slot = &slots[at];
    ASAN_UNPOISON_MEMORY_REGION(slot->bytes, slot->size);
    for (uint32_t byte = 0; byte < slot->size; byte += 7)
        CHECK(slot->bytes[byte] == (unsigned char)at);
    gh_free(slot->bytes);
    *slot = (struct slot){0};
}

/* Allocates before it frees, as a load does. False if memory ran out. */
static bool reload(uint32_t at, uint32_t size) {
    steps = 0;
    unsigned char *bytes = gh_allocate(size);
    if (bytes) {
        CHECK((uintptr_t)bytes % 16 == 0);
        memset(bytes, (unsigned char)at, size);
        ASAN_POISON_MEMORY_REGION(bytes, size);
        empty(at);
        slots[at] = (struct slot){bytes, size};
    }
    if (steps > most_steps) most_steps = steps;
    return bytes;
}

static void check_all_merges_into_one(void) {
    for (uint32_t at = 0; at < SLOTS; at++)
        empty(at);
    uint32_t before = growths;
    CHECK(reload(0, pages_used * GH_PAGE_SIZE - 64) && growths == before);
    empty(0);
}

static void test_any_sizes_up_to_a_limit(void) {
    page_limit = 100;
    uint32_t refusals = 0;
    for (int turn = 0; turn < 40000; turn++) {
        uint32_t at = random_below(1000);
        if (random_below(4) == 0) empty(at);
        else refusals += !reload(at, random_below(1U << random_below(19)));
    }
    CHECK(refusals > 100 && refusals < 10000);
    CHECK(!gh_allocate(INT32_MAX - 1) && !gh_allocate(UINT32_MAX) && !gh_allocate(UINT64_MAX));
    check_all_merges_into_one();
    page_limit = MOST_PAGES;
}

/* Thousands of holes are each a little too small, which is the worst case of a first fit. */
static void test_reloading_many_small_spaces(void) {
    for (uint32_t at = 0; at < SLOTS; at++)
        CHECK(reload(at, 520));
    for (uint32_t at = 0; at < SLOTS; at += 2)
        empty(at);
    for (uint32_t at = 0; at < SLOTS; at += 2)
        CHECK(reload(at, 552));

    uint32_t warm = 0;
    for (int frame = 0; frame < 8; frame++) {
        if (frame == 3) warm = pages_used;
        for (uint32_t at = 0; at < SLOTS; at++)
            CHECK(reload(at, 500 + random_below(500)));
    }
    CHECK(pages_used == warm);
    check_all_merges_into_one();
}

int main(void) {
    memory = aligned_alloc(GH_PAGE_SIZE, (size_t)MOST_PAGES * GH_PAGE_SIZE);
    CHECK(memory);
    ASAN_POISON_MEMORY_REGION(memory, (size_t)MOST_PAGES * GH_PAGE_SIZE);

    test_any_sizes_up_to_a_limit();
    test_reloading_many_small_spaces();

    printf("at most %u steps to allocate and free\n", (unsigned)most_steps);
    CHECK(most_steps > 0 && most_steps <= MOST_STEPS);
    return 0;
}
