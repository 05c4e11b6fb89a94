/* Names that work on one system and not on another, and files that the game would pass over. */
#include <physfs.h>

#include "events/check/checker.h"

static Path fold_case(const char *path)
{
    PHYSFS_uint32 letters[LIMIT_PATH];
    PHYSFS_utf8ToUcs4(path, letters, sizeof letters);
    PHYSFS_uint32 folded[3 * LIMIT_PATH] = {};
    for (int i = 0, count = 0; letters[i]; i++) {
        count += PHYSFS_caseFold(letters[i], folded + count);
    }
    Path result;
    PHYSFS_utf8FromUcs4(folded, result.text, sizeof result.text);
    return result;
}

static void check_twins(Checker *checker, const PathList *list)
{
    for (int i = 0; i < list->count; i++) {
        Path folded = fold_case(list->paths[i]);
        int first = checker_count(checker, TALLY_FOLDED, folded.text, 0);
        if (first) {
            checker_report(checker, SEVERITY_ERROR, list->paths[i],
                           "differs from %s only by letter case, so Windows and macOS would keep "
                           "just one of them",
                           list->paths[first - 1]);
        } else {
            checker_count(checker, TALLY_FOLDED, folded.text, i + 1);
        }
    }
}

/* The game lists these folders, so nothing else would say that a file is missed. */
static void check_is_found(Checker *checker, const char *path)
{
    static const struct {
        const char *folder, *ending;
    } listed[] = {
        {"scripts/", ".lua"}, {"events/", ".lua"}, {"tests/", ".lua"}, {"locales/", ".json"}};
    Path folded = fold_case(path);
    for (int i = 0; i < COUNT_OF(listed); i++) {
        const char *folder = listed[i].folder;
        const char *ending = listed[i].ending;
        if (path_starts_with(folded.text, folder) && path_ends_with(folded.text, ending) &&
            !(path_starts_with(path, folder) && path_ends_with(path, ending))) {
            checker_report(checker, SEVERITY_ERROR, path,
                           "letter case matters, and the game reads only %s*%s", folder, ending);
        }
    }
}

void check_file_names(Checker *checker)
{
    PathList list = files_list_deep(checker->library->files, "", "");
    check_twins(checker, &list);
    for (int i = 0; i < list.count; i++) {
        check_is_found(checker, list.paths[i]);
    }
    path_list_free(&list);
}
