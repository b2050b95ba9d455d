/* What the parts of gh_collide share. Lengths are in steps, and time runs from 0 to 1 over the call.
 *
 * A body is free until it rests on something. A free body flies along its parabola and costs nothing between impacts,
 * which are taken in order of time. A body that has a resting contact is stepped: in each substep the contact solver
 * gives it a velocity, with which it goes straight, and may have impacts, until the next. */
#ifndef GH_SOLVER_H
#define GH_SOLVER_H

#include "batch/batch.h"
#include "solver/vec2.h"

enum {
    GH_SUBSTEPS = 4,
    GH_MAX_IMPACTS = 32 /* of one body in one call */
};

#define GH_SUBSTEP (1.0 / GH_SUBSTEPS)

/* A time after the end of the call. */
#define GH_NEVER 2.0

/* Rounding two shapes to steps can overlap them by this much. */
#define GH_ROUNDING 1.5

/* A closing speed below this is the noise of floats. */
#define GH_CREEP (1.0 / 256)

/* The shape of a body: a core, grown by a radius. A wall is always convex, since it comes as its parts. */
typedef struct gh_collider {
    gh_vec2 anchor;  /* from the least corner of the core to the body's position. That is its centre, or its pivot */
    float skin;      /* a lip this high does not stop it */
    int32_t radius;  /* one step for a shape with no area */
    uint32_t number; /* as a body of the batch, or of the walls */
    uint16_t part_count;
    bool is_upright; /* a circle or a box that does not turn, so the anchor is half its core */
    bool is_circle;  /* likewise */
} gh_collider;

/* The numbers of a stepped body, in the order of the vectors that the contact solver gathers. */
typedef struct gh_stepped {
    float vx, vy;
    float rim_speed; /* its spin times its radius */
    float spare;
    float x, y;     /* from its origin, as the substep starts */
    float odometer; /* it has gone no further than this by the end of the substep */
    float due;      /* the reading at which it may have left its reach */
} gh_stepped;

/* A thing with mass and speed. A wall has one for each pair that it is in. */
typedef struct gh_rigid_body {
    gh_stepped stepped;
    float unpushed[2]; /* where it was before this substep's overlaps were undone */

    /* While it is free, it is at origin + offset + velocity t + gravity t^2 / 2. An impact changes the offset too. */
    gh_vec2 origin, offset, velocity;
    gh_collider collider;
    double spin;         /* of a disc that rolls, or of a wall that turns */
    double inverse_mass; /* 0 for a wall too */
    double bounce, friction;

    struct gh_near_pair *pairs; /* the first of those that it is in */
    struct gh_near_pair *alarm; /* stands for it among the events, when its reach has to grow */
    gh_point swept;             /* how far the exact sweep along the walls has taken it */
    float struck_at;            /* the time of its last impact */
    uint32_t pairs_gained;      /* with other bodies, as its reach has grown */
    uint32_t colours;           /* of its first contacts */
    uint8_t impacts;
    uint8_t overlaps; /* the deep ones that it started with, up to a limit */
    bool is_wall, is_stepped;
    bool falls, rolls;
    bool is_stopped; /* it has run out of impacts */
    bool is_piled;   /* it has pushed on another body that it rests on */
    bool is_carried; /* it rests on a wall or an infinite mass that moves, or on a body that does so */
    bool is_stuck;   /* it started too deep in walls to be freed, and has no pairs with those */
    bool has_walls;  /* among its pairs */
} gh_rigid_body;

/* Two interlocked bodies meet as if in one plane, which they are clear of at this offset along its normal. */
typedef struct gh_tangle {
    gh_vec2 normal;
    double offset;
} gh_tangle;

/* Two bodies whose reaches overlap, or one part of each. A wall is always the second. */
typedef struct gh_near_pair {
    gh_rigid_body *a, *b;
    struct gh_near_pair *next[2];   /* among the pairs of a, and of b */
    double time;                    /* of its next meeting */
    struct gh_contact_block *block; /* NULL unless it is a resting contact */
    const gh_tangle *tangle;        /* or NULL */
    uint8_t parts[2];               /* of a and of b */
    uint8_t lane;
    uint8_t meetings;
    bool is_watched; /* it is tested anew in each substep */
    bool has_met, has_pushed;
} gh_near_pair;

GH_INLINE gh_near_pair *gh_next_pair(const gh_near_pair *pair, const gh_rigid_body *body) {
    return pair->next[pair->b == body];
}

#define GH_EACH_PAIR(pair, body) for (gh_near_pair * (pair) = (body)->pairs; pair; (pair) = gh_next_pair(pair, body))

/* A list that grows in the arena. Start it zeroed. */
typedef struct gh_list {
    void *items;
    uint32_t count, room;
} gh_list;

typedef struct gh_solver {
    gh_batch batch;
    gh_space shapes; /* the bodies as they were loaded. Meanwhile the batch holds their reaches, as boxes */
    gh_rigid_body *bodies;
    gh_vec2 gravity;
    double rest_speed; /* a meeting that is no faster does not bounce */

    gh_query_context nearby; /* among the reaches */
    gh_query_context exact;  /* among the walls as they end, for the sweep */
    bool bodies_can_pair;
    uint32_t pairs_left; /* of the budget for pairs of bodies */
    bool has_too_many_pairs;
    gh_list found;

    gh_list events; /* a binary heap */
    double step_start, step_end;
    double kicked_until; /* stepped velocities hold the gravity up to this time */

    gh_list stepped;   /* pointers to those bodies */
    gh_list watches;   /* the pairs of those that are not contacts */
    gh_list resting;   /* pointers to the pairs that start as contacts */
    gh_list blocks[2]; /* pointers to the blocks of contacts: those of two circles, and then the others */
    gh_stepped nobody; /* in the empty lanes of a block */

    gh_list meetings; /* the first of each pair */

    char *pool;
    size_t pool_left, pool_taken;
} gh_solver;

/* Zeroed memory that lasts for the call, for small things. NULL if it ran out. */
void *gh_solver_take(gh_solver *solver, size_t size);

/* Gives a list room for more. False if memory ran out. */
bool gh_list_grow(gh_solver *solver, gh_list *list, size_t item_size);

/* Adds an item to a list, and returns it to be filled. NULL if memory ran out. */
GH_INLINE void *gh_list_add(gh_solver *solver, gh_list *list, size_t item_size) {
    if (list->count == list->room && !gh_list_grow(solver, list, item_size)) return NULL;
    return (char *)list->items + list->count++ * item_size;
}

void gh_list_add_pointer(gh_solver *solver, gh_list *list, void *pointer);

GH_INLINE bool gh_solver_failed(const gh_solver *solver) {
    return solver->batch.arena.exhausted || solver->has_too_many_pairs;
}

GH_INLINE gh_space *gh_walls_of(const gh_solver *solver) {
    return solver->batch.query.space;
}

/* A body's path from one moment on. */
typedef struct gh_path {
    gh_vec2 moved; /* from its origin */
    gh_vec2 velocity, pull;
} gh_path;

GH_INLINE gh_path gh_path_at(const gh_solver *solver, const gh_rigid_body *body, double t) {
    gh_vec2 none = {0, 0};
    if (body->is_stepped) {
        const gh_stepped *s = &body->stepped;
        gh_vec2 velocity = body->is_stopped ? none : (gh_vec2){s->vx, s->vy};
        return (gh_path){(gh_vec2){s->x, s->y} + velocity * (t - solver->step_start), velocity, none};
    }
    gh_vec2 pull = body->falls ? solver->gravity : none;
    return (gh_path){body->offset + (body->velocity + pull * (t / 2)) * t, body->velocity + pull * t, pull};
}

/* A body's bounds as it was loaded, without the step that those of a circle reach past it. A speck's are grown. */
GH_INLINE gh_bounds gh_tight_bounds(const gh_solver *solver, const gh_rigid_body *body) {
    const gh_collider *collider = &body->collider;
    return gh_bounds_grown(solver->shapes.index.bounds[collider->number],
                           collider->radius == 1 ? 1 : -collider->is_circle);
}

GH_INLINE double gh_skin_of_pair(const gh_near_pair *pair) {
    return gh_least(pair->a->collider.skin, pair->b->collider.skin);
}

/* A pair that does not bounce is left to the contact solver up to this closing speed, at which it would sink by a
 * sixteenth of its size in a substep. */
GH_INLINE double gh_dead_speed_of(const gh_near_pair *pair) {
    return 4 * GH_SUBSTEPS * gh_skin_of_pair(pair);
}

/* What each of the two takes of a change in their relative speed. Against a wall even an infinite mass takes all. */
GH_INLINE gh_vec2 gh_shares_of(const gh_near_pair *pair) {
    gh_vec2 inverse = {pair->a->inverse_mass, pair->b->inverse_mass};
    return pair->b->is_wall ? (gh_vec2){1, 0} : inverse / (inverse[0] + inverse[1]);
}

/* The same for the speeds of their rims. A uniform disc has half the inertia of a ring, so it takes twice its share. */
GH_INLINE gh_vec2 gh_rim_shares_of(const gh_near_pair *pair, gh_vec2 shares) {
    return shares * (gh_vec2){2 * pair->a->rolls, 2 * pair->b->rolls};
}

/* A wall only stops a body of infinite mass. */
GH_INLINE bool gh_is_plain_stop(const gh_near_pair *pair) {
    return pair->b->is_wall && pair->a->inverse_mass == 0;
}

GH_INLINE double gh_bounce_of(const gh_near_pair *pair) {
    return gh_is_plain_stop(pair) ? 0 : gh_most(pair->a->bounce, pair->b->bounce);
}

GH_INLINE double gh_friction_of(const gh_near_pair *pair) {
    return gh_is_plain_stop(pair) ? 0 : gh_least(pair->a->friction, pair->b->friction);
}

/* ---- bodies.c: from the caller's table and back ---- */

/* Fills solver->bodies. */
gh_status gh_read_rigid_bodies(gh_solver *solver, const gh_collide_options *options, gh_result *result);

/* Fills the rigid body of a wall. */
void gh_read_wall(const gh_solver *solver, uint32_t wall, gh_rigid_body *body);

/* Writes x, y, dx, dy and spin for each place in the table, one column after another. */
void gh_write_rigid_bodies(gh_solver *solver, double *columns);

/* ---- reach.c: the broad phase ---- */

/* Gives every body its reach, and makes the pairs. It uses `result` as scratch. */
gh_status gh_open_reaches(gh_solver *solver, gh_result *result);

/* Makes the body's reach hold its path from this moment on, and adds the pairs that this brings. */
void gh_extend_reach(gh_solver *solver, gh_rigid_body *body, double now);

/* ---- impacts.c: meetings, in order of time ---- */

/* Finds the pair's next meeting from this moment on, in place of any that it had. */
void gh_predict(gh_solver *solver, gh_near_pair *pair, double now);

/* Sets when the pair is next to be looked at. */
void gh_schedule(gh_solver *solver, gh_near_pair *pair, double time);

/* Takes every event up to the end of the substep. */
void gh_run_events(gh_solver *solver);

/* ---- substeps.c: the bodies that rest on something ---- */

/* Makes a body stepped from this moment on. False if it was already, or is a wall. */
bool gh_start_stepping(gh_solver *solver, gh_rigid_body *body, double now);

/* From the next substep on, tests the pair in each. */
void gh_watch(gh_solver *solver, gh_near_pair *pair);

/* Plays the whole call. */
void gh_run_substeps(gh_solver *solver);

/* ---- walls.c: the exact sweep ---- */

/* Moves a body that starts inside still walls out of them, if there is a way. False if it stays. */
bool gh_free_from_walls(gh_solver *solver, gh_rigid_body *body);

/* Slides the body's rounded shape along the still walls, to where the solver has the body at this time. */
void gh_sweep_to(gh_solver *solver, gh_rigid_body *body, double t);

/* Where the body ends, in the caller's units, if it started at `start` and the solver has moved it by `moved`. */
gh_vec2 gh_end_among_walls(gh_solver *solver, gh_rigid_body *body, gh_vec2 start, gh_vec2 moved);

/* ---- hits.c ---- */

/* Writes the table of hits, after these bytes of the result. False if memory ran out. */
bool gh_write_hits(gh_solver *solver, size_t offset, gh_hits *hits, gh_result *result);

#endif
