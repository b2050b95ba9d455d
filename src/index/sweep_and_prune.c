/* A line sweeps from left to right. Each body it reaches looks for earlier ones that it overlaps in y, then waits for
 * later ones. Bodies wait in a tree for their group, so groups that cannot pair never meet.
 *
 * A tree's leaves are all the bodies of its group, by top edge. Each entry holds the least top below it, and the
 * greatest bottom of the bodies that wait there. So every entry that a search enters, apart from those on one path,
 * holds an overlap or a body that the line has left behind, which is then removed for good. */
#include "index/sweep_and_prune.h"

#include "core/sort.h"
#include "index/groups.h"

#include <string.h>

enum { FANOUT = 8, NOT_WAITING = INT32_MIN };

/* Laid out like a heap: entries 0 to 7 are the top, and the children of entry e start at 8 * (e + 1). */
typedef struct group_tree {
    int32_t *tops, *bottoms;
    uint32_t first_leaf;
    uint32_t first_rank, count; /* its part of sweep.ranked */

    int32_t top, bottom, right; /* of all that have come to wait in it */

    uint64_t partners;                /* a bit for each group that it can pair with */
    struct group_tree *partner_trees; /* the trees of those groups' side */
} group_tree;

/* A body of either space, with its exact edges. */
typedef struct item {
    gh_bounds edges;
    uint32_t body, tree;
} item;

typedef struct sweep {
    gh_collector *collector;
    gh_arena *arena;

    group_tree *trees; /* the first space's, and then the second's if it is another */
    uint32_t tree_count, first_tree_count;

    item *ranked; /* the bodies that can pair, by tree and then top edge */
    uint32_t count;
} sweep;

/* Every low edge is at most GH_MAX_STEPS and every high edge at least its negative, so edges past that compare the
 * same when clamped. That leaves room for half steps, in which circles one step apart no longer overlap. */
enum { EDGE_LIMIT = GH_MAX_STEPS + 2 };

GH_INLINE gh_bounds exact_edges(const gh_space *space, uint32_t body) {
    gh_bounds b = space->index.bounds[body];
    int32_t half = gh_kind_of(space, body) == GH_KIND_CIRCLE;
    return (gh_bounds){2 * gh_max(b.x0, -EDGE_LIMIT) + half, 2 * gh_max(b.y0, -EDGE_LIMIT) + half,
                       2 * gh_min(b.x1, EDGE_LIMIT) - half, 2 * gh_min(b.y1, EDGE_LIMIT) - half};
}

/* Appends an item for each body of the space that can pair, and gives its groups trees. */
static void add_side(sweep *s, item *items, const gh_space *space, const gh_space *other, gh_groups *groups) {
    groups->count = 0;
    uint8_t *group_of = GH_TAKE(s->arena, uint8_t, space->count);
    if (!group_of) return;

    gh_group_bodies(groups, space, gh_any_bits(other), group_of);
    for (uint32_t body = 0; body < space->count; body++) {
        if (group_of[body] == GH_NO_GROUP) continue;
        uint32_t tree = s->tree_count + group_of[body];
        items[s->count++] = (item){exact_edges(space, body), body, tree};
        s->trees[tree].count++;
    }
    s->tree_count += groups->count;
}

static void list_items(sweep *s, item *items) {
    const gh_space *first = s->collector->first_space, *second = s->collector->second_space;
    gh_groups sides[2];
    add_side(s, items, first, second, &sides[0]);
    s->first_tree_count = s->tree_count;
    if (first != second) add_side(s, items, second, first, &sides[1]);

    for (uint32_t index = 0; index < s->tree_count; index++) {
        bool is_second = index >= s->first_tree_count, meets_second = !is_second && first != second;
        gh_layers bits = sides[is_second].bits[is_second ? index - s->first_tree_count : index];
        s->trees[index].partners = gh_partner_groups(&sides[meets_second], bits);
        s->trees[index].partner_trees = s->trees + (meets_second ? s->first_tree_count : 0);
    }
}

/* Sorts by signed keys, over only the bits in which they differ. */
static void sort_signed(gh_arena *arena, gh_keyed *order, uint32_t count) {
    int32_t least = INT32_MAX, most = INT32_MIN;
    uint32_t differing = 0;
    for (uint32_t at = 0; at < count; at++) {
        least = gh_min(least, (int32_t)order[at].key);
        most = gh_max(most, (int32_t)order[at].key);
        differing |= order[at].key ^ order[0].key;
    }
    if (!differing) return;

    uint32_t shift = gh_lowest_bit(differing);
    for (uint32_t at = 0; at < count; at++)
        order[at].key = (order[at].key - (uint32_t)least) >> shift;
    gh_sort_keyed(arena, order, count, ((uint32_t)most - (uint32_t)least) >> shift);
}

/* Fills s->ranked from the items. */
static void rank_items(sweep *s, const item *items, gh_keyed *order) {
    for (uint32_t at = 0; at < s->count; at++)
        order[at] = (gh_keyed){(uint32_t)items[at].edges.y0, at};
    sort_signed(s->arena, order, s->count);

    uint32_t cursors[2 * GH_MAX_GROUPS];
    for (uint32_t index = 0, rank = 0; index < s->tree_count; rank += s->trees[index++].count)
        cursors[index] = s->trees[index].first_rank = rank;

    for (uint32_t at = 0; at < s->count; at++) {
        const item *next = &items[order[at].value];
        s->ranked[cursors[next->tree]++] = *next;
    }
}

/* Lists the ranks in the order that the line reaches them. */
static void order_arrivals(const sweep *s, gh_keyed *arrivals) {
    /* A box of no width misses the boxes that start on its own x, so at each x those arrive first and never wait. */
    uint32_t thin = 0, wide = s->count;
    for (uint32_t rank = 0; rank < s->count; rank++) {
        const gh_bounds *edges = &s->ranked[rank].edges;
        arrivals[edges->x0 == edges->x1 ? thin++ : --wide] = (gh_keyed){(uint32_t)edges->x0, rank};
    }
    sort_signed(s->arena, arrivals, s->count);
}

static void plant_tree(const sweep *s, group_tree *tree) {
    for (uint32_t leaves = FANOUT; leaves < tree->count; leaves *= FANOUT)
        tree->first_leaf += leaves;
    tree->top = INT32_MAX;
    tree->bottom = tree->right = INT32_MIN;

    uint32_t size = (tree->first_leaf + tree->count + FANOUT - 1) / FANOUT * FANOUT;
    tree->tops = GH_TAKE(s->arena, int32_t, 2 * size);
    if (!tree->tops) return;
    tree->bottoms = tree->tops + size;

    for (uint32_t entry = size; entry--;) {
        uint32_t leaf = entry - tree->first_leaf, child = FANOUT * (entry + 1);
        tree->bottoms[entry] = NOT_WAITING;
        if (leaf < tree->count) tree->tops[entry] = s->ranked[tree->first_rank + leaf].edges.y0;
        else tree->tops[entry] = child < size ? tree->tops[child] : INT32_MAX;
    }
}

GH_INLINE int32_t greatest_bottom(const group_tree *tree, uint32_t first) {
    gh_vec bottom = v_load(tree->bottoms + first);
    GH_UNROLL
    for (uint32_t lane = GH_LANES; lane < FANOUT; lane += GH_LANES)
        bottom = v_max(bottom, v_load(tree->bottoms + first + lane));
    return v_largest(bottom);
}

/* The bits of the eight entries from `first` that may hold a body which overlaps these edges in y. */
GH_INLINE uint32_t overlapping_entries(const group_tree *tree, uint32_t first, const gh_bounds *edges) {
    gh_vec top = v_splat((uint32_t)edges->y0), bottom = v_splat((uint32_t)edges->y1);
    uint32_t bits = 0;
    GH_UNROLL
    for (uint32_t lane = 0; lane < FANOUT; lane += GH_LANES) {
        gh_vec overlap =
            v_less(v_load(tree->tops + first + lane), bottom) & v_less(top, v_load(tree->bottoms + first + lane));
        bits |= v_movemask(overlap) << lane;
    }
    return bits;
}

/* Searches the eight entries from `first`. True if it removed a body, which leaves their parent out of date. */
static bool search(const sweep *s, const item *own, const group_tree *tree, uint32_t first) {
    if (!gh_collector_examine(s->collector, FANOUT)) return false;

    bool removed = false;
    for (uint32_t bits = overlapping_entries(tree, first, &own->edges); bits; bits &= bits - 1) {
        uint32_t entry = first + gh_lowest_bit(bits), children = FANOUT * (entry + 1);
        if (entry < tree->first_leaf) {
            if (!search(s, own, tree, children)) continue;
            tree->bottoms[entry] = greatest_bottom(tree, children);
            removed = true;
            continue;
        }

        const item *other = &s->ranked[tree->first_rank + entry - tree->first_leaf];
        if (other->edges.x1 <= own->edges.x0) {
            tree->bottoms[entry] = NOT_WAITING;
            removed = true;
        } else if (own->tree < s->first_tree_count) {
            gh_collector_propose(s->collector, own->body, other->body);
        } else {
            gh_collector_propose(s->collector, other->body, own->body);
        }
    }
    return removed;
}

static void arrive(const sweep *s, uint32_t rank) {
    const item *own = &s->ranked[rank];
    const gh_bounds *edges = &own->edges;
    group_tree *home = &s->trees[own->tree];

    for (uint64_t partners = home->partners; partners; partners &= partners - 1) {
        const group_tree *tree = &home->partner_trees[__builtin_ctzll(partners)];
        if ((edges->x0 < tree->right) & (edges->y0 < tree->bottom) & (tree->top < edges->y1)) search(s, own, tree, 0);
    }
    if (edges->x0 == edges->x1) return;

    home->top = gh_min(home->top, edges->y0);
    home->bottom = gh_max(home->bottom, edges->y1);
    home->right = gh_max(home->right, edges->x1);

    int32_t entry = (int32_t)(home->first_leaf + rank - home->first_rank);
    for (; entry >= 0 && home->bottoms[entry] < edges->y1; entry = entry / FANOUT - 1)
        home->bottoms[entry] = edges->y1;
}

GH_NOINLINE void gh_sweep_and_prune(gh_collector *collector) {
    const gh_space *first = collector->first_space, *second = collector->second_space;
    GH_ASSERT(first->count && second->count && !collector->circles_only);
    uint32_t most = first->count + (first == second ? 0 : second->count);

    gh_arena *arena = collector->arena;
    gh_mark start = arena->top;
    sweep s = {.collector = collector, .arena = arena};
    s.trees = GH_TAKE(arena, group_tree, 2 * GH_MAX_GROUPS);
    s.ranked = GH_TAKE(arena, item, most);
    gh_keyed *order = GH_TAKE(arena, gh_keyed, most);

    gh_mark before_items = arena->top;
    item *items = GH_TAKE(arena, item, most);
    if (!items) return;
    memset(s.trees, 0, sizeof(group_tree[2 * GH_MAX_GROUPS]));
    list_items(&s, items);
    rank_items(&s, items, order);
    gh_arena_rewind(arena, before_items);

    order_arrivals(&s, order);
    for (uint32_t index = 0; index < s.tree_count; index++)
        plant_tree(&s, &s.trees[index]);

    for (uint32_t at = 0; at < s.count && !gh_collector_failed(collector); at++)
        arrive(&s, order[at].value);
    gh_arena_rewind(arena, start);
}
