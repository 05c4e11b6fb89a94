/* Splits Lua source into tokens, and skips its comments. Any text is safe. */
#ifndef RMRUN_EVENTS_CHECK_TOKENS_H
#define RMRUN_EVENTS_CHECK_TOKENS_H

typedef enum TokenKind { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_TEXT, TOKEN_MARK } TokenKind;

/* A stretch of the source. A keyword is a TOKEN_MARK. */
typedef struct Token {
    TokenKind kind;
    const char *start;
    int length;
    int line;
} Token;

Token token_first(const char *source);
Token token_next(Token token);
bool token_is(Token token, const char *text);
/* `texts` ends with null. */
bool token_among(Token token, const char *const *texts);

#endif
