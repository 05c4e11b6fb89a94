#include "events/task.h"

#include "events/game.h"
#include "events/inspect/debugger.h"
#include "events/task_report.h"

enum { FIRST_SLICE = 64, MAX_NESTING = 16, MAX_SPARE_THREADS = 64, STARVED_FRAMES = 60 };

static void count_instructions(lua_State *lua, lua_Debug *event);

static void follow_lines(lua_State *lua, lua_Debug *event)
{
    if (event->event == LUA_HOOKLINE) {
        debugger_note_line(game_of(lua), event);
    } else {
        count_instructions(lua, event);
    }
}

/* Setting a hook starts its count again, so the debugger's is only ever set along with a slice. */
static void set_slice(Task *task, int slice)
{
    task->slice = slice;
    if (game_of(task->thread)->library->debugger) {
        lua_sethook(task->thread, follow_lines, LUA_MASKCOUNT | LUA_MASKLINE, slice);
    } else {
        lua_sethook(task->thread, count_instructions, LUA_MASKCOUNT, slice);
    }
}

static bool is_past_hard_limit(const Game *game, const Task *task)
{
    return task->inherited + task->used + task->nested > game->tasks.budget + HARD_LIMIT;
}

static int doom(lua_State *lua, Task *task)
{
    task->doomed = true;
    set_slice(task, 1);
    lua_pushfstring(lua,
                    "this script cannot pause here, and passed the hard limit of %d instructions",
                    HARD_LIMIT);
    return lua_error(lua);
}

static bool should_pause(const Game *game, const Task *task)
{
    return task->pacing == PACING_BUDGET &&
           (task->used >= game->tasks.budget || task->nested >= HARD_LIMIT / 2);
}

/* Lua does not tell how much of a slice is left, so slices start small and grow: `used` is then
 * close at little cost, and the last one ends exactly on the budget. */
static void count_instructions(lua_State *lua, lua_Debug *)
{
    Game *game = game_of(lua);
    Task *task = game->tasks.current;
    task->used += task->slice;
    if (!task->doomed && (task->stop_now || should_pause(game, task)) && lua_isyieldable(lua)) {
        task->out_of_budget = true;
        game->tasks.out_of_budget_frame = game->frame;
        /* Here, because once it has yielded its line is that of the instruction before. */
        if (task->starved + 1 == STARVED_FRAMES && !task->warned) {
            task->warned = true;
            task_report_starved(game, task);
        }
        lua_yield(lua, 0);
        return;
    }
    if (task->doomed || is_past_hard_limit(game, task)) {
        doom(lua, task);
    }
    int slice = max_int(FIRST_SLICE, task->used / 4);
    int left = game->tasks.budget - task->used;
    if (left > 0) {
        slice = min_int(slice, left);
    } else if (task->pacing == PACING_BUDGET) {
        slice = FIRST_SLICE;
    }
    if (slice != task->slice) {
        set_slice(task, slice);
    }
}

void task_charge_quietly(Task *task, int instructions)
{
    task->used = min_int(task->used + instructions, 4 * HARD_LIMIT);
    if (instructions > task->slice) {
        set_slice(task, 1);
    }
}

void task_charge(lua_State *lua, int64_t instructions)
{
    Game *game = game_of(lua);
    Task *task = game->tasks.current;
    if (!task || instructions <= 0) {
        return;
    }
    task_charge_quietly(task, instructions < 2 * (int64_t)HARD_LIMIT ? (int)instructions
                                                                     : 2 * HARD_LIMIT);
    if (is_past_hard_limit(game, task)) {
        doom(lua, task);
    }
}

lua_State *task_begin(Game *game, Task *task, Origin origin)
{
    Tasks *tasks = &game->tasks;
    *task = (Task){.origin = origin,
                   .sleep = task->delay,
                   .pacing = task->pacing,
                   .warned = task->warned,
                   .starved = task->starved};
    if (tasks->spare_count > 0) {
        struct SpareThread spare = tasks->spares[--tasks->spare_count];
        task->thread = spare.thread;
        task->thread_ref = spare.ref;
    } else {
        /* Running out of memory here would raise on the main thread, past the running script. */
        Task *current = tasks->current;
        tasks->current = nullptr;
        luaL_checkstack(game->lua, 2, nullptr);
        task->thread = lua_newthread(game->lua);
        task->thread_ref = luaL_ref(game->lua, LUA_REGISTRYINDEX);
        tasks->current = current;
    }
    return task->thread;
}

/* Only a thread that ran to its end is used again: an error can leave its hook switched off. */
static void end(Game *game, Task *task, bool reusable)
{
    Tasks *tasks = &game->tasks;
    if (game->library->debugger) {
        debugger_note_end(game, task);
    }
    if (reusable && tasks->spare_count < MAX_SPARE_THREADS) {
        lua_settop(task->thread, 0);
        if (tasks->spare_count == tasks->spare_capacity) {
            tasks->spares = arena_reserve(game->arena, tasks->spares, &tasks->spare_capacity,
                                          MAX_SPARE_THREADS, sizeof *tasks->spares);
        }
        tasks->spares[tasks->spare_count++] = (struct SpareThread){task->thread, task->thread_ref};
    } else {
        luaL_unref(game->lua, LUA_REGISTRYINDEX, task->thread_ref);
    }
    task->thread = nullptr;
    if (tasks->pauser == task) {
        tasks->pauser = nullptr;
    }
}

void task_stop(Game *game, Task *task)
{
    if (task->running) {
        task->stop_now = true;
        set_slice(task, 1);
    } else if (task->thread) {
        end(game, task, false);
    }
}

static void note_usage(Game *game, const Task *task)
{
    Tasks *tasks = &game->tasks;
    if (tasks->most_used_frame != game->frame || task->used > tasks->most_used) {
        tasks->most_used = task->used;
    }
    tasks->most_used_frame = game->frame;
}

static int resume(Game *game, Task *task)
{
    Tasks *tasks = &game->tasks;
    lua_State *thread = task->thread;
    int arguments = lua_status(thread) == LUA_YIELD ? 0 : lua_gettop(thread) - 1;
    /* After a yield from the hook, Lua skips the hook's next call: spend that on one instruction.
     */
    set_slice(task, task->out_of_budget ? 1 : FIRST_SLICE);
    task->out_of_budget = false;
    task->running = true;
    task->caller = tasks->current;
    tasks->current = task;
    int results;
    int status =
        lua_resume(thread, task->caller ? task->caller->thread : game->lua, arguments, &results);
    tasks->current = task->caller;
    task->running = false;
    note_usage(game, task);
    if (status != LUA_OK && status != LUA_YIELD) {
        task->failed = true;
        task_report_error(game, task, status);
    }
    return status;
}

void task_continue_from(Game *game, Task *task, int used)
{
    if (task->sleep > 0) {
        task->sleep--;
        return;
    }
    task->used = used;
    task->nested = 0;
    task->turn = game->frame;
    int status = resume(game, task);
    task->starved = task->out_of_budget ? task->starved + 1 : 0;
    if (status != LUA_YIELD || task->stop_now || task->stop_at_wait) {
        end(game, task, status == LUA_OK);
    }
}

void task_continue(Game *game, Task *task)
{
    task_continue_from(game, task, 0);
}

bool task_call(lua_State *lua, Origin origin, int arguments, int results)
{
    Game *game = game_of(lua);
    Task *caller = game->tasks.current;
    if (game->tasks.nesting == MAX_NESTING) {
        luaL_error(lua, "scripts that run at once, such as page 2, are nested past the limit of %d",
                   MAX_NESTING);
    }
    luaL_checkstack(lua, results, nullptr);
    Task task = {.pacing = PACING_AT_ONCE};
    lua_State *thread = task_begin(game, &task, origin);
    lua_xmove(lua, thread, arguments + 1);
    if (caller && caller->pacing == PACING_AT_ONCE) {
        task.inherited = caller->inherited + caller->used + caller->nested;
    }
    game->tasks.nesting++;
    bool succeeded = resume(game, &task) == LUA_OK;
    game->tasks.nesting--;
    int kept = succeeded ? min_int(lua_gettop(thread), results) : 0;
    if (succeeded) {
        lua_settop(thread, kept);
    }
    lua_xmove(thread, lua, kept);
    lua_settop(lua, lua_gettop(lua) + results - kept);
    end(game, &task, succeeded);
    /* A task that failed has paid for its overrun: its caller goes on as if it had been quick. */
    if (caller && (succeeded || caller->pacing == PACING_AT_ONCE)) {
        caller->nested = min_int(caller->nested + task.used + task.nested, 2 * HARD_LIMIT);
        if (caller->nested >= HARD_LIMIT / 2) {
            set_slice(caller, 1);
        }
    }
    return succeeded;
}
