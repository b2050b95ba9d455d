/* Every corner is tried against every edge, in 128 bits. */
#include "convex.h"

#include "model.h"

#include <math.h>
#include <stdlib.h>

/* Points in order round an ellipse. Small ones round to segments and points, and to hulls with fewer corners. */
static uint32_t roll_ring(dice *d, double across, double down, double *points) {
    static const uint32_t counts[] = {3, 4, 2, 1, 5, 6, 7, 8, 9, 16, 17, GH_MAX_POINTS};
    uint32_t count = PICK(d, counts);
    double start = roll(d, 8), turn = (one_in(d, 2) ? -8.0 : 8.0) / count;
    for (size_t at = 0; at < count; at++) {
        points[2 * at] = across * cos((start + turn * (double)at) * atan(1));
        points[2 * at + 1] = down * sin((start + turn * (double)at) * atan(1));
    }
    return count;
}

/* Some corners of a box, in order: ramps, diagonals and sides, which abut and tie on a lattice. */
static uint32_t roll_corners(dice *d, double across, double down, double *points) {
    uint32_t chosen = 1 + roll(d, 15), count = 0;
    double low = one_in(d, 4) ? -1 : 0;
    for (uint32_t corner = 0; corner < 4; corner++) {
        if (!(chosen >> corner & 1)) continue;
        *points++ = across * (corner == 1 || corner == 2 ? 1 : low);
        *points++ = down * (corner >= 2 ? 1 : low);
        count++;
    }
    return count;
}

void roll_figure(dice *d, const scene *s, figure *made) {
    gh_shape *shape = &made->shape;
    gh_shape_type type = roll(d, 6);
    *shape = roll_shape(d, s, type == GH_CIRCLE ? CIRCLES : BOXES);
    if (type <= GH_BOX) return;

    shape->type = type == GH_RECT ? GH_RECT : GH_OUTLINE;
    if (one_in(d, 2)) shape->rotation = one_in(d, 2) ? roll(d, 16) * atan(1) : roll(d, 256) / 10.0;

    /* Far out, a large shape would nearly always be refused. */
    double limit = (double)GH_MAX_STEPS / s->resolution, across = shape->w, down = shape->h;
    if (fmax(fabs(shape->x), fabs(shape->y)) + across + down > limit && !one_in(d, 50)) {
        shape->x = shape->y = 0;
        if (hypot(across, down) > limit) shape->rotation = 0;
    }

    shape->outline.points = made->points;
    shape->outline.count = (one_in(d, 2) ? roll_ring : roll_corners)(d, across, down, made->points);
    if (one_in(d, 3)) shape->outline.r = roll_shape(d, s, CIRCLES).r;

    if (s->spoiled && one_in(d, 10)) {
        double *values[] = {&shape->rotation, &shape->outline.r, &made->points[roll(d, 4)], &shape->w};
        double *spoiled = PICK(d, values);
        *spoiled = one_in(d, 3) ? 0 : roll_hostile(d, s->resolution);
        if (one_in(d, 8)) shape->outline.count = one_in(d, 2) ? 0 : GH_MAX_POINTS + 1;
    }
}

/* Above 0 if the point is on the inner side of the edge that starts at this corner. */
static wide side_of(const convex *c, uint32_t from, int64_t x, int64_t y) {
    uint32_t to = (from + 1) % c->count;
    return (wide)(c->x[to] - c->x[from]) * (y - c->y[from]) - (wide)(c->y[to] - c->y[from]) * (x - c->x[from]);
}

void read_convex(convex *held, const gh_outline *outline, const figure *given, uint32_t resolution) {
    held->count = outline->count;
    held->radius = (int64_t)(outline->r * resolution);
    for (size_t at = 0; at < held->count; at++) {
        held->x[at] = (int64_t)(outline->points[2 * at] * resolution);
        held->y[at] = (int64_t)(outline->points[2 * at + 1] * resolution);
        CHECK(!at || held->x[at] > held->x[0] || (held->x[at] == held->x[0] && held->y[at] > held->y[0]));
    }
    for (uint32_t at = 0; held->count > 2 && at < held->count; at++)
        CHECK(side_of(held, at, held->x[(at + 2) % held->count], held->y[(at + 2) % held->count]) > 0);

    bool is_outline = given->shape.type == GH_OUTLINE;
    held->is_round = given->shape.type == GH_CIRCLE || (is_outline && (held->radius || held->count < 3));
}

void move_convex(convex *held, int64_t dx, int64_t dy) {
    for (uint32_t at = 0; at < held->count; at++) {
        held->x[at] += dx;
        held->y[at] += dy;
    }
}

/* Whether all of b lies on or outside one edge of a. */
static bool separates(const convex *a, const convex *b) {
    for (uint32_t edge = 0; a->count > 1 && edge < a->count; edge++) {
        uint32_t at = 0;
        while (at < b->count && side_of(a, edge, b->x[at], b->y[at]) <= 0)
            at++;
        if (at == b->count) return true;
    }
    return false;
}

/* The sign of the reach less the least distance from a corner of b to an edge of a. */
static int reaches(const convex *a, const convex *b, wide reach) {
    int best = -1;
    for (uint32_t from = 0; from < a->count; from++) {
        for (uint32_t at = 0, to = (from + 1) % a->count; at < b->count; at++) {
            wide dx = a->x[to] - a->x[from], dy = a->y[to] - a->y[from];
            wide x = b->x[at] - a->x[from], y = b->y[at] - a->y[from], along = dx * x + dy * y;
            wide side = dx * y - dy * x, length = dx * dx + dy * dy;
            wide spare =
                along > 0 && along < length ? reach * reach * length - side * side : reach * reach - x * x - y * y;
            if (spare >= 0 && best < (spare > 0)) best = spare > 0;
        }
    }
    return best;
}

int convex_contact(const convex *a, const convex *b) {
    if (a->count + b->count > 2 && !separates(a, b) && !separates(b, a)) return 1;
    int one_way = reaches(a, b, a->radius + b->radius), other_way = reaches(b, a, a->radius + b->radius);
    return one_way > other_way ? one_way : other_way;
}

bool convex_overlap(const convex *a, const convex *b) {
    return convex_contact(a, b) >= !(a->is_round || b->is_round);
}

void open_figure_table(figure_table *made, const figure *figures, uint32_t count) {
    gh_outline *outlines = exact_array(count, sizeof *outlines);
    made->table = (gh_bodies){.count = count, .outlines = outlines, .outline_count = count};
    for (gh_field field = 0; field < GH_FIELD_COUNT; field++) {
        made->values[field] = exact_array(count, sizeof(double));
        made->table.columns[field] = (gh_column){GH_FLOAT64, made->values[field], 0};
    }

    for (uint32_t row = 0; row < count; row++) {
        const gh_shape *shape = &figures[row].shape;
        double type = shape->type == GH_OUTLINE ? GH_OUTLINE + row : shape->type;
        const double values[GH_FIELD_COUNT] = {shape->x,
                                               shape->y,
                                               shape->r,
                                               shape->w,
                                               shape->h,
                                               type,
                                               1,
                                               -1,
                                               [GH_ROTATION] = shape->rotation,
                                               [GH_PREV_X] = shape->x,
                                               [GH_PREV_Y] = shape->y,
                                               [GH_PREV_ROTATION] = shape->rotation,
                                               [GH_MASS] = 1};
        for (gh_field field = 0; field < GH_FIELD_COUNT; field++)
            made->values[field][row] = values[field];
        outlines[row] = shape->outline;
    }
}

void close_figure_table(figure_table *made) {
    for (gh_field field = 0; field < GH_FIELD_COUNT; field++)
        free(made->values[field]);
    free((void *)made->table.outlines);
}
