/* A face is tested against the bodies themselves. Against their Minkowski differences, the mouth of a shaft that fits
 * the shape exactly would look like a seam. */
#include "ops/seams.h"

#include "core/steps.h"
#include "geometry/corner.h"
#include "geometry/opening.h"
#include "ops/up.h"

#include <math.h>

/* The body that was hit, and those that move as it does. Only they can be pieces of one whole. */
typedef struct company {
    const gh_scope *scope;
    gh_point move;
} company;

/* False if the body is not of the company. */
static bool find_piece(const company *pieces, uint32_t body, const gh_bounds *bounds, gh_proxy *piece) {
    *piece = gh_proxy_at_start(pieces->scope, body, bounds);
    return gh_same_point(gh_scope_move_of(pieces->scope, body), pieces->move);
}

typedef struct seam {
    company pieces;
    gh_proxy body;
    gh_corner corner;
    bool covered[2]; /* the face on each axis */
} seam;

static float note_covered_faces(void *context, uint32_t body, const gh_bounds *bounds) {
    seam *s = context;
    gh_proxy other;
    if (!find_piece(&s->pieces, body, bounds, &other)) return GH_GO_ON;

    for (int axis = 0; axis < 2; axis++)
        s->covered[axis] |= gh_covers_face(&other, &s->body, &s->corner, axis);
    return GH_GO_ON;
}

/* The bodies that hold one corner, where the shape or one of them may be slanted. */
typedef struct junction {
    company pieces;
    const gh_motion *motion;
    gh_impact *impact;

    /* For a sharp corner. */
    uint32_t one_way;
    gh_up up;
    gh_proxy corner, shape; /* the shape is where it meets the corner */
    bool is_slanted;
    gh_opening opening;
} junction;

static float narrow_opening(void *context, uint32_t body, const gh_bounds *bounds) {
    junction *meeting = context;
    gh_proxy other;
    if (!find_piece(&meeting->pieces, body, bounds, &other)) return GH_GO_ON;

    bool is_point = other.low[0] == other.high[0] && other.low[1] == other.high[1];
    if (other.radius || is_point) return GH_GO_ON;

    gh_polygon polygon;
    gh_polygon_of(&other, &meeting->corner, &polygon);
    if (polygon.margin < 0) return GH_GO_ON;
    gh_polygon_of(&other, &meeting->shape, &polygon);
    if (polygon.inside) return GH_GO_ON;

    meeting->is_slanted |= other.kind != GH_KIND_BOX;
    bool is_one_way = gh_layers_of(meeting->pieces.scope->space, body).layer & meeting->one_way;
    int32_t up[2] = {0};
    up[gh_up_axis(meeting->up)] = gh_up_sign(meeting->up);
    gh_narrow_opening(&meeting->opening, &polygon, meeting->motion->move, is_one_way ? up : NULL);
    return GH_GO_ON;
}

/* Coming square on to a slope, a round shape can meet a corner that lies in it just as it meets the face. The two
 * impacts then differ only by rounding, and the face's stands. */
static float take_same_face(void *context, uint32_t body, const gh_bounds *bounds) {
    junction *meeting = context;
    gh_proxy other;
    if (!find_piece(&meeting->pieces, body, bounds, &other)) return GH_GO_ON;

    gh_minkowski difference;
    gh_impact face, *own = meeting->impact;
    if (!gh_motion_hits(meeting->motion, &other, &difference, &face) || face.corner || face.inside) return GH_GO_ON;

    double apart = fabs(face.normal[0] - own->normal[0]) + fabs(face.normal[1] - own->normal[1]);
    if (apart > 0x1p-40 || fabs(face.t - own->t) > own->t * 0x1p-48) return GH_GO_ON;
    *own = face;
    return GH_STOP;
}

static bool find_corner(const gh_proxy *body, const gh_motion *motion, const gh_impact *impact, gh_corner *corner) {
    gh_minkowski difference;
    gh_minkowski_of(body, &motion->shape, &difference);
    return gh_corner_of(body, &difference, motion->move, impact, corner);
}

bool gh_hide_slanted_seam(gh_scope *scope, const gh_motion *motion, uint32_t body, uint32_t one_way, gh_up up,
                          gh_impact *impact) {
    bool is_slanted = motion->shape.kind > GH_KIND_BOX;
    if (!is_slanted && gh_has_only_upright_kinds(scope->space)) return false;

    gh_proxy proxy = gh_start_of(scope, body);
    gh_corner corner;
    bool is_round = proxy.radius || motion->shape.radius;
    if ((is_round && !impact->corner) || !find_corner(&proxy, motion, impact, &corner)) return true;

    /* Where corner meets corner, the shape has come a whole number of steps. */
    const int32_t *move = motion->move;
    gh_proxy shape =
        gh_proxy_moved(motion->shape, gh_round(gh_travel(impact, move, 0)), gh_round(gh_travel(impact, move, 1)));
    company pieces = {scope, gh_scope_move_of(scope, body)};
    junction meeting = {
        pieces, motion, impact, one_way, up, gh_proxy_of_point(corner.at), shape, .is_slanted = is_slanted};
    if (!is_round && !corner.is_sharp) return true;
    gh_search_region(scope, gh_bounds_around(corner.at, 1), is_round ? take_same_face : narrow_opening, &meeting);

    if (meeting.is_slanted) gh_opening_normal(&meeting.opening, move, impact->normal);
    return meeting.is_slanted || is_round;
}

void gh_hide_seam(gh_scope *scope, const gh_motion *own, uint32_t body, gh_impact *impact) {
    company pieces = {scope, gh_scope_move_of(scope, body)};
    const gh_motion relative = gh_motion_relative(*own, pieces.move), *motion = &relative;
    if (gh_hide_slanted_seam(scope, motion, body, 0, GH_UP_MINUS_Y, impact)) return;

    /* A round shape meets the face of one box before the corner of the next, so it feels no seam. */
    if (motion->shape.radius) return;

    seam s = {pieces, .body = gh_start_of(scope, body)};
    if (!find_corner(&s.body, motion, impact, &s.corner)) return;

    gh_search_region(scope, gh_bounds_around(s.corner.at, 1), note_covered_faces, &s);

    /* A face on y gives way only to a ray that starts on a seam of a wall, and runs along the wall. */
    int axis = impact->normal[0] == 0;
    bool gives_way = axis == 0 ? s.covered[0] : s.covered[1] && !s.covered[0] && impact->t == 0;

    /* A ray that is on its way out through the other face did not hit that. */
    if (!gives_way || s.corner.side[!axis] * motion->move[!axis] > 0) return;

    impact->normal[axis] = 0;
    impact->normal[!axis] = s.corner.side[!axis];
}
