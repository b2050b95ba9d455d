/* Products of 128 bits, which wasm has no type for. */
#ifndef GH_WIDE_H
#define GH_WIDE_H

#include "core/base.h"

/* a * b - c * d, with the exact sign. The difference must lie within ±2^127. */
double gh_difference_of_products(uint64_t a, uint64_t b, uint64_t c, uint64_t d);

#endif
