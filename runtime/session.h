/* One run of a game as the command line asks for it, with or without a window. */
#ifndef RMRUN_RUNTIME_SESSION_H
#define RMRUN_RUNTIME_SESSION_H
#include "runtime/input_file.h"
#include "runtime/options.h"
#include "runtime/stats.h"
#include "runtime/trace.h"

typedef struct Session {
    const Options *options;
    Library *library;
    Game *game;
    Scene scene;
    bool drawn; /* The scene's canvas shows the game as it is now. */
    int frames;
    InputFile input;
    Trace trace;
    Stats stats;
} Session;

/* Borrows `options`. Release with session_close, whatever the result. */
Status session_open(Session *session, const Options *options, Error *error);
void session_close(Session *session);

bool session_is_over(const Session *session);
/* One frame. `keys` are the player's, which count once the input file is over. */
void session_step(Session *session, Keys keys);
/* Sets a variable or switch between frames: "NAME=VALUE". */
bool session_assign(Session *session, const char *assignment, Error *error);
const Canvas *session_draw(Session *session);
/* Writes what was asked for at the end. False if that fails, or if the run had a fault. */
bool session_finish(Session *session, Error *error);

#endif
