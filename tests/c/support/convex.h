/* Makes up turned rectangles, outlines and concave bodies, and tests what a space holds of them by brute force. */
#ifndef TEST_CONVEX_H
#define TEST_CONVEX_H

#include "scene.h"

enum { MOST_PARTS = 4 };

/* It points into itself, so it is never copied. */
typedef struct figure {
    gh_shape shape;
    gh_outline parts[MOST_PARTS];
    double points[MOST_PARTS][2 * GH_MAX_POINTS];
} figure;

/* A shape of any type, placed and sized as the scene's own are. Few are refused, unless the scene is spoiled. */
void roll_figure(dice *d, const scene *s, figure *made);

/* Figures as a table, with a column of exact size for every field. */
typedef struct figure_table {
    double *values[GH_FIELD_COUNT];
    gh_bodies table;
} figure_table;

/* Each row is on, has a mass of 1 and neither moves nor has moved. */
void open_figure_table(figure_table *made, const figure *figures, uint32_t count);
void close_figure_table(figure_table *made);

/* In steps. */
typedef struct convex {
    int64_t x[GH_MAX_POINTS], y[GH_MAX_POINTS], radius;
    uint32_t count;
    bool is_round;
} convex;

typedef struct solid {
    convex parts[MOST_PARTS];
    uint32_t count; /* 0 for a row that is off */
} solid;

/* Takes what gh_space_shape_of gave for the figure, and checks that it turns the right way. */
void read_solid(solid *held, const gh_outline *outline, const figure *given, uint32_t resolution);

/* A shape none of whose parts has area moves as one that is a step larger. */
void grow_speck(solid *held);

void move_solid(solid *held, int64_t dx, int64_t dy);

/* Above 0 if they have a depth above 0, and 0 if they just touch. */
int solid_contact(const solid *a, const solid *b);

bool solid_overlap(const solid *a, const solid *b);

#endif
