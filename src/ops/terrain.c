/* Sweeps a walking shape against the bodies. Whether a move is blocked is always decided exactly. */
#include "ops/terrain.h"

#include "geometry/corner.h"
#include "geometry/support.h"
#include "ops/obstruction.h"

#include <math.h>

/* In radians: the error of a normal or a sine, and the most that rounded vertices can excuse. */
static const double ANGLE_ERROR = 1e-9, MAX_DOUBT = 0.125;

/* In steps. */
static const double ROUNDING = 1e-5;

/* No move takes a shape's core further out, so that a shift or a radius on top of it still fits 32 bits. */
static const int64_t WORLD_EDGE = 2LL * GH_MAX_STEPS + GH_MAX_SHIFT;

typedef struct sweep {
    gh_terrain *terrain;
    gh_motion motion;
    int32_t side, rise, length;
    gh_touch *first;
} sweep;

gh_proxy gh_terrain_moved(const gh_terrain *terrain, const gh_proxy *shape, int32_t side, int32_t rise) {
    rise *= terrain->up_sign;
    return terrain->up_axis ? gh_proxy_moved(*shape, side, rise) : gh_proxy_moved(*shape, rise, side);
}

double gh_height_of(const gh_terrain *terrain, const gh_proxy *shape, int32_t sign) {
    const int32_t *edge = sign == terrain->up_sign ? shape->high : shape->low;
    return (double)terrain->up_sign * edge[terrain->up_axis] + sign * shape->radius;
}

void gh_classify(const gh_terrain *terrain, const gh_proxy *body, const gh_proxy *shape, gh_touch *touch) {
    const double *normal = touch->strike.impact.normal;
    touch->side = normal[!terrain->up_axis];
    touch->up = normal[terrain->up_axis] * terrain->up_sign;

    /* The sine of the angle by which it is too steep. */
    double excess = fabs(touch->side) * terrain->cosine - fabs(touch->up) * terrain->sine - ANGLE_ERROR;
    if (excess > 0 && excess < MAX_DOUBT)
        excess -= gh_edge_doubt(body, normal) + gh_edge_doubt(shape, (double[]){-normal[0], -normal[1]});

    touch->face = excess > 0 || touch->up == 0 ? GH_WALL : touch->up > 0 ? GH_GROUND : GH_CEILING;
}

/* ---- One-way bodies ---- */

/* Whether a shape that comes in at the side does so within a lip of ground. The touch is then with that ground. */
static bool meets_lip(const sweep *s, const gh_proxy *body, gh_touch *touch) {
    const gh_terrain *terrain = s->terrain;
    int32_t direction = s->side > 0 ? 1 : -1, lift = gh_shift_steps(GH_LIP + 1 + terrain->sine / terrain->cosine);
    double t = touch->strike.impact.t;

    gh_proxy above =
        gh_terrain_moved(terrain, &s->motion.shape, direction * (int32_t)(gh_abs(s->side) * t + 1 + ROUNDING),
                         (int32_t)floor(s->rise * t + ROUNDING) + lift);
    gh_motion down = gh_terrain_motion(terrain, &above, 0, -2 * lift);
    gh_minkowski difference;
    gh_impact *impact = &touch->strike.impact, entry = *impact;
    if (!gh_motion_hits(&down, body, &difference, impact) || impact->inside) return false;

    gh_classify(terrain, body, &above, touch);
    double height = lift * (1 - 2 * impact->t);
    impact->part = entry.part;
    impact->whole = entry.whole;
    impact->t = t;
    return touch->face == GH_GROUND && height <= GH_LIP + fabs(touch->side / touch->up) + ROUNDING;
}

/* A one-way body blocks only where it is ground. */
static bool holds(const sweep *s, const gh_proxy *body, const gh_minkowski *difference, gh_touch *touch) {
    const gh_terrain *terrain = s->terrain;
    const gh_impact *impact = &touch->strike.impact;
    gh_corner corner;
    bool is_at_corner = gh_corner_of(body, difference, s->motion.move, impact, &corner);

    bool is_ground = touch->face == GH_GROUND || (s->side && touch->up >= 0 && meets_lip(s, body, touch));
    return is_ground && !(is_at_corner &&
                          gh_is_seam_of_platform(terrain->scope, &s->motion, terrain->one_way, corner.at, impact->t));
}

/* ---- Sweeping ---- */

static bool is_drop(const sweep *s) {
    return !s->side && s->rise < 0;
}

static bool comes_before(const sweep *s, const gh_touch *a, const gh_touch *b) {
    /* A shape rests on whole steps, so ground that is within the same one holds it, even beside a wall. */
    if (is_drop(s) && a->steps == b->steps && a->face != b->face) return a->face == GH_GROUND;
    if (a->strike.impact.t != b->strike.impact.t) return a->strike.impact.t < b->strike.impact.t;

    double facing_a = a->side * s->side + a->up * s->rise, facing_b = b->side * s->side + b->up * s->rise;
    if (facing_a != facing_b) return facing_a < facing_b;

    const gh_space *space = s->terrain->scope->space;
    return gh_row_of(space, a->strike.body) < gh_row_of(space, b->strike.body);
}

/* Exact for a move along one axis. Where the impact is close to a whole step, doubles cannot say on which side. */
static int32_t steps_before(const sweep *s, const gh_proxy *body, const gh_touch *touch) {
    const gh_impact *impact = &touch->strike.impact;
    double travel = s->length * impact->part / impact->whole;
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
static void choose_face(const sweep *s, const gh_proxy *body, const gh_minkowski *difference, gh_touch *touch) {
    gh_corner corner;
    if (!gh_corner_of(body, difference, s->motion.move, &touch->strike.impact, &corner)) return;

    gh_touch other = *touch;
    other.strike.impact.normal[0] = corner.other[0];
    other.strike.impact.normal[1] = corner.other[1];
    gh_classify(s->terrain, body, &s->motion.shape, &other);
    if (other.face == GH_GROUND && (touch->face != GH_GROUND || other.up < touch->up)) *touch = other;
}

static bool is_ignored(const gh_terrain *terrain, uint32_t body) {
    gh_point ignored = terrain->ignored_move;
    return (ignored.x | ignored.y) && gh_same_point(ignored, gh_move_of(terrain->scope->space, body));
}

static float keep_if_first(void *context, uint32_t body, const gh_bounds *bounds) {
    const sweep *s = context;
    gh_terrain *terrain = s->terrain;
    const gh_space *space = terrain->scope->space;
    if (is_ignored(terrain, body)) return GH_GO_ON;
    gh_proxy proxy = gh_proxy_at_start(terrain->scope, body, bounds);

    gh_minkowski difference;
    gh_touch touch;
    if (!gh_motion_hits(&s->motion, &proxy, &difference, &touch.strike.impact)) return GH_GO_ON;

    bool is_one_way = gh_layers_of(space, body).layer & terrain->one_way;
    if (difference.inside) {
        terrain->met_inside |= !is_one_way;
        return GH_GO_ON;
    }

    touch.strike.body = body;
    touch.is_sharp = touch.strike.impact.corner && !difference.radius;
    gh_classify(terrain, &proxy, &s->motion.shape, &touch);
    if (touch.is_sharp && is_drop(s)) choose_face(s, &proxy, &difference, &touch);
    if (is_one_way && !holds(s, &proxy, &difference, &touch)) return GH_GO_ON;

    touch.steps = steps_before(s, &proxy, &touch);
    if (!s->first->face || comes_before(s, &touch, s->first)) *s->first = touch;
    return (float)(touch.steps + 1) / (float)s->length;
}

static bool leaves_world(const gh_motion *motion) {
    for (int axis = 0; axis < 2; axis++) {
        int64_t move = motion->move[axis], edge = move > 0 ? motion->shape.high[axis] : motion->shape.low[axis];
        if (move > 0 ? edge + move > WORLD_EDGE : move < 0 && edge + move < -WORLD_EDGE) return true;
    }
    return false;
}

void gh_terrain_sweep(gh_terrain *terrain, const gh_proxy *shape, int32_t side, int32_t rise, gh_touch *touch) {
    GH_ASSERT(side || rise);
    sweep s = {terrain, gh_terrain_motion(terrain, shape, side, rise), side, rise, gh_max(gh_abs(side), gh_abs(rise)),
               touch};
    *touch = (gh_touch){.strike.body = GH_NO_BODY, .steps = s.length};

    if (!leaves_world(&s.motion)) gh_motion_search(terrain->scope, &s.motion, keep_if_first, &s);
    else touch->steps = 0;
}

/* ---- Shifting ---- */

typedef struct shift_search {
    gh_terrain *terrain;
    gh_touch *obstacle;
} shift_search;

static uint32_t first_blocker(void *context, const gh_motion *motion) {
    const shift_search *search = context;
    gh_terrain *terrain = search->terrain;
    gh_touch touch;
    gh_terrain_sweep(terrain, &motion->shape, motion->move[!terrain->up_axis],
                     motion->move[terrain->up_axis] * terrain->up_sign, &touch);

    /* Ground is in the way only because something else is. */
    if (touch.face && search->obstacle->face <= GH_GROUND) *search->obstacle = touch;
    return touch.strike.body;
}

bool gh_terrain_shift(gh_terrain *terrain, const gh_proxy *shape, int32_t side, int32_t rise, int32_t limit,
                      int32_t *shift, gh_touch *obstacle) {
    gh_blockers blockers = {terrain->scope, first_blocker, &(shift_search){terrain, obstacle}};
    gh_motion motion = gh_terrain_motion(terrain, shape, side, rise);
    int32_t sign = side ? terrain->up_sign : 1;
    obstacle->face = GH_OPEN;

    bool found = gh_least_shift(&blockers, &motion, sign * limit, shift);
    *shift *= sign;
    return found;
}

bool gh_terrain_nudge(gh_terrain *terrain, gh_proxy *shape, const gh_touch *ceiling, int32_t heading, int32_t nudge) {
    gh_touch unused = *ceiling;
    gh_blockers blockers = {terrain->scope, first_blocker, &(shift_search){terrain, &unused}};
    gh_motion past;
    if (!gh_nudge(&blockers, shape, &ceiling->strike, terrain->up_axis, heading, nudge, &past)) return false;

    *shape = past.shape;
    return true;
}
