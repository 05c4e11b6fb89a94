#include "events/foreground.h"

#include "events/args.h"
#include "events/commons.h"
#include "events/map_events/map_events.h"

/* What a script costs at least, so that a chain of empty ones cannot fill a frame for ever. */
enum { COST_OF_A_JOB = 100 };

static Job *add_job(Game *game)
{
    Foreground *foreground = game->foreground;
    Job *job = arena_new(game->arena, sizeof *job);
    *(foreground->first ? &foreground->last->next : &foreground->first) = job;
    foreground->last = job;
    game->busy |= BUSY_FOREGROUND;
    return job;
}

lua_State *foreground_queue(Game *game, Origin origin, Event *event)
{
    Job *job = add_job(game);
    job->event = event;
    if (event) {
        event->jobs++;
    }
    return task_begin(game, &job->task, origin);
}

void foreground_adopt(Game *game, const Task *task)
{
    Job *job = add_job(game);
    job->task = *task;
    if (game->tasks.pauser == task) {
        game->tasks.pauser = &job->task;
    }
}

bool foreground_is_running(const Game *game)
{
    return game->foreground->first && game->tasks.current == &game->foreground->first->task;
}

static void drop_first(Game *game)
{
    Foreground *foreground = game->foreground;
    Job *job = foreground->first;
    task_stop(game, &job->task);
    if (job->task.failed) {
        CALL_FEATURES(script_failed, game);
    }
    if (job->autorun) {
        job->autorun->task.failed = job->task.failed;
    }
    if (job->event) {
        map_events_end_job(game, job->event, job->task.failed);
    }
    foreground->first = job->next;
    foreground->finished++;
    arena_free(game->arena, job, sizeof *job);
    if (!foreground->first) {
        game->busy &= ~(unsigned)BUSY_FOREGROUND;
    }
}

static void queue_autorun(Game *game)
{
    Common *common = map_events_queue_autorun(game) ? nullptr : commons_next_autorun(game);
    if (common) {
        Job *job = add_job(game);
        job->autorun = common;
        common_begin(game, common, &job->task);
    }
}

static Job *next_job(Game *game)
{
    if ((game->busy & BUSY_TRANSFER) || game->restart) {
        return nullptr;
    }
    if (!game->foreground->first) {
        queue_autorun(game);
    }
    return game->foreground->first;
}

static bool has_begun(const Job *job)
{
    return job->task.running || (job->task.thread && lua_status(job->task.thread) == LUA_YIELD);
}

bool foreground_is_halfway(const Game *game)
{
    return game->foreground->first && has_begun(game->foreground->first);
}

/* Two events may be touched in one frame, and the first one's script may turn the other off. */
static bool has_lost_its_page(const Job *job)
{
    return job->event && !has_begun(job) && job->event->page_number != job->task.origin.page;
}

void foreground_run(Game *game)
{
    int used = 0;
    for (Job *job = next_job(game); job && used < game->tasks.budget; job = next_job(game)) {
        if (has_lost_its_page(job)) {
            task_stop(game, &job->task);
        }
        if (job->task.thread) {
            task_continue_from(game, &job->task, used);
        }
        if (job->task.thread) {
            return;
        }
        used = max_int(job->task.used, used) + COST_OF_A_JOB;
        drop_first(game);
    }
}

static void forget_event(Game *game, Event *event)
{
    for (Job *job = game->foreground->first; job && event->jobs; job = job->next) {
        if (job->event != event) {
            continue;
        }
        job->event = nullptr;
        /* One that has begun carries on; one still in the queue belonged to the event. */
        if (!has_begun(job)) {
            task_stop(game, &job->task);
        }
    }
}

static int command_foreground(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    luaL_argcheck(lua, lua_gettop(lua) < LUA_MINSTACK, LUA_MINSTACK, "too many arguments");
    Game *game = game_of(lua);
    if (!game->foreground->closed) {
        lua_xmove(lua, foreground_queue(game, game->tasks.current->origin, nullptr),
                  lua_gettop(lua));
    }
    return 0;
}

static int command_busy(lua_State *lua)
{
    lua_pushboolean(lua, game_of(lua)->busy != 0);
    return 1;
}

static void open_foreground(Game *game, Error *)
{
    static const luaL_Reg commands[] = {
        {"foreground", command_foreground}, {"busy", command_busy}, {nullptr, nullptr}};
    game->foreground = arena_new(game->arena, sizeof(Foreground));
    args_register(game->lua, nullptr, commands);
}

static void reset_foreground(Game *game)
{
    while (game->foreground->first) {
        drop_first(game);
    }
}

const Feature foreground_feature = {
    .name = "foreground",
    .open = open_foreground,
    .reset = reset_foreground,
    .event_removed = forget_event,
    .tick = foreground_run,
};
