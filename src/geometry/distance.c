/* Compares two distances without taking a root. */
#include "geometry/distance.h"

#include "core/wide.h"

/* Has the sign of sqrt(a) - (sqrt(b) + lead), by squaring both sides twice. */
static double compare_roots(int64_t a, int64_t b, int64_t lead) {
    GH_ASSERT(a >= 0 && b >= 0 && lead >= 0 && lead <= GH_MAX_STEPS);

    int64_t excess = a - b - lead * lead;
    if (excess < 0) return -1;
    return gh_difference_of_products((uint64_t)excess, (uint64_t)excess, (uint64_t)(4 * lead * lead), (uint64_t)b);
}

double gh_compare_distances(gh_distance a, gh_distance b) {
    if (a.radius == b.radius) return (a.squared > b.squared) - (a.squared < b.squared);
    return a.radius > b.radius ? compare_roots(a.squared, b.squared, a.radius - b.radius)
                               : -compare_roots(b.squared, a.squared, b.radius - a.radius);
}
