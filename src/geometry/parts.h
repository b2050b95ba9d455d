/* Two shapes, of which either may be a compound, as pairs of convex parts. Every question about a compound is asked of
 * the pairs that are near enough to matter, and the deepest or earliest answers for the whole. */
#ifndef GH_PARTS_H
#define GH_PARTS_H

#include "geometry/proxy.h"

/* A loop over the pairs of a body's part and a shape's, in order of the first and then of the second. */
typedef struct gh_part_pair {
    const gh_proxy *whole_body, *whole_shape;
    gh_bounds moves; /* only parts whose bounds meet for some move of the shape within these, edges included */

    /* The pair that gh_next_parts has found. */
    gh_proxy body, shape;
    uint32_t body_part, shape_part;

    uint32_t next; /* the body's part times GH_MAX_PARTS, plus the shape's */
} gh_part_pair;

/* It sets only what it must, since clearing the rest would be a call out of wasm. */
GH_INLINE gh_part_pair *gh_start_parts(gh_part_pair *pair, const gh_proxy *body, const gh_proxy *shape,
                                       gh_bounds moves) {
    pair->whole_body = body;
    pair->whole_shape = shape;
    pair->moves = moves;
    pair->next = 0;
    return pair;
}

/* False when there is none left. */
bool gh_next_parts(gh_part_pair *pair);

#define GH_EACH_PART_PAIR(pair, body, shape, moves)                                                                    \
    for (gh_part_pair pair, *pair##_loop = gh_start_parts(&(pair), body, shape, moves); gh_next_parts(pair##_loop);)

#define GH_AT_REST ((gh_bounds){0, 0, 0, 0})

/* The moves on the way to this one. */
GH_INLINE gh_bounds gh_moves_up_to(const int32_t *move) {
    return gh_bounds_swept(GH_AT_REST, move[0], move[1]);
}

GH_INLINE bool gh_has_compound(const gh_proxy *body, const gh_proxy *shape) {
    return gh_is_compound(body) || gh_is_compound(shape);
}

/* Whether any two shapes overlap, by the rule for pairs. */
bool gh_proxies_overlap(const gh_proxy *body, const gh_proxy *shape);

/* Replaces each of two shapes by one of its parts: the pair that overlaps deepest, or else is nearest. The first such
 * pair wins a tie. Returns which part of the shape that is. */
uint32_t gh_take_closest_parts(gh_proxy *body, gh_proxy *shape);

#endif
