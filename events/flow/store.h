/* The player's own files, saves and settings: in `library->save_folder`, or else in memory. */
#ifndef RMRUN_EVENTS_FLOW_STORE_H
#define RMRUN_EVENTS_FLOW_STORE_H
#include "events/library.h"

typedef struct SaveStore {
    cJSON *in_memory; /* Each file's text, by its name. */
    cJSON *settings;
    bool settings_persist;
    bool changed;     /* Since the program started. */
    bool in_trial;    /* A scratch game is finding out whether a save loads. */
    char *own_folder; /* What `save_folder` borrows, if the command line gave none. */
} SaveStore;

/* Makes it the first time. */
SaveStore *store_of(Library *library);
void store_release(Library *library);

/* How messages name the file. */
Path store_label(const Library *library, const char *name);
bool store_has(Library *library, const char *name);
bool store_read(Library *library, const char *name, Bytes *text, Error *error);
/* Leaves the file whole, old or new. Unless `backup` is null, the old one takes that name. */
bool store_write(Library *library, const char *name, const char *backup, const char *text,
                 Error *error);
void store_delete(Library *library, const char *name);

#endif
