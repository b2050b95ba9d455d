/* The bodies as a walking shape feels them: what blocks it, and whether that is ground, a wall or a ceiling.
 *
 * Here a move is a `side` and a `rise`, in steps: along the axis that `up` is not on, and towards `up`. */
#ifndef GH_TERRAIN_H
#define GH_TERRAIN_H

#include "mover/nudge.h"
#include "mover/skin.h"

typedef enum gh_face { GH_OPEN, GH_GROUND, GH_WALL, GH_CEILING } gh_face;

/* What ends a move. */
typedef struct gh_terrain_hit {
    gh_face face; /* GH_OPEN if nothing does */
    gh_sweep_hit sweep;
    double side, up; /* the normal */
    int32_t steps;   /* that the shape can go along the move's longer axis */
} gh_terrain_hit;

typedef struct gh_terrain {
    gh_mover mover;
    int up_axis;
    int32_t up_sign;
    double sine, cosine; /* of the steepest ground */
    int32_t step_up;     /* at least the skin */
    int32_t ledge;       /* how high a one-way body can be, and still stop a move from the side */
    int32_t toe;         /* the same for a corner that meets the steep part of a shape which drops */
    uint32_t passed;     /* a body that is not in the way for now, or GH_NO_BODY */
    bool is_shifting;    /* a rise is on the way to a sideways step */
} gh_terrain;

GH_INLINE gh_motion gh_terrain_motion(const gh_terrain *terrain, const gh_proxy *shape, int32_t side, int32_t rise) {
    gh_motion motion = {.shape = *shape};
    motion.move[!terrain->up_axis] = side;
    motion.move[terrain->up_axis] = rise * terrain->up_sign;
    return motion;
}

gh_proxy gh_terrain_moved(const gh_terrain *terrain, const gh_proxy *shape, int32_t side, int32_t rise);

/* How high the top of the shape is, or with a `sign` of -1 its bottom. */
double gh_height_of(const gh_terrain *terrain, const gh_proxy *shape, int32_t sign);

/* Fills in the hit's normal and face, from its time of impact. */
void gh_classify(const gh_terrain *terrain, const gh_proxy *body, const gh_proxy *shape, gh_terrain_hit *hit);

/* Finds what ends a move. A body that the shape is deep inside never does. Of several at once, it is the one that faces
 * the move best, and then the lowest row. */
void gh_terrain_sweep(gh_terrain *terrain, const gh_proxy *shape, int32_t side, int32_t rise, gh_terrain_hit *hit);

/* As gh_least_shift, for a move of only a side or only a rise. `obstacle` is what stood in the way. */
bool gh_terrain_shift(gh_terrain *terrain, const gh_proxy *shape, int32_t side, int32_t rise, int32_t limit,
                      int32_t *shift, gh_terrain_hit *obstacle);

/* As gh_nudge, for a shape that has met a ceiling. */
bool gh_terrain_nudge(gh_terrain *terrain, gh_proxy *shape, const gh_terrain_hit *ceiling, int32_t heading,
                      int32_t nudge);

/* Finds what the shape comes to rest on, if it drops by at most `depth` steps. A low step counts as ground. */
void gh_drop(gh_terrain *terrain, const gh_proxy *shape, int32_t depth, gh_terrain_hit *hit);

/* For a shape that a wall stops from going up, or with a negative `rise` down: the shift to the side that lets it go
 * that far. False if it is wedged. */
bool gh_find_way_along(gh_terrain *terrain, const gh_proxy *shape, const gh_terrain_hit *wall, int32_t rise,
                       int32_t *shift);

/* Makes the wall that a shape is wedged against its ground. */
GH_INLINE void gh_stand_on_wedge(gh_terrain_hit *wall) {
    wall->face = GH_GROUND;
    wall->side = 0;
    wall->up = 1;
}

/* As gh_drop, but the hit is either ground, which includes a wedge, or open. */
void gh_probe_ground(gh_terrain *terrain, const gh_proxy *shape, int32_t depth, gh_terrain_hit *hit);

#endif
