/* The `camera` commands, and the camera's share of a frame. */
#include "events/world/camera.h"

#include <stdlib.h>

#include "events/actors.h"
#include "events/args.h"
#include "events/map_events/map_events.h"
#include "pictures/map_view.h"

enum { DEFAULT_PAN_SPEED = 200 }; /* Subpixels a frame. */

static void show(Game *game)
{
    const Camera *camera = game->camera;
    game->world.camera = camera_position(&camera->view);
    game->busy &= ~(unsigned)BUSY_CAMERA;
    if (camera->view.sliding && camera->target->id == HERO_ID) {
        game->busy |= BUSY_CAMERA;
    }
}

void camera_jump_to_target(Game *game)
{
    View *view = &game->camera->view;
    view->focus = actor_pixel(game->camera->target);
    camera_glide(view, game->world.camera, 0);
    show(game);
}

static int command_update(lua_State *lua)
{
    Game *game = game_of(lua);
    View *view = &game->camera->view;
    if (game->busy & BUSY_TRANSFER) {
        view->focus = actor_pixel(game->camera->target);
    }
    camera_track(view, actor_pixel(game->camera->target));
    show(game);
    return 0;
}

static int wait_for_glide(lua_State *lua, int, lua_KContext context)
{
    return game_of(lua)->camera->view.frames_left ? task_wait(lua, 1, context, wait_for_glide) : 0;
}

static const char *const glide_keys[] = {"frames", "speed", "wait", nullptr};

/* Ends each command: glides to `next`, as the options say. With no `speed` it goes at once. */
static int change_view(lua_State *lua, View next, Actor *target, int options, int speed)
{
    Game *game = game_of(lua);
    next.focus = actor_pixel(target);
    Point from = game->world.camera;
    Point to = camera_goal(&next);
    int distance = max_int(abs(to.x - from.x), abs(to.y - from.y)) * SUBPIXELS;
    speed = field_int(lua, options, "speed", speed, 1, LIMIT_SIZE);
    int frames = speed ? min_int((distance + speed - 1) / speed, LIMIT_GLIDE_FRAMES) : 0;
    camera_glide(&next, from, field_int(lua, options, "frames", frames, 0, LIMIT_GLIDE_FRAMES));
    bool waits = field_bool(lua, options, "wait", false);
    if (waits) {
        task_check_may_wait(lua);
    }
    game->camera->view = next;
    game->camera->target = target;
    game->camera->in_pause = game->tasks.pauser != nullptr;
    show(game);
    return waits ? wait_for_glide(lua, LUA_OK, 0) : 0;
}

static View view_in_mode(lua_State *lua, CameraMode mode)
{
    View view = game_of(lua)->camera->view;
    view.mode = mode;
    view.pan = (Point){0, 0};
    return view;
}

static int command_follow(lua_State *lua)
{
    Actor *target = lua_isnoneornil(lua, 1) ? &game_of(lua)->world.hero : actors_check(lua, 1);
    fields_check(lua, 2, glide_keys);
    return change_view(lua, view_in_mode(lua, CAMERA_FOLLOW), target, 2, 0);
}

static int command_rooms(lua_State *lua)
{
    static const char *const keys[] = {"width", "height", "slide_frames", "frames",
                                       "speed", "wait",   nullptr};
    World *world = &game_of(lua)->world;
    fields_check(lua, 1, keys);
    View view = view_in_mode(lua, CAMERA_ROOMS);
    int width = field_int(lua, 1, "width", 0, 1, LIMIT_MAP_SIDE);
    int height = field_int(lua, 1, "height", 0, 1, LIMIT_MAP_SIDE);
    view.room_size.x = width ? width * world->map->cell.x : view.room_size.x;
    view.room_size.y = height ? height * world->map->cell.y : view.room_size.y;
    view.slide_frames = field_int(lua, 1, "slide_frames", view.slide_frames, 0, LIMIT_GLIDE_FRAMES);
    return change_view(lua, view, &world->hero, 1, 0);
}

/* The first two arguments, which are in tiles, as pixels. */
static Point check_tiles(lua_State *lua)
{
    Point cell = game_of(lua)->world.map->cell;
    return (Point){(int)(args_number(lua, 1, -LIMIT_MAP_SIDE, LIMIT_MAP_SIDE) * cell.x),
                   (int)(args_number(lua, 2, -LIMIT_MAP_SIDE, LIMIT_MAP_SIDE) * cell.y)};
}

/* The position that puts the tile in the first two arguments in the middle of the screen. */
static Point check_centred(lua_State *lua)
{
    const Game *game = game_of(lua);
    Point cell = game->world.map->cell;
    Point screen = game->camera->view.screen;
    Point corner = check_tiles(lua);
    return (Point){corner.x + cell.x / 2 - screen.x / 2, corner.y + cell.y / 2 - screen.y / 2};
}

static int command_fix(lua_State *lua)
{
    Game *game = game_of(lua);
    View view = view_in_mode(lua, CAMERA_FIXED);
    view.fixed = lua_isnoneornil(lua, 1) ? game->world.camera : check_centred(lua);
    fields_check(lua, 3, glide_keys);
    return change_view(lua, view, &game->world.hero, 3, 0);
}

/* The view with its focus up to date, which a pan is reckoned from. */
static View fresh_view(lua_State *lua)
{
    const Camera *camera = game_of(lua)->camera;
    View view = camera->view;
    view.focus = actor_pixel(camera->target);
    return view;
}

static int start_pan(lua_State *lua, View view, int options)
{
    fields_check(lua, options, glide_keys);
    return change_view(lua, view, game_of(lua)->camera->target, options, DEFAULT_PAN_SPEED);
}

static int command_pan(lua_State *lua)
{
    View view = fresh_view(lua);
    Point by = check_tiles(lua);
    Point goal = camera_goal(&view);
    camera_pan_to(&view, (Point){goal.x + by.x, goal.y + by.y});
    return start_pan(lua, view, 3);
}

static int command_pan_to(lua_State *lua)
{
    View view = fresh_view(lua);
    camera_pan_to(&view, check_centred(lua));
    return start_pan(lua, view, 3);
}

static int command_pan_back(lua_State *lua)
{
    return start_pan(lua, view_in_mode(lua, game_of(lua)->camera->view.mode), 1);
}

static int command_position(lua_State *lua)
{
    lua_pushinteger(lua, game_of(lua)->world.camera.x);
    lua_pushinteger(lua, game_of(lua)->world.camera.y);
    return 2;
}

static int command_mode(lua_State *lua)
{
    lua_pushstring(lua, camera_mode_names[game_of(lua)->camera->view.mode]);
    return 1;
}

static int command_is_moving(lua_State *lua)
{
    lua_pushboolean(lua, game_of(lua)->camera->view.frames_left > 0);
    return 1;
}

/* The hero is tracked by `update_camera`, in step with his picture. An event has moved since. */
static void tick_camera(Game *game)
{
    Camera *camera = game->camera;
    if (camera->target->id != HERO_ID) {
        camera_track(&camera->view, actor_pixel(camera->target));
    }
    camera_advance(&camera->view);
    show(game);
}

static void glide_in_pause(Game *game)
{
    game->camera->in_pause &= game->tasks.pauser != nullptr;
    if (game->camera->in_pause) {
        tick_camera(game);
    }
}

static CameraMode project_mode(const Game *game, Error *error)
{
    Json mode = project_setting(&game->library->project, "camera", error);
    return (CameraMode)json_choice_or(mode, CAMERA_FOLLOW, camera_mode_names);
}

View camera_starting_view(const Game *game, Error *error)
{
    return camera_for_map(game->world.map, game->library->project.screen, project_mode(game, error),
                          error);
}

static void take_map_settings(Game *game)
{
    Camera *camera = game->camera;
    Error error = {};
    camera->view = camera_starting_view(game, &error);
    camera->target = &game->world.hero;
    if (error.failed) {
        library_report(game->library, SEVERITY_ERROR, "%s", error.text);
    }
}

static void forget_target(Game *game, Event *event)
{
    if (game->camera->target == &event->actor) {
        game->camera->target = &game->world.hero;
        camera_jump_to_target(game);
    }
}

static void open_camera(Game *game, Error *error)
{
    static const luaL_Reg commands[] = {{"update", command_update},
                                        {"follow", command_follow},
                                        {"rooms", command_rooms},
                                        {"fix", command_fix},
                                        {"pan", command_pan},
                                        {"pan_to", command_pan_to},
                                        {"pan_back", command_pan_back},
                                        {"position", command_position},
                                        {"mode", command_mode},
                                        {"is_moving", command_is_moving},
                                        {nullptr, nullptr}};
    game->camera = arena_new(game->arena, sizeof(Camera));
    project_mode(game, error);
    args_register(game->lua, "camera", commands);
}

static void draw_map(const Game *game, Scene *scene)
{
    map_view_add(scene, &game->world);
}

const Feature camera_feature = {
    .name = "camera",
    .open = open_camera,
    .reset = take_map_settings,
    .enter_map = take_map_settings,
    .hero_placed = camera_jump_to_target,
    .event_removed = forget_target,
    .tick = tick_camera,
    .tick_always = glide_in_pause,
    .draw = draw_map,
    .save = camera_save,
    .load_on_map = camera_load,
};
