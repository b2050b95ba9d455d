/* The straight legs of one slide, among bodies at rest. */
#ifndef GH_LEGS_H
#define GH_LEGS_H

#include "mover/slide.h"

/* Takes away the part of a move that points into a surface, and gives back a share of it outwards. */
void gh_turn_move(double *dx, double *dy, const double *normal, double bounce);

/* Counts a hit, and returns where to write it, if the slider keeps them. */
gh_hit *gh_add_hit(gh_slider *slider, uint32_t body);

/* Returns the shape as it ends. */
gh_proxy gh_slide_in_legs(gh_slider *slider, const gh_motion *motion);

/* How soon a shape that has come into an opening along this axis would meet the jamb that it has passed, as a share of
 * a few times its size. It is above 1 if there is none. */
double gh_time_to_near_jamb(gh_slider *slider, const gh_proxy *shape, const int32_t *move, int axis);

#endif
