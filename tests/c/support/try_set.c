/* Changing single bodies. The first set's model follows, so every other trial then tests what that left. */
#include "convex.h"
#include "world.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FIGURES = 24 };

/* NULL switches the row off. */
static void set_in_model(model *bodies, uint32_t row, const body *given) {
    uint32_t before = 0;
    while (before < bodies->count && bodies->bodies[before].row < row)
        before++;
    uint32_t after = before + (body_in_row(bodies, row) != NULL);

    model made = {exact_array(bodies->count - (after - before) + (given != NULL), sizeof(body)), 0};
    for (uint32_t at = 0; at <= bodies->count; at++) {
        if (at == before && given) made.bodies[made.count++] = *given;
        if (at < before || (at >= after && at < bodies->count)) made.bodies[made.count++] = bodies->bodies[at];
    }
    free(bodies->bodies);
    *bodies = made;
}

static uint32_t roll_row(world *w) {
    const model *bodies = &w->own.model;
    uint32_t at = roll(&w->dice, bodies->count + 1), row = at < bodies->count ? bodies->bodies[at].row : 0;
    return (row + (one_in(&w->dice, 3) ? roll(&w->dice, 40) : 0)) % GH_MAX_ROWS;
}

static void set_one(world *w) {
    uint32_t row = roll_row(w);
    if (one_in(&w->dice, 3)) {
        CALL(status, gh_space_set(w->own.space, row, NULL, 1, 1, NULL, &w->result));
        CHECK(status == GH_OK);
        set_in_model(&w->own.model, row, NULL);
        return;
    }

    gh_shape given = roll_shape(&w->dice, &w->own.scene, w->own.scene.shapes);
    if (one_in(&w->dice, 25)) given.x = roll_hostile(&w->dice, w->resolution);
    uint32_t layer = 1 + roll(&w->dice, 3), mask = one_in(&w->dice, 4) ? 2 : ~0U;

    CALL(status, gh_space_set(w->own.space, row, &given, layer, mask, NULL, &w->result));
    if (was_refused(w, status, shape_faults(&given, w->resolution))) return;

    body held = body_of(&given, w->resolution);
    held.row = row;
    held.layer = layer;
    held.mask = mask;
    set_in_model(&w->own.model, row, &held);
}

void try_set(world *w) {
    static const uint32_t bursts[] = {1, 1, 4, 12};
    static void (*const questions[])(world *) = {try_query, try_nearest, try_raycast, try_grid_cells};

    for (int round = 0; round < 3; round++) {
        for (uint32_t left = PICK(&w->dice, bursts); left > 0; left--)
            set_one(w);
        PICK(&w->dice, questions)(w);
    }
    check_pairs(w, one_in(&w->dice, 2));
}

/* ---- Any shapes, that move ---- */

typedef struct lifts {
    figure figures[MOST_FIGURES];
    gh_previous from[MOST_FIGURES];
    uint32_t layers[MOST_FIGURES];
} lifts;

static gh_status load_lifts(world *w, gh_space *space, const lifts *all) {
    figure_table made;
    open_figure_table(&made, all->figures, MOST_FIGURES);
    for (uint32_t row = 0; row < MOST_FIGURES; row++) {
        made.values[GH_PREV_X][row] = all->from[row].x;
        made.values[GH_PREV_Y][row] = all->from[row].y;
        made.values[GH_PREV_ROTATION][row] = all->from[row].rotation;
        made.values[GH_LAYER][row] = all->layers[row];
    }

    CALL(status, gh_space_load(space, &made.table, &w->result));
    close_figure_table(&made);
    return status;
}

/* A body must be refused just if a load refuses it. It is then switched off. */
static void set_lift(world *w, gh_space *space, gh_space *fresh, lifts *all, uint32_t row) {
    roll_figure(&w->dice, &w->own.scene, &all->figures[row]);
    gh_shape from = one_in(&w->dice, 3) ? all->figures[row].shape : roll_shape(&w->dice, &w->own.scene, CIRCLES);
    static const double turns[] = {0, 0, 0, 0.01, -0.3, 3, 7, NAN};
    all->from[row] = (gh_previous){from.x, from.y, all->figures[row].shape.rotation + PICK(&w->dice, turns)};
    all->layers[row] = roll(&w->dice, 4);

    CALL(status,
         gh_space_set(space, row, &all->figures[row].shape, all->layers[row], ~0U, &all->from[row], &w->result));
    CHECK(load_lifts(w, fresh, all) == status);
    if (!status) return;

    CALL(emptied, gh_space_set(space, row, NULL, 1, 1, NULL, &w->result));
    all->layers[row] = 0;
    CHECK(status == GH_BAD_VALUE && emptied == GH_OK && load_lifts(w, fresh, all) == GH_OK);
}

enum { WALK_VALUES = 13 };

static void walk_in(world *w, gh_space *space, gh_shape shape, gh_shape to, const gh_walk_options *options,
                    double values[WALK_VALUES]) {
    gh_walk_end end = {0};
    double dx = to.x - shape.x, dy = to.y - shape.y;
    CALL(status, gh_space_walk(space, &shape, dx, dy, options, NULL, &end, &w->result));

    double all[WALK_VALUES] = {status,          shape.x,        shape.y,       end.stuck,   end.ground.row,
                               end.ground.nx,   end.ground.ny,  end.wall.row,  end.wall.nx, end.wall.ny,
                               end.ceiling.row, end.ceiling.nx, end.ceiling.ny};
    for (int at = 0; at < WALK_VALUES; at++)
        values[at] = status && at ? 0 : all[at];
}

void try_riding(world *w) {
    static lifts all;
    memset(&all, 0, sizeof all);
    gh_space *changed = create_space(gh_space_create_moving, w->resolution);
    gh_space *fresh = create_space(gh_space_create_moving, w->resolution);

    for (int round = 0; round < 2; round++) {
        for (uint32_t left = 1 + roll(&w->dice, 4); left > 0; left--)
            set_lift(w, changed, fresh, &all, roll(&w->dice, one_in(&w->dice, 2) ? 3 : MOST_FIGURES));

        figure hero;
        roll_figure(&w->dice, &w->own.scene, &hero);
        gh_shape to = roll_shape(&w->dice, &w->own.scene, CIRCLES);
        gh_walk_options options = {
            .one_way = 2, .up = roll(&w->dice, 4), .max_slope = gh_default_walk_options().max_slope};

        double got[WALK_VALUES], wanted[WALK_VALUES];
        walk_in(w, changed, hero.shape, to, &options, got);
        walk_in(w, fresh, hero.shape, to, &options, wanted);
        for (int at = 0; at < WALK_VALUES; at++)
            CHECK(got[at] == wanted[at]);
    }

    gh_space_destroy(fresh);
    gh_space_destroy(changed);
}
