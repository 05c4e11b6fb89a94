#include "runtime/tools/project_edit.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/system.h"
#include "events/project.h"

typedef struct Span {
    const char *start, *end;
} Span;

/* How an object is written: { opening "key" colon value, between "key" colon value closing } */
typedef struct Object {
    Span opening, colon, between, closing;
    int count;
    Span wanted; /* The value of the key that was asked for, or NULLs. */
    double number;
} Object;

#define SPAN(span) (int)((span).end - (span).start), (span).start

static Span spaces_at(const char *text)
{
    const char *end = text;
    while (*end && (unsigned char)*end <= ' ') {
        end++;
    }
    return (Span){text, end};
}

static Object read_object(const char *brace, const char *wanted)
{
    assert(brace);
    Object object = {.opening = spaces_at(brace + 1)};
    object.closing = object.opening;
    for (const char *at = brace; *object.closing.end != '}'; at = object.closing.end) {
        object.between = spaces_at(at + 1);
        cJSON *key = cJSON_ParseWithOpts(object.between.end, &object.colon.start, false);
        object.colon.end = spaces_at(strchr(object.colon.start, ':') + 1).end;
        cJSON *value = cJSON_ParseWithOpts(object.colon.end, &at, false);
        if (!key || !value) {
            memory_exhausted();
        }
        if (strcmp(key->valuestring, wanted) == 0) {
            object.wanted = (Span){object.colon.end, at};
            object.number = value->valuedouble;
        }
        cJSON_Delete(key);
        cJSON_Delete(value);
        object.closing = spaces_at(at);
        object.count++;
    }
    return object;
}

static void splice(Bytes *text, Span old, const char *with)
{
    size_t size = text->size - (size_t)(old.end - old.start) + strlen(with);
    char *data = memory_new(size + 1, 1);
    snprintf(data, size + 1, "%.*s%s%s", (int)(old.start - text->data), text->data, with, old.end);
    free(text->data);
    *text = (Bytes){data, size};
}

/* A span too long for a Path would be cut. */
static Span short_or(Span span, const char *plain)
{
    return span.end - span.start < LIMIT_PATH / 4 ? span : (Span){plain, plain + strlen(plain)};
}

/* An empty object is filled in the style of `model`. */
static void add_member(Bytes *text, Object object, Object model, const char *key, const char *value)
{
    Object style = object.count ? object : model;
    assert(style.colon.end);
    Span colon = short_or(style.colon, ": ");
    Span between = short_or(style.between, " ");
    Span closing = short_or(style.closing, " ");
    Path member = path_format("\"%s\"%.*s%s", key, SPAN(colon), value);
    if (object.count == 0) {
        Span opening = short_or(style.opening, " ");
        splice(text, object.opening,
               path_format("%.*s%s%.*s", SPAN(opening), member.text, SPAN(closing)).text);
        return;
    }
    bool spaced = object.count == 1 && between.start == between.end && colon.end[-1] == ' ';
    splice(text, (Span){object.closing.start, object.closing.start},
           path_format(",%s%.*s%s", spaced ? " " : "", SPAN(between), member.text).text);
}

static Object read_root(const Bytes *text, const char *wanted)
{
    return read_object(strchr(text->data, '{'), wanted);
}

void project_edit_set_hero(Bytes *text, const char *key, int value)
{
    Object root = read_root(text, "hero");
    if (!root.wanted.start) {
        add_member(text, root, root, "hero", "{}");
        root = read_root(text, "hero");
    }
    Object hero = read_object(root.wanted.start, key);
    Path number = path_format("%d", value);
    if (!hero.wanted.start) {
        Object start = read_object(read_root(text, "start").wanted.start, "");
        add_member(text, hero, start, key, number.text);
    } else if (hero.number != value) {
        splice(text, hero.wanted, number.text);
    }
}

/* Replacing a file would get past its own lack of permission. */
static bool check_writable(const char *path, Error *error)
{
    FILE *stream = fopen(path, "r+b");
    if (!stream) {
        return fail(error, PROJECT_FILE " cannot be written: %s", strerror(errno));
    }
    fclose(stream);
    return true;
}

bool project_edit_write_hero(const Files *files, int speed, int size, Error *error)
{
    if (!files_folder(files)) {
        return fail(error, "this project is an archive or is built in; only a folder can change");
    }
    if (min_int(speed, size) < 0 || max_int(speed, size) > LIMIT_SIZE) {
        return fail(error, "in " PROJECT_FILE ", the hero's speed and size are from 0 to %d",
                    LIMIT_SIZE);
    }
    Path path = path_format("%s/" PROJECT_FILE, files_folder(files));
    Bytes text = {};
    Project project = {};
    /* The text is compared with what was checked, since an editor may save in between. */
    if (files_read(files, PROJECT_FILE, &text, error) && project_read(&project, files, error) &&
        check_writable(path.text, error)) {
        cJSON *tree = cJSON_Parse(text.data);
        if (cJSON_Compare(tree, project.tree, true)) {
            project_edit_set_hero(&text, "speed", speed);
            project_edit_set_hero(&text, "size", size);
            system_replace_file(path.text, nullptr, text.data, text.size, error);
        } else {
            fail(error, PROJECT_FILE " is being changed by another program");
        }
        cJSON_Delete(tree);
    }
    project_free(&project);
    free(text.data);
    return !error->failed;
}
