/* Sliding, in legs of whole steps. Each leg ends at the first body that blocks it. */
#include "core/result.h"
#include "core/steps.h"
#include "ops/motion.h"

#include <float.h>
#include <math.h>

typedef struct slider {
    gh_scope scope;
    gh_motion cast;
    uint32_t one_way;
    int32_t first_bottom; /* of the shape, before the first leg */
    bool blocked;

    gh_hit *hit; /* the first one of this leg so far */
    bool at_corner;

    gh_proxy trial;       /* a place that the shape might be put */
    int32_t trial_bottom; /* what its bottom would be without the rounding */
} slider;

static int32_t bottom_of(const gh_proxy *core) {
    return core->high[1] + core->radius;
}

static void move_shape(const slider *slide, const int32_t *steps, gh_proxy *to) {
    *to = gh_proxy_moved(slide->cast.shape, steps[0], steps[1]);
}

static bool is_one_way(const slider *slide, uint32_t body) {
    return gh_layers_of(slide->scope.space, body).layer & slide->one_way;
}

static int32_t top_of(const gh_proxy *body) {
    return body->low[1] - body->radius;
}

static bool blocks(const slider *slide, uint32_t body, const gh_proxy *proxy, gh_impact *impact) {
    const gh_motion *cast = &slide->cast;
    gh_minkowski difference;
    if (!gh_motion_hits(cast, proxy, &difference, impact)) return false;
    if (!is_one_way(slide, body)) return !impact->inside || gh_goes_deeper(&difference, cast->move);
    if (impact->corner && !difference.radius) {
        /* It has no side to stop the shape, so its exact corner counts as its top. */
        impact->normal[0] = 0;
        impact->normal[1] = -1;
    }
    return slide->first_bottom <= top_of(proxy) && cast->move[1] > 0 && impact->normal[1] < 0 && !impact->inside;
}

static float keep_if_first(void *context, uint32_t body, const gh_bounds *bounds) {
    slider *slide = context;
    gh_proxy proxy = gh_proxy_in(slide->scope.space, body, bounds);
    gh_impact impact;
    if (!blocks(slide, body, &proxy, &impact)) return GH_GO_ON;
    gh_hit *best = slide->hit;
    /* A face comes before a corner at the same time, or shapes would catch on the seams of a floor. */
    if (slide->blocked && (impact.t != best->t                 ? impact.t > best->t
                           : impact.corner != slide->at_corner ? impact.corner
                                                               : gh_row_of(slide->scope.space, body) > best->row))
        return GH_GO_ON;
    slide->blocked = true;
    slide->at_corner = impact.corner;
    *best = gh_hit_of(slide->scope.space, &slide->cast, &impact, body);
    return (float)impact.t;
}

static float stop_if_deeper(void *context, uint32_t body, const gh_bounds *bounds) {
    slider *slide = context;
    gh_proxy proxy = gh_proxy_in(slide->scope.space, body, bounds);
    gh_minkowski there, here;
    gh_minkowski_of(&proxy, &slide->trial, &there);
    if (!there.inside) return GH_GO_ON;
    if (is_one_way(slide, body) && gh_max(slide->first_bottom, slide->trial_bottom) > top_of(&proxy)) return GH_GO_ON;
    gh_minkowski_of(&proxy, &slide->cast.shape, &here);
    double normal[2];
    return !here.inside || gh_penetration(&there, normal) > gh_penetration(&here, normal) ? GH_STOP : GH_GO_ON;
}

/* Whether slide->trial is no deeper in any body than the shape is now. */
static bool trial_is_clear(slider *slide) {
    return !gh_search_region(&slide->scope, gh_proxy_reach(&slide->trial), stop_if_deeper, slide);
}

/* Rounds to whole steps. If that leans into a curved surface, one step along the normal's larger axis undoes it. */
static void round_outwards(const double *exact, const double *normal, bool from_exact, int32_t *steps) {
    double lean = 0;
    for (int axis = 0; axis < 2; axis++) {
        steps[axis] = gh_round(exact[axis]);
        lean += (steps[axis] - (from_exact ? exact[axis] : 0)) * normal[axis];
    }
    int larger = fabs(normal[1]) > fabs(normal[0]);
    if (lean < 0 && normal[!larger] != 0) steps[larger] += normal[larger] > 0 ? 1 : -1;
}

/* Moves the shape up to the impact, and leaves as its move what remains along the surface. */
static void stop_and_turn(slider *slide) {
    gh_motion *cast = &slide->cast;
    const double normal[] = {slide->hit->nx, slide->hit->ny};
    int32_t *move = cast->move, steps[2];
    double t = slide->hit->t, length = fabs((double)move[0]) + fabs((double)move[1]);
    round_outwards((double[]){move[0] * t, move[1] * t}, normal, true, steps);
    slide->trial_bottom = bottom_of(&cast->shape) + gh_round(move[1] * t);
    /* Rounding may have put it inside a neighbour. Then it backs off, at worst to where the leg began. */
    for (double back = 1;; back *= 2) {
        move_shape(slide, steps, &slide->trial);
        if (!(steps[0] | steps[1]) || trial_is_clear(slide)) break;
        for (int axis = 0; axis < 2; axis++)
            steps[axis] = back < t * length ? gh_round(move[axis] * (t - back / length)) : 0;
    }
    move_shape(slide, steps, &cast->shape);

    double into = move[0] * normal[0] + move[1] * normal[1], rest[2];
    for (int axis = 0; axis < 2; axis++)
        rest[axis] = normal[axis] == 0 ? move[axis] - steps[axis] : (move[axis] - into * normal[axis]) * (1 - t);
    round_outwards(rest, normal, false, move);
}

static bool same_place(const gh_proxy *a, const gh_proxy *b) {
    return a->low[0] == b->low[0] && a->low[1] == b->low[1] && a->high[0] == b->high[0] && a->high[1] == b->high[1];
}

/* Adds the steps moved to the caller's x and y. Next to a half step, the sum's own rounding can change which step an
 * edge rounds to, so this also tries the sums a hair to each side: first for the very same edges, then for any clear
 * place. If there is none the shape stays where it was. */
static void place(slider *slide, int32_t start_x, int32_t start_y, gh_shape *shape) {
    const gh_proxy *end = &slide->cast.shape;
    uint32_t resolution = slide->scope.space->resolution;
    double first_x = shape->x, x = first_x + (double)(end->low[0] - start_x) / resolution;
    double first_y = shape->y, y = first_y + (double)(end->low[1] - start_y) / resolution;
    double size = end->kind == GH_KIND_CIRCLE ? 0 : shape->w + shape->h;
    double hair = (fabs(x) + fabs(y) + size) * DBL_EPSILON;
    slide->trial_bottom = bottom_of(end);
    for (int attempt = 0; attempt < 2 * 9; attempt++) {
        shape->x = x + ((attempt + 1) % 3 - 1) * hair;
        shape->y = y + ((attempt / 3 + 1) % 3 - 1) * hair;
        bool out_of_range = !gh_proxy_from_shape(&slide->trial, shape, resolution, &(gh_result){0});
        if (out_of_range || (attempt < 9 ? same_place(&slide->trial, end) : trial_is_clear(slide))) return;
    }
    shape->x = first_x;
    shape->y = first_y;
}

gh_status gh_space_slide(gh_space *space, gh_shape *shape, double dx, double dy, uint32_t one_way,
                         const gh_filter *filter, gh_result *result) {
    slider slide;
    gh_motion *cast = &slide.cast;
    if (!gh_motion_init(cast, shape, dx, dy, space->resolution, result)) return GH_BAD_VALUE;
    if (cast->is_ray) return GH_NO_AREA;
    if (!gh_buffer_reserve(&result->items, GH_MAX_SLIDE_HITS * sizeof(gh_hit), 0)) return GH_OUT_OF_MEMORY;
    int32_t start_x = cast->shape.low[0], start_y = cast->shape.low[1];
    gh_arena arena = {0};
    gh_scope_init(&slide.scope, &arena, space, filter);
    slide.one_way = one_way;
    slide.first_bottom = bottom_of(&cast->shape);

    for (result->count = 0; result->count < GH_MAX_SLIDE_HITS && (cast->move[0] | cast->move[1]);) {
        slide.blocked = false;
        slide.hit = (gh_hit *)result->items.data + result->count;
        gh_motion_search(&slide.scope, cast, keep_if_first, &slide);
        if (!slide.blocked) {
            move_shape(&slide, cast->move, &cast->shape);
            break;
        }
        result->count++;
        stop_and_turn(&slide);
        /* Going on against the caller's move would rock the shape from side to side in a notch, every frame. */
        if (cast->move[0] * dx + cast->move[1] * dy <= 0) break;
    }
    if (!arena.exhausted) place(&slide, start_x, start_y, shape);
    return gh_scope_close(&slide.scope, result);
}
