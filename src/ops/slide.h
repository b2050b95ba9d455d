/* Sliding, for the calls that are built on it. */
#ifndef GH_SLIDE_H
#define GH_SLIDE_H

#include "ops/report.h"

typedef struct gh_slider {
    gh_reporter reporter; /* its shape is needed only with `hits` */
    gh_hit *hits;         /* room for GH_MAX_SLIDE_HITS, or NULL */

    /* Set by each slide. */
    uint32_t hit_count;
    uint32_t first_body; /* or GH_NO_BODY */
} gh_slider;

/* Slides a shape that has area, and returns it as it ends. */
gh_proxy gh_slide(gh_slider *slider, const gh_motion *motion);

#endif
