#include "runtime/window/save_folder.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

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

void save_folder_choose(Library *library, const Options *options)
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
