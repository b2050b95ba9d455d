/* The normal and depth, or the point of contact, of each of a list of pairs. */
#include "core/result.h"
#include "geometry/manifold.h"
#include "geometry/minkowski.h"
#include "space/rows.h"

typedef struct side {
    const gh_space *space;
    const gh_directory *directory;

    /* What the loop reads of the space for most sets, kept in locals. */
    const gh_bounds *bounds;
    uint32_t plain_rows; /* below this, a row is its own body */
    bool has_only_circles;
} side;

GH_INLINE uint32_t body_in(const side *set, uint32_t row) {
    return row < set->plain_rows ? row : gh_body_in_row(set->space, set->directory, row);
}

GH_INLINE gh_kind kind_in(const side *set, uint32_t body) {
    return set->has_only_circles ? GH_KIND_CIRCLE : gh_kind_of(set->space, body);
}

/* False unless the pair's rows hold two different bodies. */
GH_INLINE bool find_bodies(const side *left, const side *right, gh_pair rows, uint32_t *i, uint32_t *j) {
    *i = body_in(left, rows.i);
    *j = body_in(right, rows.j);
    return *i != GH_NO_BODY && *j != GH_NO_BODY && (*i != *j || left->space != right->space);
}

/* Like the indexes, a directory changes no answer, so it may be added to a space that is const to the caller. */
GH_NOINLINE static side side_of(gh_arena *arena, const gh_space *space, uint32_t lookups) {
    return (side){space, gh_directory_for(arena, (gh_space *)space, lookups), space->index.bounds,
                  space->rows ? 0 : space->count, space->kinds_present == GH_CIRCLES};
}

/* Each of these two gives the depth in steps, or false if the bodies do not overlap. */
GH_FLATTEN GH_INLINE bool find_upright_contact(gh_proxy first, gh_proxy second, gh_contact *contact) {
    gh_minkowski difference;
    gh_upright_minkowski_of(&first, &second, &difference);
    if (!difference.overlap) return false;

    double normal[2], depth = gh_upright_penetration(&difference, normal);
    *contact = (gh_contact){normal[0], normal[1], depth};
    return true;
}

GH_NOINLINE static bool find_slanted_contact(const gh_space *left, uint32_t i, const gh_space *right, uint32_t j,
                                             gh_contact *contact) {
    gh_proxy first = gh_proxy_of(left, i), second = gh_proxy_of(right, j);
    gh_minkowski difference;
    gh_minkowski_of(&first, &second, &difference);
    if (!difference.overlap) return false;

    double normal[2], depth = gh_penetration(&difference, normal);
    *contact = (gh_contact){normal[0], normal[1], depth};
    return true;
}

GH_FLATTEN GH_NOINLINE static gh_status list_contacts(side left, side right, const gh_pair *pairs, uint32_t count,
                                                      gh_result *result) {
    gh_contact *contacts = result->items.data;
    double step = 1.0 / left.space->resolution;

    for (uint32_t at = 0; at < count; at++) {
        uint32_t i, j;
        if (!find_bodies(&left, &right, pairs[at], &i, &j)) return gh_fail(result, GH_NO_OVERLAP, at);

        gh_kind first = kind_in(&left, i), second = kind_in(&right, j);
        bool overlap = (first | second) > GH_KIND_BOX
                           ? find_slanted_contact(left.space, i, right.space, j, contacts + at)
                           : find_upright_contact(gh_upright_proxy(left.bounds + i, first),
                                                  gh_upright_proxy(right.bounds + j, second), contacts + at);
        if (!overlap) return gh_fail(result, GH_NO_OVERLAP, at);
        contacts[at].depth *= step;
    }

    result->count = count;
    return GH_OK;
}

static gh_status list_points(side left, side right, const gh_pair *pairs, uint32_t count, gh_result *result) {
    gh_position *points = result->items.data;
    double step = 1.0 / left.space->resolution;

    for (uint32_t at = 0; at < count; at++) {
        uint32_t i, j;
        if (!find_bodies(&left, &right, pairs[at], &i, &j)) return gh_fail(result, GH_NO_OVERLAP, at);

        gh_proxy first = gh_proxy_of(left.space, i), second = gh_proxy_of(right.space, j);
        double point[2];
        if (!gh_middle_of_contact(&first, &second, point)) return gh_fail(result, GH_NO_OVERLAP, at);
        points[at] = (gh_position){point[0] * step, point[1] * step};
    }

    result->count = count;
    return GH_OK;
}

typedef gh_status list_fn(side left, side right, const gh_pair *pairs, uint32_t count, gh_result *result);

static gh_status answer_pairs(const gh_space *space, const gh_space *against, const gh_pair *pairs, uint32_t count,
                              list_fn *list, size_t item_size, gh_result *result) {
    if (!gh_space_can_meet(space, against)) return GH_BAD_ARGUMENT;
    if (!gh_result_start(result, count, item_size)) return GH_OUT_OF_MEMORY;

    gh_arena arena = {0};
    side left = side_of(&arena, space, count), right = against ? side_of(&arena, against, count) : left;
    return gh_arena_close(&arena, arena.exhausted ? GH_OUT_OF_MEMORY : list(left, right, pairs, count, result));
}

gh_status gh_space_contacts(const gh_space *space, const gh_space *against, const gh_pair *pairs, uint32_t count,
                            gh_result *result) {
    return answer_pairs(space, against, pairs, count, list_contacts, sizeof(gh_contact), result);
}

gh_status gh_space_contact_points(const gh_space *space, const gh_space *against, const gh_pair *pairs, uint32_t count,
                                  gh_result *result) {
    return answer_pairs(space, against, pairs, count, list_points, sizeof(gh_position), result);
}
