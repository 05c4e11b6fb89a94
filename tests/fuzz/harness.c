/* Reads each input as the game would. What is accepted is also played, saved and drawn, because a
 * value that a reader lets through does its harm later. */
#include "tests/fuzz/harness.h"

#include <stdlib.h>
#include <string.h>

#include "events/flow/save_file.h"
#include "events/live/evaluate.h"
#include "runtime/session.h"

enum { FRAMES = 6 };

static void require(bool condition, const char *broken_rule)
{
    if (!condition) {
        fprintf(stderr, "%s\n", broken_rule);
        abort();
    }
}

static void play(Game *game)
{
    for (int frame = 0; frame < FRAMES; frame++) {
        game_step(game, (Keys)1 << (frame % 2 ? KEY_ACTION : KEY_RIGHT) | (Keys)1 << KEY_DOWN);
    }
    evaluate(game, "assert(save_game(2))");
    game_step(game, 0);
    Scene scene = scene_new(game->library->images, game->library->project.screen);
    game_draw(game, &scene);
    scene_free(&scene);
}

static Game *start(Library *library, Json saved)
{
    Game *game = game_open(library, 1, saved.error);
    if (game && !game_start(game, saved)) {
        require(saved.error->failed || library->error_count, "a game was refused with no reason");
        game_close(game);
        return nullptr;
    }
    return game;
}

static void start_and_play(Library *library, Json saved)
{
    Game *game = start(library, saved);
    if (game) {
        play(game);
    }
    game_close(game);
}

static void try_project(Library *library, const char *file, Error *error)
{
    /* Most inputs end at the map, and need not wait for the scripts. */
    if (library_map(library, library->project.start_map, error)) {
        start_and_play(library, json_root(nullptr, file, error));
    }
}

static void try_save(Library *library, const char *file, Error *error)
{
    Bytes text;
    cJSON *tree =
        bytes_read_outside(file, &text, error) ? save_file_parse(file, text, error) : nullptr;
    if (tree) {
        start_and_play(library, json_root(tree, file, error));
    }
    cJSON_Delete(tree);
    free(text.data);
}

static void set_text(Game *game, void *context)
{
    const Bytes *text = context;
    lua_pushlstring(game->lua, text->data, text->size);
    lua_setglobal(game->lua, "TEXT");
}

static void try_message(Library *library, const char *file, Error *error)
{
    Bytes text;
    Game *game = start(library, json_root(nullptr, file, error));
    require(game && files_read(library->files, file, &text, error), error->text);
    game_protect(game, set_text, &text);
    evaluate(game, "tr(literal(TEXT)) text_size(TEXT) picture.text(9, TEXT, 0, 0)");
    evaluate(game, "message(TEXT, { values = { name = TEXT } }) choice({ TEXT }, { text = TEXT })");
    play(game);
    game_close(game);
    free(text.data);
}

static void try_input_file(const char *file, Error *error)
{
    Options options = {.operands = {"."}, .headless = true, .frames = -1, .input = file};
    Session session;
    if (session_open(&session, &options, error) == STATUS_SUCCESS) {
        while (!session_is_over(&session) && session.frames < FRAMES) {
            session_step(&session, 0);
        }
        session_draw(&session);
        session_finish(&session, error);
    }
    session_close(&session);
}

static void try_file(const char *file, Error *error)
{
    if (strcmp(file, "input.txt") == 0) {
        try_input_file(file, error);
        return;
    }
    Library *library = library_open(".", error);
    if (!library) {
        require(error->failed, "a project was refused with no reason");
    } else if (strcmp(file, "save-1.json") == 0) {
        try_save(library, file, error);
    } else if (strcmp(file, "message.txt") == 0) {
        try_message(library, file, error);
    } else {
        try_project(library, file, error);
    }
    library_close(library);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *file = getenv("FUZZ_FILE");
    require(file != nullptr, "run this through tests/fuzz/run");
    /* A file system may flush a file that is cut short and written again. */
    remove(file);
    FILE *stream = fopen(file, "wb");
    require(stream && fwrite(data, 1, size, stream) == size && fclose(stream) == 0,
            "cannot write the input");
    Error error = {};
    try_file(file, &error);
    if (error.failed) {
        fprintf(stderr, "%s\n", error.text);
    }
    return 0;
}
