#include "maps/zone_search.h"

#include <stdlib.h>

/* Geometry is done in half subpixels: corners are even, and the middles of subpixels are odd. */
static Point corner_of(const Zone *zone, int index)
{
    Point corner = zone->corners[index == zone->corner_count ? 0 : index];
    return (Point){2 * corner.x, 2 * corner.y};
}

static Point middle_of(Point subpixel)
{
    return (Point){2 * subpixel.x + 1, 2 * subpixel.y + 1};
}

/* Its sign tells on which side of the line from `a` to `b` the point is. */
static int64_t side_of(Point a, Point b, Point point)
{
    return (int64_t)(b.x - a.x) * (point.y - a.y) - (int64_t)(b.y - a.y) * (point.x - a.x);
}

/* The smallest box that holds both. */
static Box box_between(Point a, Point b)
{
    return box_union(box_at(a.x, a.y, 1, 1), box_at(b.x, b.y, 1, 1));
}

static bool edge_meets(Point a, Point b, Box box)
{
    if (!boxes_overlap(box_between(a, b), box)) {
        return false;
    }
    /* The two corners of the box that are farthest from the line, one on each side. */
    bool falls = (b.x > a.x) == (b.y > a.y);
    int64_t first = side_of(a, b, (Point){box.left, falls ? box.bottom - 1 : box.top});
    int64_t second = side_of(a, b, (Point){box.right - 1, falls ? box.top : box.bottom - 1});
    return (first <= 0 && second >= 0) || (first >= 0 && second <= 0);
}

static bool outline_meets(const Zone *zone, void *box)
{
    for (int i = 0; i < zone->corner_count; i++) {
        if (edge_meets(corner_of(zone, i), corner_of(zone, i + 1), *(const Box *)box)) {
            return true;
        }
    }
    return false;
}

/* Counts the edges to the right of the point. */
static bool outline_holds(const Zone *zone, Point point)
{
    bool inside = false;
    for (int i = 0; i < zone->corner_count; i++) {
        Point a = corner_of(zone, i);
        Point b = corner_of(zone, i + 1);
        if ((a.y > point.y) != (b.y > point.y)) {
            inside ^= (a.y < b.y ? side_of(a, b, point) : side_of(b, a, point)) > 0;
        }
    }
    return inside;
}

bool zone_holds(const Zone *zone, Point point)
{
    return box_holds(zone->bounds, point) && outline_holds(zone, middle_of(point));
}

bool zone_is_within(const Zone *zone, const Zone *outer)
{
    while (zone && zone != outer) {
        zone = zone->outer;
    }
    return zone != nullptr;
}

/* The tree over a run of nodes has the middle one as its root, and the halves as its branches. */

static int compare_across(const void *left, const void *right)
{
    Box a = ((const ZoneNode *)left)->zone->bounds;
    Box b = ((const ZoneNode *)right)->zone->bounds;
    return sign_int(a.left + a.right - b.left - b.right);
}

static int compare_down(const void *left, const void *right)
{
    Box a = ((const ZoneNode *)left)->zone->bounds;
    Box b = ((const ZoneNode *)right)->zone->bounds;
    return sign_int(a.top + a.bottom - b.top - b.bottom);
}

static void build_branch(ZoneNode *nodes, int count)
{
    if (count == 0) {
        return;
    }
    Box bounds = nodes[0].zone->bounds;
    Box starts = box_at(bounds.left, bounds.top, 0, 0);
    for (int i = 1; i < count; i++) {
        Box own = nodes[i].zone->bounds;
        bounds = box_union(bounds, own);
        starts = box_union(starts, box_at(own.left, own.top, 0, 0));
    }
    qsort(nodes, (size_t)count, sizeof *nodes,
          box_width(starts) > box_height(starts) ? compare_across : compare_down);
    int middle = count / 2;
    nodes[middle].bounds = bounds;
    build_branch(nodes, middle);
    build_branch(nodes + middle + 1, count - middle - 1);
}

void zones_build_tree(Map *map)
{
    ZoneNode *nodes = memory_new((size_t)map->zone_count, sizeof *nodes);
    for (int i = 0; i < map->zone_count; i++) {
        nodes[i].zone = &map->zones[i];
    }
    build_branch(nodes, map->zone_count);
    for (int i = 0; i < map->zone_count; i++) {
        map->zones[i].node = nodes[i];
    }
    free(nodes);
}

static const Zone *find_in_branch(const Zone *run, int count, Box box, ZoneVisit *visit,
                                  void *context)
{
    int middle = count / 2;
    if (count == 0 || !boxes_overlap(run[middle].node.bounds, box)) {
        return nullptr;
    }
    const Zone *found = run[middle].node.zone;
    if (boxes_overlap(found->bounds, box) && visit(found, context)) {
        return found;
    }
    found = find_in_branch(run, middle, box, visit, context);
    return found ? found
                 : find_in_branch(run + middle + 1, count - middle - 1, box, visit, context);
}

const Zone *zones_find(const Map *map, Box box, ZoneVisit *visit, void *context)
{
    return find_in_branch(map->zones, map->zone_count, box, visit, context);
}

typedef struct OuterSearch {
    const Zone *inner, *best;
    int around;
} OuterSearch;

static int64_t area_of(const Zone *zone)
{
    return (int64_t)box_width(zone->bounds) * box_height(zone->bounds);
}

static bool outline_covers(const Zone *zone, Point point)
{
    Box spot = box_at(point.x, point.y, 1, 1);
    return outline_holds(zone, point) || outline_meets(zone, &spot);
}

/* Judges by the corners and the middles of the edges. */
static bool lies_inside(const Zone *inner, const Zone *outer)
{
    for (int i = 0; i < inner->corner_count; i++) {
        Point a = corner_of(inner, i);
        Point b = corner_of(inner, i + 1);
        if (!outline_covers(outer, a) ||
            !outline_covers(outer, (Point){(a.x + b.x) / 2, (a.y + b.y) / 2})) {
            return false;
        }
    }
    return true;
}

/* An order with no ties, so that no two zones lie inside each other. */
static bool is_smaller(const Zone *a, const Zone *b)
{
    return area_of(a) != area_of(b) ? area_of(a) < area_of(b) : a > b;
}

static bool consider_outer(const Zone *zone, void *context)
{
    OuterSearch *search = context;
    const Zone *inner = search->inner;
    if (zone == inner || zone->bounds.right < inner->bounds.right ||
        zone->bounds.bottom < inner->bounds.bottom) {
        return false;
    }
    if (is_smaller(inner, zone) && (!search->best || is_smaller(zone, search->best)) &&
        lies_inside(inner, zone)) {
        search->best = zone;
    }
    return ++search->around > LIMIT_ZONE_NESTING;
}

bool zone_find_outer(const Map *map, const Zone *zone, const Zone **outer)
{
    OuterSearch search = {.inner = zone};
    bool too_many =
        zones_find(map, box_at(zone->bounds.left, zone->bounds.top, 1, 1), consider_outer, &search);
    *outer = search.best;
    return !too_many;
}

typedef struct PointSearch {
    Point point;
    const Zone *kept, *best;
} PointSearch;

static bool outranks(const Zone *a, const Zone *b)
{
    if ((a->kind == ZONE_PLAIN) != (b->kind == ZONE_PLAIN)) {
        return b->kind == ZONE_PLAIN;
    }
    return a->depth != b->depth ? a->depth > b->depth : a > b;
}

static bool consider_holder(const Zone *zone, void *context)
{
    PointSearch *search = context;
    const Zone *kept = search->kept;
    bool may_win = !kept || zone_is_within(zone, kept) ||
                   (zone->kind != ZONE_PLAIN && kept->kind == ZONE_PLAIN);
    if (may_win && (!search->best || outranks(zone, search->best)) &&
        zone_holds(zone, search->point)) {
        search->best = zone;
    }
    return false;
}

const Zone *zone_at(const Map *map, Point point, const Zone *previous)
{
    while (previous && !zone_holds(previous, point)) {
        previous = previous->outer;
    }
    PointSearch search = {point, previous, previous};
    zones_find(map, box_at(point.x, point.y, 1, 1), consider_holder, &search);
    return search.best;
}

static int path_length(const ZonePath *path)
{
    return max_int(abs(path->to.x - path->from.x), abs(path->to.y - path->from.y));
}

static Point path_point(const ZonePath *path, int step)
{
    return point_between(path->from, path->to, step, path_length(path));
}

/* Halves the stretch until it is one step long, and drops each half that no edge meets. */
static int first_crossing(const Map *map, const ZonePath *path, int after, int last)
{
    Point a = path_point(path, after);
    Point b = path_point(path, last);
    Box swept = box_between(middle_of(a), middle_of(b));
    if (!zones_find(map, box_between(a, b), outline_meets, &swept)) {
        return 0;
    }
    if (last - after == 1) {
        return last;
    }
    int middle = after + (last - after) / 2;
    int step = first_crossing(map, path, after, middle);
    return step ? step : first_crossing(map, path, middle, last);
}

bool zone_path_next(const Map *map, ZonePath *path, Point *point)
{
    int length = path_length(path);
    int step =
        path->steps_taken < length ? first_crossing(map, path, path->steps_taken, length) : 0;
    if (step) {
        path->steps_taken = step;
        *point = path_point(path, step);
    }
    return step != 0;
}
