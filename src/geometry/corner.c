/* Corners of boxes. A circle has none. */
#include "geometry/corner.h"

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

bool gh_corner_of(const gh_proxy *body, const gh_minkowski *difference, const int32_t *move, const gh_impact *impact,
                  gh_corner *corner) {
    if (body->kind != GH_KIND_BOX || difference->is_polygon || impact->inside) return false;

    for (int axis = 0; axis < 2; axis++) {
        corner->side[axis] = difference->radius ? round_side(impact, axis) : sharp_side(difference, move, impact, axis);
        if (!corner->side[axis]) return false;
    }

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
