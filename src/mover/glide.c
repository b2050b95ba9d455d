/* A shape that stays beside one face of a box for its whole move ends flush with that face, and keeps the rest of the
 * move. That takes only whole steps, and no search along each leg. */
#include "mover/glide.h"

/* A body's bounds, as the moves that would make the shape's bounds overlap them. */
typedef struct obstacle {
    int64_t low[2], high[2];
} obstacle;

GH_INLINE obstacle obstacle_of(const gh_bounds *body, const gh_bounds *shape) {
    return (obstacle){{(int64_t)body->x0 - shape->x1, (int64_t)body->y0 - shape->y1},
                      {(int64_t)body->x1 - shape->x0, (int64_t)body->y1 - shape->y0}};
}

/* The axis on which the obstacle is ahead, if it is so on either. */
GH_INLINE int axis_ahead(const obstacle *box) {
    return (box->low[1] >= 0) | (box->high[1] <= 0);
}

typedef enum share { NONE, SOME, ALL } share;

/* How much of a move along this axis is beside the flat of a face, more than `margin` from either end. */
GH_INLINE share beside_flat(const obstacle *box, int axis, int32_t move, int32_t margin) {
    int64_t low = box->low[axis] + margin, high = box->high[axis] - margin;
    int32_t from = gh_min(move, 0), to = gh_max(move, 0);
    return (share)(((low <= to) & (from <= high)) + ((low < from) & (to < high)));
}

bool gh_try_glide(const gh_mover *mover, const gh_motion *motion, gh_glide *glide) {
    GH_ASSERT(mover->pusher == GH_NO_BODY && !motion->is_ray);
    gh_query_context *query = mover->caller.query;
    const int32_t *move = motion->move, radius = motion->shape.radius;
    gh_bounds shape = gh_bounds_grown(gh_proxy_reach(&motion->shape), -1);
    gh_bounds swept = gh_bounds_swept(shape, move[0], move[1]), reach = gh_bounds_grown(swept, 1);
    if (motion->shape.kind > GH_KIND_BOX || !gh_query_list(query, &reach)) return false;

    const gh_space *space = query->space;
    const gh_candidates *list = &query->list;
    *glide = (gh_glide){{move[0], move[1]}, GH_NO_BODY, {0, 0}};
    query->examined += list->count;

    /* Every body in the way must be a solid box with a face in one plane, as the tiles of a wall are. */
    int plane_axis = -1;
    for (uint32_t at = 0; at < list->count; at++) {
        uint32_t body = list->bodies[at];
        if (!gh_bounds_overlap(&swept, list->bounds + at) || !gh_query_admits(query, body)) continue;
        if (gh_kind_of(space, body) != GH_KIND_BOX || gh_is_one_way(mover, body)) return false;

        obstacle box = obstacle_of(list->bounds + at, &shape);
        int axis = axis_ahead(&box);
        int64_t cut = move[axis] > 0 ? box.low[axis] : box.high[axis];
        bool is_ahead = (box.low[axis] >= 0) | (box.high[axis] <= 0);

        /* Near an end, a radius rounds the face off, and a sharp shape may have met a lip. */
        share flat = beside_flat(&box, !axis, move[!axis], radius ? radius : gh_lip_reach(mover, &motion->shape));
        if (!is_ahead || flat == SOME || (flat == NONE && !radius) ||
            (plane_axis >= 0 && (axis != plane_axis || cut != glide->move[axis])))
            return false;

        plane_axis = axis;
        glide->move[axis] = (int32_t)cut;
        if (flat == ALL && (glide->body == GH_NO_BODY || gh_row_of(space, body) < gh_row_of(space, glide->body)))
            glide->body = body;
    }

    if (plane_axis < 0) return true;
    glide->normal[plane_axis] = move[plane_axis] > 0 ? -1 : 1;
    return glide->body != GH_NO_BODY;
}
