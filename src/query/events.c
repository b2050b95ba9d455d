/* Begin and end events: a merge of two sorted pair lists. */
#include "core/result.h"
#include "core/sort.h"

GH_INLINE uint64_t key_of(gh_pair pair) {
    return (uint64_t)pair.i << 32 | pair.j;
}

static gh_status name_by_id(const gh_frame *frame, gh_pair *named, gh_result *result) {
    bool one_set = !frame->ids_b;
    const uint32_t *ids_a = frame->ids_a, *ids_b = one_set ? ids_a : frame->ids_b;
    uint32_t count_a = frame->id_count_a, count_b = one_set ? count_a : frame->id_count_b;

    for (uint32_t at = 0; at < frame->count; at++) {
        gh_pair pair = frame->pairs[at];
        if (one_set && pair.i >= pair.j) return gh_fail(result, GH_UNORDERED_PAIR, at);
        if (pair.i >= count_a) return gh_refuse(result, GH_FAULT_IDS_A, pair.i);
        if (pair.j >= count_b) return gh_refuse(result, GH_FAULT_IDS_B, pair.j);

        /* Within one set the smaller id comes first. This has no branch to guess wrong. */
        uint32_t a = ids_a[pair.i], b = ids_b[pair.j], first = one_set && b < a ? b : a;
        named[at] = (gh_pair){first, a ^ b ^ first};
    }
    return GH_OK;
}

/* Sets each order[n].value to the position of the nth pair in sorted order. */
static void find_order(gh_arena *arena, const gh_pair *pairs, uint32_t count, gh_keyed *order) {
    bool ascending = true;
    uint32_t i_bits = 0, j_bits = 0;
    uint64_t last = 0;
    for (uint32_t at = 0; at < count; at++) {
        ascending &= last <= key_of(pairs[at]);
        last = key_of(pairs[at]);
        i_bits |= pairs[at].i;
        j_bits |= pairs[at].j;
        order[at] = (gh_keyed){pairs[at].j, at};
    }
    if (ascending) return;

    gh_sort_keyed(arena, order, count, j_bits);
    for (uint32_t at = 0; at < count; at++)
        order[at].key = pairs[order[at].value].i;
    gh_sort_keyed(arena, order, count, i_bits);
}

/* Lays the four lists out in the result, which has room for each at its longest. */
static void merge(const gh_frame *frame, const gh_pair *pairs, const gh_keyed *order, gh_pair *room,
                  gh_events *events) {
    const gh_pair *previous = frame->previous;
    uint32_t count = frame->count, previous_count = frame->previous_count;
    gh_pair *current = room, *began = current + count, *ended = began + count;
    uint8_t *is_new = (uint8_t *)(ended + previous_count);

    uint32_t old = 0, current_count = 0, began_count = 0, ended_count = 0;
    bool fresh = false;
    for (uint32_t next = 0; next < count; next++) {
        uint32_t position = order[next].value;
        gh_pair pair = pairs[position];
        uint64_t key = key_of(pair);

        bool repeated = current_count && key == key_of(current[current_count - 1]);
        if (!repeated) {
            while (old < previous_count && key_of(previous[old]) < key)
                ended[ended_count++] = previous[old++];

            fresh = old == previous_count || key_of(previous[old]) != key;
            old += !fresh;
            current[current_count++] = began[began_count] = pair;
            began_count += fresh;
        }
        is_new[position] = fresh;
    }
    while (old < previous_count)
        ended[ended_count++] = previous[old++];

    *events = (gh_events){current, current_count, began, began_count, ended, ended_count, is_new};
}

gh_status gh_frame_events(const gh_frame *frame, gh_events *events, gh_result *result) {
    if (frame->ids_b && !frame->ids_a) return GH_BAD_ARGUMENT;

    result->count = 0;
    uint64_t size = (2 * (uint64_t)frame->count + frame->previous_count) * sizeof(gh_pair) + frame->count;
    if (!gh_buffer_reserve(&result->items, size, 0)) return GH_OUT_OF_MEMORY;

    gh_arena arena = {0};
    gh_pair *named = frame->ids_a ? GH_TAKE(&arena, gh_pair, frame->count) : NULL;
    gh_keyed *order = GH_TAKE(&arena, gh_keyed, frame->count);
    if (!order) return gh_arena_close(&arena, GH_OUT_OF_MEMORY);

    gh_status status = named ? name_by_id(frame, named, result) : GH_OK;
    if (status) return gh_arena_close(&arena, status);

    const gh_pair *pairs = named ? named : frame->pairs;
    find_order(&arena, pairs, frame->count, order);
    if (!arena.exhausted) merge(frame, pairs, order, result->items.data, events);
    return gh_arena_close(&arena, GH_OK);
}
