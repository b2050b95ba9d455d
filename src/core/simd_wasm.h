/* The operations of simd_plain.h, in the instructions of wasm SIMD. */
#ifndef GH_SIMD_WASM_H
#define GH_SIMD_WASM_H

GH_INLINE gh_vec v_min(gh_vec a, gh_vec b) {
    return (gh_vec)wasm_i32x4_min((v128_t)a, (v128_t)b);
}

GH_INLINE gh_vec v_max(gh_vec a, gh_vec b) {
    return (gh_vec)wasm_i32x4_max((v128_t)a, (v128_t)b);
}

GH_INLINE gh_vec_float v_min_float(gh_vec_float a, gh_vec_float b) {
    return (gh_vec_float)wasm_f32x4_pmin((v128_t)a, (v128_t)b);
}

GH_INLINE gh_vec_float v_max_float(gh_vec_float a, gh_vec_float b) {
    return (gh_vec_float)wasm_f32x4_pmax((v128_t)a, (v128_t)b);
}

GH_INLINE gh_vec_float v_sqrt(gh_vec_float v) {
    return (gh_vec_float)wasm_f32x4_sqrt((v128_t)v);
}

GH_INLINE gh_vec v_truncate(gh_vec_float v) {
    return (gh_vec)wasm_i32x4_trunc_sat_f32x4((v128_t)v);
}

GH_INLINE uint32_t v_movemask(gh_vec mask) {
    return wasm_i32x4_bitmask((v128_t)mask);
}

GH_INLINE gh_vec v_compress(gh_vec v, uint32_t bits) {
    return (gh_vec)wasm_i8x16_swizzle((v128_t)v, (v128_t)gh_compress_shuffles[bits]);
}

GH_INLINE uint32_t v_within(gh_vec dx, gh_vec dy, gh_vec reach) {
    v128_t x = (v128_t)dx, y = (v128_t)dy, r = (v128_t)reach;
    v128_t low = wasm_i64x2_sub(wasm_i64x2_extmul_low_i32x4(r, r),
                                wasm_i64x2_add(wasm_i64x2_extmul_low_i32x4(x, x), wasm_i64x2_extmul_low_i32x4(y, y)));
    v128_t high =
        wasm_i64x2_sub(wasm_i64x2_extmul_high_i32x4(r, r),
                       wasm_i64x2_add(wasm_i64x2_extmul_high_i32x4(x, x), wasm_i64x2_extmul_high_i32x4(y, y)));
    return (wasm_i64x2_bitmask(low) | wasm_i64x2_bitmask(high) << 2) ^ 15;
}

/* A distance that saturates at 16 bits is out of reach either way, and the one sum that wraps stays out of reach. */
GH_INLINE uint32_t v_within_short(const gh_point *points, const gh_point *centre, gh_vec reach) {
    v128_t own = wasm_v128_load64_splat(centre);
    v128_t xy = wasm_i16x8_narrow_i32x4(wasm_i32x4_sub(wasm_v128_load(points), own),
                                        wasm_i32x4_sub(wasm_v128_load(points + 2), own));
    v128_t spare = wasm_i32x4_sub(wasm_i32x4_dot_i16x8((v128_t)reach, (v128_t)reach), wasm_i32x4_dot_i16x8(xy, xy));
    return wasm_i32x4_bitmask(spare) ^ 15;
}

#endif
