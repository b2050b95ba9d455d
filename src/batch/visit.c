/* Sifts out the items that meet nothing. Most do, and they cost only a share of a few vectors. */
#include "batch/batch.h"

#include "batch/leaders.h"
#include "space/columns.h"

/* In steps. A item's bounds grown by this hold the reach of a search for it, with the margin of that search's list. */
enum { PROBE_MARGIN = 1 + GH_LIST_MARGIN };

/* In steps. An item that stays this far from every body meets none, even as a speck or with an edge that rounds
 * outwards. */
enum { CLEARANCE = 3 };

/* Builds a static grid of the context's bodies for the usual item, with room for one that is a good deal larger or
 * faster. */
static void build_static_grid(gh_batch *batch) {
    const gh_space *bodies = &batch->bodies;
    gh_bounds samples[GH_MOST_SAMPLES];
    for (uint32_t at = 0; at < GH_MOST_SAMPLES; at++) {
        uint32_t item = gh_sample(at, bodies->count);
        gh_bounds swept = gh_bounds_swept(bodies->index.bounds[item], batch->dx[item], batch->dy[item]);
        samples[at] = gh_bounds_grown(swept, PROBE_MARGIN);
    }

    gh_extent usual = gh_usual_extent(samples, GH_MOST_SAMPLES, (gh_extent){INT32_MAX, INT32_MAX});
    int32_t side = gh_min(gh_max(usual.w, usual.h), GH_MAX_STEPS);
    gh_extent probe = {side + side / 4, side + side / 4};

    gh_query_context *query = &batch->query;
    if (gh_static_grid_build(&batch->static_grid, &batch->arena, query->index->bounds, query->space->count, probe,
                             bodies->count))
        query->static_grid = &batch->static_grid;
}

/* The items of one block whose cells hold a body, or that are too large to have a cell. */
typedef struct suspects {
    uint32_t count;
    uint32_t batch[GH_BLOCK + GH_PADDING];
    uint32_t firsts[GH_BLOCK + GH_PADDING], counts[GH_BLOCK + GH_PADDING]; /* in the static grid's bodies */
} suspects;

/* A item whose cell holds more is not worth testing against each. */
enum { MOST_SIFTED = 16 };

GH_INLINE gh_vec_bounds reach_of(gh_vec_bounds b, gh_vec dx, gh_vec dy, uint32_t margin) {
    b = v_swept(b, dx, dy);
    return (gh_vec_bounds){b.x0 - margin, b.y0 - margin, b.x1 + margin, b.y1 + margin};
}

static void find_suspects(const gh_batch *batch, uint32_t from, uint32_t to, suspects *found) {
    const gh_static_grid static_grid = batch->static_grid;
    const gh_bounds *bounds = batch->bodies.index.bounds;
    const int32_t *dx = batch->dx, *dy = batch->dy;
    uint32_t count = 0;

    for (uint32_t item = from; item < to; item += GH_LANES) {
        gh_vec_bounds reach = reach_of(v_load_bounds(bounds + item), v_load(dx + item), v_load(dy + item), CLEARANCE);
        gh_vec is_large, firsts, ends;
        v_gather_neighbours(static_grid.starts, gh_static_grid_cells(&static_grid, reach, &is_large), &firsts, &ends);
        gh_vec counts = (ends - firsts) | is_large >> 1;

        uint32_t bits = v_movemask(v_less(v_splat(0), counts)) & v_filled(to - item);
        v_store(found->batch + count, v_compress(v_lane_numbers() + item, bits));
        v_store(found->firsts + count, v_compress(firsts, bits));
        v_store(found->counts + count, v_compress(counts, bits));
        count += v_popcount(bits);
    }

    /* The last vector must gather only what exists. */
    v_store(found->batch + count, v_splat(0));
    v_store(found->firsts + count, v_splat(0));
    v_store(found->counts + count, v_splat(0));
    found->count = count;
}

/* Lists those of the items from..to that might meet a body of the static grid, and returns how many. */
static uint32_t sift(const gh_batch *batch, uint32_t from, uint32_t to, uint32_t *near) {
    suspects found;
    find_suspects(batch, from, to, &found);

    const gh_static_grid *static_grid = &batch->static_grid;
    uint32_t count = 0;
    for (uint32_t at = 0; at < found.count; at += GH_LANES) {
        const uint32_t *which = found.batch + at;
        gh_vec_bounds reach =
            reach_of(v_gather_bounds(batch->bodies.index.bounds, which), v_gather((const uint32_t *)batch->dx, which),
                     v_gather((const uint32_t *)batch->dy, which), CLEARANCE);

        gh_vec left = v_load(found.counts + at), meets = v_less(v_splat(MOST_SIFTED), left), open;
        for (gh_vec next = v_load(found.firsts + at); v_movemask(open = v_less(v_splat(0), left) & ~meets);
             next += 1, left -= 1) {
            uint32_t places[GH_LANES], bodies[GH_LANES];
            v_store(places, next & open);
            v_store(bodies, v_gather(static_grid->bodies, places));
            meets |= v_overlap(reach, v_gather_bounds(static_grid->bounds, bodies)) & open;
        }

        v_store(near + count, v_compress(v_load(which), v_movemask(meets)));
        count += v_popcount(v_movemask(meets));
    }
    return count;
}

typedef struct visitor {
    gh_batch_fn *visit;
    void *context;
} visitor;

static void visit_item(gh_batch *batch, uint32_t item, const visitor *each) {
    const gh_space *bodies = &batch->bodies;
    gh_motion motion = {.shape = gh_proxy_of(bodies, item), .move = {batch->dx[item], batch->dy[item]}};
    motion.is_ray = gh_proxy_is_ray(&motion.shape);
    batch->query.filter.mask = gh_layers_of(bodies, item).mask;
    batch->is_near[item] = true;
    each->visit(each->context, item, &motion);
}

static void visit_by_static_grid(gh_batch *batch, const visitor *each) {
    for (uint32_t from = 0, end = batch->bodies.count; from < end && !batch->arena.exhausted; from += GH_BLOCK) {
        uint32_t near[GH_BLOCK + GH_PADDING], count = sift(batch, from, gh_min_count(from + GH_BLOCK, end), near);
        for (uint32_t at = 0; at < count; at++)
            visit_item(batch, near[at], each);
    }
}

/* Each item starts with its list of candidates made. */
static void visit_by_grid(gh_batch *batch, const visitor *each) {
    gh_query_context *query = &batch->query;
    const gh_grid *grid = query->index->grid;

    for (uint32_t from = 0, end = batch->bodies.count; from < end && !batch->arena.exhausted; from += GH_BULK_PROBES) {
        gh_bulk bulk;
        uint32_t count = gh_min_count(end - from, GH_BULK_PROBES);
        for (uint32_t at = 0, item = from; at < count; at += GH_LANES, item += GH_LANES) {
            gh_vec_bounds b = v_load_bounds(batch->bodies.index.bounds + item);
            v_store_bounds(bulk.probes + at,
                           reach_of(b, v_load(batch->dx + item), v_load(batch->dy + item), PROBE_MARGIN));
        }
        query->examined += gh_bulk_gather(&bulk, grid, count);
        if (batch->wants_first) gh_keep_leaders(batch, &bulk, from, count);

        uint32_t near = 0;
        for (uint32_t at = 0; at < count; at += GH_LANES)
            near |= (v_movemask(~v_is_zero(v_load(bulk.counts + at))) & v_filled(count - at)) << at;

        for (; near; near &= near - 1) {
            uint32_t at = gh_lowest_bit(near);
            if (gh_bulk_has_list(&bulk, at)) {
                gh_candidates_from(&query->list, grid, bulk.positions[at], bulk.counts[at]);
                query->listed = bulk.probes[at];
            }
            visit_item(batch, from + at, each);
            query->listed = GH_NOWHERE; /* its leaders are no other item's */
        }
    }
}

void gh_batch_visit(gh_batch *batch, gh_batch_fn *visit, void *context) {
    gh_query_context *query = &batch->query;
    uint32_t count = batch->bodies.count;
    if (!query->space->count || !count) return;

    gh_query_expect(query, count);
    if (!query->static_grid && count / GH_PROBES_PER_STATIC_BODY >= query->space->count) build_static_grid(batch);

    visitor each = {visit, context};
    if (query->static_grid) visit_by_static_grid(batch, &each);
    else if (gh_query_has_grid(query)) visit_by_grid(batch, &each);
    else
        for (uint32_t item = 0; item < count; item++)
            visit_item(batch, item, &each);
}
