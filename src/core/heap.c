/* The only calls to the allocator, in native builds. The C tests link their own version of this file to make
 * allocations fail. */
#include "core/base.h"

#include <stdlib.h>

void *gh_allocate(uint64_t size) {
    return size < SIZE_MAX / 2 ? malloc(size ? (size_t)size : 1) : NULL;
}

void gh_free(void *memory) {
    free(memory);
}
