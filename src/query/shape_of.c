/* A body as the kernel holds it, back in the caller's units. */
#include "core/result.h"
#include "geometry/proxy.h"
#include "index/search.h"
#include "space/rows.h"

gh_status gh_space_shape_of(gh_space *space, uint32_t row, const gh_filter *filter, gh_outline *outline,
                            gh_result *result) {
    double *points = gh_result_start(result, GH_MAX_POINTS, 2 * sizeof *points);
    if (!points) return GH_OUT_OF_MEMORY;
    *outline = (gh_outline){points, 0, 0};

    gh_query_context query;
    gh_query_init(&query, NULL, space, filter);
    uint32_t body = gh_body_in_row(space, space->directory, row);
    if (body == GH_NO_BODY || !gh_query_admits(&query, body)) return GH_OK;

    gh_proxy proxy = gh_proxy_of(space, body);
    gh_point spare[GH_SPARE_CORNERS];
    gh_corners corners = gh_corners_of(&proxy, spare);
    uint32_t first = gh_first_corner(corners, 1);

    double step = 1.0 / space->resolution;
    for (uint32_t at = 0; at < corners.count; at++) {
        gh_point corner = corners.points[(first + at) % corners.count];
        *points++ = (proxy.low[0] + corner.x) * step;
        *points++ = (proxy.low[1] + corner.y) * step;
    }
    outline->count = result->count = corners.count;
    outline->r = proxy.radius * step;
    return GH_OK;
}
