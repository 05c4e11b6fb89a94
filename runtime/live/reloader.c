#include "runtime/live/reloader.h"

#include <stdlib.h>
#include <string.h>

#include "events/flow/sounds.h"
#include "events/live/old_code.h"
#include "events/live/reload.h"
#include "events/messages/locales.h"
#include "events/messages/text.h"

static void read_sources(Reloader *reloader)
{
    const Files *files = reloader->session->library->files;
    cJSON_Delete(reloader->sources);
    reloader->sources = cJSON_CreateObject();
    PathList scripts = files_list_deep(files, "", ".lua");
    for (int i = 0; i < scripts.count; i++) {
        Bytes text;
        Error unreadable = {};
        if (!files_read_text(files, scripts.paths[i], &text, &unreadable)) {
            continue;
        }
        cJSON_AddStringToObject(reloader->sources, scripts.paths[i], text.data);
        free(text.data);
    }
    path_list_free(&scripts);
}

void reloader_open(Reloader *reloader, Session *session)
{
    *reloader = (Reloader){.session = session};
    read_sources(reloader);
}

static void retire(Reloader *reloader, Map *map, cJSON *settings)
{
    reloader->retired = memory_reserve(reloader->retired, &reloader->retired_capacity,
                                       reloader->retired_count + 1, sizeof *reloader->retired);
    reloader->retired[reloader->retired_count++] =
        (struct Retired){++reloader->revision, map, settings};
}

static void free_retired(Reloader *reloader, int up_to_revision)
{
    int kept = 0;
    for (int i = 0; i < reloader->retired_count; i++) {
        struct Retired retired = reloader->retired[i];
        if (retired.revision > up_to_revision) {
            reloader->retired[kept++] = retired;
        } else {
            map_free(retired.map);
            cJSON_Delete(retired.settings);
        }
    }
    reloader->retired_count = kept;
}

void reloader_close(Reloader *reloader)
{
    /* After a rewind the game may be on a retired map, and it has yet to be drawn a last time. */
    for (int i = 0; i < reloader->retired_count; i++) {
        if (reloader->retired[i].map) {
            library_keep_map(reloader->session->library, reloader->retired[i].map);
        }
        cJSON_Delete(reloader->retired[i].settings);
    }
    free(reloader->retired);
    cJSON_Delete(reloader->sources);
    path_list_free(&reloader->waiting);
}

static bool is_script(const char *path)
{
    return path_ends_with(path, ".lua") && !path_starts_with(path, "tests/");
}

static bool is_font(const char *path)
{
    return path_ends_with(path, ".ttf") || path_ends_with(path, ".otf");
}

static void retire_old_code(Reloader *reloader)
{
    for (int i = 0; i < reloader->waiting.count; i++) {
        const char *path = reloader->waiting.paths[i];
        const char *text =
            cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(reloader->sources, path));
        Path first;
        int left = text ? old_code_retire(reloader->session->game, path, text, &first) : 0;
        if (left > 0) {
            reloader->news =
                path_format("Reloaded %s; %s finishes in the old code%s, unless F12 restarts it",
                            path, first.text, left > 1 ? ", with others" : "");
        }
    }
    read_sources(reloader);
}

static void follow_setting(Session *session, const char *name, int before, int after)
{
    Error error = {};
    if (before != after) {
        session_do(session, LINE_SET, path_format("%s=%d", name, after).text, &error);
    }
}

static bool has_same_hero(const Project *one, const Project *other, const char *key)
{
    Error unheard = {};
    const cJSON *a = json_get(project_setting(one, "hero", &unheard), key).node;
    const cJSON *b = json_get(project_setting(other, "hero", &unheard), key).node;
    return a == b || cJSON_Compare(a, b, true);
}

/* Only the values that changed are applied, so a tweak made in play outlasts an unrelated edit. */
static bool reload_settings(Reloader *reloader, Error *error)
{
    Session *session = reloader->session;
    Library *library = session->library;
    Project before = library->project;
    Project after;
    if (project_read(&after, library->files, error)) {
        bool resized = after.screen.x != before.screen.x || after.screen.y != before.screen.y ||
                       after.tile_size != before.tile_size;
        if (resized) {
            reloader->news =
                path_format("The new screen or tile size applies when the game is next started");
        }
        after.screen = before.screen;
        after.tile_size = before.tile_size;
        library->project = after;
        if (locales_reload(library, error) && fonts_reload(library, error)) {
            reload_scripts(session->game, error);
        }
    }
    if (error->failed) {
        library->project = before;
        project_free(&after);
        return false;
    }
    if (!has_same_hero(&before, &after, "picture") ||
        !has_same_hero(&before, &after, "character")) {
        session_do(session, LINE_LUA, "call(\"init_system\")", error);
    }
    retire(reloader, nullptr, before.tree);
    window_skin_reload(session->game, error);
    session->game->tasks.budget = after.budget;
    follow_setting(session, "hero_speed", before.hero_speed, after.hero_speed);
    follow_setting(session, "hero_size", before.hero_size, after.hero_size);
    return true;
}

static bool is_read_by_games(const Library *library, const char *path)
{
    static const char *const folders[] = {"locales/", "audio/"};
    static const char *const endings[] = {".png", ".bmp", ".jpg", ".jpeg"};
    bool read = is_script(path) || is_font(path) || strcmp(path, PROJECT_FILE) == 0;
    for (int i = 0; i < COUNT_OF(folders); i++) {
        read |= path_starts_with(path, folders[i]) && !path_ends_with(path, "~");
    }
    for (int i = 0; i < COUNT_OF(endings); i++) {
        read |= path_ends_with(path, endings[i]);
    }
    for (int i = 0; i < library->map_count; i++) {
        read |= path_list_has(&library->maps[i]->files, path);
    }
    return read;
}

static bool is_outdated(const Reloader *reloader, const Map *map)
{
    for (int i = 0; i < reloader->waiting.count; i++) {
        if (path_list_has(&map->files, reloader->waiting.paths[i])) {
            return true;
        }
    }
    return false;
}

/* A script on the foreground holds the map's events, so its map waits for it to end. */
static void reload_maps(Reloader *reloader, Error *error)
{
    Library *library = reloader->session->library;
    Game *game = reloader->session->game;
    bool held = game->busy || game->tasks.pauser;
    reloader->maps_waiting = false;
    for (int i = 0; i < library->map_count && !error->failed; i++) {
        Map *old = library->maps[i];
        Map *map =
            is_outdated(reloader, old) ? library_read_map(library, old->name, error) : nullptr;
        const Map *newest = map ? map : old;
        bool enters = strcmp(old->name, game->world.map->name) == 0 && newest != game->world.map;
        reloader->maps_waiting |= held && (map || enters);
        if (held || error->failed || (enters && !reload_map(game, newest, error))) {
            map_free(map);
        } else if (map) {
            library->maps[i] = map;
            retire(reloader, old, nullptr);
        }
    }
}

static bool reload_asset(Library *library, const char *path, Error *error)
{
    if (path_starts_with(path, "locales/")) {
        return locales_reload(library, error);
    }
    if (is_font(path)) {
        return fonts_reload(library, error);
    }
    if (path_starts_with(path, "audio/")) {
        return sounds_reload(library, path, error);
    }
    return images_reload(library->images, path, error);
}

static void apply_waiting(Reloader *reloader)
{
    Session *session = reloader->session;
    Error *fault = &reloader->fault;
    *fault = (Error){};
    bool scripts = false;
    for (int i = 0; i < reloader->waiting.count; i++) {
        scripts |= is_script(reloader->waiting.paths[i]);
        Error error = {};
        if (!reload_asset(session->library, reloader->waiting.paths[i], &error)) {
            fail(fault, "%s", error.text);
        }
    }
    Error code_fault = {};
    bool settings = path_list_has(&reloader->waiting, PROJECT_FILE);
    if (settings ? reload_settings(reloader, &code_fault)
                 : scripts && reload_scripts(session->game, &code_fault)) {
        retire_old_code(reloader);
    }
    Error map_fault = {};
    reload_maps(reloader, &map_fault);
    if (code_fault.failed || map_fault.failed) {
        fail(fault, "%s", code_fault.failed ? code_fault.text : map_fault.text);
    }

    if (!fault->failed && !reloader->maps_waiting) {
        path_list_free(&reloader->waiting);
        session->timeline.revision = reloader->revision;
    }
    session->drawn = false;
    timeline_note_change(&session->timeline);
    free_retired(reloader, timeline_oldest_revision(&session->timeline));
}

void reloader_apply(Reloader *reloader, const PathList *saved)
{
    const Game *game = reloader->session->game;
    const char *news = nullptr;
    for (int i = 0; i < saved->count; i++) {
        if (!is_read_by_games(game->library, saved->paths[i])) {
            continue;
        }
        news = saved->paths[i];
        if (!path_list_has(&reloader->waiting, news)) {
            path_list_add(&reloader->waiting, news);
        }
    }
    if (!news && (!reloader->maps_waiting || game->busy || game->tasks.pauser)) {
        return;
    }
    reloader->news = path_format("Reloaded %s", news ? news : "the map");
    apply_waiting(reloader);
    if (reloader->fault.failed) {
        reloader->news.text[0] = '\0';
        report_on_terminal(nullptr, SEVERITY_ERROR, reloader->fault.text);
        return;
    }
    reloader->reload_count++;
    if (reloader->maps_waiting) {
        reloader->news = path_format("The map will reload when the running event ends");
    }
    input_file_add_text(&reloader->session->timeline.played, LINE_NOTE, reloader->news.text);
}

void reloader_catch_up(Reloader *reloader)
{
    PathList everything = files_list_deep(reloader->session->library->files, "", ".lua");
    path_list_add(&everything, PROJECT_FILE);
    reloader_apply(reloader, &everything);
    path_list_free(&everything);
}
