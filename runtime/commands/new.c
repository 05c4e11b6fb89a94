/* rmrun new */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/system.h"
#include "events/project.h"
#include "runtime/commands/commands.h"

#define TEMPLATE BUILTIN "assets/template"
/* Lists leave out names that start with a dot, so the template spells the dot out. */
#define DOT "dot."

enum { LONGEST_ID = 48 };

/* Every file is written below `files`, an empty folder. */
typedef struct NewProject {
    Files *files;
    Error error;
} NewProject;

static void write_file(NewProject *project, const char *path, const char *data, size_t size)
{
    const char *folder = files_folder(project->files);
    size_t length = strlen(folder) + strlen(path) + sizeof "/";
    char *target = memory_new(length, 1);
    snprintf(target, length, "%s/%s", folder, path);
    char *last_slash = strrchr(target, '/');
    *last_slash = '\0';
    bool ready = !project->error.failed && system_make_folders(target, &project->error);
    *last_slash = '/';
    if (ready) {
        system_replace_file(target, nullptr, data, size, &project->error);
    }
    free(target);
}

static void copy_file(NewProject *project, const char *from, const char *to)
{
    Bytes bytes;
    if (files_read(project->files, from, &bytes, &project->error)) {
        write_file(project, to, bytes.data, bytes.size);
        free(bytes.data);
    }
}

/* All but project.json. `to` is empty, or ends with a slash. */
static void copy_folder(NewProject *project, const char *from, const char *to)
{
    PathList list = files_list_deep(project->files, from, "");
    for (int i = 0; i < list.count; i++) {
        const char *name = list.paths[i] + strlen(from) + 1;
        name += path_starts_with(name, DOT) ? strlen(DOT) - 1 : 0;
        if (strcmp(name, PROJECT_FILE) != 0) {
            copy_file(project, list.paths[i], path_format("%s%s", to, name).text);
        }
    }
    path_list_free(&list);
}

/* "hollow_wood" gives "Hollow Wood". A name with spaces or capitals is a title already. */
static Path title_of(const char *name)
{
    Path title = path_format("%.*s", (int)system_utf8_prefix(name, strlen(name)), name);
    if (strpbrk(title.text, " ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
        return title;
    }
    for (char *letter = title.text; *letter; letter++) {
        if (*letter == '-' || *letter == '_') {
            *letter = ' ';
        } else if (letter == title.text || letter[-1] == ' ') {
            *letter = (char)toupper((unsigned char)*letter);
        }
    }
    return title;
}

/* "Zoë's Quest!" gives "zoë-s-quest". */
static Path id_of(const char *title)
{
    Path id = {""};
    size_t length = 0;
    for (const unsigned char *byte = (const void *)title; *byte && length < LONGEST_ID; byte++) {
        if (isalnum(*byte) || !isascii(*byte)) {
            id.text[length++] = (char)tolower(*byte);
        } else if (length && id.text[length - 1] != '-') {
            id.text[length++] = '-';
        }
    }
    length = system_utf8_prefix(id.text, length);
    length -= length && id.text[length - 1] == '-';
    return length ? path_format("%.*s", (int)length, id.text) : path_format("game");
}

static char *quoted(const char *text)
{
    cJSON *value = cJSON_CreateString(text);
    char *json = cJSON_PrintUnformatted(value);
    cJSON_Delete(value);
    if (!json) {
        memory_exhausted();
    }
    return json;
}

/* The template's own text, with its layout, and the two names put in after its first line. */
static void write_settings(NewProject *project)
{
    Bytes rest;
    if (!files_read(project->files, TEMPLATE "/" PROJECT_FILE, &rest, &project->error)) {
        return;
    }
    Path title = title_of(files_name(project->files));
    Path id = id_of(title.text);
    char *title_json = quoted(title.text[0] ? title.text : id.text);
    size_t size = rest.size + strlen(title_json) + sizeof id;
    char *text = memory_new(size, 1);
    snprintf(text, size, "{\n  \"id\": \"%s\",\n  \"title\": %s,%s", id.text, title_json,
             strchr(rest.data, '\n'));
    write_file(project, PROJECT_FILE, text, strlen(text));
    free(text);
    free(title_json);
    free(rest.data);
}

Status command_new(const Options *options)
{
    const char *folder = options->operands[0];
    NewProject project = {};
    if (system_file_stamp(folder) && !system_is_empty_folder(folder)) {
        fail(&project.error, "%s: exists, and is not an empty folder; choose another name", folder);
    } else if (path_starts_with(folder, BUILTIN)) {
        fail(&project.error, "%s: a name that starts with " BUILTIN " means a built-in file",
             folder);
    } else if (system_make_folders(folder, &project.error)) {
        project.files = files_open(folder, &project.error);
    }
    if (project.files) {
        copy_folder(&project, TEMPLATE, "");
        copy_folder(&project, BUILTIN "api", "editor/api/");
        copy_file(&project, BUILTIN "assets/tiles.png", "pictures/tiles.png");
        write_settings(&project);
        files_close(project.files);
    }
    if (project.error.failed) {
        return command_failed(&project.error, STATUS_FAULT);
    }
    printf("wrote a small game in %s; its README.md says how to play, test and change it\n",
           folder);
    return STATUS_SUCCESS;
}
