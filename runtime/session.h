/* One run of a game as the command line asks for it, with or without a window. */
#ifndef RMRUN_RUNTIME_SESSION_H
#define RMRUN_RUNTIME_SESSION_H
#include "runtime/options.h"
#include "runtime/recording.h"
#include "runtime/stats.h"
#include "runtime/timeline.h"
#include "runtime/trace.h"

typedef struct Session {
    const Options *options;
    Library *library;
    Game *game;
    Scene scene;
    bool drawn;  /* The scene's canvas shows the game as it is now. */
    bool paused; /* By the author: the clock makes no frame due. */
    int frames;
    InputFile input; /* Played before the player's own keys count. */
    InputPlace input_place;
    Timeline timeline;
    Recording recording;
    Trace trace;
    Stats stats;
} Session;

/* Borrows `options`. Release with session_close, whatever the result. */
Status session_open(Session *session, const Options *options, Error *error);
void session_close(Session *session);

bool session_is_over(const Session *session);
/* One frame. `keys` are the player's. */
void session_step(Session *session, Keys keys);
/* How tools change the game between frames, so that recordings and rewinds have it too: LINE_SET
 * with "NAME=VALUE", or LINE_LUA, whose results and faults are reported. */
bool session_do(Session *session, LineKind kind, const char *text, Error *error);
/* Call after the timeline has gone back. Takes `input`, which is played next and may be empty. */
void session_follow_rewind(Session *session, InputFile input);
/* For a player who closes the window on a "Saved!" whose save is still waiting: plays the script to
 * its end, unseen, dismissing its messages. False if it stops at a question, or after a minute. */
bool session_finish_saving(Session *session);
const Canvas *session_draw(Session *session);
/* Writes what was asked for at the end. False if that fails, or if the run had a fault. */
bool session_finish(Session *session, Error *error);

#endif
