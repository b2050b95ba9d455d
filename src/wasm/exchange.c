/* What the JS glue needs beside gridhit.h: a fixed place for arguments and results, and one to copy arrays into. */
#include "core/simd.h"

typedef struct exchange {
    gh_result result;
    gh_bodies bodies;
    gh_shape shapes[2];
    gh_filter filter;
    gh_frame frame;
    gh_events events;
    gh_fixed_grid grid;
    uint32_t has_simd;
} exchange;

/* web/lib/abi.js repeats these. */
_Static_assert(offsetof(gh_result, count) == 8 && offsetof(gh_result, candidates) == 24, "gh_result moved");
_Static_assert(offsetof(exchange, bodies) == 32 && sizeof(gh_column) == 16, "gh_bodies moved");
_Static_assert(offsetof(exchange, shapes) == 168 && sizeof(gh_shape) == 48, "gh_shape moved");
_Static_assert(offsetof(exchange, filter) == 264 && offsetof(exchange, frame) == 272, "gh_frame moved");
_Static_assert(offsetof(exchange, events) == 304 && offsetof(exchange, grid) == 332, "gh_events moved");
_Static_assert(offsetof(exchange, has_simd) == 344 && sizeof(gh_hit) == 48, "gh_hit moved");

exchange *gh_exchange(void) {
    static exchange shared;
    if (GH_LANES > 1) shared.has_simd = true;
    return &shared;
}

/* Scratch that all spaces share. NULL if memory ran out. */
void *gh_stage(uint32_t size) {
    static gh_buffer stage;
    return gh_buffer_reserve(&stage, size, 0) ? stage.data : NULL;
}
