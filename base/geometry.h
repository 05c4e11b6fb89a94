/* Points, rectangles and the four directions. y grows downward. */
#ifndef RMRUN_BASE_GEOMETRY_H
#define RMRUN_BASE_GEOMETRY_H
#include <stdlib.h>

#include "base/arith.h"

enum { SUBPIXELS = 100 }; /* To the pixel. */

typedef struct Point {
    int x, y;
} Point;

/* From `left` and `top` up to, but not including, `right` and `bottom`. */
typedef struct Box {
    int left, top, right, bottom;
} Box;

/* Numbered as the variable `direction` is. */
typedef enum Direction {
    DIRECTION_NONE,
    DIRECTION_DOWN,
    DIRECTION_LEFT,
    DIRECTION_RIGHT,
    DIRECTION_UP
} Direction;

static inline Point direction_step(Direction direction)
{
    return (Point){(direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT),
                   (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP)};
}

/* Of the four directions, the nearest to `way`. On a diagonal the horizontal wins. */
static inline Direction direction_along(Point way)
{
    if (abs(way.x) >= abs(way.y)) {
        return way.x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
    }
    return way.y > 0 ? DIRECTION_DOWN : DIRECTION_UP;
}

static inline Point point_plus(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_times(Point point, int factor)
{
    return (Point){point.x * factor, point.y * factor};
}

/* -1, 0 or 1 on each axis. */
static inline Point point_sign(Point point)
{
    return (Point){sign_int(point.x), sign_int(point.y)};
}

static inline Point point_clamp(Point point, int limit)
{
    return (Point){clamp_int(point.x, -limit, limit), clamp_int(point.y, -limit, limit)};
}

static inline bool points_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Box box_at(int x, int y, int width, int height)
{
    return (Box){x, y, x + width, y + height};
}

static inline Box box_around(Point centre, Point half)
{
    return (Box){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

static inline int box_width(Box box)
{
    return box.right - box.left;
}
static inline int box_height(Box box)
{
    return box.bottom - box.top;
}
static inline bool box_is_empty(Box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline Point box_centre(Box box)
{
    return (Point){box.left + box_width(box) / 2, box.top + box_height(box) / 2};
}

static inline Box box_grown(Box box, int by)
{
    return (Box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static inline bool box_holds(Box box, Point point)
{
    return point.x >= box.left && point.x < box.right && point.y >= box.top && point.y < box.bottom;
}

static inline bool boxes_overlap(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline Box box_moved(Box box, Point by)
{
    return (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline Box box_intersection(Box a, Box b)
{
    return (Box){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                 min_int(a.bottom, b.bottom)};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                 max_int(a.bottom, b.bottom)};
}

#endif
