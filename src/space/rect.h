/* Centred rectangles. Once turned, one has a corner on each side of its bounds, so two more numbers hold it exactly. */
#ifndef GH_RECT_H
#define GH_RECT_H

#include "core/doubles.h"

/* A tilt's x is how far along the side of least y its corner lies, and its y the same for the side of greatest x. The
 * opposite corner mirrors each, but for a step of rounding, which the low bits hold with a sign. A box's tilt is 0. */
enum { GH_TILT_BITS = 2 };

/* The corner that a tilt names, and the one opposite on a side this long. These take unsigned numbers or vectors. */
#define GH_TILT_NEAR(tilt) ((tilt) >> GH_TILT_BITS)
#define GH_TILT_FAR(tilt, side) ((side)-GH_TILT_NEAR(tilt) + ((tilt)&1) - ((tilt)&2))

/* Rectangles as the caller gave them, with their values checked. Each array is whole vectors long. */
typedef struct gh_rects {
    const double *x, *y, *w, *h, *sine, *cosine;
    double resolution;
} gh_rects;

typedef struct gh_vec_rect {
    gh_vec_bounds bounds;
    gh_vec tilt_x, tilt_y;
    gh_vec is_upright; /* it fills its bounds, so it is a box */
} gh_vec_rect;

/* A mask of the lanes whose bounds pass the coordinate limit. */
GH_INLINE gh_vec gh_out_of_range(gh_vec_bounds b) {
    return v_less(v_min(b.x0, b.y0), v_splat((uint32_t)-GH_MAX_STEPS)) |
           v_less(v_splat(GH_MAX_STEPS), v_max(b.x1, b.y1));
}

/* The two edges on one axis of rectangles that are not turned. They are rounded as a box's are. */
GH_INLINE void gh_round_centred(const double *centres, const double *sizes, double resolution, gh_vec *least,
                                gh_vec *most) {
    gh_doubles low = v_low_half(centres) * resolution, low_reach = v_low_half(sizes) * (resolution / 2);
    gh_doubles high = v_high_half(centres) * resolution, high_reach = v_high_half(sizes) * (resolution / 2);
    *least = v_round(low - low_reach, high - high_reach);
    *most = v_round(low + low_reach, high + high_reach);
}

/* Places and rounds one vector of them. */
void gh_round_rects(const gh_rects *rects, uint32_t at, gh_vec_rect *rounded);

#endif
