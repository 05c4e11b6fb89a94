#include "events/movement/playback.h"

#include "events/actors.h"
#include "events/map_events/map_events.h"
#include "events/movement/aim.h"
#include "events/movement/movement.h"
#include "events/movement/play_jump.h"
#include "events/movement/play_step.h"
#include "events/movement/play_walk.h"

static void call_function(const Player *player)
{
    lua_State *lua = player->game->lua;
    const Event *event = event_of(player->actor);
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    route_push_call(lua, player->playback->route, player->playback->place);
    actors_push(lua, player->actor);
    Origin origin = event ? event->origin : (Origin){.kind = "route of the", .name = "hero"};
    if (!task_call(lua, origin, 1, 0) && !player_is_superseded(player)) {
        player_end_route(player, true);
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
        actors_turn(game, actor, direction_along(aim_way(game, actor, &command)));
        player->mover->pause = player_rest(player) / 2;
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
    Command command = *player_command(player);
    unsigned order = player->playback->order;
    switch (command.verb) {
    case VERB_STEP:
        play_step_begin(player);
        return false;
    case VERB_JUMP:
        play_jump_begin(player);
        return false;
    case VERB_WALK_TO:
    case VERB_WALK_UP_TO:
        play_walk_begin(player);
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
        player_next_command(player);
    }
    return !player_is_superseded(player) && mover->pause == 0;
}

static void begin_commands(const Player *player)
{
    /* Whatever keeps putting the mover back, such as a zone, would keep it from ever ending. */
    enum { MAX_RESTARTS = 8 };
    int count = player->route->count;
    if (count == 0 || (player->playback->restarts > MAX_RESTARTS && !player->route->loops)) {
        player_end_route(player, count > 0);
        return;
    }
    while (count-- > 0 && begin_command(player)) {
    }
}

void playback_tick(Game *game, Actor *actor, Mover *mover)
{
    Playback *playback = mover->forced.route.route ? &mover->forced : &mover->own;
    Player player = {game, actor, mover, playback, playback->route.route, mover->orders};
    bool held = player.route && playback == &mover->own && mover->action != ACTION_JUMP &&
                movement_is_held(game, event_of(actor));
    if (!player.route || held || mover->pause > 0) {
        mover->pause -= mover->pause > 0 && !held;
        step_stand(game, actor);
        return;
    }
    if (mover->action == ACTION_NONE) {
        begin_commands(&player);
    }
    if (mover->action == ACTION_STEP) {
        play_step_continue(&player);
        return;
    }
    step_stand(game, actor);
    if (mover->action == ACTION_JUMP) {
        play_jump_continue(&player);
    }
}
