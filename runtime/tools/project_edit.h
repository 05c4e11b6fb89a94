/* Changes numbers in project.json, and no other byte of it. */
#ifndef RMRUN_RUNTIME_TOOLS_PROJECT_EDIT_H
#define RMRUN_RUNTIME_TOOLS_PROJECT_EDIT_H
#include "base/files.h"

/* `text` is a valid project.json, and is replaced. What it lacks is added in its own style. */
void project_edit_set_hero(Bytes *text, const char *key, int value);
bool project_edit_write_hero(const Files *files, int speed, int size, Error *error);

#endif
