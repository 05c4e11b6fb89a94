/* Keeps the pictures that are shown, and moves them on each frame. */
#include <string.h>

#include "events/screen/picture.h"

static bool changes_by_itself(const Picture *picture)
{
    return picture->motion || picture->fields[FIELD_SPIN] || picture->fields[FIELD_WAVE] ||
           picture->fields[FIELD_ANIMATE];
}

static inline void set_active(Game *game, Picture *picture, bool active)
{
    Pictures *pictures = game->pictures;
    if (active && !picture->active_place) {
        pictures->active = arena_reserve(game->arena, pictures->active, &pictures->active_capacity,
                                         pictures->active_count + 1, sizeof(Picture *));
        pictures->active[pictures->active_count++] = picture;
        picture->active_place = pictures->active_count;
    } else if (!active && picture->active_place) {
        Picture *last = pictures->active[--pictures->active_count];
        pictures->active[picture->active_place - 1] = last;
        last->active_place = picture->active_place;
        picture->active_place = 0;
    }
}

static void drop_motion(Game *game, Picture *picture)
{
    if (picture->motion) {
        arena_free(game->arena, picture->motion, sizeof(Motion));
        picture->motion = nullptr;
    }
}

static void drop_text(Game *game, Picture *picture)
{
    if (picture->text) {
        arena_free(game->arena, picture->text, strlen(picture->text) + 1);
        picture->text = nullptr;
    }
}

static Picture *add(Game *game, int id)
{
    PicturePage **page = &game->pictures->pages[id / PICTURE_PAGE];
    if (!*page) {
        *page = arena_new(game->arena, sizeof **page);
    }
    Picture *picture = arena_new(game->arena, sizeof *picture);
    picture->game = game;
    picture->id = id;
    (*page)->pictures[id % PICTURE_PAGE] = picture;
    (*page)->count++;
    return picture;
}

Picture *pictures_show(Game *game, int id, PictureKind kind, const int *fields)
{
    Picture *picture = pictures_find(game->pictures, id);
    if (!picture) {
        picture = add(game, id);
    }
    drop_motion(game, picture);
    drop_text(game, picture);
    picture->kind = kind;
    picture->image = 0;
    picture->plain = false;
    picture->pause = pictures_current_pause(game);
    memcpy(picture->fields, fields, sizeof picture->fields);
    set_active(game, picture, changes_by_itself(picture));
    return picture;
}

bool picture_set_text(Game *game, Picture *picture, const char *text)
{
    size_t size = strlen(text) + 1;
    picture->text = arena_try_resize(game->arena, nullptr, 0, size);
    if (!picture->text) {
        picture_erase(game, picture);
        return false;
    }
    memcpy(picture->text, text, size);
    return true;
}

void picture_erase(Game *game, Picture *picture)
{
    PicturePage **page = &game->pictures->pages[picture->id / PICTURE_PAGE];
    (*page)->pictures[picture->id % PICTURE_PAGE] = nullptr;
    if (--(*page)->count == 0) {
        arena_free(game->arena, *page, sizeof **page);
        *page = nullptr;
    }
    drop_motion(game, picture);
    drop_text(game, picture);
    set_active(game, picture, false);
    arena_free(game->arena, picture, sizeof *picture);
}

static void follow_motion(Game *game, Picture *picture)
{
    const Motion *motion = picture->motion;
    for (int i = 0; i < MOVING_FIELDS; i++) {
        picture->fields[i] = motion->from[i] == motion->to[i]
                                 ? motion->to[i]
                                 : tween_value(motion->tween, motion->from[i], motion->to[i]);
    }
    if (tween_has_ended(motion->tween)) {
        drop_motion(game, picture);
    }
    set_active(game, picture, changes_by_itself(picture));
}

void picture_move(Game *game, Picture *picture, const Motion *motion)
{
    if (!picture->motion) {
        picture->motion = arena_new(game->arena, sizeof *motion);
    }
    *picture->motion = *motion;
    picture->plain = false;
    follow_motion(game, picture);
}

Sheet picture_sheet(const Game *game, const Picture *picture)
{
    const int *fields = picture->fields;
    Sheet sheet = sheets_get(&game->sheets, picture->image);
    if (fields[FIELD_COLUMNS] || fields[FIELD_ROWS]) {
        return (Sheet){max_int(fields[FIELD_COLUMNS], 1), max_int(fields[FIELD_ROWS], 1),
                       .opaque = sheet.opaque};
    }
    return sheet;
}

static int animation_cells(const Game *game, const Picture *picture)
{
    enum { CHARACTER_CELLS = CHARSET_COLUMNS * CHARSET_ROWS / CHARSET_CHARACTERS };
    const int *fields = picture->fields;
    Sheet sheet = picture_sheet(game, picture);
    int all =
        fields[FIELD_CHARACTER] == NO_CHARACTER ? sheet.columns * sheet.rows : CHARACTER_CELLS;
    return max_int(
        (fields[FIELD_LAST_CELL] ? fields[FIELD_LAST_CELL] : all) - fields[FIELD_CELL] + 1, 1);
}

int picture_cell(const Game *game, const Picture *picture)
{
    const int *fields = picture->fields;
    if (!fields[FIELD_ANIMATE]) {
        return fields[FIELD_CELL];
    }
    return fields[FIELD_CELL] +
           fields[FIELD_AGE] / fields[FIELD_ANIMATE] % animation_cells(game, picture);
}

static bool has_played_once(const Game *game, const Picture *picture)
{
    const int *fields = picture->fields;
    return fields[FIELD_ONCE] && fields[FIELD_ANIMATE] &&
           fields[FIELD_AGE] / fields[FIELD_ANIMATE] >= animation_cells(game, picture);
}

static void advance(Game *game, Picture *picture)
{
    int *fields = picture->fields;
    if (picture->motion) {
        tween_advance(&picture->motion->tween, game);
        follow_motion(game, picture);
    }
    if (picture->pause != pictures_current_pause(game) && game->tasks.pauser) {
        return;
    }
    fields[FIELD_TURN] = floor_mod(fields[FIELD_TURN] + fields[FIELD_SPIN], FULL_TURN);
    fields[FIELD_AGE] = fields[FIELD_AGE] % INT32_MAX + 1;
    if (has_played_once(game, picture)) {
        picture_erase(game, picture);
    }
}

void pictures_carry_hero(Game *game, Point shift, int rise)
{
    Picture *picture = pictures_find(game->pictures, HERO_PICTURE);
    if (picture && picture->fields[FIELD_LAYER] == PICTURE_LAYER_ACTORS) {
        int *fields = picture->fields;
        fields[FIELD_X] = clamp_int(fields[FIELD_X] + shift.x, -FARTHEST_PIXEL, FARTHEST_PIXEL);
        fields[FIELD_Y] = clamp_int(fields[FIELD_Y] + shift.y, -FARTHEST_PIXEL, FARTHEST_PIXEL);
        fields[FIELD_LIFT] = clamp_int(fields[FIELD_LIFT] + rise, -FARTHEST_PIXEL, FARTHEST_PIXEL);
    }
}

/* From the back, since one that comes to rest gives its place to the last. */
void pictures_advance(Game *game)
{
    for (int i = game->pictures->active_count - 1; i >= 0; i--) {
        advance(game, game->pictures->active[i]);
    }
}
