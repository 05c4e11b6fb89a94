#include "maps/read/tiled/import.h"

#include <stdlib.h>
#include <string.h>

#include "maps/read/tiled/document.h"

enum { LIMIT_EFFORT_MIB = 256, LIMIT_TEMPLATE_FIELDS = 100 };

bool import_tileset(Import *import, Json entry, const char *from, GidRange *range)
{
    Reader *reader = import->reader;
    int next = reader->map->tileset_count;
    *range = (GidRange){(uint32_t)json_int(json_get(entry, "firstgid"), 1, CELL_TILE), next};
    Json source = json_get(entry, "source");
    Path path;
    if (source.node && !reader_path(source, from, &path)) {
        return false;
    }
    for (int i = 0; source.node && i < next; i++) {
        if (import->tileset_paths[i] && strcmp(import->tileset_paths[i], path.text) == 0) {
            range->tileset = i;
            return true;
        }
    }
    Path label;
    Json inside = document_place(entry, &label, "%s: tileset \"%s\"", entry.file,
                                 json_text_or(json_get(entry, "name"), ""));
    ObjectStyle style;
    if (!(source.node ? tileset_read_file(reader, source, path.text, &style)
                      : tileset_read(reader, inside, from, &style))) {
        return false;
    }
    import->styles[next] = style;
    import->tileset_paths[next] = source.node ? reader_text(reader, path.text) : nullptr;
    return true;
}

bool import_gid(const Map *map, const GidRange *ranges, int count, uint32_t gid, uint32_t *value)
{
    uint32_t number = gid & CELL_TILE;
    int past = 0;
    for (int high = count; past < high;) {
        int middle = (past + high) / 2;
        if (ranges[middle].first <= number) {
            past = middle + 1;
        } else {
            high = middle;
        }
    }
    int place =
        past ? map_tile_by_id(map, ranges[past - 1].tileset, (int)(number - ranges[past - 1].first))
             : 0;
    *value = place ? (uint32_t)place | (gid & (CELL_FLIP_X | CELL_FLIP_Y | CELL_TRANSPOSE)) : 0;
    return place || !number;
}

static bool read_template(Import *import, Template *template, Json blamed)
{
    Path label = path_format("%s: %s", import->reader->map->path, template->path);
    Json root = json_root(template->root, label.text, blamed.error);
    Json object = json_get(root, "object");
    if (!object.node) {
        return json_fail(blamed, "%s is not a template", template->path);
    }
    if (json_get(object, "template").node) {
        return json_fail(object, "a template cannot be made from another template");
    }
    /* Each instance searches them. */
    if (cJSON_GetArraySize(object.node) > LIMIT_TEMPLATE_FIELDS) {
        return json_fail(object, "past the limit of %d fields for an object",
                         LIMIT_TEMPLATE_FIELDS);
    }
    template->properties = document_properties(import->reader, object).node;
    Json tileset = json_get(root, "tileset");
    return !tileset.node || import_tileset(import, tileset, template->path, &template->range);
}

const Template *import_template(Import *import, Json name)
{
    Reader *reader = import->reader;
    Path path;
    if (!reader_path(name, reader->map->path, &path)) {
        return nullptr;
    }
    for (int i = 0; i < import->template_count; i++) {
        if (strcmp(import->templates[i].path, path.text) == 0) {
            return &import->templates[i];
        }
    }
    cJSON *root = document_load_part(reader, name, path.text);
    if (!root) {
        return nullptr;
    }
    import->templates = memory_reserve(import->templates, &import->template_capacity,
                                       import->template_count + 1, sizeof(Template));
    Template *template = &import->templates[import->template_count++];
    *template = (Template){.path = reader_text(reader, path.text), .root = root};
    return read_template(import, template, name) ? template : nullptr;
}

bool import_spend(Import *import, Json blamed, long long effort)
{
    import->effort += effort;
    return import->effort <= (long long)LIMIT_EFFORT_MIB * MEBIBYTE ||
           json_fail(blamed,
                     "past the limit of %d MiB for what a map's templates and shapes unfold to",
                     LIMIT_EFFORT_MIB);
}

void import_free(Import *import)
{
    for (int i = 0; i < import->template_count; i++) {
        cJSON_Delete(import->templates[i].root);
    }
    free(import->templates);
    cJSON_Delete(import->zones);
}
