/* The commonest slide of a crowd: along a flat, upright wall, with nothing else in the way. */
#ifndef GH_GLIDE_H
#define GH_GLIDE_H

#include "mover/skin.h"

typedef struct gh_glide {
    int32_t move[2];  /* as far as the shape gets */
    uint32_t body;    /* that stopped it, or GH_NO_BODY */
    double normal[2]; /* out of that body */
} gh_glide;

/* Gives what the legs of a slide would, with no bounce or nudge. False if the slide is not that simple. */
bool gh_try_glide(const gh_mover *mover, const gh_motion *motion, gh_glide *glide);

#endif
