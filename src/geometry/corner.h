/* The corners of a body, where the bodies beside it have a say in what an impact means. */
#ifndef GH_CORNER_H
#define GH_CORNER_H

#include "geometry/impact.h"

typedef struct gh_corner {
    gh_point at;
    bool is_sharp;   /* a corner of the shape meets it, and neither has a radius */
    double other[2]; /* the normal of the second face that ends there, if so */
    int side[2];     /* for two boxes: on each axis, the sign of the normal of the face that ends here */
} gh_corner;

/* Finds the corner of the body that the impact is at. False if it is at none. */
bool gh_corner_of(const gh_proxy *body, const gh_minkowski *difference, const int32_t *move, const gh_impact *impact,
                  gh_corner *corner);

/* Whether `other` abuts the body's face on this axis, and hides the end of it at the corner. */
bool gh_covers_face(const gh_proxy *other, const gh_proxy *body, const gh_corner *corner, int axis);

#endif
