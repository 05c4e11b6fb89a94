#include "base/spelling.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/arith.h"

enum { LONGEST_NAME = 48 };

static int differ(char a, char b)
{
    return tolower((unsigned char)a) != tolower((unsigned char)b);
}

/* Insertions, deletions, replacements and swaps of neighbours; letter case is free. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                best = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + differ(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = min_int(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void spelling_offer(Spelling *spelling, const char *known)
{
    int typed_length = (int)strnlen(spelling->typed, LONGEST_NAME + 1);
    int known_length = (int)strnlen(known, LONGEST_NAME + 1);
    if (typed_length > LONGEST_NAME || known_length > LONGEST_NAME) {
        return;
    }
    int distance = edit_distance(spelling->typed, typed_length, known, known_length);
    if (distance > (typed_length + 1) / 3) {
        return;
    }
    char hint[sizeof spelling->hint];
    snprintf(hint, sizeof hint, " (did you mean \"%s\"?)", known);
    /* A tie goes to the first in the alphabet, so the order of the offers does not matter. */
    if (!spelling->hint[0] || distance < spelling->distance ||
        (distance == spelling->distance && strcmp(hint, spelling->hint) < 0)) {
        spelling->distance = distance;
        memcpy(spelling->hint, hint, sizeof hint);
    }
}

Spelling spelling_among(const char *typed, const char *const *known)
{
    Spelling spelling = {.typed = typed};
    for (; *known; known++) {
        spelling_offer(&spelling, *known);
    }
    return spelling;
}

int spelling_find(const char *name, const char *const *known)
{
    for (int i = 0; known[i]; i++) {
        if (strcmp(name, known[i]) == 0) {
            return i;
        }
    }
    return -1;
}
