/* The font and the window skin that a game's text is shown with. */
#ifndef RMRUN_EVENTS_MESSAGES_TEXT_H
#define RMRUN_EVENTS_MESSAGES_TEXT_H
#include "events/game.h"
#include "pictures/text/skin.h"

/* The project's font, or else the built-in one. Valid until fonts_reload. */
Font *text_font(const Game *game);
Skin text_skin(const Game *game);
/* Warns of each character that the font lacks, once. For commands, since drawing may not. */
void text_warn_of_missing(lua_State *lua, const char *text);

const char *text_language(const Game *game);
/* In the current language; `source` itself if it has no translation. */
const char *text_translated(const Game *game, const char *source);

/* Reads the `font` setting and its file again. On failure the old font stays. */
bool fonts_reload(Library *library, Error *error);
/* The same for `window_skin`. A skin that a script has chosen stays on view. */
bool window_skin_reload(Game *game, Error *error);
/* Each missing character is warned of again. */
void fonts_forget_warnings(Library *library);
void fonts_close(Library *library);

#endif
