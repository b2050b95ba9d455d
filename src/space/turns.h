/* Bodies that turn during the frame. */
#ifndef GH_TURNS_H
#define GH_TURNS_H

#include "space/source.h"

/* The turn of a body at x, y, from one allowed rotation to another. */
gh_turn gh_turn_between(double x, double y, double from, double to, uint32_t resolution);

/* Sets a body's swept bounds from its bounds, move and turn. */
void gh_sweep_body(gh_space *space, uint32_t body);

/* Gives a space that has its moves and swept bounds the turns of the source, if any body has turned. */
gh_status gh_load_turns(gh_space *space, gh_arena *arena, const gh_source *source, gh_result *result);

#endif
