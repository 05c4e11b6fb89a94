#include "events/kit/controllers.h"

#include <stdlib.h>

#include "events/actors.h"
#include "events/kit/height.h"
#include "events/kit/machine.h"
#include "events/kit/riders.h"
#include "events/kit/transitions.h"
#include "events/movement/step.h"
#include "maps/body.h"

enum { FEEBLEST_BOUNCE = 40 };

static bool is_moving(Point speed)
{
    return speed.x || speed.y;
}

static bool is_passive(const Controls *controls)
{
    return controls->drive == DRIVE_STAND || controls->drive == DRIVE_ROLL;
}

/* In a side view, y is gravity's. */
static bool falls_along_y(const Game *game, const Controls *controls)
{
    return controls->falls && relief_is_side_view(&game->world);
}

static int gravity_of(const Game *game, const Controls *controls)
{
    return controls->gravity == UNSAID
               ? clamp_int(bank_get(&game->variables, VAR_GRAVITY), 0, LIMIT_SIZE)
               : controls->gravity;
}

static Point wander(Game *game, Machine *machine, const Controls *controls)
{
    if (--machine->wish_time < 0) {
        bool flat = falls_along_y(game, controls);
        Point step = direction_step(
            (Direction)random_between(&game->random, flat ? DIRECTION_LEFT : DIRECTION_DOWN,
                                      flat ? DIRECTION_RIGHT : DIRECTION_UP));
        machine->wish = point_times(step, controls->speed);
        machine->wish_time =
            random_between(&game->random, controls->time / 2, controls->time * 3 / 2);
    }
    return machine->wish;
}

static int beyond(int gap, int dead_zone)
{
    return sign_int(gap) * max_int(abs(gap) - dead_zone, 0);
}

/* Never goes past the edge of the dead zone, so it does not shiver there. */
static Point pursue(Point from, Point to, const Controls *controls)
{
    Point gap = {beyond(to.x - from.x, controls->dead_zone),
                 beyond(to.y - from.y, controls->dead_zone)};
    Point move = body_aim(gap, controls->speed);
    bool arrives = controls->speed > 0 && abs(move.x) >= abs(gap.x) && abs(move.y) >= abs(gap.y);
    return arrives ? gap : move;
}

static Point choose_speed(Game *game, Machine *machine, const Controls *controls)
{
    const TerrainKind *ground = machine->ground;
    Actor *actor = machine->actor;
    Point speed = machine->speed;
    if (controls->drive == DRIVE_ROLL) {
        int grip = ground && ground->grip ? ground->grip : controls->friction;
        return body_slow(speed, machine->airborne ? 0 : min_int(grip, controls->friction));
    }
    if (controls->drive == DRIVE_STAND) {
        return (Point){};
    }
    Point target = game->world.hero.centre;
    if (falls_along_y(game, controls)) {
        target.y = actor->centre.y;
    }
    Point wish = controls->drive == DRIVE_WANDER ? wander(game, machine, controls)
                                                 : pursue(actor->centre, target, controls);
    step_face(game, actor, wish);
    return body_steer(speed, wish, ground);
}

/* Returns whether it has just landed. */
static bool fall_along_z(Game *game, Machine *machine, const Controls *controls)
{
    Actor *actor = machine->actor;
    Footing footing = height_footing(game, actor);
    machine->speed_z = max_int(machine->speed_z - gravity_of(game, controls), -FASTEST_FALL);
    int z = actor->z + machine->speed_z;
    if (machine->speed_z > 0 && z + actor_stature(actor) > footing.roof) {
        z = actor->z;
        machine->speed_z = 0;
    }
    bool landed = z <= footing.floor && (machine->airborne || actor->z > footing.floor);
    if (z <= footing.floor) {
        int rebound = body_rebound(machine->speed_z, controls->floor_bounce);
        machine->speed_z = landed && rebound >= FEEBLEST_BOUNCE ? min_int(rebound, LIMIT_SIZE) : 0;
    }
    height_set(game, actor, max_int(z, footing.floor));
    machine->airborne = z > footing.floor || machine->speed_z;
    machine->settled &= !machine->airborne && !footing.support;
    return landed;
}

static int rebound(int speed, int percent)
{
    return clamp_int(body_rebound(speed, percent), -LIMIT_SIZE, LIMIT_SIZE);
}

/* Returns whether it has just landed. */
static bool fall_along_y(Machine *machine, const Controls *controls, Correction *result)
{
    bool down = result->blocked_y && machine->speed.y > 0;
    bool landed = down && machine->airborne;
    if (result->blocked_y) {
        int speed = landed ? rebound(machine->speed.y, controls->floor_bounce) : 0;
        machine->speed.y = -speed >= FEEBLEST_BOUNCE ? speed : 0;
    }
    machine->airborne = !down || machine->speed.y;
    machine->settled =
        !machine->airborne && !machine->speed.x && !result->bumped && is_passive(controls);
    result->blocked_y = false;
    return landed;
}

static void push_bumped(lua_State *lua, const void *context)
{
    const Correction *result = context;
    actors_push(lua, result->bumped);
}

static Correction go(Game *game, Machine *machine, const Controls *controls, bool lifts)
{
    Actor *actor = machine->actor;
    Point move = machine->speed;
    if (controls->drive == DRIVE_ROLL && machine->ground) {
        move = point_plus(move, machine->ground->current);
    }
    int rise = lifts ? machine->speed_z : 0;
    machine->settled = !is_moving(move) && !rise && is_passive(controls);
    if (!is_moving(move) && !rise) {
        step_stand(game, actor);
        return (Correction){};
    }
    Riders riders;
    riders_board(game, actor, move, &riders);
    Correction result = controls->drive == DRIVE_ROLL ? step_push(game, actor, move, CORNERS_STOP)
                                                      : step_walk(game, actor, move, CORNERS_EASE);
    height_set(game, actor, actor->z + rise);
    riders_follow(game, &riders);
    return result;
}

static void bounce_off_walls(Machine *machine, const Controls *controls, const Correction *result)
{
    if (result->blocked_x) {
        machine->speed.x = rebound(machine->speed.x, controls->wall_bounce);
    }
    if (result->blocked_y) {
        machine->speed.y = rebound(machine->speed.y, controls->wall_bounce);
    }
    if (result->blocked_x || result->blocked_y) {
        machine->wish_time = 0;
    }
}

static void grow(Game *game, Machine *machine)
{
    Actor *actor = machine->actor;
    Point half = machine->state->half;
    body_resize(&game->world, actor, half);
    machine->growing = !points_equal(actor->half, half);
}

static void tell_if(Game *game, Machine *machine, bool happened, Occasion occasion,
                    unsigned entries)
{
    if (happened && machine->entries == entries) {
        machine_tell(game->lua, machine, occasion);
    }
}

void machine_move(Game *game, Machine *machine)
{
    const Controls *controls = &machine->state->controls;
    unsigned entries = machine->entries;
    if (machine->growing) {
        grow(game, machine);
    }
    if (controls->drive == DRIVE_FOLLOW || machine->entries != entries) {
        return;
    }
    Point before = machine->speed;
    bool sideways = falls_along_y(game, controls);
    machine->speed = choose_speed(game, machine, controls);
    if (sideways) {
        machine->speed.y = min_int(before.y + gravity_of(game, controls), FASTEST_FALL);
    }
    Correction result =
        go(game, machine, controls, controls->drive == DRIVE_ROLL && !controls->falls);
    if (machine->entries != entries) {
        return;
    }
    bool landed = sideways ? fall_along_y(machine, controls, &result)
                           : controls->falls && fall_along_z(game, machine, controls);
    machine->airborne &= controls->falls;
    bounce_off_walls(machine, controls, &result);
    const TerrainKind *ground = height_ground(game, machine->actor);
    bool new_ground = ground && ground != machine->ground;
    machine->ground = ground;
    machine->settled &= !new_ground;

    tell_if(game, machine, result.blocked_x || result.blocked_y,
            (Occasion){.cue = CUE_WALL, .push_detail = push_bumped, .context = &result}, entries);
    tell_if(game, machine, new_ground,
            (Occasion){.cue = CUE_TERRAIN, .name = ground ? ground->name : nullptr}, entries);
    tell_if(game, machine, landed, (Occasion){.cue = CUE_LANDING}, entries);
    tell_if(game, machine, is_moving(before) && !is_moving(machine->speed),
            (Occasion){.cue = CUE_STOP}, entries);
}

Actor *machine_holder(Game *game, const Machine *machine)
{
    return machine->attachment.made ? actors_by_id(game, machine->attachment.holder) : nullptr;
}

void machine_follow(Game *game, Machine *machine)
{
    Actor *actor = machine->actor;
    const Attachment *attachment = &machine->attachment;
    const Controls *controls = &machine->state->controls;
    lua_State *lua = game->lua;
    if (!attachment->made) {
        return;
    }
    const Actor *holder = machine_holder(game, machine);
    if (!holder) {
        machine->attachment.made = false;
        machine_tell(lua, machine, (Occasion){.cue = CUE_ORPHANED});
        return;
    }
    Point from = actor->centre;
    Point to = point_plus(holder->centre, attachment->offset);
    Point move = controls->speed ? pursue(from, to, controls)
                                 : (Point){beyond(to.x - from.x, controls->dead_zone),
                                           beyond(to.y - from.y, controls->dead_zone)};
    actors_move_to(game, actor, point_plus(from, move));
    machine->speed = point_clamp(move, LIMIT_SIZE);
    height_set(game, actor, holder->z + attachment->z);
    actor->floor = actor->z;
}
