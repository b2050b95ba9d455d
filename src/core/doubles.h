/* Vectors of doubles. Two fill a vector, so each gh_vec is made from two halves. With one lane those are the same. */
#ifndef GH_DOUBLES_H
#define GH_DOUBLES_H

#include "core/simd.h"
#include "core/steps.h"

enum { GH_DOUBLE_LANES = (GH_LANES + 1) / 2 };
typedef double gh_doubles __attribute__((vector_size(8 * GH_DOUBLE_LANES), aligned(8), may_alias));
typedef uint64_t gh_double_bits __attribute__((vector_size(8 * GH_DOUBLE_LANES)));

GH_INLINE gh_doubles v_low_half(const double *values) {
    return *(const gh_doubles *)values;
}

GH_INLINE gh_doubles v_high_half(const double *values) {
    return *(const gh_doubles *)(values + GH_LANES - GH_DOUBLE_LANES);
}

GH_INLINE gh_doubles v_magnitude(gh_doubles v) {
    return (gh_doubles)((gh_double_bits)v & INT64_MAX);
}

/* The low 32 bits of each. */
GH_INLINE gh_vec v_low_words(gh_double_bits low, gh_double_bits high) {
#if GH_LANES == 4
    return V_SHUFFLE((gh_vec)low, (gh_vec)high, 0, 2, 4, 6);
#else
    (void)high;
    return v_splat((uint32_t)low[0]);
#endif
}

/* gh_round, a vector at a time. */
GH_INLINE gh_vec v_round(gh_doubles low, gh_doubles high) {
    gh_doubles low_shifted = low + GH_ROUNDER, high_shifted = high + GH_ROUNDER;
    return v_low_words((gh_double_bits)low_shifted - (gh_double_bits)(low - (low_shifted - GH_ROUNDER) == 0.5),
                       (gh_double_bits)high_shifted - (gh_double_bits)(high - (high_shifted - GH_ROUNDER) == 0.5));
}

#endif
