/* The table calls, each against its single call, in the first set or among bodies of any shape that move. */
#include "convex.h"
#include "world.h"

#include <math.h>
#include <stdlib.h>

typedef struct party {
    uint32_t count;
    figure *figures;
    figure_table rows;
} party;

/* Towards another place in the scene, or a small part of the way. */
static void roll_move(world *w, const scene *s, const gh_shape *from, double *dx, double *dy) {
    static const double shares[] = {0, 1, 0.25, 0.01};
    gh_shape goal = roll_shape(&w->dice, s, CIRCLES);
    double share = PICK(&w->dice, shares), longest = (GH_MAX_STEPS - 1.0) / w->resolution;
    *dx = fmax(fmin((goal.x - from->x) * share, longest), -longest);
    *dy = fmax(fmin((goal.y - from->y) * share, longest), -longest);
}

static void open_party(world *w, party *p, uint32_t most) {
    static const double masses[] = {1, 1, 3, 1e-300, 1e300, INFINITY}, layers[] = {1, 1, 1, 2, 3, 0};
    dice *d = &w->dice;
    const scene *s = &w->own.scene;
    p->count = roll(d, most + 1);
    p->figures = exact_array(p->count, sizeof *p->figures);

    shape_mix shapes = roll(d, SHAPE_MIX_COUNT + 1);
    for (figure *made = p->figures; made < p->figures + p->count; made++) {
        if (shapes == SHAPE_MIX_COUNT) roll_figure(d, s, made);
        else made->shape = roll_shape(d, s, shapes);
    }

    open_figure_table(&p->rows, p->figures, p->count);
    double **values = p->rows.values;
    for (uint32_t row = 0; row < p->count; row++) {
        roll_move(w, s, &p->figures[row].shape, &values[GH_DX][row], &values[GH_DY][row]);
        values[GH_PREV_X][row] += values[GH_DX][row];
        values[GH_PREV_Y][row] += values[GH_DY][row];
        values[GH_MASS][row] = PICK(d, masses);
        values[GH_LAYER][row] = PICK(d, layers);
        values[GH_MASK][row] = one_in(d, 6) ? 2 : -1;
    }
    if (p->count && one_in(d, 30))
        values[roll(d, 2) ? GH_DX : GH_MASS][roll(d, p->count)] = roll_hostile(d, w->resolution);
}

static void close_party(party *p) {
    close_figure_table(&p->rows);
    free(p->figures);
}

static bool is_on(const party *p, uint32_t row) {
    return p->rows.values[GH_LAYER][row] != 0;
}

static gh_filter filter_of(const party *p, uint32_t row) {
    return (gh_filter){(uint32_t)(int32_t)p->rows.values[GH_MASK][row], -1};
}

static gh_status cast_row(world *w, gh_space *space, const party *p, uint32_t row) {
    double *const *values = p->rows.values;
    gh_filter filter = filter_of(p, row);
    CALL(status, gh_space_cast(space, &p->figures[row].shape, values[GH_DX][row], values[GH_DY][row], false, &filter,
                               &w->result));
    return status;
}

static void check_casts(world *w, gh_space *space, const party *p, gh_result *answer) {
    gh_casts casts;
    CALL(status, gh_space_cast_each(space, &p->rows.table, &casts, answer));
    if (status) {
        CHECK(status == GH_BAD_VALUE && is_on(p, answer->error.index) &&
              cast_row(w, space, p, answer->error.index) == status);
        return;
    }

    CHECK(answer->count == p->count);
    for (uint32_t row = 0; row < p->count; row++) {
        CHECK(!is_on(p, row) || cast_row(w, space, p, row) == GH_OK);
        gh_hit hit = is_on(p, row) && w->result.count ? *(gh_hit *)w->result.items.data : (gh_hit){.t = 1, .row = ~0U};
        CHECK(casts.rows[row] == (int32_t)hit.row && casts.t[row] == hit.t);
        CHECK(casts.nx[row] == hit.nx && casts.ny[row] == hit.ny);
    }
}

static gh_status slide_row(world *w, gh_space *space, const party *p, uint32_t row, const gh_slide_options *options,
                           gh_shape *shape, gh_move *move) {
    gh_filter filter = filter_of(p, row);
    *shape = p->figures[row].shape;
    *move = (gh_move){p->rows.values[GH_DX][row], p->rows.values[GH_DY][row]};
    CALL(status, gh_space_slide(space, shape, move, options, &filter, &w->result));
    return status;
}

static void check_slides(world *w, gh_space *space, const party *p, gh_result *answer) {
    gh_slide_options options = {roll(&w->dice, 4), roll(&w->dice, 4), roll(&w->dice, 3) / 2.0, 0};
    gh_slides slides;
    gh_shape shape;
    gh_move move;
    CALL(status, gh_space_slide_each(space, &p->rows.table, &options, &slides, answer));
    if (status) {
        CHECK(is_on(p, answer->error.index) &&
              slide_row(w, space, p, answer->error.index, &options, &shape, &move) == status);
        return;
    }

    for (uint32_t row = 0; row < p->count; row++) {
        if (!is_on(p, row)) continue;
        CHECK(slide_row(w, space, p, row, &options, &shape, &move) == GH_OK);
        CHECK(slides.x[row] == shape.x && slides.y[row] == shape.y);
        CHECK(slides.dx[row] == move.dx && slides.dy[row] == move.dy);
        CHECK(slides.rows[row] == (w->result.count ? (int32_t)((gh_hit *)w->result.items.data)->row : -1));
    }
}

static void check_neighbours(world *w, gh_space *space, const party *p, gh_result *answer) {
    static const uint32_t counts[] = {1, 1, 0, 3, 7, 8, 17, 40};
    dice *d = &w->dice;
    double reach = one_in(d, 2) ? INFINITY : (double)w->own.scene.unit * roll(d, 40) / w->resolution;
    gh_nearest_options options = {PICK(d, counts), reach, one_in(d, 3) ? w->other.space : NULL, one_in(d, 2)};
    gh_neighbours found;
    CALL(status, gh_space_nearest_each(space, &p->rows.table, &options, &found, answer));
    if (status) {
        CHECK(status == GH_BAD_VALUE && answer->error.field <= GH_Y);
        return;
    }

    for (uint32_t row = 0, at = 0; row < p->count; row++) {
        const gh_shape *point = &p->figures[row].shape;
        gh_filter filter = {is_on(p, row) ? filter_of(p, row).mask : 0, options.skip_own_row ? (int32_t)row : -1};
        CALL(single, gh_space_nearest(space, point->x, point->y, &options, &filter, &w->result));
        CHECK(!single || !is_on(p, row));

        for (uint32_t rank = 0; rank < options.k; rank++, at++) {
            if (single || rank >= w->result.count) CHECK(found.rows[at] == -1 && found.distances[at] == INFINITY);
            else CHECK(found.rows[at] == ((int32_t *)w->result.items.data)[rank] && found.distances[at] >= 0);
        }
    }
}

/* With no strength a body that starts outside the walls ends as its slide. With any, it stays outside them. */
static void check_separation(world *w, gh_space *walls, const party *p, gh_result *answer) {
    static const uint32_t passes[] = {2, 0, 1, 3, GH_MAX_PASSES};
    dice *d = &w->dice;
    gh_separate_options options = {one_in(d, 4) ? NULL : walls, w->resolution, PICK(d, passes), roll(d, 3) / 2.0,
                                   UINT32_MAX};
    gh_positions ends;
    CALL(status, gh_separate(&p->rows.table, &options, &ends, answer));
    CHECK(!status || (status == GH_BAD_VALUE && is_on(p, answer->error.index)));

    for (uint32_t row = 0; !status && row < p->count; row++) {
        if (!is_on(p, row)) continue;
        CHECK(isfinite(ends.x[row]) && isfinite(ends.y[row]));
        if (!options.walls) continue;

        gh_shape shape;
        gh_move move;
        CHECK(slide_row(w, walls, p, row, NULL, &shape, &move) == GH_OK);
        if (shape.type > GH_BOX) continue;

        gh_filter filter = filter_of(p, row);
        body start = mover_of(&p->figures[row].shape, w->resolution);
        if (is_in_solid(&w->own.model, &start, &filter, 0)) continue;
        CHECK(options.strength > 0 || (ends.x[row] == shape.x && ends.y[row] == shape.y));
        shape.x = ends.x[row];
        shape.y = ends.y[row];
        /* No call takes back an end that is past the limit, so nothing is promised of how it would round. */
        if (shape_faults(&shape, w->resolution)) continue;

        body end = mover_of(&shape, w->resolution);
        CHECK(!is_sunk(&w->own.model, &end, &filter, 0));
    }
}

void try_tables(world *w) {
    party askers, crowd;
    open_party(w, &askers, one_in(&w->dice, 8) ? 90 : 12);
    open_party(w, &crowd, one_in(&w->dice, 8) ? 90 : 12);

    gh_space *moving = create_space(gh_space_create_moving, w->resolution);
    CALL(status, gh_space_load(moving, &crowd.rows.table, &w->result));
    CHECK(!status || (status == GH_BAD_VALUE && is_on(&crowd, w->result.error.index)));
    gh_space *space = status || one_in(&w->dice, 2) ? w->own.space : moving;

    gh_result answer = {0};
    check_casts(w, space, &askers, &answer);
    check_slides(w, space, &askers, &answer);
    check_neighbours(w, space, &askers, &answer);
    check_separation(w, w->own.space, &askers, &answer);

    gh_result_free(&answer);
    gh_space_destroy(moving);
    close_party(&crowd);
    close_party(&askers);
}
