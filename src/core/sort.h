/* Radix sorts, whose cost follows the count however large the keys. One that exhausts the arena leaves its items in
 * some order. */
#ifndef GH_SORT_H
#define GH_SORT_H

#include "core/arena.h"

typedef struct gh_keyed {
    uint32_t key, value;
} gh_keyed;

/* By i and then j, where no i is above most_i and no j above most_j. */
void gh_sort_pairs(gh_arena *arena, gh_pair *pairs, uint32_t count, uint32_t most_i, uint32_t most_j);

/* By key alone, where none is above most_key. It is stable. */
void gh_sort_keyed(gh_arena *arena, gh_keyed *items, uint32_t count, uint32_t most_key);

/* Ascending, where none is above `most`. */
void gh_sort_numbers(gh_arena *arena, uint32_t *numbers, uint32_t count, uint32_t most);

/* Writes 0, 1, 2 and so on. The array is padded. */
void gh_count_up(uint32_t *numbers, uint32_t count);

/* Replaces each count by `base` plus the counts before it. The array is padded. */
void gh_counts_to_starts(uint32_t *counts, uint32_t count, uint32_t base);

#endif
