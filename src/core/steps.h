/* Rounding to steps. */
#ifndef GH_STEPS_H
#define GH_STEPS_H

#include "core/base.h"

/* What rounds to within GH_MAX_STEPS lies in [-GH_STEP_LIMIT, GH_STEP_LIMIT). */
#define GH_STEP_LIMIT (GH_MAX_STEPS + 0.5)

/* Adding this leaves a double no fraction, and the nearest whole number (ties to even) in its low 32 bits. Unlike a
 * cast it is defined for every input, and the same on every engine. */
#define GH_ROUNDER 0x1.8p52

/* Rounds halves up. A value that does not fit 32 bits, signed or not, gives an arbitrary result. */
GH_INLINE int32_t gh_round(double steps) {
    union {
        double number;
        uint64_t bits;
    } shifted = {steps + GH_ROUNDER};

    return (int32_t)((uint32_t)shifted.bits + (steps - (shifted.number - GH_ROUNDER) == 0.5));
}

/* A move is rounded by its end, so that small moves add up. Both values have been checked. */
GH_INLINE int32_t gh_round_move(double from, double by, uint32_t resolution) {
    int32_t steps = gh_round((from + by) * resolution) - gh_round(from * resolution);
    return gh_min(gh_max(steps, -GH_MAX_STEPS), GH_MAX_STEPS);
}

/* No shift is longer, which keeps sums of them within 32 bits. */
enum { GH_MAX_SHIFT = 1 << 27 };

/* Rounds a length up to whole steps, within GH_MAX_SHIFT either way. A hair over a whole number counts as that. */
int32_t gh_shift_steps(double steps);

#endif
