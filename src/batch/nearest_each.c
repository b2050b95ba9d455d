/* The nearest bodies for each row of a table. */
#include "query/nearest.h"
#include "space/columns.h"

#include <math.h>

typedef struct points {
    gh_source source;
    int32_t *x, *y;
    uint32_t *masks;
} points;

static gh_status read_points(points *askers, gh_arena *arena, const gh_bodies *table, uint32_t resolution,
                             gh_result *result) {
    gh_source *source = &askers->source;
    uint32_t fields = GH_FIELD_BIT(GH_X) | GH_FIELD_BIT(GH_Y) | GH_FIELD_BIT(GH_LAYER) | GH_FIELD_BIT(GH_MASK);
    gh_status status = gh_source_open(source, arena, table, fields, resolution, result);
    if (status) return status;

    askers->x = GH_TAKE(arena, int32_t, source->count + GH_PADDING);
    askers->y = GH_TAKE(arena, int32_t, source->count + GH_PADDING);
    askers->masks = GH_TAKE(arena, uint32_t, source->count + GH_PADDING);
    if (arena->exhausted) return GH_OUT_OF_MEMORY;

    /* The layers are read only to check them. */
    bool allowed = gh_read_steps(source, GH_X, askers->x) && gh_read_steps(source, GH_Y, askers->y) &&
                   gh_read_bits(source, GH_LAYER, askers->masks) && gh_read_bits(source, GH_MASK, askers->masks);
    return allowed ? GH_OK : gh_source_fault(source, result);
}

static gh_status answer_each(gh_nearest *near, const points *askers, bool skip_own_row, gh_neighbours *neighbours,
                             gh_result *result) {
    const gh_source *source = &askers->source;
    const gh_ranking *ranking = &near->ranking;
    const gh_space *space = near->query.space;

    uint64_t total = (uint64_t)source->table->count * ranking->most;
    double *distances =
        total < INT32_MAX ? gh_result_start(result, (uint32_t)total, sizeof(double) + sizeof(int32_t)) : NULL;
    if (!distances) return GH_OUT_OF_MEMORY;
    int32_t *rows = (int32_t *)(distances + total);
    for (uint32_t at = 0; at < total; at++) {
        rows[at] = -1;
        distances[at] = INFINITY;
    }

    if (!space->swept.grid) gh_query_expect(&near->query, source->count);
    if (near->sight.query.space) gh_query_expect(&near->sight.query, source->count);

    gh_bulk bulk;
    bool has_bulk = false;
    double step = 1.0 / space->resolution;
    for (uint32_t asker = 0; asker < source->count && !near->query.arena->exhausted; asker++) {
        uint32_t probe = asker % GH_BULK_PROBES, left = gh_min_count(source->count - asker, GH_BULK_PROBES);
        if (!probe) has_bulk = gh_nearest_gather(near, askers->x + asker, askers->y + asker, left, &bulk);

        uint32_t row = source->rows ? source->rows[asker] : asker;
        near->query.filter = (gh_filter){askers->masks[asker], skip_own_row ? (int32_t)row : -1};
        gh_nearest_find(near, (gh_point){askers->x[asker], askers->y[asker]}, has_bulk ? &bulk : NULL, probe);

        for (uint32_t rank = 0, at = gh_place_of(source, asker) * ranking->most; rank < ranking->count; rank++, at++) {
            rows[at] = (int32_t)gh_row_of(space, ranking->entries[rank].body);
            distances[at] = ranking->entries[rank].key * step;
        }
    }

    result->count = (uint32_t)total;
    *neighbours = (gh_neighbours){rows, distances};
    return GH_OK;
}

gh_status gh_space_nearest_each(gh_space *space, const gh_bodies *table, const gh_nearest_options *options,
                                gh_neighbours *neighbours, gh_result *result) {
    gh_arena arena = {0};
    gh_nearest near;
    gh_status status = gh_nearest_init(&near, &arena, space, options, result);
    if (status) return status;

    points askers;
    status = read_points(&askers, &arena, table, space->resolution, result);
    if (!status) status = answer_each(&near, &askers, options && options->skip_own_row, neighbours, result);
    return gh_query_close(&near.query, result) ? GH_OUT_OF_MEMORY : status;
}
