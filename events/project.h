/* The settings in project.json. */
#ifndef RMRUN_EVENTS_PROJECT_H
#define RMRUN_EVENTS_PROJECT_H
#include "base/geometry.h"
#include "base/json.h"

#define PROJECT_FILE "project.json"

/* Texts are borrowed from `tree`, or from the Files. */
typedef struct Project {
    cJSON *tree; /* Each feature reads its own keys from here. */
    const char *id;
    const char *title;
    const char *start_map;
    Point start; /* A tile; -1, -1 if the map is to say where. */
    int hero_speed, hero_size;
    const char *hero_picture;
    int hero_rows;
    int budget;
    Point screen;
    int tile_size;
} Project;

/* Release with project_free, whatever the result. */
bool project_read(Project *project, const Files *files, Error *error);
void project_free(Project *project);
/* The value of a top-level key, which may be absent. */
Json project_setting(const Project *project, const char *key, Error *error);

#endif
