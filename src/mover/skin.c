/* A lip is a ghost collision, as Catto describes in "Ghost Collisions" (2020), but here no one has listed which bodies
 * are neighbours. So when a hit is near a corner, a search finds the surface that the shape is moving along. */
#include "mover/skin.h"

#include "cast/up.h"
#include "core/steps.h"
#include "geometry/parts.h"
#include "geometry/support.h"
#include "mover/abutting.h"
#include "mover/push_out.h"

#include <math.h>

enum {
    SKINS_A_SIDE = 64,
    LEAST_SKIN = 2, /* in steps: two edges that are rounded can end up this far apart */
    LEAST_SIDE = 8  /* a smaller shape has no skin, which would be much of its size and let it through thin walls */
};

/* The cosine of the slope that GH_SHALLOWEST stands for. */
static const double NEARLY_PARALLEL = 0.992;

void gh_mover_start(gh_mover *mover, const gh_proxy *shape) {
    GH_ASSERT(!gh_proxy_is_ray(shape));
    double side = gh_shorter_side(shape);
    mover->skin = side < LEAST_SIDE ? 0 : gh_max((int32_t)(side / SKINS_A_SIDE + 0.99), LEAST_SKIN);
    mover->pusher = GH_NO_BODY;
    mover->deepest = 0;
    mover->met_inside = mover->was_squeezed = false;
}

bool gh_is_behind(const gh_plane *plane, const gh_proxy *body) {
    return plane->offset == INFINITY || gh_reach_along(body, plane->normal) <= plane->offset;
}

bool gh_moves_with_pusher(const gh_mover *mover, uint32_t body) {
    if (mover->pusher == GH_NO_BODY) return false;
    const gh_space *space = mover->caller.query->space;
    gh_point move = gh_move_of(space, mover->pusher);
    return gh_is_one_body(body, mover->pusher) || ((move.x | move.y) && gh_same_point(move, gh_move_of(space, body)));
}

static bool is_pushing(const gh_mover *mover, uint32_t body, const gh_proxy *proxy) {
    return gh_moves_with_pusher(mover, body) && gh_is_behind(&mover->pushed_from, proxy);
}

/* About how far the hit is from an end of the face that it is on. */
GH_INLINE double distance_to_corner(const gh_encounter *met, const gh_toi *toi) {
    const gh_minkowski *difference = &met->difference;
    if (toi->corner) return 0;
    if (difference->radius) return INFINITY;

    if (!difference->is_polygon) {
        int along = toi->normal[0] != 0;
        double at = met->move[along] * toi->t;
        double before = at - (double)difference->low[along], after = (double)difference->high[along] - at;
        return before < after ? before : after;
    }

    double x = met->move[0] * toi->t, y = met->move[1] * toi->t, least = INFINITY;
    for (uint32_t at = 0; at < difference->polygon.count; at++) {
        const gh_edge *edge = difference->polygon.edges + at;
        double dx = (double)edge->x - x, dy = (double)edge->y - y;
        if (dx * dx + dy * dy < least) least = dx * dx + dy * dy;
    }
    return sqrt(least);
}

/* ---- Gaps of the shape's own size ----
 *
 * A shape and a gap of one size can round to sizes a step apart. So a body is not in the way if a shift of one step
 * would clear it, and another body on the far side prevents that shift. */

/* In steps. A capsule's radius and its ends are each rounded, so it can gain one more than any other shape. */
enum { MOST_GAINED = 2 };

typedef struct tight_gap {
    const gh_mover *mover;
    uint32_t body;
    const gh_proxy *shape; /* at the hit */
    gh_motion through;     /* of one part of that, along the gap */
    int across;
    int32_t give; /* the shift that clears the body */
} tight_gap;

static bool hits_when_shifted(const tight_gap *gap, const gh_proxy *body, int32_t shift) {
    GH_ASSERT(gh_abs(shift) <= 2 * MOST_GAINED);
    return gh_hits_when_shifted(&gap->through, gap->across, shift, body);
}

static float stop_at_far_side(void *context, uint32_t body, const gh_bounds *bounds) {
    const tight_gap *gap = context;
    const gh_caller *caller = &gap->mover->caller;
    bool is_below = gap->across == gh_up_axis(caller->up) && gap->give * gh_up_sign(caller->up) < 0;
    if (body == gap->body || (gh_is_one_way(gap->mover, body) && !is_below)) return GH_GO_ON;

    gh_proxy side = gh_proxy_at_start(caller->query, body, bounds);
    tight_gap other = *gap;
    for (uint32_t at = 0; at < gh_part_count(gap->shape); at++) {
        other.through.shape = gh_part_of(gap->shape, at);
        if (hits_when_shifted(&other, &side, 2 * gap->give) && !hits_when_shifted(&other, &side, -gap->give))
            return GH_STOP;
    }
    return GH_GO_ON;
}

/* Whether the two bounds overlap by so little, on one axis. */
GH_INLINE bool may_be_side_of_gap(const gh_encounter *met, double t) {
    const gh_proxy *body = &met->body, *shape = met->shape;
    bool may_be = false;
    GH_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        double gone = met->move[axis] * t;
        double before = shape->high[axis] + gone - body->low[axis], after = body->high[axis] - gone - shape->low[axis];
        double overlap = (before < after ? before : after) + (double)met->difference.radius;
        may_be |= (overlap > 0.01) & (overlap < MOST_GAINED + 0.5);
    }
    return may_be;
}

/* By how many steps the shape is larger than the smallest that a gap of its true size can round to. A shape that is
 * hardly larger than that gets none, or it could pass through a thin wall. */
static int32_t size_gained(const gh_mover *mover, const gh_proxy *shape, const gh_proxy *part, int axis) {
    /* Any two sides of a compound may be those that fill the gap, so it is taken to have gained all that it can. */
    double side = gh_side_of(part, axis);
    int32_t gained = 1 + (part->kind == GH_KIND_ROUND_HULL);
    if (!gh_is_compound(shape)) {
        gh_shape given = mover->shape_of ? mover->shape_of(mover->context) : *mover->caller.shape;
        double true_side = gh_true_side(&given, axis) * mover->caller.query->space->resolution;
        gained = gh_min(gh_shift_steps(side - true_side), MOST_GAINED);
    }
    return side > 2 * gained + 1 ? gained : 0;
}

/* Leaves the hit as the shape would have it after the shift. False if it then has none. */
GH_NOINLINE static bool hits_despite_gap(gh_mover *mover, const gh_motion *motion, const gh_encounter *met,
                                         gh_sweep_hit *hit) {
    const gh_proxy *body = &met->body;
    gh_proxy shape = gh_shape_at_hit(motion, &hit->toi);
    tight_gap gap = {mover, hit->body, &shape, .through.shape = gh_part_of(&shape, hit->toi.shape_part)};
    for (int way = 0; way < 4; way++) {
        int across = gap.across = way / 2;
        int32_t *move = gap.through.move;
        int32_t give = size_gained(mover, &motion->shape, met->shape, across);
        if (give <= 0) continue;

        gap.give = way % 2 ? -give : give;
        move[across] = 0;
        move[!across] = gh_sign(motion->move[!across]) * gh_shift_steps(gh_side_of(&motion->shape, !across));
        if (hits_when_shifted(&gap, body, gap.give) || !hits_when_shifted(&gap, body, 0)) continue;

        gh_bounds reach = gh_bounds_swept(gh_proxy_reach(&shape), move[0], move[1]);
        if (!gh_search_nested(mover->caller.query, gh_bounds_grown(reach, 2 * give), stop_at_far_side, &gap)) continue;

        mover->was_squeezed = true;
        gh_motion shifted = *motion;
        shifted.shape = gh_proxy_shifted(met->shape, across, gap.give);
        gh_toi toi;
        if (!gh_motion_hits(&shifted, body, &toi)) return false;
        if (toi.inside || toi.t < hit->toi.t) continue;

        toi.shape_part = hit->toi.shape_part;
        hit->toi = toi;
        hit->is_sharp = toi.corner && !met->difference.radius;
    }
    return true;
}

bool gh_mover_feels(gh_mover *mover, const gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *hit) {
    GH_ASSERT(sweep->query == mover->caller.query && !sweep->is_relative);
    if (mover->pusher != GH_NO_BODY && gh_moves_with_pusher(mover, hit->body) &&
        (hit->toi.inside || gh_is_behind(&mover->pushed_from, &met->body)))
        return false;

    const gh_proxy *shape = &sweep->motion->shape;
    double distance = hit->toi.inside ? INFINITY : distance_to_corner(met, &hit->toi);
    bool is_near_corner = distance <= gh_lip_reach(mover, shape);
    hit->may_be_lip = mover->skin && met->body.kind != GH_KIND_CIRCLE && is_near_corner;
    if (gh_is_one_way(mover, hit->body)) return !gh_is_seam(mover, sweep->motion, hit, &met->body);

    bool may_graze =
        is_near_corner || met->difference.is_polygon || (hit->toi.inside && hit->toi.depth < MOST_GAINED + 0.5);
    if (mover->skin && may_graze && may_be_side_of_gap(met, hit->toi.t) &&
        !hits_despite_gap(mover, sweep->motion, met, hit))
        return false;

    if (hit->toi.inside) {
        mover->met_inside = true;
        mover->entered = (gh_entered){hit->body, hit->toi.depth, {hit->toi.normal[0], hit->toi.normal[1]}};
    }
    return true;
}

bool gh_squeezes_deeper(const gh_mover *mover, const gh_encounter *met, const gh_sweep_hit *hit) {
    GH_ASSERT(hit->toi.inside);
    return mover->was_squeezed && hit->toi.depth <= MOST_GAINED && !gh_is_one_way(mover, hit->body) &&
           gh_goes_deeper(&met->difference, met->move);
}

/* ---- Lips ---- */

/* In steps: enough to take the shape along a surface that is a few degrees from the hit's, despite rounding. */
enum { MOST_BACKED_OFF = 8 };

GH_INLINE int32_t back_off_of(const gh_mover *mover) {
    return gh_min(mover->skin, MOST_BACKED_OFF);
}

typedef struct lip_search {
    const gh_mover *mover;
    const gh_sweep_hit *hit;
    gh_proxy body;
    gh_proxy backed_off; /* the shape, a little way from the hit, so that it is well over the surface */
    double least;

    gh_lip *lip;
    uint32_t surface; /* the nearest so far, or GH_NO_BODY */
    double gap;
} lip_search;

/* A sharp corner is no surface to move along. */
static bool is_surface(const gh_proxy *body, const double *normal) {
    GH_ASSERT(gh_is_unit(normal));
    gh_point one_end = gh_face_end(body, normal, (double[]){normal[1], -normal[0]});
    return body->radius || !gh_same_point(one_end, gh_face_end(body, normal, (double[]){-normal[1], normal[0]}));
}

typedef struct cover_search {
    gh_query_context *query;
    uint32_t surface;
    gh_proxy point;
} cover_search;

static float stop_if_covering(void *context, uint32_t body, const gh_bounds *bounds) {
    const cover_search *search = context;
    gh_proxy proxy = gh_proxy_at_start(search->query, body, bounds);
    gh_minkowski difference;
    gh_minkowski_of(&proxy, &search->point, &difference);
    return body != search->surface && difference.overlap ? GH_STOP : GH_GO_ON;
}

/* Backing off takes a round shape away from the surface and not along it. So it could be over an internal edge. */
static bool is_covered(const lip_search *search, uint32_t body, const gh_proxy *surface, const gh_proxy *shape,
                       const double *normal) {
    double point[2];
    gh_contact_point(surface, shape, normal, point);
    double gap = gh_reach_along(surface, normal) - point[0] * normal[0] - point[1] * normal[1];

    gh_point under = {gh_round(point[0] + gap * normal[0]), gh_round(point[1] + gap * normal[1])};
    cover_search cover = {search->mover->caller.query, body, gh_proxy_of_point(under)};
    cover.point.radius = 1;
    return gh_search_nested(cover.query, gh_proxy_reach(&cover.point), stop_if_covering, &cover);
}

static float try_surface(void *context, uint32_t body, const gh_bounds *bounds) {
    lip_search *search = context;
    const gh_mover *mover = search->mover;
    const gh_caller *caller = &mover->caller;
    gh_proxy surface = gh_proxy_at_start(caller->query, body, bounds);
    if (body == search->hit->body || is_pushing(mover, body, &surface)) return GH_GO_ON;

    gh_proxy shape = search->backed_off;
    gh_take_closest_parts(&surface, &shape);
    gh_minkowski difference;
    gh_minkowski_of(&surface, &shape, &difference);
    double normal[2], gap = -gh_penetration(&difference, normal), most = mover->skin + 1;
    if (gap < -2 * LEAST_SKIN || gap > most + back_off_of(mover)) return GH_GO_ON;
    if (!is_surface(&surface, normal) || (gh_is_one_way(mover, body) && !gh_faces_up(normal, caller->up)))
        return GH_GO_ON;

    const gh_toi *toi = &search->hit->toi;
    if (!toi->corner && gh_dot_product(normal, toi->normal) > NEARLY_PARALLEL) return GH_GO_ON;

    gh_point corner = gh_face_end(&search->body, toi->normal, normal);
    double top = corner.x * normal[0] + corner.y * normal[1] + search->body.radius;
    double stands_out = top - gh_reach_along(&surface, normal);
    if (stands_out <= search->least || stands_out > most) return GH_GO_ON;

    const gh_space *space = caller->query->space;
    bool is_nearest = search->surface == GH_NO_BODY || gap < search->gap ||
                      (gap == search->gap && gh_row_of(space, body) < gh_row_of(space, search->surface));
    if (!is_nearest || (shape.radius && is_covered(search, body, &surface, &shape, normal))) return GH_GO_ON;

    *search->lip = (gh_lip){{normal[0], normal[1]}, top};
    search->surface = body;
    search->gap = gap;
    return GH_GO_ON;
}

GH_NOINLINE bool gh_find_lip(const gh_mover *mover, const gh_motion *motion, const gh_sweep_hit *hit, double least,
                             gh_lip *lip) {
    GH_ASSERT(hit->may_be_lip);
    gh_query_context *query = mover->caller.query;
    const gh_toi *toi = &hit->toi;
    int32_t back = back_off_of(mover);
    gh_proxy backed_off =
        gh_proxy_moved(gh_shape_at_hit(motion, toi), gh_round(back * toi->normal[0]), gh_round(back * toi->normal[1]));
    lip_search search = {mover, hit, gh_start_of(query, hit->body), backed_off, least, lip, .surface = GH_NO_BODY};
    gh_search_nested(query, gh_bounds_grown(gh_proxy_reach(&backed_off), mover->skin + back + 1), try_surface, &search);
    if (search.surface == GH_NO_BODY) return false;
    GH_ASSERT(search.surface != hit->body && gh_is_unit(lip->normal));

    /* So far the height is that of the corner. */
    gh_proxy part = gh_part_of(&motion->shape, toi->shape_part);
    lip->height += gh_reach_along(&part, (double[]){-lip->normal[0], -lip->normal[1]});
    for (int axis = 0; axis < 2; axis++)
        lip->height -= gh_travel(toi, motion->move, axis) * lip->normal[axis];
    return true;
}

/* ---- Getting out ---- */

static bool is_inside(const gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *hit) {
    gh_mover *mover = sweep->context;
    hit->tie = -hit->toi.depth;
    return !gh_is_one_way(mover, hit->body) && gh_mover_feels(mover, sweep, met, hit) && hit->toi.inside;
}

double gh_depth_inside(gh_mover *mover, const gh_proxy *shape, double *normal) {
    gh_sweep_hit deepest;
    gh_sweep sweep = {mover->caller.query, &(gh_motion){.shape = *shape}, is_inside, .context = mover};
    if (!gh_sweep_first(&sweep, &deepest)) return 0;

    mover->deepest = deepest.body;
    normal[0] = deepest.toi.normal[0];
    normal[1] = deepest.toi.normal[1];
    return deepest.toi.depth > DBL_MIN ? deepest.toi.depth : DBL_MIN;
}

bool gh_move_out(gh_mover *mover, gh_proxy *shape, double reach) {
    GH_ASSERT(reach >= 0);
    double normal[2], depth = gh_depth_inside(mover, shape, normal);
    if (depth == 0) return true;

    /* A longer way could take a shape of a few steps across a thin wall. */
    gh_way_out way;
    double safe = gh_shorter_side(shape) / 2 - GH_SNAP_REACH;
    if (depth <= mover->skin && depth <= safe) {
        /* Leaving the deepest body nearly always serves, and is the only way in a tight gap. */
        gh_round_outwards((double[]){depth * normal[0], depth * normal[1]}, normal, way.move);
        gh_proxy out = gh_proxy_moved(*shape, way.move[0], way.move[1]);
        if (gh_depth_inside(mover, &out, normal) == 0) {
            *shape = out;
            return true;
        }

        double notch = GH_SHALLOWEST * mover->skin < safe ? GH_SHALLOWEST * mover->skin : safe;
        if (reach < notch) reach = notch;
    }

    if (depth > reach + 0.5 || !gh_find_way_out(mover->caller.query, shape, reach, mover->caller.one_way, &way))
        return false;
    *shape = gh_proxy_moved(*shape, way.move[0], way.move[1]);
    return true;
}

bool gh_stays_outside(const gh_mover *mover, const gh_proxy *from, int32_t dx, int32_t dy) {
    const gh_query_context *query = mover->caller.query;
    gh_proxy to = gh_proxy_moved(*from, dx, dy);
    gh_bounds reach = gh_proxy_reach(&to);

    /* With no memory, searches find nothing. */
    for (uint32_t body = 0; body < query->space->count && !query->arena->exhausted; body++) {
        if (!gh_bounds_overlap(&reach, query->space->index.bounds + body)) continue;
        gh_proxy proxy = gh_proxy_of(query->space, body);
        if (!gh_query_admits(query, body) || gh_is_one_way(mover, body)) continue;

        for (uint32_t at = 0; at < gh_part_count(&proxy); at++) {
            gh_proxy part = gh_part_of(&proxy, at);
            if (is_pushing(mover, gh_is_compound(&proxy) ? gh_number_of_part(body, at) : body, &part)) continue;

            gh_minkowski before, after;
            double normal[2];
            gh_minkowski_of(&part, &to, &after);
            if (!after.inside || (mover->was_squeezed && gh_penetration(&after, normal) <= MOST_GAINED)) continue;
            gh_minkowski_of(&proxy, from, &before);
            if (!before.inside) return false;
        }
    }
    return true;
}
