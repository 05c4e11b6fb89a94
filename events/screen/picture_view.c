#include "events/screen/picture_view.h"

#include <string.h>

#include "events/messages/text.h"
#include "events/screen/picture.h"
#include "pictures/actor_view.h"

static bool stands_on_map(const int *fields)
{
    return fields[FIELD_LAYER] == PICTURE_LAYER_ACTORS;
}

/* A picture on the actors' layer stands as an actor at its position would. */
static int feet_of(const Game *game, const int *fields)
{
    return fields[FIELD_Y] + game->world.map->cell.y / 2;
}

static inline Depth depth_of(const Game *game, const Picture *picture)
{
    switch (picture->fields[FIELD_LAYER]) {
    case PICTURE_LAYER_PICTURES:
        return (Depth){LAYER_PICTURES, INT32_MAX, picture->id};
    case PICTURE_LAYER_WINDOWS:
        return (Depth){LAYER_WINDOWS, -1, picture->id};
    case PICTURE_LAYER_TOP:
        return (Depth){LAYER_TOP, 0, picture->id};
    case PICTURE_LAYER_ACTORS:
        return (Depth){LAYER_ACTORS, feet_of(game, picture->fields), INT32_MAX};
    default:
        return (Depth){(Layer)picture->fields[FIELD_LAYER], INT32_MAX, picture->id};
    }
}

/* Where its anchor is on the canvas. */
static inline Point place_of(const Game *game, const Scene *scene, const int *fields)
{
    Point place = {fields[FIELD_X],
                   stands_on_map(fields) ? feet_of(game, fields) : fields[FIELD_Y]};
    place.y -= fields[FIELD_LIFT];
    if (stands_on_map(fields) || fields[FIELD_ON_MAP] || fields[FIELD_FIXED]) {
        return (Point){place.x + fields[FIELD_CAMERA_X] - scene->camera.x,
                       place.y + fields[FIELD_CAMERA_Y] - scene->camera.y};
    }
    return fields[FIELD_SHAKE] ? (Point){place.x + scene->shake.x, place.y + scene->shake.y}
                               : place;
}

/* From the top left of something of that size. */
static inline Point anchor_in(const int *fields, Point size)
{
    int anchor = stands_on_map(fields) ? ANCHOR_BOTTOM : fields[FIELD_ANCHOR];
    return (Point){size.x * (anchor % 3) / 2, size.y * (anchor / 3) / 2};
}

static inline Paint paint_of(const int *fields)
{
    return (Paint){.transparency = (uint8_t)(fields[FIELD_TRANSPARENCY] * 255 / PERCENT),
                   .flip_x = fields[FIELD_FLIP_X],
                   .flip_y = fields[FIELD_FLIP_Y],
                   .blend = (Blend)fields[FIELD_BLEND],
                   .tone = tone_from_percents(&fields[FIELD_RED])};
}

static inline bool is_transformed(const int *fields)
{
    return (fields[FIELD_ZOOM_X] ^ PERCENT) | (fields[FIELD_ZOOM_Y] ^ PERCENT) |
           fields[FIELD_ANGLE] | fields[FIELD_TURN] | fields[FIELD_WAVE];
}

/* For a sprite whose top left is `anchor` short of its place. */
static Transform transform_of(const int *fields, Point anchor)
{
    enum { WAVE_PIXELS = 4 };
    double scale_x = fields[FIELD_ZOOM_X] / (double)PERCENT;
    double scale_y = fields[FIELD_ZOOM_Y] / (double)PERCENT;
    return (Transform){.x = anchor.x,
                       .y = anchor.y,
                       .pivot_x = anchor.x,
                       .pivot_y = anchor.y,
                       .scale_x = scale_x,
                       .scale_y = scale_y,
                       .degrees = fields[FIELD_ANGLE] + fields[FIELD_TURN] * 360.0 / FULL_TURN,
                       .wave = WAVE_PIXELS * fields[FIELD_WAVE] * scale_x,
                       .wave_length = WAVE_PERIOD * scale_y,
                       .wave_phase = fields[FIELD_AGE] % WAVE_PERIOD / (double)WAVE_PERIOD};
}

/* A character's cells go as on a walking sheet: four directions, then the next pose. */
static Box walking_cell(Sheet sheet, const Image *image, int character, int cell)
{
    enum { DIRECTIONS = DIRECTION_UP };
    if (cell < 1) {
        return (Box){};
    }
    Look look = {.character = character, .pose = (Pose)((cell - 1) / DIRECTIONS)};
    Direction direction = (Direction)(DIRECTION_DOWN + (cell - 1) % DIRECTIONS);
    return sheet_cell(sheet, image, sheet_cell_of(sheet, &look, direction));
}

static inline Sprite sprite_of(const Game *game, const Picture *picture)
{
    const int *fields = picture->fields;
    const Image *image = images_get(game->library->images, picture->image);
    Sheet sheet = picture_sheet(game, picture);
    int cell = picture_cell(game, picture);
    Sprite sprite = {.image = image, .paint = paint_of(fields)};
    sprite.source = fields[FIELD_CHARACTER] == NO_CHARACTER
                        ? sheet_cell(sheet, image, cell)
                        : walking_cell(sheet, image, fields[FIELD_CHARACTER], cell);
    sprite.paint.opaque = image->keyed && (sheet.opaque || !fields[FIELD_TRANSPARENT]);
    return sprite;
}

/* Whatever scripts do to an event's look, they can do to the hero's. */
static void dress_as_hero(const Game *game, const Picture *picture, Sprite *sprite)
{
    const Look *look = &game->world.hero.look;
    int cell = picture_cell(game, picture);
    Sheet sheet =
        look->image ? sheets_get(&game->sheets, look->image) : picture_sheet(game, picture);
    if (look->image) {
        sprite->image = images_get(game->library->images, look->image);
        sprite->paint.opaque = sprite->image->keyed && sheet.opaque;
    }
    if (look->hidden || cell < 1) {
        sprite->source = (Box){};
    } else if (look->cell) {
        sprite->source = sheet_cell(sheet, sprite->image, look->cell);
    } else if (look->image) {
        sprite->source = walking_cell(sheet, sprite->image, look->character, cell);
    }
    Paint *paint = &sprite->paint;
    paint->transparency = (uint8_t)max_int(paint->transparency, look->transparency);
    paint->flip_x ^= look->mirrored;
    paint->flash = look->flash;
}

static void add_image(const Game *game, Scene *scene, const Picture *picture)
{
    const int *fields = picture->fields;
    Sprite sprite = sprite_of(game, picture);
    Depth depth = depth_of(game, picture);
    if (picture->id == HERO_PICTURE && stands_on_map(fields)) {
        dress_as_hero(game, picture, &sprite);
        depth.layer = actor_view_layer(game->world.hero.look.level);
    }
    Point anchor = anchor_in(fields, (Point){box_width(sprite.source), box_height(sprite.source)});
    Point place = place_of(game, scene, fields);
    sprite.position = (Point){place.x - anchor.x, place.y - anchor.y};
    if (is_transformed(fields)) {
        Transform transform = transform_of(fields, anchor);
        scene_add_transformed(scene, depth, &sprite, &transform);
    } else {
        scene_add(scene, depth, &sprite);
    }
}

static void paint_window(const Game *game, Scene *scene, const int *fields, Box box)
{
    Skin skin = text_skin(game);
    if (fields[FIELD_SKIN] == SKIN_WINDOW) {
        skin_draw_window(skin, &scene->canvas, box);
    } else {
        skin_draw_cursor(skin, &scene->canvas, box, game->frame);
    }
}

/* A rectangle is one pixel, stretched. */
static void paint_rect(Scene *scene, const void *context)
{
    const Picture *picture = context;
    const Game *game = picture->game;
    const int *fields = picture->fields;
    Point size = {fields[FIELD_WIDTH], fields[FIELD_HEIGHT]};
    Point anchor = anchor_in(fields, size);
    Point place = place_of(game, scene, fields);
    Box box = box_at(place.x - anchor.x, place.y - anchor.y, size.x, size.y);
    if (box_is_empty(box)) {
        return;
    }
    if (fields[FIELD_SKIN]) {
        paint_window(game, scene, fields, box);
        return;
    }
    uint32_t color = 0xff000000 | (uint32_t)fields[FIELD_COLOR];
    Image pixel = {.pixels = &color, .width = 1, .height = 1};
    Sprite sprite = {&pixel, box_at(0, 0, 1, 1), {box.left, box.top}, paint_of(fields)};
    Transform transform = transform_of(fields, anchor);
    transform.pivot_x /= size.x;
    transform.pivot_y /= size.y;
    transform.scale_x *= size.x;
    transform.scale_y *= size.y;
    canvas_draw_transformed(&scene->canvas, &sprite, &transform);
}

/* Renders into `memory`, cutting off what does not fit. A canvas has no alpha, so the letters go
 * into its blue and the shadow into its green, and the two then give colour and alpha. */
static Image render_line(Font *font, const char *line, Point size, const int *fields, Canvas memory)
{
    Canvas canvas = {.pixels = memory.pixels, .height = size.y + 1};
    canvas.width = min_int(size.x + 1, memory.width * memory.height / canvas.height);
    canvas_fill(&canvas, canvas_box(&canvas), 0xff000000);
    font_draw(font, &canvas, (Point){}, line, 0xff0000ff, fields[FIELD_SHADOW] ? 0xff00ff00 : 0);
    uint32_t color = (uint32_t)fields[FIELD_COLOR];
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        uint32_t letter = canvas.pixels[i] & 0xff;
        uint32_t shadow = canvas.pixels[i] >> 8 & 0xff;
        uint32_t share = shadow ? letter * 256 / (letter + shadow) : 256;
        canvas.pixels[i] = (uint32_t)min_int((int)(letter + shadow), 255) << 24 |
                           ((color & 0xff00ff) * share >> 8 & 0xff00ff) |
                           ((color & 0xff00) * share >> 8 & 0xff00);
    }
    return (Image){canvas.pixels, canvas.width, canvas.height, .coverage = COVERAGE_BLENDED};
}

static void paint_text(Scene *scene, const void *context)
{
    const Picture *picture = context;
    const Game *game = picture->game;
    const int *fields = picture->fields;
    Font *font = text_font(game);
    Point place = place_of(game, scene, fields);
    int anchor_y = anchor_in(fields, font_measure(font, picture->text)).y;
    char line[MAX_PICTURE_TEXT + 1];
    for (const char *rest = picture->text; *rest; anchor_y -= font_height(font)) {
        size_t length = strcspn(rest, "\n");
        memcpy(line, rest, length);
        line[length] = '\0';
        rest += length + (rest[length] == '\n');
        Point size = font_measure(font, line);
        Point anchor = {anchor_in(fields, size).x, anchor_y};
        Image image = render_line(font, line, size, fields, scene->spare);
        Sprite sprite = {&image,
                         box_at(0, 0, image.width, image.height),
                         {place.x - anchor.x, place.y - anchor.y},
                         paint_of(fields)};
        Transform transform = transform_of(fields, anchor);
        canvas_draw_transformed(&scene->canvas, &sprite, &transform);
    }
}

/* Paints a run of plain pictures, from the one in `context`. Most share their image. */
static void paint_plain_run(Scene *scene, const void *context)
{
    const Picture *picture = context;
    const Game *game = picture->game;
    Sprite sprite = {};
    Point offset = {};
    for (int image = 0; picture && picture->plain;
         picture = pictures_after(game->pictures, picture->id)) {
        if (picture->image != image) {
            image = picture->image;
            sprite = sprite_of(game, picture);
            offset = (Point){scene->shake.x - box_width(sprite.source) / 2,
                             scene->shake.y - box_height(sprite.source) / 2};
        }
        sprite.position =
            (Point){picture->fields[FIELD_X] + offset.x, picture->fields[FIELD_Y] + offset.y};
        canvas_draw(&scene->canvas, &sprite);
    }
}

void pictures_draw(const Game *game, Scene *scene)
{
    bool in_plain_run = false;
    for (const Picture *picture = pictures_after(game->pictures, 0); picture;
         picture = pictures_after(game->pictures, picture->id)) {
        if (picture->kind != PICTURE_IMAGE) {
            scene_add_pass(scene, depth_of(game, picture),
                           picture->kind == PICTURE_TEXT ? paint_text : paint_rect, picture);
        } else if (!picture->plain) {
            add_image(game, scene, picture);
        } else if (!in_plain_run) {
            scene_add_pass(scene, depth_of(game, picture), paint_plain_run, picture);
        }
        in_plain_run = picture->plain;
    }
}
