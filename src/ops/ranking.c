#include "ops/ranking.h"

GH_INLINE_UNLESS_SMALL bool is_worse(const gh_ranking *ranking, const gh_ranked *a, const gh_ranked *b) {
    double lead = a->key - b->key;
    return __builtin_fabs(lead) > ranking->tolerance ? lead > 0 : ranking->loses_tie(ranking, a->body, b->body);
}

/* Moves the entry at `at` down a heap of `count` until nothing below it is worse. */
static void sink(const gh_ranking *ranking, uint32_t at, uint32_t count) {
    gh_ranked *heap = ranking->result->items.data, entry = heap[at];
    for (uint32_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        if (child + 1 < count) child += is_worse(ranking, heap + child + 1, heap + child);
        if (!is_worse(ranking, heap + child, &entry)) break;
        heap[at] = heap[child];
    }
    heap[at] = entry;
}

static void make_heap(const gh_ranking *ranking) {
    for (uint32_t at = ranking->result->count / 2; at--;)
        sink(ranking, at, ranking->result->count);
}

double gh_ranking_offer(gh_ranking *ranking, double key, uint32_t body) {
    gh_result *result = ranking->result;
    gh_ranked entry = {key, body, GH_SMALL ? NULL : ranking->search.bounds}, *place = result->items.data;
    bool was_full = result->count == ranking->most;
    if (was_full && !is_worse(ranking, place, &entry)) return -1;
    if (!was_full) place = gh_result_append(result, sizeof entry);
    if (!place) return ranking->search.limit = GH_STOP;
    *place = entry;
    if (result->count < ranking->most) return -1;
    if (was_full) sink(ranking, 0, result->count);
    else make_heap(ranking);
    return ((gh_ranked *)result->items.data)->key;
}

bool gh_ranking_run(gh_ranking *ranking) {
    gh_result *result = ranking->result;
    result->count = 0;
    gh_search_run(&ranking->search);
    if (result->count < ranking->most) make_heap(ranking);
    gh_ranked *heap = result->items.data;
    for (uint32_t left = result->count; left > 1;) {
        gh_ranked worst = heap[0];
        heap[0] = heap[--left];
        heap[left] = worst;
        sink(ranking, 0, left);
    }
    return ranking->search.limit >= 0;
}
