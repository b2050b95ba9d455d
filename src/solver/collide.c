/* gh_collide: one whole step of hard bodies. solver.h has the outline of the method. */
#include "solver/solver.h"

#include <string.h>

enum { LEAST_POOL = 1 << 13, LEAST_ROOM = 256 };

void *gh_solver_take(gh_solver *solver, size_t size) {
    GH_ASSERT(size <= LEAST_POOL);
    size = (size + 15) / 16 * 16;
    if (size > solver->pool_left) {
        size_t more = LEAST_POOL + solver->pool_taken / 4;
        char *pool = gh_arena_take(&solver->batch.arena, more);
        if (!pool) return NULL;
        solver->pool = memset(pool, 0, more);
        solver->pool_left = more;
        solver->pool_taken += more;
    }
    solver->pool_left -= size;
    solver->pool += size;
    return solver->pool - size;
}

bool gh_list_grow(gh_solver *solver, gh_list *list, size_t item_size) {
    gh_arena *arena = &solver->batch.arena;
    void *items = list->room ? gh_arena_double(arena, list->items, list->room * item_size)
                             : gh_arena_take(arena, LEAST_ROOM * item_size);
    if (items) *list = (gh_list){items, list->count, list->room ? 2 * list->room : LEAST_ROOM};
    return items;
}

void gh_list_add_pointer(gh_solver *solver, gh_list *list, void *pointer) {
    void **added = gh_list_add(solver, list, sizeof pointer);
    if (added) *added = pointer;
}

static gh_status solve(gh_solver *solver, const gh_collide_options *options, gh_collisions *ends, gh_result *result) {
    gh_batch *batch = &solver->batch;
    gh_query_init(&solver->nearby, &batch->arena, &batch->bodies, NULL);
    gh_query_init(&solver->exact, &batch->arena, gh_walls_of(solver), NULL);
    solver->gravity = (gh_vec2){options->gravity_x, options->gravity_y} * (double)batch->source.resolution;
    solver->rest_speed = gh_most(2 * gh_norm(solver->gravity), GH_CREEP);
    solver->pairs_left = options->max_pairs;

    gh_status status = gh_read_rigid_bodies(solver, options, result);
    if (status || (status = gh_open_reaches(solver, result))) return status;
    gh_run_substeps(solver);
    if (gh_solver_failed(solver)) return GH_TOO_MANY_PAIRS;

    size_t length = batch->source.table->count;
    if (!gh_write_hits(solver, 5 * length * sizeof(double), &ends->hits, result)) return GH_OUT_OF_MEMORY;
    double *x = result->items.data;
    gh_write_rigid_bodies(solver, x);
    *ends = (gh_collisions){x, x + length, x + 2 * length, x + 3 * length, x + 4 * length, ends->hits};
    return GH_OK;
}

gh_collide_options gh_default_collide_options(void) {
    return (gh_collide_options){.max_pairs = GH_DEFAULT_MAX_PAIRS};
}

gh_status gh_collide(const gh_bodies *bodies, const gh_collide_options *options, gh_collisions *ends,
                     gh_result *result) {
    const gh_collide_options defaults = gh_default_collide_options();
    if (!options) options = &defaults;

    gh_space no_walls = {.resolution = options->resolution ? options->resolution : GH_DEFAULT_RESOLUTION};
    gh_space *walls = options->walls ? options->walls : &no_walls;
    bool allowed =
        gh_is_resolution(walls->resolution) && (!options->resolution || options->resolution == walls->resolution) &&
        gh_rule_allows(GH_RULE_COORDINATE, options->gravity_x, walls->resolution) &&
        gh_rule_allows(GH_RULE_COORDINATE, options->gravity_y, walls->resolution) &&
        gh_rule_allows(GH_RULE_SHARE, options->bounce, 1) && gh_rule_allows(GH_RULE_AMOUNT, options->friction, 1);
    if (!allowed) return GH_BAD_ARGUMENT;

    gh_solver solver = {0};
    gh_status status = gh_batch_open(&solver.batch, walls, bodies, GH_RIGID_FIELDS, result);
    solver.shapes = solver.batch.bodies;
    if (!status) status = solve(&solver, options, ends, result);

    gh_index_forget(&solver.batch.bodies.index);
    solver.batch.bodies = solver.shapes;
    solver.batch.query.examined += solver.nearby.examined + solver.exact.examined;
    return gh_batch_close(&solver.batch, status, result);
}
