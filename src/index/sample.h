/* Sizes for a structure, chosen from a sample of the bodies. A poor choice only costs time. */
#ifndef GH_SAMPLE_H
#define GH_SAMPLE_H

#include "core/base.h"

enum { GH_MOST_SAMPLES = 32 };

typedef struct gh_extent {
    int32_t w, h;
} gh_extent;

/* The nth sample from `count` things. Steps of the golden ratio fall in with no pattern of rows. */
GH_INLINE uint32_t gh_sample(uint32_t nth, uint32_t count) {
    return (uint32_t)((uint64_t)((nth + 1) * 0x9E3779B9U) * count >> 32);
}

/* The size of the largest of the sampled bounds, once outliers are set aside. On an axis where `largest`, which none
 * of the bodies exceeds, is no outlier, it is that. */
gh_extent gh_usual_extent(const gh_bounds *samples, uint32_t count, gh_extent largest);

/* The size of those of the sampled bounds that are far smaller than the usual, or that if they are only a few. */
gh_extent gh_tiny_extent(const gh_bounds *samples, uint32_t count, gh_extent usual);

/* A sample can miss a common size that is a little larger. This grows a usual extent to hold every one of the padded
 * bounds that exceeds it by no more than a quarter. It reads them only if `largest` says that there may be some. */
gh_extent gh_extent_with_near_sizes(gh_extent usual, gh_extent largest, const gh_bounds *bounds, uint32_t count);

#endif
