/* The narrow phase: how two bodies lie to each other at one moment. */
#ifndef GH_MANIFOLD_H
#define GH_MANIFOLD_H

#include "solver/solver.h"

typedef enum gh_feature {
    GH_FACE,        /* or the rims of two circles */
    GH_END_OF_FACE, /* within the skin of a corner, where another face may be the one that matters */
    GH_ROUND_CORNER
} gh_feature;

typedef struct gh_manifold {
    gh_vec2 normal; /* from a to b */
    double gap;     /* below 0 in an overlap */
    double radius;  /* of the two together */
    gh_feature feature;
    gh_vec2 other_normal; /* of that other face, or of the face that a round corner is nearest to */
    double other_gap;

    gh_vec2 offset;         /* from a's position to b's */
    gh_vec2 velocity, pull; /* of b's surface, as a sees it. The spin of a disc is left out */
} gh_manifold;

/* Whether the two would miss each other on the other face, but for rounding. */
GH_INLINE bool gh_is_corner_to_corner(const gh_manifold *m) {
    return m->feature == GH_END_OF_FACE && m->other_gap >= -GH_ROUNDING;
}

void gh_manifold_at(const gh_solver *solver, const gh_near_pair *pair, double t, gh_manifold *m);

/* For two bodies that touch. Where a corner is only a lip of the surface that one of them moves along, gives the
 * manifold that surface's normal. */
void gh_smooth_lip(const gh_solver *solver, const gh_near_pair *pair, double t, gh_manifold *m);

/* From a's position to where the two meet. Where flat faces do, that is the middle of what they share. */
gh_vec2 gh_meeting_point(const gh_solver *solver, const gh_near_pair *pair, double t, const gh_manifold *m);

/* Records the pair's first meeting for the table of hits, unless it has one. */
void gh_note_meeting(gh_solver *solver, gh_near_pair *pair, double t, const gh_manifold *m, double speed);

#endif
