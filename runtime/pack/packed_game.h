/* A packed game is this program, followed by a zip archive of the project that ends in a mark. */
#ifndef RMRUN_RUNTIME_PACK_PACKED_GAME_H
#define RMRUN_RUNTIME_PACK_PACKED_GAME_H
#include "base/files.h"

bool packed_game_is_at(const char *path);
/* Replaces only an earlier packed game, and leaves `path` whole whatever happens. */
bool packed_game_write(const char *path, const Files *files, Error *error);

#endif
