/* Measures to a polygon or a compound, and compares two distances without taking a root. */
#include "geometry/distance.h"

#include "core/steps.h"
#include "geometry/minkowski_polygon.h"
#include "geometry/parts.h"

/* The distance to the nearest part. Each that is measured narrows the search to a square round the point. */
static gh_distance distance_to_compound(const gh_proxy *body, gh_point from) {
    gh_proxy point = gh_proxy_of_point(from);
    gh_distance least = {0};
    double best = __builtin_inf();
    GH_EACH_PART_PAIR(pair, body, &point, gh_bounds_grown(GH_AT_REST, INT32_MAX)) {
        gh_distance next = gh_distance_to_edge(&pair.body, from);
        double steps = gh_distance_in_steps(next);

        /* Two may be too close for doubles to tell apart, and still lie on either side of a search's limit. So the
         * whole steps that each is within, which are exact, count too. */
        int32_t within = gh_round(steps);
        within += !gh_distance_is_within(next, within);
        if (steps + within >= best) continue;

        best = steps + within;
        least = next;
        pair.moves = gh_bounds_grown(GH_AT_REST, within);
    }
    return least;
}

GH_NOINLINE gh_distance gh_distance_to_polygon(gh_proxy body, gh_point from) {
    if (gh_is_compound(&body)) return distance_to_compound(&body, from);

    gh_minkowski_polygon polygon;
    gh_proxy point = gh_proxy_of_point(from);
    gh_minkowski_polygon_of(&body, &point, &polygon);
    if (polygon.margin >= 0) return (gh_distance){0};
    if (!polygon.gap.edge) return (gh_distance){.squared = (int64_t)polygon.gap.a, .radius = body.radius};

    gh_edge edge = gh_edge_reduced(polygon.gap.edge);
    return (gh_distance){0, body.radius, (uint64_t)gh_edge_height(&edge, 0, 0), gh_length_squared(edge.dx, edge.dy)};
}

GH_NOINLINE double gh_steps_from_edge(uint64_t height, uint64_t per, int64_t radius) {
    double steps = __builtin_sqrt((double)height * (double)height / (double)per) - (double)radius;
    return steps > 0 ? steps : 0;
}

/* Has the sign of sqrt(a) - (sqrt(b) + lead), by squaring both sides twice. */
static double compare_roots(int64_t a, int64_t b, int64_t lead) {
    GH_ASSERT(a >= 0 && b >= 0 && lead >= 0 && lead <= GH_MAX_STEPS);

    int64_t excess = a - b - lead * lead;
    if (excess < 0) return -1;
    return gh_difference_of_products((uint64_t)excess, (uint64_t)excess, (uint64_t)(4 * lead * lead), (uint64_t)b);
}

double gh_compare_distances(gh_distance a, gh_distance b) {
    if (a.per | b.per) {
        double order = gh_distance_in_steps(a) - gh_distance_in_steps(b);
        return order != 0 ? order : (a.per || a.squared) - (b.per || b.squared);
    }
    if (a.radius == b.radius) return (a.squared > b.squared) - (a.squared < b.squared);
    return a.radius > b.radius ? compare_roots(a.squared, b.squared, a.radius - b.radius)
                               : -compare_roots(b.squared, a.squared, b.radius - a.radius);
}
