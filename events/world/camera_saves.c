/* The camera in a save. */
#include <string.h>

#include "events/map_events/map_events.h"
#include "events/world/camera.h"

static void save_point(cJSON *saved, const char *key, Point point)
{
    cJSON_AddItemToObject(saved, key, cJSON_CreateIntArray((int[]){point.x, point.y}, 2));
}

static Point load_point(Json saved, Point fallback, int low)
{
    Json x = json_first(saved);
    return (Point){max_int(low, json_int_or(x, fallback.x, low, 2 * CAMERA_REACH)),
                   max_int(low, json_int_or(json_next(x), fallback.y, low, 2 * CAMERA_REACH))};
}

static const char *key_of(Actor *actor)
{
    return event_of(actor) ? event_of(actor)->source->key : nullptr;
}

/* Only what scripts have changed, so that a save does not hide an edit of the map's properties. */
void camera_save(Game *game, cJSON *saved)
{
    const Camera *camera = game->camera;
    const View *view = &camera->view;
    Error reported_on_entry = {};
    View plain = camera_starting_view(game, &reported_on_entry);
    if (view->mode != plain.mode) {
        cJSON_AddStringToObject(saved, "mode", camera_mode_names[view->mode]);
    }
    if (memcmp(&view->fixed, &plain.fixed, sizeof(Point)) != 0) {
        save_point(saved, "fixed", view->fixed);
    }
    if (memcmp(&view->room_size, &plain.room_size, sizeof(Point)) != 0) {
        save_point(saved, "room_size", view->room_size);
    }
    if (view->slide_frames != plain.slide_frames) {
        cJSON_AddNumberToObject(saved, "slide_frames", view->slide_frames);
    }
    if (key_of(camera->target)) {
        cJSON_AddStringToObject(saved, "target", key_of(camera->target));
    } else if (event_of(camera->target)) {
        save_point(saved, "target_at", camera->target->centre);
    }
    save_point(saved, "pan", view->pan);
    cJSON_AddStringToObject(saved, "map", game->world.map->name);
}

static bool has_key(Actor *actor, void *key)
{
    return key_of(actor) && strcmp(key_of(actor), key) == 0;
}

static bool is_event_at(Actor *actor, void *centre)
{
    return event_of(actor) && points_equal(actor->centre, *(Point *)centre);
}

/* One with no key is known by where it stood, since the events have been put back by now. */
static Actor *find_target(Game *game, Json saved)
{
    const ActorGrid *actors = &game->world.actors;
    const char *key = json_text_or(json_get(saved, "target"), nullptr);
    if (key) {
        Point extent = game->camera->view.extent;
        return actor_grid_find(actors, box_at(0, 0, extent.x * SUBPIXELS, extent.y * SUBPIXELS),
                               has_key, (void *)key);
    }
    Json x = json_first(json_get(saved, "target_at"));
    if (!x.node) {
        return nullptr;
    }
    Point centre = {json_int(x, -LIMIT_POSITION, LIMIT_POSITION),
                    json_int(json_next(x), -LIMIT_POSITION, LIMIT_POSITION)};
    return actor_grid_find(actors, box_at(centre.x, centre.y, 1, 1), is_event_at, &centre);
}

void camera_load(Game *game, Json saved)
{
    if (strcmp(json_text_or(json_get(saved, "map"), ""), game->world.map->name) != 0) {
        return;
    }
    View *view = &game->camera->view;
    view->mode =
        (CameraMode)json_choice_or(json_get(saved, "mode"), (int)view->mode, camera_mode_names);
    view->fixed = load_point(json_get(saved, "fixed"), view->fixed, -2 * CAMERA_REACH);
    view->room_size = load_point(json_get(saved, "room_size"), view->room_size, 1);
    view->pan = load_point(json_get(saved, "pan"), view->pan, -2 * CAMERA_REACH);
    view->slide_frames =
        json_int_or(json_get(saved, "slide_frames"), view->slide_frames, 0, LIMIT_GLIDE_FRAMES);
    Actor *target = find_target(game, saved);
    game->camera->target = target ? target : &game->world.hero;
    camera_jump_to_target(game);
}
