/* Places a stencil, and rounds it into a body. Each lane takes one vertex. */
#include "space/stencil.h"

#include "space/turning.h"

/* Rounds the vertices, and returns their bounds. */
GH_INLINE gh_bounds round_vertices(const gh_stencil *stencil, const gh_pose *pose, int32_t *xs, int32_t *ys) {
    double sine = pose->sine, cosine = pose->cosine;
    gh_doubles at_x = v_snapped((gh_doubles){0} + pose->x), at_y = v_snapped((gh_doubles){0} + pose->y);
    gh_vec most = v_splat(INT32_MAX), least = v_splat((uint32_t)INT32_MIN);
    gh_vec_bounds b = {most, most, least, least};

    for (uint32_t at = 0, count = gh_whole_groups(stencil->count); at < count; at += GH_LANES) {
        gh_doubles x0 = v_low_half(stencil->x + at), x1 = v_high_half(stencil->x + at);
        gh_doubles y0 = v_low_half(stencil->y + at), y1 = v_high_half(stencil->y + at);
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

GH_NOINLINE bool gh_stamp(const gh_stencil *stencil, const gh_pose *pose, gh_bounds *bounds, gh_kind *kind,
                          gh_hull *hull, gh_result *result) {
    int32_t xs[GH_MAX_POINTS], ys[GH_MAX_POINTS];
    gh_bounds b = *bounds = round_vertices(stencil, pose, xs, ys);
    if (gh_min(b.x0, b.y0) < -GH_MAX_STEPS || gh_max(b.x1, b.y1) > GH_MAX_STEPS)
        return !gh_bad_value(result, GH_CORNERS, 0);

    for (uint32_t at = 0; at < stencil->count; at += GH_LANES)
        v_store_interleaved(hull->vertices + at, v_load(xs + at) - (uint32_t)b.x0, v_load(ys + at) - (uint32_t)b.y0);
    hull->count = stencil->count;
    hull->radius = stencil->radius;
    hull->origin = (gh_point){b.x0, b.y0};
    if (!stencil->is_sturdy) take_hull(hull);

    *kind = kind_of(hull);
    return true;
}
