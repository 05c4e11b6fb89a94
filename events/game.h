/* A running game. All of it, this struct and the Lua heap included, lives in `arena`, so a copy of
 * the arena is a save state. The same library, seed and keys give the same frames. */
#ifndef RMRUN_EVENTS_GAME_H
#define RMRUN_EVENTS_GAME_H
#include <lauxlib.h>

#include "base/random.h"
#include "events/feature.h"
#include "events/input.h"
#include "events/library.h"
#include "events/task.h"
#include "events/variables.h"
#include "maps/world.h"
#include "pictures/sheet.h"

/* Why the hero takes no input, and events make no move of their own. */
typedef enum Busy {
    BUSY_FOREGROUND = 1,
    BUSY_TRANSFER = 2,
    BUSY_MESSAGE = 4,
    BUSY_CAMERA = 8,
    BUSY_ROUTE = 16
} Busy;

struct Game {
    Bank variables, switches;
    Arena *arena;
    Library *library;
    lua_State *lua;
    size_t lua_bytes;
    uint64_t lua_serial; /* Counts objects made, which gives them a repeatable order. */
    Random random;
    int frame;       /* Steps since game_open. */
    int world_frame; /* The same, less those spent paused. */
    unsigned busy;
    bool quit;     /* A script asked to close the game. */
    char *restart; /* See game_restart. */
    Input input;
    Tasks tasks;
    World world;
    Sheets sheets;
    Point shake; /* Pixels that the picture of the world is moved by. */
    /* Each of these belongs to the feature of that name. */
    struct Commons *commons;
    struct MapEvents *map_events;
    struct Movement *movement;
    struct Height *height;
    struct Machines *machines;
    struct Hits *hits;
    struct Touch *touch;
    struct Zones *zones;
    struct Tiles *tiles;
    struct Camera *camera;
    struct Text *text;
    struct Messages *messages;
    struct Timers *timers;
    struct Screen *screen;
    struct Pictures *pictures;
    struct Audio *audio;
    struct Foreground *foreground;
    struct Transfer *transfer;
    struct Saves *saves;
    struct Flow *flow;
    /* Optional: runs after the script files, and may define more. Returns false on failure. */
    bool (*load_more)(Game *game, void *context);
    void *load_more_context;
};

static inline Game *game_of(lua_State *lua)
{
    return *(Game **)lua_getextraspace(lua);
}

/* Borrows `library`. Runs no script yet. Null on failure. */
Game *game_open(Library *library, uint64_t seed, Error *error);
/* Accepts null. */
void game_close(Game *game);

/* Starts a new game, or the one in `saved` (which may be absent), and runs the main loop up to its
 * first wait. False if the game cannot be played; the cause is in `saved.error`, or was reported.
 */
bool game_start(Game *game, Json saved);
bool game_start_new(Game *game);
/* Asks for game_start at the end of this frame. `saved` is a save's text, or "" for a new game. */
void game_restart(Game *game, const char *saved);

void game_step(Game *game, Keys keys);
/* Paints the game onto `scene->canvas`, and changes nothing in it. */
void game_draw(const Game *game, Scene *scene);

/* How the host calls anything that uses Lua between frames. Reports a Lua error, and returns false.
 */
bool game_protect(Game *game, void (*action)(Game *game, void *context), void *context);
/* A copy of `text` that lasts as long as the game; equal texts give the same copy. */
const char *game_intern(Game *game, const char *text);
/* Leaves the current map, and enters `map`. */
void game_change_map(Game *game, const Map *map);

#endif
