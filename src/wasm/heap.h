/* What the wasm modules' allocator needs from its host. */
#ifndef GH_HEAP_H
#define GH_HEAP_H

#include "wasm/exchange.h"

/* Adds zeroed pages to the end of the memory, and returns the first. NULL if the host refuses, or past GH_MAX_PAGES.
 * The glue supplies it, since it has views to renew, and since without wasm a refusal is an exception to catch. */
#ifdef __wasm__
__attribute__((import_name("grow")))
#endif
void *
gh_grow_memory(uint32_t pages);

#endif
