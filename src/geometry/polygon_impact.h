/* The part of gh_find_impact that deals with polygons. */
#ifndef GH_POLYGON_IMPACT_H
#define GH_POLYGON_IMPACT_H

#include "geometry/impact.h"

/* For an origin that starts outside. */
bool gh_polygon_impact(const gh_polygon *polygon, const int32_t *move, bool is_ray, gh_impact *impact);

#endif
