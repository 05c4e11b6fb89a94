#include "maps/read/legend.h"

#include <stdlib.h>
#include <string.h>

#include "maps/read/settings.h"

enum {
    EMOJI_STYLE = 0xfe0f, /* Keyboards put it unseen after some symbols. */
    CHARACTERS = 0x200000,
    FLOOR_ID = 0,
    WALL_ID = 1,
    LIMIT_LEGEND = 10000,
    MOST_SPAN = 64,
    MOST_FRAMES = 1000
};

struct Legend {
    int *tiles; /* By character. Only the pages that are touched take memory. */
    int first;  /* The place in Map.tiles of its first tile. */
    bool has_under;
};

/* Steps over one code point of valid UTF-8. */
static int next_code(const char **text)
{
    const unsigned char *byte = (const unsigned char *)*text;
    int extra = (*byte >= 0xc0) + (*byte >= 0xe0) + (*byte >= 0xf0);
    int character = extra ? *byte & (0x3f >> extra) : *byte;
    for (byte++; extra > 0 && *byte; extra--, byte++) {
        character = character << 6 | (*byte & 0x3f);
    }
    *text = (const char *)byte;
    return character;
}

/* Some systems save "é" as "e" and then an accent. Such a pair gets a number beyond Unicode's. */
static int next_character(const char **text)
{
    enum { FIRST_ACCENT = 0x300, ACCENTS = 0x70, LETTERS = 0x2000, BEYOND_UNICODE = 0x110000 };
    int character = next_code(text);
    if ((unsigned char)**text < 0x80) {
        return character;
    }
    const char *after = *text;
    int mark = next_code(&after);
    bool is_accent = mark >= FIRST_ACCENT && mark < FIRST_ACCENT + ACCENTS && character < LETTERS;
    if (is_accent || mark == EMOJI_STYLE) {
        *text = after;
    }
    return is_accent ? BEYOND_UNICODE + character * ACCENTS + mark - FIRST_ACCENT : character;
}

int legend_row_length(const char *row)
{
    int length = 0;
    for (; *row; length++) {
        next_character(&row);
    }
    return length;
}

/* The tileset's tile `id`, or the block of `span` tiles that starts there. */
static Tile tile_from_set(const Map *map, Json blamed, int id, Point span)
{
    int place = map_tile_by_id(map, 0, id);
    Tile tile = map->tiles[place];
    if (!place) {
        json_fail(blamed, "the tileset has no tile %d; its %d tiles count from 0", id,
                  map->tilesets[0].count);
        return tile;
    }
    if (span.x > 1 || span.y > 1) {
        const Tile *last = &map->tiles[map->tilesets[0].first + map->tilesets[0].count - 1];
        tile.source = box_at(tile.source.left, tile.source.top, box_width(tile.source) * span.x,
                             box_height(tile.source) * span.y);
        tile.size = (Point){tile.size.x * span.x, tile.size.y * span.y};
        tile.opaque = false;
        if (last->image != tile.image || tile.source.right > last->source.right ||
            tile.source.bottom > last->source.bottom) {
            json_fail(blamed, "%d x %d tiles from tile %d run off the tileset", span.x, span.y, id);
        }
    }
    return tile;
}

static Point read_span(Json entry)
{
    return (Point){json_int_or(json_get(entry, "w"), 1, 1, MOST_SPAN),
                   json_int_or(json_get(entry, "h"), 1, 1, MOST_SPAN)};
}

/* Comes after every character has its tile, so that those stay side by side in Map.tiles. */
static void read_frames(Reader *reader, Json entry, int place)
{
    Json list = json_get(entry, "frames");
    int count = json_count(list);
    if (count < 1 || count > MOST_FRAMES) {
        json_fail(list, "expected 1 to %d tiles", MOST_FRAMES);
        return;
    }
    int time = json_int_or(json_get(entry, "frame_time"), 8, 1, 3600);
    TileFrame *frames = pool_new(&reader->map->pool, (size_t)count, sizeof *frames);
    Json id = json_first(list);
    for (int i = 0; i < count; i++, id = json_next(id)) {
        Tile tile = tile_from_set(reader->map, id, json_int(id, 0, INT32_MAX), read_span(entry));
        frames[i] = (TileFrame){reader->map->tile_count, (i + 1) * time * TILE_TICKS_PER_FRAME};
        reader_copy_tile(reader, id, tile);
    }
    reader->map->tiles[place].frames = frames;
    reader->map->tiles[place].frame_count = count;
}

static Tile read_entry(Reader *reader, Json entry, int terrain)
{
    static const char *const own_keys[] = {"tile",  "terrain", "under",      "used",
                                           "w",     "h",       "frames",     "frame_time",
                                           "level", "foot",    "properties", nullptr};
    static const char *const object_keys[] = {"object", "part_x",   "part_y",
                                              "name",   "contents", nullptr};
    const Map *map = reader->map;
    json_check_keys(entry, own_keys, object_keys);
    Json id = json_get(entry, "tile");
    id = id.node ? id : json_first(json_get(entry, "frames"));
    Json given = json_get(entry, "terrain");
    int plain_id = json_int_or(given, terrain, 0, TERRAIN_MAX) >= TERRAIN_WALL ? WALL_ID : FLOOR_ID;
    Tile tile =
        cJSON_IsNull(id.node)
            ? map->tiles[0]
            : tile_from_set(map, entry, json_int_or(id, plain_id, 0, INT32_MAX), read_span(entry));
    tile.terrain = tile.terrain ? tile.terrain : terrain;
    settings_tile(map, entry, &tile);

    cJSON *properties = cJSON_CreateObject();
    for (Json field = json_first_member(json_get(entry, "properties")); field.node;
         field = json_next(field)) {
        cJSON_AddItemToObject(properties, field.key, cJSON_Duplicate(field.node, true));
    }
    for (const char *const *key = object_keys; *key; key++) {
        cJSON_AddItemToObject(properties, *key, cJSON_Duplicate(json_get(entry, *key).node, true));
    }
    reader_keep(reader, properties);
    tile.properties = properties->child ? properties : tile.properties;
    return tile;
}

static void add_character(Reader *reader, Legend *legend, Json entry, const char *name)
{
    Map *map = reader->map;
    const char *rest = name;
    int character = *name ? next_character(&rest) : 0;
    if (!*name || *rest || legend->tiles[character]) {
        json_fail(entry, "each key of a legend is one character, given once");
        return;
    }
    if (map->tile_count - legend->first >= LIMIT_LEGEND) {
        json_fail(entry, "past the limit of %d characters in a legend", LIMIT_LEGEND);
        return;
    }
    int terrain = character == '#' ? TERRAIN_WALL : character == '.' ? TERRAIN_FLOOR : 0;
    Tile tile;
    if (cJSON_IsNumber(entry.node)) {
        tile = tile_from_set(map, entry, json_int(entry, 0, INT32_MAX), (Point){1, 1});
        tile.terrain = tile.terrain ? tile.terrain : terrain;
    } else if (entry.node) {
        tile = read_entry(reader, entry, terrain);
    } else {
        tile = map->tiles[map_tile_by_id(map, 0, character == '#' ? WALL_ID : FLOOR_ID)];
        tile.terrain = terrain;
    }
    tile.name = reader_text(reader, name);
    if (reader_copy_tile(reader, entry, tile)) {
        legend->tiles[character] = map->tile_count - 1;
    }
}

static int named_tile(const Legend *legend, Json name)
{
    const char *text = json_text(name);
    int tile = legend_row_length(text) == 1 ? legend->tiles[next_character(&text)] : 0;
    if (!tile) {
        json_fail(name, "\"%s\" is not a character of the legend", json_text(name));
    }
    return tile;
}

static void link_entry(Reader *reader, Legend *legend, Json entry, int place)
{
    if (json_get(entry, "under").node) {
        reader->map->tiles[place].under = named_tile(legend, json_get(entry, "under"));
        legend->has_under = true;
    }
    if (json_get(entry, "used").node) {
        reader->map->tiles[place].used = named_tile(legend, json_get(entry, "used"));
    }
    if (json_get(entry, "frames").node) {
        read_frames(reader, entry, place);
    }
}

Legend *legend_read(Reader *reader, Json entries)
{
    Legend *legend = memory_new(1, sizeof *legend);
    legend->tiles = memory_new(CHARACTERS, sizeof *legend->tiles);
    legend->first = reader->map->tile_count;
    for (Json entry = json_first_member(entries); entry.node; entry = json_next(entry)) {
        add_character(reader, legend, entry, entry.key);
    }
    for (const char *const *name = (const char *const[]){".", "#", nullptr}; *name; name++) {
        if (!legend->tiles[(int)**name]) {
            add_character(reader, legend, json_get(entries, *name), *name);
        }
    }
    int place = legend->first;
    for (Json entry = json_first_member(entries); entry.node && !reader->error->failed;
         entry = json_next(entry), place++) {
        if (cJSON_IsObject(entry.node)) {
            link_entry(reader, legend, entry, place);
        }
    }
    return legend;
}

void legend_free(Legend *legend)
{
    free(legend->tiles);
    free(legend);
}

static bool read_row(const Legend *legend, Json row, int width, uint32_t *cells)
{
    const char *text = json_text(row);
    if (legend_row_length(text) != width) {
        return json_fail(row, "this row has %d tiles, and the map's first has %d",
                         legend_row_length(text), width);
    }
    for (int x = 0; x < width; x++) {
        const char *start = text;
        int character = next_character(&text);
        cells[x] = (uint32_t)legend->tiles[character];
        if (!cells[x] && character != ' ') {
            return json_fail(row, "\"%.*s\" at x = %d is not in the legend", (int)(text - start),
                             start, x);
        }
    }
    return true;
}

static void add_under_layer(Reader *reader, const Legend *legend, Json rows, MapLayer layer)
{
    /* The lowest layer always has one, for the tiles that scripts may put down. */
    bool is_needed = legend->has_under && reader->map->layer_count == 0;
    uint32_t *cells = is_needed ? reader_new_cells(reader, rows) : nullptr;
    for (int i = 0; i < reader->map->width * reader->map->height; i++) {
        int under = reader->map->tiles[layer.cells[i]].under;
        if (under && !cells) {
            cells = reader_new_cells(reader, rows);
        }
        if (under && cells) {
            cells[i] = (uint32_t)under;
        }
    }
    if (cells) {
        Path name = path_format("under %s", layer.name);
        layer.name = name.text;
        layer.holds_under = true;
        layer.cells = cells;
        reader_add_layer(reader, rows, layer);
    }
}

void legend_add_layer(Reader *reader, const Legend *legend, Json rows, MapLayer layer)
{
    const Map *map = reader->map;
    if (json_count(rows) != map->height) {
        json_fail(rows, "this layer has %d rows, and the map has %d", json_count(rows),
                  map->height);
    }
    uint32_t *cells = reader->error->failed ? nullptr : reader_new_cells(reader, rows);
    if (!cells) {
        return;
    }
    layer.cells = cells;
    for (Json row = json_first(rows); row.node; row = json_next(row), cells += map->width) {
        if (!read_row(legend, row, map->width, cells)) {
            return;
        }
    }
    add_under_layer(reader, legend, rows, layer);
    reader_add_layer(reader, rows, layer);
}
