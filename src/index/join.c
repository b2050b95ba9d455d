/* Chooses the broad phase. The grid goes first, on a budget in proportion to the bodies that ask and the pairs found.
 * If that runs out, sweep and prune starts over, unless a few bodies meet many: sweep and prune would cost as much as
 * the many, so the tree gets a turn before it, for as long as that. And while the many have no grid, they are first
 * streamed past a static grid of the few, which spares building one for a set that is loaded every frame. */
#include "index/join.h"

#include "core/sort.h"
#include "index/groups.h"
#include "index/patch.h"
#include "index/search.h"
#include "index/sweep_and_prune.h"
#include "space/subset.h"

/* ---- A few bodies against a tree ----
 *
 * Searches the tree of the many with each of the few. */

typedef struct tree_probe {
    gh_collector *collector;
    gh_query_context query;
    uint32_t body;
} tree_probe;

/* Moves the context's count of its work to the collector, and makes room for a proposal. False if it must stop. */
static bool charge(tree_probe *probe) {
    gh_collector *collector = probe->collector;
    collector->examined += (uint32_t)probe->query.examined;
    probe->query.examined = 0;

    bool full = collector->examined >= GH_BATCH || collector->proposed == GH_BATCH;
    return !full || gh_collector_flush(collector);
}

static float propose_visited(void *context, uint32_t body, const gh_bounds *bounds) {
    tree_probe *probe = context;
    (void)bounds;
    if (!charge(probe)) return GH_STOP;

    gh_collector_propose(probe->collector, probe->body, body);
    return GH_GO_ON;
}

/* Proposes the pairs of the collector's first space and `many`, which keeps the tree. False if it stopped early. */
GH_NOINLINE static bool tree_join(gh_collector *collector, gh_space *many) {
    const gh_space *few = collector->first_space;
    GH_ASSERT(few != many);

    tree_probe probe;
    probe.collector = collector;
    gh_query_init(&probe.query, collector->arena, many, NULL);

    for (probe.body = 0; probe.body < few->count; probe.body++) {
        gh_layers bits = gh_layers_of_whole(few, probe.body);
        probe.query.filter.mask = bits.mask;
        probe.query.layer = bits.layer;

        gh_search search = {few->index.bounds[probe.body], propose_visited, &probe, .limit = GH_GO_ON};
        gh_search_tree(&probe.query, &search);
        if (search.limit < 0 || !charge(&probe)) return false;
    }
    return true;
}

/* ---- Choosing ---- */

enum {
    BASE_BUDGET = 1024,
    GRID_BUDGET_PER_BODY = 32,
    GRID_BUDGET_PER_PROBE = 96,
    TREE_BUDGET_PER_PROBE = 1024,
    TREE_BUDGET_PER_BODY = 4,        /* of the many: a small part of what sweep and prune would spend on it */
    STATIC_GRID_BUDGET_PER_BODY = 4, /* of the many */
    STATIC_GRID_COST_PER_BODY = 2,
    WORTH_A_SUBSET = 16 /* one body in this many */
};

GH_NOINLINE static void brute_join(gh_collector *collector) {
    const gh_space *first = collector->first_space, *second = collector->second_space;
    gh_sorted_bodies all = {second->index.bounds, GH_TAKE(collector->arena, uint32_t, second->count + GH_PADDING)};
    if (!all.bodies) return;

    gh_count_up(all.bodies, second->count);
    for (uint32_t body = 0; body < first->count; body++)
        if (!gh_collector_scan(collector, body, &all, first == second ? body + 1 : 0, second->count)) break;
}

/* False if another broad phase must start over. */
static bool try_static_grid(gh_collector *collector, gh_space *many) {
    if (many->index.grid || !gh_build_budget_left(&many->index, many->count, GH_GRID_BUILD_BUDGET)) return false;
    many->index.spent += many->count * STATIC_GRID_COST_PER_BODY;

    bool circles_only = collector->circles_only;
    collector->budget = BASE_BUDGET + (int64_t)many->count * STATIC_GRID_BUDGET_PER_BODY;
    if (gh_static_grid_join(collector) || gh_collector_failed(collector)) return true;

    gh_collector_restart(collector, 0);
    collector->circles_only = circles_only;
    return false;
}

/* Swept bounds hold the present ones, so a grid that casts have built serves too. False as above. */
static bool try_swept_grid(gh_collector *collector, const gh_space *many) {
    if (many->index.grid || !many->swept.grid || many->swept.grid_patch) return false;

    bool circles_only = collector->circles_only;
    gh_collector_restart(collector, BASE_BUDGET + (int64_t)collector->first_space->count * GRID_BUDGET_PER_PROBE);
    collector->gridded = &many->swept;
    if (gh_grid_join(collector) || gh_collector_failed(collector)) return true;

    gh_collector_restart(collector, 0);
    collector->circles_only = circles_only;
    return false;
}

/* Only probes can use a grid that has been patched, and a body that is hidden there is no circle. */
static void allow_for_patch(gh_collector *collector, gh_index *index) {
    if (collector->first_space == collector->second_space) gh_index_forget(index);
    else
        gh_collector_restart(collector,
                             collector->budget + (int64_t)collector->first_space->count * index->grid_patch->loose);
}

static void join(gh_collector *collector, const gh_space *smaller, gh_space *larger) {
    int64_t asking = smaller->count;
    bool one_set = smaller == larger, few_meet_many = asking * GH_FEW_AGAINST_MANY <= larger->count;
    if (few_meet_many && (try_swept_grid(collector, larger) || try_static_grid(collector, larger))) return;

    collector->budget = BASE_BUDGET + asking * (one_set ? GRID_BUDGET_PER_BODY : GRID_BUDGET_PER_PROBE);
    if (larger->index.grid_patch) allow_for_patch(collector, &larger->index);
    if (!gh_grid_build(collector->arena, &larger->index, larger->count, !one_set)) return;
    if (gh_grid_join(collector) || gh_collector_failed(collector)) return;

    if (few_meet_many) {
        gh_collector_restart(collector, BASE_BUDGET + asking * TREE_BUDGET_PER_PROBE +
                                            (int64_t)larger->count * TREE_BUDGET_PER_BODY);
        if (tree_join(collector, larger) || gh_collector_failed(collector)) return;
    }

    gh_collector_restart(collector, GH_NO_BUDGET);
    gh_sweep_and_prune(collector);
}

gh_status gh_join(gh_arena *arena, gh_space *space, gh_space *other, const gh_join_options *options,
                  gh_result *result) {
    GH_ASSERT(space->resolution == other->resolution);
    uint32_t flags = options->flags;

    /* A pool of spare bodies, say with a mask of 0 and all on one point, would use up the grid's budget. Pruning
     * them renumbers the rest, which a filter could not follow. */
    gh_space able;
    bool is_pruned = space == other && space->layers && !(flags & GH_BRUTE) && !options->filter;
    if (is_pruned) {
        gh_layers any = gh_any_bits(space);
        space = other =
            gh_subset_of(&able, arena, space, (gh_layers){any.mask, any.layer}, space->count / WORTH_A_SUBSET + 1);
    }

    /* The larger set is the one indexed, whichever side calls. */
    bool swapped = other->count < space->count;
    gh_space *smaller = swapped ? other : space, *larger = swapped ? space : other;

    gh_collector collector;
    gh_collector_init(&collector, arena, smaller, larger, swapped, options->max_pairs, result);
    collector.filter = options->filter;
    if (flags & GH_BRUTE) brute_join(&collector);
    else if (smaller->count) join(&collector, smaller, larger);

    gh_status status = gh_collector_finish(&collector, !(flags & GH_UNSORTED));
    if (is_pruned) gh_subset_release(&able);
    return status;
}
