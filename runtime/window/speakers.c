#include "runtime/window/speakers.h"

#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "events/flow/audio.h"
#include "events/flow/settings.h"

enum { RATE = 44100, STEREO = 2, BUFFER_SAMPLES = 1024, LIMIT_SOUND_SECONDS = 600 };
/* The ambient loops have the first channels, and sounds take turns on the rest. */
enum { CHANNELS = MAX_AMBIENTS + 24, SOUND_GROUP = 1 };

/* A playing of a track. The address of a file's bytes also tells a reloaded file from the old. */
typedef struct Heard {
    const char *source;
    int take;
} Heard;

struct Speakers {
    struct Decoded {
        const char *source;
        Mix_Chunk *chunk; /* Null if the file is damaged. */
    } *decoded;
    int decoded_count, decoded_capacity;
    Mix_Chunk *pitched[CHANNELS]; /* The copy at another pitch that a channel last played. */
    int silenced;
    Mix_Music *music;
    Heard heard_music, heard_ambients[MAX_AMBIENTS];
};

Speakers *speakers_open()
{
    /* A format that is missing gives a warning when a file needs it. */
    Mix_Init(MIX_INIT_OGG | MIX_INIT_MP3 | MIX_INIT_FLAC | MIX_INIT_MID);
    if (Mix_OpenAudioDevice(RATE, AUDIO_S16SYS, STEREO, BUFFER_SAMPLES, nullptr, 0) != 0) {
        fprintf(stderr, "warning: playing without sound: %s\n", Mix_GetError());
        Mix_Quit();
        return nullptr;
    }
    Mix_AllocateChannels(CHANNELS);
    Mix_GroupChannels(MAX_AMBIENTS, CHANNELS - 1, SOUND_GROUP);
    return memory_new(1, sizeof(Speakers));
}

void speakers_close(Speakers *speakers)
{
    if (!speakers) {
        return;
    }
    Mix_FreeMusic(speakers->music);
    for (int channel = 0; channel < CHANNELS; channel++) {
        Mix_FreeChunk(speakers->pitched[channel]);
    }
    for (int i = 0; i < speakers->decoded_count; i++) {
        Mix_FreeChunk(speakers->decoded[i].chunk);
    }
    free(speakers->decoded);
    free(speakers);
    Mix_CloseAudio();
    Mix_Quit();
}

static SDL_RWops *open_file(const Library *library, int sound)
{
    Bytes bytes = sounds_bytes(library, sound);
    return SDL_RWFromConstMem(bytes.data, (int)bytes.size);
}

static void warn_unplayable(Library *library, int sound)
{
    library_report(library, SEVERITY_WARNING, "%s: warning: cannot be played: %s",
                   sounds_path(library, sound), Mix_GetError());
}

/* A sound is unpacked whole, and a small file can last for days. Opening it as music tells. */
static Mix_Chunk *load_chunk(const Library *library, int sound)
{
    Mix_Music *stream = Mix_LoadMUS_RW(open_file(library, sound), SDL_TRUE);
    bool too_long = stream && Mix_MusicDuration(stream) > LIMIT_SOUND_SECONDS;
    Mix_FreeMusic(stream);
    if (too_long) {
        Mix_SetError("past the limit of %d seconds for a sound or a loop", LIMIT_SOUND_SECONDS);
        return nullptr;
    }
    return Mix_LoadWAV_RW(open_file(library, sound), SDL_TRUE);
}

static Mix_Chunk *decode(Speakers *speakers, Library *library, int sound)
{
    const char *source = sounds_bytes(library, sound).data;
    for (int i = 0; i < speakers->decoded_count; i++) {
        if (speakers->decoded[i].source == source) {
            return speakers->decoded[i].chunk;
        }
    }
    Mix_Chunk *chunk = load_chunk(library, sound);
    if (!chunk) {
        warn_unplayable(library, sound);
    }
    speakers->decoded = memory_reserve(speakers->decoded, &speakers->decoded_capacity,
                                       speakers->decoded_count + 1, sizeof *speakers->decoded);
    speakers->decoded[speakers->decoded_count++] = (struct Decoded){source, chunk};
    return chunk;
}

/* A sound is faster and higher when it is taken for a recording at a higher rate. */
static Mix_Chunk *copy_at_pitch(const Mix_Chunk *chunk, int pitch)
{
    SDL_AudioCVT conversion;
    SDL_BuildAudioCVT(&conversion, AUDIO_S16SYS, STEREO, RATE * pitch / NORMAL_PITCH, AUDIO_S16SYS,
                      STEREO, RATE);
    conversion.len = (int)SDL_min(chunk->alen, (Uint32)LIMIT_FILE_MIB * MEBIBYTE);
    conversion.buf = SDL_calloc((size_t)conversion.len + 1, (size_t)conversion.len_mult);
    Mix_Chunk *copy = SDL_malloc(sizeof *copy);
    if (!conversion.buf || !copy) {
        memory_exhausted();
    }
    memcpy(conversion.buf, chunk->abuf, (size_t)conversion.len);
    SDL_ConvertAudio(&conversion);
    *copy = (Mix_Chunk){.allocated = 1,
                        .abuf = conversion.buf,
                        .alen = (Uint32)conversion.len_cvt,
                        .volume = MIX_MAX_VOLUME};
    return copy;
}

static int mixer_volume(Library *library, Setting setting, int volume)
{
    return MIX_MAX_VOLUME * volume * settings_number(library, setting) /
           (FULL_VOLUME * FULL_VOLUME);
}

static void adjust_channel(Library *library, int channel, int volume, int pan)
{
    Mix_Volume(channel, mixer_volume(library, SETTING_SOUND_VOLUME, volume));
    Mix_SetPanning(channel, (Uint8)(UINT8_MAX * min_int(100 - pan, 100) / 100),
                   (Uint8)(UINT8_MAX * min_int(100 + pan, 100) / 100));
}

static void play_cue(Speakers *speakers, Library *library, const Cue *cue)
{
    Mix_Chunk *chunk = decode(speakers, library, cue->sound);
    int channel = Mix_GroupAvailable(SOUND_GROUP);
    if (channel < 0) {
        channel = max_int(Mix_GroupOldest(SOUND_GROUP), MAX_AMBIENTS);
    }
    if (chunk && cue->pitch != NORMAL_PITCH) {
        Mix_FreeChunk(speakers->pitched[channel]);
        chunk = speakers->pitched[channel] = copy_at_pitch(chunk, cue->pitch);
    }
    if (chunk) {
        /* The end of a sound takes its channel's panning away, so that must come first. */
        Mix_HaltChannel(channel);
        adjust_channel(library, channel, cue->volume, cue->pan);
        Mix_PlayChannel(channel, chunk, 0);
    }
}

void speakers_play_cues(Speakers *speakers, const Game *game)
{
    const Audio *audio = game->audio;
    if (!speakers || game->library->replaying) {
        return;
    }
    if (speakers->silenced != audio->silenced) {
        speakers->silenced = audio->silenced;
        Mix_HaltGroup(SOUND_GROUP);
    }
    for (int i = 0; i < audio->cue_count; i++) {
        if (audio->cues[i].frame == game->frame) {
            play_cue(speakers, game->library, &audio->cues[i]);
        }
    }
}

/* Whether `wanted` is another playing than `heard`, which then becomes it. */
static bool take_track(Heard *heard, const Library *library, const Track *wanted)
{
    Heard before = *heard;
    *heard =
        (Heard){wanted->sound ? sounds_bytes(library, wanted->sound).data : nullptr, wanted->take};
    return heard->source != before.source || heard->take != before.take;
}

static void follow_music(Speakers *speakers, Library *library, const Track *track)
{
    bool changed = take_track(&speakers->heard_music, library, track);
    if (changed) {
        Mix_FreeMusic(speakers->music);
        speakers->music = nullptr;
    }
    Mix_VolumeMusic(mixer_volume(library, SETTING_MUSIC_VOLUME, track_volume(track)));
    if (!changed || !track->sound) {
        return;
    }
    speakers->music = Mix_LoadMUS_RW(open_file(library, track->sound), SDL_TRUE);
    if (!speakers->music || Mix_PlayMusic(speakers->music, track->once ? 0 : -1) != 0) {
        warn_unplayable(library, track->sound);
    }
}

static void follow_ambient(Speakers *speakers, Library *library, int channel, const Track *track)
{
    bool changed = take_track(&speakers->heard_ambients[channel], library, track);
    if (changed) {
        Mix_HaltChannel(channel);
    }
    if (!track->sound) {
        return;
    }
    adjust_channel(library, channel, track_volume(track), track->pan);
    Mix_Chunk *chunk = changed ? decode(speakers, library, track->sound) : nullptr;
    if (chunk) {
        Mix_PlayChannel(channel, chunk, -1);
    }
}

void speakers_follow(Speakers *speakers, const Game *game)
{
    if (!speakers || game->library->replaying) {
        return;
    }
    follow_music(speakers, game->library, &game->audio->music);
    for (int i = 0; i < MAX_AMBIENTS; i++) {
        follow_ambient(speakers, game->library, i, &game->audio->ambients[i]);
    }
}
