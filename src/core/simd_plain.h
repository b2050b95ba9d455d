/* The part of simd.h that a processor may have instructions for. These plain versions define it. */
#ifndef GH_SIMD_PLAIN_H
#define GH_SIMD_PLAIN_H

GH_INLINE gh_vec v_min(gh_vec a, gh_vec b) {
    GH_EACH_LANE a[lane] = (uint32_t)gh_min((int32_t)a[lane], (int32_t)b[lane]);
    return a;
}

GH_INLINE gh_vec v_max(gh_vec a, gh_vec b) {
    GH_EACH_LANE a[lane] = (uint32_t)gh_max((int32_t)a[lane], (int32_t)b[lane]);
    return a;
}

/* These two give `a` where `b` is NaN. */
GH_INLINE gh_vec_float v_min_float(gh_vec_float a, gh_vec_float b) {
    GH_EACH_LANE a[lane] = b[lane] < a[lane] ? b[lane] : a[lane];
    return a;
}

GH_INLINE gh_vec_float v_max_float(gh_vec_float a, gh_vec_float b) {
    GH_EACH_LANE a[lane] = a[lane] < b[lane] ? b[lane] : a[lane];
    return a;
}

GH_INLINE gh_vec_float v_sqrt(gh_vec_float v) {
    GH_EACH_LANE v[lane] = __builtin_sqrtf(v[lane]);
    return v;
}

/* For values within 32 bits. */
GH_INLINE gh_vec v_truncate(gh_vec_float v) {
    return (gh_vec) __builtin_convertvector(v, gh_vec_signed);
}

/* The top bit of each lane. */
GH_INLINE uint32_t v_movemask(gh_vec mask) {
    uint32_t bits = 0;
    GH_EACH_LANE bits |= (mask[lane] >> 31) << lane;
    return bits;
}

/* Moves the chosen lanes to the front. What follows them is unspecified. */
GH_INLINE gh_vec v_compress(gh_vec v, uint32_t bits) {
    uint32_t front[GH_LANES] = {v[0]}, kept = 0;
    GH_EACH_LANE if (GH_LANES > 1 && bits >> lane & 1) front[kept++] = v[lane];
    return v_load(front);
}

/* The bits of the lanes where dx * dx + dy * dy <= reach * reach, exactly. */
GH_INLINE uint32_t v_within(gh_vec dx, gh_vec dy, gh_vec reach) {
    uint32_t bits = 0;
    GH_EACH_LANE {
        int64_t x = (int32_t)dx[lane], y = (int32_t)dy[lane], r = (int32_t)reach[lane];
        bits |= (uint32_t)((uint64_t)(x * x) + (uint64_t)(y * y) <= (uint64_t)(r * r)) << lane;
    }
    return bits;
}

/* The bits of the points within reach of the centre, for a reach from 0 to GH_SHORT_REACH. */
GH_INLINE uint32_t v_within_short(const gh_point *points, const gh_point *centre, gh_vec reach) {
    gh_vec dx = {0}, dy = {0};
    GH_EACH_LANE {
        dx[lane] = (uint32_t)points[lane].x - (uint32_t)centre->x;
        dy[lane] = (uint32_t)points[lane].y - (uint32_t)centre->y;
    }
    return v_within(dx, dy, reach);
}

#endif
