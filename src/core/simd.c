/* The tables of simd.h. */
#include "core/simd.h"

#if GH_LANES == 4

#define BYTES_OF(lane) (0x03020100U + 0x04040404U * (lane))
#define LANES(a, b, c, d)                                                                                              \
    { BYTES_OF(a), BYTES_OF(b), BYTES_OF(c), BYTES_OF(d) }

/* For each choice of lanes, the bytes that bring them to the front. */
_Alignas(16) const gh_vec gh_compress_shuffles[16] = {
    LANES(0, 0, 0, 0), LANES(0, 0, 0, 0), LANES(1, 0, 0, 0), LANES(0, 1, 0, 0), LANES(2, 0, 0, 0), LANES(0, 2, 0, 0),
    LANES(1, 2, 0, 0), LANES(0, 1, 2, 0), LANES(3, 0, 0, 0), LANES(0, 3, 0, 0), LANES(1, 3, 0, 0), LANES(0, 1, 3, 0),
    LANES(2, 3, 0, 0), LANES(0, 2, 3, 0), LANES(1, 2, 3, 0), LANES(0, 1, 2, 3)};

#endif
