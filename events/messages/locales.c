#include "events/messages/locales.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "pictures/text/codes.h"

enum { MOST_LANGUAGES = 100 };

typedef struct Entry {
    const char *source, *translation;
} Entry;

typedef struct Catalog {
    cJSON *tree;
    Entry *entries; /* Sorted by source. */
    size_t count;
} Catalog;

typedef struct Locales {
    Pool pool;
    const char *names[MOST_LANGUAGES + 1];
    Catalog own[MOST_LANGUAGES], stock[MOST_LANGUAGES];
    int count;
} Locales;

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->source, ((const Entry *)b)->source);
}

static void free_catalog(Catalog *catalog)
{
    cJSON_Delete(catalog->tree);
    free(catalog->entries);
    *catalog = (Catalog){};
}

static void index_catalog(Catalog *catalog, Json root)
{
    catalog->entries = memory_new((size_t)cJSON_GetArraySize(root.node) + 1, sizeof(Entry));
    for (Json item = json_first_member(root); item.node; item = json_next(item)) {
        Error fault = {};
        const char *translation = json_text(item);
        if (!codes_check(translation, &fault)) {
            json_fail(item, "%s", fault.text);
        }
        /* Translators leave a text empty until they come to it. */
        if (*translation) {
            catalog->entries[catalog->count++] = (Entry){item.key, translation};
        }
    }
    qsort(catalog->entries, catalog->count, sizeof(Entry), compare_entries);
    for (size_t i = 1; i < catalog->count; i++) {
        if (compare_entries(&catalog->entries[i - 1], &catalog->entries[i]) == 0) {
            json_fail(root, "\"%s\" is translated twice", catalog->entries[i].source);
        }
    }
}

static void read_catalog(Catalog *catalog, const Files *files, Path path, Error *error)
{
    Error fault = {.listener = error->listener, .context = error->context};
    Catalog fresh = {.tree = files_exist(files, path.text) ? json_load(files, path.text, &fault)
                                                           : nullptr};
    if (fresh.tree) {
        index_catalog(&fresh, json_root(fresh.tree, path.text, &fault));
    }
    if (!fault.failed) {
        free_catalog(catalog);
        *catalog = fresh;
        return;
    }
    free_catalog(&fresh);
    if (!error->failed) {
        *error = fault;
    }
}

static void add_language(Locales *locales, const char *name, Error *error)
{
    for (int i = 0; i < locales->count; i++) {
        if (strcmp(locales->names[i], name) == 0) {
            return;
        }
    }
    if (locales->count == MOST_LANGUAGES) {
        fail(error, "locales/%s.json: past the limit of %d languages", name, MOST_LANGUAGES);
        return;
    }
    locales->names[locales->count++] = pool_copy_text(&locales->pool, name);
}

bool locales_reload(Library *library, Error *error)
{
    if (!library->locales) {
        library->locales = memory_new(1, sizeof(Locales));
    }
    Locales *locales = library->locales;
    add_language(locales, json_text_or(project_setting(&library->project, "language", error), "en"),
                 error);
    PathList list = files_list(library->files, "locales", ".json");
    for (int i = 0; i < list.count; i++) {
        add_language(locales, path_stem(list.paths[i]).text, error);
    }
    path_list_free(&list);
    for (int i = 0; i < locales->count; i++) {
        const char *name = locales->names[i];
        read_catalog(&locales->own[i], library->files, path_format("locales/%s.json", name), error);
        /* "fr-CA" takes the stock texts of "fr". */
        Path stock =
            path_format(BUILTIN "assets/locales/%.*s.json", (int)strcspn(name, "-_"), name);
        read_catalog(&locales->stock[i], library->files, stock, error);
    }
    return !error->failed;
}

void locales_close(Locales *locales)
{
    if (!locales) {
        return;
    }
    for (int i = 0; i < locales->count; i++) {
        free_catalog(&locales->own[i]);
        free_catalog(&locales->stock[i]);
    }
    pool_free(&locales->pool);
    free(locales);
}

const char *const *locales_languages(const Library *library)
{
    return library->locales->names;
}

static const char *look_up(const Catalog *catalog, const char *source)
{
    const Entry *entry = catalog->count ? bsearch(&(Entry){source, nullptr}, catalog->entries,
                                                  catalog->count, sizeof(Entry), compare_entries)
                                        : nullptr;
    return entry ? entry->translation : nullptr;
}

const char *locales_find(const Library *library, int language, const char *source)
{
    const char *own = look_up(&library->locales->own[language], source);
    return own ? own : look_up(&library->locales->stock[language], source);
}
