/* The kernel's own sine and cosine. Those of C libraries and of JS engines differ in their last bits. */
#ifndef GH_SINE_H
#define GH_SINE_H

#include "core/base.h"

/* For angles within GH_MAX_ROTATION, with an error below 10^-12. Others give arbitrary values. Only an angle of 0
 * has a sine of 0. Each array has room for `count`, rounded up to whole vectors. */
void gh_sines(const double *angles, uint32_t count, double *sines, double *cosines);

typedef struct gh_rotation {
    double sine, cosine;
} gh_rotation;

/* The same for one angle. */
gh_rotation gh_rotation_by(double angle);

#endif
