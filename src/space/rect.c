/* Places and rounds centred rectangles. Each lane takes one. */
#include "space/rect.h"

#include "space/turning.h"

/* A length for each lane. */
typedef struct lengths {
    gh_doubles low, high;
} lengths;

GH_INLINE lengths scaled(const double *values, double scale) {
    return (lengths){v_low_half(values) * scale, v_high_half(values) * scale};
}

GH_INLINE lengths projected(lengths length, const double *factors) {
    return (lengths){v_magnitude(length.low * v_low_half(factors)), v_magnitude(length.high * v_high_half(factors))};
}

/* On one axis the corners lie at the centre ± (a + b), which are the bounds, and ± (a - b). With `mirrored`, the two
 * inner ones change places. Returns the tilt. */
GH_INLINE gh_vec round_axis(lengths centre, lengths a, lengths b, gh_vec mirrored, gh_vec *least, gh_vec *most) {
    gh_doubles low = v_snapped(centre.low), high = v_snapped(centre.high);
    *least = v_round_snapped(low - (a.low + b.low), high - (a.high + b.high));
    *most = v_round_snapped(low + (a.low + b.low), high + (a.high + b.high));

    gh_vec one = v_round_snapped(low - (a.low - b.low), high - (a.high - b.high));
    gh_vec other = v_round_snapped(low + (a.low - b.low), high + (a.high - b.high));
    gh_vec lean = (one + other - *least - *most) & ((1 << GH_TILT_BITS) - 1);
    return (v_select(mirrored, other, one) - *least) << GH_TILT_BITS | lean;
}

static void keep_straight(gh_vec straight, const double *centres, const double *sizes, double resolution, gh_vec *least,
                          gh_vec *most) {
    gh_vec near, far;
    gh_round_centred(centres, sizes, resolution, &near, &far);
    *least = v_select(straight, near, *least);
    *most = v_select(straight, far, *most);
}

void gh_round_rects(const gh_rects *rects, uint32_t at, gh_vec_rect *rounded) {
    const double *sine = rects->sine + at, *cosine = rects->cosine + at, scale = rects->resolution;
    lengths x = scaled(rects->x + at, scale), half_w = scaled(rects->w + at, scale / 2);
    lengths y = scaled(rects->y + at, scale), half_h = scaled(rects->h + at, scale / 2);

    gh_vec straight = v_low_words((gh_double_bits)(v_low_half(sine) == 0), (gh_double_bits)(v_high_half(sine) == 0));
    gh_vec_bounds *b = &rounded->bounds;
    *rounded = (gh_vec_rect){.is_upright = straight};

    if (v_movemask(~straight)) {
        lengths lean = {v_low_half(sine) * v_low_half(cosine), v_high_half(sine) * v_high_half(cosine)};
        gh_vec mirrored = v_low_words((gh_double_bits)(lean.low < 0), (gh_double_bits)(lean.high < 0));
        rounded->tilt_x = round_axis(x, projected(half_w, cosine), projected(half_h, sine), mirrored, &b->x0, &b->x1);
        rounded->tilt_y = round_axis(y, projected(half_h, cosine), projected(half_w, sine), mirrored, &b->y0, &b->y1);

        gh_vec width = b->x1 - b->x0, height = b->y1 - b->y0;
        gh_vec at_far_ends =
            v_equal(rounded->tilt_x, width << GH_TILT_BITS) & v_equal(rounded->tilt_y, height << GH_TILT_BITS);
        rounded->is_upright |=
            v_is_zero(rounded->tilt_x | rounded->tilt_y) | at_far_ends | v_is_zero(v_min(width, height));
    }
    if (v_movemask(straight)) {
        keep_straight(straight, rects->x + at, rects->w + at, scale, &b->x0, &b->x1);
        keep_straight(straight, rects->y + at, rects->h + at, scale, &b->y0, &b->y1);
    }
}
