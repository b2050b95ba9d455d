/* Which features of two shapes meet, given the normal of their contact. They are convex, unless it says otherwise. */
#ifndef GH_SUPPORT_H
#define GH_SUPPORT_H

#include "geometry/proxy.h"

/* Writes a point at which the shape touches the body, out of which the normal points. */
void gh_contact_point(const gh_proxy *body, const gh_proxy *shape, const double *normal, double *point);

/* How far any shape reaches in a direction of length 1. */
double gh_reach_along(const gh_proxy *proxy, const double *direction);

/* Of the face or corner of the core that has this normal, the end that lies furthest in the direction. */
gh_point gh_face_end(const gh_proxy *proxy, const double *normal, const double *direction);

/* The most, in radians, by which rounding its ends can have turned the edge that faces the direction best. */
double gh_edge_doubt(const gh_proxy *proxy, const double *direction);

#endif
