/* A part is passed over by its bounds: first against the whole of the other shape, and then against each part. */
#include "geometry/parts.h"

#include "geometry/minkowski.h"

#include <math.h>

static bool are_near(const gh_part_pair *pair, const gh_proxy *shape) {
    const gh_proxy *body = &pair->body;
    int64_t reach = (int64_t)body->radius + shape->radius;
    return body->low[0] - reach - shape->high[0] <= pair->moves.x1 &&
           body->low[1] - reach - shape->high[1] <= pair->moves.y1 &&
           body->high[0] + reach - shape->low[0] >= pair->moves.x0 &&
           body->high[1] + reach - shape->low[1] >= pair->moves.y0;
}

bool gh_next_parts(gh_part_pair *pair) {
    for (;;) {
        pair->body_part = pair->next / GH_MAX_PARTS;
        pair->shape_part = pair->next % GH_MAX_PARTS;
        if (pair->body_part >= gh_part_count(pair->whole_body)) return false;

        if (!pair->shape_part) pair->body = gh_part_of(pair->whole_body, pair->body_part);
        if (pair->shape_part ? pair->shape_part == gh_part_count(pair->whole_shape)
                             : !are_near(pair, pair->whole_shape)) {
            pair->next = (pair->body_part + 1) * GH_MAX_PARTS;
            continue;
        }

        pair->next++;
        pair->shape = gh_part_of(pair->whole_shape, pair->shape_part);
        if (are_near(pair, &pair->shape)) return true;
    }
}

bool gh_proxies_overlap(const gh_proxy *body, const gh_proxy *shape) {
    gh_minkowski difference;
    GH_EACH_PART_PAIR(pair, body, shape, GH_AT_REST) {
        gh_minkowski_of(&pair.body, &pair.shape, &difference);
        if (difference.overlap) return true;
    }
    return false;
}

uint32_t gh_take_closest_parts(gh_proxy *body, gh_proxy *shape) {
    if (!gh_has_compound(body, shape)) return 0;
    const gh_proxy whole_body = *body, whole_shape = *shape;
    *body = gh_part_of(&whole_body, 0);
    *shape = gh_part_of(&whole_shape, 0);

    /* Most that are asked about overlap, so parts that are apart are measured only if none do. */
    double best = -INFINITY;
    uint32_t shape_part = 0;
    for (int round = 0; round < 2 && best < 0; round++) {
        GH_EACH_PART_PAIR(pair, &whole_body, &whole_shape, gh_bounds_grown(GH_AT_REST, round ? INT32_MAX : 0)) {
            gh_minkowski difference;
            gh_minkowski_of(&pair.body, &pair.shape, &difference);

            /* A depth can round to 0, so what is known exactly counts for a step each. */
            double normal[2], depth = gh_penetration(&difference, normal);
            double rank = depth + difference.inside + difference.overlap - 0.5;
            if (rank <= best) continue;

            best = rank;
            *body = pair.body;
            *shape = pair.shape;
            shape_part = pair.shape_part;
            if (round && -depth < GH_MAX_STEPS) pair.moves = gh_bounds_grown(GH_AT_REST, 1 - (int32_t)depth);
        }
    }
    return shape_part;
}
