#include "runtime/tools/tools.h"

Tools *tools_open(Session *session, Window *window, Live *live)
{
    (void)session;
    (void)window;
    (void)live;
    return NULL;
}
void tools_close(Tools *tools)
{
    (void)tools;
}
bool tools_handle_event(Tools *tools, const SDL_Event *event)
{
    (void)tools;
    (void)event;
    return false;
}
bool tools_have_keyboard(const Tools *tools)
{
    (void)tools;
    return false;
}
int tools_steps(Tools *tools, int due)
{
    (void)tools;
    return due;
}
void tools_draw(Tools *tools)
{
    (void)tools;
}
