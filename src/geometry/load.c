/* The ways in to the loader, with and without the shapes beyond circles and boxes. */
#include "geometry/load.h"

#include "geometry/sat.h"
#include "space/moves.h"
#include "space/placer.h"

static const gh_shape_support ALL_SHAPES = {gh_place_shapes, gh_keep_overlapping, gh_load_moves};

gh_status gh_load_source(gh_space *space, gh_arena *arena, const gh_source *source, gh_result *result) {
    return gh_fill_space(space, arena, source, &ALL_SHAPES, result);
}

gh_status gh_space_load(gh_space *space, const gh_bodies *bodies, gh_result *result) {
    return gh_replace_bodies(space, bodies, &ALL_SHAPES, result);
}

gh_status gh_load_plain(gh_space *space, const gh_bodies *bodies, gh_result *result) {
    return gh_replace_bodies(space, bodies, NULL, result);
}
