#include "runtime/input_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"

static bool read_line(InputFile *file, char *text, const Input *input, Error *error)
{
    char *rest;
    const char *word = strtok_r(text, " \t\r", &rest);
    if (!word || word[0] == '#') {
        return true;
    }
    char *end;
    long frames = strtol(word, &end, 10);
    if (*end || frames < 0 || frames > INT32_MAX) {
        return fail(error, "a line starts with a count of frames, not \"%s\"", word);
    }
    struct InputLine line = {(int)frames, 0};
    while ((word = strtok_r(NULL, " \t\r", &rest)) && word[0] != '#') {
        int key = spelling_find(word, input->names);
        if (key < 0) {
            return fail(error, "no key is named \"%s\"%s", word,
                        spelling_among(word, input->names).hint);
        }
        line.keys |= (Keys)1 << key;
    }
    file->lines = memory_reserve(file->lines, &file->capacity, file->count + 1, sizeof line);
    if (frames > 0) {
        file->lines[file->count++] = line;
    }
    return true;
}

bool input_file_read(InputFile *file, const char *path, const Input *input, Error *error)
{
    Bytes bytes;
    if (!bytes_read_outside(path, &bytes, error)) {
        return false;
    }
    char *rest = bytes.data;
    for (int number = 1; rest && !error->failed; number++) {
        Error cause = {0};
        if (!read_line(file, strsep(&rest, "\n"), input, &cause)) {
            fail(error, "%s:%d: %s", path, number, cause.text);
        }
    }
    free(bytes.data);
    return !error->failed;
}

void input_file_free(InputFile *file)
{
    free(file->lines);
}

bool input_file_is_over(const InputFile *file)
{
    return file->next == file->count;
}

Keys input_file_next(InputFile *file)
{
    if (input_file_is_over(file)) {
        return 0;
    }
    struct InputLine line = file->lines[file->next];
    if (++file->frames_done == line.frames) {
        file->next++;
        file->frames_done = 0;
    }
    return line.keys;
}
