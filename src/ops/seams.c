/* A face is tested against the bodies themselves. Against their Minkowski differences, the mouth of a shaft that fits
 * the shape exactly would look like a seam. */
#include "ops/seams.h"

#include "geometry/corner.h"

typedef struct seam {
    const gh_space *space;
    gh_proxy body;
    gh_corner corner;
    bool covered[2]; /* the face on each axis */
} seam;

static float note_covered_faces(void *context, uint32_t body, const gh_bounds *bounds) {
    seam *s = context;
    gh_proxy other = gh_proxy_in(s->space, body, bounds);

    for (int axis = 0; axis < 2; axis++)
        s->covered[axis] |= gh_covers_face(&other, &s->body, &s->corner, axis);
    return GH_GO_ON;
}

void gh_hide_seam(gh_scope *scope, const gh_motion *motion, uint32_t body, gh_impact *impact) {
    /* A round shape meets the face of one piece before the corner of the next, so it feels no seam. */
    if (motion->shape.radius) return;

    seam s = {.space = scope->space, .body = gh_proxy_of(scope->space, body)};
    gh_minkowski difference;
    gh_minkowski_of(&s.body, &motion->shape, &difference);
    if (!gh_corner_of(&s.body, &difference, motion->move, impact, &s.corner)) return;

    gh_search_region(scope, gh_bounds_around(s.corner.at, 1), note_covered_faces, &s);

    /* A face on y gives way only to a ray that starts on a seam of a wall, and runs along the wall. */
    int axis = impact->normal[0] == 0;
    bool gives_way = axis == 0 ? s.covered[0] : s.covered[1] && !s.covered[0] && impact->t == 0;

    /* A ray that is on its way out through the other face did not hit that. */
    if (!gives_way || s.corner.side[!axis] * motion->move[!axis] > 0) return;

    impact->normal[axis] = 0;
    impact->normal[!axis] = s.corner.side[!axis];
}
