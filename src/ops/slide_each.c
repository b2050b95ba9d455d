/* A slide for each row of a table. */
#include "ops/movers.h"
#include "ops/nudge.h"
#include "space/columns.h"

#include <string.h>

typedef struct table_slide {
    gh_movers *movers;
    gh_slider slider;
    const gh_turns *turns;
} table_slide;

static void slide_mover(void *context, uint32_t mover, const gh_motion *motion) {
    table_slide *slide = context;
    gh_movers *movers = slide->movers;
    gh_slider *slider = &slide->slider;
    const gh_turns *turns = slide->turns;
    uint32_t place = gh_place_of(&movers->source, mover);
    if (turns) slider->move = (gh_move){turns->dx[place], turns->dy[place]};

    gh_proxy end = gh_slide(slider, motion);
    movers->dx[mover] = end.low[0] - motion->shape.low[0];
    movers->dy[mover] = end.low[1] - motion->shape.low[1];

    if (!turns || slider->first_body == GH_NO_BODY) return;
    turns->first_rows[place] = (int32_t)gh_row_of(movers->scope.space, slider->first_body);
    turns->dx[place] = slider->move.dx;
    turns->dy[place] = slider->move.dy;
}

void gh_movers_slide(gh_movers *movers, const gh_slide_options *options, const gh_turns *turns) {
    gh_slider slider = {.reporter = {&movers->scope, NULL, options->one_way, options->up},
                        .bounce = options->bounce,
                        .nudge = gh_nudge_steps(options->nudge, movers->source.resolution)};
    gh_movers_visit(movers, slide_mover, &(table_slide){movers, slider, turns});
}

static gh_status slide_all(gh_movers *movers, const gh_slide_options *options, gh_slides *slides, gh_result *result) {
    gh_status status = gh_movers_check_area(movers, result);
    if (status) return status;

    size_t length = movers->source.table->length;
    double *x = gh_result_start(result, (uint32_t)length, 4 * sizeof(double) + sizeof(int32_t));
    if (!x) return GH_OUT_OF_MEMORY;

    double *y = x + length;
    gh_turns turns = {memset(x + 4 * length, -1, length * sizeof(int32_t)), x + 2 * length, x + 3 * length};
    gh_source_copy(&movers->source, GH_DX, turns.dx);
    gh_source_copy(&movers->source, GH_DY, turns.dy);

    gh_movers_slide(movers, options, &turns);
    gh_movers_report(movers, options, movers->dx, movers->dy, x, y);
    *slides = (gh_slides){x, y, turns.dx, turns.dy, turns.first_rows};
    return GH_OK;
}

gh_status gh_space_slide_each(gh_space *space, const gh_table *bodies, const gh_slide_options *options,
                              gh_slides *slides, gh_result *result) {
    if (!gh_slide_options_allowed(options)) return GH_BAD_ARGUMENT;

    gh_movers movers;
    gh_status status = gh_movers_open(&movers, space, bodies, 0, result);
    if (!status) status = slide_all(&movers, options, slides, result);
    return gh_movers_close(&movers, status, result);
}
