/* Insertion sort for a few, and otherwise a bounded binary heap. */
#include "core/ranking.h"

GH_INLINE bool is_worse(const gh_ranking *ranking, const gh_ranked *a, const gh_ranked *b) {
    double lead = a->key - b->key;
    if (__builtin_fabs(lead) > ranking->tolerance) return lead > 0;
    return ranking->loses_tie(ranking->context, a->body, b->body);
}

/* Moves the entry at `at` down a heap of `count` until nothing below it is worse. */
static void sink(const gh_ranking *ranking, uint32_t at, uint32_t count) {
    gh_ranked *heap = ranking->entries, entry = heap[at];
    for (uint32_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        if (child + 1 < count) child += is_worse(ranking, heap + child + 1, heap + child);
        if (!is_worse(ranking, heap + child, &entry)) break;
        heap[at] = heap[child];
    }
    heap[at] = entry;
}

static void make_heap(const gh_ranking *ranking) {
    for (uint32_t at = ranking->count / 2; at--;)
        sink(ranking, at, ranking->count);
}

static void insert(gh_ranking *ranking, gh_ranked entry) {
    gh_ranked *entries = ranking->entries, *at = entries + ranking->count;
    if (!gh_ranking_is_full(ranking)) ranking->count++;
    else if (!is_worse(ranking, --at, &entry)) return;

    for (; at > entries && is_worse(ranking, at - 1, &entry); at--)
        *at = at[-1];
    *at = entry;
}

void gh_ranking_offer(gh_ranking *ranking, double key, uint32_t body) {
    GH_ASSERT(ranking->most);
    gh_ranked entry = {key, body};
    if (ranking->most <= GH_FEW_RANKED) {
        insert(ranking, entry);
        return;
    }

    if (gh_ranking_is_full(ranking)) {
        if (!is_worse(ranking, ranking->entries, &entry)) return;
        ranking->entries[0] = entry;
        sink(ranking, 0, ranking->count);
        return;
    }

    if (ranking->count == ranking->room) {
        gh_ranked *larger = gh_arena_double(ranking->arena, ranking->entries, ranking->room * sizeof entry);
        if (!larger) return;
        ranking->entries = larger;
        ranking->room *= 2;
    }

    ranking->entries[ranking->count++] = entry;
    if (gh_ranking_is_full(ranking)) make_heap(ranking);
}

void gh_ranking_sort(gh_ranking *ranking) {
    if (ranking->most <= GH_FEW_RANKED) return;
    if (!gh_ranking_is_full(ranking)) make_heap(ranking);

    gh_ranked *heap = ranking->entries;
    for (uint32_t left = ranking->count; left > 1;) {
        gh_ranked worst = heap[0];
        heap[0] = heap[--left];
        heap[left] = worst;
        sink(ranking, 0, left);
    }
}
