/* Turns a body back from where the frame leaves it. */
#include "geometry/body_motion.h"

#include "core/sine.h"
#include "space/local_polygon.h"

gh_proxy gh_proxy_at(const gh_space *space, uint32_t body, double t, gh_hull_room *room) {
    GH_ASSERT(t >= 0 && t <= 1);
    gh_proxy proxy = gh_proxy_of(space, body);
    gh_turn turn = gh_turn_of(space, body);

    if (turn.angle != 0 && t < 1) {
        gh_point spare[GH_SPARE_CORNERS];
        gh_corners corners = gh_corners_of(&proxy, spare);
        double x[GH_MAX_POINTS], y[GH_MAX_POINTS];
        for (uint32_t at = 0; at < gh_whole_groups(corners.count); at++) {
            gh_point corner = corners.points[at < corners.count ? at : 0];
            x[at] = (double)proxy.low[0] + corner.x - turn.pivot.x;
            y[at] = (double)proxy.low[1] + corner.y - turn.pivot.y;
        }

        /* A body that would pass the coordinate limit stays as it is turned now. */
        gh_rotation back = gh_rotation_by(turn.angle * (t - 1));
        gh_pose pose = {turn.pivot.x, turn.pivot.y, back.sine, back.cosine};
        gh_bounds b;
        gh_kind kind;
        if (gh_transform(&(gh_local_polygon){x, y, corners.count, proxy.radius, .stays_convex = false}, &pose, &b,
                         &kind, &room->hull, &(gh_result){0}))
            proxy = (gh_proxy){{b.x0, b.y0}, {b.x1, b.y1}, proxy.radius, kind, .hull = &room->hull};
    }

    gh_point move = gh_move_of(space, body);
    return gh_proxy_moved(proxy, gh_round(move.x * (t - 1)), gh_round(move.y * (t - 1)));
}

void gh_move_of_point(const gh_space *space, uint32_t body, const double *point, double t, double *move) {
    gh_point shift = gh_move_of(space, body);
    gh_turn turn = gh_turn_of(space, body);
    double x = point[0] - (turn.pivot.x + shift.x * (t - 1)), y = point[1] - (turn.pivot.y + shift.y * (t - 1));

    gh_rotation on = gh_rotation_by(turn.angle * (1 - t)), back = gh_rotation_by(turn.angle * -t);
    double sine = on.sine - back.sine, cosine = on.cosine - back.cosine;
    move[0] = shift.x + (x * cosine - y * sine);
    move[1] = shift.y + (x * sine + y * cosine);
}
