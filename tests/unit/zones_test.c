/* The tree and the path search, against looking at every zone and every step. */
#include "tests/unit/fixture.h"

#include <stdlib.h>

#include "base/random.h"
#include "maps/zone_search.h"

enum { SIDE = 300, ZONES = 40, PATHS = 300, SEEDS = 10 };

/* Its cells are one pixel, so that corners fall on any subpixel. */
static Map *random_map(Random *random)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < ZONES; i++) {
        cJSON *zone = cJSON_CreateObject();
        cJSON *polygon = cJSON_AddArrayToObject(zone, "polygon");
        Point origin = {random_between(random, 0, SIDE), random_between(random, 0, SIDE)};
        for (int corner = 0, count = random_between(random, 4, 8); corner < count; corner++) {
            double at[] = {
                (origin.x + (corner ? random_between(random, 1, 80) : 0)) / (double)SUBPIXELS,
                (origin.y + (corner ? random_between(random, 1, 80) : 0)) / (double)SUBPIXELS};
            cJSON_AddItemToArray(polygon, cJSON_CreateDoubleArray(at, 2));
        }
        cJSON_AddItemToArray(list, zone);
    }
    Map *map = memory_new(1, sizeof *map);
    *map = (Map){.width = SIDE, .height = SIDE, .cell = {1, 1}, .kept = list};
    Error error = {};
    zones_read(map, json_root(list, "zones", &error));
    assert_false(error.failed);
    return map;
}

static Point random_point(Random *random)
{
    return (Point){random_between(random, -10, SIDE), random_between(random, -10, SIDE)};
}

static uint64_t holders(const Map *map, Point point)
{
    uint64_t bits = 0;
    for (int i = 0; i < map->zone_count; i++) {
        bits |= (uint64_t)zone_holds(&map->zones[i], point) << i;
    }
    return bits;
}

static void check_path(const Map *map, ZonePath path)
{
    int length = max_int(abs(path.to.x - path.from.x), abs(path.to.y - path.from.y));
    uint64_t before = holders(map, path.from);
    for (int step = 1; step <= length; step++) {
        Point point = point_between(path.from, path.to, step, length);
        uint64_t now = holders(map, point);
        for (Point stop; now != before && path.steps_taken < step;) {
            assert_true(zone_path_next(map, &path, &stop));
        }
        assert_true(now == before || path.steps_taken == step);
        const Zone *zone = zone_at(map, point, nullptr);
        assert_true(zone ? now >> (zone - map->zones) & 1 : !now);
        before = now;
    }
}

static void a_path_stops_at_every_edge(void **)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Random random = {seed};
        Map *map = random_map(&random);
        for (int i = 0; i < PATHS; i++) {
            Point from = random_point(&random);
            check_path(map, (ZonePath){.from = from, .to = random_point(&random)});
        }
        map_free(map);
    }
}

static void zones_that_share_an_edge_have_no_gap_and_no_overlap(void **)
{
    const Point corners[] = {{0, 0}, {90, 0}, {90, 90}, {0, 90}, {0, 0}};
    Box bounds = box_at(0, 0, 90, 90);
    Zone upper = {.corners = corners, .corner_count = 3, .bounds = bounds};
    Zone lower = {.corners = corners + 2, .corner_count = 3, .bounds = bounds};
    for (int y = -1; y <= 90; y++) {
        for (int x = -1; x <= 90; x++) {
            Point point = {x, y};
            assert_int_equal(zone_holds(&upper, point) + zone_holds(&lower, point),
                             box_holds(bounds, point));
        }
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_stops_at_every_edge),
        cmocka_unit_test(zones_that_share_an_edge_have_no_gap_and_no_overlap),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
