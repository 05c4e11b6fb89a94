/* The outline of one of Tiled's objects. */
#ifndef RMRUN_MAPS_READ_TILED_SHAPE_H
#define RMRUN_MAPS_READ_TILED_SHAPE_H
#include "maps/zone.h"

/* Map pixels. */
typedef struct Corner {
    double x, y;
} Corner;

typedef struct Shape {
    Corner corners[LIMIT_ZONE_CORNERS];
    int count;
} Shape;

void shape_rectangle(Shape *shape, Corner top_left, Corner size);
void shape_ellipse(Shape *shape, Corner top_left, Corner size);
/* `points` is a list of {x, y}, from `origin`. */
void shape_polygon(Shape *shape, Corner origin, Json points);
/* Clockwise. */
void shape_turn(Shape *shape, Corner pivot, double degrees);
/* The box around it, in `units` to the pixel, to the nearest. */
Box shape_bounds(const Shape *shape, int units);
bool shape_holds(const Shape *shape, Corner point);

#endif
