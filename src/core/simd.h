/* Vectors. Each hot loop is written once, over GH_LANES lanes: four where the compiler's target has wasm SIMD,
 * SSE4.1 or NEON, and otherwise one. The tests choose for themselves, so that the sanitizers see both on any machine.
 *
 * Lanes are unsigned, so that padding may wrap harmlessly; the functions that order them treat them as signed. A mask
 * is all ones or all zeros in each lane, and "bits" have one bit for each lane. */
#ifndef GH_SIMD_H
#define GH_SIMD_H

#include "core/base.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#define GH_LANES 4
#elif !defined(GH_LANES) && (defined(__SSE4_1__) || (defined(__ARM_NEON) && defined(__AARCH64EL__)))
#define GH_LANES 4
#elif !defined(GH_LANES)
#define GH_LANES 1
#endif

/* Spare entries after an array that is read or written a vector at a time. */
enum { GH_PADDING = 4 };

typedef uint32_t gh_vec __attribute__((vector_size(4 * GH_LANES), aligned(4), may_alias));
typedef int32_t gh_vec_signed __attribute__((vector_size(4 * GH_LANES)));
typedef float gh_vec_float __attribute__((vector_size(4 * GH_LANES), aligned(4), may_alias));

typedef struct gh_vec_bounds {
    gh_vec x0, y0, x1, y1;
} gh_vec_bounds;

#define GH_EACH_LANE for (int lane = 0; lane < GH_LANES; lane++)

GH_INLINE gh_vec v_splat(uint32_t value) {
    return (gh_vec){0} + value;
}

GH_INLINE gh_vec v_load(const void *from) {
    return *(const gh_vec *)from;
}

GH_INLINE gh_vec_float v_load_float(const float *from) {
    return *(const gh_vec_float *)from;
}

GH_INLINE void v_store(void *to, gh_vec v) {
    *(gh_vec *)to = v;
}

GH_INLINE gh_vec v_less(gh_vec a, gh_vec b) {
    return (gh_vec)((gh_vec_signed)a < (gh_vec_signed)b);
}

/* As v_less, for lanes that are not signed. */
GH_INLINE gh_vec v_below(gh_vec a, gh_vec b) {
    return (gh_vec)(a < b);
}

GH_INLINE gh_vec v_equal(gh_vec a, gh_vec b) {
    return (gh_vec)(a == b);
}

GH_INLINE gh_vec v_is_zero(gh_vec v) {
    return v_equal(v, v_splat(0));
}

GH_INLINE gh_vec v_select(gh_vec mask, gh_vec yes, gh_vec no) {
    return (yes & mask) | (no & ~mask);
}

GH_INLINE gh_vec_float v_select_float(gh_vec mask, gh_vec_float yes, gh_vec_float no) {
    return (gh_vec_float)v_select(mask, (gh_vec)yes, (gh_vec)no);
}

/* Without the mask, clang may take the count from a vector, and then shifts each lane by itself. */
GH_INLINE gh_vec v_shift_signed(gh_vec v, uint32_t count) {
    return (gh_vec)((gh_vec_signed)v >> (int32_t)(count & 31));
}

GH_INLINE gh_vec v_shift_left(gh_vec v, uint32_t count) {
    return v << (count & 31);
}

GH_INLINE gh_vec_float v_to_float(gh_vec v) {
    return __builtin_convertvector((gh_vec_signed)v, gh_vec_float);
}

/* The bits of the lanes that hold something when `left` entries remain. One lane is never visited empty. */
GH_INLINE uint32_t v_filled(uint32_t left) {
    return GH_LANES == 1 ? 1 : ~(~0U << (left < GH_LANES ? left : GH_LANES));
}

GH_INLINE uint32_t v_popcount(uint32_t bits) {
    return GH_LANES == 1 ? bits : (uint32_t)__builtin_popcount(bits);
}

GH_INLINE gh_vec_bounds v_splat_bounds(const gh_bounds *b) {
    return (gh_vec_bounds){v_splat((uint32_t)b->x0), v_splat((uint32_t)b->y0), v_splat((uint32_t)b->x1),
                           v_splat((uint32_t)b->y1)};
}

GH_INLINE void v_copy_bounds(gh_bounds *to, const gh_bounds *from) {
    if (GH_LANES == 4) v_store(to, v_load(from));
    else *to = *from;
}

/* Adds each of four words to its fellow. */
GH_INLINE void v_add_words(void *to, const void *from) {
    GH_UNROLL
    for (int word = 0; word < 4; word += GH_LANES)
        v_store((uint32_t *)to + word, v_load((uint32_t *)to + word) + v_load((const uint32_t *)from + word));
}

GH_INLINE gh_vec v_overlap(gh_vec_bounds a, gh_vec_bounds b) {
    return v_less(a.x0, b.x1) & v_less(b.x0, a.x1) & v_less(a.y0, b.y1) & v_less(b.y0, a.y1);
}

/* ---- Moves between lanes ---- */

#if GH_LANES == 4

/* The optimiser would merge plain shuffles into ones that engines have no single instruction for. */
#ifdef __wasm_simd128__
#define V_SHUFFLE(a, b, p, q, r, s) ((gh_vec)wasm_i32x4_shuffle((v128_t)(a), (v128_t)(b), p, q, r, s))
#else
#define V_SHUFFLE __builtin_shufflevector
#endif

GH_INLINE gh_vec v_lane_numbers(void) {
    return (gh_vec){0, 1, 2, 3};
}

GH_INLINE gh_vec v_gather(const uint32_t *from, const uint32_t *at) {
    return (gh_vec){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
}

GH_INLINE gh_vec v_gather_bytes(const uint8_t *from, const uint32_t *at) {
    return (gh_vec){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
}

GH_INLINE gh_vec_bounds v_transpose(gh_vec a, gh_vec b, gh_vec c, gh_vec d) {
    gh_vec ab0 = V_SHUFFLE(a, b, 0, 4, 1, 5), ab1 = V_SHUFFLE(a, b, 2, 6, 3, 7);
    gh_vec cd0 = V_SHUFFLE(c, d, 0, 4, 1, 5), cd1 = V_SHUFFLE(c, d, 2, 6, 3, 7);
    return (gh_vec_bounds){V_SHUFFLE(ab0, cd0, 0, 1, 4, 5), V_SHUFFLE(ab0, cd0, 2, 3, 6, 7),
                           V_SHUFFLE(ab1, cd1, 0, 1, 4, 5), V_SHUFFLE(ab1, cd1, 2, 3, 6, 7)};
}

GH_INLINE gh_vec_bounds v_load_bounds(const gh_bounds *from) {
    return v_transpose(v_load(from), v_load(from + 1), v_load(from + 2), v_load(from + 3));
}

GH_INLINE gh_vec_bounds v_gather_bounds(const gh_bounds *from, const uint32_t *at) {
    return v_transpose(v_load(from + at[0]), v_load(from + at[1]), v_load(from + at[2]), v_load(from + at[3]));
}

GH_INLINE void v_store_bounds(gh_bounds *to, gh_vec_bounds b) {
    gh_vec_bounds rows = v_transpose(b.x0, b.y0, b.x1, b.y1);
    v_store(to, rows.x0);
    v_store(to + 1, rows.y0);
    v_store(to + 2, rows.x1);
    v_store(to + 3, rows.y1);
}

/* Writes a, b, a, b and so on: an array of pairs or of points. */
GH_INLINE void v_store_interleaved(void *to, gh_vec a, gh_vec b) {
    v_store(to, V_SHUFFLE(a, b, 0, 4, 1, 5));
    v_store((gh_vec *)to + 1, V_SHUFFLE(a, b, 2, 6, 3, 7));
}

GH_INLINE void v_load_interleaved(const void *from, gh_vec *a, gh_vec *b) {
    gh_vec low = v_load(from), high = v_load((const gh_vec *)from + 1);
    *a = V_SHUFFLE(low, high, 0, 2, 4, 6);
    *b = V_SHUFFLE(low, high, 1, 3, 5, 7);
}

/* Each lane plus all lanes before it. */
GH_INLINE gh_vec v_running_sum(gh_vec v) {
    typedef uint64_t halves __attribute__((vector_size(16)));
    v += (gh_vec)((halves)v << 32);
    return v + (V_SHUFFLE(v, v, 1, 1, 1, 1) & (gh_vec){0, 0, ~0U, ~0U});
}

GH_INLINE gh_vec v_splat_last(gh_vec v) {
    return V_SHUFFLE(v, v, 3, 3, 3, 3);
}

#else

GH_INLINE gh_vec v_lane_numbers(void) {
    return v_splat(0);
}

GH_INLINE gh_vec v_gather(const uint32_t *from, const uint32_t *at) {
    return v_splat(from[*at]);
}

GH_INLINE gh_vec v_gather_bytes(const uint8_t *from, const uint32_t *at) {
    return v_splat(from[*at]);
}

GH_INLINE gh_vec_bounds v_load_bounds(const gh_bounds *from) {
    return v_splat_bounds(from);
}

GH_INLINE gh_vec_bounds v_gather_bounds(const gh_bounds *from, const uint32_t *at) {
    return v_splat_bounds(from + *at);
}

GH_INLINE void v_store_bounds(gh_bounds *to, gh_vec_bounds b) {
    *to = (gh_bounds){(int32_t)b.x0[0], (int32_t)b.y0[0], (int32_t)b.x1[0], (int32_t)b.y1[0]};
}

GH_INLINE void v_store_interleaved(void *to, gh_vec a, gh_vec b) {
    v_store(to, a);
    v_store((gh_vec *)to + 1, b);
}

GH_INLINE void v_load_interleaved(const void *from, gh_vec *a, gh_vec *b) {
    *a = v_load(from);
    *b = v_load((const gh_vec *)from + 1);
}

GH_INLINE gh_vec v_running_sum(gh_vec v) {
    return v;
}

GH_INLINE gh_vec v_splat_last(gh_vec v) {
    return v;
}

#endif

/* ---- Operations that a processor may have instructions for ---- */

extern const gh_vec gh_compress_shuffles[16];

#ifdef __wasm_simd128__
#include "core/simd_wasm.h"
#elif GH_LANES == 4 && defined(__SSE4_1__)
#include "core/simd_sse.h"
#elif GH_LANES == 4 && defined(__ARM_NEON) && defined(__AARCH64EL__)
#include "core/simd_neon.h"
#else
#include "core/simd_plain.h"
#endif

enum { GH_SHORT_REACH = INT16_MAX - 1 };

GH_INLINE void v_gather_points(const gh_point *from, const uint32_t *at, gh_vec *x, gh_vec *y) {
    gh_vec xs = {0}, ys = {0};
    GH_UNROLL
    GH_EACH_LANE {
        xs[lane] = (uint32_t)from[at[lane]].x;
        ys[lane] = (uint32_t)from[at[lane]].y;
    }
    *x = xs;
    *y = ys;
}

/* The word at each place, and the one after it. */
GH_INLINE void v_gather_neighbours(const uint32_t *from, gh_vec at, gh_vec *words, gh_vec *next) {
#ifdef __wasm_simd128__
    v128_t low = wasm_v128_load64_lane(from + at[1], wasm_v128_load64_zero(from + at[0]), 1);
    v128_t high = wasm_v128_load64_lane(from + at[3], wasm_v128_load64_zero(from + at[2]), 1);
    *words = V_SHUFFLE(low, high, 0, 2, 4, 6);
    *next = V_SHUFFLE(low, high, 1, 3, 5, 7);
#else
    *words = *next = at;
    GH_EACH_LANE {
        (*words)[lane] = from[at[lane]];
        (*next)[lane] = from[at[lane] + 1];
    }
#endif
}

/* Writes the low byte of each lane. */
GH_INLINE void v_store_bytes(uint8_t *to, gh_vec v) {
    typedef uint8_t bytes __attribute__((vector_size(GH_LANES), aligned(1), may_alias));
    *(bytes *)to = __builtin_convertvector(v, bytes);
}

/* 2 to the power of each lane, from 0 to 30. There is no shift that differs between lanes, so this builds floats. */
GH_INLINE gh_vec v_power_of_two(gh_vec v) {
    return GH_LANES == 1 ? v_splat(1U << v[0]) : v_truncate((gh_vec_float)((v + 127) << 23));
}

GH_INLINE uint32_t v_any_bits(gh_vec v) {
    uint32_t bits = 0;
    GH_EACH_LANE bits |= v[lane];
    return bits;
}

/* The bounds that hold those of every lane. */
GH_INLINE gh_bounds v_bounds_of_lanes(gh_vec_bounds b) {
#if GH_LANES == 4
    gh_vec_bounds rows = v_transpose(b.x0, b.y0, b.x1, b.y1);
    gh_vec least = v_min(v_min(rows.x0, rows.y0), v_min(rows.x1, rows.y1));
    gh_vec most = v_max(v_max(rows.x0, rows.y0), v_max(rows.x1, rows.y1));
    return (gh_bounds){(int32_t)least[0], (int32_t)least[1], (int32_t)most[2], (int32_t)most[3]};
#else
    return (gh_bounds){(int32_t)b.x0[0], (int32_t)b.y0[0], (int32_t)b.x1[0], (int32_t)b.y1[0]};
#endif
}

GH_INLINE gh_vec v_load_bytes(const uint8_t *from) {
    static const uint32_t IN_ORDER[] = {0, 1, 2, 3};
    return v_gather_bytes(from, IN_ORDER);
}

GH_INLINE gh_vec v_abs(gh_vec v) {
    return v_max(v, -v);
}

GH_INLINE gh_vec_float v_abs_float(gh_vec_float v) {
    return (gh_vec_float)((gh_vec)v & INT32_MAX);
}

GH_INLINE gh_vec_float v_splat_float(float value) {
    return (gh_vec_float){0} + value;
}

/* A mask of the lanes that hold something when `left` entries remain. */
GH_INLINE gh_vec v_filled_mask(uint32_t left) {
    return v_less(v_lane_numbers(), v_splat(left));
}

/* All that the bounds cover on their way. */
GH_INLINE gh_vec_bounds v_swept(gh_vec_bounds b, gh_vec dx, gh_vec dy) {
    gh_vec zero = v_splat(0);
    return (gh_vec_bounds){b.x0 + v_min(dx, zero), b.y0 + v_min(dy, zero), b.x1 + v_max(dx, zero),
                           b.y1 + v_max(dy, zero)};
}

GH_INLINE int32_t v_smallest(gh_vec v) {
#if GH_LANES == 4
    v = v_min(v, V_SHUFFLE(v, v, 2, 3, 0, 1));
    v = v_min(v, V_SHUFFLE(v, v, 1, 0, 3, 2));
#endif
    return (int32_t)v[0];
}

GH_INLINE int32_t v_largest(gh_vec v) {
    return ~v_smallest(~v);
}

#endif
