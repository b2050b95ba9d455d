/* Whenever anything is full, all is copied to larger arrays, without the hulls that are no longer used. The room to
 * spare is a share of the whole, so a change costs a constant on average. */
#include "space/changes.h"

#include "core/simd.h"
#include "space/rows.h"

#include <string.h>

enum { LEAST_SPARE = 16 };

static uint32_t with_spare(uint32_t count) {
    return count + count / 4 + LEAST_SPARE;
}

/* How much of the pool the body's hull takes. 0 if there is no such body, or it has none. */
static uint32_t places_of(const gh_space *space, uint32_t body) {
    if (body >= space->count || space->kinds[body] <= GH_KIND_RECT) return 0;
    return gh_hull_places(((const gh_hull *)(space->hulls + space->details[body].x))->count);
}

static void set_bounds(gh_index *index, uint32_t body, gh_bounds b) {
    index->bounds[body] = b;
    index->widest = gh_max(index->widest, gh_length(b.x0, b.x1));
    index->tallest = gh_max(index->tallest, gh_length(b.y0, b.y1));
}

/* Any hull stays where it is. What the space knows of all its bodies only gets vaguer, which is always safe. */
static void copy_body(gh_space *space, uint32_t body, uint32_t row, const gh_space *from, uint32_t original) {
    GH_ASSERT(body < space->changes->body_room && row < space->changes->row_room);
    space->rows[body] = row;
    space->changes->bodies[row] = body;

    gh_kind kind = (gh_kind)(space->kinds[body] = from->kinds[original]);
    space->kinds_present |= GH_KIND_BIT(kind);
    space->details[body] = kind > GH_KIND_BOX ? from->details[original] : (gh_point){0, 0};
    if (from->keep_overlapping) space->keep_overlapping = from->keep_overlapping;

    gh_layers bits = gh_layers_of(from, original);
    space->shared_bits.layer &= space->layers[body] = bits.layer;
    space->shared_bits.mask &= space->masks[body] = bits.mask;

    set_bounds(&space->index, body, from->index.bounds[original]);
    if (!space->moves) return;
    gh_point move = space->moves[body] = gh_move_of(from, original);
    set_bounds(&space->swept, body, gh_bounds_swept(space->index.bounds[body], -move.x, -move.y));
}

/* Copies a body of another space, and any hull over the one that it replaces, if that is large enough. */
static void import_body(gh_space *space, uint32_t body, uint32_t row, const gh_space *from, uint32_t original) {
    gh_changes *changes = space->changes;
    uint32_t places = places_of(from, original), place = changes->places_filled;
    if (places > places_of(space, body)) changes->places_filled += places;
    else if (places) place = (uint32_t)space->details[body].x;
    GH_ASSERT(changes->places_filled <= changes->place_room);

    copy_body(space, body, row, from, original);
    if (body == space->count) space->count++;
    if (!places) return;

    memcpy(space->hulls + place, from->hulls + from->details[original].x, places * sizeof(gh_hull_place));
    space->details[body].x = (int32_t)place;
}

/* Gives an empty space its arrays. */
static void allocate(gh_space *space, gh_arena *arena, gh_changes room) {
    uint32_t padded = room.body_room + GH_PADDING;
    gh_space_allocate(space, arena, room.body_room, true, true);
    space->count = 0;
    space->details = GH_KEEP(arena, gh_point, padded);
    if (room.place_room) space->hulls = GH_KEEP(arena, gh_hull_place, room.place_room + GH_POOL_PADDING);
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

static bool regrow(gh_space *space, gh_arena *arena, uint32_t row, uint32_t places) {
    for (uint32_t body = 0; body < space->count; body++) {
        if (gh_row_of(space, body) > row) row = gh_row_of(space, body);
        places += places_of(space, body);
    }

    /* A pool in a space of few hulls must still last for a share of all the bodies. */
    gh_space grown = {space->resolution, .is_moving = space->is_moving, .shared_bits = {~0U, ~0U}};
    allocate(&grown, arena,
             (gh_changes){.body_room = gh_min_count(with_spare(space->count), GH_MAX_ROWS),
                          .place_room = places ? with_spare(places) + space->count / 4 : 0,
                          .row_room = gh_min_count(with_spare(row), GH_MAX_ROWS)});
    if (arena->exhausted) {
        gh_space_release(&grown);
        return false;
    }

    for (uint32_t body = 0; body < space->count; body++)
        import_body(&grown, body, gh_row_of(space, body), space, body);

    /* Structures that were built before the first change have no room for any. */
    if (space->changes) {
        take_structures(&grown.index, &space->index);
        take_structures(&grown.swept, &space->swept);
    }
    gh_space_release(space);
    *space = grown;
    return true;
}

bool gh_make_room(gh_space *space, gh_arena *arena, uint32_t row, const gh_space *from) {
    const gh_changes *changes = space->changes;
    uint32_t body = gh_body_in_row(space, NULL, row), places = places_of(from, 0);

    bool fits = changes && (body != GH_NO_BODY || (row < changes->row_room && space->count < changes->body_room)) &&
                (places <= places_of(space, body) || places <= changes->place_room - changes->places_filled);
    return fits || regrow(space, arena, row, places);
}

void gh_put_body(gh_space *space, uint32_t body, uint32_t row, const gh_space *from) {
    GH_ASSERT(body <= space->count && from->count == 1);
    import_body(space, body, row, from, 0);
}

void gh_remove_body(gh_space *space, uint32_t body) {
    uint32_t row = gh_row_of(space, body), last = space->count - 1;
    copy_body(space, body, gh_row_of(space, last), space, last);
    space->changes->bodies[row] = GH_NO_BODY;
    space->count = last;
}
