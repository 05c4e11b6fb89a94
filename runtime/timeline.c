#include "runtime/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "events/live/evaluate.h"
#include "runtime/player_files.h"

enum {
    KEPT_FRAMES = 10 * 60 * 60,
    KEPT_MIB = 150,
    MOST_FRAMES_APART = 900,
    MOST_REPLAY_TIME = 25'000'000, /* Nanoseconds. */
    REPLAY_TO_COPY_TIME = 10,      /* So that a large game is not slowed by its snapshots. */
};

static Snapshot take_snapshot(Timeline *timeline)
{
    const Game *game = timeline->game;
    Snapshot snapshot = {nullptr, arena_copy_size(game->arena), game->frame, timeline->revision,
                         input_file_end(&timeline->played)};
    snapshot.copy = memory_new(snapshot.size, 1);
    arena_copy(game->arena, snapshot.copy);
    return snapshot;
}

static void restore(Timeline *timeline, const Snapshot *snapshot)
{
    arena_restore(timeline->game->arena, snapshot->copy, snapshot->size);
    timeline->revision = snapshot->revision;
}

static void drop_snapshot(Timeline *timeline, int index)
{
    Snapshot *snapshot = &timeline->snapshots[index];
    timeline->bytes -= snapshot->size;
    free(snapshot->copy);
    memmove(snapshot, snapshot + 1, (size_t)(--timeline->count - index) * sizeof *snapshot);
}

static void drop_snapshots_from(Timeline *timeline, int frame)
{
    while (timeline->count > 0 && timeline->snapshots[timeline->count - 1].frame >= frame) {
        drop_snapshot(timeline, timeline->count - 1);
    }
}

void timeline_note_change(Timeline *timeline)
{
    if (!timeline->rewinds) {
        return;
    }
    int64_t started = system_now();
    int frame = timeline->game->frame;
    drop_snapshots_from(timeline, frame);
    size_t size = arena_copy_size(timeline->game->arena);
    while (timeline->count > 0 &&
           (timeline->bytes + size > (size_t)KEPT_MIB * MEBIBYTE ||
            (timeline->count > 1 && timeline->snapshots[1].frame <= frame - KEPT_FRAMES))) {
        drop_snapshot(timeline, 0);
    }
    timeline->snapshots = memory_reserve(timeline->snapshots, &timeline->capacity,
                                         timeline->count + 1, sizeof(Snapshot));
    timeline->snapshots[timeline->count++] = take_snapshot(timeline);
    timeline->bytes += size;
    timeline->replay_time = 0;
    timeline->copy_time = system_now() - started;
}

void timeline_allow_rewinding(Timeline *timeline)
{
    timeline->rewinds = true;
    timeline_note_change(timeline);
}

void timeline_free(Timeline *timeline)
{
    drop_snapshots_from(timeline, 0);
    free(timeline->snapshots);
    free(timeline->bookmark.copy);
    input_file_free(&timeline->played);
    input_file_free(&timeline->played_to_bookmark);
}

static void play_frame(Timeline *timeline, Keys keys)
{
    game_step(timeline->game, keys);
    Control control = timeline->game->input.read_control;
    if (control) {
        input_file_add_text(&timeline->played, LINE_CONTROL, control_name(control));
    }
    input_file_add_frame(&timeline->played, keys);
}

void timeline_step(Timeline *timeline, Keys keys)
{
    Game *game = timeline->game;
    if (!timeline->rewinds) {
        play_frame(timeline, keys);
        return;
    }
    int consulted = game->library->consulted;
    int64_t started = system_now();
    play_frame(timeline, keys);
    timeline->replay_time += system_now() - started;
    bool slow = timeline->replay_time > MOST_REPLAY_TIME &&
                timeline->replay_time > REPLAY_TO_COPY_TIME * timeline->copy_time;
    if (slow || consulted != game->library->consulted ||
        game->frame - timeline->snapshots[timeline->count - 1].frame >= MOST_FRAMES_APART) {
        timeline_note_change(timeline);
    }
}

static bool carry_out(Game *game, LineKind kind, const char *text, Error *error)
{
    int error_count = game->library->error_count;
    Bindings named = {};
    switch (kind) {
    case LINE_SET:
        return variables_assign(game, text, error);
    case LINE_LUA:
        evaluate(game, text);
        return true;
    case LINE_CONSOLE:
        evaluate(game, text);
        game->library->error_count = error_count;
        return true;
    case LINE_CONTROL:
        bindings_add(&named, text, error);
        game->input.pressed_control = named.controls[0];
        return !error->failed;
    case LINE_STORED:
        return player_files_take_copy(game->library, text, "stored", error);
    default:
        return true;
    }
}

bool timeline_do(Timeline *timeline, LineKind kind, const char *text, Error *error)
{
    int consulted = timeline->game->library->consulted;
    if (!carry_out(timeline->game, kind, text, error)) {
        return false;
    }
    /* The frame itself notes a control, if it reads it. */
    if (kind != LINE_CONTROL) {
        input_file_add_text(&timeline->played, kind, text);
    }
    if (consulted != timeline->game->library->consulted) {
        timeline_note_change(timeline);
    }
    return true;
}

static void say_nothing(void *, Severity, const char *)
{
}

static InputPlace replay(Timeline *timeline, InputPlace place, int frame)
{
    Game *game = timeline->game;
    Library *library = game->library;
    Reporter usual = library->reporter;
    bool was_replaying = library->replaying;
    library->reporter.report = say_nothing;
    library->replaying = true;
    for (const InputLine *line;
         game->frame < frame && (line = input_file_next(&timeline->played, &place));) {
        Error error = {};
        if (line->kind == LINE_KEYS) {
            game_step(game, line->keys);
        } else {
            carry_out(game, line->kind, line->text, &error);
        }
    }
    library->reporter = usual;
    library->replaying = was_replaying;
    return place;
}

void timeline_rewind(Timeline *timeline, int frame, InputFile *undone)
{
    frame = max_int(frame, timeline->snapshots[0].frame);
    drop_snapshots_from(timeline, frame + 1);
    const Snapshot *snapshot = &timeline->snapshots[timeline->count - 1];
    int64_t started = system_now();
    restore(timeline, snapshot);
    InputPlace place = replay(timeline, snapshot->place, frame);
    timeline->replay_time = system_now() - started;
    if (undone) {
        *undone = input_file_rest(&timeline->played, place);
    }
    input_file_cut(&timeline->played, place);
    timeline->left_bookmark |= frame < timeline->bookmark.frame;
}

void timeline_set_bookmark(Timeline *timeline)
{
    free(timeline->bookmark.copy);
    input_file_free(&timeline->played_to_bookmark);
    timeline->bookmark = take_snapshot(timeline);
    timeline->played_to_bookmark = input_file_rest(&timeline->played, (InputPlace){});
    timeline->left_bookmark = false;
}

bool timeline_return_to_bookmark(Timeline *timeline)
{
    if (!timeline->bookmark.copy) {
        return false;
    }
    if (timeline->left_bookmark) {
        drop_snapshots_from(timeline, 0);
    }
    timeline->left_bookmark = false;
    restore(timeline, &timeline->bookmark);
    input_file_free(&timeline->played);
    timeline->played = input_file_rest(&timeline->played_to_bookmark, (InputPlace){});
    timeline_note_change(timeline);
    return true;
}

int timeline_oldest_revision(const Timeline *timeline)
{
    int oldest = timeline->bookmark.copy ? min_int(timeline->bookmark.revision, timeline->revision)
                                         : timeline->revision;
    for (int i = 0; i < timeline->count; i++) {
        oldest = min_int(oldest, timeline->snapshots[i].revision);
    }
    return oldest;
}
