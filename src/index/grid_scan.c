/* The hottest loop: the pairs within one level of the grid, a vector at a time. Small circles get columns of their own
 * and a 16-bit test. So do circles with a few slanted bodies among them, which then stand for circles round them. */
#include "index/grid.h"

/* A circle round a body lets more pairs through than its bounds do, so at most one body in this many may have one. */
enum { FEW = 16 };

/* Each body looks at half of its 3x3 block, so that each pair is met once: the rest of its own cell with the cell to
 * the right, and the three cells below. Those are two runs of the sorted bodies. */
typedef struct half_block {
    uint32_t beside_end, below, below_end;
} half_block;

GH_INLINE half_block half_block_of(const gh_level *level, uint32_t slot) {
    uint32_t below = (slot + level->stride - 1) & ((1U << level->slot_bits) - 1);
    return (half_block){level->starts[slot + 2], level->starts[below], level->starts[below + 3]};
}

typedef struct level_scan {
    gh_level level;
    gh_sorted_bodies sorted;
    bool circles_only;

    /* By position, like the sorted bodies. */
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
                        : gh_overlaps(own->bounds, v_load_bounds(scan->sorted.bounds + at), scan->circles_only);

    return gh_collector_propose_lanes(collector, proposed, own->number, v_load(scan->sorted.bodies + at),
                                      bits & filled);
}

/* Most runs fit one vector and skip the loop. An empty one is scanned too, which costs less than a branch. */
GH_INLINE uint32_t scan_run(gh_collector *collector, uint32_t proposed, const level_scan *scan, const own_body *own,
                            uint32_t at, uint32_t count, bool small_circles) {
    for (; count > GH_LANES; at += GH_LANES, count -= GH_LANES)
        proposed = scan_vector(collector, proposed, scan, own, at, (1U << GH_LANES) - 1, small_circles);
    return scan_vector(collector, proposed, scan, own, at, (1U << count) - 1, small_circles);
}

/* Makes no call, so that it can keep to registers. Returns the first position whose candidates do not fit the batch. */
GH_INLINE uint32_t scan_batch(gh_collector *collector, const level_scan *shared, uint32_t position,
                              bool small_circles) {
    GH_ASSERT(!collector->examined && !collector->proposed);
    const level_scan scan = *shared;
    uint32_t proposed = 0, examined = 0;

    for (; position < scan.level.end; position++) {
        half_block near = half_block_of(&scan.level, scan.slots[position]);
        uint32_t beside_count = near.beside_end - position - 1, below_count = near.below_end - near.below;
        if (examined + beside_count + below_count > GH_BATCH) break;
        examined += beside_count + below_count;

        own_body own = {.number = v_splat(scan.sorted.bodies[position]),
                        .bounds = v_splat_bounds(scan.sorted.bounds + position)};
        if (small_circles) {
            own.radius = v_splat(scan.radii[position]);
            own.centre = scan.centres[position];
        }

        proposed = scan_run(collector, proposed, &scan, &own, position + 1, beside_count, small_circles);
        proposed = scan_run(collector, proposed, &scan, &own, near.below, below_count, small_circles);
    }

    collector->proposed = proposed;
    collector->examined = examined;
    return position;
}

GH_NOINLINE static uint32_t scan_circles(gh_collector *collector, const level_scan *scan, uint32_t position) {
    return scan_batch(collector, scan, position, true);
}

GH_NOINLINE static uint32_t scan_bounds(gh_collector *collector, const level_scan *scan, uint32_t position) {
    return scan_batch(collector, scan, position, false);
}

/* For a body with more candidates than a whole batch. */
static bool scan_crowded_place(gh_collector *collector, const level_scan *scan, uint32_t position) {
    half_block near = half_block_of(&scan->level, scan->slots[position]);
    uint32_t body = scan->sorted.bodies[position];

    return gh_collector_scan(collector, body, &scan->sorted, position + 1, near.beside_end) &&
           gh_collector_scan(collector, body, &scan->sorted, near.below, near.below_end);
}

/* The runs of a half block stop at the last slot. This joins one slot with the first few, which they wrap onto. */
static bool scan_wrapped(gh_collector *collector, const level_scan *scan, uint32_t slot, uint32_t wrapped_slots) {
    const uint32_t *starts = scan->level.starts;
    for (uint32_t position = starts[slot]; position < starts[slot + 1]; position++)
        if (!gh_collector_scan(collector, scan->sorted.bodies[position], &scan->sorted, starts[0],
                               starts[wrapped_slots]))
            return false;
    return true;
}

static void fill_columns(const level_scan *shared, bool small_circles) {
    const level_scan scan = *shared;
    for (uint32_t position = scan.level.first; position < scan.level.end; position += GH_LANES) {
        gh_vec_bounds b = v_load_bounds(scan.sorted.bounds + position);
        v_store(scan.slots + position, gh_slots_of(&scan.level, b.x0, b.y0));
        if (!small_circles) continue;

        gh_vec half = (b.x1 - b.x0) >> 1;
        v_store_interleaved(scan.centres + position, b.x0 + half, b.y0 + half);
        v_store(scan.radii + position, half - 1);
    }
}

/* Gives each body that is no circle one that holds its bounds. False if there are more than a few. */
static bool enclose_others(const level_scan *scan, const uint8_t *kinds) {
    const gh_sorted_bodies sorted = scan->sorted;
    uint32_t allowed = (scan->level.end - scan->level.first) / FEW;

    for (uint32_t position = scan->level.first, end = scan->level.end; position < end; position++) {
        if (kinds[sorted.bodies[position]] == GH_KIND_CIRCLE) continue;
        if (!allowed--) return false;
        gh_bounds b = sorted.bounds[position];
        scan->centres[position].y = b.y0 + (b.y1 - b.y0) / 2;
        scan->radii[position] = (uint32_t)(b.x1 - b.x0 + b.y1 - b.y0) / 2 + 1;
    }
    return true;
}

bool gh_grid_scan_level(gh_collector *collector, const gh_level *level) {
    gh_arena *arena = collector->arena;
    gh_mark mark = arena->top;
    level_scan scan = {*level, collector->second_space->index.grid->sorted, .circles_only = collector->circles_only};

    /* A circle's bounds are two steps wider than it is. */
    bool small_circles = scan.circles_only && gh_min(level->x.longest, level->y.longest) <= GH_SHORT_REACH + 2;
    const gh_space *space = collector->second_space;
    bool has_others = (space->kinds_present & (GH_CIRCLES | GH_BOXES)) == GH_CIRCLES && gh_has_mixed_kinds(space) &&
                      (int64_t)level->x.longest + level->y.longest <= GH_SHORT_REACH - 2;
    small_circles |= has_others;

    scan.slots = GH_TAKE(arena, uint32_t, level->end + GH_PADDING);
    if (small_circles) {
        scan.radii = GH_TAKE(arena, uint32_t, level->end + GH_PADDING);
        scan.centres = GH_TAKE(arena, gh_point, level->end + GH_PADDING);
    }
    if (arena->exhausted) return false;
    fill_columns(&scan, small_circles);
    if (has_others) small_circles = enclose_others(&scan, space->kinds);

    /* Each round starts and ends with an empty batch. */
    bool going = true;
    for (uint32_t position = level->first; going && position < level->end;) {
        uint32_t stopped =
            small_circles ? scan_circles(collector, &scan, position) : scan_bounds(collector, &scan, position);
        if (stopped == position) going = scan_crowded_place(collector, &scan, stopped++);
        else collector->circles_only |= small_circles;

        going = going && gh_collector_flush(collector);
        collector->circles_only = scan.circles_only;
        position = stopped;
    }

    uint32_t last = (1U << level->slot_bits) - 1;
    going = going && scan_wrapped(collector, &scan, last, 1) &&
            scan_wrapped(collector, &scan, last - level->stride, 1) &&
            scan_wrapped(collector, &scan, last - level->stride + 1, 2);

    gh_arena_rewind(arena, mark);
    return going;
}
