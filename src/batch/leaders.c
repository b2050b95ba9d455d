/* Most of the circles in a bullet's bounds are missed, or lie behind another. Floats tell which, for a vector of
 * candidates at a time, and leave only the leaders to the exact cast. Times are shares of a move. They are never
 * negative, so they are compared as their bits. */
#include "batch/leaders.h"

/* As a share of the distance between two circles and their radii, many times what the floats can be out. */
static const float DOUBT = 0x1p-16F;

/* In steps. Circles that move alike are taken to close by this much, which spares a division by 0. */
static const float CREEP = 0x1p-30F;

enum { MOST_CANDIDATES = GH_BULK_PROBES * GH_BULK_LIST + GH_PADDING };

/* The lists of a bulk, end to end. */
typedef struct candidates {
    uint32_t count;
    uint32_t items[MOST_CANDIDATES], positions[MOST_CANDIDATES];

    /* No hit comes sooner than the one, and there is surely a hit by the other. Either is above 1 for none. */
    int32_t soonest[MOST_CANDIDATES], latest[MOST_CANDIDATES];
} candidates;

/* Empties the lists that it takes. */
static void take_lists(candidates *all, gh_bulk *bulk, uint32_t first_item, uint32_t probes) {
    uint32_t count = 0;
    for (uint32_t probe = 0; probe < probes; probe++) {
        uint32_t length = gh_bulk_has_list(bulk, probe) ? bulk->counts[probe] : 0, at = 0;
        do {
            v_store(all->items + count + at, v_splat(first_item + probe));
            v_store(all->positions + count + at, v_load(bulk->positions[probe] + at));
        } while ((at += GH_LANES) < length);
        bulk->counts[probe] -= length;
        count += length;
    }

    /* The last vector must gather only what exists. */
    v_store(all->items + count, v_splat(0));
    v_store(all->positions + count, v_splat(0));
    all->count = count;
}

/* When a point that moves along a line enters a circle, or 2 if it never does. */
GH_INLINE gh_vec entry_time(gh_vec_float along, gh_vec_float across, gh_vec_float radius, gh_vec_float per_step) {
    gh_vec_float zero = {0}, half_chord = v_sqrt(v_abs_float((radius - across) * (radius + across)));
    gh_vec enters = (gh_vec)(across < radius) & (gh_vec)(along > -half_chord);
    return v_select(enters, (gh_vec)(v_max_float(zero, along - half_chord) * per_step), (gh_vec)v_splat_float(2));
}

/* The true time lies between those for a circle that is a little larger and one that is a little smaller. */
GH_NOINLINE static void bracket_times(candidates *all, const gh_batch *batch) {
    const gh_space *space = batch->query.space;
    const gh_bounds *targets = space->index.bounds, *shapes = batch->bodies.index.bounds;
    const uint32_t *sorted = batch->query.index->grid->sorted.bodies;
    const gh_point *moves = space->moves;

    for (uint32_t at = 0; at < all->count; at += GH_LANES) {
        const uint32_t *items = all->items + at;
        uint32_t bodies[GH_LANES];
        GH_UNROLL
        GH_EACH_LANE bodies[lane] = sorted[all->positions[at + lane]];

        gh_vec own_x = v_splat(0), own_y = own_x;
        if (moves) v_gather_points(moves, bodies, &own_x, &own_y);
        gh_vec_bounds a = v_gather_bounds(shapes, items), b = v_gather_bounds(targets, bodies);
        gh_vec half_a = (a.x1 - a.x0) >> 1, half_b = (b.x1 - b.x0) >> 1;

        gh_vec_float x = v_to_float(b.x0 - a.x0 + (half_b - half_a) - own_x);
        gh_vec_float y = v_to_float(b.y0 - a.y0 + (half_b - half_a) - own_y);
        gh_vec_float dx = v_to_float(v_gather((const uint32_t *)batch->dx, items) - own_x) + CREEP;
        gh_vec_float dy = v_to_float(v_gather((const uint32_t *)batch->dy, items) - own_y);
        gh_vec_float radius = v_to_float(half_a + half_b - 2), per_step = 1 / v_sqrt(dx * dx + dy * dy);

        gh_vec_float along = (x * dx + y * dy) * per_step, across = v_abs_float(x * dy - y * dx) * per_step;
        gh_vec_float doubt = (v_abs_float(x) + v_abs_float(y) + radius + 1) * DOUBT;
        v_store(all->soonest + at, entry_time(along, across, radius + doubt, per_step));
        v_store(all->latest + at, entry_time(along, across, radius - doubt, per_step));
    }
}

void gh_keep_leaders(const gh_batch *batch, gh_bulk *bulk, uint32_t first_item, uint32_t count) {
    const gh_space *space = batch->query.space;
    if ((space->kinds_present | batch->bodies.kinds_present) != GH_CIRCLES || space->turns) return;

    candidates all;
    take_lists(&all, bulk, first_item, count);
    bracket_times(&all, batch);

    int32_t limits[GH_BULK_PROBES];
    for (uint32_t probe = 0; probe < GH_BULK_PROBES; probe += GH_LANES)
        v_store(limits + probe, (gh_vec)v_splat_float(1));

    /* A body that the item's mask rejects hides nothing. */
    const uint32_t *sorted = batch->query.index->grid->sorted.bodies;
    bool sees_all = space->shared_bits.layer & batch->bodies.shared_bits.mask;
    for (uint32_t at = 0; at < all.count; at++) {
        uint32_t item = all.items[at];
        if (sees_all || gh_layers_of(space, sorted[all.positions[at]]).layer & gh_layers_of(&batch->bodies, item).mask)
            limits[item - first_item] = gh_min(limits[item - first_item], all.latest[at]);
    }

    for (uint32_t at = 0; at < all.count; at++) {
        uint32_t probe = all.items[at] - first_item;
        GH_ASSERT(probe < count && all.soonest[at] >= 0);
        bulk->positions[probe][bulk->counts[probe]] = all.positions[at];
        bulk->counts[probe] += all.soonest[at] <= limits[probe];
    }
}
