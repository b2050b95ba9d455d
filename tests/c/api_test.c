/* Each function and status of gridhit.h, on cases small enough to work out on paper. */
#include "gridhit.h"
#include "support/check.h"
#include "support/heap.h"

#include <math.h>
#include <string.h>

#define INTS(...)                                                                                                      \
    { GH_INT32, (const int32_t[]){__VA_ARGS__}, 0 }
#define DOUBLES(...)                                                                                                   \
    { GH_FLOAT64, (const double[]){__VA_ARGS__}, 0 }
#define CONSTANT(value)                                                                                                \
    { GH_CONSTANT, NULL, value }
#define LISTS(type, ...) lists((const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__}), sizeof(type))

/* Each test starts with these empty. */
static gh_space *space, *other;
static gh_result result;

/* Circles 0 and 1 overlap, and 1 and 2 just touch. */
static const gh_bodies CIRCLES = {{INTS(0, 30, 78, 500), INTS(0, 0, 0, 0), CONSTANT(24)}, .count = 4};

/* A floor of two tiles, and a wall on layer 2 that stands on the second. */
static const gh_bodies ROOM = {
    {INTS(0, 100, 150), INTS(100, 100, 0), [GH_W] = INTS(100, 100, 10), INTS(10, 10, 100), [GH_LAYER] = INTS(1, 1, 2)},
    .count = 3};

static bool lists(const void *expected, size_t size, size_t item_size) {
    return result.count * item_size == size && !memcmp(result.items.data, expected, size);
}

static bool is_refused(gh_status status, gh_field field, uint32_t index) {
    gh_error error = result.error;
    return status == GH_BAD_VALUE && error.fault == GH_FAULT_FIELD && error.field == field && error.index == index;
}

static bool has_fault(gh_status status, gh_fault fault, uint32_t index) {
    return status == GH_BAD_VALUE && result.error.fault == fault && result.error.index == index;
}

static bool has_hit(uint32_t place, gh_hit expected) {
    if (place >= result.count) return false;
    gh_hit hit = ((const gh_hit *)result.items.data)[place];
    return hit.row == expected.row && hit.t == expected.t && hit.x == expected.x && hit.y == expected.y &&
           hit.nx == expected.nx && hit.ny == expected.ny && hit.inside == expected.inside;
}

static void load(gh_space *into, const gh_bodies *bodies) {
    CHECK(gh_space_load(into, bodies, &result) == GH_OK);
}

static void resolution_is_a_power_of_two(void) {
    for (uint32_t resolution = 1; resolution <= GH_MAX_RESOLUTION; resolution *= 2) {
        gh_space *made = gh_space_create(resolution);
        CHECK(made);
        gh_space_destroy(made);
    }
    CHECK(!gh_space_create(0) && !gh_space_create(3) && !gh_space_create(2 * GH_MAX_RESOLUTION));
    gh_space_destroy(NULL);
}

static void an_empty_space_answers_with_nothing(void) {
    gh_shape ball = {.r = 1};
    CHECK(gh_space_pairs(space, NULL, 0, 0, &result) == GH_OK && !result.count);
    CHECK(gh_space_pairs(space, other, GH_BRUTE, 0, &result) == GH_OK && !result.count);
    CHECK(gh_space_contacts(space, NULL, NULL, 0, &result) == GH_OK && !result.count);
    CHECK(gh_space_query(space, &ball, NULL, &result) == GH_OK && !result.count);
    CHECK(gh_space_nearest(space, 0, 0, NULL, NULL, &result) == GH_OK && !result.count);
    CHECK(gh_space_raycast(space, 0, 0, 1, 1, NULL, &result) == GH_OK && !result.count);
    CHECK(gh_space_slide(space, &ball, &(gh_move){3, 4}, NULL, NULL, &result) == GH_OK && ball.x == 3 && ball.y == 4);
}

static void pairs_are_sorted_and_never_cut_short(void) {
    load(space, &CIRCLES);
    CHECK(gh_space_pairs(space, NULL, 0, 2, &result) == GH_OK && LISTS(gh_pair, {0, 1}, {1, 2}));
    CHECK(gh_space_pairs(space, NULL, GH_BRUTE, 2, &result) == GH_OK && LISTS(gh_pair, {0, 1}, {1, 2}));
    CHECK(result.candidates == 6);
    CHECK(gh_space_pairs(space, NULL, GH_UNSORTED, 2, &result) == GH_OK && result.count == 2);
    CHECK(gh_space_pairs(space, NULL, 0, 1, &result) == GH_TOO_MANY_PAIRS);
    gh_result_free(&result);
    CHECK(!result.items.data && !result.count);
    CHECK(gh_space_pairs(space, NULL, 0, 2, &result) == GH_OK && result.count == 2);
}

static void against_is_another_space_of_the_same_resolution(void) {
    load(space, &CIRCLES);
    load(other, &(gh_bodies){{INTS(500), INTS(5), INTS(0)}, 1, .rows = (const uint32_t[]){GH_MAX_ROWS - 1}});
    CHECK(gh_space_pairs(space, other, 0, 9, &result) == GH_OK && LISTS(gh_pair, {3, GH_MAX_ROWS - 1}));
    CHECK(gh_space_pairs(other, space, 0, 9, &result) == GH_OK && LISTS(gh_pair, {GH_MAX_ROWS - 1, 3}));
    gh_space *coarse = gh_space_create(1), *unfit[] = {space, coarse};
    for (size_t at = 0; at < 2; at++) {
        CHECK(gh_space_pairs(space, unfit[at], 0, 9, &result) == GH_BAD_ARGUMENT);
        CHECK(gh_space_contacts(space, unfit[at], NULL, 0, &result) == GH_BAD_ARGUMENT);
    }
    gh_space_destroy(coarse);
}

static void a_refused_load_names_the_value_and_changes_nothing(void) {
    const struct {
        gh_field field;
        gh_column column;
    } faults[] = {{GH_X, DOUBLES(0, NAN)}, {GH_Y, INTS(0, 2097153)},    {GH_R, DOUBLES(0, -0.001)},
                  {GH_SHAPE, INTS(0, 3)},  {GH_LAYER, DOUBLES(1, 0.5)}, {GH_MASK, DOUBLES(1, 0x1p32)}};
    const gh_bodies good = {{INTS(0, 0), INTS(0, 0), INTS(1, 1)}, .count = 2};
    load(space, &CIRCLES);
    for (size_t at = 0; at < LENGTH(faults); at++) {
        gh_bodies bad = good;
        bad.columns[faults[at].field] = faults[at].column;
        CHECK(is_refused(gh_space_load(space, &bad, &result), faults[at].field, 1));
    }
    gh_bodies bad = good;
    bad.columns[GH_SHAPE] = (gh_column)INTS(GH_CIRCLE, GH_BOX);
    CHECK(is_refused(gh_space_load(space, &bad, &result), GH_W, 1));
    bad.columns[GH_W] = (gh_column)CONSTANT(1);
    CHECK(is_refused(gh_space_load(space, &bad, &result), GH_H, 1));
    bad = good;
    bad.rows = (const uint32_t[]){7, 7};
    CHECK(gh_space_load(space, &bad, &result) == GH_REPEATED_ROW && result.error.index == 7);
    bad.rows = (const uint32_t[]){7, GH_MAX_ROWS};
    CHECK(has_fault(gh_space_load(space, &bad, &result), GH_FAULT_ROWS, 1));
    bad = (gh_bodies){{CONSTANT(0), CONSTANT(0), CONSTANT(0)}, .count = GH_MAX_ROWS + 1};
    CHECK(gh_space_load(space, &bad, &result) == GH_BAD_VALUE && result.error.fault == GH_FAULT_ROWS);
    bad = good;
    bad.rows = bad.chosen = (const uint32_t[]){0, 1};
    CHECK(gh_space_load(space, &bad, &result) == GH_BAD_ARGUMENT);
    heap_refuse_nth(1);
    CHECK(gh_space_load(space, &good, &result) == GH_OUT_OF_MEMORY);
    CHECK(gh_space_pairs(space, NULL, 0, 9, &result) == GH_OK && LISTS(gh_pair, {0, 1}, {1, 2}));
}

static void contacts_point_from_i_to_j(void) {
    load(space, &CIRCLES);
    CHECK(gh_space_contacts(space, NULL, (gh_pair[]){{0, 1}, {2, 1}}, 2, &result) == GH_OK);
    CHECK(LISTS(gh_contact, {1, 0, 18}, {-1, 0, 0}));
    CHECK(gh_space_contacts(space, NULL, (gh_pair[]){{0, 1}, {0, 3}}, 2, &result) == GH_NO_OVERLAP);
    CHECK(result.error.index == 1);
}

static void events_compare_two_frames(void) {
    const uint32_t ids[] = {30, 20, 10};
    gh_frame frame = {(gh_pair[]){{0, 1}, {1, 2}}, 2, (gh_pair[]){{10, 20}, {10, 30}}, 2, ids, 3, NULL, 0};
    gh_events events;
    CHECK(gh_frame_events(&frame, &events, &result) == GH_OK);
    CHECK(events.current_count == 2 && events.is_new[0] == 1 && events.is_new[1] == 0);
    CHECK(events.began_count == 1 && events.began->i == 20 && events.began->j == 30);
    CHECK(events.ended_count == 1 && events.ended->i == 10 && events.ended->j == 30);

    frame.pairs = (gh_pair[]){{0, 1}, {2, 1}};
    CHECK(gh_frame_events(&frame, &events, &result) == GH_UNORDERED_PAIR && result.error.index == 1);
    frame.ids_b = ids;
    frame.id_count_b = 1;
    CHECK(has_fault(gh_frame_events(&frame, &events, &result), GH_FAULT_IDS_B, 1));
    frame.id_count_a = frame.id_count_b = 2;
    CHECK(has_fault(gh_frame_events(&frame, &events, &result), GH_FAULT_IDS_A, 2));
    frame.ids_a = NULL;
    CHECK(gh_frame_events(&frame, &events, &result) == GH_BAD_ARGUMENT);
}

static void queries_list_rows(void) {
    const gh_shape ball = {.x = 100, .y = 100, .r = 50};
    load(space, &ROOM);
    CHECK(gh_space_query(space, &ball, NULL, &result) == GH_OK && LISTS(uint32_t, 0, 1, 2));
    CHECK(gh_space_query(space, &ball, &(gh_filter){1, 0}, &result) == GH_OK && LISTS(uint32_t, 1));
    CHECK(is_refused(gh_space_query(space, &(gh_shape){.type = GH_OUTLINE + 1}, NULL, &result), GH_SHAPE, 0));
    CHECK(gh_space_nearest(space, 140, 80, &(gh_nearest_options){.k = 9, .max_distance = INFINITY}, NULL, &result) ==
              GH_OK &&
          LISTS(uint32_t, 2, 1, 0));
    CHECK(gh_space_nearest(space, 140, 80, &(gh_nearest_options){.k = 9, .max_distance = 20}, NULL, &result) == GH_OK &&
          LISTS(uint32_t, 2, 1));
    CHECK(has_fault(gh_space_nearest(space, 0, 0, &(gh_nearest_options){.k = 1, .max_distance = -1}, NULL, &result),
                    GH_FAULT_MAX_DISTANCE, 0));
}

static void casts_list_hits_by_time(void) {
    const gh_shape ball = {.x = 100, .y = 50, .r = 10};
    load(space, &ROOM);
    CHECK(gh_space_cast(space, &ball, 80, 0, false, NULL, &result) == GH_OK && result.count == 1);
    CHECK(has_hit(0, (gh_hit){0.5, 140, 50, -1, 0, 2, false}));
    CHECK(gh_space_cast(space, &ball, 40, 0, false, NULL, &result) == GH_OK && !result.count);
    CHECK(gh_space_cast(space, &ball, 0, 80, true, NULL, &result) == GH_OK && result.count == 2);
    CHECK(has_hit(0, (gh_hit){0.5, 100, 90, 0, -1, 0, false}) && has_hit(1, (gh_hit){0.5, 100, 90, 0, -1, 1, false}));
    CHECK(is_refused(gh_space_cast(space, &ball, NAN, 0, false, NULL, &result), GH_DX, 0));
    CHECK(is_refused(gh_space_cast(space, &ball, 0, 1e9, false, NULL, &result), GH_DY, 0));

    CHECK(gh_space_raycast(space, 152, 50, 0, 0, NULL, &result) == GH_OK);
    CHECK(has_hit(0, (gh_hit){0, 152, 50, -1, 0, 2, true}));
    CHECK(has_fault(gh_space_raycast(space, 0, 0, INFINITY, 0, NULL, &result), GH_FAULT_RAY_END, 0) &&
          result.error.field == GH_X);
    CHECK(has_fault(gh_space_raycast(space, 0, 0, 0, NAN, NULL, &result), GH_FAULT_RAY_END, 0) &&
          result.error.field == GH_Y);
}

static void a_slide_crosses_seams_and_stops_at_walls(void) {
    const gh_shape start = {.x = 20, .y = 70, .w = 10, .h = 10, .type = GH_BOX};
    gh_shape crate = start;
    load(space, &ROOM);
    CHECK(gh_space_slide(space, &crate, &(gh_move){160, 80}, NULL, NULL, &result) == GH_OK && crate.x == 140 &&
          crate.y == 90);
    CHECK(result.count == 2 && has_hit(0, (gh_hit){0.25, 60, 90, 0, -1, 0, false}));
    crate = start;
    CHECK(gh_space_slide(space, &crate, &(gh_move){160, 80}, &(gh_slide_options){.one_way = 2}, NULL, &result) ==
              GH_OK &&
          crate.x == 180 && crate.y == 90);

    gh_shape speck = {.x = 20};
    CHECK(gh_space_slide(space, &speck, &(gh_move){0, 200}, NULL, NULL, &result) == GH_OK &&
          speck.y == 100 - 1.0 / 256);
}

static void touching_counts_for_circles_only(void) {
    const gh_shape left = {.w = 4, .h = 4, .type = GH_BOX}, right = {.x = 4, .w = 4, .h = 4, .type = GH_BOX};
    CHECK(gh_shapes_overlap(&left, &right, &result) == GH_OK && result.count == 0);
    CHECK(gh_shapes_overlap(&left, &(gh_shape){.x = 7, .y = 8, .r = 5}, &result) == GH_OK && result.count == 1);
    CHECK(is_refused(gh_shapes_overlap(&left, &(gh_shape){.r = -1}, &result), GH_R, 1));
}

static void the_fixed_grid_searches_three_by_three(void) {
    const gh_fixed_grid grid = {48, 4, 3};
    load(space, &CIRCLES);
    CHECK(gh_fixed_grid_block(&grid, 50, 50, 0, &result) == GH_OK && LISTS(uint32_t, 5));
    CHECK(gh_fixed_grid_block(&grid, -9, 999, 1, &result) == GH_OK && LISTS(uint32_t, 4, 5, 8, 9));
    CHECK(gh_fixed_grid_cells(&grid, space, &result) == GH_OK && LISTS(gh_pair, {0, 0}, {0, 1}, {1, 2}, {3, 3}));
    CHECK(gh_fixed_grid_candidates(&grid, space, &result) == GH_OK && result.candidates == 3);
    CHECK(gh_fixed_grid_pairs(&grid, space, 2, &result) == GH_OK && LISTS(gh_pair, {0, 1}, {1, 2}));
    CHECK(gh_fixed_grid_pairs(&grid, space, 1, &result) == GH_TOO_MANY_PAIRS);
    CHECK(gh_fixed_grid_pairs(&(gh_fixed_grid){47, 4, 3}, space, 2, &result) == GH_CELL_TOO_SMALL &&
          !result.error.index);
    CHECK(gh_fixed_grid_block(&grid, 0, 0, 2, &result) == GH_BAD_ARGUMENT);
    load(other, &ROOM);
    CHECK(gh_fixed_grid_cells(&grid, other, &result) == GH_NOT_A_CIRCLE && !result.error.index);

    const gh_fixed_grid unfit[] = {{0, 1, 1},        {48, 0, 1},         {48, 1, 0},
                                   {48, 4097, 4096}, {48, 65536, 65537}, {2097153, 1, 1}};
    for (size_t at = 0; at < LENGTH(unfit); at++) {
        CHECK(gh_fixed_grid_block(&unfit[at], 0, 0, 1, &result) == GH_BAD_ARGUMENT);
        CHECK(gh_fixed_grid_cells(&unfit[at], space, &result) == GH_BAD_ARGUMENT);
        CHECK(gh_fixed_grid_candidates(&unfit[at], space, &result) == GH_BAD_ARGUMENT);
        CHECK(gh_fixed_grid_pairs(&unfit[at], space, 9, &result) == GH_BAD_ARGUMENT);
    }
}

static void run(void (*test)(void), const char *name) {
    describe_case("%s", name);
    space = gh_space_create(GH_DEFAULT_RESOLUTION);
    other = gh_space_create(GH_DEFAULT_RESOLUTION);
    test();
    gh_space_destroy(space);
    gh_space_destroy(other);
    gh_result_free(&result);
    CHECK(heap_live_blocks() == 0);
}

#define RUN(test) run(test, #test)

int main(void) {
    RUN(resolution_is_a_power_of_two);
    RUN(an_empty_space_answers_with_nothing);
    RUN(pairs_are_sorted_and_never_cut_short);
    RUN(against_is_another_space_of_the_same_resolution);
    RUN(a_refused_load_names_the_value_and_changes_nothing);
    RUN(contacts_point_from_i_to_j);
    RUN(events_compare_two_frames);
    RUN(queries_list_rows);
    RUN(casts_list_hits_by_time);
    RUN(a_slide_crosses_seams_and_stops_at_walls);
    RUN(touching_counts_for_circles_only);
    RUN(the_fixed_grid_searches_three_by_three);
}
