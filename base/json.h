/* Typed access to JSON, with errors that give the file and the key's path.
 *
 * A failed read records its error and returns a harmless value, so a reader takes field after
 * field and looks at `error->failed` once. An absent value is a Json whose `node` is null: the
 * `_or` readers give their fallback for it, and the others fail. */
#ifndef RMRUN_BASE_JSON_H
#define RMRUN_BASE_JSON_H
#include <cJSON.h>

#include "base/files.h"

typedef struct Json {
    const cJSON *node;
    const cJSON *parent; /* With `key`, the place of an absent value. */
    const char *key;
    const cJSON *root;
    const char *file;
    Error *error;
} Json;

/* The caller deletes the result. A syntax error gives its line and cause. */
cJSON *json_parse(Bytes text, const char *file, Error *error);
cJSON *json_load(const Files *files, const char *path, Error *error);
/* Borrows all three. */
Json json_root(const cJSON *root, const char *file, Error *error);

Json json_get(Json object, const char *key);
/* For `for (Json item = json_first(list); item.node; item = json_next(item))`. */
Json json_first(Json list);
/* The same over an object; each one's `key` is set. */
Json json_first_member(Json object);
Json json_next(Json item);
/* The length of a list; 0 if it is absent. */
int json_count(Json list);

/* 150.0 counts as whole. */
int json_int(Json value, int low, int high);
int json_int_or(Json value, int fallback, int low, int high);
double json_number(Json value, double low, double high);
double json_number_or(Json value, double fallback, double low, double high);
bool json_bool_or(Json value, bool fallback);
/* Borrowed from the tree. */
const char *json_text(Json value);
const char *json_text_or(Json value, const char *fallback);
/* The value's place in `names`, which ends with null. */
int json_choice_or(Json value, int fallback, const char *const *names);

/* Fails on each repeated key, and on each key in neither list. Lists end with null; `more` may be
 * null. An absent object passes. */
void json_check_keys(Json object, const char *const *known, const char *const *more);
/* Records "file: path.to[3].value: ..." and returns false. */
[[gnu::format(printf, 2, 3)]]
bool json_fail(Json value, const char *format, ...);

#endif
