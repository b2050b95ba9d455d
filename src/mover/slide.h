/* Sliding, for the calls that are built on it. */
#ifndef GH_SLIDE_H
#define GH_SLIDE_H

#include "mover/end.h"
#include "mover/obstruction.h"

typedef struct gh_slider {
    gh_obstructions walls;
    gh_hit *hits; /* room for GH_MAX_SLIDE_HITS, or NULL */
    double bounce;
    int32_t nudge;  /* in steps */
    gh_move move;   /* optional: the caller's own, not rounded. Each hit turns it */
    bool is_pushed; /* by the bodies that move */

    /* Set by each slide. */
    uint32_t hit_count;
    uint32_t first_body; /* or GH_NO_BODY */
    bool was_nudged;
} gh_slider;

GH_INLINE bool gh_slide_options_allowed(const gh_slide_options *options) {
    return (uint32_t)options->up <= GH_UP_PLUS_X && options->bounce >= 0 && options->bounce <= 1 && options->nudge >= 0;
}

/* A slider that keeps no hits, and that moving bodies push. */
void gh_slider_init(gh_slider *slider, gh_query_context *query, const gh_slide_options *options);

/* Slides a shape, and returns it as it ends. A speck is grown first. */
gh_proxy gh_slide(gh_slider *slider, const gh_motion *motion);

/* Where the caller's shape ends, which was asked to move `by`. Its motion is that move, rounded. */
void gh_end_slide(gh_slider *slider, const gh_motion *motion, const gh_proxy *finish, const gh_move *by, gh_end *end);

/* The two ways that gh_slide goes, once it has started the slider. In the first, nothing pushes the shape. */
gh_proxy gh_slide_at_rest(gh_slider *slider, const gh_motion *motion);
gh_proxy gh_slide_among_moving(gh_slider *slider, const gh_motion *motion);

#endif
