/* The music and the loops in a save. */
#include "events/flow/audio.h"

static void save_track(const Game *game, const Track *track, cJSON *saved)
{
    if (track_is_playing(track) && !track->once) {
        cJSON_AddStringToObject(saved, "name", sounds_name(game->library, track->sound));
        cJSON_AddNumberToObject(saved, "volume", track->volume);
        cJSON_AddNumberToObject(saved, "pan", track->pan);
    }
}

void audio_save(Game *game, cJSON *saved)
{
    const Audio *audio = game->audio;
    save_track(game, &audio->music, cJSON_AddObjectToObject(saved, "music"));
    save_track(game, &audio->memorized, cJSON_AddObjectToObject(saved, "memorized"));
    cJSON *ambients = cJSON_AddArrayToObject(saved, "ambients");
    for (int i = 0; i < MAX_AMBIENTS; i++) {
        if (track_is_playing(&audio->ambients[i])) {
            cJSON *ambient = cJSON_CreateObject();
            cJSON_AddItemToArray(ambients, ambient);
            save_track(game, &audio->ambients[i], ambient);
        }
    }
}

static void load_track(Game *game, Track *track, Json saved)
{
    const char *name = json_text_or(json_get(saved, "name"), nullptr);
    *track = (Track){
        .sound = name ? audio_find_or_warn(game->library, name, saved.file) : 0,
        .take = ++game->audio->takes,
        .volume = json_int_or(json_get(saved, "volume"), FULL_VOLUME, 0, FULL_VOLUME),
        .pan = json_int_or(json_get(saved, "pan"), 0, -MAX_PAN, MAX_PAN),
    };
}

void audio_load(Game *game, Json saved)
{
    if (!saved.node) {
        return;
    }
    Audio *audio = game->audio;
    load_track(game, &audio->music, json_get(saved, "music"));
    load_track(game, &audio->memorized, json_get(saved, "memorized"));
    Json ambient = json_first(json_get(saved, "ambients"));
    for (int i = 0; i < MAX_AMBIENTS; i++, ambient = json_next(ambient)) {
        load_track(game, &audio->ambients[i], ambient);
    }
}
