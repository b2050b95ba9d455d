/* Cliffs of cost. Each case counts the kernel's basic blocks on an awkward input, beside an easy one of the same size.
 */
#include "support/dice.h"
#include "support/work.h"

#include "gridhit.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static gh_result result;

enum { MOST_ROWS = 500000, FIELDS = GH_PREV_Y + 1 };

/* Every column of whole numbers, to be filled by a case. */
typedef struct set {
    int32_t values[FIELDS][MOST_ROWS];
    gh_bodies table;
} set;

static set sets[2];

/* Circles of radius 4 to 12 at one density, each with a short move. */
static set *swarm(set *s, uint32_t count, uint32_t seed) {
    dice d = {.state = seed};
    int64_t side = (int64_t)(24 * sqrt(count));
    for (uint32_t row = 0; row < count; row++) {
        const int64_t values[FIELDS] = {[GH_X] = roll_between(&d, 0, side),
                                        [GH_Y] = roll_between(&d, 0, side),
                                        [GH_R] = roll_between(&d, 4, 12),
                                        [GH_LAYER] = 1,
                                        [GH_MASK] = -1,
                                        [GH_DX] = roll_between(&d, -8, 8),
                                        [GH_DY] = roll_between(&d, -8, 8)};
        for (int field = 0; field < FIELDS; field++)
            s->values[field][row] = (int32_t)values[field];
        s->values[GH_PREV_X][row] = (int32_t)(values[GH_X] - values[GH_DX]);
        s->values[GH_PREV_Y][row] = (int32_t)(values[GH_Y] - values[GH_DY]);
    }

    s->table = (gh_bodies){.count = count};
    for (int field = 0; field < FIELDS; field++)
        s->table.columns[field] = (gh_column){GH_INT32, s->values[field], 0};
    return s;
}

static void drop_columns_after(set *s, gh_field last) {
    for (int field = (int)last + 1; field < FIELDS; field++)
        s->table.columns[field].type = GH_ABSENT;
}

static void make_box(set *s, uint32_t row, int32_t x, int32_t y, int32_t w, int32_t h) {
    s->values[GH_SHAPE][row] = GH_BOX;
    s->values[GH_X][row] = x;
    s->values[GH_Y][row] = y;
    s->values[GH_W][row] = w;
    s->values[GH_H][row] = h;
}

static gh_space *loaded(gh_space *space, const set *s) {
    CHECK(gh_space_load(space, &s->table, &result) == GH_OK);
    return space;
}

static double load_and_pair(gh_space *space, const set *s) {
    double load = WORK(gh_space_load(space, &s->table, &result));
    return load + WORK(gh_space_pairs(space, NULL, 0, UINT32_MAX, &result));
}

static void screen_over_pickups(gh_space *level, gh_space *screen) {
    enum { COLUMNS = 707, PICKUP = 2 };
    set *tiles = swarm(&sets[0], MOST_ROWS, 1), *box = swarm(&sets[1], 1, 1);
    for (uint32_t row = 0; row < MOST_ROWS; row++) {
        make_box(tiles, row, (int32_t)(row % COLUMNS) * 16, (int32_t)(row / COLUMNS) * 16, 16, 16);
        tiles->values[GH_LAYER][row] = row * 0x9E3779B9U < UINT32_MAX / 33 ? PICKUP : 1;
    }
    make_box(box, 0, 4000, 4000, 2560, 1440);
    box->values[GH_MASK][0] = PICKUP;
    loaded(level, tiles);
    loaded(screen, box);

    /* The early rounds build the indexes. */
    double pairs = 0, query = 0;
    for (int round = 0; round < 40; round++) {
        pairs = WORK(gh_space_pairs(screen, level, 0, UINT32_MAX, &result));
        gh_shape shape = {.x = 4000, .y = 4000, .w = 2560, .h = 1440, .type = GH_BOX};
        query = WORK(gh_space_query(level, &shape, &(gh_filter){PICKUP, -1}, &result));
    }
    CHECK(result.count > 400);
    check_ratio("pairs of a screen over pickups, to a query", pairs, query, 6);
}

static double nearest_of_rare_layer(gh_space *space, uint32_t combinations) {
    enum { COUNT = 50000, RARE = 1 << 5 };
    set *s = swarm(&sets[0], COUNT, 1);
    for (uint32_t row = 0; row < COUNT; row++) {
        s->values[GH_LAYER][row] = row < COUNT - 10 ? 1 << row % 5 : RARE;
        s->values[GH_MASK][row] = (int32_t)(row / 5 % (combinations / 5));
    }
    loaded(space, s);

    double work = 0;
    for (int round = 0; round < 100; round++)
        work = WORK(gh_space_nearest(space, 2000, 2000, NULL, &(gh_filter){RARE, -1}, &result));
    CHECK(result.count == 1 && work < COUNT / 10.0);
    return work;
}

static void teams(gh_space *space) {
    enum { COUNT = 50000 };
    double plain = load_and_pair(space, swarm(&sets[0], COUNT, 1));

    set *s = &sets[0];
    for (uint32_t row = 0; row < COUNT; row++) {
        bool is_pooled = row >= COUNT / 5 * 4;
        s->values[GH_LAYER][row] = (int32_t)(1U << row % 17);
        s->values[GH_MASK][row] = is_pooled ? 0 : ~s->values[GH_LAYER][row];
        if (is_pooled) s->values[GH_X][row] = s->values[GH_Y][row] = 0;
    }
    check_ratio("17 teams and a pool", load_and_pair(space, s), plain, 1.5);

    for (uint32_t row = 0; row < COUNT; row++) {
        s->values[GH_LAYER][row] = (int32_t)(1U << row % 32);
        s->values[GH_MASK][row] = ~s->values[GH_LAYER][row];
        s->values[GH_X][row] = (int32_t)(row % 32) * 100;
        s->values[GH_Y][row] = 0;
    }
    check_ratio("32 teams in piles", load_and_pair(space, s), plain, 8);
}

static double contacts_of_all(gh_space *space) {
    gh_result pairs = {0};
    CHECK(gh_space_pairs(space, NULL, 0, UINT32_MAX, &pairs) == GH_OK);
    double work = WORK(gh_space_contacts(space, NULL, pairs.items.data, pairs.count, &result));
    gh_result_free(&pairs);
    return work;
}

/* The same bodies as an ECS keeps them, in one row of every `stride`, listed in no order. */
static void entities(gh_space *space, uint32_t stride) {
    enum { COUNT = 10000 };
    static uint32_t rows[COUNT];
    set *plain = swarm(&sets[0], COUNT, 1), *sparse = swarm(&sets[1], COUNT * stride, 1);
    for (uint32_t body = 0; body < COUNT; body++) {
        rows[body] = body * 7919 % COUNT * stride;
        for (int field = 0; field < FIELDS; field++)
            sparse->values[field][rows[body]] = plain->values[field][body];
    }
    drop_columns_after(plain, GH_R);
    drop_columns_after(sparse, GH_R);
    sparse->table.chosen = rows;
    sparse->table.chosen_count = COUNT;

    double plain_pairs = load_and_pair(space, plain), plain_contacts = contacts_of_all(space);
    check_ratio("load and pairs with rows", load_and_pair(space, sparse), plain_pairs, 1.5);
    check_ratio("contacts with rows", contacts_of_all(space), plain_contacts, 1.5);
}

static void specks_beside_giants(gh_space *space) {
    enum { COUNT = 40000 };
    double plain = load_and_pair(space, swarm(&sets[0], COUNT, 1));
    for (uint32_t row = 0; row < COUNT; row++) {
        int32_t column = (int32_t)(row % 317), line = (int32_t)(row / 317);
        if (row % 2) make_box(&sets[0], row, -2 - column, line, 0, 0);
        else make_box(&sets[0], row, column * 6000, line * 6000, 5000, 5000);
    }
    check_ratio("specks beside giants", load_and_pair(space, &sets[0]), plain, 8);
}

/* Whichever rows a sample takes, one of these patterns hides the larger bodies from it. */
static void larger_size_in_any_rows(gh_space *space, gh_space *auras) {
    enum { COUNT = 10000, PERIOD = 16 };
    set *few = swarm(&sets[1], 50, 2);
    loaded(auras, few);

    double least[] = {INFINITY, INFINITY}, most[] = {0, 0};
    for (uint32_t larger = 0; larger < PERIOD; larger++) {
        set *s = swarm(&sets[0], COUNT, 1);
        for (uint32_t row = 0; row < COUNT; row++)
            s->values[GH_R][row] = !row ? 48 : row % PERIOD == larger ? 12 : 11;

        loaded(space, s);
        double against = WORK(gh_space_pairs(auras, space, 0, UINT32_MAX, &result));
        const double work[] = {against, load_and_pair(space, s)};
        for (int call = 0; call < 2; call++) {
            least[call] = fmin(least[call], work[call]);
            most[call] = fmax(most[call], work[call]);
        }
    }
    check_ratio("a few against a crowd, by which rows are larger", most[0], least[0], 1.1);
    check_ratio("pairs of a crowd, by which rows are larger", most[1], least[1], 1.1);
}

/* ---- Table calls ---- */

typedef enum hardship {
    NONE,
    FEW_LONG_MOVES,
    ALL_LONG_MOVES,
    HUGE_BODIES,
    HUGE_ASKERS,
    FAR_OUTLIER,
    WORLD_CROSSER,
    RARE_LAYER,
    LONG_MOVES_FOR_RARE_LAYER,
    ASKERS_FAR_AWAY,
    HARDSHIP_COUNT
} hardship;

static void make_hard(set *targets, set *askers, hardship kind) {
    enum { RARE = 2, FAR = 2000000 };
    uint32_t count = askers->table.count;
    int32_t side = (int32_t)(24 * sqrt(count));

    for (uint32_t row = 0; row < count; row++) {
        bool is_odd = row % (count / 8) == 0, wants_rare = kind == RARE_LAYER || kind == LONG_MOVES_FOR_RARE_LAYER;
        if (kind == ALL_LONG_MOVES || kind == LONG_MOVES_FOR_RARE_LAYER || (kind == FEW_LONG_MOVES && row % 100 == 0)) {
            askers->values[GH_DX][row] = side - 2 * askers->values[GH_X][row];
            askers->values[GH_DY][row] = side - 2 * askers->values[GH_Y][row];
        }
        if (wants_rare) askers->values[GH_MASK][row] = RARE;
        if (kind == ASKERS_FAR_AWAY) askers->values[GH_X][row] += FAR / 2;
        if (!is_odd) continue;

        if (wants_rare) targets->values[GH_LAYER][row] = RARE;
        if (kind == HUGE_BODIES) targets->values[GH_R][row] = side / 4;
        if (kind == HUGE_ASKERS) askers->values[GH_R][row] = side / 4;
        if (kind == WORLD_CROSSER) targets->values[GH_PREV_X][row] = targets->values[GH_PREV_Y][row] = -side;
    }
    if (kind == FAR_OUTLIER) targets->values[GH_X][0] = targets->values[GH_PREV_X][0] = askers->values[GH_Y][0] = FAR;
}

static const char *const TABLE_CALLS[] = {"castEach", "slideEach", "nearestEach", "separate"};

static double table_call(gh_space *space, size_t call, uint32_t count, uint32_t per_target, hardship kind) {
    set *targets = swarm(&sets[0], count, 1), *askers = swarm(&sets[1], count, 2);
    make_hard(targets, askers, kind);
    targets->table.count /= per_target;
    loaded(space, targets);

    const gh_bodies *table = &askers->table;
    if (call == 0) return WORK(gh_space_cast_each(space, table, &(gh_casts){0}, &result));
    if (call == 1) return WORK(gh_space_slide_each(space, table, NULL, &(gh_slides){0}, &result));
    if (call == 2)
        return WORK(gh_space_nearest_each(space, table, &(gh_nearest_options){3, INFINITY, NULL, false},
                                          &(gh_neighbours){0}, &result));

    gh_separate_options options = gh_default_separate_options();
    options.walls = space;
    return WORK(gh_separate(table, &options, &(gh_positions){0}, &result));
}

/* Quadratic work would grow 100 times. A move across the world passes 3 times as many bodies in the larger one. */
static void table_calls(void) {
    gh_space *space = gh_space_create_moving(GH_DEFAULT_RESOLUTION);
    for (size_t call = 0; call < LENGTH(TABLE_CALLS); call++) {
        for (hardship kind = 0; kind < HARDSHIP_COUNT; kind++) {
            for (uint32_t per_target = 1; per_target <= 20; per_target *= 20) {
                char name[80];
                snprintf(name, sizeof name, "ten times the rows: %s, hardship %d, %u for each body", TABLE_CALLS[call],
                         kind, per_target);
                double small = table_call(space, call, 2000, per_target, kind);
                check_ratio(name, table_call(space, call, 20000, per_target, kind), small, kind == NONE ? 13 : 25);
            }
        }
    }
    gh_space_destroy(space);
}

static void one_search_after_load(gh_space *space) {
    const set *s = swarm(&sets[0], 10000, 1);
    double load = WORK(gh_space_load(space, &s->table, &result));
    double nearest = WORK(gh_space_nearest(space, 900, 900, NULL, NULL, &result));
    double cast = WORK(gh_space_cast(space, &(gh_shape){.x = 900, .y = 900, .r = 4}, 30, 9, false, NULL, &result));
    check_ratio("one nearest and one cast, to the load", nearest + cast, load, 1);
}

enum { LIFTS = 20, STOREY = 64, TILES_A_FLOOR = 250, WARM_FRAMES = 5 };

static gh_status set_lift(gh_space *level, uint32_t row, double x, double y) {
    return gh_space_set(level, row, &(gh_shape){x, y, .w = 48, .h = 4, .type = GH_BOX}, 1, ~0U,
                        &(gh_previous){x - 1, y, 0}, &result);
}

/* The worst of many frames that move lifts, break a tile, walk a hero on each lift and pair a few bodies with it all.
 */
static double worst_frame(gh_space *few, uint32_t tiles) {
    set *s = swarm(&sets[0], tiles, 1);
    for (uint32_t row = 0; row < tiles; row++)
        make_box(s, row, (int32_t)(row % TILES_A_FLOOR * 16), (int32_t)(row / TILES_A_FLOOR * STOREY), 16, 16);
    drop_columns_after(s, GH_MASK);
    gh_space *level = loaded(gh_space_create_moving(GH_DEFAULT_RESOLUTION), s);

    double worst = 0;
    for (uint32_t frame = 0; frame < 1000; frame++) {
        double work = WORK(gh_space_set(level, frame * 7919 % tiles, NULL, 0, 0, NULL, &result));
        for (uint32_t lift = 0; lift < LIFTS; lift++) {
            double x = frame, y = lift * STOREY + 50;
            work += WORK(set_lift(level, tiles + lift, x, y));

            gh_shape hero = {x + 9, y - 20, .w = 12, .h = 20, .type = GH_BOX};
            gh_walk_end end;
            work += WORK(gh_space_walk(level, &hero, 2, 0.5, NULL, NULL, &end, &result));
            CHECK(end.ground.row == (int32_t)(tiles + lift) && hero.x == x + 12);
        }

        work += WORK(gh_space_pairs(few, level, 0, UINT32_MAX, &result));
        if (frame >= WARM_FRAMES && work > worst) worst = work;
    }
    gh_space_destroy(level);
    return worst;
}

static void changing_level(gh_space *few) {
    loaded(few, swarm(&sets[1], 50, 2));
    double small = worst_frame(few, 5000);
    check_ratio("a frame of sets and walks, among 100 times the tiles", worst_frame(few, 500000), small, 1.5);
}

/* A square of this side, buried in the middle of 200 by 200 tiles. */
static double push_out_of_tiles(gh_space *level, double side, double reach) {
    gh_shape buried = {1603 - side / 2, 1605 - side / 2, 0, side, side, .type = GH_BOX};
    return WORK(gh_space_push_out(level, &buried, &reach, NULL, &result));
}

static void buried_shapes(gh_space *level) {
    set *tiles = swarm(&sets[0], 200 * 200, 1);
    for (uint32_t row = 0; row < 200 * 200; row++)
        make_box(tiles, row, (int32_t)(row % 200) * 16, (int32_t)(row / 200) * 16, 16, 16);
    drop_columns_after(tiles, GH_MASK);

    /* This builds the index. */
    push_out_of_tiles(loaded(level, tiles), 64, 400);

    double small = push_out_of_tiles(level, 64, 64);
    check_ratio("pushOut under 4 times the tiles", push_out_of_tiles(level, 128, 128), small, 5);
    check_ratio("pushOut under 16 times the tiles", push_out_of_tiles(level, 256, 256), small, 20);
    check_ratio("pushOut across 16 times the tiles", push_out_of_tiles(level, 64, INFINITY),
                push_out_of_tiles(level, 64, 400), 32);

    double walks[2];
    for (int nth = 0; nth < 2; nth++) {
        gh_shape hero = {1603, 1605, 0, 96 << nth, 128 << nth, .type = GH_BOX};
        walks[nth] = WORK(gh_space_walk(level, &hero, 3, 1, NULL, NULL, &(gh_walk_end){0}, &result));
    }
    check_ratio("a walk under 4 times the tiles", walks[1], walks[0], 5);
}

int main(void) {
    gh_space *space = gh_space_create(GH_DEFAULT_RESOLUTION), *other = gh_space_create(GH_DEFAULT_RESOLUTION);
    CHECK(space && other);

    screen_over_pickups(space, other);
    double few_masks = nearest_of_rare_layer(space, 15);
    check_ratio("nearest of a rare layer, with many masks", nearest_of_rare_layer(space, 200), few_masks, 1);
    teams(space);
    entities(space, 2);
    entities(space, 40);
    specks_beside_giants(space);
    larger_size_in_any_rows(space, other);
    one_search_after_load(space);
    table_calls();
    buried_shapes(space);
    changing_level(other);

    gh_space_destroy(space);
    gh_space_destroy(other);
    gh_result_free(&result);
}
