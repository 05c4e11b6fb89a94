#include "events/variables.h"

#include <string.h>

#include "events/game.h"
#include "events/hero.h"
#include "events/map_events/map_events.h"

typedef struct NameEntry {
    const void *address;
    int place; /* In Bank.names. */
} NameEntry;

Slot *bank_slot(Game *game, Bank *bank, int id)
{
    bank->slots = arena_reserve(game->arena, bank->slots, &bank->capacity, id + 1, sizeof(Slot));
    return &bank->slots[id];
}

void bank_set_watched(Game *game, Bank *bank, int id, int32_t value)
{
    Slot *slot = id < bank->capacity ? &bank->slots[id] : bank_slot(game, bank, id);
    Slot before = *slot;
    if (before.value == value) {
        return;
    }
    slot->value = value;
    if (before.watchers & WATCHER_HERO) {
        hero_follow_variable(game, id);
    }
    if (before.watchers & WATCHER_PAGES) {
        map_events_notice(game, bank, id);
    }
    if ((before.watchers & WATCHER_DEBUGGER) && bank->on_watched_write) {
        bank->on_watched_write(game, bank, id, before.value);
    }
}

/* The entry of `address`, or the empty one where it belongs. */
static NameEntry *entry_of(const Bank *bank, const void *address)
{
    unsigned place = (unsigned)(((uintptr_t)address * 0x9e3779b97f4a7c15U) >> 40);
    while (bank->index[place & bank->index_mask].address &&
           bank->index[place & bank->index_mask].address != address) {
        place++;
    }
    return &bank->index[place & bank->index_mask];
}

static void grow_index(Game *game, Bank *bank)
{
    NameEntry *old = bank->index;
    size_t old_count = old ? bank->index_mask + 1 : 0;
    bank->index_mask = old ? 2 * bank->index_mask + 1 : 255;
    bank->index = arena_new(game->arena, (bank->index_mask + 1) * sizeof *old);
    for (size_t i = 0; i < old_count; i++) {
        if (old[i].address) {
            *entry_of(bank, old[i].address) = old[i];
        }
    }
    arena_free(game->arena, old, old_count * sizeof *old);
}

void bank_name(Game *game, Bank *bank, const char *name, int id)
{
    name = game_intern(game, name);
    /* Lua keeps one copy of a short string, so this is the address that scripts will use. */
    lua_pushstring(game->lua, name);
    const void *address = lua_tostring(game->lua, -1) == name ? lua_topointer(game->lua, -1) : name;
    lua_pop(game->lua, 1);
    if ((unsigned)bank->name_count >= bank->index_mask / 4) {
        grow_index(game, bank);
    }
    NameEntry *entry = entry_of(bank, address);
    if (!entry->address) {
        bank->names = arena_reserve(game->arena, bank->names, &bank->name_capacity,
                                    bank->name_count + 1, sizeof(Name));
        *entry = (NameEntry){address, bank->name_count++};
    }
    bank->names[entry->place] = (Name){name, id};
}

int bank_find(const Bank *bank, const char *name)
{
    for (int i = 0; i < bank->name_count; i++) {
        if (strcmp(bank->names[i].text, name) == 0) {
            return bank->names[i].id;
        }
    }
    return 0;
}

int bank_find_address(const Bank *bank, const void *address)
{
    const NameEntry *entry = entry_of(bank, address);
    return entry->address ? bank->names[entry->place].id : 0;
}
