/* A zip archive of the stock scripts, the default art and the demo; the build writes it. */
#ifndef RMRUN_BASE_BUILTIN_H
#define RMRUN_BASE_BUILTIN_H
#include <stddef.h>

extern const unsigned char builtin_archive[];
extern const size_t builtin_archive_size;

#endif
