/* Saves in the middle of diplomacy and conquest, and the yards of a campaign from 0.1.0. */
#include "../sim/feud.h"
#include "game/sim/empires/empires.h"
#include "scene.h"
#include "support/commands.h"

/* The last are one for each DealState. */
enum {
    UNDER_NOTICE,
    UNDER_ULTIMATUM,
    TRESPASSING,
    IN_BATTLE,
    LANDING,
    OVERRUN,
    OCCUPIED,
    UNGUARDED,
    ESCORT_JUMPING,
    ORE_HAULED,
    DESIGN_SEEN,
    DEALING
};

static uint32_t states_in(OrrSystem *system)
{
    uint32_t states = (orr_system_components(system, HAS_FIGHT).count > 0) << IN_BATTLE;
    FleetRef ref;
    for (uint32_t i = 0; (ref = nth_fleet(system, i)).fleet; i++) {
        OrderKind order = ref.fleet->order_count > 0 ? ref.fleet->orders[0].kind : ORDER_MOVE;
        states |= (order == ORDER_INVADE && ref.fleet->activity == ACTIVITY_WORKING) << LANDING |
                  (order == ORDER_ESCORT && ref.fleet->activity == ACTIVITY_SPOOLING)
                      << ESCORT_JUMPING;
    }
    ColonyRef at;
    for (uint32_t i = 0; (at = nth_colony(system, i)).colony; i++)
        states |= at.production->is_overrun << OVERRUN | at.colony->is_occupied << OCCUPIED |
                  (at.colony->unguarded_days > 0) << UNGUARDED;
    OrrComponents all = orr_system_components(system, HAS_LEDGER);
    for (const Ledger *ledger = all.items; all.count-- > 0; ledger++)
        states |= (ledger->haul_count > 0) << ORE_HAULED | (ledger->design_count > 0)
                                                               << DESIGN_SEEN;
    return states;
}

static uint32_t states_of(const Sim *sim)
{
    uint32_t states = 0;
    for (SystemId id = 0; id < sim->atlas->system_count; id++)
        states |= states_in(orr_pulse_system(sim->pulse, id));
    for (EmpireId other = 0; other < sim->empire_count; other++) {
        const Stand *stand = stand_of(sim, PLAYER, other);
        states |= stand->notice.is_set << UNDER_NOTICE |
                  stand->ultimatum.is_set << UNDER_ULTIMATUM |
                  (stand->trespass.strength > 0) << TRESPASSING;
    }
    OrrComponents all = deals_all(sim);
    for (const Deal *deal = all.items; all.count-- > 0; deal++)
        states |= 1u << (DEALING + deal->state);
    return states;
}

typedef struct {
    Play play;
    uint32_t states, saved_in;
} Reloader;

static void run_and_reload_at_each_change(Trial *trial, OrrTime end, void *context)
{
    Reloader *reloader = context;
    while (trial_date(trial) < end) {
        uint32_t states = states_of(trial->sim);
        if (states != reloader->states) {
            reloader->saved_in |= reloader->states = states;
            scene_reload(&reloader->play, NULL);
            trial->sim = reloader->play.sim;
            trial->atlas = reloader->play.atlas;
            trial->pulse = sim_pulse(trial->sim);
        }
        bool is_scripted = trial_date(trial) < trial->start + FEUD_SCRIPTED_DAYS * ORR_DAY;
        OrrTime step = is_scripted ? ORR_HOUR / 2 : 9 * ORR_DAY + 1;
        trial_run(trial, smaller(end - trial_date(trial), step - trial_date(trial) % step),
                  ORR_YEAR);
    }
}

static uint64_t hash_of_feud(const Content *content, Reloader *reloader, FeudRunFn *run)
{
    Play *play = &reloader->play;
    const TrialDef def = {FEUD};
    *play = (Play){.content = content};
    ck_assert(play_begin(play,
                         &(GameSetup){def.seed, def.systems, def.rivals,
                                      content_rules(content)->campaign.start.difficulty},
                         SEAT_IDLE, NULL));
    Trial trial = {.rules = play->sim->rules,
                   .atlas = play->atlas,
                   .sim = play->sim,
                   .pulse = play->sim->pulse,
                   .start = scene_date(play)};
    trial.earth = trial_body(&trial, "earth");
    for (EmpireId id = 0; id <= def.rivals; id++) {
        empire_of(play->sim, id)->run_by_ai = false;
        memset(empire_of(play->sim, id)->automation, 0, sizeof(Automation[GOVERNOR_COUNT]));
    }
    feud_play(&trial, FEUD_DAYS, run, run == feud_run_in_ticks ? NULL : reloader);
    uint64_t hash = scene_hash(play);
    play_end(play);
    return hash;
}

TEST_ON_ONE_THREAD(a_save_in_each_state_of_diplomacy_and_conquest_changes_nothing)
{
    Content *content = scene_content(feud_rules);
    Reloader reloader = {0};
    ck_assert_uint_eq(hash_of_feud(content, &reloader, run_and_reload_at_each_change),
                      hash_of_feud(content, &reloader, feud_run_in_ticks));
    uint32_t never_saved = 1u << (DEALING + DEAL_DECLINED) | 1u << (DEALING + DEAL_WITHDRAWN);
    ck_assert_uint_eq(reloader.saved_in | never_saved, (2u << (DEALING + DEAL_IN_FORCE)) - 1);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(a_design_from_0_1_0_stays_legal_and_can_be_built_however_heavy)
{
    Content *content = scene_content(NULL);
    assert_succeeded(
        test_run("zstd -dc '" TEST_SOURCE_DIR
                 "/tests/game/save/version-1/battle.orrery' | sed '0,/\"Designs\"/"
                 "s/\"parts\":\\[/&{\"component\":\"infrared-laser\",\"count\":99},/' | zstd >'%s'",
                 scene_path("heavy")));
    Play play = scene_load(content, scene_path("heavy"));
    scene_reload(&play, NULL);
    const Design *design = designs_of(play.sim, PLAYER)->items;
    ck_assert_int_gt(design->stats.mass_t, 3 * play.sim->rules->campaign.fleets.yard_t);
    Command again = {COMMAND_DESIGN, .with.design = *design};
    Command build = {COMMAND_BUILD_SHIPS, .place = empire_of(play.sim, PLAYER)->capital,
                     .with.ships = {0, 1}};
    ck_assert_int_eq(play_command(&play, &build), REASON_NONE);
    again.with.design.parts[1].count++;
    ck_assert_int_eq(play_command(&play, &again), REASON_NONE);
    build.with.ships.design = designs_of(play.sim, PLAYER)->count - 1;
    ck_assert_int_eq(play_command(&play, &build), REASON_TOO_HEAVY);
    play_end(&play);
    content_destroy(content);
}
