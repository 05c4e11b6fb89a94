/* Carries out a route, one frame at a time.
 *
 * Page 2 and a route's functions can replace the route that is being played. Whatever may run them
 * compares `orders` before it touches the route again. */
#include <stdlib.h>

#include "events/actors.h"
#include "events/kit/height.h"
#include "events/map_events/map_events.h"
#include "events/movement/aim.h"
#include "events/movement/movement.h"
#include "events/movement/path.h"
#include "events/movement/stations.h"
#include "events/movement/step.h"
#include "events/movement/walk_cycle.h"

enum {
    PATIENCE = 120, /* Frames without progress before a forced route gives up. */
    REPLAN_FRAMES = 15,
    MAX_PLANS = 250,
    CHASE_EFFORT = 512,
    FOLLOW_HORIZON = 3, /* Tiles between two looks at a target that may move. */
    JUMP_HEIGHT = 1200,
};

typedef struct Player {
    Game *game;
    Actor *actor;
    Mover *mover;
    Playback *playback;
    const Route *route;
    unsigned orders;
} Player;

static bool is_forced(const Player *player)
{
    return player->playback == &player->mover->forced;
}

static bool is_superseded(const Player *player)
{
    return player->orders != player->mover->orders;
}

static const Command *current(const Player *player)
{
    return &player->route->commands[player->playback->place];
}

static int speed_of(const Player *player)
{
    return player->route->speed ? player->route->speed : step_speed(player->game, player->actor);
}

static void end_route(const Player *player, bool gave_up)
{
    if (is_forced(player)) {
        movement_force(player->game, player->actor, (RouteRef){0});
        player->mover->gave_up = gave_up;
    } else {
        movement_interrupt(player->game, player->actor);
        player->mover->own = (Playback){0};
    }
}

static void next_command(const Player *player)
{
    Playback *playback = player->playback;
    playback->repeats = 0;
    if (playback->place + 1 < player->route->count) {
        playback->place++;
    } else if (player->route->loops) {
        playback->place = 0;
    } else {
        end_route(player, false);
    }
}

/* RPG Maker's pause after a step. A forced route makes none. */
static int rest_after_step(const Player *player)
{
    int frequency = player->mover->gait.frequency;
    return is_forced(player) || frequency == MAX_FREQUENCY ? 0 : 2 << (MAX_FREQUENCY - frequency);
}

static bool is_walking_to(const Command *command)
{
    return command->verb == VERB_WALK_TO || command->verb == VERB_WALK_UP_TO;
}

/* Steps that need no new aim and no rest are made as one, at an even speed. */
static int tiles_at_once(const Player *player)
{
    const Command *command = current(player);
    return command->aim <= AIM_BACKWARD && !rest_after_step(player) ? command->amount : 1;
}

static void end_action(const Player *player)
{
    const Command *command = current(player);
    player->mover->action = ACTION_NONE;
    player->mover->pause = rest_after_step(player);
    if (is_walking_to(command)) {
        return;
    }
    player->playback->repeats += tiles_at_once(player);
    if (player->playback->repeats >= command->amount) {
        next_command(player);
    }
}

static void lose_patience(const Player *player, int frames)
{
    player->mover->stuck = min_int(player->mover->stuck + frames, PATIENCE);
    if (player->mover->stuck == PATIENCE && !player->route->loops) {
        end_route(player, true);
    }
}

static void handle_block(const Player *player)
{
    Mover *mover = player->mover;
    const Command *command = current(player);
    if (command->aim == AIM_PATROL) {
        mover->heading = (Point){-mover->heading.x, -mover->heading.y};
    }
    if (is_walking_to(command)) {
        path_drop(player->game, mover);
        mover->action = ACTION_NONE;
        mover->pause = REPLAN_FRAMES;
        lose_patience(player, REPLAN_FRAMES);
    } else if (player->route->skips || command->aim == AIM_RANDOM) {
        end_action(player);
    } else {
        /* Where to go may have changed by the next frame. */
        if (command->aim == AIM_TOWARD || command->aim == AIM_AWAY) {
            mover->action = ACTION_NONE;
        }
        lose_patience(player, 1);
    }
}

static bool leaves_range(const Player *player, Point target)
{
    int range = is_forced(player) ? 0 : event_of(player->actor)->page->range;
    Point cell = player->game->world.cell;
    Point home = player->mover->home;
    Point centre = player->actor->centre;
    return range &&
           (abs(target.x - home.x) > max_int(range * cell.x + cell.x / 2, abs(centre.x - home.x)) ||
            abs(target.y - home.y) > max_int(range * cell.y + cell.y / 2, abs(centre.y - home.y)));
}

static bool answers_touch(Actor *actor)
{
    return event_of(actor)->page->trigger == TRIGGER_TOUCH;
}

/* A lane notices no touch, but a hero who is solid is never in one. */
static bool open_lane(const Player *player, Point target)
{
    World *world = &player->game->world;
    Actor *actor = player->actor;
    return actor->id != HERO_ID && (world->hero.solid || !answers_touch(actor)) &&
           lane_open(&player->mover->lane, world, actor, target);
}

/* A wanderer does not set off for a tile that is taken, unless it is out to touch someone. */
static bool holds_back(const Player *player, Point target, Point way)
{
    Actor *actor = player->actor;
    Point move = {abs(way.x) * (target.x - actor->centre.x),
                  abs(way.y) * (target.y - actor->centre.y)};
    return current(player)->aim == AIM_WANDER && !answers_touch(actor) &&
           !walls_way_is_clear(&player->game->world, actor, actor->centre, move);
}

static void head_for(const Player *player, Point target, Point facing)
{
    lane_close(&player->mover->lane);
    bool blocked = leaves_range(player, target) ||
                   (!open_lane(player, target) && holds_back(player, target, facing));
    if (is_superseded(player)) {
        return;
    }
    if (blocked) {
        handle_block(player);
        return;
    }
    player->mover->action = ACTION_STEP;
    player->mover->target = target;
    player->mover->facing = facing;
}

static void begin_step(const Player *player)
{
    Command command = *current(player);
    int tiles = tiles_at_once(player);
    Point way = aim_way(player->game, player->actor, &command);
    if (is_superseded(player)) {
        return;
    }
    if (!way.x && !way.y) {
        end_action(player);
        return;
    }
    Point facing = command.aim == AIM_BACKWARD ? (Point){0} : way;
    /* A move type turns only once it gets going, or it would spin in a tight spot. */
    if (command.aim < AIM_WANDER) {
        step_face(player->game, player->actor, facing);
    }
    head_for(
        player,
        station_ahead(&player->game->world, player->actor, (Point){way.x * tiles, way.y * tiles}),
        facing);
}

static Point stride_toward(Point offset, int speed)
{
    int diagonal = max_int(speed * 7 / 10, min_int(speed, 1));
    int limit = abs(offset.x) >= diagonal && abs(offset.y) >= diagonal ? diagonal : speed;
    return (Point){clamp_int(offset.x, -limit, limit), clamp_int(offset.y, -limit, limit)};
}

static void walk(const Player *player, Point offset)
{
    World *world = &player->game->world;
    Lane *lane = &player->mover->lane;
    int speed = speed_of(player);
    lane->move = stride_toward(offset, speed);
    if (speed == 0 || !lane_is_open(lane, world, player->actor)) {
        lane_close(lane);
        step_walk(player->game, player->actor, lane->move, CORNERS_STOP);
        return;
    }
    lane_advance(lane, world, player->actor);
    lane->frames = max_int((abs(offset.x + offset.y) - 1) / speed - 1, 0);
    walk_cycle_step(player->actor, player->mover, speed);
}

static void continue_step(const Player *player)
{
    Actor *actor = player->actor;
    Mover *mover = player->mover;
    Point offset = {mover->target.x - actor->centre.x, mover->target.y - actor->centre.y};
    walk(player, offset);
    if (is_superseded(player)) {
        return;
    }
    if (mover->walking) {
        mover->stuck = 0;
        step_face(player->game, actor, mover->facing);
    }
    bool there_x = actor->centre.x == mover->target.x;
    bool there_y = actor->centre.y == mover->target.y;
    /* A straight step is done even if it could not also get into line. */
    bool far_enough = mover->facing.x ? there_x && !mover->facing.y : there_y && mover->facing.y;
    if (there_x && there_y) {
        end_action(player);
    } else if (!mover->walking) {
        (far_enough && current(player)->verb == VERB_STEP ? end_action : handle_block)(player);
    }
}

static void begin_jump(const Player *player)
{
    World *world = &player->game->world;
    Actor *actor = player->actor;
    Point way = current(player)->point;
    bool on_the_spot = !way.x && !way.y;
    Point target = on_the_spot ? actor->centre : station_ahead(world, actor, way);
    step_face(player->game, actor, way);
    bool lands = on_the_spot ||
                 walls_have_room(world, actor, target, (Point){sign_int(way.x), sign_int(way.y)});
    if (is_superseded(player)) {
        return;
    }
    if (!lands) {
        handle_block(player);
        return;
    }
    player->mover->action = ACTION_JUMP;
    player->mover->stuck = 0;
    player->mover->target = target;
    player->mover->jump = (struct Jump){.from = actor->centre, .ground = actor->z};
}

static int part_way(int from, int to, int part, int whole)
{
    return from + (int)((int64_t)(to - from) * part / whole);
}

static void continue_jump(const Player *player)
{
    /* Close to RPG Maker's: 16 frames at a pixel a frame, whatever the distance. */
    int frames = max_int(32 * SUBPIXELS / (speed_of(player) + SUBPIXELS), 4);
    Mover *mover = player->mover;
    struct Jump *jump = &mover->jump;
    int frame = min_int(++jump->frame, frames);
    Point target = mover->target;
    int z = jump->ground + 4 * JUMP_HEIGHT * frame * (frames - frame) / (frames * frames);
    actors_move_to(player->game, player->actor,
                   (Point){part_way(jump->from.x, target.x, frame, frames),
                           part_way(jump->from.y, target.y, frame, frames)});
    height_set(player->game, player->actor, z);
    if (frame == frames && !is_superseded(player)) {
        end_action(player);
    }
}

/* False if the actor that it was to reach is gone. */
static bool find_goal(const Player *player, Goal *goal)
{
    const Command *command = current(player);
    *goal = (Goal){.station = command->point, .effort = MAX_SEARCHED, .horizon = MAX_SEARCHED};
    if (command->verb == VERB_WALK_TO) {
        return true;
    }
    const Actor *target = actors_by_id(player->game, command->amount);
    if (target) {
        *goal = (Goal){world_cell_at(&player->game->world, target->centre), actor_box(target),
                       is_forced(player) ? MAX_SEARCHED : CHASE_EFFORT, FOLLOW_HORIZON};
    }
    return target;
}

static void arrive(const Player *player, const Goal *goal)
{
    Actor *actor = player->actor;
    Box beside = goal->beside;
    Point offset = {0};
    if (!box_is_empty(beside)) {
        offset = (Point){beside.left + box_width(beside) / 2 - actor->centre.x,
                         beside.top + box_height(beside) / 2 - actor->centre.y};
    }
    step_face(player->game, actor, offset);
    if ((offset.x || offset.y) && !is_forced(player)) {
        /* A chaser goes on until it touches. */
        Point way = direction_step(step_direction(offset));
        head_for(player, station_ahead(&player->game->world, actor, way), way);
    } else {
        next_command(player);
    }
}

static void begin_walk(const Player *player)
{
    Game *game = player->game;
    Actor *actor = player->actor;
    Goal goal;
    if (!find_goal(player, &goal) || player->playback->repeats > MAX_PLANS) {
        end_route(player, true);
        return;
    }
    if (!player->mover->path && path_is_at(&game->world, actor, actor->centre, &goal)) {
        arrive(player, &goal);
        return;
    }
    if (!player->mover->path) {
        if (!path_may_plan(game)) {
            return;
        }
        player->playback->repeats += !player->route->loops;
        path_plan(game, actor, &goal);
    }
    Point corner;
    if (is_superseded(player)) {
        path_drop(game, player->mover);
    } else if (path_next(game, player->mover, &corner)) {
        head_for(player, corner, (Point){corner.x - actor->centre.x, corner.y - actor->centre.y});
    } else {
        handle_block(player);
    }
}

static void call_function(const Player *player)
{
    lua_State *lua = player->game->lua;
    const Event *event = event_of(player->actor);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    route_push_call(lua, player->playback->route, player->playback->place);
    actors_push(lua, player->actor);
    Origin origin = event ? event->origin : (Origin){.kind = "route of the", .name = "hero"};
    if (!task_call(lua, origin, 1, 0) && !is_superseded(player)) {
        end_route(player, true);
    }
}

/* For the commands that take no time. */
static void carry_out(const Player *player, Command command)
{
    Game *game = player->game;
    Actor *actor = player->actor;
    Gait *gait = &player->mover->gait;
    int speed = step_speed(game, actor);
    switch (command.verb) {
    case VERB_FACE:
        actors_turn(game, actor, step_direction(aim_way(game, actor, &command)));
        player->mover->pause = rest_after_step(player) / 2;
        break;
    case VERB_SPEED:
        step_set_speed(game, actor,
                       clamp_int(command.amount > 0 ? speed * 2 : speed / 2, 1, LIMIT_SIZE));
        break;
    case VERB_FREQUENCY:
        gait->frequency = clamp_int(gait->frequency + command.amount, 1, MAX_FREQUENCY);
        break;
    case VERB_SWITCH:
        bank_set(game, &game->switches, command.amount, command.point.x);
        break;
    default:
        call_function(player);
    }
}

/* Returns whether the next command may begin in this same frame. */
static bool begin_command(const Player *player)
{
    Mover *mover = player->mover;
    Command command = *current(player);
    unsigned order = player->playback->order;
    switch (command.verb) {
    case VERB_STEP:
        begin_step(player);
        return false;
    case VERB_JUMP:
        begin_jump(player);
        return false;
    case VERB_WALK_TO:
    case VERB_WALK_UP_TO:
        begin_walk(player);
        return false;
    case VERB_WAIT:
        if (player->playback->repeats++ < command.amount) {
            return false;
        }
        break;
    default:
        carry_out(player, command);
    }
    /* A page's route that has forced another one goes on from its next command afterwards. */
    if (player->playback->order == order && player->playback->route.route == player->route) {
        next_command(player);
    }
    return !is_superseded(player) && mover->pause == 0;
}

static void begin_commands(const Player *player)
{
    int count = player->route->count;
    if (count == 0) {
        end_route(player, false);
    }
    while (count-- > 0 && begin_command(player)) {
    }
}

void playback_tick(Game *game, Actor *actor, Mover *mover)
{
    Playback *playback = mover->forced.route.route ? &mover->forced : &mover->own;
    Player player = {game, actor, mover, playback, playback->route.route, mover->orders};
    bool held = playback == &mover->own && game->busy && mover->action != ACTION_JUMP;
    if (!player.route || held || mover->pause > 0) {
        mover->pause -= mover->pause > 0 && !held;
        step_stand(game, actor);
        return;
    }
    if (mover->action == ACTION_NONE) {
        begin_commands(&player);
    }
    if (mover->action == ACTION_STEP) {
        continue_step(&player);
        return;
    }
    step_stand(game, actor);
    if (mover->action == ACTION_JUMP) {
        continue_jump(&player);
    }
}
