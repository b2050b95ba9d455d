/* Bodies that move: how far each has come in this frame, and moving them on. */
#ifndef GH_MOVES_H
#define GH_MOVES_H

#include "space/source.h"

/* Gives a space that was just filled from the source its moves, turns and swept bounds, if any body has moved. */
gh_status gh_load_moves(gh_space *space, gh_arena *arena, const gh_source *source, gh_result *result);

/* Moves each body by whole steps, from padded arrays. */
void gh_shift_bodies(gh_space *space, const int32_t *dx, const int32_t *dy);

#endif
