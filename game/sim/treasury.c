/* Midnight for the empires: the ledgers of every system are folded in, and the day's taxes, upkeep
 * and research are counted. Between midnights these totals do not change, so that a system can read
 * them however far ahead of the others it is. */
#include "game/sim/empires.h"

static void fold(OrrSystem *shared, const Ledger *ledger)
{
    Sim *sim = sim_of(shared);
    Empire *empire = &sim->empires[ledger->empire];
    add_amount(&empire->money, ledger->money);
    add_amount(&empire->research_points, ledger->research);
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        empire->bonus[bonus] += (int32_t)amount_within(ledger->bonus[bonus], empire->bonus[bonus],
                                                       LEAST_BONUS, MOST_BONUS);
    for (EmpireId other = 0; other < sim->empire_count; other++) {
        add_amount(&empire->stands[other].strength_lost, ledger->strength_lost[other]);
        add_amount(&sim->empires[other].stands[empire->id].strength_destroyed,
                   ledger->strength_lost[other]);
        if (ledger->met & empire_bit(other))
            diplomacy_meet(shared, empire->id, other);
    }
}

static void fold_ledgers(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        if (!sim->marks[id].ledgers)
            continue;
        sim->marks[id].ledgers = false;
        OrrSystem *system = orr_pulse_system(sim->pulse, id);
        for (OrrComponents all; (all = orr_system_components(system, HAS_LEDGER)).count > 0;) {
            fold(shared, all.items);
            orr_entity_destroy(system, all.entities[0]);
        }
    }
}

DAILY_EMPIRE_RULE(ledgers, .name = "base:ledgers", .run = fold_ledgers, AFTER("base:launching"),
                  .writes = BIT(LEDGER) | BIT(EMPIRE) | BIT(EVENT));

static void count_system(const Sim *sim, OrrSystem *system, Desk *desk)
{
    OrrComponents colonies = orr_system_components(system, HAS_COLONY),
                  fleets = orr_system_components(system, HAS_FLEET);
    for (uint32_t i = 0; i < colonies.count; i++) {
        const Colony *colony = (const Colony *)colonies.items + i;
        Tally *tally = &desk->tallies[colony->owner];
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
        desk->tallies[fleet->owner].budget.ship_upkeep += fleet->stats.upkeep;
        desk->tallies[fleet->owner].counts.fleet += fleet->stats.strength;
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
    score->colonies *= numbers->colony_score;
    score->workers /= numbers->workers_per_point;
    score->buildings /= numbers->buildings_per_point;
    score->fleet /= numbers->strength_per_point;
    score->techs = empire->defeated ? 0 : (int64_t)empire->tech_count * numbers->tech_score;
    score->gates = (int64_t)gates_held(sim->game, empire->id) * numbers->gate_score;
    score->total = smaller(score->colonies + score->workers + score->buildings + score->fleet +
                               score->techs + score->gates,
                           MOST_AMOUNT);
}

void treasury_count(Sim *sim)
{
    uint32_t desk_count = visit_systems(sim, count_system);
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        Empire *empire = &sim->empires[id];
        empire->budget = (Budget){0};
        empire->score = (Score){0};
        for (uint32_t desk = 0; desk < desk_count; desk++)
            take_tally(empire, &sim->desks[desk].tallies[id]);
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
        Empire *empire = &sim->empires[id];
        Office *office = &sim->offices[id];
        const Budget *budget = &empire->budget;
        add_amount(&empire->money,
                   accrue(&office->money_carry,
                          budget->tax - budget->building_upkeep - budget->ship_upkeep));
        add_amount(&empire->research_points, accrue(&office->research_carry, budget->research));
        if (empire->money >= 0 || empire->defeated)
            continue;
        if (date - office->last_in_debt > ORR_YEAR)
            tell(shared, id, (Event){.kind = EVENT_DEBT, .place = empire->capital});
        office->last_in_debt = date;
    }
}

DAILY_EMPIRE_RULE(treasury, .name = "base:treasury", .run = settle_accounts, AFTER("base:ledgers"),
                  .reads = BIT(COLONY) | BIT(FLEET) | BIT(GAME),
                  .writes = BIT(EMPIRE) | BIT(OFFICE) | BIT(EVENT));
