#include "maps/read/tiled/shape.h"

#include <math.h>

enum { ELLIPSE_CORNERS = 32 };

void shape_rectangle(Shape *shape, Corner top_left, Corner size)
{
    shape->count = 4;
    shape->corners[0] = top_left;
    shape->corners[1] = (Corner){top_left.x + size.x, top_left.y};
    shape->corners[2] = (Corner){top_left.x + size.x, top_left.y + size.y};
    shape->corners[3] = (Corner){top_left.x, top_left.y + size.y};
}

void shape_ellipse(Shape *shape, Corner top_left, Corner size)
{
    shape->count = ELLIPSE_CORNERS;
    for (int i = 0; i < ELLIPSE_CORNERS; i++) {
        double angle = 2 * M_PI * i / ELLIPSE_CORNERS;
        shape->corners[i] = (Corner){top_left.x + size.x * (1 + cos(angle)) / 2,
                                     top_left.y + size.y * (1 + sin(angle)) / 2};
    }
}

void shape_polygon(Shape *shape, Corner origin, Json points)
{
    shape->count = 0;
    shape->corners[0] = origin;
    for (Json point = json_first(points); point.node; point = json_next(point)) {
        if (shape->count == LIMIT_ZONE_CORNERS) {
            json_fail(points, "past the limit of %d corners", LIMIT_ZONE_CORNERS);
            return;
        }
        shape->corners[shape->count++] = (Corner){
            origin.x + json_number(json_get(point, "x"), -LIMIT_MAP_PIXEL, LIMIT_MAP_PIXEL),
            origin.y + json_number(json_get(point, "y"), -LIMIT_MAP_PIXEL, LIMIT_MAP_PIXEL)};
    }
    shape->count = max_int(shape->count, 1);
}

void shape_turn(Shape *shape, Corner pivot, double degrees)
{
    double sine = sin(degrees * M_PI / 180);
    double cosine = cos(degrees * M_PI / 180);
    for (int i = 0; i < shape->count; i++) {
        Corner arm = {shape->corners[i].x - pivot.x, shape->corners[i].y - pivot.y};
        shape->corners[i] = (Corner){pivot.x + arm.x * cosine - arm.y * sine,
                                     pivot.y + arm.x * sine + arm.y * cosine};
    }
}

Box shape_bounds(const Shape *shape, int units)
{
    Box bounds = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int i = 0; i < shape->count; i++) {
        int x = (int)lround(shape->corners[i].x * units);
        int y = (int)lround(shape->corners[i].y * units);
        bounds = box_union(bounds, (Box){x, y, x, y});
    }
    return bounds;
}

bool shape_holds(const Shape *shape, Corner point)
{
    bool inside = false;
    Corner from = shape->corners[shape->count - 1];
    for (int i = 0; i < shape->count; from = shape->corners[i++]) {
        Corner to = shape->corners[i];
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y)) {
            inside = !inside;
        }
    }
    return inside;
}
