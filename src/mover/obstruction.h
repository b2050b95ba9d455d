/* What stops a sliding shape: the rules for bodies that it starts inside, for one-way bodies, and for ties. */
#ifndef GH_OBSTRUCTION_H
#define GH_OBSTRUCTION_H

#include "mover/skin.h"

typedef struct gh_obstructions {
    gh_mover mover;
    bool frees; /* a shape that starts deep in the walls is pushed out of them */

    /* The surfaces that the shape is sunk into. */
    gh_plane sunk_in[2];
    uint32_t plane_count;

    /* The body that it is deepest in, if either has parts, or else GH_NO_BODY. Only the normal of its way out is set.
     */
    uint32_t buried_in;
    gh_plane way_out;

    bool has_headroom; /* false once there was no room to get over the lip of a one-way body */
} gh_obstructions;

/* Readies them for a shape with area. */
void gh_obstructions_start(gh_obstructions *walls, const gh_proxy *shape);

/* Finds the first body that blocks the move. False if there is none. */
bool gh_find_obstruction(gh_obstructions *walls, const gh_motion *motion, gh_sweep_hit *first);

bool gh_is_obstructed(gh_obstructions *walls, const gh_proxy *shape, int32_t dx, int32_t dy);

/* For a shape that starts inside a solid body: moves it out if it should be, or else finds what it is sunk into. False
 * if that changes nothing. */
bool gh_leave_or_sink(gh_obstructions *walls, gh_motion *motion);

#endif
