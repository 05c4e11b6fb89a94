#include "events/screen/picture_saves.h"

#include <string.h>

#include "events/screen/picture.h"
#include "events/screen/picture_fields.h"

static void save_picture(const Game *game, const Picture *picture, cJSON *saved)
{
    cJSON_AddNumberToObject(saved, "id", picture->id);
    if (picture->kind == PICTURE_IMAGE) {
        cJSON_AddStringToObject(saved, "image", images_name(game->library->images, picture->image));
    } else if (picture->kind == PICTURE_TEXT) {
        cJSON_AddStringToObject(saved, "text", picture->text);
    }
    picture_save_fields(picture->fields, PICTURE_FIELDS, saved);
    const Motion *motion = picture->motion;
    if (motion) {
        cJSON *move = cJSON_AddObjectToObject(saved, "move");
        tween_save(motion->tween, move);
        picture_save_fields(motion->from, MOVING_FIELDS, cJSON_AddObjectToObject(move, "from"));
        picture_save_fields(motion->to, MOVING_FIELDS, cJSON_AddObjectToObject(move, "to"));
    }
}

/* What was shown in the present pause is the menu that is saving, and is left out. */
void pictures_save(Game *game, cJSON *saved)
{
    cJSON *list = cJSON_AddArrayToObject(saved, "shown");
    for (const Picture *picture = pictures_after(game->pictures, 0); picture;
         picture = pictures_after(game->pictures, picture->id)) {
        if (!picture->pause || picture->pause != pictures_current_pause(game)) {
            cJSON *item = cJSON_CreateObject();
            save_picture(game, picture, item);
            cJSON_AddItemToArray(list, item);
        }
    }
}

static void load_motion(Game *game, Picture *picture, Json saved)
{
    if (!saved.node) {
        return;
    }
    Motion motion = {.tween = tween_load(saved)};
    picture_load_fields(motion.from, MOVING_FIELDS, json_get(saved, "from"));
    picture_load_fields(motion.to, MOVING_FIELDS, json_get(saved, "to"));
    picture_move(game, picture, &motion);
}

/* These two return null if the picture cannot be shown. */
static Picture *load_image(Game *game, int id, const int *fields, const char *name)
{
    Images *images = game->library->images;
    Error error = {};
    int image = images_load_picture(images, name, KEY_INDEX_ZERO, &error);
    if (!image) {
        /* An update of the game may have dropped the file. */
        library_report(game->library, SEVERITY_WARNING, "picture %d of the save is left out: %s",
                       id, error.text);
        return nullptr;
    }
    if (fields[FIELD_CHARACTER] != NO_CHARACTER) {
        sheets_use_characters(&game->sheets, game->arena, images, image);
    }
    Picture *picture = pictures_show(game, id, PICTURE_IMAGE, fields);
    picture->image = image;
    return picture;
}

static Picture *load_text(Game *game, int id, const int *fields, Json saved)
{
    const char *text = json_text(saved);
    if (strlen(text) <= MAX_PICTURE_TEXT) {
        Picture *picture = pictures_show(game, id, PICTURE_TEXT, fields);
        if (picture_set_text(game, picture, text)) {
            return picture;
        }
    }
    json_fail(saved, "the text is too long");
    return nullptr;
}

static void load_picture(Game *game, Json saved)
{
    int id = json_int(json_get(saved, "id"), 1, LIMIT_ID);
    int fields[PICTURE_FIELDS];
    picture_load_fields(fields, PICTURE_FIELDS, saved);
    const char *image = json_text_or(json_get(saved, "image"), nullptr);
    Json text = json_get(saved, "text");
    if (saved.error->failed) {
        return;
    }
    Picture *picture;
    if (image) {
        picture = load_image(game, id, fields, image);
    } else if (text.node) {
        picture = load_text(game, id, fields, text);
    } else {
        picture = pictures_show(game, id, PICTURE_RECT, fields);
    }
    if (picture) {
        load_motion(game, picture, json_get(saved, "move"));
    }
}

void pictures_load(Game *game, Json saved)
{
    for (Json item = json_first(json_get(saved, "shown")); item.node && !saved.error->failed;
         item = json_next(item)) {
        load_picture(game, item);
    }
}
