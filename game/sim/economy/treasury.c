/* Midnight for the empires: the ledgers of every system are folded in, and the day's taxes, upkeep
 * and research are counted. Between midnights these totals do not change, so that a system can read
 * them however far ahead of the others it is. */
#include "game/sim/empires/empires.h"
#include "game/sim/empires/modifiers.h"
#include "game/sim/people/people.h"
#include "game/sim/war/intelligence.h"
#include "game/sim/war/warnings.h"

/* The treasury has gone below 0. */
EVENT(EVENT_DEBT, "debt", TOPIC_COLONIES, .icon = ICON_MONEY, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/debt", .alert = ALERT_WARNING, .screen = "economy",
      .foretold = FORETOLD_RUN_OUT);

static void fold(OrrSystem *shared, const OrrSystem *system, const Ledger *ledger)
{
    Sim *sim = sim_of(shared);
    Empire *empire = empire_of(sim, ledger->empire);
    add_amount(&empire->money, ledger->money);
    add_amount(&empire->research_points, ledger->research);
    modifiers_fold(empire, ledger);
    intelligence_fold(system, ledger);
    deals_fold(shared, ledger);
    dispatches_fold(shared, system, ledger);
    for (EmpireId other = 0; other < sim->empire_count; other++) {
        add_amount(&empire->stands[other].strength_lost, ledger->strength_lost[other]);
        add_amount(&empire_of(sim, other)->stands[empire->id].strength_destroyed,
                   ledger->strength_lost[other]);
        if (ledger->met & empire_bit(other))
            diplomacy_meet(shared, empire->id, other);
    }
}

static void fold_ledgers(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    warnings_count_stops(shared);
    FOR_EACH_SYSTEM_IN(id, &sim->marks->ledgers) {
        system_set_put(&sim->marks->ledgers, id, false);
        OrrSystem *system = orr_pulse_system(sim->pulse, id);
        for (OrrComponents all; (all = orr_system_components(system, HAS_LEDGER)).count > 0;) {
            fold(shared, system, all.items);
            orr_entity_destroy(system, all.entities[0]);
        }
    }
}

DAILY_EMPIRE_RULE(ledgers, .name = "base:ledgers", .run = fold_ledgers, AFTER("base:launching"),
                  .reads = BIT(CHART),
                  .writes = BIT(SIGHTING) | BIT(DEAL) | BIT(LEDGER) | BIT(EMPIRE) | BIT(BOOKS) |
                            BIT(ROSTER) | FLEETS | TELLS);

static void count_system(const Sim *sim, OrrSystem *system, WorkerScratch *worker)
{
    if (!sim->marks->holdings.empires[orr_system_index(system)])
        return;
    OrrComponents colonies = orr_system_components(system, HAS_COLONY),
                  fleets = orr_system_components(system, HAS_FLEET);
    for (uint32_t i = 0; i < colonies.count; i++) {
        const Colony *colony = (const Colony *)colonies.items + i;
        Tally *tally = &worker->tallies[colony->owner];
        tally->budget.tax += colony->output.tax;
        tally->budget.building_upkeep += colony->output.upkeep;
        tally->budget.research += colony->output.research;
        tally->counts.colonies++;
        add_amount(&tally->counts.workers, colony->output.workers);
        for (uint32_t building = 0; building < sim->rules->building_count; building++)
            tally->counts.buildings += colony->buildings[building];
    }
    for (uint32_t i = 0; i < fleets.count; i++) {
        const Fleet *fleet = (const Fleet *)fleets.items + i;
        add_amount(&worker->tallies[fleet->owner].budget.ship_upkeep, fleet->stats.upkeep);
        add_amount(&worker->tallies[fleet->owner].counts.fleet, fleet->stats.strength);
    }
}

/* The score holds plain counts until `weigh` turns them into points. */
static void take_tally(Empire *empire, Tally *tally)
{
    add_amount(&empire->budget.tax, tally->budget.tax);
    add_amount(&empire->budget.building_upkeep, tally->budget.building_upkeep);
    add_amount(&empire->budget.ship_upkeep, tally->budget.ship_upkeep);
    empire->budget.research = smaller(empire->budget.research + tally->budget.research, MOST_RATE);
    empire->score.colonies += tally->counts.colonies;
    add_amount(&empire->score.workers, tally->counts.workers);
    empire->score.buildings += tally->counts.buildings;
    add_amount(&empire->score.fleet, tally->counts.fleet);
    *tally = (Tally){0};
}

static void weigh(const Sim *sim, Empire *empire)
{
    const VictoryRules *numbers = &sim->rules->campaign.victory;
    Score *score = &empire->score;
    empire->colony_count = (uint32_t)score->colonies;
    score->colonies *= numbers->colony_score;
    score->workers /= numbers->workers_per_point;
    score->buildings /= numbers->buildings_per_point;
    score->fleet /= numbers->strength_per_point;
    score->techs = empire->defeated ? 0 : (int64_t)empire->tech_count * numbers->tech_score;
    score->gates = (int64_t)gates_held(game_of(sim), empire->id) * numbers->gate_score;
    score->total = smaller(score->colonies + score->workers + score->buildings + score->fleet +
                               score->techs + score->gates,
                           MOST_AMOUNT);
}

void treasury_count(Sim *sim)
{
    uint32_t worker_count = visit_systems(sim, count_system);
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        Empire *empire = empire_of(sim, id);
        empire->budget = (Budget){0};
        empire->score = (Score){0};
        for (uint32_t worker = 0; worker < worker_count; worker++)
            take_tally(empire, &sim->workers[worker].tallies[id]);
        if (empire->bonus[MODIFIER_SHIP_UPKEEP] != 0)
            empire->budget.ship_upkeep = whole_within(
                (double)empire->budget.ship_upkeep * empire_bonus(empire, MODIFIER_SHIP_UPKEEP),
                MOST_AMOUNT);
        weigh(sim, empire);
    }
}

static void settle_accounts(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    OrrTime date = orr_system_date(shared);
    treasury_count(sim);
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        Empire *empire = empire_of(sim, id);
        EmpireBooks *books = books_of(sim, id);
        const Budget *budget = &empire->budget;
        if (empire->is_faction)
            continue;
        add_amount(&empire->money,
                   accrue(&books->money_carry,
                          budget->tax - budget->building_upkeep - budget->ship_upkeep));
        add_amount(&empire->research_points, accrue(&books->research_carry, budget->research));
        if (empire->money >= 0 || empire->defeated)
            continue;
        if (date - books->last_in_debt > ORR_YEAR)
            tell(shared, id,
                 (Event){.kind = EVENT_DEBT,
                         .place = empire->capital,
                         .routine = warnings_would_nag(shared, id, NEWS_MAJOR)});
        books->last_in_debt = date;
    }
}

DAILY_EMPIRE_RULE(treasury, .name = "base:treasury", .run = settle_accounts, AFTER("base:deals"),
                  .reads = BIT(COLONY) | BIT(FLEET) | BIT(GAME),
                  .writes = BIT(EMPIRE) | BIT(BOOKS) | TELLS);
