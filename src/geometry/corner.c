/* Corners of boxes and of polygons. A circle has none. */
#include "geometry/corner.h"

#include <math.h>

/* With no radius, an impact is at a corner if it is at an end of the Minkowski difference on both axes. Returns the
 * sign of that end, or 0. */
static int sharp_side(const gh_minkowski *difference, const int32_t *move, const gh_impact *impact, int axis) {
    int64_t whole = (int64_t)impact->whole, at = (int64_t)impact->part * move[axis];
    bool at_low = at == difference->low[axis] * whole, at_high = at == difference->high[axis] * whole;

    /* Something flat has both its faces there. The one that counts is that which the shape comes at. */
    if (at_low && at_high) return move[axis] > 0 ? -1 : 1;
    return at_high - at_low;
}

static int round_side(const gh_impact *impact, int axis) {
    return impact->corner ? (impact->normal[axis] > 0) - (impact->normal[axis] < 0) : 0;
}

/* Whether the impact is just where the edge starts. Whole steps on the line of a move are at least one apart. */
static bool is_at_start(const gh_edge *edge, const int32_t *move, const gh_impact *impact) {
    double off =
        fabs(gh_travel(impact, move, 0) - (double)edge->x) + fabs(gh_travel(impact, move, 1) - (double)edge->y);
    return off < 1e-5 && edge->x * move[1] == edge->y * move[0];
}

/* The body's part in the start of the edge that reaches furthest along the normal. The shape rests on that corner
 * alone, unless the body has a face with that normal too. */
static bool find_polygon_corner(const gh_polygon *polygon, const int32_t *move, const gh_impact *impact,
                                gh_corner *corner) {
    const double *normal = impact->normal;
    bool is_on_face = false;
    double furthest = -INFINITY;

    const gh_edge *before = polygon->edges + polygon->count - 1;
    for (const gh_edge *edge = polygon->edges; edge < polygon->edges + polygon->count; before = edge++) {
        double own[2];
        gh_edge_normal(edge, own);
        bool is_hit = own[0] == normal[0] && own[1] == normal[1];

        if (!polygon->radius && is_at_start(edge, move, impact)) {
            gh_edge_normal(is_hit ? before : edge, corner->other);
            corner->at = edge->corner;
            return corner->is_sharp = true;
        }

        double reach = (double)edge->x * normal[0] + (double)edge->y * normal[1];
        if (reach > furthest) corner->at = edge->corner;
        furthest = reach > furthest ? reach : furthest;
        is_on_face |= is_hit && (edge->corner.x != edge[1].corner.x || edge->corner.y != edge[1].corner.y);
    }
    return !is_on_face;
}

bool gh_corner_of(const gh_proxy *body, const gh_minkowski *difference, const int32_t *move, const gh_impact *impact,
                  gh_corner *corner) {
    if (body->kind == GH_KIND_CIRCLE || impact->inside) return false;

    *corner = (gh_corner){0};
    if (difference->is_polygon) {
        bool found = find_polygon_corner(&difference->polygon, move, impact, corner);
        corner->at = (gh_point){body->low[0] + corner->at.x, body->low[1] + corner->at.y};
        return found;
    }

    for (int axis = 0; axis < 2; axis++) {
        corner->side[axis] = difference->radius ? round_side(impact, axis) : sharp_side(difference, move, impact, axis);
        if (!corner->side[axis]) return false;
    }

    int other_axis = impact->normal[0] != 0;
    corner->other[other_axis] = corner->side[other_axis];
    corner->is_sharp = !difference->radius;
    corner->at.x = corner->side[0] < 0 ? body->low[0] : body->high[0];
    corner->at.y = corner->side[1] < 0 ? body->low[1] : body->high[1];
    return true;
}

bool gh_covers_face(const gh_proxy *other, const gh_proxy *body, const gh_corner *corner, int axis) {
    if (other->kind != GH_KIND_BOX || other->low[axis] == other->high[axis]) return false;

    bool abuts = corner->side[axis] < 0 ? other->high[axis] == body->low[axis] : other->low[axis] == body->high[axis];

    /* It must span the face's last step, or the corner alone if the face has no length. */
    int along = !axis;
    int32_t end = along ? corner->at.y : corner->at.x;
    int32_t before = end - corner->side[along] * (body->low[along] < body->high[along]);
    return abuts && other->low[along] <= gh_min(end, before) && gh_max(end, before) <= other->high[along];
}
