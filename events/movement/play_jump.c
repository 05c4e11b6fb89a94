#include "events/movement/play_jump.h"

#include <stdlib.h>

#include "events/actors.h"
#include "events/kit/height.h"
#include "events/kit/riders.h"
#include "events/movement/stations.h"
#include "maps/zone_search.h"

enum { JUMP_HEIGHT = 1200 };

void play_jump_begin(const Player *player)
{
    World *world = &player->game->world;
    Actor *actor = player->actor;
    Point way = player_command(player)->point;
    bool on_the_spot = !way.x && !way.y;
    Point target = on_the_spot ? actor->centre : station_ahead(world, actor, way);
    step_face(player->game, actor, way);
    bool lands = on_the_spot || walls_have_room(world, actor, target, point_sign(way));
    if (player_is_superseded(player)) {
        return;
    }
    if (!lands) {
        player_handle_block(player);
        return;
    }
    player->mover->action = ACTION_JUMP;
    player->mover->stuck = 0;
    player->mover->target = target;
    player->mover->jump = (struct Jump){.from = actor->centre, .ground = actor->z};
}

void play_jump_continue(const Player *player)
{
    /* Close to RPG Maker's: 16 frames at a pixel a frame, whatever the distance. */
    int frames = max_int(32 * SUBPIXELS / (player_speed(player) + SUBPIXELS), 4);
    Mover *mover = player->mover;
    struct Jump *jump = &mover->jump;
    int frame = min_int(++jump->frame, frames);
    int z = jump->ground + 4 * JUMP_HEIGHT * frame * (frames - frame) / (frames * frames);
    Point centre = point_between(jump->from, mover->target, frame, frames);
    Riders riders;
    riders_board(player->game, player->actor, point_minus(centre, player->actor->centre), &riders);
    actors_move_to(player->game, player->actor, centre);
    height_set(player->game, player->actor, z);
    riders_follow(player->game, &riders);
    if (frame == frames && !player_is_superseded(player)) {
        player_end_action(player);
    }
}

Point play_jump_resting_place(const Mover *mover, const Actor *actor)
{
    if (mover->action != ACTION_JUMP) {
        return actor->centre;
    }
    Point behind = point_minus(actor->centre, mover->jump.from);
    Point ahead = point_minus(mover->target, actor->centre);
    return abs(ahead.x) + abs(ahead.y) < abs(behind.x) + abs(behind.y) ? mover->target
                                                                       : mover->jump.from;
}
