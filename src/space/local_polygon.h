/* An outline, checked and scaled to steps, but not yet placed or rounded. Many bodies may be
 * transformed from one. It lasts for one call. */
#ifndef GH_LOCAL_POLYGON_H
#define GH_LOCAL_POLYGON_H

#include "core/result.h"
#include "space/hull.h"
#include "space/space.h"

typedef struct gh_local_polygon {
    double *x, *y; /* each goes on with copies of its first, to the end of the group */
    uint32_t count;
    int32_t radius;
    bool stays_convex; /* wherever it is placed, rounding leaves its points the corners of their hull, in order */
    const struct gh_local_polygon *parts; /* NULL, unless it stands for a compound of `count` parts */
} gh_local_polygon;

/* Where a body is put: its x and y in steps, not rounded, and its rotation. With a sine of 0 the cosine is not read. */
typedef struct gh_pose {
    double x, y, sine, cosine;
} gh_pose;

GH_INLINE bool gh_is_past_limit(gh_bounds b) {
    return gh_min(b.x0, b.y0) < -GH_MAX_STEPS || gh_max(b.x1, b.y1) > GH_MAX_STEPS;
}

/* Fills a local polygon from a convex outline. It takes room for the points, in whole groups, from the front of
 * `coordinates`. False if the outline is refused, and `result` then names the fault. */
bool gh_local_polygon_of(gh_local_polygon *local, double **coordinates, const gh_outline *outline, uint32_t resolution,
                         gh_result *result);

/* Places the local polygon and rounds it. Writes the bounds of its vertices, its kind, and its hull, in whole groups.
 * Of that, a circle or a box needs only the radius. False likewise. */
bool gh_transform(const gh_local_polygon *local, const gh_pose *pose, gh_bounds *bounds, gh_kind *kind, gh_hull *hull,
                  gh_result *result);

#endif
