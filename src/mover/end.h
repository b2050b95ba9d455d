/* Turns the end of a move back into the caller's x and y. */
#ifndef GH_END_H
#define GH_END_H

#include "mover/skin.h"

typedef struct gh_end {
    double at[2];        /* the x and y that the move stands for */
    int32_t lean[2];     /* on each axis, the way in which the shape should stay touching something, or 0 */
    int first_axis;      /* the one to give way on, if the shape does not fit */
    int32_t leeway;      /* in steps: how much further than usual it may give way on that, against its lean */
    bool leans_on_slope; /* or on a corner, so that a change on either axis can part them */
    bool is_loose;       /* set by mending: on the first axis, it may have room to lean further */
} gh_end;

/* Mends `at` so that passing it back gives a shape that is not sunk. The move took the caller's shape from `start` to
 * `finish`. */
void gh_mend_end(gh_mover *mover, const gh_proxy *start, const gh_proxy *finish, gh_end *end);

GH_INLINE void gh_end_place(const gh_end *end, gh_shape *shape) {
    /* Adding 0 turns -0 into 0. */
    shape->x = end->at[0] + 0.0;
    shape->y = end->at[1] + 0.0;
}

#endif
