/* "Did you mean": finds the known name nearest to a mistyped one. */
#ifndef RMRUN_BASE_SPELLING_H
#define RMRUN_BASE_SPELLING_H

/* Start with `Spelling spelling = {.typed = name}`, offer each known name, then print `hint`. */
typedef struct Spelling {
    const char *typed;
    int distance;
    char hint[96]; /* Empty, or ` (did you mean "gold"?)`. */
} Spelling;

void spelling_offer(Spelling *spelling, const char *known);
/* `known` ends with null. */
Spelling spelling_among(const char *typed, const char *const *known);
/* The place of `name` in `known`, which ends with null, or -1. */
int spelling_find(const char *name, const char *const *known);

#endif
