/* Support points, by a walk round the corners. */
#include "geometry/support.h"

#include <math.h>

/* In radians: far more than the error of a normal, and less than any corner that matters. */
static const double TIE_BREAK = 1e-7;

/* The corner of the core that lies furthest in the direction. Of an edge that faces that way, it is the last end as
 * the corners turn, or with a `turn` of -1 the first. */
static gh_point support(const gh_proxy *proxy, const double *direction, int turn) {
    double x = direction[0] - turn * TIE_BREAK * direction[1], y = direction[1] + turn * TIE_BREAK * direction[0];
    gh_point spare[GH_SPARE_CORNERS];
    gh_corners corners = gh_corners_of(proxy, spare);

    gh_point best = corners.points[0];
    for (const gh_point *corner = corners.points; corner < corners.points + corners.count; corner++)
        if ((corner->x - best.x) * x + (corner->y - best.y) * y > 0) best = *corner;
    return (gh_point){proxy->low[0] + best.x, proxy->low[1] + best.y};
}

void gh_contact_point(const gh_proxy *body, const gh_proxy *shape, const double *normal, double *point) {
    gh_point a = support(body, normal, 1), b = support(shape, (double[]){-normal[0], -normal[1]}, -1);

    /* Both are the far ends of what each shape has on the surface, so the nearer one is in both. */
    bool is_of_body = ((double)a.y - b.y) * normal[0] < ((double)a.x - b.x) * normal[1];
    double reach = is_of_body ? body->radius : -shape->radius;
    point[0] = (is_of_body ? a.x : b.x) + reach * normal[0];
    point[1] = (is_of_body ? a.y : b.y) + reach * normal[1];
}

double gh_reach_along(const gh_proxy *proxy, const double *direction) {
    double most = -INFINITY;
    for (uint32_t at = 0; at < gh_part_count(proxy); at++) {
        gh_proxy part = gh_part_of(proxy, at);
        gh_point corner = support(&part, direction, 0);
        double reach = corner.x * direction[0] + corner.y * direction[1] + part.radius;
        if (reach > most) most = reach;
    }
    return most;
}

gh_point gh_face_end(const gh_proxy *proxy, const double *normal, const double *direction) {
    return support(proxy, normal, normal[0] * direction[1] > normal[1] * direction[0] ? 1 : -1);
}

double gh_edge_doubt(const gh_proxy *proxy, const double *direction) {
    if (proxy->kind <= GH_KIND_BOX) return 0;
    gh_point spare[GH_SPARE_CORNERS];
    gh_corners corners = gh_corners_of(proxy, spare);

    double best = 0, doubt = 0;
    for (uint32_t at = 0; at < corners.count; at++) {
        gh_point from = corners.points[at], to = corners.points[(at + 1) % corners.count];
        double dx = to.x - from.x, dy = to.y - from.y, squared = dx * dx + dy * dy;
        double cosine = (dy * direction[0] - dx * direction[1]) / sqrt(squared);
        if (cosine <= best) continue;

        /* Its ends moved apart by at most a step on each axis. */
        best = cosine;
        doubt = (fabs(dx) + fabs(dy) + 2) / squared;
    }
    return doubt;
}
