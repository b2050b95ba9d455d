/* Turned rectangles and outlines through gridhit.h, on cases small enough to work out on paper. */
#include "gridhit.h"
#include "support/check.h"
#include "support/heap.h"

#include <math.h>

static gh_space *space;
static gh_result result;

static const double RAMP[] = {0, 0, 40, 0, 40, -30}, DENT[] = {0, 0, 8, 0, 4, 2, 8, 8, 0, 8};

/* A ramp, and a 4 by 2 rectangle at 100, 0 that is turned by a quarter. */
static gh_status load(const gh_outline *outline, int32_t shape) {
    gh_bodies table = {{[GH_X] = {GH_INT32, (const int32_t[]){100, 0}, 0},
                        [GH_Y] = {GH_CONSTANT, NULL, 0},
                        [GH_W] = {GH_CONSTANT, NULL, 4},
                        [GH_H] = {GH_CONSTANT, NULL, 2},
                        [GH_ROTATION] = {GH_FLOAT64, (const double[]){2 * atan(1), 0}, 0},
                        [GH_SHAPE] = {GH_INT32, (const int32_t[]){GH_RECT, shape}, 0}},
                       2,
                       .outlines = outline,
                       .outline_count = 1};
    return gh_space_load(space, &table, &result);
}

static void a_table_takes_both_and_gives_them_back(void) {
    CHECK(load(&(gh_outline){RAMP, 3, .r = 0}, GH_OUTLINE) == GH_OK);

    gh_outline held;
    const double turned[] = {99, -2, 101, -2, 101, 2, 99, 2}, ramp[] = {0, 0, 40, -30, 40, 0};
    CHECK(gh_space_shape_of(space, 0, NULL, &held, &result) == GH_OK && held.count == 4);
    for (size_t at = 0; at < LENGTH(turned); at++)
        CHECK(held.points[at] == turned[at]);
    CHECK(gh_space_shape_of(space, 1, NULL, &held, &result) == GH_OK && held.count == 3 && held.r == 0);
    for (size_t at = 0; at < LENGTH(ramp); at++)
        CHECK(held.points[at] == ramp[at]);

    CHECK(gh_space_shape_of(space, 2, NULL, &held, &result) == GH_OK && !held.count);
    CHECK(gh_space_shape_of(space, 1, &(gh_filter){2, -1}, &held, &result) == GH_OK && !held.count);
}

static void a_fault_names_the_row_and_the_point(void) {
    CHECK(load(&(gh_outline){DENT, 5, .r = 0}, GH_OUTLINE) == GH_BAD_VALUE);
    CHECK(result.error.fault == GH_FAULT_SUNK_POINT && result.error.index == 1 && result.error.point == 2);
    CHECK(load(&(gh_outline){RAMP, 0, .r = 0}, GH_OUTLINE) == GH_BAD_VALUE &&
          result.error.fault == GH_FAULT_POINT_COUNT);
    CHECK(load(&(gh_outline){RAMP, 3, .r = -1}, GH_OUTLINE) == GH_BAD_VALUE &&
          result.error.fault == GH_FAULT_OUTLINE_R);
    CHECK(load(&(gh_outline){RAMP, 3, .r = 0}, GH_OUTLINE + 1) == GH_BAD_VALUE && result.error.field == GH_SHAPE);
}

static void a_concave_body_comes_back_as_parts_and_names_a_bad_one(void) {
    gh_outline parts[] = {{RAMP, 3, .r = 0}, {RAMP, 2, .r = 1}}, whole = {.r = 2, .parts = parts, .part_count = 2},
               held;
    CHECK(load(&whole, GH_OUTLINE) == GH_OK);
    uint32_t found = 0;
    for (uint32_t row = 0; row < 4; row++) {
        CHECK(gh_space_shape_of(space, row, NULL, &held, &result) == GH_OK);
        found += held.part_count == 2 && !held.count && held.parts[0].count == 3 && held.parts[1].r == 3;
    }
    CHECK(found == 1);

    parts[1] = (gh_outline){DENT, 5, .r = 0};
    CHECK(load(&whole, GH_OUTLINE) == GH_BAD_VALUE && result.error.fault == GH_FAULT_SUNK_POINT &&
          result.error.part == 1);
    whole.count = 3;
    CHECK(load(&whole, GH_OUTLINE) == GH_BAD_VALUE && result.error.fault == GH_FAULT_PARTS &&
          result.error.part == GH_MAX_PARTS);
}

static void an_outline_can_ask(void) {
    CHECK(load(&(gh_outline){RAMP, 3, .r = 0}, GH_OUTLINE) == GH_OK);
    gh_shape capsule = {.x = 20, .y = -50, .type = GH_OUTLINE, .outline = {(const double[]){0, -5, 0, 5}, 2, .r = 4}};

    CHECK(gh_space_cast(space, &capsule, 0, 50, false, NULL, &result) == GH_OK && result.count == 1);
    gh_hit hit = *(const gh_hit *)result.items.data;
    CHECK(hit.row == 1 && hit.t == 0.5 && hit.x == 20 && hit.y == -25 && hit.nx == -0.6 && hit.ny == -0.8);

    CHECK(gh_space_slide(space, &capsule, &(gh_move){0, 50}, NULL, NULL, &result) == GH_OK);
    CHECK(capsule.x == 8 && capsule.y == -16);
}

/* With every index built, and with layers and rows to keep as well. */
static void turned_rectangles_keep_at_most_96_bytes_each(void) {
    enum { COUNT = 4097, BYTES_PER_SPACE = 4096 };
    static int32_t places[COUNT], layers[COUNT];
    for (int32_t row = 0; row < COUNT; row++) {
        places[row] = row * 7;
        layers[row] = row ? 1 + row % 30 : 0;
    }

    gh_bodies table = {{[GH_X] = {GH_INT32, places, 0},
                        [GH_Y] = {GH_INT32, layers, 0},
                        [GH_LAYER] = {GH_INT32, layers, 0},
                        [GH_W] = {GH_CONSTANT, NULL, 4},
                        [GH_H] = {GH_CONSTANT, NULL, 2},
                        [GH_ROTATION] = {GH_CONSTANT, NULL, 1},
                        [GH_SHAPE] = {GH_CONSTANT, NULL, GH_RECT}},
                       .count = COUNT};
    CHECK(gh_space_load(space, &table, &result) == GH_OK);
    CHECK(gh_space_pairs(space, NULL, 0, UINT32_MAX, &result) == GH_OK);
    CHECK(gh_space_query(space, &(gh_shape){.r = 1}, NULL, &result) == GH_OK);
    CHECK(gh_space_nearest(space, 0, 0, &(gh_nearest_options){.k = 50, .max_distance = INFINITY}, NULL, &result) ==
          GH_OK);
    gh_result_free(&result);
    CHECK(heap_live_bytes() <= BYTES_PER_SPACE + 96 * COUNT);
}

#define RUN(test) (describe_case(#test), test())

int main(void) {
    space = gh_space_create(GH_DEFAULT_RESOLUTION);
    RUN(a_table_takes_both_and_gives_them_back);
    RUN(a_fault_names_the_row_and_the_point);
    RUN(a_concave_body_comes_back_as_parts_and_names_a_bad_one);
    RUN(an_outline_can_ask);
    RUN(turned_rectangles_keep_at_most_96_bytes_each);

    gh_space_destroy(space);
    CHECK(heap_live_blocks() == 0);
}
