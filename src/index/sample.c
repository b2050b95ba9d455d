/* Tells the usual size of a set's bodies from its outliers. */
#include "index/sample.h"

#include "core/simd.h"

/* A body up to this many times the mean size is no outlier. */
enum { LIKE_SIZE = 3 };

enum { FAR_SMALLER = 8 };

static int32_t usual_size(const int32_t *sizes, uint32_t count, int32_t largest) {
    for (;;) {
        int64_t sum = 0, kept = 0;
        int32_t next = 0;
        for (uint32_t at = 0; at < count; at++) {
            if (sizes[at] > largest) continue;
            sum += sizes[at];
            kept++;
            if (sizes[at] < largest) next = gh_max(next, sizes[at]);
        }

        if (largest * kept <= LIKE_SIZE * sum) return largest;
        largest = next;
    }
}

gh_extent gh_usual_extent(const gh_bounds *samples, uint32_t count, gh_extent largest) {
    GH_ASSERT(count <= GH_MOST_SAMPLES);
    int32_t widths[GH_MOST_SAMPLES], heights[GH_MOST_SAMPLES];
    for (uint32_t at = 0; at < count; at++) {
        widths[at] = gh_length(samples[at].x0, samples[at].x1);
        heights[at] = gh_length(samples[at].y0, samples[at].y1);
    }
    return (gh_extent){usual_size(widths, count, largest.w), usual_size(heights, count, largest.h)};
}

gh_extent gh_tiny_extent(const gh_bounds *samples, uint32_t count, gh_extent usual) {
    gh_extent tiny = {1, 1};
    uint32_t found = 0;
    for (const gh_bounds *b = samples; b < samples + count; b++) {
        gh_extent size = {gh_length(b->x0, b->x1), gh_length(b->y0, b->y1)};
        if (size.w >= usual.w / FAR_SMALLER || size.h >= usual.h / FAR_SMALLER) continue;
        tiny = (gh_extent){gh_max(tiny.w, size.w), gh_max(tiny.h, size.h)};
        found++;
    }
    return 4 * found >= count ? tiny : usual;
}

gh_extent gh_extent_with_near_sizes(gh_extent usual, gh_extent largest, const gh_bounds *bounds, uint32_t count) {
    if (usual.w == largest.w && usual.h == largest.h) return usual;

    gh_vec w = v_splat((uint32_t)usual.w), h = v_splat((uint32_t)usual.h);
    gh_vec past_w = w + w / 4 + 1, past_h = h + h / 4 + 1;
    for (uint32_t at = 0; at < count; at += GH_LANES) {
        gh_vec_bounds b = v_load_bounds(bounds + at);
        gh_vec is_near = v_below(b.x1 - b.x0, past_w) & v_below(b.y1 - b.y0, past_h) & v_filled_mask(count - at);
        w = v_max(w, (b.x1 - b.x0) & is_near);
        h = v_max(h, (b.y1 - b.y0) & is_near);
    }
    return (gh_extent){v_largest(w), v_largest(h)};
}
