/* Sifts out the movers that meet nothing. Most do, and they cost only a share of a few vectors. */
#include "ops/movers.h"

#include "index/bulk.h"
#include "space/columns.h"

/* In steps. A mover's bounds grown by this hold the reach of a search for it, with the margin of that search's list. */
enum { PROBE_MARGIN = 1 + GH_LIST_MARGIN };

/* Covers the scope's bodies for the usual mover, with room for one that is a good deal larger or faster. */
static void build_cover(gh_movers *movers) {
    const gh_space *bodies = &movers->bodies;
    gh_bounds samples[GH_MOST_SAMPLES];
    for (uint32_t at = 0; at < GH_MOST_SAMPLES; at++) {
        uint32_t mover = gh_sample(at, bodies->count);
        gh_bounds swept = gh_bounds_swept(bodies->index.bounds[mover], movers->dx[mover], movers->dy[mover]);
        samples[at] = gh_bounds_grown(swept, PROBE_MARGIN);
    }

    gh_extent usual = gh_usual_extent(samples, GH_MOST_SAMPLES, (gh_extent){INT32_MAX, INT32_MAX});
    int32_t side = gh_min(gh_max(usual.w, usual.h), GH_MAX_STEPS);
    gh_extent probe = {side + side / 4, side + side / 4};

    gh_scope *scope = &movers->scope;
    if (gh_cover_build(&movers->cover, &movers->arena, scope->index->bounds, scope->space->count, probe, bodies->count))
        scope->cover = &movers->cover;
}

/* The movers of one block whose cells hold a body, or that are too large to have a cell. */
typedef struct suspects {
    uint32_t count;
    uint32_t movers[GH_BLOCK + GH_PADDING];
    uint32_t firsts[GH_BLOCK + GH_PADDING], counts[GH_BLOCK + GH_PADDING]; /* in the cover's bodies */
} suspects;

/* A mover whose cell holds more is not worth testing against each. */
enum { MOST_SIFTED = 16 };

GH_INLINE gh_vec_bounds reach_of(gh_vec_bounds b, gh_vec dx, gh_vec dy, uint32_t margin) {
    b = v_swept(b, dx, dy);
    return (gh_vec_bounds){b.x0 - margin, b.y0 - margin, b.x1 + margin, b.y1 + margin};
}

static void find_suspects(const gh_movers *movers, uint32_t from, uint32_t to, suspects *found) {
    const gh_cover cover = movers->cover;
    const gh_bounds *bounds = movers->bodies.index.bounds;
    const int32_t *dx = movers->dx, *dy = movers->dy;
    uint32_t count = 0;

    for (uint32_t mover = from; mover < to; mover += GH_LANES) {
        gh_vec_bounds reach = reach_of(v_load_bounds(bounds + mover), v_load(dx + mover), v_load(dy + mover), 1);
        gh_vec is_large, firsts, ends;
        v_gather_neighbours(cover.starts, gh_cover_cells(&cover, reach, &is_large), &firsts, &ends);
        gh_vec counts = (ends - firsts) | is_large >> 1;

        uint32_t bits = v_movemask(v_less(v_splat(0), counts)) & v_filled(to - mover);
        v_store(found->movers + count, v_compress(v_lane_numbers() + mover, bits));
        v_store(found->firsts + count, v_compress(firsts, bits));
        v_store(found->counts + count, v_compress(counts, bits));
        count += v_popcount(bits);
    }

    /* The last vector must gather only what exists. */
    v_store(found->movers + count, v_splat(0));
    v_store(found->firsts + count, v_splat(0));
    v_store(found->counts + count, v_splat(0));
    found->count = count;
}

/* Lists those of the movers from..to that might meet a body of the cover, and returns how many. */
static uint32_t sift(const gh_movers *movers, uint32_t from, uint32_t to, uint32_t *near) {
    suspects found;
    find_suspects(movers, from, to, &found);

    const gh_cover *cover = &movers->cover;
    uint32_t count = 0;
    for (uint32_t at = 0; at < found.count; at += GH_LANES) {
        const uint32_t *which = found.movers + at;
        gh_vec_bounds reach =
            reach_of(v_gather_bounds(movers->bodies.index.bounds, which), v_gather((const uint32_t *)movers->dx, which),
                     v_gather((const uint32_t *)movers->dy, which), 1);

        gh_vec left = v_load(found.counts + at), meets = v_less(v_splat(MOST_SIFTED), left), open;
        for (gh_vec next = v_load(found.firsts + at); v_movemask(open = v_less(v_splat(0), left) & ~meets);
             next += 1, left -= 1) {
            uint32_t places[GH_LANES], bodies[GH_LANES];
            v_store(places, next & open);
            v_store(bodies, v_gather(cover->bodies, places));
            meets |= v_overlap(reach, v_gather_bounds(cover->bounds, bodies)) & open;
        }

        v_store(near + count, v_compress(v_load(which), v_movemask(meets)));
        count += v_popcount(v_movemask(meets));
    }
    return count;
}

typedef struct visitor {
    gh_mover_fn *visit;
    void *context;
} visitor;

static void visit_mover(gh_movers *movers, uint32_t mover, const visitor *each) {
    const gh_space *bodies = &movers->bodies;
    gh_motion motion = {.shape = gh_proxy_of(bodies, mover), .move = {movers->dx[mover], movers->dy[mover]}};
    motion.is_ray = gh_proxy_is_ray(&motion.shape);
    movers->scope.filter.mask = gh_layers_of(bodies, mover).mask;
    each->visit(each->context, mover, &motion);
}

static void visit_by_cover(gh_movers *movers, const visitor *each) {
    for (uint32_t from = 0, end = movers->bodies.count; from < end && !movers->arena.exhausted; from += GH_BLOCK) {
        uint32_t near[GH_BLOCK + GH_PADDING], count = sift(movers, from, gh_min_count(from + GH_BLOCK, end), near);
        for (uint32_t at = 0; at < count; at++)
            visit_mover(movers, near[at], each);
    }
}

/* Each mover starts with its shortlist made. */
static void visit_by_grid(gh_movers *movers, const visitor *each) {
    gh_scope *scope = &movers->scope;
    const gh_grid *grid = scope->index->grid;

    for (uint32_t from = 0, end = movers->bodies.count; from < end && !movers->arena.exhausted;
         from += GH_BULK_PROBES) {
        gh_bulk bulk;
        uint32_t count = gh_min_count(end - from, GH_BULK_PROBES);
        for (uint32_t at = 0, mover = from; at < count; at += GH_LANES, mover += GH_LANES) {
            gh_vec_bounds b = v_load_bounds(movers->bodies.index.bounds + mover);
            v_store_bounds(bulk.probes + at,
                           reach_of(b, v_load(movers->dx + mover), v_load(movers->dy + mover), PROBE_MARGIN));
        }
        scope->examined += gh_bulk_gather(&bulk, grid, count);

        uint32_t near = 0;
        for (uint32_t at = 0; at < count; at += GH_LANES)
            near |= (v_movemask(~v_is_zero(v_load(bulk.counts + at))) & v_filled(count - at)) << at;

        for (; near; near &= near - 1) {
            uint32_t at = gh_lowest_bit(near);
            if (gh_bulk_has_list(&bulk, at)) {
                gh_shortlist_from(&scope->list, grid, bulk.places[at], bulk.counts[at]);
                scope->listed = bulk.probes[at];
            }
            visit_mover(movers, from + at, each);
        }
    }
}

void gh_movers_visit(gh_movers *movers, gh_mover_fn *visit, void *context) {
    gh_scope *scope = &movers->scope;
    uint32_t count = movers->bodies.count;
    if (!scope->space->count || !count) return;

    gh_scope_expect(scope, count);
    if (!scope->cover && count / GH_PROBES_PER_COVERED >= scope->space->count) build_cover(movers);

    visitor each = {visit, context};
    if (scope->cover) visit_by_cover(movers, &each);
    else if (gh_scope_has_grid(scope)) visit_by_grid(movers, &each);
    else
        for (uint32_t mover = 0; mover < count; mover++)
            visit_mover(movers, mover, &each);
}
