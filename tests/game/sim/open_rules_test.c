/* What mods can add as records, the higher limits, and what no longer belongs to one empire. */
#include "fixture.h"
#include "game/content/kinds.h"
#include "game/rules/design.h"
#include "game/sim/core/commands.h"
#include "game/sim/galaxy/ground.h"

#include <orrery/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* `count` records, with ids that end in their number. Release it with free(). */
static char *many(const char *kind, int count, const char *fields)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fprintf(out, "{\"%s\": {", kind);
    for (int i = 0; i < count; i++)
        fprintf(out, "%s\"r%d\": {\"name\": \"R\"%s}", i ? "," : "", i, fields);
    fputs("}}", out);
    fclose(out);
    return text;
}

static void assert_not_loaded(const char *patch, const char *part)
{
    test_write_file("bad/mod.json", "{\"id\": \"bad\"}");
    test_write_file("bad/data/a.json", patch);
    char folder[4096];
    const char *path = orr_text_format(folder, sizeof folder, "%s/bad", test_folder());
    OrrError error;
    ck_assert_ptr_null(scripts_load_content(&(ContentDef){&path, 1}, &error));
    assert_contains(error.message, "a.json");
    assert_contains(error.message, part);
}

TEST_ON_ONE_THREAD(a_good_a_figure_or_a_modifier_that_does_not_exist_gets_a_suggestion)
{
    assert_not_loaded("{\"buildings\": {\"mine\": {\"cost_t\": {\"irn\": 1}}}}", "\"iron\"?");
    assert_not_loaded("{\"components\": {\"radar\": {\"figures\": {\"sheild\": 1}}}}",
                      "\"shield\"?");
    assert_not_loaded("{\"difficulties\": {\"hard\": {\"rival_bonus\": {\"minig\": 1}}}}",
                      "\"mining\"?");
}

TEST_ON_ONE_THREAD(going_past_a_limit_names_it)
{
    static const struct {
        const char *kind, *limit;
    } cases[] = {{"minerals", "78"}, {"figures", "64"}, {"modifiers", "64"}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        char *patch = many(cases[i].kind, 100, "");
        assert_not_loaded(patch, cases[i].limit);
        free(patch);
    }
}

static void assert_plays_with(const char *kind, int count, const char *fields)
{
    char *patch = many(kind, count, fields);
    Trial *trial = trial_start((TrialDef){.all_ai = true, .systems = 4, .patch = patch});
    ck_assert_uint_gt(rules_records(trial->rules, kind).count, count);
    trial_run(trial, ORR_YEAR, ORR_YEAR);
    assert_sound(trial);
    trial_end(trial);
    free(patch);
}

TEST_ON_ONE_THREAD(campaigns_are_played_at_the_promised_limits)
{
    assert_plays_with("minerals", 64, "");
    assert_plays_with("buildings", 256, ", \"description\": \"\", \"work\": 500, \"housing\": 9");
    assert_plays_with("technologies", 4096,
                      ", \"description\": \"\", \"line\": \"science\", \"cost\": 900");
}

TEST_ON_ONE_THREAD(a_fleet_holds_a_thousand_ships_and_no_more)
{
    Trial *trial = trial_start((TrialDef){0});
    FleetId all = trial_spawn(trial, PLAYER, "frigate", 999, trial->earth);
    Command merge = {COMMAND_MERGE, PLAYER, all,
                     .with.merge.other = trial_spawn(trial, PLAYER, "frigate", 1, trial->earth)};
    trial_accept(trial, PLAYER, merge);
    merge.with.merge.other = trial_spawn(trial, PLAYER, "frigate", 1, trial->earth);
    ck_assert_int_ne(sim_command(trial->sim, &merge), REASON_NONE);
    ck_assert_uint_eq(trial_fleet(trial, all)->ship_count, 1000);
    Command split = {COMMAND_SPLIT, .fleet = all};
    ship_set_flip(&split.with.split, 999);
    trial_accept(trial, PLAYER, split);
    ck_assert_uint_eq(trial_fleet(trial, all)->ship_count, 999);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_mods_figure_adds_up_or_takes_the_best_as_its_record_says)
{
    Trial *trial = trial_start((TrialDef){
        .patch =
            "{\"figures\": {\"morale\": {\"name\": \"Morale\"},"
            "\"cloak\": {\"name\": \"Cloak\", \"takes_best\": true}},"
            "\"components\": {\"steel-armour\": {\"figures\": {\"morale\": 3, \"cloak\": 7}}}}"});
    const Fleet *fleet = trial_fleet(trial, trial_spawn(trial, PLAYER, "frigate", 2, trial->earth));
    const Design *designs = trial_view(trial, PLAYER)->designs;
    enum { PLATES = 4 };
    ck_assert_int_eq(
        design_fleet_figure(trial->rules, designs, fleet, trial_find(trial, figure, "morale")),
        2 * PLATES * 3);
    ck_assert_int_eq(
        design_fleet_figure(trial->rules, designs, fleet, trial_find(trial, figure, "cloak")), 7);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_mods_modifier_is_kept_with_its_source)
{
    Trial *trial = trial_start(
        (TrialDef){.rivals = 1,
                   .patch = "{\"modifiers\": {\"luck\": {\"name\": \"Luck\"}},"
                            "\"difficulties\": {\"even\": {\"rival_bonus\": {\"luck\": 12}}}}"});
    const Empire *rival = &trial_view(trial, 1)->empire;
    ck_assert_int_eq(rival->bonus[trial_find(trial, modifier, "luck")], 12);
    ck_assert_uint_eq(rival->modifier_count, 1);
    ck_assert_str_eq(rival->modifiers[0].source, "difficulties.even");
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_mods_victory_is_won_and_never_by_a_faction)
{
    Trial *trial = trial_start((TrialDef){
        .rivals = 2,
        .patch = "{\"victories\": {\"rich\":"
                 "{\"name\": \"Wealth\", \"goal\": \"money\", \"at_least\": 1000000}}}"});
    empire_of(trial->sim, 1)->is_faction = true;
    empire_of(trial->sim, 1)->money = 9000000;
    trial_run(trial, 40 * ORR_DAY, ORR_YEAR);
    ck_assert_int_eq(sim_outcome(trial->sim).victory, VICTORY_NONE);
    empire_of(trial->sim, 2)->money = 2000000;
    trial_run(trial, 40 * ORR_DAY, ORR_YEAR);
    ck_assert_str_eq(trial->rules->victories[sim_outcome(trial->sim).victory].id, "rich");
    ck_assert_uint_eq(sim_outcome(trial->sim).winner, 2);
    trial_end(trial);
}

static bool count_line(void *context, const Event *event)
{
    ck_assert_uint_eq(event->audience, 1);
    ++*(uint32_t *)context;
    return true;
}

TEST_ON_ONE_THREAD(a_rival_has_a_log_once_it_opens_one)
{
    Trial *trial = trial_start((TrialDef){.rivals = 1, .all_ai = true});
    uint32_t lines = 0;
    trial_run(trial, ORR_YEAR, ORR_YEAR);
    sim_send_events(trial->sim, 1, count_line, &lines);
    ck_assert_uint_eq(lines, 0);
    trial_accept(trial, 1, (Command){command_named("open_log")});
    trial_run(trial, ORR_YEAR, ORR_YEAR);
    sim_send_events(trial->sim, 1, count_line, &lines);
    ck_assert_uint_gt(lines, 5);
    ck_assert_int_eq(sim_command(trial->sim, &(Command){command_named("open_log"), 1}),
                     REASON_ALREADY_SO);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_new_climate_is_seen_only_by_those_who_are_there)
{
    Trial *trial = trial_start((TrialDef){.rivals = 1});
    OrrSystem *sol = orr_pulse_system(trial->pulse, 0);
    Place venus = trial_body(trial, "venus");
    Ground *ground = orr_entity_get(sol, ground_entity(sol, venus.index), HAS_GROUND);
    ground->surveyed_by = empire_bit(PLAYER) | empire_bit(1);
    charts_of(trial->sim, 1)[0].visited = true;
    ground_set_climate(sol, venus.index, (Climate){288, 1, 0.21});
    ck_assert_double_gt(snapshot_site(trial_view(trial, PLAYER), venus)->habitability, 0.8);
    ck_assert_double_eq(snapshot_site(trial_view(trial, 1), venus)->habitability, 0);
    ground_revisit(sol, 1);
    ck_assert_double_gt(snapshot_site(trial_view(trial, 1), venus)->habitability, 0.8);
    trial_end(trial);
}
