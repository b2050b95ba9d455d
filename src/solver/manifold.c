/* Finds the nearest features of two shapes on their Minkowski difference, in doubles, since bodies lie between steps.
 */
#include "solver/manifold.h"

#include "core/sine.h"

/* Faces whose normals are more alike than this are one face, and those more opposed than its negative share no corner.
 */
static const double PARALLEL = 0.999;

/* The cosine of a turn that is too slight to matter, and the sine of the least angle at which a face goes under
 * another. */
static const double NEARLY_PARALLEL = 0.99, LEAST_DIP = 0.02;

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

/* The manifold has the face that is furthest from touching so far. That becomes its other one. */
GH_INLINE void meet_round_corner(gh_manifold *m, gh_vec2 away) {
    m->other_normal = m->normal;
    m->other_gap = m->gap;
    m->feature = GH_ROUND_CORNER;
    meet_corner(m, away);
}

GH_INLINE void meet_upright(gh_manifold *m, gh_vec2 half, bool is_round) {
    gh_vec2 sign = {m->offset[0] < 0 ? -1 : 1, m->offset[1] < 0 ? -1 : 1}, beyond = m->offset * sign - half;
    gh_vec2 along_x = {sign[0], 0}, along_y = {0, sign[1]};
    bool is_y = beyond[1] > beyond[0];
    m->normal = is_y ? along_y : along_x;
    m->other_normal = is_y ? along_x : along_y;
    m->gap = gh_most(beyond[0], beyond[1]);
    m->other_gap = gh_least(beyond[0], beyond[1]);

    if (is_round && m->other_gap > 0) meet_round_corner(m, beyond * sign);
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
        meet_round_corner(m, nearest);
        return;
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
    m->normal = m->other_normal = (gh_vec2){1, 0};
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

/* Whether only rounding has put the corner in the way. Passing those lets a shape fit a gap of its own size. */
static bool is_grazed(const gh_manifold *m) {
    if (m->other_gap < -GH_ROUNDING) return false;
    double parting = gh_dot(m->velocity, m->normal), other_parting = gh_dot(m->velocity, m->other_normal);
    if (m->feature != GH_ROUND_CORNER) return other_parting >= -GH_CREEP && parting < -GH_CREEP;
    return other_parting >= parting - GH_CREEP && gh_dot(m->normal, m->other_normal) > NEARLY_PARALLEL;
}

/* Whether a face goes under what is touched, as it leaves the corner that it shares with the other face. */
static bool is_covered(gh_vec2 face, gh_vec2 other, const gh_manifold *touch) {
    gh_vec2 along = gh_perpendicular(face);
    if (gh_dot(along, other) < 0) along = -along;
    return gh_dot(along, touch->normal) > LEAST_DIP &&
           (touch->feature == GH_FACE || gh_dot(along, touch->other_normal) > LEAST_DIP);
}

static bool is_with_fixed(const gh_near_pair *pair) {
    return pair->a->inverse_mass == 0 || pair->b->inverse_mass == 0;
}

/* Finds how a body of the pair touches something else, with normals in the sense of the pair's own. False if that is no
 * surface which the body moves along. */
static bool find_touch(const gh_solver *solver, const gh_near_pair *pair, const gh_near_pair *witness, double t,
                       const gh_manifold *m, gh_manifold *touch) {
    gh_manifold_at(solver, witness, t, touch);
    bool moves_with_body = 2 * gh_norm(touch->velocity) + 1 < gh_norm(m->velocity);
    if (touch->feature == GH_ROUND_CORNER || touch->gap > gh_skin_of_pair(pair) || moves_with_body) return false;

    if (witness->a != pair->a && witness->b != pair->b) {
        touch->normal = -touch->normal;
        touch->other_normal = -touch->other_normal;
    }

    /* Loose bodies are one surface only where they are flush. Otherwise those of a pile would sink into each other. */
    double alike = gh_most(gh_dot(touch->normal, m->normal), gh_dot(touch->normal, m->other_normal));
    return alike >= NEARLY_PARALLEL || (is_with_fixed(pair) && is_with_fixed(witness));
}

void gh_smooth_lip(const gh_solver *solver, const gh_near_pair *pair, double t, gh_manifold *m) {
    bool is_round = m->feature == GH_ROUND_CORNER;
    bool may_have_seams = is_with_fixed(pair) || pair->a->collider.part_count * pair->b->collider.part_count > 1;
    if (m->feature == GH_FACE || (is_round && !may_have_seams)) return;
    if (is_grazed(m)) {
        take_other_face(m);
        return;
    }

    /* What the two touch elsewhere votes against the face that it covers. A wall knows best about a wall, and a body
     * about a body. */
    int against[2] = {0, 0}, left = MOST_WITNESSES;
    for (int side = 0; side < 2; side++) {
        const gh_rigid_body *body = side ? pair->b : pair->a;
        GH_EACH_PAIR(witness, body) {
            if (witness == pair) continue;
            if (--left < 0) break;
            gh_manifold touch;
            if (!find_touch(solver, pair, witness, t, m, &touch)) continue;

            if (is_round) {
                double alike = gh_dot(touch.normal, m->normal);
                if (alike <= 0 || (m->gap + m->radius) * alike - m->radius < -gh_skin_of_pair(pair)) continue;
                m->normal = touch.normal;
                return;
            }

            int weight = witness->b->is_wall == pair->b->is_wall ? 2 : 1;
            if (is_covered(m->normal, m->other_normal, &touch)) against[0] |= weight;
            if (is_covered(m->other_normal, m->normal, &touch)) against[1] |= weight;
        }
    }

    /* Corner to corner and with no votes, the two get the benefit of the doubt: they meet on the gentler face. */
    bool is_gentler = gh_is_corner_to_corner(m) && gh_dot(m->velocity, m->normal) < -GH_CREEP &&
                      gh_dot(m->velocity, m->other_normal - m->normal) > 0;
    if (against[0] > against[1] || (!against[1] && is_gentler)) take_other_face(m);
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
