/* The operations of simd_plain.h, in the NEON instructions of 64-bit ARM. */
#ifndef GH_SIMD_NEON_H
#define GH_SIMD_NEON_H

#include <arm_neon.h>

GH_INLINE gh_vec v_min(gh_vec a, gh_vec b) {
    return (gh_vec)vminq_s32((int32x4_t)a, (int32x4_t)b);
}

GH_INLINE gh_vec v_max(gh_vec a, gh_vec b) {
    return (gh_vec)vmaxq_s32((int32x4_t)a, (int32x4_t)b);
}

/* NEON's own would treat NaN and -0 in another way. */
GH_INLINE gh_vec_float v_min_float(gh_vec_float a, gh_vec_float b) {
    return v_select_float((gh_vec)(b < a), b, a);
}

GH_INLINE gh_vec_float v_max_float(gh_vec_float a, gh_vec_float b) {
    return v_select_float((gh_vec)(a < b), b, a);
}

GH_INLINE gh_vec_float v_sqrt(gh_vec_float v) {
    return (gh_vec_float)vsqrtq_f32((float32x4_t)v);
}

GH_INLINE gh_vec v_truncate(gh_vec_float v) {
    return (gh_vec)vcvtq_s32_f32((float32x4_t)v);
}

GH_INLINE uint32_t v_movemask(gh_vec mask) {
    return vaddvq_u32((uint32x4_t)(v_shift_signed(mask, 31) & (gh_vec){1, 2, 4, 8}));
}

GH_INLINE gh_vec v_compress(gh_vec v, uint32_t bits) {
    return (gh_vec)vqtbl1q_u8((uint8x16_t)v, (uint8x16_t)gh_compress_shuffles[bits]);
}

GH_INLINE uint32_t v_within(gh_vec dx, gh_vec dy, gh_vec reach) {
    int32x4_t x = (int32x4_t)dx, y = (int32x4_t)dy, r = (int32x4_t)reach;
    int32x2_t low_x = vget_low_s32(x), low_y = vget_low_s32(y), low_r = vget_low_s32(r);
    int64x2_t low = vmlsl_s32(vmlsl_s32(vmull_s32(low_r, low_r), low_x, low_x), low_y, low_y);
    int64x2_t high = vmlsl_high_s32(vmlsl_high_s32(vmull_high_s32(r, r), x, x), y, y);
    return v_movemask(V_SHUFFLE((gh_vec)low, (gh_vec)high, 1, 3, 5, 7)) ^ 15;
}

GH_INLINE uint32_t v_within_short(const gh_point *points, const gh_point *centre, gh_vec reach) {
    gh_vec x, y;
    v_load_interleaved(points, &x, &y);
    return v_within(x - (uint32_t)centre->x, y - (uint32_t)centre->y, reach);
}

#endif
