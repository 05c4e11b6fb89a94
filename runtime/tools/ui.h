/* Panels and text over the game, drawn afresh each frame. Boxes are in units of one pixel of the
 * font, which is a whole number of the window's. The mouse is read by whatever is drawn under it.
 */
#ifndef RMRUN_RUNTIME_TOOLS_UI_H
#define RMRUN_RUNTIME_TOOLS_UI_H
#include "pictures/font.h"
#include "runtime/window/window.h"

static constexpr uint32_t COLOR_PANEL = 0xf0161a26;
static constexpr uint32_t COLOR_TITLE = 0xff28304a;
static constexpr uint32_t COLOR_CHOSEN = 0xff33477a;
static constexpr uint32_t COLOR_HOVER = 0x20ffffff;
static constexpr uint32_t COLOR_TEXT = 0xffe6e9f2;
static constexpr uint32_t COLOR_FAINT = 0xff8f99b5;
static constexpr uint32_t COLOR_ACCENT = 0xff7cc7ff;
static constexpr uint32_t COLOR_GOOD = 0xff8fe39a;
static constexpr uint32_t COLOR_WARNING = 0xffffd479;
static constexpr uint32_t COLOR_ERROR = 0xffff8a8a;

enum {
    COLUMN = PIXEL_FONT_WIDTH,
    ROW = PIXEL_FONT_HEIGHT,
    GAP = 4,
    PANEL_TRIM = ROW + 2 + GAP, /* What a panel's height has beside its rows. */
    ATLAS_GLYPHS = 512,
};

/* Set `window`, and leave the rest zero. Release with ui_free. */
typedef struct Ui {
    Window *window;
    int scale;
    Point mouse; /* In the window's pixels. */
    bool clicked;
    int wheel; /* Rows, downward. */
    Font *font;
    SDL_Texture *atlas;
    uint32_t characters[ATLAS_GLYPHS]; /* Those in the atlas, by place. */
} Ui;

void ui_free(Ui *ui);
void ui_handle_event(Ui *ui, const SDL_Event *event);
/* Returns the room that there is. */
Box ui_begin(Ui *ui);
void ui_end(Ui *ui);

/* Each cuts a strip off `room`, which may leave both empty. */
Box ui_cut_top(Box *room, int height);
Box ui_cut_bottom(Box *room, int height);
Box ui_cut_left(Box *room, int width);
Box ui_cut_right(Box *room, int width);
/* Cuts a panel for that many rows, or as many as fit, and the gap below it. */
Box ui_cut_panel(Box *room, int rows);

/* These two are in the window's pixels. */
SDL_Rect ui_rect(Box box);
void ui_fill_pixels(Ui *ui, Box box, uint32_t color);

void ui_fill(Ui *ui, Box box, uint32_t color);
/* Returns the room inside it. */
Box ui_panel(Ui *ui, Box box, const char *title, uint32_t color, const char *hint);
int ui_width(const char *text);
/* One line, cut short if need be, or nothing if it is too tall. Returns what is left of `line`. */
Box ui_text(Ui *ui, Box line, const char *text, uint32_t color);
Box ui_text_right(Ui *ui, Box line, const char *text, uint32_t color);
/* Wraps the text, and cuts what it takes off the top of `room`. */
void ui_paragraph(Ui *ui, Box *room, const char *text, uint32_t color);
int ui_count_rows(const char *text, int width);
/* The text on a dark ground of its own, with its top left at `corner`. */
void ui_label(Ui *ui, Point corner, const char *text, uint32_t color);

/* Takes the click if it was in `box`. A button also lights up under the mouse. */
bool ui_click(Ui *ui, Box box);
bool ui_button(Ui *ui, Box box);
/* Takes the wheel's turn if the mouse is in `box`. */
int ui_wheel(Ui *ui, Box box);
/* Scrolls a list of `count` rows and draws its bar. Returns the new first row. */
int ui_scroll(Ui *ui, Box list, int first, int count);

/* AltGr, which types characters, is Ctrl with Alt on some systems. */
static inline bool key_has_ctrl(SDL_Keysym key)
{
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
}

#endif
