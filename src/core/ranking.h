/* Keeps the best few of the bodies that a search offers, for the queries that answer in order. */
#ifndef GH_RANKING_H
#define GH_RANKING_H

#include "core/arena.h"

typedef struct gh_ranked {
    double key; /* lower is better */
    uint32_t body;
} gh_ranked;

typedef bool gh_loses_tie_fn(const void *context, uint32_t body, uint32_t rival);

enum { GH_FEW_RANKED = 16 };

typedef struct gh_ranking {
    gh_arena *arena;
    uint32_t most;
    double tolerance; /* keys no further apart than this are left to `loses_tie` */
    gh_loses_tie_fn *loses_tie;
    const void *context;

    /* Up to GH_FEW_RANKED are kept in order. More are a heap, with the worst on top, once there are `most`. */
    gh_ranked *entries;
    uint32_t count, room;
    gh_ranked few[GH_FEW_RANKED];
} gh_ranking;

GH_INLINE void gh_ranking_init(gh_ranking *ranking, gh_arena *arena, uint32_t most, double tolerance,
                               gh_loses_tie_fn *loses_tie, const void *context) {
    ranking->arena = arena;
    ranking->most = most;
    ranking->tolerance = tolerance;
    ranking->loses_tie = loses_tie;
    ranking->context = context;
    ranking->entries = ranking->few;
    ranking->count = 0;
    ranking->room = GH_FEW_RANKED;
}

GH_INLINE bool gh_ranking_is_full(const gh_ranking *ranking) {
    return ranking->count == ranking->most;
}

/* Of a ranking that is full. */
GH_INLINE double gh_ranking_worst(const gh_ranking *ranking) {
    GH_ASSERT(ranking->count && gh_ranking_is_full(ranking));
    return ranking->entries[ranking->most <= GH_FEW_RANKED ? ranking->count - 1 : 0].key;
}

/* Keeps the body if it is among the best, unless memory runs out. */
void gh_ranking_offer(gh_ranking *ranking, double key, uint32_t body);

/* Sorts the entries, best first. Set `count` to 0 before offering more. */
void gh_ranking_sort(gh_ranking *ranking);

#endif
