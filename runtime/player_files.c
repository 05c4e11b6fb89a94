#include "runtime/player_files.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "events/flow/settings.h"
#include "events/flow/store.h"

/* SDL_GetPrefPath names this same folder, but creates it, which most runs have no need for. */
static char *own_folder(const char *game_id)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    char folder[PATH_MAX];
    if (data && data[0] == '/') {
        snprintf(folder, sizeof folder, "%s/rmrun/%s", data, game_id);
    } else {
        snprintf(folder, sizeof folder, "%s/.local/share/rmrun/%s", home ? home : ".", game_id);
    }
    return memory_copy_text(folder);
}

static void use_folder(Library *library, const Options *options)
{
    library->save_folder = options->save_dir;
    if (!options->save_dir) {
        library->save_folder = store_of(library)->own_folder = own_folder(library->project.id);
    }
    /* A headless run is the same on every machine, unless it is pointed at a player's files. */
    if (!options->headless || options->save_dir) {
        settings_persist(library);
    }
}

static void replace_object(cJSON **object, Json replacement)
{
    cJSON_Delete(*object);
    *object = json_first_member(replacement).node ? cJSON_Duplicate(replacement.node, true)
                                                  : cJSON_CreateObject();
}

bool player_files_take_copy(Library *library, const char *text, const char *place, Error *error)
{
    if (library->save_folder || library->replaying) {
        return true;
    }
    library->consulted++;
    cJSON *tree = json_parse((Bytes){(char *)text, strlen(text)}, place, error);
    Json copy = json_root(tree, place, error);
    replace_object(&store_of(library)->in_memory, json_get(copy, "saves"));
    replace_object(&store_of(library)->settings, json_get(copy, "settings"));
    /* The screen is that of whoever is watching. */
    settings_set(library, SETTING_FULLSCREEN, nullptr);
    settings_set_number(library, SETTING_WINDOW_SCALE, 0);
    cJSON_Delete(tree);
    return !error->failed;
}

bool player_files_choose(Library *library, const Options *options, const InputFile *input,
                         Error *error)
{
    /* Someone else's recording must play as it did for them, and leave these saves alone. */
    if (options->save_dir || !input->made_by.text[0]) {
        use_folder(library, options);
        return true;
    }
    Path place = path_format("%s: stored", options->input);
    return !input->stored || player_files_take_copy(library, input->stored, place.text, error);
}

typedef struct Copying {
    Library *library;
    cJSON *saves;
} Copying;

static void copy_if_save(void *context, const char *name)
{
    const Copying *copying = context;
    if (!path_starts_with(name, "save-") || system_utf8_prefix(name, strlen(name)) < strlen(name)) {
        return;
    }
    /* One that cannot be read is copied as an empty file, which is just as damaged. */
    Bytes text;
    Error unreadable = {};
    bool read = store_read(copying->library, name, &text, &unreadable);
    cJSON_AddStringToObject(copying->saves, name, read ? text.data : "");
    free(text.data);
}

char *player_files_copy(Library *library)
{
    const SaveStore *store = store_of(library);
    cJSON *copy = cJSON_CreateObject();
    Copying copying = {library, cJSON_Duplicate(store->in_memory, true)};
    cJSON_AddItemToObject(copy, "settings", cJSON_Duplicate(store->settings, true));
    cJSON_AddItemToObject(copy, "saves", copying.saves);
    if (library->save_folder) {
        system_list_folder(library->save_folder, copy_if_save, &copying);
    }
    char *text =
        store->settings->child || copying.saves->child ? cJSON_PrintUnformatted(copy) : nullptr;
    cJSON_Delete(copy);
    return text;
}
