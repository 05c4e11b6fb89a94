#include "events/movement/play_step.h"

#include <stdlib.h>

#include "events/kit/riders.h"
#include "events/map_events/map_events.h"
#include "events/movement/aim.h"
#include "events/movement/stations.h"
#include "events/movement/walk_cycle.h"

static bool leaves_range(const Player *player, Point target)
{
    int range = player_is_forced(player) ? 0 : event_of(player->actor)->page->range;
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

/* A lane carries no riders and notices no touch, but a hero who is solid is never in one. */
static bool open_lane(const Player *player, Point target)
{
    World *world = &player->game->world;
    Actor *actor = player->actor;
    return actor->id != HERO_ID && (world->hero.solid || !answers_touch(actor)) &&
           !riders_may_board(world, actor) && lane_open(&player->mover->lane, world, actor, target);
}

/* A wanderer does not set off for a tile that is taken, unless it is out to touch someone. */
static bool holds_back(const Player *player, Point target, Point way)
{
    Actor *actor = player->actor;
    Point offset = point_minus(target, actor->centre);
    Point move = {way.x ? offset.x : 0, way.y ? offset.y : 0};
    return player_command(player)->aim == AIM_WANDER && !answers_touch(actor) &&
           !walls_way_is_clear(&player->game->world, actor, actor->centre, move);
}

void play_step_toward(const Player *player, Point target, Point facing)
{
    lane_close(&player->mover->lane, player->actor);
    bool blocked = leaves_range(player, target) ||
                   (!open_lane(player, target) && holds_back(player, target, facing));
    if (player_is_superseded(player)) {
        return;
    }
    if (blocked) {
        player_handle_block(player);
        return;
    }
    player->mover->action = ACTION_STEP;
    player->mover->target = target;
    player->mover->nearest = INT32_MAX;
    player->mover->facing = facing;
}

void play_step_begin(const Player *player)
{
    Command command = *player_command(player);
    int tiles = player_tiles_at_once(player);
    Point way = aim_way(player->game, player->actor, &command);
    if (player_is_superseded(player)) {
        return;
    }
    if (!way.x && !way.y) {
        player_end_action(player);
        return;
    }
    Point facing = command.aim == AIM_BACKWARD ? (Point){} : way;
    /* A move type turns only once it gets going, or it would spin in a tight spot. */
    if (command.aim < AIM_WANDER) {
        step_face(player->game, player->actor, facing);
    }
    play_step_toward(player,
                     station_ahead(&player->game->world, player->actor, point_times(way, tiles)),
                     facing);
}

static Point stride_toward(Point offset, int speed)
{
    int diagonal = max_int(speed * 7 / 10, min_int(speed, 1));
    int limit = abs(offset.x) >= diagonal && abs(offset.y) >= diagonal ? diagonal : speed;
    return point_clamp(offset, limit);
}

static void walk(const Player *player, Point offset)
{
    World *world = &player->game->world;
    Lane *lane = &player->mover->lane;
    int speed = player_speed(player);
    lane->move = stride_toward(offset, speed);
    if (speed == 0 || !lane_is_open(lane, world, player->actor)) {
        lane_close(lane, player->actor);
        Riders riders;
        riders_board(player->game, player->actor, lane->move, &riders);
        step_walk(player->game, player->actor, lane->move, CORNERS_STOP);
        riders_follow(player->game, &riders);
        return;
    }
    actor_grid_slide(&world->actors, player->actor, lane->move);
    lane->frames = max_int((abs(offset.x + offset.y) - 1) / speed - 1, 0);
    walk_cycle_step(player->actor, player->mover, speed);
}

/* Moving is not enough: a current, a platform or gravity may take back each frame's gain. */
static void note_progress(const Player *player, Point offset)
{
    Mover *mover = player->mover;
    int distance = abs(offset.x) + abs(offset.y);
    if (distance < mover->nearest) {
        mover->nearest = distance;
        mover->stuck = 0;
    } else {
        player_lose_patience(player, 1);
    }
}

void play_step_continue(const Player *player)
{
    const World *world = &player->game->world;
    Actor *actor = player->actor;
    Mover *mover = player->mover;
    if (station_leaves_y_to_gravity(world, actor) &&
        (!mover->facing.y || station_shares_row(world, mover->target, actor->centre))) {
        mover->target.y = actor->centre.y;
    }
    Point offset = point_minus(mover->target, actor->centre);
    walk(player, offset);
    if (player_is_superseded(player)) {
        return;
    }
    if (mover->walking) {
        step_face(player->game, actor, mover->facing);
    }
    bool there_x = actor->centre.x == mover->target.x;
    bool there_y = actor->centre.y == mover->target.y;
    /* A straight step is done even if it could not also get into line. */
    bool far_enough = mover->facing.x ? there_x && !mover->facing.y : there_y && mover->facing.y;
    if (there_x && there_y) {
        mover->stuck = mover->walking ? 0 : mover->stuck;
        player_end_action(player);
    } else if (mover->walking) {
        note_progress(player, offset);
    } else {
        (far_enough && player_command(player)->verb == VERB_STEP ? player_end_action
                                                                 : player_handle_block)(player);
    }
}
