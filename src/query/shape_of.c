/* A body as the kernel holds it, back in the caller's units. */
#include "core/result.h"
#include "geometry/proxy.h"
#include "index/search.h"
#include "space/rows.h"

/* Writes the corners of a convex shape to `points`. */
static gh_outline outline_of(const gh_proxy *proxy, double step, double *points) {
    gh_point spare[GH_SPARE_CORNERS];
    gh_corners corners = gh_corners_of(proxy, spare);
    uint32_t first = gh_first_corner(corners, 1);

    for (size_t at = 0; at < corners.count; at++) {
        gh_point corner = corners.points[(first + at) % corners.count];
        points[2 * at] = (proxy->low[0] + corner.x) * step;
        points[2 * at + 1] = (proxy->low[1] + corner.y) * step;
    }
    return (gh_outline){points, corners.count, .r = proxy->radius * step};
}

gh_status gh_space_shape_of(gh_space *space, uint32_t row, const gh_filter *filter, gh_outline *outline,
                            gh_result *result) {
    *outline = (gh_outline){0};
    result->count = 0;

    gh_query_context query;
    gh_query_init(&query, NULL, space, filter);
    uint32_t body = gh_body_in_row(space, space->directory, row);
    if (body == GH_NO_BODY || !gh_query_admits(&query, body)) return GH_OK;

    gh_proxy proxy = gh_proxy_of(space, body);
    uint32_t count = gh_part_count(&proxy);
    gh_outline *parts = gh_result_start(result, count, sizeof *parts + sizeof(double[GH_MAX_POINTS][2]));
    if (!parts) return GH_OUT_OF_MEMORY;

    double *points = (double *)(parts + count);
    for (uint32_t at = 0; at < count; at++) {
        gh_proxy part = gh_part_of(&proxy, at);
        parts[at] = outline_of(&part, 1.0 / space->resolution, points);
        points += 2 * parts[at].count;
    }
    *outline = gh_is_compound(&proxy) ? (gh_outline){.parts = parts, .part_count = count} : parts[0];
    result->count = outline->count;
    return GH_OK;
}
