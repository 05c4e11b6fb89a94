/* All that a game uses and no step changes: the project's files, and what has been read from them.
 * It lives outside the arena, and outlives its games. */
#ifndef RMRUN_EVENTS_LIBRARY_H
#define RMRUN_EVENTS_LIBRARY_H
#include "events/project.h"
#include "maps/map.h"
#include "pictures/image.h"

typedef enum Severity { SEVERITY_PRINT, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* Where a game's messages to its author go. */
typedef struct Reporter {
    void (*report)(void *context, Severity severity, const char *text);
    void *context;
} Reporter;

typedef struct Library {
    Files *files;
    Project project;
    Images *images;
    Map **maps;
    int map_count, map_capacity;
    Reporter reporter; /* At first, prints on the terminal. */
    int error_count;
    Path first_error; /* For a window that opens after it was reported. */
    /* Counts what a game read from outside its arena and that can change: files, saves, settings.
     * A frame that does so cannot be replayed from its keys alone. */
    int consulted;
    bool replaying;          /* These frames were played before: no save, no sound. */
    const char *save_folder; /* Borrowed. Null keeps saves in memory. */
    /* Each of these belongs to one feature, which releases it. */
    struct Fonts *fonts;
    struct Locales *locales;
    struct Sounds *sounds;
    struct SaveStore *saves;
    struct Debugger *debugger;
} Library;

/* `location` is as for files_open. Null on failure. */
Library *library_open(const char *location, Error *error);
/* Accepts null. */
void library_close(Library *library);
/* Reads the map the first time that it is asked for. Null on failure. */
const Map *library_map(Library *library, const char *name, Error *error);
/* Reads the map afresh, and leaves it to the caller. */
Map *library_read_map(Library *library, const char *name, Error *error);
/* Takes the map. Of several with one name, library_map gives the first. */
void library_keep_map(Library *library, Map *map);
/* Lets map readers load their images into `images`. */
MapSource library_map_source(const Files *files, Images *images, int tile_size);

[[gnu::format(printf, 3, 4)]]
void library_report(Library *library, Severity severity, const char *format, ...);
void report_on_terminal(void *context, Severity severity, const char *text);

#endif
