/* Bodies that turn, against the C library's own sine and cosine. */
#include "geometry/body_motion.h"
#include "support/dice.h"

#include <math.h>

enum { RESOLUTION = 4, ROUNDS = 400, TIMES = 8 };

static double between(dice *d, double least, double most) {
    return least + (most - least) * roll(d, 1 << 20) / (1 << 20);
}

static gh_column constant(double value) {
    return (gh_column){GH_CONSTANT, NULL, value};
}

/* Where a point of the outline is at the share `t` of the frame, in steps. */
static void place(const gh_shape *shape, const gh_previous *from, double angle, const double *local, double t,
                  double *point) {
    double rotation = shape->rotation - angle * (1 - t);
    point[0] = RESOLUTION * (from->x + (shape->x - from->x) * t + local[0] * cos(rotation) - local[1] * sin(rotation));
    point[1] = RESOLUTION * (from->y + (shape->y - from->y) * t + local[0] * sin(rotation) + local[1] * cos(rotation));
}

static void check_motion(const gh_space *space, const gh_shape *shape, const gh_previous *from, double angle) {
    CHECK(fabs(gh_turn_of(space, 0).angle - angle) < 1e-9 && !gh_is_still(space, 0));
    for (int time = 0; time <= TIMES; time++) {
        double t = (double)time / TIMES, low[] = {INFINITY, INFINITY}, high[] = {-INFINITY, -INFINITY};
        for (const double *local = shape->outline.points; local < shape->outline.points + 6; local += 2) {
            double point[2], start[2], end[2], move[2];
            place(shape, from, angle, local, t, point);
            place(shape, from, angle, local, 0, start);
            place(shape, from, angle, local, 1, end);
            gh_move_of_point(space, 0, point, t, move);

            for (int axis = 0; axis < 2; axis++) {
                CHECK(fabs(move[axis] - (end[axis] - start[axis])) < 1e-6);
                low[axis] = fmin(low[axis], point[axis]);
                high[axis] = fmax(high[axis], point[axis]);
            }
        }

        gh_hull_room room;
        gh_proxy proxy = gh_proxy_at(space, 0, t, &room);
        for (int axis = 0; axis < 2; axis++)
            CHECK(fabs(proxy.low[axis] - low[axis]) < 2 && fabs(proxy.high[axis] - high[axis]) < 2);
        gh_bounds reach = gh_proxy_reach(&proxy);
        CHECK(gh_bounds_contain(space->swept.bounds, &reach));
    }
}

int main(void) {
    dice d = {.state = 1};
    gh_result result = {0};
    gh_space *space = gh_space_create_moving(RESOLUTION);

    for (int round = 0; round < ROUNDS; round++) {
        describe_case("round %d", round);
        double points[6], angle = between(&d, -3.1, 3.1) / (round % 2 ? 1 : 50);
        for (int at = 0; at < 6; at++)
            points[at] = between(&d, -90, 90);
        gh_shape shape = {roll(&d, 200), roll(&d, 200), .type = GH_OUTLINE, .rotation = between(&d, -9, 9),
                          .outline = {points, 3, .r = roll(&d, 3)}};
        double wraps = 2 * acos(-1) * (double)roll_between(&d, -2, 2);
        gh_previous from = {shape.x - roll(&d, 2) * 30, shape.y + roll(&d, 2) * 20, shape.rotation - angle + wraps};

        gh_bodies table = {{[GH_X] = constant(shape.x),
                            [GH_Y] = constant(shape.y),
                            [GH_SHAPE] = constant(GH_OUTLINE),
                            [GH_ROTATION] = constant(shape.rotation),
                            [GH_PREV_X] = constant(from.x),
                            [GH_PREV_Y] = constant(from.y),
                            [GH_PREV_ROTATION] = constant(from.rotation)},
                           .count = 1,
                           .outlines = &shape.outline,
                           .outline_count = 1};
        CHECK(gh_space_load(space, &table, &result) == GH_OK);
        check_motion(space, &shape, &from, angle);

        /* A whole turn is none. */
        table.columns[GH_PREV_X].type = table.columns[GH_PREV_Y].type = GH_ABSENT;
        table.columns[GH_PREV_ROTATION] = constant(shape.rotation + wraps);
        CHECK(gh_space_load(space, &table, &result) == GH_OK && gh_is_still(space, 0) && !space->moves);

        CHECK(gh_space_set(space, 0, &shape, 1, 1, NULL, &result) == GH_OK && gh_is_still(space, 0));
        CHECK(gh_space_set(space, 0, &shape, 1, 1, &from, &result) == GH_OK);
        check_motion(space, &shape, &from, angle);
    }

    gh_space_destroy(space);
    gh_result_free(&result);
}
