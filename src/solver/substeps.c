/* The loop over the substeps. Stepped bodies go by leapfrog integration, which is exact under constant gravity: each
 * substep has the velocity of its middle. */
#include "solver/contacts.h"
#include "solver/manifold.h"

/* In skins. A shorter push is too slight to look for what it has run into. */
static const double LEAST_PUSH = 0.25;

enum { MOST_RETRIES = 2 };

/* A pair that is not a contact, though one of its bodies is stepped. */
typedef struct watch {
    const gh_stepped *a, *b;
    gh_near_pair *pair;
    float due; /* the two cannot meet before their odometers add up to this */
} watch;

#define EACH_STEPPED(body, solver)                                                                                     \
    for (gh_rigid_body **next_ = (solver)->stepped.items, **end_ = next_ ? next_ + (solver)->stepped.count : NULL,     \
                       *(body);                                                                                        \
         next_ != end_ && ((body) = *next_); next_++)

void gh_watch(gh_solver *solver, gh_near_pair *pair) {
    watch *added = pair->is_watched ? NULL : gh_list_add(solver, &solver->watches, sizeof *added);
    if (added) *added = (watch){&pair->a->stepped, &pair->b->stepped, pair, -INFINITY};
    pair->is_watched = true;
    pair->time = GH_NEVER;
}

bool gh_start_stepping(gh_solver *solver, gh_rigid_body *body, double now) {
    if (body->is_stepped || body->is_wall) return false;

    gh_path path = gh_path_at(solver, body, now);
    gh_vec2 velocity = path.velocity + path.pull * (solver->kicked_until - now);
    gh_vec2 start = path.moved - velocity * (now - solver->step_start);
    body->stepped =
        (gh_stepped){(float)velocity[0],   (float)velocity[1],   (float)(body->spin * body->collider.radius),
                     .x = (float)start[0], .y = (float)start[1], .due = -INFINITY};
    body->is_stepped = true;
    gh_list_add_pointer(solver, &solver->stepped, body);

    GH_EACH_PAIR(pair, body) {
        gh_watch(solver, pair);
    }
    return true;
}

static bool is_counted(const gh_solver *solver, const gh_rigid_body *body) {
    return body->is_stepped || (body->is_wall && gh_is_still(gh_walls_of(solver), body->collider.number));
}

/* Predicts the watched pairs that could meet in this substep, and drops those that have become contacts. */
GH_NOINLINE static void check_watches(gh_solver *solver) {
    watch *watches = solver->watches.items;
    uint32_t kept = 0;
    for (uint32_t at = 0, count = solver->watches.count; at < count; at++) {
        watch w = watches[at];
        float travelled = w.a->odometer + w.b->odometer;
        if (travelled >= w.due) {
            if (w.pair->block) continue;
            gh_predict(solver, w.pair, solver->step_start);

            if (is_counted(solver, w.pair->a) && is_counted(solver, w.pair->b)) {
                gh_manifold m;
                gh_manifold_at(solver, w.pair, solver->step_end, &m);
                w.due = travelled + (float)m.gap;
            }
        }
        watches[kept++] = w;
    }
    solver->watches.count = kept;
}

static void move_stepped(gh_solver *solver) {
    EACH_STEPPED(body, solver) {
        gh_stepped *s = &body->stepped;
        float time = body->is_stopped ? 0 : (float)GH_SUBSTEP;
        s->x += s->vx * time;
        s->y += s->vy * time;
        body->unpushed[0] = s->x;
        body->unpushed[1] = s->y;
    }
}

static void add_gravity(gh_solver *solver, double until) {
    gh_vec2 gain = solver->gravity * (until - solver->kicked_until);
    float x = (float)gain[0], y = (float)gain[1];
    solver->kicked_until = until;

    EACH_STEPPED(body, solver) {
        if (!body->falls) continue;
        body->stepped.vx += x;
        body->stepped.vy += y;
    }
}

static void check_reaches(gh_solver *solver) {
    EACH_STEPPED(body, solver) {
        gh_stepped *s = &body->stepped;
        float time = body->is_stopped ? 0 : (float)GH_SUBSTEP;
        s->odometer +=
            (fabsf(s->vx) + fabsf(s->vy)) * time + fabsf(s->x - body->unpushed[0]) + fabsf(s->y - body->unpushed[1]);
    }
    EACH_STEPPED(body, solver) {
        if (body->stepped.odometer > body->stepped.due) gh_extend_reach(solver, body, solver->step_start);
    }
}

/* Undoing one overlap may push a body into another, and after the last substep nothing else would notice. False if it
 * has not. */
GH_NOINLINE static bool meet_where_pushed(gh_solver *solver) {
    GH_ASSERT(solver->step_start == 1);
    EACH_STEPPED(body, solver) {
        const gh_stepped *s = &body->stepped;
        if (fabsf(s->x - body->unpushed[0]) + fabsf(s->y - body->unpushed[1]) <= body->collider.skin * LEAST_PUSH)
            continue;
        GH_EACH_PAIR(pair, body) {
            if (!pair->block) gh_predict(solver, pair, 1);
        }
    }
    bool has_met = solver->events.count;
    gh_run_events(solver);
    return has_met;
}

void gh_run_substeps(gh_solver *solver) {
    gh_add_resting_contacts(solver);

    /* The last round only gives the velocities that the bodies end with. */
    for (int step = 0; step <= GH_SUBSTEPS && !gh_solver_failed(solver); step++) {
        if (step) move_stepped(solver);
        solver->step_start = step * GH_SUBSTEP;
        solver->step_end = solver->step_start + GH_SUBSTEP;
        int retries = step == GH_SUBSTEPS ? MOST_RETRIES : 0;
        do {
            gh_measure_contacts(solver);
            gh_solve_places(solver);
        } while (retries-- && meet_where_pushed(solver));

        /* The first and last rounds have half the gravity of the others. The impulses of the first also stop what
         * the call started with, and so are not doubled in full. Without gravity, no impulse is needed twice. */
        float warmth = step == 1 ? 1.5F : step == GH_SUBSTEPS ? 0.5F : 1;
        add_gravity(solver, gh_least(solver->step_start + GH_SUBSTEP / 2, 1));
        gh_solve_velocities(solver, solver->rest_speed > GH_CREEP ? warmth : 0);
        if (step == GH_SUBSTEPS) break;

        check_reaches(solver);
        gh_check_contacts(solver);
        check_watches(solver);
        gh_run_events(solver);
    }
    gh_close_contacts(solver);
}
