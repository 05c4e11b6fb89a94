#include "events/sandbox/matcher.h"

#include <string.h>

#include "events/task.h"

enum { MAX_DEPTH = 200, STEPS_PER_CHARGE = 256 };

void matcher_spend(Matcher *matcher, size_t steps)
{
    steps += (size_t)matcher->steps;
    matcher->steps = (int)(steps % STEPS_PER_CHARGE);
    if (steps >= STEPS_PER_CHARGE) {
        task_charge(matcher->lua, (int64_t)steps - matcher->steps);
    }
}

static bool between(int byte, int low, int high)
{
    return byte >= low && byte <= high;
}

/* `name` is the character after a %. */
static bool in_class(int byte, int name)
{
    bool lower = between(byte, 'a', 'z');
    bool upper = between(byte, 'A', 'Z');
    bool digit = between(byte, '0', '9');
    bool negated = between(name, 'A', 'Z');
    switch (negated ? name - 'A' + 'a' : name) {
    case 'a':
        return (lower || upper) != negated;
    case 'c':
        return (byte < ' ' || byte == 127) != negated;
    case 'd':
        return digit != negated;
    case 'g':
        return between(byte, '!', '~') != negated;
    case 'l':
        return lower != negated;
    case 'p':
        return (between(byte, '!', '~') && !lower && !upper && !digit) != negated;
    case 's':
        return (byte == ' ' || between(byte, '\t', '\r')) != negated;
    case 'u':
        return upper != negated;
    case 'w':
        return (lower || upper || digit) != negated;
    case 'x':
        return (digit || between(byte, 'a', 'f') || between(byte, 'A', 'F')) != negated;
    default:
        return byte == name;
    }
}

static int byte_at(const char *at)
{
    return (unsigned char)*at;
}

/* `set` runs from "[" to just after "]". */
static bool in_set(int byte, Span set)
{
    bool negated = set.start[1] == '^';
    const char *close = set.end - 1;
    for (const char *at = set.start + 1 + negated; at < close; at++) {
        bool found;
        if (*at == '%') {
            found = in_class(byte, byte_at(++at));
        } else if (at[1] == '-' && at + 2 < close) {
            found = between(byte, byte_at(at), byte_at(at + 2));
            at += 2;
        } else {
            found = byte == byte_at(at);
        }
        if (found) {
            return !negated;
        }
    }
    return negated;
}

/* The part of the pattern at `start` that stands for one character. */
static Span read_item(Matcher *matcher, const char *start)
{
    const char *limit = matcher->pattern.end;
    const char *at = start + 1;
    if (*start == '%' && at++ == limit) {
        luaL_error(matcher->lua, "malformed pattern (ends with '%%')");
    }
    if (*start != '[') {
        return (Span){start, at};
    }
    const char *first = at + (at < limit && *at == '^');
    for (at = first; at < limit && (*at != ']' || at == first);) {
        at += *at == '%' && at + 1 < limit ? 2 : 1;
    }
    if (at == limit) {
        luaL_error(matcher->lua, "malformed pattern (missing ']')");
    }
    matcher_spend(matcher, (size_t)(at - start));
    return (Span){start, at + 1};
}

static bool item_matches(Matcher *matcher, Span item, const char *at)
{
    matcher_spend(matcher, 1 + (size_t)(item.end - item.start) / 8);
    if (at == matcher->subject.end) {
        return false;
    }
    switch (*item.start) {
    case '.':
        return true;
    case '%':
        return in_class(byte_at(at), byte_at(item.start + 1));
    case '[':
        return in_set(byte_at(at), item);
    default:
        return *at == *item.start;
    }
}

static const char *match_from(Matcher *matcher, const char *at, const char *rest);

static const char *try_rest(Matcher *matcher, const char *at, const char *rest)
{
    if (++matcher->depth > MAX_DEPTH) {
        luaL_error(matcher->lua, "pattern too complex");
    }
    matcher_spend(matcher, 1);
    const char *end = match_from(matcher, at, rest);
    matcher->depth--;
    return end;
}

/* The item is followed by one of * + - ?. */
static const char *match_repeated(Matcher *matcher, const char *at, Span item)
{
    char quantifier = *item.end;
    const char *rest = item.end + 1;
    const char *end = nullptr;
    if (quantifier == '-') {
        while (!(end = try_rest(matcher, at, rest)) && item_matches(matcher, item, at)) {
            at++;
        }
        return end;
    }
    ptrdiff_t count = 0;
    while ((quantifier != '?' || count == 0) && item_matches(matcher, item, at + count)) {
        count++;
    }
    for (; !end && count >= (quantifier == '+'); count--) {
        end = try_rest(matcher, at + count, rest);
    }
    return end;
}

static const char *open_capture(Matcher *matcher, const char *at, const char *rest)
{
    if (matcher->capture_count == MAX_CAPTURES) {
        luaL_error(matcher->lua, "too many captures");
    }
    bool is_position = rest < matcher->pattern.end && *rest == ')';
    matcher->captures[matcher->capture_count++] =
        (Capture){{at, is_position ? at : nullptr}, is_position};
    const char *end = try_rest(matcher, at, rest + is_position);
    matcher->capture_count -= !end;
    return end;
}

static const char *close_capture(Matcher *matcher, const char *at, const char *rest)
{
    int open = matcher->capture_count - 1;
    while (open >= 0 && matcher->captures[open].span.end) {
        open--;
    }
    if (open < 0) {
        luaL_error(matcher->lua, "invalid pattern capture");
        return nullptr;
    }
    matcher->captures[open].span.end = at;
    const char *end = try_rest(matcher, at, rest);
    if (!end) {
        matcher->captures[open].span.end = nullptr;
    }
    return end;
}

static const char *match_balanced(Matcher *matcher, const char *at, const char *pair)
{
    if (matcher->pattern.end - pair < 2) {
        luaL_error(matcher->lua, "malformed pattern (missing arguments to '%%b')");
    }
    if (at == matcher->subject.end || *at != pair[0]) {
        return nullptr;
    }
    for (ptrdiff_t open = 1; ++at < matcher->subject.end;) {
        matcher_spend(matcher, 1);
        open += *at == pair[1] ? -1 : *at == pair[0];
        if (open == 0) {
            return at + 1;
        }
    }
    return nullptr;
}

static bool is_frontier(const Matcher *matcher, const char *at, Span set)
{
    return !in_set(at > matcher->subject.start ? byte_at(at - 1) : 0, set) &&
           in_set(at < matcher->subject.end ? byte_at(at) : 0, set);
}

static const char *match_earlier_capture(Matcher *matcher, const char *at, int number)
{
    if (number < 1 || number > matcher->capture_count || !matcher->captures[number - 1].span.end) {
        luaL_error(matcher->lua, "invalid capture index %%%d in pattern", number);
        return nullptr;
    }
    Capture capture = matcher->captures[number - 1];
    size_t size = (size_t)(capture.span.end - capture.span.start);
    matcher_spend(matcher, size / 16);
    return !capture.is_position && size <= (size_t)(matcher->subject.end - at) &&
                   memcmp(at, capture.span.start, size) == 0
               ? at + size
               : nullptr;
}

static const char *match_from(Matcher *matcher, const char *at, const char *rest)
{
    const char *limit = matcher->pattern.end;
    while (at && rest < limit) {
        if (*rest == '(') {
            return open_capture(matcher, at, rest + 1);
        }
        if (*rest == ')') {
            return close_capture(matcher, at, rest + 1);
        }
        if (*rest == '$' && rest + 1 == limit) {
            return at == matcher->subject.end ? at : nullptr;
        }
        Span item = read_item(matcher, rest);
        int escaped = *rest == '%' ? byte_at(rest + 1) : 0;
        rest = item.end;
        if (escaped == 'b') {
            at = match_balanced(matcher, at, rest);
            rest += 2;
        } else if (escaped == 'f') {
            if (rest == limit || *rest != '[') {
                luaL_error(matcher->lua, "missing '[' after '%%f' in pattern");
            }
            item = read_item(matcher, rest);
            at = is_frontier(matcher, at, item) ? at : nullptr;
            rest = item.end;
        } else if (between(escaped, '0', '9')) {
            matcher_spend(matcher, 1);
            at = match_earlier_capture(matcher, at, escaped - '0');
        } else if (rest < limit && *rest && strchr("*+-?", *rest)) {
            return match_repeated(matcher, at, item);
        } else {
            at = item_matches(matcher, item, at) ? at + 1 : nullptr;
        }
    }
    return at;
}

const char *matcher_match(Matcher *matcher, const char *at)
{
    matcher->capture_count = matcher->depth = 0;
    return try_rest(matcher, at, matcher->pattern.start);
}
