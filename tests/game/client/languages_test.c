/* Every screen in a made-up language that is wider than English. To try a real one in its place,
 * set ORRERY_TOUR_LANGUAGE to its code. */
#include "game/client/shell/shell.h"
#include "game/client/tour.h"
#include "game/content/translation.h"
#include "game/script/scripts.h"

#include <ctype.h>
#include <jansson.h>

#define VOWELS "aeiou"

/* Each small vowel gets an accent, so a plain one on the screen did not come from the strings. Each
 * word gets two more letters for every five. Blanks stay as they are. */
static const char *stretch(const char *text, char *out, size_t size)
{
    static const char *const accented[] = {"á", "é", "í", "ó", "ú"};
    char *whole = orr_alloc(3 * strlen(text) + 1, 1), *end = whole;
    bool in_blank = false;
    for (int owed = 2; *text; text++) {
        in_blank = *text == '{' || (in_blank && *text != '}');
        const char *vowel = in_blank ? NULL : strchr(VOWELS, *text);
        end += vowel ? strlen(strcpy(end, accented[vowel - VOWELS])) : (*end = *text, 1);
        owed += !in_blank && isalpha((unsigned char)*text) ? 2 : 0;
        for (; !isalpha((unsigned char)text[1]) && owed >= 5; owed -= 5)
            *end++ = 'x';
    }
    orr_text_copy(out, size, whole);
    free(whole);
    return out;
}

static void write_stretched_mod(void)
{
    OrrError error;
    Content *content = scripts_load_content(&(ContentDef){.headless = true}, &error);
    ck_assert_msg(content, "%s", error.message);
    json_t *strings = translation_lacking(content_rules(content), NULL, &error), *text;
    json_t *records = translation_record_keys(content_rules(content));
    const char *key;
    json_object_foreach(strings, key, text) {
        static char longer[1 << 16];
        size_t size = (size_t)json_integer_value(json_array_get(json_object_get(records, key), 1));
        json_string_set(text,
                        stretch(json_string_value(text), longer, size ? size : sizeof longer));
    }
    test_write_file("m/mod.json", "{\"id\": \"stretched\", \"name\": \"Strétchéd\"}");
    ck_assert_int_eq(json_dump_file(strings, test_write_file("m/strings/xx/all.json", ""), 0), 0);
    json_decref(strings);
    json_decref(records);
    content_destroy(content);
}

/* The game's name and id, a moon's letter and the names that the seed makes for stars are in no
 * language. */
static bool is_made_up(const Table *table, const char *word, size_t length)
{
    const Atlas *atlas = table->screen->atlas;
    if (length == 1 || strncmp(word, "Orrery", length) == 0 || strncmp(word, "base", length) == 0)
        return true;
    for (SystemId i = 0; atlas && i < atlas->system_count; i++)
        if (atlas->systems[i].generated && strlen(atlas->systems[i].name) == length &&
            strncmp(atlas->systems[i].name, word, length) == 0)
            return true;
    return false;
}

/* The last resort, an ellipsis with the whole text in a tooltip, is for the rows of lists, which
 * hold names and sentences of any length, and for the latest line of the log. */
static bool may_be_cut(const Table *table, const OrrWidget *widget)
{
    enum { LEAST_WIDTH = 112 };
    return widget->rect.width >= LEAST_WIDTH &&
           (tour_is_a_cell(table, widget) || strstr(widget->id, "/list/") ||
            strstr(widget->id, "/outliner/") || strcmp(widget->id, "time/latest") == 0);
}

/* The name of the graphics driver, or a line of the console. */
static bool is_foreign(const OrrWidget *widget)
{
    return strstr(widget->text, "llvmpipe") || strstr(widget->text, "orrery.galaxy");
}

static const char *judge_fit(const Table *table, const OrrWidget *widget)
{
    return widget->clipped && !may_be_cut(table, widget)      ? "is cut short"
           : strchr(widget->text, '{') && !is_foreign(widget) ? "has a blank"
                                                              : NULL;
}

static const char *judge_stretched(const Table *table, const OrrWidget *widget)
{
    for (const char *at = widget->text; !is_foreign(widget) && (at = strpbrk(at, VOWELS));) {
        const char *word = at;
        while (word > widget->text && isalpha((unsigned char)word[-1]))
            word--;
        while (isalpha((unsigned char)*at))
            at++;
        if (!is_made_up(table, word, (size_t)(at - word)))
            return "is not from the strings";
    }
    return judge_fit(table, widget);
}

static Tour open_tour(const char *name, TableDef def)
{
    static char mod[4096];
    const char *language = getenv("ORRERY_TOUR_LANGUAGE");
    if (!language) {
        write_stretched_mod();
        def.mod = orr_text_format(mod, sizeof mod, "%s/m", test_folder());
    }
    def.language = language ? language : "xx";
    def.whole_game = def.shows_scripts = true;
    return tour_begin(table_open(def), name, language ? judge_fit : judge_stretched);
}

static void tour_cards(Tour *tour)
{
    const Snapshot *snapshot = tour->table->screen->snapshot;
    Place places[16] = {place_at(PLACE_SYSTEM, 0, 0),
                        table_body(tour->table, "earth"),
                        table_body(tour->table, "mars"),
                        table_body(tour->table, "jupiter"),
                        place_at(PLACE_POINT, 0, 0),
                        place_of_fleet(snapshot->fleets),
                        place_of_fleet(&snapshot->fleets[snapshot->fleet_count - 1]),
                        colony_place(&snapshot->colonies[snapshot->colony_count - 1]),
                        place_at(PLACE_BODY, 0, snapshot->atlas->systems[0].body_count + 5)};
    size_t count = 9;
    for (const SystemView *view = snapshot->systems;
         view < snapshot->systems + snapshot->system_count && count + 2 <= ORR_COUNT(places);
         view++) {
        if (view->contact_count == 0)
            continue;
        places[count++] = view->contacts[0].place;
        places[count++] = view->contacts[view->contact_count - 1].place;
    }
    for (size_t i = 0; i < count; i++) {
        screen_go_to(tour->table->screen, places[i]);
        table_draw(tour->table);
        tour_screen(tour, "system", places[i]);
    }
}

static void tour_dialogs(Tour *tour)
{
    Table *table = tour->table;
    for (Dialog dialog = DIALOG_SEARCH; dialog <= DIALOG_CONSOLE; dialog++) {
        dialog_open(table->screen, dialog);
        table_draw(table);
        if (dialog == DIALOG_SEARCH)
            table_type(table, "m");
        tour_look(tour);
        dialog_open(table->screen, DIALOG_NONE);
    }
    screen_offer_orders(table->screen, table->screen->snapshot->fleets[0].id,
                        table_body(table, "mars"));
    table_draw(table);
    tour_look(tour);
    table_key(table, ORR_KEY_ESCAPE);
}

static void tour_campaign(Tour *tour)
{
    static const char *const screens[] = {
        "galaxy", "economy", "colony",  "drivers", "research", "diplomacy", "log",    "ahead",
        "people", "affairs", "almanac", "history", "ending",   "designer",  "fleets", "menu"};
    tour_cards(tour);
    tour_dialogs(tour);
    tour->skips_tips =
        tour->table->screen->snapshot->colony_count == 1; /* the late tour has them */
    for (size_t i = 0; i < ORR_COUNT(screens); i++)
        tour_screen(tour, screens[i], (Place){0});
}

TEST_OF_CONTENT(longer_words_fit_the_screens_outside_a_campaign)
{
    static const char *const screens[] = {"menu", "settings", "help", "saves", "mods"};
    Tour tour = open_tour("menu", (TableDef){.at_menu = true});
    SaveEntry saves[SAVE_KIND_COUNT];
    for (SaveKind kind = 0; kind < SAVE_KIND_COUNT; kind++)
        saves[kind] = (SaveEntry){"x", kind, "X", 1, .is_readable = true, .date = 50 * ORR_YEAR};
    client_show_saves(tour.table->client, (SaveList){saves, SAVE_KIND_COUNT});
    ListedMod base = {"x", .summary = orr_mods_info(tour.table->screen->rules->mods, 0)};
    client_show_mod_list(tour.table->client, &(ModList){"x", &base, 1, 1, .problem = ""});
    for (size_t i = 0; i < ORR_COUNT(screens); i++)
        tour_screen(&tour, screens[i], (Place){0});
    tour_end(&tour);
}

TEST_OF_CONTENT(longer_words_fit_every_screen_at_the_start)
{
    Tour tour = open_tour("early", (TableDef){0});
    tour_campaign(&tour);
    tour_end(&tour);
}

TEST_OF_CONTENT(longer_words_fit_every_screen_late_in_a_campaign)
{
    Tour tour = open_tour("late", (TableDef){.years = 36});
    OrrTime now = tour.table->screen->snapshot->date, then = now - 20 * ORR_YEAR;
    const TimelineBranch branches[] = {{0, then, now}, {1, then, now - ORR_YEAR}};
    tour.table->timeline =
        (Timeline){now - 36 * ORR_YEAR, now, .branches = branches, .branch_count = 2};
    tour_campaign(&tour);
    tour_end(&tour);
}

TEST_OF_CONTENT(the_top_bar_has_room_for_research_in_french)
{
    Table *table = table_open((TableDef){.years = 8, .whole_game = true, .language = "fr"});
    table_widget(table, "top/people");
    table_widget(table, "top/economy.reading");
    table_widget(table, "top/research.reading");
}

static void run_lua(Table *table, const char *line)
{
    Command command = {.kind = COMMAND_CONSOLE};
    orr_text_copy(command.with.console.line, CONSOLE_LINE_SIZE, line);
    screen_send(table->screen, &command);
    table_draw_after(table, 0);
}

TEST_OF_CONTENT(longer_words_fit_every_story_and_scenario)
{
    Tour tour = open_tour("stories", (TableDef){.years = 10});
    Table *table = tour.table;
    Screen *screen = table->screen;
    for (uint32_t i = 0; i < screen->rules->story_count; i++) {
        const StoryDef *def = &screen->rules->stories[i];
        char line[CONSOLE_LINE_SIZE];
        run_lua(table, orr_text_format(line, sizeof line, "orrery.galaxy.player:tell_example('%s')",
                                       def->id));
        ck_assert_msg(screen->snapshot->story_count > 0, "%s was not told", def->id);
        Command answer = {COMMAND_ANSWER,
                          .with.answer.story =
                              screen->snapshot->stories[screen->snapshot->story_count - 1].number};
        screen_offer_story(screen, answer.with.answer.story);
        table_draw_after(table, 0);
        tour_glance(&tour);
        orr_text_copy(answer.with.answer.choice, ID_SIZE,
                      def->choice_count ? def->choices[def->choice_count - 1].id : "");
        screen_send(screen, &answer);
    }
    for (uint32_t i = 0; i < screen->rules->scenario_count; i++) {
        GameSetup setup = table->client->def.setup;
        game_setup_take_scenario(screen->rules, &setup, (Scenario)i + 1);
        client_new_game(table->client, &setup);
        table_draw(table);
        table_run(table, 2 * ORR_DAY);
        tour_glance(&tour);
        dialog_open(screen, DIALOG_NONE);
        table_draw(table);
        tour_look(&tour);
    }
    tour_end(&tour);
}

TEST_OF_CONTENT(longer_words_fit_a_war)
{
    Tour tour = open_tour("war", (TableDef){.years = 12});
    Table *table = tour.table;
    run_lua(
        table,
        "local me, it = orrery.galaxy.player, orrery.galaxy.empires[2] "
        "me:set_relation(it, 'war') for _, owner in ipairs{ me, it } do "
        "me.home:add_fleet{ owner = owner, design = 'frigate', count = 12, at = me.capital } end");
    for (int stops = 0; stops < 4; stops++) {
        table_run(table, 10);
        tour_look(&tour);
        dialog_open(table->screen, DIALOG_NONE);
    }
    ck_assert(screen_show_battle(table->screen, 0));
    table_draw(table);
    tour_look(&tour);
    for (int stops = 0; stops < 8; stops++) {
        table_run(table, ORR_DAY);
        tour_look(&tour);
        dialog_open(table->screen, DIALOG_NONE);
    }
    tour_screen(&tour, "diplomacy", (Place){0});
    tour_screen(&tour, "log", (Place){0});
    tour.judge = judge_fit; /* threads go by the names that a debugger shows */
    table->client->shows_runtime = true;
    table_draw(table);
    tour_look(&tour);
    tour_end(&tour);
}
