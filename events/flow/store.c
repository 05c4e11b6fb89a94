#include "events/flow/store.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"

typedef struct FullPath {
    char text[PATH_MAX];
} FullPath;

SaveStore *store_of(Library *library)
{
    if (!library->saves) {
        library->saves = memory_new(1, sizeof(SaveStore));
        library->saves->in_memory = cJSON_CreateObject();
        library->saves->settings = cJSON_CreateObject();
    }
    return library->saves;
}

void store_release(Library *library)
{
    if (library->saves) {
        cJSON_Delete(library->saves->in_memory);
        cJSON_Delete(library->saves->settings);
        free(library->saves->own_folder);
        free(library->saves);
        library->saves = nullptr;
    }
}

static FullPath full_path(const Library *library, const char *name)
{
    FullPath path;
    snprintf(path.text, sizeof path.text, "%s/%s", library->save_folder, name);
    return path;
}

static const char *text_in_memory(Library *library, const char *name)
{
    return cJSON_GetStringValue(
        cJSON_GetObjectItemCaseSensitive(store_of(library)->in_memory, name));
}

Path store_label(const Library *library, const char *name)
{
    return path_format("%s", library->save_folder ? full_path(library, name).text : name);
}

bool store_has(Library *library, const char *name)
{
    library->consulted++;
    return library->save_folder ? system_file_stamp(full_path(library, name).text) != 0
                                : text_in_memory(library, name) != nullptr;
}

bool store_read(Library *library, const char *name, Bytes *text, Error *error)
{
    *text = (Bytes){};
    if (!store_has(library, name)) {
        return fail(error, "%s: there is no such save", store_label(library, name).text);
    }
    if (library->save_folder) {
        return bytes_read_outside(full_path(library, name).text, text, error);
    }
    text->data = memory_copy_text(text_in_memory(library, name));
    text->size = strlen(text->data);
    return true;
}

static void write_in_memory(Library *library, const char *name, const char *backup,
                            const char *text)
{
    if (backup && store_has(library, name)) {
        write_in_memory(library, backup, nullptr, text_in_memory(library, name));
    }
    store_delete(library, name);
    cJSON_AddStringToObject(store_of(library)->in_memory, name, text);
}

bool store_write(Library *library, const char *name, const char *backup, const char *text,
                 Error *error)
{
    library->consulted++;
    if (library->replaying) {
        return true;
    }
    store_of(library)->changed = true;
    if (!library->save_folder) {
        write_in_memory(library, name, backup, text);
        return true;
    }
    FullPath backup_path = full_path(library, backup ? backup : "");
    return system_make_folders(library->save_folder, error) &&
           system_replace_file(full_path(library, name).text, backup ? backup_path.text : nullptr,
                               text, strlen(text), error);
}

void store_delete(Library *library, const char *name)
{
    library->consulted++;
    if (library->replaying) {
        return;
    }
    store_of(library)->changed = true;
    if (library->save_folder) {
        remove(full_path(library, name).text);
    } else {
        cJSON_DeleteItemFromObjectCaseSensitive(store_of(library)->in_memory, name);
    }
}
