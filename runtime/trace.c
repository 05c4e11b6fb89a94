#include "runtime/trace.h"

#include <stdlib.h>
#include <string.h>

bool trace_read(Trace *trace, Game *game, const char *names, Error *error)
{
    for (const char *name = names;; name++) {
        size_t length = strcspn(name, ",");
        struct Traced traced;
        Error cause = {};
        traced.bank =
            variables_find(game, path_format("%.*s", (int)length, name).text, &traced.id, &cause);
        if (!traced.bank) {
            return fail(error, "--trace: %s", cause.text);
        }
        trace->values =
            memory_reserve(trace->values, &trace->capacity, trace->count + 1, sizeof traced);
        trace->values[trace->count++] = traced;
        name += length;
        if (!*name) {
            return true;
        }
    }
}

void trace_free(Trace *trace)
{
    free(trace->values);
}

void trace_print(const Trace *trace)
{
    for (int i = 0; i < trace->count; i++) {
        printf("%d%c", bank_get(trace->values[i].bank, trace->values[i].id),
               i + 1 < trace->count ? ' ' : '\n');
    }
}
