#include "events/kit/machine_steps.h"

#include "events/kit/controllers.h"
#include "events/kit/machine.h"
#include "events/kit/transitions.h"

static void animate(Game *game, Machine *machine)
{
    Progress progress = playhead_advance(&machine->playhead);
    bool starts_frame = progress != PROGRESS_NONE && !machine->playhead.held;
    if (progress == PROGRESS_ENDED && machine->on_the_way) {
        machine->playhead = (Playhead){.animation = machine->state->animation};
        machine->on_the_way = false;
        progress = machine->playhead.animation ? PROGRESS_NEXT_FRAME : PROGRESS_ENDED;
        starts_frame = true;
    }
    if (progress == PROGRESS_NONE) {
        return;
    }
    machine_show(machine);
    unsigned entries = machine->entries;
    const Frame *frame = playhead_frame(&machine->playhead);
    if (progress == PROGRESS_ENDED) {
        machine_tell(game->lua, machine, (Occasion){.cue = CUE_DONE});
    }
    if (starts_frame && frame && frame->name && machine->entries == entries) {
        machine_tell(game->lua, machine, (Occasion){.cue = CUE_FRAME, .name = frame->name});
    }
}

static void step(Game *game, Machine *machine)
{
    static const Cue polled[] = {CUE_TIMER, CUE_NEAR, CUE_FAR};
    if (machine->entering) {
        machine_begin(game->lua, machine);
    }
    if (!machine_is_active(game, machine)) {
        return;
    }
    unsigned entries = machine->entries;
    if (machine->actor->id != HERO_ID) {
        machine_move(game, machine);
    }
    if (machine->entries == entries && machine->state) {
        machine->clock = machine->clock % INT32_MAX + 1;
        animate(game, machine);
    }
    for (int i = 0; i < COUNT_OF(polled) && machine->entries == entries; i++) {
        if (machine_awaits(machine, polled[i])) {
            machine_tell(game->lua, machine, (Occasion){.cue = polled[i]});
        }
    }
}

static bool is_restless(const Machine *machine)
{
    const unsigned polled = 1U << CUE_TIMER | 1U << CUE_NEAR | 1U << CUE_FAR;
    const State *state = machine->state;
    return state &&
           (!machine->settled || machine->growing || state->strikes || state->cues & polled ||
            (machine->playhead.animation && !machine->playhead.held));
}

void machines_tick(Game *game)
{
    Machines *machines = game->machines;
    /* One that is woken by another begins on the next frame. */
    for (int i = 0, count = machines->count; i < count; i++) {
        step(game, machines->awake[i]);
    }
    int kept = 0;
    for (int i = 0; i < machines->count; i++) {
        Machine *machine = machines->awake[i];
        machine->awake = is_restless(machine);
        if (machine->awake) {
            machines->awake[kept++] = machine;
        } else if (!machine->actor) {
            arena_free(game->arena, machine, sizeof *machine);
        }
    }
    machines->count = kept;
}
