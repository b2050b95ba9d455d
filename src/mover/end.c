/* A shape's edges are rounded one by one, so one of fractional size can come back a step larger or smaller than it
 * left. An end is therefore checked by rounding it just as the next call would. */
#include "mover/end.h"

#include <math.h>

/* Whether it is no deeper in anything than the shape that was swept, or with `may_squeeze` only in a tight gap. */
static bool fits(gh_mover *mover, const gh_proxy *trial, const gh_proxy *swept, bool may_squeeze) {
    const gh_caller *caller = &mover->caller;
    gh_query_context *query = caller->query;
    if (gh_is_clear(caller, trial, swept)) return true;

    double normal[2];
    if (!may_squeeze || gh_depth_inside(mover, trial, normal) > 0) return false;

    uint32_t mask = query->filter.mask;
    query->filter.mask &= caller->one_way;
    bool is_clear = gh_is_clear(caller, trial, swept);
    query->filter.mask = mask;
    return is_clear;
}

enum { OFFSETS = 4, LAST = OFFSETS - 1 };

/* The nth offset to try: first towards what the shape leans on, and then ever further from it. */
static int32_t offset_of(int nth, int32_t lean, int32_t leeway) {
    GH_ASSERT(nth >= 0 && nth < OFFSETS && gh_abs(lean) <= 1 && leeway >= 0);
    static const int32_t EITHER_WAY[] = {0, 1, -1, 2};
    return lean ? lean * (1 - nth - (nth == LAST ? leeway : 0)) : EITHER_WAY[nth];
}

static bool is_as_swept(const gh_proxy *trial, const gh_proxy *swept, int axis) {
    return trial->low[axis] == swept->low[axis] && trial->high[axis] == swept->high[axis];
}

/* Tries the whole steps round `at`. False if none fits. */
static bool try_near(gh_mover *mover, const gh_proxy *swept, gh_end *end) {
    gh_proxy trial;
    gh_hull_room room;
    if (!gh_pass_back(&mover->caller, end->at[0], end->at[1], &trial, &room) || gh_proxies_match(&trial, swept))
        return true;

    /* Only a change along an axis can part an upright shape from an upright face. */
    int32_t lean[2];
    bool is_upright = swept->kind <= GH_KIND_BOX && !end->leans_on_slope;
    for (int axis = 0; axis < 2; axis++)
        lean[axis] = is_upright && is_as_swept(&trial, swept, axis) ? 0 : end->lean[axis];

    double step = 1.0 / mover->caller.query->space->resolution;
    for (int nth = 0, first = end->first_axis; nth < OFFSETS * OFFSETS; nth++) {
        int32_t offsets[2];
        offsets[first] = offset_of(nth % OFFSETS, lean[first], end->leeway);
        offsets[!first] = offset_of(nth / OFFSETS, lean[!first], 0);

        double x = end->at[0] + offsets[0] * step, y = end->at[1] + offsets[1] * step;
        bool is_leaning = offsets[0] * lean[0] > 0 || offsets[1] * lean[1] > 0;
        if (!gh_pass_back(&mover->caller, x, y, &trial, &room) || !fits(mover, &trial, swept, !is_leaning)) continue;

        end->at[0] = x;
        end->at[1] = y;
        end->is_loose = lean[first] && (nth % OFFSETS == 0 || nth % OFFSETS == LAST);
        return true;
    }
    return false;
}

void gh_mend_end(gh_mover *mover, const gh_proxy *start, const gh_proxy *finish, gh_end *end) {
    GH_ASSERT(isfinite(end->at[0]) && isfinite(end->at[1]));
    end->is_loose = false;
    if (try_near(mover, finish, end)) return;

    /* Whole steps from the start keep the size that the shape set out with. If even those fail, it stays. */
    const gh_shape *given = mover->caller.shape;
    double resolution = mover->caller.query->space->resolution;
    *end = (gh_end){.at = {given->x + (finish->low[0] - start->low[0]) / resolution,
                           given->y + (finish->low[1] - start->low[1]) / resolution}};
    if (!try_near(mover, finish, end)) *end = (gh_end){.at = {given->x, given->y}};
}
