/* Casting, for the calls that are built on it. */
#ifndef GH_CAST_H
#define GH_CAST_H

#include "ops/motion.h"

/* Finds the first body that the shape hits, by time and then row, with its seams hidden. False if there is none. */
bool gh_cast_first(gh_scope *scope, const gh_motion *motion, gh_strike *first);

#endif
