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

GH_INLINE void v_store_halves(double *values, gh_doubles low, gh_doubles high) {
    *(gh_doubles *)values = low;
    *(gh_doubles *)(values + GH_LANES - GH_DOUBLE_LANES) = high;
}

/* The first half of a vector of signed words, as doubles. */
GH_INLINE gh_doubles v_low_doubles(gh_vec words) {
#ifdef __wasm_simd128__
    return (gh_doubles)wasm_f64x2_convert_low_i32x4((v128_t)words);
#else
    gh_doubles wide = {0};
    for (int lane = 0; lane < GH_DOUBLE_LANES; lane++)
        wide[lane] = (int32_t)words[lane];
    return wide;
#endif
}

GH_INLINE gh_doubles v_high_doubles(gh_vec words) {
#if GH_LANES == 4
    words = V_SHUFFLE(words, words, 2, 3, 0, 1);
#endif
    return v_low_doubles(words);
}

/* The halves of a mask, as masks for doubles. */
GH_INLINE gh_double_bits v_low_mask(gh_vec mask) {
#if GH_LANES == 4
    return (gh_double_bits)V_SHUFFLE(mask, mask, 0, 4, 1, 5);
#else
    return (gh_double_bits){-(uint64_t)(mask[0] & 1)};
#endif
}

GH_INLINE gh_double_bits v_high_mask(gh_vec mask) {
#if GH_LANES == 4
    return (gh_double_bits)V_SHUFFLE(mask, mask, 2, 6, 3, 7);
#else
    return v_low_mask(mask);
#endif
}

GH_INLINE gh_doubles v_select_doubles(gh_double_bits mask, gh_doubles yes, gh_doubles no) {
    return (gh_doubles)(((gh_double_bits)yes & mask) | ((gh_double_bits)no & ~mask));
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

/* The high 32 bits of each. */
GH_INLINE gh_vec v_high_words(gh_double_bits low, gh_double_bits high) {
#if GH_LANES == 4
    return V_SHUFFLE((gh_vec)low, (gh_vec)high, 1, 3, 5, 7);
#else
    return v_low_words(low >> 32, high);
#endif
}

/* The bits of floor(v) + offset, for a whole offset near GH_ROUNDER. */
GH_INLINE gh_double_bits v_floor_bits(gh_doubles v, double offset) {
#ifdef __wasm_simd128__
    return (gh_double_bits)((gh_doubles)wasm_f64x2_floor((v128_t)v) + offset);
#else
    return (gh_double_bits)(v + offset) + (gh_double_bits)((v + offset) - offset > v);
#endif
}

/* gh_round, a vector at a time. */
GH_INLINE gh_vec v_round(gh_doubles low, gh_doubles high) {
    gh_doubles low_shifted = low + GH_ROUNDER, high_shifted = high + GH_ROUNDER;
    return v_low_words((gh_double_bits)low_shifted - (gh_double_bits)(low - (low_shifted - GH_ROUNDER) == 0.5),
                       (gh_double_bits)high_shifted - (gh_double_bits)(high - (high_shifted - GH_ROUNDER) == 0.5));
}

#endif
