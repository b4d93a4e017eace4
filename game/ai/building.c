/* Chooses what each colony builds next: whatever pays back soonest, at the accounts' prices. A
 * building is judged by its ratings alone, so that one from a mod is used like any other. Any
 * thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/designs.h"
#include "game/ai/outlook.h"
#include "game/ai/warships.h"
#include "game/rules/colony_roles.h"
#include "game/rules/invasion.h"
#include "game/rules/technologies.h"
#include "game/rules/terraforming.h"

/* What one more unit of each rating is worth in a year, at one colony. */
typedef struct {
    double mining, refining, construction, shipbuilding, research, housing, defence, yard, training;
    double terraforming;
    double upkeep; /* what its traits multiply a building's by */
} Wants;

typedef struct {
    BuildingId building;
    double payback; /* the share of its cost that comes back in a year */
    const char *why;
} Choice;

/* 1 where there is none of what is wanted, and 0 from where there is all of it. */
static double shortfall(double have, double wanted)
{
    return wanted > 0 ? clamped(1 - have / wanted, 0, 1) : 0;
}

static double want_construction(Planner *planner, const Colony *colony, double mining)
{
    const Accounts *accounts = accounts_of(planner);
    double construction = (double)colony->output.construction;
    /* An outpost on good ore needs factories to raise mines, whatever the empire has elsewhere. */
    double to_grow = lesser(mining, 3) * shortfall(accounts->money_price, 4) *
                     shortfall(construction, planner->doctrine->outpost_construction);
    double spare_ore =
        clamped(accounts->cover - 0.8, 0, 1) *
        shortfall((double)accounts->construction,
                  (double)planner->empire->budget.tax * planner->doctrine->construction_for_tax);
    bool has_hands = colony->output.workers > 2 * colony->output.jobs || colony->is_capital;
    return planner->doctrine->construction_worth * greater(to_grow, has_hands ? spare_ore : 0);
}

/* An outpost cannot stop a fleet. It needs enough to turn away a raider, once it has something to
 * lose. */
static double defence_for_an_outpost(Planner *planner, const Colony *colony)
{
    const double most_share = 0.5, least = 100, upkeep = (double)colony->output.upkeep;
    if (upkeep * most_share - least <= (double)colony->output.defence)
        return 0;
    const Outlook *outlook = outlook_of(planner);
    Node node = network_colony_spot(planner, colony).node;
    return lesser(outlook->threat[node], upkeep) * lesser(outlook->worth[node] / 8, most_share) -
           least;
}

static double defence_for_the_capital(Planner *planner, const Colony *colony)
{
    double wanted = outlook_in_brief(planner)->threat[network_colony_spot(planner, colony).node];
    for (EmpireId other = 0, end = snapshot_contenders(planner->snapshot); other < end; other++)
        if (other != planner->empire->id &&
            !planner->empire->stands[other].pacts[PACT_DEFENCE].is_set)
            wanted =
                greater(wanted, empire_strength(planner, other) * planner->doctrine->fortification);
    return wanted;
}

static double want_defence(Planner *planner, const Colony *colony)
{
    return planner->doctrine->defence_building_worth *
           shortfall((double)colony->output.defence,
                     (colony->is_capital ? defence_for_the_capital
                                         : defence_for_an_outpost)(planner, colony));
}

static double want_housing(Planner *planner, const Colony *colony)
{
    const ColonyRules *rules = &planner->rules->campaign.colonies;
    double people = (double)colony->stock[GOOD_PEOPLE], room = (double)colony->output.room;
    int64_t enough =
        larger(rules->full_employment_below,
               colony->role == NO_RECORD ? 0 : planner->rules->colony_roles[colony->role].people);
    if (people <= 0.7 * room || room >= (double)enough)
        return 0;
    double tax = rules->worker_share * rules->tax_per_thousand_workers / 1000 *
                 empire_bonus(planner->empire, MODIFIER_TAX);
    bool short_handed = colony->output.jobs * 5 > colony->output.workers * 4;
    return tax * (accounts_of(planner)->money_price + (short_handed ? 1 : 0.3));
}

/* A deposit that the mines there will empty within the horizon gives nothing more to one more. */
static double want_mining(Planner *planner, const Colony *colony, const Site *site)
{
    Deposit deposits[GOOD_LIMIT];
    Site lasting = planner_copy_site(site, deposits);
    FOR_EACH_MINERAL(m, planner->rules)
        if ((double)site->deposits[m].left_t <
            (double)colony->mined_t[m] * planner->doctrine->horizon_years)
            lasting.deposits[m].left_t = 0;
    return accounts_ore_worth(planner, &lasting, colony->output.mining_t);
}

/* A second yard is what an empire has left when its first is blockaded. */
static double want_shipbuilding(Planner *planner, const Colony *colony)
{
    const Accounts *accounts = accounts_of(planner);
    if (!colony->is_capital &&
        (double)colony->output.construction < planner->doctrine->outpost_construction)
        return 0;
    const Colony *chief = snapshot_largest_yard(planner->snapshot);
    if (!chief)
        return colony->is_capital ? 2 : 0;
    const Queue *queue = &chief->queues[QUEUE_SHIPS];
    bool is_arming = planner_commands_navy(planner) &&
                     (double)accounts->strength < warships_strength_wanted(planner);
    bool may_branch = planner_commands_navy(planner) &&
                      colony->output.shipbuilding < chief->output.shipbuilding / 3 &&
                      (colony->output.shipbuilding > 0 ||
                       accounts->shipbuilding < chief->output.shipbuilding * 5 / 4);
    if (!(colony->is_capital || may_branch) || accounts->cover <= (is_arming ? 0.5 : 0.7) ||
        queue->count == 0 || queue->stall != REASON_NONE)
        return 0;
    return (is_arming ? 2 : 1) *
           shortfall((double)accounts->shipbuilding,
                     lesser(accounts->means, 1.2 * (double)planner->empire->budget.tax) *
                         planner->doctrine->shipbuilding_for_tax *
                         (0.75 + planner->temperament.aggression / 2) * (is_arming ? 1.5 : 1));
}

static double want_yard(Planner *planner, const Colony *colony)
{
    if (colony->output.shipbuilding == 0 || !planner->empire->bulletin.met)
        return 0;
    bool is_chief = colony == snapshot_largest_yard(planner->snapshot);
    if (!planner_commands_navy(planner) && (planner->sovereign || !is_chief))
        return 0;
    DesignId design = designs_best(planner, ROLE_WARSHIP);
    int64_t wanted_t = is_chief              ? warships_wanted_mass_t(planner) * 4 / 5
                       : design == NO_DESIGN ? 0
                                             : planner->snapshot->designs[design].stats.mass_t;
    return colony_yard_t(planner->rules, planner->empire, colony) < wanted_t ? 0.5 : 0;
}

/* Troops fill the troopships, and hold a colony that would revolt. */
static double want_training(Planner *planner, const Colony *colony)
{
    if (colony->output.garrison < invasion_garrison_needed(planner->rules, colony) &&
        colony->unguarded_days > 0)
        return 2;
    if (!colony->is_capital || !planner_commands_navy(planner))
        return 0;
    double for_home = (double)accounts_of(planner)->strength < warships_strength_wanted(planner) / 2
                          ? (double)invasion_militia(planner->rules, colony) / 3
                          : 0;
    return 1.5 * shortfall((double)colony->output.training,
                           greater(for_home, (double)army_troops_wanted(planner) / 2.5));
}

/* What the colony's role asks for, whatever the empire has elsewhere. Prices still stop it, where
 * money or ore runs short. */
static Wants role_wants(Planner *planner, const Colony *colony)
{
    const Accounts *accounts = accounts_of(planner);
    const Doctrine *doctrine = planner->doctrine;
    const ColonyOutput *output = &colony->output;
    double share = doctrine->role_worth * clamped(accounts->cover, 0.4, 1);
    bool can_learn = technologies_remain(planner->rules, planner->empire);
    return (Wants){
        .refining = 12 * share *
                    shortfall((double)output->refining_t,
                              (double)accounts->tanks_t * doctrine->fills_a_year / 2),
        .construction = 2 * share * doctrine->construction_worth *
                        shortfall((double)output->construction, doctrine->outpost_construction),
        .shipbuilding =
            4 * share *
            shortfall(3 * (double)output->shipbuilding, 1 + (double)accounts->shipbuilding),
        .research = can_learn
                        ? share * doctrine->research_worth *
                              shortfall((double)output->research, 1 + (double)accounts->research)
                        : 0,
        .defence = 3 * share * doctrine->defence_building_worth *
                   shortfall((double)output->defence, accounts->means / 10),
        .training = 3 * share * shortfall((double)output->garrison, 1)};
}

static double want_terraforming(Planner *planner, const Colony *colony, const Site *site)
{
    const StarSystem *star = &planner->snapshot->atlas->systems[site->system];
    Body scratch;
    if (role_favour(planner->rules, colony, MODIFIER_TERRAFORMING) <= 0 ||
        terraforming_check(planner->rules, star, site, colony))
        return 0;
    double most = terraforming_most(planner->rules, colony_world(star, site, &scratch));
    return terraforming_planned(planner->rules, colony) < 0.95 * most
               ? planner->doctrine->role_worth * planner->doctrine->research_worth
               : 0;
}

/* A building is worth more where the ground or the colony makes it give more, and where the role
 * favours it. */
static void steer(Planner *planner, const Colony *colony, const Site *site, Wants *wants)
{
    Wants least = role_wants(planner, colony);
    const struct {
        ModifierId kind;
        double *want, least;
    } uses[] = {{MODIFIER_MINING, &wants->mining, 0},
                {MODIFIER_REFINING, &wants->refining, least.refining},
                {MODIFIER_CONSTRUCTION, &wants->construction, least.construction},
                {MODIFIER_SHIPBUILDING, &wants->shipbuilding, least.shipbuilding},
                {MODIFIER_RESEARCH, &wants->research, least.research},
                {MODIFIER_HOUSING, &wants->housing, 0},
                {MODIFIER_DEFENCE, &wants->defence, least.defence},
                {MODIFIER_TRAINING, &wants->training, least.training},
                {MODIFIER_TERRAFORMING, &wants->terraforming, 0},
                {MODIFIER_UPKEEP, &wants->upkeep, 0}};
    for (size_t i = 0; i < ORR_COUNT(uses); i++) {
        int32_t favour = role_favour(planner->rules, colony, uses[i].kind);
        double want = greater(*uses[i].want, favour > 0 ? uses[i].least : 0);
        if (want > 0)
            *uses[i].want =
                want * (100 + favour) / 100 *
                colony_bonus(planner->rules, planner->empire, colony, site, uses[i].kind) /
                empire_bonus(planner->empire, uses[i].kind);
    }
}

static Wants find_wants(Planner *planner, const Colony *colony, const Site *site)
{
    const Accounts *accounts = accounts_of(planner);
    const Doctrine *doctrine = planner->doctrine;
    double tax = accounts->means;
    Wants wants = {.mining = want_mining(planner, colony, site),
                   .housing = want_housing(planner, colony),
                   .defence = want_defence(planner, colony),
                   .shipbuilding = want_shipbuilding(planner, colony),
                   .yard = want_yard(planner, colony),
                   .training = want_training(planner, colony),
                   .terraforming = want_terraforming(planner, colony, site),
                   .upkeep = empire_bonus(planner->empire, MODIFIER_UPKEEP)};
    wants.construction = want_construction(planner, colony, wants.mining);
    Good source = planner->rules->goods[GOOD_FUEL].refined_from;
    if (colony->is_capital && accounts->fuel_t < 2 * accounts->tanks_t &&
        (source == NO_RECORD || colony->stock[source] > colony->output.refining_t))
        wants.refining = 4 * shortfall((double)accounts->refining_t,
                                       (double)accounts->tanks_t * doctrine->fills_a_year *
                                           (planner->empire->bulletin.enemies ? 2 : 1));
    if (technologies_remain(planner->rules, planner->empire))
        wants.research =
            doctrine->research_worth * clamped(accounts->cover, 0.4, 1) *
            ((double)colony->output.construction < doctrine->outpost_construction ? 0.5 : 1) *
            shortfall((double)accounts->research,
                      tax * doctrine->research_for_tax * (0.7 + planner->temperament.science / 2) *
                          empire_bonus(planner->empire, MODIFIER_RESEARCH));
    steer(planner, colony, site, &wants);
    return wants;
}

static Choice judge(Planner *planner, const Colony *colony, const Wants *wants, BuildingId id)
{
    const BuildingDef *building = &planner->rules->buildings[id];
    const Empire *empire = planner->empire;
    const Accounts *accounts = accounts_of(planner);
    const struct {
        double worth;
        const char *why;
    } uses[] = {
        {wants->mining * (double)building->mining_t * empire_bonus(empire, MODIFIER_MINING),
         "advice.build_mine"},
        {wants->refining * (double)building->refining_t, "advice.build_refinery"},
        {wants->construction * (double)building->construction, "advice.build_factory"},
        {wants->shipbuilding * (double)building->shipbuilding, "advice.build_shipyard"},
        {wants->research * (double)building->research, "advice.build_lab"},
        {wants->housing * (double)building->housing, "advice.build_housing"},
        {wants->yard * (double)building->yard_t, "advice.build_slipway"},
        {wants->training * (double)building->training, "advice.build_barracks"},
        {wants->terraforming * (double)building->terraforming, "advice.build_terraformer"},
        {drivers_worth(planner, colony, building), "advice.build_driver"},
        {wants->defence > 0
             ? wants->defence *
                   (double)design_strength(planner->rules, &building->weapons, building->armour)
             : 0,
         "advice.build_defence"},
    };
    size_t chief = 0;
    double worth = -(double)building->upkeep * wants->upkeep * accounts->money_price;
    for (size_t i = 0; i < ORR_COUNT(uses); i++) {
        worth += uses[i].worth;
        chief = uses[i].worth > uses[chief].worth ? i : chief;
    }
    double cost =
        1 + (double)building->work *
                (0.5 + planner->rules->campaign.colonies.money_per_work * accounts->money_price);
    bool in_stock = true;
    FOR_EACH_MINERAL(m, planner->rules) {
        cost += (double)building->cost_t[m] * accounts->price[m];
        in_stock &= building->cost_t[m] <= colony->stock[m];
        if (building->cost_t[m] > accounts->stock_t[m] + accounts->mined_t[m])
            worth = 0;
    }
    /* What takes years returns nothing meanwhile, and holds up all that could have. */
    double years = ratio((double)building->work, (double)colony->output.construction);
    return (Choice){id, worth / cost * (in_stock ? 1 : 0.7) / (1 + years / 4), uses[chief].why};
}

/* As many as are a season's work, and can be staffed. */
static int64_t batch_size(const Planner *planner, const Colony *colony, const BuildingDef *building)
{
    double work =
        (double)colony->output.construction * planner->doctrine->batch_days * ORR_DAY / ORR_YEAR;
    int64_t count = building->housing + building->yard_t + building->training + building->throw_t +
                                building->terraforming >
                            0
                        ? 1
                        : larger(1, (int64_t)ratio(work, (double)building->work));
    if (building->workers > 0)
        count = smaller(count, (colony->output.workers - accounts_planned_jobs(planner, colony)) /
                                   building->workers);
    return smaller(count, 100);
}

/* Whether it would take minerals that the player's next ship is short of. */
static bool starves_the_yard(const Planner *planner, const Colony *colony,
                             const BuildingDef *building)
{
    const Queue *queue = &colony->queues[QUEUE_SHIPS];
    const Project *next =
        queue->projects + (queue->projects[0].paid && queue->projects[0].count == 1);
    if (planner->sovereign || next >= queue->projects + queue->count)
        return false;
    int64_t ship_t[GOOD_LIMIT];
    design_cost(planner->rules, &planner->snapshot->designs[next->item], ship_t);
    FOR_EACH_MINERAL(m, planner->rules)
        if (building->cost_t[m] > 0 &&
            colony->stock[m] - building->cost_t[m] * batch_size(planner, colony, building) <
                ship_t[m])
            return true;
    return false;
}

static void advise_colony(Planner *planner, const Colony *colony, const Site *site)
{
    const Rules *rules = planner->rules;
    Wants wants = find_wants(planner, colony, site);
    Choice best = {NO_RECORD, planner->doctrine->least_payback, NULL};
    for (BuildingId id = 0; id < (BuildingId)rules->building_count; id++) {
        if (!empire_knows(planner->empire, rules->buildings[id].tech) ||
            batch_size(planner, colony, &rules->buildings[id]) <= 0 ||
            (rules->buildings[id].terraforming > 0 &&
             terraforming_check(rules, &planner->snapshot->atlas->systems[site->system], site,
                                colony)) ||
            starves_the_yard(planner, colony, &rules->buildings[id]))
            continue;
        Choice choice = judge(planner, colony, &wants, id);
        if (choice.payback > best.payback)
            best = choice;
    }
    if (best.building == NO_RECORD)
        return;
    const BuildingDef *building = &rules->buildings[best.building];
    Name name = name_after("buildings", building->id);
    planner_advise(planner, COMMAND_BUILD, best.why, colony_place(colony), &name)->with.build =
        (Build){best.building, (int32_t)batch_size(planner, colony, building), false};
}

/* Whether the queue will be empty before it is next looked at. */
static bool runs_out(const Planner *planner, const Colony *colony)
{
    const Queue *queue = &colony->queues[QUEUE_BUILDINGS];
    if (queue->count != 1)
        return queue->count == 0;
    const Project *project = &queue->projects[0];
    int64_t work = planner->rules->buildings[project->item].work * project->count - project->done;
    double soon =
        (double)colony->output.construction * planner->doctrine->slow_turns * AI_TURN / ORR_YEAR;
    return queue->stall == REASON_NONE && work < (int64_t)soon;
}

/* Whether all that it does is mine ore that is not worth its upkeep, or research what is known. */
static bool is_spent(const Planner *planner, const BuildingDef *building, double ore_worth)
{
    int64_t other_uses = building->refining_t + building->construction + building->shipbuilding +
                         building->housing + building->armour + building->yard_t +
                         building->training + building->throw_t + building->terraforming;
    return other_uses == 0 && building->mining_t + building->research > 0 &&
           (building->research == 0 || !technologies_remain(planner->rules, planner->empire)) &&
           ore_worth * (double)building->mining_t * 2 <= (double)building->upkeep;
}

/* They cost upkeep and workers, and bring nothing. */
static void close_spent_buildings(Planner *planner, const Colony *colony, const Site *site)
{
    if (accounts_of(planner)->money_price < 1)
        return;
    double ore_worth = accounts_ore_worth(planner, site, 1);
    for (BuildingId id = 0; id < (BuildingId)planner->rules->building_count; id++) {
        const BuildingDef *building = &planner->rules->buildings[id];
        if (colony->buildings[id] == 0 || !is_spent(planner, building, ore_worth))
            continue;
        const char *why = building->research > 0 ? "advice.demolish_lab" : "advice.demolish";
        Name name = name_after("buildings", building->id);
        planner_advise(planner, COMMAND_DEMOLISH, why, colony_place(colony), &name)->with.demolish =
            (Demolish){id, (colony->buildings[id] + 1) / 2};
    }
}

/* Suggestions are asked for at once, and the rest in their turn. */
static bool is_governed(const Planner *planner, const Colony *colony)
{
    if (planner->empire->run_by_ai || !colony->has_own_governor)
        return planner->areas & AREA_BIT(AREA_BUILDING);
    return colony->governor == (planner->at_once ? AUTOMATION_SUGGEST : AUTOMATION_AUTO);
}

void building_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    for (const Colony *colony = snapshot->colonies;
         colony < snapshot->colonies + snapshot->colony_count; colony++) {
        const Site *site =
            is_governed(planner, colony) ? snapshot_site(snapshot, colony_place(colony)) : NULL;
        if (!site || colony->blockader != NO_EMPIRE)
            continue;
        if (runs_out(planner, colony) && accounts_of(planner)->solvent)
            advise_colony(planner, colony, site);
        if (planner->sovereign && planner_due(planner, TURNS_IN_A_YEAR))
            close_spent_buildings(planner, colony, site);
    }
}
