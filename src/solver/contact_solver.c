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

/* How b differs from a, for each lane. Their rims rub with the sum of their speeds, so `rim` is minus that. */
typedef struct difference {
    floats x, y, rim;
} difference;

enum { VELOCITY = offsetof(gh_stepped, vx), PLACE = offsetof(gh_stepped, x) };

/* One body's velocity or place, with the two floats that follow. */
#define ROW(body, which) (*(gh_row *)((char *)(body) + (which)))

/* Subtracting whole rows first leaves one transposition to do, and not one for each side. */
GH_INLINE difference gather(const block *c, uint32_t lane, int which) {
    gh_row rows[GH_LANES], flip = {1, 1, which == VELOCITY ? -1 : 1, 1};
    GH_UNROLL
    for (int at = 0; at < GH_LANES; at++)
        rows[at] = ROW(c->b[lane + at], which) * flip - ROW(c->a[lane + at], which);
#if GH_LANES == 4
    gh_vec_bounds columns = v_transpose((gh_vec)rows[0], (gh_vec)rows[1], (gh_vec)rows[2], (gh_vec)rows[3]);
    return (difference){(floats)columns.x0, (floats)columns.y0, (floats)columns.x1};
#else
    return (difference){{rows[0][0]}, {rows[0][1]}, {rows[0][2]}};
#endif
}

/* Shares a change of the difference between the two bodies of each lane. */
GH_INLINE void scatter(const block *c, uint32_t lane, int which, difference change) {
#if GH_LANES == 4
    gh_vec_bounds t = v_transpose((gh_vec)change.x, (gh_vec)change.y, (gh_vec)change.rim, v_splat(0));
    gh_row rows[] = {(gh_row)t.x0, (gh_row)t.y0, (gh_row)t.x1, (gh_row)t.y1};
#else
    gh_row rows[] = {{change.x[0], change.y[0], change.rim[0], 0}};
#endif
    GH_UNROLL
    for (int at = 0; at < GH_LANES; at++) {
        ROW(c->a[lane + at], which) += rows[at] * c->response_a[lane + at];
        ROW(c->b[lane + at], which) += rows[at] * c->response_b[lane + at];
    }
}

/* How fast the bodies of each lane are closing. */
static floats closing_speed(const block *c, uint32_t lane) {
    difference v = gather(c, lane, VELOCITY);
    return -(v.x * AT(c->nx) + v.y * AT(c->ny));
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
        difference moved = gather(c, lane, PLACE);
        floats nx = AT(c->nx), ny = AT(c->ny);
        floats gap = moved.x * nx + moved.y * ny;
        if (of_circles) {
            floats x = moved.x + AT(c->offset_x), y = moved.y + AT(c->offset_y), least = v_splat_float(1e-3F);
            gap = v_sqrt(x * x + y * y);
            floats inverse = 1 / v_max_float(gap, least);
            nx = AT(c->nx) = v_select_float((gh_vec)(gap > least), x * inverse, nx);
            ny = AT(c->ny) = v_select_float((gh_vec)(gap > least), y * inverse, ny);
        }
        gap -= AT(c->reach);
        deepest = v_max_float(deepest, -gap);

        /* A deep overlap is undone over several substeps, so that no body is thrown past another. */
        AT(c->base) = v_max_float(gap, -AT(c->dead_speed)) - (moved.x * nx + moved.y * ny);
        AT(c->push) = zero;
        AT(c->pushed) += v_max_float(-gap - (float)GH_ROUNDING, zero);
        gap = AT(c->gap) = v_max_float(gap, zero);

        /* One that closes too fast to rest is left to the impacts. */
        gh_vec rests = (gh_vec)(closing_speed(c, lane) <= AT(c->rest_speed));
        AT(c->allowed) = v_select_float(rests, gap * (float)GH_SUBSTEPS, v_splat_float(INFINITY));
        AT(c->impulse) = v_select_float(rests, AT(c->impulse), zero);
        AT(c->drag) = v_select_float(rests, AT(c->drag), zero);
    }
    return deepest;
}

static floats iterate_places(const gh_list *list, float relaxation) {
    floats largest = {0};
    EACH_VECTOR(c, list) {
        difference moved = gather(c, lane, PLACE);
        floats nx = AT(c->nx), ny = AT(c->ny), gap = moved.x * nx + moved.y * ny + AT(c->base);
        floats change = v_max_float(gap * -relaxation, -AT(c->push));
        AT(c->push) += change;
        largest = v_max_float(largest, magnitude(change));
        scatter(c, lane, PLACE, (difference){change * nx, change * ny, (floats){0}});
    }
    return largest;
}

GH_NOINLINE void gh_solve_places(gh_solver *solver) {
    uint32_t overlaps = 0;
    for (int which = 0; which < 2; which++)
        overlaps |= v_movemask((gh_vec)(prepare(&solver->blocks[which], !which) > PLACE_TOLERANCE / 4));
    if (overlaps) relax(solver, iterate_places, PLACE_ITERATIONS, PLACE_TOLERANCE);
}

/* ---- Velocities ---- */

GH_INLINE void apply(const block *c, uint32_t lane, floats impulse, floats drag) {
    floats nx = AT(c->nx), ny = AT(c->ny);
    scatter(c, lane, VELOCITY, (difference){impulse * nx - drag * ny, impulse * ny + drag * nx, drag});
}

static void warm_start(const gh_list *list, float warmth) {
    EACH_VECTOR(c, list) {
        floats impulse = AT(c->impulse) *= warmth, drag = AT(c->drag) *= warmth;
        apply(c, lane, impulse, drag);
    }
}

static floats iterate_velocities(const gh_list *list, float relaxation) {
    floats largest = {0};
    EACH_VECTOR(c, list) {
        difference v = gather(c, lane, VELOCITY);
        floats nx = AT(c->nx), ny = AT(c->ny);
        floats parting = v.x * nx + v.y * ny + AT(c->allowed), sliding = v.y * nx - v.x * ny + v.rim;

        floats impulse = v_max_float(AT(c->impulse) - parting * relaxation, (floats){0}),
               grip = impulse * AT(c->friction);
        floats drag = v_min_float(v_max_float(AT(c->drag) - sliding * AT(c->drag_share) * relaxation, -grip), grip);
        largest = v_max_float(largest, magnitude(impulse - AT(c->impulse)) + magnitude(drag - AT(c->drag)));
        apply(c, lane, impulse - AT(c->impulse), drag - AT(c->drag));
        AT(c->impulse) = impulse;
        AT(c->drag) = drag;
    }
    return largest;
}

GH_NOINLINE void gh_solve_velocities(gh_solver *solver, float warmth) {
    for (int which = 0; solver->step_start > 0 && which < 2; which++)
        warm_start(&solver->blocks[which], warmth);
    relax(solver, iterate_velocities, VELOCITY_ITERATIONS, VELOCITY_TOLERANCE);
}

GH_NOINLINE void gh_check_contacts(gh_solver *solver) {
    for (const gh_list *list = solver->blocks; list < solver->blocks + 2; list++) {
        EACH_VECTOR(c, list) {
            floats closing = closing_speed(c, lane);
            floats least =
                v_max_float(v_min_float(AT(c->rest_speed), AT(c->dead_speed)), AT(c->gap) * (float)GH_SUBSTEPS);
            AT(c->pushed) += AT(c->impulse);

            for (uint32_t bits = v_movemask((gh_vec)(closing > least)); bits; bits &= bits - 1)
                gh_predict(solver, c->pairs[lane + gh_lowest_bit(bits)], solver->step_start);
        }
    }
}
