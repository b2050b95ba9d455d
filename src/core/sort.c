#include "core/sort.h"

#include "core/simd.h"

enum {
    FEW_ITEMS = 20,
    MOST_DIGIT_BITS = 17 /* wider digits miss the cache more than an extra pass costs */
};

void gh_count_up(uint32_t *numbers, uint32_t count) {
    for (uint32_t at = 0; at < count; at += GH_LANES)
        v_store(numbers + at, v_lane_numbers() + at);
}

void gh_counts_to_starts(uint32_t *counts, uint32_t count, uint32_t base) {
    gh_vec before = v_splat(base);
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_vec own = v_load(counts + at), sums = v_running_sum(own);
        v_store(counts + at, before + (sums - own));
        before += v_splat_last(sums);
    }
}

/* Gives up, with the items in some order, once they have moved by more than about one place each. */
static bool insertion_sort(gh_pair *items, uint32_t count, bool by_j) {
    uint64_t moves_left = (uint64_t)count + FEW_ITEMS * FEW_ITEMS;
    for (uint32_t next = 1; next < count; next++) {
        gh_pair item = items[next];
        gh_pair *at = items + next;
        for (; at > items && ((at[-1].i > item.i) | (by_j & (at[-1].i == item.i) & (at[-1].j > item.j))); at--)
            *at = at[-1];
        *at = item;
        uint32_t moves = (uint32_t)(items + next - at);
        if (moves > moves_left) return false;
        moves_left -= moves;
    }
    return true;
}

GH_INLINE uint32_t digit_of(const gh_pair *item, size_t key_offset, uint32_t shift, uint32_t mask) {
    return *(const uint32_t *)((const char *)item + key_offset) >> shift & mask;
}

GH_INLINE void counting_pass(const gh_pair *from, gh_pair *to, uint32_t count, uint32_t *starts, uint32_t digit_count,
                             size_t key_offset, uint32_t shift, uint32_t mask) {
    gh_clear(starts, digit_count + GH_PADDING);
    for (const gh_pair *item = from; item != from + count; item++)
        starts[digit_of(item, key_offset, shift, mask)]++;
    gh_counts_to_starts(starts, digit_count, 0);
    for (const gh_pair *item = from; item != from + count; item++)
        to[starts[digit_of(item, key_offset, shift, mask)]++] = *item;
}

static void sort_by_digits(gh_pair *items, gh_pair *spare, uint32_t count, uint32_t most_i, uint32_t most_j,
                           uint32_t widest_digit) {
    gh_pair *from = items, *to = spare;
    for (int by_i = 0; by_i < 2; by_i++) {
        uint32_t key_bits = gh_bit_width(by_i ? most_i : most_j), shift = 0;
        for (uint32_t passes = (key_bits + widest_digit - 1) / widest_digit; passes; passes--) {
            uint32_t digit_bits = (key_bits - shift) / passes;
            counting_pass(from, to, count, (uint32_t *)(spare + count), 1U << digit_bits,
                          by_i ? offsetof(gh_pair, i) : offsetof(gh_pair, j), shift, (1U << digit_bits) - 1);
            gh_pair *sorted = to;
            to = from;
            from = sorted;
            shift += digit_bits;
        }
    }
    if (from != items) gh_copy(items, from, count * sizeof *items);
}

/* The usual case, where each key is one digit, without the shifts and masks and with both counted at once. */
GH_NOINLINE static void sort_small_keys(gh_pair *items, gh_pair *spare, uint32_t count, uint32_t i_count,
                                        uint32_t j_count) {
    uint32_t *i_starts = (uint32_t *)(spare + count), *j_starts = i_starts + i_count + GH_PADDING;
    gh_clear(i_starts, i_count + j_count + 2 * GH_PADDING);
    for (const gh_pair *item = items; item != items + count; item++) {
        i_starts[item->i]++;
        j_starts[item->j]++;
    }
    gh_counts_to_starts(i_starts, i_count, 0);
    gh_counts_to_starts(j_starts, j_count, 0);
    for (const gh_pair *item = items; item != items + count; item++)
        spare[j_starts[item->j]++] = *item;
    for (const gh_pair *item = spare; item != spare + count; item++)
        items[i_starts[item->i]++] = *item;
}

bool gh_sort(gh_pair *items, uint32_t count, uint32_t most_i, uint32_t most_j) {
    if (GH_SMALL ? count < 2 : count <= FEW_ITEMS) {
        if (!GH_SMALL) insertion_sort(items, count, most_j != 0);
        return true;
    }
    /* A pass pays for each possible digit as well as each item, so digits stay within a few times the count. */
    uint32_t widest_digit = (uint32_t)gh_min((int32_t)gh_bit_width(count) + 2, MOST_DIGIT_BITS);
    bool small_keys = !GH_SMALL && most_j && !((most_i | most_j) >> widest_digit);
    uint32_t start_count = (small_keys ? most_i + most_j + 2 : 1U << widest_digit) + 2 * GH_PADDING;
    gh_pair *spare = gh_allocate((uint64_t)count * sizeof *spare + start_count * sizeof(uint32_t));
    if (!spare) return false;
    bool sorted = small_keys;
    if (small_keys) {
        sort_small_keys(items, spare, count, most_i + 1, most_j + 1);
    } else if (!GH_SMALL && most_j && count <= most_i) {
        /* Few items are likely to share an i, and putting those right by hand saves the passes over j. */
        sort_by_digits(items, spare, count, most_i, 0, widest_digit);
        sorted = insertion_sort(items, count, true);
    }
    if (!sorted) sort_by_digits(items, spare, count, most_i, most_j, widest_digit);
    gh_free(spare);
    return true;
}
