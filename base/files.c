#include "base/files.h"

#include <errno.h>
#include <physfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/builtin.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "base/system.h"

#define BUILTIN_MOUNT "builtin"

enum { DEEPEST_FOLDER = 16 };

struct Files {
    Path root; /* In PhysicsFS's one tree, which every open project shares. */
    Path name;
    char *source; /* What was mounted; null for a built-in project. */
    char *folder;
};

static const char *physfs_cause()
{
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

static bool start_physfs(Error *error)
{
    if (PHYSFS_isInit()) {
        return true;
    }
    if (!PHYSFS_init(nullptr) || !PHYSFS_mountMemory(builtin_archive, builtin_archive_size, nullptr,
                                                     "builtin.zip", BUILTIN_MOUNT, 1)) {
        return fail(error, "cannot open the built-in files: %s", physfs_cause());
    }
    /* A stranger's file should meet as few parsers as can be. The list changes as it is shortened.
     */
    for (const PHYSFS_ArchiveInfo **kind = PHYSFS_supportedArchiveTypes(); *kind;) {
        bool dropped =
            strcmp((*kind)->extension, "ZIP") != 0 && PHYSFS_deregisterArchiver((*kind)->extension);
        kind = dropped ? PHYSFS_supportedArchiveTypes() : kind + 1;
    }
    return true;
}

/* PhysicsFS ignores a second mount of the same text, so each gets its own spelling of the path. */
static char *unmounted_spelling(const char *absolute)
{
    char *spelling = memory_copy_text(absolute);
    while (PHYSFS_getMountPoint(spelling)) {
        size_t size = strlen(spelling) + sizeof "/.";
        char *longer = memory_new(size, 1);
        snprintf(longer, size, "/.%s", spelling);
        free(spelling);
        spelling = longer;
    }
    return spelling;
}

static bool mount(Files *files, const char *location, Error *error)
{
    char *absolute = system_absolute_path(location);
    if (!absolute) {
        return fail(error, "%s: %s", location, strerror(errno));
    }
    files->root = path_format("project-%p", (void *)files);
    files->source = unmounted_spelling(absolute);
    if (system_is_folder(absolute)) {
        files->name = path_format("%s", strrchr(absolute, '/') + 1);
        files->folder = absolute;
    } else {
        files->name = path_stem(absolute);
        free(absolute);
    }
    return PHYSFS_mount(files->source, files->root.text, 1) ||
           fail(error, "%s: not a project folder or a zip archive (%s)", location, physfs_cause());
}

Files *files_open(const char *location, Error *error)
{
    if (!start_physfs(error)) {
        return nullptr;
    }
    Files *files = memory_new(1, sizeof *files);
    if (path_starts_with(location, BUILTIN)) {
        files->root = path_format(BUILTIN_MOUNT "/%s", location + strlen(BUILTIN));
        files->name = path_stem(location);
    } else if (!mount(files, location, error)) {
        files_close(files);
        return nullptr;
    }
    return files;
}

void files_close(Files *files)
{
    if (!files) {
        return;
    }
    if (files->source) {
        PHYSFS_unmount(files->source);
    }
    free(files->source);
    free(files->folder);
    free(files);
}

const char *files_name(const Files *files)
{
    return files->name.text;
}

const char *files_folder(const Files *files)
{
    return files->folder;
}

static Path mounted(const Files *files, const char *path)
{
    return path_starts_with(path, BUILTIN) ? path_format(BUILTIN_MOUNT "/%s", strchr(path, ':') + 1)
                                           : path_format("%s/%s", files->root.text, path);
}

static bool has_type(const Files *files, const char *path, PHYSFS_FileType type)
{
    PHYSFS_Stat status;
    return PHYSFS_stat(mounted(files, path).text, &status) && status.filetype == type;
}

/* PhysicsFS reads "a//b" and "a/b/" as "a/b", but what is loaded is kept once for each spelling. */
bool files_exist(const Files *files, const char *path)
{
    return !strstr(path, "//") && !path_ends_with(path, "/") &&
           has_type(files, path, PHYSFS_FILETYPE_REGULAR);
}

static void gather(const Files *files, const char *folder, const char *ending, int depth,
                   PathList *list)
{
    char **names = PHYSFS_enumerateFiles(mounted(files, folder).text);
    for (char **name = names; name && *name; name++) {
        Path path = path_format("%s%s%s", folder, *folder ? "/" : "", *name);
        if (**name == '.') {
            continue;
        }
        if (path_ends_with(*name, ending) && files_exist(files, path.text)) {
            path_list_add(list, path.text);
        } else if (depth > 0 && has_type(files, path.text, PHYSFS_FILETYPE_DIRECTORY)) {
            if (strcmp(ending, "/") == 0) {
                path_list_add(list, path_format("%s/", path.text).text);
            }
            gather(files, path.text, ending, depth - 1, list);
        }
    }
    PHYSFS_freeList(names);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static PathList sorted_list(const Files *files, const char *folder, const char *ending, int depth)
{
    PathList list = {};
    gather(files, folder, ending, depth, &list);
    if (list.paths) {
        qsort(list.paths, (size_t)list.count, sizeof(char *), compare_paths);
    }
    return list;
}

void files_narrow_to(Files *files, const char *landmark)
{
    if (files->folder || files_exist(files, landmark)) {
        return;
    }
    PathList found = sorted_list(files, "", landmark, 1);
    const char *slash = found.count == 1 ? strchr(found.paths[0], '/') : nullptr;
    if (slash) {
        files->root =
            path_format("%s/%.*s", files->root.text, (int)(slash - found.paths[0]), found.paths[0]);
    }
    path_list_free(&found);
}

PathList files_list(const Files *files, const char *folder, const char *ending)
{
    return sorted_list(files, folder, ending, 0);
}

PathList files_list_deep(const Files *files, const char *folder, const char *ending)
{
    return sorted_list(files, folder, ending, DEEPEST_FOLDER);
}

bool path_list_has(const PathList *list, const char *path)
{
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->paths[i], path) == 0) {
            return true;
        }
    }
    return false;
}

void path_list_add(PathList *list, const char *path)
{
    list->paths = memory_reserve(list->paths, &list->capacity, list->count + 1, sizeof(char *));
    list->paths[list->count++] = memory_copy_text(path);
}

void path_list_free(PathList *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (PathList){};
}

static bool fail_as_missing(const Files *files, const char *stem, const char *const *endings,
                            Error *error)
{
    Path path = path_format("%s%s", stem, endings[0]);
    if (!PHYSFS_exists(mounted(files, path.text).text) &&
        PHYSFS_getLastErrorCode() == PHYSFS_ERR_SYMLINK_FORBIDDEN) {
        return fail(error, "%s: symbolic links are not followed; copy the file into the project",
                    path.text);
    }
    Spelling spelling = {.typed = path.text};
    PathList all = files_list_deep(files, "", "");
    const char *twin = nullptr;
    for (int i = 0; i < all.count; i++) {
        spelling_offer(&spelling, all.paths[i]);
        for (const char *const *ending = endings; *ending; ending++) {
            if (PHYSFS_utf8stricmp(path_format("%s%s", stem, *ending).text, all.paths[i]) == 0) {
                twin = all.paths[i];
            }
        }
    }
    if (twin) {
        fail(error, "%s: no such file; letter case matters, and the file is named %s", path.text,
             twin);
    } else {
        /* Paths share their folder and ending, so only a close miss is worth a hint. */
        fail(error, "%s: no such file%s", path.text, spelling.distance <= 2 ? spelling.hint : "");
    }
    path_list_free(&all);
    return false;
}

bool files_find(const Files *files, const char *stem, const char *const *endings, Path *found,
                Error *error)
{
    for (const char *const *ending = endings; *ending; ending++) {
        *found = path_format("%s%s", stem, *ending);
        if (files_exist(files, found->text)) {
            return true;
        }
    }
    return fail_as_missing(files, stem, endings, error);
}

static bool within_limit(long long size, const char *path, Error *error)
{
    return (size >= 0 && size <= (long long)LIMIT_FILE_MIB * MEBIBYTE) ||
           fail(error, "%s: passes the limit of %d MiB for a file", path, LIMIT_FILE_MIB);
}

static bool discard(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){};
    return false;
}

bool files_read(const Files *files, const char *path, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){};
    if (!files_exist(files, path)) {
        return fail_as_missing(files, path, (const char *const[]){"", nullptr}, error);
    }
    PHYSFS_File *file = PHYSFS_openRead(mounted(files, path).text);
    if (!file) {
        return fail(error, "%s: cannot be read: %s", path, physfs_cause());
    }
    PHYSFS_sint64 size = PHYSFS_fileLength(file);
    bool whole = within_limit(size, path, error);
    if (whole) {
        *bytes = (Bytes){memory_new((size_t)size + 1, 1), (size_t)size};
        whole = PHYSFS_readBytes(file, bytes->data, bytes->size) == size ||
                fail(error, "%s: cannot be read to its end", path);
    }
    PHYSFS_close(file);
    return whole || discard(bytes);
}

bool files_read_text(const Files *files, const char *path, Bytes *bytes, Error *error)
{
    return files_read(files, path, bytes, error) && bytes_to_text(bytes, path, error);
}

bool bytes_to_text(Bytes *bytes, const char *name, Error *error)
{
    static const char order_mark[] = "\xEF\xBB\xBF";
    if (path_starts_with(bytes->data, order_mark)) {
        bytes->size -= strlen(order_mark);
        memmove(bytes->data, bytes->data + strlen(order_mark), bytes->size + 1);
    }
    size_t valid = system_utf8_prefix(bytes->data, strlen(bytes->data));
    if (valid == bytes->size) {
        return true;
    }
    fail(error, "%s:%d: this is not UTF-8 text; save the file with the encoding UTF-8", name,
         bytes_line(bytes->data, valid));
    return discard(bytes);
}

bool bytes_read_outside(const char *path, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){};
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fail(error, "%s: %s", path, strerror(errno));
    }
    /* It may be a pipe, which has no size to ask for. */
    int capacity = 0;
    size_t limit = (size_t)LIMIT_FILE_MIB * MEBIBYTE;
    do {
        bytes->data = memory_reserve(bytes->data, &capacity, (int)bytes->size + BUFSIZ + 1, 1);
        bytes->size += fread(bytes->data + bytes->size, 1, BUFSIZ, file);
    } while (!feof(file) && !ferror(file) && bytes->size <= limit);
    bytes->data[bytes->size] = '\0';
    bool whole = ferror(file) ? fail(error, "%s: %s", path, strerror(errno))
                              : within_limit((long long)bytes->size, path, error);
    fclose(file);
    return whole ? bytes_to_text(bytes, path, error) : discard(bytes);
}

int bytes_line(const char *text, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset; i++) {
        line += text[i] == '\n';
    }
    return line;
}
