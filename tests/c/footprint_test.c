/* What a space keeps, counted to the byte. */
#include "support/heap.h"
#include "support/world.h"

enum {
    BYTES_PER_BODY = 96,
    BYTES_WITH_SET = 128,
    BYTES_WITH_MOVING_SET = 224,
    BYTES_PER_SPACE = 4096,
    SEARCHES_FOR_TREE = 20
};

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
        CHECK(gh_space_nearest(space, 0, 0, &(gh_nearest_options){.k = 100, .max_distance = 1}, NULL, &result) ==
              GH_OK);
    gh_result_free(&result);
    size_t bytes = heap_live_bytes();

    CHECK(gh_space_load(space, &(gh_bodies){0}, &result) == GH_OK);
    gh_result_free(&result);
    CHECK(heap_live_bytes() <= BYTES_PER_SPACE);
    gh_space_destroy(space);
    free_table(&table);
    return bytes;
}

/* Searches that build the grid and the tree, of the present bounds and of the swept ones. */
static void build_indexes(gh_space *space, gh_result *result) {
    for (int search = 0; search < 2 * SEARCHES_FOR_TREE; search++) {
        CHECK(gh_space_query(space, &(gh_shape){.r = 1}, NULL, result) == GH_OK);
        CHECK(gh_space_nearest(space, 0, 0, &(gh_nearest_options){.k = 100, .max_distance = 1}, NULL, result) == GH_OK);
        CHECK(gh_space_cast(space, &(gh_shape){.r = 1}, search % 2 ? 1 : 1e5, 1e5 * (search % 2), false, NULL,
                            result) == GH_OK);
    }
}

/* The most that a space keeps for each body while they all change, again and again. */
static size_t most_while_changing(gh_space *space) {
    enum { COUNT = 4097 };
    dice d = {.state = 1};
    scene s = {256, COUNT, SWARM, .unit = 256};
    gh_result result = {0};

    size_t most = 0;
    for (uint32_t time = 0; time < 8 * COUNT; time++) {
        gh_shape shape = roll_shape(&d, &s, BOTH_SHAPES);
        CHECK(gh_space_set(space, time % COUNT, &shape, 1, 1, NULL, &result) == GH_OK);
        if (heap_live_bytes() > most) most = heap_live_bytes();
        if (time % 1000) continue;

        build_indexes(space, &result);
        gh_result_free(&result);
    }

    gh_space_destroy(space);
    return most / COUNT;
}

int main(void) {
    size_t at_rest = most_while_changing(gh_space_create(256)),
           moving = most_while_changing(gh_space_create_moving(256));
    describe_case("with set: %zu bytes a body, and %zu if they move", at_rest, moving);
    CHECK(at_rest <= BYTES_WITH_SET && moving <= BYTES_WITH_MOVING_SET);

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
