/* Finds a map's file and picks its reader. */
#include <stdlib.h>

#include "maps/map.h"
#include "maps/read/typed_map.h"

bool map_find(const Files *files, const char *name, Path *path, Error *error)
{
    static const char *const endings[] = {".json", NULL};
    return files_find(files, path_format("maps/%s", name).text, endings, path, error);
}

Map *map_read(const MapSource *source, const char *path, Error *error)
{
    cJSON *root = json_load(source->files, path, error);
    if (!root) {
        return NULL;
    }
    Map *map = memory_new(1, sizeof *map);
    map->path = pool_copy_text(&map->pool, path);
    map->name = pool_copy_text(&map->pool, path_stem(path).text);
    map->kept = cJSON_CreateArray();
    typed_map_read(map, source, json_root(root, path, error));
    cJSON_Delete(root);
    if (error->failed) {
        map_free(map);
        return NULL;
    }
    return map;
}

PathList map_names(const Files *files)
{
    PathList names = files_list(files, "maps", ".json");
    for (int i = 0; i < names.count; i++) {
        Path name = path_stem(names.paths[i]);
        free(names.paths[i]);
        names.paths[i] = memory_copy_text(name.text);
    }
    return names;
}
