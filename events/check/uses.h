/* Finds what a Lua file does with global names, without running it. It follows Lua's scopes, so a
 * local that hides a global is no use of that global. Past a syntax error it only does its best. */
#ifndef RMRUN_EVENTS_CHECK_USES_H
#define RMRUN_EVENTS_CHECK_USES_H
#include "events/check/tokens.h"

enum { KEPT_ARGUMENTS = 6 };

typedef enum UseKind {
    USE_READ,  /* `name` or `name.field`. */
    USE_INDEX, /* The same, followed by a further field. */
    USE_WRITE, /* The same, assigned to. Its one argument is the value, if that is a lone string. */
    USE_CALL,  /* The same, called. */
    USE_METHOD, /* `name:field(...)`, where `name` may also be the local `self`. */
    USE_MEMBER, /* Some table is given a key, which is `name`. */
    USE_TEXT,   /* `name` is a string, with its quotes. */
} UseKind;

/* An expression's source; its length is 0 unless it is made of literals alone. */
typedef struct Constant {
    const char *start;
    int length;
} Constant;

typedef struct Use {
    UseKind kind;
    Token name;
    Token field;    /* A name, or the string in `name["field"]`; TOKEN_END if there is none. */
    bool protected; /* It is inside a `pcall`, whose author expects it to fail. */
    bool deferred;  /* It is inside a function. */
    int argument_count;
    Constant arguments[KEPT_ARGUMENTS];
} Use;

typedef void UseListener(void *context, const Use *use);

void uses_find(const char *source, UseListener *listener, void *context);

#endif
