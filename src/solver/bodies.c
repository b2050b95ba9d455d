/* Turns the caller's table into rigid bodies, and those back into columns. */
#include "solver/contacts.h"
#include "space/columns.h"

#include <string.h>

/* 1 / mass is held below this, so that the sum of two is finite. */
static const double LIGHTEST = 1e307;

/* More friction than this is as good as infinite, and its product with an impulse fits a float. */
static const double ROUGHEST = 1e9;

/* In steps: what the contact solver's tolerances can leave. */
static const double PLACE_NOISE = 0.5, SPEED_NOISE = 0.25;

/* The shares of its speed that a body keeps in a call. */
static const double KEPT_WHILE_HELD = 0.75, KEPT_WHILE_ROLLING = 0.95;

/* Gives the body its shape, and its position as the space has it. */
GH_INLINE void set_collider(gh_rigid_body *body, const gh_space *space, uint32_t number) {
    gh_proxy proxy = gh_proxy_of(space, number);
    gh_vec2 low = {proxy.low[0], proxy.low[1]}, half = ((gh_vec2){proxy.high[0], proxy.high[1]} - low) / 2;
    int32_t radius = !body->is_wall && !proxy.radius && gh_proxy_is_ray(&proxy) ? 1 : proxy.radius;
    double skin = body->is_wall ? INFINITY : gh_most((gh_least(half[0], half[1]) + radius) / 32, 2);

    body->origin = low + half;
    body->collider = (gh_collider){half,
                                   (float)skin,
                                   radius,
                                   number,
                                   (uint16_t)gh_part_count(&proxy),
                                   proxy.kind <= GH_KIND_BOX,
                                   proxy.kind == GH_KIND_CIRCLE};
}

void gh_read_wall(const gh_solver *solver, uint32_t wall, gh_rigid_body *body) {
    const gh_space *walls = gh_walls_of(solver);
    body->is_wall = true;
    body->friction = ROUGHEST;
    set_collider(body, walls, wall);
    if (!walls->moves) return;

    gh_turn turn = gh_turn_of(walls, wall);
    body->velocity = (gh_vec2){gh_move_of(walls, wall).x, gh_move_of(walls, wall).y};
    body->offset = -body->velocity;
    if (turn.angle == 0) return;

    gh_vec2 pivot = {turn.pivot.x, turn.pivot.y};
    body->collider.anchor += pivot - body->origin;
    body->collider.is_upright = body->collider.is_circle = false;
    body->origin = pivot;
    body->spin = turn.angle;
}

static const gh_field FIELDS[] = {GH_X,    GH_Y,      GH_DX,       GH_DY,    GH_SPIN,
                                  GH_MASS, GH_BOUNCE, GH_FRICTION, GH_ROLLS, GH_SHAPE};

enum { FIELD_COUNT = sizeof FIELDS / sizeof *FIELDS, ANSWER_COUNT = 5 };

/* One block's values, by field. */
typedef struct columns {
    const double *of[GH_FIELD_COUNT];
    gh_block_values spare[FIELD_COUNT];
} columns;

static void read_columns(const gh_block *block, int count, columns *read) {
    for (int at = 0; at < count; at++)
        read->of[FIELDS[at]] = gh_block_to_doubles(block, FIELDS[at], read->spare + at);
}

GH_NOINLINE gh_status gh_read_rigid_bodies(gh_solver *solver, const gh_collide_options *options, gh_result *result) {
    gh_source *source = &solver->batch.source;
    if (!(source->given & GH_FIELD_BIT(GH_BOUNCE))) source->columns[GH_BOUNCE].constant = options->bounce;
    if (!(source->given & GH_FIELD_BIT(GH_FRICTION))) source->columns[GH_FRICTION].constant = options->friction;
    bool has_spin = source->given & GH_FIELD_BIT(GH_SPIN), has_gravity = gh_dot(solver->gravity, solver->gravity) > 0;
    double scale = source->resolution;

    gh_rigid_body *body = solver->bodies = GH_TAKE(&solver->batch.arena, gh_rigid_body, source->count);
    if (!body) return GH_OUT_OF_MEMORY;
    memset(body, 0, source->count * sizeof *body);

    GH_EACH_BLOCK(block, source) {
        columns read;
        read_columns(&block, FIELD_COUNT, &read);
        for (uint32_t at = 0; at < block.count; at++, body++) {
            double mass = read.of[GH_MASS][at], bounce = read.of[GH_BOUNCE][at], friction = read.of[GH_FRICTION][at];
            bool is_circle = read.of[GH_SHAPE][at] == GH_CIRCLE;
            double spin = is_circle ? read.of[GH_SPIN][at] : 0, rolls = is_circle ? read.of[GH_ROLLS][at] : 0;
            if (!gh_rule_allows(GH_RULE_MASS, mass, 1) || !gh_rule_allows(GH_RULE_SHARE, bounce, 1) ||
                !gh_rule_allows(GH_RULE_AMOUNT, friction, 1) || !gh_rule_allows(GH_RULE_ANGLE, spin, 1) ||
                !gh_rule_allows(GH_RULE_SHARE, rolls, 1))
                return gh_source_fault(source, result);

            body->velocity = (gh_vec2){read.of[GH_DX][at], read.of[GH_DY][at]} * scale;
            body->inverse_mass = 1 / (mass + 1 / LIGHTEST);
            body->bounce = bounce;
            body->friction = gh_least(friction, ROUGHEST);
            body->falls = has_gravity && mass < INFINITY;
            body->rolls = has_spin && rolls > 0;
            set_collider(body, &solver->shapes, block.first + at);

            /* A circle keeps its fraction of a step, since that does not change its shape. */
            if (is_circle) body->origin = (gh_vec2){read.of[GH_X][at], read.of[GH_Y][at]} * scale;
            if (body->rolls) body->spin = spin;
        }
    }
    return GH_OK;
}

/* What a stepped body ends with on one axis. If floats cannot tell it from the value of the free path, nothing acted
 * there, and it is as exact as in flight. Otherwise, one that is within `noise` of 0 is held. */
static double cleaned(double stepped, double free, double noise) {
    return fabs(stepped - free) <= fabs(free) * 1e-6 + 1e-3 ? free : fabs(stepped) < noise ? 0 : stepped;
}

/* Leaves a stepped body's end in `path`, which comes with that of its free path. */
static void end_stepped(const gh_solver *solver, gh_rigid_body *body, gh_path *path) {
    const gh_stepped *s = &body->stepped;
    gh_vec2 moved = {s->x, s->y}, velocity = {s->vx, s->vy};
    double rim_speed = s->rim_speed, radius = body->collider.radius;

    /* What a solve leaves undone would make a pile creep, so a body of one that has hardly moved stays. It keeps most
     * of its speed, which soon adds up if something is really pulling at it. */
    double creep = solver->rest_speed / (8 * gh_effort_of(solver));
    if (body->is_piled && !body->is_carried && body->falls && gh_dot(moved, moved) < creep * creep) {
        moved *= 0;
        velocity *= KEPT_WHILE_HELD;
        rim_speed *= KEPT_WHILE_HELD;
    }

    /* A disc would roll on a flat floor for ever, so one that does so slowly, and is not speeding up, is braked. */
    double rolling = fabs(rim_speed);
    if (body->falls && body->friction > 0 && rolling < solver->rest_speed / 2 &&
        rolling <= fabs(body->spin) * radius * 1.001 && gh_norm(velocity) < rolling * 1.1) {
        velocity *= KEPT_WHILE_ROLLING;
        rim_speed *= KEPT_WHILE_ROLLING;
    }

    for (int axis = 0; axis < 2; axis++) {
        path->moved[axis] = cleaned(moved[axis], path->moved[axis], PLACE_NOISE);
        path->velocity[axis] = cleaned(velocity[axis], path->velocity[axis], SPEED_NOISE);
    }
    if (body->rolls && rim_speed != (float)(body->spin * radius))
        body->spin = fabs(rim_speed) < SPEED_NOISE ? 0 : rim_speed / radius;
}

GH_NOINLINE void gh_write_rigid_bodies(gh_solver *solver, double *answer) {
    const gh_source *source = &solver->batch.source;
    size_t length = source->table->count;
    double step = 1.0 / source->resolution;
    for (int column = 0; source->count < length && column < ANSWER_COUNT; column++)
        gh_source_copy(source, FIELDS[column], answer + column * length);

    gh_rigid_body *body = solver->bodies;
    GH_EACH_BLOCK(block, source) {
        columns read;
        read_columns(&block, 2, &read);
        for (uint32_t at = 0; at < block.count; at++, body++) {
            gh_vec2 pull = solver->gravity * (double)body->falls;
            gh_path path = {body->offset + (body->velocity + pull / 2), body->velocity + pull, pull};
            if (body->is_stepped) end_stepped(solver, body, &path);
            gh_vec2 end = gh_end_among_walls(solver, body, (gh_vec2){read.of[GH_X][at], read.of[GH_Y][at]}, path.moved);

            /* The next call must take these back. */
            double *row = answer + gh_place_of(source, block.first + at);
            row[0] = end[0];
            row[length] = end[1];
            gh_vec2 velocity = gh_clamped(path.velocity, GH_MAX_STEPS) * step + 0.0;
            row[2 * length] = velocity[0];
            row[3 * length] = velocity[1];
            row[4 * length] = body->rolls ? gh_within(body->spin, GH_MAX_ROTATION) + 0.0 : 0;
        }
    }
}
