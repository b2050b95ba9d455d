/* A loaded set of bodies. A load numbers them in ascending order of row, without the rows that are switched off. */
#ifndef GH_SPACE_H
#define GH_SPACE_H

#include "core/arena.h"
#include "space/hull.h"

/* What a body is to the geometry. A set of kinds has the bit GH_KIND_BIT of each. */
typedef enum gh_kind {
    GH_KIND_CIRCLE,
    GH_KIND_BOX,
    GH_KIND_RECT,       /* turned, so that it does not fill its bounds */
    GH_KIND_SHARP_HULL, /* an outline with area and no radius */
    GH_KIND_ROUND_HULL, /* any other convex outline. Its bounds reach one step past it, as a circle's do */
    GH_KIND_COMPOUND    /* a union of outlines. Its bounds do so too */
} gh_kind;

GH_INLINE bool gh_kind_is_round(gh_kind kind) {
    return kind == GH_KIND_CIRCLE || kind == GH_KIND_ROUND_HULL;
}

#define GH_KIND_BIT(kind) (1U << (kind))

enum { GH_CIRCLES = GH_KIND_BIT(GH_KIND_CIRCLE), GH_BOXES = GH_KIND_BIT(GH_KIND_BOX) };

#define GH_NO_BODY UINT32_MAX

/* Each part of a compound can pass for a convex body of its own, with the row, layers and motion of the whole. Its
 * number is the compound's, with one more than its place among the parts in the bits above. */
GH_INLINE uint32_t gh_number_of_part(uint32_t body, uint32_t part) {
    GH_ASSERT(body < GH_MAX_ROWS && part < GH_MAX_PARTS);
    return body + (part + 1) * GH_MAX_ROWS;
}

GH_INLINE bool gh_is_part(uint32_t body) {
    return body >= GH_MAX_ROWS;
}

/* The compound that a part belongs to. Any other body is its own whole. */
GH_INLINE uint32_t gh_whole_of(uint32_t body) {
    return body % GH_MAX_ROWS;
}

GH_INLINE bool gh_is_one_body(uint32_t a, uint32_t b) {
    return gh_whole_of(a) == gh_whole_of(b);
}

typedef struct gh_layers {
    uint32_t layer, mask;
} gh_layers;

/* How a body turned in this frame. */
typedef struct gh_turn {
    gh_point pivot; /* its x and y as the frame ends */
    double angle;   /* from +x towards +y, within half a turn either way. With 0, the pivot means nothing */
} gh_turn;

/* The bounds of each body, and the structures over them. Those are built on first need. */
typedef struct gh_index {
    gh_bounds *bounds;
    int32_t widest, tallest; /* no bounds are larger */
    uint32_t spent;          /* by searches, for want of one of these */
    struct gh_grid *grid;
    struct gh_tree *tree;
    struct gh_node *nodes; /* of the tree; the root is the first */

    /* Only where single bodies change. */
    uint32_t loose_room; /* the positions that a grid or tree is built with to spare */
    struct gh_patch *grid_patch, *tree_patch;
} gh_index;

/* Of pairs of bodies whose bounds, or small circles round those, overlap, keeps the ones that do so themselves.
 * Returns how many. */
typedef uint32_t gh_narrow_fn(const gh_space *first, const gh_space *second, gh_pair *pairs, uint32_t count);

/* Each array has an entry for each body, and is padded. */
struct gh_space {
    uint32_t resolution;
    uint32_t count;
    gh_index index;

    bool is_moving;  /* each load reads where the bodies were */
    gh_point *moves; /* how far each has come in this frame. NULL only if none has moved or turned */
    gh_turn *turns;  /* NULL only if none has turned. It is not padded */
    gh_index swept;  /* all that each has covered on the way, if any has */

    uint8_t *kinds;
    uint32_t kinds_present;

    /* All NULL after a load of only circles and boxes. */
    gh_point *details;              /* a turned rectangle's tilt, or in x the slot of a hull */
    gh_hull_slot *hulls;            /* the pool that holds those, if there are any */
    gh_narrow_fn *keep_overlapping; /* for pairs with such a body */

    uint32_t *layers, *masks; /* both NULL when every body has just the shared bits */
    gh_layers shared_bits;    /* bits that every body has */

    uint32_t *rows;                 /* NULL when each body's number is its row */
    struct gh_directory *directory; /* the way back, built on first need */

    struct gh_changes *changes; /* NULL until a single body changes. From then on, bodies are in no order */
};

GH_INLINE bool gh_can_pair(gh_layers a, gh_layers b) {
    return (a.layer & b.mask) && (b.layer & a.mask);
}

/* A broad phase meets no parts, and is spared looking for them by these two. The next five take parts too. */
GH_INLINE uint32_t gh_row_of_whole(const gh_space *space, uint32_t body) {
    GH_ASSERT(body < space->count);
    return space->rows ? space->rows[body] : body;
}

GH_INLINE gh_layers gh_layers_of_whole(const gh_space *space, uint32_t body) {
    GH_ASSERT(body < space->count);
    return space->layers ? (gh_layers){space->layers[body], space->masks[body]} : space->shared_bits;
}

GH_INLINE uint32_t gh_row_of(const gh_space *space, uint32_t body) {
    return gh_row_of_whole(space, gh_whole_of(body));
}

GH_INLINE gh_layers gh_layers_of(const gh_space *space, uint32_t body) {
    return gh_layers_of_whole(space, gh_whole_of(body));
}

GH_INLINE gh_point gh_move_of(const gh_space *space, uint32_t body) {
    body = gh_whole_of(body);
    GH_ASSERT(body < space->count);
    return space->moves ? space->moves[body] : (gh_point){0, 0};
}

GH_INLINE gh_turn gh_turn_of(const gh_space *space, uint32_t body) {
    body = gh_whole_of(body);
    GH_ASSERT(body < space->count);
    return space->turns ? space->turns[body] : (gh_turn){0};
}

/* Whether the body has neither moved nor turned in this frame. */
GH_INLINE bool gh_is_still(const gh_space *space, uint32_t body) {
    gh_point move = gh_move_of(space, body);
    return !(move.x | move.y) && gh_turn_of(space, body).angle == 0;
}

GH_INLINE bool gh_has_mixed_kinds(const gh_space *space) {
    return space->kinds_present & (space->kinds_present - 1);
}

GH_INLINE bool gh_has_only_upright_kinds(const gh_space *space) {
    return !(space->kinds_present & ~(GH_CIRCLES | GH_BOXES));
}

GH_INLINE bool gh_has_compounds(const gh_space *space) {
    return space->kinds_present & GH_KIND_BIT(GH_KIND_COMPOUND);
}

/* Of a whole body. Most sets have one kind, and are spared a cache miss. */
GH_INLINE gh_kind gh_kind_of(const gh_space *space, uint32_t body) {
    GH_ASSERT(body < space->count);
    return (gh_kind)(gh_has_mixed_kinds(space) ? space->kinds[body] : gh_lowest_bit(space->kinds_present));
}

GH_INLINE bool gh_is_resolution(uint32_t resolution) {
    return resolution - 1 < GH_MAX_RESOLUTION && !(resolution & (resolution - 1));
}

/* Whether `against` is NULL, or a space that the bodies of `space` can be paired with. */
GH_INLINE bool gh_space_can_meet(const gh_space *space, const gh_space *against) {
    return !against || (against != space && against->resolution == space->resolution);
}

/* Gives an empty space the arrays for `count` bodies. Unless that exhausts the arena, the caller fills them. */
void gh_space_allocate(gh_space *space, gh_arena *arena, uint32_t count, bool with_layers, bool with_rows);

/* Gives a body new bounds. The structures over them are the caller's to mend. */
void gh_set_bounds(gh_index *index, uint32_t body, gh_bounds b);

/* Frees the structures over the bounds, for when those have changed. */
void gh_index_forget(gh_index *index);

/* Frees the bodies and indexes, but not the space itself. */
void gh_space_release(gh_space *space);

#endif
