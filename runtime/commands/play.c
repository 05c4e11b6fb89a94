/* rmrun [PROJECT] */
#include "runtime/commands/commands.h"
#include "runtime/session.h"
#include "runtime/window/window_loop.h"

Status command_play(const Options *options)
{
    Error error = {};
    Session session;
    Status status = session_open(&session, options, &error);
    if (status == STATUS_SUCCESS && options->headless) {
        while (!session_is_over(&session)) {
            session_step(&session, 0);
        }
    } else if (status == STATUS_SUCCESS && !window_loop_run(&session, &error)) {
        status = STATUS_FAULT;
    }
    if (status == STATUS_SUCCESS && !session_finish(&session, &error)) {
        status = STATUS_FAULT;
    }
    session_close(&session);
    return command_failed(&error, status);
}
