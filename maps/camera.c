#include "maps/camera.h"

enum { DEFAULT_SLIDE_FRAMES = 30 };

const char *const camera_mode_names[] = {"follow", "rooms", "fixed", nullptr};

View camera_for_map(const Map *map, Point screen, CameraMode mode, Error *error)
{
    Path place = path_format("%s: properties", map->path);
    Json settings = json_root(map->properties, place.text, error);
    Point cell = map->cell;
    View camera = {.screen = screen, .extent = {map->width * cell.x, map->height * cell.y}};
    camera.mode =
        (CameraMode)json_choice_or(json_get(settings, "camera"), (int)mode, camera_mode_names);
    int width = json_int_or(json_get(settings, "room_width"), 0, 1, LIMIT_MAP_SIDE);
    int height = json_int_or(json_get(settings, "room_height"), 0, 1, LIMIT_MAP_SIDE);
    camera.room_size =
        (Point){width > 0 ? width * cell.x : screen.x, height > 0 ? height * cell.y : screen.y};
    camera.slide_frames = json_int_or(json_get(settings, "slide_frames"), DEFAULT_SLIDE_FRAMES, 0,
                                      LIMIT_GLIDE_FRAMES);
    camera.fixed.x = json_int_or(json_get(settings, "camera_x"), 0, 0, LIMIT_MAP_SIDE) * cell.x;
    camera.fixed.y = json_int_or(json_get(settings, "camera_y"), 0, 0, LIMIT_MAP_SIDE) * cell.y;
    return camera;
}

/* Keeps the screen between `low` and `high`, or centres it on a shorter stretch. */
static int confine(int start, int screen, int low, int high)
{
    return high - low <= screen ? low + (high - low - screen) / 2
                                : clamp_int(start, low, high - screen);
}

static Point confine_to(const View *camera, Point position, Box area)
{
    return (Point){confine(position.x, camera->screen.x, area.left, area.right),
                   confine(position.y, camera->screen.y, area.top, area.bottom)};
}

static Point confine_to_map(const View *camera, Point position)
{
    return confine_to(camera, position, box_at(0, 0, camera->extent.x, camera->extent.y));
}

static Box room_of(const View *camera)
{
    Point size = camera->room_size;
    int x = clamp_int(camera->focus.x, 0, max_int(0, camera->extent.x - 1));
    int y = clamp_int(camera->focus.y, 0, max_int(0, camera->extent.y - 1));
    return box_at(x - x % size.x, y - y % size.y, size.x, size.y);
}

static Point goal_before_pan(const View *camera)
{
    Point goal = {camera->focus.x - camera->screen.x / 2, camera->focus.y - camera->screen.y / 2};
    if (camera->mode == CAMERA_FIXED) {
        goal = camera->fixed;
    } else if (camera->mode == CAMERA_ROOMS) {
        goal = confine_to(camera, goal, room_of(camera));
    }
    return confine_to_map(camera, goal);
}

Point camera_goal(const View *camera)
{
    Point goal = goal_before_pan(camera);
    return confine_to_map(camera, (Point){goal.x + camera->pan.x, goal.y + camera->pan.y});
}

Point camera_position(const View *camera)
{
    Point position = camera_goal(camera);
    if (camera->frames_left) {
        position.x += (int)((int64_t)camera->lag.x * camera->frames_left / camera->glide_frames);
        position.y += (int)((int64_t)camera->lag.y * camera->frames_left / camera->glide_frames);
    }
    return confine_to_map(camera, position);
}

void camera_glide(View *camera, Point position, int frames)
{
    Point goal = camera_goal(camera);
    camera->lag = (Point){position.x - goal.x, position.y - goal.y};
    camera->glide_frames = camera->frames_left = frames;
    camera->sliding = false;
}

void camera_track(View *camera, Point focus)
{
    View before = *camera;
    camera->focus = focus;
    if (camera->mode == CAMERA_ROOMS && !boxes_overlap(room_of(&before), room_of(camera))) {
        camera_glide(camera, camera_position(&before), camera->slide_frames);
        camera->sliding = camera->frames_left && (camera->lag.x || camera->lag.y);
    }
}

void camera_pan_to(View *camera, Point position)
{
    Point from = goal_before_pan(camera);
    Point to = confine_to_map(camera, position);
    camera->pan = (Point){to.x - from.x, to.y - from.y};
}

void camera_advance(View *camera)
{
    camera->frames_left -= camera->frames_left > 0;
    camera->sliding &= camera->frames_left > 0;
}
