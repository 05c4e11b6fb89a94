#include "pictures/image.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef struct Entry {
    char *path;
    char *name;
    int key;
    Image image;
} Entry;

struct Images {
    const Files *files;
    Entry *entries;
    int count, capacity;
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
        free(images->entries[i].path);
        free(images->entries[i].name);
        free(images->entries[i].image.pixels);
    }
    free(images->entries);
    free(images);
}

static Image copy_surface(const SDL_Surface *surface, int key)
{
    Image image = {.width = surface->w, .height = surface->h};
    uint32_t *target = image.pixels =
        memory_new((size_t)surface->w * (size_t)surface->h, sizeof *target);
    for (int y = 0; y < surface->h; y++, target += surface->w) {
        memcpy(target, (const char *)surface->pixels + (size_t)y * (size_t)surface->pitch,
               (size_t)surface->w * sizeof *target);
        for (int x = 0; x < surface->w; x++) {
            if ((int)(target[x] & 0xffffff) == key) {
                target[x] = 0;
            }
            uint32_t alpha = target[x] >> 24;
            Coverage coverage = alpha == 0 ? COVERAGE_MASKED : COVERAGE_BLENDED;
            if (alpha != 255 && coverage > image.coverage) {
                image.coverage = coverage;
            }
        }
    }
    return image;
}

static bool decode(const Files *files, const char *path, int key, Image *image, Error *error)
{
    Bytes bytes;
    if (!files_read(files, path, &bytes, error)) {
        return false;
    }
    SDL_Surface *stored = IMG_Load_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), true);
    free(bytes.data);
    SDL_Surface *surface =
        stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(stored);
    if (!surface) {
        return fail(error, "%s: not a readable image: %s", path, SDL_GetError());
    }
    *image = copy_surface(surface, key);
    SDL_FreeSurface(surface);
    return true;
}

int images_load(Images *images, const char *path, int key, Error *error)
{
    for (int i = 0; i < images->count; i++) {
        if (images->entries[i].key == key && strcmp(images->entries[i].path, path) == 0) {
            return i + 1;
        }
    }
    Image image;
    if (!decode(images->files, path, key, &image, error)) {
        return 0;
    }
    images->entries =
        memory_reserve(images->entries, &images->capacity, images->count + 1, sizeof(Entry));
    images->entries[images->count++] =
        (Entry){.path = memory_copy_text(path), .key = key, .image = image};
    return images->count;
}

int images_load_picture(Images *images, const char *name, int key, Error *error)
{
    for (int i = 0; i < images->count; i++) {
        const Entry *entry = &images->entries[i];
        if (entry->name && entry->key == key && strcmp(entry->name, name) == 0) {
            return i + 1;
        }
    }
    static const char *const endings[] = {".png", ".bmp", "", NULL};
    Path path;
    Error missing = {0};
    if (!files_find(images->files, path_format("pictures/%s", name).text, endings, &path,
                    &missing)) {
        path = path_format(BUILTIN "assets/pictures/%s.png", name);
        if (!files_exist(images->files, path.text)) {
            return fail(error, "%s", missing.text);
        }
    }
    int id = images_load(images, path.text, key, error);
    if (id && !images->entries[id - 1].name) {
        images->entries[id - 1].name = memory_copy_text(name);
    }
    return id;
}

const Image *images_get(const Images *images, int id)
{
    return &images->entries[id - 1].image;
}

const char *images_name(const Images *images, int id)
{
    return images->entries[id - 1].name;
}

bool image_write_png(const uint32_t *pixels, int width, int height, const char *path, Error *error)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom((void *)pixels, width, height, 32,
                                                              width * 4, SDL_PIXELFORMAT_XRGB8888);
    bool written = surface && IMG_SavePNG(surface, path) == 0;
    SDL_FreeSurface(surface);
    return written || fail(error, "%s: cannot write the image: %s", path, SDL_GetError());
}
