/* A feature is one subject of the game (zones, messages, pictures...): its state, its Lua commands,
 * and its share of a frame and of a save. Any hook may be null.
 *
 * Every hook that is given a changeable Game runs under Lua's protection, and may use `game->lua`.
 */
#ifndef RMRUN_EVENTS_FEATURE_H
#define RMRUN_EVENTS_FEATURE_H
#include "base/json.h"
#include "pictures/scene.h"

typedef struct Game Game;
typedef struct Event Event;
typedef struct Library Library;

typedef struct Feature {
    const char *name; /* Its key in a save. */
    /* Once: makes its state in the arena, binds its commands, and reads its settings. */
    void (*open)(Game *game, Error *error);
    /* Before each new or loaded game, the first too: back to the state of a new game. */
    void (*reset)(Game *game);
    /* Around each run of the script files, which define everything afresh. */
    void (*forget_scripts)(Game *game);
    void (*scripts_loaded)(Game *game);

    void (*leave_map)(Game *game);
    void (*enter_map)(Game *game);
    /* The hero was put somewhere by a start, a load or a transfer, and did not walk there. */
    void (*hero_placed)(Game *game);
    /* Also when the event first appears. It may be in the middle of a script: run no Lua. */
    void (*page_changed)(Game *game, Event *event);
    void (*event_removed)(Game *game, Event *event);

    /* A foreground or transfer script ended in an error, and will not undo what it had begun. */
    void (*script_failed)(Game *game);

    void (*tick)(Game *game);        /* Each frame, unless the world is paused. */
    void (*tick_always)(Game *game); /* Each frame, after `tick`. */
    void (*draw)(const Game *game, Scene *scene);

    /* `saved` is an object of the feature's own. In the loads it may be absent. */
    void (*save)(Game *game, cJSON *saved);
    void (*load)(Game *game, Json saved); /* After the scripts, before any map is entered. */
    void (*load_terrain)(Game *game, Json saved); /* After enter_map. */
    void (*load_on_map)(Game *game, Json saved);  /* Then, with the walls as they were. */

    /* Between two tests: drops the saves and settings that are kept in memory. */
    void (*forget_player)(Library *library);
    /* Frees what the feature keeps in the library. */
    void (*release)(Library *library);
} Feature;

extern const Feature variables_feature, commons_feature, input_feature, actors_feature,
    hero_feature, transfer_feature, map_events_feature, movement_feature, height_feature,
    machines_feature, hits_feature, touch_feature, zones_feature, tiles_feature, camera_feature,
    text_feature, messages_feature, timers_feature, screen_feature, pictures_feature, audio_feature,
    saves_feature, flow_feature, foreground_feature;

/* In the order of a frame; ends with null. */
extern const Feature *const features[];

#define CALL_FEATURES(hook, ...)                                          \
    for (const Feature *const *feature = features; *feature; feature++) { \
        if ((*feature)->hook) {                                           \
            (*feature)->hook(__VA_ARGS__);                                \
        }                                                                 \
    }

/* Runs the two loads that follow enter_map, for all features or for those that `takes_part`. */
void features_load_on_map(Game *game, Json saved, bool (*takes_part)(const Feature *feature));

#endif
