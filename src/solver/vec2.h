/* Points and directions, in doubles. */
#ifndef GH_VEC2_H
#define GH_VEC2_H

#include "core/simd.h"
#include "core/steps.h"

#include <math.h>

/* With SIMD it fills one vector. It takes the arithmetic operators, and its elements are x and y. */
typedef double gh_vec2 __attribute__((vector_size(16), aligned(8)));

GH_INLINE gh_vec2 gh_vec2_of(gh_point p) {
    return (gh_vec2){p.x, p.y};
}

GH_INLINE double gh_dot(gh_vec2 a, gh_vec2 b) {
    gh_vec2 products = a * b;
    return products[0] + products[1];
}

GH_INLINE double gh_norm(gh_vec2 v) {
    return sqrt(gh_dot(v, v));
}

/* A quarter turn, from +x towards +y. */
GH_INLINE gh_vec2 gh_perpendicular(gh_vec2 v) {
    return (gh_vec2){-v[1], v[0]};
}

/* fmin and fmax are calls in wasm. */
GH_INLINE double gh_least(double a, double b) {
    return b < a ? b : a;
}

GH_INLINE double gh_most(double a, double b) {
    return a < b ? b : a;
}

GH_INLINE double gh_within(double value, double limit) {
    return gh_least(gh_most(value, -limit), limit);
}

/* The same three for each element. Engines branch for the plain ones. */
GH_INLINE gh_vec2 gh_lower(gh_vec2 a, gh_vec2 b) {
#ifdef __wasm_simd128__
    return (gh_vec2)wasm_f64x2_pmin((v128_t)a, (v128_t)b);
#else
    return (gh_vec2){gh_least(a[0], b[0]), gh_least(a[1], b[1])};
#endif
}

GH_INLINE gh_vec2 gh_upper(gh_vec2 a, gh_vec2 b) {
#ifdef __wasm_simd128__
    return (gh_vec2)wasm_f64x2_pmax((v128_t)a, (v128_t)b);
#else
    return (gh_vec2){gh_most(a[0], b[0]), gh_most(a[1], b[1])};
#endif
}

GH_INLINE gh_vec2 gh_clamped(gh_vec2 v, double limit) {
    return gh_lower(gh_upper(v, (gh_vec2){-limit, -limit}), (gh_vec2){limit, limit});
}

GH_INLINE gh_vec2 gh_magnitudes(gh_vec2 v) {
    return gh_upper(v, -v);
}

/* To the nearest whole steps, for elements within 32 bits. A tie goes either way. */
GH_INLINE gh_point gh_nearest_point(gh_vec2 v) {
    typedef int64_t bits __attribute__((vector_size(16)));
    bits shifted = (bits)(v + GH_ROUNDER);
    return (gh_point){(int32_t)shifted[0], (int32_t)shifted[1]};
}

#endif
