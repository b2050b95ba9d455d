/* Bodies that abut act as one for a shape that is already inside them. */
#ifndef GH_ABUTTING_H
#define GH_ABUTTING_H

#include "mover/skin.h"

/* Whether the shape only passes from one piece of a whole to the next, as it hits this body: it is then inside another
 * that is within its skin of `joint`. Both bodies are solid, or both one-way. */
bool gh_enters_from_within(const gh_mover *mover, const gh_motion *motion, const gh_sweep_hit *hit,
                           const gh_proxy *joint);

/* Whether a hit is at a seam, of the body or of the shape: the shape is already inside this part of
 * the body, or one that abuts it. */
bool gh_is_seam(const gh_mover *mover, const gh_motion *motion, const gh_sweep_hit *hit, const gh_proxy *part);

#endif
