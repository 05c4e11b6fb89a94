#include "runtime/live/live.h"

#include <stdlib.h>

#include "base/system.h"
#include "events/live/old_code.h"
#include "runtime/live/reloader.h"
#include "runtime/live/watcher.h"

enum {
    POLL_INTERVAL = 45'000'000, /* Nanoseconds. A save shows on the second poll after it. */
    REWOUND_FRAMES = 3 * 60,
    RETRIED_FRAMES = 5 * 60,
};

struct Live {
    Session *session;
    FileWatcher watcher;
    Reloader reloader;
    int64_t next_poll;
    Path taken_news;
};

Live *live_open(Session *session)
{
    if (session->options->packed) {
        return nullptr;
    }
    Live *live = memory_new(1, sizeof *live);
    live->session = session;
    live->watcher.files = session->library->files;
    reloader_open(&live->reloader, session);
    timeline_allow_rewinding(&session->timeline);
    live_poll(live);
    return live;
}

void live_close(Live *live)
{
    if (!live) {
        return;
    }
    watcher_free(&live->watcher);
    reloader_close(&live->reloader);
    free(live);
}

void live_poll(Live *live)
{
    if (!live || !files_folder(live->watcher.files) || system_now() < live->next_poll) {
        return;
    }
    live->next_poll = system_now() + POLL_INTERVAL;
    PathList saved = {};
    watcher_poll(&live->watcher, &saved);
    reloader_apply(&live->reloader, &saved);
    path_list_free(&saved);
}

static const char *go_back(Session *session, int frames)
{
    timeline_rewind(&session->timeline, session->game->frame - frames, nullptr);
    session_follow_rewind(session, (InputFile){});
    return "Went back";
}

static const char *return_to_bookmark(Session *session)
{
    if (!timeline_return_to_bookmark(&session->timeline)) {
        return "No bookmark is set; F6 sets one";
    }
    session_follow_rewind(session, (InputFile){});
    return "Back at the bookmark";
}

/* The game ran on while the author was in the editor, so what counts is the last key pressed. */
static int idle_frames(const InputFile *played)
{
    int frames = 0;
    for (int i = played->count - 1; i >= 0 && !played->lines[i].keys; i--) {
        frames += played->lines[i].frames;
    }
    return frames;
}

/* Tweaks were made to mend what went wrong, so they come before the replay. */
static InputFile with_tweaks_first(const InputFile *undone, int frames)
{
    InputFile replay = {};
    for (int i = 0; i < undone->count; i++) {
        if (undone->lines[i].kind == LINE_SET) {
            input_file_add_text(&replay, LINE_SET, undone->lines[i].text);
        }
    }
    InputPlace place = {};
    for (const InputLine *line; frames > 0 && (line = input_file_next(undone, &place));) {
        if (line->kind == LINE_KEYS) {
            input_file_add_frame(&replay, line->keys);
            frames--;
        }
    }
    return replay;
}

static const char *retry(Live *live)
{
    enum { FRAMES_AFTER_LAST_KEY = 60 };
    Session *session = live->session;
    int last_key = session->game->frame - idle_frames(&session->timeline.played);
    InputFile undone;
    timeline_rewind(&session->timeline, last_key - RETRIED_FRAMES, &undone);
    session_follow_rewind(session, with_tweaks_first(&undone, last_key - session->game->frame +
                                                                  FRAMES_AFTER_LAST_KEY));
    input_file_free(&undone);
    reloader_catch_up(&live->reloader);
    session->paused = false;
    return "Replaying with the files as they are now";
}

/* Returns what to tell the author, or null if the key is not one of ours. */
static const char *obey(Live *live, SDL_Keysym key)
{
    Session *session = live->session;
    switch (key.scancode) {
    case SDL_SCANCODE_F6:
        timeline_set_bookmark(&session->timeline);
        return "Bookmark set; F7 returns to it";
    case SDL_SCANCODE_F7:
        return return_to_bookmark(session);
    case SDL_SCANCODE_F8:
        if (key.mod & KMOD_CTRL) {
            return retry(live);
        }
        return go_back(session, session->paused ? 1 : REWOUND_FRAMES);
    case SDL_SCANCODE_F12:
        reloader_catch_up(&live->reloader);
        old_code_restart_all(session->game);
        timeline_note_change(&session->timeline);
        return "Reloaded, and started parallel scripts again";
    default:
        return nullptr;
    }
}

bool live_handle_event(Live *live, const SDL_Event *event)
{
    const char *news = live && event->type == SDL_KEYDOWN ? obey(live, event->key.keysym) : nullptr;
    if (news) {
        live->reloader.news = path_format("%s", news);
    }
    return news != nullptr;
}

const char *live_fault(const Live *live)
{
    return live && live->reloader.fault.failed ? live->reloader.fault.text : nullptr;
}

int live_reload_count(const Live *live)
{
    return live ? live->reloader.reload_count : 0;
}

const char *live_take_news(Live *live)
{
    if (!live || !live->reloader.news.text[0]) {
        return nullptr;
    }
    live->taken_news = live->reloader.news;
    live->reloader.news.text[0] = '\0';
    return live->taken_news.text;
}
