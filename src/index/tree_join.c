/* Searches the tree of the many with each of the few. */
#include "index/tree_join.h"

#include "index/search.h"

typedef struct tree_probe {
    gh_collector *collector;
    gh_scope scope;
    uint32_t body;
} tree_probe;

/* Moves the scope's count of its work to the collector, and makes room for a proposal. False if it must stop. */
static bool charge(tree_probe *probe) {
    gh_collector *collector = probe->collector;
    collector->examined += (uint32_t)probe->scope.examined;
    probe->scope.examined = 0;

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

GH_NOINLINE bool gh_tree_join(gh_collector *collector, gh_space *many) {
    const gh_space *few = collector->first_space;
    GH_ASSERT(few != many);

    tree_probe probe;
    probe.collector = collector;
    gh_scope_init(&probe.scope, collector->arena, many, NULL);

    for (probe.body = 0; probe.body < few->count; probe.body++) {
        gh_layers bits = gh_layers_of(few, probe.body);
        probe.scope.filter.mask = bits.mask;
        probe.scope.layer = bits.layer;

        gh_search search = {few->index.bounds[probe.body], propose_visited, &probe, .limit = GH_GO_ON};
        gh_search_tree(&probe.scope, &search);
        if (search.limit < 0 || !charge(&probe)) return false;
    }
    return true;
}
