/* Sweeps a walking shape against the bodies. Whether a move is blocked is always decided exactly. */
#include "mover/terrain.h"

#include "cast/internal_edges.h"
#include "geometry/support.h"
#include "mover/one_way.h"

#include <math.h>

/* In radians: the error of a normal or a sine, and the most that rounded vertices can excuse. */
static const double ANGLE_ERROR = 1e-9, MAX_DOUBT = 0.125;

/* In steps. */
static const double ROUNDING = 1e-5;

/* No move takes a shape's core further out, so that a shift or a radius on top of it still fits 32 bits. */
static const int64_t WORLD_EDGE = 2LL * GH_MAX_STEPS + GH_MAX_SHIFT;

typedef struct terrain_move {
    gh_terrain *terrain;
    gh_motion motion;
    int32_t side, rise, length;
} terrain_move;

gh_proxy gh_terrain_moved(const gh_terrain *terrain, const gh_proxy *shape, int32_t side, int32_t rise) {
    rise *= terrain->up_sign;
    return terrain->up_axis ? gh_proxy_moved(*shape, side, rise) : gh_proxy_moved(*shape, rise, side);
}

double gh_height_of(const gh_terrain *terrain, const gh_proxy *shape, int32_t sign) {
    const int32_t *edge = sign == terrain->up_sign ? shape->high : shape->low;
    return (double)terrain->up_sign * edge[terrain->up_axis] + sign * shape->radius;
}

void gh_classify(const gh_terrain *terrain, const gh_proxy *body, const gh_proxy *shape, gh_terrain_hit *hit) {
    const double *normal = hit->sweep.toi.normal;
    hit->side = normal[!terrain->up_axis];
    hit->up = normal[terrain->up_axis] * terrain->up_sign;

    /* The sine of the angle by which it is too steep. */
    double excess = fabs(hit->side) * terrain->cosine - fabs(hit->up) * terrain->sine - ANGLE_ERROR;
    if (excess > 0 && excess < MAX_DOUBT)
        excess -= gh_edge_doubt(body, normal) + gh_edge_doubt(shape, (double[]){-normal[0], -normal[1]});

    hit->face = excess > 0 || hit->up == 0 ? GH_WALL : hit->up > 0 ? GH_GROUND : GH_CEILING;
}

/* ---- One-way bodies ---- */

/* Whether a shape that comes in at the side does so within a lip of ground. The hit is then with that ground. */
static bool meets_lip(const terrain_move *s, const gh_proxy *body, gh_terrain_hit *hit) {
    const gh_terrain *terrain = s->terrain;
    int32_t direction = s->side > 0 ? 1 : -1, lift = gh_shift_steps(GH_LIP + 1 + terrain->sine / terrain->cosine);
    double t = hit->sweep.toi.t;

    gh_proxy above =
        gh_terrain_moved(terrain, &s->motion.shape, direction * (int32_t)(gh_abs(s->side) * t + 1 + ROUNDING),
                         (int32_t)floor(s->rise * t + ROUNDING) + lift);
    gh_motion down = gh_terrain_motion(terrain, &above, 0, -2 * lift);
    gh_minkowski difference;
    gh_toi *toi = &hit->sweep.toi, entry = *toi;
    if (!gh_motion_hits(&down, body, &difference, toi) || toi->inside) return false;

    gh_classify(terrain, body, &above, hit);
    double height = lift * (1 - 2 * toi->t);
    toi->part = entry.part;
    toi->whole = entry.whole;
    toi->t = t;
    return hit->face == GH_GROUND && height <= GH_LIP + fabs(hit->side / hit->up) + ROUNDING;
}

/* A one-way body blocks only where it is ground. */
static bool holds(const terrain_move *s, const gh_proxy *body, const gh_minkowski *difference, gh_terrain_hit *hit) {
    const gh_terrain *terrain = s->terrain;
    const gh_toi *toi = &hit->sweep.toi;
    gh_corner corner;
    bool is_at_corner = gh_corner_of(body, difference, s->motion.move, toi, &corner);

    bool is_ground = hit->face == GH_GROUND || (s->side && hit->up >= 0 && meets_lip(s, body, hit));
    return is_ground &&
           !(is_at_corner && gh_is_inner_corner(terrain->query, &s->motion, terrain->one_way, corner.at, toi->t));
}

/* ---- Sweeping ---- */

static bool is_drop(const terrain_move *s) {
    return !s->side && s->rise < 0;
}

/* Exact for a move along one axis. Where the hit is close to a whole step, doubles cannot say on which side. */
static int32_t steps_before(const terrain_move *s, const gh_proxy *body, const gh_terrain_hit *hit) {
    const gh_toi *toi = &hit->sweep.toi;
    double travel = s->length * toi->part / toi->whole;
    int32_t steps = gh_min((int32_t)(travel + ROUNDING), s->length - 1);
    if (!steps || travel > steps + ROUNDING || (s->side && s->rise)) return steps;

    const int32_t *move = s->motion.move;
    gh_proxy there = gh_proxy_moved(s->motion.shape, move[0] / s->length * steps, move[1] / s->length * steps);
    gh_minkowski difference;
    gh_minkowski_of(body, &there, &difference);
    return steps - difference.inside;
}

/* Two faces end where a shape comes down corner to corner. It stands on the steeper if it can, so that the tip of a
 * piece does not pass for a flat spot in a slope. */
static void choose_face(const terrain_move *s, const gh_proxy *body, const gh_minkowski *difference,
                        gh_terrain_hit *hit) {
    gh_corner corner;
    if (!gh_corner_of(body, difference, s->motion.move, &hit->sweep.toi, &corner)) return;

    gh_terrain_hit other = *hit;
    other.sweep.toi.normal[0] = corner.other[0];
    other.sweep.toi.normal[1] = corner.other[1];
    gh_classify(s->terrain, body, &s->motion.shape, &other);
    if (other.face == GH_GROUND && (hit->face != GH_GROUND || other.up < hit->up)) *hit = other;
}

static bool is_ignored(const gh_terrain *terrain, uint32_t body) {
    gh_point ignored = terrain->ignored_move;
    return (ignored.x | ignored.y) && gh_same_point(ignored, gh_move_of(terrain->query->space, body));
}

static bool blocks(const gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *candidate) {
    const terrain_move *s = sweep->context;
    gh_terrain *terrain = s->terrain;
    if (is_ignored(terrain, candidate->body)) return false;

    bool is_one_way = gh_layers_of(terrain->query->space, candidate->body).layer & terrain->one_way;
    if (candidate->toi.inside) {
        terrain->met_inside |= !is_one_way;
        return false;
    }

    gh_terrain_hit hit = {.sweep = *candidate};
    gh_classify(terrain, &met->body, &s->motion.shape, &hit);
    if (candidate->is_sharp && is_drop(s)) choose_face(s, &met->body, &met->difference, &hit);
    if (is_one_way && !holds(s, &met->body, &met->difference, &hit)) return false;

    *candidate = hit.sweep;
    candidate->tie = hit.side * s->side + hit.up * s->rise;

    /* A shape rests on whole steps, so ground that is within the same one holds it, even beside a wall. */
    if (is_drop(s)) candidate->stage = 2 * (uint32_t)steps_before(s, &met->body, &hit) + (hit.face != GH_GROUND);
    return true;
}

static bool leaves_world(const gh_motion *motion) {
    for (int axis = 0; axis < 2; axis++) {
        int64_t move = motion->move[axis], edge = move > 0 ? motion->shape.high[axis] : motion->shape.low[axis];
        if (move > 0 ? edge + move > WORLD_EDGE : move < 0 && edge + move < -WORLD_EDGE) return true;
    }
    return false;
}

void gh_terrain_sweep(gh_terrain *terrain, const gh_proxy *shape, int32_t side, int32_t rise, gh_terrain_hit *hit) {
    GH_ASSERT(side || rise);
    int32_t length = gh_max(gh_abs(side), gh_abs(rise));
    terrain_move s = {terrain, gh_terrain_motion(terrain, shape, side, rise), side, rise, length};
    *hit = (gh_terrain_hit){.sweep.body = GH_NO_BODY};
    if (leaves_world(&s.motion)) return;

    hit->steps = length;
    gh_sweep sweep = {terrain->query, &s.motion, blocks, &s, .slack = is_drop(&s) ? 1.001F / (float)length : 0};
    if (!gh_sweep_first(&sweep, &hit->sweep)) return;

    gh_proxy body = gh_start_of(terrain->query, hit->sweep.body);
    gh_classify(terrain, &body, shape, hit);
    hit->steps = is_drop(&s) ? (int32_t)(hit->sweep.stage / 2) : steps_before(&s, &body, hit);
    GH_ASSERT(hit->steps >= 0 && hit->steps < length);
}

/* ---- Shifting ---- */

typedef struct shift_search {
    gh_terrain *terrain;
    gh_terrain_hit *obstacle;
} shift_search;

static uint32_t first_blocker(void *context, const gh_motion *motion) {
    const shift_search *search = context;
    gh_terrain *terrain = search->terrain;
    gh_terrain_hit hit;
    gh_terrain_sweep(terrain, &motion->shape, motion->move[!terrain->up_axis],
                     motion->move[terrain->up_axis] * terrain->up_sign, &hit);

    /* Ground is in the way only because something else is. */
    if (hit.face && search->obstacle->face <= GH_GROUND) *search->obstacle = hit;
    return hit.sweep.body;
}

bool gh_terrain_shift(gh_terrain *terrain, const gh_proxy *shape, int32_t side, int32_t rise, int32_t limit,
                      int32_t *shift, gh_terrain_hit *obstacle) {
    gh_blockers blockers = {terrain->query, first_blocker, &(shift_search){terrain, obstacle}};
    gh_motion motion = gh_terrain_motion(terrain, shape, side, rise);
    int32_t sign = side ? terrain->up_sign : 1;
    obstacle->face = GH_OPEN;

    bool found = gh_least_shift(&blockers, &motion, sign * limit, shift);
    *shift *= sign;
    return found;
}

bool gh_terrain_nudge(gh_terrain *terrain, gh_proxy *shape, const gh_terrain_hit *ceiling, int32_t heading,
                      int32_t nudge) {
    gh_terrain_hit unused = *ceiling;
    gh_blockers blockers = {terrain->query, first_blocker, &(shift_search){terrain, &unused}};
    gh_motion past;
    if (!gh_nudge(&blockers, shape, &ceiling->sweep, terrain->up_axis, heading, nudge, &past)) return false;

    *shape = past.shape;
    return true;
}

/* ---- The ground probe ----
 *
 * A shape keeps nothing between frames, so one that is half way up a step must be able to tell from the level alone.
 * A probe of one step square sets out from where the shape touches, and measures the ledge: up to the ground on top
 * and down to the ground below. That is the same for any shape, and all the way over. */

enum {
    STRIDE = 4,   /* in steps: it takes the probe from beside an upright face to over it */
    MAX_FACES = 4 /* steep ones, that a step may have on the way up or down */
};

/* Follows steep faces to their top, or with a `sign` of -1 to their foot. Writes how far the probe went that way, less
 * what the slope of the ground there can account for. False if it is more than a step. */
static bool measure(gh_terrain *terrain, gh_proxy probe, int32_t uphill, int32_t sign, double *height) {
    double start = gh_height_of(terrain, &probe, -1);
    int32_t limit = gh_shift_steps(terrain->step_up + STRIDE * (1 + terrain->sine / terrain->cosine));
    int32_t run = sign > 0 ? STRIDE : 0;

    for (int face = 0; face < MAX_FACES; face++) {
        gh_terrain_hit hit;
        int32_t lift = 0;
        if (run && !gh_terrain_shift(terrain, &probe, sign * uphill * run, 0, sign > 0 ? limit : 0, &lift, &hit)) {
            if (sign > 0 || !hit.face) return false;
            run = hit.steps;
        }
        probe = gh_terrain_moved(terrain, &probe, sign * uphill * run, lift);

        gh_terrain_sweep(terrain, &probe, 0, sign > 0 ? -STRIDE : -limit, &hit);
        if (hit.face) probe = gh_terrain_moved(terrain, &probe, 0, -hit.steps);
        *height = sign * (gh_height_of(terrain, &probe, -1) - start);

        if (hit.face == GH_GROUND) {
            if (hit.side != 0) *height -= 1 + STRIDE * fabs(hit.side / hit.up);
            return true;
        }

        /* Past a crest there is no more to climb, but a wedge or a chasm is no foot. */
        if (!hit.face || hit.side * uphill > 0) return sign > 0;
        if (*height > limit) return false;
        run = gh_shift_steps(STRIDE + (terrain->step_up - *height) * fabs(hit.up / hit.side));
        run = gh_max(run, STRIDE);
    }
    return false;
}

static bool is_step(gh_terrain *terrain, const gh_proxy *shape, const gh_terrain_hit *wall) {
    gh_proxy body = gh_start_of(terrain->query, wall->sweep.body);
    double point[2];
    gh_contact_point(&body, shape, wall->sweep.toi.normal, point);

    /* This is far enough out for the probe to start clear of the body, and beside it. */
    int32_t uphill = wall->side < 0 ? 1 : -1;
    point[!terrain->up_axis] -= 1.5 * uphill;
    point[terrain->up_axis] += 1.5 * wall->up * terrain->up_sign;
    int32_t x = (int32_t)floor(point[0]), y = (int32_t)floor(point[1]);
    gh_proxy probe = {.low = {x, y}, .high = {x + 1, y + 1}, .kind = GH_KIND_BOX};

    /* The probe's own sweeps say nothing of what the shape is inside. */
    gh_terrain probed = *terrain;
    double above, below;
    return measure(&probed, probe, uphill, -1, &below) && measure(&probed, probe, uphill, 1, &above) &&
           above + below <= terrain->step_up;
}

void gh_drop(gh_terrain *terrain, const gh_proxy *shape, int32_t depth, gh_terrain_hit *hit) {
    GH_ASSERT(depth >= 0);

    /* Just arriving is no hit, so the sweep goes one step further. */
    gh_terrain_sweep(terrain, shape, 0, -depth - 1, hit);
    hit->steps = gh_min(hit->steps, depth);
    if (hit->face != GH_WALL) return;

    gh_proxy landed = gh_terrain_moved(terrain, shape, 0, -hit->steps);
    if (is_step(terrain, &landed, hit)) hit->face = GH_GROUND;
}

bool gh_find_way_along(gh_terrain *terrain, const gh_proxy *shape, const gh_terrain_hit *wall, int32_t sign,
                       int32_t *shift) {
    GH_ASSERT(wall->side != 0);
    int32_t limit = gh_shift_steps(1 + fabs(wall->up / wall->side));
    gh_terrain_hit obstacle;
    return gh_terrain_shift(terrain, shape, 0, sign, wall->side > 0 ? limit : -limit, shift, &obstacle);
}

void gh_probe_ground(gh_terrain *terrain, const gh_proxy *shape, int32_t depth, gh_terrain_hit *hit) {
    gh_drop(terrain, shape, depth, hit);
    if (hit->face != GH_WALL) return;

    gh_proxy landed = gh_terrain_moved(terrain, shape, 0, -hit->steps);
    int32_t shift;
    if (gh_find_way_along(terrain, &landed, hit, -1, &shift)) hit->face = GH_OPEN;
    else gh_stand_on_wedge(hit);
}
