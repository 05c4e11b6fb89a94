#include "events/library.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "events/feature.h"

Library *library_open(const char *location, Error *error)
{
    Library *library = memory_new(1, sizeof *library);
    library->reporter.report = report_on_terminal;
    library->files = files_open(location, error);
    if (library->files) {
        files_narrow_to(library->files, PROJECT_FILE);
    }
    if (!library->files ||
        (!project_read(&library->project, library->files, error) && !error->listener)) {
        library_close(library);
        return nullptr;
    }
    library->images = images_open(library->files);
    return library;
}

void library_close(Library *library)
{
    if (!library) {
        return;
    }
    CALL_FEATURES(release, library);
    for (int i = 0; i < library->map_count; i++) {
        map_free(library->maps[i]);
    }
    free(library->maps);
    images_close(library->images);
    project_free(&library->project);
    files_close(library->files);
    free(library);
}

static bool load_map_image(void *images, const char *path, int clear_color, MapImage *loaded,
                           Error *error)
{
    int id = images_load(images, path, clear_color, error);
    if (!id) {
        return false;
    }
    const Image *image = images_get(images, id);
    *loaded = (MapImage){
        .id = id, .width = image->width, .height = image->height, .pixels = image->pixels};
    return true;
}

MapSource library_map_source(const Files *files, Images *images, int tile_size)
{
    return (MapSource){files, tile_size, images, load_map_image};
}

Map *library_read_map(Library *library, const char *name, Error *error)
{
    Path path;
    MapSource source =
        library_map_source(library->files, library->images, library->project.tile_size);
    Map *map = map_find(library->files, name, &path, error) ? map_read(&source, path.text, error)
                                                            : nullptr;
    /* Its parse tree was several times its size, and the arena cannot reuse that memory. */
    system_trim_heap();
    return map;
}

void library_keep_map(Library *library, Map *map)
{
    library->maps = memory_reserve(library->maps, &library->map_capacity, library->map_count + 1,
                                   sizeof(Map *));
    library->maps[library->map_count++] = map;
}

const Map *library_map(Library *library, const char *name, Error *error)
{
    library->consulted++;
    for (int i = 0; i < library->map_count; i++) {
        if (strcmp(library->maps[i]->name, name) == 0) {
            return library->maps[i];
        }
    }
    Map *map = library_read_map(library, name, error);
    if (map) {
        library_keep_map(library, map);
    }
    return map;
}

void library_report(Library *library, Severity severity, const char *format, ...)
{
    char text[2 * ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (severity == SEVERITY_ERROR && library->error_count++ == 0) {
        library->first_error = path_format("%s", text);
    }
    library->reporter.report(library->reporter.context, severity, text);
}

void report_on_terminal(void *, Severity severity, const char *text)
{
    fprintf(severity == SEVERITY_PRINT ? stdout : stderr, "%s\n", text);
}
