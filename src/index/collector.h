/* The narrow phase. Every broad phase proposes pairs here; the collector tests them in batches and lists the hits. */
#ifndef GH_COLLECTOR_H
#define GH_COLLECTOR_H

#include "core/simd.h"
#include "space/space.h"

/* At most this many candidates are examined between flushes, so a batch cannot overflow. */
enum { GH_BATCH = 1024 };

#define GH_NO_BUDGET (INT64_MAX / 2)

/* A last test for pairs of bodies that overlap. It keeps those that pass at the front, and returns how many. */
typedef struct gh_pair_filter {
    uint32_t (*keep)(const void *context, gh_pair *pairs, uint32_t count);
    const void *context;
} gh_pair_filter;

typedef struct gh_collector {
    gh_arena *arena;
    const gh_space *first_space, *second_space; /* the same for pairs within one set */
    bool swapped;                               /* the list gives the second space's body first */
    uint32_t max_pairs;
    const gh_pair_filter *filter; /* or NULL */
    gh_result *result;            /* lists bodies, until gh_collector_finish makes them rows */

    const gh_index *gridded; /* the second space's index, or its swept one, whose bounds are not the bodies' own */
    bool circles_only;       /* scans then test the circles themselves, so the batch need not */
    int64_t budget;          /* the work left before the broad phase should give up; each pair found adds to it */

    uint32_t examined, proposed; /* since the last flush */
    uint32_t first[GH_BATCH + GH_PADDING], second[GH_BATCH + GH_PADDING];
} gh_collector;

void gh_collector_init(gh_collector *collector, gh_arena *arena, const gh_space *first, const gh_space *second,
                       bool swapped, uint32_t max_pairs, gh_result *result);

/* Forgets the pairs so far, for a broad phase that proposes by bounds alone to start over. */
void gh_collector_restart(gh_collector *collector, int64_t budget);

/* Whether memory ran out or there are too many pairs. No other broad phase would do better. */
GH_INLINE bool gh_collector_failed(const gh_collector *collector) {
    return collector->arena->exhausted || collector->result->count > collector->max_pairs;
}

/* Tests the batch. False when the search must stop: on failure, or when the budget is spent. It is too large to be
 * flattened into a caller. */
GH_NOINLINE bool gh_collector_flush(gh_collector *collector);

/* Counts candidates that are about to be examined, and makes room for them. False when the search must stop. */
GH_INLINE bool gh_collector_examine(gh_collector *collector, uint32_t count) {
    GH_ASSERT(count <= GH_BATCH);
    if (collector->examined + count > GH_BATCH && !gh_collector_flush(collector)) return false;

    collector->examined += count;
    return true;
}

/* Proposes a pair whose bounds overlap, after it was counted as examined. */
GH_INLINE void gh_collector_propose(gh_collector *collector, uint32_t first, uint32_t second) {
    GH_ASSERT(collector->proposed < GH_BATCH);
    collector->first[collector->proposed] = first;
    collector->second[collector->proposed++] = second;
}

/* The same for the chosen lanes, with no branch. Hot loops keep `proposed` in a local; this returns its new value. */
GH_INLINE uint32_t gh_collector_propose_lanes(gh_collector *collector, uint32_t proposed, gh_vec first, gh_vec second,
                                              uint32_t bits) {
    GH_ASSERT(proposed + v_popcount(bits) <= GH_BATCH);
    v_store(collector->first + proposed, first);
    v_store(collector->second + proposed, v_compress(second, bits));
    return proposed + v_popcount(bits);
}

/* Bodies in the order that a structure reads them, beside copies of their bounds. Both arrays are padded. */
typedef struct gh_sorted_bodies {
    gh_bounds *bounds;
    uint32_t *bodies;
} gh_sorted_bodies;

/* The bits of the lanes whose bounds overlap, or with `circles`, whose circles do. */
GH_INLINE uint32_t gh_overlaps(gh_vec_bounds a, gh_vec_bounds b, bool circles) {
    if (!circles) return v_movemask(v_overlap(a, b));

    /* Half of a circle's bounds is its radius plus one. */
    gh_vec half_a = (a.x1 - a.x0) >> 1, half_b = (b.x1 - b.x0) >> 1;
    return v_within(b.x0 + half_b - (a.x0 + half_a), b.y0 + half_b - (a.y0 + half_a), half_b + (half_a - 2));
}

/* Tests one body of the first space against the positions from..to of the second's. False when the search must stop. */
bool gh_collector_scan(gh_collector *collector, uint32_t body, const gh_sorted_bodies *others, uint32_t from,
                       uint32_t to);

/* Flushes, sorts if asked, and turns bodies into rows. */
gh_status gh_collector_finish(gh_collector *collector, bool sorted);

#endif
