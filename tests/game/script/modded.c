#include "modded.h"
#include "../sim/fixture.h"
#include "game/content/kinds.h"
#include "game/content/scenario.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

enum { ROOM = 16384 };

static void write_json(const char *name, const char *before, const char *text, const char *after)
{
    char json[ROOM];
    orr_text_format(json, sizeof json, "%s%s%s", before, text, after);
    for (char *at = json; (at = strchr(at, '\''));)
        *at = '"';
    test_write_file(name, json);
}

Content *modded_content(ModdedDef def, OrrError *error)
{
    char own[1024];
    uint32_t count = 0;
    while (def.mods[count])
        count++;
    if (!def.whole_game) {
        def.mods[count++] = PLAIN_RULES;
        def.mods[count++] = def.no_base_scripts ? NO_SCRIPTS : QUIET_SCRIPTS;
    }
    if (def.script || def.data) {
        write_json("t/mod.json", "{'id': 't', 'version': '1.0.0', 'requires': ['base'], ",
                   def.manifest ? def.manifest : "'name': 'T'", "}");
        write_json("t/data/t.json", "", def.data ? def.data : "{}", "");
        test_write_file("t/scripts/a.lua", def.script ? def.script : "");
        def.mods[count++] = orr_text_format(own, sizeof own, "%s/t", test_folder());
    }
    return scripts_load_content(&(ContentDef){def.mods, count, true, def.language}, error);
}

Content *modded_load(ModdedDef def)
{
    OrrError error;
    Content *content = modded_content(def, &error);
    ck_assert_msg(content, "%s", error.message);
    return content;
}

/* What each Play that is handed out is the first member of. */
typedef struct {
    Play play;
    Content *own_content; /* NULL if it is borrowed */
} Modded;

static void take_content(Play *play, ModdedDef def)
{
    Content *own = ((Modded *)play)->own_content = def.content ? NULL : modded_load(def);
    play->content = own ? own : def.content;
    play->threads =
        def.workers ? orr_threads_start(&(OrrThreadsDef){.workers = def.workers}) : NULL;
}

static void release(Play *play)
{
    Play was = *play;
    play_end(play);
    if (was.threads)
        orr_threads_shutdown(was.threads);
    content_destroy(((Modded *)play)->own_content);
    *play = (Play){0};
}

Play *modded_start(ModdedDef def)
{
    Play *play = orr_alloc(1, sizeof(Modded));
    take_content(play, def);
    const Rules *rules = content_rules(play->content);
    GameSetup setup = {def.seed ? def.seed : 1, def.systems ? def.systems : 8,
                       def.rivals ? def.rivals : 1, rules->campaign.start.difficulty};
    if (def.origin)
        setup.origin = 1 + records_find(rules_records(rules, "origins"), def.origin);
    if (def.scenario)
        game_setup_take_scenario(rules, &setup,
                                 1 + trial_index(rules->scenarios, rules->scenario_count,
                                                 sizeof *rules->scenarios, def.scenario));
    OrrError error;
    SavedValue value;
    if (def.setting) {
        ck_assert_msg(mod_settings_parse(rules, def.setting, &value, &error), "%s", error.message);
        mod_settings_set(&setup.settings, &value);
    }
    ck_assert_msg(play_begin(play, &setup, def.seat, &error), "%s", error.message);
    orr_pulse_set_parallel(sim_pulse(play->sim), ORR_PARALLEL_ALWAYS);
    return play;
}

void modded_end(Play *play)
{
    release(play);
    free(play);
}

static bool pass_over(void *context, const Event *event)
{
    (void)context;
    (void)event;
    return true;
}

void modded_reload(Play *play, ModdedDef def)
{
    OrrError error;
    char path[1024];
    orr_text_format(path, sizeof path, "%s/reloaded", test_folder());
    ck_assert_msg(play_save(play, "", path, &error), "%s", error.message);
    release(play);
    take_content(play, def);
    ck_assert_msg(play_load(play, path, &error), "%s", error.message);
    sim_send_history(play->sim, PLAYER, pass_over, NULL);
    orr_pulse_set_parallel(sim_pulse(play->sim), ORR_PARALLEL_ALWAYS);
}

OrrTime date_of(const Play *play)
{
    return orr_pulse_date(sim_pulse(play->sim));
}

uint32_t panel_of(const Play *play, const char *id)
{
    int32_t panel = rules_find(content_rules(play->content), "panels", id);
    ck_assert_msg(panel != NO_RECORD, "no panel %s", id);
    return (uint32_t)panel;
}

uint64_t hash_of(const Play *play)
{
    return orr_pulse_hash(sim_pulse(play->sim));
}

void run_days(Play *play, int days)
{
    play_run_to(play, date_of(play) + days * ORR_DAY, 30 * ORR_DAY);
}

static char said[ROOM], printed[ROOM];

static void append(char *text, const char *before, const char *more, const char *after)
{
    orr_text_format(text + strlen(text), ROOM - strlen(text), "%s%s%s", before, more, after);
}

static bool note_event(void *context, const Event *event)
{
    (void)context;
    if (event->kind == EVENT_MESSAGE)
        append(said, "", event->text, event->continues ? "" : "\n");
    else if (event->kind == EVENT_CONSOLE && !event->amount)
        append(printed, event->reason && !strstr(printed, "error: ") ? "error: " : "", event->text,
               "");
    return true;
}

const char *console(Play *play, const char *line)
{
    Command command = {COMMAND_CONSOLE};
    orr_text_format(command.with.console.line, sizeof command.with.console.line,
                    "local g = orrery.galaxy local me, rival = g.player, g.empires[2] "
                    "local earth, sol = me.capital, g.systems[1] "
                    "local mars = sol.id == 'sol' and sol:body('mars') %s",
                    line);
    for (char *at = command.with.console.line; (at = strchr(at, '\n'));)
        *at = ' ';
    ck_assert_int_eq(play_command(play, &command), REASON_NONE);
    printed[0] = '\0';
    sim_send_events(play->sim, PLAYER, note_event, NULL);
    return printed;
}

const char *messages(Play *play)
{
    static char text[ROOM];
    sim_send_events(play->sim, PLAYER, note_event, NULL);
    OrrArena arena = {0};
    orr_text_copy(text, sizeof text, language_say(content_rules(play->content), said, &arena));
    orr_arena_release(&arena);
    said[0] = '\0';
    return text;
}

static void note_fault(void *context, const char *fault)
{
    append(context, "", fault, "\n");
}

const char *faults(const Play *play)
{
    static char text[ROOM];
    text[0] = '\0';
    scripts_faults(play->sim, note_fault, text);
    return text;
}

void assert_play_sound(const Play *play)
{
    assert_sound(&(Trial){.rules = content_rules(play->content),
                          .atlas = play->atlas,
                          .sim = play->sim,
                          .pulse = sim_pulse(play->sim)});
}

const char *victory_of(const Play *play)
{
    return content_rules(play->content)->victories[sim_outcome(play->sim).victory].id;
}
