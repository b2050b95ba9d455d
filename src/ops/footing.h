/* What a walking shape can stand on: ground, the steep part of a low step, or a wedge between walls. */
#ifndef GH_FOOTING_H
#define GH_FOOTING_H

#include "ops/terrain.h"

/* Finds what the shape comes to rest on, if it drops by at most `depth` steps. A low step counts as ground. */
void gh_drop(gh_terrain *terrain, const gh_proxy *shape, int32_t depth, gh_touch *touch);

/* For a shape that a wall stops from going up, or with a `sign` of -1 down: the shift to the side that lets it go one
 * step. False if it is wedged. */
bool gh_find_way_along(gh_terrain *terrain, const gh_proxy *shape, const gh_touch *wall, int32_t sign, int32_t *shift);

/* Makes the wall that a shape is wedged against its ground. */
GH_INLINE void gh_stand_on_wedge(gh_touch *wall) {
    wall->face = GH_GROUND;
    wall->side = 0;
    wall->up = 1;
}

/* As gh_drop, but the touch is either ground, which includes a wedge, or open. */
void gh_find_footing(gh_terrain *terrain, const gh_proxy *shape, int32_t depth, gh_touch *touch);

#endif
