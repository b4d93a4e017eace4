/* People, and warships' names and records. */
#include "modded.h"

#include "game/sim/people/people.h"

#include <orrery/text.h>

#include <string.h>

/* Nobody is recruited, learns or dies but as a test says. */
#define STAGED(people, lessons)                                                          \
    "{'name_lists': {'ours': {'empire': 'earth', 'given': ['Ada'], 'family': ['Byrne']," \
    "                         'ships': ['Kestrel']}},"                                   \
    " 'traits': {'digger': {'name': 'Digger', 'bonus': {'mining': 50}},"                 \
    "            'waster': {'name': 'Waster', 'bonus': {'construction': -40}},"          \
    "            'thinker': {'name': 'Thinker', 'bonus': {'research': 30}},"             \
    "            'ace': {'name': 'Ace', 'bonus': {'damage': 100, 'protection': 100}},"   \
    "            'scarred': {'name': 'Scarred'}},"                                       \
    " 'lessons': {'$clear': true" lessons "},"                                           \
    " 'rules': {'campaign': {'people': {'death_chance': 0, 'battle_death_chance': 0" people "}}}}"

#define LISTENER(kind)                                                               \
    "orrery.processor{ id = '" kind "', event = '" kind "', run = function(event)\n" \
    "  event.empire:notify(table.concat({ event.kind, event.person.name,"            \
    "    event.person.fate, event.other and event.other.id }, ' ')) end }\n"

/* Long enough for a review to appoint, and for the journey. */
enum { SETTLING_DAYS = 160 };

static const Snapshot *view_of(const Play *play, OrrArena *arena)
{
    return sim_snapshot(play->sim, PLAYER, true, arena);
}

static const Colony *earth_of(const Play *play)
{
    Place capital = empire_of(play->sim, PLAYER)->capital;
    return find_colony(orr_pulse_system(play->sim->pulse, capital.system), capital, PLAYER).colony;
}

static const Event *last_logged(const Play *play, const char *kind)
{
    OrrComponents log =
        orr_system_components(orr_pulse_system(play->sim->pulse, ORR_SHARED), HAS_EVENT);
    for (const Event *event = (const Event *)log.items + log.count; log.count-- > 0;)
        if (strcmp(event_kinds.names[(--event)->kind], kind) == 0)
            return event;
    return NULL;
}

TEST_ON_ONE_THREAD(a_governor_is_appointed_unasked_and_the_traits_act_only_while_at_the_post)
{
    Play *play = modded_start((ModdedDef){.data = STAGED("", "")});
    run_days(play, 1);
    int64_t before_t = earth_of(play)->output.mining_t;
    assert_prints(play,
                  "local p = me:add_person{ calling = 'governor', age = 40, traits = { 'digger' } }"
                  " print(p.name, p.age, p.post, earth.governor)",
                  "Ada Byrne 40 nil nil");
    run_days(play, SETTLING_DAYS);
    assert_prints(play, "print(earth.governor.post == earth, earth:has_trait('digger'))",
                  "true true");
    ck_assert_double_eq_tol((double)earth_of(play)->output.mining_t, 1.5 * (double)before_t, 2);
    run_lua(play, "earth.governor:retire()");
    run_days(play, 1);
    ck_assert_int_eq(earth_of(play)->output.mining_t, before_t);
    assert_prints(play, "print(#me.people, me:person(1).fate, me:person(2))", "0 retired nil");
    assert_play_sound(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_trait_that_the_post_has_of_its_own_outlasts_the_person)
{
    Play *play = modded_start((ModdedDef){.data = STAGED("", "")});
    run_lua(play, "earth:add_trait('digger')"
                  " me:add_person{ calling = 'governor', traits = { 'digger', 'thinker' } }");
    run_days(play, SETTLING_DAYS);
    assert_prints(play, "print(#earth.traits) earth.governor:kill()", "2");
    assert_prints(play, "print(table.concat(earth.traits))", "digger");
    modded_end(play);
}

TEST_ON_ONE_THREAD(one_who_would_do_harm_is_left_in_reserve_but_the_players_choice_stands)
{
    Play *play = modded_start((ModdedDef){.data = STAGED(", 'term_years': {'governor': 0}", "")});
    run_lua(play, "me:add_person{ calling = 'governor', age = 30, traits = { 'waster' } }");
    run_days(play, SETTLING_DAYS);
    assert_prints(play, "print(earth.governor)", "nil");
    run_lua(play, "me:command{ kind = 'appoint', person = 1, post = earth }"
                  " me:add_person{ calling = 'governor', age = 30, traits = { 'digger' } }");
    run_days(play, 59);
    assert_prints(play, "print(earth.governor)", "nil");
    run_days(play, 365);
    assert_prints(play, "print(earth.governor.id)", "1");
    run_lua(play, "me:command{ kind = 'appoint', person = 1, automatic = true }");
    run_days(play, SETTLING_DAYS);
    assert_prints(play, "print(earth.governor.id, table.concat(earth.traits))", "2 digger");
    modded_end(play);
}

TEST_ON_ONE_THREAD(an_appointment_that_cannot_be_is_refused)
{
    Play *play = modded_start((ModdedDef){.data = STAGED("", "")});
    run_lua(play, "me:add_person{ calling = 'governor' } me:add_person{ calling = 'commander' }"
                  " me:add_person{ calling = 'scientist' }:retire()");
    OrrArena arena = {0};
    Place scout = place_at(PLACE_FLEET, 0, view_of(play, &arena)->fleets[0].id);
    const struct {
        Appoint given;
        Reason refusal;
    } cases[] = {{{.person = 4}, REASON_MALFORMED},
                 {{1, .post = empire_of(play->sim, 1)->capital}, REASON_NO_COLONY},
                 {{1, .post = scout}, REASON_NO_COLONY},
                 {{2, .post = scout}, REASON_NO_WEAPONS},
                 {{2, .post = colony_place(earth_of(play))}, REASON_NO_SUCH_FLEET},
                 {{3, .post = CHIEF_SCIENTIST}, REASON_NOT_SERVING}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++)
        ck_assert_int_eq(
            play_command(play, &(Command){COMMAND_APPOINT, .with.appoint = cases[i].given}),
            cases[i].refusal);
    orr_arena_release(&arena);
    modded_end(play);
}

TEST_ON_ONE_THREAD(the_chief_scientist_lends_to_the_empire_and_keeps_doing_so_across_a_save)
{
    ModdedDef def = {.data = STAGED("", "")};
    Play *play = modded_start(def);
    run_lua(play, "me:add_person{ calling = 'scientist', name = 'Noor', traits = { 'thinker' } }");
    run_days(play, SETTLING_DAYS);
    uint64_t hash = hash_of(play);
    modded_reload(play, def);
    ck_assert_uint_eq(hash_of(play), hash);
    assert_prints(play,
                  "print(me.scientist, me:bonus('research')) me.scientist:add_trait('digger')",
                  "Noor 30");
    assert_prints(play, "print(me:bonus('mining')) me.scientist:kill()", "50");
    assert_prints(play, "print(me:bonus('mining'), me:bonus('research'))", "0 0");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_call_that_fails_leaves_people_as_they_were)
{
    Play *play = modded_start((ModdedDef){.data = STAGED("", "")});
    console(play, "me:add_person{ calling = 'governor' } error('no')");
    assert_prints(play, "print(#me.people, me:add_person{ calling = 'governor' }.id)", "0 1");
    console(play, "me.people[1]:add_trait('digger') me.people[1]:kill() error('no')");
    assert_prints(play, "print(#me.people[1].traits)", "0");
    ck_assert(strstr(console(play, "me:add_person{ calling = 'governer' }"), "\"governor\""));
    modded_end(play);
}

TEST_ON_ONE_THREAD(people_learn_from_long_service_and_retire_when_their_time_comes)
{
    Play *play = modded_start((ModdedDef){
        LISTENER("person_retired"),
        STAGED(", 'service_years': 2, 'retiring_age': 60, 'retiring_spread': 0",
               ", 'a': {'calling': 'governor', 'on': 'long_service', 'trait': 'scarred'},"
               "  'b': {'calling': 'governor', 'on': 'long_service', 'trait': 'digger',"
               "        'replaces': 'scarred'}")});
    run_lua(play, "me:add_person{ calling = 'governor', age = 53 }");
    const char *const each_year[] = {"", "", "scarred", "scarred", "digger", "digger"};
    run_days(play, 40);
    for (size_t year = 0; year < ORR_COUNT(each_year); year++) {
        assert_prints(play, "print(table.concat(earth.traits))", each_year[year]);
        run_days(play, 365);
    }
    run_days(play, 365);
    ck_assert_str_eq(messages(play), "person_retired Ada Byrne retired\n");
    assert_prints(play, "print(me:person(1).age)", "60");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_mine_that_runs_dry_teaches_its_governor)
{
    Play *play = modded_start((ModdedDef){
        .data = STAGED("", ", 'a': {'calling': 'governor', 'on': 'mine_dry', 'trait': 'digger'}")});
    run_lua(play, "me:add_person{ calling = 'governor', age = 30 }");
    run_days(play, SETTLING_DAYS);
    assert_prints(play, "print(#earth.traits) earth:add_ore('iron', 10 - earth:ore('iron'))", "0");
    run_days(play, 40);
    assert_prints(play, "print(earth.governor:has_trait('digger'), earth.governor.renown)",
                  "true 1");
    modded_end(play);
}

TEST_ON_ONE_THREAD(only_the_death_of_someone_who_mattered_stops_the_clock)
{
    Play *play = modded_start((ModdedDef){.data = STAGED(", 'notable_renown': 2", "")});
    Urgencies urgencies = event_default_urgencies();
    run_lua(play, "me:add_person{ calling = 'governor' }:kill()");
    ck_assert_int_eq(event_urgency(&urgencies, last_logged(play, "person_died")), URGENCY_NOTIFY);
    run_lua(play, "local p = me:add_person{ calling = 'governor' }"
                  " p:add_trait('digger') p:add_trait('thinker') p:kill()");
    ck_assert_int_eq(event_urgency(&urgencies, last_logged(play, "person_died")), URGENCY_STOP);
    modded_end(play);
}

/* Our frigates, at Mars under a commander with those traits, and then the rival's. */
static void fight(Play *play, const char *traits, int ours, int theirs)
{
    char line[512];
    sim_audit(play->sim);
    run_lua(play, orr_text_format(line, sizeof line,
                                  "sol:add_fleet{ owner = me, design = 'frigate', count = %d,"
                                  " at = mars } me:add_person{ calling = 'commander', age = 30,"
                                  " traits = { %s } }",
                                  ours, traits));
    run_days(play, SETTLING_DAYS);
    run_lua(play, orr_text_format(line, sizeof line,
                                  "me:command{ kind = 'stance', fleet = me.people[1].post,"
                                  " retreat_percent = 100 } me:set_relation(rival, 'war')"
                                  " sol:add_fleet{ owner = rival, design = 'frigate', count = %d,"
                                  " at = mars }",
                                  theirs));
    run_days(play, 2);
}

static const Mention *find_mention(const Report *report, MentionKind kind, EmpireId empire)
{
    for (uint32_t i = 0; i < report->mention_count; i++)
        if (report->mentions[i].kind == kind &&
            report->sides[report->mentions[i].side].empire == empire)
            return &report->mentions[i];
    return NULL;
}

TEST_ON_ONE_THREAD(a_good_commander_beats_a_larger_fleet_and_the_ships_keep_the_record)
{
    Play *play = modded_start((ModdedDef){
        LISTENER("commander_won"),
        STAGED("", ", 'a': {'calling': 'commander', 'on': 'battle_won', 'trait': 'scarred'}")});
    fight(play, "'ace'", 4, 5);
    ck_assert_str_eq(messages(play), "commander_won Ada Byrne serving 1\n");
    ck_assert_ptr_null(last_logged(play, "commander_won"));
    OrrArena arena = {0};
    const Report *report = view_of(play, &arena)->reports;
    const Side *ours = &report->sides[report->sides[0].empire != PLAYER],
               *theirs = &report->sides[report->sides[0].empire == PLAYER];
    ck_assert_int_eq(ours->strength * 5, theirs->strength * 4 * 2);
    ck_assert_str_eq(
        name_in_words(play->sim->rules, &find_mention(report, MENTION_COMMANDER, PLAYER)->name)
            .text,
        "Ada Byrne");
    ck_assert_int_gt(find_mention(report, MENTION_VETERAN, PLAYER)->record.kills, 0);
    run_lua(play, "me.people[1].post:repair()");
    assert_prints(
        play,
        "local p, kills = me.people[1], 0 local last = p.post.ships[#p.post.ships]"
        " for _, ship in ipairs(p.post.ships) do kills = kills + ship.kills end"
        " print(p.battles_won, p.post:has_trait('scarred'), last.name, last.battles, kills > 0)",
        "1 true Kestrel IV 1 true");
    orr_arena_release(&arena);
    assert_play_sound(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_commander_who_outlives_the_fleet_is_defeated_and_goes_to_the_reserve)
{
    Play *play = modded_start((ModdedDef){
        LISTENER("commander_defeated"),
        STAGED("", ", 'a': {'calling': 'commander', 'on': 'fleet_lost', 'trait': 'scarred'}")});
    fight(play, "", 1, 12);
    ck_assert_str_eq(messages(play), "commander_defeated Ada Byrne serving 1\n");
    assert_prints(play,
                  "local p = me.people[1] print(p.post, p.battles_lost, p:has_trait('scarred'))",
                  "nil 1 true");
    OrrArena arena = {0};
    const Mention *lost = find_mention(view_of(play, &arena)->reports, MENTION_LOST, PLAYER);
    ck_assert_str_eq(name_in_words(play->sim->rules, &lost->name).text, "Kestrel");
    orr_arena_release(&arena);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_commander_can_die_with_the_fleet)
{
    Play *play = modded_start((ModdedDef){
        LISTENER("person_died") LISTENER("commander_defeated"),
        "{'rules': {'campaign': {'people': {'death_chance': 0, 'battle_death_chance': 1}}}}"});
    fight(play, "", 1, 12);
    ck_assert_str_eq(messages(play), "person_died #1 killed\n");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_commander_stays_with_a_fleet_that_joins_another)
{
    Play *play = modded_start((ModdedDef){.data = STAGED("", "")});
    run_lua(play, "sol:add_fleet{ owner = me, design = 'frigate', at = mars }"
                  " me:add_person{ calling = 'commander', traits = { 'ace' } }");
    run_days(play, SETTLING_DAYS);
    run_lua(play, "local large = sol:add_fleet{ owner = me, design = 'frigate', count = 3,"
                  " at = mars, name = 'Large' }"
                  " me:command{ kind = 'merge', fleet = large, other = me.people[1].post }");
    run_days(play, 1);
    assert_prints(play, "local post = me.people[1].post print(post, post:has_trait('ace'))",
                  "Large true");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_colony_that_changes_hands_does_not_keep_its_governors_traits)
{
    Play *play = modded_start((ModdedDef){.data = STAGED("", "")});
    run_lua(play, "rival:add_person{ calling = 'governor', traits = { 'digger' } }");
    run_days(play, SETTLING_DAYS);
    assert_prints(play, "print(#rival.capital.traits) me:set_relation(rival, 'war')", "1");
    run_lua(play, "rival:command{ kind = 'gesture', other = me, gesture = 'surrender' }");
    run_days(play, 2);
    assert_prints(play, "print(#me.colonies, #me.colonies[2].traits, #rival.people)", "2 0 0");
    modded_end(play);
}

TEST_ON_ONE_THREAD(
    every_empire_recruits_from_the_third_year_with_names_of_its_own_and_fewer_than_its_posts)
{
    Play *play = modded_start((ModdedDef){.whole_game = true, .rivals = 2, .seat = SEAT_AI});
    run_days(play, 2 * 365 - 1);
    for (EmpireId id = 0; id < 3; id++)
        ck_assert_uint_eq(roster_of(play->sim, id).count, 0);
    run_days(play, 8 * 365);
    for (EmpireId id = 0; id < 3; id++) {
        Roster roster = roster_of(play->sim, id);
        const char *own = strchr(empire_of(play->sim, id)->name.record, '.');
        ck_assert_uint_ge(roster.count, 2);
        ck_assert(roster.people[0].traits.count > 0);
        ck_assert(id == PLAYER || strstr(roster.people[0].name.record, own));
    }
    assert_prints(
        play,
        "local n = 0 for _, c in ipairs(me.colonies) do n = n + (c.governor and 1 or 0) end"
        " print(n > 0, n < #me.colonies)",
        "true true");
    assert_no_faults(play);
    modded_end(play);
}
