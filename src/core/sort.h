#ifndef GH_SORT_H
#define GH_SORT_H

#include "core/base.h"

/* A stable radix sort by i and then j, where no i is above most_i and no j above most_j. With most_j 0, j is only
 * carried along. The cost follows `count`, however large the keys. False if memory ran out. */
bool gh_sort(gh_pair *items, uint32_t count, uint32_t most_i, uint32_t most_j);

/* Writes 0, 1, 2 and so on. The array is padded. */
void gh_count_up(uint32_t *numbers, uint32_t count);

/* Replaces each count by `base` plus the counts before it. The array is padded. */
void gh_counts_to_starts(uint32_t *counts, uint32_t count, uint32_t base);

#endif
