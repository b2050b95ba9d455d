/* What the bodies that moved in this frame do to a walking shape: they carry it, push it and lift it. */
#ifndef GH_RIDE_H
#define GH_RIDE_H

#include "mover/travel.h"

/* A push that something else stopped. */
typedef struct gh_squeeze {
    uint32_t pusher; /* or GH_NO_BODY */
    int32_t rest[2]; /* of the push */
} gh_squeeze;

/* What riding needs to know of the walk that follows it. */
typedef struct gh_rider {
    gh_bounds nearby; /* where most searches will lie */
    bool is_rising;
    int32_t nudge;
    const gh_ground *last_ground; /* or NULL */
} gh_rider;

/* May leave the shape inside a body. */
gh_squeeze gh_ride(gh_walker *walker, const gh_rider *rider);

/* Whether the pusher has got past the shape, which it can only have done by going through. */
bool gh_is_overrun(const gh_walker *walker, const gh_squeeze *squeeze);

/* Fills in where the body that the walker stands on is, and how far the point underfoot moved. */
void gh_describe_ground(const gh_walker *walker, gh_ground *ground);

#endif
