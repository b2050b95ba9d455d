/* Queries that move: casts, rays, slides and walks. Whether one shape hits one body is the business of the exact oracle
 * in tests/oracle. Here each search is compared with trying every body, and each answer with what must hold of it. */
#include "cast/time_of_impact.h"
#include "world.h"

#include <math.h>
#include <stdlib.h>

/* In steps. A double's error over the longest move is a hundred times smaller. */
static const double TOLERANCE = 1e-4;

typedef struct motion {
    gh_shape shape;
    double by[2];
    const gh_filter *filter;
    uint32_t faults;
    body mover; /* this and `move` are set only if there are no faults */
    int64_t move[2];
} motion;

/* The move leads to another place in the scene, at times along one axis only. */
static motion roll_motion(world *w, gh_shape shape) {
    motion m = {.shape = shape};
    gh_shape goal = roll_shape(&w->dice, &w->own.scene, CIRCLES);
    double longest = (double)GH_MAX_STEPS / w->resolution;
    for (int axis = 0; axis < 2; axis++) {
        double whole_way = axis ? goal.y - m.shape.y : goal.x - m.shape.x;
        m.by[axis] = one_in(&w->dice, 5) ? 0 : fmax(fmin(whole_way, longest), -longest);
        if (one_in(&w->dice, 50)) m.by[axis] = roll_hostile(&w->dice, w->resolution);
        if (!is_coordinate(m.by[axis], w->resolution)) m.faults |= 1 << (GH_DX + axis);
    }
    m.filter = roll_filter(w);
    m.faults |= shape_faults(&m.shape, w->resolution);
    if (m.faults) return m;

    m.mover = body_of(&m.shape, w->resolution);
    m.move[0] = steps_of_move(shape.x, m.by[0], w->resolution);
    m.move[1] = steps_of_move(shape.y, m.by[1], w->resolution);
    return m;
}

static gh_proxy proxy_of(const body *b) {
    return (gh_proxy){.low = {(int32_t)b->low[0], (int32_t)b->low[1]},
                      .high = {(int32_t)b->high[0], (int32_t)b->high[1]},
                      .radius = (int32_t)b->radius,
                      .kind = b->is_circle ? GH_KIND_CIRCLE : GH_KIND_BOX};
}

static bool is_ray(const body *shape) {
    return !shape->radius && (shape->low[0] == shape->high[0] || shape->low[1] == shape->high[1]);
}

static bool is_hit(const motion *m, const body *b) {
    gh_proxy target = proxy_of(b), mover = proxy_of(&m->mover);
    gh_minkowski difference;
    gh_minkowski_of(&target, &mover, &difference);

    const int32_t move[] = {(int32_t)m->move[0], (int32_t)m->move[1]};
    return is_seen(b, m->filter) && gh_time_of_impact(&difference, move, is_ray(&m->mover), &(gh_toi){0});
}

static uint32_t count_hits(const world *w, const motion *m) {
    uint32_t count = 0;
    for (uint32_t at = 0; at < w->own.model.count; at++)
        count += is_hit(m, &w->own.model.bodies[at]);
    return count;
}

/* It is where the shape has travelled to, or else beside its path, and it can be passed back. */
static void check_hit_place(const world *w, const motion *m, const gh_hit *hit, long double x, long double y) {
    long double at_x = hit->x * w->resolution - m->mover.low[0], at_y = hit->y * w->resolution - m->mover.low[1];
    long double slack = hit->inside ? TOLERANCE : 3, length = hypotl(x, y);
    CHECK(hypotl(at_x, at_y) <= length + slack && fabsl(at_x * y - at_y * x) <= slack * length);

    gh_shape placed = m->shape;
    placed.x = hit->x;
    placed.y = hit->y;
    if (hit->inside || shape_faults(&placed, w->resolution)) return;
    body there = body_of(&placed, w->resolution);
    CHECK(!is_inside(body_in_row(&w->own.model, hit->row), &there));
}

static void check_hit(const world *w, const motion *m, const gh_hit *hit) {
    const body *target = body_in_row(&w->own.model, hit->row);
    CHECK(target && is_hit(m, target));
    CHECK(is_close(hit->t, 0.5, 0.5) && hit->inside == is_inside(target, &m->mover));
    long double x = (long double)hit->t * m->move[0], y = (long double)hit->t * m->move[1];
    check_hit_place(w, m, hit, x, y);
    if (hit->inside) {
        gh_contact out = way_out(target, &m->mover);
        CHECK(hit->t == 0 && is_close(hit->nx, out.nx, 1e-14) && is_close(hit->ny, out.ny, 1e-14));
        return;
    }
    /* It is on the surface, on its way in, and the normal leads straight away from there. */
    body obstacle = obstacle_of(target, &m->mover);
    CHECK(is_close(hit->nx, 0, 1 + 1e-12) && is_close(hit->ny, 0, 1 + 1e-12));
    CHECK(is_close(hypot(hit->nx, hit->ny), 1, 1e-12));
    CHECK(fabsl(signed_distance(&obstacle, x, y)) <= TOLERANCE);
    CHECK(fabsl(signed_distance(&obstacle, x + 1000 * hit->nx, y + 1000 * hit->ny) - 1000) <= TOLERANCE);
    CHECK(hit->t == 0 || hit->nx * m->move[0] + hit->ny * m->move[1] <= TOLERANCE);
}

static bool same_hit(const gh_hit *a, const gh_hit *b) {
    return a->row == b->row && a->t == b->t && a->x == b->x && a->y == b->y && a->nx == b->nx && a->ny == b->ny &&
           a->inside == b->inside;
}

/* Checks the result's one hit or none against the list of all hits, and that list against brute force. */
static void check_first_and_all(world *w, const motion *m) {
    uint32_t expected = count_hits(w, m);
    CHECK(w->result.count == (expected > 0));
    gh_hit first = expected ? *(const gh_hit *)w->result.items.data : (gh_hit){0};
    if (expected) check_hit(w, m, &first);
    /* Only a ray between two points can be longer than a cast may be. */
    if (llabs(m->move[0]) > GH_MAX_STEPS || llabs(m->move[1]) > GH_MAX_STEPS) return;

    CALL(status, gh_space_cast(w->own.space, &m->shape, m->by[0], m->by[1], true, m->filter, &w->result));
    CHECK(status == GH_OK && w->result.count == expected);
    const gh_hit *all = w->result.items.data;
    for (uint32_t at = 0; at < expected; at++) {
        check_hit(w, m, &all[at]);
        if (at) CHECK(all[at - 1].t < all[at].t || (all[at - 1].t == all[at].t && all[at - 1].row < all[at].row));
    }
    CHECK(!expected || same_hit(&first, all));
}

void try_cast(world *w) {
    motion m = roll_motion(w, roll_probe(w));
    CALL(status, gh_space_cast(w->own.space, &m.shape, m.by[0], m.by[1], false, m.filter, &w->result));
    if (!was_refused(w, status, m.faults)) check_first_and_all(w, &m);
}

void try_raycast(world *w) {
    gh_shape from = roll_probe(w), to = roll_probe(w);
    if (one_in(&w->dice, 4)) to.y = from.y;
    motion m = {.shape = {.x = from.x, .y = from.y}, .filter = roll_filter(w)};
    gh_shape end = {.x = to.x, .y = to.y};
    CALL(status, gh_space_raycast(w->own.space, from.x, from.y, to.x, to.y, m.filter, &w->result));
    if (was_refused(w, status,
                    shape_faults(&m.shape, w->resolution) | shape_faults(&end, w->resolution) << RAY_END_FAULTS))
        return;
    m.mover = body_of(&m.shape, w->resolution);
    for (int axis = 0; axis < 2; axis++) {
        m.move[axis] = body_of(&end, w->resolution).low[axis] - m.mover.low[axis];
        m.by[axis] = (double)m.move[axis] / w->resolution;
    }

    /* From near a half step, the same move as a cast could round to another end. */
    m.shape.x = (double)m.mover.low[0] / w->resolution;
    m.shape.y = (double)m.mover.low[1] / w->resolution;
    check_first_and_all(w, &m);
}

static bool starts_in_solid(const world *w, const motion *m, uint32_t one_way) {
    body start = mover_of(&m->shape, w->resolution);
    return is_in_solid(&w->own.model, &start, m->filter, one_way);
}

static bool ends_sunk(const world *w, const motion *m, const gh_shape *end, uint32_t one_way) {
    body placed = mover_of(end, w->resolution);
    return is_sunk(&w->own.model, &placed, m->filter, one_way);
}

static void check_slide_hits(const world *w, const motion *m, uint32_t one_way) {
    CHECK(w->result.count <= GH_MAX_SLIDE_HITS);
    for (uint32_t at = 0; at < w->result.count; at++) {
        const gh_hit *hit = (const gh_hit *)w->result.items.data + at;
        const body *target = body_in_row(&w->own.model, hit->row);
        CHECK(target && is_seen(target, m->filter));
        CHECK(is_close(hit->t, 0.5, 0.5) && is_close(hypot(hit->nx, hit->ny), 1, 1e-12));
        if (target->layer & one_way) CHECK(hit->ny < 0 && !hit->inside);
    }
}

static void check_slide_end(const world *w, motion m, uint32_t one_way, const gh_shape *end) {
    /* No call takes back an end that is past the coordinate limit, so how it would round is not promised. */
    if (shape_faults(end, w->resolution) || starts_in_solid(w, &m, one_way)) return;
    CHECK(!ends_sunk(w, &m, end, one_way));

    /* Each hit may round a place and a move outwards, and lips lift the shape by up to its skin. */
    m.mover = mover_of(&m.shape, w->resolution);
    double skin = 3 + (double)(m.mover.high[0] - m.mover.low[0] + 2 * m.mover.radius) / 64;
    double moved = hypot(end->x - m.shape.x, end->y - m.shape.y) * w->resolution;
    CHECK(moved <= hypotl(m.move[0], m.move[1]) + (4 + skin) * (w->result.count + 1));

    /* With nothing in the way, only its rounded size can change the end, by a step. */
    if (count_hits(w, &m) || w->result.count) return;
    CHECK(fabs(end->x - m.shape.x - m.by[0]) * w->resolution < 3 &&
          fabs(end->y - m.shape.y - m.by[1]) * w->resolution < 3);
}

/* A short walk, so that most slides start flush with what stopped the one before. */
void try_slide(world *w) {
    static const uint32_t one_ways[] = {0, 0, 0, 2, 0x55555555U, ~0U};
    uint32_t one_way = PICK(&w->dice, one_ways);
    gh_shape shape = roll_probe(w);
    for (uint32_t slides = 1 + roll(&w->dice, 4); slides > 0; slides--) {
        motion m = roll_motion(w, shape);
        CALL(status, gh_space_slide(w->own.space, &shape, &(gh_move){m.by[0], m.by[1]},
                                    &(gh_slide_options){.one_way = one_way}, m.filter, &w->result));
        if (was_refused(w, status, m.faults)) continue;
        check_slide_hits(w, &m, one_way);
        check_slide_end(w, m, one_way, &shape);
    }
}

/* ---- Characters ---- */

static double roll_distance(world *w) {
    static const double units[] = {0, 0, 0.3, 1, 4, 1e12};
    return PICK(&w->dice, units) * (double)w->own.scene.unit / w->resolution;
}

void try_bounce(world *w) {
    static const double bounces[] = {0, 0.5, 1};
    gh_slide_options options = {roll(&w->dice, 4), roll(&w->dice, 4), PICK(&w->dice, bounces), roll_distance(w)};
    gh_shape shape = roll_probe(w);
    motion m = roll_motion(w, shape);
    gh_move move = {m.by[0], m.by[1]};

    CALL(status, gh_space_slide(w->own.space, &shape, &move, &options, m.filter, &w->result));
    if (was_refused(w, status, m.faults) || shape_faults(&shape, w->resolution)) return;

    double before = hypot(m.by[0], m.by[1]), after = hypot(move.dx, move.dy);
    CHECK(after <= before * (1 + 1e-12) && (options.bounce < 1 || after >= before * (1 - 1e-12)));
    CHECK(starts_in_solid(w, &m, options.one_way) || !ends_sunk(w, &m, &shape, options.one_way));
}

void try_push_out(world *w) {
    gh_shape shape = roll_probe(w);
    motion m = roll_motion(w, shape);
    double reach = fmin(roll_distance(w), 4.0 * (double)w->own.scene.unit / w->resolution);
    const double *max_distance = one_in(&w->dice, 2) ? &reach : NULL;

    CALL(status, gh_space_push_out(w->own.space, &shape, max_distance, m.filter, &w->result));
    if (was_refused(w, status, shape_faults(&m.shape, w->resolution))) return;

    double moved = hypot(shape.x - m.shape.x, shape.y - m.shape.y);
    CHECK(!max_distance || moved <= reach + 3.0 / w->resolution);
    if (!starts_in_solid(w, &m, 0)) CHECK(w->result.count == 1 && moved == 0);
    if (!w->result.count) CHECK(moved == 0);
    else CHECK(shape_faults(&shape, w->resolution) || !ends_sunk(w, &m, &shape, 0));
}

static void check_surface(const world *w, const gh_filter *filter, const gh_surface *surface) {
    if (surface->row < 0) return;
    const body *b = body_in_row(&w->own.model, (uint32_t)surface->row);
    CHECK(b && is_seen(b, filter) && is_close(hypot(surface->nx, surface->ny), 1, 1e-12));
}

void try_walk(world *w) {
    const double slopes[] = {gh_default_walk_options().max_slope, 0, 0.1, 1.5707963267948963};
    gh_walk_options options = {.one_way = roll(&w->dice, 4), .up = roll(&w->dice, 4)};
    options.max_slope = PICK(&w->dice, slopes);
    options.step_up = roll_distance(w);
    options.nudge = roll_distance(w);

    gh_shape shape = roll_probe(w);
    for (uint32_t walks = 1 + roll(&w->dice, 4); walks > 0; walks--) {
        motion m = roll_motion(w, shape);
        gh_walk_end end;
        CALL(status, gh_space_walk(w->own.space, &shape, m.by[0], m.by[1], &options, m.filter, &end, &w->result));
        if (was_refused(w, status, m.faults) || shape_faults(&shape, w->resolution)) return;

        CHECK(end.stuck ? starts_in_solid(w, &m, options.one_way) : !ends_sunk(w, &m, &shape, options.one_way));
        check_surface(w, m.filter, &(gh_surface){end.ground.nx, end.ground.ny, end.ground.row});
        check_surface(w, m.filter, &end.wall);
        check_surface(w, m.filter, &end.ceiling);
    }
}
