/* A caller's table of bodies with a move each, for the calls that take a whole table. */
#ifndef GH_MOVERS_H
#define GH_MOVERS_H

#include "ops/slide.h"
#include "space/source.h"

typedef struct gh_movers {
    gh_arena arena;
    gh_source source;
    gh_space bodies;  /* they have no rows: the source knows where each belongs */
    int32_t *dx, *dy; /* padded */

    /* What they move among. */
    gh_scope scope;
    gh_cover cover;
} gh_movers;

/* Reads and checks the whole table, with these further fields. Whatever the status, end with gh_movers_close. */
gh_status gh_movers_open(gh_movers *movers, gh_space *among, const gh_table *table, uint32_t more_fields,
                         gh_result *result);

/* Frees everything, and returns the call's status. */
gh_status gh_movers_close(gh_movers *movers, gh_status status, gh_result *result);

/* GH_NO_AREA if one of them is a ray. */
gh_status gh_movers_check_area(const gh_movers *movers, gh_result *result);

typedef void gh_mover_fn(void *context, uint32_t mover, const gh_motion *motion);

/* Visits each mover that might meet a body of the scope, with the scope's mask set to the mover's. */
void gh_movers_visit(gh_movers *movers, gh_mover_fn *visit, void *context);

/* What slides met, by place in the table. */
typedef struct gh_turns {
    int32_t *first_rows;
    double *dx, *dy; /* the caller's moves, which each hit turns */
} gh_turns;

/* Slides each mover, and leaves as its move how far it got. `turns` may be NULL. */
void gh_movers_slide(gh_movers *movers, const gh_slide_options *options, const gh_turns *turns);

/* Writes the x and y of each place in the table, as the caller gave them plus these whole steps for each mover. */
void gh_movers_report(gh_movers *movers, const gh_slide_options *options, const int32_t *dx, const int32_t *dy,
                      double *x, double *y);

#endif
