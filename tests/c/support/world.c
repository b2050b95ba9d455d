#include "world.h"

#include "heap.h"

#include <stdlib.h>

const trial TRIALS[TRIAL_COUNT] = {{"pairs", try_pairs},
                                   {"contacts", try_contacts},
                                   {"events", try_events},
                                   {"query", try_query},
                                   {"nearest", try_nearest},
                                   {"cast", try_cast},
                                   {"raycast", try_raycast},
                                   {"slide", try_slide},
                                   {"shapes overlap", try_shapes_overlap},
                                   {"grid block", try_grid_block},
                                   {"grid cells", try_grid_cells},
                                   {"grid candidates", try_grid_candidates},
                                   {"grid pairs", try_grid_pairs},
                                   {"convex shapes", try_convex},
                                   {"bounce", try_bounce},
                                   {"push out", try_push_out},
                                   {"walk", try_walk},
                                   {"tables", try_tables},
                                   {"between", try_between},
                                   {"set", try_set},
                                   {"riding", try_riding},
                                   {"collide", try_collide}};

static set open_set(uint32_t resolution) {
    set made = {.space = gh_space_create(resolution), .scene = {.resolution = resolution, .unit = 1}};
    made.model.bodies = exact_array(0, sizeof(body));
    CHECK(made.space);
    return made;
}

world open_world(dice d, uint32_t resolution) {
    return (world){.dice = d, .resolution = resolution, .own = open_set(resolution), .other = open_set(resolution)};
}

void close_world(world *w) {
    gh_space_destroy(w->own.space);
    gh_space_destroy(w->other.space);
    gh_result_free(&w->result);
    free(w->own.model.bodies);
    free(w->other.model.bodies);
    free(w->tracked.pairs);
    heap_refuse_nth(0);
    CHECK(heap_live_blocks() == 0);
}

void swap_sets(world *w) {
    set first = w->own;
    w->own = w->other;
    w->other = first;
}

bool ran_out(gh_status status) {
    bool refused = heap_take_refusal();
    CHECK(refused == (status == GH_OUT_OF_MEMORY));
    return refused;
}

gh_space *create_space(gh_space *(*create)(uint32_t resolution), uint32_t resolution) {
    gh_space *space;
    do
        space = create(resolution);
    while (ran_out(space ? GH_OK : GH_OUT_OF_MEMORY));
    return space;
}

bool was_refused(const world *w, gh_status status, uint32_t faults) {
    CHECK(status == (faults ? GH_BAD_VALUE : GH_OK));
    CHECK(!faults || faults & bit_of_error(w->result.error));
    return faults;
}

gh_shape roll_probe(world *w) {
    dice *d = &w->dice;
    gh_shape shape = roll_shape(d, &w->own.scene, BOTH_SHAPES);
    if (one_in(d, 5)) shape.r = shape.w = 0;
    if (one_in(d, 10)) shape.r = shape.h = (double)GH_MAX_STEPS / w->resolution;
    if (one_in(d, 25)) {
        double *values[] = {&shape.x, &shape.y, &shape.r, &shape.w, &shape.h}, *spoiled = PICK(d, values);
        *spoiled = roll_hostile(d, w->resolution);
    }
    return shape;
}

const gh_filter *roll_filter(world *w) {
    static const uint32_t masks[] = {~0U, ~0U, 1, 2, 0x80000004U, 0x00FF00FFU, 0};
    const model *bodies = &w->own.model;
    if (!one_in(&w->dice, 2)) return NULL;
    w->filter.mask = PICK(&w->dice, masks);
    uint32_t skipped = roll(&w->dice, bodies->count + 1);
    w->filter.skip = skipped < bodies->count ? (int32_t)bodies->bodies[skipped].row : -1;
    return &w->filter;
}

static uint32_t times_listed(const gh_bodies *table, uint32_t row) {
    uint32_t times = 0;
    for (uint32_t place = 0; table->rows && place < table->count; place++)
        times += table->rows[place] == row;
    return times;
}

static void check_load_status(const world *w, const gh_bodies *table, gh_status status, bool may_repeat) {
    uint32_t index = w->result.error.index;
    if (status == GH_REPEATED_ROW) {
        CHECK(times_listed(table, index) > 1);
    } else if (status) {
        CHECK(status == GH_BAD_VALUE && index < table->count);
        CHECK(table_faults(table, index, w->resolution) & bit_of_error(w->result.error));
    }
    for (uint32_t place = 0; !status && place < table->count; place++) {
        CHECK(!table_faults(table, place, w->resolution));
        if (may_repeat && table->rows) CHECK(times_listed(table, table->rows[place]) == 1);
    }
}

void try_load(world *w, const scene *s) {
    gh_bodies table = roll_table(&w->dice, s);
    gh_status status;
    while (ran_out(status = gh_space_load(w->own.space, &table, &w->result)))
        check_pairs(w, false);
    check_load_status(w, &table, status, s->spoiled);
    if (status) {
        check_pairs(w, false);
    } else {
        free(w->own.model.bodies);
        w->own.model = model_of(&table, w->resolution);
        w->own.scene = *s;
    }
    /* From here on, a kernel that kept a pointer into the table is caught. */
    free_table(&table);
}
