/* A cast for each row of a table. */
#include "batch/batch.h"
#include "cast/cast.h"

#include <string.h>

typedef struct table_cast {
    gh_batch batch;
    int32_t *rows;
    double *t, *nx, *ny;
} table_cast;

static void cast_item(void *context, uint32_t item, const gh_motion *motion) {
    table_cast *cast = context;
    gh_sweep_hit first;
    if (!gh_cast_first(&cast->batch.query, motion, &first)) return;

    uint32_t place = gh_place_of(&cast->batch.source, item);
    cast->rows[place] = (int32_t)gh_row_of(cast->batch.query.space, first.body);
    cast->t[place] = first.toi.t;
    cast->nx[place] = first.toi.normal[0];
    cast->ny[place] = first.toi.normal[1];
}

/* Lays the four columns out in the result, and fills them with misses. */
static bool start_with_misses(table_cast *cast, uint32_t length, gh_result *result) {
    double *t = cast->t = gh_result_start(result, length, 3 * sizeof(double) + sizeof(int32_t));
    if (!t) return false;
    cast->nx = t + length;
    cast->ny = cast->nx + length;
    cast->rows = (int32_t *)(cast->ny + length);

    for (uint32_t place = 0; place < length; place++)
        t[place] = 1;
    memset(cast->nx, 0, 2 * sizeof(double) * length);
    memset(cast->rows, -1, sizeof(int32_t) * length);
    return true;
}

gh_status gh_space_cast_each(gh_space *space, const gh_bodies *bodies, gh_casts *casts, gh_result *result) {
    table_cast cast;
    gh_status status = gh_batch_open(&cast.batch, space, bodies, 0, result);
    if (!status && !start_with_misses(&cast, bodies->count, result)) status = GH_OUT_OF_MEMORY;

    if (!status) {
        cast.batch.wants_first = true;
        gh_query_use_swept(&cast.batch.query);
        gh_batch_visit(&cast.batch, cast_item, &cast);
        *casts = (gh_casts){cast.rows, cast.t, cast.nx, cast.ny};
    }
    return gh_batch_close(&cast.batch, status, result);
}
