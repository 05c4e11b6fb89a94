#include "runtime/input_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"

#define SPACES " \t"

/* By LineKind, from LINE_SET. */
static const char *const line_words[] = {"set",    "lua", "console", "control",
                                         "stored", "#",   nullptr};

static InputLine *add_line(InputFile *file, InputLine line)
{
    file->lines = memory_reserve(file->lines, &file->capacity, file->count + 1, sizeof line);
    line.text = line.text ? memory_copy_text(line.text) : nullptr;
    file->lines[file->count] = line;
    return &file->lines[file->count++];
}

static bool parse_number(const char *word, uint64_t highest, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(word, &end, 10);
    return word[0] >= '0' && word[0] <= '9' && !*end && errno == 0 && *number <= highest;
}

static bool parse_keys(InputFile *file, const char *count, char *rest, const Input *input,
                       Error *error)
{
    uint64_t frames;
    if (!parse_number(count, INT32_MAX, &frames)) {
        return fail(error, "a line starts with a count of frames, seed, set or lua, not \"%s\"",
                    count);
    }
    InputLine line = {.frames = (int)frames};
    for (const char *word; input && (word = strtok_r(rest, SPACES, &rest));) {
        int key = spelling_find(word, input->names);
        if (key < 0) {
            return fail(error, "no key is named \"%s\"%s", word,
                        spelling_among(word, input->names).hint);
        }
        line.keys |= (Keys)1 << key;
    }
    if (frames > 0) {
        add_line(file, line);
    }
    return true;
}

static char *trimmed(char *text)
{
    text += strspn(text, SPACES);
    for (size_t length = strlen(text); length > 0 && strchr(SPACES, text[length - 1]);) {
        text[--length] = '\0';
    }
    return text;
}

static bool parse_line(InputFile *file, char *text, int number, const Input *input, Error *error)
{
    char *word = trimmed(text);
    char *rest = word + strcspn(word, SPACES);
    if (*rest) {
        *rest++ = '\0';
    }
    LineKind kind = (LineKind)(spelling_find(word, line_words) + LINE_SET);
    /* In the others, # may be an operator or a key, or be in a save. */
    if (strchr(word, '#')) {
        *strchr(word, '#') = *rest = '\0';
        kind = LINE_KEYS;
    } else if (kind <= LINE_SET) {
        rest[strcspn(rest, "#")] = '\0';
    }
    rest = trimmed(rest);
    if (kind == LINE_STORED && file->count == 0) {
        free(file->stored);
        file->stored = memory_copy_text(rest);
    } else if (kind != LINE_KEYS) {
        add_line(file, (InputLine){.kind = kind, .text = rest, .number = number});
        return kind != LINE_CONTROL || bindings_add(&(Bindings){}, rest, error);
    } else if (strcmp(word, "seed") == 0) {
        if (file->has_seed || file->count > 0) {
            return fail(error, "the seed is given once, before any frame");
        }
        file->has_seed = true;
        return parse_number(rest, UINT64_MAX, &file->seed) ||
               fail(error, "a seed is a whole number, not \"%s\"", rest);
    } else if (strcmp(word, "made-by") == 0) {
        file->made_by = path_format("%s", rest);
    } else if (word[0]) {
        return parse_keys(file, word, rest, input, error);
    }
    return true;
}

bool input_file_parse(InputFile *file, const char *text, const char *name, const Input *input,
                      Error *error)
{
    char *copy = memory_copy_text(text);
    for (char *at = copy; (at = strchr(at, '\r')); at++) {
        *at = at[1] == '\n' ? ' ' : '\n';
    }
    char *rest = copy;
    Error cause = {};
    for (int number = 1; rest && !cause.failed; number++) {
        if (!parse_line(file, strsep(&rest, "\n"), number, input, &cause)) {
            fail(error, "%s:%d: %s", name, number, cause.text);
        }
    }
    free(copy);
    return !cause.failed;
}

void input_file_free(InputFile *file)
{
    input_file_cut(file, (InputPlace){});
    free(file->lines);
    free(file->stored);
    *file = (InputFile){};
}

void input_line_write(const InputLine *line, const Input *input, FILE *stream)
{
    if (line->kind == LINE_KEYS) {
        fprintf(stream, "%d", line->frames);
    } else {
        fprintf(stream, "%s %s", line_words[line->kind - LINE_SET], line->text);
    }
    for (int key = 0; key < input->count; key++) {
        if (line->keys >> key & 1) {
            fprintf(stream, " %s", input->names[key]);
        }
    }
    fputc('\n', stream);
}

void input_file_add_frame(InputFile *file, Keys keys)
{
    InputLine *last = file->count ? &file->lines[file->count - 1] : nullptr;
    if (!last || last->kind != LINE_KEYS || last->keys != keys || last->frames == INT32_MAX) {
        last = add_line(file, (InputLine){.keys = keys});
    }
    last->frames++;
}

void input_file_add_text(InputFile *file, LineKind kind, const char *text)
{
    char *copy = memory_copy_text(text);
    for (char *at = copy; (at = strpbrk(at, "\r\n"));) {
        *at = ' ';
    }
    add_line(file, (InputLine){.kind = kind})->text = copy;
}

InputPlace input_file_end(const InputFile *file)
{
    return (InputPlace){file->count, file->count ? file->lines[file->count - 1].frames : 0};
}

void input_file_cut(InputFile *file, InputPlace place)
{
    while (file->count > place.lines_begun) {
        free(file->lines[--file->count].text);
    }
    if (file->count > 0) {
        file->lines[file->count - 1].frames = place.frames;
    }
}

static int frames_left_in_line(const InputFile *file, InputPlace place)
{
    return place.lines_begun ? file->lines[place.lines_begun - 1].frames - place.frames : 0;
}

InputFile input_file_rest(const InputFile *file, InputPlace place)
{
    InputFile rest = {};
    int left = frames_left_in_line(file, place);
    if (left > 0) {
        add_line(&rest, file->lines[place.lines_begun - 1])->frames = left;
    }
    for (int i = place.lines_begun; i < file->count; i++) {
        add_line(&rest, file->lines[i]);
    }
    return rest;
}

bool input_file_is_over(const InputFile *file, InputPlace place)
{
    return place.lines_begun == file->count && frames_left_in_line(file, place) == 0;
}

const InputLine *input_file_next(const InputFile *file, InputPlace *place)
{
    if (input_file_is_over(file, *place)) {
        return nullptr;
    }
    if (frames_left_in_line(file, *place) == 0) {
        *place = (InputPlace){place->lines_begun + 1, 0};
    }
    const InputLine *line = &file->lines[place->lines_begun - 1];
    place->frames += line->kind == LINE_KEYS;
    return line;
}
