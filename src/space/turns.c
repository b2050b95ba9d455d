/* Few bodies turn, so each is taken by itself. */
#include "space/turns.h"

#include <math.h>
#include <string.h>

static const double FULL_TURN = 6.283185307179586;

/* In radians. Taking whole turns off an allowed rotation errs by less, so a body that only wrapped has not turned. */
static const double LEAST_TURN = 1e-9;

/* In steps: no swept bounds reach further from 0. */
static const double FARTHEST = 3.0 * GH_MAX_STEPS + 1;

gh_turn gh_turn_between(double x, double y, double from, double to, uint32_t resolution) {
    GH_ASSERT(fabs(from) <= GH_MAX_ROTATION && fabs(to) <= GH_MAX_ROTATION);
    double angle = to - from;
    angle -= gh_round(angle / FULL_TURN) * FULL_TURN;
    return (gh_turn){{gh_round(x * resolution), gh_round(y * resolution)}, fabs(angle) < LEAST_TURN ? 0 : angle};
}

/* How far one side of the swept bounds lies from 0, for a side that lies at `edge` now. Each is measured outwards. */
static int32_t swept_side(double edge, double pivot, double reach, double angle, int32_t move) {
    double along_arc = edge + reach * fabs(angle), round_pivot = pivot + reach;
    double side = (along_arc < round_pivot ? along_arc : round_pivot) + gh_max(move, 0) + 2;
    return gh_round(side < FARTHEST ? side : FARTHEST);
}

void gh_sweep_body(gh_space *space, uint32_t body) {
    gh_bounds b = space->index.bounds[body];
    gh_point move = space->moves[body];
    gh_turn turn = gh_turn_of(space, body);

    if (turn.angle == 0) {
        b = gh_bounds_swept(b, -move.x, -move.y);
    } else {
        /* No point of the body is further from the pivot than the furthest corner of its bounds. */
        double x = turn.pivot.x, y = turn.pivot.y;
        double wide = fabs((b.x0 - x) + (b.x1 - x)) + (b.x1 - (double)b.x0);
        double tall = fabs((b.y0 - y) + (b.y1 - y)) + (b.y1 - (double)b.y0);
        double reach = sqrt(wide * wide + tall * tall) / 2;
        b = (gh_bounds){
            -swept_side(-b.x0, -x, reach, turn.angle, move.x), -swept_side(-b.y0, -y, reach, turn.angle, move.y),
            swept_side(b.x1, x, reach, turn.angle, -move.x), swept_side(b.y1, y, reach, turn.angle, -move.y)};
    }
    gh_set_bounds(&space->swept, body, b);
}

gh_status gh_load_turns(gh_space *space, gh_arena *arena, const gh_source *source, gh_result *result) {
    for (uint32_t body = 0; source->given & GH_FIELD_BIT(GH_PREV_ROTATION) && body < source->count; body++) {
        uint32_t place = gh_place_of(source, body);
        if (gh_source_value(source, GH_SHAPE, place) < GH_RECT) continue;

        double from = gh_source_value(source, GH_PREV_ROTATION, place);
        if (!gh_rule_allows(GH_RULE_ANGLE, from, 1)) return gh_source_fault(source, result);
        gh_turn turn = gh_turn_between(gh_source_value(source, GH_X, place), gh_source_value(source, GH_Y, place), from,
                                       gh_source_value(source, GH_ROTATION, place), source->resolution);
        if (turn.angle == 0) continue;

        if (!space->turns) {
            if (!(space->turns = GH_KEEP(arena, gh_turn, space->count))) return GH_OUT_OF_MEMORY;
            memset(space->turns, 0, space->count * sizeof(gh_turn));
        }
        space->turns[body] = turn;
        gh_sweep_body(space, body);
    }
    return GH_OK;
}
