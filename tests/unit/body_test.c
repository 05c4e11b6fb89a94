#include "maps/body.h"

#include "tests/unit/fixture.h"

enum { SIDE = 12, ROUNDS = 2000 };

static bool is_in_wall(const World *world, const Actor *actor)
{
    Box cells = world_cells_under(world, actor_box(actor));
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            if (world_terrain(world, (Point){x, y}) >= TERRAIN_WALL) {
                return true;
            }
        }
    }
    return false;
}

static void scatter_walls(World *world, Random *random)
{
    for (int y = 1; y <= SIDE; y++) {
        for (int x = 1; x <= SIDE; x++) {
            bool wall = random_between(random, 0, 3) == 0;
            world_set_terrain(world, (Point){x, y}, wall ? TERRAIN_WALL : TERRAIN_FLOOR);
        }
    }
}

static Point random_point(Random *random, int low, int high)
{
    int x = random_between(random, low, high);
    return (Point){x, random_between(random, low, high)};
}

static void a_resized_box_is_never_in_a_wall(void **)
{
    Game *game = fixture_open("tests/games/kit");
    World *world = &game->world;
    Random random = {1};
    int whole = 0;
    for (int round = 0; round < ROUNDS; round++) {
        scatter_walls(world, &random);
        Actor actor = {.id = 1, .passes_hero = true};
        do {
            Point centre = random_point(&random, 0, SIDE * world->cell.x);
            actor_grid_place(&world->actors, &actor, centre, random_point(&random, 1, 700));
        } while (is_in_wall(world, &actor));
        Point half = random_point(&random, 1, 2000);
        body_resize(world, &actor, half);
        assert_false(is_in_wall(world, &actor));
        assert_true(actor.half.x <= half.x && actor.half.y <= half.y);
        whole += actor.half.x == half.x && actor.half.y == half.y;
        actor_grid_remove(&actor);
    }
    assert_in_range(whole, ROUNDS / 4, ROUNDS - 1);
    fixture_close(game);
}

static void friction_stops_any_speed_and_treats_opposites_alike(void **)
{
    Random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        Point speed = random_point(&random, -500, 500);
        int friction = random_between(&random, 1, 30);
        for (int frames = 0; speed.x || speed.y; frames++) {
            Point opposite = body_slow((Point){-speed.x, -speed.y}, friction);
            speed = body_slow(speed, friction);
            assert_true(opposite.x == -speed.x && opposite.y == -speed.y);
            assert_true(frames <= 710 / friction);
        }
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resized_box_is_never_in_a_wall),
        cmocka_unit_test(friction_stops_any_speed_and_treats_opposites_alike),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
