/* A slide for each row of a table. */
#include "batch/batch.h"
#include "space/columns.h"

#include <string.h>

typedef struct table_slide {
    gh_batch *batch;
    gh_slider slider;
    const gh_turns *turns;
    uint32_t item; /* that is sliding */
} table_slide;

static gh_shape shape_of_item(const void *context) {
    const table_slide *slide = context;
    return gh_batch_shape(slide->batch, slide->item);
}

static void slide_item(void *context, uint32_t item, const gh_motion *motion) {
    table_slide *slide = context;
    gh_batch *batch = slide->batch;
    gh_slider *slider = &slide->slider;
    const gh_turns *turns = slide->turns;
    uint32_t place = gh_place_of(&batch->source, item);
    if (turns) slider->move = (gh_move){turns->dx[place], turns->dy[place]};

    slide->item = item;
    slider->walls.mover.caller.query->filter = batch->query.filter;
    gh_proxy end = gh_slide(slider, motion);
    batch->dx[item] = end.low[0] - motion->shape.low[0];
    batch->dy[item] = end.low[1] - motion->shape.low[1];

    if (!turns || slider->first_body == GH_NO_BODY) return;
    turns->first_rows[place] = (int32_t)gh_row_of(batch->query.space, slider->first_body);
    turns->dx[place] = slider->move.dx;
    turns->dy[place] = slider->move.dy;
}

void gh_batch_slide(gh_batch *batch, const gh_slide_options *options, const gh_turns *turns) {
    gh_query_context *query = &batch->query, present;
    table_slide slide = {.batch = batch, .turns = turns};
    gh_slider_init(&slide.slider, query, options);
    slide.slider.walls.mover.shape_of = shape_of_item;
    slide.slider.walls.mover.context = &slide;
    slide.slider.walls.frees = batch->frees;
    slide.slider.is_pushed = !batch->frees;
    if (batch->frees || !query->space->moves) {
        gh_batch_visit(batch, slide_item, &slide);
        return;
    }

    /* An item may be pushed by any body that was near it during the frame, but it slides among them where they are. */
    gh_query_nest(&present, query);
    slide.slider.walls.mover.caller.query = &present;
    gh_query_use_swept(query);
    gh_batch_visit(batch, slide_item, &slide);
    present.examined += query->examined;
    *query = present;
}

static gh_status slide_all(gh_batch *batch, const gh_slide_options *options, gh_slides *slides, gh_result *result) {
    size_t length = batch->source.table->count;
    double *x = gh_result_start(result, (uint32_t)length, 4 * sizeof(double) + sizeof(int32_t));
    if (!x) return GH_OUT_OF_MEMORY;

    double *y = x + length;
    gh_turns turns = {memset(x + 4 * length, -1, length * sizeof(int32_t)), x + 2 * length, x + 3 * length};
    gh_source_copy(&batch->source, GH_DX, turns.dx);
    gh_source_copy(&batch->source, GH_DY, turns.dy);

    gh_batch_slide(batch, options, &turns);
    gh_batch_ends(batch, options, batch->dx, batch->dy, x, y);
    *slides = (gh_slides){x, y, turns.dx, turns.dy, turns.first_rows};
    return GH_OK;
}

gh_status gh_space_slide_each(gh_space *space, const gh_bodies *bodies, const gh_slide_options *given,
                              gh_slides *slides, gh_result *result) {
    const gh_slide_options options = given ? *given : gh_default_slide_options();
    if (!gh_slide_options_allowed(&options)) return GH_BAD_ARGUMENT;

    gh_batch batch;
    gh_status status = gh_batch_open(&batch, space, bodies, 0, result);
    if (!status) status = slide_all(&batch, &options, slides, result);
    return gh_batch_close(&batch, status, result);
}
