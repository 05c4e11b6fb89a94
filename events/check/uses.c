#include "events/check/uses.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Lua refuses a file long before this. */
enum { DEEPEST_NESTING = 500 };

typedef struct Parser {
    Token token;
    const char *passed; /* The end of the token before. */
    Token *locals;      /* Those in scope. */
    int local_count, local_capacity;
    int nesting, functions, pcalls;
    int variables_met; /* An expression that leaves this as it was is a constant. */
    UseListener *listener;
    void *context;
} Parser;

static const char *const operators[] = {"+",  "-",  "*", "/",  "//",  "%",    "^",  "..",
                                        "==", "~=", "<", "<=", ">",   ">=",   "<<", ">>",
                                        "&",  "|",  "~", "or", "and", nullptr};

static Constant parse_expression(Parser *parser);
static void parse_statements(Parser *parser);

static void emit(const Parser *parser, Use use)
{
    use.protected = parser->pcalls > 0;
    use.deferred = parser->functions > 0;
    parser->listener(parser->context, &use);
}

static Token take(Parser *parser)
{
    Token token = parser->token;
    if (token.kind == TOKEN_TEXT) {
        emit(parser, (Use){.kind = USE_TEXT, .name = token});
    }
    parser->passed = token.start + token.length;
    parser->token = token_next(token);
    return token;
}

static bool accept(Parser *parser, const char *text)
{
    return token_is(parser->token, text) && take(parser).length;
}

static void declare(Parser *parser, Token name)
{
    parser->locals = memory_reserve(parser->locals, &parser->local_capacity,
                                    parser->local_count + 1, sizeof name);
    parser->locals[parser->local_count++] = name;
}

static bool is_global(const Parser *parser, Token name)
{
    for (int i = parser->local_count - 1; i >= 0; i--) {
        Token local = parser->locals[i];
        if (token_is(local, "_ENV") || (local.length == name.length &&
                                        !memcmp(local.start, name.start, (size_t)name.length))) {
            return false;
        }
    }
    return name.kind == TOKEN_NAME;
}

/* Declares `a <const>, b`. */
static void parse_names(Parser *parser)
{
    while (parser->token.kind == TOKEN_NAME) {
        declare(parser, take(parser));
        if (accept(parser, "<")) {
            take(parser);
            take(parser);
        }
        if (!accept(parser, ",")) {
            return;
        }
    }
}

static void parse_expressions(Parser *parser)
{
    do {
        parse_expression(parser);
    } while (accept(parser, ","));
}

static void parse_function(Parser *parser, bool is_method)
{
    int scope = parser->local_count;
    if (is_method) {
        declare(parser, token_first("self"));
    }
    accept(parser, "(");
    parse_names(parser);
    accept(parser, "...");
    accept(parser, ")");
    parser->variables_met++;
    parser->functions++;
    parse_statements(parser);
    parser->functions--;
    accept(parser, "end");
    parser->local_count = scope;
}

static void parse_table(Parser *parser)
{
    take(parser);
    do {
        if (accept(parser, "[")) {
            parse_expression(parser);
            accept(parser, "]");
        } else if (parser->token.kind == TOKEN_NAME && token_is(token_next(parser->token), "=")) {
            emit(parser, (Use){.kind = USE_MEMBER, .name = take(parser)});
        }
        accept(parser, "=");
        parse_expression(parser);
    } while (accept(parser, ",") || accept(parser, ";"));
    accept(parser, "}");
}

static Constant constant_since(const Parser *parser, const char *start, int variables_met)
{
    bool constant = parser->variables_met == variables_met && parser->passed > start;
    return (Constant){start, constant ? (int)(parser->passed - start) : 0};
}

static bool starts_arguments(Token token)
{
    return token.kind == TOKEN_TEXT || token_is(token, "(") || token_is(token, "{");
}

static void parse_arguments(Parser *parser, Use *call)
{
    const char *start = parser->token.start;
    int variables_met = parser->variables_met;
    if (!accept(parser, "(")) {
        if (token_is(parser->token, "{")) {
            parse_table(parser);
        } else {
            take(parser);
        }
        call->arguments[call->argument_count++] = constant_since(parser, start, variables_met);
        return;
    }
    for (bool more = !token_is(parser->token, ")"); more; more = accept(parser, ",")) {
        Constant argument = parse_expression(parser);
        if (call->argument_count < KEPT_ARGUMENTS) {
            call->arguments[call->argument_count++] = argument;
        }
    }
    accept(parser, ")");
}

static bool is_assigned(const Parser *parser, bool is_target)
{
    return is_target && (token_is(parser->token, "=") || token_is(parser->token, ","));
}

/* Takes `.name` or `["name"]`, if that comes next. */
static Token parse_plain_field(Parser *parser, bool is_target)
{
    Token field = {};
    if (token_is(parser->token, "[") && token_next(parser->token).kind == TOKEN_TEXT &&
        token_is(token_next(token_next(parser->token)), "]")) {
        take(parser);
        field = take(parser);
        take(parser);
    } else if (accept(parser, ".")) {
        field = take(parser);
    }
    if (field.length && is_assigned(parser, is_target)) {
        emit(parser, (Use){.kind = USE_MEMBER, .name = field});
    }
    return field;
}

/* A name, with at most one field and one call. */
static void parse_use(Parser *parser, bool is_target)
{
    Use use = {.kind = USE_READ, .name = take(parser)};
    parser->variables_met++;
    if (accept(parser, ":")) {
        use.kind = USE_METHOD;
        use.field = take(parser);
    } else {
        use.field = parse_plain_field(parser, is_target);
    }
    if (starts_arguments(parser->token)) {
        bool protects = token_is(use.name, "pcall") || token_is(use.name, "xpcall");
        use.kind = use.kind == USE_METHOD ? USE_METHOD : USE_CALL;
        parser->pcalls += protects;
        parse_arguments(parser, &use);
        parser->pcalls -= protects;
    } else if (token_among(parser->token, (const char *const[]){".", "[", ":", nullptr})) {
        use.kind = USE_INDEX;
    } else if (is_assigned(parser, is_target)) {
        use.kind = USE_WRITE;
        Token value = token_next(parser->token);
        if (token_is(parser->token, "=") && value.kind == TOKEN_TEXT &&
            !token_among(token_next(value), operators)) {
            use.arguments[use.argument_count++] = (Constant){value.start, value.length};
        }
    }
    if (is_global(parser, use.name) || (use.kind == USE_METHOD && token_is(use.name, "self"))) {
        emit(parser, use);
    }
}

/* Starts at a name or a parenthesis. `is_target` if an assignment may follow. */
static void parse_chain(Parser *parser, bool is_target)
{
    if (accept(parser, "(")) {
        parse_expression(parser);
        accept(parser, ")");
    } else {
        parse_use(parser, is_target);
    }
    for (;;) {
        if (parse_plain_field(parser, is_target).length) {
            continue;
        }
        if (accept(parser, "[")) {
            parse_expression(parser);
            accept(parser, "]");
        } else if (accept(parser, ":")) {
            take(parser);
        } else if (starts_arguments(parser->token)) {
            parser->variables_met++;
            parse_arguments(parser, &(Use){});
        } else {
            return;
        }
    }
}

static bool starts_chain(Token token)
{
    return token.kind == TOKEN_NAME || token_is(token, "(");
}

static void parse_operand(Parser *parser)
{
    static const char *const unary[] = {"-", "not", "#", "~", nullptr};
    static const char *const literals[] = {"nil", "true", "false", nullptr};
    while (token_among(parser->token, unary)) {
        take(parser);
    }
    Token token = parser->token;
    if (starts_chain(token)) {
        parse_chain(parser, false);
    } else if (token_is(token, "{")) {
        parse_table(parser);
    } else if (accept(parser, "function")) {
        parse_function(parser, false);
    } else if (accept(parser, "...")) {
        parser->variables_met++;
    } else if (token.kind != TOKEN_MARK || token_among(token, literals)) {
        take(parser);
    }
}

static Constant parse_expression(Parser *parser)
{
    const char *start = parser->token.start;
    int variables_met = parser->variables_met;
    if (++parser->nesting < DEEPEST_NESTING) {
        do {
            parse_operand(parser);
        } while (token_among(parser->token, operators) && take(parser).length);
    }
    parser->nesting--;
    return constant_since(parser, start, variables_met);
}

/* With the other branches of an `if`, or the condition of a `repeat`. */
static void parse_block(Parser *parser)
{
    int scope = parser->local_count;
    do {
        parse_statements(parser);
        if (accept(parser, "until")) {
            parse_expression(parser);
            parser->local_count = scope;
            return;
        }
        parser->local_count = scope;
        if (accept(parser, "elseif")) {
            parse_expression(parser);
        }
    } while (accept(parser, "then") || accept(parser, "else"));
    accept(parser, "end");
}

/* `a, b = ...` or `a, b in ...`: the names come into scope only after the values. */
static void parse_declaration(Parser *parser)
{
    int scope = parser->local_count;
    Token names = parser->token;
    parse_names(parser);
    if (!accept(parser, "=") && !accept(parser, "in")) {
        return;
    }
    parser->local_count = scope;
    parse_expressions(parser);
    Token resume = parser->token;
    parser->token = names;
    parse_names(parser);
    parser->token = resume;
}

static void parse_named_function(Parser *parser)
{
    Use use = {.kind = USE_WRITE, .name = take(parser)};
    bool is_method = false;
    while (token_is(parser->token, ".") || token_is(parser->token, ":")) {
        is_method = token_is(take(parser), ":");
        Token member = take(parser);
        emit(parser, (Use){.kind = USE_MEMBER, .name = member});
        use.kind = use.field.length ? USE_INDEX : USE_WRITE;
        use.field = use.field.length ? use.field : member;
    }
    if (is_global(parser, use.name)) {
        emit(parser, use);
    }
    parse_function(parser, is_method);
}

static void parse_statement(Parser *parser)
{
    static const char *const before_values[] = {"=", "if", "while", "return", nullptr};
    static const char *const before_block[] = {"then", "do", "repeat", nullptr};
    if (starts_chain(parser->token)) {
        parse_chain(parser, true);
        return;
    }
    Token keyword = take(parser);
    if (token_among(keyword, before_values)) {
        parse_expressions(parser);
    } else if (token_among(keyword, before_block)) {
        parse_block(parser);
    } else if (token_is(keyword, "for")) {
        int scope = parser->local_count;
        parse_declaration(parser);
        accept(parser, "do");
        parse_block(parser);
        parser->local_count = scope;
    } else if (token_is(keyword, "function")) {
        parse_named_function(parser);
    } else if (token_is(keyword, "local") && accept(parser, "function")) {
        declare(parser, take(parser));
        parse_function(parser, false);
    } else if (token_is(keyword, "local")) {
        parse_declaration(parser);
    } else if (token_is(keyword, "goto") || token_is(keyword, "::")) {
        take(parser);
        if (token_is(keyword, "::")) {
            take(parser);
        }
    }
}

static void parse_statements(Parser *parser)
{
    static const char *const enders[] = {"end", "until", "else", "elseif", nullptr};
    parser->nesting++;
    while (parser->nesting < DEEPEST_NESTING && parser->token.kind != TOKEN_END &&
           !token_among(parser->token, enders)) {
        parse_statement(parser);
    }
    parser->nesting--;
}

void uses_find(const char *source, UseListener *listener, void *context)
{
    Parser parser = {
        .token = token_first(source), .passed = source, .listener = listener, .context = context};
    while (parser.token.kind != TOKEN_END) {
        parse_statements(&parser);
        take(&parser);
    }
    free(parser.locals);
}
