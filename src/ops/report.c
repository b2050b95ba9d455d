/* A place is checked by rounding it just as the next call would, since a shape of fractional size can come back a step
 * larger than it left. */
#include "ops/report.h"

#include "core/steps.h"
#include "ops/settle.h"

#include <math.h>

/* The proxy that the shape would have at this x and y. False if that is past the coordinate limit, where no call would
 * take it back. */
static bool pass_back(const gh_reporter *reporter, double x, double y, gh_proxy *proxy, gh_hull_room *room) {
    gh_extended_shape shape;
    if (reporter->shape->type == GH_EXTENDED) shape = *(const gh_extended_shape *)reporter->shape;
    else shape.base = *reporter->shape;
    shape.base.x = x;
    shape.base.y = y;

    gh_result unused;
    return gh_proxy_from_shape(proxy, room, &shape.base, reporter->scope->space->resolution, &unused);
}

/* The shape's own x or y as the move starts, in steps. */
static double start_of(const gh_motion *motion, int axis) {
    return (double)motion->shape.low[axis] + motion->anchor[axis];
}

typedef struct placement {
    const gh_reporter *reporter;
    const gh_motion *motion;
    uint32_t body;
    bool is_first;
    gh_hit hit;
} placement;

/* Puts the hit at this x and y, and says whether it may stay there. */
static bool try_place(placement *place, double x, double y) {
    const gh_reporter *reporter = place->reporter;
    place->hit.x = x;
    place->hit.y = y;

    gh_proxy trial, body = gh_proxy_of(reporter->scope->space, place->body);
    gh_hull_room room;
    if (!pass_back(reporter, x, y, &trial, &room)) return true;

    gh_minkowski difference;
    gh_minkowski_of(&body, &trial, &difference);
    return !difference.inside && (!place->is_first || gh_is_clear(reporter->scope, &trial, &place->motion->shape,
                                                                  reporter->one_way, reporter->up));
}

/* On whole steps, or else with the caller's own fraction of one, which keeps the size that a box set out with. */
static bool try_steps(void *context, const int32_t *steps) {
    placement *place = context;
    const gh_shape *given = place->reporter->shape;
    double resolution = place->reporter->scope->space->resolution;
    double x = start_of(place->motion, 0) + steps[0], y = start_of(place->motion, 1) + steps[1];

    return try_place(place, x / resolution, y / resolution) ||
           try_place(place, given->x + (x - gh_round(given->x * resolution)) / resolution,
                     given->y + (y - gh_round(given->y * resolution)) / resolution);
}

/* A ray that rounds to behind a slanted face may be inside no body, since that can be a segment or have a seam. */
static bool rounds_behind_face(const gh_motion *motion, const gh_impact *impact) {
    double lean = 0;
    for (int axis = 0; axis < 2; axis++) {
        double travel = gh_travel(impact, motion->move, axis);
        lean += (gh_round(travel) - travel) * impact->normal[axis];
    }
    return motion->is_ray && !impact->corner && lean < -GH_ON_SURFACE;
}

gh_hit gh_report_hit(const gh_reporter *reporter, const gh_motion *motion, const gh_impact *impact, uint32_t body,
                     bool is_first) {
    const gh_space *space = reporter->scope->space;
    double x = (start_of(motion, 0) + gh_travel(impact, motion->move, 0)) / space->resolution;
    double y = (start_of(motion, 1) + gh_travel(impact, motion->move, 1)) / space->resolution;
    gh_hit hit = {impact->t, x, y, impact->normal[0], impact->normal[1], gh_row_of(space, body), impact->inside};

    placement place = {reporter, motion, body, is_first, hit};
    int32_t steps[2];
    bool is_at_rest = !gh_scope_sees_move(reporter->scope, body);
    if (is_at_rest && !impact->inside && (rounds_behind_face(motion, impact) || !try_place(&place, x, y)))
        gh_settle(motion->move, impact, try_steps, &place, steps);
    return place.hit;
}

/* No coordinate of the core is larger. */
static double span_of(const gh_proxy *proxy) {
    return gh_max(gh_max(-proxy->low[0], -proxy->low[1]), gh_max(proxy->high[0], proxy->high[1]));
}

/* Next to a half step, the sum's own rounding can change which step an edge rounds to. So this also tries the sums a
 * hair to each side: first for the very same edges, then for any clear place. If there is none, the shape stays. */
gh_shape gh_report_end(const gh_reporter *reporter, const gh_proxy *start, const gh_proxy *end) {
    static const int HAIRS[] = {0, 1, -1};
    gh_shape shape = *reporter->shape;
    double resolution = reporter->scope->space->resolution;
    double x = shape.x + (end->low[0] - start->low[0]) / resolution;
    double y = shape.y + (end->low[1] - start->low[1]) / resolution;
    double span = shape.type == GH_BOX ? shape.w + shape.h : shape.type == GH_EXTENDED ? span_of(end) / resolution : 0;
    double hair = (fabs(x) + fabs(y) + span) * DBL_EPSILON;

    for (int attempt = 0; attempt < 2 * 9; attempt++) {
        shape.x = x + HAIRS[attempt % 3] * hair;
        shape.y = y + HAIRS[attempt / 3 % 3] * hair;

        gh_proxy trial;
        gh_hull_room room;
        if (!pass_back(reporter, shape.x, shape.y, &trial, &room)) return shape;
        if (attempt < 9 ? gh_proxies_match(&trial, end)
                        : gh_is_clear(reporter->scope, &trial, end, reporter->one_way, reporter->up))
            return shape;
    }
    return *reporter->shape;
}
