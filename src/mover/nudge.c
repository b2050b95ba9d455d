/* The shifts at which one convex body blocks one convex shape are one range. The search jumps from the end of one such
 * range to the end of the next. */
#include "mover/nudge.h"

#include <math.h>

static gh_motion shifted(const gh_motion *motion, int32_t shift) {
    gh_motion result = *motion;
    result.shape = gh_proxy_shifted(&motion->shape, motion->move[0] != 0, shift);
    return result;
}

static uint32_t blocker_of_shift(const gh_blockers *blockers, const gh_motion *motion, int32_t shift) {
    gh_motion across = {.shape = motion->shape};
    across.move[motion->move[0] != 0] = shift;
    return shift ? blockers->first(blockers->context, &across) : GH_NO_BODY;
}

static uint32_t blocker_after_shift(const gh_blockers *blockers, const gh_motion *motion, int32_t shift) {
    gh_motion trial = shifted(motion, shift);
    return blockers->first(blockers->context, &trial);
}

/* The motion of that part of the shape which hits the body first, after the shift. */
static gh_motion part_that_hits(const gh_motion *motion, int32_t shift, const gh_proxy *body) {
    gh_motion part = *motion, trial = shifted(motion, shift);
    gh_toi toi;
    if (gh_is_compound(&part.shape) && gh_motion_hits(&trial, body, &toi))
        part.shape = gh_part_of(&motion->shape, toi.shape_part);
    return part;
}

bool gh_least_shift(const gh_blockers *blockers, const gh_motion *motion, int32_t limit, int32_t *shift) {
    GH_ASSERT(!motion->move[0] != !motion->move[1] && gh_abs(limit) <= GH_MAX_SHIFT);
    int across = motion->move[0] != 0;

    for (*shift = 0;;) {
        uint32_t body = blocker_after_shift(blockers, motion, *shift);
        bool is_on_the_way = body == GH_NO_BODY;
        if (is_on_the_way) {
            if ((body = blocker_of_shift(blockers, motion, *shift)) == GH_NO_BODY) return true;

            /* In a gap of the shape's own size, it may stop a step short. */
            int32_t less = *shift - gh_sign(limit);
            if (less && blocker_of_shift(blockers, motion, less) == GH_NO_BODY &&
                blocker_after_shift(blockers, motion, less) == GH_NO_BODY) {
                *shift = less;
                return true;
            }
        }

        /* A body that the shift ends in may yet be cleared by a longer one. */
        gh_proxy proxy = gh_start_of(blockers->query, body);
        gh_motion part = part_that_hits(motion, *shift, &proxy);
        if (*shift == limit || gh_hits_when_shifted(&part, across, limit, &proxy) ||
            (is_on_the_way && !gh_hits_when_shifted(&part, across, *shift, &proxy)))
            return false;

        int32_t blocked = *shift, clear = limit;
        while (gh_abs(clear - blocked) > 1) {
            int32_t middle = (blocked + clear) / 2;
            if (gh_hits_when_shifted(&part, across, middle, &proxy)) blocked = middle;
            else clear = middle;
        }
        GH_ASSERT(gh_abs(clear) > gh_abs(*shift));
        *shift = clear;
    }
}

bool gh_nudge(const gh_blockers *blockers, const gh_sweep_hit *hit, gh_motion *past, int32_t heading, int32_t nudge) {
    GH_ASSERT(nudge > 0 && !past->move[0] != !past->move[1]);
    const double *normal = hit->toi.normal;
    int axis = past->move[1] != 0;

    /* To pass is to get further than the shift alone would allow, on a slanted face or round a curve. */
    double radius =
        (double)gh_part_of(&past->shape, hit->toi.shape_part).radius + gh_start_of(blockers->query, hit->body).radius;
    double gained = hit->toi.corner || normal[axis] == 0 ? 0 : nudge * fabs(normal[!axis] / normal[axis]);
    gh_motion ahead = *past;
    ahead.move[axis] = gh_sign(past->move[axis]) * gh_shift_steps(1 + radius + gained);

    bool found = false;
    for (int32_t sign = 1; sign >= -1 && nudge >= 0; sign -= 2) {
        int32_t shift;
        if (sign * gh_sign(heading) < 0 || !gh_least_shift(blockers, &ahead, sign * nudge, &shift)) continue;
        *past = shifted(&ahead, shift);
        found = true;
        nudge = gh_abs(shift) - 1;
    }
    return found;
}
