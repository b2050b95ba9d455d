#include "geometry/shape.h"

/* False if the row was not loaded or is switched off. */
GH_INLINE_ALL_CALLS static bool find_core(const gh_space *space, uint32_t row, gh_core *core) {
    uint32_t body = row;
    if (space->rows) {
        body = 0;
        for (uint32_t left = space->count; left > 1; left -= left / 2)
            body += space->rows[body + left / 2] <= row ? left / 2 : 0;
    }
    if (body >= space->count || gh_row_of(space, body) != row) return false;
    gh_core_of(space, body, space->bounds + body, core);
    return true;
}

GH_INLINE_ALL_CALLS gh_status gh_space_contacts(const gh_space *space, const gh_space *against, const gh_pair *pairs,
                                                uint32_t count, gh_result *result) {
    if (!gh_space_can_meet(space, against)) return GH_BAD_ARGUMENT;
    if (!gh_buffer_reserve(&result->items, (uint64_t)count * sizeof(gh_contact), 0)) return GH_OUT_OF_MEMORY;
    gh_contact *contacts = result->items.data;
    double step = 1.0 / space->resolution;
    for (uint32_t at = 0; at < count; at++) {
        gh_core first, second;
        if ((!against && pairs[at].i == pairs[at].j) || !find_core(space, pairs[at].i, &first) ||
            !find_core(against ? against : space, pairs[at].j, &second))
            return gh_fail(result, GH_NO_OVERLAP, at);
        gh_obstacle obstacle;
        gh_obstacle_of(&first, &second, &obstacle);
        if (!obstacle.overlap) return gh_fail(result, GH_NO_OVERLAP, at);
        double normal[2], depth = gh_way_out(&obstacle, normal);
        contacts[at] = (gh_contact){normal[0], normal[1], depth * step};
    }
    result->count = count;
    return GH_OK;
}
