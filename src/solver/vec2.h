/* Points and directions, in doubles. */
#ifndef GH_VEC2_H
#define GH_VEC2_H

#include "core/base.h"

#include <math.h>

/* With SIMD it fills one vector. It takes the arithmetic operators, and its elements are x and y. */
typedef double gh_vec2 __attribute__((vector_size(16), aligned(8)));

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

#endif
