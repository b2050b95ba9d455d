/* Pairs and their contacts. */
#include "world.h"

#include <stdlib.h>

/* Longer lists would take most of the time and show nothing new. */
enum { MOST_PAIRS = 20000, MOST_CONTACTS = 300 };

static pair_list expected_pairs(const world *w, bool against, uint32_t most) {
    return all_pairs(&w->own.model, against ? &w->other.model : NULL, most);
}

static void check_list(world *w, bool against, uint32_t flags, uint32_t max_pairs, pair_list expected) {
    gh_result *result = &w->result;
    CALL(status, gh_space_pairs(w->own.space, against ? w->other.space : NULL, flags, max_pairs, result));
    CHECK(status == (expected.count > max_pairs ? GH_TOO_MANY_PAIRS : GH_OK));
    if (status) return;
    CHECK(result->candidates >= result->count);
    if (flags & GH_UNSORTED && result->count) qsort(result->items.data, result->count, sizeof(gh_pair), compare_pairs);
    CHECK(same_pairs(result->items.data, result->count, expected));
}

void check_pairs(world *w, bool against) {
    pair_list expected = expected_pairs(w, against, MOST_PAIRS);
    check_list(w, against, 0, MOST_PAIRS, expected);
    free(expected.pairs);
}

void try_pairs(world *w) {
    bool against = one_in(&w->dice, 2);
    uint32_t flags = one_in(&w->dice, 4) ? GH_UNSORTED : 0;
    if (one_in(&w->dice, 8)) flags |= GH_BRUTE;
    pair_list expected = expected_pairs(w, against, MOST_PAIRS);
    uint32_t max_pairs = expected.count > MOST_PAIRS ? MOST_PAIRS : UINT32_MAX;
    if (expected.count && expected.count <= MOST_PAIRS && one_in(&w->dice, 4))
        max_pairs = expected.count - roll(&w->dice, 2);
    check_list(w, against, flags, max_pairs, expected);
    free(expected.pairs);
}

void try_between(world *w) {
    static const uint32_t sides[] = {1, 2, 3, 0x80000004U, 0x00FF00FFU, ~0U, 0};
    bool against = one_in(&w->dice, 2);
    uint32_t a = PICK(&w->dice, sides), b = PICK(&w->dice, sides), kept = 0;
    const model *own = &w->own.model, *other = against ? &w->other.model : own;
    pair_list expected = expected_pairs(w, against, MOST_PAIRS);

    if (expected.count <= MOST_PAIRS) {
        for (const gh_pair *pair = expected.pairs; pair < expected.pairs + expected.count; pair++) {
            uint32_t i = body_in_row(own, pair->i)->layer, j = body_in_row(other, pair->j)->layer;
            if (i & a && j & b) expected.pairs[kept++] = *pair;
            else if (!against && j & a && i & b) expected.pairs[kept++] = (gh_pair){pair->j, pair->i};
        }
        expected.count = kept;
        if (kept) qsort(expected.pairs, kept, sizeof(gh_pair), compare_pairs);

        CALL(status, gh_space_pairs_between(w->own.space, against ? w->other.space : NULL, a, b, 0, kept, &w->result));
        CHECK(status == GH_OK && same_pairs(w->result.items.data, w->result.count, expected));
    }
    free(expected.pairs);
}

static uint32_t roll_row(dice *d, const model *bodies) {
    return bodies->count && !one_in(d, 4) ? bodies->bodies[roll(d, bodies->count)].row : roll(d, 20) - 2;
}

static void check_contacts(world *w, bool against, const gh_pair *pairs, uint32_t count) {
    const model *own = &w->own.model, *other = against ? &w->other.model : own;
    CALL(status, gh_space_contacts(w->own.space, against ? w->other.space : NULL, pairs, count, &w->result));
    for (uint32_t at = 0; at < count; at++) {
        const body *a = body_in_row(own, pairs[at].i), *b = body_in_row(other, pairs[at].j);
        if (!a || !b || a == b || !overlaps(a, b)) {
            CHECK(status == GH_NO_OVERLAP && w->result.error.index == at);
            return;
        }
        if (status) continue;
        gh_contact actual = ((const gh_contact *)w->result.items.data)[at], expected = way_out(a, b);
        CHECK(is_close(actual.nx, expected.nx, 1e-14) && is_close(actual.ny, expected.ny, 1e-14));
        CHECK(actual.depth >= 0 && is_close(actual.depth * w->resolution, expected.depth, 1e-6));
    }
    CHECK(status == GH_OK && w->result.count == count);
}

void try_contacts(world *w) {
    dice *d = &w->dice;
    bool against = one_in(d, 2);
    pair_list found = expected_pairs(w, against, MOST_CONTACTS);
    gh_pair *pairs = exact_copy(found.pairs, found.count, sizeof *pairs);
    if (found.count && one_in(d, 4)) {
        gh_pair *stray = &pairs[roll(d, found.count)];
        stray->i = roll_row(d, &w->own.model);
        stray->j = roll_row(d, against ? &w->other.model : &w->own.model);
    }
    check_contacts(w, against, pairs, found.count);
    free(pairs);
    free(found.pairs);
}
