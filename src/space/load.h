#ifndef GH_LOAD_H
#define GH_LOAD_H

#include "space/space.h"

/* A space that is being filled. Until the end, each body sits at its place in the caller's columns. */
typedef struct gh_loader {
    gh_space space;
    const gh_column *columns;
    uint32_t off_rows; /* how many have layer 0 */
} gh_loader;

/* Reads the rows with vectors, and returns how many: it stops at a block with a value that may be a fault. */
uint32_t gh_load_blocks(gh_loader *load);

#endif
