/* The rate of the display, and the films at a campaign's end. */
#include "game/client/shell/shell.h"
#include "game/client/table.h"
#include "support/base_game.h"

typedef struct {
    double growth, shown_days;
} Motion;

/* Its length on the map. */
static double measure_tenth_of_an_au(const Screen *screen)
{
    OrrVec2 star, beside;
    ck_assert(map_project(screen->map, place_at(PLACE_BODY, 0, 0), &star) &&
              map_project(screen->map, place_of_position(0, (OrrVec3){0.1, 0, 0}), &beside));
    return orr_vec2_distance(star, beside);
}

/* A sixth of a second into a zoom and a tick. */
static Motion watch(Table *table, int hz)
{
    Screen *screen = table->screen;
    Glide *glide = &table->client->campaign_view.glide;
    double now_s = screen->now_s, date_s = (double)screen->snapshot->date;
    map_focus(screen->map, place_at(PLACE_SYSTEM, 0, 0), 2);
    map_settle(screen->map);
    client_draw(table->client, &(OrrInput){0}, now_s);
    double before = measure_tenth_of_an_au(screen);
    map_zoom(screen->map, 4);
    *glide = (Glide){.shown_s = date_s - ORR_DAY,
                     .from_s = date_s - ORR_DAY,
                     .to_s = date_s,
                     .began_s = now_s,
                     .lasts_s = 0.25};
    for (int frame = 1; frame <= hz / 6; frame++)
        client_draw(table->client, &(OrrInput){0}, now_s + (double)frame / hz);
    ck_assert(map_is_moving(screen->map) && glide->shown_s < date_s);
    return (Motion){measure_tenth_of_an_au(screen) / before, (date_s - glide->shown_s) / ORR_DAY};
}

TEST(animation_has_the_same_speed_at_30_60_and_144_hz)
{
    Table *table = table_open((TableDef){.width = 320, .height = 200});
    Motion usual = watch(table, 60);
    ck_assert(usual.growth > 1.2 && usual.growth < 3.9);
    for (int hz = 30; hz <= 144; hz += 114) {
        Motion motion = watch(table, hz);
        ck_assert_double_eq_tol(motion.growth, usual.growth, usual.growth / 100);
        ck_assert_double_eq_tol(motion.shown_days, 1.0 / 3, 1e-6);
    }
}

static bool end_shows_a_film(bool autopilot, EventKind kind)
{
    test_write_file("mod.json", "{\"id\": \"films\", \"name\": \"Films\", \"version\": \"1.0.0\"}");
    test_run("cd '%s' && mkdir videos && cp '" TEST_SOURCE_DIR
             "/assets/base/videos/opening.webm' videos/%s.webm",
             test_folder(), event_kinds.names[kind]);
    Table *table = table_open((TableDef){
        .width = 320, .height = 200, .flags.autopilot = autopilot, .mod = test_folder()});
    table->client->def.plays_films = true;
    client_hear(table->client, &(Event){.kind = kind, .item = VICTORY_SCORE});
    table_draw(table);
    screen_open(table->screen, "ending");
    table_draw(table);
    bool shows = table->client->cutscene.video != NULL;
    table_key(table, 'x');
    ck_assert(!table->client->cutscene.video && table_widget(table, "ending/play_on"));
    screen_open(table->screen, "ending");
    table_draw(table);
    ck_assert_ptr_null(table->client->cutscene.video);
    return shows;
}

TEST(a_film_comes_once_before_the_ending)
{
    ck_assert(end_shows_a_film(false, EVENT_DEFEAT));
}

TEST(the_autopilot_is_shown_no_film)
{
    ck_assert(!end_shows_a_film(true, EVENT_VICTORY));
}
