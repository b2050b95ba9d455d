/* The vertices of a convex body that is neither a circle nor a box, as a space keeps them. */
#ifndef GH_HULL_H
#define GH_HULL_H

#include "core/arena.h"

/* Vertices are placed and tested this many at a time, whatever the lane count. */
enum { GH_VERTEX_GROUP = 4 };

/* At least two distinct vertices, turning strictly from +x towards +y, from any first one. They are measured from the
 * least corner of their bounds, so a shape that moves keeps its hull. compound.h has another use for it. */
typedef struct gh_hull {
    uint32_t count;
    union {
        int32_t radius;
        uint32_t part_count; /* of a compound */
    };
    gh_point origin; /* that corner, where the hull was placed */
    gh_point vertices[];
} gh_hull;

/* Hulls lie end to end in a pool. Each slot holds the start of one, or two of its vertices. */
typedef gh_bounds gh_hull_slot;

/* Spare slots after the last hull, since the lanes of a vector all read as far as the longest. */
enum { GH_POOL_PADDING = 10 };

/* A padded pool, as gh_arena_keep gives it. One whose slots 31 bits cannot number counts as running out of memory. */
GH_INLINE gh_hull_slot *gh_keep_pool(gh_arena *arena, uint64_t slots) {
    arena->exhausted |= slots > INT32_MAX;
    return GH_KEEP(arena, gh_hull_slot, slots + GH_POOL_PADDING);
}

GH_INLINE uint32_t gh_hull_slots(uint32_t vertices) {
    return 1 + (vertices + 1) / 2;
}

GH_INLINE uint32_t gh_whole_groups(uint32_t vertices) {
    return (vertices + GH_VERTEX_GROUP - 1) / GH_VERTEX_GROUP * GH_VERTEX_GROUP;
}

/* Room for any one hull. */
typedef union gh_hull_room {
    gh_hull hull;
    gh_hull_slot slots[1 + GH_MAX_POINTS / 2];
} gh_hull_room;

/* The bounds of a round hull, from those of its vertices. At the very limits they would be 2^31 steps wide, so they
 * lose up to three steps at the low end, where no other body can be. */
GH_INLINE gh_bounds gh_round_hull_bounds(gh_bounds vertices, int32_t radius) {
    gh_bounds b = gh_bounds_grown(vertices, radius + 1);
    return (gh_bounds){gh_max(b.x0, 2 - 2 * GH_MAX_STEPS), gh_max(b.y0, 2 - 2 * GH_MAX_STEPS), b.x1, b.y1};
}

/* Writes to `corners` which of the points are the corners of their convex hull, from the least x and then y, turning
 * from +x towards +y. Returns how many are. It is exact for whole numbers, and takes any within ±2^31. */
uint32_t gh_find_corners(const double *x, const double *y, uint32_t count, uint8_t corners[GH_MAX_POINTS * 2]);

#endif
