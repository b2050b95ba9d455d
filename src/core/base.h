/* What every part of the kernel uses: bounds, small arithmetic and memory. */
#ifndef GH_BASE_H
#define GH_BASE_H

#include "gridhit.h"

/* Set for the baseline module, which has a tight size limit. It leaves out the sweep and the lesser fast paths, and
 * gives the same answers. */
#ifndef GH_SMALL
#define GH_SMALL 0
#endif

/* The modules are built for size, so the helpers that must melt into a hot loop say so. */
#define GH_INLINE static inline __attribute__((always_inline))
#define GH_NOINLINE __attribute__((noinline))
#if GH_SMALL
#define GH_INLINE_UNLESS_SMALL static inline
#define GH_INLINE_ALL_CALLS
#define GH_UNROLL
#define GH_SELDOM
#else
#define GH_INLINE_UNLESS_SMALL GH_INLINE
#define GH_INLINE_ALL_CALLS __attribute__((flatten))
#define GH_UNROLL _Pragma("GCC unroll 8")
/* Engines compile a function when it is first called, so keeping these apart speeds up the first frame. */
#define GH_SELDOM GH_NOINLINE
#endif

/* An open rectangle in steps. A box's bounds are the box. A circle's reach one step past it on each side, so that one
 * strict comparison serves boxes, which must overlap, and circles, which need only touch. */
typedef struct gh_bounds {
    int32_t x0, y0, x1, y1;
} gh_bounds;

GH_INLINE int32_t gh_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

GH_INLINE int32_t gh_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/* How many bits it takes to write the value. */
GH_INLINE uint32_t gh_bit_width(uint32_t value) {
    return value ? 32 - (uint32_t)__builtin_clz(value) : 0;
}

/* The size is 64 bits wide so that no product of a count can wrap. NULL if memory ran out. */
void *gh_allocate(uint64_t size);
void gh_free(void *memory);

/* As memcpy for whole 32-bit words, and as memset for zeros. The small libc's own go a byte at a time. */
void gh_copy(void *to, const void *from, size_t size);
void gh_clear(uint32_t *words, uint32_t count);

/* Makes room for `size` bytes and keeps the first `kept`. False if memory ran out, with the buffer as it was. */
bool gh_buffer_reserve(gh_buffer *buffer, uint64_t size, size_t kept);

/* Room for one more item at the end of the result, or NULL if memory ran out. */
void *gh_result_append(gh_result *result, size_t item_size);

GH_INLINE gh_status gh_fail(gh_result *result, gh_status status, uint32_t index) {
    result->index = index;
    return status;
}

GH_INLINE gh_status gh_bad_value(gh_result *result, gh_field field, uint32_t index) {
    result->field = field;
    return gh_fail(result, GH_BAD_VALUE, index);
}

#endif
