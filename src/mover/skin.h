/* The skin: what makes a moving shape forgiving. Hits are exact, but levels are drawn by hand and stored in floats. So
 * a shape passes over lips, fits a gap of its own size, and gets out of what it is slightly inside. */
#ifndef GH_SKIN_H
#define GH_SKIN_H

#include "cast/snap.h"

/* A face that meets a surface at a slope of less than one in this many does not stop a shape. */
enum { GH_SHALLOWEST = 8 };

/* What lies behind it reaches no further than `offset` along the normal. */
typedef struct gh_plane {
    double normal[2], offset;
} gh_plane;

typedef struct gh_entered {
    uint32_t body;
    double depth, normal[2];
} gh_entered;

/* What one slide or walk knows of the shape that it moves, and of the bodies in its way. */
typedef struct gh_mover {
    gh_caller caller;

    /* For a caller with no shape at hand, or NULL. It is seldom called. */
    gh_shape (*shape_of)(const void *context);
    const void *context;

    int32_t skin; /* in steps */

    /* A body that is pushing the shape is not in the way. Nor are those that move as one with it, if they are behind
     * the plane or the shape is inside them. */
    uint32_t pusher; /* or GH_NO_BODY */
    gh_plane pushed_from;

    uint32_t deepest;   /* the body or part that gh_depth_inside last found the shape in */
    bool met_inside;    /* a move has started inside a solid body */
    gh_entered entered; /* then one such body */
    bool was_squeezed;  /* it may have been let into a body, to fit a gap */
} gh_mover;

/* Readies the mover for a shape with area. */
void gh_mover_start(gh_mover *mover, const gh_proxy *shape);

GH_INLINE bool gh_is_one_way(const gh_mover *mover, uint32_t body) {
    return mover->caller.one_way && gh_layers_of(mover->caller.query->space, body).layer & mover->caller.one_way;
}

/* For assertions. */
GH_INLINE bool gh_is_unit(const double *normal) {
    return __builtin_fabs(gh_dot_product(normal, normal) - 1) < 1e-6;
}

bool gh_is_behind(const gh_plane *plane, const gh_proxy *body);

/* Whether there is a pusher, and this body moves as one with it. */
bool gh_moves_with_pusher(const gh_mover *mover, uint32_t body);

/* How near to a corner a hit with a lip can be. Among boxes, a lip stands only square to its surface. */
GH_INLINE int32_t gh_lip_reach(const gh_mover *mover, const gh_proxy *shape) {
    bool is_upright = shape->kind <= GH_KIND_BOX && mover->caller.query->space->kinds_present == GH_BOXES;
    return (mover->skin + 1) * (is_upright ? 1 : GH_SHALLOWEST);
}

/* Where every rule of a mover starts. False for a body that is not in the way, or is only the side of a tight gap. */
bool gh_mover_feels(gh_mover *mover, const gh_sweep *sweep, const gh_encounter *met, gh_sweep_hit *hit);

/* Whether a shape that was let into this body, to fit a gap, would now go further in. */
bool gh_squeezes_deeper(const gh_mover *mover, const gh_encounter *met, const gh_sweep_hit *hit);

/* A corner that stands out of a surface by no more than the skin. */
typedef struct gh_lip {
    double normal[2]; /* of the surface */
    double height;    /* how far the shape must go along that, to pass */
} gh_lip;

/* Whether a hit that `may_be_lip` is with one. It stands out by more than `least` steps. */
bool gh_find_lip(const gh_mover *mover, const gh_motion *motion, const gh_sweep_hit *hit, double least, gh_lip *lip);

/* How deep the shape is in any solid body, apart from the sides of a tight gap. */
double gh_depth_inside(gh_mover *mover, const gh_proxy *shape, double *normal);

/* Moves the shape out of solid bodies, if it is inside by no more than its skin, or there is a way out within `reach`
 * steps. False if it stays inside. */
bool gh_move_out(gh_mover *mover, gh_proxy *shape, double reach);

/* For assertions: whether a move leaves the shape outside every solid body that it started outside. */
bool gh_stays_outside(const gh_mover *mover, const gh_proxy *from, int32_t dx, int32_t dy);

#endif
