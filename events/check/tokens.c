#include "events/check/tokens.h"

#include <ctype.h>
#include <string.h>

#include "base/path.h"

static bool in_word(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

/* Past the `[==[ ... ]==]` that starts at `text`, or null if none does. */
static const char *skip_long_bracket(const char *text)
{
    size_t level = *text == '[' ? strspn(text + 1, "=") : 0;
    if (*text != '[' || text[level + 1] != '[') {
        return nullptr;
    }
    for (const char *end = strchr(text, ']'); end; end = strchr(end + 1, ']')) {
        if (strspn(end + 1, "=") == level && end[level + 1] == ']') {
            return end + level + 2;
        }
    }
    return text + strlen(text);
}

static const char *skip_blanks(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\r\n\v\f");
        if (text[0] != '-' || text[1] != '-') {
            return text;
        }
        const char *end = skip_long_bracket(text + 2);
        text = end ? end : text + strcspn(text, "\r\n");
    }
}

static const char *skip_quoted(const char *text)
{
    char quote = *text++;
    while (*text && *text != quote) {
        text += text[0] == '\\' && text[1] ? 2 : 1;
    }
    return *text ? text + 1 : text;
}

static const char *skip_number(const char *text)
{
    const char *exponents = tolower((unsigned char)text[1]) == 'x' ? "pP" : "eE";
    while (in_word(*text) || *text == '.' ||
           ((*text == '-' || *text == '+') && strchr(exponents, text[-1]))) {
        text++;
    }
    return text;
}

static const char *skip_mark(const char *text)
{
    static const char *const long_marks[] = {
        "...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::", nullptr};
    for (const char *const *mark = long_marks; *mark; mark++) {
        if (**mark == *text && path_starts_with(text, *mark)) {
            return text + strlen(*mark);
        }
    }
    return text + 1;
}

static const char *scan(const char *text, TokenKind *kind)
{
    const char *end = skip_long_bracket(text);
    if (end || *text == '"' || *text == '\'') {
        *kind = TOKEN_TEXT;
        return end ? end : skip_quoted(text);
    }
    if (isdigit((unsigned char)text[*text == '.'])) {
        *kind = TOKEN_NUMBER;
        return skip_number(text);
    }
    if (!in_word(*text)) {
        *kind = *text ? TOKEN_MARK : TOKEN_END;
        return *text ? skip_mark(text) : text;
    }
    *kind = TOKEN_NAME;
    while (in_word(*text)) {
        text++;
    }
    return text;
}

Token token_next(Token token)
{
    static const char *const keywords[] = {
        "and",      "break",  "do",   "else", "elseif", "end",   "false", "for",
        "function", "goto",   "if",   "in",   "local",  "nil",   "not",   "or",
        "repeat",   "return", "then", "true", "until",  "while", nullptr};
    Token next = {.start = skip_blanks(token.start + token.length), .line = token.line};
    for (const char *passed = token.start; passed < next.start; passed++) {
        next.line += *passed == '\n' || (*passed == '\r' && passed[1] != '\n');
    }
    next.length = (int)(scan(next.start, &next.kind) - next.start);
    if (next.kind == TOKEN_NAME && token_among(next, keywords)) {
        next.kind = TOKEN_MARK;
    }
    return next;
}

Token token_first(const char *source)
{
    return token_next((Token){.start = source, .line = 1});
}

bool token_is(Token token, const char *text)
{
    return token.length && *token.start == *text &&
           strncmp(token.start, text, (size_t)token.length) == 0 && !text[token.length];
}

bool token_among(Token token, const char *const *texts)
{
    while (*texts && !token_is(token, *texts)) {
        texts++;
    }
    return *texts != nullptr;
}
