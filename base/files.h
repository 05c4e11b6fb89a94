/* A project's files, in a folder or a zip archive, with no way out: ".." and symbolic links are
 * refused. A path that starts with BUILTIN names a file that is built into the program. */
#ifndef RMRUN_BASE_FILES_H
#define RMRUN_BASE_FILES_H
#include <stddef.h>

#include "base/path.h"

#define BUILTIN "rmrun:"

typedef struct Files Files;

/* The caller frees `data`, which has a NUL after its last byte. */
typedef struct Bytes {
    char *data;
    size_t size;
} Bytes;

typedef struct PathList {
    char **paths;
    int count;
    int capacity;
} PathList;

/* `location` is a folder, an archive, or a BUILTIN folder. */
Files *files_open(const char *location, Error *error);
/* Accepts null. */
void files_close(Files *files);
/* People often zip a folder, not its contents: if `landmark` is in just one folder of an archive,
 * and not at its root, that folder becomes the root. */
void files_narrow_to(Files *files, const char *landmark);
/* The folder's or the archive's own name, less any ending. */
const char *files_name(const Files *files);
/* The absolute path of the folder; null for an archive or a built-in project. */
const char *files_folder(const Files *files);

bool files_exist(const Files *files, const char *path);
bool files_read(const Files *files, const char *path, Bytes *bytes, Error *error);
/* Also drops a byte-order mark, and refuses what is not UTF-8, with the line. */
bool files_read_text(const Files *files, const char *path, Bytes *bytes, Error *error);
/* Finds `stem` followed by the first of `endings` (which end with null) that exists. */
bool files_find(const Files *files, const char *stem, const char *const *endings, Path *found,
                Error *error);

/* The paths of the files in `folder` ("" is the root) that end in `ending`, in byte order.
 * Names that start with a dot are editors' and tools' own, and are left out. */
PathList files_list(const Files *files, const char *folder, const char *ending);
/* The same, with the folders inside it too. The ending "/" lists those folders themselves. */
PathList files_list_deep(const Files *files, const char *folder, const char *ending);
bool path_list_has(const PathList *list, const char *path);
/* Copies `path`. */
void path_list_add(PathList *list, const char *path);
void path_list_free(PathList *list);

/* What files_read_text does to bytes from elsewhere. On failure they are freed. */
bool bytes_to_text(Bytes *bytes, const char *name, Error *error);
/* Reads a text file that the user named on the command line, or a save. */
bool bytes_read_outside(const char *path, Bytes *bytes, Error *error);
/* The line, from 1, that holds the byte at `offset`. */
int bytes_line(const char *text, size_t offset);

#endif
