/* Plays a session in a window, at 60 frames a second. */
#ifndef RMRUN_RUNTIME_WINDOW_WINDOW_LOOP_H
#define RMRUN_RUNTIME_WINDOW_WINDOW_LOOP_H
#include "runtime/session.h"

/* Returns when the session is over or the window is closed; false if there can be no window. */
bool window_loop_run(Session *session, Error *error);

#endif
