/* Takes whole half turns off the angle, as Cody and Waite do, and sums the Taylor series of what is left. */
#include "core/sine.h"

#include "core/doubles.h"

/* Pi in two parts. The first has 33 bits, so its product with any count of half turns is exact. */
static const double PI_HIGH = 0x1.921fb544p1, PI_LOW = 0x1.0b4611a626331p-33;

enum { TERMS = 9 };

/* The powers 16 down to 0 of the cosine, and 17 down to 1 of the sine. */
static const double SERIES[TERMS][2] = {{1 / 20922789888000.0, 1 / 355687428096000.0},
                                        {-1 / 87178291200.0, -1 / 1307674368000.0},
                                        {1 / 479001600.0, 1 / 6227020800.0},
                                        {-1 / 3628800.0, -1 / 39916800.0},
                                        {1 / 40320.0, 1 / 362880.0},
                                        {-1 / 720.0, -1 / 5040.0},
                                        {1 / 24.0, 1 / 120.0},
                                        {-1 / 2.0, -1 / 6.0},
                                        {1, 1}};

void gh_sines(const double *angles, uint32_t count, double *sines, double *cosines) {
    for (uint32_t at = 0; at < count; at += GH_DOUBLE_LANES) {
        gh_doubles angle = v_low_half(angles + at), shifted = angle * (1 / (PI_HIGH + PI_LOW)) + GH_ROUNDER;
        gh_doubles half_turns = shifted - GH_ROUNDER, rest = angle - half_turns * PI_HIGH - half_turns * PI_LOW;

        gh_doubles squared = rest * rest;
        gh_doubles cosine = (gh_doubles){0} + SERIES[0][0], sine = (gh_doubles){0} + SERIES[0][1];
        GH_UNROLL
        for (int term = 1; term < TERMS; term++) {
            cosine = cosine * squared + SERIES[term][0];
            sine = sine * squared + SERIES[term][1];
        }

        /* An odd count of half turns changes both signs. */
        gh_double_bits sign = (gh_double_bits)shifted << 63;
        *(gh_doubles *)(sines + at) = (gh_doubles)((gh_double_bits)(sine * rest) ^ sign);
        *(gh_doubles *)(cosines + at) = (gh_doubles)((gh_double_bits)cosine ^ sign);
    }
}

gh_rotation gh_rotation_by(double angle) {
    double angles[GH_DOUBLE_LANES] = {angle}, sines[GH_DOUBLE_LANES], cosines[GH_DOUBLE_LANES];
    gh_sines(angles, 1, sines, cosines);
    return (gh_rotation){sines[0], cosines[0]};
}
