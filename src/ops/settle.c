/* Searches the whole steps round an impact. */
#include "ops/settle.h"

#include "core/steps.h"
#include "ops/up.h"

#include <math.h>

enum { REACH = GH_SETTLE_REACH };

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

void gh_settle(const int32_t *move, const gh_impact *impact, gh_accepts_fn *accepts, void *context, int32_t *steps) {
    const double exact[] = {gh_travel(impact, move, 0), gh_travel(impact, move, 1)};
    if (gh_offer_steps_near(exact, impact->normal, accepts, context, steps)) return;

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
    const gh_scope *scope;
    const gh_proxy *trial, *known;
    uint32_t one_way;
    gh_up up;
} clearance;

static float stop_if_deeper(void *context, uint32_t body, const gh_bounds *bounds) {
    const clearance *check = context;
    if (gh_scope_sees_move(check->scope, body)) return GH_GO_ON;
    gh_proxy proxy = gh_proxy_in(check->scope->space, body, bounds);

    gh_minkowski there, before;
    gh_minkowski_of(&proxy, check->trial, &there);
    if (!there.inside) return GH_GO_ON;
    gh_minkowski_of(&proxy, check->known, &before);

    double normal[2], depth = gh_penetration(&there, normal);
    if (gh_layers_of(check->scope->space, body).layer & check->one_way)
        return !before.inside && gh_faces_up(normal, check->up) && depth <= REACH ? GH_STOP : GH_GO_ON;
    return !before.inside || depth > gh_penetration(&before, normal) ? GH_STOP : GH_GO_ON;
}

bool gh_is_clear(gh_scope *scope, const gh_proxy *trial, const gh_proxy *known, uint32_t one_way, gh_up up) {
    clearance check = {scope, trial, known, one_way, up};
    return !gh_search_region(scope, gh_proxy_reach(trial), stop_if_deeper, &check);
}
