/* A move is the difference of two rounded places, so a body's moves add up to just where it is. */
#include "space/moves.h"

#include "core/simd.h"
#include "space/columns.h"
#include "space/turns.h"

/* Writes the moves of a block along one axis. On a fault, `result` names it. */
static bool read_moves(const gh_block *block, gh_field now, gh_field before, int32_t *moves, gh_result *result) {
    const gh_source *source = block->source;
    bool is_given = source->given & GH_FIELD_BIT(before);

    int32_t starts[GH_BLOCK];
    gh_block_to_steps(block, now, moves);
    if (is_given && !gh_block_to_steps(block, before, starts)) return !gh_source_fault(source, result);

    for (uint32_t at = 0; at < block->count; at += GH_LANES) {
        gh_vec move = v_splat(0);
        if (is_given) move = (v_load(moves + at) - v_load(starts + at)) & v_filled_mask(block->count - at);
        v_store(moves + at, move);

        uint32_t too_far = v_movemask(v_less(v_splat(GH_MAX_STEPS), v_abs(move)));
        if (too_far)
            return !gh_refuse_field(result, before, gh_place_of(source, block->first + at + gh_lowest_bit(too_far)));
    }
    return true;
}

/* Returns a mask that is not 0 if any body of the block has moved. */
static gh_vec store_moves(gh_space *space, const gh_block *block, const int32_t *moves_x, const int32_t *moves_y) {
    gh_index *swept = &space->swept;
    gh_vec widest = v_splat((uint32_t)swept->widest), tallest = v_splat((uint32_t)swept->tallest), moved = v_splat(0);

    for (uint32_t at = 0, body = block->first; at < block->count; at += GH_LANES, body += GH_LANES) {
        gh_vec dx = v_load(moves_x + at), dy = v_load(moves_y + at), is_body = v_filled_mask(block->count - at);
        gh_vec_bounds b = v_swept(v_load_bounds(space->index.bounds + body), -dx, -dy);
        v_store_interleaved(space->moves + body, dx, dy);
        v_store_bounds(swept->bounds + body, b);

        /* A size that does not fit 31 bits counts as the largest that does. */
        gh_vec w = b.x1 - b.x0, h = b.y1 - b.y0;
        widest = v_max(widest, (w | v_shift_signed(w, 31)) & is_body & INT32_MAX);
        tallest = v_max(tallest, (h | v_shift_signed(h, 31)) & is_body & INT32_MAX);
        moved |= dx | dy;
    }

    swept->widest = v_largest(widest);
    swept->tallest = v_largest(tallest);
    return ~v_is_zero(moved);
}

gh_status gh_load_moves(gh_space *space, gh_arena *arena, const gh_source *source, gh_result *result) {
    if (!(source->given & GH_PREV_FIELDS) || !space->count) return GH_OK;

    space->moves = GH_KEEP(arena, gh_point, space->count + GH_PADDING);
    space->swept.bounds = GH_KEEP(arena, gh_bounds, space->count + GH_PADDING);
    if (arena->exhausted) return GH_OUT_OF_MEMORY;

    gh_vec moved = v_splat(0);
    GH_EACH_BLOCK(block, source) {
        int32_t dx[GH_BLOCK], dy[GH_BLOCK];
        if (!read_moves(&block, GH_X, GH_PREV_X, dx, result) || !read_moves(&block, GH_Y, GH_PREV_Y, dy, result))
            return GH_BAD_VALUE;
        moved |= store_moves(space, &block, dx, dy);
    }

    gh_status status = gh_load_turns(space, arena, source, result);
    if (!v_movemask(moved) && !space->turns) {
        gh_free(space->moves);
        gh_free(space->swept.bounds);
        space->moves = NULL;
        space->swept = (gh_index){0};
    }
    return status;
}

void gh_shift_bodies(gh_space *space, const int32_t *dx, const int32_t *dy) {
    GH_ASSERT(!space->moves);
    gh_index_forget(&space->index);

    gh_bounds *bounds = space->index.bounds;
    for (uint32_t body = 0, count = space->count; body < count; body += GH_LANES) {
        gh_bounds shifts[GH_LANES];
        gh_vec x = v_load(dx + body), y = v_load(dy + body);
        v_store_bounds(shifts, (gh_vec_bounds){x, y, x, y});

        GH_UNROLL
        GH_EACH_LANE v_add_words(bounds + body + lane, shifts + lane);
    }

    for (uint32_t body = 0; space->hulls && body < space->count; body++) {
        if (gh_kind_of(space, body) <= GH_KIND_RECT) continue;
        gh_hull *hull = (gh_hull *)(space->hulls + space->details[body].x);
        hull->origin = (gh_point){hull->origin.x + dx[body], hull->origin.y + dy[body]};
    }
}
