/* A numbered picture, and the table of those that are shown. */
#ifndef RMRUN_EVENTS_SCREEN_PICTURE_H
#define RMRUN_EVENTS_SCREEN_PICTURE_H
#include "events/screen/tween.h"

enum {
    HERO_PICTURE = 1,
    FARTHEST_PIXEL = LIMIT_POSITION / SUBPIXELS,
    MAX_PICTURE_TEXT = 4096, /* Bytes. */
    FULL_TURN = 256,         /* Of `spin`, and of the turn that it adds up to. */
    WAVE_PERIOD = 32,        /* Frames, and also pixels. */
    MAX_CELL = LIMIT_IMAGE_SIDE * LIMIT_IMAGE_SIDE,
};

typedef enum PictureKind { PICTURE_IMAGE, PICTURE_TEXT, PICTURE_RECT } PictureKind;

/* Everything about a picture that is a number, a flag or a choice. picture_fields.c has their names
 * and ranges. */
typedef enum PictureField {
    /* What picture.move changes. */
    FIELD_X,
    FIELD_Y,
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_ZOOM_X,
    FIELD_ZOOM_Y,
    FIELD_TRANSPARENCY,
    FIELD_RED,
    FIELD_GREEN,
    FIELD_BLUE,
    FIELD_SATURATION,
    FIELD_ANGLE,
    FIELD_SPIN,
    FIELD_WAVE,
    /* Set when it is shown. */
    FIELD_LAYER,
    FIELD_ANCHOR,
    FIELD_BLEND,
    FIELD_FLIP_X,
    FIELD_FLIP_Y,
    FIELD_KEEP,
    FIELD_FIXED,
    FIELD_ON_MAP,
    FIELD_SHAKE,
    FIELD_COLOR,
    FIELD_SHADOW,
    FIELD_SKIN,
    FIELD_TRANSPARENT,
    FIELD_COLUMNS,
    FIELD_ROWS,
    FIELD_CELL,
    FIELD_LAST_CELL,
    FIELD_ANIMATE,
    FIELD_ONCE,
    FIELD_CHARACTER,
    /* No option sets these. */
    FIELD_LIFT,
    FIELD_CAMERA_X,
    FIELD_CAMERA_Y,
    FIELD_TURN,
    FIELD_AGE,
    PICTURE_FIELDS
} PictureField;

enum { MOVING_FIELDS = FIELD_LAYER, NO_CHARACTER = -1 };

/* The scene's layers, less those that the tint, the flash and the fade have to themselves. */
typedef enum PictureLayer {
    PICTURE_LAYER_ACTORS = LAYER_ACTORS,
    PICTURE_LAYER_PICTURES = LAYER_WEATHER + 1,
    PICTURE_LAYER_WINDOWS,
    PICTURE_LAYER_TOP,
} PictureLayer;

enum { SKIN_NONE, SKIN_WINDOW, SKIN_CURSOR };

/* Anchors count across a 3 x 3 grid, and then down it. */
enum { ANCHOR_TOP_LEFT = 0, ANCHOR_CENTRE = 4, ANCHOR_BOTTOM = 7 };

typedef struct Motion {
    Tween tween;
    int from[MOVING_FIELDS], to[MOVING_FIELDS];
} Motion;

typedef struct Picture {
    const Game *game; /* For the passes that paint it, whose one context is the picture. */
    int id;
    PictureKind kind;
    int image;
    int active_place; /* In Pictures.active, from 1; 0 if it is at rest. */
    int pause;        /* 0, or the world's frame, plus 1, in whose pause it was shown. */
    bool plain;       /* A small image with only x and y set, which is quicker to draw. */
    char *text;
    Motion *motion;
    int fields[PICTURE_FIELDS];
} Picture;

/* Ids are sparse, so the table is in pages, which exist while they hold a picture. */
enum { PICTURE_PAGE = 256, PICTURE_PAGES = LIMIT_ID / PICTURE_PAGE + 1 };

typedef struct PicturePage {
    Picture *pictures[PICTURE_PAGE];
    int count;
} PicturePage;

enum { RECENT_NAMES = 61 };

typedef struct Pictures {
    PicturePage *pages[PICTURE_PAGES];
    Picture **active; /* Those that change by themselves, in no order. */
    int active_count, active_capacity;
    bool loading_scripts;
    /* By address: Lua keeps one copy of a short text, so a name that is used again has the same. */
    struct RecentName {
        const char *name;
        int image;
    } recent[RECENT_NAMES];
} Pictures;

/* Null unless it is shown. */
static inline Picture *pictures_find(const Pictures *pictures, int id)
{
    const PicturePage *page = pictures->pages[id / PICTURE_PAGE];
    return page ? page->pictures[id % PICTURE_PAGE] : nullptr;
}

/* The shown picture with the lowest id above `id`, or null. */
static inline Picture *pictures_after(const Pictures *pictures, int id)
{
    for (id++; id <= LIMIT_ID; id++) {
        const PicturePage *page = pictures->pages[id / PICTURE_PAGE];
        if (!page) {
            id |= PICTURE_PAGE - 1;
        } else if (page->pictures[id % PICTURE_PAGE]) {
            return page->pictures[id % PICTURE_PAGE];
        }
    }
    return nullptr;
}

/* Replaces the picture of that id, and copies `fields`. The caller gives it an image or text. */
Picture *pictures_show(Game *game, int id, PictureKind kind, const int *fields);
/* False if the scripts' memory is used up. */
bool picture_set_text(Game *game, Picture *picture, const char *text);
void picture_move(Game *game, Picture *picture, const Motion *motion);
void picture_erase(Game *game, Picture *picture);
/* Moves the hero's picture by that many pixels, along the map and above it. */
void pictures_carry_hero(Game *game, Point shift, int rise);
void pictures_advance(Game *game);
Sheet picture_sheet(const Game *game, const Picture *picture);
/* The cell that its animation has reached. */
int picture_cell(const Game *game, const Picture *picture);

static inline int pictures_current_pause(const Game *game)
{
    return game->tasks.pauser ? game->world_frame + 1 : 0;
}

#endif
