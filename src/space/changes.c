/* Whenever anything is full, all is copied to larger arrays, without the hulls that are no longer used. The room to
 * spare is a share of the whole, so a change costs a constant on average. */
#include "space/changes.h"

#include "core/simd.h"
#include "space/rows.h"
#include "space/turns.h"

#include <string.h>

enum { LEAST_SPARE = 16 };

static uint32_t with_spare(uint32_t count) {
    return count + count / 4 + LEAST_SPARE;
}

/* NULL if there is no such body, or it has none. */
static gh_hull *hull_of(const gh_space *space, uint32_t body) {
    bool has_hull = body < space->count && space->kinds[body] > GH_KIND_RECT;
    return has_hull ? (gh_hull *)(space->hulls + space->details[body].x) : NULL;
}

static uint32_t slots_of(const gh_hull *hull) {
    return hull ? gh_hull_slots(hull->count) : 0;
}

static gh_record record_of(const gh_space *space, uint32_t body) {
    gh_kind kind = (gh_kind)space->kinds[body];
    return (gh_record){gh_row_of(space, body),
                       kind,
                       space->index.bounds[body],
                       gh_layers_of(space, body),
                       gh_move_of(space, body),
                       gh_turn_of(space, body),
                       kind > GH_KIND_BOX ? space->details[body] : (gh_point){0, 0},
                       hull_of(space, body)};
}

/* Copies the hull over the body's own, if that is large enough. Returns its slot. */
static int32_t put_hull(gh_space *space, uint32_t body, const gh_hull *hull) {
    gh_changes *changes = space->changes;
    int32_t slot = (int32_t)changes->slots_filled;
    if (slots_of(hull) > slots_of(hull_of(space, body))) changes->slots_filled += slots_of(hull);
    else slot = space->details[body].x;
    GH_ASSERT(changes->slots_filled <= changes->slot_room);

    memcpy(space->hulls + slot, hull, slots_of(hull) * sizeof(gh_hull_slot));
    return slot;
}

/* What the space knows of all its bodies only gets vaguer, which is always safe. */
void gh_put_body(gh_space *space, uint32_t body, const gh_record *record) {
    GH_ASSERT(body <= space->count && body < space->changes->body_room && record->row < space->changes->row_room);
    space->details[body] = record->hull ? (gh_point){put_hull(space, body, record->hull), 0} : record->detail;
    if (body == space->count) space->count++;

    space->rows[body] = record->row;
    space->changes->bodies[record->row] = body;
    space->kinds[body] = (uint8_t)record->kind;
    space->kinds_present |= GH_KIND_BIT(record->kind);
    space->shared_bits.layer &= space->layers[body] = record->bits.layer;
    space->shared_bits.mask &= space->masks[body] = record->bits.mask;

    gh_set_bounds(&space->index, body, record->bounds);
    if (!space->moves) return;
    space->moves[body] = record->move;
    if (space->turns) space->turns[body] = record->turn;
    gh_sweep_body(space, body);
}

/* Gives an empty space its arrays. */
static void allocate(gh_space *space, gh_arena *arena, gh_changes room) {
    uint32_t padded = room.body_room + GH_PADDING;
    gh_space_allocate(space, arena, room.body_room, true, true);
    space->count = 0;
    space->details = GH_KEEP(arena, gh_point, padded);
    if (room.slot_room) space->hulls = gh_keep_pool(arena, room.slot_room);
    if (space->is_moving) {
        space->moves = GH_KEEP(arena, gh_point, padded);
        space->swept.bounds = GH_KEEP(arena, gh_bounds, padded);
    }

    space->changes = gh_arena_keep(arena, sizeof room + room.row_room * sizeof(uint32_t));
    if (!space->changes) return;
    *space->changes = room;
    memset(space->changes->bodies, -1, room.row_room * sizeof(uint32_t));
}

static void take_structures(gh_index *index, gh_index *from) {
    gh_index bare = *index;
    *index = *from;
    *from = (gh_index){.bounds = from->bounds};
    index->bounds = bare.bounds;
}

static bool regrow(gh_space *space, gh_arena *arena, uint32_t row, uint32_t slots, bool turns) {
    for (uint32_t body = 0; body < space->count; body++) {
        if (gh_row_of(space, body) > row) row = gh_row_of(space, body);
        slots += slots_of(hull_of(space, body));
    }

    /* A pool in a space of few hulls must still last for a share of all the bodies. */
    gh_space grown = {space->resolution, .is_moving = space->is_moving, .keep_overlapping = space->keep_overlapping,
                      .shared_bits = {~0U, ~0U}};
    allocate(&grown, arena,
             (gh_changes){.body_room = gh_min_count(with_spare(space->count), GH_MAX_ROWS),
                          .slot_room = slots ? with_spare(slots) + space->count / 4 : 0,
                          .row_room = gh_min_count(with_spare(row), GH_MAX_ROWS)});
    if (!arena->exhausted && (turns || space->turns)) grown.turns = GH_KEEP(arena, gh_turn, grown.changes->body_room);
    if (arena->exhausted) {
        gh_space_release(&grown);
        return false;
    }

    for (uint32_t body = 0; body < space->count; body++) {
        gh_record record = record_of(space, body);
        gh_put_body(&grown, body, &record);
    }

    /* Structures that were built before the first change have no room for any. */
    if (space->changes) {
        take_structures(&grown.index, &space->index);
        take_structures(&grown.swept, &space->swept);
    }
    gh_space_release(space);
    *space = grown;
    return true;
}

bool gh_make_room(gh_space *space, gh_arena *arena, const gh_record *record) {
    const gh_changes *changes = space->changes;
    uint32_t row = record->row, body = gh_body_in_row(space, NULL, row), slots = slots_of(record->hull);

    bool fits = changes && (body != GH_NO_BODY || (row < changes->row_room && space->count < changes->body_room)) &&
                (slots <= slots_of(hull_of(space, body)) || slots <= changes->slot_room - changes->slots_filled);
    bool turns = record->turn.angle != 0;
    return (fits && (space->turns || !turns)) || regrow(space, arena, row, slots, turns);
}

void gh_remove_body(gh_space *space, uint32_t body) {
    uint32_t row = gh_row_of(space, body);
    gh_record last = record_of(space, space->count - 1);
    last.hull = NULL;
    gh_put_body(space, body, &last);

    space->changes->bodies[row] = GH_NO_BODY;
    space->count--;
}
