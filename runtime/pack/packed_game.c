#include "runtime/pack/packed_game.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/arith.h"
#include "base/memory.h"
#include "base/system.h"
#include "events/check/check.h"
#include "runtime/pack/zip_writer.h"

static const char mark[] = "This is a game packed by rmrun.";

bool packed_game_is_at(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    char last[sizeof mark - 1];
    bool marked = fseek(file, -(long)sizeof last, SEEK_END) == 0 &&
                  fread(last, sizeof last, 1, file) == 1 && memcmp(last, mark, sizeof last) == 0;
    fclose(file);
    return marked;
}

static bool put_program(FILE *stream, Error *error)
{
    char *own_path = system_own_path();
    FILE *program = own_path ? fopen(own_path, "rb") : nullptr;
    free(own_path);
    if (!program) {
        return fail(error, "rmrun cannot read its own file: %s", strerror(errno));
    }
    char block[BUFSIZ];
    while (!feof(program) && !ferror(program)) {
        fwrite(block, 1, fread(block, 1, sizeof block, program), stream);
    }
    bool whole = !ferror(program);
    fclose(program);
    return whole || fail(error, "rmrun cannot read its own file to the end");
}

/* Packed games that were written into the project's folder are no part of the next one. */
static bool is_for_players(const Files *files, const char *path)
{
    static const char *const authors_folders[] = {"tests/", "screenshots/", "editor/"};
    for (int i = 0; i < COUNT_OF(authors_folders); i++) {
        if (path_starts_with(path, authors_folders[i])) {
            return false;
        }
    }
    char whole[8 * LIMIT_PATH];
    snprintf(whole, sizeof whole, "%s/%s", files_folder(files) ? files_folder(files) : "", path);
    return !path_ends_with(path, "~") && !(files_folder(files) && packed_game_is_at(whole));
}

static bool put_project(FILE *stream, const Files *files, Error *error)
{
    PathList all = files_list_deep(files, "", "");
    PathList kept = {};
    for (int i = 0; i < all.count; i++) {
        if (is_for_players(files, all.paths[i])) {
            path_list_add(&kept, all.paths[i]);
        }
    }
    zip_write(stream, files, &kept, mark, error);
    path_list_free(&all);
    path_list_free(&kept);
    return !error->failed;
}

static void report_error(void *context, Severity severity, const char *text)
{
    if (severity == SEVERITY_ERROR) {
        report_on_terminal(context, severity, text);
    }
}

/* The game may need a file that was left out, and only the packed one can show that. */
static bool put_in_place_if_sound(const char *path, Bytes game, Error *error)
{
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.unchecked", path);
    if (!system_replace_file(draft, nullptr, game.data, game.size, error)) {
        return false;
    }
    bool sound = check_project(draft, (Reporter){report_error, nullptr}).faults == 0;
    remove(draft);
    return sound ? system_replace_file(path, nullptr, game.data, game.size, error)
                 : fail(error,
                        "%s: not packed, because the game needs what a packed game leaves out: "
                        "tests/, "
                        "screenshots/, editor/, and names that start with a dot or end with ~",
                        path);
}

bool packed_game_write(const char *path, const Files *files, Error *error)
{
    if (system_file_stamp(path) && !packed_game_is_at(path)) {
        return fail(error, "%s: this exists and is not a packed game, so it is left alone", path);
    }
    Bytes game = {};
    FILE *stream = open_memstream(&game.data, &game.size);
    if (!stream) {
        memory_exhausted();
    }
    bool made = put_program(stream, error) && put_project(stream, files, error);
    if (ferror(stream) || fclose(stream) != 0) {
        memory_exhausted();
    }
    made = made && put_in_place_if_sound(path, game, error) && system_make_executable(path, error);
    free(game.data);
    return made;
}
