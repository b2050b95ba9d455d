/* Opens a table: finds its columns, and decides which of its rows are bodies. */
#include "space/source.h"

#include "core/simd.h"
#include "core/sort.h"
#include "space/columns.h"

#include <string.h>

/* False if a column has no type. */
static bool resolve_columns(gh_source *source) {
    source->given = 0;
    for (gh_field field = 0; field < GH_FIELD_COUNT; field++) {
        const gh_column *column = &source->table->columns[field];
        if ((uint32_t)column->type > GH_FLOAT64) return false;

        bool is_given = column->type != GH_ABSENT && source->fields & GH_FIELD_BIT(field);
        source->columns[field] = is_given ? *column : (gh_column){GH_CONSTANT, NULL, gh_fields[field].fallback};
        source->given |= (uint32_t)is_given << field;
    }

    /* A table with sizes but no radius and no shapes holds boxes. */
    uint32_t says_otherwise = source->given & (GH_FIELD_BIT(GH_SHAPE) | GH_FIELD_BIT(GH_R));
    if (!says_otherwise) source->columns[GH_SHAPE].constant = GH_BOX;
    return true;
}

/* Puts the chosen rows in ascending order, by marking each in a bitmap. */
GH_NOINLINE static gh_status order_chosen_rows(gh_source *source, gh_arena *arena, gh_result *result) {
    const uint32_t *listed = source->table->chosen;
    uint32_t length = source->table->count, word_count = (length + 31) / 32;
    uint32_t *rows = source->places = source->rows = GH_TAKE(arena, uint32_t, source->count);
    uint32_t *marks = GH_TAKE(arena, uint32_t, word_count);
    if (!marks) return GH_OUT_OF_MEMORY;

    memset(marks, 0, word_count * sizeof *marks);
    for (uint32_t at = 0, count = source->count; at < count; at++) {
        uint32_t row = listed[at], bit = 1U << row % 32;
        if (row >= length) return gh_refuse(result, GH_FAULT_ROWS, at);
        if (marks[row / 32] & bit) return gh_fail(result, GH_REPEATED_ROW, row);
        marks[row / 32] |= bit;
    }

    for (uint32_t word = 0; word < word_count; word++)
        for (uint32_t bits = marks[word]; bits; bits &= bits - 1)
            *rows++ = 32 * word + gh_lowest_bit(bits);
    return GH_OK;
}

/* The same for a table that numbers its rows, which may be spread over a far larger range. */
GH_NOINLINE static gh_status order_numbered_rows(gh_source *source, gh_arena *arena, gh_result *result) {
    uint32_t count = source->count;
    uint32_t *rows = source->rows = GH_TAKE(arena, uint32_t, count);
    uint32_t *places = source->places = GH_TAKE(arena, uint32_t, count);
    gh_mark mark = arena->top;
    gh_keyed *order = GH_TAKE(arena, gh_keyed, count);
    if (!order) return GH_OUT_OF_MEMORY;

    uint32_t row_bits = 0;
    bool ascending = true;
    for (uint32_t at = 0, least = 0; at < count; at++) {
        uint32_t row = source->table->rows[at];
        if (row >= GH_MAX_ROWS) return gh_refuse(result, GH_FAULT_ROWS, at);
        order[at] = (gh_keyed){row, at};
        ascending &= row >= least;
        least = row;
        row_bits |= row;
    }
    if (!ascending) gh_sort_keyed(arena, order, count, row_bits);
    if (arena->exhausted) return GH_OUT_OF_MEMORY;

    for (uint32_t at = 0; at < count; at++) {
        if (at && order[at].key == order[at - 1].key) return gh_fail(result, GH_REPEATED_ROW, order[at].key);
        rows[at] = order[at].key;
        places[at] = order[at].value;
    }

    gh_arena_rewind(arena, mark);
    return GH_OK;
}

static bool has_zero(const uint32_t *words, uint32_t count) {
    uint32_t zeros = 0;
    for (uint32_t at = 0; at < count; at += GH_LANES)
        zeros |= v_movemask(v_is_zero(v_load(words + at))) & v_filled(count - at);
    return zeros;
}

/* Leaves out the rows whose layer is 0. */
GH_NOINLINE static gh_status drop_off_rows(gh_source *source, gh_arena *arena, gh_result *result) {
    uint32_t count = source->count, *layers = GH_TAKE(arena, uint32_t, count + GH_PADDING);
    if (!layers) return GH_OUT_OF_MEMORY;
    if (!gh_read_bits(source, GH_LAYER, layers)) return gh_source_fault(source, result);
    if (!has_zero(layers, count)) return GH_OK;

    if (!source->rows) {
        source->places = source->rows = GH_TAKE(arena, uint32_t, count + GH_PADDING);
        if (!source->rows) return GH_OUT_OF_MEMORY;
        gh_count_up(source->rows, count);
    }

    uint32_t *rows = source->rows, *places = source->places, kept = 0;
    for (uint32_t body = 0; body < count; body++) {
        rows[kept] = rows[body];
        places[kept] = places[body];
        kept += layers[body] != 0;
    }
    source->count = kept;
    return GH_OK;
}

gh_status gh_source_open(gh_source *source, gh_arena *arena, const gh_bodies *table, uint32_t fields,
                         uint32_t resolution, gh_result *result) {
    source->table = table;
    source->resolution = resolution;
    source->fields = fields;
    source->shape_count = fields & GH_FIELD_BIT(GH_ROTATION) ? GH_OUTLINE + table->outline_count : GH_RECT;
    source->count = table->chosen ? table->chosen_count : table->count;
    source->places = source->rows = NULL;

    if (table->count > GH_MAX_ROWS || source->count > GH_MAX_ROWS) return gh_refuse(result, GH_FAULT_ROWS, GH_MAX_ROWS);
    if (!resolve_columns(source) || table->outline_count > GH_MAX_ROWS || (table->rows && table->chosen))
        return GH_BAD_ARGUMENT;

    if (table->rows || table->chosen) {
        gh_status status =
            table->rows ? order_numbered_rows(source, arena, result) : order_chosen_rows(source, arena, result);
        if (status) return status;
    }

    bool may_be_off = gh_source_varies(source, GH_LAYER) || source->columns[GH_LAYER].constant == 0;
    return may_be_off ? drop_off_rows(source, arena, result) : GH_OK;
}

GH_NOINLINE gh_status gh_source_fault(const gh_source *source, gh_result *result) {
    gh_status status = GH_OK;
    for (uint32_t body = 0; !status && body < source->count; body++) {
        uint32_t place = gh_place_of(source, body);
        double values[GH_FIELD_COUNT];
        for (gh_field field = 0; field < GH_FIELD_COUNT; field++)
            values[field] = gh_source_value(source, field, place);
        status = gh_check_fields(values, source->fields, source->shape_count, source->resolution, place, result);
    }

    GH_ASSERT(status);
    return GH_BAD_VALUE;
}

void gh_source_copy(const gh_source *source, gh_field field, double *values) {
    const gh_column *column = &source->columns[field];
    uint32_t length = source->table->count;

    if (length && column->type == GH_FLOAT64) memcpy(values, column->data, length * sizeof *values);
    else
        for (uint32_t place = 0; place < length; place++)
            values[place] = gh_source_value(source, field, place);
}
