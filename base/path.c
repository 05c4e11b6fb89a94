#include "base/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

/* The length of the first `length` bytes of `path` without their last name, slash included. */
static size_t folder_length(const char *path, size_t length)
{
    while (length > 0 && path[length - 1] != '/') {
        length--;
    }
    return length;
}

bool path_resolve(Path *path, const char *from, const char *relative, Error *error)
{
    if (strlen(from) + strlen(relative) + 2 > sizeof path->text) {
        return fail(error, "%s: a path passes the limit of %d bytes", from, LIMIT_PATH);
    }
    size_t length = folder_length(from, strlen(from));
    memcpy(path->text, from, length);
    bool inside = relative[0] != '/' && relative[0] != '\\' && !strchr(relative, ':');
    for (const char *part = relative; inside && *part;) {
        size_t size = strcspn(part, "/\\");
        if (size == 2 && strncmp(part, "..", 2) == 0) {
            inside = length > 0;
            length = inside ? folder_length(path->text, length - 1) : 0;
        } else if (size > 1 || (size == 1 && *part != '.')) {
            memcpy(path->text + length, part, size);
            length += size;
            path->text[length++] = '/';
        }
        part += size + (part[size] != '\0');
    }
    path->text[length > 0 ? length - 1 : 0] = '\0';
    return inside || fail(error, "%s: the path \"%s\" leaves the project; move that file into it",
                          from, relative);
}

Path path_stem(const char *path)
{
    const char *name = path + folder_length(path, strlen(path));
    const char *dot = strrchr(name, '.');
    return path_format("%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

bool path_ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path);
    size_t ending_length = strlen(ending);
    return length >= ending_length && strcmp(path + length - ending_length, ending) == 0;
}

bool path_starts_with(const char *path, const char *start)
{
    return strncmp(path, start, strlen(start)) == 0;
}
