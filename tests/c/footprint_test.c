/* What a space keeps, counted to the byte. */
#include "support/heap.h"
#include "support/world.h"

enum { BYTES_PER_BODY = 96, BYTES_PER_SPACE = 4096, SEARCHES_FOR_TREE = 20 };

/* With every index built, and the caller's result set aside. */
static size_t bytes_kept(const scene *s, uint32_t seed) {
    dice d = {.state = seed};
    gh_bodies table = roll_table(&d, s);
    gh_space *space = gh_space_create(s->resolution);
    gh_result result = {0};
    CHECK(gh_space_load(space, &table, &result) == GH_OK);
    gh_status status = gh_space_pairs(space, NULL, 0, 1000, &result);
    CHECK(status == GH_OK || status == GH_TOO_MANY_PAIRS);
    CHECK(gh_space_query(space, &(gh_shape){.r = 1}, NULL, &result) == GH_OK);
    for (int search = 0; search < SEARCHES_FOR_TREE; search++)
        CHECK(gh_space_nearest(space, 0, 0, 100, 1, NULL, &result) == GH_OK);
    gh_result_free(&result);
    size_t bytes = heap_live_bytes();

    CHECK(gh_space_load(space, &(gh_bodies){0}, &result) == GH_OK);
    gh_result_free(&result);
    CHECK(heap_live_bytes() <= BYTES_PER_SPACE);
    gh_space_destroy(space);
    free_table(&table);
    return bytes;
}

int main(void) {
    /* Tables and trees are at their emptiest just past a power of two. */
    static const uint32_t counts[] = {1, 9, 65, 200, 513, 1025, 4097};
    for (layout kind = 0; kind < LAYOUT_COUNT; kind++) {
        for (uint32_t at = 0; at < LENGTH(counts); at++) {
            scene s = {256, counts[at], kind, BOTH_SHAPES, MANY_LAYERS, SHUFFLED, .unit = 256};
            describe_case("layout %d, %u bodies", kind, s.count);
            size_t bytes = bytes_kept(&s, at);
            describe_case("layout %d, %u bodies: %zu bytes", kind, s.count, bytes);
            CHECK(bytes <= BYTES_PER_SPACE + (size_t)BYTES_PER_BODY * s.count);
        }
    }
}
