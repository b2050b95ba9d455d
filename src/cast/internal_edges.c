/* An internal edge is a face that another body covers. Hitting one is known as a ghost collision.
 *
 * A face is tested against the bodies themselves. Against their Minkowski differences, the mouth of a shaft that fits
 * the shape exactly would look covered. */
#include "cast/internal_edges.h"

#include "cast/up.h"
#include "geometry/parts.h"

#include <math.h>

/* ---- Corners ----
 *
 * Corners of boxes and of polygons. A circle has none. */

/* With no radius, a hit is at a corner if it is at an end of the Minkowski difference on both axes. Returns the
 * sign of that end, or 0. */
static int sharp_side(const gh_minkowski *difference, const int32_t *move, const gh_toi *toi, int axis) {
    int64_t whole = (int64_t)toi->whole, at = (int64_t)toi->part * move[axis];
    bool at_low = at == difference->low[axis] * whole, at_high = at == difference->high[axis] * whole;

    /* Something flat has both its faces there. The one that counts is that which the shape comes at. */
    if (at_low && at_high) return move[axis] > 0 ? -1 : 1;
    return at_high - at_low;
}

static int round_side(const gh_toi *toi, int axis) {
    return toi->corner ? (toi->normal[axis] > 0) - (toi->normal[axis] < 0) : 0;
}

/* Whether the hit is just where the edge starts. Whole steps on the line of a move are at least one apart. */
static bool is_at_start(const gh_edge *edge, const int32_t *move, const gh_toi *toi) {
    double off = fabs(gh_travel(toi, move, 0) - (double)edge->x) + fabs(gh_travel(toi, move, 1) - (double)edge->y);
    return off < 1e-5 && edge->x * move[1] == edge->y * move[0];
}

/* The body's part in the start of the edge that reaches furthest along the normal. The shape rests on that corner
 * alone, unless the body has a face with that normal too. */
static bool find_polygon_corner(const gh_minkowski_polygon *polygon, const int32_t *move, const gh_toi *toi,
                                gh_corner *corner) {
    const double *normal = toi->normal;
    bool is_on_face = false;
    double furthest = -INFINITY;

    const gh_edge *before = polygon->edges + polygon->count - 1;
    for (const gh_edge *edge = polygon->edges; edge < polygon->edges + polygon->count; before = edge++) {
        double own[2];
        gh_edge_normal(edge, own);
        bool is_hit = own[0] == normal[0] && own[1] == normal[1];

        if (!polygon->radius && is_at_start(edge, move, toi)) {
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

bool gh_corner_of(const gh_proxy *body, const gh_minkowski *difference, const int32_t *move, const gh_toi *toi,
                  gh_corner *corner) {
    if (body->kind == GH_KIND_CIRCLE || toi->inside) return false;

    *corner = (gh_corner){0};
    if (difference->is_polygon) {
        bool found = find_polygon_corner(&difference->polygon, move, toi, corner);
        corner->at = (gh_point){body->low[0] + corner->at.x, body->low[1] + corner->at.y};
        return found;
    }

    for (int axis = 0; axis < 2; axis++) {
        corner->side[axis] = difference->radius ? round_side(toi, axis) : sharp_side(difference, move, toi, axis);
        if (!corner->side[axis]) return false;
    }

    int other_axis = toi->normal[0] != 0;
    corner->other[other_axis] = corner->side[other_axis];
    corner->is_sharp = !difference->radius;
    corner->at.x = corner->side[0] < 0 ? body->low[0] : body->high[0];
    corner->at.y = corner->side[1] < 0 ? body->low[1] : body->high[1];
    return true;
}

/* Whether `other` abuts the body's face on this axis, and hides the end of it at the corner. */
static bool covers_face(const gh_proxy *other, const gh_proxy *body, const gh_corner *corner, int axis) {
    if (other->kind != GH_KIND_BOX || other->low[axis] == other->high[axis]) return false;

    bool abuts = corner->side[axis] < 0 ? other->high[axis] == body->low[axis] : other->low[axis] == body->high[axis];

    /* It must span the face's last step, or the corner alone if the face has no length. */
    int along = !axis;
    int32_t end = along ? corner->at.y : corner->at.x;
    int32_t before = end - corner->side[along] * (body->low[along] < body->high[along]);
    return abuts && other->low[along] <= gh_min(end, before) && gh_max(end, before) <= other->high[along];
}

/* ---- The faces seen from a corner ----
 *
 * Where a sharp shape meets several bodies at one point, their Minkowski differences all have that point on their
 * boundary. Turn from the way back, first in one direction and then in the other: the first edge met each time is on
 * the outside of them all, and hides the rest. */

/* The nearest edge so far that leaves the point, and the nearest that arrives at it. Start it zeroed. */
typedef struct visible_edges {
    gh_edge sides[2];
} visible_edges;

GH_INLINE bool is_found(const gh_edge *side) {
    return side->dx | side->dy;
}

/* Takes in the difference of one body and the shape at the hit. Unless `up` is NULL, only edges that face that way
 * count. */
static void add_edges(visible_edges *visible, const gh_minkowski_polygon *polygon, const int32_t *move,
                      const int32_t *up) {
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

            gh_edge *side = &visible->sides[which];
            if (!is_found(side) || sign * gh_edge_climb(side, (int32_t[]){edge->dx, edge->dy}) > 0) *side = *edge;
        }
    }
}

/* Writes the normal of the edge that the move runs into, or else of one that it glides along, if there is either. */
static void choose_normal(const visible_edges *visible, const int32_t *move, double *normal) {
    const gh_edge *best = visible->sides, *other = best + 1;
    int lead = (gh_edge_climb(other, move) < 0) - (gh_edge_climb(best, move) < 0);

    if (is_found(other) && (!is_found(best) || (lead ? lead > 0 : gh_edge_wins_tie(other, best)))) best = other;
    if (is_found(best)) gh_edge_normal(best, normal);
}

/* ---- Hiding internal edges ---- */

/* The body that was hit, and those that move as it does. Only they can be pieces of one whole. */
typedef struct whole {
    gh_query_context *query;
    gh_point move;
} whole;

/* False if the body is no piece of the whole. */
static bool find_piece(const whole *pieces, uint32_t body, const gh_bounds *bounds, gh_proxy *piece) {
    *piece = gh_proxy_at_start(pieces->query, body, bounds);
    return gh_same_point(gh_query_move_of(pieces->query, body), pieces->move);
}

typedef struct box_corner {
    whole pieces;
    gh_proxy body;
    gh_corner corner;
    bool covered[2]; /* the face on each axis */
} box_corner;

static float note_covered_faces(void *context, uint32_t body, const gh_bounds *bounds) {
    box_corner *s = context;
    gh_proxy other;
    if (!find_piece(&s->pieces, body, bounds, &other)) return GH_GO_ON;

    for (int axis = 0; axis < 2; axis++)
        s->covered[axis] |= covers_face(&other, &s->body, &s->corner, axis);
    return GH_GO_ON;
}

/* The bodies that hold one corner, where the shape or one of them may be slanted. */
typedef struct shared_corner {
    whole pieces;
    const gh_motion *motion;
    gh_toi *toi;

    /* For a sharp corner. */
    uint32_t one_way;
    gh_up up;
    gh_proxy corner, shape; /* the shape is where it meets the corner */
    bool is_slanted;
    visible_edges visible;
} shared_corner;

static float add_visible_edges(void *context, uint32_t body, const gh_bounds *bounds) {
    shared_corner *meeting = context;
    gh_proxy other;
    if (!find_piece(&meeting->pieces, body, bounds, &other)) return GH_GO_ON;

    bool is_point = other.low[0] == other.high[0] && other.low[1] == other.high[1];
    if (other.radius || is_point) return GH_GO_ON;

    gh_minkowski_polygon polygon;
    gh_minkowski_polygon_of(&other, &meeting->corner, &polygon);
    if (polygon.margin < 0) return GH_GO_ON;

    bool is_one_way = gh_layers_of(meeting->pieces.query->space, body).layer & meeting->one_way;
    int32_t up[2] = {0};
    up[gh_up_axis(meeting->up)] = gh_up_sign(meeting->up);

    GH_EACH_PART_PAIR(pair, &other, &meeting->shape, GH_AT_REST) {
        gh_minkowski_polygon_of(&other, &pair.shape, &polygon);
        if (polygon.inside || polygon.radius) continue;
        meeting->is_slanted |= other.kind != GH_KIND_BOX;
        add_edges(&meeting->visible, &polygon, meeting->motion->move, is_one_way ? up : NULL);
    }
    return GH_GO_ON;
}

/* Coming square on to a slope, a round shape can meet a corner that lies in it just as it meets the face. The two
 * hits then differ only by rounding, and the face's stands. */
static float take_same_face(void *context, uint32_t body, const gh_bounds *bounds) {
    shared_corner *meeting = context;
    gh_proxy other;
    if (!find_piece(&meeting->pieces, body, bounds, &other)) return GH_GO_ON;

    gh_toi face, *own = meeting->toi;
    if (!gh_motion_hits(meeting->motion, &other, &face) || face.corner || face.inside) return GH_GO_ON;

    double apart = fabs(face.normal[0] - own->normal[0]) + fabs(face.normal[1] - own->normal[1]);
    if (apart > 0x1p-40 || fabs(face.t - own->t) > own->t * 0x1p-48) return GH_GO_ON;
    *own = face;
    return GH_STOP;
}

static bool find_corner(const gh_proxy *body, const gh_motion *motion, const gh_toi *toi, gh_corner *corner) {
    gh_proxy shape = gh_part_of(&motion->shape, toi->shape_part);
    gh_minkowski difference;
    gh_minkowski_of(body, &shape, &difference);
    return gh_corner_of(body, &difference, motion->move, toi, corner);
}

bool gh_hide_slanted_edge(gh_query_context *query, const gh_motion *motion, uint32_t body, uint32_t one_way, gh_up up,
                          gh_toi *toi) {
    bool is_slanted = motion->shape.kind > GH_KIND_BOX;
    if (!is_slanted && gh_has_only_upright_kinds(query->space)) return false;

    gh_proxy proxy = gh_start_of(query, body);
    gh_corner corner;
    bool is_round = proxy.radius || gh_part_of(&motion->shape, toi->shape_part).radius;
    if ((is_round && !toi->corner) || !find_corner(&proxy, motion, toi, &corner)) return true;

    /* Where corner meets corner, the shape has come a whole number of steps. */
    const int32_t *move = motion->move;
    gh_proxy shape = gh_shape_at_hit(motion, toi);
    whole pieces = {query, gh_query_move_of(query, body)};
    shared_corner meeting = {
        pieces, motion, toi, one_way, up, gh_proxy_of_point(corner.at), shape, .is_slanted = is_slanted};
    if (!is_round && !corner.is_sharp) return true;
    gh_search_region(query, gh_bounds_around(corner.at, 1), is_round ? take_same_face : add_visible_edges, &meeting);

    if (meeting.is_slanted) choose_normal(&meeting.visible, move, toi->normal);
    return meeting.is_slanted || is_round;
}

void gh_hide_internal_edge(gh_query_context *query, const gh_motion *own, uint32_t body, gh_toi *toi) {
    whole pieces = {query, gh_query_move_of(query, body)};
    const gh_motion relative = gh_motion_relative(*own, pieces.move), *motion = &relative;
    if (gh_hide_slanted_edge(query, motion, body, 0, GH_UP_MINUS_Y, toi)) return;

    /* A round shape meets the face of one box before the corner of the next, so it feels no internal edge. */
    if (motion->shape.radius) return;

    box_corner s = {pieces, .body = gh_start_of(query, body)};
    if (!find_corner(&s.body, motion, toi, &s.corner)) return;

    gh_search_region(query, gh_bounds_around(s.corner.at, 1), note_covered_faces, &s);

    /* A face on y gives way only to a ray that starts between two tiles of a wall, and runs along the wall. */
    int axis = toi->normal[0] == 0;
    bool gives_way = axis == 0 ? s.covered[0] : s.covered[1] && !s.covered[0] && toi->t == 0;

    /* A ray that is on its way out through the other face did not hit that. */
    if (!gives_way || s.corner.side[!axis] * motion->move[!axis] > 0) return;

    toi->normal[axis] = 0;
    toi->normal[!axis] = s.corner.side[!axis];
}
