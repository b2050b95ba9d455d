/* Sweeps a walking shape against the bodies. Whether a move is blocked is always decided exactly. */
#include "mover/terrain.h"

#include "cast/internal_edges.h"
#include "geometry/support.h"
#include "mover/abutting.h"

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
    GH_ASSERT(gh_abs(sign) == 1);
    const int32_t *edge = sign == terrain->up_sign ? shape->high : shape->low;
    return (double)terrain->up_sign * edge[terrain->up_axis] + sign * shape->radius;
}

void gh_classify(const gh_terrain *terrain, const gh_proxy *body, const gh_proxy *shape, gh_terrain_hit *hit) {
    GH_ASSERT(gh_is_unit(hit->sweep.toi.normal));
    const double *normal = hit->sweep.toi.normal;
    hit->side = normal[!terrain->up_axis];
    hit->up = normal[terrain->up_axis] * terrain->up_sign;

    /* The sine of the angle by which it is too steep. */
    double excess = fabs(hit->side) * terrain->cosine - fabs(hit->up) * terrain->sine - ANGLE_ERROR;
    if (excess > 0 && excess < MAX_DOUBT) {
        gh_proxy part = gh_part_of(shape, hit->sweep.toi.shape_part);
        excess -= gh_edge_doubt(body, normal) + gh_edge_doubt(&part, (double[]){-normal[0], -normal[1]});
    }

    hit->face = excess > 0 || hit->up == 0 ? GH_WALL : hit->up > 0 ? GH_GROUND : GH_CEILING;
}

/* ---- One-way bodies ---- */

/* Whether a shape that comes in at the side does so below ground that is no more than a ledge higher. The hit is then
 * with that ground. */
static bool meets_ledge(const terrain_move *s, const gh_proxy *body, gh_terrain_hit *hit) {
    GH_ASSERT(s->side && hit->face != GH_GROUND);
    const gh_terrain *terrain = s->terrain;
    int32_t lift = gh_shift_steps(terrain->ledge + 1 + terrain->sine / terrain->cosine);
    gh_toi *toi = &hit->sweep.toi, landing;

    gh_proxy above = gh_terrain_moved(terrain, &s->motion.shape,
                                      gh_sign(s->side) * (int32_t)(gh_abs(s->side) * toi->t + 1 + ROUNDING),
                                      (int32_t)floor(s->rise * toi->t + ROUNDING) + lift);
    gh_motion down = gh_terrain_motion(terrain, &above, 0, -2 * lift);
    if (!gh_motion_hits(&down, body, &landing) || landing.inside) return false;

    toi->normal[0] = landing.normal[0];
    toi->normal[1] = landing.normal[1];
    gh_classify(terrain, body, &above, hit);
    return hit->face == GH_GROUND &&
           lift * (1 - 2 * landing.t) <= terrain->ledge + fabs(hit->side / hit->up) + ROUNDING;
}

/* A one-way body blocks only where it is ground, and not at a joint of a platform that the shape is passing through. */
GH_NOINLINE static bool holds(const terrain_move *s, const gh_encounter *met, gh_terrain_hit *hit) {
    const gh_terrain *terrain = s->terrain;
    gh_corner corner;
    bool is_at_joint = gh_corner_of(&met->body, &met->difference, met->move, &hit->sweep.toi, &corner);

    if (hit->face != GH_GROUND) {
        double up[2] = {0};
        up[terrain->up_axis] = terrain->up_sign;
        corner.at = gh_face_end(&met->body, hit->sweep.toi.normal, up);
        double height = (terrain->up_axis ? corner.at.y : corner.at.x) * up[terrain->up_axis] + met->body.radius -
                        gh_height_of(terrain, &s->motion.shape, -1) - s->rise * hit->sweep.toi.t;

        /* A round or pointed shape meets a ledge with a part of itself that is steep. */
        bool is_low_corner = is_at_joint && hit->up > 0 && height <= (s->side ? terrain->ledge : terrain->toe);
        if (!is_low_corner && (!s->side || hit->up < 0 || !meets_ledge(s, &met->body, hit))) return false;
        is_at_joint = met->body.kind != GH_KIND_CIRCLE;
    }

    gh_proxy joint = gh_proxy_of_point(corner.at);
    return !is_at_joint || !gh_enters_from_within(&terrain->mover, &s->motion, &hit->sweep, &joint);
}

/* ---- Sweeping ---- */

static bool is_drop(const terrain_move *s) {
    return !s->side && s->rise < 0;
}

/* Exact for a move along one axis. Where the hit is close to a whole step, doubles cannot say on which side. */
static int32_t steps_before(const terrain_move *s, const gh_proxy *body, const gh_toi *toi) {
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
 * piece does not pass for a flat spot in a slope. Returns whether both are ground. */
static bool choose_face(const terrain_move *s, const gh_proxy *body, const gh_minkowski *difference,
                        gh_terrain_hit *hit) {
    GH_ASSERT(hit->sweep.is_sharp);
    gh_corner corner;
    if (!gh_corner_of(body, difference, s->motion.move, &hit->sweep.toi, &corner)) return false;

    gh_terrain_hit other = *hit;
    other.sweep.toi.normal[0] = corner.other[0];
    other.sweep.toi.normal[1] = corner.other[1];
    gh_classify(s->terrain, body, &s->motion.shape, &other);
    bool are_both_ground = other.face == GH_GROUND && hit->face == GH_GROUND;
    if (other.face == GH_GROUND && (!are_both_ground || other.up < hit->up)) *hit = other;
    return are_both_ground;
}

/* A lip counts as the surface that it stands out of. So it is no ground in a wall, and no wall in the ground. */
GH_NOINLINE static void pass_for_surface(const terrain_move *s, const gh_proxy *body, gh_terrain_hit *hit) {
    /* Even the joint of two pieces that are flush can pass for a ledge, corner to corner or within a step of that. */
    gh_lip lip;
    double least = hit->sweep.is_sharp || hit->face == GH_GROUND ? -1 : GH_ON_SURFACE;
    if (!gh_find_lip(&s->terrain->mover, &s->motion, &hit->sweep, least, &lip)) return;

    gh_terrain_hit surface = *hit;
    surface.sweep.toi.normal[0] = lip.normal[0];
    surface.sweep.toi.normal[1] = lip.normal[1];
    gh_classify(s->terrain, body, &s->motion.shape, &surface);

    /* Ground that the shape rises from cannot stop it, nor a ceiling that it falls from. But a one-way body holds only
     * as ground, so its lip must count as that for a shape which walks up to it. */
    bool is_in_the_way = surface.face == GH_WALL || (surface.face == GH_GROUND) == (s->rise < 0);
    bool is_one_way = gh_is_one_way(&s->terrain->mover, hit->sweep.body);
    if ((s->side || s->terrain->is_shifting) && is_one_way) is_in_the_way = surface.face == GH_GROUND;

    /* Ground that the shape lands on at this very corner speaks for itself, and may be only a lip of this body. */
    if (surface.face == GH_GROUND && hit->sweep.is_sharp && is_drop(s) && lip.height < 1 && !is_one_way) return;
    if (surface.face != hit->face && is_in_the_way) *hit = surface;
}

/* At a corner or on a one-way body, the hit may count as another face, or not at all. */
GH_NOINLINE static bool blocks_on_closer_look(const terrain_move *s, const gh_encounter *met, gh_terrain_hit *hit) {
    bool is_one_way = gh_is_one_way(&s->terrain->mover, hit->sweep.body);
    bool is_plain_ground =
        hit->sweep.is_sharp && (is_drop(s) || is_one_way) && choose_face(s, &met->body, &met->difference, hit);
    if (hit->sweep.may_be_lip && (s->rise || is_one_way) && !is_plain_ground) pass_for_surface(s, &met->body, hit);
    return !is_one_way || holds(s, met, hit);
}

static bool blocks(const gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *candidate) {
    const terrain_move *s = sweep->context;
    gh_terrain *terrain = s->terrain;
    if (candidate->body == terrain->passed || !gh_mover_feels(&terrain->mover, sweep, met, candidate)) return false;
    if (candidate->toi.inside && !gh_squeezes_deeper(&terrain->mover, met, candidate)) return false;

    /* Most hits are on the flat of a solid body, and need only their normal here. */
    gh_terrain_hit hit;
    hit.sweep.toi.normal[0] = candidate->toi.normal[0];
    hit.sweep.toi.normal[1] = candidate->toi.normal[1];
    hit.sweep.toi.shape_part = candidate->toi.shape_part;
    gh_classify(terrain, &met->body, &s->motion.shape, &hit);
    if (candidate->is_sharp || (candidate->may_be_lip && s->rise) || gh_is_one_way(&terrain->mover, candidate->body)) {
        hit.sweep = *candidate;
        if (!blocks_on_closer_look(s, met, &hit)) return false;
        *candidate = hit.sweep;
    }
    candidate->tie = hit.side * s->side + hit.up * s->rise;

    /* A shape rests on whole steps, so ground that is within the same one holds it, even beside a wall. */
    if (is_drop(s))
        candidate->stage = 2 * (uint32_t)steps_before(s, &met->body, &candidate->toi) + (hit.face != GH_GROUND);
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
    hit->face = GH_OPEN;
    hit->sweep.body = GH_NO_BODY;
    hit->sweep.toi.t = hit->steps = 0;
    if (leaves_world(&s.motion)) return;

    hit->steps = length;
    gh_sweep sweep = {terrain->mover.caller.query, &s.motion, blocks, &s,
                      .slack = is_drop(&s) ? 1.001F / (float)length : 0};
    if (!gh_sweep_first(&sweep, &hit->sweep)) return;

    gh_proxy body = gh_start_of(terrain->mover.caller.query, hit->sweep.body);
    gh_classify(terrain, &body, shape, hit);
    hit->steps = is_drop(&s) ? (int32_t)(hit->sweep.stage / 2) : steps_before(&s, &body, &hit->sweep.toi);
    GH_ASSERT(hit->steps >= 0 && hit->steps < length);
}

/* ---- Shifting ---- */

/* In skins: the longest shift that gets round a lip. */
enum { OVERHANG = 3 };

typedef struct shift_search {
    gh_terrain *terrain;
    gh_terrain_hit *obstacle;
    int axis; /* of the move that is to pass */
} shift_search;

/* A lip can overhang its surface, so a short shift may cut through a corner if it comes out again. */
static bool cuts_corner(const gh_terrain *terrain, const gh_motion *motion, int32_t shift, uint32_t body) {
    if (!shift || shift > OVERHANG * terrain->mover.skin || shift >= gh_shorter_side(&motion->shape) / 2) return false;

    gh_proxy corner = gh_start_of(terrain->mover.caller.query, body);
    gh_proxy there = gh_proxy_moved(motion->shape, motion->move[0], motion->move[1]);
    gh_minkowski difference;
    gh_minkowski_of(&corner, &there, &difference);
    return !difference.inside;
}

static uint32_t first_blocker(void *context, const gh_motion *motion) {
    shift_search *search = context;
    gh_terrain *terrain = search->terrain;
    int32_t side = motion->move[!terrain->up_axis], rise = motion->move[terrain->up_axis] * terrain->up_sign;

    gh_terrain_hit hit;
    gh_terrain_sweep(terrain, &motion->shape, side, rise, &hit);
    if (hit.face && cuts_corner(terrain, motion, gh_abs(motion->move[!search->axis]), hit.sweep.body)) {
        terrain->passed = hit.sweep.body;
        gh_terrain_sweep(terrain, &motion->shape, side, rise, &hit);
        terrain->passed = GH_NO_BODY;
    }

    /* Ground is in the way only because something else is. */
    if (hit.face && search->obstacle->face <= GH_GROUND) *search->obstacle = hit;
    return hit.sweep.body;
}

bool gh_terrain_shift(gh_terrain *terrain, const gh_proxy *shape, int32_t side, int32_t rise, int32_t limit,
                      int32_t *shift, gh_terrain_hit *obstacle) {
    GH_ASSERT(!side != !rise);
    gh_blockers blockers = {terrain->mover.caller.query, first_blocker,
                            &(shift_search){terrain, obstacle, terrain->up_axis ^ (side != 0)}};
    gh_motion motion = gh_terrain_motion(terrain, shape, side, rise);
    int32_t sign = side ? terrain->up_sign : 1;
    obstacle->face = GH_OPEN;

    terrain->is_shifting = side;
    bool found = gh_least_shift(&blockers, &motion, sign * limit, shift);
    terrain->is_shifting = false;
    *shift *= sign;
    return found;
}

bool gh_terrain_nudge(gh_terrain *terrain, gh_proxy *shape, const gh_terrain_hit *ceiling, int32_t heading,
                      int32_t nudge) {
    gh_terrain_hit unused = *ceiling;
    gh_blockers blockers = {terrain->mover.caller.query, first_blocker,
                            &(shift_search){terrain, &unused, terrain->up_axis}};
    gh_motion past = gh_terrain_motion(terrain, shape, 0, 1);
    if (!gh_nudge(&blockers, &ceiling->sweep, &past, heading, nudge)) return false;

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
    GH_ASSERT(wall->face == GH_WALL);
    gh_proxy body = gh_start_of(terrain->mover.caller.query, wall->sweep.body);
    double point[2];
    gh_proxy part = gh_part_of(shape, wall->sweep.toi.shape_part);
    gh_contact_point(&body, &part, wall->sweep.toi.normal, point);

    /* This is far enough out for the probe to start clear of the body, and beside it. */
    int32_t uphill = wall->side < 0 ? 1 : -1;
    point[!terrain->up_axis] -= 1.5 * uphill;
    point[terrain->up_axis] += 1.5 * wall->up * terrain->up_sign;
    int32_t x = (int32_t)floor(point[0]), y = (int32_t)floor(point[1]);
    gh_proxy probe = {.low = {x, y}, .high = {x + 1, y + 1}, .kind = GH_KIND_BOX};

    /* The probe's own sweeps say nothing of what the shape is inside. */
    gh_terrain probed = *terrain;
    probed.toe = -1;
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
    if (is_step(terrain, &landed, hit)) {
        hit->face = GH_GROUND;
    } else if (terrain->toe >= 0 && gh_is_one_way(&terrain->mover, hit->sweep.body)) {
        /* The corner of a one-way body holds only as a step. */
        terrain->toe = -1;
        gh_drop(terrain, shape, depth, hit);
        terrain->toe = terrain->step_up;
    }
}

bool gh_find_way_along(gh_terrain *terrain, const gh_proxy *shape, const gh_terrain_hit *wall, int32_t rise,
                       int32_t *shift) {
    GH_ASSERT(wall->side != 0);
    int32_t limit = gh_shift_steps(1 + (fabs(wall->up * rise) + terrain->mover.skin + 1) / fabs(wall->side));
    gh_terrain_hit obstacle;
    return gh_terrain_shift(terrain, shape, 0, rise, wall->side > 0 ? limit : -limit, shift, &obstacle);
}

void gh_probe_ground(gh_terrain *terrain, const gh_proxy *shape, int32_t depth, gh_terrain_hit *hit) {
    gh_drop(terrain, shape, depth, hit);
    if (hit->face != GH_WALL) return;

    gh_proxy landed = gh_terrain_moved(terrain, shape, 0, -hit->steps);
    int32_t shift;
    if (gh_find_way_along(terrain, &landed, hit, -1, &shift)) hit->face = GH_OPEN;
    else gh_stand_on_wedge(hit);
}
