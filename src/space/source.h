/* A caller's table, opened for reading: every column resolved, and the rows that are chosen and on put in order. */
#ifndef GH_SOURCE_H
#define GH_SOURCE_H

#include "space/fields.h"

typedef struct gh_source {
    const gh_bodies *table;
    uint32_t resolution;
    uint32_t fields;                   /* those that the call reads */
    uint32_t given;                    /* those of them that the table has a column for */
    uint32_t shape_count;              /* a call that reads no GH_ROTATION takes only circles and boxes */
    gh_column columns[GH_FIELD_COUNT]; /* none is absent: such a field has its fallback as a constant */

    /* The bodies, by row. Each array is NULL where it would read 0, 1, 2 and so on. */
    uint32_t count;
    uint32_t *places; /* in the columns */
    uint32_t *rows;
} gh_source;

GH_INLINE bool gh_source_varies(const gh_source *source, gh_field field) {
    return source->columns[field].type != GH_CONSTANT;
}

GH_INLINE uint32_t gh_place_of(const gh_source *source, uint32_t body) {
    GH_ASSERT(body < source->count);
    return source->places ? source->places[body] : body;
}

/* One value, as the caller gave it. */
GH_INLINE double gh_source_value(const gh_source *source, gh_field field, uint32_t place) {
    const gh_column *column = &source->columns[field];
    GH_ASSERT(place < source->table->count);

    if (column->type == GH_FLOAT64) return ((const double *)column->data)[place];
    if (column->type == GH_FLOAT32) return ((const float *)column->data)[place];
    if (column->type == GH_INT32) return ((const int32_t *)column->data)[place];
    return column->constant;
}

/* A whole column as the caller gave it, with the rows that are off or not chosen. */
void gh_source_copy(const gh_source *source, gh_field field, double *values);

/* Opens the table for a call that reads this set of fields. The source lasts as long as the arena. */
gh_status gh_source_open(gh_source *source, gh_arena *arena, const gh_bodies *table, uint32_t fields,
                         uint32_t resolution, gh_result *result);

/* For a reader that has met a bad value: names the first one in the table. */
gh_status gh_source_fault(const gh_source *source, gh_result *result);

#endif
