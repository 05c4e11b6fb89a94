/* Errors, which stay until they are mended or dismissed, and news, which passes. */
#ifndef RMRUN_RUNTIME_TOOLS_NOTICES_H
#define RMRUN_RUNTIME_TOOLS_NOTICES_H
#include "runtime/tools/ui.h"

enum { SHOWN_ERRORS = 3, SHOWN_NEWS = 3 };

/* Start with zeros. */
typedef struct Notices {
    struct ShownError {
        Path text;
        bool seen;
    } errors[SHOWN_ERRORS];
    int error_count;
    bool more_errors;
    struct News {
        Path text;
        uint32_t color;
        int64_t until;
    } news[SHOWN_NEWS]; /* The newest first. */
} Notices;

void notices_add_error(Notices *notices, const char *text);
void notices_add_news(Notices *notices, const char *text, uint32_t color);
/* Drops the errors that have been on the screen. */
void notices_dismiss(Notices *notices);
/* `fault` is that of the saved files, or null. These two cut what they take off `room`. */
void notices_draw_errors(Notices *notices, Ui *ui, Box *room, const char *fault);
void notices_draw_news(const Notices *notices, Ui *ui, Box *room);

#endif
