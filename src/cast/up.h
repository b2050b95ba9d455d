/* Which way is up, for one-way bodies and for walking. */
#ifndef GH_UP_H
#define GH_UP_H

#include "core/base.h"

GH_INLINE int gh_up_axis(gh_up up) {
    return up == GH_UP_MINUS_Y || up == GH_UP_PLUS_Y;
}

GH_INLINE int32_t gh_up_sign(gh_up up) {
    return up == GH_UP_MINUS_Y || up == GH_UP_MINUS_X ? -1 : 1;
}

GH_INLINE bool gh_faces_up(const double *normal, gh_up up) {
    return normal[gh_up_axis(up)] * gh_up_sign(up) > 0;
}

#endif
