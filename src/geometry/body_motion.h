/* Where a body of a moving space is during the frame. It moves and turns at a steady rate, and the frame ends with it
 * as the space holds it. */
#ifndef GH_BODY_MOTION_H
#define GH_BODY_MOTION_H

#include "geometry/proxy.h"

/* The body at the share `t` of the frame, rounded to whole steps. One that turns is rounded anew, so it may be a step
 * off the shape that it had in the frame before, and its proxy lasts as long as `room`. */
gh_proxy gh_proxy_at(const gh_space *space, uint32_t body, double t, gh_hull_room *room);

/* Writes how far one point of the body moves in the whole frame, in steps. `point` is where that is at the share `t`:
 * 0 for a point that a shape stood on as the frame began, and 1 for one that it stands on now. */
void gh_move_of_point(const gh_space *space, uint32_t body, const double *point, double t, double *move);

#endif
