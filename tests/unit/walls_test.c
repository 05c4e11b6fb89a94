/* Properties of wall correction, over seeded random rooms, cell shapes, sizes and speeds. */

#include <stdlib.h>

#include "maps/walls.h"
#include "tests/unit/fixture.h"

enum { SIDE = 16, BLOCKS = 6, ROOMS = 300, MOVES = 300 };

typedef struct Room {
    Random random;
    uint8_t terrain[SIDE * SIDE];
    Map map;
    World world;
    Actor blocks[BLOCKS];
    int block_count;
} Room;

static int roll(Room *room, int low, int high)
{
    return random_between(&room->random, low, high);
}

static void open_room(Room *room, int seed, int rock_percent)
{
    static const Point cells[] = {{16, 16}, {16, 16}, {32, 8}, {4, 4}, {7, 13}, {1, 1}};
    *room = (Room){.random = {(uint64_t)seed}};
    for (int i = 0; i < SIDE * SIDE; i++) {
        room->terrain[i] = roll(room, 1, 100) <= rock_percent ? TERRAIN_WALL : TERRAIN_FLOOR;
    }
    room->map = (Map){.width = SIDE,
                      .height = SIDE,
                      .cell = cells[seed % COUNT_OF(cells)],
                      .terrain = room->terrain};
    room->world.actors.arena = arena_open();
    world_enter(&room->world, &room->map);
}

static void close_room(Room *room)
{
    arena_close(room->world.actors.arena);
}

static Point any_place(Room *room)
{
    int x = roll(room, 0, SIDE * room->world.cell.x - 1);
    return (Point){x, roll(room, 0, SIDE * room->world.cell.y - 1)};
}

/* Size 0, less than a tile, exactly a tile, or wider. */
static int any_size(Room *room)
{
    int half = min_int(room->world.cell.x, room->world.cell.y) / 2;
    int kind = roll(room, 0, 3);
    return kind == 0 ? 0 : kind == 1 ? half : roll(room, 1, kind == 2 ? half : 3 * half);
}

static void add_blocks(Room *room)
{
    for (; room->block_count < BLOCKS; room->block_count++) {
        Actor *block = &room->blocks[room->block_count];
        *block = (Actor){.id = room->block_count + 1, .solid = true};
        int size = any_size(room);
        actor_grid_place(&room->world.actors, block, any_place(room), (Point){size, size});
    }
}

static void put_hero(Room *room, Point centre, int size)
{
    actor_grid_place(&room->world.actors, &room->world.hero, centre, (Point){size, size});
}

static bool is_blocked(const Room *room, Box box)
{
    Box cells = world_cells_under(&room->world, box);
    bool blocked = false;
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            blocked |= world_terrain(&room->world, (Point){x, y}) >= TERRAIN_WALL;
        }
    }
    for (int i = 0; i < room->block_count; i++) {
        blocked |= boxes_overlap(box, actor_box(&room->blocks[i]));
    }
    return blocked;
}

static bool hero_is_blocked(const Room *room)
{
    return is_blocked(room, actor_box(&room->world.hero));
}

static void put_hero_where(Room *room, bool blocked)
{
    do {
        Point centre = any_place(room);
        put_hero(room, centre, any_size(room));
    } while (hero_is_blocked(room) != blocked);
}

static Point any_move(Room *room)
{
    static const int fastest[] = {3, 200, 1700, 9000};
    int speed = roll(room, 1, fastest[roll(room, 0, COUNT_OF(fastest) - 1)]);
    int x = roll(room, -1, 1) * speed;
    return (Point){x, roll(room, -1, 1) * (roll(room, 0, 3) ? speed : roll(room, 0, speed))};
}

/* Makes the move, and checks that it is no jump. */
static Correction walk(Room *room, Point move)
{
    Actor *hero = &room->world.hero;
    Point from = hero->centre;
    Correction result = walls_correct(&room->world, hero, move, CORNERS_EASE);
    int speed = max_int(abs(move.x), abs(move.y));
    assert_in_range(abs(result.centre.x - from.x), 0, speed);
    assert_in_range(abs(result.centre.y - from.y), 0, speed);
    assert_true(sign_int(result.centre.x - from.x) * sign_int(move.x) >= 0);
    assert_true(sign_int(result.centre.y - from.y) * sign_int(move.y) >= 0);
    put_hero(room, result.centre, hero->half.x);
    return result;
}

static void the_box_never_enters_a_wall_and_never_jumps(void **)
{
    for (int seed = 0; seed < ROOMS; seed++) {
        Room room;
        open_room(&room, seed, 3 + seed % 20);
        add_blocks(&room);
        put_hero_where(&room, false);
        for (int i = 0; i < MOVES; i++) {
            Point from = room.world.hero.centre;
            Point move = any_move(&room);
            Correction result = walk(&room, move);
            assert_false(hero_is_blocked(&room));
            assert_true(result.blocked_x || result.blocked_y ||
                        (result.centre.x == from.x + move.x && result.centre.y == from.y + move.y));
        }
        close_room(&room);
    }
}

static void a_straight_move_crosses_nothing_and_stops_flush(void **)
{
    for (int seed = 0; seed < ROOMS; seed++) {
        Room room;
        open_room(&room, seed, 10);
        add_blocks(&room);
        Actor *hero = &room.world.hero;
        for (int i = 0; i < MOVES / 10; i++) {
            put_hero_where(&room, false);
            Point step = direction_step((Direction)roll(&room, DIRECTION_DOWN, DIRECTION_UP));
            int speed = roll(&room, 1, 9000);
            Correction result = walls_correct(
                &room.world, hero, (Point){step.x * speed, step.y * speed}, CORNERS_STOP);
            Box end = box_around(result.centre, hero->half);
            assert_false(is_blocked(&room, box_union(actor_box(hero), end)));
            assert_true(!(result.blocked_x || result.blocked_y) ||
                        is_blocked(&room, box_moved(end, step)));
        }
        close_room(&room);
    }
}

/* Whether holding one direction after another, `legs` at most, gets him out from `start`. */
static bool walks_out(Room *room, Point start, int speed, int legs)
{
    Actor *hero = &room->world.hero;
    for (Direction way = DIRECTION_DOWN; legs > 0 && way <= DIRECTION_UP; way++) {
        Point step = direction_step(way);
        put_hero(room, start, hero->half.x);
        Correction result = {};
        while (hero_is_blocked(room) && !result.blocked_x && !result.blocked_y) {
            result = walk(room, (Point){step.x * speed, step.y * speed});
        }
        if (!hero_is_blocked(room) || walks_out(room, hero->centre, speed, legs - 1)) {
            return true;
        }
    }
    return false;
}

/* Whether any straight line from the hero leads to a place with room to spare. */
static bool has_a_way_out(const Room *room)
{
    Box box = actor_box(&room->world.hero);
    Point cell = room->world.cell;
    bool found = false;
    for (Direction way = DIRECTION_DOWN; way <= DIRECTION_UP; way++) {
        Point step = direction_step(way);
        for (int tiles = 0; tiles < SIDE; tiles++) {
            Point stride = {step.x * cell.x, step.y * cell.y};
            Box there = box_moved(box, (Point){stride.x * tiles, stride.y * tiles});
            found |= !is_blocked(room, there);
        }
    }
    return found;
}

static void he_can_always_walk_out_of_a_wall(void **)
{
    for (int seed = 0; seed < 10 * ROOMS; seed++) {
        Room room;
        open_room(&room, seed, 5 + seed % 50);
        put_hero_where(&room, true);
        Point start = room.world.hero.centre;
        int speed = roll(&room, 20, 700);
        if (has_a_way_out(&room) && !walks_out(&room, start, speed, 3)) {
            fail_msg("stuck in room %d", seed);
        }
        close_room(&room);
    }
}

static void from_the_edge_of_a_wall_he_cannot_cross_it(void **)
{
    Room room;
    open_room(&room, 0, 0);
    for (int y = 0; y < SIDE; y++) {
        room.terrain[y * SIDE + 8] = TERRAIN_WALL;
    }
    for (int speed = 50; speed < 9000; speed *= 2) {
        put_hero(&room, (Point){8 * 1600 - 300, 8000}, 450);
        assert_int_equal(walk(&room, (Point){speed, 0}).centre.x, 8 * 1600 - 300);
        assert_int_equal(walk(&room, (Point){-speed, 0}).centre.x, 8 * 1600 - 300 - speed);
    }
    close_room(&room);
}

static void each_corner_of_a_block_stops_a_knock_alike(void **)
{
    static const int speeds[] = {150, 1599, 1600, 4000};
    enum { MIDDLE = 8 * 1600 + 800, TOUCHING = 800 + 450 };
    Room room;
    open_room(&room, 0, 0);
    room.terrain[8 * SIDE + 8] = TERRAIN_WALL;
    Actor *hero = &room.world.hero;
    for (int i = 0; i < 8 * COUNT_OF(speeds); i++) {
        Point step = direction_step((Direction)(DIRECTION_DOWN + i % 4));
        int aside = (i & 4 ? 1 : -1) * (TOUCHING - SUBPIXELS);
        Point flush = {MIDDLE - step.x * TOUCHING + step.y * aside,
                       MIDDLE - step.y * TOUCHING + step.x * aside};
        Point move = {step.x * speeds[i / 8], step.y * speeds[i / 8]};
        put_hero(&room, (Point){flush.x - step.x * 100, flush.y - step.y * 100}, 450);
        Correction stopped = walls_correct(&room.world, hero, move, CORNERS_STOP);
        assert_memory_equal(&stopped.centre, &flush, sizeof flush);
        Correction eased = walls_correct(&room.world, hero, move, CORNERS_EASE);
        assert_true(eased.blocked_x || eased.blocked_y);
        assert_int_equal(abs(eased.centre.x - flush.x) + abs(eased.centre.y - flush.y),
                         min_int(speeds[i / 8] - 100, SUBPIXELS));
    }
    close_room(&room);
}

static bool count_actor(Actor *, void *count)
{
    ++*(int *)count;
    return false;
}

static void the_grid_finds_each_actor_in_a_box_once(void **)
{
    Room room;
    open_room(&room, 0, 0);
    Actor actors[100] = {};
    actor_grid_remove(&room.world.hero);
    for (int i = 0; i < 5000; i++) {
        int size = roll(&room, 0, 1 << roll(&room, 4, 16));
        Point centre = {roll(&room, -50000, 90000), roll(&room, -50000, 90000)};
        actor_grid_place(&room.world.actors, &actors[i % COUNT_OF(actors)], centre,
                         (Point){size, size / 2});
        Box box = box_around(any_place(&room), (Point){size + 1, 3000});
        int found = 0;
        actor_grid_find(&room.world.actors, box, count_actor, &found);
        for (int j = 0; j < COUNT_OF(actors); j++) {
            found -= actors[j].bucket && boxes_overlap(actor_box(&actors[j]), box);
        }
        assert_int_equal(found, 0);
    }
    close_room(&room);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_box_never_enters_a_wall_and_never_jumps),
        cmocka_unit_test(a_straight_move_crosses_nothing_and_stops_flush),
        cmocka_unit_test(he_can_always_walk_out_of_a_wall),
        cmocka_unit_test(from_the_edge_of_a_wall_he_cannot_cross_it),
        cmocka_unit_test(each_corner_of_a_block_stops_a_knock_alike),
        cmocka_unit_test(the_grid_finds_each_actor_in_a_box_once),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
