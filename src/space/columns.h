/* Reads the columns of a source with vectors. These only notice a bad value; gh_source_fault names it. */
#ifndef GH_COLUMNS_H
#define GH_COLUMNS_H

#include "space/source.h"

/* Few enough bodies to stay in the fastest cache. */
enum { GH_BLOCK = 256 };

/* What a value becomes when its rule refuses it. */
#define GH_BAD_STEPS INT32_MIN

/* Some of a source's bodies. An array for a block has room for its count, rounded up to whole vectors. */
typedef struct gh_block {
    const gh_source *source;
    uint32_t first, count;
} gh_block;

/* The block that starts at this body. Past the last one, it is empty. */
GH_INLINE gh_block gh_block_at(const gh_source *source, uint32_t first) {
    GH_ASSERT(first <= source->count);
    return (gh_block){source, first, gh_min_count(source->count - first, GH_BLOCK)};
}

#define GH_EACH_BLOCK(block, from)                                                                                     \
    for (gh_block block = gh_block_at(from, 0); (block).count;                                                         \
         (block) = gh_block_at(from, (block).first + (block).count))

/* Rounds a column of coordinates or sizes. False if any became GH_BAD_STEPS. */
bool gh_block_to_steps(const gh_block *block, gh_field field, int32_t *steps);

/* Turns the rounded sizes of one axis into far edges, rounded from near + size. Bad values give arbitrary ones. */
void gh_block_to_far_edges(const gh_block *block, gh_field near, gh_field size, const int32_t *near_steps,
                           int32_t *size_steps);

typedef union gh_block_values {
    double doubles[GH_BLOCK];
    float floats[GH_BLOCK];
    int32_t ints[GH_BLOCK];
} gh_block_values;

/* A column of any type as doubles, unchecked and in whole vectors: the caller's own, or a copy in `spare`. */
const double *gh_block_to_doubles(const gh_block *block, gh_field field, gh_block_values *spare);

/* Reads a column of 32-bit words. False if a value is not one. */
bool gh_block_to_bits(const gh_block *block, gh_field field, uint32_t *bits);

/* The same two for every body, into a padded array. */
bool gh_read_steps(const gh_source *source, gh_field field, int32_t *steps);
bool gh_read_bits(const gh_source *source, gh_field field, uint32_t *bits);

#endif
