/* Makes resting contacts, and measures those that the vectors cannot. */
#include "solver/contacts.h"

#include "core/sort.h"
#include "solver/manifold.h"

enum {
    COLOURS = 32,
    LARGEST_CIRCLES = 1 << 18 /* floats cannot measure the gap between larger ones */
};

static bool are_circles(const gh_near_pair *pair) {
    const gh_collider *a = &pair->a->collider, *b = &pair->b->collider;
    return a->is_circle && b->is_circle && !pair->b->is_wall && a->radius + b->radius <= LARGEST_CIRCLES;
}

/* The last block of the pair's list if that can take it, or else a new one. */
static gh_contact_block *block_for(gh_solver *solver, const gh_near_pair *pair) {
    gh_list *list = &solver->blocks[!are_circles(pair)];
    gh_contact_block *c = list->count ? gh_block_in(list, list->count - 1) : NULL;
    bool fits = c && c->count < GH_CONTACT_LANES;
    for (uint32_t lane = 0; fits && lane < c->count; lane++) {
        const gh_near_pair *other = c->pairs[lane];
        fits = other->a != pair->a && other->a != pair->b && other->b != pair->a && other->b != pair->b;
    }
    if (fits || !(c = gh_solver_take(solver, sizeof *c))) return c;

    for (int lane = 0; lane < GH_CONTACT_LANES; lane++)
        c->a[lane] = c->b[lane] = &solver->nobody;
    gh_list_add_pointer(solver, list, c);
    return c;
}

void gh_add_contact(gh_solver *solver, gh_near_pair *pair, bool is_dead) {
    gh_rigid_body *a = pair->a, *b = pair->b;
    GH_ASSERT(a->is_stepped && (b->is_stepped || b->is_wall));
    double dead_speed = gh_dead_speed_of(pair), rest_speed = gh_most(solver->rest_speed, is_dead ? dead_speed : 0);
    if (pair->block) {
        pair->block->rest_speed[pair->lane] = (float)rest_speed;
        return;
    }

    gh_contact_block *c = pair->block = block_for(solver, pair);
    if (!c) return;
    uint32_t lane = pair->lane = (uint8_t)c->count++;
    gh_vec2 shares = gh_shares_of(pair), offset = b->origin - a->origin;

    c->pairs[lane] = pair;
    c->a[lane] = &a->stepped;
    c->b[lane] = &b->stepped;
    c->nx[lane] = 1;
    gh_vec2 rims = gh_rim_shares_of(pair, shares);
    c->response_a[lane] = -(gh_row){(float)shares[0], (float)shares[0], (float)rims[0], 0};
    c->response_b[lane] = (gh_row){(float)shares[1], (float)shares[1], (float)-rims[1], 0};
    c->friction[lane] = (float)gh_friction_of(pair);
    c->drag_share[lane] = (float)(1 / (1 + rims[0] + rims[1]));
    c->offset_x[lane] = (float)offset[0];
    c->offset_y[lane] = (float)offset[1];
    c->reach[lane] = (float)(a->collider.radius + b->collider.radius);
    c->rest_speed[lane] = (float)rest_speed;
    c->dead_speed[lane] = (float)dead_speed;

    /* Circles on one point have no normal of their own. */
    if (gh_dot(offset, offset) == 0) {
        gh_manifold m;
        gh_manifold_at(solver, pair, solver->step_start, &m);
        c->nx[lane] = (float)m.normal[0];
        c->ny[lane] = (float)m.normal[1];
    }
}

/* Greedy graph colouring puts contacts that share no body side by side, so that the blocks fill. Walls go last, and the
 * still ones after those that move, since the last contact to be solved is the one that holds. */
GH_NOINLINE void gh_add_resting_contacts(gh_solver *solver) {
    gh_near_pair **pairs = solver->resting.items;
    uint32_t count = solver->resting.count;
    gh_keyed *order = count ? GH_TAKE(&solver->batch.arena, gh_keyed, count) : NULL;
    if (!order) return;

    for (uint32_t at = 0; at < count; at++) {
        gh_rigid_body *a = pairs[at]->a, *b = pairs[at]->b;
        uint32_t colour = gh_lowest_bit(~(a->colours | b->colours) | 1U << (COLOURS - 1));
        uint32_t rank = b->is_wall ? 1 + gh_is_still(gh_walls_of(solver), b->collider.number) : 0;
        a->colours |= 1U << colour;
        b->colours |= 1U << colour;
        order[at] = (gh_keyed){rank * COLOURS + colour, at};
        pairs[at]->is_watched = true;
    }
    gh_sort_keyed(&solver->batch.arena, order, count, 3 * COLOURS - 1);

    for (uint32_t at = 0; at < count; at++) {
        gh_near_pair *pair = pairs[order[at].value];
        gh_start_stepping(solver, pair->a, 0);
        gh_start_stepping(solver, pair->b, 0);
        gh_add_contact(solver, pair, gh_bounce_of(pair) == 0);
    }
}

/* For any contact but one of two circles. A wall's velocity becomes that of the point which is touched. */
GH_NOINLINE static void measure(gh_solver *solver, gh_contact_block *c, uint32_t lane) {
    gh_near_pair *pair = c->pairs[lane];
    gh_stepped *a = c->a[lane], *b = c->b[lane];
    gh_manifold m;
    gh_manifold_at(solver, pair, solver->step_start, &m);
    if (m.feature != GH_FACE && m.gap < gh_skin_of_pair(pair)) gh_smooth_lip(solver, pair, solver->step_start, &m);

    c->nx[lane] = (float)m.normal[0];
    c->ny[lane] = (float)m.normal[1];
    c->reach[lane] = (float)(gh_dot(m.normal, (gh_vec2){b->x - a->x, b->y - a->y}) - m.gap);
    if (!pair->b->is_wall) return;

    gh_vec2 velocity = m.velocity + gh_path_at(solver, pair->a, solver->step_start).velocity;
    if (pair->b->spin == 0) velocity = pair->b->velocity;
    b->vx = (float)velocity[0];
    b->vy = (float)velocity[1];
}

void gh_measure_contacts(gh_solver *solver) {
    for (uint32_t at = 0; at < solver->blocks[1].count; at++) {
        gh_contact_block *c = gh_block_in(&solver->blocks[1], at);
        for (uint32_t lane = 0; lane < c->count; lane++)
            measure(solver, c, lane);
    }
}

/* Whether it moves whatever pushes on it. */
static bool drives(const gh_rigid_body *body) {
    return body->inverse_mass == 0 && (gh_dot(body->velocity, body->velocity) > 0 || body->spin != 0);
}

static void carry(gh_solver *solver, gh_list *carried, gh_rigid_body *body) {
    if (body->is_carried || body->inverse_mass == 0) return;
    body->is_carried = true;
    gh_list_add_pointer(solver, carried, body);
}

void gh_close_contacts(gh_solver *solver) {
    gh_list carried = {0};
    for (const gh_list *list = solver->blocks; list < solver->blocks + 2; list++) {
        for (uint32_t at = 0; at < list->count; at++) {
            const gh_contact_block *c = gh_block_in(list, at);
            for (uint32_t lane = 0; lane < c->count; lane++) {
                gh_near_pair *pair = c->pairs[lane];
                if (c->pushed[lane] + c->impulse[lane] <= (float)GH_CREEP) continue;
                pair->has_pushed = true;
                if (!pair->b->is_wall) pair->a->is_piled = pair->b->is_piled = true;
                if (drives(pair->a)) carry(solver, &carried, pair->b);
                if (drives(pair->b)) carry(solver, &carried, pair->a);
            }
        }
    }

    for (uint32_t at = 0; at < carried.count; at++) {
        gh_rigid_body *body = ((gh_rigid_body **)carried.items)[at];
        GH_EACH_PAIR(pair, body) {
            if (pair->has_pushed) carry(solver, &carried, pair->a == body ? pair->b : pair->a);
        }
    }
}
