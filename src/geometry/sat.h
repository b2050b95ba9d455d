/* The narrow phase for turned rectangles and hulls. */
#ifndef GH_SAT_H
#define GH_SAT_H

#include "core/simd.h"
#include "space/space.h"

/* A pair of circles and boxes is kept untested. The array of pairs is padded. */
gh_narrow_fn gh_keep_overlapping;

/* For each lane, the shortest move of j out of i. */
typedef struct gh_vec_contact {
    gh_vec_float nx, ny, depth;
} gh_vec_contact;

/* The contacts of a vector of pairs, to within a step. One that is apart has a depth of 0. Returns a mask of the lanes
 * that it could answer for; the others are finite, and mean nothing. */
gh_vec gh_sat_contacts(const gh_space *space, const uint32_t *i, const uint32_t *j, gh_vec_contact *found);

#endif
