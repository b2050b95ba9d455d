/* Finds the pairs of one set or two, with whichever broad phase suits them. */
#ifndef GH_JOIN_H
#define GH_JOIN_H

#include "index/collector.h"

/* A few bodies meet many when the other set is this many times as large. */
enum { GH_FEW_AGAINST_MANY = 8 };

typedef struct gh_join_options {
    uint32_t flags, max_pairs;
    const gh_pair_filter *filter; /* or NULL */
} gh_join_options;

/* As gh_space_pairs, with `other` the space itself for the pairs within it. */
gh_status gh_join(gh_arena *arena, gh_space *space, gh_space *other, const gh_join_options *options, gh_result *result);

#endif
