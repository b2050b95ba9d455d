/* A body is convex, so the shifts at which it blocks a move are one range. The search jumps from the end of one such
 * range to the end of the next. */
#include "mover/nudge.h"

#include <math.h>

int32_t gh_shift_steps(double steps) {
    return steps > GH_MAX_SHIFT ? GH_MAX_SHIFT : steps < -GH_MAX_SHIFT ? -GH_MAX_SHIFT : (int32_t)ceil(steps - 1e-6);
}

static gh_motion shifted(const gh_motion *motion, int32_t shift) {
    gh_motion result = *motion;
    result.shape = gh_proxy_moved(motion->shape, motion->move[0] ? 0 : shift, motion->move[0] ? shift : 0);
    return result;
}

static bool hits_when_shifted(const gh_motion *motion, int32_t shift, const gh_proxy *body) {
    gh_motion trial = shifted(motion, shift);
    gh_minkowski difference;
    gh_toi toi;
    return gh_motion_hits(&trial, body, &difference, &toi);
}

bool gh_least_shift(const gh_blockers *blockers, const gh_motion *motion, int32_t limit, int32_t *shift) {
    GH_ASSERT(!motion->move[0] != !motion->move[1] && gh_abs(limit) <= GH_MAX_SHIFT);

    gh_motion trial = *motion;
    *shift = 0;
    for (uint32_t body; (body = blockers->first(blockers->context, &trial)) != GH_NO_BODY;) {
        gh_proxy proxy = gh_start_of(blockers->query, body);
        if (*shift == limit || hits_when_shifted(motion, limit, &proxy)) return false;

        int32_t blocked = *shift, clear = limit;
        while (gh_abs(clear - blocked) > 1) {
            int32_t middle = (blocked + clear) / 2;
            if (hits_when_shifted(motion, middle, &proxy)) blocked = middle;
            else clear = middle;
        }
        *shift = clear;
        trial = shifted(motion, clear);
    }

    gh_motion across = {.shape = motion->shape};
    across.move[motion->move[0] != 0] = *shift;
    return !*shift || blockers->first(blockers->context, &across) == GH_NO_BODY;
}

bool gh_nudge(const gh_blockers *blockers, const gh_proxy *shape, const gh_sweep_hit *hit, int axis, int32_t heading,
              int32_t nudge, gh_motion *past) {
    const double *normal = hit->toi.normal;
    GH_ASSERT(nudge > 0 && normal[axis] != 0);

    /* To pass is to get further than the shift alone would allow, on a slanted face or round a curve. */
    double radius = (double)shape->radius + gh_start_of(blockers->query, hit->body).radius;
    int32_t length = gh_shift_steps(1 + radius + (hit->toi.corner ? 0 : nudge * fabs(normal[!axis] / normal[axis])));
    gh_motion ahead = {.shape = *shape};
    ahead.move[axis] = normal[axis] < 0 ? length : -length;

    bool found = false;
    for (int32_t sign = 1; sign >= -1 && nudge >= 0; sign -= 2) {
        int32_t shift;
        if ((sign > 0 ? heading < 0 : heading > 0) || !gh_least_shift(blockers, &ahead, sign * nudge, &shift)) continue;
        *past = shifted(&ahead, shift);
        found = true;
        nudge = gh_abs(shift) - 1;
    }
    return found;
}
