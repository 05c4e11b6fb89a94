#include "runtime/tools/notices.h"

#include <string.h>

#include "base/system.h"

/* News stays for long enough to be read. */
enum { NEWS_MILLISECONDS = 1500, MILLISECONDS_A_LETTER = 50, MOST_ERROR_ROWS = 8 };

void notices_add_error(Notices *notices, const char *text)
{
    Path error = path_format("%s", text);
    for (int i = 0; i < notices->error_count; i++) {
        if (strcmp(notices->errors[i].text.text, error.text) == 0) {
            notices->errors[i].seen = false;
            return;
        }
    }
    /* The first errors are kept, since later ones often follow from them. */
    if (notices->error_count < SHOWN_ERRORS) {
        notices->errors[notices->error_count++] = (struct ShownError){.text = error};
    } else {
        notices->more_errors = true;
    }
}

void notices_add_news(Notices *notices, const char *text, uint32_t color)
{
    struct News *news = notices->news;
    if (strcmp(news->text.text, text) != 0) {
        memmove(news + 1, news, (SHOWN_NEWS - 1) * sizeof *news);
    }
    int64_t milliseconds = NEWS_MILLISECONDS + MILLISECONDS_A_LETTER * (int64_t)strlen(text);
    *news = (struct News){path_format("%s", text), color, system_now() + milliseconds * 1000000};
}

void notices_dismiss(Notices *notices)
{
    int kept = 0;
    for (int i = 0; i < notices->error_count; i++) {
        if (!notices->errors[i].seen) {
            notices->errors[kept++] = notices->errors[i];
        }
    }
    notices->error_count = kept;
    notices->more_errors = false;
}

static Box draw_banner(Ui *ui, Box *room, const char *title, const char *hint, const char *text)
{
    int rows = ui_count_rows(text, box_width(*room) - 2 * GAP);
    Box banner = ui_cut_panel(room, min_int(rows, MOST_ERROR_ROWS));
    Box inside = ui_panel(ui, banner, title, COLOR_ERROR, hint);
    ui_paragraph(ui, &inside, text, COLOR_TEXT);
    return banner;
}

void notices_draw_errors(Notices *notices, Ui *ui, Box *room, const char *fault)
{
    if (fault) {
        draw_banner(ui, room, "Not reloaded", "the last good version is running", fault);
    }
    if (notices->error_count == 0) {
        return;
    }
    char text[SHOWN_ERRORS * LIMIT_PATH];
    int length = 0;
    for (int i = 0; i < notices->error_count; i++) {
        notices->errors[i].seen = true;
        length += snprintf(text + length, sizeof text - (size_t)length, "%s%s", i > 0 ? "\n" : "",
                           notices->errors[i].text.text);
    }
    const char *title = notices->more_errors       ? "Errors (the terminal has more)"
                        : notices->error_count > 1 ? "Errors"
                                                   : "Error";
    if (ui_click(ui, draw_banner(ui, room, title, "click to dismiss", text))) {
        notices_dismiss(notices);
    }
}

void notices_draw_news(const Notices *notices, Ui *ui, Box *room)
{
    int64_t now = system_now();
    for (const struct News *news = notices->news; news < notices->news + SHOWN_NEWS; news++) {
        if (now >= news->until) {
            continue;
        }
        int width = min_int(ui_width(news->text.text), box_width(*room) - 2 * GAP);
        Box box = ui_cut_bottom(room, ui_count_rows(news->text.text, width) * ROW + GAP);
        ui_cut_bottom(room, GAP / 2);
        box.right = box.left + width + 2 * GAP;
        ui_fill(ui, box, COLOR_PANEL);
        Box inside = {box.left + GAP, box.top + GAP / 2, box.right - GAP, box.bottom};
        ui_paragraph(ui, &inside, news->text.text, news->color);
    }
}
