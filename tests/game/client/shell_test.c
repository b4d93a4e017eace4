/* The menu, the clock, stops and the system screen, worked as a player works them. */
#include "game/client/hud/hud.h"
#include "game/client/shell/shell.h"
#include "game/client/table.h"
#include "support/base_game.h"

static void select_fleet(Table *table, Role role)
{
    table_click(table, words_format(table->screen, "system/outliner/fleet.%u",
                                    table_fleet(table, role)->id));
}

static void right_click(Table *table, Place place)
{
    table_point_on_map(table, place);
    table_press(table, ORR_MOUSE_RIGHT);
}

static void stop_only_for(Screen *screen, EventKind kind)
{
    screen->settings.clock.urgencies = (Urgencies){0};
    screen->settings.clock.urgencies.of[kind] = URGENCY_STOP;
}

TEST(new_game_refuses_an_impossible_galaxy_and_asks_before_ending_a_campaign)
{
    Table *table = table_open((TableDef){.at_menu = true});
    table_click(table, "menu/new_game");
    table_click(table, "menu/systems/value");
    table_type(table, "1");
    table_key(table, ORR_KEY_ENTER);
    ck_assert(table_widget(table, "menu/start")->disabled);
    table_click(table, "menu/systems/value");
    table_type(table, "12");
    table_click(table, "menu/rivals/less");
    table_assert_nothing_clipped(table);
    table_click(table, "menu/start");
    ck_assert_str_eq(table_screen_name(table), "system");
    ck_assert_uint_eq(table->screen->atlas->system_count, 12);
    ck_assert_uint_eq(table->screen->snapshot->empire.empire_count, 2);

    table_key(table, ORR_KEY_SPACE);
    table_key(table, ORR_KEY_ESCAPE);
    ck_assert_str_eq(table_screen_name(table), "menu");
    ck_assert(!table->running);
    table_click(table, "menu/quit");
    table_click(table, "menu/confirm/cancel");
    ck_assert(!table->quit);
    table_click(table, "menu/quick_start");
    table_click(table, "menu/confirm/yes");
    ck_assert_uint_eq(table->screen->atlas->system_count, 30);
}

TEST(clock_is_worked_by_keys_that_can_be_rebound_and_are_kept)
{
    char path[1024];
    orr_text_format(path, sizeof path, "%s/settings.json", test_folder());
    Table *table =
        table_open((TableDef){.settings_path = path, .flags = {.tick = 4999, .ui_scale = 3}});
    ck_assert_int_eq(table->clock.tick, 4999);
    ck_assert_float_eq(orr_gfx_scale(table->screen->gfx), 1.25f);
    table_assert_nothing_clipped(table);
    table_key(table, ']');
    OrrTime before = table->screen->snapshot->date;
    table_key(table, '.');
    ck_assert_int_eq(table->screen->snapshot->date - before, 8 * 3600);

    settings_bind(&table->screen->settings, ACTION_PAUSE, 'p');
    table_key(table, ORR_KEY_SPACE);
    ck_assert(!table->running);
    table_key(table, 'p');
    ck_assert(table->running);
    table_close();

    Settings kept;
    ck_assert(settings_load(path, &kept, NULL));
    ck_assert(kept.keys[ACTION_PAUSE] == 'p' && kept.clock.tick == 8 * 3600 && kept.ui_scale == 0);
}

TEST(map_glides_to_each_tick_and_never_passes_it)
{
    Table *table = table_open((TableDef){0});
    const Glide *glide = &table->client->campaign_view.glide;
    double start_s = glide->shown_s;
    table_key(table, '.');
    ck_assert(glide->shown_s > start_s && glide->shown_s < start_s + 86400);
    ck_assert(client_status(table->client).busy);
    table_wait(table, 1);
    ck_assert_double_eq(glide->shown_s, start_s + 86400);
}

TEST(right_click_orders_and_shift_queues)
{
    Table *table = table_open((TableDef){0});
    right_click(table, table_body(table, "mars"));
    ck_assert_ptr_nonnull(table_text(table, "Select one of your fleets first"));

    select_fleet(table, ROLE_SURVEY);
    right_click(table, table_body(table, "venus"));
    right_click(table, table_body(table, "mars"));
    table->input.shift = true;
    right_click(table, table_body(table, "mercury"));
    table->input.shift = false;
    const Fleet *fleet = table_fleet(table, ROLE_SURVEY);
    ck_assert_uint_eq(fleet->order_count, 2);
    ck_assert(place_equal(fleet->orders[0].place, table_body(table, "mars")));
    ck_assert(place_equal(fleet->orders[1].place, table_body(table, "mercury")));
    table_click(table, "system/selection/drop.0");
    ck_assert_uint_eq(table_fleet(table, ROLE_SURVEY)->order_count, 1);
}

TEST(order_that_cannot_be_given_says_why)
{
    Table *table = table_open((TableDef){0});
    select_fleet(table, ROLE_COLONY);
    right_click(table, table_body(table, "mars"));
    ck_assert(table_widget(table, "orders/colonise")->disabled);
    assert_contains(table_widget(table, "orders/colonise")->text, "must be surveyed first");
    assert_contains(table_widget(table, "orders/move")->text, "Jan 2050");
    table_key(table, ORR_KEY_ESCAPE);
    ck_assert_uint_eq(table_fleet(table, ROLE_COLONY)->order_count, 0);

    screen_order(table->screen, table_fleet(table, ROLE_COLONY)->id,
                 &(Order){.kind = ORDER_SURVEY, .place = table_body(table, "mars")}, false);
    table_draw(table);
    ck_assert_ptr_nonnull(table_text(table, "The fleet has no ore sensor"));
    ck_assert_uint_eq(table->screen->log_count, 0);
    table_wait(table, 10);
    ck_assert_ptr_null(table_text(table, "The fleet has no ore sensor"));

    table->ring_is_full = true;
    table_click(table, "system/selection/repeat");
    ck_assert_ptr_nonnull(table_text(table, "Try again"));
    ck_assert(screen_is_up_to_date(table->screen));
}

TEST(body_card_finds_a_ship_and_the_checklist_follows)
{
    Table *table = table_open((TableDef){0});
    table_point_on_map(table, table_body(table, "mars"));
    table_press(table, ORR_MOUSE_LEFT);
    table_click(table, "system/selection/survey");
    ck_assert_uint_eq(checklist_step(table->screen), 1);
    ck_assert(table_run(table, ORR_YEAR));
    ck_assert_uint_eq(checklist_step(table->screen), 2);
    table_click(table, "system/selection/colonise");
    ck_assert(table_run(table, ORR_YEAR));
    ck_assert_ptr_nonnull(table_text(table, "An outpost has been founded on Mars"));
    ck_assert_ptr_null(table_text(table, "has surveyed Mars"));
    table_assert_nothing_clipped(table);
    table_assert_all_worded(table);
}

TEST(stop_outlasts_any_number_of_notifications)
{
    Table *table = table_open((TableDef){0});
    client_hear(table->client, &(Event){.kind = EVENT_ARRIVED,
                                        .fleet_name.text = "Kestrel",
                                        .place = table_body(table, "titan")});
    for (int i = 0; i < 100; i++)
        client_hear(table->client, &(Event){.kind = EVENT_RESEARCHED, .name.text = "Optics"});
    table_draw(table);
    table_wait(table, 60);
    ck_assert_ptr_null(table_text(table, "Optics"));
    ck_assert_ptr_nonnull(table_text(table, "Kestrel has reached Titan."));
    table_click(table, "stop.0/go");
    ck_assert(place_equal(map_view(table->screen->map).focus, table_body(table, "titan")));
}

TEST(stops_that_come_together_share_one_banner_with_the_worst_news_first)
{
    Table *table = table_open((TableDef){0});
    Urgency *urgencies = table->screen->settings.clock.urgencies.of;
    urgencies[EVENT_ARRIVED] = urgencies[EVENT_FLEET_LOST] = URGENCY_STOP;
    table_draw(table);
    Place titan = table_body(table, "titan");
    client_hear(table->client,
                &(Event){.kind = EVENT_ARRIVED, .fleet_name.text = "Kestrel", .place = titan});
    client_hear(table->client,
                &(Event){.kind = EVENT_FLEET_LOST, .fleet_name.text = "Heron", .place = titan});
    client_hear(table->client,
                &(Event){.kind = EVENT_ARRIVED, .fleet_name.text = "Swift", .place = titan});
    table_draw(table);
    ck_assert_ptr_null(orr_ui_find(table->screen->ui, "stop.1/go"));
    ck_assert(table_text(table, "Heron") && !table_text(table, "Kestrel"));
    ck_assert_ptr_nonnull(table_text(table, "2 more after this: Fleet arrived"));
    table_click(table, "stop.0/close");
    ck_assert(table_text(table, "Kestrel") && table_text(table, "1 more after this"));
    table_click(table, "stop.0/go");
    ck_assert(table_text(table, "Swift") && !table_text(table, "more after this"));
    client_hear(table->client, &(Event){.kind = EVENT_COLONY_TAKEN, .empire = 1, .place = titan});
    table_draw(table);
    ck_assert_ptr_nonnull(table_text(table, "1 more after this: Fleet arrived"));
}

TEST(stop_is_not_lost_to_a_key_that_was_meant_to_pause)
{
    Table *table = table_open((TableDef){0});
    client_hear(table->client, &(Event){.kind = EVENT_DEBT});
    table_wait(table, 2);
    client_hear(table->client, &(Event){.kind = EVENT_LABS_IDLE});
    table_key(table, ORR_KEY_SPACE);
    ck_assert_ptr_nonnull(table_text(table, "The labs have nothing left"));
    ck_assert(!table_text(table, "in debt") && !table_text(table, "Stopped"));
}

TEST(alarm_stops_the_clock_on_its_date)
{
    Table *table = table_open((TableDef){0});
    table_click(table, "time/alarms");
    table_type(table, "Look at Venus");
    table_click(table, "alarm/date");
    table->input.control = true;
    table_key(table, 'a');
    table->input.control = false;
    table_type(table, "2049-01-01");
    ck_assert(table_widget(table, "alarm/set")->disabled);
    table_click(table, "alarm/in.0");
    table_assert_nothing_clipped(table);
    table_click(table, "alarm/set");
    ck_assert(table_run(table, ORR_YEAR));
    ck_assert(table_text(table, "Alarm: Look at Venus") && table_text(table, "31 Jan 2050"));
}

TEST(search_finds_a_moon_a_fleet_and_a_generated_asteroid)
{
    Table *table = table_open((TableDef){0});
    const StarSystem *sol = &table->screen->atlas->systems[0];
    Place places[] = {table_body(table, "io"), place_of_fleet(table_fleet(table, ROLE_COLONY)),
                      place_at(PLACE_BODY, 0, sol->body_count + 31416)};
    for (size_t i = 0; i < ORR_COUNT(places); i++) {
        table_key(table, '/');
        table_type(table, name_of_place(table->screen, places[i]));
        table_key(table, ORR_KEY_ENTER);
        ck_assert(place_equal(table->screen->selected, places[i]));
    }
    ck_assert_ptr_nonnull(table_text(table, "generated"));
    table_key(table, '/');
    table_type(table, "Xyzzy");
    table_key(table, ORR_KEY_SPACE);
    table_key(table, ORR_KEY_ENTER);
    ck_assert(table_text(table, "Nothing that you know of") && !table->running);
}

TEST(suggestion_can_be_accepted_or_dismissed)
{
    Table *table = table_open((TableDef){0});
    ck_assert_uint_gt(table->screen->snapshot->suggestion_count, 1);
    char first[512];
    orr_text_copy(first, sizeof first,
                  words_advice(table->screen, &table->screen->snapshot->suggestions[0]));
    ck_assert_ptr_nonnull(table_text(table, first));
    table_click(table, "system/attention/item.0/dismiss");
    ck_assert_ptr_null(table_text(table, first));
    uint64_t hash = orr_pulse_hash(sim_pulse(table->sim));
    table_click(table, "system/attention/item.0/accept");
    ck_assert_uint_ne(orr_pulse_hash(sim_pulse(table->sim)), hash);
    ck_assert_ptr_null(table_text(table, "Not possible"));
}

TEST(anomaly_is_decided_from_its_stop)
{
    Table *table = table_open((TableDef){0});
    Screen *screen = table->screen;
    stop_only_for(screen, EVENT_ANOMALY);
    screen_send(screen, &(Command){COMMAND_AUTOMATION, .with.governor.area = AREA_SURVEY,
                                   .with.governor.automation = AUTOMATION_AUTO});
    for (int year = 0; year < 20 && !table_text(table, "awaits your decision"); year++)
        table_run(table, ORR_YEAR);
    const Site *site = screen->snapshot->sites;
    while (site->anomaly == NO_RECORD)
        ck_assert(++site < screen->snapshot->sites + screen->snapshot->site_count);
    Event found = {.kind = EVENT_ANOMALY, .place = place_at(PLACE_BODY, site->system, site->body)};
    screen_go_to_event(screen, &found);
    table_draw(table);
    table_assert_all_worded(table);
    ck_assert(!table_widget(table, "anomaly/choice.1")->clipped);
    table_click(table, "anomaly/choice.1");
    ck_assert_int_eq(snapshot_site(screen->snapshot, found.place)->anomaly, NO_RECORD);
}

static void look_at(Table *table, Place place)
{
    screen_go_to(table->screen, place);
    table_draw(table);
    table_assert_all_worded(table);
}

TEST(old_campaign_is_all_worded_and_its_history_is_no_news)
{
    Table *table = table_open((TableDef){.years = 20});
    Screen *screen = table->screen;
    const Snapshot *snapshot = screen->snapshot;
    ck_assert_uint_gt(screen->log_count, 100);
    ck_assert_ptr_null(orr_ui_find(screen->ui, "stop.0/go"));
    for (uint32_t i = 0; i < screen->log_count; i++) {
        const char *words = words_event(screen, &screen->log[i]);
        ck_assert_msg(!strchr(words, '{') && !strstr(words, "nowhere") && strchr(words, ' '), "%s",
                      words);
    }
    look_at(table, place_of_fleet(table_fleet(table, ROLE_WARSHIP)));
    look_at(table, colony_place(&snapshot->colonies[snapshot->colony_count - 1]));
    look_at(table, place_at(PLACE_POINT, snapshot->gates[0].system, snapshot->gates[0].point));
    look_at(table, place_at(PLACE_SYSTEM, snapshot->atlas->system_count - 1, 0));
    ck_assert_uint_gt(snapshot->contact_count, 0);
    look_at(table, snapshot->contacts[0].place);
    table_key(table, ORR_KEY_F3);
    ck_assert(table_text(table, "Mercury") && table_text(table, "Logic threads"));
    table_assert_all_worded(table);
}

static void follow_a_battle(const char *button, OrrTime tick)
{
    Table *table = table_open((TableDef){0});
    Screen *screen = table->screen;
    stop_only_for(screen, EVENT_BATTLE_BEGAN);
    screen_send(screen, &(Command){COMMAND_AUTOPILOT, .with.toggle.on = true});
    ck_assert_msg(table_run(table, 60 * ORR_YEAR), "a whole campaign had no battle");
    stop_only_for(screen, EVENT_BATTLE_ENDED);
    table_click(table, "stop.0/go");
    ck_assert(map_view(screen->map).view_au <= 0.5 && table_text(table, "Battle · round"));
    table_assert_all_worded(table);
    table_click(table, button);
    ck_assert(table->running && table->clock.tick == tick);
    while (snapshot_system(screen->snapshot, map_view(screen->map).system)->battle)
        table_run(table, ORR_HOUR);
    ck_assert(!table->running && table->clock.tick == ORR_DAY);
}

TEST(battle_can_be_watched_and_the_tick_goes_back_after_it)
{
    follow_a_battle("system/battle/watch", 5);
}

TEST(battle_that_is_run_to_its_end_stops_the_clock_there)
{
    follow_a_battle("system/battle/finish", ORR_HOUR);
}

TEST(mistyped_screen_gets_a_suggestion)
{
    OrrError error;
    ck_assert(!client_check_screen("sistem", &error));
    assert_contains(error.message, "Did you mean \"system\"?");
}

TEST(contacts_in_sight_and_the_strongest_are_ranked_first)
{
    Table *table = table_open((TableDef){.at_menu = true});
    const Contact contacts[] = {{place_at(PLACE_FLEET, 0, 1), .strength = 900},
                                {place_at(PLACE_BODY, 0, 2), .strength = 5000},
                                {place_at(PLACE_FLEET, 0, 3), .in_sight = true, .strength = 10},
                                {place_at(PLACE_FLEET, 0, 4), .in_sight = true, .strength = 70}};
    const Contact **ranked = screen_rank_contacts(
        table->screen, &(SystemView){.contacts = contacts, .contact_count = 4});
    for (uint32_t i = 0; i < 4; i++)
        ck_assert_uint_eq(ranked[i]->place.index, 4 - i);
}
