/* A line sweeps from left to right. Each body it reaches looks for earlier ones that it overlaps in y, then waits for
 * later ones. Bodies wait in a tree for their group, so groups that cannot pair never meet.
 *
 * A tree's leaves are all the bodies of its group, by top edge. Each entry holds the least top below it, and the
 * greatest bottom of the bodies that wait there. So every entry that a search enters, apart from those on one path,
 * holds an overlap or a body that the line has left behind, which is then removed for good. */
#include "index/sweep.h"

#include "core/sort.h"

enum { FANOUT = 8, NOT_WAITING = INT32_MIN };

/* Laid out like a heap: entries 0 to 7 are the top, and the children of entry e start at 8 * (e + 1). */
typedef struct group_tree {
    int32_t *tops, *bottoms;
    uint32_t first_leaf;
    uint32_t first_rank, count; /* its part of sweep.ranked */
    uint32_t partners;          /* a bit for each group, on the other side, that it can pair with */
} group_tree;

/* Items are the bodies of the first space, then those of the second if it is another. */
typedef struct sweep {
    gh_collector *collector;
    uint32_t count, first_count;
    gh_bounds *edges;
    gh_pair *ranked;   /* tree and item, by tree and then top edge */
    gh_pair *arrivals; /* key and rank, by left edge */
    uint32_t item;     /* the one that the line has reached */
    group_tree trees[2 * GH_MAX_GROUPS];
} sweep;

/* Every low edge is at most GH_MAX_STEPS and every high edge at least its negative, so edges past that compare the
 * same when clamped. That leaves room for half steps, in which circles one step apart no longer overlap. */
enum { EDGE_LIMIT = GH_MAX_STEPS + 2 };

static gh_bounds exact_edges(const gh_space *space, uint32_t body) {
    gh_bounds b = space->bounds[body];
    int32_t half = space->is_circle[body];
    return (gh_bounds){2 * gh_max(b.x0, -EDGE_LIMIT) + half, 2 * gh_max(b.y0, -EDGE_LIMIT) + half,
                       2 * gh_min(b.x1, EDGE_LIMIT) - half, 2 * gh_min(b.y1, EDGE_LIMIT) - half};
}

/* Sorts by signed keys, over only the bits in which they differ. */
static bool sort_signed(gh_pair *items, uint32_t count) {
    int32_t least = INT32_MAX, most = INT32_MIN;
    for (uint32_t at = 0; at < count; at++) {
        least = gh_min(least, (int32_t)items[at].i);
        most = gh_max(most, (int32_t)items[at].i);
    }
    for (uint32_t at = 0; at < count; at++)
        items[at].i -= (uint32_t)least;
    return gh_sort(items, count, (uint32_t)most - (uint32_t)least, 0);
}

static bool order_items(sweep *s) {
    const gh_space *first = s->collector->first_space, *second = s->collector->second_space;
    for (uint32_t item = 0; item < s->count; item++) {
        bool is_first = item < s->first_count;
        s->edges[item] = exact_edges(is_first ? first : second, is_first ? item : item - s->first_count);
        s->ranked[item] = (gh_pair){(uint32_t)s->edges[item].y0, item};
    }
    if (!sort_signed(s->ranked, s->count)) return false;
    for (gh_pair *rank = s->ranked; rank < s->ranked + s->count; rank++) {
        rank->i = rank->j < s->first_count ? gh_group_of(first, rank->j)
                                           : GH_MAX_GROUPS + gh_group_of(second, rank->j - s->first_count);
        s->trees[rank->i].count++;
    }
    if (!gh_sort(s->ranked, s->count, 2 * GH_MAX_GROUPS, 0)) return false;

    /* A box of no width misses the boxes that start on its own x, so at each x those arrive first and never wait. */
    uint32_t thin = 0, wide = s->count;
    for (uint32_t rank = 0; rank < s->count; rank++) {
        const gh_bounds *edges = &s->edges[s->ranked[rank].j];
        s->arrivals[edges->x0 == edges->x1 ? thin++ : --wide] = (gh_pair){(uint32_t)edges->x0, rank};
    }
    return sort_signed(s->arrivals, s->count);
}

static uint32_t entry_count(const group_tree *tree) {
    return (tree->first_leaf + tree->count + FANOUT - 1) / FANOUT * FANOUT;
}

/* Returns the one allocation that holds every tree, or NULL. */
static int32_t *plant_trees(sweep *s) {
    uint32_t entries = 0, rank = 0;
    for (group_tree *tree = s->trees; tree < s->trees + 2 * GH_MAX_GROUPS; tree++) {
        for (uint32_t leaves = FANOUT; leaves < tree->count; leaves *= FANOUT)
            tree->first_leaf += leaves;
        tree->first_rank = rank;
        rank += tree->count;
        entries += entry_count(tree);
    }
    int32_t *memory = gh_allocate(entries * sizeof(int32_t) * 2), *next = memory;
    for (uint32_t index = 0; memory && index < 2 * GH_MAX_GROUPS; index++) {
        group_tree *tree = &s->trees[index];
        const gh_space *own = s->collector->first_space, *other = s->collector->second_space;
        bool is_first = index < GH_MAX_GROUPS;
        tree->partners =
            gh_space_groups_for(is_first ? other : own, (is_first ? own : other)->group_bits[index % GH_MAX_GROUPS]);
        uint32_t size = entry_count(tree);
        tree->tops = next;
        tree->bottoms = next + size;
        next = tree->bottoms + size;
        for (uint32_t entry = size; entry--;) {
            uint32_t leaf = entry - tree->first_leaf, child = FANOUT * (entry + 1);
            tree->bottoms[entry] = NOT_WAITING;
            if (leaf < tree->count) tree->tops[entry] = s->edges[s->ranked[tree->first_rank + leaf].j].y0;
            else tree->tops[entry] = child < size ? tree->tops[child] : INT32_MAX;
        }
    }
    return memory;
}

static int32_t greatest_bottom(const group_tree *tree, uint32_t first) {
    gh_vec bottom = v_load(tree->bottoms + first);
    for (uint32_t lane = GH_LANES; lane < FANOUT; lane += GH_LANES)
        bottom = v_max(bottom, v_load(tree->bottoms + first + lane));
    return v_largest(bottom);
}

/* Searches the eight entries from `first`. True if it removed a body, which leaves their parent out of date. */
static bool search(sweep *s, const group_tree *tree, uint32_t first) {
    bool removed = false;
    gh_collector *collector = s->collector;
    const gh_bounds *own = &s->edges[s->item];
    uint32_t bits = 0;
    if (gh_collector_examine(collector, FANOUT))
        for (uint32_t lane = 0; lane < FANOUT; lane += GH_LANES)
            bits |= v_bits(v_less(v_load(tree->tops + first + lane), v_splat((uint32_t)own->y1)) &
                           v_less(v_splat((uint32_t)own->y0), v_load(tree->bottoms + first + lane)))
                    << lane;
    for (; bits; bits &= bits - 1) {
        uint32_t entry = first + (uint32_t)__builtin_ctz(bits);
        if (entry < tree->first_leaf) {
            if (!search(s, tree, FANOUT * (entry + 1))) continue;
            tree->bottoms[entry] = greatest_bottom(tree, FANOUT * (entry + 1));
            removed = true;
            continue;
        }
        uint32_t other = s->ranked[tree->first_rank + entry - tree->first_leaf].j;
        if (s->edges[other].x1 <= own->x0) {
            tree->bottoms[entry] = NOT_WAITING;
            removed = true;
            continue;
        }
        uint32_t low = other < s->item ? other : s->item, high = other + s->item - low;
        gh_collector_propose(collector, low, high < s->first_count ? high : high - s->first_count);
    }
    return removed;
}

static void arrive(sweep *s, uint32_t rank) {
    const group_tree *own = &s->trees[s->ranked[rank].i];
    s->item = s->ranked[rank].j;
    bool meets_second_space = s->item < s->first_count && s->first_count < s->count;
    const group_tree *others = s->trees + (meets_second_space ? GH_MAX_GROUPS : 0);
    for (uint32_t partners = own->partners; partners; partners &= partners - 1)
        search(s, &others[__builtin_ctz(partners)], 0);

    const gh_bounds *edges = &s->edges[s->item];
    if (edges->x0 == edges->x1) return;
    int32_t entry = (int32_t)(own->first_leaf + rank - own->first_rank);
    for (; entry >= 0 && own->bottoms[entry] < edges->y1; entry = entry / FANOUT - 1)
        own->bottoms[entry] = edges->y1;
}

GH_SELDOM void gh_sweep_join(gh_collector *collector) {
    const gh_space *first = collector->first_space, *second = collector->second_space;
    sweep s = {.collector = collector, .first_count = first->count};
    s.count = first->count + (first == second ? 0 : second->count);
    s.edges = gh_allocate(s.count * (sizeof *s.edges + 2 * sizeof *s.ranked));
    int32_t *trees = NULL;
    if (s.edges) {
        s.ranked = (gh_pair *)(s.edges + s.count);
        s.arrivals = s.ranked + s.count;
        if (order_items(&s)) trees = plant_trees(&s);
    }
    if (!trees) collector->status = GH_OUT_OF_MEMORY;
    for (uint32_t at = 0; trees && at < s.count && !collector->status; at++)
        arrive(&s, s.arrivals[at].j);
    gh_free(trees);
    gh_free(s.edges);
}
