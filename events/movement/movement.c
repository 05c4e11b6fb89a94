#include "events/movement/movement.h"

#include "events/map_events/map_events.h"

const char *const animation_names[] = {"walk", "always", "none", "spin", NULL};

void movement_interrupt(Game *game, Actor *actor)
{
    mover_of(game, actor)->action = ACTION_NONE;
}

static void follow_page(Game *game, Event *event)
{
    (void)game;
    event->mover.gait = event->page->gait;
}

static void open_movement(Game *game, Error *error)
{
    (void)error;
    game->movement = arena_new(game->arena, sizeof(Movement));
}

const Feature movement_feature = {
    .name = "movement", .open = open_movement, .page_changed = follow_page};
