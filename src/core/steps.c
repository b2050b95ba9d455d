#include "core/steps.h"

int32_t gh_round(double steps) {
    return gh_round_inline(steps);
}

GH_INLINE_ALL_CALLS int32_t gh_to_steps(double value, uint32_t resolution) {
    double steps = value * resolution;
    return steps >= -GH_STEP_LIMIT && steps < GH_STEP_LIMIT ? gh_round(steps) : GH_BAD_STEPS;
}
