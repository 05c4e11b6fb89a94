/* A zip archive of the stock scripts, the default art and the demo; tools/embed.py writes it. */
#ifndef RMRUN_BASE_BUILTIN_H
#define RMRUN_BASE_BUILTIN_H
#include <stddef.h>

extern const char builtin_archive[];
extern const size_t builtin_archive_size;

#endif
