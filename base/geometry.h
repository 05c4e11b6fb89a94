/* Points, rectangles and the four directions. y grows downward. */
#ifndef RMRUN_BASE_GEOMETRY_H
#define RMRUN_BASE_GEOMETRY_H
#include <stdbool.h>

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
    DIRECTION_DOWN = 1,
    DIRECTION_LEFT,
    DIRECTION_RIGHT,
    DIRECTION_UP
} Direction;

static inline Point direction_step(Direction direction)
{
    return (Point){(direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT),
                   (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP)};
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
