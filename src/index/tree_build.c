/* Builds the tree from the top. Bounds are split as points in four dimensions (x0, y0, x1, y1), at the middle of their
 * spread, which sets far-off and oversized bodies apart from the rest. Each split halves a spread of at most 32 bits,
 * or the count of identical bodies, so the depth is bounded. */
#include "index/tree.h"

#include "core/simd.h"
#include "core/sort.h"

#include <string.h>

enum { EDGES = 4, BODIES_PER_NODE = 16 /* a little fewer than is usual */ };

/* One body's four edges, GH_LANES at a time. */
typedef union edges {
    int32_t at[EDGES];
    gh_vec vectors[EDGES / GH_LANES];
} edges;

typedef struct range {
    edges least, most;
    uint32_t first, count;
} range;

typedef struct builder {
    gh_arena *arena;
    const gh_space *space;
    gh_bounds *bounds;
    uint32_t *bodies;

    gh_node *nodes;
    uint32_t node_count, node_room;
} builder;

static void measure(const builder *build, range *part, uint32_t first, uint32_t count) {
    GH_ASSERT(count);
    part->first = first;
    part->count = count;

    for (size_t vector = 0; vector < EDGES / GH_LANES; vector++) {
        const int32_t *edge = (const int32_t *)(build->bounds + first) + vector * GH_LANES;
        gh_vec least = v_splat(INT32_MAX), most = ~least;
        for (uint32_t left = count; left; left--, edge += EDGES) {
            least = v_min(least, v_load(edge));
            most = v_max(most, v_load(edge));
        }
        part->least.vectors[vector] = least;
        part->most.vectors[vector] = most;
    }
}

/* The edge with the widest spread, unless the bodies are longer than that: halving it would then leave two halves that
 * mostly overlap, so such edges come last, by the share of the extent that they span. -1 if all bodies are alike. */
static int edge_to_split(const range *part) {
    int best = -1;
    double best_score = 0;
    for (int edge = 0; edge < EDGES; edge++) {
        double spread = (double)part->most.at[edge] - part->least.at[edge];
        double extent = (double)part->most.at[edge | 2] - part->least.at[edge & 1];
        double score = 2 * spread >= extent ? spread : spread / extent;
        if (score > best_score) {
            best_score = score;
            best = edge;
        }
    }
    return best;
}

/* Moves the bodies whose edge is at most `middle` to the front, and returns where they end. */
static uint32_t partition(const builder *build, const range *part, int edge, int32_t middle) {
    gh_bounds *bounds = build->bounds;
    uint32_t *bodies = build->bodies, lower_end = part->first;

    /* Swapping every time costs less than a branch that goes each way half the time. */
    for (uint32_t at = part->first, end = at + part->count; at < end; at++) {
        gh_bounds moved = bounds[at];
        uint32_t body = bodies[at];
        bool is_lower = ((const int32_t *)(bounds + at))[edge] <= middle;

        bounds[at] = bounds[lower_end];
        bodies[at] = bodies[lower_end];
        bounds[lower_end] = moved;
        bodies[lower_end] = body;
        lower_end += is_lower;
    }
    return lower_end;
}

/* Splits `part`, and leaves the upper half in `upper`. */
static void split(const builder *build, range *part, range *upper) {
    uint32_t first = part->first, end = first + part->count, lower_end = first + part->count / 2;
    int edge = edge_to_split(part);
    if (edge >= 0) {
        int64_t middle = ((int64_t)part->least.at[edge] + part->most.at[edge]) >> 1;
        lower_end = partition(build, part, edge, (int32_t)middle);
    }

    measure(build, part, first, lower_end - first);
    measure(build, upper, lower_end, end - lower_end);
}

/* Splits the largest part until there is one for each child, or each fits a leaf. Returns how many there are. */
static uint32_t split_into_children(const builder *build, range *parts) {
    uint32_t count = 1;
    for (; count < GH_FANOUT; count++) {
        range *largest = parts;
        for (range *part = parts + 1; part < parts + count; part++)
            if (part->count > largest->count) largest = part;

        if (largest->count <= GH_FANOUT) break;
        split(build, largest, &parts[count]);
    }
    return count;
}

GH_INLINE gh_layers either(gh_layers a, gh_layers b) {
    return (gh_layers){a.layer | b.layer, a.mask | b.mask};
}

static gh_layers bits_in_leaf(const builder *build, const range *leaf) {
    gh_layers bits = build->space->shared_bits;
    for (uint32_t at = 0; build->space->layers && at < leaf->count; at++)
        bits = either(bits, gh_layers_of_whole(build->space, build->bodies[leaf->first + at]));
    return bits;
}

/* Appends a node for the range, and those below it. Returns the bits of its bodies, unless memory runs out. */
static gh_layers add_node(builder *build, const range *whole) {
    gh_layers all_bits = {0, 0};
    if (build->node_count == build->node_room) {
        build->nodes = gh_arena_double(build->arena, build->nodes, build->node_room * sizeof(gh_node));
        build->node_room *= 2;
    }
    if (!build->nodes) return all_bits;

    uint32_t index = build->node_count++;
    memset(build->nodes + index, 0, sizeof(gh_node));

    range parts[GH_FANOUT];
    parts[0] = *whole;
    for (uint32_t child = 0, count = split_into_children(build, parts); child < count; child++) {
        const range *part = &parts[child];
        bool is_leaf = part->count <= GH_FANOUT;
        uint32_t link = is_leaf ? part->first << GH_LINK_SHIFT | part->count : build->node_count << GH_LINK_SHIFT;
        gh_layers bits = is_leaf ? bits_in_leaf(build, part) : add_node(build, part);
        if (!build->nodes) break;

        /* The nodes may have moved. */
        gh_node *node = build->nodes + index;
        node->bounds[child] = (gh_bounds){part->least.at[0], part->least.at[1], part->most.at[2], part->most.at[3]};
        node->links[child] = link;
        node->layers[child] = bits.layer;
        node->masks[child] = bits.mask;
        all_bits = either(all_bits, bits);
    }
    return all_bits;
}

bool gh_tree_build(gh_arena *arena, const gh_space *space, gh_index *index) {
    if (index->tree) return true;
    GH_ASSERT(space->count);

    gh_mark mark = arena->top;
    uint32_t count = space->count, padded = count + index->loose_room + GH_FANOUT;
    builder build = {.arena = arena, .space = space, .node_room = count / BODIES_PER_NODE + 1};
    build.nodes = GH_TAKE(arena, gh_node, build.node_room);
    gh_tree *tree = gh_arena_keep(arena, sizeof *tree + padded * (sizeof(gh_bounds) + sizeof(uint32_t)));
    if (!tree) return false;

    build.bounds = memcpy(tree->bounds, index->bounds, count * sizeof(gh_bounds));
    build.bodies = tree->bodies = (uint32_t *)(tree->bounds + padded);
    gh_count_up(tree->bodies, count);

    range whole;
    measure(&build, &whole, 0, count);
    add_node(&build, &whole);

    /* The list has room to spare, which the space should not keep. */
    index->nodes = GH_KEEP(arena, gh_node, build.node_count);
    if (!index->nodes) {
        gh_free(tree);
        return false;
    }
    GH_ASSERT(build.nodes);
    memcpy(index->nodes, build.nodes, build.node_count * sizeof(gh_node));
    index->tree = tree;

    gh_arena_rewind(arena, mark);
    return true;
}
