/* A set of every shape, in a space of its own, and each call with a shape of any type. */
#include "convex.h"
#include "world.h"

#include <math.h>
#include <stdlib.h>

typedef struct gallery {
    gh_space *space, *lone; /* the second holds just the shape that asks */
    uint32_t count;
    solid *held;
} gallery;

static gh_status load_figures(world *w, gh_space *space, const figure *figures, uint32_t count, int32_t off_row) {
    figure_table made;
    open_figure_table(&made, figures, count);
    if (off_row >= 0) made.values[GH_LAYER][off_row] = 0;

    CALL(status, gh_space_load(space, &made.table, &w->result));
    CHECK(!status ||
          (status == GH_BAD_VALUE && w->result.error.index < count && (int32_t)w->result.error.index != off_row));

    close_figure_table(&made);
    return status;
}

static void hold(world *w, gh_space *space, uint32_t row, const figure *given, solid *held) {
    gh_outline outline;
    CALL(status, gh_space_shape_of(space, row, NULL, &outline, &w->result));
    CHECK(status == GH_OK);
    read_solid(held, &outline, given, w->resolution);
}

/* False if the figure is refused. */
static bool hold_alone(world *w, const gallery *g, const figure *given, solid *held) {
    if (load_figures(w, g->lone, given, 1, -1)) return false;
    hold(w, g->lone, 0, given, held);
    return true;
}

static void check_pairs_and_contacts(world *w, const gallery *g) {
    CALL(status, gh_space_pairs(g->space, NULL, one_in(&w->dice, 4) ? GH_BRUTE : 0, UINT32_MAX, &w->result));
    uint32_t count = w->result.count, seen = 0;
    gh_pair *pairs = exact_copy(w->result.items.data, count, sizeof *pairs);
    CALL(contact_status, gh_space_contacts(g->space, NULL, pairs, count, &w->result));
    CHECK(status == GH_OK && contact_status == GH_OK);

    for (uint32_t i = 0; i < g->count; i++) {
        for (uint32_t j = i + 1; g->held[i].count && j < g->count; j++) {
            if (!g->held[j].count || !solid_overlap(&g->held[i], &g->held[j])) continue;
            CHECK(seen < count && pairs[seen].i == i && pairs[seen].j == j);
            gh_contact contact = ((const gh_contact *)w->result.items.data)[seen++];
            CHECK(fabs(hypot(contact.nx, contact.ny) - 1) < 1e-12 && contact.depth >= 0);
            CHECK(contact.depth == 0 || solid_contact(&g->held[i], &g->held[j]) > 0);
        }
    }
    CHECK(seen == count);

    CALL(point_status, gh_space_contact_points(g->space, NULL, pairs, count, &w->result));
    CHECK(point_status == GH_OK && w->result.count == count);
    const gh_position *points = w->result.items.data;
    for (uint32_t at = 0; at < count; at++)
        CHECK(fmax(fabs(points[at].x), fabs(points[at].y)) * w->resolution <= 2.0 * GH_MAX_STEPS + 3);
    free(pairs);
}

/* The result must list just the rows that the probe overlaps, in any order. */
static void check_rows(const world *w, const gallery *g, const solid *probe) {
    const uint32_t *rows = w->result.items.data;
    uint32_t count = 0;
    for (uint32_t row = 0; row < g->count; row++)
        count += g->held[row].count && solid_overlap(&g->held[row], probe);
    CHECK(count == w->result.count);
    for (uint32_t at = 0; at < count; at++)
        CHECK(rows[at] < g->count && solid_overlap(&g->held[rows[at]], probe));
}

static void check_nearest(world *w, const gallery *g, const scene *s) {
    gh_shape at = roll_shape(&w->dice, s, CIRCLES);
    CALL(status, gh_space_nearest(g->space, at.x, at.y, &(gh_nearest_options){.k = UINT32_MAX, .max_distance = at.r},
                                  NULL, &w->result));
    if (status) return;

    uint32_t resolution = w->resolution;
    solid reach = {{{{to_steps(at.x, resolution)}, {to_steps(at.y, resolution)}, to_steps(at.r, resolution), 1, true}},
                   1};
    check_rows(w, g, &reach);
}

/* Whatever the shape is inside at either end of its move is hit. */
static void check_cast(world *w, const gallery *g, const gh_shape *shape, const solid *start, gh_shape move) {
    CALL(status, gh_space_cast(g->space, shape, move.x, move.y, true, NULL, &w->result));
    if (status) return;

    solid end = *start;
    move_solid(&end, steps_of_move(shape->x, move.x, w->resolution), steps_of_move(shape->y, move.y, w->resolution));
    const gh_hit *hits = w->result.items.data;
    for (uint32_t row = 0; row < g->count; row++) {
        uint32_t at = 0;
        while (at < w->result.count && hits[at].row != row)
            at++;
        if (at == w->result.count) {
            const solid *held = &g->held[row];
            CHECK(!held->count || (solid_contact(held, start) <= 0 && solid_contact(held, &end) <= 0));
            continue;
        }

        int contact = solid_contact(&g->held[row], start);
        CHECK(hits[at].inside == (contact > 0) && (hits[at].t > 0 || contact >= 0) && hits[at].t <= 1);

        /* One part may only touch, while another is hit later. */
        CHECK(hits[at].t == 0 || contact < 0 || g->held[row].count + start->count > 2);
        CHECK(fabs(hypot(hits[at].nx, hits[at].ny) - 1) < 1e-12);
    }
}

/* Inside a body by more than a tight gap could explain. */
static bool is_sunk_in(const gallery *g, const solid *shape) {
    for (const solid *held = g->held; held < g->held + g->count; held++) {
        bool is_deep = held->count;
        for (int way = 0; way < 5; way++) {
            solid shifted = *shape;
            move_solid(&shifted, 2 * ((way == 1) - (way == 2)), 2 * ((way == 3) - (way == 4)));
            is_deep = is_deep && solid_contact(held, &shifted) > 0;
        }
        if (is_deep) return true;
    }
    return false;
}

static void check_slide(world *w, const gallery *g, figure *probe, const solid *start, gh_shape move) {
    bool is_one_way = one_in(&w->dice, 4);
    CALL(status, gh_space_slide(g->space, &probe->shape, &(gh_move){move.x, move.y},
                                &(gh_slide_options){.one_way = is_one_way}, NULL, &w->result));
    CHECK(!status || status == GH_BAD_VALUE);

    solid end;
    if (status || is_one_way || !hold_alone(w, g, probe, &end)) return;

    solid grown = *start;
    grow_speck(&grown);
    for (const solid *held = g->held; held < g->held + g->count; held++)
        if (held->count && solid_contact(held, &grown) > 0) return;
    CHECK(!is_sunk_in(g, &end));
}

/* Walks the shape or pushes it out. Unless that fails, it ends inside nothing. */
static void check_character(world *w, const gallery *g, figure *probe, gh_shape move) {
    gh_walk_options options = {
        .up = roll(&w->dice, 4), .max_slope = gh_default_walk_options().max_slope, .step_up = fabs(move.y) / 4};
    options.nudge = options.step_up;
    gh_walk_end walked = {0};
    gh_shape *shape = &probe->shape;
    bool walks = !one_in(&w->dice, 3);
    CALL(status, walks ? gh_space_walk(g->space, shape, move.x, move.y, &options, NULL, &walked, &w->result)
                       : gh_space_push_out(g->space, shape, NULL, NULL, &w->result));

    solid end;
    if (status || (walks ? walked.stuck : !w->result.count) || !hold_alone(w, g, probe, &end)) return;
    CHECK(!is_sunk_in(g, &end));
}

static void ask_with_figure(world *w, const gallery *g, const scene *s) {
    figure probe;
    solid held;
    roll_figure(&w->dice, s, &probe);
    bool is_allowed = hold_alone(w, g, &probe, &held);

    CALL(status, gh_space_query(g->space, &probe.shape, NULL, &w->result));
    CHECK(status == (is_allowed ? GH_OK : GH_BAD_VALUE));
    if (!is_allowed) return;
    check_rows(w, g, &held);

    gh_shape move = roll_shape(&w->dice, s, CIRCLES);
    if (!one_in(&w->dice, 4)) move = (gh_shape){.x = move.x - probe.shape.x, .y = move.y - probe.shape.y};
    check_cast(w, g, &probe.shape, &held, move);
    check_slide(w, g, &probe, &held, move);
    check_character(w, g, &probe, move);
}

void try_convex(world *w) {
    scene s = w->own.scene;
    s.count = 1 + roll(&w->dice, 14);
    gallery g = {create_space(gh_space_create, w->resolution), create_space(gh_space_create, w->resolution), s.count,
                 exact_array(s.count, sizeof(solid))};

    figure *figures = exact_array(g.count, sizeof *figures);
    for (uint32_t row = 0; row < g.count; row++)
        roll_figure(&w->dice, &s, &figures[row]);

    int32_t off_row = one_in(&w->dice, 3) ? (int32_t)roll(&w->dice, g.count) : -1;
    if (load_figures(w, g.space, figures, g.count, off_row)) {
        CHECK(!hold_alone(w, &g, &figures[w->result.error.index], g.held));
    } else {
        for (uint32_t row = 0; row < g.count; row++)
            hold(w, g.space, row, &figures[row], &g.held[row]);
        check_pairs_and_contacts(w, &g);
        check_nearest(w, &g, &s);
        ask_with_figure(w, &g, &s);
        ask_with_figure(w, &g, &s);
    }

    free(figures);
    free(g.held);
    gh_space_destroy(g.lone);
    gh_space_destroy(g.space);
}
