/* Where a player's saves and settings go. */
#ifndef RMRUN_RUNTIME_WINDOW_SAVE_FOLDER_H
#define RMRUN_RUNTIME_WINDOW_SAVE_FOLDER_H
#include "events/library.h"
#include "runtime/options.h"

void save_folder_choose(Library *library, const Options *options);

#endif
