/* Begin and end events: a merge of two sorted pair lists. */
#include "core/sort.h"

GH_INLINE uint64_t key_of(gh_pair pair) {
    return (uint64_t)pair.i << 32 | pair.j;
}

static gh_status name_by_id(const gh_frame *frame, gh_pair *named, gh_result *result) {
    const uint32_t *ids_a = frame->ids_a, *ids_b = frame->ids_b ? frame->ids_b : ids_a;
    bool one_set = !frame->ids_b;
    uint32_t count_a = frame->id_count_a, count_b = one_set ? count_a : frame->id_count_b;
    for (uint32_t at = 0; at < frame->count; at++) {
        gh_pair pair = frame->pairs[at];
        if (one_set && pair.i >= pair.j) return gh_fail(result, GH_UNORDERED_PAIR, at);
        if (pair.i >= count_a) return gh_bad_value(result, GH_IDS_A, pair.i);
        if (pair.j >= count_b) return gh_bad_value(result, GH_IDS_B, pair.j);
        uint32_t a = ids_a[pair.i], b = ids_b[pair.j];
        uint32_t first = one_set && b < a ? b : a;
        named[at] = (gh_pair){first, a ^ b ^ first};
    }
    return GH_OK;
}

/* Sets each order[n].j to the place of the nth pair in sorted order. False if memory ran out. */
static bool find_order(const gh_pair *pairs, uint32_t count, gh_pair *order) {
    bool ascending = true;
    gh_pair bits = {0, 0};
    uint64_t last = 0;
    for (uint32_t at = 0; at < count; at++) {
        ascending &= last <= key_of(pairs[at]);
        last = key_of(pairs[at]);
        bits = (gh_pair){bits.i | pairs[at].i, bits.j | pairs[at].j};
        order[at] = (gh_pair){pairs[at].j, at};
    }
    if (ascending && !GH_SMALL) return true;
    if (!gh_sort(order, count, bits.j, 0)) return false;
    for (uint32_t at = 0; at < count; at++)
        order[at].i = pairs[order[at].j].i;
    return gh_sort(order, count, bits.i, 0);
}

gh_status gh_frame_events(const gh_frame *frame, gh_events *events, gh_result *result) {
    if (frame->ids_b && !frame->ids_a) return GH_BAD_ARGUMENT;
    uint32_t count = frame->count, previous_count = frame->previous_count;
    if (!gh_buffer_reserve(&result->items, (3 * (uint64_t)count + previous_count) * sizeof(gh_pair) + count, 0))
        return GH_OUT_OF_MEMORY;
    gh_pair *named = result->items.data, *current = named + count, *began = current + count, *ended = began + count;
    uint8_t *is_new = (uint8_t *)(ended + previous_count);
    const gh_pair *pairs = frame->ids_a ? named : frame->pairs, *previous = frame->previous;
    gh_status status = frame->ids_a ? name_by_id(frame, named, result) : GH_OK;
    if (status) return status;
    /* Each entry of the order is read before `current` grows over it. */
    const gh_pair *order = current;
    if (!find_order(pairs, count, current)) return GH_OUT_OF_MEMORY;

    uint32_t old = 0, current_count = 0, began_count = 0, ended_count = 0;
    bool fresh = false;
    for (uint32_t next = 0; next < count; next++) {
        uint32_t place = order[next].j;
        gh_pair pair = pairs[place];
        uint64_t key = key_of(pair);
        if (!current_count || key != key_of(current[current_count - 1])) {
            while (old < previous_count && key_of(previous[old]) < key)
                ended[ended_count++] = previous[old++];
            fresh = old == previous_count || key_of(previous[old]) != key;
            old += !fresh;
            current[current_count++] = began[began_count] = pair;
            began_count += fresh;
        }
        is_new[place] = fresh;
    }
    while (old < previous_count)
        ended[ended_count++] = previous[old++];
    *events = (gh_events){current, current_count, began, began_count, ended, ended_count, is_new};
    result->count = 0;
    return GH_OK;
}
