/* The convex hull of a few points, by Andrew's monotone chain. */
#include "space/hull.h"

/* Whether the way from a through b to c turns from +x towards +y. */
static bool turns_forward(const double *x, const double *y, uint32_t a, uint32_t b, uint32_t c) {
    double in_x = x[b] - x[a], in_y = y[b] - y[a], out_x = x[c] - x[b], out_y = y[c] - y[b];

    /* Rounding keeps the order of two products, unless it makes them equal. Then their low bits decide. */
    if (in_x * out_y != in_y * out_x) return in_x * out_y > in_y * out_x;
    uint64_t low_bits =
        (uint64_t)(int64_t)in_x * (uint64_t)(int64_t)out_y - (uint64_t)(int64_t)in_y * (uint64_t)(int64_t)out_x;
    return (int64_t)low_bits > 0;
}

uint32_t gh_find_corners(const double *x, const double *y, uint32_t count, uint8_t corners[GH_MAX_POINTS * 2]) {
    GH_ASSERT(count >= 1 && count <= GH_MAX_POINTS);

    uint8_t sorted[GH_MAX_POINTS];
    for (uint32_t point = 0; point < count; point++) {
        uint32_t at = point;
        for (; at; at--) {
            uint32_t before = sorted[at - 1];
            if (x[before] != x[point] ? x[before] < x[point] : y[before] <= y[point]) break;
            sorted[at] = (uint8_t)before;
        }
        sorted[at] = (uint8_t)point;
    }

    uint32_t least = corners[0] = sorted[0], greatest = sorted[count - 1];
    if (x[least] == x[greatest] && y[least] == y[greatest]) return 1;

    /* One chain runs out to the greatest point. The other runs back, and leaves the first alone. */
    uint32_t length = 1, fixed = 1;
    for (uint32_t step = 1; step < 2 * count - 1; step++) {
        if (step == count) fixed = length;
        uint32_t point = sorted[step < count ? step : 2 * count - 2 - step];
        while (length > fixed && !turns_forward(x, y, corners[length - 2], corners[length - 1], point))
            length--;
        corners[length++] = (uint8_t)point;
    }
    return length - 1;
}
