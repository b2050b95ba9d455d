/* The narrow phase for turned rectangles and hulls. */
#ifndef GH_SAT_H
#define GH_SAT_H

#include "space/space.h"

/* A pair of circles and boxes is kept untested. The array of pairs is padded. */
gh_narrow_fn gh_keep_overlapping;

#endif
