/* Rounds a caller's single shape, by the rules that the loader has for a table. */
#include "geometry/proxy.h"

#include "space/fields.h"

GH_FLATTEN bool gh_proxy_from_shape(gh_proxy *proxy, const gh_shape *shape, uint32_t resolution, gh_result *result) {
    if (!gh_rule_allows(GH_RULE_SHAPE, shape->type, resolution)) return !gh_bad_value(result, GH_SHAPE, 0);

    int32_t x, y;
    if (!gh_field_to_steps(GH_X, shape->x, resolution, &x, result) ||
        !gh_field_to_steps(GH_Y, shape->y, resolution, &y, result))
        return false;

    if (shape->type == GH_CIRCLE) {
        *proxy = (gh_proxy){{x, y}, {x, y}, 0, GH_KIND_CIRCLE};
        return gh_field_to_steps(GH_R, shape->r, resolution, &proxy->radius, result);
    }

    /* The far edges are rounded on their own, so that boxes which abut stay that way. */
    int32_t far_x = gh_round((shape->x + shape->w) * resolution), far_y = gh_round((shape->y + shape->h) * resolution);
    *proxy = (gh_proxy){{x, y}, {far_x, far_y}, 0, GH_KIND_BOX};

    int32_t size;
    return gh_field_to_steps(GH_W, shape->w, resolution, &size, result) &&
           gh_field_to_steps(GH_H, shape->h, resolution, &size, result);
}
