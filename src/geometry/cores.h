/* The cores and radii of circles and boxes, a vector at a time. Any other body stands for its bounds. */
#ifndef GH_CORES_H
#define GH_CORES_H

#include "core/simd.h"
#include "space/space.h"

/* What a vector loop reads of a space, kept in locals. */
typedef struct gh_narrow_side {
    const gh_bounds *bounds;
    const uint8_t *kinds; /* NULL if all bodies have one kind */
    bool all_circles;
} gh_narrow_side;

GH_INLINE gh_narrow_side gh_narrow_side_of(const gh_space *space) {
    return (gh_narrow_side){space->index.bounds, gh_has_mixed_kinds(space) ? space->kinds : NULL,
                            space->kinds_present == GH_CIRCLES};
}

/* gh_proxy_of, a vector at a time. */
GH_INLINE gh_vec_bounds gh_gather_cores(gh_narrow_side set, const uint32_t *bodies, gh_vec *radius) {
    gh_vec_bounds b = v_gather_bounds(set.bounds, bodies);
    gh_vec is_circle = set.kinds ? v_equal(v_gather_bytes(set.kinds, bodies), v_splat(GH_KIND_CIRCLE))
                                 : v_splat(-(uint32_t)set.all_circles);

    gh_vec reach = ((b.x1 - b.x0) >> 1) & is_circle;
    *radius = reach - (is_circle & 1);
    return (gh_vec_bounds){b.x0 + reach, b.y0 + reach, b.x1 - reach, b.y1 - reach};
}

#endif
