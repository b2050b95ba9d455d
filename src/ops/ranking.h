/* A search that keeps its best few bodies, for the queries that answer in order. */
#ifndef GH_RANKING_H
#define GH_RANKING_H

#include "index/tree.h"

typedef struct gh_ranked {
    double key; /* lower is better */
    uint32_t body;
    const gh_bounds *bounds; /* the copy that the search read, which is still in the cache */
} gh_ranked;

typedef struct gh_ranking {
    gh_search search;
    gh_result *result; /* holds the gh_ranked kept so far. Once full it is a heap with the worst on top */
    uint32_t most;     /* with 0, the search must be given no groups */
    double tolerance;  /* keys no further apart than this are left to `loses_tie` */
    bool (*loses_tie)(const struct gh_ranking *ranking, uint32_t body, uint32_t rival);
} gh_ranking;

/* Offers a body. Returns the worst key kept if `most` are kept and the body is among them, and otherwise -1. */
double gh_ranking_offer(gh_ranking *ranking, double key, uint32_t body);

/* Runs the search and sorts what it kept, best first. False if memory ran out. */
bool gh_ranking_run(gh_ranking *ranking);

#endif
