#include "events/movement/touch.h"

#include <stdlib.h>

#include "events/map_events/map_events.h"

typedef struct Touch {
    EventList contacts;
    EventList fresh; /* Contacts that began in this frame. */
    Trail expected;
    bool expecting;
} Touch;

static Box trail_bounds(Trail trail, Point half)
{
    return box_union(box_around(trail.from, half), box_around(trail.to, half));
}

/* A box on its way overlaps `other` unless x, y or the line's own normal separates them. */
static bool passes_over(Trail trail, Point half, const Actor *other)
{
    int64_t dx = trail.to.x - trail.from.x;
    int64_t dy = trail.to.y - trail.from.y;
    int64_t offset = dx * (other->centre.y - trail.from.y) - dy * (other->centre.x - trail.from.x);
    int64_t reach = llabs(dx) * (half.y + other->half.y) + llabs(dy) * (half.x + other->half.x);
    return boxes_overlap(trail_bounds(trail, half), actor_box(other)) &&
           (reach == 0 || llabs(offset) < reach);
}

static bool meets(Trail trail, Point half, const Actor *other)
{
    Box end = box_around(trail.to, half);
    return passes_over(trail, half, other) ||
           boxes_overlap(box_moved(end, (Point){trail.push.x, 0}), actor_box(other)) ||
           boxes_overlap(box_moved(end, (Point){0, trail.push.y}), actor_box(other));
}

static bool is_jumping_over(const Actor *hero, const Actor *actor)
{
    return hero->z > hero->floor && hero->z > actor->z + actor->height &&
           (!actor->solid || actor->height > 0);
}

static void note_contact(Game *game, Event *event)
{
    if (!is_jumping_over(&game->world.hero, &event->actor) &&
        !event_list_find(&game->touch->contacts, event->actor.id)) {
        event_list_set(&game->touch->contacts, game->arena, event, true);
        event_list_set(&game->touch->fresh, game->arena, event, true);
    }
}

typedef struct Search {
    Game *game;
    Trail trail;
} Search;

static bool consider(Actor *actor, void *context)
{
    const Search *search = context;
    Event *event = event_of(actor);
    if (event && event->page->trigger == TRIGGER_TOUCH &&
        meets(search->trail, search->game->world.hero.half, actor)) {
        note_contact(search->game, event);
    }
    return false;
}

void touch_note_move(Game *game, Actor *actor, Trail trail)
{
    if (actor->id == HERO_ID) {
        Search search = {game, trail};
        actor_grid_find(&game->world.actors, box_grown(trail_bounds(trail, actor->half), 1),
                        consider, &search);
    } else if (meets(trail, actor->half, &game->world.hero)) {
        note_contact(game, event_of(actor));
    }
}

void touch_expect_move(Game *game, Trail trail)
{
    game->touch->expected = trail;
    game->touch->expecting = true;
}

static void find_contacts(Game *game)
{
    Touch *touch = game->touch;
    Actor *hero = &game->world.hero;
    bool came = touch->expecting && points_equal(touch->expected.to, hero->centre);
    touch->expecting = false;
    touch_note_move(game, hero,
                    came ? touch->expected : (Trail){.from = hero->centre, .to = hero->centre});
}

static void end_contacts(Game *game)
{
    EventList *contacts = &game->touch->contacts;
    Box around = box_grown(actor_box(&game->world.hero), 1);
    for (Event *event = event_list_first(contacts); event; event = event_list_next(contacts)) {
        if (event->page->trigger != TRIGGER_TOUCH ||
            !boxes_overlap(around, actor_box(&event->actor))) {
            event_list_set(contacts, game->arena, event, false);
        }
    }
}

static void tick_touch(Game *game)
{
    EventList *fresh = &game->touch->fresh;
    find_contacts(game);
    for (int i = 0; i < fresh->count && !(game->busy & BUSY_TRANSFER); i++) {
        if (fresh->events[i]->page->trigger == TRIGGER_TOUCH) {
            event_start(game, fresh->events[i]);
        }
    }
    fresh->count = 0;
    end_contacts(game);
}

/* What he arrives on waits for him to step off and on again. */
static void arrive(Game *game)
{
    game->touch->expecting = false;
    find_contacts(game);
    game->touch->fresh.count = 0;
}

static void forget_event(Game *game, Event *event)
{
    event_list_set(&game->touch->contacts, game->arena, event, false);
    event_list_set(&game->touch->fresh, game->arena, event, false);
}

static void open_touch(Game *game, Error *)
{
    game->touch = arena_new(game->arena, sizeof(Touch));
}

const Feature touch_feature = {.name = "touch",
                               .open = open_touch,
                               .hero_placed = arrive,
                               .event_removed = forget_event,
                               .tick = tick_touch};
