/* The memory that the JS glue and the kernel share. */
#include "wasm/exchange.h"

#include "core/result.h"
#include "core/simd.h"

gh_exchange *gh_exchange_block(void) {
    static gh_exchange shared;
    if (GH_LANES > 1) shared.has_simd = true;
    return &shared;
}

void *gh_stage(uint32_t size) {
    static gh_buffer stage;
    return gh_buffer_reserve(&stage, size, 0) ? stage.data : NULL;
}
