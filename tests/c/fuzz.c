/* The libFuzzer target. Its input chooses a sequence of calls, and each answer is compared with brute force. */
#include "support/heap.h"
#include "support/world.h"

/* A call on a large set takes milliseconds, so these bound the time that one input can take. */
enum { MOST_STEPS = 40, BODY_ALLOWANCE = 12000 };

enum { SMALL_SET = 40, REPEATS = 12 };

static void load_some(world *w) {
    static const uint32_t sizes[] = {3, 3, 6, 6, 12, 12, 12, 12, 40, 40, 150, 150, 400, 400, 1000, 2500};
    uint32_t most = PICK(&w->dice, sizes);
    scene s = roll_scene(&w->dice, w->resolution, most);
    try_load(w, &s);
}

/* Two sets meet only if they share a place and a scale. A few bodies against many have a broad phase of their own. */
static void load_partner(world *w) {
    scene s = w->own.scene;
    s.count >>= roll(&w->dice, 6);
    s.shapes = roll(&w->dice, SHAPE_MIX_COUNT);
    swap_sets(w);
    try_load(w, &s);
}

/* On a small set a call costs little beside the load, so one byte buys several more. */
static void repeat_from_seed(world *w, const trial *call) {
    uint32_t seed = roll(&w->dice, 256);
    dice input = w->dice;
    w->dice = (dice){.state = seed};
    for (uint32_t time = 0; time < REPEATS; time++)
        call->run(w);
    w->dice = input;
}

/* Free choices seldom add up to these: every level of the grid, a spent budget in the grid and then in the tree, more
 * than 16 groups in sweep and prune, and one body with more candidates than a batch. */
static void load_hard_case(world *w) {
    static const scene hard_cases[] = {{.layout = ALL_SIZES, .shapes = BOTH_SHAPES, .layering = MANY_LAYERS},
                                       {.layout = CORNERS, .shapes = CIRCLES, .layering = BULLETS},
                                       {.layout = CORNERS, .shapes = BOXES, .layering = ONE_LAYER},
                                       {.layout = SLATS, .shapes = BOXES, .layering = MANY_LAYERS},
                                       {.layout = PILE, .shapes = CIRCLES, .layering = BULLETS}};
    scene hard = PICK(&w->dice, hard_cases), s = roll_scene(&w->dice, w->resolution, 600);
    s.count += 1200;
    s.layout = hard.layout;
    s.shapes = hard.shapes;
    s.layering = hard.layering;
    try_load(w, &s);
    check_pairs(w, false);
    s.count = roll(&w->dice, 100);
    s.shapes = hard.shapes == CIRCLES ? BOXES : CIRCLES;
    swap_sets(w);
    try_load(w, &s);
    check_pairs(w, true);
}

static void take_step(world *w) {
    dice *d = &w->dice;
    heap_refuse_nth(one_in(d, 8) ? 1 + roll(d, 12) : 0);
    uint32_t choice = roll(d, TRIAL_COUNT + 7);
    if (choice < TRIAL_COUNT) {
        describe_case("%s, with %zu bytes of input left", TRIALS[choice].name, d->bytes_left);
        TRIALS[choice].run(w);
        if (w->own.model.count <= SMALL_SET && one_in(d, 2)) repeat_from_seed(w, &TRIALS[choice]);
    } else if (choice == TRIAL_COUNT) {
        gh_result_free(&w->result);
    } else if (choice == TRIAL_COUNT + 1) {
        swap_sets(w);
    } else if (choice <= TRIAL_COUNT + 3) {
        describe_case("load and pair two sets, with %zu bytes of input left", d->bytes_left);
        load_partner(w);
        check_pairs(w, true);
    } else {
        describe_case("load and pairs, with %zu bytes of input left", d->bytes_left);
        load_some(w);
        try_pairs(w);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const uint32_t resolutions[] = {GH_DEFAULT_RESOLUTION, GH_DEFAULT_RESOLUTION, 1, 16, GH_MAX_RESOLUTION};
    dice d = {.bytes = bytes, .bytes_left = size};
    uint32_t resolution = PICK(&d, resolutions);
    world w = open_world(d, resolution);
    describe_case("the first load");
    if (one_in(&w.dice, 64)) load_hard_case(&w);
    else load_some(&w);
    for (uint32_t step = 0, spent = 0; w.dice.bytes_left && step < MOST_STEPS && spent < BODY_ALLOWANCE; step++) {
        take_step(&w);
        spent += w.own.model.count + w.other.model.count;
    }
    close_world(&w);
    return 0;
}
