/* Checks a caller's outline. */
#include "space/local_polygon.h"

#include "space/fields.h"
#include "space/turning.h"

#include <math.h>

/* In steps. No pose could bring a point further out than this into range. */
static const double FARTHEST_POINT = 3.0 * GH_MAX_STEPS;

/* Rounding moves a point by less than 0.72 steps, so it cannot flip a triangle whose every altitude is above this. */
static const double SAFE_ALTITUDE = 1.5;

static double squared_distance(const gh_local_polygon *local, uint32_t a, uint32_t b) {
    double dx = local->x[b] - local->x[a], dy = local->y[b] - local->y[a];
    return dx * dx + dy * dy;
}

/* Twice the area of the triangle a, b, point. It is above 0 if they turn from +x towards +y. */
static double area_with(const gh_local_polygon *local, uint32_t a, uint32_t b, double x, double y) {
    double from_x = local->x[a], from_y = local->y[a];
    return (local->x[b] - from_x) * (y - from_y) - (local->y[b] - from_y) * (x - from_x);
}

/* Drops each point that repeats the one before, as the last of a closed path does. */
static void drop_repeats(gh_local_polygon *local) {
    double *x = local->x, *y = local->y;
    uint32_t kept = 1;
    for (uint32_t at = 1; at < local->count; at++) {
        x[kept] = x[at];
        y[kept] = y[at];
        kept += squared_distance(local, kept - 1, kept) > 0;
    }
    local->count = kept - (kept > 1 && squared_distance(local, 0, kept - 1) == 0);
}

static void reverse(double *values, uint32_t count) {
    for (double *low = values, *high = values + count - 1; low < high; low++, high--) {
        double value = *low;
        *low = *high;
        *high = value;
    }
}

/* Whether the points go round once, and turn forward at each by more than rounding could undo. */
static bool stays_convex(const gh_local_polygon *local) {
    const double *x = local->x, *y = local->y, least = SAFE_ALTITUDE * SAFE_ALTITUDE;
    uint32_t count = local->count, laps = 0;
    if (count < 3) return squared_distance(local, 0, count - 1) > least;

    for (uint32_t a = count - 2, b = count - 1, c = 0; c < count; a = b, b = c++) {
        /* No side is longer than this, squared. */
        double longest = 2 * (squared_distance(local, a, b) + squared_distance(local, b, c));
        double area = area_with(local, a, b, x[c], y[c]);
        if (area <= 0 || area * area <= least * longest) return false;
        laps += y[b] < y[a] && y[c] >= y[b];
    }
    return laps == 1;
}

/* Whether the point is more than one step inside every edge of the hull. */
static bool is_sunk(const gh_local_polygon *local, const uint8_t *corners, uint32_t count, double x, double y) {
    for (uint32_t from = corners[count - 1], at = 0; at < count; from = corners[at++]) {
        double area = area_with(local, from, corners[at], x, y);
        if (area <= 0 || area * area <= squared_distance(local, from, corners[at])) return false;
    }
    return true;
}

static bool refuse(gh_result *result, gh_fault fault, uint32_t point) {
    result->error.point = point;
    gh_refuse(result, fault, 0);
    return false;
}

/* A dent is named before an edge that crosses the shape, since the edges beside a dent are sunk as well. */
static bool check_convex(const gh_local_polygon *local, gh_result *result) {
    const double *x = local->x, *y = local->y;
    uint8_t corners[GH_MAX_POINTS * 2];
    uint32_t count = local->count, corner_count = gh_find_corners(x, y, count, corners);

    for (uint32_t at = 0; at < count; at++)
        if (is_sunk(local, corners, corner_count, x[at], y[at])) return refuse(result, GH_FAULT_SUNK_POINT, at);

    for (uint32_t at = 0; at < count; at++) {
        uint32_t next = at + 1 < count ? at + 1 : 0;
        if (is_sunk(local, corners, corner_count, (x[at] + x[next]) / 2, (y[at] + y[next]) / 2))
            return refuse(result, GH_FAULT_SUNK_EDGE, at);
    }
    return true;
}

static bool scale_points(gh_local_polygon *local, const gh_outline *outline, uint32_t resolution, gh_result *result) {
    local->count = outline->count;
    for (size_t at = 0; at < outline->count; at++) {
        double x = local->x[at] = outline->points[2 * at] * resolution;
        double y = local->y[at] = outline->points[2 * at + 1] * resolution;
        if (!(fabs(x) <= FARTHEST_POINT && fabs(y) <= FARTHEST_POINT))
            return refuse(result, GH_FAULT_POINT, (uint32_t)at);
    }
    return true;
}

bool gh_local_polygon_of(gh_local_polygon *local, double **coordinates, const gh_outline *outline, uint32_t resolution,
                         gh_result *result) {
    if (outline->parts) return refuse(result, GH_FAULT_PARTS, 0);
    if (!outline->count || outline->count > GH_MAX_POINTS) return refuse(result, GH_FAULT_POINT_COUNT, 0);
    if (!gh_rule_allows(GH_RULE_SIZE, outline->r, resolution)) return refuse(result, GH_FAULT_OUTLINE_R, 0);

    local->x = *coordinates;
    local->y = local->x + gh_whole_groups(outline->count);
    local->parts = NULL;
    *coordinates = local->y + gh_whole_groups(outline->count);
    if (!scale_points(local, outline, resolution, result)) return false;
    local->radius = gh_round(outline->r * resolution);

    drop_repeats(local);
    if (local->count > 2 && area_with(local, 0, 1, local->x[2], local->y[2]) < 0) {
        reverse(local->x, local->count);
        reverse(local->y, local->count);
    }
    local->stays_convex = stays_convex(local);

    /* An outline that stays convex needs no more checks. Any other is checked as it was given, so that a fault names
     * the caller's point. */
    if (!local->stays_convex && !(scale_points(local, outline, resolution, result) && check_convex(local, result)))
        return false;

    for (uint32_t at = local->count; at % GH_VERTEX_GROUP; at++) {
        local->x[at] = local->x[0];
        local->y[at] = local->y[0];
    }
    return true;
}

/* ---- Transforming ----
 *
 * Places a local polygon, and rounds it into a body. Each lane takes one vertex. */

/* Rounds the vertices, and returns their bounds. */
GH_INLINE gh_bounds round_vertices(const gh_local_polygon *local, const gh_pose *pose, int32_t *xs, int32_t *ys) {
    double sine = pose->sine, cosine = pose->cosine;
    gh_doubles at_x = v_snapped((gh_doubles){0} + pose->x), at_y = v_snapped((gh_doubles){0} + pose->y);
    gh_vec most = v_splat(INT32_MAX), least = v_splat((uint32_t)INT32_MIN);
    gh_vec_bounds b = {most, most, least, least};

    for (uint32_t at = 0, count = gh_whole_groups(local->count); at < count; at += GH_LANES) {
        gh_doubles x0 = v_low_half(local->x + at), x1 = v_high_half(local->x + at);
        gh_doubles y0 = v_low_half(local->y + at), y1 = v_high_half(local->y + at);
        gh_vec x, y;
        if (sine == 0) {
            x = v_round(x0 + pose->x, x1 + pose->x);
            y = v_round(y0 + pose->y, y1 + pose->y);
        } else {
            x = v_round_snapped(at_x + (x0 * cosine - y0 * sine), at_x + (x1 * cosine - y1 * sine));
            y = v_round_snapped(at_y + (x0 * sine + y0 * cosine), at_y + (x1 * sine + y1 * cosine));
        }
        v_store(xs + at, x);
        v_store(ys + at, y);
        b = (gh_vec_bounds){v_min(b.x0, x), v_min(b.y0, y), v_max(b.x1, x), v_max(b.y1, y)};
    }
    return v_bounds_of_lanes(b);
}

/* Keeps only the corners, in order. */
GH_NOINLINE static void take_hull(gh_hull *hull) {
    double x[GH_MAX_POINTS], y[GH_MAX_POINTS];
    for (uint32_t at = 0; at < hull->count; at++) {
        x[at] = hull->vertices[at].x;
        y[at] = hull->vertices[at].y;
    }

    uint8_t corners[GH_MAX_POINTS * 2];
    hull->count = gh_find_corners(x, y, hull->count, corners);
    for (uint32_t at = 0; at < hull->count; at++)
        hull->vertices[at] = (gh_point){(int32_t)x[corners[at]], (int32_t)y[corners[at]]};
}

/* Whether a hull with area fills its bounds. */
GH_INLINE bool is_upright(const gh_hull *hull) {
    const gh_point *from = hull->vertices + hull->count - 1;
    for (const gh_point *to = hull->vertices; to < hull->vertices + hull->count; from = to++)
        if (from->x != to->x && from->y != to->y) return false;
    return true;
}

GH_INLINE gh_kind kind_of(const gh_hull *hull) {
    if (hull->radius || hull->count < 3) return hull->count == 1 ? GH_KIND_CIRCLE : GH_KIND_ROUND_HULL;
    return is_upright(hull) ? GH_KIND_BOX : GH_KIND_SHARP_HULL;
}

GH_NOINLINE bool gh_transform(const gh_local_polygon *local, const gh_pose *pose, gh_bounds *bounds, gh_kind *kind,
                              gh_hull *hull, gh_result *result) {
    int32_t xs[GH_MAX_POINTS], ys[GH_MAX_POINTS];
    gh_bounds b = *bounds = round_vertices(local, pose, xs, ys);
    if (gh_is_past_limit(b)) return !gh_refuse(result, GH_FAULT_CORNERS, 0);

    for (uint32_t at = 0; at < local->count; at += GH_LANES)
        v_store_interleaved(hull->vertices + at, v_load(xs + at) - (uint32_t)b.x0, v_load(ys + at) - (uint32_t)b.y0);
    hull->count = local->count;
    hull->radius = local->radius;
    hull->origin = (gh_point){b.x0, b.y0};
    if (!local->stays_convex) take_hull(hull);

    *kind = kind_of(hull);
    return true;
}
