/* Chooses each level's cells from a sample of its bodies, and sorts the bodies into them. A poor choice only costs
 * time, which the collector's budget limits. */
#include "index/grid.h"

#include "core/sort.h"
#include "index/sample.h"

#include <string.h>

enum {
    LEAST_SLOT_BITS = 5, /* with fewer slots, a cell's neighbours would wrap onto each other */
    FEW_BODIES = 32,     /* not worth splitting over further levels */
    CROWDED = 3,         /* earlier arrivals that a body finds in its slot, on average */
    JAMMED = 16,         /* with this many, the grid would run out of budget */
    SPARE_STARTS = 2 + GH_PADDING
};

typedef struct builder {
    const gh_index *index;
    gh_sorted_bodies sorted;
    uint32_t *waiting; /* the bodies that no level has taken yet, padded with valid ones */
    uint32_t *slots;   /* of each of them */
    uint32_t count;
} builder;

/* From 7/8 to 7/4 slots a body. */
static uint32_t slot_bits_for(uint32_t count) {
    return (uint32_t)gh_max((int32_t)gh_bit_width(count - count / 8), LEAST_SLOT_BITS);
}

/* The tight cell just holds the usual body. The roomy one also spreads the occupied area over the slots, which saves
 * large bodies a walk over many empty cells. The tiny one is for a throng of far smaller bodies, if there is one. */
static void choose_cells(const builder *build, const gh_level *level, bool take_all, gh_extent *tight, gh_extent *roomy,
                         gh_extent *tiny) {
    gh_bounds sampled[GH_MOST_SAMPLES];
    uint32_t samples = gh_min_count(build->count / 16 + 1, GH_MOST_SAMPLES);
    gh_bounds area = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (uint32_t sample = 0; sample < samples; sample++) {
        gh_bounds b = sampled[sample] = build->index->bounds[build->waiting[gh_sample(sample, build->count)]];
        area = (gh_bounds){gh_min(area.x0, b.x0), gh_min(area.y0, b.y0), gh_max(area.x1, b.x0), gh_max(area.y1, b.y0)};
    }

    gh_extent largest = {build->index->widest, build->index->tallest};
    gh_extent size = take_all ? largest : gh_usual_extent(sampled, samples, largest);
    if (!level->first) size = gh_extent_with_near_sizes(size, largest, build->index->bounds, build->count);
    *roomy = *tight = (gh_extent){gh_max(size.w, 1), gh_max(size.h, 1)};

    *tiny = take_all ? *tight : gh_tiny_extent(sampled, samples, *tight);

    int64_t per_slot = ((int64_t)area.x1 - area.x0) * ((int64_t)area.y1 - area.y0) >> level->slot_bits;
    if (per_slot <= (int64_t)tight->w * tight->h / 2 * 3) return;

    /* Tall cells suit a probe, which pays for each row but takes all of a row's columns in one run. */
    int32_t narrow = 1 << (62 - __builtin_clzll((uint64_t)per_slot)) / 2;
    roomy->w = gh_max(tight->w, (int32_t)(per_slot / gh_max(tight->h, 3 * narrow)));
    GH_ASSERT(roomy->w > 0);
    roomy->h = gh_max(tight->h, (int32_t)(per_slot / roomy->w));
}

/* Coordinates up to `cell` apart get the same or neighbouring cells, since the scale is rounded down. */
static gh_axis axis_for(int32_t cell, int32_t longest, uint32_t slot_bits) {
    GH_ASSERT(cell > 0);
    uint32_t fraction_bits = 32 - slot_bits;
    uint32_t shift = (uint32_t)gh_max((int32_t)(gh_bit_width((uint32_t)cell) - fraction_bits / 2), 0);
    uint32_t shifted_cell = ((uint32_t)(cell - 1) >> shift) + 1;
    return (gh_axis){shift, (1U << fraction_bits) / shifted_cell, gh_min(cell, longest)};
}

/* Rows a golden section of the table apart stay clear of each other longest. */
static void choose_stride(gh_level *level) {
    uint32_t slot_count = 1U << level->slot_bits;
    level->stride = (0x61C88647U >> (32 - level->slot_bits)) | 1;
    level->clearance = slot_count;
    for (uint32_t row = 1; row < GH_FEW_ROWS; row++) {
        uint32_t ahead = row * level->stride & (slot_count - 1);
        level->clearance = gh_min_count(level->clearance, gh_min_count(ahead, slot_count - ahead));
    }
}

/* Counts the bodies of each slot. Those too large go to one slot past the table. Returns how crowded they are. */
static uint32_t count_slots(const builder *build, gh_level *level, gh_extent cell) {
    level->x = axis_for(cell.w, build->index->widest, level->slot_bits);
    level->y = axis_for(cell.h, build->index->tallest, level->slot_bits);
    choose_stride(level);
    level->cell_area = (float)cell.w * (float)cell.h;

    GH_ASSERT(build->count);
    const gh_level shape = *level;
    const gh_bounds *bounds = build->index->bounds;
    const uint32_t *waiting = build->waiting;
    uint32_t count = build->count, slot_count = 1U << shape.slot_bits, *slots = build->slots;
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_vec_bounds b = v_gather_bounds(bounds, waiting + at);
        gh_vec too_large =
            v_less(v_splat((uint32_t)cell.w), b.x1 - b.x0) | v_less(v_splat((uint32_t)cell.h), b.y1 - b.y0);
        v_store(slots + at, v_select(too_large, v_splat(slot_count), gh_slots_of(&shape, b.x0, b.y0)));
    }

    uint32_t *counts = shape.starts + 1;
    uint64_t met = 0;
    memset(shape.starts, 0, (slot_count + SPARE_STARTS) * sizeof *counts);
    for (uint32_t at = 0; at < count; at++)
        met += counts[slots[at]]++;

    uint64_t left_over = counts[slot_count];
    return (uint32_t)((met - left_over * (left_over - 1) / 2) / count);
}

/* Puts each waiting body at the cursor of its slot. Only those that the level takes need their bounds there. */
static void sort_into_slots(const builder *build, const gh_level *level, uint32_t *cursors) {
    const gh_sorted_bodies sorted = build->sorted;
    const gh_bounds *bounds = build->index->bounds;
    const uint32_t *slots = build->slots, *waiting = build->waiting;

    for (uint32_t at = 0, count = build->count; at < count; at++)
        sorted.bodies[cursors[slots[at]]++] = waiting[at];
    for (uint32_t position = level->first, end = level->end; position < end; position++)
        v_copy_bounds(sorted.bounds + position, bounds + sorted.bodies[position]);
}

/* Takes the waiting bodies that fit, and leaves the others waiting. */
static void build_level(builder *build, gh_level *level, bool take_all) {
    gh_extent tight, roomy, tiny;
    choose_cells(build, level, take_all, &tight, &roomy, &tiny);
    uint32_t crowding = count_slots(build, level, roomy);
    if (crowding >= CROWDED && (roomy.w > tight.w || roomy.h > tight.h)) crowding = count_slots(build, level, tight);
    if (crowding >= JAMMED && tiny.w < tight.w) {
        /* Many may be left for the next level, so that gets half of the slots. */
        level->slot_bits -= level->slot_bits > LEAST_SLOT_BITS;

        /* With an odd size, bodies on whole pixels do not all fall on a few of them. */
        count_slots(build, level, (gh_extent){tiny.w | 1, tiny.h | 1});
    }

    /* Filling a slot moves its cursor to the start of the next, which is why the cursors sit one entry along. */
    uint32_t *cursors = level->starts + 1, slot_count = 1U << level->slot_bits;
    gh_counts_to_starts(cursors, slot_count + 1, level->first);
    level->end = cursors[slot_count];
    sort_into_slots(build, level, cursors);
    level->starts[0] = level->first;
    cursors[slot_count] = cursors[slot_count + 1] = level->end;

    build->count -= level->end - level->first;
    GH_ASSERT(!take_all || !build->count);
    memcpy(build->waiting, build->sorted.bodies + level->end, build->count * sizeof(uint32_t));
}

bool gh_grid_build(gh_arena *arena, gh_index *index, uint32_t count, bool for_probes) {
    if (index->grid) return true;
    GH_ASSERT(count);

    gh_mark mark = arena->top;
    size_t padded = count + index->loose_room + GH_PADDING;
    builder build = {.index = index, .count = count};
    build.waiting = GH_TAKE(arena, uint32_t, padded);
    build.slots = GH_TAKE(arena, uint32_t, padded);

    /* The later levels hold few bodies, so together they get a quarter as many slots as the first. */
    uint32_t slot_bits = slot_bits_for(count >> for_probes);
    int32_t spare_bits = gh_max((int32_t)slot_bits - 3, LEAST_SLOT_BITS);
    size_t start_count =
        (1U << slot_bits) + (2U << spare_bits) + GH_MAX_LEVELS * ((1 << LEAST_SLOT_BITS) + SPARE_STARTS);

    /* The grid is one allocation: its header, the sorted bounds and bodies, and then each level's starts. */
    gh_grid *grid = gh_arena_keep(arena, sizeof *grid + padded * sizeof(gh_bounds) + (padded + start_count) * 4);
    if (!grid) return false;
    build.sorted.bounds = (gh_bounds *)(grid + 1);
    build.sorted.bodies = (uint32_t *)(build.sorted.bounds + padded);
    grid->sorted = build.sorted;
    uint32_t *starts = build.sorted.bodies + padded;

    gh_count_up(build.waiting, count);
    v_store(build.waiting + count, v_splat(0));
    for (grid->level_count = 0; build.count; spare_bits--) {
        gh_level *level = &grid->levels[grid->level_count++];
        *level = (gh_level){.slot_bits = slot_bits, .first = count - build.count, .starts = starts};
        GH_ASSERT(starts + (1U << slot_bits) + SPARE_STARTS <= build.sorted.bodies + padded + start_count);

        build_level(&build, level, grid->level_count == GH_MAX_LEVELS || build.count <= FEW_BODIES);
        starts += (1U << level->slot_bits) + SPARE_STARTS;

        int32_t most_bits = level->slot_bits < slot_bits ? (int32_t)level->slot_bits : spare_bits;
        slot_bits = (uint32_t)gh_max(gh_min((int32_t)slot_bits_for(build.count), most_bits), LEAST_SLOT_BITS);
    }

    gh_arena_rewind(arena, mark);
    index->grid = grid;
    return true;
}
