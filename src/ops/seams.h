/* Makes bodies that abut answer a cast as one body would. */
#ifndef GH_SEAMS_H
#define GH_SEAMS_H

#include "ops/motion.h"

/* Where the impact is at an exact corner of the body, turns its normal away from a face that another body covers. */
void gh_hide_seam(gh_scope *scope, const gh_motion *motion, uint32_t body, gh_impact *impact);

/* The part of that for a corner where anything but boxes meet, which returns false if it leaves the rest to do. Of a
 * one-way body, only a face that is up can be met instead. The motion is as the body sees it. */
bool gh_hide_slanted_seam(gh_scope *scope, const gh_motion *motion, uint32_t body, uint32_t one_way, gh_up up,
                          gh_impact *impact);

#endif
