/* One search at a time waits on each of its reads, and guesses wrong where each run ends. Here the cell ranges are
 * found a vector of probes at a time, and then the runs of all of them are read in turns. */
#include "index/bulk.h"

#include <string.h>

enum {
    UNLISTED = 1 << 30,
    LONGEST_RUN = 48,
    MOST_RUNS = GH_BULK_PROBES * GH_FEW_ROWS,
    TOO_FEW_FOR_RANGES = 24,
    LARGEST_CELL = 1 << 26
};

typedef struct runs {
    uint32_t count;
    uint32_t probes[MOST_RUNS + GH_PADDING], from[MOST_RUNS + GH_PADDING], to[MOST_RUNS + GH_PADDING];
} runs;

/* The longest probe on this axis whose cells can be counted in 32 bits, or -1. */
static int32_t longest_probe(const gh_axis *axis, uint32_t slot_bits) {
    int64_t cell = (int64_t)((1U << (32 - slot_bits)) / axis->scale) << axis->shift;
    return cell <= LARGEST_CELL ? (int32_t)cell * GH_FEW_ROWS : -1;
}

/* gh_cell_range_of and gh_cell_range_next, for the cell ranges that are small and do not wrap. */
static void find_runs(gh_bulk *bulk, const gh_level *level, uint32_t count, runs *found) {
    uint32_t bits = level->slot_bits, mask = (1U << bits) - 1, listed = 0;
    gh_vec most_w = v_splat((uint32_t)(longest_probe(&level->x, bits) + 1));
    gh_vec most_h = v_splat((uint32_t)(longest_probe(&level->y, bits) + 1));

    for (uint32_t first = 0; first < count; first += GH_LANES) {
        gh_vec_bounds b = v_load_bounds(bulk->probes + first);
        gh_vec left = gh_cells_on(&level->x, bits, b.x0 - (uint32_t)level->x.longest);
        gh_vec top = gh_cells_on(&level->y, bits, b.y0 - (uint32_t)level->y.longest);
        gh_vec columns = ((gh_cells_on(&level->x, bits, b.x1) - left) & mask) + 1;
        gh_vec rows = ((gh_cells_on(&level->y, bits, b.y1) - top) & mask) + 1;

        gh_vec fits = v_below(b.x1 - b.x0, most_w) & v_below(b.y1 - b.y0, most_h) & v_filled_mask(count - first) &
                      v_less(columns, v_splat(level->clearance + 1)) & v_less(rows, v_splat(GH_FEW_ROWS + 1));

        gh_vec slots = left + top * level->stride;
        for (gh_vec open; v_movemask(open = fits & v_less(v_splat(0), rows)); rows -= 1, slots += level->stride) {
            uint32_t starts[GH_LANES], ends[GH_LANES];
            gh_vec end = (slots & mask) + columns, wraps = v_less(v_splat(mask + 1), end);
            v_store(starts, slots & mask);
            v_store(ends, end & ~wraps);

            gh_vec from = v_gather(level->starts, starts), to = v_gather(level->starts, ends);
            fits &= ~(open & (wraps | v_less(v_splat(LONGEST_RUN), to - from)));

            uint32_t kept = v_movemask(open & fits & v_less(from, to));
            v_store(found->probes + listed, v_compress(v_lane_numbers() + first, kept));
            v_store(found->from + listed, v_compress(from, kept));
            v_store(found->to + listed, v_compress(to, kept));
            listed += v_popcount(kept);
        }
        v_store(bulk->counts + first, v_load(bulk->counts + first) | (~fits & UNLISTED));
    }
    found->count = listed;
}

/* Reads a vector of each run, and keeps the runs that have more. */
GH_NOINLINE static void read_runs(gh_bulk *bulk, const gh_bounds *sorted, runs *waiting) {
    uint32_t kept = 0;
    for (uint32_t at = 0, count = waiting->count; at < count; at++) {
        uint32_t probe = waiting->probes[at], from = waiting->from[at], to = waiting->to[at];
        gh_vec positions = v_lane_numbers() + from;
        uint32_t bits = v_movemask(v_overlap(v_splat_bounds(bulk->probes + probe), v_load_bounds(sorted + from)) &
                                   v_less(positions, v_splat(to)));
        v_store(bulk->positions[probe] + gh_min_count(bulk->counts[probe], GH_BULK_LIST), v_compress(positions, bits));
        bulk->counts[probe] += v_popcount(bits);

        waiting->probes[kept] = probe;
        waiting->from[kept] = from + GH_LANES;
        waiting->to[kept] = to;
        kept += from + GH_LANES < to;
    }
    waiting->count = kept;
}

/* Tests each of a level's few bodies against a vector of probes at a time. */
static void read_whole(gh_bulk *bulk, const gh_bounds *sorted, const gh_level *level, uint32_t count) {
    for (uint32_t first = 0; first < count; first += GH_LANES) {
        gh_vec_bounds probes = v_load_bounds(bulk->probes + first);
        for (uint32_t position = level->first, end = level->end; position < end; position++) {
            uint32_t bits = v_movemask(v_overlap(probes, v_splat_bounds(sorted + position)));
            for (; bits; bits &= bits - 1) {
                uint32_t probe = first + gh_lowest_bit(bits);
                bulk->positions[probe][gh_min_count(bulk->counts[probe]++, GH_BULK_LIST)] = position;
            }
        }
    }
}

uint32_t gh_bulk_gather(gh_bulk *bulk, const gh_grid *grid, uint32_t count) {
    GH_ASSERT(count <= GH_BULK_PROBES);
    uint32_t examined = 0;
    memset(bulk->counts, 0, sizeof bulk->counts);

    for (const gh_level *level = grid->levels; level < grid->levels + grid->level_count; level++) {
        /* The list of bodies that have changed is a level with no cells. */
        if (level->end - level->first <= TOO_FEW_FOR_RANGES || !level->x.scale) {
            read_whole(bulk, grid->sorted.bounds, level, count);
            examined += count * (level->end - level->first);
            continue;
        }

        runs waiting;
        for (find_runs(bulk, level, count, &waiting); waiting.count; read_runs(bulk, grid->sorted.bounds, &waiting))
            examined += waiting.count * GH_LANES;
    }
    return examined;
}
