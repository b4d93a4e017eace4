/* Joins the client to the session: its requests one way, and the session's news the other. */
#include "game/app/app.h"

#include <orrery/text.h>

/* Gives false if it could not be saved. */
static bool end_campaign(App *app, OrrError *error)
{
    if (!app->session)
        return true;
    bool saved = app_finish_campaign(app, SAVE_LEFT, error);
    client_begin_game(app->client, NULL);
    look_ahead_destroy(app->look_ahead);
    app->look_ahead = NULL;
    viewer_destroy(app->viewer);
    app->viewer = NULL;
    session_close(app->session);
    app->session = NULL;
    app->has_date = false;
    return saved;
}

static void show_forecast(void *app, const Forecast *forecast)
{
    client_show_forecast(((App *)app)->client, forecast);
    app_stay_awake(app);
}

static void on_loaded(void *context, const Atlas *atlas)
{
    App *app = context;
    if (app->mods.carry == CARRY_LOADING) {
        app->mods.carry = CARRY_LANDING;
        app->mods.bookmark = client_bookmark(app->client);
        app->saves.was_played = false; /* it has just been saved */
    }
    SaveResult left = {.order.kind = SAVE_LEFT};
    left.written = end_campaign(app, &left.error);
    app_adopt_mods(app);
    app->session = app->arrival.session;
    app->arrival.session = NULL;
    app->arrival.must_load = false;
    app->saves.was_loaded = app->arrival.path[0];
    app->viewer = viewer_create(content_rules(app->content), session_settings(app->session));
    app->look_ahead = look_ahead_create(&(LookAheadDef){
        app->solar, app->threads, session_settings(app->session), show_forecast, app});
    client_begin_game(app->client, atlas);
    client_restore_checklist_progress(app->client, session_checklist_progress(app->session));
    client_tell_of_loss(app->client, session_lost(app->session));
    if (!left.written)
        app_saved(app, &left);
    app_stay_awake(app);
}

static void give_up(void *context, const char *message)
{
    App *app = context;
    orr_fail(&app->error, "%s", message);
    app->failed = true;
    app_quit(app);
}

static void on_failed(void *context, const char *message)
{
    App *app = context;
    app->arrival.failed = true;
    if (app->mods.carry == CARRY_LOADING) {
        app_carrying_failed(app, message);
        return;
    }
    client_game_failed(app->client, message);
    app_stay_awake(app);
    if (app->arrival.must_load)
        give_up(app, message);
}

void app_poll(App *app)
{
    if (app->session)
        session_poll(app->session);
    if (app->arrival.session || app->session)
        client_show_progress(
            app->client,
            session_progress(app->arrival.session ? app->arrival.session : app->session));
    if (app->arrival.session && app->mods.carry != CARRY_DUE)
        session_poll(app->arrival.session);
    if (app->arrival.failed) {
        session_close(app->arrival.session);
        app->arrival.session = NULL;
        app->arrival.failed = false;
    }
}

static void on_view(void *context, const SessionView *view)
{
    App *app = context;
    if (app->has_date && app->date != view->snapshot->date)
        app_note_play(app);
    app->has_date = true;
    app->date = view->snapshot->date;
    viewer_show(app->viewer, view->snapshot);
    client_show(app->client, view->snapshot, view->clock);
    if (app->mods.carry == CARRY_LANDING)
        app_finish_carrying(app);
    look_ahead_see(app->look_ahead, view);
    app_stay_awake(app);
}

static void on_event(void *context, const Event *event)
{
    App *app = context;
    client_hear(app->client, event);
    app_stay_awake(app);
}

static void on_arrival(void *context, const Event *log, uint32_t count, const char *fault)
{
    App *app = context;
    client_arrive(app->client, log, count, fault);
    app_stay_awake(app);
}

static void on_recovery_failed(void *context, const char *message)
{
    App *app = context;
    orr_log("Play is not being kept against a crash: %s", message);
    client_tell_of_disk(app->client, message);
    app_stay_awake(app);
}

static void on_date(void *context, SystemId system, OrrTime date)
{
    App *app = context;
    app->date_events++;
    client_date_changed(app->client, system, date);
}

/* Any thread: there is news that a main thread which idles should not sleep on. */
static void app_wake(void *context)
{
    App *app = context;
    atomic_store(&app->year.woken, true);
    orr_window_wake(app->window);
}

void app_open_arriving(App *app, OrrTime skip_to)
{
    app->arrival.session = session_open(
        &(SessionDef){.content = app_next_content(app),
                      .threads = app->threads,
                      .setup = app->arrival.next_setup,
                      .skip_to = skip_to,
                      .listener = {on_loaded, on_failed, on_view, on_event, on_date, app_wake, app,
                                   app_saved, give_up, on_arrival, on_recovery_failed},
                      .load_path = app->arrival.path[0] ? app->arrival.path : NULL,
                      .journal_path = app->flags.game.journal.text,
                      .mind = app->flags.game.mind.text,
                      .asked = app->arrival.must_load ? &app->asked_settings : NULL,
                      .saves_folder = app->saves.folder[0] ? app->saves.folder : NULL});
}

static void begin_campaign(void *context);

/* The client asks in the middle of drawing the old campaign, so the change waits for Venus. */
static void book_campaign(App *app)
{
    app_abandon_carrying(app);
    orr_solar_cancel(app->solar, app->arrival.next_campaign);
    OrrBookingDef def = {.planet = ORR_VENUS, .run = begin_campaign, .context = app};
    OrrError error;
    if (!orr_solar_book(app->solar, &def, &app->arrival.next_campaign, &error))
        client_game_failed(app->client, error.message);
    app_stay_awake(app);
}

static void begin_campaign(void *context)
{
    App *app = context;
    app_abandon_carrying(app);
    /* The file that is being written may be the very one to load. */
    if (app->session && session_is_saving(app->session)) {
        book_campaign(app);
        return;
    }
    session_close(app->arrival.session);
    orr_text_copy(app->arrival.path, sizeof app->arrival.path, app->arrival.next_path);
    bool skips = app->arrival.campaigns_begun++ == 0 && app->flags.skip_to.given;
    app_open_arriving(app, skips ? app->flags.skip_to.time : INT64_MIN);
}

static void ask_for_campaign(void *context, const GameSetup *setup)
{
    App *app = context;
    app->arrival.next_setup = *setup;
    app->arrival.next_path[0] = '\0';
    book_campaign(app);
}

static void ask_to_load(void *context, const char *path)
{
    App *app = context;
    if (path)
        orr_text_copy(app->arrival.next_path, sizeof app->arrival.next_path, path);
    else
        save_folder_path(app->saves.folder, SAVE_QUICK, "", app->arrival.next_path);
    book_campaign(app);
}

static bool give_command(void *context, const Command *command)
{
    App *app = context;
    /* Those of one frame come of one click, and are undone as one. */
    uint64_t frame = orr_solar_stats(app->solar).frames + 1;
    if (!app->session ||
        !(frame == app->commanded_in_frame ? session_join_command : session_command)(app->session,
                                                                                     command))
        return false;
    app->commanded_in_frame = frame;
    app_note_play(app);
    app_interrupt_carrying(app);
    return true;
}

static void run_clock(void *context, bool running)
{
    App *app = context;
    app_interrupt_carrying(app);
    if (app->session)
        session_run(app->session, running);
}

static void step_clock(void *context)
{
    App *app = context;
    app_interrupt_carrying(app);
    if (app->session)
        session_step(app->session);
}

static void travel(void *context, const Travel *travel)
{
    App *app = context;
    if (!app->session)
        return;
    session_travel(app->session, travel);
    app_note_play(app);
    app_interrupt_carrying(app);
}

static void configure_clock(void *context, const ClockSettings *settings)
{
    App *app = context;
    if (app->session)
        session_configure(app->session, settings);
}

static Sheet make_card(void *app, Subject subject)
{
    return viewer_card(((App *)app)->viewer, subject);
}

static Sheet make_page(void *app, uint32_t panel)
{
    return viewer_screen(((App *)app)->viewer, panel);
}

static Sheet make_choices(void *app, const Story *story)
{
    return viewer_choices(((App *)app)->viewer, story);
}

static Tints make_tints(void *app, uint32_t overlay)
{
    return viewer_overlay(((App *)app)->viewer, overlay);
}

static void ask_for_forecast(void *app, OrrTime span)
{
    look_ahead_ask(((App *)app)->look_ahead, span);
}

static void quit(void *app)
{
    app_quit(app);
}

Link app_link(App *app)
{
    return (Link){.context = app,
                  .command = give_command,
                  .run = run_clock,
                  .step = step_clock,
                  .configure = configure_clock,
                  .travel = travel,
                  .new_game = ask_for_campaign,
                  .quit = quit,
                  .load = ask_to_load,
                  .save = app_save,
                  .list_saves = app_list_saves,
                  .remove_save = app_remove_save,
                  .enable_mod = app_enable_mod,
                  .rescan_mods = app_rescan_mods,
                  .set_language = app_set_language,
                  .card = make_card,
                  .page = make_page,
                  .choices = make_choices,
                  .tints = make_tints,
                  .look_ahead = ask_for_forecast};
}
