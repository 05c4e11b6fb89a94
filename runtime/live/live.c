#include "runtime/live/live.h"

Live *live_open(Session *session)
{
    (void)session;
    return NULL;
}
void live_close(Live *live)
{
    (void)live;
}
bool live_handle_event(Live *live, const SDL_Event *event)
{
    (void)live;
    (void)event;
    return false;
}
void live_poll(Live *live)
{
    (void)live;
}
const char *live_fault(const Live *live)
{
    (void)live;
    return NULL;
}
const char *live_take_news(Live *live)
{
    (void)live;
    return NULL;
}
