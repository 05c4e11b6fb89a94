#include "runtime/session.h"

#include "base/system.h"
#include "runtime/window/save_folder.h"

#define DEMO BUILTIN "examples/tutorial"

static Status apply_options(Session *session, Error *error)
{
    const Options *options = session->options;
    for (int i = 0; i < options->assignment_count; i++) {
        Error cause = {0};
        if (!session_assign(session, options->assignments[i], &cause)) {
            fail(error, "--set: %s", cause.text);
            return STATUS_USAGE;
        }
    }
    if (options->trace && !trace_read(&session->trace, session->game, options->trace, error)) {
        return STATUS_USAGE;
    }
    if (options->input &&
        !input_file_read(&session->input, options->input, &session->game->input, error)) {
        return STATUS_FAULT;
    }
    return STATUS_SUCCESS;
}

Status session_open(Session *session, const Options *options, Error *error)
{
    *session = (Session){.options = options, .stats.started = system_now()};
    Library *library = session->library =
        library_open(options->operands[0] ? options->operands[0] : DEMO, error);
    if (!library) {
        return STATUS_FAULT;
    }
    save_folder_choose(library, options);
    session->scene = scene_new(library->images, library->project.screen);
    session->game = game_open(
        library, options->has_seed || options->headless ? options->seed : (uint64_t)system_now(),
        error);
    if (!session->game || !game_start_new(session->game)) {
        return STATUS_FAULT;
    }
    return apply_options(session, error);
}

void session_close(Session *session)
{
    stats_free(&session->stats);
    trace_free(&session->trace);
    input_file_free(&session->input);
    scene_free(&session->scene);
    game_close(session->game);
    library_close(session->library);
}

bool session_is_over(const Session *session)
{
    const Options *options = session->options;
    if (session->game->quit || (options->headless && session->library->error_count)) {
        return true;
    }
    return options->frames >= 0 ? session->frames >= options->frames
                                : options->headless && input_file_is_over(&session->input);
}

void session_step(Session *session, Keys keys)
{
    if (!input_file_is_over(&session->input)) {
        keys = input_file_next(&session->input);
    }
    int64_t started = session->options->stats ? system_now() : 0;
    game_step(session->game, keys);
    session->frames++;
    session->drawn = false;
    if (session->options->stats) {
        int64_t updated = system_now();
        session_draw(session);
        stats_add(&session->stats, updated - started, system_now() - updated);
    }
    trace_print(&session->trace);
}

bool session_assign(Session *session, const char *assignment, Error *error)
{
    session->drawn = false;
    return variables_assign(session->game, assignment, error);
}

const Canvas *session_draw(Session *session)
{
    if (!session->drawn) {
        game_draw(session->game, &session->scene);
    }
    session->drawn = true;
    return &session->scene.canvas;
}

bool session_finish(Session *session, Error *error)
{
    const Options *options = session->options;
    if (options->screenshot) {
        const Canvas *canvas = session_draw(session);
        image_write_png(canvas->pixels, canvas->width, canvas->height, options->screenshot, error);
    }
    if (options->stats) {
        stats_print(&session->stats, session->game);
    }
    return !error->failed && !(options->headless && session->library->error_count);
}
