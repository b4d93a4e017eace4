/* Every rule of the game keeps to the components that it declares. The audit aborts at the first
 * that does not, so these campaigns are made to give each rule its rarer work too. */
#include "feud.h"

#include <orrery/text.h>

enum { RIVAL = 1 };

static const char busy_rules[] =
    "{\"components\": {\"plasma-drive\": {\"rating\": 6000, \"burn_kg_per_au\": 100}},"
    " \"buildings\": {\"shipyard\": {\"shipbuilding\": 9000}, \"mine\": {\"mining_t\": 400},"
    "  \"lab\": {\"research\": 3000}, \"terraformer\": {\"tech\": null, \"terraforming\": 9000}},"
    " \"rules\": {\"campaign\": {\"fleets\": {\"body_survey_work\": 5, \"point_survey_work\": 10},"
    "  \"start\": {\"money\": 200000}, \"market\": {\"opening_days\": 40},"
    "  \"colonies\": {\"most_terraforming\": 100000},"
    "  \"conquest\": {\"landing_days\": 1}, \"victory\": {\"last_year\": 2051},"
    "  \"people\": {\"first_year\": 0, \"recruit_years\": 0.1, \"travel_days\": 1}}}}";

static void add_buildings(Trial *trial, Place place, const char *id, int32_t count)
{
    trial_colony(trial, place)->buildings[trial_find(trial, building, id)] += count;
}

/* Mars gains an air, the Moon throws its ore, a deposit gives out, and a ship runs dry. */
static void play_a_busy_peace(Trial *trial)
{
    Place mars = trial_body(trial, "mars"), moon = trial_body(trial, "moon");
    trial_settle(trial, PLAYER, mars, 600000);
    add_buildings(trial, mars, "terraformer", 10);
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_BUILD, .place = mars,
                           .with.build = {trial_find(trial, building, "terraformer"), 99}});
    FOR_EACH_MINERAL(mineral, trial->rules)
        trial_colony(trial, mars)->stock[mineral] = 9000;
    trial_settle(trial, PLAYER, moon, 1000);
    add_buildings(trial, moon, "mass-driver", 1);
    trial_colony(trial, moon)->stock[GOOD_IRON] = 90000;
    find_ground(orr_pulse_system(trial->pulse, 0), trial->earth.index)
        ->site.deposits[GOOD_IRON]
        .left_t = 100;
    FleetId dry = trial_spawn(trial, PLAYER, "scout", 1, deep_space(0, 0));
    trial_fleet(trial, dry)->fuel_kg = 1;
    ck_assert(!trial_order(trial, dry, (Order){ORDER_MOVE, deep_space(1e8, 0)}));
    trial_spawn(trial, PLAYER, "frigate", 30, trial->earth);
    trial_accept(trial, RIVAL, (Command){command_named("open_log")});
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_ALARM, .with.alarm = {trial->start + ORR_DAY, .on = true}});
    trial_wait(trial, 300);
}

/* The capital is besieged, what is thrown at it is lost, it is invaded, and its empire falls. */
static void play_peace_and_then_war(Trial *trial)
{
    play_a_busy_peace(trial);
    trial_accept(trial, RIVAL, (Command){COMMAND_AUTOPILOT});
    for (Area area = 0; area < (Area)GOVERNOR_COUNT; area++)
        trial_accept(trial, RIVAL, (Command){COMMAND_AUTOMATION, .with.governor.area = area});
    trial_declare_war(trial, PLAYER, RIVAL);
    Place mars = trial_body(trial, "mars");
    FleetId siege = trial_spawn(trial, RIVAL, "frigate", 200, trial->earth);
    ck_assert(!trial_order(trial, siege, (Order){ORDER_ATTACK, trial->earth}));
    trial_wait(trial, 45);
    ck_assert_uint_eq(trial_colony(trial, trial->earth)->blockader, RIVAL);
    FleetId army = trial_spawn(trial, RIVAL, "troopship", 300, trial->earth);
    ck_assert(!trial_order(trial, army, (Order){ORDER_INVADE, trial->earth}));
    trial_wait(trial, 90);
    ck_assert_uint_eq(trial_colony(trial, mars)->owner, RIVAL);
}

static void play_the_feud(Trial *trial)
{
    feud_play(trial, FEUD_DAYS, feud_run_in_ticks, NULL);
}

enum { MOST_RULES = 256 };

typedef struct {
    char name[SCRIPT_NAME_SIZE];
    uint64_t calls;
} Calls;

/* The audit counts no calls, so they are counted in a second campaign that goes the same way.
 * Scripts' rules declare nothing, and are left out. */
static void audit(TrialDef def, void (*play)(Trial *trial), Calls *counts)
{
    Trial *audited = trial_start(def), *counted = trial_start(def);
    trial_audit(audited);
    orr_pulse_set_timing(counted->pulse, true);
    play(audited);
    play(counted);
    ck_assert_uint_eq(orr_pulse_hash(audited->pulse), orr_pulse_hash(counted->pulse));
    const OrrProcessor *rule;
    for (uint32_t rank = 0; (rule = orr_pulse_processor_at(counted->pulse, rank)); rank++)
        for (Calls *each = counts; each->name[0]; each++)
            if (strcmp(each->name, rule->name) == 0)
                each->calls += orr_pulse_processor_time(counted->pulse, rank).calls;
    trial_end(counted);
    trial_end(audited);
}

static void list_built_in_rules(Calls *counts)
{
    Trial *trial = trial_start((TrialDef){0});
    const OrrProcessor *rule;
    for (uint32_t rank = 0; (rule = orr_pulse_processor_at(trial->pulse, rank)); rank++) {
        if (strncmp(rule->name, "base:", 5) != 0)
            continue;
        ck_assert_msg(rule->reads | rule->writes, "%s declares nothing", rule->name);
        ck_assert_uint_lt(rank + 1, MOST_RULES);
        orr_text_copy(counts++->name, SCRIPT_NAME_SIZE, rule->name);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(every_built_in_rule_runs_under_the_audit_and_keeps_to_what_it_declares)
{
    Calls counts[MOST_RULES] = {0};
    list_built_in_rules(counts);
    audit((TrialDef){FEUD}, play_the_feud, counts);
    audit((TrialDef){1, 6, 2, .all_ai = true, .patch = busy_rules, .whole_game = true},
          play_peace_and_then_war, counts);
    ck_assert_str_ne(counts->name, "");
    for (const Calls *each = counts; each->name[0]; each++)
        ck_assert_msg(each->calls > 0, "%s never ran: give it work here", each->name);
}
