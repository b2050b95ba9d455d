/* Finds the nearest features of two shapes on their Minkowski difference, in doubles, since bodies lie between steps.
 */
#include "solver/manifold.h"

#include "core/sine.h"

/* Faces whose normals are more alike than this are one face, and those more opposed than its negative share no corner.
 */
static const double PARALLEL = 0.999;

/* A lip is judged by this many of a body's other pairs at most, which bounds the work. */
enum { MOST_WITNESSES = 48 };

/* A convex polygon that starts at its least x and then y, and repeats its first two vertices after the last. */
typedef struct polygon {
    gh_vec2 vertices[GH_MAX_POINTS + 2];
    uint32_t count;
    double radius;
} polygon;

/* The core of one part of the body, measured from the body's position. A `sign` of -1 mirrors it through that. */
static void core_of(const gh_solver *solver, const gh_rigid_body *body, uint32_t part, double t, double sign,
                    polygon *core) {
    gh_proxy whole = gh_proxy_of(body->is_wall ? gh_walls_of(solver) : &solver->shapes, body->collider.number);
    whole.radius = body->collider.radius;
    gh_proxy proxy = gh_part_of(&whole, part);
    gh_vec2 anchor = body->collider.anchor - (gh_vec2){proxy.low[0] - whole.low[0], proxy.low[1] - whole.low[1]};
    core->radius = proxy.radius;

    gh_point spare[GH_SPARE_CORNERS];
    gh_corners corners = gh_corners_of(&proxy, spare);
    gh_rotation back = body->is_wall && body->spin != 0 ? gh_rotation_by(body->spin * (t - 1)) : (gh_rotation){0, 1};

    gh_vec2 placed[GH_MAX_POINTS];
    uint32_t first = 0;
    for (uint32_t at = 0; at < corners.count; at++) {
        gh_vec2 v = ((gh_vec2){corners.points[at].x, corners.points[at].y} - anchor) * sign;
        v = placed[at] = v * back.cosine + gh_perpendicular(v) * back.sine;
        if (v[0] != placed[first][0] ? v[0] < placed[first][0] : v[1] < placed[first][1]) first = at;
    }

    GH_ASSERT(corners.count);
    core->count = corners.count;
    for (uint32_t at = 0; at < corners.count + 2; at++)
        core->vertices[at] = placed[(first + at) % corners.count];
}

/* For a point that lies this way from a corner. One that is on it keeps the normal that the manifold has. */
GH_INLINE void meet_corner(gh_manifold *m, gh_vec2 away) {
    m->gap = gh_norm(away);
    if (m->gap > 0) m->normal = away / m->gap;
}

GH_INLINE void meet_upright(gh_manifold *m, gh_vec2 half, bool is_round) {
    gh_vec2 sign = {m->offset[0] < 0 ? -1 : 1, m->offset[1] < 0 ? -1 : 1}, beyond = m->offset * sign - half;
    gh_vec2 along_x = {sign[0], 0}, along_y = {0, sign[1]};
    bool is_y = beyond[1] > beyond[0];
    m->normal = is_y ? along_y : along_x;
    m->other_normal = is_y ? along_x : along_y;
    m->gap = gh_most(beyond[0], beyond[1]);
    m->other_gap = gh_least(beyond[0], beyond[1]);

    if (is_round && m->other_gap > 0) {
        meet_corner(m, beyond * sign);
        m->feature = GH_ROUND_CORNER;
    }
}

/* Walks the edges of the difference by merging those of the two cores in order of angle. */
GH_NOINLINE static void meet_polygons(const gh_solver *solver, const gh_near_pair *pair, double t, gh_manifold *m) {
    polygon a, b;
    core_of(solver, pair->a, pair->parts[0], t, 1, &a);
    core_of(solver, pair->b, pair->parts[1], t, -1, &b);
    m->radius = a.radius + b.radius;

    gh_vec2 normals[2 * GH_MAX_POINTS], nearest = m->offset - a.vertices[0] - b.vertices[0];
    double gaps[2 * GH_MAX_POINTS];
    bool is_beside_face = false;
    uint32_t count = 0;
    m->gap = m->other_gap = -INFINITY;

    for (uint32_t i = a.count == 1, j = b.count == 1; i < a.count || j < b.count; count++) {
        gh_vec2 from_start = m->offset - a.vertices[i] - b.vertices[j];
        gh_vec2 of_a = a.vertices[i + 1] - a.vertices[i], of_b = b.vertices[j + 1] - b.vertices[j], edge = {0, 0};
        double order = i == a.count ? -1 : j == b.count ? 1 : gh_dot(gh_perpendicular(of_a), of_b);
        if (order >= 0) edge += of_a, i++;
        if (order <= 0) edge += of_b, j++;

        double length = gh_norm(edge), along = gh_dot(from_start, edge);
        normals[count] = length > 0 ? -gh_perpendicular(edge) / length : edge;
        gaps[count] = length > 0 ? gh_dot(from_start, normals[count]) : -INFINITY;
        if (gaps[count] > m->gap) {
            m->gap = gaps[count];
            m->normal = normals[count];
        }
        is_beside_face |= gaps[count] >= 0 && along >= 0 && along <= length * length;
        if (gh_dot(from_start, from_start) < gh_dot(nearest, nearest)) nearest = from_start;
    }

    if (!count || (m->radius > 0 && m->gap >= 0 && !is_beside_face)) {
        meet_corner(m, nearest);
        m->feature = GH_ROUND_CORNER;
    }
    for (uint32_t at = 0; at < count; at++) {
        if (gaps[at] <= m->other_gap || fabs(gh_dot(normals[at], m->normal)) > PARALLEL) continue;
        m->other_gap = gaps[at];
        m->other_normal = normals[at];
    }
}

void gh_manifold_at(const gh_solver *solver, const gh_near_pair *pair, double t, gh_manifold *m) {
    const gh_rigid_body *a = pair->a, *b = pair->b;
    gh_path of_a = gh_path_at(solver, a, t), of_b = gh_path_at(solver, b, t);
    m->offset = (b->origin - a->origin) + (of_b.moved - of_a.moved);
    if (gh_dot(m->offset, m->offset) == 0) {
        /* Bodies on one point part in a direction that their numbers fix, so that many spread into a blob. */
        gh_rotation way = gh_rotation_by((a->collider.number * 31 + b->collider.number) % 1024);
        m->offset = (gh_vec2){way.cosine, way.sine} * 1e-5;
    }
    m->velocity = of_b.velocity - of_a.velocity;
    m->pull = of_b.pull - of_a.pull;
    m->feature = GH_FACE;
    m->normal = (gh_vec2){1, 0};
    m->radius = (double)a->collider.radius + b->collider.radius;

    if (a->collider.is_circle && b->collider.is_circle) {
        meet_corner(m, m->offset);
        m->gap -= m->radius;
        return;
    }
    if (pair->tangle) {
        m->normal = pair->tangle->normal;
        m->gap = gh_dot(m->offset, m->normal) - pair->tangle->offset;
        return;
    }

    if (a->collider.is_upright && b->collider.is_upright)
        meet_upright(m, a->collider.anchor + b->collider.anchor, m->radius > 0);
    else meet_polygons(solver, pair, t, m);
    m->gap -= m->radius;
    m->other_gap -= m->radius;
    if (m->feature == GH_FACE && m->other_gap >= -gh_skin_of_pair(pair)) m->feature = GH_END_OF_FACE;

    if (b->is_wall && b->spin != 0)
        m->velocity += gh_perpendicular(gh_meeting_point(solver, pair, t, m) - m->offset) * b->spin;
}

/* ---- Lips ---- */

static void take_other_face(gh_manifold *m) {
    /* Its overlap is not to be undone, or a shape that leaves one tile for the next would be thrown forward. */
    m->normal = m->other_normal;
    m->gap = gh_most(m->other_gap, 0);
}

void gh_smooth_lip(const gh_solver *solver, const gh_near_pair *pair, double t, gh_manifold *m) {
    bool is_round = m->feature == GH_ROUND_CORNER;
    if (m->feature == GH_FACE || (is_round && !pair->b->is_wall)) return;

    /* A corner that only rounding has put in the way is passed, so a shape fits a gap of its own size. */
    bool passes = !is_round && m->other_gap >= -GH_ROUNDING && gh_dot(m->velocity, m->other_normal) >= -GH_CREEP;
    if (passes && gh_dot(m->velocity, m->normal) < -GH_CREEP) {
        take_other_face(m);
        return;
    }

    /* The faces that the two touch elsewhere vote. A wall knows best about a wall, and a body about a body. */
    double skin = gh_skin_of_pair(pair);
    int votes[2] = {0, 0}, left = MOST_WITNESSES;
    for (int side = 0; side < 2; side++) {
        const gh_rigid_body *body = side ? pair->b : pair->a;
        GH_EACH_PAIR(witness, body) {
            if (witness == pair) continue;
            if (--left < 0) break;

            gh_manifold touch;
            gh_manifold_at(solver, witness, t, &touch);
            if (touch.feature != GH_FACE || touch.gap > skin) continue;

            /* What moves along with the body is no surface that it moves along. */
            if (2 * gh_norm(touch.velocity) + 1 < gh_norm(m->velocity)) continue;

            gh_vec2 normal = (witness->b == body) == side ? touch.normal : -touch.normal;
            double alike = gh_dot(normal, m->normal);
            if (is_round) {
                if (alike <= 0 || (m->gap + m->radius) * alike - m->radius < -skin) continue;
                m->normal = normal;
                return;
            }

            double other_alike = gh_dot(normal, m->other_normal);
            if (gh_most(alike, other_alike) > 1 - PARALLEL)
                votes[other_alike > alike] |= witness->b->is_wall == pair->b->is_wall ? 2 : 1;
        }
    }
    if (votes[1] > votes[0]) take_other_face(m);
}

/* ---- The point ---- */

/* How far one part of the body reaches in one direction. Writes the stretch across that direction over which it does.
 */
static double support_of(const gh_solver *solver, const gh_rigid_body *body, uint32_t part, double t, gh_vec2 direction,
                         gh_vec2 across, gh_vec2 *stretch) {
    polygon core;
    core_of(solver, body, part, t, 1, &core);

    double height = -INFINITY;
    for (uint32_t at = 0; at < core.count; at++)
        height = gh_most(height, gh_dot(core.vertices[at], direction));

    *stretch = (gh_vec2){INFINITY, -INFINITY};
    for (uint32_t at = 0; at < core.count; at++) {
        double along = gh_dot(core.vertices[at], across);
        if (gh_dot(core.vertices[at], direction) >= height - 2 * GH_ROUNDING)
            *stretch = (gh_vec2){gh_least((*stretch)[0], along), gh_most((*stretch)[1], along)};
    }
    return height + core.radius;
}

gh_vec2 gh_meeting_point(const gh_solver *solver, const gh_near_pair *pair, double t, const gh_manifold *m) {
    double reach = m->gap / 2;
    if (pair->a->collider.is_circle) return m->normal * (pair->a->collider.radius + reach);

    gh_vec2 across = gh_perpendicular(m->normal), of_a, of_b;
    reach += support_of(solver, pair->a, pair->parts[0], t, m->normal, across, &of_a);
    support_of(solver, pair->b, pair->parts[1], t, -m->normal, across, &of_b);
    of_b += gh_dot(m->offset, across);
    return m->normal * reach + across * ((gh_most(of_a[0], of_b[0]) + gh_least(of_a[1], of_b[1])) / 2);
}
