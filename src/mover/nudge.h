/* Getting past what blocks a move along one axis, by a small shift along the other. */
#ifndef GH_NUDGE_H
#define GH_NUDGE_H

#include "cast/sweep.h"
#include "core/steps.h"

/* A caller's nudge, rounded as any size is. */
GH_INLINE int32_t gh_nudge_steps(double nudge, uint32_t resolution) {
    return nudge * resolution < GH_MAX_SHIFT ? gh_round(nudge * resolution) : GH_MAX_SHIFT;
}

/* The first body that blocks the move, by the caller's own rules, or GH_NO_BODY. */
typedef uint32_t gh_blocker_fn(void *context, const gh_motion *motion);

typedef struct gh_blockers {
    gh_query_context *query;
    gh_blocker_fn *first;
    void *context;
} gh_blockers;

/* The least shift across the move, in the direction of `limit` and no longer, that the shape can make and after which
 * nothing blocks the move. It has the limit's sign. False if there is none. */
bool gh_least_shift(const gh_blockers *blockers, const gh_motion *motion, int32_t limit, int32_t *shift);

/* `past` is a shape that has come to a body, and its move along the axis on which that blocks it. Finds the least shift
 * of at most `nudge` steps that takes it past, in either direction if `heading` is 0 and otherwise only in that one.
 * `past` is then the shifted shape, and the move that was found clear. */
bool gh_nudge(const gh_blockers *blockers, const gh_sweep_hit *hit, gh_motion *past, int32_t heading, int32_t nudge);

#endif
