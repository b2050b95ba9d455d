/* The broad phase. A body's reach is a box that holds all of its path that is known so far. Reaches only grow, and two
 * bodies have a pair just if theirs overlap, so a reach that grows can tell its new pairs from its old. */
#include "core/sort.h"
#include "geometry/parts.h"
#include "index/groups.h"
#include "index/join.h"
#include "index/patch.h"
#include "mover/push_out.h"
#include "solver/manifold.h"

#include <string.h>

/* A reach grows by no more than this many of its body's sizes at a time, or as far as that has flown since its last
 * impact. A fast body among others soon turns off, and would have gathered pairs along the rest of its line for
 * nothing. */
enum { SIZES_AHEAD = 4, SKINS_PER_SIZE = 64 };

/* Parts that overlap by no more than this many skins are only pressed together. */
enum { SKINS_IN_A_TANGLE = 4 };

/* Two bodies that each start with this many deep overlaps ignore one with each other. A crowd on one point thus gets
 * contacts in proportion to its bodies, and spreads over some calls. */
enum { MOST_OVERLAPS = 12 };

/* In steps: it covers rounding the body's shape and place. A reach has the skin too, to see the floor beside a lip. */
static const double MARGIN = 3;

/* In steps: the other broad phases go no further from 0. */
static const double FARTHEST = 2.0 * GH_MAX_STEPS - 2;

/* Bounds before they are rounded. */
typedef struct area {
    gh_vec2 low, high;
} area;

GH_INLINE area including(area so_far, gh_vec2 point) {
    return (area){gh_lower(so_far.low, point), gh_upper(so_far.high, point)};
}

GH_INLINE gh_bounds bounds_of(area covered, gh_vec2 half) {
    gh_point low = gh_nearest_point(gh_clamped(covered.low - half, FARTHEST) - 1);
    gh_point high = gh_nearest_point(gh_clamped(covered.high + half, FARTHEST) + 1);
    return (gh_bounds){low.x, low.y, high.x, high.y};
}

GH_INLINE gh_vec2 half_size_of(const gh_rigid_body *body) {
    return body->collider.anchor + (body->collider.radius + MARGIN + body->collider.skin);
}

/* Where the body's position goes from now until it has to be looked at again. A body that is too fast to be
 * covered to the end gets an alarm. */
GH_INLINE area cover_path(gh_solver *solver, gh_rigid_body *body, double now, const gh_path *path, double stride) {
    double time = (body->is_stepped ? solver->step_end : 1) - now;
    gh_vec2 most = (gh_magnitudes(path->velocity) + gh_magnitudes(path->pull) * (time / 2)) * time;
    double length = most[0] + most[1];

    if (body->alarm) body->alarm->time = GH_NEVER;
    if (length > stride) {
        time *= stride / length;
        if (!body->alarm && (body->alarm = gh_solver_take(solver, sizeof *body->alarm))) body->alarm->a = body;
        if (body->alarm) gh_schedule(solver, body->alarm, now + time);
    }

    /* A parabola lies within its two ends and the point where their tangents cross. */
    gh_vec2 start = body->origin + path->moved;
    area covered = including((area){start, start}, start + (path->velocity + path->pull * (time / 2)) * time);
    return including(covered, start + path->velocity * (time / 2));
}

GH_INLINE double size_of(const gh_rigid_body *body) {
    return body->collider.skin * SKINS_PER_SIZE;
}

/* Room for a body that is nudged or turned a little, so that most need no second search. */
GH_INLINE double slack_of(const gh_solver *solver, const gh_rigid_body *body) {
    double size = size_of(body), speed = fabs(body->velocity[0]) + fabs(body->velocity[1]);
    return solver->bodies_can_pair ? gh_least(size / 20 + speed / 4, size / 2) : 0;
}

/* ---- Making pairs ---- */

static gh_near_pair *link_pair(gh_solver *solver, gh_rigid_body *a, gh_rigid_body *b) {
    gh_near_pair *pair = gh_solver_take(solver, sizeof *pair);
    if (!pair) return NULL;

    pair->a = a;
    pair->b = b;
    pair->next[0] = a->pairs;
    pair->next[1] = b->pairs;
    pair->time = GH_NEVER;
    return a->pairs = b->pairs = pair;
}

/* As the call starts, a pair that touches and is not about to bounce is a contact at once. */
static bool starts_at_rest(gh_solver *solver, gh_near_pair *pair) {
    gh_manifold m;
    gh_manifold_at(solver, pair, 0, &m);
    double fall = solver->rest_speed / 8, closing = -gh_dot(m.velocity, m.normal);
    if (m.gap > GH_ROUNDING + gh_least(fall, gh_skin_of_pair(pair)) || gh_is_corner_to_corner(&m)) return false;

    /* Without gravity, two that only touch need nothing until they meet. */
    bool may_rest = solver->rest_speed > GH_CREEP && fabs(closing) <= solver->rest_speed;
    if (!may_rest && m.gap >= -GH_ROUNDING) return false;

    if (m.gap < -gh_skin_of_pair(pair)) {
        pair->a->overlaps += pair->a->overlaps < MOST_OVERLAPS;
        pair->b->overlaps += pair->b->overlaps < MOST_OVERLAPS;
    }
    gh_smooth_lip(solver, pair, 0, &m);
    gh_note_meeting(solver, pair, 0, &m, closing);
    gh_list_add_pointer(solver, &solver->resting, pair);
    return true;
}

/* Whether two circles are too far apart to start at rest. Most pairs are, and this spares them a square root. */
GH_INLINE bool are_apart(const gh_rigid_body *a, const gh_rigid_body *b) {
    gh_vec2 offset = (b->origin - a->origin) + (b->offset - a->offset);
    double reach = (double)a->collider.radius + b->collider.radius + GH_ROUNDING + a->collider.skin;
    return a->collider.is_circle && b->collider.is_circle && gh_dot(offset, offset) > reach * reach;
}

/* `now` is below 0 before the call has started. */
static void start_pair(gh_solver *solver, gh_near_pair *pair, double now) {
    gh_rigid_body *a = pair->a, *b = pair->b;
    if (now < 0) {
        if (are_apart(a, b) || !starts_at_rest(solver, pair)) gh_predict(solver, pair, 0);
        return;
    }
    if (a->is_stepped || b->is_stepped) gh_watch(solver, pair);
    gh_predict(solver, pair, now);
}

/* Every pair of parts pushes at once. So even where the way out of the deepest would clear them all, another that
 * pushes against it can hold the two together. */
static bool are_tangled(const gh_proxy *body, const gh_proxy *shape, double slack) {
    gh_toi deepest;
    if (!gh_first_impact(body, shape, (int32_t[]){0, 0}, false, &deepest) || deepest.depth <= slack) return false;

    GH_EACH_PART_PAIR(pair, body, shape, GH_AT_REST) {
        gh_minkowski difference;
        gh_minkowski_of(&pair.body, &pair.shape, &difference);
        double normal[2];
        if (gh_penetration(&difference, normal) > 0 && gh_dot_product(normal, deepest.normal) < 0) return true;
    }
    return gh_are_interlocked(body, shape, slack);
}

/* The parts of two bodies that start interlocked would push each other every way. So one pair takes the two apart by
 * the shortest way. False if they need none. */
static bool add_tangle(gh_solver *solver, gh_rigid_body *a, gh_rigid_body *b) {
    gh_proxy body = gh_proxy_of(&solver->shapes, a->collider.number);
    gh_proxy shape = gh_proxy_moved(gh_proxy_of(&solver->shapes, b->collider.number), b->swept.x - a->swept.x,
                                    b->swept.y - a->swept.y);
    double slack = SKINS_IN_A_TANGLE * gh_least(a->collider.skin, b->collider.skin);
    if (!are_tangled(&body, &shape, slack)) return false;

    double way[2], length = gh_way_out_of(&solver->batch.arena, &solver->shapes, a->collider.number, &shape, way);
    gh_tangle *tangle = length > 0 ? gh_solver_take(solver, sizeof *tangle) : NULL;
    gh_near_pair *pair = tangle ? link_pair(solver, a, b) : NULL;
    if (!pair) return false;

    tangle->normal = (gh_vec2){way[0], way[1]};
    tangle->offset = gh_dot((b->origin - a->origin) + (b->offset - a->offset), tangle->normal) + length;
    pair->tangle = tangle;
    start_pair(solver, pair, -1);
    return true;
}

/* Makes a pair of each part of the one and each part of the other. */
static void add_pair(gh_solver *solver, gh_rigid_body *a, gh_rigid_body *b, double now) {
    if (!b->is_wall && a->inverse_mass == 0 && b->inverse_mass == 0) return;
    const gh_bounds *own = solver->shapes.index.bounds;
    if (a->overlaps + b->overlaps == 2 * MOST_OVERLAPS &&
        gh_bounds_overlap(own + a->collider.number, own + b->collider.number))
        return;
    uint32_t across = a->collider.part_count, count = across * b->collider.part_count;
    if (count > 1 && now < 0 && !b->is_wall && add_tangle(solver, a, b)) return;

    for (uint32_t at = 0; at < count; at++) {
        gh_near_pair *pair = link_pair(solver, a, b);
        if (!pair) return;
        if (at) {
            pair->parts[0] = (uint8_t)(at % across);
            pair->parts[1] = (uint8_t)(at / across);
        }
        start_pair(solver, pair, now);
    }
}

typedef struct search {
    gh_solver *solver;
    const gh_space *space;
    gh_bounds old; /* what overlaps this has its pair already */
    uint32_t row_bits;
} search;

static float keep_if_new(void *context, uint32_t body, const gh_bounds *bounds) {
    search *s = context;
    gh_keyed *found =
        gh_bounds_overlap(&s->old, bounds) ? NULL : gh_list_add(s->solver, &s->solver->found, sizeof *found);
    if (found) {
        *found = (gh_keyed){gh_row_of(s->space, body), body};
        s->row_bits |= found->key;
    }
    return GH_GO_ON;
}

/* Lists what the reach overlaps and `old` does not. It goes by row, so that the order of a search plays no part. */
static uint32_t find_new(gh_solver *solver, gh_query_context *query, const gh_rigid_body *body, gh_bounds old) {
    const gh_space *reaches = &solver->batch.bodies;
    search s = {solver, query->space, old, 0};
    solver->found.count = 0;
    query->filter.mask = gh_layers_of(reaches, body->collider.number).mask;
    gh_search_region(query, reaches->index.bounds[body->collider.number], keep_if_new, &s);

    if (solver->found.count > 1) gh_sort_keyed(query->arena, solver->found.items, solver->found.count, s.row_bits);
    return solver->found.count;
}

GH_INLINE uint32_t found_at(const gh_solver *solver, uint32_t at) {
    return ((const gh_keyed *)solver->found.items)[at].value;
}

static void add_found_walls(gh_solver *solver, gh_rigid_body *body, double now) {
    for (uint32_t at = 0; at < solver->found.count; at++) {
        gh_rigid_body *wall = gh_solver_take(solver, sizeof *wall);
        if (!wall) return;
        gh_read_wall(solver, found_at(solver, at), wall);

        if (now < 0 && body->is_stuck && gh_is_still(gh_walls_of(solver), wall->collider.number)) {
            gh_manifold m;
            gh_manifold_at(solver, &(gh_near_pair){.a = body, .b = wall}, 0, &m);
            if (m.gap < -body->collider.skin) continue;
        }
        add_pair(solver, body, wall, now);
    }
    body->has_walls |= solver->found.count;
}

/* ---- The first reaches ---- */

GH_INLINE void set_first_reach(gh_solver *solver, gh_rigid_body *body) {
    gh_path path = gh_path_at(solver, body, 0);
    area covered = cover_path(solver, body, 0, &path, SIZES_AHEAD * size_of(body));
    gh_set_bounds(&solver->batch.bodies.index, body->collider.number,
                  bounds_of(covered, half_size_of(body) + slack_of(solver, body)));
}

/* Whether a wall that was found may overlap the body. */
static bool may_start_inside(const gh_solver *solver, const gh_rigid_body *body) {
    gh_bounds own = gh_tight_bounds(solver, body);
    for (uint32_t at = 0; at < solver->found.count; at++)
        if (gh_bounds_overlap(&own, gh_walls_of(solver)->index.bounds + gh_whole_of(found_at(solver, at)))) return true;
    return false;
}

static void add_first_walls(void *context, uint32_t item, const gh_motion *motion) {
    (void)motion;
    gh_solver *solver = context;
    gh_rigid_body *body = solver->bodies + item;
    if (!find_new(solver, &solver->batch.query, body, GH_NOWHERE)) return;

    body->is_stuck = may_start_inside(solver, body) && !gh_free_from_walls(solver, body);
    if (body->swept.x | body->swept.y) {
        set_first_reach(solver, body);
        find_new(solver, &solver->batch.query, body, GH_NOWHERE);
    }
    add_found_walls(solver, body, -1);
}

GH_NOINLINE gh_status gh_open_reaches(gh_solver *solver, gh_result *result) {
    gh_batch *batch = &solver->batch;
    gh_space *reaches = &batch->bodies;
    uint32_t count = reaches->count;
    gh_layers any = gh_any_bits(reaches);
    solver->bodies_can_pair = count > 1 && any.layer & any.mask;

    reaches->index = (gh_index){.bounds = GH_TAKE(&batch->arena, gh_bounds, count + GH_PADDING)};
    reaches->kinds_present = GH_BOXES;
    reaches->keep_overlapping = NULL;
    if (!reaches->index.bounds) return GH_OUT_OF_MEMORY;

    /* This makes the grid of the join one that can take changes. */
    gh_patch_prepare(&reaches->index, &batch->arena, count);
    for (gh_rigid_body *body = solver->bodies; body < solver->bodies + count; body++)
        set_first_reach(solver, body);

    /* A reach holds its body's move already. */
    memset(batch->dx, 0, count * sizeof *batch->dx);
    memset(batch->dy, 0, count * sizeof *batch->dy);
    gh_query_use_swept(&batch->query);
    gh_batch_visit(batch, add_first_walls, solver);
    if (!solver->bodies_can_pair) return GH_OK;

    gh_mark mark = batch->arena.top;
    gh_status status =
        gh_join(&batch->arena, reaches, reaches, &(gh_join_options){0, solver->pairs_left, NULL}, result);
    gh_arena_rewind(&batch->arena, mark);
    batch->query.examined += (uint64_t)result->candidates;
    if (status) return status;

    solver->pairs_left -= result->count;
    const gh_pair *pairs = result->items.data;
    for (uint32_t at = 0; at < result->count; at++)
        add_pair(solver, solver->bodies + pairs[at].i, solver->bodies + pairs[at].j, -1);
    return GH_OK;
}

/* ---- Growing one ---- */

static void add_new_bodies(gh_solver *solver, gh_rigid_body *body, gh_bounds old, double now) {
    gh_space *reaches = &solver->batch.bodies;
    uint32_t number = body->collider.number;
    gh_layers own = gh_layers_of(reaches, number);

    /* The list of the last search may lack a reach that has grown since. */
    solver->nearby.listed = GH_NOWHERE;
    gh_patch_prepare(&reaches->index, &solver->batch.arena, reaches->count);
    if (gh_solver_failed(solver)) return;
    gh_patch_put(&reaches->index, number, false);
    gh_query_expect(&solver->nearby, reaches->count);

    for (uint32_t at = 0, count = find_new(solver, &solver->nearby, body, old); at < count; at++) {
        uint32_t other = found_at(solver, at);
        if (other == number || !gh_can_pair(own, gh_layers_of(reaches, other))) continue;
        solver->has_too_many_pairs |= !solver->pairs_left--;
        if (solver->has_too_many_pairs) return;

        body->pairs_gained++;
        gh_rigid_body *lower = other < number ? solver->bodies + other : body;
        add_pair(solver, lower, other < number ? body : solver->bodies + other, now);
    }
}

void gh_extend_reach(gh_solver *solver, gh_rigid_body *body, double now) {
    GH_ASSERT(!body->is_wall);
    gh_index *index = &solver->batch.bodies.index;
    gh_bounds old = index->bounds[body->collider.number];

    gh_path path = gh_path_at(solver, body, now);
    gh_vec2 speed = gh_magnitudes(path.velocity);
    double flown = (speed[0] + speed[1]) * (now - body->struck_at);
    area covered = cover_path(solver, body, now, &path, gh_most(SIZES_AHEAD * size_of(body), flown));
    gh_vec2 half = half_size_of(body);
    gh_bounds b = bounds_of(covered, half);

    if (!gh_bounds_contain(&old, &b)) {
        /* A stepped body's path is known for only one substep. This lasts it for several. */
        double ahead = body->is_stepped ? gh_least(gh_norm(path.velocity) * (1 - now), size_of(body)) : 0;
        b = bounds_of(covered, half + (slack_of(solver, body) + ahead));
        gh_set_bounds(
            index, body->collider.number,
            (gh_bounds){gh_min(b.x0, old.x0), gh_min(b.y0, old.y0), gh_max(b.x1, old.x1), gh_max(b.y1, old.y1)});

        if (gh_walls_of(solver)->count && find_new(solver, &solver->batch.query, body, old))
            add_found_walls(solver, body, now);
        if (solver->bodies_can_pair) add_new_bodies(solver, body, old, now);
    }

    if (!body->is_stepped) return;
    b = index->bounds[body->collider.number];
    gh_vec2 below = covered.low - half - (gh_vec2){b.x0, b.y0}, above = (gh_vec2){b.x1, b.y1} - covered.high - half;
    double room = gh_least(gh_least(below[0], below[1]), gh_least(above[0], above[1]));
    body->stepped.due = body->stepped.odometer + (float)room;
}
