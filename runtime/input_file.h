/* What was played, or is to be: the format of --input and --record. */
#ifndef RMRUN_RUNTIME_INPUT_FILE_H
#define RMRUN_RUNTIME_INPUT_FILE_H
#include <stdio.h>

#include "events/game.h"

typedef enum LineKind {
    LINE_KEYS,
    LINE_SET,
    LINE_LUA,
    LINE_CONSOLE, /* Lua whose error is only a slip in what was typed. */
    LINE_CONTROL, /* What `input.pressed_control` gives in the next frame. */
    LINE_STORED,  /* The player's saves and settings, which a rewind has not taken back. */
    LINE_NOTE,
} LineKind;

/* Keys held for some frames, or something that is done between two frames. */
typedef struct InputLine {
    LineKind kind;
    int frames;
    Keys keys;
    char *text;
    int number; /* In its file. */
} InputLine;

/* Start with zeros; release with input_file_free. */
typedef struct InputFile {
    InputLine *lines;
    int count, capacity;
    bool has_seed;
    uint64_t seed;
    Path made_by; /* The version and the project of a recording; or empty. */
    char *stored; /* The player's saves and settings when the recording began; or null. */
} InputFile;

/* A place in an InputFile: after so many frames of the last line begun. Starts as zeros. */
typedef struct InputPlace {
    int lines_begun;
    int frames;
} InputPlace;

/* With no `input`, key names are not checked: that is how the seed is read before there is a game.
 */
bool input_file_parse(InputFile *file, const char *text, const char *name, const Input *input,
                      Error *error);
void input_file_free(InputFile *file);
void input_line_write(const InputLine *line, const Input *input, FILE *stream);

void input_file_add_frame(InputFile *file, Keys keys);
/* Copies `text`. */
void input_file_add_text(InputFile *file, LineKind kind, const char *text);
InputPlace input_file_end(const InputFile *file);
/* Drops all that comes after `place`. */
void input_file_cut(InputFile *file, InputPlace place);
/* A new file of all that comes after `place`. */
InputFile input_file_rest(const InputFile *file, InputPlace place);

bool input_file_is_over(const InputFile *file, InputPlace place);
/* Steps over one frame, or one line that is not keys, and returns its line; null at the end. */
const InputLine *input_file_next(const InputFile *file, InputPlace *place);

#endif
