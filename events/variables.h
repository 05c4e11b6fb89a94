/* Variables and switches, by number and by name. A switch is kept as 0 or 1. */
#ifndef RMRUN_EVENTS_VARIABLES_H
#define RMRUN_EVENTS_VARIABLES_H
#include <lua.h>
#include <stdint.h>

#include "base/error.h"

typedef struct Game Game;

enum { LAST_ENGINE_ID = 1000 };

/* The ids that C uses. events/variable_names.c names them all. */
enum {
    VAR_X = 1,
    VAR_Y,
    VAR_Z,
    VAR_SPEED_X,
    VAR_SPEED_Y,
    VAR_SPEED_Z,
    VAR_NEXT_X,
    VAR_NEXT_Y,
    VAR_NEXT_Z,
    VAR_INPUT_H = 16,
    VAR_INPUT_V,
    VAR_INPUT_ACTION,
    VAR_TILE_X = 21,
    VAR_TILE_Y,
    VAR_MOD_X,
    VAR_MOD_Y,
    VAR_DELTA_X,
    VAR_DELTA_Y,
    VAR_ADJACENT_X,
    VAR_ADJACENT_Y,
    VAR_CHECK_X,
    VAR_CHECK_Y,
    VAR_TERRAIN_ID = 37,
    VAR_EVENT_ID,
    VAR_DIRECTION = 54,
    VAR_HOLD_ACTION = 92,
    VAR_HERO_SPEED = 201,
    VAR_HERO_SIZE,
    VAR_HERO_ZESI,
};
enum { SWITCH_GAME = 1, SWITCH_STOP = 2, SWITCH_IS_WALL = 4 };

/* Who wants to hear when a value changes. */
typedef enum Watcher { WATCHER_HERO = 1, WATCHER_PAGES = 2, WATCHER_DEBUGGER = 4 } Watcher;

typedef struct Slot {
    int32_t value;
    uint32_t watchers;
} Slot;

typedef struct Name {
    const char *text;
    int id;
} Name;

typedef struct Bank {
    Slot *slots; /* By id, up to the highest one in use, and at least to LAST_ENGINE_ID. */
    int capacity;
    const char *noun; /* "variable" or "switch". */
    Name *names;      /* In the order of naming. */
    int name_count, name_capacity;
    struct NameEntry *index; /* By the address of a name's Lua string. */
    unsigned index_mask;
    /* Called after a value with WATCHER_DEBUGGER has changed. */
    void (*on_watched_write)(Game *game, struct Bank *bank, int id, int32_t old_value);
} Bank;

static inline int32_t bank_get(const Bank *bank, int id)
{
    return id < bank->capacity ? bank->slots[id].value : 0;
}

/* Makes room for `id`. Valid until the next call. */
Slot *bank_slot(Game *game, Bank *bank, int id);
void bank_set_watched(Game *game, Bank *bank, int id, int32_t value);

/* `id` is from 1 to LIMIT_ID. Pages may change, so the host calls this within game_protect. */
static inline void bank_set(Game *game, Bank *bank, int id, int32_t value)
{
    if (id < bank->capacity && !bank->slots[id].watchers) {
        bank->slots[id].value = value;
    } else {
        bank_set_watched(game, bank, id, value);
    }
}

/* Names `id`, or points a known name at it. */
void bank_name(Game *game, Bank *bank, const char *name, int id);
/* 0 if there is no such name. */
int bank_find(const Bank *bank, const char *name);
/* The id of a name that is a Lua string at `address`; 0 if that alone does not tell. */
int bank_find_address(const Bank *bank, const void *address);

/* Names the engine's own, then those in project.json. */
void variables_read_names(Game *game, Error *error);
/* Finds a variable or a switch by name, or a variable by number. Null on failure. */
Bank *variables_find(Game *game, const char *name, int *id, Error *error);
/* Carries out "NAME=VALUE", as on the command line. Needs no protection. */
bool variables_assign(Game *game, const char *text, Error *error);
bool variables_check_assignment(Game *game, const char *text, Error *error);

/* The id that the script's value at `index` stands for. Raises if there is none. */
int bank_check_id(lua_State *lua, int index, const Bank *bank);
/* The script's number at `index`, truncated and saturated. Raises if it is no number. */
int32_t variables_check_value(lua_State *lua, int index);
/* The script's boolean at `index`. Raises if it is none. */
bool switches_check_state(lua_State *lua, int index);
void variable_views_open(lua_State *lua);

#endif
