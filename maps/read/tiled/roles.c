#include "maps/read/tiled/roles.h"

#include "maps/read/tiled/document.h"

Role role_of_class(const char *class)
{
    static const char *const classes[] = {"event", "zone", "start", "contents", "collision"};
    int role = 0;
    while (role < ROLE_NONE && !document_is(class, classes[role])) {
        role++;
    }
    return (Role)role;
}

static Point cell_size(const Map *map)
{
    return (Point){map->cell.x * SUBPIXELS, map->cell.y * SUBPIXELS};
}

/* Where an object stands, in subpixels. Of a tall tile that is only the bottom, so that others can
 * pass behind it. */
static Box ground_box(const Map *map, const Object *object)
{
    Box box = shape_bounds(object->shape, SUBPIXELS);
    if (object->tile) {
        box.top = max_int(box.top, box.bottom - cell_size(map).y);
    }
    return box;
}

static bool find_centre(const Map *map, const Object *object, Point *centre)
{
    Box box = ground_box(map, object);
    *centre = (Point){box.left + box_width(box) / 2, box.top + box_height(box) / 2};
    return box_holds(box_at(0, 0, map->width * cell_size(map).x, map->height * cell_size(map).y),
                     *centre) ||
           json_fail(object->json, "this object lies outside the map");
}

static Point cell_at(const Map *map, Point position)
{
    return (Point){floor_div(position.x, cell_size(map).x),
                   floor_div(position.y, cell_size(map).y)};
}

static const cJSON *page_fields(Reader *reader, Json properties)
{
    cJSON *page = nullptr;
    for (const char *const *field = page_field_names + 1; *field; field++) {
        const cJSON *value = json_get(properties, *field).node;
        if (value) {
            page = page ? page : cJSON_CreateObject();
            cJSON_AddItemToObject(page, *field, cJSON_Duplicate(value, true));
        }
    }
    return reader_keep(reader, page);
}

static void add_event(Reader *reader, const Object *object)
{
    const Map *map = reader->map;
    Point centre;
    if (!find_centre(map, object, &centre)) {
        return;
    }
    Point size = cell_size(map);
    Point cell = cell_at(map, centre);
    Box box = box_intersection(ground_box(map, object),
                               box_at(0, 0, map->width * size.x, map->height * size.y));
    Path key = path_format("#%d", object->id);
    Path place = path_format("object %d", object->id);
    MapEvent event = {
        .id = object->id,
        .name = object->name,
        .key = key.text,
        .script = json_text_or(json_get(object->properties, "script"), nullptr),
        .place = place.text,
        .box = box_is_empty(box) ? box_at(cell.x * size.x, cell.y * size.y, size.x, size.y) : box,
        .tile = object->tile,
        .page = page_fields(reader, object->properties),
        .properties = object->properties.node,
    };
    if (!event.id) {
        json_fail(object->json, "an event needs an id; open the map in Tiled and save it again");
    }
    reader_add_event(reader, object->json, event);
}

static void add_zone(Import *import, const Object *object)
{
    const Map *map = import->reader->map;
    if (object->shape->count < 3 || box_is_empty(shape_bounds(object->shape, SUBPIXELS))) {
        json_fail(object->json, "a zone is a rectangle, an ellipse or a polygon, with some area");
        return;
    }
    cJSON *zone = cJSON_CreateObject();
    cJSON_AddItemToArray(import->zones, zone);
    cJSON_AddStringToObject(zone, "name", object->name);
    cJSON_AddItemToObject(zone, "properties", cJSON_Duplicate(object->properties.node, true));
    cJSON *polygon = cJSON_AddArrayToObject(zone, "polygon");
    for (int i = 0; i < object->shape->count; i++) {
        Corner corner = object->shape->corners[i];
        cJSON_AddItemToArray(
            polygon,
            cJSON_CreateDoubleArray((double[]){corner.x / map->cell.x, corner.y / map->cell.y}, 2));
    }
}

static void add_collision(Import *import, const Object *object)
{
    Map *map = import->reader->map;
    int terrain = json_int_or(json_get(object->properties, "terrain"),
                              object->terrain ? object->terrain : TERRAIN_WALL, 1, TERRAIN_MAX);
    Box bounds = shape_bounds(object->shape, SUBPIXELS);
    Point first = cell_at(map, (Point){bounds.left, bounds.top});
    Point last = cell_at(map, (Point){bounds.right, bounds.bottom});
    Box cells = box_intersection((Box){first.x, first.y, last.x + 1, last.y + 1},
                                 (Box){0, 0, map->width, map->height});
    if (box_is_empty(cells) ||
        !import_spend(import, object->json,
                      (long long)box_width(cells) * box_height(cells) * object->shape->count)) {
        return;
    }
    if (!import->shape_terrain) {
        map->fixed_terrain = import->shape_terrain =
            pool_new(&map->pool, (size_t)map->width * (size_t)map->height, 1);
    }
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            if (shape_holds(object->shape,
                            (Corner){(x + 0.5) * map->cell.x, (y + 0.5) * map->cell.y})) {
                import->shape_terrain[y * map->width + x] = (uint8_t)terrain;
            }
        }
    }
}

void role_add(Import *import, Role role, const Object *object)
{
    Map *map = import->reader->map;
    Point centre;
    switch (role) {
    case ROLE_EVENT:
        add_event(import->reader, object);
        break;
    case ROLE_ZONE:
        add_zone(import, object);
        break;
    case ROLE_START:
        if (map->has_start) {
            json_fail(object->json, "this map already has a start");
        }
        map->has_start = find_centre(map, object, &map->start);
        break;
    case ROLE_CONTENTS:
        if (find_centre(map, object, &centre)) {
            reader_add_note(import->reader, cell_at(map, centre), object->properties.node);
        }
        break;
    case ROLE_COLLISION:
        add_collision(import, object);
        break;
    case ROLE_NONE:
        break;
    }
}
