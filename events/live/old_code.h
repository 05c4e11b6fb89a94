/* What becomes of scripts that are waiting in a file when it is saved.
 *
 * Starting one again could run a reward twice, so it finishes in its old code. The exception is a
 * parallel script that is nothing but a `while true do` loop, asleep at the loop's last line: its
 * next lap is the new code's first, so nothing is repeated or skipped. */
#ifndef RMRUN_EVENTS_LIVE_OLD_CODE_H
#define RMRUN_EVENTS_LIVE_OLD_CODE_H
#include "events/game.h"

/* Call after a reload, with the text that the file had before. Returns how many scripts are left
 * waiting in it, and describes the first of them in `first`. */
int old_code_retire(Game *game, const char *path, const char *old_text, Path *first);
/* Starts every parallel script again from its top, and stops a foreground one that spins. */
void old_code_restart_all(Game *game);

#endif
