/* Builds the tree from the top. Bounds are split as points in four dimensions (x0, y0, x1, y1), at the middle of their
 * spread, which sets far-off and oversized bodies apart from the rest. Each split halves a spread of at most 32 bits,
 * or the count of identical bodies, so the depth is bounded. */
#include "index/tree.h"

#include "core/sort.h"

enum { EDGES = 4 };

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
    const gh_space *space;
    gh_bounds *bounds;
    uint32_t *bodies;
    gh_result nodes;
} builder;

static void measure(const builder *build, range *part, uint32_t first, uint32_t count) {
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

/* Splits `part`, and leaves the upper half in `upper`. */
static void split(const builder *build, range *part, range *upper) {
    uint32_t first = part->first, end = first + part->count, lower_end = first + part->count / 2;
    int edge = edge_to_split(part);
    if (edge >= 0) {
        int32_t middle = part->least.at[edge] + (part->most.at[edge] - part->least.at[edge]) / 2;
        gh_bounds *bounds = build->bounds;
        uint32_t *bodies = build->bodies;
        lower_end = first;
        /* Swapping every time costs less than a branch that goes each way half the time. */
        for (uint32_t at = first; at < end; at++) {
            gh_bounds moved = bounds[at];
            uint32_t body = bodies[at];
            bool is_lower = ((const int32_t *)(bounds + at))[edge] <= middle;
            bounds[at] = bounds[lower_end];
            bodies[at] = bodies[lower_end];
            bounds[lower_end] = moved;
            bodies[lower_end] = body;
            lower_end += is_lower;
        }
    }
    measure(build, part, first, lower_end - first);
    measure(build, upper, lower_end, end - lower_end);
}

/* Appends a node for the range, and those below it. Returns the groups in it, or 0 if memory ran out. */
static uint32_t add_node(builder *build, const range *whole) {
    uint32_t index = build->nodes.count, count = 1, all_groups = 0;
    gh_node *node = gh_result_append(&build->nodes, sizeof *node);
    if (!node) return 0;
    gh_clear(node->groups, GH_FANOUT);
    range parts[GH_FANOUT];
    parts[0] = *whole;
    for (; count < GH_FANOUT; count++) {
        range *largest = parts;
        for (range *part = parts + 1; part < parts + count; part++)
            if (part->count > largest->count) largest = part;
        if (largest->count <= GH_FANOUT) break;
        split(build, largest, &parts[count]);
    }
    for (uint32_t child = 0; child < count; child++) {
        const range *part = &parts[child];
        uint32_t groups = 0, link = part->first << GH_LINK_SHIFT | part->count;
        if (part->count > GH_FANOUT) {
            link = build->nodes.count << GH_LINK_SHIFT;
            groups = add_node(build, part);
            if (!groups) return 0;
        } else {
            for (uint32_t at = part->first; at < part->first + part->count; at++)
                groups |= 1U << gh_group_of(build->space, build->bodies[at]);
        }
        /* The nodes may have moved. */
        node = (gh_node *)build->nodes.items.data + index;
        node->bounds[child] = (gh_bounds){part->least.at[0], part->least.at[1], part->most.at[2], part->most.at[3]};
        node->links[child] = link;
        node->groups[child] = groups;
        all_groups |= groups;
    }
    return all_groups;
}

bool gh_tree_build(gh_space *space) {
    if (space->tree || !space->count) return true;
    gh_space_group(space);
    uint32_t count = space->count;
    gh_tree *tree = gh_allocate(sizeof *tree + (count + GH_FANOUT) * (sizeof(gh_bounds) + sizeof(uint32_t)));
    if (!tree) return false;
    tree->bodies = (uint32_t *)(tree->bounds + count + GH_FANOUT);
    gh_copy(tree->bounds, space->bounds, count * sizeof(gh_bounds));
    gh_count_up(tree->bodies, count);
    builder build = {.space = space, .bounds = tree->bounds, .bodies = tree->bodies};
    range whole;
    measure(&build, &whole, 0, count);
    if (add_node(&build, &whole)) {
        /* The list grew with room to spare, which the space should not keep. */
        size_t size = build.nodes.count * sizeof(gh_node);
        space->nodes = gh_allocate(size);
        if (space->nodes) gh_copy(space->nodes, build.nodes.items.data, size);
    }
    gh_free(build.nodes.items.data);
    if (space->nodes) space->tree = tree;
    else gh_free(tree);
    return space->nodes;
}
