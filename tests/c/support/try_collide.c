/* gh_collide, against what must hold whatever the bodies do. */
#include "convex.h"
#include "world.h"

#include <math.h>
#include <stdlib.h>

typedef struct crowd {
    uint32_t count;
    figure *figures;
    figure_table rows;
    bool is_spoiled;
    bool has_wild_mass;
} crowd;

static double value_of(const crowd *c, gh_field field, uint32_t row) {
    return c->rows.values[field][row];
}

static void open_crowd(world *w, crowd *c, uint32_t most) {
    static const double masses[] = {1, 3, 50, 1e-300, 1e300, INFINITY}, layers[] = {1, 1, 1, 2, 3, 0};
    static const double shares[] = {0, 1, 0.25, 0.01}, frictions[] = {0, 0, 0.3, INFINITY}, spins[] = {0, 0.2, -1e6};
    static const double turns[] = {0, 0, 0.01, -0.3, 3};
    static const gh_field spoilt[] = {GH_DY, GH_MASS, GH_BOUNCE, GH_FRICTION, GH_SPIN, GH_ROLLS};
    dice *d = &w->dice;
    const scene *s = &w->own.scene;
    c->count = roll(d, most + 1);
    c->figures = exact_array(c->count, sizeof *c->figures);
    c->has_wild_mass = one_in(d, 3);

    shape_mix shapes = roll(d, SHAPE_MIX_COUNT + 1);
    for (figure *made = c->figures; made < c->figures + c->count; made++) {
        if (shapes == SHAPE_MIX_COUNT) roll_figure(d, s, made);
        else made->shape = roll_shape(d, s, shapes);
    }

    open_figure_table(&c->rows, c->figures, c->count);
    double **values = c->rows.values, longest = (GH_MAX_STEPS - 1.0) / w->resolution;
    for (uint32_t row = 0; row < c->count; row++) {
        gh_shape goal = roll_shape(d, s, CIRCLES);
        double share = PICK(d, shares);
        values[GH_DX][row] = fmax(fmin((goal.x - values[GH_X][row]) * share, longest), -longest);
        values[GH_DY][row] = fmax(fmin((goal.y - values[GH_Y][row]) * share, longest), -longest);
        values[GH_PREV_X][row] += values[GH_DX][row];
        values[GH_PREV_Y][row] += values[GH_DY][row];
        values[GH_PREV_ROTATION][row] += PICK(d, turns);
        values[GH_MASS][row] = masses[roll(d, c->has_wild_mass ? LENGTH(masses) : 3)];
        values[GH_LAYER][row] = PICK(d, layers);
        values[GH_MASK][row] = one_in(d, 6) ? 2 : -1;
        values[GH_BOUNCE][row] = PICK(d, shares);
        values[GH_FRICTION][row] = PICK(d, frictions);
        values[GH_SPIN][row] = spins[roll(d, c->has_wild_mass ? 3 : 2)];
        values[GH_ROLLS][row] = roll(d, 2);
    }
    c->is_spoiled = c->count && one_in(d, 30);
    if (c->is_spoiled) values[PICK(d, spoilt)][roll(d, c->count)] = roll_hostile(d, w->resolution);
}

static void close_crowd(crowd *c) {
    close_figure_table(&c->rows);
    free(c->figures);
}

static uint32_t bits_of(const crowd *c, gh_field field, uint32_t row) {
    return (uint32_t)(int32_t)value_of(c, field, row);
}

static bool can_pair(const crowd *c, uint32_t i, uint32_t j) {
    return bits_of(c, GH_LAYER, i) & bits_of(c, GH_MASK, j) && bits_of(c, GH_LAYER, j) & bits_of(c, GH_MASK, i);
}

/* Marks the rows that have a hit. */
static void check_hits(const crowd *c, const gh_hits *hits, bool *was_hit) {
    for (uint32_t at = 0; at < hits->count; at++) {
        int32_t row = hits->rows[at], other = hits->others[at], wall = hits->walls[at];
        CHECK(row >= 0 && (uint32_t)row < c->count && (other < 0) != (wall < 0));
        CHECK(other < 0 || (other > row && (uint32_t)other < c->count && can_pair(c, (uint32_t)row, (uint32_t)other)));
        CHECK(!at || (row != hits->rows[at - 1]       ? row > hits->rows[at - 1]
                      : other != hits->others[at - 1] ? other > hits->others[at - 1]
                                                      : wall > hits->walls[at - 1]));
        CHECK(isfinite(hits->x[at]) && isfinite(hits->y[at]) && isfinite(hits->speeds[at]) && hits->speeds[at] >= 0);
        CHECK(fabs(hypot(hits->nx[at], hits->ny[at]) - 1) < 1e-9);
        was_hit[row] = was_hit[other < 0 ? row : other] = true;
    }
}

/* Two circles that have no hits flew straight, so they must have stayed apart all the way. */
static void check_misses(const world *w, const crowd *c, const bool *was_hit) {
    for (uint32_t i = 0; i < c->count; i++) {
        for (uint32_t j = i + 1; j < c->count; j++) {
            const gh_shape *a = &c->figures[i].shape, *b = &c->figures[j].shape;
            if (was_hit[i] || was_hit[j] || a->type != GH_CIRCLE || b->type != GH_CIRCLE || !can_pair(c, i, j))
                continue;
            if (isinf(value_of(c, GH_MASS, i)) || isinf(value_of(c, GH_MASS, j))) continue;

            long double x = b->x - a->x, y = b->y - a->y;
            long double dx = value_of(c, GH_DX, j) - value_of(c, GH_DX, i),
                        dy = value_of(c, GH_DY, j) - value_of(c, GH_DY, i);
            long double t = dx || dy ? fminl(fmaxl(-(x * dx + y * dy) / (dx * dx + dy * dy), 0), 1) : 0;
            CHECK(hypotl(x + dx * t, y + dy * t) >= (a->r + b->r) * (1 - 1e-6) - 3.0 / w->resolution);
        }
    }
}

/* With no walls and no gravity, momentum is kept and energy is not gained. */
static void check_laws(const world *w, const crowd *c, const gh_collisions *ends) {
    double gained[2] = {0}, scale = 0, before = 0, after = 0, longest = (double)GH_MAX_STEPS / w->resolution;
    for (uint32_t row = 0; row < c->count; row++) {
        if (!bits_of(c, GH_LAYER, row)) continue;
        if (fmax(fabs(ends->dx[row]), fabs(ends->dy[row])) >= longest || fabs(ends->spin[row]) >= GH_MAX_ROTATION)
            return;
        double mass = value_of(c, GH_MASS, row), dx = value_of(c, GH_DX, row), dy = value_of(c, GH_DY, row);
        bool rolls = c->figures[row].shape.type == GH_CIRCLE && value_of(c, GH_ROLLS, row) > 0;
        double r = rolls ? fmax(round(value_of(c, GH_R, row) * w->resolution), 1) / w->resolution : 0;

        gained[0] += mass * (ends->dx[row] - dx);
        gained[1] += mass * (ends->dy[row] - dy);
        scale += mass * ((hypot(dx, dy) + r) * 1e-4 + 0.5 / w->resolution);
        before += mass * (dx * dx + dy * dy + pow(value_of(c, GH_SPIN, row) * r, 2) / 2);
        after += mass * (pow(ends->dx[row], 2) + pow(ends->dy[row], 2) + pow(ends->spin[row] * r, 2) / 2);
    }
    CHECK(after <= before * 1.001);

    /* An impact cuts a speed to four times the longest move, and a later one may hide that. No mass is below 1. */
    CHECK(hypot(gained[0], gained[1]) <= scale || before >= pow(4 * longest, 2));
}

/* No circle or box ends inside a wall of the first set that it started outside, but for the step that fits it into
 * a gap of its own size. */
static void check_walls(const world *w, const crowd *c, const gh_collisions *ends) {
    for (uint32_t row = 0; row < c->count; row++) {
        gh_shape shape = c->figures[row].shape;
        if (!bits_of(c, GH_LAYER, row) || shape.type > GH_BOX) continue;

        body start = body_of(&shape, w->resolution);
        shape.x = ends->x[row];
        shape.y = ends->y[row];
        if (shape_faults(&shape, w->resolution)) continue;

        body end = body_of(&shape, w->resolution);
        gh_filter filter = {bits_of(c, GH_MASK, row), -1};
        bool was_inside = false, is_in = false;
        for (const body *wall = w->own.model.bodies; wall && wall < w->own.model.bodies + w->own.model.count; wall++) {
            if (!is_seen(wall, &filter)) continue;
            was_inside |= is_inside(wall, &start) || (!start.radius && overlaps(wall, &start));
            is_in |= is_inside(wall, &end) && way_out(wall, &end).depth > 1;
        }
        CHECK(was_inside || !is_in);
    }
}

static void check_ends(const world *w, const crowd *c, const gh_collide_options *options, const gh_collisions *ends) {
    for (uint32_t row = 0; row < c->count; row++) {
        if (!bits_of(c, GH_LAYER, row)) continue;
        CHECK(isfinite(ends->x[row]) && isfinite(ends->y[row]) && fabs(ends->spin[row]) <= GH_MAX_ROTATION);
        CHECK(is_coordinate(ends->dx[row], w->resolution) && is_coordinate(ends->dy[row], w->resolution));
    }

    bool *was_hit = calloc(c->count + 1, sizeof *was_hit);
    check_hits(c, &ends->hits, was_hit);
    if (!options->walls) check_misses(w, c, was_hit);
    if (!options->walls && options->gravity_y == 0 && !c->has_wild_mass && !c->is_spoiled) check_laws(w, c, ends);
    if (options->walls == w->own.space) check_walls(w, c, ends);
    free(was_hit);
}

void try_collide(world *w) {
    static const double pulls[] = {0, 0, 0.01, 3};
    dice *d = &w->dice;
    crowd bodies, machines;
    open_crowd(w, &bodies, one_in(d, 8) ? 70 : 10);
    open_crowd(w, &machines, 6);

    gh_space *moving = create_space(gh_space_create_moving, w->resolution);
    CALL(loaded, gh_space_load(moving, &machines.rows.table, &w->result));
    CHECK(loaded == GH_OK || loaded == GH_BAD_VALUE);

    gh_space *const walls[] = {w->own.space, NULL, moving};
    gh_collide_options options = gh_default_collide_options();
    options.walls = walls[roll(d, 3)];
    options.resolution = w->resolution;
    options.gravity_y = fmin((double)w->own.scene.unit * PICK(d, pulls), GH_MAX_STEPS) / w->resolution;
    if (one_in(d, 16)) options.max_pairs = roll(d, 20);

    gh_collisions ends;
    CALL(status, gh_collide(&bodies.rows.table, &options, &ends, &w->result));
    if (status == GH_OK) {
        CHECK(w->result.count == bodies.count);
        check_ends(w, &bodies, &options, &ends);
    } else if (status == GH_BAD_VALUE) {
        uint32_t row = w->result.error.index;
        CHECK(row < bodies.count && bits_of(&bodies, GH_LAYER, row));
        CHECK(bodies.is_spoiled || w->result.error.fault != GH_FAULT_FIELD || w->result.error.field <= GH_DY);
    } else {
        CHECK(status == GH_TOO_MANY_PAIRS && options.max_pairs < bodies.count * (bodies.count - 1) / 2);
    }

    gh_space_destroy(moving);
    close_crowd(&machines);
    close_crowd(&bodies);
}
