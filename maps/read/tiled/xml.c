#include "maps/read/tiled/xml.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "base/arith.h"
#include "base/memory.h"
#include "base/spelling.h"

enum { LIMIT_XML_DEPTH = 100 };

typedef enum Action {
    SKIP,   /* With all that is inside. */
    APPEND, /* A new object in the parent's list `key`. */
    MEMBER, /* A new object as the parent's `key`. */
    MERGE,  /* Its attributes go to the parent. */
    MARK,   /* The parent's `key` is true. */
    POINTS, /* The parent's `key` is a list of points. */
    GID,    /* One more cell of the parent's data. */
} Action;

typedef struct Rule {
    const char *parent; /* Null for any. */
    const char *element;
    Action action;
    const char *key;
    const char *type;
} Rule;

/* The first that fits holds. */
static const Rule rules[] = {
    {"data", "tile", GID, nullptr, nullptr},
    {"chunk", "tile", GID, nullptr, nullptr},
    {"", "map", MERGE, nullptr, "map"},
    {"", "tileset", MERGE, nullptr, "tileset"},
    {"", "template", MERGE, nullptr, "template"},
    {"map", "tileset", APPEND, "tilesets", nullptr},
    {"template", "tileset", MEMBER, "tileset", nullptr},
    {"template", "object", MEMBER, "object", nullptr},
    {"tileset", "tile", APPEND, "tiles", nullptr},
    {"tileset", "tileoffset", MEMBER, "tileoffset", nullptr},
    {"tile", "objectgroup", SKIP, nullptr, nullptr},
    {"tile", "animation", MERGE, nullptr, nullptr},
    {"animation", "frame", APPEND, "animation", nullptr},
    {"layer", "data", MERGE, nullptr, nullptr},
    {"data", "chunk", APPEND, "chunks", nullptr},
    {"objectgroup", "object", APPEND, "objects", nullptr},
    {"object", "ellipse", MARK, "ellipse", nullptr},
    {"object", "point", MARK, "point", nullptr},
    {"object", "polygon", POINTS, "polygon", nullptr},
    {"object", "polyline", POINTS, "polyline", nullptr},
    {"properties", "property", APPEND, "properties", nullptr},
    {nullptr, "item", APPEND, "value", nullptr},
    {nullptr, "properties", MERGE, nullptr, nullptr},
    {nullptr, "image", MERGE, nullptr, nullptr},
    {nullptr, "layer", APPEND, "layers", "tilelayer"},
    {nullptr, "objectgroup", APPEND, "layers", "objectgroup"},
    {nullptr, "imagelayer", APPEND, "layers", "imagelayer"},
    {nullptr, "group", APPEND, "layers", "group"},
};

static const Rule skipped = {nullptr, "?", SKIP, nullptr, nullptr};
static const Rule top = {nullptr, "", MERGE, nullptr, nullptr};

typedef struct Element {
    const Rule *rule;
    cJSON *object;
} Element;

typedef struct Converter {
    XML_Parser parser;
    Element open[LIMIT_XML_DEPTH + 1];
    int depth;
    char *text; /* Since the latest tag that has an object. */
    int text_length, text_capacity;
    const char *refusal;
} Converter;

static bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static const char *attribute(const char **attributes, const char *name, const char *fallback)
{
    for (; *attributes; attributes += 2) {
        if (same(attributes[0], name)) {
            return attributes[1];
        }
    }
    return fallback;
}

/* What is no number stays text, for its reader to complain of. */
static cJSON *number_or_text(const char *text)
{
    char *end;
    double number = strtod(text, &end);
    return end != text && !*end ? cJSON_CreateNumber(number) : cJSON_CreateString(text);
}

static cJSON *property_value(const char *type, const char *text)
{
    if (same(type, "bool")) {
        return cJSON_CreateBool(same(text, "true") || same(text, "1"));
    }
    return same(type, "int") || same(type, "float") || same(type, "object")
               ? number_or_text(text)
               : cJSON_CreateString(text);
}

static void add_attributes(cJSON *object, const char **attributes)
{
    static const char *const texts[] = {
        "name", "class", "type", "source", "template", "tintcolor", "backgroundcolor", nullptr};
    static const char *const flags[] = {"visible", "infinite", "repeatx", "repeaty", nullptr};
    for (const char **pair = attributes; *pair; pair += 2) {
        cJSON *value = same(pair[0], "value")
                           ? property_value(attribute(attributes, "type", ""), pair[1])
                       : spelling_find(pair[0], texts) >= 0 ? cJSON_CreateString(pair[1])
                       : spelling_find(pair[0], flags) >= 0 ? property_value("bool", pair[1])
                                                            : number_or_text(pair[1]);
        cJSON_AddItemToObject(object, pair[0], value);
    }
}

static void add_image(cJSON *object, const char **attributes)
{
    cJSON_AddStringToObject(object, "image", attribute(attributes, "source", ""));
    cJSON_AddStringToObject(object, "transparentcolor", attribute(attributes, "trans", ""));
}

static void add_points(cJSON *list, const char *text)
{
    for (char *end;; text = end) {
        double x = strtod(text, &end);
        if (end == text || *end != ',') {
            return;
        }
        cJSON *point = cJSON_CreateObject();
        cJSON_AddNumberToObject(point, "x", x);
        cJSON_AddNumberToObject(point, "y", strtod(end + 1, &end));
        cJSON_AddItemToArray(list, point);
    }
}

static void add_text(void *context, const char *text, int length)
{
    Converter *converter = context;
    converter->text = memory_reserve(converter->text, &converter->text_capacity,
                                     converter->text_length + length + 1, 1);
    memcpy(converter->text + converter->text_length, text, (size_t)length);
    converter->text_length += length;
    converter->text[converter->text_length] = '\0';
}

static const Rule *find_rule(const Rule *parent, const char *element)
{
    for (int i = 0; i < COUNT_OF(rules) && (parent->action == APPEND || parent->action == MEMBER ||
                                            parent->action == MERGE);
         i++) {
        if (same(rules[i].element, element) &&
            (!rules[i].parent || same(rules[i].parent, parent->element))) {
            return &rules[i];
        }
    }
    return &skipped;
}

/* Returns the object that takes the element's attributes and children, if it has one. */
static cJSON *apply_rule(Converter *converter, const Rule *rule, cJSON *parent,
                         const char **attributes)
{
    switch (rule->action) {
    case APPEND: {
        cJSON *list = cJSON_GetObjectItemCaseSensitive(parent, rule->key);
        cJSON *object = cJSON_CreateObject();
        cJSON_AddItemToArray(list ? list : cJSON_AddArrayToObject(parent, rule->key), object);
        return object;
    }
    case MEMBER:
        return cJSON_AddObjectToObject(parent, rule->key);
    case MERGE:
        return parent;
    case MARK:
        cJSON_AddTrueToObject(parent, rule->key);
        break;
    case POINTS:
        add_points(cJSON_AddArrayToObject(parent, rule->key), attribute(attributes, "points", ""));
        break;
    case GID: {
        const char *gid = attribute(attributes, "gid", "0");
        add_text(converter, gid, (int)strlen(gid));
        add_text(converter, ",", 1);
        break;
    }
    case SKIP:
        break;
    }
    return nullptr;
}

static void refuse(Converter *converter, const char *cause)
{
    converter->refusal = cause;
    XML_StopParser(converter->parser, XML_FALSE);
}

static void open_element(void *context, const char *name, const char **attributes)
{
    Converter *converter = context;
    Element parent = converter->open[converter->depth];
    const Rule *rule = find_rule(parent.rule, name);
    if (converter->depth == LIMIT_XML_DEPTH) {
        refuse(converter, "past the limit of 100 elements inside each other");
        return;
    }
    /* Keeps the search for a parent's list short. */
    if (parent.object && cJSON_GetArrayItem(parent.object, LIMIT_XML_DEPTH)) {
        refuse(converter, "past the limit of 100 attributes for an element");
        return;
    }
    cJSON *object = apply_rule(converter, rule, parent.object, attributes);
    converter->open[++converter->depth] = (Element){rule, object};
    if (!object) {
        return;
    }
    converter->text_length = 0;
    if (rule->type) {
        cJSON_AddStringToObject(object, "type", rule->type);
    }
    if (same(name, "image")) {
        add_image(object, attributes);
    } else {
        add_attributes(object, attributes);
    }
}

static void close_element(void *context, const char *name)
{
    Converter *converter = context;
    cJSON *object = converter->refusal ? nullptr : converter->open[converter->depth--].object;
    if (!object) {
        return;
    }
    add_text(converter, "", 0);
    if (same(name, "data") || same(name, "chunk")) {
        cJSON_AddStringToObject(object, "data", converter->text);
    } else if (same(name, "property") && !cJSON_HasObjectItem(object, "value")) {
        cJSON_AddStringToObject(object, "value", converter->text);
    }
    converter->text_length = 0;
}

/* Entities and default attributes let a small file stand for a huge one, and Tiled writes none. */
static void check_doctype(void *context, const char *, const char *, const char *, int declares)
{
    if (declares) {
        refuse(context, "a DOCTYPE that declares entities or attributes is not allowed");
    }
}

cJSON *xml_to_json(Bytes text, const char *file, Error *error)
{
    cJSON *root = cJSON_CreateObject();
    Converter converter = {.parser = XML_ParserCreate(nullptr), .open = {{&top, root}}};
    if (!converter.parser) {
        memory_exhausted();
    }
    XML_SetUserData(converter.parser, &converter);
    XML_SetElementHandler(converter.parser, open_element, close_element);
    XML_SetCharacterDataHandler(converter.parser, add_text);
    XML_SetStartDoctypeDeclHandler(converter.parser, check_doctype);
    bool parsed = XML_Parse(converter.parser, text.data, (int)text.size, XML_TRUE) == XML_STATUS_OK;
    if (!parsed) {
        fail(error, "%s:%lu: %s%s", file, (unsigned long)XML_GetCurrentLineNumber(converter.parser),
             converter.refusal ? "" : "this is not valid XML: ",
             converter.refusal ? converter.refusal
                               : XML_ErrorString(XML_GetErrorCode(converter.parser)));
    } else if (!root->child) {
        parsed = fail(error, "%s: this XML is not a map, a tileset or a template from Tiled", file);
    }
    XML_ParserFree(converter.parser);
    free(converter.text);
    if (!parsed) {
        cJSON_Delete(root);
        return nullptr;
    }
    return root;
}
