/* Finds the moving body that runs into a shape, for slides and walks alike. */
#ifndef GH_PUSHER_H
#define GH_PUSHER_H

#include "mover/skin.h"

/* No shape is pushed more often in one call. */
enum { GH_MAX_PUSHES = 4 };

typedef struct gh_push {
    gh_sweep_hit hit;
    double depth;   /* how far behind the surface that met it the shape would end */
    double move[2]; /* of the body's point that met it */
} gh_push;

/* Whether a body may push. It may set the hit's `tie`. */
typedef bool gh_may_push_fn(void *context, const gh_proxy *body, gh_push *push);

typedef struct gh_push_search {
    gh_query_context before; /* it sees the bodies as the frame starts */
    const gh_mover *mover;
    gh_may_push_fn *may_push;
    void *context;
} gh_push_search;

void gh_push_search_init(gh_push_search *search, const gh_mover *mover, gh_may_push_fn *may_push, void *context);

/* A body's edges are rounded anew in each frame, so they may have been this many steps from where its move says. */
int32_t gh_slack_of(const gh_space *space, uint32_t body);

/* Finds the first body that runs into the shape, while that makes its move. False if there is none. */
bool gh_find_push(gh_push_search *search, const gh_motion *motion, gh_push *first);

/* For a mover with no pusher: makes that the body which the shape is deepest in, if it was outside as the frame began.
 * No plane goes with it. */
bool gh_find_chaser(gh_mover *mover, const gh_proxy *shape);

/* Writes how far the body's point that touches the shape moves in the frame. They touch at the share `t` of that. */
void gh_move_at_contact(const gh_space *space, const gh_sweep_hit *hit, const gh_proxy *body, const gh_proxy *shape,
                        double t, double *move);

/* The move from one place of a shape to another. False if that is longer than any move may be. */
bool gh_motion_between(const gh_proxy *from, const gh_proxy *to, gh_motion *motion);

#endif
