#include "pictures/image_file.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/arith.h"
#include "base/memory.h"

/* What is known of a file before it is decoded. */
typedef struct Header {
    SDL_Surface *(*decode)(SDL_RWops *stream);
    int64_t width, height;
    bool may_key; /* Index 0 of its palette, if it has one, is RPG Maker's clear colour. */
} Header;

/* These three read zeros past the end. */
static uint32_t byte_at(Bytes file, size_t at)
{
    return at < file.size ? (uint8_t)file.data[at] : 0;
}

static uint32_t big_endian(Bytes file, size_t at, size_t size)
{
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value = value << 8 | byte_at(file, at + i);
    }
    return value;
}

static uint32_t little_endian(Bytes file, size_t at, size_t size)
{
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= byte_at(file, at + i) << (8 * i);
    }
    return value;
}

static bool has_text(Bytes file, size_t at, const char *text)
{
    return at + strlen(text) <= file.size && memcmp(file.data + at, text, strlen(text)) == 0;
}

/* Moves the chunks that make the picture to the front, over the others. libpng would print its
 * own complaints, of damage and of the colour profiles that paint programs write.
 * False if it is damaged. */
static bool tidy_png(Bytes file, bool *has_alpha_chunk)
{
    enum { SIGNATURE = 8, FRAME = 12, OPTIONAL_BIT = 0x20 };
    size_t kept = SIGNATURE;
    for (size_t at = SIGNATURE; at < file.size && !has_text(file, at + 4, "IEND");) {
        uint32_t length = big_endian(file, at, 4);
        if ((uint64_t)length + FRAME > file.size - at) {
            return false;
        }
        bool is_alpha = has_text(file, at + 4, "tRNS");
        *has_alpha_chunk |= is_alpha;
        if (is_alpha || !(byte_at(file, at + 4) & OPTIONAL_BIT)) {
            uLong sum = crc32(0, (const Bytef *)file.data + at + 4, length + 4);
            if (sum != big_endian(file, at + 8 + length, 4)) {
                return false;
            }
            memmove(file.data + kept, file.data + at, FRAME + length);
            kept += FRAME + length;
        }
        at += FRAME + length;
    }
    return true;
}

static Header png_header(Bytes file)
{
    enum { INDEXED = 3 };
    Header header = {.decode = IMG_LoadPNG_RW};
    bool has_alpha_chunk = false;
    if (has_text(file, 12, "IHDR") && tidy_png(file, &has_alpha_chunk)) {
        header.width = big_endian(file, 16, 4);
        header.height = big_endian(file, 20, 4);
        header.may_key = byte_at(file, 25) == INDEXED && !has_alpha_chunk;
    }
    return header;
}

static Header bmp_header(Bytes file)
{
    enum { CORE_HEADER_SIZE = 12 };
    size_t field = little_endian(file, 14, 4) == CORE_HEADER_SIZE ? 2 : 4;
    /* A negative height means that the rows run from the top. */
    return (Header){IMG_LoadBMP_RW, little_endian(file, 18, field),
                    llabs((int32_t)little_endian(file, 18 + field, field)), true};
}

static Header jpeg_header(Bytes file)
{
    enum {
        MARK = 0xff,
        FIRST_FRAME = 0xc0,
        LAST_FRAME = 0xc2,
        TABLES = 0xc4,
        FIRST_SEGMENT = 0xdb
    };
    Header header = {.decode = IMG_LoadJPG_RW};
    for (size_t at = 2; byte_at(file, at) == MARK;) {
        uint32_t kind = byte_at(file, at + 1);
        if (kind >= FIRST_FRAME && kind <= LAST_FRAME) {
            header.height = big_endian(file, at + 5, 2);
            header.width = big_endian(file, at + 7, 2);
        }
        if (kind != TABLES && kind < FIRST_SEGMENT) {
            break;
        }
        at += kind == MARK ? 1 : 2 + big_endian(file, at + 2, 2);
    }
    return header;
}

/* GIF is left out: SDL_image 2.6's decoder corrupts memory on a damaged file. */
static Header read_header(Bytes file)
{
    static const struct {
        const char *signature;
        Header (*read)(Bytes file);
    } formats[] = {{"\x89PNG", png_header}, {"BM", bmp_header}, {"\xff\xd8", jpeg_header}};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (has_text(file, 0, formats[i].signature)) {
            return formats[i].read(file);
        }
    }
    return (Header){};
}

static bool check_header(Header header, const char *path, Error *error)
{
    if (!header.decode) {
        return fail(error, "%s: not a readable image: save it as PNG, BMP or JPEG", path);
    }
    if (!header.width || !header.height) {
        return fail(error, "%s: not a readable image: the file is damaged or cut short", path);
    }
    if (header.width > LIMIT_IMAGE_SIDE || header.height > LIMIT_IMAGE_SIDE) {
        return fail(error, "%s: the image is %lld x %lld px, past the limit of %d px a side", path,
                    (long long)header.width, (long long)header.height, LIMIT_IMAGE_SIDE);
    }
    return true;
}

static size_t area(const Image *image)
{
    return (size_t)image->width * (size_t)image->height;
}

static void *copy_rows(const SDL_Surface *surface)
{
    size_t row = (size_t)surface->w * surface->format->BytesPerPixel;
    char *copy = memory_new((size_t)surface->h, row);
    for (size_t y = 0; y < (size_t)surface->h; y++) {
        memcpy(copy + y * row, (const char *)surface->pixels + y * (size_t)surface->pitch, row);
    }
    return copy;
}

static uint32_t apply_key(uint32_t color, int key)
{
    return (int)(color & 0xffffff) == key ? 0 : color;
}

static void take_indexed(Image *image, SDL_Surface *surface, int key)
{
    const SDL_Palette *palette = surface->format->palette;
    enum { PALETTE_SIZE = 256 };
    uint32_t colors[PALETTE_SIZE] = {};
    for (int i = 0; i < min_int(palette->ncolors, PALETTE_SIZE); i++) {
        SDL_Color color = palette->colors[i];
        colors[i] = apply_key(
            (uint32_t)color.a << 24 | (uint32_t)(color.r << 16 | color.g << 8 | color.b), key);
    }
    image->keyed = key == KEY_INDEX_ZERO;
    uint32_t clear = 0;
    if ((SDL_GetColorKey(surface, &clear) == 0 || image->keyed) && clear < PALETTE_SIZE) {
        colors[clear] &= 0xffffff;
    }
    image->pixels = memory_new(area(image), sizeof *image->pixels);
    for (ptrdiff_t y = 0; y < image->height; y++) {
        const uint8_t *indices = (const uint8_t *)surface->pixels + y * surface->pitch;
        for (ptrdiff_t x = 0; x < image->width; x++) {
            image->pixels[y * image->width + x] = colors[indices[x]];
        }
    }
}

static bool take_direct(Image *image, SDL_Surface *surface, int key)
{
    SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
    if (!converted) {
        return false;
    }
    image->pixels = copy_rows(converted);
    SDL_FreeSurface(converted);
    for (size_t i = 0, count = area(image); key >= 0 && i < count; i++) {
        image->pixels[i] = apply_key(image->pixels[i], key);
    }
    return true;
}

static Coverage measure_coverage(const Image *image)
{
    uint32_t clear = 0;
    uint32_t partial = 0;
    for (size_t i = 0, count = area(image); i < count; i++) {
        uint32_t alpha = image->pixels[i] >> 24;
        clear |= alpha == 0;
        partial |= alpha != 0 && alpha != 255;
    }
    if (partial) {
        return COVERAGE_BLENDED;
    }
    return clear ? COVERAGE_MASKED : COVERAGE_OPAQUE;
}

static bool take_surface(Image *image, SDL_Surface *surface, int key)
{
    *image = (Image){.width = surface->w, .height = surface->h};
    if (surface->format->format == SDL_PIXELFORMAT_INDEX8) {
        take_indexed(image, surface, key);
    } else if (!take_direct(image, surface, key)) {
        return false;
    }
    image->coverage = measure_coverage(image);
    return true;
}

static bool decode(Bytes file, const char *path, int key, Image *image, Error *error)
{
    Header header = read_header(file);
    if (!check_header(header, path, error)) {
        return false;
    }
    SDL_RWops *stream = SDL_RWFromConstMem(file.data, (int)file.size);
    if (!stream) {
        memory_exhausted();
    }
    SDL_Surface *surface = header.decode(stream);
    SDL_RWclose(stream);
    bool taken = surface && take_surface(image, surface,
                                         key == KEY_INDEX_ZERO && !header.may_key ? KEY_NONE : key);
    SDL_FreeSurface(surface);
    return taken || fail(error, "%s: not a readable image: %s", path, SDL_GetError());
}

bool image_read(const Files *files, const char *path, int key, Image *image, Error *error)
{
    Bytes file;
    if (!files_read(files, path, &file, error)) {
        return false;
    }
    bool decoded = decode(file, path, key, image, error);
    free(file.data);
    return decoded;
}

void image_free(Image *image)
{
    free(image->pixels);
}

bool image_write_png(const uint32_t *pixels, int width, int height, const char *path, Error *error)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom((void *)pixels, width, height, 32,
                                                              width * 4, SDL_PIXELFORMAT_XRGB8888);
    bool written = surface && IMG_SavePNG(surface, path) == 0;
    SDL_FreeSurface(surface);
    return written || fail(error, "%s: cannot write the image: %s", path, SDL_GetError());
}
