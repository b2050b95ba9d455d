/* Searches the whole steps round a hit. */
#include "cast/snap.h"

#include "cast/up.h"
#include "core/steps.h"

#include <math.h>

enum { REACH = GH_SNAP_REACH };

/* The whole steps near a point, as a square of them with a bit for each that has been taken. */
typedef struct neighbourhood {
    const double *exact, *normal;
    uint32_t taken;
} neighbourhood;

enum { SIDE = 2 * REACH + 1, CENTRE = SIDE * SIDE / 2 };

/* The squared distance of some steps from the point, or infinity if they lean into the surface. */
GH_INLINE double cost_of(const neighbourhood *near, int32_t x, int32_t y) {
    double dx = x - near->exact[0], dy = y - near->exact[1];
    return dx * near->normal[0] + dy * near->normal[1] < -GH_ON_SURFACE ? INFINITY : dx * dx + dy * dy;
}

/* Takes the nearest steps that are left. False if there are none. */
static bool take_nearest(neighbourhood *near, int32_t *steps) {
    int32_t x = gh_round(near->exact[0]), y = gh_round(near->exact[1]);
    int best = CENTRE;

    /* Plain rounding is the nearest of all, and nearly always serves. */
    if (near->taken || cost_of(near, x, y) > REACH * REACH) {
        /* The first to be taken is one of the three round the point, since a line cannot leave them all behind. */
        int reach = near->taken ? REACH : 1;
        double least = INFINITY;
        for (int down = -reach; down <= reach; down++) {
            for (int across = -reach; across <= reach; across++) {
                int at = CENTRE + down * SIDE + across;
                double cost = cost_of(near, x + across, y + down);
                bool is_better = !(near->taken >> at & 1) & (cost < least);
                least = is_better ? cost : least;
                best = is_better ? at : best;
            }
        }
        if (least > REACH * REACH) return false;
    }

    near->taken |= 1U << best;
    steps[0] = x + best % SIDE - REACH;
    steps[1] = y + best / SIDE - REACH;
    return true;
}

void gh_round_outwards(const double *exact, const double *normal, int32_t *steps) {
    /* Of the four steps round a point, one at least is outside any line through it. */
    bool found = take_nearest(&(neighbourhood){exact, normal, 0}, steps);
    GH_ASSERT(found);
}

bool gh_offer_steps_near(const double *exact, const double *normal, gh_accepts_fn *accepts, void *context,
                         int32_t *steps) {
    for (neighbourhood near = {exact, normal, 0}; take_nearest(&near, steps);)
        if (accepts(context, steps)) return true;
    return false;
}

void gh_snap_to_steps(const int32_t *move, const gh_toi *toi, gh_accepts_fn *accepts, void *context, int32_t *steps) {
    const double exact[] = {gh_travel(toi, move, 0), gh_travel(toi, move, 1)};
    if (gh_offer_steps_near(exact, toi->normal, accepts, context, steps)) return;

    /* It is in a notch too narrow to hold a whole step. */
    double length = fabs(exact[0]) + fabs(exact[1]);
    for (int64_t back = REACH;; back *= 2) {
        double share = (double)back < length ? 1 - (double)back / length : 0;
        steps[0] = gh_round(exact[0] * share);
        steps[1] = gh_round(exact[1] * share);
        if (accepts(context, steps) || share == 0) return;
    }
}

typedef struct clearance {
    const gh_caller *caller;
    const gh_proxy *trial, *known;
} clearance;

static bool is_ledge(const gh_caller *caller, const gh_proxy *body, const gh_proxy *shape) {
    gh_proxy lifted = gh_proxy_shifted(shape, gh_up_axis(caller->up), gh_up_sign(caller->up) * caller->step_up);
    gh_minkowski difference;
    gh_minkowski_of(body, &lifted, &difference);
    return !difference.inside;
}

static float stop_if_deeper(void *context, uint32_t body, const gh_bounds *bounds) {
    const clearance *check = context;
    const gh_caller *caller = check->caller;
    if (gh_query_sees_move(caller->query, body)) return GH_GO_ON;
    gh_proxy proxy = gh_proxy_in(caller->query->space, body, bounds);

    gh_minkowski there, before;
    gh_minkowski_of(&proxy, check->trial, &there);
    if (!there.inside) return GH_GO_ON;
    gh_minkowski_of(&proxy, check->known, &before);

    double normal[2], depth = gh_penetration(&there, normal);
    if (gh_layers_of(caller->query->space, body).layer & caller->one_way) {
        bool has_sunk = gh_faces_up(normal, caller->up) && depth <= REACH;
        return !before.inside && (has_sunk || is_ledge(caller, &proxy, check->trial)) ? GH_STOP : GH_GO_ON;
    }
    if (!before.inside) return GH_STOP;

    /* For a shape that is well inside, a step more makes no difference. */
    double known_depth = gh_penetration(&before, normal);
    return depth > known_depth && known_depth <= REACH ? GH_STOP : GH_GO_ON;
}

bool gh_is_clear(const gh_caller *caller, const gh_proxy *trial, const gh_proxy *known) {
    /* So it is for a shape that rests on a body, and meets that before it has moved. */
    if (gh_proxies_match(trial, known)) return true;

    clearance check = {caller, trial, known};
    return !gh_search_region(caller->query, gh_proxy_reach(trial), stop_if_deeper, &check);
}

/* ---- Back to the caller's units ----
 *
 * A place is checked by rounding it just as the next call would, since a shape of fractional size can come back a step
 * larger than it left. */

bool gh_pass_back(const gh_caller *caller, double x, double y, gh_proxy *proxy, gh_hull_room *room) {
    gh_shape shape = *caller->shape;
    shape.x = x;
    shape.y = y;

    gh_result unused;
    if (!gh_proxy_from_shape(proxy, room, caller->query->arena, &shape, caller->query->space->resolution, &unused))
        return false;
    if (caller->grows_specks) gh_grow_speck(proxy);
    return true;
}

/* The shape's own x or y as the move starts, in steps. */
static double start_of(const gh_motion *motion, int axis) {
    return (double)motion->shape.low[axis] + motion->anchor[axis];
}

typedef struct placement {
    const gh_caller *caller;
    const gh_motion *motion;
    uint32_t body;
    bool is_first;
    gh_hit hit;
} placement;

/* Puts the hit at this x and y, and says whether it may stay there. */
static bool try_place(placement *place, double x, double y) {
    const gh_caller *caller = place->caller;
    place->hit.x = x;
    place->hit.y = y;

    gh_proxy trial, body = gh_proxy_of(caller->query->space, gh_whole_of(place->body));
    gh_hull_room room;
    if (!gh_pass_back(caller, x, y, &trial, &room)) return true;

    gh_minkowski difference;
    gh_minkowski_of(&body, &trial, &difference);
    return !difference.inside && (!place->is_first || gh_is_clear(caller, &trial, &place->motion->shape));
}

/* On whole steps, or else with the caller's own fraction of one, which keeps the size that a box set out with. */
static bool try_steps(void *context, const int32_t *steps) {
    placement *place = context;
    const gh_shape *given = place->caller->shape;
    double resolution = place->caller->query->space->resolution;
    double x = start_of(place->motion, 0) + steps[0], y = start_of(place->motion, 1) + steps[1];

    return try_place(place, x / resolution, y / resolution) ||
           try_place(place, given->x + (x - gh_round(given->x * resolution)) / resolution,
                     given->y + (y - gh_round(given->y * resolution)) / resolution);
}

/* A ray that rounds to behind a slanted face may be inside no body, since that can be a segment or have an internal
 * edge. */
static bool rounds_behind_face(const gh_motion *motion, const gh_toi *toi) {
    double lean = 0;
    for (int axis = 0; axis < 2; axis++) {
        double travel = gh_travel(toi, motion->move, axis);
        lean += (gh_round(travel) - travel) * toi->normal[axis];
    }
    return motion->is_ray && !toi->corner && lean < -GH_ON_SURFACE;
}

gh_hit gh_exact_hit(const gh_space *space, const gh_motion *motion, const gh_toi *toi, uint32_t body) {
    double x = (start_of(motion, 0) + gh_travel(toi, motion->move, 0)) / space->resolution;
    double y = (start_of(motion, 1) + gh_travel(toi, motion->move, 1)) / space->resolution;
    return (gh_hit){toi->t, x, y, toi->normal[0], toi->normal[1], gh_row_of(space, body), toi->inside};
}

gh_hit gh_hit_in_user_units(const gh_caller *caller, const gh_motion *motion, const gh_toi *toi, uint32_t body,
                            bool is_first) {
    placement place = {caller, motion, body, is_first, gh_exact_hit(caller->query->space, motion, toi, body)};
    int32_t steps[2];
    bool is_at_rest = !gh_query_sees_move(caller->query, body);
    gh_mark mark = caller->query->arena->top;
    if (is_at_rest && !toi->inside && (rounds_behind_face(motion, toi) || !try_place(&place, place.hit.x, place.hit.y)))
        gh_snap_to_steps(motion->move, toi, try_steps, &place, steps);
    gh_arena_rewind(caller->query->arena, mark);
    return place.hit;
}
