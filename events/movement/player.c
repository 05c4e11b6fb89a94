#include "events/movement/player.h"

#include "events/movement/movement.h"
#include "events/movement/path.h"

enum {
    PATIENCE = 120, /* Frames without progress before a forced route gives up. */
    REPLAN_FRAMES = 15,
};

void player_end_route(const Player *player, bool gave_up)
{
    if (player_is_forced(player)) {
        movement_force(player->game, player->actor, (RouteRef){});
        player->mover->gave_up = gave_up;
    } else {
        movement_interrupt(player->game, player->actor);
        player->mover->own = (Playback){};
    }
}

void player_next_command(const Player *player)
{
    Playback *playback = player->playback;
    playback->repeats = playback->restarts = 0;
    if (playback->place + 1 < player->route->count) {
        playback->place++;
    } else if (player->route->loops) {
        playback->place = 0;
    } else {
        player_end_route(player, false);
    }
}

static bool is_walking_to(const Command *command)
{
    return command->verb == VERB_WALK_TO || command->verb == VERB_WALK_UP_TO;
}

void player_end_action(const Player *player)
{
    const Command *command = player_command(player);
    player->mover->action = ACTION_NONE;
    player->mover->pause = player_rest(player);
    if (is_walking_to(command)) {
        return;
    }
    player->playback->repeats += player_tiles_at_once(player);
    if (player->playback->repeats >= command->amount) {
        player_next_command(player);
    }
}

void player_lose_patience(const Player *player, int frames)
{
    player->mover->stuck = min_int(player->mover->stuck + frames, PATIENCE);
    if (player->mover->stuck == PATIENCE && !player->route->loops) {
        player_end_route(player, true);
    }
}

void player_handle_block(const Player *player)
{
    Mover *mover = player->mover;
    const Command *command = player_command(player);
    if (command->aim == AIM_PATROL) {
        mover->heading = point_times(mover->heading, -1);
    }
    if (is_walking_to(command)) {
        path_drop(player->game, mover);
        mover->action = ACTION_NONE;
        mover->pause = REPLAN_FRAMES;
        player_lose_patience(player, REPLAN_FRAMES);
    } else if (player->route->skips || command->aim == AIM_RANDOM) {
        player_end_action(player);
    } else {
        /* Where to go may have changed by the next frame. */
        if (command->aim == AIM_TOWARD || command->aim == AIM_AWAY) {
            mover->action = ACTION_NONE;
        }
        player_lose_patience(player, 1);
    }
}
