#include "events/flow/audio.h"

#include <string.h>

#include "events/args.h"
#include "events/table_fields.h"

enum { MAX_FADE = 216'000, LOWEST_PITCH = 25, HIGHEST_PITCH = 400 };

int audio_check_sound(lua_State *lua, int index)
{
    Error error = {};
    int sound = sounds_find(game_of(lua)->library, args_text(lua, index), &error);
    return sound ? sound : args_raise(lua, &error);
}

/* Ten coins taken at once would be one coin, ten times as loud. */
static void add_cue(Game *game, Cue cue)
{
    Audio *audio = game->audio;
    cue.frame = game->frame;
    for (int i = audio->cue_count - 1; i >= 0 && audio->cues[i].frame == cue.frame; i--) {
        if (audio->cues[i].sound == cue.sound && audio->cues[i].pitch == cue.pitch) {
            audio->cues[i] = cue.volume > audio->cues[i].volume ? cue : audio->cues[i];
            return;
        }
    }
    if (audio->cue_count == KEPT_CUES) {
        memmove(audio->cues, audio->cues + 1, (size_t)--audio->cue_count * sizeof cue);
    }
    audio->cues[audio->cue_count++] = cue;
}

void audio_play_sound(Game *game, int sound)
{
    add_cue(game, (Cue){.sound = sound, .volume = FULL_VOLUME, .pitch = NORMAL_PITCH});
}

static int command_play_sound(lua_State *lua)
{
    static const char *const keys[] = {"volume", "pitch", "pan", nullptr};
    Cue cue = {.sound = audio_check_sound(lua, 1)};
    fields_check(lua, 2, keys);
    cue.volume = field_int(lua, 2, "volume", FULL_VOLUME, 0, FULL_VOLUME);
    cue.pitch = field_int(lua, 2, "pitch", NORMAL_PITCH, LOWEST_PITCH, HIGHEST_PITCH);
    cue.pan = field_int(lua, 2, "pan", 0, -MAX_PAN, MAX_PAN);
    add_cue(game_of(lua), cue);
    return 0;
}

static int command_stop_sounds(lua_State *lua)
{
    Audio *audio = game_of(lua)->audio;
    audio->silenced++;
    audio->cue_count = 0;
    return 0;
}

static int command_recent_sounds(lua_State *lua)
{
    const Game *game = game_of(lua);
    lua_newtable(lua);
    for (int i = 0; i < game->audio->cue_count; i++) {
        lua_pushstring(lua, sounds_name(game->library, game->audio->cues[i].sound));
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

int track_volume(const Track *track)
{
    return track->volume +
           (track->fade_from - track->volume) * track->fade_left / max_int(track->fade_frames, 1);
}

bool track_is_playing(const Track *track)
{
    return track->sound && !track->stopping;
}

/* What is already playing goes on, and only takes the new volume; a jingle starts again. */
static void play_track(Audio *audio, Track *track, Track wanted, int fade)
{
    bool goes_on = track->sound == wanted.sound && !track->once && !wanted.once;
    wanted.take = goes_on ? track->take : ++audio->takes;
    wanted.fade_from = goes_on ? track_volume(track) : 0;
    wanted.fade_frames = wanted.fade_left = fade;
    *track = wanted;
}

static void stop_track(Track *track, int fade)
{
    if (fade == 0 || !track->sound) {
        *track = (Track){};
    } else if (!track->stopping || fade < track->fade_left) {
        track->fade_from = track_volume(track);
        track->fade_frames = track->fade_left = fade;
        track->volume = 0;
        track->stopping = true;
    }
}

static Track check_track(lua_State *lua, const char *const *keys)
{
    Track track = {.sound = audio_check_sound(lua, 1)};
    fields_check(lua, 2, keys);
    track.volume = field_int(lua, 2, "volume", FULL_VOLUME, 0, FULL_VOLUME);
    track.pan = field_int(lua, 2, "pan", 0, -MAX_PAN, MAX_PAN);
    track.once = !field_bool(lua, 2, "loop", true);
    return track;
}

static int check_fade(lua_State *lua, int index)
{
    return args_int_or(lua, index, 0, 0, MAX_FADE);
}

static int command_play_music(lua_State *lua)
{
    static const char *const keys[] = {"volume", "fade", "loop", nullptr};
    Audio *audio = game_of(lua)->audio;
    Track wanted = check_track(lua, keys);
    play_track(audio, &audio->music, wanted, field_int(lua, 2, "fade", 0, 0, MAX_FADE));
    return 0;
}

static int command_stop_music(lua_State *lua)
{
    stop_track(&game_of(lua)->audio->music, check_fade(lua, 1));
    return 0;
}

static int command_playing_music(lua_State *lua)
{
    const Game *game = game_of(lua);
    const Track *music = &game->audio->music;
    if (!track_is_playing(music)) {
        lua_pushnil(lua);
        return 1;
    }
    lua_pushstring(lua, sounds_name(game->library, music->sound));
    lua_pushinteger(lua, track_volume(music));
    return 2;
}

static int command_memorize(lua_State *lua)
{
    Audio *audio = game_of(lua)->audio;
    audio->memorized = track_is_playing(&audio->music) ? audio->music : (Track){};
    return 0;
}

static int command_recall(lua_State *lua)
{
    Audio *audio = game_of(lua)->audio;
    int fade = check_fade(lua, 1);
    if (audio->memorized.sound) {
        play_track(audio, &audio->music, audio->memorized, fade);
    } else {
        stop_track(&audio->music, fade);
    }
    return 0;
}

/* The loop that plays `sound`, or else a free one, or else one that is fading out, or null. */
static Track *ambient_for(Audio *audio, int sound)
{
    Track *spare = nullptr;
    for (Track *track = audio->ambients; track < audio->ambients + MAX_AMBIENTS; track++) {
        if (track->sound == sound) {
            return track;
        }
        if (!track_is_playing(track) && (!spare || spare->sound)) {
            spare = track;
        }
    }
    return spare;
}

static int command_play_ambient(lua_State *lua)
{
    static const char *const keys[] = {"volume", "fade", "pan", nullptr};
    Audio *audio = game_of(lua)->audio;
    Track wanted = check_track(lua, keys);
    Track *track = ambient_for(audio, wanted.sound);
    if (!track) {
        return luaL_error(lua, "ambient loops are past the limit of %d at once", MAX_AMBIENTS);
    }
    play_track(audio, track, wanted, field_int(lua, 2, "fade", 0, 0, MAX_FADE));
    return 0;
}

static int command_stop_ambient(lua_State *lua)
{
    Track *ambients = game_of(lua)->audio->ambients;
    int sound = lua_isnoneornil(lua, 1) ? 0 : audio_check_sound(lua, 1);
    int fade = check_fade(lua, 2);
    for (int i = 0; i < MAX_AMBIENTS; i++) {
        if (!sound || ambients[i].sound == sound) {
            stop_track(&ambients[i], fade);
        }
    }
    return 0;
}

static int command_playing_ambient(lua_State *lua)
{
    int sound = audio_check_sound(lua, 1);
    const Track *track = ambient_for(game_of(lua)->audio, sound);
    lua_pushboolean(lua, track && track->sound == sound && track_is_playing(track));
    return 1;
}

static int command_list_ambients(lua_State *lua)
{
    const Game *game = game_of(lua);
    lua_newtable(lua);
    for (const Track *track = game->audio->ambients; track < game->audio->ambients + MAX_AMBIENTS;
         track++) {
        if (track_is_playing(track)) {
            lua_newtable(lua);
            put_int(lua, "volume", track->volume);
            put_int(lua, "pan", track->pan);
            lua_setfield(lua, -2, sounds_name(game->library, track->sound));
        }
    }
    return 1;
}

static void advance_fade(Track *track)
{
    if (track->fade_left > 0 && --track->fade_left == 0 && track->stopping) {
        *track = (Track){};
    }
}

static void advance_fades(Game *game)
{
    advance_fade(&game->audio->music);
    for (int i = 0; i < MAX_AMBIENTS; i++) {
        advance_fade(&game->audio->ambients[i]);
    }
}

int audio_find_or_warn(Library *library, const char *name, const char *source)
{
    Error error = {};
    int sound = sounds_find(library, name, &error);
    if (!sound) {
        library_report(library, SEVERITY_WARNING, "%s: warning: %s", source, error.text);
    }
    return sound;
}

static void play_map_music(Game *game)
{
    const Map *map = game->world.map;
    const char *name =
        cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(map->properties, "music"));
    if (name) {
        int sound = name[0] ? audio_find_or_warn(game->library, name, map->path) : 0;
        play_track(game->audio, &game->audio->music, (Track){.sound = sound, .volume = FULL_VOLUME},
                   0);
    }
}

static void reset_audio(Game *game)
{
    *game->audio = (Audio){.takes = game->audio->takes, .silenced = game->audio->silenced};
}

static void open_audio(Game *game, Error *)
{
    static const luaL_Reg sound[] = {{"play", command_play_sound},
                                     {"stop", command_stop_sounds},
                                     {"recent", command_recent_sounds},
                                     {nullptr, nullptr}};
    static const luaL_Reg music[] = {
        {"play", command_play_music},       {"stop", command_stop_music},
        {"playing", command_playing_music}, {"memorize", command_memorize},
        {"recall", command_recall},         {nullptr, nullptr}};
    static const luaL_Reg ambient[] = {{"play", command_play_ambient},
                                       {"stop", command_stop_ambient},
                                       {"playing", command_playing_ambient},
                                       {"all", command_list_ambients},
                                       {nullptr, nullptr}};
    game->audio = arena_new(game->arena, sizeof(Audio));
    args_register(game->lua, "sound", sound);
    args_register(game->lua, "music", music);
    args_register(game->lua, "ambient", ambient);
}

const Feature audio_feature = {
    .name = "audio",
    .open = open_audio,
    .reset = reset_audio,
    .enter_map = play_map_music,
    .tick_always = advance_fades,
    .save = audio_save,
    .load_on_map = audio_load,
    .release = sounds_release,
};
