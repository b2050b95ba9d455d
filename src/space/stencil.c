/* Checks a caller's outline. */
#include "space/stencil.h"

#include "space/fields.h"

#include <math.h>

/* In steps. No pose could bring a point further out than this into range. */
static const double FARTHEST_POINT = 3.0 * GH_MAX_STEPS;

/* Rounding moves a point by less than 0.72 steps, so it cannot flip a triangle whose every altitude is above this. */
static const double STURDY_ALTITUDE = 1.5;

static double squared_distance(const gh_stencil *stencil, uint32_t a, uint32_t b) {
    double dx = stencil->x[b] - stencil->x[a], dy = stencil->y[b] - stencil->y[a];
    return dx * dx + dy * dy;
}

/* Twice the area of the triangle a, b, point. It is above 0 if they turn from +x towards +y. */
static double area_with(const gh_stencil *stencil, uint32_t a, uint32_t b, double x, double y) {
    double from_x = stencil->x[a], from_y = stencil->y[a];
    return (stencil->x[b] - from_x) * (y - from_y) - (stencil->y[b] - from_y) * (x - from_x);
}

/* Drops each point that repeats the one before, as the last of a closed path does. */
static void drop_repeats(gh_stencil *stencil) {
    double *x = stencil->x, *y = stencil->y;
    uint32_t kept = 1;
    for (uint32_t at = 1; at < stencil->count; at++) {
        x[kept] = x[at];
        y[kept] = y[at];
        kept += squared_distance(stencil, kept - 1, kept) > 0;
    }
    stencil->count = kept - (kept > 1 && squared_distance(stencil, 0, kept - 1) == 0);
}

static void reverse(double *values, uint32_t count) {
    for (double *low = values, *high = values + count - 1; low < high; low++, high--) {
        double value = *low;
        *low = *high;
        *high = value;
    }
}

/* Whether the points go round once, and turn forward at each by more than rounding could undo. */
static bool is_sturdy(const gh_stencil *stencil) {
    const double *x = stencil->x, *y = stencil->y, least = STURDY_ALTITUDE * STURDY_ALTITUDE;
    uint32_t count = stencil->count, laps = 0;
    if (count < 3) return squared_distance(stencil, 0, count - 1) > least;

    for (uint32_t a = count - 2, b = count - 1, c = 0; c < count; a = b, b = c++) {
        /* No side is longer than this, squared. */
        double longest = 2 * (squared_distance(stencil, a, b) + squared_distance(stencil, b, c));
        double area = area_with(stencil, a, b, x[c], y[c]);
        if (area <= 0 || area * area <= least * longest) return false;
        laps += y[b] < y[a] && y[c] >= y[b];
    }
    return laps == 1;
}

/* Whether the point is more than one step inside every edge of the hull. */
static bool is_sunk(const gh_stencil *stencil, const uint8_t *corners, uint32_t count, double x, double y) {
    for (uint32_t from = corners[count - 1], at = 0; at < count; from = corners[at++]) {
        double area = area_with(stencil, from, corners[at], x, y);
        if (area <= 0 || area * area <= squared_distance(stencil, from, corners[at])) return false;
    }
    return true;
}

static bool refuse(gh_result *result, gh_field fault, uint32_t point) {
    result->count = point;
    gh_bad_value(result, fault, 0);
    return false;
}

/* A dent is named before an edge that crosses the shape, since the edges beside a dent are sunk as well. */
static bool check_convex(const gh_stencil *stencil, gh_result *result) {
    const double *x = stencil->x, *y = stencil->y;
    uint8_t corners[GH_MAX_POINTS * 2];
    uint32_t count = stencil->count, corner_count = gh_find_corners(x, y, count, corners);

    for (uint32_t at = 0; at < count; at++)
        if (is_sunk(stencil, corners, corner_count, x[at], y[at])) return refuse(result, GH_SUNK_POINT, at);

    for (uint32_t at = 0; at < count; at++) {
        uint32_t next = at + 1 < count ? at + 1 : 0;
        if (is_sunk(stencil, corners, corner_count, (x[at] + x[next]) / 2, (y[at] + y[next]) / 2))
            return refuse(result, GH_SUNK_EDGE, at);
    }
    return true;
}

static bool scale_points(gh_stencil *stencil, const gh_outline *outline, uint32_t resolution, gh_result *result) {
    stencil->count = outline->count;
    for (size_t at = 0; at < outline->count; at++) {
        double x = stencil->x[at] = outline->points[2 * at] * resolution;
        double y = stencil->y[at] = outline->points[2 * at + 1] * resolution;
        if (!(fabs(x) <= FARTHEST_POINT && fabs(y) <= FARTHEST_POINT)) return refuse(result, GH_POINT, (uint32_t)at);
    }
    return true;
}

bool gh_stencil_of_outline(gh_stencil *stencil, const gh_outline *outline, uint32_t resolution, gh_result *result) {
    if (!outline->count || outline->count > GH_MAX_POINTS) return refuse(result, GH_POINT_COUNT, 0);
    if (!gh_rule_allows(GH_RULE_SIZE, outline->r, resolution)) return refuse(result, GH_OUTLINE_R, 0);
    if (!scale_points(stencil, outline, resolution, result)) return false;
    stencil->radius = gh_round(outline->r * resolution);

    drop_repeats(stencil);
    if (stencil->count > 2 && area_with(stencil, 0, 1, stencil->x[2], stencil->y[2]) < 0) {
        reverse(stencil->x, stencil->count);
        reverse(stencil->y, stencil->count);
    }
    stencil->is_sturdy = is_sturdy(stencil);

    /* A sturdy outline is convex. Any other is checked as it was given, so that a fault names the caller's point. */
    if (!stencil->is_sturdy && !(scale_points(stencil, outline, resolution, result) && check_convex(stencil, result)))
        return false;

    for (uint32_t at = stencil->count; at % GH_VERTEX_GROUP; at++) {
        stencil->x[at] = stencil->x[0];
        stencil->y[at] = stencil->y[0];
    }
    return true;
}
