/* Checks and places each part as an outline of its own, and packs them together. */
#include "space/compound.h"

#include "space/fields.h"

uint32_t gh_outline_slots(const gh_outline *outline) {
    uint32_t slots = gh_hull_slots(gh_min_count(outline->count, GH_MAX_POINTS));
    if (!outline->parts || outline->part_count > GH_MAX_PARTS) return slots;

    for (uint32_t at = 0; at < outline->part_count; at++)
        slots += 1 + gh_hull_slots(gh_min_count(outline->parts[at].count, GH_MAX_POINTS));
    return slots;
}

bool gh_local_compound_of(gh_local_polygon *local, gh_arena *arena, const gh_outline *outline, uint32_t resolution,
                          gh_result *result) {
    GH_ASSERT(outline->parts);
    uint32_t count = outline->part_count;
    result->error.part = GH_MAX_PARTS;
    if (outline->count || count - 1 >= GH_MAX_PARTS) return !gh_refuse(result, GH_FAULT_PARTS, 0);
    if (!gh_rule_allows(GH_RULE_SIZE, outline->r, resolution)) return !gh_refuse(result, GH_FAULT_OUTLINE_R, 0);

    /* A part has two slots more than its vertices fill, which is room enough to round them up to whole groups. */
    double *coordinates = GH_TAKE(arena, double, 4 * gh_outline_slots(outline));
    gh_local_polygon *parts = GH_TAKE(arena, gh_local_polygon, count);
    if (!parts) return false;

    for (uint32_t at = 0; at < count; at++) {
        result->error.part = at;
        if (!gh_local_polygon_of(parts + at, &coordinates, outline->parts + at, resolution, result)) return false;
        parts[at].radius += gh_round(outline->r * resolution);
    }
    *local = (gh_local_polygon){.count = count, .parts = parts};
    return true;
}

bool gh_transform_compound(const gh_local_polygon *local, const gh_pose *pose, gh_bounds *bounds, gh_hull *compound,
                           gh_result *result) {
    GH_ASSERT(local->count - 1 < GH_MAX_PARTS);
    gh_part *parts = gh_parts_in(compound);
    uint32_t count = local->count, slot = 1 + count;
    gh_bounds all = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    result->error.part = GH_MAX_PARTS;

    for (uint32_t at = 0; at < count; at++) {
        gh_hull *hull = (gh_hull *)((gh_hull_slot *)compound + slot);
        gh_bounds b;
        gh_kind kind;
        if (!gh_transform(local->parts + at, pose, &b, &kind, hull, result)) return false;
        parts[at] = (gh_part){{b.x1 - b.x0, b.y1 - b.y0}, kind, slot};
        slot += gh_hull_slots(hull->count);

        b = gh_bounds_grown(b, hull->radius);
        all = (gh_bounds){gh_min(all.x0, b.x0), gh_min(all.y0, b.y0), gh_max(all.x1, b.x1), gh_max(all.y1, b.y1)};
    }
    if (gh_is_past_limit(all)) return !gh_refuse(result, GH_FAULT_CORNERS, 0);

    for (uint32_t at = 0; at < count; at++) {
        gh_point *origin = &gh_hull_of_part(compound, parts + at)->origin;
        *origin = (gh_point){origin->x - all.x0, origin->y - all.y0};
    }

    /* This is the count of a hull that fills as many slots. */
    compound->count = 2 * (slot - 1);
    compound->part_count = count;
    compound->origin = (gh_point){all.x0, all.y0};
    *bounds = all;
    return true;
}
