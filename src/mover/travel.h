/* One move of a walking shape: its own, or one that a moving body forces on it. */
#ifndef GH_TRAVEL_H
#define GH_TRAVEL_H

#include "mover/terrain.h"

typedef struct gh_walker {
    gh_terrain terrain;
    gh_proxy shape;
    gh_terrain_hit ground, wall, ceiling; /* each is open if there is none */
    int32_t nudge;                        /* in steps, for an upward move */
} gh_walker;

/* Makes the move. `ground` comes in as what the shape stands on, which it then keeps to, and goes out as what it ends
 * on. */
void gh_travel_by(gh_walker *walker, int32_t side, int32_t rise);

#endif
