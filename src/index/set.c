/* Changes one body, in the space's arrays and in its indexes. */
#include "geometry/proxy.h"
#include "geometry/sat.h"
#include "index/patch.h"
#include "space/changes.h"
#include "space/fields.h"
#include "space/rows.h"
#include "space/turns.h"

/* A record's hull lasts as long as `room` and the arena. */
static bool read_shape(gh_record *record, gh_hull_room *room, gh_arena *arena, const gh_shape *shape,
                       uint32_t resolution, gh_result *result) {
    gh_proxy proxy;
    if (!gh_proxy_from_shape(&proxy, room, arena, shape, resolution, result)) return false;

    gh_bounds core = {proxy.low[0], proxy.low[1], proxy.high[0], proxy.high[1]};
    record->kind = proxy.kind;
    record->bounds = proxy.kind == GH_KIND_CIRCLE || gh_is_compound(&proxy) ? gh_proxy_reach(&proxy) : core;
    if (proxy.kind == GH_KIND_ROUND_HULL) record->bounds = gh_round_hull_bounds(core, proxy.radius);
    if (proxy.kind == GH_KIND_RECT) record->detail = proxy.tilt;
    if (proxy.kind > GH_KIND_RECT) record->hull = proxy.hull;
    return true;
}

static bool read_move(gh_field field, double before, double now, uint32_t resolution, int32_t *move,
                      gh_result *result) {
    if (!gh_field_to_steps(field, before, resolution, move, result)) return false;
    *move = gh_round(now * resolution) - *move;
    return gh_abs(*move) <= GH_MAX_STEPS || !gh_refuse_field(result, field, 0);
}

static bool read_motion(gh_record *record, const gh_shape *shape, const gh_previous *previous, uint32_t resolution,
                        gh_result *result) {
    if (!read_move(GH_PREV_X, previous->x, shape->x, resolution, &record->move.x, result) ||
        !read_move(GH_PREV_Y, previous->y, shape->y, resolution, &record->move.y, result))
        return false;
    if (!gh_shape_reads(shape->type, GH_PREV_ROTATION)) return true;
    if (!gh_rule_allows(GH_RULE_ANGLE, previous->rotation, 1)) return !gh_refuse_field(result, GH_PREV_ROTATION, 0);

    record->turn = gh_turn_between(shape->x, shape->y, previous->rotation, shape->rotation, resolution);
    return true;
}

static gh_status change(gh_space *space, const gh_record *record) {
    uint32_t body = gh_body_in_row(space, NULL, record->row);
    bool is_new = body == GH_NO_BODY, is_on = record->bits.layer;
    if (is_new && !is_on) return GH_OK;

    gh_arena arena = {0};
    if (!gh_make_room(space, &arena, record)) return GH_OUT_OF_MEMORY;
    gh_patch_prepare(&space->index, &arena, space->count);
    gh_patch_prepare(&space->swept, &arena, space->count);
    if (arena.exhausted) return GH_OUT_OF_MEMORY;

    if (is_on) {
        if (is_new) body = space->count;
        if (record->kind > GH_KIND_BOX) space->keep_overlapping = gh_keep_overlapping;
        gh_put_body(space, body, record);
        gh_patch_put(&space->index, body, is_new);
        gh_patch_put(&space->swept, body, is_new);
    } else {
        gh_remove_body(space, body);
        gh_patch_remove(&space->index, body, space->count);
        gh_patch_remove(&space->swept, body, space->count);
    }
    return GH_OK;
}

gh_status gh_space_set(gh_space *space, uint32_t row, const gh_shape *shape, uint32_t layer, uint32_t mask,
                       const gh_previous *previous, gh_result *result) {
    if (row >= GH_MAX_ROWS) return GH_BAD_ARGUMENT;
    gh_record record = {.row = row};
    if (!shape || !layer) return change(space, &record);

    gh_hull_room room;
    gh_arena arena = {0};
    uint32_t resolution = space->resolution;
    bool allowed = read_shape(&record, &room, &arena, shape, resolution, result) &&
                   (!space->is_moving || !previous || read_motion(&record, shape, previous, resolution, result));

    record.bits = (gh_layers){layer, mask};
    return gh_arena_close(&arena, allowed ? change(space, &record) : GH_BAD_VALUE);
}
