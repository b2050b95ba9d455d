/* Makes bodies that abut answer a cast as one body would. */
#ifndef GH_INTERNAL_EDGES_H
#define GH_INTERNAL_EDGES_H

#include "cast/sweep.h"
#include "cast/time_of_impact.h"

typedef struct gh_corner {
    gh_point at;
    bool is_sharp;   /* a corner of the shape meets it, and neither has a radius */
    double other[2]; /* the normal of the second face that ends there, if so */
    int side[2];     /* for two boxes: on each axis, the sign of the normal of the face that ends here */
} gh_corner;

/* Finds the corner of the body that the hit is at. False if it is at none. */
bool gh_corner_of(const gh_proxy *body, const gh_minkowski *difference, const int32_t *move, const gh_toi *toi,
                  gh_corner *corner);

/* Where the hit is at an exact corner of the body, turns its normal away from a face that another body covers. */
void gh_hide_internal_edge(gh_query_context *query, const gh_motion *motion, uint32_t body, gh_toi *toi);

/* The part of that for a corner where anything but boxes meet, which returns false if it leaves the rest to do. Of a
 * one-way body, only a face that is up can be met instead. The motion is as the body sees it. */
bool gh_hide_slanted_edge(gh_query_context *query, const gh_motion *motion, uint32_t body, uint32_t one_way, gh_up up,
                          gh_toi *toi);

#endif
