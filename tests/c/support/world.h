/* Two spaces beside their models. Each try_ function makes one kind of call, with arguments from the dice, and compares
 * the answer with brute force. */
#ifndef TEST_WORLD_H
#define TEST_WORLD_H

#include "model.h"
#include "scene.h"

typedef struct set {
    gh_space *space;
    scene scene;
    model model;
} set;

typedef struct world {
    dice dice;
    uint32_t resolution;
    set own, other; /* calls are made on the first */
    gh_result result;
    pair_list tracked; /* the state that one try_events hands to the next */
    gh_filter filter;
} world;

world open_world(dice d, uint32_t resolution);

/* Frees everything, and checks that the kernel then holds no memory. */
void close_world(world *w);

void swap_sets(world *w);

/* Checks that the status is GH_OUT_OF_MEMORY exactly when an allocation was refused, and says whether one was. */
bool ran_out(gh_status status);

/* Like CALL, for a space. */
gh_space *create_space(gh_space *(*create)(uint32_t resolution), uint32_t resolution);

/* A call that runs out of memory is made again, so that its answer shows whether the failure did any harm. */
#define CALL(status, call)                                                                                             \
    gh_status status;                                                                                                  \
    do                                                                                                                 \
        (status) = (call);                                                                                             \
    while (ran_out(status))

/* Checks that a call failed just if `faults` has a bit, and named such a fault. True if it failed. */
bool was_refused(const world *w, gh_status status, uint32_t faults);

/* A shape among the bodies of the first set. Now and then one value is hostile. */
gh_shape roll_probe(world *w);

/* NULL, or a filter that lasts until the next. */
const gh_filter *roll_filter(world *w);

/* Loads the scene into the first set. A refused table must leave the earlier bodies there. */
void try_load(world *w, const scene *s);

/* Checks the sorted pairs of the first set, against the second or within itself. */
void check_pairs(world *w, bool against);

void try_pairs(world *w);
void try_contacts(world *w);
void try_events(world *w);
void try_query(world *w);
void try_nearest(world *w);
void try_cast(world *w);
void try_raycast(world *w);
void try_slide(world *w);
void try_bounce(world *w);
void try_push_out(world *w);
void try_walk(world *w);
void try_shapes_overlap(world *w);
void try_convex(world *w);
void try_tables(world *w);
void try_collide(world *w);
void try_between(world *w);
void try_set(world *w);
void try_riding(world *w);
void try_grid_block(world *w);
void try_grid_cells(world *w);
void try_grid_candidates(world *w);
void try_grid_pairs(world *w);

typedef struct trial {
    const char *name;
    void (*run)(world *w);
} trial;

/* The try_ functions above that take only a world. */
enum { TRIAL_COUNT = 22 };
extern const trial TRIALS[TRIAL_COUNT];

#endif
