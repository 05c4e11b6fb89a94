/* A failure, worded for the author: the file, the place and the cause.
 * Start with `Error error = {}`. The first failure stays, so a reader may carry on after one. */
#ifndef RMRUN_BASE_ERROR_H
#define RMRUN_BASE_ERROR_H

enum { ERROR_TEXT_SIZE = 1024 };

typedef struct Error {
    bool failed;
    char text[ERROR_TEXT_SIZE];
    /* Optional: hears every failure, not only the first. With one, library_open and game_open
     * carry on past faults in the settings, so that the faults behind those are heard too. */
    void (*listener)(void *context, const char *text);
    void *context;
} Error;

/* Always returns false, for `return fail(...)`. */
[[gnu::format(printf, 2, 3)]]
bool fail(Error *error, const char *format, ...);

#endif
