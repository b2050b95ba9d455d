/* Reads the caller's columns a block at a time, with vectors. */
#ifndef GH_COLUMNS_H
#define GH_COLUMNS_H

#include "core/base.h"

/* Few enough rows to stay in the fastest cache. */
enum { GH_BLOCK = 256 };

typedef struct gh_block {
    const gh_column *columns;
    uint32_t first, count; /* at most GH_BLOCK rows */
    uint32_t resolution;
} gh_block;

/* Rounds one column into `steps`, which has room for GH_BLOCK. True if any value became GH_BAD_STEPS. */
bool gh_block_to_steps(const gh_block *block, gh_field field, int32_t *steps);

/* Turns the rounded sizes of one axis (GH_X or GH_Y) into far edges. Rows with bad values get arbitrary ones. */
void gh_block_to_far_edges(const gh_block *block, gh_field axis, const int32_t *near, int32_t *sizes);

/* Reads a column of 32-bit words, with `fallback` for an absent one. False if a value is not one. */
bool gh_block_to_bits(const gh_block *block, gh_field field, uint32_t fallback, uint32_t *bits);

#endif
