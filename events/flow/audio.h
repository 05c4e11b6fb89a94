/* What should be heard. The host makes the speakers follow this state, and nothing comes back: so
 * sound never affects the game, and a load or a rewind brings its music with it. */
#ifndef RMRUN_EVENTS_FLOW_AUDIO_H
#define RMRUN_EVENTS_FLOW_AUDIO_H
#include "events/flow/sounds.h"
#include "events/game.h"

enum { FULL_VOLUME = 100, NORMAL_PITCH = 100, MAX_PAN = 100, KEPT_CUES = 32, MAX_AMBIENTS = 8 };

/* One playing of a sound. */
typedef struct Cue {
    int sound; /* From sounds_find. */
    int volume, pitch;
    int pan; /* From -100, all left, to 100. */
    int frame;
} Cue;

/* The music, or an ambient loop. */
typedef struct Track {
    int sound; /* 0 for silence. */
    int take;  /* Changes whenever it starts from the top. */
    int volume, pan;
    bool once;
    bool stopping; /* It ends with its fade. */
    int fade_from, fade_frames, fade_left;
} Track;

typedef struct Audio {
    Cue cues[KEPT_CUES]; /* The latest, oldest first. */
    int cue_count;
    int silenced; /* Changes whenever the sounds that are playing are to stop. */
    int takes;
    Track music, memorized;
    Track ambients[MAX_AMBIENTS];
} Audio;

/* Plays a sound from sounds_find as it is. */
void audio_play_sound(Game *game, int sound);
/* The sound that the script's value at `index` names. Raises if there is none. */
int audio_check_sound(lua_State *lua, int index);
/* The volume at this point of its fade. */
int track_volume(const Track *track);
bool track_is_playing(const Track *track);

/* For names in maps and saves, where a file that has gone should not stop the game. */
int audio_find_or_warn(Library *library, const char *name, const char *source);
void audio_save(Game *game, cJSON *saved);
void audio_load(Game *game, Json saved);

#endif
