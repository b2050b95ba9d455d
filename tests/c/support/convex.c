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

static gh_outline roll_outline(dice *d, const scene *s, double across, double down, double *points) {
    gh_outline outline = {.points = points};
    outline.count = (one_in(d, 2) ? roll_ring : roll_corners)(d, across, down, points);
    if (one_in(d, 3)) outline.r = roll_shape(d, s, CIRCLES).r;
    return outline;
}

/* Each part lies round one point of a small lattice, so that they often abut. */
static gh_outline roll_parts(dice *d, const scene *s, double across, double down, figure *made) {
    uint32_t count = 1 + roll(d, MOST_PARTS);
    for (uint32_t part = 0; part < count; part++) {
        made->parts[part] = roll_outline(d, s, across / 2, down / 2, made->points[part]);
        double x = (roll(d, 3) - 1.0) * across / 2, y = (roll(d, 3) - 1.0) * down / 2;
        for (size_t at = 0; at < made->parts[part].count; at++) {
            made->points[part][2 * at] += x;
            made->points[part][2 * at + 1] += y;
        }
    }
    return (gh_outline){.r = one_in(d, 8) ? across / 8 : 0, .parts = made->parts, .part_count = count};
}

void roll_figure(dice *d, const scene *s, figure *made) {
    gh_shape *shape = &made->shape;
    gh_shape_type type = roll(d, 8);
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

    bool has_parts = type > GH_OUTLINE + 2;
    shape->outline =
        has_parts ? roll_parts(d, s, across, down, made) : roll_outline(d, s, across, down, made->points[0]);

    if (s->spoiled && one_in(d, 10)) {
        double *values[] = {&shape->rotation, &shape->outline.r, &made->points[0][roll(d, 4)], &shape->w};
        double *spoiled = PICK(d, values);
        *spoiled = one_in(d, 3) ? 0 : roll_hostile(d, s->resolution);
        if (one_in(d, 8)) shape->outline.count = one_in(d, 2) ? 0 : GH_MAX_POINTS + 1;
        if (has_parts && one_in(d, 4)) shape->outline.part_count = one_in(d, 2) ? 0 : GH_MAX_PARTS + 1;
        if (has_parts && one_in(d, 8)) made->parts[0].parts = made->parts;
    }
}

/* Above 0 if the point is on the inner side of the edge that starts at this corner. */
static wide side_of(const convex *c, uint32_t from, int64_t x, int64_t y) {
    uint32_t to = (from + 1) % c->count;
    return (wide)(c->x[to] - c->x[from]) * (y - c->y[from]) - (wide)(c->y[to] - c->y[from]) * (x - c->x[from]);
}

static void read_convex(convex *held, const gh_outline *outline, const figure *given, uint32_t resolution) {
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

void read_solid(solid *held, const gh_outline *outline, const figure *given, uint32_t resolution) {
    held->count = outline->parts ? outline->part_count : outline->count > 0;
    CHECK(!outline->parts || (!outline->count && held->count == given->shape.outline.part_count));
    for (uint32_t part = 0; part < held->count; part++)
        read_convex(held->parts + part, outline->parts ? outline->parts + part : outline, given, resolution);
}

void grow_speck(solid *held) {
    for (uint32_t part = 0; part < held->count; part++)
        if (held->parts[part].radius || held->parts[part].count > 2) return;
    for (uint32_t part = 0; part < held->count; part++)
        held->parts[part].radius = 1;
}

void move_solid(solid *held, int64_t dx, int64_t dy) {
    for (convex *part = held->parts; part < held->parts + held->count; part++) {
        for (uint32_t at = 0; at < part->count; at++) {
            part->x[at] += dx;
            part->y[at] += dy;
        }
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

static int convex_contact(const convex *a, const convex *b) {
    if (a->count + b->count > 2 && !separates(a, b) && !separates(b, a)) return 1;
    int one_way = reaches(a, b, a->radius + b->radius), other_way = reaches(b, a, a->radius + b->radius);
    return one_way > other_way ? one_way : other_way;
}

int solid_contact(const solid *a, const solid *b) {
    int most = -1;
    for (const convex *own = a->parts; own < a->parts + a->count; own++)
        for (const convex *other = b->parts; other < b->parts + b->count; other++) {
            int contact = convex_contact(own, other);
            if (contact > most) most = contact;
        }
    return most;
}

bool solid_overlap(const solid *a, const solid *b) {
    for (const convex *own = a->parts; own < a->parts + a->count; own++)
        for (const convex *other = b->parts; other < b->parts + b->count; other++)
            if (convex_contact(own, other) >= !(own->is_round || other->is_round)) return true;
    return false;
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
