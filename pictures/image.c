#include "pictures/image.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "pictures/image_file.h"

enum { BUCKETS = 4096, LIMIT_IMAGES_MIB = 2048 };

typedef struct Entry {
    Image image;
    const char *path;
    const char *name;
    int key;
} Entry;

/* One way to ask for an image: by its path, or by a picture's name. */
typedef struct Alias {
    const char *text;
    int key, id;
    struct Alias *next;
} Alias;

struct Images {
    const Files *files;
    Entry **entries;
    int count, capacity;
    int64_t bytes;
    Alias *by_path[BUCKETS], *by_name[BUCKETS];
    Pool pool;
};

Images *images_open(const Files *files)
{
    Images *images = memory_new(1, sizeof *images);
    images->files = files;
    return images;
}

void images_close(Images *images)
{
    if (!images) {
        return;
    }
    for (int i = 0; i < images->count; i++) {
        image_free(&images->entries[i]->image);
    }
    free(images->entries);
    pool_free(&images->pool);
    free(images);
}

/* FNV-1a. */
static uint32_t bucket_of(const char *text)
{
    uint32_t hash = 2166136261U;
    for (; *text; text++) {
        hash = (hash ^ (uint8_t)*text) * 16777619U;
    }
    return hash % BUCKETS;
}

static int find_alias(Alias *const *buckets, const char *text, int key)
{
    for (const Alias *alias = buckets[bucket_of(text)]; alias; alias = alias->next) {
        if (alias->key == key && strcmp(alias->text, text) == 0) {
            return alias->id;
        }
    }
    return 0;
}

/* Returns the lasting copy of `text`. */
static const char *add_alias(Pool *pool, Alias **buckets, const char *text, int key, int id)
{
    Alias **bucket = &buckets[bucket_of(text)];
    Alias *alias = pool_new(pool, 1, sizeof *alias);
    *alias = (Alias){pool_copy_text(pool, text), key, id, *bucket};
    *bucket = alias;
    return alias->text;
}

int images_load(Images *images, const char *path, int key, Error *error)
{
    int id = find_alias(images->by_path, path, key);
    if (id) {
        return id;
    }
    if (images->bytes >= (int64_t)LIMIT_IMAGES_MIB * MEBIBYTE) {
        fail(error, "%s: the images in use are past the limit of %d MiB, unpacked", path,
             LIMIT_IMAGES_MIB);
        return 0;
    }
    Image image;
    if (!image_read(images->files, path, key, &image, error)) {
        return 0;
    }
    images->bytes += (int64_t)image.width * image.height * (int64_t)sizeof *image.pixels;
    images->entries =
        memory_reserve(images->entries, &images->capacity, images->count + 1, sizeof(Entry *));
    Entry *entry = images->entries[images->count++] = pool_new(&images->pool, 1, sizeof *entry);
    *entry = (Entry){.image = image, .key = key};
    entry->path = add_alias(&images->pool, images->by_path, path, key, images->count);
    return images->count;
}

static bool find_picture(const Files *files, const char *name, Path *path, Error *error)
{
    static const char *const endings[] = {".png", ".bmp", ".jpg", "", nullptr};
    Path stem = path_format("pictures/%s", name);
    for (const char *const *ending = endings; *ending; ending++) {
        *path = path_format("%s%s", stem.text, *ending);
        if (files_exist(files, path->text)) {
            return true;
        }
    }
    *path = path_format(BUILTIN "assets/pictures/%s.png", name);
    /* files_find words the failure, and lists the whole project to do so. */
    return files_exist(files, path->text) || files_find(files, stem.text, endings, path, error);
}

static int add_picture(Images *images, const char *name, int key, Error *error)
{
    Path path;
    int id = find_picture(images->files, name, &path, error)
                 ? images_load(images, path.text, key, error)
                 : 0;
    if (id) {
        images->entries[id - 1]->name = add_alias(&images->pool, images->by_name, name, key, id);
    }
    return id;
}

int images_load_picture(Images *images, const char *name, int key, Error *error)
{
    int id = find_alias(images->by_name, name, key);
    return id ? id : add_picture(images, name, key, error);
}

const Image *images_get(const Images *images, int id)
{
    return &images->entries[id - 1]->image;
}

const char *images_name(const Images *images, int id)
{
    return images->entries[id - 1]->name;
}

bool images_is_builtin(const Images *images, int id)
{
    return path_starts_with(images->entries[id - 1]->path, BUILTIN);
}

static bool comes_from(const Images *images, const Entry *entry, const char *path)
{
    Path found;
    Error missing = {};
    return strcmp(entry->path, path) == 0 ||
           (entry->name && path_starts_with(entry->path, BUILTIN) &&
            find_picture(images->files, entry->name, &found, &missing) &&
            strcmp(found.text, path) == 0);
}

bool images_reload(Images *images, const char *path, Error *error)
{
    for (int i = 0; i < images->count; i++) {
        Entry *entry = images->entries[i];
        Image image;
        if (!comes_from(images, entry, path)) {
            continue;
        }
        if (!image_read(images->files, path, entry->key, &image, error)) {
            return false;
        }
        image_free(&entry->image);
        entry->image = image;
    }
    return true;
}
