/* The nearest clear place lies on the boundary of one body's Minkowski difference, or where two boundaries cross. Such
 * places are tried nearest first. When a place is covered, the body that covers it deepest is met, and adds places of
 * its own. So the bodies met lie about a shape apart, and the tiles between them are never crossed with each other.
 * When a place is behind a wall, the edges of that wall's shadow add places too. */
#include "mover/push_out.h"

#include "cast/cast.h"
#include "core/result.h"
#include "core/steps.h"
#include "geometry/boundary.h"
#include "geometry/parts.h"
#include "mover/end.h"

#include <math.h>

/* In steps. */
static const double ROUNDING = 1e-5;

enum { FIRST_CAPACITY = 32, RECENT = 32 };

/* A move for the shape, which is seldom of whole steps. */
typedef struct place {
    double at[2], distance;
    double normals[2][2]; /* of its boundaries */
    double gone;          /* how far it has been taken away from them, to find whole steps */
    bool is_on_shadow;    /* on the edge of what a wall hides */
} place;

/* A convex body or part, and one part of the shape. Each such pair has a boundary. */
typedef struct obstacle {
    uint32_t body, shape_part;
    const struct obstacle *next;
} obstacle;

/* A stretch of free space that hides what lies beyond it, by the bodies before and after it. */
typedef struct shadow {
    uint32_t sides[2];
    const struct shadow *next;
} shadow;

typedef struct escape {
    gh_query_context *query;
    const gh_proxy *shape;
    double reach;
    uint32_t ignored;

    uint8_t *met;              /* a bit for each body */
    const obstacle *met_parts; /* a list of those that need more than that bit */
    const shadow *shadows;     /* a list of those whose edges have been added */
    gh_point seen;             /* the last move that was found to jump no wall */
    place *heap;               /* with the best first */
    uint32_t count, capacity;

    uint32_t recent[RECENT], met_count; /* the bodies that were met last, as a ring */
    gh_boundary newest;                 /* of the body that was met last */
} escape;

/* ---- The places still to try ---- */

/* Ties go to +x, -x, +y, -y, as for contacts. */
static bool is_better(const place *a, const place *b) {
    if (a->distance != b->distance) return a->distance < b->distance;
    if (fabs(a->at[0]) != fabs(b->at[0])) return fabs(a->at[0]) > fabs(b->at[0]);
    return a->at[0] != b->at[0] ? a->at[0] > b->at[0] : a->at[1] > b->at[1];
}

static void push(escape *e, place next) {
    next.distance = sqrt(next.at[0] * next.at[0] + next.at[1] * next.at[1]);
    if (!(next.distance <= e->reach + ROUNDING)) return;

    if (e->count == e->capacity) {
        place *larger = gh_arena_double(e->query->arena, e->heap, e->capacity * sizeof(place));
        if (!larger) return;
        e->heap = larger;
        e->capacity *= 2;
    }

    uint32_t at = e->count++;
    for (; at && is_better(&next, e->heap + (at - 1) / 2); at = (at - 1) / 2)
        e->heap[at] = e->heap[(at - 1) / 2];
    e->heap[at] = next;
}

static place pop(escape *e) {
    GH_ASSERT(e->count);
    const place best = e->heap[0], *last = e->heap + --e->count;

    uint32_t at = 0;
    for (uint32_t child; (child = 2 * at + 1) < e->count; at = child) {
        child += child + 1 < e->count && is_better(e->heap + child + 1, e->heap + child);
        if (!is_better(e->heap + child, last)) break;
        e->heap[at] = e->heap[child];
    }
    e->heap[at] = *last;
    return best;
}

static void add_place(void *context, const double *point, const double *normal, const double *other_normal) {
    push(context,
         (place){{point[0], point[1]}, .normals = {{normal[0], normal[1]}, {other_normal[0], other_normal[1]}}});
}

/* Tries again further out, for a notch that is too narrow here to hold a whole step. */
static void move_along_notch(escape *e, place next) {
    double x = next.normals[0][0] + next.normals[1][0], y = next.normals[0][1] + next.normals[1][1];
    if (next.is_on_shadow) {
        /* The edge of the shadow is the notch's other side. */
        double share = (x * next.at[0] + y * next.at[1]) / (2 * next.distance * next.distance);
        x = share * next.at[0];
        y = share * next.at[1];
    }
    double length = sqrt(x * x + y * y), further = GH_SNAP_REACH + next.gone / 4;

    /* The notch is four steps wide after about 4 / length. Between opposite faces it never is. */
    next.gone += further;
    if (length <= ROUNDING || next.gone > 4 / length) return;
    next.at[0] += further * x / length;
    next.at[1] += further * y / length;
    push(e, next);
}

/* ---- Meeting bodies ---- */

GH_INLINE bool is_listed(uint32_t body, uint32_t shape_part) {
    return gh_is_part(body) || shape_part;
}

static bool was_met(const escape *e, uint32_t body, uint32_t shape_part) {
    if (!is_listed(body, shape_part)) return e->met[body / 8] >> body % 8 & 1;
    const obstacle *met = e->met_parts;
    while (met && (met->body != body || met->shape_part != shape_part))
        met = met->next;
    return met;
}

static void find_boundary(const escape *e, uint32_t body, const gh_proxy *whole, uint32_t part, gh_boundary *boundary) {
    gh_proxy proxy = gh_proxy_of(e->query->space, body), shape = gh_part_of(whole, part);
    gh_minkowski difference;
    gh_minkowski_of(&proxy, &shape, &difference);
    gh_boundary_of(&difference, boundary);
}

static float add_crossings(void *context, uint32_t body, const gh_bounds *bounds) {
    (void)bounds;
    escape *e = context;
    for (uint32_t part = 0; part < gh_part_count(e->shape); part++) {
        if (!was_met(e, body, part)) continue;
        gh_boundary boundary;
        find_boundary(e, body, e->shape, part, &boundary);
        gh_boundary_crossings(&e->newest, &boundary, add_place, e);
    }
    return GH_GO_ON;
}

static int32_t clamped(double steps) {
    return steps < -INT32_MAX ? -INT32_MAX : steps > INT32_MAX ? INT32_MAX : (int32_t)steps;
}

static void meet(escape *e, uint32_t body, uint32_t shape_part) {
    GH_ASSERT(!was_met(e, body, shape_part));
    find_boundary(e, body, e->shape, shape_part, &e->newest);
    gh_boundary_nearest_points(&e->newest, add_place, e);

    /* Two boundaries cross only where the shape can touch both bodies. */
    gh_proxy proxy = gh_proxy_of(e->query->space, body);
    gh_bounds b = gh_proxy_reach(&proxy);
    double width = gh_side_of(e->shape, 0), height = gh_side_of(e->shape, 1);
    gh_bounds near = {clamped(b.x0 - width), clamped(b.y0 - height), clamped(b.x1 + width), clamped(b.y1 + height)};
    gh_search_region(e->query, near, add_crossings, e);

    e->recent[e->met_count++ % RECENT] = body;
    if (!is_listed(body, shape_part)) {
        e->met[body / 8] |= (uint8_t)(1U << body % 8);
        return;
    }
    obstacle *added = GH_TAKE(e->query->arena, obstacle, 1);
    if (!added) return;
    *added = (obstacle){body, shape_part, e->met_parts};
    e->met_parts = added;
}

/* ---- Trying a place ---- */

typedef struct trial {
    const escape *escape;
    gh_proxy shape;
    double rest[2]; /* from there to the place */
    bool wants_met; /* or else the bodies that are new */
    uint32_t deepest;
    double depth;
    uint32_t shape_part; /* that is deepest */
} trial;

static float note_if_covering(void *context, uint32_t body, const gh_bounds *bounds) {
    trial *t = context;
    const gh_space *space = t->escape->query->space;
    if (gh_layers_of(space, body).layer & t->escape->ignored) return GH_GO_ON;
    if (!gh_is_compound(&t->shape) && was_met(t->escape, body, 0) != t->wants_met) return GH_GO_ON;

    gh_proxy proxy = gh_proxy_in(space, body, bounds);
    GH_EACH_PART_PAIR(pair, &proxy, &t->shape, gh_bounds_grown(GH_AT_REST, 1)) {
        if (was_met(t->escape, body, pair.shape_part) != t->wants_met) continue;
        gh_minkowski difference;
        gh_minkowski_of(&proxy, &pair.shape, &difference);

        /* The place is less than a step from the shape. */
        double normal[2], depth = gh_penetration(&difference, normal);
        bool covers = difference.inside;
        if ((t->rest[0] != 0 || t->rest[1] != 0) && fabs(depth) < 1) {
            gh_boundary boundary;
            gh_boundary_of(&difference, &boundary);
            covers = gh_boundary_encloses(&boundary, t->rest);
        }

        if (!covers) continue;
        if (t->wants_met) return GH_STOP;
        if (depth > t->depth || (depth == t->depth && gh_row_of(space, body) < gh_row_of(space, t->deepest))) {
            t->deepest = body;
            t->depth = depth;
            t->shape_part = pair.shape_part;
        }
    }
    return GH_GO_ON;
}

/* Exact for whole steps. If only bodies that are new cover the place, one of them is met. */
static bool is_clear(escape *e, double x, double y) {
    int32_t dx = gh_round(x), dy = gh_round(y);
    trial t = {e, gh_proxy_moved(*e->shape, dx, dy), {x - dx, y - dy}, true, GH_NO_BODY, -INFINITY, 0};
    gh_bounds reach = gh_proxy_reach(&t.shape);

    /* A large shape covers far more bodies than have been met, and one of these nearly always rules the place out. */
    for (uint32_t at = 0; at < RECENT && at < e->met_count; at++) {
        const gh_bounds *bounds = e->query->space->index.bounds + gh_whole_of(e->recent[at]);
        if (gh_bounds_overlap(&reach, bounds) && note_if_covering(&t, e->recent[at], bounds) < 0) return false;
    }
    if (gh_search_region(e->query, reach, note_if_covering, &t)) return false;

    t.wants_met = false;
    gh_search_region(e->query, reach, note_if_covering, &t);
    if (t.deepest != GH_NO_BODY) meet(e, t.deepest, t.shape_part);
    return t.deepest == GH_NO_BODY;
}

/* ---- Walls in the way ---- */

static gh_proxy middle_of(const gh_proxy *shape) {
    return gh_proxy_of_point((gh_point){shape->low[0] + ((shape->high[0] - shape->low[0]) >> 1),
                                        shape->low[1] + ((shape->high[1] - shape->low[1]) >> 1)});
}

/* The middle of a compound's bounds may lie in a hollow, so it has that of the part which is closest to there. */
static gh_proxy centre_of(const gh_proxy *shape) {
    gh_proxy middle = middle_of(shape), part = *shape;
    gh_take_closest_parts(&middle, &part);
    return middle_of(&part);
}

/* Where a motion first comes into free space. */
typedef struct gap {
    double t, normal[2];
    uint32_t sides[2]; /* the body that it leaves there and the next that it enters, or GH_NO_BODY */
} gap;

/* Free space of up to `crack` steps does not count. */
static gap first_gap(const escape *e, const gh_motion *motion, double crack) {
    double x = motion->move[0], y = motion->move[1];
    GH_ASSERT(x != 0 || y != 0);
    gap found = {.sides = {GH_NO_BODY, GH_NO_BODY}};

    gh_motion back = {gh_proxy_moved(motion->shape, motion->move[0], motion->move[1]),
                      {-motion->move[0], -motion->move[1]},
                      .is_ray = motion->is_ray};
    gh_mark mark = e->query->arena->top;
    gh_ranking entries;
    gh_rank_hits(e->query, motion, false, &entries);

    for (const gh_ranked *entry = entries.entries; entry < entries.entries + entries.count; entry++) {
        if (gh_layers_of(e->query->space, entry->body).layer & e->ignored) continue;
        if (entry->key > found.t + crack / sqrt(x * x + y * y)) {
            found.sides[1] = entry->body;
            break;
        }

        gh_proxy body = gh_proxy_of(e->query->space, entry->body);
        gh_toi exit;
        if (gh_motion_hits(&back, &body, &exit) && 1 - exit.t > found.t)
            found = (gap){1 - exit.t, {exit.normal[0], exit.normal[1]}, {entry->body, GH_NO_BODY}};
    }
    gh_arena_rewind(e->query->arena, mark);
    return found;
}

/* Adds the first clear place on the line through the point. */
static void add_edge_of_shadow(void *context, const double *point, const double *normal, const double *other_normal) {
    (void)normal, (void)other_normal;
    escape *e = context;
    double length = sqrt(gh_dot_product(point, point));
    if (length <= ROUNDING) return;

    double scale = (e->reach + GH_SNAP_REACH) / length;
    gh_motion out = {*e->shape, .move = {gh_round(point[0] * scale), gh_round(point[1] * scale)}};
    gap g = first_gap(e, &out, GH_SNAP_REACH);
    if (g.t == 0) return;
    push(e, (place){{g.t * out.move[0], g.t * out.move[1]},
                    .normals = {{g.normal[0], g.normal[1]}, {g.normal[0], g.normal[1]}},
                    .gone = GH_SNAP_REACH,
                    .is_on_shadow = true});
}

/* A wall may hide only the nearest part of a clear area. Its shadow ends where the centre's way grazes it, or passes
 * straight into it from the body before. */
static void look_round(escape *e, const gh_proxy *centre, const uint32_t *sides) {
    for (const shadow *known = e->shadows; known; known = known->next)
        if (known->sides[0] == sides[0] && known->sides[1] == sides[1]) return;
    shadow *added = GH_TAKE(e->query->arena, shadow, 1);
    if (!added) return;
    *added = (shadow){{sides[0], sides[1]}, e->shadows};
    e->shadows = added;

    gh_boundary wall, before;
    find_boundary(e, sides[1], centre, 0, &wall);
    gh_boundary_tangents(&wall, add_edge_of_shadow, e);
    if (sides[0] == GH_NO_BODY) return;
    find_boundary(e, sides[0], centre, 0, &before);
    gh_boundary_crossings(&wall, &before, add_edge_of_shadow, e);
}

/* Whether the shape's centre, on its way to the place, passes from free space into a body. Looks round any such. */
static bool jumps_a_wall(escape *e, double x, double y) {
    gh_motion ray = {centre_of(e->shape), {gh_round(x), gh_round(y)}, .is_ray = true};
    if (!(ray.move[0] | ray.move[1]) || (ray.move[0] == e->seen.x && ray.move[1] == e->seen.y)) return false;

    /* Rounding can leave a crack between two bodies that abut. */
    gap crossed = first_gap(e, &ray, GH_SNAP_REACH);
    bool jumps = crossed.sides[1] != GH_NO_BODY;
    if (jumps) look_round(e, &ray.shape, crossed.sides);
    else e->seen = (gh_point){ray.move[0], ray.move[1]};
    return jumps;
}

/* Whether the steps on either side of the place are behind a wall too. */
static bool is_hidden(escape *e, const place *next) {
    double x = next->at[0], y = next->at[1], aside = 1 / (next->distance + ROUNDING);
    return jumps_a_wall(e, x, y) && jumps_a_wall(e, x - aside * y, y + aside * x) &&
           jumps_a_wall(e, x + aside * y, y - aside * x);
}

static bool can_reach(void *context, const int32_t *steps) {
    return is_clear(context, steps[0], steps[1]) && !jumps_a_wall(context, steps[0], steps[1]);
}

/* ---- The search ---- */

/* Meets the first body. False if the shape is inside none, or memory ran out. */
static bool start(escape *e) {
    gh_arena *arena = e->query->arena;
    size_t met_size = e->query->space->count / 8 + 1;
    e->met = GH_TAKE(arena, uint8_t, met_size);
    e->heap = GH_TAKE(arena, place, FIRST_CAPACITY);
    if (arena->exhausted) return false;

    __builtin_memset(e->met, 0, met_size);
    e->met_parts = NULL;
    e->shadows = NULL;
    e->seen = (gh_point){0, 0};
    e->count = e->met_count = 0;
    e->capacity = FIRST_CAPACITY;
    return !is_clear(e, 0, 0);
}

/* False if there is none left. */
static bool take_clear_place(escape *e, place *next) {
    while (e->count && !e->query->arena->exhausted) {
        *next = pop(e);
        if ((next->gone > 0 || is_clear(e, next->at[0], next->at[1])) && !is_hidden(e, next)) return true;
    }
    return false;
}

static bool escape_from(gh_query_context *query, const gh_proxy *shape, double reach, uint32_t ignored,
                        gh_way_out *way) {
    escape e;
    e.query = query;
    e.shape = shape;
    e.reach = reach < GH_MAX_STEPS ? reach : GH_MAX_STEPS;
    e.ignored = ignored;
    *way = (gh_way_out){0};
    if (!start(&e)) return true;

    place next;
    bool found = false, met_crack = false;
    while (take_clear_place(&e, &next)) {
        found = gh_offer_steps_near(next.at, (double[]){0, 0}, can_reach, &e, way->move);
        if (found) break;

        move_along_notch(&e, next);
        met_crack = true;
    }
    if (found) __builtin_memcpy(way->normals, next.normals, sizeof next.normals);
    if (!met_crack) return found;

    /* A crack that bends can hide the open ground behind it. Wherever a shape a step larger fits, rounding is safe. */
    gh_proxy larger = *shape;
    larger.radius++;
    e.shape = &larger;
    if (found) e.reach = next.distance;
    if (!start(&e)) return found;
    do {
        if (!take_clear_place(&e, &next)) return found;
    } while (jumps_a_wall(&e, next.at[0], next.at[1]));

    way->move[0] = gh_round(next.at[0]);
    way->move[1] = gh_round(next.at[1]);
    __builtin_memcpy(way->normals, next.normals, sizeof next.normals);
    return true;
}

bool gh_find_way_out(gh_query_context *query, const gh_proxy *shape, double reach, uint32_t ignored, gh_way_out *way) {
    GH_ASSERT(reach >= 0);

    /* A shape that has already gone far must stay within 32 bits. */
    gh_bounds b = gh_proxy_reach(shape);
    double room = (double)INT32_MAX - GH_MAX_SHIFT - gh_max(gh_max(-b.x0, b.x1), gh_max(-b.y0, b.y1));
    if (reach > room) reach = room > 0 ? room : 0;

    /* A table call may free thousands of shapes. */
    gh_mark mark = query->arena->top;
    bool found = escape_from(query, shape, reach, ignored, way);
    gh_arena_rewind(query->arena, mark);
    return found;
}

bool gh_are_interlocked(const gh_proxy *body, const gh_proxy *shape, double slack) {
    gh_proxy moved = *shape;
    for (int round = 0; round < 2; round++) {
        gh_toi deepest;
        if (!gh_has_compound(body, shape) || !gh_first_impact(body, &moved, (int32_t[]){0, 0}, false, &deepest) ||
            deepest.depth <= slack)
            return false;
        moved = gh_proxy_moved(*shape, gh_round(deepest.normal[0] * deepest.depth),
                               gh_round(deepest.normal[1] * deepest.depth));
    }
    return true;
}

double gh_way_out_of(gh_arena *arena, const gh_space *space, uint32_t body, const gh_proxy *shape, double *direction) {
    /* A list that claims to hold the whole plane keeps every search to that body, and so builds nothing. */
    gh_query_context query;
    gh_query_init(&query, arena, (gh_space *)space, NULL);
    query.listed = (gh_bounds){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};
    query.list.count = 1;
    query.list.bodies[0] = body;
    query.list.bounds[0] = space->index.bounds[body];

    gh_proxy whole = gh_proxy_of(space, body);
    gh_way_out way;
    bool found = gh_find_way_out(&query, shape, gh_longer_side(&whole) + gh_longer_side(shape), 0, &way);

    double x = way.move[0], y = way.move[1], length = found ? sqrt(x * x + y * y) : 0;
    direction[0] = length > 0 ? x / length : 0;
    direction[1] = length > 0 ? y / length : 0;
    return length;
}

gh_status gh_space_push_out(gh_space *space, gh_shape *shape, const double *max_distance, const gh_filter *filter,
                            gh_result *result) {
    if (max_distance && !(*max_distance >= 0)) return gh_refuse(result, GH_FAULT_MAX_DISTANCE, 0);
    gh_proxy start;
    gh_hull_room room;
    gh_arena arena = {0};
    if (!gh_proxy_from_shape(&start, &room, &arena, shape, space->resolution, result))
        return gh_arena_close(&arena, GH_BAD_VALUE);
    gh_grow_speck(&start);

    double resolution = space->resolution;
    double reach = max_distance ? floor(*max_distance * resolution + 0.5) : gh_longer_side(&start);
    gh_query_context query;
    gh_query_init(&query, &arena, space, filter);

    gh_way_out way;
    result->count = gh_find_way_out(&query, &start, reach, 0, &way);
    if (result->count && (way.move[0] | way.move[1])) {
        gh_mover mover = {.caller = {&query, shape, .grows_specks = true}};
        gh_mover_start(&mover, &start);

        gh_proxy finish = gh_proxy_moved(start, way.move[0], way.move[1]);
        gh_end end = {.at = {shape->x + way.move[0] / resolution, shape->y + way.move[1] / resolution}};
        gh_mend_end(&mover, &start, &finish, &end);
        if (!arena.exhausted) gh_end_place(&end, shape);
    }
    return gh_query_close(&query, result);
}
