/* One frame's view of the route that an actor is playing, and how it goes on to the next command.
 *
 * Page 2 and a route's functions can replace the route that is being played. Whatever may run them
 * asks player_is_superseded before it touches the route again. */
#ifndef RMRUN_EVENTS_MOVEMENT_PLAYER_H
#define RMRUN_EVENTS_MOVEMENT_PLAYER_H
#include "events/movement/mover.h"
#include "events/movement/step.h"

typedef struct Player {
    Game *game;
    Actor *actor;
    Mover *mover;
    Playback *playback;
    const Route *route;
    unsigned orders;
} Player;

static inline bool player_is_forced(const Player *player)
{
    return player->playback == &player->mover->forced;
}

static inline bool player_is_superseded(const Player *player)
{
    return player->orders != player->mover->orders;
}

static inline const Command *player_command(const Player *player)
{
    return &player->route->commands[player->playback->place];
}

static inline int player_speed(const Player *player)
{
    return player->route->speed ? player->route->speed : step_speed(player->game, player->actor);
}

/* RPG Maker's pause after a step. A forced route makes none. */
static inline int player_rest(const Player *player)
{
    int frequency = player->mover->gait.frequency;
    return player_is_forced(player) || frequency == MAX_FREQUENCY
               ? 0
               : 2 << (MAX_FREQUENCY - frequency);
}

/* Steps that need no new aim and no rest are made as one, at an even speed. */
static inline int player_tiles_at_once(const Player *player)
{
    const Command *command = player_command(player);
    return command->aim <= AIM_BACKWARD && !player_rest(player) ? command->amount : 1;
}

void player_end_route(const Player *player, bool gave_up);
void player_next_command(const Player *player);
/* The step or jump under way is done. */
void player_end_action(const Player *player);
/* It has come no nearer for that many frames more. A route that has an end gives up in time. */
void player_lose_patience(const Player *player, int frames);
/* It could not go on: it turns, skips the step, plans again or waits, as its route says. */
void player_handle_block(const Player *player);

#endif
