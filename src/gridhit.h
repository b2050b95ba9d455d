/* gridhit: exact 2D collision detection for circles, boxes, convex shapes and unions of those.
 *
 * Numbers. Each value v becomes floor(v * resolution + 1/2) whole steps, and every overlap is decided in integers.
 * A box's far edges are rounded as x + w and y + h. Coordinates, sizes and moves must lie within GH_MAX_STEPS.
 *
 * Overlap. A round shape overlaps whatever it touches: that is a circle, or an outline with a radius or with no area.
 * Any other two need a depth above 0. A point is a circle of radius 0.
 *
 * Ownership. No input is changed or kept. Lists come back in a gh_result that the caller owns and may reuse.
 *
 * Options. Start each struct of options from its gh_default_ function, which gives the answers of JavaScript. A NULL
 * in its place means those defaults.
 *
 * Failure. A call that does not return GH_OK leaves its space as it was, and its result with no usable items.
 *
 * Threads. There is no global state. A space builds its indexes on first need, so even calls that only ask questions
 * must not use one space from two threads at once. */
#ifndef GRIDHIT_H
#define GRIDHIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    GH_MAX_STEPS = 1 << 29,
    GH_MAX_ROWS = 1 << 22,
    GH_MAX_RESOLUTION = 1 << 16,
    GH_DEFAULT_RESOLUTION = 256,
    GH_DEFAULT_MAX_PAIRS = 1 << 22,
    GH_MAX_SLIDE_HITS = 8,
    GH_MAX_PASSES = 64,
    GH_MAX_CELLS = 1 << 24,
    GH_MAX_POINTS = 64,       /* of one outline */
    GH_MAX_PARTS = 256,       /* of one concave body */
    GH_MAX_ROTATION = 1000000 /* in radians, either way */
};

/* ---- Results ---- */

typedef enum gh_status {
    GH_OK,
    GH_OUT_OF_MEMORY,
    GH_BAD_VALUE,      /* a value is NaN, missing, a negative size or past a limit. The error says which */
    GH_REPEATED_ROW,   /* the row error.index is listed twice */
    GH_TOO_MANY_PAIRS, /* more than max_pairs; a list is never cut short */
    GH_NO_OVERLAP,     /* the pair at error.index does not overlap, so it has no contact */
    GH_UNORDERED_PAIR, /* the pair at error.index has i >= j, so it cannot come from one set */
    GH_CELL_TOO_SMALL, /* the row error.index is wider than a cell of the fixed grid */
    GH_NOT_A_CIRCLE,   /* the row error.index is not a circle, which is all that the fixed grid takes */
    GH_BAD_ARGUMENT    /* a rule stated at the function is broken */
} gh_status;

/* The values that a body can have. gh_bodies describes them. */
typedef enum gh_field {
    GH_X,
    GH_Y,
    GH_R,
    GH_W,
    GH_H,
    GH_SHAPE,
    GH_LAYER,
    GH_MASK,
    GH_ROTATION,
    GH_DX,
    GH_DY,
    GH_PREV_X,
    GH_PREV_Y,
    GH_PREV_ROTATION,
    GH_MASS,
    GH_BOUNCE,
    GH_FRICTION,
    GH_SPIN,
    GH_ROLLS,
    GH_FIELD_COUNT
} gh_field;

/* Which value a call refused with GH_BAD_VALUE. */
typedef enum gh_fault {
    GH_FAULT_FIELD,   /* error.field of a body, a shape or a move */
    GH_FAULT_RAY_END, /* error.field of the point that a ray goes to */
    GH_FAULT_MAX_DISTANCE,
    GH_FAULT_ROWS,  /* the entry of `rows` or `chosen` at error.index, or the number of bodies */
    GH_FAULT_IDS_A, /* the row error.index has no id there */
    GH_FAULT_IDS_B,

    /* The rest are faults of an outline. In one that has parts, they are those of error.part, or with GH_MAX_PARTS
     * there, its own. */
    GH_FAULT_OUTLINE_R,
    GH_FAULT_PARTS, /* it has too few or too many, or points as well, or is itself a part */
    GH_FAULT_POINT_COUNT,
    GH_FAULT_POINT,      /* error.point is NaN or too far out */
    GH_FAULT_SUNK_POINT, /* error.point lies more than a step inside the hull of the points */
    GH_FAULT_SUNK_EDGE,  /* so does the middle of the edge that starts at error.point */
    GH_FAULT_CORNERS     /* once placed, the outline or rectangle has a corner past GH_MAX_STEPS */
} gh_fault;

/* Why a call failed. Only the members that its status and fault name are set. */
typedef struct gh_error {
    gh_fault fault;
    gh_field field;
    uint32_t index;       /* for a fault in a gh_bodies, the body's place in the columns */
    uint32_t part, point; /* counted from 0 */
} gh_error;

/* Memory that grows on demand. Start it zeroed. */
typedef struct gh_buffer {
    void *data;
    size_t capacity; /* in bytes */
} gh_buffer;

/* Start it zeroed, pass it to any number of calls, and end with gh_result_free. Each call overwrites it. */
typedef struct gh_result {
    gh_buffer items; /* items.data holds `count` items, of the type that the call names */
    uint32_t count;
    gh_error error;
    double candidates; /* the bodies or nodes that a search examined; a diagnostic */
} gh_result;

void gh_result_free(gh_result *result);

/* ---- Bodies ---- */

typedef enum gh_shape_type {
    GH_CIRCLE,
    GH_BOX,
    GH_RECT,   /* w by h, centred on x, y and turned about it */
    GH_OUTLINE /* measured from x, y and turned about it. In a column, GH_OUTLINE + k is outlines[k] */
} gh_shape_type;

/* The convex hull of 1 to GH_MAX_POINTS points, grown by r: a polygon, a segment or a capsule. The points go round it
 * in either direction, and may repeat or lie on an edge. Each is rounded once it is placed.
 *
 * A concave body has `parts` in place of points. It is their union, grown by r, and must lie within GH_MAX_STEPS with
 * every radius. Every call takes it as one body. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): callers list the first three fields in this order.
typedef struct gh_outline {
    const double *points; /* x0, y0, x1, y1 and so on */
    uint32_t count;       /* of points */
    double r;
    const struct gh_outline *parts; /* NULL for a convex outline */
    uint32_t part_count;            /* 1 to GH_MAX_PARTS */
} gh_outline;

typedef enum gh_column_type { GH_ABSENT, GH_CONSTANT, GH_INT32, GH_FLOAT32, GH_FLOAT64 } gh_column_type;

typedef struct gh_column {
    gh_column_type type;
    const void *data; /* one value a body, for the three array types */
    double constant;  /* the value of every body, for GH_CONSTANT */
} gh_column;

/* A table of bodies. Start it zeroed, which leaves every column absent. Each call reads only the fields that it names,
 * and a load these:
 *
 * GH_X, GH_Y   a circle's or rectangle's centre, a box's least corner, or an outline's origin
 * GH_R         a circle's radius
 * GH_W, GH_H   the size of a box or rectangle
 * GH_SHAPE     a gh_shape_type. Default: circles if GH_R is present, otherwise boxes
 * GH_LAYER     32 bits, default 1. A body with 0 is switched off, and its other values are not read
 * GH_MASK      32 bits, default all. Two bodies can pair when each one's layer shares a bit with the other's mask
 * GH_ROTATION  radians, turning +x towards +y; default 0. Only GH_RECT and outlines read it */
typedef struct gh_bodies {
    gh_column columns[GH_FIELD_COUNT];
    uint32_t count; /* the values in each column, at most GH_MAX_ROWS */

    /* By default every place in the columns is a body, and its row is that place. At most one of these two lists
     * changes that. Its entries are distinct, and in any order. */
    const uint32_t *rows;   /* the row of each place, below GH_MAX_ROWS */
    const uint32_t *chosen; /* the only places to use */
    uint32_t chosen_count;

    const gh_outline *outlines; /* any number of bodies may share one */
    uint32_t outline_count;     /* at most GH_MAX_ROWS */
} gh_bodies;

/* A set of bodies. It keeps at most 96 bytes for each, indexes included, and the vertices of any outlines.
 * Bodies that have moved, or a gh_space_set, add a second copy of some of that. If any has turned, each takes 16 more.
 */
typedef struct gh_space gh_space;

/* An empty space. NULL if memory ran out, or if resolution is not a power of two up to GH_MAX_RESOLUTION. */
gh_space *gh_space_create(uint32_t resolution);

/* The same for bodies that move. Loading then also reads GH_PREV_X, GH_PREV_Y and GH_PREV_ROTATION: each body's x, y
 * and rotation at the start of the frame, which by default are its present ones. A body turns about its x and y, the
 * shorter way round. Casts give the hits of the relative motion, with each body as it is turned now. */
gh_space *gh_space_create_moving(uint32_t resolution);

/* Frees the space. NULL is allowed. */
void gh_space_destroy(gh_space *space);

/* Replaces the space's bodies. */
gh_status gh_space_load(gh_space *space, const gh_bodies *bodies, gh_result *result);

/* ---- Pairs ---- */

typedef struct gh_pair {
    uint32_t i, j;
} gh_pair;

enum {
    GH_UNSORTED = 1, /* skip the sort; the order is then unspecified */
    GH_BRUTE = 2     /* test every pair; the answer is the same */
};

/* Lists each overlapping gh_pair once, sorted by i and then j. With `against` NULL, both are rows of `space` and i < j.
 * Otherwise j is a row of `against`, which must be another space of the same resolution. */
gh_status gh_space_pairs(gh_space *space, gh_space *against, uint32_t flags, uint32_t max_pairs, gh_result *result);

/* The same for the pairs of an i whose layer shares a bit with `a` and a j whose layer shares one with `b`. Within one
 * set, a pair that fits both ways is listed once, with i < j. */
gh_status gh_space_pairs_between(gh_space *space, gh_space *against, uint32_t a, uint32_t b, uint32_t flags,
                                 uint32_t max_pairs, gh_result *result);

/* ---- Contacts and events ---- */

/* The unit normal points from i to j. Moving j by depth along it is the shortest move that leaves the two touching.
 * Ties go to +x, -x, +y, -y in that order. For a concave body, all that holds of the parts which overlap deepest. */
typedef struct gh_contact {
    double nx, ny, depth;
} gh_contact;

/* Lists a gh_contact for each pair. `against` is as for gh_space_pairs. `pairs` must not lie in `result`. */
gh_status gh_space_contacts(const gh_space *space, const gh_space *against, const gh_pair *pairs, uint32_t count,
                            gh_result *result);

typedef struct gh_position {
    double x, y;
} gh_position;

/* The same, but lists a gh_position: midway between the two surfaces along the contact's normal, and where flat faces
 * meet, in the middle of the stretch that they share. Of several that are equally deep, it takes the widest. */
gh_status gh_space_contact_points(const gh_space *space, const gh_space *against, const gh_pair *pairs, uint32_t count,
                                  gh_result *result);

/* One frame's pairs, and the frame before. */
typedef struct gh_frame {
    const gh_pair *pairs; /* in any order; a repeated pair counts once */
    uint32_t count;
    const gh_pair *previous; /* gh_events.current of the frame before */
    uint32_t previous_count;
    const uint32_t *ids_a; /* lasting ids by row, or NULL to track rows. Alone, it serves both sides of one set */
    uint32_t id_count_a;
    const uint32_t *ids_b; /* the ids of the second set, or NULL */
    uint32_t id_count_b;
} gh_frame;

/* Sorted lists, of ids where the frame has them. They point into the result that gh_frame_events filled. */
typedef struct gh_events {
    const gh_pair *current; /* the whole state to carry to the next frame */
    uint32_t current_count;
    const gh_pair *began;
    uint32_t began_count;
    const gh_pair *ended;
    uint32_t ended_count;
    const uint8_t *is_new; /* a flag for each of gh_frame.pairs */
} gh_events;

/* Finds the pairs that began and ended. Nothing in `frame` may lie in `result`, so alternate between two results. */
gh_status gh_frame_events(const gh_frame *frame, gh_events *events, gh_result *result);

/* ---- Queries ---- */

/* One shape. Each type reads the members that it would in a gh_bodies. */
typedef struct gh_shape {
    double x, y, r, w, h;
    gh_shape_type type;
    double rotation;
    gh_outline outline; /* of a GH_OUTLINE */
} gh_shape;

/* A body's x, y and rotation at the start of the frame. Only GH_RECT and outlines read the rotation. */
typedef struct gh_previous {
    double x, y, rotation;
} gh_previous;

/* Replaces the body in one row, which is below GH_MAX_ROWS. A NULL shape or a layer of 0 switches it off. A moving
 * space reads `previous`, which is NULL for a body at rest.
 *
 * Later answers are those of a load of the same bodies, and on average the cost does not follow their number. From the
 * first change until the next load, the space keeps some 115 bytes for each, or 210 if it is moving, and 5 for each row
 * up to the highest. */
gh_status gh_space_set(gh_space *space, uint32_t row, const gh_shape *shape, uint32_t layer, uint32_t mask,
                       const gh_previous *previous, gh_result *result);

/* Which bodies a query sees. NULL means all. */
typedef struct gh_filter {
    uint32_t mask; /* only bodies whose layer shares a bit with it */
    int32_t skip;  /* one row to ignore, or -1 */
} gh_filter;

/* Gives a body as the space holds it: its corners, from the least x and then y and turning from +x towards +y, and its
 * radius. A concave body has parts of that kind, and no points. All of it lies in `result`. There are neither points
 * nor parts if the row is off or the filter hides it. */
gh_status gh_space_shape_of(gh_space *space, uint32_t row, const gh_filter *filter, gh_outline *outline,
                            gh_result *result);

/* Lists the uint32_t rows that overlap the shape, ascending. */
gh_status gh_space_query(gh_space *space, const gh_shape *shape, const gh_filter *filter, gh_result *result);

typedef struct gh_nearest_options {
    uint32_t k;          /* default 1 */
    double max_distance; /* inclusive; default INFINITY */

    /* NULL, or another space of the same resolution. A body then counts only if a ray to its centre hits none there. */
    gh_space *blockers;
    bool skip_own_row; /* for gh_space_nearest_each, with a table that asks about itself */
} gh_nearest_options;

gh_nearest_options gh_default_nearest_options(void);

/* Lists up to k uint32_t rows by distance to the body's edge (0 inside), then to its centre, then by row. */
gh_status gh_space_nearest(gh_space *space, double x, double y, const gh_nearest_options *options,
                           const gh_filter *filter, gh_result *result);

/* Whether there is a hit is decided exactly. The doubles are never -0, and are the same on every IEEE 754 machine. */
typedef struct gh_hit {
    double t;      /* the share of the move at first touch, 0 to 1 */
    double x, y;   /* the moving shape's own x and y then, moved out by a step or two if they would round to inside */
    double nx, ny; /* the unit normal, out of the body; at an exact box corner, on x unless a body covers that face */
    uint32_t row;
    bool inside; /* the shape started at a depth above 0; the normal is then the shortest way out */
} gh_hit;

/* Lists the first gh_hit, if any, or with `all` every one, by t and then row.
 * A shape with area hits a body that it is inside at some t <= 1. One with none is a ray, which hits what it touches at
 * some 0 < t <= 1. */
gh_status gh_space_cast(gh_space *space, const gh_shape *shape, double dx, double dy, bool all, const gh_filter *filter,
                        gh_result *result);

/* Lists the first gh_hit, if any, of the point x, y on its way to to_x, to_y. */
gh_status gh_space_raycast(gh_space *space, double x, double y, double to_x, double to_y, const gh_filter *filter,
                           gh_result *result);

/* ---- Moving a character ---- */

typedef enum gh_up { GH_UP_MINUS_Y, GH_UP_PLUS_Y, GH_UP_MINUS_X, GH_UP_PLUS_X } gh_up;

typedef struct gh_move {
    double dx, dy;
} gh_move;

typedef struct gh_slide_options {
    uint32_t one_way; /* a body whose layer shares a bit with it blocks only a move from outside into its top */
    gh_up up;         /* which side that is */
    double bounce;    /* from 0 to 1: the share of what points into a body that each hit turns back */
    double nudge;     /* not negative: how far the shape may be shifted along one axis, to pass what blocks the other */
} gh_slide_options;

gh_slide_options gh_default_slide_options(void);

/* Moves the shape, sliding along what it meets, and lists up to GH_MAX_SLIDE_HITS of gh_hit. On GH_OK, shape->x and
 * shape->y are where it ends, and `move` has been turned by each hit, ready for the next frame. */
gh_status gh_space_slide(gh_space *space, gh_shape *shape, gh_move *move, const gh_slide_options *options,
                         const gh_filter *filter, gh_result *result);

/* Moves the shape to the nearest place where it is inside no body, to within two steps, and sets result->count to 1.
 * If there is none within max_distance, that is 0 and the shape stays. The distance may be INFINITY, or NULL for the
 * longer side of the shape's bounds. */
gh_status gh_space_push_out(gh_space *space, gh_shape *shape, const double *max_distance, const gh_filter *filter,
                            gh_result *result);

typedef struct gh_surface {
    double nx, ny; /* the unit normal, out of the body */
    int32_t row;   /* -1 if there is no such surface */
} gh_surface;

/* A surface that a shape stands on. */
typedef struct gh_ground {
    double nx, ny;
    int32_t row;
    int32_t pose;  /* a number that changes when the body is somewhere else */
    double dx, dy; /* how far the point underfoot moved in this frame */
} gh_ground;

/* As a step_up, it means an eighth of the shorter side of the shape's bounds. */
enum { GH_DEFAULT_STEP_UP = -1 };

typedef struct gh_walk_options {
    uint32_t one_way; /* bodies whose layer shares a bit with it block only where they are ground */
    gh_up up;
    double max_slope; /* the steepest ground, in radians from 0 to below a right angle; default 50 degrees */
    double step_up;   /* the highest ledge that the shape climbs from the ground: not negative, or GH_DEFAULT_STEP_UP */
    double nudge;     /* as for a slide, but only for an upward move */

    /* NULL, or the ground of the shape's last walk. That body does not carry it again until it is somewhere else. */
    const gh_ground *last_ground;
} gh_walk_options;

gh_walk_options gh_default_walk_options(void);

typedef struct gh_walk_end {
    gh_ground ground;         /* what the shape ends on, unless its move is upward */
    gh_surface wall, ceiling; /* what stopped its sideways move, and its upward move */
    bool stuck;               /* it could not be freed from a solid body, and so made no move of its own */
} gh_walk_end;

/* A platformer's whole collision step. The shape rides the bodies that moved, is freed from any that it is inside, and
 * then moves along the ground or through the air. On GH_OK, shape->x and shape->y are where it ends. */
gh_status gh_space_walk(gh_space *space, gh_shape *shape, double dx, double dy, const gh_walk_options *options,
                        const gh_filter *filter, gh_walk_end *end, gh_result *result);

/* ---- Whole tables at once ----
 *
 * Each reads a table of bodies with the further fields GH_DX and GH_DY (default 0). A row's GH_MASK is its filter. The
 * answer has a value for each place in the table's columns, and lies in `result`, where no column may. A row that is
 * off or not chosen is a miss, and keeps its x and y. */

/* A miss is -1, 1, 0, 0. */
typedef struct gh_casts {
    const int32_t *rows;
    const double *t, *nx, *ny;
} gh_casts;

/* Gives each body's first hit, as gh_space_cast does. */
gh_status gh_space_cast_each(gh_space *space, const gh_bodies *bodies, gh_casts *casts, gh_result *result);

typedef struct gh_slides {
    const double *x, *y;
    const double *dx, *dy; /* the moves, turned by each hit */
    const int32_t *rows;   /* of the first hit, or -1 */
} gh_slides;

/* Gives each body's end, as gh_space_slide does. */
gh_status gh_space_slide_each(gh_space *space, const gh_bodies *bodies, const gh_slide_options *options,
                              gh_slides *slides, gh_result *result);

/* k values for each point, padded with -1 and INFINITY. */
typedef struct gh_neighbours {
    const int32_t *rows;
    const double *distances; /* to the body's edge, 0 inside it */
} gh_neighbours;

/* Gives each point's nearest bodies, as gh_space_nearest does. It reads no shape, size or move. */
gh_status gh_space_nearest_each(gh_space *space, const gh_bodies *table, const gh_nearest_options *options,
                                gh_neighbours *neighbours, gh_result *result);

typedef struct gh_separate_options {
    gh_space *walls;     /* default NULL */
    uint32_t resolution; /* default 0, which means that of the walls, or else GH_DEFAULT_RESOLUTION */
    uint32_t passes;     /* up to GH_MAX_PASSES; default 2 */
    double strength;     /* from 0 to 1; default 0.7 */
    uint32_t max_pairs;  /* in any one pass; default GH_DEFAULT_MAX_PAIRS */
} gh_separate_options;

gh_separate_options gh_default_separate_options(void);

typedef struct gh_positions {
    const double *x, *y;
} gh_positions;

/* Moves each body, and then in each pass pushes those that pair apart by `strength` of their depth. A push is shared in
 * inverse proportion to GH_MASS, which is above 0, may be INFINITY, and by default is 1. Every move slides along the
 * walls. */
gh_status gh_separate(const gh_bodies *bodies, const gh_separate_options *options, gh_positions *positions,
                      gh_result *result);

/* ---- Hard bodies ---- */

typedef struct gh_collide_options {
    gh_space *walls;             /* default NULL. In a moving space they strike and push */
    uint32_t resolution;         /* as for gh_separate */
    uint32_t max_pairs;          /* of bodies that come near each other; default GH_DEFAULT_MAX_PAIRS */
    double gravity_x, gravity_y; /* the speed gained in a call; default 0 */
    double bounce;               /* from 0 to 1: the share of a closing speed that is given back; default 0 */
    double friction;             /* Coulomb's coefficient, from 0 up; default 0 */
} gh_collide_options;

gh_collide_options gh_default_collide_options(void);

/* One entry for each pair that pushed on each other, sorted by row, other and wall. */
typedef struct gh_hits {
    uint32_t count;
    const int32_t *rows;
    const int32_t *others, *walls; /* a higher row, or a row of the walls. The one that does not apply is -1 */
    const double *x, *y;           /* where they first met in this call */
    const double *nx, *ny;         /* the unit normal there, from the row to the other */
    const double *speeds;          /* how fast they were closing then */
} gh_hits;

typedef struct gh_collisions {
    const double *x, *y, *dx, *dy, *spin; /* for the next call */
    gh_hits hits;
} gh_collisions;

/* One whole step of bodies that bounce off, push and rest on each other. It is a table call, in which GH_DX and GH_DY
 * are speeds, in units a call. It keeps nothing between calls. It also reads:
 *
 * GH_MASS                 as for gh_separate. With INFINITY, only walls stop a body, and it feels no gravity
 * GH_BOUNCE, GH_FRICTION  in place of the options. Two bodies take the larger bounce and the smaller friction
 * GH_SPIN                 radians a call. With this column, circles are discs that roll. No other body turns
 * GH_ROLLS                0 for a circle that is not to roll all the same; default 1 */
gh_status gh_collide(const gh_bodies *bodies, const gh_collide_options *options, gh_collisions *ends,
                     gh_result *result);

/* ---- The fixed grid: the textbook 3x3 search, at GH_DEFAULT_RESOLUTION ---- */

/* Sets result->count to 1 if the shapes overlap, else 0. With GH_BAD_VALUE, error.index is 0 for a and 1 for b. */
gh_status gh_shapes_overlap(const gh_shape *a, const gh_shape *b, gh_result *result);

/* Each member is at least 1, cell_px is within GH_MAX_STEPS once in steps, and there are at most GH_MAX_CELLS cells.
 * A cell's number is row * cols + col. Positions outside fall into the edge cells. */
typedef struct gh_fixed_grid {
    uint32_t cell_px, cols, rows;
} gh_fixed_grid;

/* Lists the uint32_t cells within `reach` (0 or 1) columns and rows of the point's cell, ascending. */
gh_status gh_fixed_grid_block(const gh_fixed_grid *grid, double x, double y, uint32_t reach, gh_result *result);

/* Lists a gh_pair of cell and row for the centre of each circle, sorted. */
gh_status gh_fixed_grid_cells(const gh_fixed_grid *grid, const gh_space *circles, gh_result *result);

/* Sets result->candidates to the number of pairs whose centres are in the same or neighbouring cells. */
gh_status gh_fixed_grid_candidates(const gh_fixed_grid *grid, const gh_space *circles, gh_result *result);

/* As gh_space_pairs. It refuses circles wider than a cell, whose pairs a 3x3 search could miss. */
gh_status gh_fixed_grid_pairs(const gh_fixed_grid *grid, const gh_space *circles, uint32_t max_pairs,
                              gh_result *result);

#ifdef __cplusplus
}
#endif

#endif
