/* Turns steps back into the caller's x and y, such that passing them in again gives a shape that is not sunk. */
#ifndef GH_REPORT_H
#define GH_REPORT_H

#include "ops/motion.h"

typedef struct gh_reporter {
    gh_scope *scope;
    const gh_shape *shape; /* as the caller gave it */
    uint32_t one_way;
    gh_up up;
} gh_reporter;

/* The hit of one move or leg. At its x and y the shape is not inside the body, nor with `is_first` any other, unless
 * the scope sees the body move. */
gh_hit gh_report_hit(const gh_reporter *reporter, const gh_motion *motion, const gh_impact *impact, uint32_t body,
                     bool is_first);

/* The caller's shape, moved by the whole steps that took its proxy from `start` to `end`. */
gh_shape gh_report_end(const gh_reporter *reporter, const gh_proxy *start, const gh_proxy *end);

#endif
