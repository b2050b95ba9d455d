/* Events, on made-up pair lists: in any order, with repeats, and with ids for one set or two. */
#include "world.h"

#include <stdlib.h>

static bool is_listed(pair_list sorted, gh_pair pair) {
    return sorted.count && bsearch(&pair, sorted.pairs, sorted.count, sizeof pair, compare_pairs);
}

static void check_difference(const gh_pair *pairs, uint32_t count, pair_list from, pair_list without) {
    uint32_t seen = 0;
    for (uint32_t at = 0; at < from.count; at++)
        if (!is_listed(without, from.pairs[at])) CHECK(seen < count && !compare_pairs(&pairs[seen++], &from.pairs[at]));
    CHECK(seen == count);
}

static gh_pair named(const gh_frame *frame, gh_pair pair) {
    if (!frame->ids_a) return pair;
    uint32_t a = frame->ids_a[pair.i], b = (frame->ids_b ? frame->ids_b : frame->ids_a)[pair.j];
    return frame->ids_b || a < b ? (gh_pair){a, b} : (gh_pair){b, a};
}

/* True if the frame had to be refused. */
static bool check_status(const gh_frame *frame, gh_status status, const gh_result *result) {
    for (uint32_t at = 0; frame->ids_a && at < frame->count; at++) {
        gh_pair pair = frame->pairs[at];
        bool lacks_a = pair.i >= frame->id_count_a;
        if (!frame->ids_b && pair.i >= pair.j) {
            CHECK(status == GH_UNORDERED_PAIR && result->error.index == at);
            return true;
        }
        if (lacks_a || pair.j >= (frame->ids_b ? frame->id_count_b : frame->id_count_a)) {
            CHECK(status == GH_BAD_VALUE && result->error.index == (lacks_a ? pair.i : pair.j));
            CHECK(!frame->ids_b || result->error.fault == (lacks_a ? GH_FAULT_IDS_A : GH_FAULT_IDS_B));
            return true;
        }
    }
    CHECK(status == GH_OK);
    return false;
}

static pair_list sorted_once_each(const gh_frame *frame) {
    gh_pair *all = exact_array(frame->count, sizeof *all);
    for (uint32_t at = 0; at < frame->count; at++)
        all[at] = named(frame, frame->pairs[at]);
    qsort(all, frame->count, sizeof *all, compare_pairs);
    uint32_t kept = 0;
    for (uint32_t at = 0; at < frame->count; at++)
        if (!kept || compare_pairs(&all[kept - 1], &all[at])) all[kept++] = all[at];
    pair_list list = {exact_copy(all, kept, sizeof *all), kept};
    free(all);
    return list;
}

static void check_frame(world *w, const gh_frame *frame) {
    gh_events events;
    CALL(status, gh_frame_events(frame, &events, &w->result));
    if (check_status(frame, status, &w->result)) return;
    pair_list current = sorted_once_each(frame);
    CHECK(same_pairs(events.current, events.current_count, current));
    check_difference(events.began, events.began_count, current, w->tracked);
    check_difference(events.ended, events.ended_count, w->tracked, current);
    for (uint32_t at = 0; at < frame->count; at++)
        CHECK(events.is_new[at] == !is_listed(w->tracked, named(frame, frame->pairs[at])));
    free(w->tracked.pairs);
    w->tracked = current;
}

static uint32_t *roll_ids(dice *d, uint32_t count, uint32_t spread) {
    uint32_t *ids = exact_array(count, sizeof *ids), first = roll(d, 3);
    for (uint32_t row = 0; row < count; row++)
        ids[row] = (first + row) * spread;
    return ids;
}

void try_events(world *w) {
    static const uint32_t counts[] = {4, 30, 600}, row_counts[] = {4, 40}, spreads[] = {1, UINT32_MAX, 0x9E3779B9U};
    dice *d = &w->dice;
    uint32_t count = roll(d, PICK(d, counts)), rows = PICK(d, row_counts), spread = PICK(d, spreads);
    uint32_t id_lists = roll(d, 3), id_count = rows - one_in(d, 10);
    dice each = {.state = roll(d, 256)};
    gh_pair *pairs = exact_array(count, sizeof *pairs);
    for (uint32_t at = 0; at < count; at++) {
        uint32_t i = roll(&each, rows - 1), j = (uint32_t)roll_between(&each, id_lists == 1 ? i + 1 : 0, rows - 1);
        pairs[at] = id_lists ? (gh_pair){i, j} : (gh_pair){i * spread, j * spread};
    }
    if (one_in(d, 3)) qsort(pairs, count, sizeof *pairs, compare_pairs);
    if (count && one_in(d, 10)) pairs[roll(d, count)].j = 0;
    uint32_t *ids_a = id_lists > 0 ? roll_ids(d, id_count, spread) : NULL;
    uint32_t *ids_b = id_lists > 1 ? roll_ids(d, id_count, spread) : NULL;
    check_frame(w, &(gh_frame){pairs, count, w->tracked.pairs, w->tracked.count, ids_a, ids_a ? id_count : 0, ids_b,
                               ids_b ? id_count : 0});
    free(ids_a);
    free(ids_b);
    free(pairs);
}
