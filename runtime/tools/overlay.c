#include "runtime/tools/overlay.h"

#include <stdlib.h>
#include <string.h>

#include "events/inspect/actor_report.h"
#include "events/kit/hits.h"
#include "events/world/zones.h"

static constexpr uint32_t COLOR_WALL = 0x48ff3048;
static constexpr uint32_t COLOR_SPECIAL_GROUND = 0x4030a0ff;
static constexpr uint32_t COLOR_ASKED = 0x80ffe040;
static constexpr uint32_t COLOR_SOLID = 0xffffa040;
static constexpr uint32_t COLOR_STRIKES = 0xffff4060;
static constexpr uint32_t COLOR_TAKES = 0xff40e0e0;
static constexpr uint32_t COLOR_RIM = 0xa0000000;
static constexpr uint32_t COLOR_UNDERFOOT = 0x38ffffff;
static constexpr uint32_t COLOR_ZONE = 0xffc890ff;

/* In a crowd, more than these would hide everything and slow the game. */
enum { MOST_LABELS = 60, MOST_SHAPES = 3000, PICK_REACH = 8 * SUBPIXELS, CARD_COLUMNS = 56 };

typedef struct Drawing {
    Workbench *bench;
    int count;
} Drawing;

/* Subpixels. */
static Box view_of(const Workbench *bench)
{
    const Scene *scene = &bench->session->scene;
    return box_at(scene->camera.x * SUBPIXELS, scene->camera.y * SUBPIXELS,
                  scene->canvas.width * SUBPIXELS, scene->canvas.height * SUBPIXELS);
}

static Point convert(Point point, Box from, Box to)
{
    return (Point){
        to.left + (int)(((int64_t)point.x - from.left) * box_width(to) / box_width(from)),
        to.top + (int)(((int64_t)point.y - from.top) * box_height(to) / box_height(from))};
}

static Point on_window(const Workbench *bench, Point place)
{
    return convert(place, view_of(bench), bench->ui.window->game_area);
}

static Box box_on_window(const Workbench *bench, Box box)
{
    Point first = on_window(bench, (Point){box.left, box.top});
    Point last = on_window(bench, (Point){box.right, box.bottom});
    return (Box){first.x, first.y, max_int(last.x, first.x + 1), max_int(last.y, first.y + 1)};
}

static void fill_pixels(Workbench *bench, Box box, uint32_t color)
{
    ui_fill_pixels(&bench->ui, box_intersection(box, bench->ui.window->game_area), color);
}

static void fill(Workbench *bench, Box box, uint32_t color)
{
    fill_pixels(bench, box_on_window(bench, box), color);
}

static void frame_pixels(Workbench *bench, Box box, int thickness, uint32_t color)
{
    fill_pixels(bench, ui_cut_top(&box, thickness), color);
    fill_pixels(bench, ui_cut_bottom(&box, thickness), color);
    fill_pixels(bench, ui_cut_left(&box, thickness), color);
    fill_pixels(bench, ui_cut_right(&box, thickness), color);
}

/* With a dark rim, so that it shows on any ground. */
static void outline(Workbench *bench, Box box, uint32_t color)
{
    box = box_on_window(bench, box);
    frame_pixels(bench, (Box){box.left - 1, box.top - 1, box.right + 1, box.bottom + 1},
                 bench->ui.scale + 2, COLOR_RIM);
    frame_pixels(bench, box, bench->ui.scale, color);
}

/* Centred under `place`. */
static void label(Workbench *bench, Point place, const char *text, uint32_t color)
{
    Point corner = on_window(bench, place);
    int scale = bench->ui.scale;
    if (text[0]) {
        ui_label(&bench->ui,
                 (Point){corner.x / scale - (ui_width(text) + GAP) / 2, corner.y / scale + 1}, text,
                 color);
    }
}

static uint32_t color_of_cell(const World *world, Point cell)
{
    int terrain = world_terrain(world, cell);
    if (relief_kind(world, terrain)) {
        return COLOR_SPECIAL_GROUND;
    }
    return terrain >= TERRAIN_WALL ? COLOR_WALL : 0;
}

/* By runs, because a mask can have a cell for each pixel. */
static void draw_terrain(Workbench *bench)
{
    const World *world = &bench->game->world;
    Box cells = box_intersection(world_cells_under(world, view_of(bench)), world_all_cells(world));
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left, end = x; x < cells.right; x = end) {
            uint32_t color = color_of_cell(world, (Point){x, y});
            while (end < cells.right && color_of_cell(world, (Point){end, y}) == color) {
                end++;
            }
            if (color) {
                fill(bench,
                     box_union(world_cell_box(world, (Point){x, y}),
                               world_cell_box(world, (Point){end - 1, y})),
                     color);
            }
        }
    }
}

static void draw_questions(Workbench *bench)
{
    const Game *game = bench->game;
    const Point *asked;
    for (int i = actor_report_questions(game, &asked) - 1; i >= 0; i--) {
        if (box_holds(world_all_cells(&game->world), asked[i])) {
            fill(bench, world_cell_box(&game->world, asked[i]), COLOR_ASKED);
        }
    }
}

static void draw_tiles_underfoot(Workbench *bench)
{
    const World *world = &bench->game->world;
    Box cells = world_cells_under(world, actor_box(&world->hero));
    fill(bench,
         box_union(world_cell_box(world, (Point){cells.left, cells.top}),
                   world_cell_box(world, (Point){cells.right - 1, cells.bottom - 1})),
         COLOR_UNDERFOOT);
}

static void draw_edge(Workbench *bench, Point from, Point to, uint32_t color)
{
    SDL_Renderer *renderer = bench->ui.window->renderer;
    SDL_Rect area = ui_rect(bench->ui.window->game_area);
    from = on_window(bench, from);
    to = on_window(bench, to);
    if (!SDL_IntersectRectAndLine(&area, &from.x, &from.y, &to.x, &to.y)) {
        return;
    }
    SDL_SetRenderDrawColor(renderer, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color, 255);
    bool steep = abs(to.y - from.y) > abs(to.x - from.x);
    for (int i = 0; i < bench->ui.scale; i++) {
        Point shift = {steep ? i : 0, steep ? 0 : i};
        SDL_RenderDrawLine(renderer, from.x + shift.x, from.y + shift.y, to.x + shift.x,
                           to.y + shift.y);
    }
}

static bool draw_zone(const Zone *zone, void *context)
{
    Drawing *drawing = context;
    Workbench *bench = drawing->bench;
    uint32_t color = zone == zones_current(bench->game) ? COLOR_TEXT : COLOR_ZONE;
    for (int i = 0; i < zone->corner_count; i++) {
        draw_edge(bench, zone->corners[i], zone->corners[(i + 1) % zone->corner_count], color);
    }
    Box shown = box_intersection(zone->bounds, view_of(bench));
    if (drawing->count < MOST_LABELS) {
        label(bench, (Point){shown.left + box_width(shown) / 2, shown.top}, zone->name, color);
    }
    return ++drawing->count == MOST_SHAPES;
}

static void draw_hit_areas(Workbench *bench, const Machine *machine)
{
    for (int i = 0; i < machine->state->area_count; i++) {
        const HitArea *area = &machine->state->areas[i];
        if (hits_area_is_live(machine, area)) {
            uint32_t color = area->strikes ? COLOR_STRIKES : COLOR_TAKES;
            fill(bench, hit_area_box(area, machine->actor), (color & 0xffffff) | 0x50000000);
            outline(bench, hit_area_box(area, machine->actor), color);
        }
    }
}

static bool draw_actor(Actor *actor, void *context)
{
    Drawing *drawing = context;
    Workbench *bench = drawing->bench;
    const Machine *machine = machine_of(bench->game, actor);
    uint32_t color = actor->id == HERO_ID ? COLOR_GOOD : actor->solid ? COLOR_SOLID : COLOR_ACCENT;
    if (machine) {
        draw_hit_areas(bench, machine);
    }
    Box box = actor_box(actor);
    outline(bench, box, color);
    if (drawing->count < MOST_LABELS) {
        label(bench, (Point){actor->centre.x, box.bottom},
              machine ? machine->state->name : actor_report_name(actor),
              machine ? COLOR_TEXT : color);
    }
    return ++drawing->count == MOST_SHAPES;
}

void overlay_draw_world(Workbench *bench)
{
    const World *world = &bench->game->world;
    draw_terrain(bench);
    draw_tiles_underfoot(bench);
    draw_questions(bench);
    zones_find(world->map, view_of(bench), draw_zone, &(Drawing){bench, 0});
    actor_grid_find(&world->actors, view_of(bench), draw_actor, &(Drawing){bench, 0});
}

static void draw_figure(Workbench *bench, Box *room, const char *text, uint32_t color)
{
    Box row = ui_cut_top(room, ROW);
    if (box_height(row) == ROW) {
        Box ground = ui_cut_left(&row, ui_width(text) + GAP);
        ui_fill(&bench->ui, ground, COLOR_PANEL);
        ui_cut_left(&ground, GAP / 2);
        ui_text(&bench->ui, ground, text, color);
    }
}

void overlay_draw_figures(Workbench *bench, Box *room)
{
    const Game *game = bench->game;
    const Actor *hero = &game->world.hero;
    Point tile = world_cell_at(&game->world, hero->centre);
    Path place = path_format("%s, tile %d, %d, terrain %d", game->world.map->name, tile.x, tile.y,
                             world_terrain(&game->world, tile));
    draw_figure(bench, room, place.text, COLOR_TEXT);
    Path position = path_format("x %d  y %d  z %d", hero->centre.x, hero->centre.y, hero->z);
    draw_figure(bench, room, position.text, COLOR_GOOD);
    const Zone *zone = zones_current(game);
    if (zone) {
        Path text = path_format("%s%s%s, floor %d", zone_kind_name(zone->kind),
                                zone->name[0] ? " " : "", zone->name, zone->floor);
        draw_figure(bench, room, text.text, COLOR_ZONE);
    }
    const Tasks *tasks = &game->tasks;
    int used = tasks->most_used_frame == game->frame ? tasks->most_used : 0;
    Path budget = path_format("budget %d of %d, frame %d", used, tasks->budget, game->frame);
    draw_figure(bench, room, budget.text, used >= tasks->budget ? COLOR_ERROR : COLOR_FAINT);
    ui_cut_top(room, GAP);
}

void overlay_mark_actor(Workbench *bench, const Actor *actor)
{
    outline(bench, actor_box(actor), COLOR_WARNING);
}

bool overlay_draw_actor(Workbench *bench, Actor *actor, Box *room)
{
    enum { KEY_COLUMNS = 11 };
    Ui *ui = &bench->ui;
    PathList lines = {};
    actor_report(bench->game, actor, &lines);
    int width = min_int(CARD_COLUMNS * COLUMN, box_width(*room));
    int rows = 0;
    for (int i = 0; i < lines.count; i++) {
        rows +=
            ui_count_rows(strchr(lines.paths[i], ':') + 2, width - 2 * GAP - KEY_COLUMNS * COLUMN);
    }
    Box panel = ui_cut_panel(room, rows);
    panel.right = panel.left + width;
    Box values =
        ui_panel(ui, panel, values_name_actor(actor).text, COLOR_WARNING, "click to close");
    Box keys = ui_cut_left(&values, KEY_COLUMNS * COLUMN);
    for (int i = 0; i < lines.count; i++) {
        char *value = lines.paths[i];
        keys.top = values.top;
        ui_text(ui, keys, strsep(&value, ":"), COLOR_FAINT);
        ui_paragraph(ui, &values, value + 1, COLOR_TEXT);
    }
    path_list_free(&lines);
    return ui_click(ui, panel);
}

typedef struct Pick {
    Point place;
    Actor *nearest;
    int64_t distance;
} Pick;

static bool keep_nearest(Actor *actor, void *context)
{
    Pick *pick = context;
    int64_t distance =
        (int64_t)abs(actor->centre.x - pick->place.x) + abs(actor->centre.y - pick->place.y);
    if (!pick->nearest || distance < pick->distance) {
        *pick = (Pick){pick->place, actor, distance};
    }
    return false;
}

/* A sprite is larger than its box, so a click near one counts. */
Actor *overlay_pick(const Workbench *bench)
{
    Box area = bench->ui.window->game_area;
    if (!box_holds(area, bench->ui.mouse)) {
        return nullptr;
    }
    Pick pick = {.place = convert(bench->ui.mouse, area, view_of(bench))};
    actor_grid_find(&bench->game->world.actors,
                    box_around(pick.place, (Point){PICK_REACH, PICK_REACH}), keep_nearest, &pick);
    return pick.nearest;
}
