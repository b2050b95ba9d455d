/* Least-significant-digit radix sort, with insertion sort for short or nearly sorted lists. */
#include "core/sort.h"

#include "core/simd.h"

#include <string.h>

enum {
    FEW_ITEMS = 20,
    MOST_DIGIT_BITS = 17 /* wider digits miss the cache more than an extra pass costs */
};

/* A gh_pair or a gh_keyed. */
typedef struct __attribute__((may_alias)) record {
    uint32_t major, minor;
} record;

_Static_assert(sizeof(record) == sizeof(gh_pair) && sizeof(record) == sizeof(gh_keyed), "one sort serves both");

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

GH_INLINE bool comes_after(record a, record b, bool by_minor) {
    return (a.major > b.major) | (by_minor & (a.major == b.major) & (a.minor > b.minor));
}

/* Gives up, with the items in some order, once they have moved by more than about one place each. */
static bool insertion_sort(record *items, uint32_t count, bool by_minor) {
    uint64_t moves_left = (uint64_t)count + FEW_ITEMS * FEW_ITEMS;
    for (uint32_t next = 1; next < count; next++) {
        record item = items[next], *at = items + next;
        for (; at > items && comes_after(at[-1], item, by_minor); at--)
            *at = at[-1];
        *at = item;

        uint32_t moves = (uint32_t)(items + next - at);
        if (moves > moves_left) return false;
        moves_left -= moves;
    }
    return true;
}

/* Some bits of one key of a record. */
typedef struct digit {
    size_t key_offset;
    uint32_t shift, mask;
} digit;

GH_INLINE uint32_t digit_of(const record *item, digit which) {
    return *(const uint32_t *)((const char *)item + which.key_offset) >> which.shift & which.mask;
}

GH_INLINE void counting_pass(const record *from, record *to, uint32_t count, uint32_t *starts, digit which) {
    memset(starts, 0, (which.mask + 1 + GH_PADDING) * sizeof *starts);
    for (const record *item = from; item != from + count; item++)
        starts[digit_of(item, which)]++;

    gh_counts_to_starts(starts, which.mask + 1, 0);
    for (const record *item = from; item != from + count; item++)
        to[starts[digit_of(item, which)]++] = *item;
}

/* `most` holds the largest of each key. */
static void sort_by_digits(gh_arena *arena, record *items, uint32_t count, record most, uint32_t widest_digit) {
    record *from = items, *to = GH_TAKE(arena, record, count);
    uint32_t *starts = GH_TAKE(arena, uint32_t, (1U << widest_digit) + GH_PADDING);
    if (arena->exhausted) return;

    for (int by_major = 0; by_major < 2; by_major++) {
        size_t key_offset = by_major ? offsetof(record, major) : offsetof(record, minor);
        uint32_t key_bits = gh_bit_width(by_major ? most.major : most.minor), shift = 0;
        for (uint32_t passes = (key_bits + widest_digit - 1) / widest_digit; passes; passes--) {
            uint32_t digit_bits = (key_bits - shift) / passes;
            GH_ASSERT(digit_bits <= widest_digit);
            counting_pass(from, to, count, starts, (digit){key_offset, shift, (1U << digit_bits) - 1});
            shift += digit_bits;

            record *sorted = to;
            to = from;
            from = sorted;
        }
    }

    if (from != items) memcpy(items, from, count * sizeof *items);
}

/* The usual case, where each key is one digit, without the shifts and masks and with both counted at once. */
GH_NOINLINE static void sort_small_keys(gh_arena *arena, record *items, uint32_t count, record most) {
    record *spare = GH_TAKE(arena, record, count);
    uint32_t *major_starts = GH_TAKE(arena, uint32_t, most.major + 1 + GH_PADDING);
    uint32_t *minor_starts = GH_TAKE(arena, uint32_t, most.minor + 1 + GH_PADDING);
    if (arena->exhausted) return;

    memset(major_starts, 0, (most.major + 1 + GH_PADDING) * sizeof *major_starts);
    memset(minor_starts, 0, (most.minor + 1 + GH_PADDING) * sizeof *minor_starts);
    for (const record *item = items; item != items + count; item++) {
        GH_ASSERT(item->major <= most.major && item->minor <= most.minor);
        major_starts[item->major]++;
        minor_starts[item->minor]++;
    }
    gh_counts_to_starts(major_starts, most.major + 1, 0);
    gh_counts_to_starts(minor_starts, most.minor + 1, 0);

    for (const record *item = items; item != items + count; item++)
        spare[minor_starts[item->minor]++] = *item;
    for (const record *item = spare; item != spare + count; item++)
        items[major_starts[item->major]++] = *item;
}

/* With most.minor 0, that key is only carried along. */
static void sort_records(gh_arena *arena, record *items, uint32_t count, record most) {
    if (count <= FEW_ITEMS) {
        insertion_sort(items, count, most.minor != 0);
        return;
    }

    /* A pass pays for each possible digit as well as each item, so digits stay within a few times the count. */
    uint32_t widest_digit = gh_min_count(gh_bit_width(count) + 2, MOST_DIGIT_BITS);
    gh_mark mark = arena->top;
    bool sorted = most.minor && !((most.major | most.minor) >> widest_digit);
    if (sorted) {
        sort_small_keys(arena, items, count, most);
    } else if (most.minor && count <= most.major) {
        /* Few items are likely to share a major key, and putting those right by hand saves the other passes. */
        sort_by_digits(arena, items, count, (record){most.major, 0}, widest_digit);
        gh_arena_rewind(arena, mark);
        sorted = insertion_sort(items, count, true);
    }

    if (!sorted) sort_by_digits(arena, items, count, most, widest_digit);
    gh_arena_rewind(arena, mark);
}

GH_INLINE uint64_t key_of_pair(gh_pair pair) {
    return (uint64_t)pair.i << 32 | pair.j;
}

void gh_sort_pairs(gh_arena *arena, gh_pair *pairs, uint32_t count, uint32_t most_i, uint32_t most_j) {
    /* Some broad phases list their pairs in order. */
    uint32_t at = 1;
    while (at < count && key_of_pair(pairs[at - 1]) <= key_of_pair(pairs[at]))
        at++;
    if (at < count) sort_records(arena, (record *)pairs, count, (record){most_i, most_j});
}

void gh_sort_keyed(gh_arena *arena, gh_keyed *items, uint32_t count, uint32_t most_key) {
    sort_records(arena, (record *)items, count, (record){most_key, 0});
}

void gh_sort_numbers(gh_arena *arena, uint32_t *numbers, uint32_t count, uint32_t most) {
    if (count < 2) return;

    gh_mark mark = arena->top;
    record few[FEW_ITEMS], *items = count <= FEW_ITEMS ? few : GH_TAKE(arena, record, count);
    if (!items) return;

    for (uint32_t at = 0; at < count; at++)
        items[at] = (record){numbers[at], 0};
    sort_records(arena, items, count, (record){most, 0});
    for (uint32_t at = 0; at < count; at++)
        numbers[at] = items[at].major;

    gh_arena_rewind(arena, mark);
}
