#include "maps/read/settings.h"

#include <stdlib.h>
#include <string.h>

enum { LIMIT_CYCLE_COLORS = 32, MOST_DRIFT = 10000, MOST_FOOT = 64 };

static const char *const levels[] = {"auto", "under", "sorted", "over", nullptr};

/* Returns where the color ends, or null. */
static const char *scan_color(const char *text, uint32_t *color)
{
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    *color = (uint32_t)strtoul(text, nullptr, 16) | (digits == 6 ? 0xff000000 : 0);
    return digits == 6 || digits == 8 ? text + digits : nullptr;
}

bool settings_parse_color(const char *text, uint32_t *color)
{
    const char *end = scan_color(text, color);
    return end && !*end;
}

uint32_t settings_color(Json value)
{
    const char *text = json_text_or(value, "");
    uint32_t color = 0;
    if (*text && !settings_parse_color(text, &color)) {
        json_fail(value, "expected a color such as \"#20a0ff\", found \"%s\"", text);
    }
    return color;
}

ColorCycle settings_cycle(Reader *reader, Json settings)
{
    Json list = json_get(settings, "cycle");
    if (!list.node) {
        return (ColorCycle){};
    }
    uint32_t *colors = pool_new(&reader->map->pool, LIMIT_CYCLE_COLORS, sizeof *colors);
    int count = 0;
    const char *text = json_text(list);
    while (text && *text && count < LIMIT_CYCLE_COLORS) {
        text = scan_color(text, &colors[count]);
        colors[count++] &= 0xffffff;
        text = text ? text + strspn(text, ", \n") : nullptr;
    }
    if (!text || *text || count < 2) {
        json_fail(list, "expected 2 to %d colors, as in \"#2040c0 #4060e0 #80a0ff\"",
                  LIMIT_CYCLE_COLORS);
    }
    return (ColorCycle){colors, count, json_int_or(json_get(settings, "cycle_frames"), 8, 1, 3600)};
}

MapLayer settings_plain_layer(const char *name)
{
    return (MapLayer){.name = name, .visible = true, .parallax = {PARALLAX_ONE, PARALLAX_ONE}};
}

static void read_repeat(Json repeat, MapLayer *layer)
{
    static const char *const axes[] = {"x", "y", nullptr};
    if (cJSON_IsString(repeat.node)) {
        layer->repeat_y = json_choice_or(repeat, 0, axes);
        layer->repeat_x = !layer->repeat_y;
    } else if (repeat.node) {
        layer->repeat_x = layer->repeat_y = json_bool_or(repeat, false);
    }
}

void settings_layer(Reader *reader, Json settings, MapLayer *layer)
{
    static const char *const blends[] = {"normal", "add", "multiply", nullptr};
    layer->level = (MapLevel)json_choice_or(json_get(settings, "level"), (int)layer->level, levels);
    layer->blend = (MapBlend)json_choice_or(json_get(settings, "blend"), (int)layer->blend, blends);
    layer->terrain = json_int_or(json_get(settings, "terrain"), layer->terrain, 0, TERRAIN_MAX);
    layer->drift.x =
        json_int_or(json_get(settings, "drift_x"), layer->drift.x, -MOST_DRIFT, MOST_DRIFT);
    layer->drift.y =
        json_int_or(json_get(settings, "drift_y"), layer->drift.y, -MOST_DRIFT, MOST_DRIFT);
    read_repeat(json_get(settings, "repeat"), layer);
    layer->cycle = settings_cycle(reader, settings);
}

void settings_tile(const Map *map, Json settings, Tile *tile)
{
    tile->terrain = json_int_or(json_get(settings, "terrain"), tile->terrain, 0, TERRAIN_MAX);
    Json foot = json_get(settings, "foot");
    if (foot.node) {
        tile->foot = (int)(json_number(foot, -MOST_FOOT, MOST_FOOT) * map->cell.y);
    }
    MapLevel level = (MapLevel)json_choice_or(json_get(settings, "level"), MAP_AUTO, levels);
    if (level != MAP_AUTO) {
        tile->level = level;
    } else if (foot.node || tile->size.y > map->cell.y) {
        tile->level = MAP_SORTED;
    }
}
