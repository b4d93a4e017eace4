#include "game/client/table.h"
#include "support/base_game.h"

#include "engine/gfx/internal.h"
#include "game/client/shell/shell.h"
#include "game/script/scripts.h"
#include "game/script/viewer.h"
#include "game/sim/ahead/ahead.h"

static struct {
    Table table;
    Content *content;
    OrrThreads *threads;
    OrrSolar *solar;
    OrrWindow *window;
    OrrGfx *gfx;
    Play play;
    OrrArena snapshot;
    uint64_t requests;
    Ahead *ahead;
    Viewer *viewer;
    OrrTime span_asked;
    Event refusal;
    bool wants_game, has_news;
    double now_s;
} the;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker names them. */
void __real_orr_gfx_end(OrrGfx *gfx);

/* Only the layout is read here, and GL would take two fifths of the time. It is given the frames
 * under a sanitizer, which may find fault with them. */
void __wrap_orr_gfx_end(OrrGfx *gfx)
{
#ifdef TEST_UNDER_ASAN
    __real_orr_gfx_end(gfx);
#else
    (the.table.needs_pixels ? __real_orr_gfx_end : orr_gfx_skip)(gfx);
#endif
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void count_request(void)
{
    the.requests++;
    the.has_news = true;
}

static bool command(void *context, const Command *given)
{
    Table *table = context;
    if (table->ring_is_full)
        return false;
    count_request();
    Reason reason = sim_command(table->sim, given);
    if (reason)
        the.refusal = (Event){.kind = EVENT_REFUSED, .reason = reason, .place = given->place};
    return true;
}

static void run(void *context, bool running)
{
    ((Table *)context)->running = running;
    count_request();
}

static bool advance(Table *table, OrrTime duration)
{
    OrrPulse *pulse = sim_pulse(table->sim);
    the.has_news = true;
    return orr_pulse_advance(pulse, orr_pulse_date(pulse) + duration);
}

static void step(void *context)
{
    advance(context, ((Table *)context)->clock.tick);
    count_request();
}

static void configure(void *context, const ClockSettings *settings)
{
    Table *table = context;
    table->clock = *settings;
    sim_set_urgencies(table->sim, PLAYER, &settings->urgencies);
    count_request();
}

static void new_game(void *context, const GameSetup *setup)
{
    ((Table *)context)->setup = *setup;
    the.wants_game = true;
}

static void quit(void *context)
{
    ((Table *)context)->quit = true;
}

static void travel(void *context, const Travel *travel)
{
    (void)context;
    (void)travel;
    count_request();
}

static void list_saves(void *context)
{
    (void)context;
}

static void look_ahead(void *context, OrrTime span)
{
    ((Table *)context)->forecasts_asked++;
    the.span_asked = span;
}

static Sheet card(void *context, Subject subject)
{
    (void)context;
    return viewer_card(the.viewer, subject);
}

static Sheet page(void *context, uint32_t panel)
{
    (void)context;
    return viewer_screen(the.viewer, panel);
}

static Sheet choices(void *context, const Story *story)
{
    (void)context;
    return viewer_choices(the.viewer, story);
}

static Tints tints(void *context, uint32_t overlay)
{
    (void)context;
    return viewer_overlay(the.viewer, overlay);
}

static void answer_with_forecast(Table *table)
{
    OrrError error;
    Ahead *ahead = ahead_begin(&(AheadDef){table->screen->snapshot, &script_extension,
                                           &the.play.setup.settings, the.span_asked},
                               &error);
    ck_assert_msg(ahead, "%s", error.message);
    client_show_forecast(table->client, ahead_run(ahead, INT64_MAX));
    ahead_destroy(the.ahead);
    the.ahead = ahead;
    the.span_asked = 0;
}

static void sit_at(Table *table, const Play *play)
{
    client_begin_game(table->client, NULL);
    play_end(&the.play);
    the.play = *play;
    table->sim = play->sim;
    if (table->client->def.link.card) {
        viewer_destroy(the.viewer);
        the.viewer = viewer_create(content_rules(the.content), &the.play.setup.settings);
    }
    client_begin_game(table->client, play->atlas);
    the.requests = 0;
    the.span_asked = 0;
    the.wants_game = table->running = false;
    the.has_news = true;
}

static void begin_game(Table *table)
{
    OrrError error;
    Play play = {.content = the.content};
    ck_assert_msg(play_begin(&play, &table->setup, SEAT_HUMAN, &error), "%s", error.message);
    sit_at(table, &play);
}

static bool hear(void *context, const Event *event)
{
    client_hear(((Table *)context)->client, event);
    return true;
}

bool table_load(Table *table, const char *path)
{
    Play play = {.content = the.content};
    if (!play_load(&play, path, NULL))
        return false;
    sit_at(table, &play);
    return true;
}

const Play *table_play(void)
{
    return &the.play;
}

static void draw_frame(Table *table)
{
    if (the.wants_game)
        begin_game(table);
    if (the.has_news) {
        the.has_news = false;
        orr_arena_reset(&the.snapshot);
        const Snapshot *snapshot = sim_snapshot(table->sim, PLAYER, true, &the.snapshot);
        if (the.viewer)
            viewer_show(the.viewer, snapshot);
        client_show(table->client, snapshot,
                    (ClockState){table->running, 1000000000 / TICKS_PER_SECOND, the.requests,
                                 table->timeline});
        sim_send_events(table->sim, PLAYER, hear, table);
    }
    if (the.refusal.reason)
        client_hear(table->client, &the.refusal);
    the.refusal.reason = REASON_NONE;
    the.now_s += 1.0 / 60;
    OrrInput *input = &table->input;
    orr_solar_run_year(the.solar);
    client_draw(table->client, input, the.now_s);
    if (the.span_asked && !table->forecast_is_slow)
        answer_with_forecast(table);
    client_use_spare_time(table->client, table->is_hurried ? 0 : INT64_C(60000000000));
    *input = (OrrInput){.mouse_x = input->mouse_x,
                        .mouse_y = input->mouse_y,
                        .shift = input->shift,
                        .control = input->control};
}

void table_draw(Table *table)
{
    for (int i = 0; i < 3; i++) {
        map_settle(table->screen->map);
        draw_frame(table);
    }
}

void table_draw_after(Table *table, double seconds)
{
    the.now_s += seconds;
    draw_frame(table);
}

void table_wait(Table *table, double seconds)
{
    draw_frame(table);
    the.now_s += seconds;
    table_draw(table);
}

void table_close(void)
{
    if (!the.table.client)
        return;
    client_destroy(the.table.client);
    ahead_destroy(the.ahead);
    viewer_destroy(the.viewer);
    play_end(&the.play);
    orr_threads_shutdown(the.threads);
    orr_solar_destroy(the.solar);
    orr_gfx_destroy(the.gfx);
    orr_window_close(the.window);
    content_destroy(the.content);
    orr_arena_release(&the.snapshot);
    memset(&the, 0, sizeof the);
}

static int64_t read_time(void *context)
{
    (void)context;
    return (int64_t)(the.now_s * 1e9);
}

static void never_sleep(void *context, int64_t duration_ns)
{
}

static void skip_years(Table *table, int32_t years)
{
    begin_game(table);
    sim_command(table->sim, &(Command){COMMAND_AUTOPILOT, .with.toggle.on = true});
    advance(table, years * ORR_YEAR);
    sim_command(table->sim, &(Command){COMMAND_AUTOPILOT});
    sim_send_events(table->sim, PLAYER, hear, table);
}

Table *table_open(TableDef def)
{
    Table *table = &the.table;
    OrrError error;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    const char *mods[] = {NO_SCRIPTS, PLAIN_RULES, def.mod};
    the.content =
        scripts_load_content(&(ContentDef){mods + (def.whole_game ? 2 : 0),
                                           (uint32_t)(2 * !def.whole_game + (def.mod != NULL)),
                                           .language = def.language},
                             &error);
    ck_assert_msg(the.content, "%s", error.message);
    the.window = orr_window_open(
        &(OrrWindowDef){
            .title = "client", .width = def.width, .height = def.height, .hidden = true},
        &error);
    ck_assert_msg(the.window, "%s", error.message);
    the.gfx = orr_gfx_create(the.window, &error);
    ck_assert_msg(the.gfx, "%s", error.message);
    the.threads = orr_threads_start(&(OrrThreadsDef){.has_window = true});
    the.solar = orr_solar_create(&(OrrSolarDef){.clock = {read_time, never_sleep}});

    const StartRules *start = &content_rules(the.content)->campaign.start;
    GameSetup setup = {1, (uint32_t)start->systems, (uint32_t)start->rivals, start->difficulty};
    table->client =
        client_create(&(ClientDef){the.window,
                                   the.gfx,
                                   the.content,
                                   the.threads,
                                   the.solar,
                                   {table, command, run, step, configure, .travel = travel,
                                    .new_game = new_game, .quit = quit, .list_saves = list_saves,
                                    .card = def.shows_scripts ? card : NULL, .page = page,
                                    .choices = choices, .tints = tints, .look_ahead = look_ahead},
                                   def.settings_path,
                                   setup,
                                   def.flags},
                      &error);
    ck_assert_msg(table->client, "%s", error.message);
    table->screen = &table->client->screen;
    map_set_quality(table->screen->map, MAP_QUALITY_LOW);
    atexit(table_close);
    if (!def.at_menu)
        client_new_game(table->client, &setup);
    if (def.years > 0)
        skip_years(table, def.years);
    table_draw(table);
    return table;
}

bool table_run(Table *table, OrrTime duration)
{
    screen_set_running(table->screen, true);
    bool stopped = !advance(table, duration);
    table->running = false;
    table_wait(table, 1);
    return stopped;
}

const char *table_screen_name(const Table *table)
{
    return table->client->navigation.current->name;
}

const OrrWidget *table_widget(const Table *table, const char *id)
{
    const OrrWidget *widget = orr_ui_find(table->screen->ui, id);
    ck_assert_msg(widget, "no widget \"%s\" is in sight", id);
    return widget;
}

const OrrWidget *table_text(const Table *table, const char *part)
{
    for (uint32_t i = 0; i < orr_ui_widget_count(table->screen->ui); i++)
        if (strstr(orr_ui_widget(table->screen->ui, i)->text, part))
            return orr_ui_widget(table->screen->ui, i);
    return NULL;
}

void table_assert_nothing_clipped(const Table *table)
{
    for (uint32_t i = 0; i < orr_ui_widget_count(table->screen->ui); i++) {
        const OrrWidget *widget = orr_ui_widget(table->screen->ui, i);
        ck_assert_msg(!widget->clipped, "%s: \"%s\" is cut short", table_screen_name(table),
                      widget->text);
    }
}

void table_assert_all_worded(const Table *table)
{
    for (uint32_t i = 0; i < orr_ui_widget_count(table->screen->ui); i++) {
        const char *text = orr_ui_widget(table->screen->ui, i)->text;
        bool has_key = false;
        for (const char *dot = strchr(text, '.'); dot; dot = strchr(dot + 1, '.'))
            has_key |=
                dot > text && dot[-1] >= 'a' && dot[-1] <= 'z' && dot[1] >= 'a' && dot[1] <= 'z';
        ck_assert_msg(!has_key && !strchr(text, '{'), "%s: \"%s\" is not worded",
                      table_screen_name(table), text);
    }
}

void table_point_at(Table *table, OrrVec2 at)
{
    OrrInput *input = &table->input;
    float scale = orr_gfx_scale(the.gfx);
    input->mouse_dx = at.x * scale - input->mouse_x;
    input->mouse_dy = at.y * scale - input->mouse_y;
    input->mouse_x += input->mouse_dx;
    input->mouse_y += input->mouse_dy;
    draw_frame(table);
}

void table_point(Table *table, const char *id)
{
    OrrRect rect = table_widget(table, id)->rect;
    table_point_at(table, (OrrVec2){rect.x + rect.width / 2, rect.y + rect.height / 2});
}

void table_point_on_map(Table *table, Place place)
{
    OrrVec2 at;
    ck_assert_msg(map_project(table->screen->map, place, &at), "%s is not on the map",
                  name_of_place(table->screen, place));
    table_point_at(table, at);
}

void table_press(Table *table, OrrMouseButton button)
{
    table->input.mouse[button] = (OrrButton){.pressed = true, .released = true};
    table->input.clicks = 1;
    table_draw(table);
}

void table_click(Table *table, const char *id)
{
    table_point(table, id);
    table_press(table, ORR_MOUSE_LEFT);
}

void table_key(Table *table, OrrKey key)
{
    table->input.keys[key] = (OrrButton){.pressed = true, .released = true, .repeated = true};
    if (key < ORR_KEY_ESCAPE && !table->input.control)
        table->input.text[0] = (char)key;
    table_draw(table);
}

void table_type(Table *table, const char *text)
{
    orr_text_copy(table->input.text, sizeof table->input.text, text);
    table_draw(table);
}

const Fleet *table_fleet(const Table *table, Role role)
{
    const Snapshot *snapshot = table->screen->snapshot;
    uint32_t at = 0;
    while (at < snapshot->fleet_count && snapshot->fleets[at].stats.role != role)
        at++;
    ck_assert_msg(at < snapshot->fleet_count, "no %s fleet", snapshot->rules->roles[role].id);
    return &snapshot->fleets[at];
}

Place table_body(const Table *table, const char *id)
{
    return place_at(PLACE_BODY, 0, atlas_find_body(&table->screen->atlas->systems[0], id));
}
