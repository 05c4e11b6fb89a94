/* A project's images, decoded once and named by id. They live outside the arena, and only a reload
 * changes one. */
#ifndef RMRUN_PICTURES_IMAGE_H
#define RMRUN_PICTURES_IMAGE_H
#include <stdint.h>

#include "base/files.h"

/* An image's `key` says which of its pixels are clear: those of one 0xRRGGBB, or one of these. */
enum {
    KEY_NONE = -1,       /* Only what the file's own alpha says. */
    KEY_INDEX_ZERO = -2, /* Also palette index 0, in a PNG or BMP with a palette and no alpha. */
};

typedef enum Coverage { COVERAGE_OPAQUE, COVERAGE_MASKED, COVERAGE_BLENDED } Coverage;

typedef struct Image {
    uint32_t *pixels; /* ARGB with straight alpha, `width` to a row. */
    int width, height;
    Coverage coverage;
    bool keyed; /* Index 0 was made clear. Those pixels keep their colour. */
} Image;

typedef struct Images Images;

/* Borrows `files`. */
Images *images_open(const Files *files);
/* Accepts null. */
void images_close(Images *images);
/* These two return an id from 1, or 0 on failure. */
int images_load(Images *images, const char *path, int key, Error *error);
/* "hero" means pictures/hero.png or .bmp, or else the built-in picture of that name. */
int images_load_picture(Images *images, const char *name, int key, Error *error);
/* Valid until images_close. */
const Image *images_get(const Images *images, int id);
/* The name that images_load_picture was given; null for other images. */
const char *images_name(const Images *images, int id);
bool images_is_builtin(const Images *images, int id);

/* Reads `path` again into every image that came from it, or that stood in for it as a built-in
 * picture. Ids and Image pointers stay; pixels and sizes change. On failure the old images stay. */
bool images_reload(Images *images, const char *path, Error *error);

/* Clear outside the image, which a reload may have made smaller. */
static inline uint32_t image_pixel(const Image *image, int x, int y)
{
    bool inside = x >= 0 && x < image->width && y >= 0 && y < image->height;
    return inside ? image->pixels[(ptrdiff_t)y * image->width + x] : 0;
}

bool image_write_png(const uint32_t *pixels, int width, int height, const char *path, Error *error);

#endif
