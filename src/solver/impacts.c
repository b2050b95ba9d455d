/* Event-driven impacts. Each pair's next meeting waits in a heap, and an impact finds those of its two bodies again. */
#include "solver/contacts.h"
#include "solver/manifold.h"

/* In steps: a meeting is found to within this gap. */
static const double TOUCHING = 1.0 / 256;

enum {
    MOST_ADVANCES = 24,
    MANY_PAIRS = 32,
    MEETINGS_BEFORE_REST = 3 /* a pair that keeps meeting slowly would otherwise do so without end */
};

/* ---- The heap ---- */

/* It is stale unless the time is still the pair's. */
typedef struct event {
    double time;
    gh_near_pair *pair;
} event;

void gh_schedule(gh_solver *solver, gh_near_pair *pair, double time) {
    pair->time = time;
    if (time > 1 || !gh_list_add(solver, &solver->events, sizeof(event))) return;

    event *heap = solver->events.items;
    uint32_t at = solver->events.count - 1;
    for (; at && heap[(at - 1) / 2].time > time; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = (event){time, pair};
}

static event take_first(gh_list *events) {
    GH_ASSERT(events->count);
    event *heap = events->items, first = heap[0], last = heap[--events->count];
    uint32_t at = 0;
    for (uint32_t child; (child = 2 * at + 1) < events->count; at = child) {
        child += heap[child + 1].time < heap[child].time;
        if (heap[child].time >= last.time) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* ---- The time of impact ---- */

/* The first time after 0 at which gap + speed t + pull t^2 / 2 falls to 0, for a gap that is not negative. */
GH_INLINE double time_to_close(double gap, double speed, double pull) {
    double square = speed * speed - 2 * pull * gap;
    if (square < 0 || (speed >= 0 && pull >= 0)) return GH_NEVER;
    return speed < 0 ? 2 * gap / (sqrt(square) - speed) : (sqrt(square) + speed) / -pull;
}

/* Conservative advancement, after Mirtich. The gap along any fixed normal is never more than the true one, so the two
 * can be moved on to where that closes. Without a turn this is Newton's method, and a flat face takes one step. */
static double advance(const gh_solver *solver, const gh_near_pair *pair, double t, double until) {
    const gh_rigid_body *a = pair->a, *b = pair->b;
    double turn = b->is_wall ? fabs(b->spin) : 0, least_speed = pair->block ? gh_impact_speed_of(pair) : GH_CREEP;

    for (int left = MOST_ADVANCES; left && t <= until; left--) {
        gh_manifold m;
        gh_manifold_at(solver, pair, t, &m);
        bool touches = m.gap <= TOUCHING;
        if (touches && m.feature != GH_FACE && gh_dot(m.velocity + m.pull, m.normal) < -GH_CREEP)
            gh_smooth_lip(solver, pair, t, &m);

        double speed = gh_dot(m.velocity, m.normal), pull = gh_dot(m.pull, m.normal);
        if (touches && speed < -least_speed) return t;
        if (touches && pair->block) return GH_NEVER;
        if (m.gap < -GH_ROUNDING) return t;

        double gap = touches ? 0 : m.gap, wait = GH_NEVER;
        if (turn != 0) {
            /* A contact may skim a turning wall for long. So the bounds below let it sink by its skin, or each advance
             * would be tiny. */
            if (pair->block) {
                wait = time_to_close(gap, speed, pull);
                gap += gh_skin_of_pair(pair);
            }

            /* The normal turns with the wall. These bound what that can take from the gap of any corner. */
            double size = 2 * gh_norm(a->collider.anchor), arm = gh_norm(m.offset) + size + a->collider.radius;
            double pace = gh_norm(m.velocity) + turn * arm + gh_norm(m.pull);
            speed -= turn * size;
            pull -= turn * (2 * pace + turn * (arm + pace) + gh_norm(m.pull));
        }

        wait = gh_least(wait, time_to_close(gap, touches && turn == 0 ? gh_most(speed, 0) : speed, pull));
        if (touches && wait < GH_SUBSTEP / 4) return t;
        t += wait;
    }
    return t <= until ? t : GH_NEVER;
}

void gh_predict(gh_solver *solver, gh_near_pair *pair, double now) {
    const gh_rigid_body *a = pair->a, *b = pair->b;
    double until = a->is_stepped || b->is_stepped ? solver->step_end : 1;

    /* What cannot be stopped only pushes a body that has stopped early. */
    if (pair->block && ((a->is_stopped && b->inverse_mass == 0) || (b->is_stopped && a->inverse_mass == 0))) {
        pair->time = GH_NEVER;
        return;
    }

    if (a->collider.is_circle && b->collider.is_circle) {
        gh_path of_a = gh_path_at(solver, a, now), of_b = gh_path_at(solver, b, now);
        gh_vec2 offset = (b->origin - a->origin) + (of_b.moved - of_a.moved), pull = of_b.pull - of_a.pull;
        gh_vec2 velocity = of_b.velocity - of_a.velocity;
        double reach = (double)a->collider.radius + b->collider.radius, beyond = gh_dot(offset, offset) - reach * reach;

        /* Two circles that fall alike have a closed form. Most would not meet even if they kept closing as they do now.
         */
        if (beyond > 0 && gh_dot(pull, pull) == 0) {
            double speed = gh_dot(offset, velocity);
            pair->time = GH_NEVER;
            if (beyond / 2 + speed * (until - now) > 0) return;

            double time = now + time_to_close(beyond / 2, speed, gh_dot(velocity, velocity));
            if (time <= until) gh_schedule(solver, pair, time);
            return;
        }
    }
    gh_schedule(solver, pair, advance(solver, pair, now, until));
}

/* ---- The impact ---- */

/* What a body's true velocity has over that of its path. A stepped one has the gravity of half a substep ahead, and one
 * that has stopped early keeps a speed that it does not use. */
static gh_vec2 unseen_velocity(const gh_solver *solver, const gh_rigid_body *body, double t) {
    if (body->is_stopped) return (gh_vec2){body->stepped.vx, body->stepped.vy};
    return solver->gravity * (body->is_stepped && body->falls ? t - solver->kicked_until : 0);
}

static double rim_speed_of(const gh_rigid_body *body) {
    return !body->rolls ? 0 : body->is_stepped ? body->stepped.rim_speed : body->spin * body->collider.radius;
}

/* Changes a body's velocity at this time, and leaves it where it is. */
static void kick(const gh_solver *solver, gh_rigid_body *body, double t, gh_vec2 change, double rim_change) {
    gh_stepped *s = &body->stepped;
    gh_vec2 before = body->is_stepped ? (gh_vec2){s->vx, s->vy} : body->velocity, after = before + change;

    /* A chain of ever lighter bodies would multiply a speed without limit. */
    after = gh_clamped(after, 4.0 * GH_MAX_STEPS);
    change = after - before;

    if (!body->is_stepped) {
        body->velocity = after;
        body->offset -= change * t;
        if (body->rolls) body->spin += rim_change / body->collider.radius;
        return;
    }

    s->vx = (float)after[0];
    s->vy = (float)after[1];
    if (body->rolls) s->rim_speed += (float)rim_change;
    if (body->is_stopped) return;
    s->x -= (float)(change[0] * (t - solver->step_start));
    s->y -= (float)(change[1] * (t - solver->step_start));
    s->odometer += (float)(gh_norm(change) * GH_SUBSTEP);
}

/* `push` is the change in their closing speed. Friction takes away as much of their sliding as that allows. */
static void exchange_impulse(const gh_solver *solver, gh_near_pair *pair, double t, gh_vec2 normal, gh_vec2 velocity,
                             double push) {
    gh_rigid_body *a = pair->a, *b = pair->b;
    gh_vec2 shares = gh_shares_of(pair), rims = gh_rim_shares_of(pair, shares), tangent = gh_perpendicular(normal);
    double friction = gh_friction_of(pair), drag = 0;
    if (friction > 0) {
        double sliding = gh_dot(velocity, tangent) - rim_speed_of(a) - rim_speed_of(b);
        drag = gh_within(-sliding / (1 + rims[0] + rims[1]), friction * push);
    }

    gh_vec2 change = normal * push + tangent * drag;
    kick(solver, a, t, change * -shares[0], -drag * rims[0]);
    if (!b->is_wall) kick(solver, b, t, change * shares[1], -drag * rims[1]);
    pair->has_pushed = true;
}

static void stop_early(gh_solver *solver, gh_rigid_body *body, double t) {
    gh_start_stepping(solver, body, t);
    gh_stepped *s = &body->stepped;
    gh_vec2 moved = gh_path_at(solver, body, t).moved, velocity = unseen_velocity(solver, body, t);
    if (!body->is_stopped) velocity += (gh_vec2){s->vx, s->vy};

    s->vx = (float)velocity[0];
    s->vy = (float)velocity[1];
    s->x = (float)moved[0];
    s->y = (float)moved[1];
    body->is_stopped = true;
    body->falls = false;
}

/* Each impact costs as much as the body has pairs, so one that has flown past dozens of others gets fewer. */
static bool has_run_out(const gh_rigid_body *body) {
    return body->impacts >= (body->pairs_gained > MANY_PAIRS ? GH_MAX_IMPACTS / 4 : GH_MAX_IMPACTS);
}

/* For a body whose path has changed. */
static void look_ahead(gh_solver *solver, gh_rigid_body *body, double t, const gh_near_pair *done) {
    GH_EACH_PAIR(pair, body) {
        if (pair != done) gh_predict(solver, pair, t);
    }
    gh_extend_reach(solver, body, t);
}

GH_NOINLINE static void meet(gh_solver *solver, gh_near_pair *pair, double t) {
    gh_manifold m;
    gh_manifold_at(solver, pair, t, &m);
    gh_smooth_lip(solver, pair, t, &m);

    gh_rigid_body *both[] = {pair->a, pair->b};
    gh_vec2 velocity = m.velocity + unseen_velocity(solver, pair->b, t) - unseen_velocity(solver, pair->a, t);
    double closing = -gh_dot(velocity, m.normal), bounce = gh_bounce_of(pair), dead_speed = gh_dead_speed_of(pair);
    bool is_worn = bounce < 1 && pair->meetings >= MEETINGS_BEFORE_REST && closing <= dead_speed;
    bool is_dead = bounce == 0 || is_worn, is_slow = closing <= solver->rest_speed;
    pair->meetings += pair->meetings < MEETINGS_BEFORE_REST;
    gh_note_meeting(solver, pair, t, &m, closing);

    /* A slow meeting is left to the contact solver. So is one that the advancement did not get to the end of. */
    bool is_impact = m.gap <= GH_ROUNDING && closing > gh_least(solver->rest_speed, dead_speed);
    bool was_contact = pair->block, has_changed[2];
    for (int side = 0; side < 2; side++) {
        gh_rigid_body *body = both[side];
        bool gives_way = pair->b->is_wall ? !side : body->inverse_mass > 0;
        has_changed[side] = gives_way && !body->is_stopped && (is_impact || was_contact);
        if (has_changed[side]) gh_sweep_to(solver, body, t);
    }

    double push = is_impact ? closing * (is_dead || is_slow ? 1 : 1 + bounce) : 0;
    if (is_impact) exchange_impulse(solver, pair, t, m.normal, velocity, push);

    bool rests = !is_impact || is_dead || is_slow || m.gap < -GH_ROUNDING;
    for (int side = 0; side < 2; side++) {
        /* One that runs into a body that has stopped early, and would go on, has to stop too, if it can. */
        gh_rigid_body *body = both[side];
        double onwards = gh_dot(gh_path_at(solver, body, t).velocity, side ? -m.normal : m.normal);
        bool is_blocked = both[!side]->is_stopped && onwards > 0;
        rests |= is_blocked;
        if (!has_changed[side]) continue;

        body->struck_at = (float)t;
        body->impacts++;
        if (is_blocked || has_run_out(body)) stop_early(solver, body, t);
    }
    for (int side = 0; rests && side < 2; side++)
        has_changed[side] |= gh_start_stepping(solver, both[side], t);
    if (rests) gh_add_contact(solver, pair, is_dead);

    pair->time = GH_NEVER;
    if (has_changed[0]) look_ahead(solver, pair->a, t, NULL);
    if (has_changed[1]) look_ahead(solver, pair->b, t, has_changed[0] ? pair : NULL);
    if (!has_changed[0] && !has_changed[1] && !was_contact) gh_predict(solver, pair, t);
}

GH_NOINLINE void gh_run_events(gh_solver *solver) {
    gh_list *events = &solver->events;
    while (events->count && ((event *)events->items)->time <= solver->step_end && !gh_solver_failed(solver)) {
        event next = take_first(events);
        if (next.time != next.pair->time) continue;

        next.pair->time = GH_NEVER;
        if (next.pair->b) meet(solver, next.pair, next.time);
        else gh_extend_reach(solver, next.pair->a, next.time);
    }
}
