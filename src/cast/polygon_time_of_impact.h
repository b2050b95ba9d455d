/* The part of gh_time_of_impact that deals with polygons. */
#ifndef GH_POLYGON_TIME_OF_IMPACT_H
#define GH_POLYGON_TIME_OF_IMPACT_H

#include "cast/time_of_impact.h"

/* For an origin that starts outside. */
bool gh_polygon_time_of_impact(const gh_minkowski_polygon *polygon, const int32_t *move, bool is_ray, gh_toi *toi);

#endif
