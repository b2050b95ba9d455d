/* What every part of the kernel uses: points, bounds, small arithmetic and the heap. */
#ifndef GH_BASE_H
#define GH_BASE_H

#include "core/assertion.h"
#include "gridhit.h"

/* The modules are built for size, so the helpers that must melt into a hot loop say so. */
#define GH_INLINE static inline __attribute__((always_inline))
#define GH_FLATTEN __attribute__((flatten))
#define GH_UNROLL _Pragma("GCC unroll 8")

/* For a hot loop that needs the registers to itself, or code that seldom runs: engines compile a function when it is
 * first called, so keeping that apart speeds up the first frame. */
#define GH_NOINLINE __attribute__((noinline))

/* More bodies than this are unlikely to be in the cache. The tests lower it, to reach that case with small sets. */
#ifndef GH_CACHED_BODIES
#define GH_CACHED_BODIES (1 << 14)
#endif

/* In steps. */
typedef struct gh_point {
    int32_t x, y;
} gh_point;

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

GH_INLINE uint32_t gh_min_count(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

GH_INLINE int32_t gh_abs(int32_t value) {
    GH_ASSERT(value != INT32_MIN);
    return value < 0 ? -value : value;
}

GH_INLINE int32_t gh_sign(double value) {
    return (value > 0) - (value < 0);
}

/* Of two points or directions, each an x and a y. */
GH_INLINE double gh_dot_product(const double *a, const double *b) {
    return a[0] * b[0] + a[1] * b[1];
}

GH_INLINE bool gh_same_point(gh_point a, gh_point b) {
    return a.x == b.x && a.y == b.y;
}

/* How many bits it takes to write the value. */
GH_INLINE uint32_t gh_bit_width(uint32_t value) {
    return value ? 32 - (uint32_t)__builtin_clz(value) : 0;
}

GH_INLINE uint32_t gh_lowest_bit(uint32_t bits) {
    GH_ASSERT(bits);
    return (uint32_t)__builtin_ctz(bits);
}

/* From low to high, or as near as 32 bits get. */
GH_INLINE int32_t gh_length(int32_t low, int32_t high) {
    GH_ASSERT(low <= high);
    return (int32_t)gh_min_count((uint32_t)high - (uint32_t)low, INT32_MAX);
}

GH_INLINE gh_bounds gh_bounds_grown(gh_bounds b, int32_t by) {
    return (gh_bounds){b.x0 - by, b.y0 - by, b.x1 + by, b.y1 + by};
}

GH_INLINE gh_bounds gh_bounds_around(gh_point at, int32_t by) {
    return (gh_bounds){at.x - by, at.y - by, at.x + by, at.y + by};
}

/* All that the bounds cover on their way. */
GH_INLINE gh_bounds gh_bounds_swept(gh_bounds b, int32_t dx, int32_t dy) {
    return (gh_bounds){b.x0 + gh_min(dx, 0), b.y0 + gh_min(dy, 0), b.x1 + gh_max(dx, 0), b.y1 + gh_max(dy, 0)};
}

GH_INLINE bool gh_bounds_overlap(const gh_bounds *a, const gh_bounds *b) {
    return (a->x0 < b->x1) & (b->x0 < a->x1) & (a->y0 < b->y1) & (b->y0 < a->y1);
}

GH_INLINE bool gh_bounds_contain(const gh_bounds *outer, const gh_bounds *inner) {
    return (outer->x0 <= inner->x0) & (outer->y0 <= inner->y0) & (inner->x1 <= outer->x1) & (inner->y1 <= outer->y1);
}

/* The size is 64 bits wide so that no product of a count can wrap. NULL if memory ran out. */
void *gh_allocate(uint64_t size);
void gh_free(void *memory);

#endif
