/* Every story that the base game declares is told by its example, and every choice is taken. The
 * rest is about those of scripts/stories: their sequels, their triggers and their pace. */
#include "game/content/kinds.h"
#include "modded.h"

#include <orrery/text.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_ROOM = 1024, TRIES = 60, CHOICES_ON_A_STAGE = 30 };

#define WHOLE_GAME .whole_game = true, .rivals = 2
#define ENRICH                                                     \
    "for _, e in ipairs(g.empires) do e:add_money(1e6 - e.money) " \
    "for _, m in ipairs(orrery.minerals) do if e.capital then "    \
    "e.capital:add_stock(m, 1e5 - e.capital:stock(m)) end end end "
#define FORGET_SEQUELS "for i = 1, 4 do me.saved['base:story-sequel-' .. i] = '' end "
#define CALL_DIRECTOR "me.saved['base:story-quiet'] = 0 me:book('base:story-director', 1) "

static const char *lua(Play *play, const char *format, const char *argument)
{
    char line[PATH_ROOM];
    const char *blank = strstr(format, "%s");
    const char *said =
        console(play, orr_text_format(line, sizeof line, "%.*s%s%s", (int)(blank - format), format,
                                      argument, blank + 2));
    ck_assert_msg(!strstr(said, "error: "), "%s: %s", line, said);
    return said;
}

static void run_a_minute(Play *play)
{
    play_run_to(play, date_of(play) + 60, 60);
}

/* The newest that waits for the player, or NULL. Valid until the campaign changes. */
static const Story *waiting(const Play *play)
{
    OrrComponents all =
        orr_system_components(orr_pulse_system(sim_pulse(play->sim), ORR_SHARED), HAS_STORY);
    const Story *newest = NULL;
    for (const Story *story = all.items; all.count-- > 0; story++)
        if (story->empire == FIRST_EMPIRE && (!newest || story->number > newest->number))
            newest = story;
    return newest;
}

static Reason answer(Play *play, const char *choice)
{
    Command command = {COMMAND_ANSWER, .with.answer.story = waiting(play)->number};
    orr_text_copy(command.with.answer.choice, sizeof command.with.answer.choice, choice);
    return play_command(play, &command);
}

static const StoryDef *def_of(const Play *play, const char *id)
{
    const Rules *rules = content_rules(play->content);
    int32_t index = rules_find(rules, "stories", id);
    ck_assert_msg(index != NO_RECORD, "there is no story %s", id);
    return &rules->stories[index];
}

/* With the last choice that is allowed. */
static void answer_all(Play *play)
{
    while (waiting(play)) {
        const StoryDef *def = def_of(play, waiting(play)->id);
        uint32_t choice = def->choice_count;
        while (answer(play, def->choices[choice ? choice - 1 : 0].id) != REASON_NONE)
            ck_assert_msg(choice-- > 1, "%s takes no answer", def->id);
    }
}

static bool is_the_directors(const Play *play, const char *id)
{
    char key[200];
    orr_text_format(key, sizeof key, "story.%s.title", declared_own_id(id));
    return strstr(language_file_of(content_rules(play->content)->language, key), "stories.json");
}

/* What a choice of one of those says of a gamble ("win") or a sequel ("note"), or NULL. */
static const char *string_of(const Play *play, const StoryDef *def, uint32_t choice,
                             const char *part)
{
    char key[200];
    orr_text_format(key, sizeof key, "story.%s.%s.%s", declared_own_id(def->id),
                    def->choices[choice].id, part);
    return is_the_directors(play, def->id)
               ? language_find(content_rules(play->content)->language, key)
               : NULL;
}

/* ---- A galaxy some years in, with the player at the controls ---- */

static const char *stage_path(void)
{
    static char path[PATH_ROOM];
    return orr_text_format(path, sizeof path, "%s/stage", test_folder());
}

static Play *set_stage(void)
{
    OrrError error;
    Play *play = modded_start((ModdedDef){WHOLE_GAME});
    run_lua(play, "for _, e in ipairs(g.empires) do e.saved['base:story-due'] = math.maxinteger "
                  "e.saved['base:story-quiet'] = math.maxinteger end me:command{ kind = "
                  "'autopilot', on = true }");
    run_days(play, 5 * 365);
    run_lua(play,
            "me:command{ kind = 'autopilot', on = false } "
            "for i = 2, 3 do me:set_relation(g.empires[i], 'peace') end "
            "rival:set_relation(g.empires[3], 'peace') "
            "for _, e in ipairs(g.empires) do "
            "e.home:add_fleet{ owner = e, design = 'frigate', count = 40, at = e.capital } end");
    run_days(play, 2);
    answer_all(play);
    ck_assert_msg(play_save(play, "", stage_path(), &error), "%s", error.message);
    return play;
}

static void reset_stage(Play *play)
{
    OrrError error;
    const Content *content = play->content;
    assert_no_faults(play);
    play_end(play);
    *play = (Play){.content = content};
    ck_assert_msg(play_load(play, stage_path(), &error), "%s", error.message);
    messages(play);
}

/* A string that is missing shows as its key, which has a full stop between two letters. */
static void assert_in_words(const char *id, const char *text)
{
    ck_assert_msg(!strpbrk(text, "{}"), "%s leaves a blank: %s", id, text);
    for (const char *at = text; (at = strchr(at, '.')); at++)
        ck_assert_msg(at == text || !islower((unsigned char)at[-1]) ||
                          !islower((unsigned char)at[1]),
                      "%s lacks a string: %s", id, text);
}

static void assert_filled(const Play *play, const Story *story, const char *pattern)
{
    OrrArena arena = {0};
    StoryBlanks blanks = story_blanks(story);
    const char *const usual[] = {"empire", "Earth", story->about.place.kind ? "place" : NULL,
                                 "Mars", NULL};
    assert_in_words(story->id, language_fill_blanks(content_rules(play->content), pattern,
                                                    blanks.text, usual, &arena));
    orr_arena_release(&arena);
}

static void tell_example(Play *play, const StoryDef *def)
{
    answer_all(play);
    lua(play, ENRICH FORGET_SEQUELS "me:tell_example('%s')", def->id);
    assert_no_faults(play);
    ck_assert_msg(waiting(play) && strcmp(waiting(play)->id, def->id) == 0, "%s was not told",
                  def->id);
}

/* Gives whether it was a gamble that came off. */
static bool take_choice(Play *play, const StoryDef *def, uint32_t choice)
{
    const StoryChoice *chosen = &def->choices[choice];
    tell_example(play, def);
    const char *const words[] = {def->title, def->text, chosen->label, chosen->description};
    for (size_t i = 0; i < ORR_COUNT(words); i++)
        assert_filled(play, waiting(play), words[i]);
    ck_assert_msg(answer(play, chosen->id) == REASON_NONE, "%s does not allow %s", def->id,
                  chosen->id);
    const char *said = messages(play), *win = string_of(play, def, choice, "win");
    assert_in_words(def->id, said);
    assert_no_faults(play);
    if (!is_the_directors(play,
                          def->id)) { /* it may have started a crisis, or ended the campaign */
        run_days(play, 2);
        reset_stage(play);
    }
    return win && strstr(said, strchr(win, '}') ? strrchr(win, '}') + 1 : win);
}

static void take_choice_each_way(Play *play, const StoryDef *def, uint32_t choice)
{
    bool first = take_choice(play, def, choice);
    bool is_a_gamble = string_of(play, def, choice, "win");
    for (int i = 0; is_a_gamble && take_choice(play, def, choice) == first; i++)
        ck_assert_msg(i < TRIES, "%s: %s has only one outcome", def->id, def->choices[choice].id);
}

TEST_OF_CONTENT(every_story_is_told_in_words_and_every_choice_can_be_taken)
{
    Play *play = set_stage();
    const Rules *rules = content_rules(play->content);
    uint32_t taken = 0;
    ck_assert_uint_ge(rules->story_count, 75);
    for (const StoryDef *def = rules->stories; def < rules->stories + rules->story_count; def++) {
        ck_assert_msg(def->picture[0], "%s has no picture", def->id);
        for (uint32_t i = 0; i == 0 || i < def->choice_count; i++, taken++)
            take_choice_each_way(play, def, i);
        lua(play, "rival:tell_example('%s')", def->id); /* for the weights */
        run_days(play, 2);
        if (taken >= CHOICES_ON_A_STAGE || !is_the_directors(play, def->id)) {
            assert_play_sound(play);
            reset_stage(play);
            taken = 0;
        }
    }
    assert_no_faults(play);
    modded_end(play);
}

/* The id of the sequel that the choice leads to once its years have gone by, or "". */
static const char *sequel_of(Play *play, const StoryDef *def, uint32_t choice)
{
    tell_example(play, def);
    Place place = waiting(play)->about.place;
    ck_assert_int_eq(answer(play, def->choices[choice].id), REASON_NONE);
    if (!console(play, "print(me.saved['base:story-sequel-1'])")[0])
        return "";
    run_a_minute(play);
    run_lua(play, "local note = 'base:story-sequel-1' "
                  "me.saved[note] = me.saved[note]:gsub(' %d+', ' 0', 1) " CALL_DIRECTOR);
    run_a_minute(play);
    ck_assert_msg(waiting(play), "%s: %s has no sequel", def->id, def->choices[choice].id);
    ck_assert(place_equal(waiting(play)->about.place, place));
    const char *id = def_of(play, waiting(play)->id)->id;
    run_lua(play, "me.saved['base:story-due'] = math.maxinteger");
    return id;
}

TEST_ON_ONE_THREAD(the_later_part_of_each_chain_depends_on_the_earlier_choice)
{
    Play *play = set_stage();
    const Rules *rules = content_rules(play->content);
    uint32_t chains = 0;
    for (const StoryDef *def = rules->stories; def < rules->stories + rules->story_count; def++) {
        const char *seen[STORY_CHOICE_LIMIT];
        uint32_t count = 0;
        for (uint32_t i = 0; i < def->choice_count; i++) {
            if (!string_of(play, def, i, "note"))
                continue;
            for (int try = 0; !(seen[count] = sequel_of(play, def, i))[0];
                 try++) /* it may be a gamble */
                ck_assert_msg(try < TRIES, "%s promises a sequel and has none", def->id);
            for (uint32_t other = 0; other < count; other++)
                ck_assert_str_ne(seen[other], seen[count]);
            count++;
        }
        ck_assert_msg(count != 1, "%s has only one sequel", def->id);
        if (count > 1 && ++chains % 4 == 0) /* before it runs out of people */
            reset_stage(play);
    }
    ck_assert_uint_ge(chains, 12);
    modded_end(play);
}

/* Has the director tell all that it can, with the state set again before each. */
static bool can_happen(Play *play, const char *state, const char *id)
{
    run_lua(play, "me.saved['base:stories-told'], me.saved['base:stories-told-before'] = '', ''");
    for (int i = 0; i < TRIES; i++) {
        answer_all(play);
        run_a_minute(play);
        lua(play, "%s " FORGET_SEQUELS "me.saved['base:story-due'] = 0 " CALL_DIRECTOR, state);
        run_a_minute(play);
        if (waiting(play) && strcmp(declared_own_id(waiting(play)->id), id) == 0)
            return true;
    }
    return false;
}

/* The marks of 31 fill one field. */
TEST_ON_ONE_THREAD(the_first_story_is_remembered_late_in_a_campaign)
{
    Play *play = modded_start((ModdedDef){WHOLE_GAME});
    run_days(play, 1);
    run_lua(play, "me.saved['base:stories-told'] = '~~' .. ('}}'):rep(30)");
    answer_all(play);
    run_lua(play, "me.saved['base:story-due'] = 0 " CALL_DIRECTOR);
    run_a_minute(play);
    ck_assert_ptr_nonnull(waiting(play));
    assert_prints(play, "print(me.saved['base:stories-told-before'])", "~~");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_story_can_happen_only_in_the_state_that_it_is_about)
{
    static const char *const cases[][3] = {
        {"bankers", "me:add_money(1e5 - me.money)", "me:add_money(-1 - me.money)"},
        {"full-vault", "me:add_money(-me.money)", "me:add_money(1e5 - me.money)"},
        {"war-bonds", "", "me:set_relation(rival, 'war')"},
        {"the-fork", "me:remove_trait('automata')", "me:add_trait('automata')"},
        {"tube-city", "mars:remove_trait('lava-tubes') mars:add_colony{ owner = me }",
         "mars:add_trait('lava-tubes')"}};
    Play *play = modded_start((ModdedDef){WHOLE_GAME});
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        ck_assert_msg(!can_happen(play, cases[i][1], cases[i][0]), "%s needs nothing", cases[i][0]);
        ck_assert_msg(can_happen(play, cases[i][2], cases[i][0]), "%s never happens", cases[i][0]);
    }
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_mine_that_runs_out_starts_a_story_about_that_ore)
{
    Play *play = modded_start((ModdedDef){WHOLE_GAME});
    run_lua(play, "me.saved['base:story-quiet'] = 0");
    run_days(play, TRIES);
    ck_assert_ptr_null(waiting(play));
    for (int i = 0; i < TRIES && !waiting(play); i++) {
        run_lua(play, "earth:add_ore('silicon', 1 - earth:ore('silicon'))");
        run_days(play, 2);
    }
    assert_prints(play, "local s = me.stories[1] print(s.id, s.place.name, s.values.mineral)",
                  "base:last-shift Earth silicon");
    modded_end(play);
}

/* Answers every other story, and gives the year. */
static int run_until_told(Play *play, const char *id)
{
    const Story *story;
    while (!(story = waiting(play)) || strcmp(story->id, id) != 0) {
        ck_assert_msg(orr_date_from_time(date_of(play)).year < 2070, "%s was never told", id);
        answer_all(play);
        run_days(play, 30);
    }
    return orr_date_from_time(story->told).year;
}

TEST_ON_ONE_THREAD(halley_comes_in_2061_and_its_sequel_outlasts_a_save)
{
    ModdedDef def = {WHOLE_GAME, .setting = "base:stories=rare"};
    Play *play = modded_start(def);
    ck_assert_int_eq(run_until_told(play, "base:halley"), 2061);
    run_lua(play, "me:add_money(1e5)");
    ck_assert_int_eq(answer(play, "ride"), REASON_NONE);
    modded_reload(play, def);
    int year = run_until_told(play, "base:halley-outburst");
    ck_assert(year == 2066 || year == 2067);
    modded_end(play);
}

typedef struct {
    const Play *play;
    OrrTime first, last, least_gap;
    uint32_t count;
} Pace;

static bool note_pace(void *context, const Event *event)
{
    Pace *pace = context;
    char id[SCRIPT_NAME_SIZE];
    orr_text_format(id, sizeof id, "%.*s", (int)strcspn(event->text, PHRASE_NAME), event->text);
    if (event->kind != EVENT_STORY || strncmp(id, "base:", 5) != 0 ||
        !is_the_directors(pace->play, id))
        return true;
    if (pace->count++ == 0)
        pace->first = event->date;
    else
        pace->least_gap = smaller(pace->least_gap, event->date - pace->last);
    pace->last = event->date;
    return true;
}

static Pace pace_over_ten_years(const char *setting)
{
    Play *play = modded_start((ModdedDef){WHOLE_GAME, .setting = setting, .seat = SEAT_AI});
    Pace pace = {play, .least_gap = ORR_NEVER};
    run_days(play, 3652);
    sim_send_events(play->sim, FIRST_EMPIRE, note_pace, &pace);
    bool rival_has_some = console(play, "print(rival.saved['base:stories-told'])")[0];
    ck_assert_int_eq(rival_has_some, pace.count > 0);
    assert_no_faults(play);
    modded_end(play);
    return pace;
}

TEST_ON_ONE_THREAD(stories_keep_their_pace_and_obey_the_setting)
{
    Pace usual = pace_over_ten_years(NULL);
    ck_assert_int_ge(orr_date_from_time(usual.first).year, 2052);
    ck_assert_int_ge(usual.least_gap, ORR_YEAR / 2);
    ck_assert(usual.count >= 5 && usual.count <= 10);
    ck_assert_uint_lt(pace_over_ten_years("base:stories=rare").count, usual.count);
    ck_assert_uint_eq(pace_over_ten_years("base:stories=off").count, 0);
}
