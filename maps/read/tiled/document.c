#include "maps/read/tiled/document.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "maps/read/settings.h"
#include "maps/read/tiled/xml.h"

#define SPACE " \t\r\n"

enum { LIMIT_PROPERTIES = 1000 };

/* Turns "data": [1, 2] into "data": "1, 2". As a list, each cell would cost cJSON an allocation of
 * 64 bytes, and most of the time that a map takes to open. */
static void quote_cells(char *text)
{
    for (char *at = strstr(text, "\"data\""); at; at = strstr(at, "\"data\"")) {
        at += strlen("\"data\"");
        at += strspn(at, SPACE ":");
        char *end = *at == '[' ? at + 1 + strspn(at + 1, "0123456789," SPACE) : at;
        if (*at == '[' && *end == ']') {
            *at = *end = '"';
            at = end + 1;
        }
    }
}

cJSON *document_load(const Files *files, const char *path, Error *error)
{
    Bytes text;
    if (!files_read_text(files, path, &text, error)) {
        return nullptr;
    }
    bool is_xml = text.data[strspn(text.data, SPACE)] == '<';
    if (!is_xml && strstr(text.data, "\"tilelayer\"")) {
        quote_cells(text.data);
    }
    cJSON *root = is_xml ? xml_to_json(text, path, error) : json_parse(text, path, error);
    free(text.data);
    return root;
}

cJSON *document_load_part(Reader *reader, Json blamed, const char *path)
{
    if (!reader_note_file(reader, blamed, path)) {
        return nullptr;
    }
    Error cause = {};
    cJSON *root = document_load(reader->source->files, path, &cause);
    if (!root) {
        json_fail(blamed, "%s", cause.text);
    }
    return root;
}

Json document_place(Json thing, Path *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label->text, sizeof label->text, format, arguments);
    va_end(arguments);
    return json_root(thing.node, label->text, thing.error);
}

const char *document_class(Json thing)
{
    const char *name = json_text_or(json_get(thing, "class"), "");
    return *name ? name : json_text_or(json_get(thing, "type"), "");
}

bool document_is(const char *name, const char *wanted)
{
    return strcasecmp(name, wanted) == 0;
}

static cJSON *plain_properties(Json list);

static cJSON *plain_value(Json property)
{
    Json value = json_get(property, "value");
    const char *type = json_text_or(json_get(property, "type"), "");
    if (strcmp(type, "list") == 0) {
        cJSON *items = cJSON_CreateArray();
        for (const cJSON *item = value.node ? value.node->child : nullptr; item;
             item = item->next) {
            cJSON_AddItemToArray(items, plain_value(json_root(item, value.file, value.error)));
        }
        return items;
    }
    if (strcmp(type, "class") == 0 && !cJSON_IsObject(value.node)) {
        return plain_properties(json_get(property, "properties"));
    }
    return cJSON_Duplicate(value.node, true);
}

static cJSON *plain_properties(Json list)
{
    if (cJSON_GetArraySize(list.node) > LIMIT_PROPERTIES) {
        json_fail(list, "past the limit of %d custom properties", LIMIT_PROPERTIES);
        return nullptr;
    }
    if (cJSON_IsObject(list.node)) { /* As Tiled saved them before 1.2. */
        return cJSON_Duplicate(list.node, true);
    }
    cJSON *object = cJSON_CreateObject();
    for (Json property = json_first(list); property.node; property = json_next(property)) {
        cJSON_AddItemToObject(object, json_text(json_get(property, "name")), plain_value(property));
    }
    return object;
}

Json document_properties(Reader *reader, Json thing)
{
    Json list = json_get(thing, "properties");
    return json_root(list.node ? reader_keep(reader, plain_properties(list)) : nullptr, thing.file,
                     thing.error);
}

bool document_image(Reader *reader, Json thing, const char *from, MapImage *image)
{
    Json file = json_get(thing, "image");
    uint32_t clear = settings_color(json_get(thing, "transparentcolor"));
    Path path;
    if (!*json_text(file)) {
        return json_fail(file, "names no file; an image inside the map's own file is not read");
    }
    return reader_path(file, from, &path) &&
           reader_image(reader, file, path.text, clear ? (int)(clear & 0xffffff) : NO_COLOR, image);
}
