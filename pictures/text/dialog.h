/* One use of the message window: text that appears page by page, and then perhaps a prompt. */
#ifndef RMRUN_PICTURES_TEXT_DIALOG_H
#define RMRUN_PICTURES_TEXT_DIALOG_H
#include "pictures/text/passage.h"
#include "pictures/text/skin.h"

enum { FACE_SIDE = 48, CHOICE_INDENT = 12, MOST_DIGITS = 9, LONGEST_NAME = 24, SLIDE_FRAMES = 7 };
/* The last two keys of a name's keyboard. */
enum { NAME_ERASE = 0x2190, NAME_ACCEPT = 0x2713 };

typedef enum Placement { PLACE_TOP, PLACE_MIDDLE, PLACE_BOTTOM, PLACE_AUTO } Placement;

typedef struct Face {
    int image; /* 0 for none. */
    int index;
    bool on_right, flipped;
} Face;

typedef struct DialogStyle {
    Placement placement;
    bool transparent;
    int speed;
    Face face;
} DialogStyle;

typedef enum PromptKind { PROMPT_NONE, PROMPT_CHOICE, PROMPT_NUMBER, PROMPT_NAME } PromptKind;
enum { CANCEL_REFUSED = -2, CANCEL_NOTHING = -1 };

/* A grid with a cursor: of choices, of digits, or of letters under the name so far. */
typedef struct Prompt {
    PromptKind kind;
    Passage *items; /* Choices and letters. */
    int count;
    int cursor;
    int on_cancel;                /* Where cancel puts the cursor, to end a choice. */
    uint32_t entry[LONGEST_NAME]; /* The digits or the name. */
    int length, longest;
    /* Set by dialog_arrange. */
    int columns, rows, top_row;
    Point pitch;
    Box grid;
    Box popup; /* Empty when the prompt fits in the message's window. */
} Prompt;

typedef enum Phase { PHASE_WRITING, PHASE_WAITING, PHASE_ASKING, PHASE_DONE } Phase;

typedef struct Dialog {
    DialogStyle style;
    Passage text;
    Prompt prompt;
    Box window, text_area;
    int line_height, lines_per_page;
    Phase phase;
    int phase_frames;
    int page_start, shown; /* The cells on view. */
    int ticks;             /* Toward the next cell. */
} Dialog;

typedef enum Press {
    PRESS_NONE,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_ACTION,
    PRESS_CANCEL,
    PRESS_MENU
} Press;

/* What a step should sound like. */
typedef enum Cue { CUE_NONE, CUE_CURSOR, CUE_CONFIRM, CUE_CANCEL } Cue;

/* Lays out a dialog whose style, text and prompt are filled in. */
void dialog_arrange(Dialog *dialog, Font *font, Point screen, int hero_y);
/* One frame. `repeated` says that the press comes from holding its key. */
Cue dialog_step(Dialog *dialog, Press press, bool repeated);
/* The first cell past the page on view. */
int dialog_page_end(const Dialog *dialog);

/* `finished` is set when the prompt has its answer. */
Cue prompt_press(Prompt *prompt, Press press, bool repeated, bool *finished);
void prompt_scroll_to_cursor(Prompt *prompt);

typedef struct DialogArt {
    Font *font;
    Skin skin;
    const Image *face; /* May be null. */
} DialogArt;

/* `openness` runs from 0 to SLIDE_FRAMES. */
void dialog_draw(const Dialog *dialog, const DialogArt *art, Canvas *canvas, int openness);

#endif
