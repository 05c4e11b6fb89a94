#include "events/project.h"

#include <string.h>

enum {
    MAX_BUDGET = 10'000'000,
    MIN_SCREEN_SIDE = 64,
    MAX_SCREEN_SIDE = 2048,
    MAX_ID_LENGTH = 64,
    LAST_CHARSET_CHARACTER = 7
};

static void read_start(Project *project, Json start)
{
    static const char *const keys[] = {"map", "x", "y", nullptr};
    json_check_keys(start, keys, nullptr);
    if (!start.node) {
        json_fail(
            start,
            "missing; say where the game starts, as in { \"map\": \"town\", \"x\": 2, \"y\": 1 }");
    }
    project->start_map = start.node ? json_text(json_get(start, "map")) : "";
    project->start = (Point){-1, -1};
    if (json_get(start, "x").node || json_get(start, "y").node) {
        project->start.x = json_int(json_get(start, "x"), 0, LIMIT_MAP_SIDE - 1);
        project->start.y = json_int(json_get(start, "y"), 0, LIMIT_MAP_SIDE - 1);
    }
}

static void read_hero(Project *project, Json hero)
{
    static const char *const keys[] = {"speed", "size", "picture", "rows", "character", nullptr};
    json_check_keys(hero, keys, nullptr);
    project->hero_speed = json_int_or(json_get(hero, "speed"), 150, 0, LIMIT_SIZE);
    project->hero_size = json_int_or(json_get(hero, "size"), 450, 0, LIMIT_SIZE);
    project->hero_picture = json_text_or(json_get(hero, "picture"), "hero");
    json_int_or(json_get(hero, "character"), 0, 0, LAST_CHARSET_CHARACTER);
    project->hero_rows = json_int_or(json_get(hero, "rows"), 3, 1, LIMIT_IMAGE_SIDE);
}

static void read_screen(Project *project, Json screen)
{
    static const char *const keys[] = {"width", "height", nullptr};
    json_check_keys(screen, keys, nullptr);
    project->screen.x =
        json_int_or(json_get(screen, "width"), 320, MIN_SCREEN_SIDE, MAX_SCREEN_SIDE);
    project->screen.y =
        json_int_or(json_get(screen, "height"), 240, MIN_SCREEN_SIDE, MAX_SCREEN_SIDE);
}

/* The id names a folder among the player's own files. */
static const char *read_id(Json value, const char *fallback)
{
    const char *id = json_text_or(value, fallback);
    if (value.node &&
        (!id[0] || id[0] == '.' || strlen(id) > MAX_ID_LENGTH || strpbrk(id, "/\\:*?\"<>|\n"))) {
        json_fail(value,
                  "names a folder, so it has 1 to %d bytes, no leading dot and none of / \\ : * ? "
                  "\" < > |",
                  MAX_ID_LENGTH);
    }
    return id;
}

bool project_read(Project *project, const Files *files, Error *error)
{
    static const char *const keys[] = {
        "$schema",  "id",     "title",       "icon",         "start",    "hero",
        "budget",   "screen", "tile_size",   "variables",    "switches", "keys",
        "language", "font",   "window_skin", "title_screen", "camera",   nullptr};
    *project = (Project){.tree = json_load(files, PROJECT_FILE, error)};
    /* A file that cannot be read leaves every setting at its default. */
    Error unheard = {};
    Json root = json_root(project->tree, PROJECT_FILE, project->tree ? error : &unheard);
    json_check_keys(root, keys, nullptr);
    project->id = read_id(json_get(root, "id"), files_name(files));
    project->title = json_text_or(json_get(root, "title"), project->id);
    project->budget = json_int_or(json_get(root, "budget"), 100'000, 100, MAX_BUDGET);
    project->tile_size = json_int_or(json_get(root, "tile_size"), 16, 1, LIMIT_TILE_SIDE);
    read_start(project, json_get(root, "start"));
    read_hero(project, json_get(root, "hero"));
    read_screen(project, json_get(root, "screen"));
    return !error->failed;
}

void project_free(Project *project)
{
    cJSON_Delete(project->tree);
    project->tree = nullptr;
}

Json project_setting(const Project *project, const char *key, Error *error)
{
    return json_get(json_root(project->tree, PROJECT_FILE, error), key);
}
