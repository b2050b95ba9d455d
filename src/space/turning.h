/* Rounds the vertices of a turned shape. Its position and each vertex's offset are snapped to 1/256 of a step before
 * they meet. So the last bits of x and y play no part, and a shape that is moved by whole steps keeps its form. A
 * quarter turn likewise leaves a rectangle upright. */
#ifndef GH_TURNING_H
#define GH_TURNING_H

#include "core/doubles.h"

enum { GH_SNAPPED_PLACES = 8 };

/* The sum has just that many binary places, as its lowest bits. The half makes dropping them round. */
GH_INLINE gh_doubles v_snapped(gh_doubles position) {
    return position + (GH_ROUNDER / (1 << GH_SNAPPED_PLACES) + 0.5);
}

/* Takes snapped positions plus offsets. */
GH_INLINE gh_vec v_round_snapped(gh_doubles low, gh_doubles high) {
    return v_low_words((gh_double_bits)low >> GH_SNAPPED_PLACES, (gh_double_bits)high >> GH_SNAPPED_PLACES);
}

#endif
