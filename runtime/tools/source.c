#include "runtime/tools/source.h"

#include <stdlib.h>
#include <string.h>

void source_open(Source *source, const Files *files, const char *path)
{
    if (strcmp(source->path.text, path) == 0) {
        return;
    }
    source_close(source);
    source->path = path_format("%s", path);
    Bytes text;
    Error unreadable = {};
    if (!files_read_text(files, path, &text, &unreadable)) {
        return;
    }
    for (char *rest = text.data; rest && *rest;) {
        path_list_add(&source->lines, strsep(&rest, "\n"));
    }
    free(text.data);
}

void source_close(Source *source)
{
    path_list_free(&source->lines);
    *source = (Source){};
}

int source_next_code(const Source *source, int line)
{
    for (; line >= 1 && line <= source->lines.count; line++) {
        const char *text = source->lines.paths[line - 1];
        text += strspn(text, " \t\r");
        if (*text && !path_starts_with(text, "--")) {
            return line;
        }
    }
    return 0;
}
