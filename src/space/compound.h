/* A compound is a concave body: the union of some convex parts.
 *
 * A pool holds it as one long hull, so it is copied and moved as any hull is. In place of the vertices come a gh_part
 * for each part, and then the parts' own hulls. Its origin is the least corner of its bounds, radii included, and the
 * origins of its parts are measured from there. */
#ifndef GH_COMPOUND_H
#define GH_COMPOUND_H

#include "space/local_polygon.h"

typedef struct gh_part {
    gh_point size; /* of the bounds of its vertices */
    uint32_t kind; /* a gh_kind */
    uint32_t slot; /* of its hull, counted from the compound's */
} gh_part;

_Static_assert(sizeof(gh_part) == sizeof(gh_hull_slot), "a part fills one slot");

GH_INLINE gh_part *gh_parts_in(const gh_hull *compound) {
    return (gh_part *)((const gh_hull_slot *)compound + 1);
}

GH_INLINE gh_hull *gh_hull_of_part(const gh_hull *compound, const gh_part *part) {
    return (gh_hull *)((const gh_hull_slot *)compound + part->slot);
}

/* The most slots that a body with this outline fills, whether or not the outline is allowed. */
uint32_t gh_outline_slots(const gh_outline *outline);

/* Checks an outline that has parts, and makes `local` a list of their local polygons in the arena. False if memory ran
 * out, or if it is refused, and `result` then names the fault. */
bool gh_local_compound_of(gh_local_polygon *local, gh_arena *arena, const gh_outline *outline, uint32_t resolution,
                          gh_result *result);

/* As gh_transform, for such a list. The bounds that it writes take in the radii. */
bool gh_transform_compound(const gh_local_polygon *local, const gh_pose *pose, gh_bounds *bounds, gh_hull *compound,
                           gh_result *result);

#endif
