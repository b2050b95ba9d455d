/* Rounding to steps. */
#ifndef GH_STEPS_H
#define GH_STEPS_H

#include "core/base.h"

/* What a value becomes when it is NaN or out of range. */
#define GH_BAD_STEPS INT32_MIN

/* What rounds to within GH_MAX_STEPS lies in [-GH_STEP_LIMIT, GH_STEP_LIMIT). */
#define GH_STEP_LIMIT (GH_MAX_STEPS + 0.5)

/* Adding this leaves a double no fraction, and the nearest whole number (ties to even) in its low 32 bits. Unlike a
 * cast it is defined for every input, and the same on every engine. */
#define GH_ROUNDER 0x1.8p52

/* Rounds halves up, for any value within 32 bits. */
GH_INLINE int32_t gh_round_inline(double steps) {
    union {
        double number;
        uint64_t bits;
    } shifted = {steps + GH_ROUNDER};
    return (int32_t)((uint32_t)shifted.bits + (steps - (shifted.number - GH_ROUNDER) == 0.5));
}

int32_t gh_round(double steps);

/* A coordinate or move in steps, or GH_BAD_STEPS. */
int32_t gh_to_steps(double value, uint32_t resolution);

/* Whether the value, which rounds to `word`, is a whole number that fits 32 bits, signed or not. */
GH_INLINE bool gh_is_bits(double value, int32_t word) {
    return value == word || value == (uint32_t)word;
}

#endif
