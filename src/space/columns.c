#include "space/columns.h"

#include "core/simd.h"
#include "core/steps.h"

#include <math.h>
#include <string.h>

/* Two doubles fill a vector, so these loops go half as many rows at a time as the others. */
enum { DOUBLE_LANES = (GH_LANES + 1) / 2 };
typedef double doubles __attribute__((vector_size(8 * DOUBLE_LANES), aligned(8), may_alias));
typedef uint64_t double_bits __attribute__((vector_size(8 * DOUBLE_LANES)));

GH_INLINE doubles widen_floats(const float *from) {
#ifdef __wasm_simd128__
    return (doubles)wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(from));
#else
    doubles wide = {0};
    for (int lane = 0; lane < DOUBLE_LANES; lane++)
        wide[lane] = from[lane];
    return wide;
#endif
}

/* The low 32 bits of each. `high` is ignored when there is one lane. */
GH_INLINE gh_vec low_words(double_bits low, double_bits high) {
#if GH_LANES == 4
    return V_SHUFFLE((gh_vec)low, (gh_vec)high, 0, 2, 4, 6);
#else
    (void)high;
    return v_splat((uint32_t)low[0]);
#endif
}

/* An absent column reads as NaN. */
static void to_doubles(const gh_block *block, gh_field field, double *values) {
    const gh_column *column = &block->columns[field];
    uint32_t count = block->count, row = 0;
    if (column->type == GH_FLOAT64) {
        memcpy(values, (const double *)column->data + block->first, count * sizeof(double));
        row = count;
    } else if (column->type == GH_FLOAT32) {
        const float *floats = (const float *)column->data + block->first;
        for (; row + DOUBLE_LANES <= count; row += DOUBLE_LANES)
            *(doubles *)(values + row) = widen_floats(floats + row);
        for (; row < count; row++)
            values[row] = floats[row];
    } else if (column->type == GH_INT32) {
        for (const int32_t *ints = (const int32_t *)column->data + block->first; row < count; row++)
            values[row] = ints[row];
    }
    double rest = row ? 0 : column->type == GH_CONSTANT ? column->constant : NAN;
    for (; row < count || row % GH_LANES; row++)
        values[row] = rest;
}

/* gh_round, a vector at a time. */
GH_INLINE gh_vec round_lanes(doubles low, doubles high) {
    doubles low_shifted = low + GH_ROUNDER, high_shifted = high + GH_ROUNDER;
    return low_words((double_bits)low_shifted - (double_bits)(low - (low_shifted - GH_ROUNDER) == 0.5),
                     (double_bits)high_shifted - (double_bits)(high - (high_shifted - GH_ROUNDER) == 0.5));
}

GH_INLINE doubles low_half(const double *values) {
    return *(const doubles *)values;
}

GH_INLINE doubles high_half(const double *values) {
    return *(const doubles *)(values + GH_LANES - DOUBLE_LANES);
}

/* The general path. True if any value is out of range. */
GH_SELDOM static bool round_doubles(const double *values, uint32_t count, double scale, double least, int32_t *steps) {
    gh_vec all_good = v_splat(~0U);
    for (uint32_t row = 0; row < count; row += GH_LANES) {
        doubles low = low_half(values + row) * scale, high = high_half(values + row) * scale;
        gh_vec good = low_words((double_bits)(low >= least) & (double_bits)(low < GH_STEP_LIMIT),
                                (double_bits)(high >= least) & (double_bits)(high < GH_STEP_LIMIT));
        v_store(steps + row, v_select(good, round_lanes(low, high), v_splat((uint32_t)GH_BAD_STEPS)));
        all_good &= good;
    }
    return v_bits(~all_good);
}

/* Floats round exactly as they are, since the scale is a power of two. The count is a whole number of vectors. False if
 * one is out of range, which leaves it to the general path to mark. */
GH_SELDOM static bool round_floats(const float *floats, uint32_t count, float scale, float least, int32_t *steps) {
    gh_vec all_good = v_splat(~0U);
    for (uint32_t row = 0; row < count; row += GH_LANES) {
        gh_vec_float scaled = *(const gh_vec_float *)(floats + row) * scale;
        gh_vec good = (gh_vec)(scaled >= least) & (gh_vec)(scaled <= (float)GH_MAX_STEPS);
        gh_vec whole = v_truncate((gh_vec_float)((gh_vec)scaled & good));
        gh_vec_float rest = scaled - v_to_float(whole);
        v_store(steps + row, whole - (gh_vec)(rest >= 0.5F) + (gh_vec)(rest < -0.5F));
        all_good &= good;
    }
    return !v_bits(~all_good);
}

/* Whole numbers need only scaling. False if one is out of range, which leaves it to the general path to mark. */
static bool scale_ints(const int32_t *ints, uint32_t count, uint32_t resolution, bool is_size, int32_t *steps) {
    uint32_t shift = (uint32_t)__builtin_ctz(resolution), row = 0;
    gh_vec least = v_splat(0), most = least;
    for (; row + GH_LANES <= count; row += GH_LANES) {
        gh_vec values = v_load(ints + row);
        least = v_min(least, values);
        most = v_max(most, values);
        v_store(steps + row, values << shift);
    }
    /* The caller's array has no padding to read. */
    for (; row % GH_LANES || row < count; row++) {
        uint32_t value = row < count ? (uint32_t)ints[row] : 0;
        least = v_min(least, v_splat(value));
        most = v_max(most, v_splat(value));
        steps[row] = (int32_t)(value << shift);
    }
    gh_vec limit = v_splat(GH_MAX_STEPS >> shift);
    return !v_bits(v_less(least, is_size ? v_splat(0) : -limit) | v_less(limit, most));
}

bool gh_block_to_steps(const gh_block *block, gh_field field, int32_t *steps) {
    const gh_column *column = &block->columns[field];
    bool is_size = field >= GH_R;
    if (column->type == GH_INT32 &&
        scale_ints((const int32_t *)column->data + block->first, block->count, block->resolution, is_size, steps))
        return false;
    if (column->type == GH_FLOAT32 && block->count % GH_LANES == 0 &&
        round_floats((const float *)column->data + block->first, block->count, (float)block->resolution,
                     is_size ? 0 : -(float)GH_MAX_STEPS, steps))
        return false;
    if (column->type == GH_CONSTANT) {
        int32_t constant =
            is_size && column->constant < 0 ? GH_BAD_STEPS : gh_to_steps(column->constant, block->resolution);
        for (uint32_t row = 0; row < block->count; row += GH_LANES)
            v_store(steps + row, v_splat((uint32_t)constant));
        return constant == GH_BAD_STEPS;
    }
    double values[GH_BLOCK];
    to_doubles(block, field, values);
    return round_doubles(values, block->count, block->resolution, is_size ? 0 : -GH_STEP_LIMIT, steps);
}

GH_SELDOM void gh_block_to_far_edges(const gh_block *block, gh_field axis, const int32_t *near, int32_t *sizes) {
    gh_field size = axis == GH_X ? GH_W : GH_H;
    if (block->columns[axis].type == GH_INT32 && block->columns[size].type == GH_INT32) {
        for (uint32_t row = 0; row < block->count; row += GH_LANES)
            v_store(sizes + row, v_load(near + row) + v_load(sizes + row));
        return;
    }
    double edges[GH_BLOCK], lengths[GH_BLOCK];
    to_doubles(block, axis, edges);
    to_doubles(block, size, lengths);
    double scale = block->resolution;
    for (uint32_t row = 0, count = block->count; row < count; row += GH_LANES)
        v_store(sizes + row, round_lanes((low_half(edges + row) + low_half(lengths + row)) * scale,
                                         (high_half(edges + row) + high_half(lengths + row)) * scale));
}

GH_INLINE bool to_bits(double value, uint32_t *bits) {
    int32_t word = gh_round_inline(value);
    *bits = (uint32_t)word;
    return gh_is_bits(value, word);
}

bool gh_block_to_bits(const gh_block *block, gh_field field, uint32_t fallback, uint32_t *bits) {
    const gh_column *column = &block->columns[field];
    if (column->type == GH_INT32) {
        memcpy(bits, (const uint32_t *)column->data + block->first, block->count * sizeof *bits);
        return true;
    }
    if (column->type <= GH_CONSTANT) {
        if (column->type == GH_CONSTANT && !to_bits(column->constant, &fallback)) return false;
        for (uint32_t row = 0; row < block->count; row += GH_LANES)
            v_store(bits + row, v_splat(fallback));
        return true;
    }
    double values[GH_BLOCK];
    to_doubles(block, field, values);
    for (uint32_t row = 0; row < block->count; row++)
        if (!to_bits(values[row], &bits[row])) return false;
    return true;
}
