/* run.js, call for call, on the C API. Its argument is the file that holds the recorded hash. */
#include "gridhit.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES = 1000, ACTORS = 120, WALLS = 48, CROWD = 900, SIDE = 400, ONE_WAY = 8 };

typedef struct table {
    double values[GH_H + 1][CROWD];
    int32_t shapes[CROWD], layers[CROWD], masks[CROWD];
    uint32_t count;
} table;

/* The state that one gh_frame_events hands to the next lies in its result, so two take turns. */
typedef struct tracker {
    gh_result results[2];
    gh_events events;
} tracker;

static uint32_t seed = 20261012, hash_a = 1, hash_b = 2, ids[ACTORS];
static gh_space *actors, *walls, *crowd, *moving;
static gh_result result, pairs;
static table actor_table, other_table;

static void must(gh_status status) {
    if (status == GH_OK) return;
    fprintf(stderr, "a call failed with status %d\n", status);
    exit(EXIT_FAILURE);
}

static double between(double low, double high) {
    seed = seed * 1664525 + 1013904223;
    return low + seed / 0x1p32 * (high - low);
}

static void add(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    for (int shift = 32; shift >= 0; shift -= 32) {
        uint32_t mixed = (hash_a ^ (uint32_t)(bits >> shift)) * 0x9E3779B1U;
        hash_a = mixed ^ mixed >> 15;
        hash_b = hash_b * 0x85EBCA6BU + hash_a;
    }
}

static void add_words(const void *words, uint32_t count) {
    add(count);
    for (uint32_t at = 0; at < count; at++)
        add(((const uint32_t *)words)[at]);
}

static void add_rows(gh_status status) {
    must(status);
    add_words(result.items.data, result.count);
}

static void add_hits(gh_status status) {
    must(status);
    add(7 * result.count);
    for (uint32_t at = 0; at < result.count; at++) {
        gh_hit hit = ((const gh_hit *)result.items.data)[at];
        const double numbers[] = {hit.row, hit.t, hit.x, hit.y, hit.nx, hit.ny, hit.inside};
        for (int field = 0; field < 7; field++)
            add(numbers[field]);
    }
}

static void make_table(table *t, uint32_t count, double least, double most) {
    t->count = count;
    for (uint32_t row = 0; row < count; row++) {
        t->values[GH_X][row] = between(-SIDE / 2.0, SIDE / 2.0);
        t->values[GH_Y][row] = between(-SIDE / 2.0, SIDE / 2.0);
        t->values[GH_R][row] = between(least, most) / 2;
        t->values[GH_W][row] = between(least, most);
        t->values[GH_H][row] = between(least, most);
        t->shapes[row] = row % 2;
        t->layers[row] = 1 << (row >> 1) % 4;
        t->masks[row] = row % 3 ? -1 : ~t->layers[row];
    }
}

static void load(gh_space *space, const table *t, gh_column_type type) {
    static float floats[GH_H + 1][CROWD];
    gh_bodies bodies = {.columns = {[GH_SHAPE] = {GH_INT32, t->shapes, 0},
                                    [GH_LAYER] = {GH_INT32, t->layers, 0},
                                    [GH_MASK] = {GH_INT32, t->masks, 0}},
                        .count = t->count};
    for (gh_field field = GH_X; field <= GH_H; field++) {
        for (uint32_t row = 0; row < t->count; row++)
            floats[field][row] = (float)t->values[field][row];
        bodies.columns[field] = (gh_column){type, type == GH_FLOAT32 ? (void *)floats[field] : t->values[field], 0};
    }
    must(gh_space_load(space, &bodies, &result));
}

static gh_shape shape_of(const table *t, uint32_t row) {
    return (gh_shape){t->values[GH_X][row], t->values[GH_Y][row], t->values[GH_R][row],
                      t->values[GH_W][row], t->values[GH_H][row], .type = t->shapes[row]};
}

static void move_actors(uint32_t frame) {
    for (uint32_t row = frame % 3; row < ACTORS; row += 3) {
        gh_shape shape = shape_of(&actor_table, row);
        double dx = between(-20, 20) - shape.x / 50, dy = between(-20, 20) - shape.y / 50;
        gh_status status =
            gh_space_slide(walls, &shape, &(gh_move){dx, dy}, &(gh_slide_options){.one_way = ONE_WAY}, NULL, &result);
        add(actor_table.values[GH_X][row] = shape.x);
        add(actor_table.values[GH_Y][row] = shape.y);
        add_hits(status);
    }
    uint32_t row = frame * 7 % ACTORS;
    actor_table.layers[row] = frame % 7 ? 1 << frame % 4 : 0;
    ids[row] = (ACTORS + frame) * 0x9E3779B1U;
}

/* Leaves the list in `pairs`. */
static void add_pairs(gh_space *space, gh_space *against) {
    must(gh_space_pairs(space, against, 0, UINT32_MAX, &pairs));
    add_words(pairs.items.data, 2 * pairs.count);
    must(gh_space_contacts(space, against, pairs.items.data, pairs.count, &result));
    add(3 * result.count);
    for (uint32_t at = 0; at < result.count; at++) {
        gh_contact contact = ((const gh_contact *)result.items.data)[at];
        add(contact.nx);
        add(contact.ny);
        add(contact.depth);
    }

    must(gh_space_contact_points(space, against, pairs.items.data, pairs.count, &result));
    add(2 * result.count);
    for (uint32_t at = 0; at < result.count; at++) {
        gh_position point = ((const gh_position *)result.items.data)[at];
        add(point.x);
        add(point.y);
    }
}

static void add_events(tracker *track, uint32_t frame, const uint32_t *names) {
    gh_events *events = &track->events;
    gh_frame now = {pairs.items.data, pairs.count, events->current, events->current_count, names, ACTORS, NULL, 0};
    must(gh_frame_events(&now, events, &track->results[frame % 2]));
    add_words(events->began, 2 * events->began_count);
    add_words(events->ended, 2 * events->ended_count);
    add(pairs.count);
    for (uint32_t at = 0; at < pairs.count; at++)
        add(events->is_new[at]);
}

static void ask_questions(uint32_t frame) {
    const gh_filter filter = {frame % 2 ? ~0U : 11, frame % ACTORS};
    gh_shape shape = shape_of(&actor_table, frame % ACTORS), region = shape;
    double dx = between(-150, 150), dy = frame % 5 ? between(-150, 150) : 0;
    double x = between(-SIDE, SIDE), y = between(-SIDE, SIDE);
    region.r = 40.3;
    region.w = 70.7;
    add_rows(gh_space_query(actors, &region, &filter, &result));
    add_rows(gh_space_nearest(actors, x, y, &(gh_nearest_options){.k = 6, .max_distance = frame % 3 ? 180.5 : INFINITY},
                              &filter, &result));
    add_hits(gh_space_cast(walls, &shape, dx, dy, false, NULL, &result));
    add_hits(gh_space_cast(actors, &shape, dx, dy, true, &filter, &result));
    add_hits(gh_space_raycast(actors, x, y, shape.x, shape.y, &filter, &result));
}

static void add_crowd(void) {
    make_table(&other_table, CROWD, 0.01, 0.4);
    for (uint32_t row = 1; row < CROWD; row += 2)
        other_table.values[row % 4 == 1 ? GH_W : GH_H][row] = 90.1;
    load(crowd, &other_table, GH_FLOAT64);
    add_pairs(crowd, NULL);
    add_pairs(actors, crowd);
}

static const double TRIANGLE[] = {-9.3, -4.1, 12.7, 0.2, -3.3, 14.9}, CAPSULE[] = {0, -8, 0, 8};
static const double SEGMENT[] = {-20, -7, 20, 7}, HEXAGON[] = {10, 0, 5, -9, -5, -9, -10, 0, -5, 9, 0, 9, 5, 9};
static const double BAR[] = {-15, -5, 15, -5, 15, 5, -15, 5}, STEM[] = {-5, 5, 5, 5, 5, 15, -5, 15};
static const gh_outline TEE[] = {{BAR, 4, .r = 0}, {STEM, 4, .r = 0}};
static const gh_outline OUTLINES[] = {
    {TRIANGLE, 3, .r = 0},  {CAPSULE, 2, .r = 5.5},          {SEGMENT, 2, .r = 0},
    {HEXAGON, 7, .r = 0.3}, {.parts = TEE, .part_count = 2}, {.parts = OUTLINES, .part_count = 3}};

static void add_list(const double *numbers, uint32_t count) {
    add(count);
    for (uint32_t at = 0; at < count; at++)
        add(numbers[at]);
}

static void add_surface(gh_surface met) {
    add_list((double[]){met.row, met.nx, met.ny}, met.row < 0 ? 0 : 3);
}

static void add_character(gh_space *space, gh_shape given, double dx, double dy, uint32_t row) {
    const gh_filter filter = {~0U, (int32_t)row};
    gh_shape ball = given;
    gh_move move = {dx, dy};
    gh_slide_options bouncy = {ONE_WAY, row % 4, 0.7, row % 3};
    gh_status status = gh_space_slide(space, &ball, &move, &bouncy, &filter, &result);
    add_list((double[]){ball.x, ball.y, move.dx, move.dy}, 4);
    add_hits(status);

    gh_shape *shape = &given;
    must(gh_space_push_out(space, shape, NULL, &filter, &result));
    add_list((double[]){shape->x, shape->y}, 2 * result.count);

    const gh_walk_options options = {ONE_WAY, row % 4, 0.9, 3.3, row % 3, NULL};
    for (int frame = 0; frame < 4; frame++) {
        gh_walk_end end;
        must(gh_space_walk(space, shape, dx / 4, dy / 4, &options, &filter, &end, &result));
        add_list((double[]){shape->x, shape->y, end.stuck}, 3);
        add_list((double[]){end.ground.row, end.ground.nx, end.ground.ny, end.ground.dx, end.ground.dy},
                 end.ground.row < 0 ? 0 : 5);
        add_surface(end.wall);
        add_surface(end.ceiling);
    }
}

static void ask_with_shape(uint32_t row, double rotation) {
    gh_shape turned = shape_of(&other_table, row), *shape = &turned;
    turned.rotation = rotation;
    if (turned.type >= GH_OUTLINE) {
        turned.outline = OUTLINES[turned.type - GH_OUTLINE];
        turned.type = GH_OUTLINE;
    }

    const gh_filter filter = {~0U, (int32_t)row};
    double dx = between(-60, 60), dy = between(-60, 60);
    gh_outline held;
    must(gh_space_shape_of(crowd, row, NULL, &held, &result));
    if (!held.parts) add_list(held.points, 2 * held.count);
    for (uint32_t at = 0; held.parts && at < held.part_count; at++)
        add_list(held.parts[at].points, 2 * held.parts[at].count);

    add_rows(gh_space_query(crowd, shape, &filter, &result));
    add_rows(gh_space_nearest(crowd, shape->x, shape->y, &(gh_nearest_options){.k = 4, .max_distance = INFINITY},
                              &filter, &result));
    add_hits(gh_space_cast(crowd, shape, dx, dy, true, &filter, &result));

    add_character(crowd, turned, dx, dy, row);
    gh_status status =
        gh_space_slide(crowd, shape, &(gh_move){dx, dy}, &(gh_slide_options){.one_way = ONE_WAY}, &filter, &result);
    add(shape->x);
    add(shape->y);
    add_hits(status);
}

static void add_indexes(const int32_t *rows, uint32_t count) {
    add(count);
    for (uint32_t at = 0; at < count; at++)
        add(rows[at]);
}

static void add_neighbours(const gh_bodies *points, gh_nearest_options options) {
    gh_neighbours found;
    must(gh_space_nearest_each(moving, points, &options, &found, &result));
    add_indexes(found.rows, result.count);
    add_list(found.distances, result.count);
}

static gh_collisions add_collisions(const gh_bodies *bodies, const gh_collide_options *options) {
    gh_collisions ends;
    must(gh_collide(bodies, options, &ends, &result));
    const gh_hits *hits = &ends.hits;
    const double *const of_bodies[] = {ends.x, ends.y, ends.dx, ends.dy, ends.spin};
    const double *const of_hits[] = {hits->x, hits->y, hits->nx, hits->ny, hits->speeds};

    for (int column = 0; column < 5; column++)
        add_list(of_bodies[column], ACTORS);
    add_indexes(hits->rows, hits->count);
    add_indexes(hits->others, hits->count);
    add_indexes(hits->walls, hits->count);
    for (int column = 0; column < 5; column++)
        add_list(of_hits[column], hits->count);
    return ends;
}

static void add_jar(void) {
    static const gh_field fields[] = {GH_X, GH_Y, GH_DX, GH_DY, GH_SPIN, GH_R, GH_MASS, GH_SHAPE};
    static double values[GH_FIELD_COUNT][ACTORS];
    gh_bodies bodies = {{[GH_W] = {GH_CONSTANT, NULL, 11.3}, [GH_H] = {GH_CONSTANT, NULL, 9.1}},
                        ACTORS,
                        .outlines = OUTLINES,
                        .outline_count = 1};
    for (int at = 0; at < 8; at++)
        bodies.columns[fields[at]] = (gh_column){GH_FLOAT64, values[fields[at]], 0};
    for (int row = 0; row < ACTORS; row++) {
        values[GH_SHAPE][row] = row % 10 == 9 ? GH_OUTLINE : row % 10 == 4;
        values[GH_X][row] = 20 * (row % 12) + 10;
        values[GH_Y][row] = -2.0 * row;
        values[GH_R][row] = between(4, 9);
    }
    for (int row = 0; row < ACTORS; row++)
        values[GH_MASS][row] = between(1, 9);

    for (int frame = 0; frame < 80; frame++) {
        gh_bodies jar = {{[GH_X] = {GH_FLOAT64, (double[]){-9, 250, -9, 120}, 0},
                          [GH_Y] = {GH_FLOAT64, (double[]){-900, -900, 50, 10}, 0},
                          [GH_W] = {GH_FLOAT64, (double[]){9, 9, 268, 60}, 0},
                          [GH_H] = {GH_FLOAT64, (double[]){950, 950, 9, 6}, 0},
                          [GH_SHAPE] = {GH_FLOAT64, (double[]){GH_BOX, GH_BOX, GH_BOX, GH_RECT}, 0},
                          [GH_PREV_ROTATION] = {GH_CONSTANT, NULL, frame / 8.0},
                          [GH_ROTATION] = {GH_CONSTANT, NULL, (frame + 1) / 8.0}},
                         .count = 4};
        must(gh_space_load(moving, &jar, &result));

        gh_collisions ends = add_collisions(&bodies, &(gh_collide_options){moving, 0, UINT32_MAX, 0, 0.5, 0.25, 0.5});
        const double *const columns[] = {ends.x, ends.y, ends.dx, ends.dy, ends.spin};
        for (int at = 0; at < 5; at++)
            memcpy(values[fields[at]], columns[at], sizeof values[0]);
    }
}

static void ask_with_table(const gh_bodies *bodies) {
    gh_casts casts;
    must(gh_space_cast_each(moving, bodies, &casts, &result));
    add_indexes(casts.rows, ACTORS);
    add_list(casts.t, ACTORS);
    add_list(casts.nx, ACTORS);
    add_list(casts.ny, ACTORS);

    gh_slides slides;
    must(gh_space_slide_each(walls, bodies, &(gh_slide_options){ONE_WAY, .bounce = 0.7}, &slides, &result));
    add_list(slides.x, ACTORS);
    add_list(slides.y, ACTORS);
    add_indexes(slides.rows, ACTORS);
    add_list(slides.dx, ACTORS);
    add_list(slides.dy, ACTORS);

    add_neighbours(bodies, (gh_nearest_options){3, 50.5, NULL, true});
    add_neighbours(bodies, (gh_nearest_options){1, INFINITY, walls, false});

    gh_positions ends;
    gh_separate_options options = gh_default_separate_options();
    options.walls = walls;
    options.passes = 3;
    must(gh_separate(bodies, &options, &ends, &result));
    add_list(ends.x, ACTORS);
    add_list(ends.y, ACTORS);

    add_collisions(bodies, &(gh_collide_options){walls, 0, UINT32_MAX, 0.1, 0.5, 0.6, 0.2});

    must(gh_space_pairs_between(moving, NULL, 3, 6, 0, UINT32_MAX, &result));
    add_words(result.items.data, 2 * result.count);
}

static void add_changes(void) {
    for (uint32_t row = 0; row < ACTORS + 20; row += 10) {
        double x = between(0, SIDE), y = between(0, SIDE), from[] = {x, y};
        for (int axis = 0; axis < 2; axis++)
            from[axis] += between(-9, 9);
        must(gh_space_set(moving, row + 1, NULL, 0, 0, NULL, &result));
        must(gh_space_set(moving, row, &(gh_shape){x, y, 0, 30, 6, row % 20 ? GH_BOX : GH_RECT, .rotation = 0.1}, 1,
                          ~0U, &(gh_previous){from[0], from[1], 0}, &result));

        gh_shape hero = {from[0] + 4, from[1] - 7, 0, 9, 7, .type = GH_BOX};
        add_character(moving, hero, 5, 3, row + 2);
    }
    add_pairs(moving, walls);
    add_pairs(moving, NULL);
}

/* `shapes` and `rotations` may be NULL. */
static gh_bodies bodies_of(const table *t, const int32_t *shapes, const double *rotations) {
    gh_bodies bodies = {{[GH_SHAPE] = {shapes ? GH_INT32 : GH_CONSTANT, shapes, GH_CIRCLE},
                         [GH_LAYER] = {GH_INT32, t->layers, 0},
                         [GH_MASK] = {GH_INT32, t->masks, 0},
                         [GH_ROTATION] = {rotations ? GH_FLOAT64 : GH_ABSENT, rotations, 0}},
                        ACTORS,
                        .outlines = OUTLINES,
                        .outline_count = sizeof OUTLINES / sizeof *OUTLINES};
    for (gh_field field = GH_X; field <= GH_H; field++)
        bodies.columns[field] = (gh_column){GH_FLOAT64, t->values[field], 0};
    return bodies;
}

static void add_table_calls(const table *t, const int32_t *shapes, const double *rotations) {
    static const gh_field extras[] = {GH_LAYER, GH_DX, GH_DY, GH_PREV_X, GH_PREV_Y, GH_MASS};
    enum { EXTRAS = sizeof extras / sizeof *extras };
    double values[EXTRAS][ACTORS];
    gh_bodies bodies = bodies_of(t, shapes, rotations);

    for (int at = 0; at < EXTRAS; at++) {
        gh_field field = extras[at];
        bodies.columns[field] = (gh_column){GH_FLOAT64, values[at], 0};
        for (uint32_t row = 0; row < ACTORS; row++) {
            if (field == GH_LAYER) values[at][row] = row % 7 == 5 ? 0 : t->layers[row];
            else if (field == GH_MASS) values[at][row] = row % 9 ? between(0.1, 9) : INFINITY;
            else if (field <= GH_DY) values[at][row] = between(-30, 30);
            else values[at][row] = t->values[field - GH_PREV_X][row] + between(-9, 9);
        }
    }

    must(gh_space_load(moving, &bodies, &result));
    ask_with_table(&bodies);
    add_changes();
}

static void add_shapes(void) {
    table *t = &other_table;
    make_table(t, ACTORS, 4, 40);
    double rotations[ACTORS];
    for (int32_t row = 0; row < ACTORS; row++) {
        rotations[row] = row % 5 ? between(-1, 1) * (row % 3 ? 7 : 1e6) : 0;
        t->shapes[row] = row % 9;
    }

    gh_bodies shapes = bodies_of(t, t->shapes, rotations);
    must(gh_space_load(crowd, &shapes, &result));

    add_pairs(crowd, NULL);
    add_pairs(crowd, walls);
    add_table_calls(t, t->shapes, rotations);
    for (uint32_t row = 0; row < ACTORS; row++)
        ask_with_shape(row, rotations[row]);
}

/* Everything is static and lasts until the program ends. */
static void play(void) {
    static tracker bumps, landings;
    actors = gh_space_create(GH_DEFAULT_RESOLUTION);
    walls = gh_space_create(GH_DEFAULT_RESOLUTION);
    crowd = gh_space_create(GH_DEFAULT_RESOLUTION);
    moving = gh_space_create_moving(GH_DEFAULT_RESOLUTION);
    must(actors && walls && crowd && moving ? GH_OK : GH_OUT_OF_MEMORY);
    make_table(&other_table, WALLS, 8, 56);
    load(walls, &other_table, GH_FLOAT32);
    make_table(&actor_table, ACTORS, 4, 24);
    for (uint32_t row = 0; row < ACTORS; row++)
        ids[row] = row * 0x9E3779B1U;

    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        move_actors(frame);
        load(actors, &actor_table, GH_FLOAT64);
        add_pairs(actors, NULL);
        add_events(&bumps, frame, ids);
        add_pairs(actors, walls);
        add_events(&landings, frame, NULL);
        ask_questions(frame);
        if (frame % 100 == 0) add_crowd();
        if (frame % 50 == 25) add_shapes();
        if (frame % 50 == 0) add_table_calls(&actor_table, frame % 100 ? actor_table.shapes : NULL, NULL);
    }
    add_jar();
}

int main(int argument_count, char **arguments) {
    char recorded[17], found[17];
    FILE *file = argument_count == 2 ? fopen(arguments[1], "r") : NULL;
    if (!file || fscanf(file, "%16s", recorded) != 1) {
        fprintf(stderr, "usage: %s path/to/hash.txt\n", arguments[0]);
        return EXIT_FAILURE;
    }
    fclose(file);
    play();
    snprintf(found, sizeof found, "%08x%08x", hash_a, hash_b);
    printf("found %s, recorded %s\n", found, recorded);
    return strcmp(found, recorded) ? EXIT_FAILURE : EXIT_SUCCESS;
}
