/* The normal and depth of each of a list of pairs. */
#include "core/result.h"
#include "geometry/minkowski.h"

/* False if the row was not loaded or is switched off. */
GH_INLINE bool find_proxy(const gh_space *space, uint32_t row, gh_proxy *proxy) {
    uint32_t body = gh_body_in_row(space, row);
    if (body == GH_NO_BODY) return false;

    *proxy = gh_proxy_of(space, body);
    return true;
}

GH_FLATTEN gh_status gh_space_contacts(const gh_space *space, const gh_space *against, const gh_pair *pairs,
                                       uint32_t count, gh_result *result) {
    if (!gh_space_can_meet(space, against)) return GH_BAD_ARGUMENT;
    const gh_space *other = against ? against : space;

    gh_contact *contacts = gh_result_start(result, count, sizeof *contacts);
    if (!contacts) return GH_OUT_OF_MEMORY;

    double step = 1.0 / space->resolution;
    for (uint32_t at = 0; at < count; at++) {
        gh_pair pair = pairs[at];
        gh_proxy first, second;
        if ((!against && pair.i == pair.j) || !find_proxy(space, pair.i, &first) || !find_proxy(other, pair.j, &second))
            return gh_fail(result, GH_NO_OVERLAP, at);

        gh_minkowski difference;
        gh_minkowski_of(&first, &second, &difference);
        if (!difference.overlap) return gh_fail(result, GH_NO_OVERLAP, at);

        double normal[2], depth = gh_penetration(&difference, normal);
        contacts[at] = (gh_contact){normal[0], normal[1], depth * step};
    }

    result->count = count;
    return GH_OK;
}
