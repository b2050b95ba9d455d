/* Sliding, for the calls that are built on it. */
#ifndef GH_SLIDE_H
#define GH_SLIDE_H

#include "cast/snap.h"

typedef struct gh_slider {
    gh_caller caller; /* its shape is needed only with `hits` */
    gh_hit *hits;     /* room for GH_MAX_SLIDE_HITS, or NULL */
    double bounce;
    int32_t nudge; /* in steps */
    gh_move move;  /* optional: the caller's own, not rounded. Each hit turns it */

    /* Set by each slide. */
    uint32_t hit_count;
    uint32_t first_body; /* or GH_NO_BODY */
} gh_slider;

GH_INLINE bool gh_slide_options_allowed(const gh_slide_options *options) {
    return (uint32_t)options->up <= GH_UP_PLUS_X && options->bounce >= 0 && options->bounce <= 1 && options->nudge >= 0;
}

/* Slides a shape that has area, and returns it as it ends. */
gh_proxy gh_slide(gh_slider *slider, const gh_motion *motion);

#endif
