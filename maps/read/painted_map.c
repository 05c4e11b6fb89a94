#include <stdlib.h>

#include "maps/read/forms.h"
#include "maps/read/settings.h"
#include "maps/read/typed_parts.h"

enum {
    DEFAULT_CELL = 8,
    LIMIT_MASK_COLORS = 256,
    NEAR_ENOUGH = 24, /* In each channel. Paint programs shift colors when they convert profiles. */
    UNLISTED = 0,
};

typedef struct MaskColor {
    uint32_t color;
    int terrain;
} MaskColor;

typedef struct Mask {
    MapImage image;
    MaskColor colors[LIMIT_MASK_COLORS + 2];
    int color_count;
    MaskColor latest; /* Most pixels are like the one before. */
} Mask;

static void read_colors(Mask *mask, Json colors)
{
    for (Json entry = json_first_member(colors); entry.node; entry = json_next(entry)) {
        if (mask->color_count == LIMIT_MASK_COLORS) {
            json_fail(colors, "past the limit of %d colors in a mask", LIMIT_MASK_COLORS);
            break;
        }
        MaskColor *color = &mask->colors[mask->color_count++];
        if (!settings_parse_color(entry.key, &color->color)) {
            json_fail(entry, "each key here is a color such as \"#0000ff\"");
        }
        color->terrain = json_int(entry, 1, TERRAIN_MAX);
    }
    mask->colors[mask->color_count++] = (MaskColor){0x000000, TERRAIN_WALL};
    mask->colors[mask->color_count++] = (MaskColor){0xffffff, TERRAIN_FLOOR};
}

static int color_distance(uint32_t a, uint32_t b)
{
    int distance = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        distance = max_int(distance, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    }
    return distance;
}

static int pixel_terrain(Mask *mask, uint32_t pixel)
{
    if (pixel >> 24 < 128) {
        return TERRAIN_FLOOR;
    }
    if (pixel != mask->latest.color) {
        mask->latest = (MaskColor){pixel, UNLISTED};
        for (int i = 0, nearest = NEAR_ENOUGH + 1; i < mask->color_count; i++) {
            int distance = color_distance(pixel, mask->colors[i].color);
            if (distance < nearest) {
                nearest = distance;
                mask->latest.terrain = mask->colors[i].terrain;
            }
        }
    }
    return mask->latest.terrain;
}

/* The terrain with the most pixels, so that soft edges do no harm; in a tie, the higher. */
static int cell_terrain(Mask *mask, Box pixels, Json blamed)
{
    int votes[TERRAIN_MAX + 1] = {};
    int winner = UNLISTED;
    Point unlisted = {0, 0};
    for (int y = pixels.top; y < pixels.bottom; y++) {
        for (int x = pixels.left; x < pixels.right; x++) {
            int terrain = pixel_terrain(mask, mask->image.pixels[y * mask->image.width + x]);
            if (terrain == UNLISTED && !votes[terrain]) {
                unlisted = (Point){x, y};
            }
            if (++votes[terrain] > votes[winner] ||
                (votes[terrain] == votes[winner] && terrain > winner)) {
                winner = terrain;
            }
        }
    }
    if (winner == UNLISTED) {
        json_fail(blamed,
                  "the color #%06x, at the pixel %d, %d, has no terrain; add it to \"colors\"",
                  mask->image.pixels[unlisted.y * mask->image.width + unlisted.x] & 0xffffff,
                  unlisted.x, unlisted.y);
    }
    return winner;
}

static void read_terrain(Map *map, Mask *mask, const MapImage *picture, Json blamed)
{
    Box whole = {0, 0, mask->image.width, mask->image.height};
    bool full_size = whole.right == picture->width && whole.bottom == picture->height;
    if (!full_size && (whole.right != map->width || whole.bottom != map->height)) {
        json_fail(blamed,
                  "the mask is %d x %d pixels; make it %d x %d like the image, or %d x %d with a "
                  "pixel for each cell",
                  whole.right, whole.bottom, picture->width, picture->height, map->width,
                  map->height);
        return;
    }
    Point cell = full_size ? map->cell : (Point){1, 1};
    uint8_t *terrain = pool_new(&map->pool, (size_t)map->width * (size_t)map->height, 1);
    map->fixed_terrain = terrain;
    for (int i = 0; i < map->width * map->height && !blamed.error->failed; i++) {
        Box pixels = box_at(i % map->width * cell.x, i / map->width * cell.y, cell.x, cell.y);
        terrain[i] = (uint8_t)cell_terrain(mask, box_intersection(pixels, whole), blamed);
    }
}

void painted_map_read(Reader *reader, Json root)
{
    static const char *const keys[] = {"image", "mask", "cell", "colors", nullptr};
    json_check_keys(root, keys, typed_part_keys);
    Map *map = reader->map;
    map->cell = typed_size_or(json_get(root, "cell"), DEFAULT_CELL);
    Mask mask = {};
    read_colors(&mask, json_get(root, "colors"));
    MapImage picture;
    if (!reader_picture(reader, json_get(root, "image"), &picture) ||
        !reader_set_size(reader, json_get(root, "cell"),
                         (picture.width + map->cell.x - 1) / map->cell.x,
                         (picture.height + map->cell.y - 1) / map->cell.y) ||
        !reader_picture(reader, json_get(root, "mask"), &mask.image)) {
        return;
    }
    read_terrain(map, &mask, &picture, json_get(root, "mask"));
    typed_layers_read(reader, nullptr, json_get(root, "behind"));
    MapLayer ground = settings_plain_layer("ground");
    ground.image = picture.id;
    ground.cycle = settings_cycle(reader, root);
    reader_add_layer(reader, root, ground);
    typed_parts_read(reader, nullptr, root);
}
