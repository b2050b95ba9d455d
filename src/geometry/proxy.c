/* Rounds a caller's single shape, by the rules that the loader has for a table, and unpacks a body's corners. */
#include "geometry/proxy.h"

#include "core/sine.h"
#include "space/fields.h"

GH_INLINE gh_proxy proxy_in_bounds(gh_bounds b, gh_kind kind) {
    return (gh_proxy){.low = {b.x0, b.y0}, .high = {b.x1, b.y1}, .kind = kind};
}

static bool proxy_from_rect(gh_proxy *proxy, const gh_shape *shape, const double *sine, const double *cosine,
                            uint32_t resolution, gh_result *result) {
    int32_t size;
    if (!gh_field_to_steps(GH_W, shape->w, resolution, &size, result) ||
        !gh_field_to_steps(GH_H, shape->h, resolution, &size, result))
        return false;

    const double x[GH_LANES] = {shape->x}, y[GH_LANES] = {shape->y}, w[GH_LANES] = {shape->w}, h[GH_LANES] = {shape->h};
    gh_vec_rect rect;
    gh_round_rects(&(gh_rects){x, y, w, h, sine, cosine, resolution}, 0, &rect);
    if (gh_out_of_range(rect.bounds)[0]) return !gh_refuse(result, GH_FAULT_CORNERS, 0);

    gh_bounds bounds[GH_LANES];
    v_store_bounds(bounds, rect.bounds);
    *proxy = proxy_in_bounds(bounds[0], rect.is_upright[0] ? GH_KIND_BOX : GH_KIND_RECT);
    proxy->tilt = (gh_point){(int32_t)rect.tilt_x[0], (int32_t)rect.tilt_y[0]};
    return true;
}

static bool proxy_from_parts(gh_proxy *proxy, gh_arena *arena, const gh_outline *outline, const gh_pose *pose,
                             uint32_t resolution, gh_result *result) {
    gh_hull *compound = (gh_hull *)GH_TAKE(arena, gh_hull_slot, gh_outline_slots(outline) + GH_POOL_PADDING);
    gh_mark mark = arena->top;
    gh_local_polygon local;
    gh_bounds bounds;
    if (!compound || !gh_local_compound_of(&local, arena, outline, resolution, result) ||
        !gh_transform_compound(&local, pose, &bounds, compound, result))
        return false;

    gh_arena_rewind(arena, mark);
    *proxy = proxy_in_bounds(bounds, GH_KIND_COMPOUND);
    proxy->hull = compound;
    return true;
}

GH_NOINLINE static bool proxy_from_turning(gh_proxy *proxy, gh_hull_room *room, gh_arena *arena, const gh_shape *shape,
                                           uint32_t resolution, gh_result *result) {
    if (!gh_rule_allows(GH_RULE_ANGLE, shape->rotation, resolution)) return !gh_refuse_field(result, GH_ROTATION, 0);

    double angle[GH_LANES] = {shape->rotation}, sine[GH_LANES], cosine[GH_LANES];
    gh_sines(angle, GH_LANES, sine, cosine);
    if (shape->type == GH_RECT) return proxy_from_rect(proxy, shape, sine, cosine, resolution, result);

    gh_pose pose = {shape->x * resolution, shape->y * resolution, sine[0], cosine[0]};
    if (shape->outline.parts) return proxy_from_parts(proxy, arena, &shape->outline, &pose, resolution, result);

    double coordinates[2 * GH_MAX_POINTS];
    gh_local_polygon local;
    gh_bounds bounds;
    gh_kind kind;
    if (!gh_local_polygon_of(&local, &(double *){coordinates}, &shape->outline, resolution, result) ||
        !gh_transform(&local, &pose, &bounds, &kind, &room->hull, result))
        return false;

    *proxy = proxy_in_bounds(bounds, kind);
    proxy->radius = local.radius;
    proxy->hull = &room->hull;
    return true;
}

GH_FLATTEN bool gh_proxy_from_shape(gh_proxy *proxy, gh_hull_room *room, gh_arena *arena, const gh_shape *shape,
                                    uint32_t resolution, gh_result *result) {
    if ((uint32_t)shape->type > GH_OUTLINE) return !gh_refuse_field(result, GH_SHAPE, 0);

    int32_t x, y;
    if (!gh_field_to_steps(GH_X, shape->x, resolution, &x, result) ||
        !gh_field_to_steps(GH_Y, shape->y, resolution, &y, result))
        return false;

    if (shape->type > GH_BOX) return proxy_from_turning(proxy, room, arena, shape, resolution, result);

    if (shape->type == GH_CIRCLE) {
        *proxy = proxy_in_bounds((gh_bounds){x, y, x, y}, GH_KIND_CIRCLE);
        return gh_field_to_steps(GH_R, shape->r, resolution, &proxy->radius, result);
    }

    /* The far edges are rounded on their own, so that boxes which abut stay that way. */
    int32_t far_x = gh_round((shape->x + shape->w) * resolution), far_y = gh_round((shape->y + shape->h) * resolution);
    *proxy = proxy_in_bounds((gh_bounds){x, y, far_x, far_y}, GH_KIND_BOX);

    int32_t size;
    return gh_field_to_steps(GH_W, shape->w, resolution, &size, result) &&
           gh_field_to_steps(GH_H, shape->h, resolution, &size, result);
}

double gh_true_side(const gh_shape *shape, int axis) {
    if (shape->type == GH_CIRCLE) return 2 * shape->r;
    gh_rotation turn = gh_rotation_by(shape->type == GH_BOX ? 0 : shape->rotation);
    double per_x = axis ? turn.sine : turn.cosine, per_y = axis ? turn.cosine : -turn.sine;
    if (shape->type != GH_OUTLINE) return shape->w * __builtin_fabs(per_x) + shape->h * __builtin_fabs(per_y);

    const gh_outline *whole = &shape->outline, *parts = whole->parts ? whole->parts : whole;
    double least = __builtin_inf(), most = -least;
    for (const gh_outline *part = parts; part < parts + (whole->parts ? whole->part_count : 1); part++) {
        double r = whole->parts ? part->r : 0;
        for (size_t at = 0; at < part->count; at++) {
            double reach = part->points[2 * at] * per_x + part->points[2 * at + 1] * per_y;
            least = reach - r < least ? reach - r : least;
            most = reach + r > most ? reach + r : most;
        }
    }
    return most - least + 2 * whole->r;
}

GH_NOINLINE gh_proxy gh_slanted_proxy(const gh_space *space, uint32_t body, gh_kind kind) {
    if (gh_is_part(body)) {
        gh_proxy whole = gh_slanted_proxy(space, gh_whole_of(body), kind);
        return gh_part_of(&whole, body / GH_MAX_ROWS - 1);
    }

    gh_proxy proxy = proxy_in_bounds(space->index.bounds[body], kind);
    proxy.tilt = space->details[body];
    if (kind == GH_KIND_RECT) return proxy;

    const gh_hull *hull = (const gh_hull *)(space->hulls + space->details[body].x);
    int32_t radius = kind == GH_KIND_ROUND_HULL ? hull->radius : 0, reach = radius + (kind != GH_KIND_SHARP_HULL);
    return (gh_proxy){.low = {hull->origin.x, hull->origin.y},
                      .high = {proxy.high[0] - reach, proxy.high[1] - reach},
                      .radius = radius,
                      .kind = kind,
                      .hull = hull};
}

GH_NOINLINE gh_proxy gh_part_of(const gh_proxy *proxy, uint32_t part) {
    GH_ASSERT(part < gh_part_count(proxy));
    if (!gh_is_compound(proxy)) return *proxy;

    const gh_part *own = gh_parts_in(proxy->hull) + part;
    const gh_hull *hull = gh_hull_of_part(proxy->hull, own);
    int32_t x = proxy->low[0] + hull->origin.x, y = proxy->low[1] + hull->origin.y;
    return (gh_proxy){
        {x, y}, {x + own->size.x, y + own->size.y}, hull->radius + proxy->radius, own->kind, .hull = hull};
}

gh_corners gh_corners_of(const gh_proxy *proxy, gh_point spare[GH_SPARE_CORNERS]) {
    GH_ASSERT(!gh_is_compound(proxy));
    if (proxy->kind > GH_KIND_RECT) return (gh_corners){proxy->hull->vertices, proxy->hull->count};

    int32_t width = proxy->high[0] - proxy->low[0], height = proxy->high[1] - proxy->low[1];
    uint32_t x = proxy->kind == GH_KIND_RECT ? (uint32_t)proxy->tilt.x : 0;
    uint32_t y = proxy->kind == GH_KIND_RECT ? (uint32_t)proxy->tilt.y : 0;
    const gh_point all[] = {{(int32_t)GH_TILT_NEAR(x), 0},
                            {width, (int32_t)GH_TILT_NEAR(y)},
                            {(int32_t)GH_TILT_FAR(x, (uint32_t)width), height},
                            {0, (int32_t)GH_TILT_FAR(y, (uint32_t)height)}};

    /* In a flat or thin shape, a corner may repeat the next, or lie on the way to it. */
    uint32_t count = 0;
    GH_UNROLL
    for (int at = 0; at < 4; at++) {
        gh_point before = all[(at + 3) % 4], here = all[at], next = all[(at + 1) % 4];
        int64_t in_x = here.x - before.x, in_y = here.y - before.y, out_x = next.x - here.x, out_y = next.y - here.y;
        spare[count] = here;
        count += in_x * out_y != in_y * out_x || ((out_x | out_y) && in_x * out_x + in_y * out_y <= 0);
    }
    return (gh_corners){spare, count ? count : 1};
}

uint32_t gh_first_corner(gh_corners corners, int32_t sign) {
    uint32_t first = 0;
    int64_t least = INT64_MAX;
    for (uint32_t at = 0; at < corners.count; at++) {
        int64_t order = sign * ((int64_t)corners.points[at].x << 31 | corners.points[at].y);
        first = order < least ? at : first;
        least = order < least ? order : least;
    }
    return first;
}

bool gh_slanted_is_ray(const gh_proxy *proxy) {
    for (uint32_t at = 0; at < gh_part_count(proxy); at++) {
        gh_proxy part = gh_part_of(proxy, at);
        gh_point spare[GH_SPARE_CORNERS];
        if (part.radius || gh_corners_of(&part, spare).count > 2) return false;
    }
    return true;
}

bool gh_proxies_match(const gh_proxy *a, const gh_proxy *b) {
    if (a->low[0] != b->low[0] || a->low[1] != b->low[1] || a->high[0] != b->high[0] || a->high[1] != b->high[1])
        return false;
    if (a->radius != b->radius) return false;
    if ((a->kind | b->kind) <= GH_KIND_BOX) return true;
    if (gh_is_compound(a)) {
        for (uint32_t at = 0; at < gh_part_count(a); at++) {
            gh_proxy own = gh_part_of(a, at), other = gh_part_of(b, at);
            if (!gh_proxies_match(&own, &other)) return false;
        }
        return true;
    }

    gh_point spare[2][GH_SPARE_CORNERS];
    gh_corners own = gh_corners_of(a, spare[0]), other = gh_corners_of(b, spare[1]);
    bool alike = own.count == other.count;
    for (uint32_t at = 0; alike && at < own.count; at++)
        alike = own.points[at].x == other.points[at].x && own.points[at].y == other.points[at].y;
    return alike;
}
