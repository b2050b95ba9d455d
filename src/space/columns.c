/* Rounds columns of each type. Integers and floats have short cuts, and doubles are the general path. */
#include "space/columns.h"

#include "core/doubles.h"

#include <string.h>

/* A block's values of an array column, side by side and in whole vectors: the caller's own, or a copy in `spare`. */
static const void *values_of(const gh_block *block, const gh_column *column, gh_block_values *spare) {
    GH_ASSERT(column->type > GH_CONSTANT && block->count && block->count <= GH_BLOCK);
    size_t size = column->type == GH_FLOAT64 ? sizeof(double) : sizeof(uint32_t);
    uint32_t count = block->count;

    const uint32_t *places = block->source->places;
    if (!places) {
        const void *own = (const char *)column->data + block->first * size;
        if (count % GH_LANES == 0) return own;
        memcpy(spare, own, count * size);
    } else if (column->type == GH_FLOAT64) {
        const double *from = column->data;
        for (uint32_t at = 0, first = block->first; at < count; at++)
            spare->doubles[at] = from[places[first + at]];
    } else {
        /* Floats and integers alike. */
        const int32_t *from = column->data;
        for (uint32_t at = 0, first = block->first; at < count; at++)
            __builtin_memcpy(spare->ints + at, from + places[first + at], sizeof *from);
    }

    /* Zero is allowed by every rule that is checked a vector at a time. */
    if (count % GH_LANES) memset((char *)spare + count * size, 0, (GH_LANES - count % GH_LANES) * size);
    return spare;
}

GH_INLINE gh_doubles widen_floats(const float *from) {
#ifdef __wasm_simd128__
    return (gh_doubles)wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(from));
#else
    gh_doubles wide = {0};
    for (int lane = 0; lane < GH_DOUBLE_LANES; lane++)
        wide[lane] = from[lane];
    return wide;
#endif
}

const double *gh_block_to_doubles(const gh_block *block, gh_field field, gh_block_values *spare) {
    const gh_column *column = &block->source->columns[field];
    if (column->type == GH_FLOAT64) return values_of(block, column, spare);

    uint32_t count = (block->count + GH_LANES - 1) / GH_LANES * GH_LANES;
    gh_block_values narrow;
    if (column->type == GH_FLOAT32) {
        const float *floats = values_of(block, column, &narrow);
        for (uint32_t at = 0; at < count; at += GH_DOUBLE_LANES)
            *(gh_doubles *)(spare->doubles + at) = widen_floats(floats + at);
    } else if (column->type == GH_INT32) {
        const int32_t *ints = values_of(block, column, &narrow);
        for (uint32_t at = 0; at < count; at++)
            spare->doubles[at] = ints[at];
    } else {
        for (uint32_t at = 0; at < count; at++)
            spare->doubles[at] = column->constant;
    }
    return spare->doubles;
}

/* Counts whole half steps, which tell both how a value rounds and whether it is in range. False if any is not. */
GH_NOINLINE static bool round_doubles(const double *values, uint32_t count, double scale, bool is_size,
                                      int32_t *steps) {
    /* With this added, a count that fits 32 bits leaves the high word as it is. */
    const double offset = GH_ROUNDER + 0x1p31;
    const uint32_t high_word = 0x43380000;

    gh_vec changed = v_splat(0), least = changed, most = changed;
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_double_bits low = v_floor_bits(v_low_half(values + at) * (2 * scale), offset);
        gh_double_bits high = v_floor_bits(v_high_half(values + at) * (2 * scale), offset);
        gh_vec halves = v_low_words(low, high) ^ 1U << 31;
        v_store(steps + at, v_shift_signed(halves + 1, 1));
        changed |= v_high_words(low, high) ^ high_word;
        least = v_min(least, halves);
        most = v_max(most, halves);
    }
    if (!v_movemask(~v_is_zero(changed) | v_less(least, v_splat(is_size ? 0 : (uint32_t)(-2 * GH_MAX_STEPS - 1))) |
                    v_less(v_splat(2 * GH_MAX_STEPS), most)))
        return true;

    double lowest = is_size ? 0 : -GH_STEP_LIMIT;
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_doubles low = v_low_half(values + at) * scale, high = v_high_half(values + at) * scale;
        gh_vec good = v_low_words((gh_double_bits)(low >= lowest) & (gh_double_bits)(low < GH_STEP_LIMIT),
                                  (gh_double_bits)(high >= lowest) & (gh_double_bits)(high < GH_STEP_LIMIT));
        v_store(steps + at, v_select(good, v_load(steps + at), v_splat((uint32_t)GH_BAD_STEPS)));
    }
    return false;
}

/* Floats round exactly as they are, since the scale is a power of two. False if one is out of range, which leaves it
 * to the general path to mark. */
GH_NOINLINE static bool round_floats(const float *floats, uint32_t count, float scale, bool is_size, int32_t *steps) {
    float least = is_size ? 0 : -(float)GH_MAX_STEPS;
    gh_vec all_good = v_splat(~0U);
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_vec_float scaled = *(const gh_vec_float *)(floats + at) * scale;
        gh_vec good = (gh_vec)(scaled >= least) & (gh_vec)(scaled <= (float)GH_MAX_STEPS);
        gh_vec whole = v_truncate((gh_vec_float)((gh_vec)scaled & good));
        gh_vec_float rest = scaled - v_to_float(whole);
        v_store(steps + at, whole - (gh_vec)(rest >= 0.5F) + (gh_vec)(rest < -0.5F));
        all_good &= good;
    }
    return !v_movemask(~all_good);
}

/* Whole numbers need only scaling. False likewise. */
static bool scale_ints(const int32_t *ints, uint32_t count, uint32_t resolution, bool is_size, int32_t *steps) {
    uint32_t shift = gh_lowest_bit(resolution);
    gh_vec least = v_splat(0), most = least;
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_vec values = v_load(ints + at);
        least = v_min(least, values);
        most = v_max(most, values);
        v_store(steps + at, values << shift);
    }

    gh_vec limit = v_splat(GH_MAX_STEPS >> shift);
    return !v_movemask(v_less(least, is_size ? v_splat(0) : -limit) | v_less(limit, most));
}

static void fill(void *words, uint32_t count, int32_t value) {
    for (uint32_t at = 0; at < count; at += GH_LANES)
        v_store((uint32_t *)words + at, v_splat((uint32_t)value));
}

bool gh_block_to_steps(const gh_block *block, gh_field field, int32_t *steps) {
    const gh_column *column = &block->source->columns[field];
    uint32_t count = block->count, resolution = block->source->resolution;
    gh_rule rule = gh_fields[field].rule;
    bool is_size = rule == GH_RULE_SIZE;
    GH_ASSERT(is_size || rule == GH_RULE_COORDINATE);

    if (column->type == GH_CONSTANT) {
        bool allowed = gh_rule_allows(rule, column->constant, resolution);
        fill(steps, count, allowed ? gh_round(column->constant * resolution) : GH_BAD_STEPS);
        return allowed;
    }

    gh_block_values spare;
    if (column->type == GH_INT32 && scale_ints(values_of(block, column, &spare), count, resolution, is_size, steps))
        return true;
    if (column->type == GH_FLOAT32 &&
        round_floats(values_of(block, column, &spare), count, (float)resolution, is_size, steps))
        return true;
    return round_doubles(gh_block_to_doubles(block, field, &spare), count, resolution, is_size, steps);
}

GH_NOINLINE void gh_block_to_far_edges(const gh_block *block, gh_field near, gh_field size, const int32_t *near_steps,
                                       int32_t *size_steps) {
    const gh_column *columns = block->source->columns;
    uint32_t count = block->count;

    /* Whole numbers lose nothing in rounding, so their steps can be added. */
    if (columns[near].type == GH_INT32 && columns[size].type == GH_INT32) {
        for (uint32_t at = 0; at < count; at += GH_LANES)
            v_store(size_steps + at, v_load(near_steps + at) + v_load(size_steps + at));
        return;
    }

    gh_block_values spare_edges, spare_sizes;
    const double *edges = gh_block_to_doubles(block, near, &spare_edges),
                 *sizes = gh_block_to_doubles(block, size, &spare_sizes);
    double scale = block->source->resolution;
    for (uint32_t at = 0; at < count; at += GH_LANES)
        v_store(size_steps + at, v_round((v_low_half(edges + at) + v_low_half(sizes + at)) * scale,
                                         (v_high_half(edges + at) + v_high_half(sizes + at)) * scale));
}

bool gh_block_to_bits(const gh_block *block, gh_field field, uint32_t *bits) {
    const gh_column *column = &block->source->columns[field];
    uint32_t count = block->count;

    if (column->type == GH_CONSTANT) {
        fill(bits, count, gh_round(column->constant));
        return gh_rule_allows(GH_RULE_BITS, column->constant, 1);
    }

    gh_block_values spare;
    if (column->type == GH_INT32) {
        memcpy(bits, values_of(block, column, &spare), count * sizeof *bits);
        return true;
    }

    const double *values = gh_block_to_doubles(block, field, &spare);
    for (uint32_t at = 0; at < count; at++) {
        if (!gh_rule_allows(GH_RULE_BITS, values[at], 1)) return false;
        bits[at] = (uint32_t)gh_round(values[at]);
    }
    return true;
}

bool gh_read_bits(const gh_source *source, gh_field field, uint32_t *bits) {
    GH_EACH_BLOCK(block, source) {
        if (!gh_block_to_bits(&block, field, bits + block.first)) return false;
    }
    return true;
}

bool gh_read_steps(const gh_source *source, gh_field field, int32_t *steps) {
    GH_EACH_BLOCK(block, source) {
        if (!gh_block_to_steps(&block, field, steps + block.first)) return false;
    }
    return true;
}
