#include "events/movement/play_walk.h"

#include "events/actors.h"
#include "events/movement/path.h"
#include "events/movement/play_step.h"
#include "events/movement/stations.h"

enum {
    MAX_PLANS = 250,
    CHASE_EFFORT = 512,
    FOLLOW_HORIZON = 3, /* Tiles between two looks at a target that may move. */
};

/* False if the actor that it was to reach is gone. */
static bool find_goal(const Player *player, Goal *goal)
{
    const Command *command = player_command(player);
    *goal = (Goal){.station = command->point, .effort = MAX_SEARCHED, .horizon = MAX_SEARCHED};
    if (command->verb == VERB_WALK_TO) {
        return true;
    }
    const Actor *target = actors_by_id(player->game, command->amount);
    if (target) {
        *goal = (Goal){world_cell_at(&player->game->world, target->centre), actor_box(target),
                       player_is_forced(player) ? MAX_SEARCHED : CHASE_EFFORT, FOLLOW_HORIZON};
    }
    return target;
}

static void arrive(const Player *player, const Goal *goal)
{
    Actor *actor = player->actor;
    Box beside = goal->beside;
    Point offset = {};
    if (!box_is_empty(beside)) {
        offset = point_minus(box_centre(beside), actor->centre);
    }
    step_face(player->game, actor, offset);
    if ((offset.x || offset.y) && !player_is_forced(player)) {
        /* A chaser goes on until it touches. */
        Point way = direction_step(direction_along(offset));
        play_step_toward(player, station_ahead(&player->game->world, actor, way), way);
    } else {
        player_next_command(player);
    }
}

void play_walk_begin(const Player *player)
{
    Game *game = player->game;
    Actor *actor = player->actor;
    Goal goal;
    if (!find_goal(player, &goal) || player->playback->repeats > MAX_PLANS) {
        player_end_route(player, true);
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
    if (player_is_superseded(player)) {
        path_drop(game, player->mover);
    } else if (path_next(game, player->mover, &corner)) {
        play_step_toward(player, corner, point_minus(corner, actor->centre));
    } else {
        player_handle_block(player);
    }
}
