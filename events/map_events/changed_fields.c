#include "events/map_events/changed_fields.h"

#include "events/map_events/looks.h"
#include "events/map_events/map_events.h"
#include "events/movement/movement.h"
#include "events/movement/play_jump.h"

static void add_number(cJSON *fields, const char *name, int value, int usual)
{
    if (value != usual) {
        cJSON_AddNumberToObject(fields, name, value);
    }
}

static void add_bool(cJSON *fields, const char *name, bool value, bool usual)
{
    if (value != usual) {
        cJSON_AddBoolToObject(fields, name, value);
    }
}

static void add_picture(const Game *game, cJSON *fields, const Look *look, const Look *usual)
{
    if (look->image != usual->image) {
        const char *name = look->image ? images_name(game->library->images, look->image) : nullptr;
        cJSON_AddItemToObject(fields, "picture",
                              name ? cJSON_CreateString(name) : cJSON_CreateFalse());
    }
    add_number(fields, "character", look->character, usual->character);
}

static void add_showing(cJSON *fields, const Look *look, const Look *usual)
{
    if (look->cell != usual->cell) {
        cJSON_AddItemToObject(fields, "cell",
                              look->cell ? cJSON_CreateNumber(look->cell) : cJSON_CreateFalse());
    }
    if (look->level != usual->level) {
        cJSON_AddStringToObject(fields, "level", level_names[look->level]);
    }
    add_number(fields, "opacity", opacity_of(look->transparency), opacity_of(usual->transparency));
    add_bool(fields, "hidden", look->hidden, usual->hidden);
    add_bool(fields, "mirrored", look->mirrored, usual->mirrored);
}

static void add_gait(cJSON *fields, const Gait *gait, const Gait *usual)
{
    if (gait->animation != usual->animation) {
        cJSON_AddStringToObject(fields, "animation", animation_names[gait->animation]);
    }
    add_number(fields, "speed", gait->speed, usual->speed);
    add_number(fields, "frequency", gait->frequency, usual->frequency);
    add_bool(fields, "facing_locked", gait->facing_locked, usual->facing_locked);
}

cJSON *changed_fields_of_event(const Game *game, const Event *event)
{
    const Actor *actor = &event->actor;
    const Mover *mover = &event->mover;
    const Page *page = event->page;
    cJSON *fields = cJSON_CreateObject();
    Point centre = play_jump_resting_place(mover, actor);
    if (event->spawned || !points_equal(centre, box_centre(event->source->box))) {
        cJSON_AddNumberToObject(fields, "x", centre.x);
        cJSON_AddNumberToObject(fields, "y", centre.y);
    }
    add_number(fields, "direction",
               (int)(event->turned_from ? event->turned_from : actor->direction),
               (int)(page->direction ? page->direction : DIRECTION_DOWN));
    add_number(fields, "z", mover->action == ACTION_JUMP ? mover->jump.ground : actor->z, 0);
    if (mover->forced.route.route || event->machine) {
        return fields;
    }
    add_picture(game, fields, &actor->look, &page->look);
    add_showing(fields, &actor->look, &page->look);
    add_bool(fields, "through", actor->through, page->through);
    add_bool(fields, "solid", actor->solid, event_page_is_solid(event));
    /* A page's own route begins again after a load, and would change its gait a second time. */
    if (!mover->own.route.route || mover->own.route.route->count == 1) {
        add_gait(fields, &mover->gait, &page->gait);
    }
    return fields;
}

cJSON *changed_fields_of_hero(const Game *game)
{
    static const Look usual;
    const Actor *hero = &game->world.hero;
    const Mover *mover = &game->movement->hero;
    cJSON *fields = cJSON_CreateObject();
    add_picture(game, fields, &hero->look, &usual);
    if (mover->action == ACTION_JUMP) {
        cJSON_AddNumberToObject(fields, "z", mover->jump.ground);
    }
    if (!mover->forced.route.route) {
        add_showing(fields, &hero->look, &usual);
        add_bool(fields, "through", hero->through, false);
        add_bool(fields, "solid", hero->solid, true);
    }
    return fields;
}
