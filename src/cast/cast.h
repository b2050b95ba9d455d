/* Casting, for the calls that are built on it. */
#ifndef GH_CAST_H
#define GH_CAST_H

#include "cast/sweep.h"
#include "core/ranking.h"

/* Finds the first body that the shape hits, by time and then row, with its internal edges hidden. False if there is
 * none. */
bool gh_cast_first(gh_query_context *query, const gh_motion *motion, gh_sweep_hit *first);

/* Ranks every body that the shape hits, by time and then row. A compound comes as each of its parts that is
 * hit, or with `is_by_row` as only the one that answers for it. */
void gh_rank_hits(gh_query_context *query, const gh_motion *motion, bool is_by_row, gh_ranking *ranking);

#endif
