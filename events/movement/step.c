#include "events/movement/step.h"

#include <stdlib.h>

#include "events/actors.h"
#include "events/map_events/map_events.h"
#include "events/movement/movement.h"
#include "events/movement/touch.h"
#include "events/movement/walk_cycle.h"

enum { YIELD_FRAMES = 60 };

Mover *mover_of(Game *game, Actor *actor)
{
    return actor->id == HERO_ID ? &game->movement->hero : &event_of(actor)->mover;
}

int step_speed(Game *game, Actor *actor)
{
    return actor->id == HERO_ID
               ? clamp_int(bank_get(&game->variables, VAR_HERO_SPEED), 0, LIMIT_SIZE)
               : event_of(actor)->mover.gait.speed;
}

void step_set_speed(Game *game, Actor *actor, int speed)
{
    if (actor->id == HERO_ID) {
        bank_set(game, &game->variables, VAR_HERO_SPEED, speed);
    } else {
        event_of(actor)->mover.gait.speed = speed;
        lane_close(&event_of(actor)->mover.lane, actor);
    }
}

void step_animate(Game *game, Actor *actor)
{
    Mover *mover = mover_of(game, actor);
    if (mover->gait.animation == ANIMATION_ALWAYS) {
        walk_cycle_advance(mover, mover->gait.speed);
        actor->look.pose = walk_cycle_pose(mover);
    } else if (mover->gait.animation == ANIMATION_SPIN &&
               walk_cycle_advance(mover, mover->gait.speed)) {
        Point facing = direction_step(actor->direction);
        actors_turn(game, actor, direction_along((Point){-facing.y, facing.x}));
    }
}

/* Whether the hero has now pushed long enough against an event that yields. */
static bool gives_way(Game *game, const Event *event)
{
    Movement *movement = game->movement;
    if (movement->pushed_id != event->actor.id || movement->pushed_until < game->world_frame - 1) {
        movement->pushed_id = event->actor.id;
        movement->pushed_since = game->world_frame;
    }
    movement->pushed_until = game->world_frame;
    return event->page->yields && game->world_frame - movement->pushed_since >= YIELD_FRAMES;
}

Correction step_correct(Game *game, Actor *actor, Point move, Corners corners)
{
    Correction result = walls_correct(&game->world, actor, move, corners);
    Actor *bumped = result.bumped;
    if (bumped && actor->id == HERO_ID && gives_way(game, event_of(bumped))) {
        /* One step is enough: what he overlaps does not stop him. */
        bumped->solid = false;
        result = walls_correct(&game->world, actor, move, corners);
        bumped->solid = true;
    }
    return result;
}

Correction step_push(Game *game, Actor *actor, Point move, Corners corners)
{
    Correction result = step_correct(game, actor, move, corners);
    Point from = actor->centre;
    actors_move_to(game, actor, result.centre);
    if (actor->id == HERO_ID || event_of(actor)->page->trigger == TRIGGER_TOUCH) {
        touch_note_move(game, actor, touch_trail(from, move, result));
    }
    return result;
}

Correction step_walk(Game *game, Actor *actor, Point move, Corners corners)
{
    Point from = actor->centre;
    Correction result = step_push(game, actor, move, corners);
    int distance = max_int(abs(result.centre.x - from.x), abs(result.centre.y - from.y));
    if (distance > 0) {
        walk_cycle_step(actor, mover_of(game, actor), min_int(distance, LIMIT_SIZE));
    } else {
        step_stand(game, actor);
    }
    return result;
}

void step_stand(Game *game, Actor *actor)
{
    Mover *mover = mover_of(game, actor);
    mover->walking = false;
    if (mover->gait.animation != ANIMATION_ALWAYS) {
        actor->look.pose = POSE_STANDING;
    }
}

void step_face(Game *game, Actor *actor, Point way)
{
    const Gait *gait = &mover_of(game, actor)->gait;
    if ((way.x || way.y) && !gait->facing_locked && gait->animation != ANIMATION_SPIN) {
        actors_turn(game, actor, direction_along(way));
    }
}
