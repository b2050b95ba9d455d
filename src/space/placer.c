/* Turns one block's centred rectangles and outlines into bounds, and stores what else their bodies need. */
#include "space/placer.h"

#include "core/sine.h"
#include "space/compound.h"
#include "space/rect.h"
#include "space/turning.h"

#include <string.h>

/* One block's poses. */
typedef struct poses {
    const double *x, *y;
    bool is_turned; /* any of them */
    double sine[GH_BLOCK], cosine[GH_BLOCK];
    gh_block_values spare_x, spare_y;
} poses;

/* A mask of the lanes whose shape is `least` or a later one. */
GH_INLINE gh_vec has_shape(const uint32_t *shapes, gh_shape_type least) {
    return v_less(v_splat(least - 1), v_load(shapes));
}

/* False if a rotation that is read is out of range. */
static bool read_rotations(const gh_block *block, const gh_shape_block *read, poses *pose) {
    pose->is_turned = false;
    if (!gh_source_varies(block->source, GH_ROTATION) && block->source->columns[GH_ROTATION].constant == 0) return true;

    gh_block_values spare;
    const double *angles = gh_block_to_doubles(block, GH_ROTATION, &spare), most = GH_MAX_ROTATION;
    gh_vec refused = v_splat(0), turned = refused;
    uint32_t at = 0;
    for (; at < block->count; at += GH_LANES) {
        gh_doubles low = v_magnitude(v_low_half(angles + at)), high = v_magnitude(v_high_half(angles + at));
        gh_vec is_read = has_shape(read->shapes + at, GH_RECT);
        refused |= is_read & ~v_low_words((gh_double_bits)(low <= most), (gh_double_bits)(high <= most));
        turned |= is_read & v_low_words((gh_double_bits)(low != 0), (gh_double_bits)(high != 0));
    }

    pose->is_turned = v_movemask(turned);
    if (pose->is_turned) gh_sines(angles, at, pose->sine, pose->cosine);
    return !v_movemask(refused);
}

/* ---- Rectangles ---- */

/* The short way for a block of rectangles that are not turned, on one axis. False if an edge is out of range, which
 * leaves it to the general way to name. */
static bool centre_edges(const gh_block *block, gh_field centre, gh_field size, int32_t *near, int32_t *far) {
    const gh_column *columns = block->source->columns;
    gh_block_values spare_centres, spare_sizes;

    /* Whole numbers lose nothing in rounding, so they can be centred in steps. */
    bool is_whole = columns[centre].type == GH_INT32 && columns[size].type == GH_INT32;
    const double *centres = is_whole ? NULL : gh_block_to_doubles(block, centre, &spare_centres);
    const double *sizes = is_whole ? NULL : gh_block_to_doubles(block, size, &spare_sizes);

    double scale = block->source->resolution;
    gh_vec refused = v_splat(0);
    for (uint32_t at = 0, count = block->count; at < count; at += GH_LANES) {
        gh_vec least, most;
        if (is_whole) {
            least = v_load(near + at) - (v_load(far + at) >> 1);
            most = least + v_load(far + at);
        } else {
            gh_round_centred(centres + at, sizes + at, scale, &least, &most);
        }
        v_store(near + at, least);
        v_store(far + at, most);
        refused |= gh_out_of_range((gh_vec_bounds){least, least, most, most});
    }
    return !v_movemask(refused);
}

static bool keep_details(gh_loader *loader) {
    gh_space *space = loader->space;
    if (!space->details) space->details = GH_KEEP(loader->arena, gh_point, space->count + GH_PADDING);
    return space->details;
}

GH_INLINE void store_chosen(void *to, gh_vec chosen, gh_vec values) {
    v_store(to, v_select(chosen, values, v_load(to)));
}

static gh_status place_rects(gh_loader *loader, const gh_block *block, gh_shape_block *read, const poses *pose) {
    gh_block_values spare_w, spare_h;
    gh_rects rects = {pose->x,
                      pose->y,
                      gh_block_to_doubles(block, GH_W, &spare_w),
                      gh_block_to_doubles(block, GH_H, &spare_h),
                      pose->sine,
                      pose->cosine,
                      block->source->resolution};

    for (uint32_t at = 0; at < block->count; at += GH_LANES) {
        gh_vec is_rect = v_equal(v_load(read->shapes + at), v_splat(GH_RECT));
        if (!v_movemask(is_rect)) continue;

        gh_vec_rect rect;
        gh_round_rects(&rects, at, &rect);
        gh_vec_bounds b = rect.bounds;
        uint32_t refused = v_movemask(is_rect & gh_out_of_range(b));
        if (refused)
            return gh_refuse(loader->result, GH_FAULT_CORNERS,
                             gh_place_of(block->source, block->first + at + gh_lowest_bit(refused)));

        store_chosen(read->x + at, is_rect, b.x0);
        store_chosen(read->y + at, is_rect, b.y0);
        store_chosen(read->far_x + at, is_rect, b.x1);
        store_chosen(read->far_y + at, is_rect, b.y1);
        store_chosen(read->shapes + at, is_rect & rect.is_upright, v_splat(GH_BOX));

        if (!v_movemask(is_rect & ~rect.is_upright)) continue;
        if (!keep_details(loader)) return GH_OUT_OF_MEMORY;
        v_store_interleaved(loader->space->details + block->first + at, rect.tilt_x, rect.tilt_y);
    }
    return GH_OK;
}

/* ---- Outlines ---- */

/* The slots in the pool that the hulls of this block and all later ones could fill. */
static uint64_t count_slots(const gh_block *first) {
    const gh_source *source = first->source;
    uint64_t slots = 0;
    for (gh_block block = *first; block.count; block = gh_block_at(source, block.first + block.count)) {
        uint32_t shapes[GH_BLOCK];
        if (!gh_block_to_bits(&block, GH_SHAPE, shapes)) break;

        for (uint32_t at = block.count; at % GH_LANES; at++)
            shapes[at] = GH_CIRCLE;
        for (uint32_t at = 0, count = block.count; at < count; at += GH_LANES) {
            for (uint32_t lanes = v_movemask(has_shape(shapes + at, GH_OUTLINE)); lanes; lanes &= lanes - 1) {
                uint32_t which = shapes[at + gh_lowest_bit(lanes)] - GH_OUTLINE;
                if (which < source->table->outline_count) slots += gh_outline_slots(source->table->outlines + which);
            }
        }
    }
    return slots;
}

/* At the first outline, takes all the memory that any will need. */
GH_NOINLINE static bool open_pool(gh_loader *loader, const gh_block *block) {
    const gh_bodies *table = block->source->table;
    keep_details(loader);
    loader->space->hulls = gh_keep_pool(loader->arena, count_slots(block));

    uint64_t coordinates = 0;
    for (uint32_t which = 0; which < table->outline_count; which++)
        coordinates += 2 * gh_whole_groups(gh_min_count(table->outlines[which].count, GH_MAX_POINTS));
    loader->coordinates = GH_TAKE(loader->arena, double, coordinates);
    loader->locals = GH_TAKE(loader->arena, gh_local_polygon, table->outline_count);
    if (loader->arena->exhausted) return false;

    memset(loader->locals, 0, table->outline_count * sizeof(gh_local_polygon));
    return true;
}

/* An outline is checked when a body first uses it, so one that only rows which are off name is never read. */
GH_NOINLINE static bool check_outline(gh_loader *loader, const gh_source *source, uint32_t which) {
    const gh_outline *outline = source->table->outlines + which;
    gh_local_polygon *local = loader->locals + which;
    return outline->parts
               ? gh_local_compound_of(local, loader->arena, outline, source->resolution, loader->result)
               : gh_local_polygon_of(local, &loader->coordinates, outline, source->resolution, loader->result);
}

static gh_status place_outline(gh_loader *loader, const gh_block *block, gh_shape_block *read, const poses *pose,
                               uint32_t at) {
    gh_space *space = loader->space;
    uint32_t body = block->first + at, which = read->shapes[at] - GH_OUTLINE;
    const gh_local_polygon *local = loader->locals + which;
    gh_hull *hull = (gh_hull *)(space->hulls + loader->slots_filled);

    gh_bounds b;
    gh_kind kind = GH_KIND_COMPOUND;
    double scale = space->resolution;
    gh_pose placed = {pose->x[at] * scale, pose->y[at] * scale, pose->sine[at], pose->is_turned ? pose->cosine[at] : 1};
    if (!(local->count || check_outline(loader, block->source, which)) ||
        !(local->parts ? gh_transform_compound(local, &placed, &b, hull, loader->result)
                       : gh_transform(local, &placed, &b, &kind, hull, loader->result)))
        return gh_fail(loader->result, GH_BAD_VALUE, gh_place_of(block->source, body));

    space->details[body].x = (int32_t)loader->slots_filled;
    loader->slots_filled += gh_hull_slots(hull->count);
    read->shapes[at] = kind;

    /* The loader gives a circle its bounds from x, y and r. */
    read->r[at] = hull->radius;
    if (kind == GH_KIND_ROUND_HULL) b = gh_round_hull_bounds(b, hull->radius);
    if (kind == GH_KIND_COMPOUND) b = gh_bounds_grown(b, 1);
    read->x[at] = b.x0;
    read->y[at] = b.y0;
    read->far_x[at] = b.x1;
    read->far_y[at] = b.y1;
    return GH_OK;
}

static gh_status place_outlines(gh_loader *loader, const gh_block *block, gh_shape_block *read, const poses *pose) {
    if (!loader->space->hulls && !open_pool(loader, block)) return GH_OUT_OF_MEMORY;

    for (uint32_t at = 0, count = block->count; at < count; at += GH_LANES) {
        for (uint32_t lanes = v_movemask(has_shape(read->shapes + at, GH_OUTLINE)); lanes; lanes &= lanes - 1) {
            gh_status status = place_outline(loader, block, read, pose, at + gh_lowest_bit(lanes));
            if (status) return status;
        }
    }
    return GH_OK;
}

gh_status gh_place_shapes(gh_loader *loader, const gh_block *block, gh_shape_block *read) {
    uint32_t count = block->count;
    uint8_t *kinds = loader->space->kinds + block->first;

    poses pose;
    if (!read_rotations(block, read, &pose)) return gh_source_fault(block->source, loader->result);

    if (!pose.is_turned && read->present == 1U << GH_RECT && centre_edges(block, GH_X, GH_W, read->x, read->far_x) &&
        centre_edges(block, GH_Y, GH_H, read->y, read->far_y)) {
        memset(kinds, GH_KIND_BOX, count);
        read->present = GH_BOXES;
        return GH_OK;
    }

    for (uint32_t at = count; at % GH_LANES; at++)
        read->shapes[at] = GH_CIRCLE;
    pose.x = gh_block_to_doubles(block, GH_X, &pose.spare_x);
    pose.y = gh_block_to_doubles(block, GH_Y, &pose.spare_y);
    if (!pose.is_turned) memset(pose.sine, 0, gh_whole_groups(count) * sizeof *pose.sine);

    gh_status status = read->present & 1U << GH_RECT ? place_rects(loader, block, read, &pose) : GH_OK;
    if (!status && read->present & 1U << GH_OUTLINE) status = place_outlines(loader, block, read, &pose);
    if (status) return status;

    read->present = gh_store_kinds(read->shapes, count, GH_KIND_COMPOUND, kinds);
    return GH_OK;
}
