#include "feud.h"

#include "game/sim/empires/empires.h"
#include "game/sim/galaxy/links.h"
#include "game/sim/war/sensors.h"

const char feud_rules[] =
    "{\"components\": {\"plasma-drive\": {\"rating\": 6000, \"burn_kg_per_au\": 100}},"
    " \"rules\": {\"campaign\": {\"start\": {\"money\": 200000},"
    "  \"conquest\": {\"landing_days\": 1, \"revolt_days\": 20},"
    "  \"diplomacy\": {\"notice_days\": 6, \"ultimatum_days\": 15},"
    "  \"fleets\": {\"spool_up_s\": 3600, \"loading_s\": 30000}}}}";

static void show_capital(OrrSystem *system, void *place)
{
    Contact contact = sensors_describe_colony(find_colony(system, *(Place *)place, NO_EMPIRE));
    contact.in_sight = false;
    sensors_remember(system, PLAYER, &contact);
}

Feud feud_prepare(Trial *trial)
{
    Feud feud = {trial_body(trial, "mars"), trial_body(trial, "venus"),
                 empire_of(trial->sim, FEUD_PARTNER)->capital};
    for (EmpireId one = 0; one < FEUD_INTRUDER; one++)
        for (EmpireId other = one + 1; other <= FEUD_INTRUDER; other++)
            trial_meet(trial, one, other);
    links_chart_way(trial->sim, PLAYER, 0, feud.market.system);
    orr_pulse_edit(trial->pulse, feud.market.system, show_capital, &feud.market);
    trial_settle(trial, FEUD_VICTIM, feud.city, 2000000);
    trial_settle(trial, FEUD_VICTIM, feud.town, 500000);
    trial_spawn(trial, FEUD_VICTIM, "gunboat", 1, feud.city);
    trial_spawn(trial, FEUD_INTRUDER, "destroyer", 3, trial_body(trial, "mercury"));
    trial_spawn(trial, FEUD_INTRUDER, "frigate", 3, trial_body(trial, "moon"));
    feud.army = trial_spawn(trial, PLAYER, "troopship", 30, trial->earth);
    feud.raiders = trial_spawn(trial, PLAYER, "frigate", 12, trial->earth);
    feud.freighter = trial_spawn(trial, PLAYER, "freighter", 1, trial->earth);
    feud.escort = trial_spawn(trial, PLAYER, "scout", 1, trial->earth);
    return feud;
}

static void give(Trial *trial, FleetId fleet, GiveOrders orders)
{
    trial_accept(trial, PLAYER, (Command){COMMAND_ORDERS, .fleet = fleet, .with.give = orders});
}

static void make_offers(Trial *trial, const Feud *feud)
{
    const Proposal trade = {FEUD_PARTNER,
                            {{TERM_ORE, .yearly = true, .amount = 100, .good = GOOD_IRON},
                             {TERM_ORE, .asked = true, .amount = 50, .good = GOOD_SILICON},
                             {TERM_MONEY, .yearly = true, .amount = 40},
                             {TERM_CHARTS, .asked = true},
                             {TERM_DEFENCE}},
                            5};
    trial_accept(trial, PLAYER, (Command){COMMAND_PROPOSE, .with.propose = trade});
    trial_accept(trial, FEUD_PARTNER,
                 (Command){COMMAND_PROPOSE, .with.propose = {FEUD_VICTIM, {{TERM_PASSAGE}}, 1}});
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_SENSORS, .fleet = feud->escort, .with.toggle.on = true});
    ck_assert(!trial_gesture(trial, PLAYER, FEUD_VICTIM, GESTURE_WAR));
}

static void accept_the_trade(Trial *trial, const Feud *feud)
{
    trial_accept(trial, FEUD_PARTNER, (Command){COMMAND_REPLY, .with.reply = {PLAYER, true}});
    give(trial, feud->raiders, (GiveOrders){{{ORDER_ATTACK, feud->city}}, 1});
}

static void set_out(Trial *trial, const Feud *feud)
{
    give(trial, feud->escort,
         (GiveOrders){{{ORDER_ESCORT, place_at(PLACE_FLEET, 0, feud->freighter)}}, 1});
    give(trial, feud->freighter,
         (GiveOrders){
             {{ORDER_LOAD, trial->earth, .goods[GOOD_IRON] = 60}, {ORDER_TRADE, feud->market}}, 2});
    give(trial, feud->army,
         (GiveOrders){{{ORDER_INVADE, feud->town}, {ORDER_INVADE, feud->city}}, 2});
    ck_assert(!trial_gesture(trial, PLAYER, FEUD_INTRUDER, GESTURE_ULTIMATUM));
}

static void lose_a_garrison(Trial *trial, const Feud *feud)
{
    ck_assert_uint_eq(sim_summary(trial->sim).invasions, 2);
    trial_colony(trial, feud->town)->troops = 0;
}

static void hand_over_to_the_ai(Trial *trial, const Feud *feud)
{
    ck_assert_uint_eq(trial_colony(trial, feud->town)->owner, FEUD_VICTIM);
    ck_assert(at_war(trial->sim, FEUD_PARTNER, FEUD_INTRUDER));
    ck_assert_uint_eq(trial_fleet(trial, feud->escort)->system, feud->market.system);
    ck_assert_int_eq(trial_fleet(trial, feud->freighter)->cargo[GOOD_SILICON], 50);
    for (EmpireId id = 0; id <= FEUD_INTRUDER; id++)
        trial_accept(trial, id, (Command){COMMAND_AUTOPILOT, .with.toggle.on = true});
}

void feud_play(Trial *trial, int64_t days, FeudRunFn *run, void *context)
{
    static const struct {
        int64_t day;
        void (*act)(Trial *trial, const Feud *feud);
    } acts[] = {{0, make_offers},
                {2, accept_the_trade},
                {12, set_out},
                {25, lose_a_garrison},
                {FEUD_SCRIPTED_DAYS, hand_over_to_the_ai}};
    Feud feud = feud_prepare(trial);
    for (size_t i = 0; i < ORR_COUNT(acts) && acts[i].day < days; i++) {
        run(trial, trial->start + acts[i].day * ORR_DAY + 4999, context);
        acts[i].act(trial, &feud);
    }
    run(trial, trial->start + days * ORR_DAY, context);
}

void feud_run_in_ticks(Trial *trial, OrrTime end, void *tick)
{
    trial_run(trial, end - trial_date(trial), tick ? *(const OrrTime *)tick : ORR_YEAR);
}
