/* The operations of simd_plain.h, in the instructions of SSE4.1. */
#ifndef GH_SIMD_SSE_H
#define GH_SIMD_SSE_H

#include <smmintrin.h>

GH_INLINE gh_vec v_min(gh_vec a, gh_vec b) {
    return (gh_vec)_mm_min_epi32((__m128i)a, (__m128i)b);
}

GH_INLINE gh_vec v_max(gh_vec a, gh_vec b) {
    return (gh_vec)_mm_max_epi32((__m128i)a, (__m128i)b);
}

/* These instructions give their second operand for NaN. */
GH_INLINE gh_vec_float v_min_float(gh_vec_float a, gh_vec_float b) {
    return _mm_min_ps(b, a);
}

GH_INLINE gh_vec_float v_max_float(gh_vec_float a, gh_vec_float b) {
    return _mm_max_ps(b, a);
}

GH_INLINE gh_vec_float v_sqrt(gh_vec_float v) {
    return _mm_sqrt_ps(v);
}

GH_INLINE gh_vec v_truncate(gh_vec_float v) {
    return (gh_vec)_mm_cvttps_epi32(v);
}

GH_INLINE uint32_t v_movemask(gh_vec mask) {
    return (uint32_t)_mm_movemask_ps((__m128)mask);
}

GH_INLINE gh_vec v_compress(gh_vec v, uint32_t bits) {
    return (gh_vec)_mm_shuffle_epi8((__m128i)v, (__m128i)gh_compress_shuffles[bits]);
}

/* reach * reach - dx * dx - dy * dy, for lanes 0 and 2. */
GH_INLINE gh_vec v_spare_reach(__m128i dx, __m128i dy, __m128i reach) {
    return (gh_vec)_mm_sub_epi64(_mm_mul_epi32(reach, reach),
                                 _mm_add_epi64(_mm_mul_epi32(dx, dx), _mm_mul_epi32(dy, dy)));
}

GH_INLINE uint32_t v_within(gh_vec dx, gh_vec dy, gh_vec reach) {
    __m128i x = (__m128i)dx, y = (__m128i)dy, r = (__m128i)reach;
    gh_vec even = v_spare_reach(x, y, r),
           odd = v_spare_reach(_mm_srli_epi64(x, 32), _mm_srli_epi64(y, 32), _mm_srli_epi64(r, 32));
    return v_movemask(V_SHUFFLE(even, odd, 1, 5, 3, 7)) ^ 15;
}

/* A distance that saturates at 16 bits is out of reach either way, and the one sum that wraps stays out of reach. */
GH_INLINE uint32_t v_within_short(const gh_point *points, const gh_point *centre, gh_vec reach) {
    gh_vec own = (gh_vec)_mm_set_epi32(centre->y, centre->x, centre->y, centre->x);
    __m128i xy = _mm_packs_epi32((__m128i)(v_load(points) - own), (__m128i)(v_load(points + 2) - own));
    return v_movemask((gh_vec)_mm_madd_epi16((__m128i)reach, (__m128i)reach) - (gh_vec)_mm_madd_epi16(xy, xy)) ^ 15;
}

#endif
