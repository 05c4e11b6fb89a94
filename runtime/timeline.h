/* A game and its past: what was played, and copies of the arena taken along the way. To go back to
 * a frame, the copy before it is restored and the keys in between are replayed. */
#ifndef RMRUN_RUNTIME_TIMELINE_H
#define RMRUN_RUNTIME_TIMELINE_H
#include "runtime/input_file.h"

typedef struct Snapshot {
    void *copy; /* Null if there is none. */
    size_t size;
    int frame;
    int revision;
    InputPlace place;
} Snapshot;

/* Set `game`, and leave the rest zero. Release with timeline_free. */
typedef struct Timeline {
    Game *game;
    InputFile played;
    int revision;        /* Of the files that the game was last brought up to. */
    bool rewinds;        /* Snapshots are being taken. */
    Snapshot *snapshots; /* Oldest first. */
    int count, capacity;
    size_t bytes;
    int64_t replay_time; /* What the frames since the last snapshot took. */
    int64_t copy_time;
    Snapshot bookmark;
    InputFile played_to_bookmark;
    bool left_bookmark; /* Play went back past it, so the snapshots are of another past. */
} Timeline;

void timeline_free(Timeline *timeline);
void timeline_allow_rewinding(Timeline *timeline);

void timeline_step(Timeline *timeline, Keys keys);
/* Carries out a line that is not keys, and remembers it. */
bool timeline_do(Timeline *timeline, LineKind kind, const char *text, Error *error);
/* Call after changing the game in a way that cannot be replayed, such as a reload. */
void timeline_note_change(Timeline *timeline);

/* Goes back to the end of `frame`, or as far as the snapshots reach. What was played after that is
 * forgotten, and handed to the caller in `undone` unless that is null. */
void timeline_rewind(Timeline *timeline, int frame, InputFile *undone);
void timeline_set_bookmark(Timeline *timeline);
/* False if none was set. */
bool timeline_return_to_bookmark(Timeline *timeline);
/* The oldest revision that any state which can come back was made from. */
int timeline_oldest_revision(const Timeline *timeline);

#endif
