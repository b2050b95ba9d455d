/* A shape keeps nothing between frames, so one that is half way up a step must be able to tell from the level alone.
 * A probe of one step square sets out from where the shape touches, and measures the ledge: up to the ground on top
 * and down to the ground below. That is the same for any shape, and all the way over. */
#include "ops/footing.h"

#include "geometry/support.h"

#include <math.h>

enum {
    STRIDE = 4,   /* in steps: it takes the probe from beside an upright face to over it */
    MAX_FACES = 4 /* steep ones, that a step may have on the way up or down */
};

/* Follows steep faces to their top, or with a `sign` of -1 to their foot. Writes how far the probe went that way, less
 * what the slope of the ground there can account for. False if it is more than a step. */
static bool measure(gh_terrain *terrain, gh_proxy probe, int32_t uphill, int32_t sign, double *height) {
    double start = gh_height_of(terrain, &probe, -1);
    int32_t limit = gh_shift_steps(terrain->step_up + STRIDE * (1 + terrain->sine / terrain->cosine));
    int32_t run = sign > 0 ? STRIDE : 0;

    for (int face = 0; face < MAX_FACES; face++) {
        gh_touch touch;
        int32_t lift = 0;
        if (run && !gh_terrain_shift(terrain, &probe, sign * uphill * run, 0, sign > 0 ? limit : 0, &lift, &touch)) {
            if (sign > 0 || !touch.face) return false;
            run = touch.steps;
        }
        probe = gh_terrain_moved(terrain, &probe, sign * uphill * run, lift);

        gh_terrain_sweep(terrain, &probe, 0, sign > 0 ? -STRIDE : -limit, &touch);
        if (touch.face) probe = gh_terrain_moved(terrain, &probe, 0, -touch.steps);
        *height = sign * (gh_height_of(terrain, &probe, -1) - start);

        if (touch.face == GH_GROUND) {
            if (touch.side != 0) *height -= 1 + STRIDE * fabs(touch.side / touch.up);
            return true;
        }

        /* Past a crest there is no more to climb, but a wedge or a chasm is no foot. */
        if (!touch.face || touch.side * uphill > 0) return sign > 0;
        if (*height > limit) return false;
        run = gh_shift_steps(STRIDE + (terrain->step_up - *height) * fabs(touch.up / touch.side));
        run = gh_max(run, STRIDE);
    }
    return false;
}

static bool is_step(gh_terrain *terrain, const gh_proxy *shape, const gh_touch *wall) {
    gh_proxy body = gh_start_of(terrain->scope, wall->strike.body);
    double point[2];
    gh_contact_point(&body, shape, wall->strike.impact.normal, point);

    /* This is far enough out for the probe to start clear of the body, and beside it. */
    int32_t uphill = wall->side < 0 ? 1 : -1;
    point[!terrain->up_axis] -= 1.5 * uphill;
    point[terrain->up_axis] += 1.5 * wall->up * terrain->up_sign;
    int32_t x = (int32_t)floor(point[0]), y = (int32_t)floor(point[1]);
    gh_proxy probe = {.low = {x, y}, .high = {x + 1, y + 1}, .kind = GH_KIND_BOX};

    /* The probe's own sweeps say nothing of what the shape is inside. */
    gh_terrain probed = *terrain;
    double above, below;
    return measure(&probed, probe, uphill, -1, &below) && measure(&probed, probe, uphill, 1, &above) &&
           above + below <= terrain->step_up;
}

void gh_drop(gh_terrain *terrain, const gh_proxy *shape, int32_t depth, gh_touch *touch) {
    GH_ASSERT(depth >= 0);

    /* Just arriving is no hit, so the sweep goes one step further. */
    gh_terrain_sweep(terrain, shape, 0, -depth - 1, touch);
    touch->steps = gh_min(touch->steps, depth);
    if (touch->face != GH_WALL) return;

    gh_proxy landed = gh_terrain_moved(terrain, shape, 0, -touch->steps);
    if (is_step(terrain, &landed, touch)) touch->face = GH_GROUND;
}

bool gh_find_way_along(gh_terrain *terrain, const gh_proxy *shape, const gh_touch *wall, int32_t sign, int32_t *shift) {
    GH_ASSERT(wall->side != 0);
    int32_t limit = gh_shift_steps(1 + fabs(wall->up / wall->side));
    gh_touch obstacle;
    return gh_terrain_shift(terrain, shape, 0, sign, wall->side > 0 ? limit : -limit, shift, &obstacle);
}

void gh_find_footing(gh_terrain *terrain, const gh_proxy *shape, int32_t depth, gh_touch *touch) {
    gh_drop(terrain, shape, depth, touch);
    if (touch->face != GH_WALL) return;

    gh_proxy landed = gh_terrain_moved(terrain, shape, 0, -touch->steps);
    int32_t shift;
    if (gh_find_way_along(terrain, &landed, touch, -1, &shift)) touch->face = GH_OPEN;
    else gh_stand_on_wedge(touch);
}
