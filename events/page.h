/* A page of a map event, or a common event: a script, when it runs, and how its event looks. */
#ifndef RMRUN_EVENTS_PAGE_H
#define RMRUN_EVENTS_PAGE_H
#include "events/condition.h"
#include "events/movement/mover.h"

typedef enum Trigger { TRIGGER_ACTION, TRIGGER_TOUCH, TRIGGER_PARALLEL, TRIGGER_AUTORUN } Trigger;
typedef enum Solidity { SOLID_IF_PICTURED, SOLID_YES, SOLID_NO } Solidity;

typedef struct Page {
    bool exists;
    int run;    /* A function in the registry, or LUA_NOREF. */
    int fields; /* The page's own table in the registry, or LUA_NOREF. */
    Trigger trigger;
    Condition *when; /* Null if it has none. */
    Solidity solidity;
    int size;            /* Half its box's side in subpixels, or -1 for the event's tiles. */
    Direction direction; /* 0 leaves it as it is. */
    Look look;
    bool through;
    bool counter; /* The hero can talk across it. */
    bool yields;  /* It lets a hero who keeps pushing go through. */
    Gait gait;
    int range; /* Tiles from its start that it may wander; 0 for any. */
    RouteRef move;
    const char *machine; /* Interned; null if it has none. */
    int sharers;         /* Further events that have it as their own page 1. */
} Page;

extern const Page missing_page;

/* Reads the function or table at `index`; raises if it is wrong. Release with page_free. */
Page page_read(lua_State *lua, int index);
/* Leaves a missing page. */
void page_free(Game *game, Page *page);

#endif
