/* Chooses the broad phase. The grid goes first, on a budget in proportion to the bodies that ask and the pairs found.
 * If that runs out, the sweep starts over, unless a few bodies meet many: the sweep would cost as much as the many, so
 * the tree gets a turn before it. The small build has no sweep, and gives the tree as long as it takes. */
#include "core/sort.h"
#include "index/grid.h"
#include "index/sweep.h"
#include "index/tree.h"

enum {
    BASE_BUDGET = 1024,
    GRID_BUDGET_PER_BODY = 32,
    GRID_BUDGET_PER_PROBE = 96,
    TREE_BUDGET_PER_PROBE = 1024,
    FEW_AGAINST_MANY = 8
};

GH_SELDOM static void brute_join(gh_collector *collector) {
    const gh_space *first = collector->first_space, *second = collector->second_space;
    uint32_t *bodies = gh_allocate((second->count + GH_PADDING) * sizeof *bodies);
    if (!bodies) {
        collector->status = GH_OUT_OF_MEMORY;
        return;
    }
    gh_count_up(bodies, second->count);
    gh_lineup all = {second->bounds, bodies};
    for (uint32_t body = 0; body < first->count; body++)
        if (!gh_collector_scan(collector, body, &all, first == second ? body + 1 : 0, second->count)) break;
    gh_free(bodies);
}

typedef struct tree_probe {
    gh_search search;
    gh_collector *collector;
    uint32_t body;
} tree_probe;

/* Moves the search's count of its work to the collector, and makes room for a proposal. False if it must stop. */
static bool charge(tree_probe *probe) {
    gh_collector *collector = probe->collector;
    collector->examined += probe->search.examined;
    probe->search.examined = 0;
    bool full = collector->examined >= GH_BATCH || collector->proposed == GH_BATCH;
    if (full && !gh_collector_flush(collector)) probe->search.limit = GH_STOP;
    return probe->search.limit >= 0;
}

static void propose_visited(gh_search *search, uint32_t body) {
    tree_probe *probe = (tree_probe *)search;
    bool met_before = search->space == probe->collector->first_space && body <= probe->body;
    if (!met_before && charge(probe)) gh_collector_propose(probe->collector, probe->body, body);
}

/* False if it stopped early. */
GH_SELDOM static bool tree_join(gh_collector *collector, gh_space *many) {
    const gh_space *few = collector->first_space;
    tree_probe probe = {.collector = collector};
    gh_search_init(&probe.search, many, NULL);
    if (!gh_search_use_tree(&probe.search, many)) {
        collector->status = GH_OUT_OF_MEMORY;
        return false;
    }
    probe.search.visit = propose_visited;
    for (; probe.body < few->count; probe.body++) {
        probe.search.reach = few->bounds[probe.body];
        probe.search.groups = gh_space_groups_for(many, few->group_bits[gh_group_of(few, probe.body)]);
        gh_search_run(&probe.search);
        if (!charge(&probe)) return false;
    }
    return true;
}

static void join(gh_collector *collector, gh_space *smaller, gh_space *larger) {
    if (!gh_grid_build(larger, smaller != larger)) {
        collector->status = GH_OUT_OF_MEMORY;
        return;
    }
    int64_t asking = smaller->count;
    collector->budget = BASE_BUDGET + asking * (smaller == larger ? GRID_BUDGET_PER_BODY : GRID_BUDGET_PER_PROBE);
    if (gh_grid_join(collector) || collector->status) return;

    gh_space_group(smaller);
    gh_space_group(larger);
    if (GH_SMALL || asking * FEW_AGAINST_MANY <= larger->count) {
        gh_collector_restart(collector, GH_SMALL ? GH_NO_BUDGET : BASE_BUDGET + asking * TREE_BUDGET_PER_PROBE);
        if (tree_join(collector, larger) || collector->status || GH_SMALL) return;
    }
    gh_collector_restart(collector, GH_NO_BUDGET);
    gh_sweep_join(collector);
}

gh_status gh_space_pairs(gh_space *space, gh_space *against, uint32_t flags, uint32_t max_pairs, gh_result *result) {
    if (!gh_space_can_meet(space, against)) return GH_BAD_ARGUMENT;
    gh_space *other = against ? against : space;
    /* The larger set is the one indexed, whichever side calls. */
    bool swapped = other->count < space->count;
    gh_space *smaller = swapped ? other : space, *larger = swapped ? space : other;
    gh_collector collector;
    gh_collector_init(&collector, smaller, larger, swapped, max_pairs, result);
    if (flags & GH_BRUTE) brute_join(&collector);
    else if (smaller->count) join(&collector, smaller, larger);
    return gh_collector_finish(&collector, !(flags & GH_UNSORTED));
}
