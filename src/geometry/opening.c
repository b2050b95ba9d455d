/* Orders edges round a point by cross products. Only those within half a turn of the way back can be run into. */
#include "geometry/opening.h"

GH_INLINE bool is_found(const gh_edge *side) {
    return side->dx | side->dy;
}

void gh_narrow_opening(gh_opening *opening, const gh_polygon *polygon, const int32_t *move, const int32_t *up) {
    for (const gh_edge *edge = polygon->edges; edge < polygon->edges + polygon->count; edge++) {
        int64_t climb = gh_edge_climb(edge, move);
        if (climb > 0 || gh_edge_height(edge, 0, 0) || gh_edge_is_end(polygon, edge) ||
            (up && gh_edge_climb(edge, up) <= 0))
            continue;

        for (int which = 0; which < 2; which++) {
            const gh_edge *far_end = edge + !which;
            int64_t sign = which ? -1 : 1;
            bool lies_ahead = !climb && sign * gh_edge_along(edge, move[0], move[1]) >= 0;
            if (!(far_end->x | far_end->y) || lies_ahead) continue;

            gh_edge *side = &opening->sides[which];
            if (!is_found(side) || sign * gh_edge_climb(side, (int32_t[]){edge->dx, edge->dy}) > 0) *side = *edge;
        }
    }
}

void gh_opening_normal(const gh_opening *opening, const int32_t *move, double *normal) {
    const gh_edge *best = opening->sides, *other = best + 1;
    int lead = (gh_edge_climb(other, move) < 0) - (gh_edge_climb(best, move) < 0);

    if (is_found(other) && (!is_found(best) || (lead ? lead > 0 : gh_edge_wins_tie(other, best)))) best = other;
    if (is_found(best)) gh_edge_normal(best, normal);
}
