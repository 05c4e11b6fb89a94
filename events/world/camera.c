/* Where the screen looks. */
#include "events/args.h"
#include "events/game.h"
#include "pictures/map_view.h"

static int follow(int target, int screen, int extent)
{
    return extent <= screen
               ? (extent - screen) / 2
               : clamp_int(floor_div(target, SUBPIXELS) - screen / 2, 0, extent - screen);
}

static int command_update(lua_State *lua)
{
    Game *game = game_of(lua);
    World *world = &game->world;
    Point screen = game->library->project.screen;
    world->camera.x =
        follow(world->hero.centre.x, screen.x, world->map->width * world->map->cell.x);
    world->camera.y =
        follow(world->hero.centre.y, screen.y, world->map->height * world->map->cell.y);
    return 0;
}

static void open_camera(Game *game, Error *error)
{
    (void)error;
    static const luaL_Reg commands[] = {{"update", command_update}, {NULL, NULL}};
    args_register(game->lua, "camera", commands);
}

static void draw_map(const Game *game, Scene *scene)
{
    map_view_add(scene, &game->world);
}

const Feature camera_feature = {.name = "camera", .open = open_camera, .draw = draw_map};
