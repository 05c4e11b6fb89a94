#include "events/flow/saved_banks.h"

#include <stdlib.h>

#include "events/flow/flow.h"

/* What a load works out again. The hero's speed and size, and the access to the menu, follow an
 * update of project.json, unless play has changed them. The main loop always starts, as the
 * cutscene that stopped it is gone. */
static bool is_left_out(const Game *game, const Bank *bank, int id, int unchanged_access)
{
    const Project *project = &game->library->project;
    if (bank == &game->switches) {
        return id == SWITCH_GAME || id == SWITCH_STOP || id == unchanged_access;
    }
    return id == VAR_X || id == VAR_Y || (id >= VAR_TILE_X && id <= VAR_MOD_Y) ||
           id == VAR_HERO_ZESI ||
           (id == VAR_HERO_SPEED && bank_get(bank, id) == project->hero_speed) ||
           (id == VAR_HERO_SIZE && bank_get(bank, id) == project->hero_size);
}

/* Pushes, and returns, a flag for each id: whether it has a name. */
static const bool *push_named(Game *game, const Bank *bank)
{
    bool *named = lua_newuserdatauv(game->lua, (size_t)bank->capacity, 0);
    for (int id = 0; id < bank->capacity; id++) {
        named[id] = false;
    }
    for (int i = 0; i < bank->name_count; i++) {
        if (bank->names[i].id < bank->capacity) {
            named[bank->names[i].id] = true;
        }
    }
    return named;
}

void saved_bank_write(Game *game, const Bank *bank, cJSON *saved)
{
    cJSON *by_name = cJSON_AddObjectToObject(saved, "named");
    int unchanged_access = flow_unchanged_menu_access(game);
    for (const Name *name = bank->names; name < bank->names + bank->name_count; name++) {
        if (!is_left_out(game, bank, name->id, unchanged_access)) {
            int id_and_value[] = {name->id, bank_get(bank, name->id)};
            cJSON_AddItemToObject(by_name, name->text, cJSON_CreateIntArray(id_and_value, 2));
        }
    }
    cJSON *by_id = cJSON_AddObjectToObject(saved, "numbered");
    const bool *named = push_named(game, bank);
    for (int id = 1; id < bank->capacity; id++) {
        if (!named[id] && bank_get(bank, id)) {
            cJSON_AddNumberToObject(by_id, path_format("%d", id).text, bank_get(bank, id));
        }
    }
    lua_pop(game->lua, 1);
}

static void restore(Game *game, Bank *bank, int id, Json value)
{
    bool is_switch = bank == &game->switches;
    bank_set(game, bank, id, json_int(value, is_switch ? 0 : INT32_MIN, is_switch ? 1 : INT32_MAX));
}

static int find_name(Game *game, const Bank *bank, const char *name)
{
    lua_pushstring(game->lua, name);
    int id = bank_find_address(bank, lua_topointer(game->lua, -1));
    lua_pop(game->lua, 1);
    return id ? id : bank_find(bank, name);
}

/* A name that the game no longer has may have been changed, so its value goes to its old id. */
static void read_named(Game *game, Bank *bank, Json named, bool still_known)
{
    for (Json entry = json_first_member(named); entry.node; entry = json_next(entry)) {
        int old_id = json_int(json_first(entry), 1, LIMIT_ID);
        int id = find_name(game, bank, entry.key);
        if ((id != 0) == still_known) {
            restore(game, bank, id ? id : old_id, json_next(json_first(entry)));
        }
    }
}

/* A named one that the save does not know is new, and keeps the value that scripts gave it. */
void saved_bank_read(Game *game, Bank *bank, Json saved)
{
    const bool *named = push_named(game, bank);
    for (int id = bank->capacity - 1; id >= 1; id--) {
        if (!named[id]) {
            bank_set(game, bank, id, 0);
        }
    }
    lua_pop(game->lua, 1);
    for (Json entry = json_first_member(json_get(saved, "numbered")); entry.node;
         entry = json_next(entry)) {
        char *end;
        long id = strtol(entry.key, &end, 10);
        if (*end || id < 1 || id > LIMIT_ID) {
            json_fail(entry, "this is not an id from 1 to %d", LIMIT_ID);
            return;
        }
        restore(game, bank, (int)id, entry);
    }
    read_named(game, bank, json_get(saved, "named"), false);
    read_named(game, bank, json_get(saved, "named"), true);
}

cJSON *saved_bank_write_id(const Bank *bank, int id)
{
    cJSON *saved = cJSON_CreateIntArray(&id, 1);
    for (int i = 0; i < bank->name_count; i++) {
        if (bank->names[i].id == id) {
            cJSON_AddItemToArray(saved, cJSON_CreateString(bank->names[i].text));
            break;
        }
    }
    return saved;
}

int saved_bank_read_id(const Bank *bank, Json saved)
{
    Json old_id = json_first(saved);
    int id = bank_find(bank, json_text_or(json_next(old_id), ""));
    return id ? id : json_int_or(old_id, 0, 0, LIMIT_ID);
}
