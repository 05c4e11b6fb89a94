/* Mutations that keep a file's syntax whole, so that most inputs get past the parser. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/arith.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/random.h"
#include "tests/fuzz/harness.h"

static const char *const edges[] = {
    "0",          "1",          "-1",          "2",          "3",          "0.5",      "-0.001",
    "20",         "255",        "256",         "512",        "1000",       "1999",     "8192",
    "-8192",      "32768",      "99999",       "100000",     "1000000",    "-1000000", "200000000",
    "-200000000", "2147483647", "-2147483648", "4294967295", "2147483649", "1e-300",   "1e300"};

static int pick(Random *random, int count)
{
    return random_between(random, 0, count - 1);
}

/* One of the reader's own words, from the dictionary, whose lines are quoted. */
static Path any_word(Random *random)
{
    Bytes words;
    Error error = {};
    Path word = {""};
    if (bytes_read_outside("dictionary.txt", &words, &error)) {
        const char *line = words.data + pick(random, (int)words.size);
        while (line > words.data && line[-1] != '\n') {
            line--;
        }
        word = path_format("%.*s", (int)strcspn(line + 1, "\""), line + 1);
        free(words.data);
    }
    return word;
}

/* Counts `*left` down over the values inside `parent`. At 0 it gives that one, and its holder. */
static cJSON *find_value(cJSON *parent, int *left, cJSON **holder)
{
    for (cJSON *child = parent->child; child; child = child->next) {
        *holder = parent;
        cJSON *found = (*left)-- == 0 ? child : find_value(child, left, holder);
        if (found) {
            return found;
        }
    }
    return nullptr;
}

static cJSON *any_value(Random *random, cJSON *root, cJSON **holder)
{
    int left = INT32_MAX;
    find_value(root, &left, holder);
    left = pick(random, INT32_MAX - left);
    return find_value(root, &left, holder);
}

static cJSON *new_value(Random *random, cJSON *root)
{
    static const char *const plain[] = {"null", "true", "false", "[]", "{}", "\"\"", "[1, 1]"};
    cJSON *holder;
    switch (pick(random, 4)) {
    case 0:
        return cJSON_Parse(plain[pick(random, COUNT_OF(plain))]);
    case 1:
        return cJSON_Parse(edges[pick(random, COUNT_OF(edges))]);
    case 2:
        return cJSON_CreateString(any_word(random).text);
    default:
        return cJSON_Duplicate(any_value(random, root, &holder), true);
    }
}

static void change_tree(Random *random, cJSON *root)
{
    enum { REMOVE, REPLACE, REPEAT, ADD, CHANGE_COUNT };
    cJSON *holder;
    cJSON *value = any_value(random, root, &holder);
    int change = pick(random, CHANGE_COUNT);
    if (change != REMOVE) {
        cJSON *added = change == REPEAT ? cJSON_Duplicate(value, true) : new_value(random, root);
        if (cJSON_IsArray(holder)) {
            cJSON_AddItemToArray(holder, added);
        } else {
            Path key = change == REPLACE ? path_format("%s", value->string) : any_word(random);
            cJSON_AddItemToObject(holder, key.text, added);
        }
    }
    if (change == REMOVE || change == REPLACE) {
        cJSON_Delete(cJSON_DetachItemViaPointer(holder, value));
    }
}

/* These two return the new text, which the caller frees, or null if they do not apply. */
static char *change_json(Random *random, const char *text)
{
    cJSON *root = cJSON_Parse(text);
    char *changed = nullptr;
    if (root && root->child) {
        change_tree(random, root);
        changed = cJSON_PrintUnformatted(root);
    }
    cJSON_Delete(root);
    return changed;
}

static char *change_number(Random *random, const char *text)
{
    int length = (int)strlen(text);
    const char *start = strpbrk(text + pick(random, length + 1), "-0123456789");
    if (!start) {
        return nullptr;
    }
    const char *edge = edges[pick(random, COUNT_OF(edges))];
    size_t size = (size_t)length + strlen(edge) + 1;
    char *changed = memory_new(size, 1);
    snprintf(changed, size, "%.*s%s%s", (int)(start - text), text, edge,
             start + strspn(start, "-.0123456789"));
    return changed;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    Random random = {seed};
    char *text = memcpy(memory_new(size + 1, 1), data, size);
    int way = strlen(text) == size ? pick(&random, 3) : 0;
    char *changed = way == 1   ? change_json(&random, text)
                    : way == 2 ? change_number(&random, text)
                               : nullptr;
    if (changed && strlen(changed) <= max_size) {
        size = strlen(changed);
        memcpy(data, changed, size);
    } else {
        size = LLVMFuzzerMutate(data, size, max_size);
    }
    free(changed);
    free(text);
    return size;
}
