#include "events/kit/hits.h"

#include <stdlib.h>

#include "events/actors.h"
#include "events/kit/controllers.h"
#include "events/kit/machine_commands.h"
#include "events/kit/transitions.h"
#include "events/table_fields.h"

void hits_expect(Game *game, const Machine *machine)
{
    const State *state = machine->state;
    Hits *hits = game->hits;
    for (int i = 0; i < state->area_count && machine->actor->id != HERO_ID; i++) {
        if (state->areas[i].takes) {
            hits->taken |= state->areas[i].takes;
            hits->overhang = max_int(hits->overhang, hit_area_overhang(&state->areas[i]));
        }
    }
}

bool hits_area_is_live(const Machine *machine, const HitArea *area)
{
    const Frame *frame = area->during ? playhead_frame(&machine->playhead) : nullptr;
    return !area->during || (frame && frame->name == area->during);
}

typedef struct Blow {
    Game *game;
    Machine *striker;
    const HitArea *area;
    int room; /* For more contacts. */
} Blow;

static Party party_of(const Game *game, Machine *machine)
{
    const Actor *actor = machine->actor;
    return (Party){machine,         actor->id,     actor->z,
                   machine->weight, actor->centre, machine_speed(game, actor)};
}

static void add_contact(Game *game, Contact contact)
{
    Contacts *now = &game->hits->now;
    now->items =
        arena_reserve(game->arena, now->items, &now->capacity, now->count + 1, sizeof contact);
    now->items[now->count++] = contact;
}

/* Returns whether the blow has no room left. */
static bool try_target(Blow *blow, Machine *target)
{
    Game *game = blow->game;
    if (!target || target == blow->striker || !machine_is_active(game, target) ||
        !(target->state->takes & blow->area->strikes)) {
        return false;
    }
    HitFlags flags = 0;
    for (int i = 0; i < target->state->area_count; i++) {
        const HitArea *guard = &target->state->areas[i];
        if (hits_area_is_live(target, guard)) {
            flags |= hit_areas_meet(blow->area, blow->striker->actor, guard, target->actor,
                                    game->hits->flags.shared);
        }
    }
    Contacts *now = &game->hits->now;
    if (flags && now->count < MAX_CONTACTS) {
        add_contact(game, (Contact){party_of(game, blow->striker), party_of(game, target), flags});
        blow->room--;
    }
    return blow->room == 0 || now->count == MAX_CONTACTS;
}

static bool try_event(Actor *actor, void *context)
{
    Blow *blow = context;
    return actor->id != HERO_ID && try_target(blow, machine_of(blow->game, actor));
}

/* Most blows are meant for the hero alone, and need no search. */
static void strike(Game *game, Machine *striker)
{
    const Hits *hits = game->hits;
    for (int i = 0; i < striker->state->area_count; i++) {
        Blow blow = {game, striker, &striker->state->areas[i], MAX_AREA_CONTACTS};
        if (!blow.area->strikes || !hits_area_is_live(striker, blow.area)) {
            continue;
        }
        try_target(&blow, game->machines->hero);
        if (blow.area->strikes & hits->taken) {
            Box wide = box_grown(hit_area_box(blow.area, striker->actor), hits->overhang);
            actor_grid_find(&game->world.actors, wide, try_event, &blow);
        }
    }
}

static int compare_contacts(const void *left, const void *right)
{
    const Contact *a = left;
    const Contact *b = right;
    return a->striker.id != b->striker.id ? sign_int(a->striker.id - b->striker.id)
                                          : sign_int(a->target.id - b->target.id);
}

/* Two actors make one contact each way, however many of their areas meet. */
static void merge_contacts(Contacts *contacts)
{
    if (contacts->count < 2) {
        return;
    }
    qsort(contacts->items, (size_t)contacts->count, sizeof(Contact), compare_contacts);
    Contact *last = contacts->items;
    for (int i = 1; i < contacts->count; i++) {
        if (compare_contacts(last, &contacts->items[i]) == 0) {
            last->flags |= contacts->items[i].flags;
        } else {
            *++last = contacts->items[i];
        }
    }
    contacts->count = (int)(last - contacts->items) + 1;
}

typedef struct Report {
    const Contact *contact;
    const Party *own, *other;
} Report;

static void push_hit(lua_State *lua, const void *context)
{
    const Report *report = context;
    const Hits *hits = game_of(lua)->hits;
    const Party *other = report->other;
    lua_newtable(lua);
    actors_push(lua, other->machine->actor);
    lua_setfield(lua, -2, "other");
    machine_push_data(lua, other->machine);
    lua_setfield(lua, -2, "data");
    put_int(lua, "x", other->centre.x - report->own->centre.x);
    put_int(lua, "y", other->centre.y - report->own->centre.y);
    put_int(lua, "z", other->z - report->own->z);
    put_int(lua, "speed_x", other->speed.x);
    put_int(lua, "speed_y", other->speed.y);
    put_int(lua, "weight", other->weight);
    put_bool(lua, "first",
             !hits->before.count ||
                 !bsearch(report->contact, hits->before.items, (size_t)hits->before.count,
                          sizeof(Contact), compare_contacts));
    lua_newtable(lua);
    for (int i = 0; i < hits->flags.count; i++) {
        if (report->contact->flags >> i & 1) {
            put_bool(lua, hits->flags.names[i], true);
        }
    }
    lua_setfield(lua, -2, "flags");
}

static void tell(Game *game, Cue cue, Report report)
{
    machine_tell(game->lua, report.own->machine,
                 (Occasion){.cue = cue,
                            .flags = report.contact->flags,
                            .push_detail = push_hit,
                            .context = &report});
}

/* What is attached follows only now, when its holder has made its move. */
static void follow_holders(Game *game)
{
    const Machines *machines = game->machines;
    for (int i = 0, count = machines->count; i < count; i++) {
        Machine *machine = machines->awake[i];
        if (machine->state && machine->state->controls.drive == DRIVE_FOLLOW &&
            machine->actor->id != HERO_ID) {
            machine_follow(game, machine);
        }
    }
}

/* Whether a scene holds one of the two still, so that they can neither meet nor part. */
static bool is_held(Game *game, const Contact *contact)
{
    const Actor *striker = actors_by_id(game, contact->striker.id);
    const Actor *target = actors_by_id(game, contact->target.id);
    const Machine *one = striker ? machine_of(game, striker) : nullptr;
    const Machine *other = target ? machine_of(game, target) : nullptr;
    return one && other && !(machine_is_active(game, one) && machine_is_active(game, other));
}

/* Such contacts go on after the scene, and are not `first` again. */
static void keep_held_contacts(Game *game)
{
    Hits *hits = game->hits;
    for (int i = 0; i < hits->before.count; i++) {
        if (hits->now.count < MAX_CONTACTS && is_held(game, &hits->before.items[i])) {
            add_contact(game, hits->before.items[i]);
        }
    }
    merge_contacts(&hits->now);
}

static void tick_hits(Game *game)
{
    const Machines *machines = game->machines;
    Hits *hits = game->hits;
    follow_holders(game);
    Contacts spare = hits->before;
    hits->before = hits->now;
    hits->now = (Contacts){.items = spare.items, .capacity = spare.capacity};
    for (int i = 0; i < machines->count; i++) {
        Machine *machine = machines->awake[i];
        if (machine_is_active(game, machine) && machine->state->strikes) {
            strike(game, machine);
        }
    }
    merge_contacts(&hits->now);
    for (int i = 0; i < hits->now.count; i++) {
        const Contact *contact = &hits->now.items[i];
        tell(game, CUE_HIT, (Report){contact, &contact->target, &contact->striker});
        tell(game, CUE_STRIKE, (Report){contact, &contact->striker, &contact->target});
    }
    if (game->busy) {
        keep_held_contacts(game);
    }
}

static void forget_map(Game *game)
{
    Hits *hits = game->hits;
    hits->now.count = hits->overhang = 0;
    hits->taken = 0;
}

static void open_hits(Game *game, Error *)
{
    game->hits = arena_new(game->arena, sizeof(Hits));
}

const Feature hits_feature = {
    .name = "hits", .open = open_hits, .leave_map = forget_map, .tick = tick_hits};
