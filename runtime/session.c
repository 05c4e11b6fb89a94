#include "runtime/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "events/flow/saves.h"
#include "events/flow/store.h"
#include "events/messages/messages.h"
#include "runtime/player_files.h"

#define DEMO BUILTIN "examples/adventure"

static uint64_t choose_seed(const Session *session)
{
    const Options *options = session->options;
    if (!options->has_seed && session->input.has_seed) {
        return session->input.seed;
    }
    return options->has_seed || options->headless ? options->seed : (uint64_t)system_now();
}

/* Keys and names are known only now, because scripts define some. */
static bool check_input(Session *session, const char *text, Error *error)
{
    const char *path = session->options->input;
    InputFile *input = &session->input;
    input_file_free(input);
    if (!input_file_parse(input, text, path, &session->game->input, error)) {
        return false;
    }
    for (int i = 0; i < input->count; i++) {
        Error cause = {};
        if (input->lines[i].kind == LINE_SET &&
            !variables_check_assignment(session->game, input->lines[i].text, &cause)) {
            return fail(error, "%s:%d: %s", path, input->lines[i].number, cause.text);
        }
    }
    Path maker = input->made_by.text[0] ? recording_maker(session->library) : input->made_by;
    if (strcmp(maker.text, input->made_by.text) != 0) {
        library_report(session->library, SEVERITY_WARNING,
                       "%s: warning: recorded with %s, and this is %s; it may play differently",
                       path, input->made_by.text, maker.text);
    }
    return true;
}

static bool apply_names(Session *session, Error *error)
{
    const Options *options = session->options;
    for (int i = 0; i < options->assignment_count; i++) {
        Error cause = {};
        if (!session_do(session, LINE_SET, options->assignments[i], &cause)) {
            return fail(error, "--set: %s", cause.text);
        }
    }
    return !options->trace || trace_read(&session->trace, session->game, options->trace, error);
}

/* `input` is the text of the input file, or null. `stored` is for the recording. */
static Status start_game(Session *session, const char *input, const char *stored, Error *error)
{
    const Options *options = session->options;
    uint64_t seed = choose_seed(session);
    session->timeline.game = session->game = game_open(session->library, seed, error);
    if (!session->game || !game_start_new(session->game) ||
        (input && !check_input(session, input, error))) {
        return STATUS_FAULT;
    }
    if (!apply_names(session, error)) {
        return STATUS_USAGE;
    }
    bool ready = !options->record || recording_open(&session->recording, options->record,
                                                    session->library, seed, stored, error);
    return ready ? STATUS_SUCCESS : STATUS_FAULT;
}

Status session_open(Session *session, const Options *options, Error *error)
{
    *session = (Session){.options = options, .stats.started = system_now()};
    Library *library = session->library =
        library_open(options->operands[0] ? options->operands[0] : DEMO, error);
    Bytes input = {};
    if (!library || (options->input && !bytes_read_outside(options->input, &input, error))) {
        return STATUS_FAULT;
    }
    session->scene = scene_new(library->images, library->project.screen);
    Status status = STATUS_FAULT;
    if ((!input.data ||
         input_file_parse(&session->input, input.data, options->input, nullptr, error)) &&
        player_files_choose(library, options, &session->input, error)) {
        /* Before the scripts run, which may change them. */
        char *stored = options->record ? player_files_copy(library) : nullptr;
        status = start_game(session, input.data, stored, error);
        cJSON_free(stored);
    }
    free(input.data);
    return status;
}

void session_close(Session *session)
{
    Error unheard = {};
    recording_close(&session->recording, &unheard);
    timeline_free(&session->timeline);
    stats_free(&session->stats);
    trace_free(&session->trace);
    input_file_free(&session->input);
    scene_free(&session->scene);
    game_close(session->game);
    library_close(session->library);
}

static bool input_has_frames(const Session *session)
{
    InputPlace place = session->input_place;
    const InputLine *line;
    while ((line = input_file_next(&session->input, &place)) && line->kind != LINE_KEYS) {
    }
    return line != nullptr;
}

bool session_is_over(const Session *session)
{
    const Options *options = session->options;
    if (session->game->quit || (options->headless && session->library->error_count)) {
        return true;
    }
    return options->frames >= 0 ? session->frames >= options->frames
                                : options->headless && !input_has_frames(session);
}

/* Carries out the input up to its next frame, whose line it returns; null if there is none. */
static const InputLine *reach_next_frame(Session *session)
{
    const InputLine *line;
    while ((line = input_file_next(&session->input, &session->input_place)) &&
           line->kind != LINE_KEYS) {
        Error error = {};
        if (!session_do(session, line->kind, line->text, &error)) {
            library_report(session->library, SEVERITY_ERROR, "%s", error.text);
        }
    }
    return line;
}

void session_step(Session *session, Keys keys)
{
    if (!input_file_is_over(&session->input, session->input_place)) {
        session->game->input.pressed_control = 0;
    }
    const InputLine *line = reach_next_frame(session);
    session->library->replaying &= line != nullptr;
    const Map *map = session->game->world.map;
    int consulted = session->library->consulted;
    int64_t started = session->options->stats ? system_now() : 0;
    timeline_step(&session->timeline, line ? line->keys : keys);
    session->frames++;
    session->drawn = false;
    if (session->options->stats) {
        int64_t updated = system_now();
        session_draw(session);
        stats_add(&session->stats, updated - started, system_now() - updated,
                  map != session->game->world.map || consulted != session->library->consulted);
    }
    recording_follow(&session->recording, &session->timeline.played, &session->game->input);
    trace_print(&session->trace);
}

bool session_do(Session *session, LineKind kind, const char *text, Error *error)
{
    session->drawn = false;
    return timeline_do(&session->timeline, kind, text, error);
}

/* What was saved in the frames that are gone is still there, and the recording must know. */
static void record_player_files(Session *session)
{
    if (!session->recording.stream || !store_of(session->library)->changed) {
        return;
    }
    char *copy = player_files_copy(session->library);
    input_file_add_text(&session->timeline.played, LINE_STORED, copy ? copy : "{}");
    cJSON_free(copy);
}

void session_follow_rewind(Session *session, InputFile input)
{
    session->drawn = false;
    input_file_free(&session->input);
    session->input = input;
    session->input_place = (InputPlace){};
    session->library->replaying = input.count > 0;
    record_player_files(session);
    recording_start_over(&session->recording);
    recording_follow(&session->recording, &session->timeline.played, &session->game->input);
}

static bool needs_an_answer(const Game *game)
{
    const Dialog *dialog = messages_current(game);
    return game->tasks.pauser || (dialog && dialog->prompt.kind != PROMPT_NONE);
}

bool session_finish_saving(Session *session)
{
    enum { MOST_FRAMES = 3600 };
    const Game *game = session->game;
    for (int i = 0; i < MOST_FRAMES && saves_are_waiting(game) && !needs_an_answer(game); i++) {
        timeline_step(&session->timeline, (Keys)(i % 2) << KEY_ACTION);
        session->drawn = false;
    }
    return !saves_are_waiting(game);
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
    if (!input_has_frames(session)) {
        reach_next_frame(session);
    }
    recording_follow(&session->recording, &session->timeline.played, &session->game->input);
    recording_close(&session->recording, error);
    if (options->screenshot) {
        const Canvas *canvas = session_draw(session);
        image_write_png(canvas->pixels, canvas->width, canvas->height, options->screenshot, error);
    }
    if (options->stats) {
        stats_print(&session->stats, session->game);
    }
    return !error->failed && !(options->headless && session->library->error_count);
}
