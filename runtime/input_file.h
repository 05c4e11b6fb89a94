/* The format of --input: lines of "COUNT KEY...". */
#ifndef RMRUN_RUNTIME_INPUT_FILE_H
#define RMRUN_RUNTIME_INPUT_FILE_H
#include "events/game.h"

typedef struct InputFile {
    struct InputLine {
        int frames;
        Keys keys;
    } * lines;
    int count, capacity;
    int next;        /* The line being played. */
    int frames_done; /* Of that line. */
} InputFile;

/* Release with input_file_free, whatever the result. */
bool input_file_read(InputFile *file, const char *path, const Input *input, Error *error);
void input_file_free(InputFile *file);
bool input_file_is_over(const InputFile *file);
/* The keys of the next frame; none once it is over. */
Keys input_file_next(InputFile *file);

#endif
