/* One pass of pushing a crowd apart: from the pairs that overlap, to a move for each body. */
#ifndef GH_PUSHES_H
#define GH_PUSHES_H

#include "space/source.h"
#include "space/space.h"

/* In steps. However large a body is, no pass pushes it further, so that two and a short move fit one slide. */
enum { GH_LONGEST_PUSH = GH_MAX_STEPS / 3 };

typedef struct gh_crowd {
    const gh_space *bodies;
    const uint32_t *rows;   /* of each body, or NULL if that is its number */
    const uint32_t *masses; /* from gh_read_masses */
    float strength;
    int32_t shortest_side; /* of any bounds, and at most GH_LONGEST_PUSH */
    gh_arena *arena;
} gh_crowd;

/* Fills a padded array, in a form of its own. False if a mass is not above 0. */
bool gh_read_masses(const gh_source *source, uint32_t *masses);

/* Writes each body's push, in whole steps, to padded arrays. The order of the pairs makes no difference, and those
 * that have parted do nothing. Their list is padded, and its padding is overwritten. */
void gh_find_pushes(gh_arena *arena, const gh_crowd *crowd, gh_pair *pairs, uint32_t count, int32_t *dx, int32_t *dy);

#endif
