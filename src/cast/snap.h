/* A hit seldom falls on a whole step. This finds a whole step near it where the shape can be put. */
#ifndef GH_SNAP_H
#define GH_SNAP_H

#include "cast/sweep.h"

/* In steps: how far from a hit a shape may be put, outside a narrow notch. */
enum { GH_SNAP_REACH = 2 };

/* In steps. A place on the surface may come out this far inside it, as a double. */
#define GH_ON_SURFACE 1e-6

/* The nearest whole steps that do not lean into a surface through `exact`. */
void gh_round_outwards(const double *exact, const double *normal, int32_t *steps);

typedef bool gh_accepts_fn(void *context, const int32_t *steps);

/* Offers the whole steps within two of a point, nearest first, apart from those that lean into a surface through it.
 * False if none is accepted. */
bool gh_offer_steps_near(const double *exact, const double *normal, gh_accepts_fn *accepts, void *context,
                         int32_t *steps);

/* Offers whole steps from the start of the move until one is accepted, and leaves those in `steps`. It tries all within
 * two steps of the hit that do not lean into the body, nearest first, then ever further back along the move. The
 * last offer is the start itself, which stands whatever the answer. */
void gh_snap_to_steps(const int32_t *move, const gh_toi *toi, gh_accepts_fn *accepts, void *context, int32_t *steps);

typedef struct gh_caller {
    gh_query_context *query;
    const gh_shape *shape; /* as the caller gave it */
    uint32_t one_way;
    gh_up up;
    bool grows_specks;
    int32_t step_up; /* in steps, for a shape that has ground under it. Otherwise 0 */
} gh_caller;

/* Whether `trial` is in no body that `known` is outside, and no deeper in one that it is only just inside. It may be in
 * a one-way body, unless it has just sunk in, or got into the side of one that it would step on to. In a swept context,
 * bodies that move do not count. */
bool gh_is_clear(const gh_caller *caller, const gh_proxy *trial, const gh_proxy *known);

/* A shape with no area is grown by one step, so that it can be moved as any other. */
GH_INLINE void gh_grow_speck(gh_proxy *shape) {
    if (gh_proxy_is_ray(shape)) shape->radius = 1;
}

/* The proxy that the caller's shape would have at this x and y. False if that is past the coordinate limit, where no
 * call would take it back. */
bool gh_pass_back(const gh_caller *caller, double x, double y, gh_proxy *proxy, gh_hull_room *room);

/* The hit of one move or leg, in the caller's units. */
gh_hit gh_exact_hit(const gh_space *space, const gh_motion *motion, const gh_toi *toi, uint32_t body);

/* The same, such that it can be passed back. At its x and y the shape is not inside the body, nor with `is_first` any
 * other, unless the context sees the body move. */
gh_hit gh_hit_in_user_units(const gh_caller *caller, const gh_motion *motion, const gh_toi *toi, uint32_t body,
                            bool is_first);

#endif
