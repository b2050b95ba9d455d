/* Long multiplication, in digits of 32 bits. */
#include "core/wide.h"

static uint64_t high_half_of_product(uint64_t a, uint64_t b) {
    uint64_t a_low = (uint32_t)a, a_high = a >> 32, b_low = (uint32_t)b, b_high = b >> 32;
    uint64_t middle = a_high * b_low + (a_low * b_low >> 32);
    return a_high * b_high + (middle >> 32) + ((a_low * b_high + (uint32_t)middle) >> 32);
}

double gh_difference_of_products(uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
    uint64_t low = a * b - c * d;
    uint64_t high = high_half_of_product(a, b) - high_half_of_product(c, d) - (a * b < c * d);

    /* Read as signed, the low half cannot cancel a high half that is not 0. */
    return (double)(int64_t)(high + (low >> 63)) * 0x1p64 + (double)(int64_t)low;
}
