/* The rounding that is too large to inline. */
#include "core/steps.h"

#include <math.h>

int32_t gh_shift_steps(double steps) {
    GH_ASSERT(!isnan(steps));
    return steps > GH_MAX_SHIFT ? GH_MAX_SHIFT : steps < -GH_MAX_SHIFT ? -GH_MAX_SHIFT : (int32_t)ceil(steps - 1e-6);
}
