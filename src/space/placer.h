/* The part of the loader that deals with centred rectangles and outlines. */
#ifndef GH_PLACER_H
#define GH_PLACER_H

#include "space/load.h"

gh_place_fn gh_place_shapes;

#endif
