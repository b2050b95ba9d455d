/* The hottest loop: each body of a level against its half block, a vector at a time. Small circles get columns of
 * their own and a 16-bit test. */
#include "index/grid.h"

typedef struct level_scan {
    gh_level level;
    gh_lineup lineup;
    bool circles_only;
    /* By place, like the lineup. */
    uint32_t *slots;
    gh_point *centres; /* these two only for small circles */
    uint32_t *radii;
} level_scan;

/* The body whose neighbours are being scanned. */
typedef struct own_body {
    gh_vec number, radius;
    gh_point centre;
    gh_vec_bounds bounds;
} own_body;

GH_INLINE uint32_t scan_vector(gh_collector *collector, uint32_t proposed, const level_scan *scan, const own_body *own,
                               uint32_t at, uint32_t filled, bool small_circles) {
    uint32_t bits = small_circles
                        ? v_within_short(scan->centres + at, &own->centre, v_load(scan->radii + at) + own->radius)
                        : gh_overlaps(own->bounds, v_load_bounds(scan->lineup.bounds + at), scan->circles_only);
    return gh_collector_propose_lanes(collector, proposed, own->number, v_load(scan->lineup.bodies + at),
                                      bits & filled);
}

/* Most runs fit one vector and skip the loop. An empty one is scanned too, which costs less than a branch. */
GH_INLINE uint32_t scan_run(gh_collector *collector, uint32_t proposed, const level_scan *scan, const own_body *own,
                            uint32_t at, uint32_t count, bool small_circles) {
    for (; count > GH_LANES; at += GH_LANES, count -= GH_LANES)
        proposed = scan_vector(collector, proposed, scan, own, at, ~0U, small_circles);
    return scan_vector(collector, proposed, scan, own, at, (1U << count) - 1, small_circles);
}

/* Makes no call, so that it can keep to registers. Returns the first place whose candidates do not fit the batch. */
GH_INLINE uint32_t scan_batch(gh_collector *collector, const level_scan *shared, uint32_t place, bool small_circles) {
    const level_scan scan = *shared;
    uint32_t proposed = 0, examined = 0;
    for (; place < scan.level.end; place++) {
        gh_half_block near = gh_half_block_of(&scan.level, scan.slots[place]);
        uint32_t beside_count = near.beside_end - place - 1, below_count = near.below_end - near.below;
        if (examined + beside_count + below_count > GH_BATCH) break;
        examined += beside_count + below_count;
        own_body own = {.number = v_splat(scan.lineup.bodies[place]),
                        .bounds = v_splat_bounds(scan.lineup.bounds + place)};
        if (small_circles) {
            own.radius = v_splat(scan.radii[place]);
            own.centre = scan.centres[place];
        }
        proposed = scan_run(collector, proposed, &scan, &own, place + 1, beside_count, small_circles);
        proposed = scan_run(collector, proposed, &scan, &own, near.below, below_count, small_circles);
    }
    collector->proposed = proposed;
    collector->examined = examined;
    return place;
}

GH_NOINLINE static uint32_t scan_circles(gh_collector *collector, const level_scan *scan, uint32_t place) {
    return scan_batch(collector, scan, place, true);
}

GH_NOINLINE static uint32_t scan_bounds(gh_collector *collector, const level_scan *scan, uint32_t place) {
    return scan_batch(collector, scan, place, false);
}

static void fill_columns(const level_scan *shared, bool small_circles) {
    const level_scan scan = *shared;
    for (uint32_t place = scan.level.first; place < scan.level.end; place += GH_LANES) {
        gh_vec_bounds b = v_load_bounds(scan.lineup.bounds + place);
        v_store(scan.slots + place, gh_slots_of(&scan.level, b.x0, b.y0));
        if (!small_circles) continue;
        gh_vec half = (b.x1 - b.x0) >> 1;
        v_store_pairs(scan.centres + place, b.x0 + half, b.y0 + half);
        v_store(scan.radii + place, half - 1);
    }
}

bool gh_grid_scan_level(gh_collector *collector, const gh_level *level) {
    const gh_space *space = collector->second_space;
    bool small_circles = collector->circles_only && gh_min(level->x.longest, level->y.longest) <= GH_SHORT_REACH + 2;
    size_t padded = level->end + GH_PADDING;
    uint32_t *slots = gh_allocate(padded * (small_circles ? 4 : 1) * sizeof *slots);
    if (!slots) {
        collector->status = GH_OUT_OF_MEMORY;
        return false;
    }
    level_scan scan = {
        .level = *level, .lineup = space->grid->lineup, .circles_only = collector->circles_only, .slots = slots};
    if (small_circles) {
        scan.radii = slots + padded;
        scan.centres = (gh_point *)(scan.radii + padded);
    }
    fill_columns(&scan, small_circles);

    /* Each round starts and ends with an empty batch. */
    bool going = true;
    for (uint32_t place = level->first; going && place < level->end;) {
        uint32_t stopped = small_circles ? scan_circles(collector, &scan, place) : scan_bounds(collector, &scan, place);
        /* One body can have more candidates than a whole batch. */
        if (stopped == place) going = gh_grid_join_place(collector, level, stopped++);
        going = going && gh_collector_flush(collector);
        place = stopped;
    }
    gh_free(slots);
    return going;
}
