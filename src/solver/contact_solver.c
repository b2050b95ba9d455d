/* Solves the resting contacts by sequential impulses, as in Catto's "Iterative Dynamics with Temporal Coherence".
 * Nothing is kept between calls, so each starts cold. Successive over-relaxation makes up for that: a load crosses a
 * pile in about as many iterations as the pile is deep, and not the square of that. */
#include "solver/contacts.h"

/* A solve takes at most these times the effort, and ends once nothing changes by more than its tolerance. */
enum { PLACE_ITERATIONS = 6, VELOCITY_ITERATIONS = 10 };
static const float PLACE_TOLERANCE = 1.0F / 16, VELOCITY_TOLERANCE = 1.0F / 8;

/* The effort is 1 from this many blocks up, and otherwise about what makes the work that of so many. */
enum { BLOCKS_AT_LEAST_EFFORT = 200, MOST_EFFORT = 16 };

static const double MOST_RELAXATION = 1.7;

typedef gh_contact_block block;
typedef gh_vec_float floats;

#define AT(array) (*(floats *)((array) + lane))

/* Goes through one list of blocks, a vector at a time. */
#define EACH_VECTOR(c, list)                                                                                           \
    for (uint32_t at_ = 0; at_ < (list)->count; at_++)                                                                 \
        for (block * (c) = gh_block_in(list, at_); c; (c) = NULL)                                                      \
            for (uint32_t lane = 0; lane < (GH_LANES == GH_CONTACT_LANES ? 1 : (c)->count); lane++)

/* Four floats of a body for each lane: its velocity and what follows that, or its place likewise. */
typedef struct quad {
    floats x, y, third, fourth;
} quad;

enum { VELOCITY = offsetof(gh_stepped, vx) / sizeof(float), PLACE = offsetof(gh_stepped, x) / sizeof(float) };

GH_INLINE quad gather(gh_stepped *const *bodies, int first) {
#if GH_LANES == 4
    gh_vec_bounds rows = v_transpose(v_load((float *)bodies[0] + first), v_load((float *)bodies[1] + first),
                                     v_load((float *)bodies[2] + first), v_load((float *)bodies[3] + first));
    return (quad){(floats)rows.x0, (floats)rows.y0, (floats)rows.x1, (floats)rows.y1};
#else
    const float *from = (float *)bodies[0] + first;
    return (quad){{from[0]}, {from[1]}, {from[2]}, {from[3]}};
#endif
}

/* It leaves the fourth as it was gathered. */
GH_INLINE void scatter(gh_stepped *const *bodies, int first, quad q) {
#if GH_LANES == 4
    gh_vec_bounds rows = v_transpose((gh_vec)q.x, (gh_vec)q.y, (gh_vec)q.third, (gh_vec)q.fourth);
    v_store((float *)bodies[0] + first, rows.x0);
    v_store((float *)bodies[1] + first, rows.y0);
    v_store((float *)bodies[2] + first, rows.x1);
    v_store((float *)bodies[3] + first, rows.y1);
#else
    float *to = (float *)bodies[0] + first;
    to[0] = q.x[0];
    to[1] = q.y[0];
    to[2] = q.third[0];
#endif
}

GH_INLINE floats magnitude(floats v) {
    return (floats)((gh_vec)v & INT32_MAX);
}

/* ---- Iterating ---- */

uint32_t gh_effort_of(const gh_solver *solver) {
    uint32_t blocks = solver->blocks[0].count + solver->blocks[1].count;
    return gh_min_count(1 + BLOCKS_AT_LEAST_EFFORT / (blocks + 1), MOST_EFFORT);
}

/* One iteration over a list of blocks. Returns the largest change that each lane has seen. */
typedef floats iteration_fn(const gh_list *list, float relaxation);

/* The relaxation starts at 1, which solves a lone contact at once, and ends there, which leaves none overshot. */
static void relax(gh_solver *solver, iteration_fn *iterate, uint32_t least, float tolerance) {
    for (uint32_t done = 0, most = least * gh_effort_of(solver); done < most; done++) {
        uint32_t from_end = gh_min_count(done, 2 * (most - 1 - done));
        float relaxation = (float)gh_least(2 - 2.0 / (2 + from_end), MOST_RELAXATION);
        floats change = iterate(&solver->blocks[0], relaxation);
        change = v_max_float(change, iterate(&solver->blocks[1], relaxation));
        if (!v_movemask((gh_vec)(change > tolerance))) return;
    }
}

/* ---- Places ---- */

/* Finds each contact's gap, and whether it rests. Returns the deepest overlap that each lane has seen. */
static floats prepare(const gh_list *list, bool of_circles) {
    floats zero = {0}, deepest = zero;
    EACH_VECTOR(c, list) {
        quad a = gather(c->a + lane, PLACE), b = gather(c->b + lane, PLACE);
        floats moved_x = b.x - a.x, moved_y = b.y - a.y, nx = AT(c->nx), ny = AT(c->ny);
        floats gap = moved_x * nx + moved_y * ny;
        if (of_circles) {
            floats x = moved_x + AT(c->offset_x), y = moved_y + AT(c->offset_y), least = v_splat_float(1e-3F);
            gap = v_sqrt(x * x + y * y);
            floats inverse = 1 / v_max_float(gap, least);
            nx = AT(c->nx) = v_select_float((gh_vec)(gap > least), x * inverse, nx);
            ny = AT(c->ny) = v_select_float((gh_vec)(gap > least), y * inverse, ny);
        }
        gap -= AT(c->reach);
        deepest = v_max_float(deepest, -gap);

        /* A deep overlap is undone over several substeps, so that no body is thrown past another. */
        AT(c->base) = v_max_float(gap, -AT(c->dead_speed)) - (moved_x * nx + moved_y * ny);
        AT(c->push) = zero;
        AT(c->pushed) += v_max_float(-gap - (float)GH_ROUNDING, zero);
        gap = AT(c->gap) = v_max_float(gap, zero);

        /* One that closes too fast to rest is left to the impacts. */
        a = gather(c->a + lane, VELOCITY);
        b = gather(c->b + lane, VELOCITY);
        gh_vec rests = (gh_vec)((a.x - b.x) * nx + (a.y - b.y) * ny <= AT(c->rest_speed));
        AT(c->allowed) = v_select_float(rests, gap * (float)GH_SUBSTEPS, v_splat_float(INFINITY));
        AT(c->impulse) = v_select_float(rests, AT(c->impulse), zero);
        AT(c->drag) = v_select_float(rests, AT(c->drag), zero);
    }
    return deepest;
}

static floats iterate_places(const gh_list *list, float relaxation) {
    floats largest = {0};
    EACH_VECTOR(c, list) {
        quad a = gather(c->a + lane, PLACE), b = gather(c->b + lane, PLACE);
        floats nx = AT(c->nx), ny = AT(c->ny), gap = (b.x - a.x) * nx + (b.y - a.y) * ny + AT(c->base);
        floats change = v_max_float(gap * -relaxation, -AT(c->push));
        AT(c->push) += change;
        largest = v_max_float(largest, magnitude(change));

        floats of_a = change * AT(c->share_a), of_b = change * AT(c->share_b);
        scatter(c->a + lane, PLACE, (quad){a.x - of_a * nx, a.y - of_a * ny, a.third, a.fourth});
        scatter(c->b + lane, PLACE, (quad){b.x + of_b * nx, b.y + of_b * ny, b.third, b.fourth});
    }
    return largest;
}

void gh_solve_places(gh_solver *solver) {
    uint32_t overlaps = 0;
    for (int which = 0; which < 2; which++)
        overlaps |= v_movemask((gh_vec)(prepare(&solver->blocks[which], !which) > PLACE_TOLERANCE / 4));
    if (overlaps) relax(solver, iterate_places, PLACE_ITERATIONS, PLACE_TOLERANCE);
}

/* ---- Velocities ---- */

GH_INLINE void apply(block *c, uint32_t lane, quad a, quad b, floats impulse, floats drag) {
    floats nx = AT(c->nx), ny = AT(c->ny), x = impulse * nx - drag * ny, y = impulse * ny + drag * nx;
    floats of_a = AT(c->share_a), of_b = AT(c->share_b);
    scatter(c->a + lane, VELOCITY, (quad){a.x - x * of_a, a.y - y * of_a, a.third - drag * of_a * a.fourth, a.fourth});
    scatter(c->b + lane, VELOCITY, (quad){b.x + x * of_b, b.y + y * of_b, b.third - drag * of_b * b.fourth, b.fourth});
}

static void warm_start(const gh_list *list, float warmth) {
    EACH_VECTOR(c, list) {
        floats impulse = AT(c->impulse) *= warmth, drag = AT(c->drag) *= warmth;
        apply(c, lane, gather(c->a + lane, VELOCITY), gather(c->b + lane, VELOCITY), impulse, drag);
    }
}

static floats iterate_velocities(const gh_list *list, float relaxation) {
    floats largest = {0};
    EACH_VECTOR(c, list) {
        quad a = gather(c->a + lane, VELOCITY), b = gather(c->b + lane, VELOCITY);
        floats x = b.x - a.x, y = b.y - a.y, nx = AT(c->nx), ny = AT(c->ny);
        floats parting = x * nx + y * ny + AT(c->allowed), sliding = y * nx - x * ny - a.third - b.third;

        floats impulse = v_max_float(AT(c->impulse) - parting * relaxation, (floats){0}),
               grip = impulse * AT(c->friction);
        floats drag = v_min_float(v_max_float(AT(c->drag) - sliding * AT(c->drag_share) * relaxation, -grip), grip);
        largest = v_max_float(largest, magnitude(impulse - AT(c->impulse)) + magnitude(drag - AT(c->drag)));
        apply(c, lane, a, b, impulse - AT(c->impulse), drag - AT(c->drag));
        AT(c->impulse) = impulse;
        AT(c->drag) = drag;
    }
    return largest;
}

void gh_solve_velocities(gh_solver *solver, float warmth) {
    for (int which = 0; solver->step_start > 0 && which < 2; which++)
        warm_start(&solver->blocks[which], warmth);
    relax(solver, iterate_velocities, VELOCITY_ITERATIONS, VELOCITY_TOLERANCE);
}

void gh_check_contacts(gh_solver *solver) {
    for (const gh_list *list = solver->blocks; list < solver->blocks + 2; list++) {
        EACH_VECTOR(c, list) {
            quad a = gather(c->a + lane, VELOCITY), b = gather(c->b + lane, VELOCITY);
            floats closing = (a.x - b.x) * AT(c->nx) + (a.y - b.y) * AT(c->ny);
            floats least =
                v_max_float(v_min_float(AT(c->rest_speed), AT(c->dead_speed)), AT(c->gap) * (float)GH_SUBSTEPS);
            AT(c->pushed) += AT(c->impulse);

            for (uint32_t bits = v_movemask((gh_vec)(closing > least)); bits; bits &= bits - 1)
                gh_predict(solver, c->pairs[lane + gh_lowest_bit(bits)], solver->step_start);
        }
    }
}
