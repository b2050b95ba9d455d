/* An outline, checked and scaled to steps, but not yet placed or rounded. Many bodies may be
 * stamped from one. It lasts for one call. */
#ifndef GH_STENCIL_H
#define GH_STENCIL_H

#include "core/result.h"
#include "space/hull.h"
#include "space/space.h"

typedef struct gh_stencil {
    double *x, *y; /* each goes on with copies of its first, to the end of the group */
    uint32_t count;
    int32_t radius;
    bool is_sturdy; /* wherever it is placed, rounding leaves its points the corners of their hull, in order */
} gh_stencil;

/* Where a body is put: its x and y in steps, not rounded, and its rotation. With a sine of 0 the cosine is not read. */
typedef struct gh_pose {
    double x, y, sine, cosine;
} gh_pose;

/* Fills a stencil whose arrays have room for the outline's points, in whole groups. False if the outline is refused,
 * and `result` then names the fault. */
bool gh_stencil_of_outline(gh_stencil *stencil, const gh_outline *outline, uint32_t resolution, gh_result *result);

/* Places the stencil and rounds it. Writes the bounds of its vertices, its kind, and its hull, in whole groups. Of
 * that, a circle or a box needs only the radius. False likewise. */
bool gh_stamp(const gh_stencil *stencil, const gh_pose *pose, gh_bounds *bounds, gh_kind *kind, gh_hull *hull,
              gh_result *result);

#endif
