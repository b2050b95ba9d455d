/* Every call against brute force, on seeded scenes. */
#include "support/world.h"

static const uint32_t RESOLUTIONS[] = {GH_DEFAULT_RESOLUTION, 1, GH_DEFAULT_RESOLUTION, GH_MAX_RESOLUTION};

static world world_for(uint32_t seed) {
    return open_world((dice){.state = seed}, RESOLUTIONS[seed % LENGTH(RESOLUTIONS)]);
}

/* Loads the scene, and one like it with `other_count` bodies as the second set. */
static void load_both(world *w, scene s, uint32_t other_count) {
    scene other = s;
    other.count = other_count;
    other.shapes = s.layout == CORNERS ? BOXES : roll(&w->dice, SHAPE_MIX_COUNT);
    try_load(w, &other);
    swap_sets(w);
    try_load(w, &s);
}

static void try_every_call(const char *title, layout kind, uint32_t most, uint32_t seeds, uint32_t rounds) {
    for (uint32_t seed = 0; seed < seeds; seed++) {
        describe_case("%s: layout %d, seed %u, load", title, kind, seed);
        world w = world_for(seed);
        scene s = roll_scene(&w.dice, w.resolution, most);
        s.layout = kind;
        load_both(&w, s, roll(&w.dice, most + 1));
        for (uint32_t turn = 0; turn < rounds * TRIAL_COUNT; turn++) {
            describe_case("%s: layout %d, seed %u, %s", title, kind, seed, TRIALS[turn % TRIAL_COUNT].name);
            TRIALS[turn % TRIAL_COUNT].run(&w);
        }
        close_world(&w);
    }
}

/* Sets large enough to fill batches and to spend the grid's budget, alone and against few or as many. */
static void pair_crowds(layout kind) {
    for (uint32_t seed = 0; seed < SHAPE_MIX_COUNT * LAYERING_COUNT; seed++) {
        describe_case("crowds: layout %d, seed %u", kind, seed);
        world w = world_for(seed);
        scene s = roll_scene(&w.dice, w.resolution, 600);
        s.count += 1200;
        s.layout = kind;
        s.shapes = seed % SHAPE_MIX_COUNT;
        s.layering = seed / SHAPE_MIX_COUNT;
        s.spoiled = false;
        load_both(&w, s, seed % 2 ? 60 : 700);
        check_pairs(&w, false);
        check_pairs(&w, true);
        try_query(&w);
        try_nearest(&w);
        try_cast(&w);
        try_slide(&w);
        try_set(&w);
        swap_sets(&w);
        check_pairs(&w, true);
        close_world(&w);
    }
}

static void rank_near_ties(void) {
    for (uint32_t seed = 0; seed < 60; seed++) {
        describe_case("near ties: seed %u", seed);
        world w = open_world((dice){.state = seed}, 1);
        try_load(&w, &(scene){1, 20 + seed, RIMS, seed % SHAPE_MIX_COUNT, .unit = 1});
        /* Questions are asked from among the bodies of this scene, which is to say from 0, 0. */
        w.own.scene = (scene){1, 0, POOL, .unit = 1};
        for (uint32_t turn = 0; turn < 20; turn++)
            try_nearest(&w);
        close_world(&w);
    }
}

/* One space, loaded again and again. Many of the tables are bad. */
static void reload(void) {
    for (uint32_t seed = 0; seed < 40; seed++) {
        world w = world_for(seed);
        for (uint32_t frame = 0; frame < 50; frame++) {
            describe_case("reloading: seed %u, frame %u", seed, frame);
            scene s = roll_scene(&w.dice, w.resolution, frame % 10 ? 9 : 600);
            s.spoiled = frame % 3;
            try_load(&w, &s);
            try_pairs(&w);
            try_query(&w);
        }
        close_world(&w);
    }
}

int main(void) {
    try_every_call("small lattices", LATTICE, 14, 600, 6);
    try_every_call("the limits", LIMITS, 14, 600, 6);
    for (layout kind = 0; kind < LAYOUT_COUNT; kind++) {
        try_every_call("every layout", kind, 200, 16, 3);
        pair_crowds(kind);
    }
    rank_near_ties();
    reload();
}
