#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fail(Error *error, const char *format, ...)
{
    char text[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (error->listener) {
        error->listener(error->context, text);
    }
    if (!error->failed) {
        error->failed = true;
        memcpy(error->text, text, strlen(text) + 1);
    }
    return false;
}
