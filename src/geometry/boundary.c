/* Faces are worked on as whole lines and arcs as whole circles. Each point found is then checked against both
 * boundaries. */
#include "geometry/boundary.h"

#include <math.h>

/* In steps. Doubles hold any place to within a twentieth of this. */
static const double ROUNDING = 1e-5;

/* In radians. */
static const double PARALLEL = 1e-12;

GH_INLINE double cross(const double *a, const double *b) {
    return a[0] * b[1] - a[1] * b[0];
}

static void add_piece(gh_boundary *boundary, const gh_edge *edge, const gh_edge *next) {
    gh_boundary_piece *piece = boundary->pieces + boundary->count++;
    piece->corner[0] = (double)edge->x;
    piece->corner[1] = (double)edge->y;
    gh_edge_normal(edge, piece->normal);
    piece->length = cross(piece->normal, (double[]){(double)(next->x - edge->x), (double)(next->y - edge->y)});
}

void gh_boundary_of(const gh_minkowski *difference, gh_boundary *boundary) {
    gh_edge box[5];
    const gh_edge *edges = difference->is_polygon ? difference->polygon.edges : box;
    uint32_t count = difference->is_polygon ? difference->polygon.count : 4;

    if (!difference->is_polygon) {
        const int64_t *low = difference->low, *high = difference->high;
        box[0] = box[4] = (gh_edge){.x = low[0], .y = low[1], .dx = 1, .dy = 0};
        box[1] = (gh_edge){.x = high[0], .y = low[1], .dx = 0, .dy = 1};
        box[2] = (gh_edge){.x = high[0], .y = high[1], .dx = -1, .dy = 0};
        box[3] = (gh_edge){.x = low[0], .y = high[1], .dx = 0, .dy = -1};
    }

    boundary->radius = (double)difference->radius;
    for (boundary->count = 0; boundary->count < count;)
        add_piece(boundary, edges + boundary->count, edges + boundary->count + 1);
}

/* A face or an arc. Each piece has both, in turn. */
typedef struct curve {
    const gh_boundary *boundary;
    const gh_boundary_piece *piece;
    bool is_arc;
} curve;

GH_INLINE curve curve_at(const gh_boundary *boundary, uint32_t at) {
    return (curve){boundary, boundary->pieces + at / 2, at % 2};
}

/* False if the point is beyond either end of the curve. Otherwise writes the curve's normal there, and how far outside
 * the point is. */
static bool locate(const curve *c, const double *point, double *normal, double *height) {
    const gh_boundary_piece *piece = c->piece,
                            *before = piece == c->boundary->pieces ? piece + c->boundary->count - 1 : piece - 1;
    const double offset[] = {point[0] - piece->corner[0], point[1] - piece->corner[1]};
    double along = cross(piece->normal, offset), distance = sqrt(gh_dot_product(offset, offset));

    bool turns = c->is_arc && distance > 0;
    normal[0] = turns ? offset[0] / distance : piece->normal[0];
    normal[1] = turns ? offset[1] / distance : piece->normal[1];
    *height = gh_dot_product(normal, offset) - c->boundary->radius;

    if (!c->is_arc) return along >= -ROUNDING && along <= piece->length + ROUNDING;
    bool faces_out = gh_dot_product(offset, piece->normal) + gh_dot_product(offset, before->normal) >= 0;
    return c->boundary->radius > 0 && faces_out && along <= ROUNDING && cross(before->normal, offset) >= -ROUNDING;
}

bool gh_boundary_encloses(const gh_boundary *boundary, const double *point) {
    for (uint32_t at = 0; at < 2 * boundary->count; at++) {
        curve c = curve_at(boundary, at);
        double normal[2], height;
        bool is_beside = locate(&c, point, normal, &height);
        if ((is_beside || !c.is_arc) && height > -ROUNDING) return false;
    }
    return true;
}

void gh_boundary_nearest_points(const gh_boundary *boundary, gh_boundary_point_fn *take, void *context) {
    for (uint32_t at = 0; at < 2 * boundary->count; at++) {
        curve c = curve_at(boundary, at);
        double normal[2], height;
        if (locate(&c, (double[]){0, 0}, normal, &height) && height < 0)
            take(context, (double[]){-height * normal[0], -height * normal[1]}, normal, normal);
    }
}

void gh_boundary_tangents(const gh_boundary *boundary, gh_boundary_point_fn *take, void *context) {
    for (int side = -1; side <= 1; side += 2) {
        double best[2] = {0, 0};
        for (uint32_t at = 0; at < boundary->count; at++) {
            const double *corner = boundary->pieces[at].corner, across = side * boundary->radius;
            double squared = gh_dot_product(corner, corner) - across * across, along = squared > 0 ? sqrt(squared) : 0;
            const double way[] = {along * corner[0] - across * corner[1], along * corner[1] + across * corner[0]};
            if (side * cross(best, way) >= 0) __builtin_memcpy(best, way, sizeof way);
        }
        take(context, best, NULL, NULL);
    }
}

/* The points whose product with the unit normal is the offset. */
typedef struct line {
    double normal[2], offset;
} line;

static line line_of(const curve *face) {
    const double *normal = face->piece->normal;
    return (line){{normal[0], normal[1]}, gh_dot_product(normal, face->piece->corner) + face->boundary->radius};
}

/* The line through the crossings of two circles. False if they have one centre. */
static bool find_chord(const curve *a, const curve *b, line *chord) {
    const double *centre = a->piece->corner;
    const double apart[] = {b->piece->corner[0] - centre[0], b->piece->corner[1] - centre[1]};
    double squared = gh_dot_product(apart, apart), distance = sqrt(squared), ra = a->boundary->radius,
           rb = b->boundary->radius;
    if (squared == 0) return false;

    *chord = (line){{apart[0] / distance, apart[1] / distance}, (squared + (ra - rb) * (ra + rb)) / (2 * distance)};
    chord->offset += gh_dot_product(chord->normal, centre);
    return true;
}

/* Writes where the whole lines or circles meet, and returns at how many points. If only one is an arc, it is `a`. */
static int meet(const curve *a, const curve *b, double points[2][2]) {
    line cut = line_of(b);
    const double *normal = cut.normal;

    if (!a->is_arc) {
        line other = line_of(a);
        double sine = cross(other.normal, normal);
        if (fabs(sine) < PARALLEL) return 0;
        points[0][0] = (other.offset * normal[1] - cut.offset * other.normal[1]) / sine;
        points[0][1] = (cut.offset * other.normal[0] - other.offset * normal[0]) / sine;
        return 1;
    }

    if (b->is_arc && !find_chord(a, b, &cut)) return 0;
    const double *centre = a->piece->corner;
    double radius = a->boundary->radius, height = cut.offset - gh_dot_product(normal, centre),
           spare = radius - fabs(height);
    if (spare < -ROUNDING) return 0;

    double half = spare > 0 ? sqrt(spare * (radius + fabs(height))) : 0;
    for (int nth = 0; nth < 2; nth++, half = -half) {
        points[nth][0] = centre[0] + height * normal[0] - half * normal[1];
        points[nth][1] = centre[1] + height * normal[1] + half * normal[0];
    }
    return 2;
}

void gh_boundary_crossings(const gh_boundary *a, const gh_boundary *b, gh_boundary_point_fn *take, void *context) {
    for (uint32_t i = 0; i<2 * a->count; i += a->radius> 0 ? 1 : 2) {
        for (uint32_t j = 0; j<2 * b->count; j += b->radius> 0 ? 1 : 2) {
            curve of_a = curve_at(a, i), of_b = curve_at(b, j);
            double points[2][2], normals[2][2], height;
            int count = of_a.is_arc ? meet(&of_a, &of_b, points) : meet(&of_b, &of_a, points);

            for (int nth = 0; nth < count; nth++)
                if (locate(&of_a, points[nth], normals[0], &height) && locate(&of_b, points[nth], normals[1], &height))
                    take(context, points[nth], normals[0], normals[1]);
        }
    }
}
