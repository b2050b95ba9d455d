/* Reads and checks the items. They are loaded as a space of their own, which lasts for the call. */
#include "batch/batch.h"

#include "geometry/load.h"
#include "space/columns.h"

gh_status gh_batch_open(gh_batch *batch, gh_space *among, const gh_bodies *table, uint32_t more_fields,
                        gh_result *result) {
    gh_arena *arena = &batch->arena;
    gh_source *source = &batch->source;
    *arena = (gh_arena){0};
    batch->wants_first = false;
    batch->bodies = (gh_space){0};
    gh_query_init(&batch->query, arena, among, NULL);

    uint32_t fields = GH_BODY_FIELDS | GH_MOVE_FIELDS | more_fields;
    gh_status status = gh_source_open(source, arena, table, fields, among->resolution, result);
    if (status) return status;

    gh_source unnumbered = *source;
    unnumbered.rows = NULL;
    status = gh_load_source(&batch->bodies, arena, &unnumbered, result);
    if (status) return status;

    batch->dx = GH_TAKE(arena, int32_t, source->count + GH_PADDING);
    batch->dy = GH_TAKE(arena, int32_t, source->count + GH_PADDING);
    if (arena->exhausted) return GH_OUT_OF_MEMORY;

    bool allowed = gh_read_steps(source, GH_DX, batch->dx) && gh_read_steps(source, GH_DY, batch->dy);
    return allowed ? GH_OK : gh_source_fault(source, result);
}

gh_status gh_batch_close(gh_batch *batch, gh_status status, gh_result *result) {
    gh_space_release(&batch->bodies);
    if (gh_query_close(&batch->query, result)) return GH_OUT_OF_MEMORY;
    if (!status) result->count = batch->source.table->count;
    return status;
}

gh_status gh_batch_check_area(const gh_batch *batch, gh_result *result) {
    const gh_space *bodies = &batch->bodies;
    bool may_be_slanted = bodies->kinds_present & ~(GH_CIRCLES | GH_BOXES);

    for (uint32_t first = 0; first < bodies->count; first += GH_LANES) {
        /* The bounds of a point are two steps wide. */
        gh_vec_bounds b = v_load_bounds(bodies->index.bounds + first);
        uint32_t thin = may_be_slanted ? ~0U : v_movemask(v_less(v_min(b.x1 - b.x0, b.y1 - b.y0), v_splat(3)));

        for (thin &= v_filled(bodies->count - first); thin; thin &= thin - 1) {
            uint32_t item = first + gh_lowest_bit(thin);
            gh_proxy proxy = gh_proxy_of(bodies, item);
            if (gh_proxy_is_ray(&proxy)) return gh_fail(result, GH_NO_AREA, gh_place_of(&batch->source, item));
        }
    }
    return GH_OK;
}
