#include "base/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <libgen.h>
#include <limits.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { NANOSECONDS = 1'000'000'000 };

void *system_reserve(size_t size)
{
    void *block = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return block == MAP_FAILED ? nullptr : block;
}

void system_release(void *block, size_t size)
{
    munmap(block, size);
}

static int64_t in_nanoseconds(struct timespec time)
{
    return (int64_t)time.tv_sec * NANOSECONDS + time.tv_nsec;
}

void system_trim_heap()
{
    malloc_trim(0);
}

int64_t system_now()
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return in_nanoseconds(now);
}

void system_sleep(int64_t nanoseconds)
{
    nanosleep(&(struct timespec){nanoseconds / NANOSECONDS, nanoseconds % NANOSECONDS}, nullptr);
}

/* Not getrusage, whose figure starts from that of the parent process. */
size_t system_peak_memory()
{
    static const char label[] = "VmHWM:";
    size_t kibibytes = 0;
    FILE *status = fopen("/proc/self/status", "r");
    for (char line[128]; status && fgets(line, sizeof line, status);) {
        if (strncmp(line, label, strlen(label)) == 0) {
            kibibytes = strtoul(line + strlen(label), nullptr, 10);
        }
    }
    if (status) {
        fclose(status);
    }
    return kibibytes * 1024;
}

char *system_absolute_path(const char *path)
{
    return realpath(path, nullptr);
}

char *system_own_path()
{
    return system_absolute_path("/proc/self/exe");
}

bool system_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void system_list_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context)
{
    struct dirent **entries = nullptr;
    int count = scandir(path, &entries, nullptr, alphasort);
    for (int i = 0; i < count; i++) {
        visit(context, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

bool system_is_empty_folder(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    const struct dirent *entry = readdir(folder);
    while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)) {
        entry = readdir(folder);
    }
    closedir(folder);
    return !entry;
}

uint64_t system_file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    uint64_t identity = status.st_ino * 1000003U + (uint64_t)status.st_size;
    return (identity * 1000003U + (uint64_t)in_nanoseconds(status.st_ctim)) << 1 | 1;
}

bool system_make_folders(const char *path, Error *error)
{
    size_t length = strlen(path);
    for (size_t end = 1; end <= length; end++) {
        if (path[end] != '/' && end < length) {
            continue;
        }
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%.*s", (int)end, path);
        if (!system_is_folder(folder) && mkdir(folder, 0777) != 0) {
            return fail(error, "%s: cannot create the folder: %s", folder, strerror(errno));
        }
    }
    return true;
}

bool system_make_executable(const char *path, Error *error)
{
    return chmod(path, 0755) == 0 || fail(error, "%s: %s", path, strerror(errno));
}

static bool write_to_disk(const char *path, const struct stat *like, const void *data, size_t size)
{
    unlink(path);
    FILE *file = fopen(path, "wbx");
    if (!file) {
        return false;
    }
    if (like) {
        fchmod(fileno(file), like->st_mode & 0777);
    }
    bool written =
        fwrite(data, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

/* A rename is only on disk once its folder is. */
static void flush_folder_of(char *path)
{
    int folder = open(dirname(path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/* A link keeps `path` in place throughout; file systems without links get a rename. */
static bool keep_as(const char *path, const char *backup)
{
    unlink(backup);
    return link(path, backup) == 0 || rename(path, backup) == 0;
}

bool system_replace_file(const char *path, const char *backup, const void *data, size_t size,
                         Error *error)
{
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%s.new", path) >= (int)sizeof draft) {
        return fail(error, "%s: the path is too long", path);
    }
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return fail(error, "%s: cannot write: not an ordinary file", path);
    }
    if (!write_to_disk(draft, exists ? &old : nullptr, data, size) ||
        (exists && backup && !keep_as(path, backup)) || rename(draft, path) != 0) {
        fail(error, "%s: cannot write: %s", path, strerror(errno));
        unlink(draft);
        return false;
    }
    flush_folder_of(draft);
    return true;
}

size_t system_utf8_prefix(const char *text, size_t size)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-8");
    char *rest = (char *)text;
    size_t result = 0;
    do {
        char discarded[4096];
        char *out = discarded;
        size_t room = sizeof discarded;
        result = iconv(converter, &rest, &size, &out, &room);
    } while (result == (size_t)-1 && errno == E2BIG);
    iconv_close(converter);
    return (size_t)(rest - text);
}

bool system_cut_file(FILE *stream, long size)
{
    return fflush(stream) == 0 && ftruncate(fileno(stream), size) == 0;
}
