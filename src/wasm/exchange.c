/* The memory that the JS glue and the kernel share. */
#include "wasm/exchange.h"

#include "core/result.h"
#include "core/simd.h"

gh_exchange *gh_exchange_block(void) {
    static gh_exchange shared;
    if (GH_LANES > 1) shared.has_simd = true;
    return &shared;
}

void *gh_stage(uint32_t size, gh_stage_use use) {
    static gh_buffer stages[GH_STAGE_COUNT];
    return gh_buffer_reserve(&stages[use], size, 0) ? stages[use].data : NULL;
}
