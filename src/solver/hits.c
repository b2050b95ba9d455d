/* The table of hits: the first meeting of each pair that pushed. */
#include "core/sort.h"
#include "solver/manifold.h"

typedef struct meeting {
    gh_vec2 point, normal;
    double speed;
    const gh_near_pair *pair;
} meeting;

void gh_note_meeting(gh_solver *solver, gh_near_pair *pair, double t, const gh_manifold *m, double speed) {
    meeting *first = pair->has_met ? NULL : gh_list_add(solver, &solver->meetings, sizeof *first);
    if (!first) return;

    gh_vec2 position = pair->a->origin + gh_path_at(solver, pair->a, t).moved;
    *first = (meeting){position + gh_meeting_point(solver, pair, t, m), m->normal, gh_most(speed, 0), pair};
    pair->has_met = true;
}

static int32_t row_of(const gh_solver *solver, const gh_rigid_body *body) {
    const uint32_t *rows = solver->batch.source.rows, number = body->collider.number;
    return (int32_t)(body->is_wall ? gh_row_of(gh_walls_of(solver), number) : rows ? rows[number] : number);
}

/* Lists the meetings of the pairs that pushed, in the table's order, and returns how many there are. */
static uint32_t sort_meetings(gh_solver *solver, gh_keyed *order) {
    const meeting *meetings = solver->meetings.items;
    uint32_t count = 0, walls = 0, bodies = solver->shapes.count;
    for (uint32_t at = 0; at < solver->meetings.count; at++) {
        const gh_near_pair *pair = meetings[at].pair;
        if (!pair->has_pushed) continue;
        order[count++].value = at;
        if (pair->b->is_wall) walls = (uint32_t)gh_max((int32_t)walls, row_of(solver, pair->b) + 1);
    }

    /* The sort is stable, so the second key goes first. In that, walls come before bodies. */
    for (uint32_t at = 0; at < count; at++) {
        const gh_rigid_body *b = meetings[order[at].value].pair->b;
        order[at].key = b->is_wall ? (uint32_t)row_of(solver, b) : walls + b->collider.number;
    }
    gh_sort_keyed(&solver->batch.arena, order, count, walls + bodies);
    for (uint32_t at = 0; at < count; at++)
        order[at].key = meetings[order[at].value].pair->a->collider.number;
    gh_sort_keyed(&solver->batch.arena, order, count, bodies);

    /* Where several parts of two bodies met, the first stands for them all. */
    uint32_t kept = 0;
    const gh_near_pair *last = NULL;
    for (uint32_t at = 0; at < count; at++) {
        const gh_near_pair *pair = meetings[order[at].value].pair;
        order[kept] = order[at];
        kept += !last || last->a != pair->a || last->b->is_wall != pair->b->is_wall ||
                !gh_is_one_body(last->b->collider.number, pair->b->collider.number);
        last = pair;
    }
    return kept;
}

GH_NOINLINE bool gh_write_hits(gh_solver *solver, size_t offset, gh_hits *hits, gh_result *result) {
    gh_keyed *order = GH_TAKE(&solver->batch.arena, gh_keyed, solver->meetings.count);
    if (!order) return false;
    size_t count = sort_meetings(solver, order);
    if (!gh_buffer_reserve(&result->items, offset + (uint64_t)count * (5 * sizeof(double) + 3 * sizeof(int32_t)) + 1,
                           0))
        return false;

    double *x = (double *)((char *)result->items.data + offset), step = 1.0 / solver->shapes.resolution;
    double *y = x + count, *nx = y + count, *ny = nx + count, *speeds = ny + count;
    int32_t *rows = (int32_t *)(speeds + count), *others = rows + count, *walls = others + count;
    *hits = (gh_hits){(uint32_t)count, rows, others, walls, x, y, nx, ny, speeds};

    /* Adding 0 turns -0 into 0. */
    for (size_t at = 0; at < count; at++) {
        const meeting *first = (const meeting *)solver->meetings.items + order[at].value;
        const gh_rigid_body *b = first->pair->b;
        gh_vec2 point = first->point * step + 0.0, normal = first->normal + 0.0;
        rows[at] = row_of(solver, first->pair->a);
        others[at] = walls[at] = -1;
        (b->is_wall ? walls : others)[at] = row_of(solver, b);
        x[at] = point[0];
        y[at] = point[1];
        nx[at] = normal[0];
        ny[at] = normal[1];
        speeds[at] = first->speed * step + 0.0;
    }
    return true;
}
