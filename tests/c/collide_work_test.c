/* Cliffs of cost in gh_collide. Each case counts the work of its worst frame, beside an easier or a smaller one. */
#include "support/dice.h"
#include "support/work.h"

#include "gridhit.h"

#include <math.h>
#include <string.h>

enum { MOST_BALLS = 20000, LINEAR = 16 /* times the work, for ten times the bodies */ };

static double values[GH_FIELD_COUNT][MOST_BALLS];
static gh_bodies balls;
static gh_result result;

static double between(dice *d, double least, double most) {
    return least + (most - least) * roll(d, 1 << 20) / (1 << 20);
}

/* Balls of radius 5 and mass 1, in a square with this far between their centres. Returns its side. */
static double lattice(uint32_t count, double spacing, double speed) {
    static const gh_field fields[] = {GH_X, GH_Y, GH_R, GH_DX, GH_DY, GH_MASS, GH_LAYER, GH_MASK};
    balls = (gh_bodies){.count = count};
    for (size_t at = 0; at < LENGTH(fields); at++)
        balls.columns[fields[at]] = (gh_column){GH_FLOAT64, values[fields[at]], 0};

    dice d = {.state = 1};
    uint32_t columns = (uint32_t)ceil(sqrt(count));
    for (uint32_t row = 0; row < count; row++) {
        uint32_t line = row / columns;
        values[GH_X][row] = spacing * (row % columns + 0.5);
        values[GH_Y][row] = spacing * (line + 0.5);
        values[GH_R][row] = 5;
        values[GH_DX][row] = between(&d, -speed, speed);
        values[GH_DY][row] = between(&d, -speed, speed);
        values[GH_MASS][row] = values[GH_LAYER][row] = 1;
        values[GH_MASK][row] = -1;
    }
    return spacing * columns;
}

static void set_box(gh_space *walls, uint32_t row, double x, double y, double w, double h) {
    CHECK(gh_space_set(walls, row, &(gh_shape){x, y, 0, w, h, .type = GH_BOX}, 1, ~0U, NULL, &result) == GH_OK);
}

static double step(const gh_collide_options *options) {
    gh_collisions ends;
    double work = WORK(gh_collide(&balls, options, &ends, &result));
    memcpy(values[GH_X], ends.x, balls.count * sizeof(double));
    memcpy(values[GH_Y], ends.y, balls.count * sizeof(double));
    memcpy(values[GH_DX], ends.dx, balls.count * sizeof(double));
    memcpy(values[GH_DY], ends.dy, balls.count * sizeof(double));
    return work;
}

/* The worst of some frames in a square room. */
static double in_room(double side, double bounce, double gravity, int frames) {
    gh_collide_options options = gh_default_collide_options();
    options.walls = gh_space_create(GH_DEFAULT_RESOLUTION);
    options.bounce = bounce;
    options.gravity_y = gravity;
    for (uint32_t far = 0; far < 2; far++) {
        set_box(options.walls, far, far ? side : -50, -50, 50, side + 100);
        set_box(options.walls, 2 + far, -50, far ? side : -50, side + 100, 50);
    }

    double worst = 0;
    for (int frame = 0; frame < frames; frame++)
        worst = fmax(worst, step(&options));
    gh_space_destroy(options.walls);
    return worst;
}

static double gas(uint32_t count) {
    return in_room(lattice(count, 30, 6), 1, 0, 8);
}

static double fast_gas(uint32_t count) {
    return in_room(lattice(count, 30, 200), 1, 0, 2);
}

static double one_fast_ball(uint32_t count, double mass) {
    double side = lattice(count, 30, 6);
    values[GH_MASS][0] = mass;
    values[GH_DX][0] = 1e6;
    values[GH_DY][0] = 7e5;
    return in_room(side, 1, 0, 2);
}

/* Its speed spreads, until every ball runs out of impacts. */
static double explosion(uint32_t count) {
    return one_fast_ball(count, 1);
}

/* Everything falls in towards the middle. */
static double cluster(uint32_t count, double bounce) {
    double side = lattice(count, 10.5, 1);
    for (uint32_t row = 0; row < count; row++) {
        values[GH_DX][row] += values[GH_X][row] < side / 2 ? 4 : -4;
        values[GH_DY][row] += values[GH_Y][row] < side / 2 ? 4 : -4;
    }
    return in_room(side, bounce, 0, 10);
}

static double dead_cluster(uint32_t count) {
    return cluster(count, 0);
}

static double lively_cluster(uint32_t count) {
    return cluster(count, 0.3);
}

static double unequal_pile(uint32_t count) {
    double side = lattice(count, 10.5, 1);
    for (uint32_t row = 0; row < count; row += 3)
        values[GH_MASS][row] = 1e12;
    return in_room(side, 0.9, 0.5, 10);
}

/* A giant ploughs through them all. */
static double giant(uint32_t count) {
    double side = lattice(count, 12, 1);
    values[GH_R][0] = side / 2;
    values[GH_X][0] = -side / 2;
    values[GH_Y][0] = side / 2;
    values[GH_DX][0] = 40;
    values[GH_MASS][0] = 1e9;

    gh_collide_options options = gh_default_collide_options();
    options.bounce = 0.5;
    double worst = 0;
    for (int frame = 0; frame < 6; frame++)
        worst = fmax(worst, step(&options));
    return worst;
}

/* Sparks that ignore each other burst from one place, and meet only the walls and one ball. */
static double sparks(uint32_t count) {
    lattice(count, 0.01, 30);
    for (uint32_t row = 0; row < count; row++) {
        values[GH_X][row] += 30;
        values[GH_Y][row] += 30;
        values[GH_LAYER][row] = row ? 2 : 1;
        values[GH_MASK][row] = row ? 1 : -1;
    }
    values[GH_X][0] = 80;
    return in_room(100, 1, 0, 4);
}

static void check_growth(const char *name, double (*work_of)(uint32_t count), uint32_t count) {
    double small = work_of(count);
    check_ratio(name, work_of(10 * count), small, LINEAR);
}

/* A plank turns down onto the floor, with a ball between the two. */
static double closing_wedge(double bounce) {
    lattice(1, 10, 0);
    values[GH_X][0] = 30;
    values[GH_Y][0] = -5;
    gh_collide_options options = gh_default_collide_options();
    options.walls = gh_space_create_moving(GH_DEFAULT_RESOLUTION);
    options.bounce = bounce;
    options.friction = 5;
    set_box(options.walls, 0, -500, 0, 1000, 50);
    set_box(options.walls, 1, 60, -200, 50, 200);

    double worst = 0;
    for (int frame = 0; frame < 40; frame++) {
        gh_shape plank = {.w = 400, .h = 2, .type = GH_RECT, .rotation = (frame - 39) * 0.02};
        CHECK(gh_space_set(options.walls, 2, &plank, 1, ~0U, &(gh_previous){0, 0, plank.rotation - 0.02}, &result) ==
              GH_OK);
        worst = fmax(worst, step(&options));
        CHECK(values[GH_Y][0] <= -5 + 0.5 / GH_DEFAULT_RESOLUTION &&
              values[GH_X][0] <= 55 + 0.5 / GH_DEFAULT_RESOLUTION);
    }
    gh_space_destroy(options.walls);
    return worst;
}

static double refuse_one_point(uint32_t count) {
    lattice(count, 0, 1);
    gh_collide_options options = gh_default_collide_options();
    options.max_pairs = 100000;
    gh_collisions ends;
    return WORK(gh_collide(&balls, &options, &ends, &result) == GH_TOO_MANY_PAIRS ? GH_OK : GH_BAD_ARGUMENT);
}

/* It is no error while the pairs fit the budget. 1,000 balls make a hundred times the pairs of the gas. */
static double spread_one_point(uint32_t count) {
    lattice(count, 0, 0);
    double worst = 0;
    for (int frame = 0; frame < 20; frame++)
        worst = fmax(worst, step(NULL));
    return worst;
}

int main(void) {
    check_growth("a gas, of ten times the balls", gas, 2000);
    check_growth("a cluster that does not bounce, likewise", dead_cluster, 1000);
    check_growth("a cluster that bounces a little, likewise", lively_cluster, 1000);
    check_growth("a pile of very unequal masses, likewise", unequal_pile, 1000);
    check_growth("a giant among specks, likewise", giant, 1000);

    /* Here every reach has to grow, and each growth reads a list as long as the root of their number. */
    double few = sparks(1000);
    check_ratio("ten times the sparks that ignore each other", sparks(10000), few, 32);
    few = fast_gas(1000);
    check_ratio("a very fast gas, of ten times the balls", fast_gas(10000), few, 32);
    few = explosion(400);
    check_ratio("the same, where one ball has sped up the rest", explosion(4000), few, 32);

    double calm = gas(5000);
    check_ratio("one very fast speck in a gas, to none", one_fast_ball(5000, 1e-12), calm, 3);
    check_ratio("20,000 balls on one point, to a gas of 5,000", refuse_one_point(MOST_BALLS), calm, 4);
    check_ratio("1,000 balls that spread from one point, to the same", spread_one_point(1000), calm, 250);
    for (int halves = 0; halves <= 2; halves++)
        check_ratio("a ball in a closing wedge, to a gas of 5,000", closing_wedge(halves / 2.0), calm, 0.2);
    gh_result_free(&result);
}
