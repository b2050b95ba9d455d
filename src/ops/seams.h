/* Makes bodies that abut answer a cast as one body would. */
#ifndef GH_SEAMS_H
#define GH_SEAMS_H

#include "ops/motion.h"

/* Where the impact is at an exact corner of the body, turns its normal away from a face that another body covers. */
void gh_hide_seam(gh_scope *scope, const gh_motion *motion, uint32_t body, gh_impact *impact);

#endif
