/* What the parts of a check share. */
#ifndef RMRUN_EVENTS_CHECK_CHECKER_H
#define RMRUN_EVENTS_CHECK_CHECKER_H
#include "events/check/check.h"
#include "events/check/uses.h"
#include "events/game.h"

/* What a checker keeps count of, by name. */
typedef enum Tally {
    TALLY_REPORT = 1,
    TALLY_MAP,      /* It could be read. */
    TALLY_API,      /* A global that the engine binds. */
    TALLY_COMMON,   /* Some file has a `common` of that name, whether or not it ran. */
    TALLY_EVENT,    /* The same for `event`, in a file or a call that failed. */
    TALLY_MACHINE,  /* As TALLY_COMMON, for `machine`. */
    TALLY_ASSIGNED, /* Some file assigns to that "name" or "name.field". */
    TALLY_TESTED,   /* Some file reads that global without calling or indexing it. */
    TALLY_MEMBER,   /* Some file gives a table that key. */
    TALLY_MENTION,  /* A string, other than a definition's own, that may name a script. */
    TALLY_PLACED,   /* "map/name", and "/name", for each event's script and each zone. */
    TALLY_RESHAPED, /* Scripts for that map, or for "", change terrain. */
    TALLY_REACHED,  /* The game runs the file at that path. */
    TALLY_READ,     /* Its definitions have been noted. */
    TALLY_BROKEN,   /* The file at that path could not be read. */
    TALLY_FOLDED,   /* By path in lower case: the place in the list of the first such file. */
    TALLY_TRIED,    /* Holds no counts, but each trial's fault or "", by its code. */
    TALLY_END,
} Tally;

typedef struct Checker {
    Library *library;
    Game *game;
    lua_State *scratch; /* Has no library. Holds the tallies, and works out constants. */
    Reporter reporter;
    CheckTotals totals;
    const char *file; /* The script being read. */
    bool file_is_broken;
    Path place; /* "file:line" of the use being checked. */
    Task trial;
    Error *verdict; /* Takes the fault while the game runs a call lifted from `place`. */
    /* Names may be defined where the check cannot see, so only a near miss is a fault. */
    bool names_hidden;
} Checker;

/* Adds to a count, and returns what it was. */
int checker_count(Checker *checker, Tally tally, const char *name, int amount);

static inline bool checker_has(Checker *checker, Tally tally, const char *name)
{
    return checker_count(checker, tally, name, 0) > 0;
}

/* A null `place` is for a text that starts with its own. */
[[gnu::format(printf, 4, 5)]]
void checker_report(Checker *checker, Severity severity, const char *place, const char *format,
                    ...);
/* An Error whose every failure is reported. */
Error checker_error(Checker *checker);
/* For the Library's Reporter. */
void checker_hear(void *context, Severity severity, const char *text);

/* Pushes the value of an argument, from 0, onto `scratch`; nil unless it is a constant. */
int checker_push_argument(Checker *checker, const Use *call, int argument);
/* Null unless it is a constant text. Lasts until the next use is checked. */
const char *checker_text_argument(Checker *checker, const Use *call, int argument);
/* A name, or a string less its quotes. */
Path checker_word(Token token);
/* "name" or "name.field". */
Path checker_full_name(const Use *use);

/* The map whose events file is being read, or "". */
Path checker_map(const Checker *checker);

/* Lets trials use a variable or a switch that the game has not come to name. */
void checker_assume_name(Checker *checker, Bank *bank, const char *name);

/* The parts, which have files of their own. */
void check_file_names(Checker *checker);
void check_maps(Checker *checker);
/* `tile` is null if only the map is known. */
void check_destination(Checker *checker, const char *place, const char *map, const Point *tile);
/* `name` may be null or empty, for none. */
void check_sound(Checker *checker, const char *place, const char *name);
void check_picture(Checker *checker, const char *place, const char *name);
void check_common_exists(Checker *checker, const char *place, const char *name);
/* These two read the scripts: for what they define, and then for what they use. */
void check_definitions(Checker *checker);
void check_uses(Checker *checker);
void check_name(Checker *checker, const Use *use);
void check_call(Checker *checker, const Use *call);
void check_assignment(Checker *checker, const Use *write);
/* Runs `code` up to its first wait, and reports at `place` what the game says to it. */
void check_by_trial(Checker *checker, const char *code);
void check_call_by_trial(Checker *checker, const Use *call);

#endif
