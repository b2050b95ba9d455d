/* A short cut for casts of circles among circles. */
#ifndef GH_LEADERS_H
#define GH_LEADERS_H

#include "batch/batch.h"
#include "index/bulk.h"

/* Drops, from the lists of `count` items, bodies that cannot be the first that the item's cast hits. */
void gh_keep_leaders(const gh_batch *batch, gh_bulk *bulk, uint32_t first_item, uint32_t count);

#endif
