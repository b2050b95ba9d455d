/* What the bodies that moved in this frame do to a walking shape: they carry it, push it and lift it. */
#ifndef GH_RIDE_H
#define GH_RIDE_H

#include "mover/travel.h"

/* A push that something else stopped. */
typedef struct gh_squeeze {
    uint32_t pusher; /* or GH_NO_BODY */
    int32_t rest[2]; /* of the push */
} gh_squeeze;

/* May leave the shape inside a body. `is_rising` is about the move that it will then make itself. Most of its searches,
 * and of that move's, should lie `nearby`. */
gh_squeeze gh_ride(gh_walker *walker, const gh_bounds *nearby, bool is_rising);

/* Whether the pusher has got past the shape, which it can only have done by going through. */
bool gh_is_overrun(const gh_walker *walker, const gh_squeeze *squeeze);

#endif
