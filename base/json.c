#include "base/json.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/spelling.h"

#define JSON_SPACE " \t\r\n"

static size_t skip_space_back(const char *text, size_t offset)
{
    while (offset > 0 && strchr(JSON_SPACE, text[offset - 1])) {
        offset--;
    }
    return offset;
}

/* cJSON only tells where it stopped, and after a bad key that is one byte late. */
static const char *syntax_cause(Bytes text, size_t *offset)
{
    for (size_t late = 0; late <= 1 && late <= *offset; late++) {
        size_t at = *offset - late;
        size_t before = skip_space_back(text.data, at);
        char found = text.data[at];
        if (found == '/' || found == '#') {
            *offset = at;
            return "JSON has no comments";
        }
        if ((found == '}' || found == ']') && before > 0 && text.data[before - 1] == ',') {
            *offset = before - 1;
            return "JSON allows no comma after the last item";
        }
        if (found == '\'' || (unsigned char)found > 0x7f) {
            return "JSON text goes between straight double quotes";
        }
    }
    if (skip_space_back(text.data, text.size) == 0) {
        return "the file is empty";
    }
    char found = text.data[*offset];
    if (*offset + 1 >= text.size && found != ']' && found != '}') {
        return "the file ends too early; is a bracket or a quote missing?";
    }
    size_t before = skip_space_back(text.data, *offset);
    if (before == 0 || text.data[before - 1] == ':') {
        return "expected a value: a number, \"text\", true, false, null, a list or an object";
    }
    return "this is not valid JSON; is a comma, a colon or a quote missing just before?";
}

static void *allocate(size_t size)
{
    return memory_new(1, size);
}

cJSON *json_parse(Bytes text, const char *file, Error *error)
{
    /* Out of memory, cJSON would report a syntax error, or quietly leave values out of a save. */
    cJSON_InitHooks(&(cJSON_Hooks){allocate, free});
    const char *end = text.data;
    cJSON *root = cJSON_ParseWithLengthOpts(text.data, text.size + 1, &end, true);
    if (!root) {
        size_t offset = (size_t)(end - text.data);
        const char *cause = syntax_cause(text, &offset);
        fail(error, "%s:%d: %s", file, bytes_line(text.data, offset), cause);
    }
    return root;
}

cJSON *json_load(const Files *files, const char *path, Error *error)
{
    Bytes text;
    if (!files_read_text(files, path, &text, error)) {
        return nullptr;
    }
    cJSON *root = json_parse(text, path, error);
    free(text.data);
    return root;
}

Json json_root(const cJSON *root, const char *file, Error *error)
{
    return (Json){.node = root, .root = root, .file = file, .error = error};
}

/* Searching on failure spares every successful read from tracking where it is. */
static bool find_place(const cJSON *node, const cJSON *target, Path *place, size_t length)
{
    if (node == target) {
        place->text[length] = '\0';
        return true;
    }
    int index = 0;
    for (const cJSON *child = node->child; child; child = child->next, index++) {
        if (child != target && !child->child) {
            continue;
        }
        size_t room = sizeof place->text - length;
        char *end = place->text + length;
        if (cJSON_IsArray(node)) {
            snprintf(end, room, "[%d]", index);
        } else {
            snprintf(end, room, "%s%s", length ? "." : "", child->string);
        }
        if (find_place(child, target, place, length + strlen(end))) {
            return true;
        }
    }
    return false;
}

bool json_fail(Json value, const char *format, ...)
{
    if (value.error->failed && !value.error->listener) {
        return false;
    }
    char cause[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    Path place = {""};
    if (!value.root || !find_place(value.root, value.node ? value.node : value.parent, &place, 0)) {
        place.text[0] = '\0';
    }
    if (!value.node && value.key) {
        place = path_format("%s%s%s", place.text, place.text[0] ? "." : "", value.key);
    }
    return fail(value.error, "%s: %s%s%s", value.file, place.text, place.text[0] ? ": " : "",
                cause);
}

static const char *kind_of(const cJSON *node)
{
    return cJSON_IsString(node)   ? "text"
           : cJSON_IsNumber(node) ? "a number"
           : cJSON_IsArray(node)  ? "a list"
           : cJSON_IsObject(node) ? "an object"
           : cJSON_IsTrue(node)   ? "true"
           : cJSON_IsFalse(node)  ? "false"
                                  : "null";
}

static bool expect(Json value, cJSON_bool is_right, const char *wanted)
{
    if (is_right) {
        return true;
    }
    return value.node ? json_fail(value, "expected %s, found %s", wanted, kind_of(value.node))
                      : json_fail(value, "missing; expected %s", wanted);
}

static bool is_present_object(Json value)
{
    return value.node && expect(value, cJSON_IsObject(value.node), "an object");
}

static Json child_of(Json parent, const cJSON *node, const char *key)
{
    parent.parent = parent.node;
    parent.node = node;
    parent.key = key;
    return parent;
}

Json json_get(Json object, const char *key)
{
    bool usable = is_present_object(object);
    return child_of(object, usable ? cJSON_GetObjectItemCaseSensitive(object.node, key) : nullptr,
                    key);
}

Json json_first(Json list)
{
    bool usable = list.node && expect(list, cJSON_IsArray(list.node), "a list");
    return child_of(list, usable ? list.node->child : nullptr, nullptr);
}

Json json_first_member(Json object)
{
    const cJSON *first = is_present_object(object) ? object.node->child : nullptr;
    return child_of(object, first, first ? first->string : nullptr);
}

Json json_next(Json item)
{
    item.node = item.node ? item.node->next : nullptr;
    item.key = item.node ? item.node->string : nullptr;
    return item;
}

int json_count(Json list)
{
    return json_first(list).node ? cJSON_GetArraySize(list.node) : 0;
}

double json_number(Json value, double low, double high)
{
    double harmless = fmin(fmax(0, low), high);
    if (!expect(value, cJSON_IsNumber(value.node), "a number")) {
        return harmless;
    }
    double number = cJSON_GetNumberValue(value.node);
    if (number >= low && number <= high) {
        return number;
    }
    json_fail(value, "expected a number from %.15g to %.15g, found %.15g", low, high, number);
    return harmless;
}

double json_number_or(Json value, double fallback, double low, double high)
{
    return value.node ? json_number(value, low, high) : fallback;
}

int json_int(Json value, int low, int high)
{
    double number = json_number(value, low, high);
    if (number != trunc(number)) {
        json_fail(value, "expected a whole number, found %.15g", number);
    }
    return (int)number;
}

int json_int_or(Json value, int fallback, int low, int high)
{
    return value.node ? json_int(value, low, high) : fallback;
}

bool json_bool_or(Json value, bool fallback)
{
    return value.node && expect(value, cJSON_IsBool(value.node), "true or false")
               ? cJSON_IsTrue(value.node)
               : fallback;
}

const char *json_text(Json value)
{
    return expect(value, cJSON_IsString(value.node), "text") ? cJSON_GetStringValue(value.node)
                                                             : "";
}

const char *json_text_or(Json value, const char *fallback)
{
    return value.node ? json_text(value) : fallback;
}

int json_choice_or(Json value, int fallback, const char *const *names)
{
    if (!value.node || !expect(value, cJSON_IsString(value.node), "text")) {
        return fallback;
    }
    const char *name = json_text(value);
    int choice = spelling_find(name, names);
    if (choice >= 0) {
        return choice;
    }
    Path all = {""};
    for (int i = 0; names[i]; i++) {
        all = path_format("%s%s\"%s\"", all.text, i ? ", " : "", names[i]);
    }
    json_fail(value, "\"%s\" is not one of %s", name, all.text);
    return fallback;
}

void json_check_keys(Json object, const char *const *known, const char *const *more)
{
    for (Json member = json_first_member(object); member.node; member = json_next(member)) {
        if (spelling_find(member.key, known) < 0 &&
            (!more || spelling_find(member.key, more) < 0)) {
            Spelling spelling = spelling_among(member.key, known);
            for (int i = 0; more && more[i]; i++) {
                spelling_offer(&spelling, more[i]);
            }
            json_fail(member, "unknown key%s", spelling.hint);
        } else if (json_get(object, member.key).node != member.node) {
            json_fail(member, "this key is given twice");
        }
    }
}
