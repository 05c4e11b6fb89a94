#include "events/movement/movement.h"

#include <stdlib.h>

#include "events/actors.h"
#include "events/commons.h"
#include "events/kit/height.h"
#include "events/map_events/map_events.h"
#include "events/movement/path.h"
#include "events/movement/play_jump.h"
#include "events/movement/playback.h"
#include "events/movement/route_commands.h"
#include "events/movement/step.h"
#include "events/movement/walk_cycle.h"

enum { SWITCH_IS_STILL = 21 };

const char *const animation_names[] = {"walk", "always", "none", "spin", nullptr};

static bool animates_on_the_spot(const Mover *mover)
{
    return mover->gait.animation == ANIMATION_ALWAYS || mover->gait.animation == ANIMATION_SPIN;
}

static bool has_work(const Mover *mover)
{
    return mover->own.route.route || mover->forced.route.route || animates_on_the_spot(mover);
}

void movement_wake(Game *game, Actor *actor)
{
    Movement *movement = game->movement;
    Event *event = event_of(actor);
    if (event && !event->mover.slot && has_work(&event->mover)) {
        movement->active = arena_reserve(game->arena, movement->active, &movement->active_capacity,
                                         movement->active_count + 1, sizeof(Event *));
        movement->active[movement->active_count++] = event;
        event->mover.slot = movement->active_count;
    }
}

void movement_interrupt(Game *game, Actor *actor)
{
    Mover *mover = mover_of(game, actor);
    if (mover->action == ACTION_JUMP) {
        height_set(game, actor, mover->jump.ground);
    }
    mover->forced.restarts += mover->action != ACTION_NONE;
    mover->action = ACTION_NONE;
    mover->stuck = 0;
    lane_close(&mover->lane, actor);
    path_drop(game, mover);
}

static void cut_short(Game *game, Actor *actor)
{
    const Mover *mover = mover_of(game, actor);
    if (mover->action == ACTION_JUMP) {
        actors_move_to(game, actor, play_jump_resting_place(mover, actor));
    }
    movement_interrupt(game, actor);
}

static bool has_an_end(RouteRef route)
{
    return route.route && !route.route->loops;
}

void movement_force(Game *game, Actor *actor, RouteRef route)
{
    Mover *mover = mover_of(game, actor);
    cut_short(game, actor);
    game->movement->awaited += has_an_end(route) - has_an_end(mover->forced.route);
    route_release(game->lua, &mover->forced.route);
    mover->forced = (Playback){.route = route, .order = ++mover->orders};
    mover->pause = 0;
    mover->gave_up = false;
    if (actor->id == HERO_ID) {
        game->busy = route.route ? game->busy | BUSY_ROUTE : game->busy & ~(unsigned)BUSY_ROUTE;
    }
    movement_wake(game, actor);
}

void movement_halt(Game *game, Actor *actor)
{
    Mover *mover = mover_of(game, actor);
    if (mover->forced.route.route) {
        movement_force(game, actor, (RouteRef){});
        mover->gave_up = true;
    }
}

static void follow_page(Game *game, Event *event)
{
    Mover *mover = &event->mover;
    mover->gait = event->page->gait;
    mover->heading = direction_step(event->actor.direction);
    if (mover->forced.route.route && event->erased) {
        movement_force(game, &event->actor, (RouteRef){});
    } else if (mover->own.route.route && !mover->forced.route.route) {
        cut_short(game, &event->actor);
        mover->pause = 0;
    }
    mover->orders += !mover->forced.route.route;
    mover->own = (Playback){.route = event->page->move, .order = mover->orders};
    movement_wake(game, &event->actor);
}

static void forget_event(Game *game, Event *event)
{
    movement_interrupt(game, &event->actor);
    movement_force(game, &event->actor, (RouteRef){});
    if (event->mover.slot) {
        game->movement->active[event->mover.slot - 1] = nullptr;
    }
}

bool movement_is_held(const Game *game, const Event *event)
{
    return game->busy && (!bank_get(&game->switches, SWITCH_EVENTS_MOVE) ||
                          game->busy & BUSY_TRANSFER || event->jobs);
}

/* Most of a crowd's frames are this and no more. */
static bool follow_lane(Game *game, Event *event)
{
    Mover *mover = &event->mover;
    Lane *lane = &mover->lane;
    if (lane->frames == 0 || movement_is_held(game, event) ||
        !lane_is_open(lane, &game->world, &event->actor)) {
        return false;
    }
    lane->frames--;
    actor_grid_slide(&game->world.actors, &event->actor, lane->move);
    walk_cycle_step(&event->actor, mover, abs(lane->move.x + lane->move.y));
    return true;
}

/* Returns whether it stays in the list. */
static bool tick_event(Game *game, Event *event)
{
    Mover *mover = &event->mover;
    if (!follow_lane(game, event)) {
        if (!has_work(mover)) {
            step_stand(game, &event->actor);
            return false;
        }
        playback_tick(game, &event->actor, mover);
    }
    if (animates_on_the_spot(mover)) {
        step_animate(game, &event->actor);
    }
    return true;
}

static const Event *active_at(const Movement *movement, int index)
{
    return index < movement->active_count ? movement->active[index] : nullptr;
}

/* A large crowd does not fit in the cache, and waiting for memory is most of its cost. So each
 * event is fetched ahead, and later, if it is between two steps, what it will look at. */
static void fetch_ahead(const Game *game, int index)
{
    enum { FAR = 24, NEAR = 12, LARGE_CROWD = 8192 };
    if (game->movement->active_count < LARGE_CROWD) {
        return;
    }
    const Event *event = active_at(game->movement, index + FAR);
    if (event) {
        __builtin_prefetch(&event->actor.centre);
        __builtin_prefetch(&event->actor.look.pose);
        __builtin_prefetch(&event->mover.lane.frames);
    }
    event = active_at(game->movement, index + NEAR);
    if (event && event->mover.lane.frames == 0) {
        __builtin_prefetch(&event->mover.action);
        __builtin_prefetch(&event->mover.own);
        __builtin_prefetch(&event->page);
        lane_prefetch(&game->world, &event->actor);
    }
}

/* Closes up the list as it goes. A script may add to its end meanwhile. */
static void tick_events(Game *game)
{
    Movement *movement = game->movement;
    int kept = 0;
    for (int i = 0; i < movement->active_count; i++) {
        Event *event = movement->active[i];
        if (!event) {
            continue;
        }
        fetch_ahead(game, i);
        bool stays = tick_event(game, event);
        movement->active[i] = nullptr;
        event->mover.slot = stays ? kept + 1 : 0;
        if (stays) {
            movement->active[kept++] = event;
        }
    }
    movement->active_count = kept;
}

static void tick_movement(Game *game)
{
    Movement *movement = game->movement;
    /* A main loop that runs has just moved the camera. */
    movement->hero_carried &= !bank_get(&game->switches, SWITCH_GAME);
    tick_events(game);
    if (movement->hero_carried) {
        movement->hero_carried = false;
        commons_call_now(game, "update_camera");
    }
}

void movement_tick_hero(Game *game)
{
    Movement *movement = game->movement;
    bool was_walking = movement->hero.walking;
    movement->hero.walking = false;
    movement->searched = 0;
    if (!movement->hero.forced.route.route && !was_walking) {
        return;
    }
    playback_tick(game, &game->world.hero, &movement->hero);
    /* With the main loop stopped for a cutscene, nothing else would show him. */
    if (!bank_get(&game->switches, SWITCH_GAME)) {
        bank_set(game, &game->switches, SWITCH_IS_STILL, !movement->hero.walking);
        commons_call_now(game, "show_hero");
        commons_call_now(game, "update_camera");
    }
}

static void interrupt_hero(Game *game)
{
    movement_interrupt(game, &game->world.hero);
}

static void halt_hero(Game *game)
{
    movement_halt(game, &game->world.hero);
}

static void reset_movement(Game *game)
{
    halt_hero(game);
    game->movement->hero = (Mover){.gait = missing_page.gait};
}

static void open_movement(Game *game, Error *)
{
    game->movement = arena_new(game->arena, sizeof(Movement));
    bank_name(game, &game->switches, "events_move", SWITCH_EVENTS_MOVE);
    route_commands_open(game);
}

const Feature movement_feature = {
    .name = "movement",
    .open = open_movement,
    .reset = reset_movement,
    .leave_map = halt_hero,
    .hero_placed = interrupt_hero,
    .page_changed = follow_page,
    .event_removed = forget_event,
    .tick = tick_movement,
};
