/* Decides which of the bodies that a sliding shape hits also block it. */
#include "mover/obstruction.h"

#include "cast/internal_edges.h"
#include "cast/up.h"
#include "geometry/support.h"
#include "mover/abutting.h"
#include "mover/push_out.h"

#include <math.h>

void gh_obstructions_start(gh_obstructions *walls, const gh_proxy *shape) {
    gh_mover_start(&walls->mover, shape);
    walls->plane_count = 0;
    walls->buried_in = GH_NO_BODY;
    walls->has_headroom = true;
}

/* A one-way body blocks a shape that comes from outside into a part that faces up, or into a lip of such a part. */
GH_NOINLINE static bool holds(const gh_obstructions *walls, const gh_motion *motion, const gh_encounter *met,
                              gh_sweep_hit *hit) {
    GH_ASSERT(gh_is_one_way(&walls->mover, hit->body));
    const gh_mover *mover = &walls->mover;
    gh_toi *toi = &hit->toi;
    gh_up up = mover->caller.up;
    if (toi->inside) return false;

    /* It has no side to stop the shape, so a sharp corner counts as its top. */
    gh_corner corner;
    bool is_at_corner = gh_corner_of(&met->body, &met->difference, met->move, toi, &corner);
    if (is_at_corner && corner.is_sharp && !gh_faces_up(toi->normal, up)) {
        toi->normal[0] = corner.other[0];
        toi->normal[1] = corner.other[1];
    }

    gh_lip lip;
    if (!gh_faces_up(toi->normal, up))
        return hit->may_be_lip && walls->has_headroom && gh_find_lip(mover, motion, hit, GH_ON_SURFACE, &lip) &&
               gh_faces_up(lip.normal, up);

    gh_proxy joint = gh_proxy_of_point(corner.at);
    return !is_at_corner || !gh_enters_from_within(mover, motion, hit, &joint);
}

/* All the bodies behind a surface that the shape is sunk into act as one, which blocks only a move that goes deeper. */
GH_NOINLINE static const gh_plane *plane_of(const gh_obstructions *walls, const gh_motion *motion, const gh_proxy *body,
                                            const gh_sweep_hit *hit) {
    GH_ASSERT(walls->plane_count >= 1 && walls->plane_count <= 2);
    for (const gh_plane *plane = walls->sunk_in; plane < walls->sunk_in + walls->plane_count; plane++)
        if (gh_is_behind(plane, body) && (hit->toi.inside || gh_enters_from_within(&walls->mover, motion, hit, body) ||
                                          gh_is_seam(&walls->mover, motion, hit, body)))
            return plane;
    return NULL;
}

/* So do the parts of a body that the shape is buried in. Each has a way out of its own, and together those trap it. */
GH_NOINLINE static const gh_plane *plane_of_parts(const gh_obstructions *walls, const gh_motion *motion,
                                                  const gh_proxy *part, const gh_sweep_hit *hit) {
    bool is_within = hit->toi.inside || (!walls->plane_count && gh_is_seam(&walls->mover, motion, hit, part));
    return is_within ? &walls->way_out : NULL;
}

static bool blocks(const gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *hit) {
    gh_obstructions *walls = sweep->context;
    if (!gh_mover_feels(&walls->mover, sweep, met, hit)) return false;

    /* A face comes before a corner at the same time, or shapes would catch where two tiles of a floor meet. */
    hit->tie = hit->toi.corner;
    if (gh_is_one_way(&walls->mover, hit->body)) return holds(walls, sweep->motion, met, hit);

    const gh_plane *plane = walls->plane_count ? plane_of(walls, sweep->motion, &met->body, hit) : NULL;
    if (!plane && gh_whole_of(hit->body) == walls->buried_in)
        plane = plane_of_parts(walls, sweep->motion, &met->body, hit);
    if (!plane) return !hit->toi.inside || gh_goes_deeper(&met->difference, met->move);

    /* The side of a tile that the shape only touches must not answer for the surface. */
    if (!hit->toi.inside) hit->tie += 2;
    for (int axis = 0; hit->toi.inside && axis < 2; axis++)
        hit->toi.normal[axis] = plane->normal[axis] + 0.0;
    return met->move[0] * plane->normal[0] + met->move[1] * plane->normal[1] < -GH_ON_SURFACE;
}

bool gh_find_obstruction(gh_obstructions *walls, const gh_motion *motion, gh_sweep_hit *first) {
    GH_ASSERT(!motion->is_ray);
    const gh_caller *caller = &walls->mover.caller;
    if (!gh_sweep_first(&(gh_sweep){caller->query, motion, blocks, .context = walls}, first)) return false;

    /* Among boxes, a face that comes with the corner has already taken its place. */
    if (first->toi.corner)
        gh_hide_slanted_edge(caller->query, motion, first->body, caller->one_way, caller->up, &first->toi);
    return true;
}

bool gh_is_obstructed(gh_obstructions *walls, const gh_proxy *shape, int32_t dx, int32_t dy) {
    gh_sweep_hit hit;
    return (dx | dy) && gh_find_obstruction(walls, &(gh_motion){*shape, .move = {dx, dy}}, &hit);
}

/* ---- Starting inside ---- */

static float stop_at_other(void *context, uint32_t body, const gh_bounds *bounds) {
    (void)bounds;
    return body == *(const uint32_t *)context ? GH_GO_ON : GH_STOP;
}

/* Whether the shape has only the body that it is inside within the margin, as it makes this move. */
static bool is_alone(gh_mover *mover, const gh_proxy *shape, const int32_t *move, int32_t margin) {
    gh_bounds reach = gh_bounds_grown(gh_bounds_swept(gh_proxy_reach(shape), move[0], move[1]), margin);
    return !gh_search_region(mover->caller.query, reach, stop_at_other, &mover->entered.body);
}

static void leave_or_sink_among_many(gh_obstructions *walls, gh_proxy *shape) {
    gh_mover *mover = &walls->mover;
    if (gh_move_out(mover, shape, walls->frees ? 2 * gh_longer_side(shape) : 0) || walls->frees || !mover->skin) return;

    gh_way_out way;
    double normal[2], reach = gh_shorter_side(shape) / 2 + 1;
    double depth = gh_depth_inside(mover, shape, normal);
    if (gh_is_part(mover->deepest) || gh_is_compound(shape)) {
        const gh_query_context *query = mover->caller.query;
        walls->buried_in = gh_whole_of(mover->deepest);
        gh_way_out_of(query->arena, query->space, walls->buried_in, shape, walls->way_out.normal);
    }

    if (depth > reach || !gh_find_way_out(mover->caller.query, shape, reach, mover->caller.one_way, &way)) return;

    /* A way out that is square to the surface which it leaves leans on no other. It only ends where two pieces meet. */
    gh_motion back = {gh_proxy_moved(*shape, way.move[0], way.move[1]), .move = {-way.move[0], -way.move[1]}};
    gh_sweep_hit left;
    walls->plane_count = 0;
    bool is_square = (way.move[0] | way.move[1]) && gh_find_obstruction(walls, &back, &left) &&
                     fabs(way.move[0] * left.toi.normal[1] - way.move[1] * left.toi.normal[0]) <= GH_SNAP_REACH;

    for (int nth = 0; nth < 2 - is_square; nth++) {
        const double *own = is_square ? left.toi.normal : way.normals[nth];
        double offset = mover->skin - gh_reach_along(&back.shape, (double[]){-own[0], -own[1]});
        walls->sunk_in[walls->plane_count++] = (gh_plane){{own[0], own[1]}, offset};
    }
}

GH_NOINLINE bool gh_leave_or_sink(gh_obstructions *walls, gh_motion *motion) {
    gh_mover *mover = &walls->mover;
    const gh_entered *in = &mover->entered;
    gh_proxy *shape = &motion->shape;
    GH_ASSERT(mover->met_inside);

    /* One convex body has no seams, and its own way out is the nearest. */
    if (in->depth > mover->skin && !gh_is_part(in->body) && !gh_is_compound(shape)) {
        /* That way may lead into the next tile. So may a move that is turned, which strays by up to half its length. */
        double stray = (fabs((double)motion->move[0]) + fabs((double)motion->move[1])) / 2;
        if (!walls->frees && is_alone(mover, shape, motion->move, gh_shift_steps(in->depth + stray))) return false;

        int32_t out[2];
        if (walls->frees && in->depth < 2 * gh_longer_side(shape) && in->depth < GH_MAX_SHIFT) {
            gh_round_outwards((double[]){in->depth * in->normal[0], in->depth * in->normal[1]}, in->normal, out);
            if (is_alone(mover, shape, out, 0)) {
                *shape = gh_proxy_moved(*shape, out[0], out[1]);
                return true;
            }
        }
    }
    leave_or_sink_among_many(walls, shape);
    return true;
}
