/* rmrun render */
#include <string.h>

#include "events/library.h"
#include "pictures/map_view.h"
#include "runtime/commands/commands.h"

static bool write_region(const Map *map, const Images *images, Box region, const char *path,
                         Error *error)
{
    Point size = {box_width(region), box_height(region)};
    if (size.x > LIMIT_IMAGE_SIDE || size.y > LIMIT_IMAGE_SIDE) {
        return fail(error,
                    "%s: %d x %d pixels is past the limit of %d a side for an image; choose a part "
                    "with --region X,Y,W,H",
                    path, size.x, size.y, LIMIT_IMAGE_SIDE);
    }
    World world = {.map = map, .tiles = map->tiles, .layers = map->layers};
    Scene scene = scene_new(images, size);
    scene.camera = (Point){region.left, region.top};
    map_view_add_flat(&scene, &world);
    scene_paint(&scene);
    bool written = image_write_png(scene.canvas.pixels, size.x, size.y, path, error);
    scene_free(&scene);
    return written;
}

static int tile_size_of(const Files *files, Error *error)
{
    enum { DEFAULT_TILE_SIZE = 16 };
    if (!files_exist(files, PROJECT_FILE)) {
        return DEFAULT_TILE_SIZE;
    }
    Project project;
    project_read(&project, files, error);
    int size = project.tile_size;
    project_free(&project);
    return size;
}

/* A map's file is given from the project's root, or else by the map's name. */
static Map *read_map(const Files *files, Images *images, const char *given, Error *error)
{
    MapSource source = library_map_source(files, images, tile_size_of(files, error));
    Path path;
    bool is_name = !strpbrk(given, "./");
    bool found = is_name ? map_find(files, given, &path, error)
                         : path_resolve(&path, "MAP_FILE", given, error);
    return found && !error->failed ? map_read(&source, path.text, error) : nullptr;
}

Status command_render(const Options *options)
{
    Error error = {};
    Files *files = files_open(options->operands[0], &error);
    if (!files) {
        return command_failed(&error, STATUS_FAULT);
    }
    Images *images = images_open(files);
    Map *map = read_map(files, images, options->operands[1], &error);
    if (map) {
        Box region = box_is_empty(options->region)
                         ? map->extent
                         : box_moved(options->region, (Point){-map->origin.x, -map->origin.y});
        write_region(map, images, region, options->operands[2], &error);
    }
    map_free(map);
    images_close(images);
    files_close(files);
    return error.failed ? command_failed(&error, STATUS_FAULT) : STATUS_SUCCESS;
}
