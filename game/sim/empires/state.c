/* The campaign, its empires and their designs: their tables, their checks, and what an empire sees
 * of them. */
#include "game/content/kinds.h"
#include "game/content/traits.h"
#include "game/sim/core/check.h"
#include "game/sim/core/restore.h"
#include "game/sim/economy/market.h"
#include "game/sim/empires/empires.h"
#include "game/sim/empires/modifiers.h"

#include <string.h>

/* clang-format off */
static ORR_FIELDS(gate_fields, Gate,
    {ORR_FIELD(Gate, system)},
    {ORR_FIELD(Gate, point)},
    {ORR_FIELD(Gate, holder)},
    {ORR_FIELD(Gate, unguarded_days), SMALL_COUNT});

static ORR_FIELDS(outcome_fields, Outcome,
    {ORR_FIELD(Outcome, victory), .refers_to = "victories"},
    {ORR_FIELD(Outcome, winner)},
    {ORR_FIELD(Outcome, date), A_DATE});

static ORR_FIELDS(game_fields, Game,
    {ORR_FIELD(Game, difficulty), .refers_to = "difficulties"},
    {ORR_FIELD_LIST(Game, gates, gate_count), .table = &gate_fields},
    {ORR_FIELD(Game, market), .table = &market_fields},
    {ORR_FIELD(Game, outcome), .table = &outcome_fields},
    {ORR_FIELD(Game, jumps)},
    {ORR_FIELD(Game, deals)},
    {ORR_FIELD(Game, invasions)},
    {ORR_FIELD(Game, offers)});

static ORR_FIELDS(deadline_fields, Deadline,
    {ORR_FIELD(Deadline, is_set)},
    {ORR_FIELD(Deadline, date), A_DATE});

static ORR_FIELDS(trespass_fields, Trespass,
    {ORR_FIELD(Trespass, strength), NOT_NEGATIVE},
    {ORR_FIELD(Trespass, system)},
    {ORR_FIELD(Trespass, days), SMALL_COUNT});

static ORR_FIELDS(bulletin_fields, Bulletin,
    {ORR_FIELD(Bulletin, met)},
    {ORR_FIELD(Bulletin, enemies)},
    {ORR_FIELD(Bulletin, allies)},
    {ORR_FIELD(Bulletin, bound)},
    {ORR_FIELD(Bulletin, purse), NOT_NEGATIVE},
    {ORR_FIELD(Bulletin, systems_known)},
    {ORR_FIELD(Bulletin, industry_share), A_SHARE},
    {BY_GOOD(Bulletin, market_t), NOT_NEGATIVE});

static ORR_FIELDS(stand_fields, Stand,
    {ORR_FIELD(Stand, relation), .names = relation_names},
    {ORR_FIELD(Stand, since), A_DATE},
    {ORR_FIELD(Stand, gesture), .names = gesture_names},
    {ORR_FIELD(Stand, cause), .names = war_cause_names},
    {ORR_FIELD(Stand, strength_lost), NOT_NEGATIVE},
    {ORR_FIELD(Stand, strength_destroyed), NOT_NEGATIVE},
    {ORR_FIELD(Stand, notice), .table = &deadline_fields},
    {ORR_FIELD(Stand, ultimatum), .table = &deadline_fields},
    {ORR_FIELD_ARRAY(Stand, pacts), .keys = pact_names, .table = &deadline_fields},
    {ORR_FIELD(Stand, last_offer), .table = &deadline_fields},
    {ORR_FIELD(Stand, trespass), .table = &trespass_fields},
    {ORR_FIELD_ARRAY(Stand, opinion), .keys = feeling_names, .min = -100, .max = 100},
    {ORR_FIELD_ARRAY(Stand, known_designs)});

static ORR_FIELDS(score_fields, Score,
    {ORR_FIELD(Score, colonies), NOT_NEGATIVE},
    {ORR_FIELD(Score, workers), NOT_NEGATIVE},
    {ORR_FIELD(Score, buildings), NOT_NEGATIVE},
    {ORR_FIELD(Score, techs), NOT_NEGATIVE},
    {ORR_FIELD(Score, fleet), NOT_NEGATIVE},
    {ORR_FIELD(Score, gates), NOT_NEGATIVE},
    {ORR_FIELD(Score, total), NOT_NEGATIVE});

static ORR_FIELDS(budget_fields, Budget,
    {ORR_FIELD(Budget, tax), NOT_NEGATIVE},
    {ORR_FIELD(Budget, building_upkeep), NOT_NEGATIVE},
    {ORR_FIELD(Budget, ship_upkeep), NOT_NEGATIVE},
    {ORR_FIELD(Budget, research), A_YEARLY_RATE});

static ORR_FIELDS(progress_fields, Progress,
    {ORR_FIELD(Progress, victory)},
    {ORR_FIELD(Progress, share), A_SHARE});

static ORR_FIELDS(empire_fields, Empire,
    {ORR_FIELD(Empire, id)},
    {ORR_FIELD(Empire, name), .table = &name_fields},
    {ORR_FIELD_ARRAY(Empire, colour), A_SHARE},
    {ORR_FIELD(Empire, temperament), .refers_to = "temperaments"},
    {ORR_FIELD(Empire, run_by_ai)},
    {ORR_FIELD(Empire, defeated)},
    {ORR_FIELD(Empire, keeps_log)},
    {ORR_FIELD(Empire, is_faction)},
    {ORR_FIELD(Empire, is_hostile)},
    {ORR_FIELD(Empire, is_stationary)},
    {ORR_FIELD(Empire, capital), .table = &place_fields},
    {ORR_FIELD_ARRAY(Empire, automation), .names = automation_names},
    {ORR_FIELD_LIST(Empire, planned_sites, planned_site_count), .table = &place_fields},
    {ORR_FIELD(Empire, mind)},
    {ORR_FIELD(Empire, money), EITHER_SIGN},
    {ORR_FIELD(Empire, budget), .table = &budget_fields},
    {ORR_FIELD(Empire, trading), .table = &trading_fields},
    {ORR_FIELD_VECTOR(Empire, bonus, bonus_count, MODIFIER_LIMIT), .indexed_by = "modifiers", A_BONUS},
    {ORR_FIELD_VECTOR(Empire, modifiers, modifier_count, MODIFIER_LIST_LIMIT),
     .table = &modifier_fields},
    {ORR_FIELD(Empire, traits), .table = &traits_fields},
    {ORR_FIELD_VECTOR(Empire, techs, tech_total, TECH_LIMIT), .indexed_by = "technologies"},
    {ORR_FIELD(Empire, tech_count)},
    {ORR_FIELD_LIST(Empire, research_queue, research_count), .refers_to = "technologies"},
    {ORR_FIELD(Empire, research_points), NOT_NEGATIVE},
    {ORR_FIELD(Empire, can_claim_gates)},
    {ORR_FIELD_VECTOR(Empire, stands, empire_count, EMPIRE_LIMIT), .table = &stand_fields},
    {ORR_FIELD(Empire, score), .table = &score_fields},
    {ORR_FIELD(Empire, colony_count)},
    {ORR_FIELD(Empire, gate_victory)},
    {ORR_FIELD_VECTOR(Empire, progress, progress_count, VICTORY_LIMIT), .table = &progress_fields},
    {ORR_FIELD(Empire, bulletin), .table = &bulletin_fields},
    {ORR_FIELD(Empire, any_yard_t), .min = -1, .max = 1e15},
    {ORR_FIELD_LIST(Empire, stops, stop_count), A_DATE});

static ORR_FIELDS(books_fields, EmpireBooks,
    {ORR_FIELD(EmpireBooks, money_carry), A_CARRY},
    {ORR_FIELD(EmpireBooks, research_carry), NOT_NEGATIVE},
    {ORR_FIELD(EmpireBooks, warships_named)},
    {ORR_FIELD(EmpireBooks, last_in_debt), A_DATE},
    {ORR_FIELD_ARRAY(EmpireBooks, launched), .indexed_by = "roles"},
    {ORR_FIELD(EmpireBooks, truce_told)},
    {ORR_FIELD(EmpireBooks, stories)},
    {ORR_FIELD(EmpireBooks, most_industry), .min = 0, .max = 1e30});

ORR_FIELDS(ship_stats_fields, ShipStats,
    {ORR_FIELD(ShipStats, role), .refers_to = "roles"},
    {ORR_FIELD(ShipStats, mass_t), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, speed_km_s), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, tank_t), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, burn_kg_per_au), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, hold_t), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, settlers), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, ore_survey), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, gravity_survey), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, signature), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, sensitivity), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, active_range_km), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, weapons), .table = &weapons_fields},
    {ORR_FIELD(ShipStats, magazine), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, shield), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, armour), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, hit_points), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, work), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, upkeep), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, strength), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, troops), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, power), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, power_draw), A_LARGE_SUM},
    {ORR_FIELD(ShipStats, evasion), A_SHARE});

ORR_FIELDS(design_fields, Design,
    {ORR_FIELD(Design, name), .table = &name_fields},
    {ORR_FIELD_LIST(Design, parts, part_count), .table = &design_part_fields},
    {ORR_FIELD(Design, obsolete)},
    {ORR_FIELD(Design, stats), .table = &ship_stats_fields});

static ORR_FIELDS(designs_fields, Designs,
    {ORR_FIELD_VECTOR(Designs, items, count, DESIGN_LIMIT), .table = &design_fields});
/* clang-format on */

static const char *check_game(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    const Game *game = orr_entity_get(system, entity, HAS_GAME);
    if (!is_record(game->difficulty, sim->rules->difficulty_count))
        return "there is no such difficulty";
    if (!is_record(game->outcome.victory, sim->rules->victory_count))
        return "there is no such victory";
    bool may_have_none = game->outcome.victory == VICTORY_NONE ||
                         sim->rules->victories[game->outcome.victory].goal == GOAL_PROGRESS;
    if (game->outcome.winner == NO_EMPIRE
            ? !may_have_none
            : game->outcome.victory == VICTORY_NONE || !is_empire(sim, game->outcome.winner))
        return "its winner does not fit its outcome";
    for (uint32_t i = 0; i < game->gate_count; i++) {
        const Gate *gate = &game->gates[i];
        if (!is_place(sim, place_at(PLACE_POINT, gate->system, gate->point)) ||
            sim->galaxy.layouts[gate->system].points[gate->point].kind != POINT_GATE ||
            !is_empire_or_none(sim, gate->holder))
            return "a gate or its holder does not exist";
    }
    return NULL;
}

static const char *check_designs(OrrSystem *system, OrrEntity entity)
{
    const Rules *rules = sim_of(system)->rules;
    Designs *designs = orr_entity_get(system, entity, HAS_DESIGNS);
    if (designs->count == 0)
        return "there are none";
    for (Design *design = designs->items; design && design < designs->items + designs->count;
         design++) {
        if (design->part_count == 0)
            return "a design has no components";
        for (uint32_t i = 0; i < design->part_count; i++)
            if (!is_record(design->parts[i].component, rules->part_count))
                return "a design has a component that does not exist";
        design->stats = design_stats(rules, design, NULL);
    }
    return NULL;
}

/* The count follows from the flags, since two technologies can be renamed to one. */
static const char *research_fault(const Rules *rules, Empire *empire)
{
    empire->tech_count = 0;
    for (uint32_t i = 0; i < rules->tech_count; i++)
        empire->tech_count += empire->techs[i];
    for (uint32_t i = 0; i < empire->research_count; i++)
        if (!is_record(empire->research_queue[i], rules->tech_count))
            return "it researches a technology that does not exist";
    return NULL;
}

static const char *stands_fault(const Sim *sim, const Empire *empire)
{
    for (EmpireId other = 0; other < empire->empire_count; other++) {
        const Stand *stand = &empire->stands[other];
        if (stand->trespass.system >= sim->atlas->system_count)
            return "it is trespassed on in a system that does not exist";
        if (other == empire->id &&
            (stand_is_hostile(stand) || stand->ultimatum.is_set || stand->gesture))
            return "it is at war with itself";
    }
    return NULL;
}

/* In 0.1.0 any yard could build any ship, and nothing was made public. */
static void bring_up_to_date(const Sim *sim, Empire *empire)
{
    const Designs *designs = designs_of(sim, empire->id);
    for (uint32_t i = 0; i < designs->count; i++)
        empire->any_yard_t = larger(empire->any_yard_t, designs->items[i].stats.mass_t);
    empire->bulletin.industry_share = 1;
}

static const char *check_empire(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    Empire *empire = orr_entity_get(system, entity, HAS_EMPIRE);
    if (empire->id != empire - empire_of(sim, 0) || empire->empire_count != sim->empire_count ||
        orr_entity_get(system, entity, HAS_DESIGNS) != designs_of(sim, empire->id))
        return "the empires are out of order";
    if (!is_record(empire->temperament, sim->rules->temperament_count))
        return "there is no such temperament";
    if (empire->gate_victory != ORR_NEVER && fabs((double)empire->gate_victory) > 1e12)
        return "its countdown ends on no date";
    if (stands_fault(sim, empire))
        return stands_fault(sim, empire);
    if (empire->any_yard_t < 0)
        bring_up_to_date(sim, empire);
    diplomacy_publish(sim, empire->id);
    if (!modifiers_exist(sim->rules, empire->modifiers, empire->modifier_count))
        return "there is no such modifier";
    if (traits_fault(sim->rules, &empire->traits))
        return traits_fault(sim->rules, &empire->traits);
    if (empire->is_faction ? empire->id == FIRST_EMPIRE
                           : empire->is_hostile || (empire->id > 0 && empire[-1].is_faction))
        return "the factions are out of order";
    if (empire->mind[0] && rules_find(sim->rules, "minds", empire->mind) != NO_RECORD)
        memcpy(empire->mind, sim->rules->minds[rules_find(sim->rules, "minds", empire->mind)].id,
               sizeof empire->mind);
    for (uint32_t i = 0; i < empire->planned_site_count; i++)
        if (!is_place(sim, empire->planned_sites[i]))
            return "it plans a colony at a place that does not exist";
    Place capital = empire->capital;
    if (empire->is_faction && place_equal(capital, (Place){0}))
        return research_fault(sim->rules, empire);
    if (!is_place(sim, capital) || !charts_of(sim, empire->id)[capital.system].visited ||
        !find_colony(orr_pulse_system(sim->pulse, capital.system), capital,
                     empire->defeated ? NO_EMPIRE : empire->id)
             .colony)
        return "it has no colony at its capital";
    return research_fault(sim->rules, empire);
}

static void see_game(Observer *observer)
{
    Snapshot *snapshot = observer->snapshot;
    const Game *game = game_of(observer->sim);
    memcpy(snapshot->gates, game->gates, sizeof snapshot->gates);
    for (uint32_t i = 0; i < game->gate_count; i++)
        if (game->gates[i].holder != observer->viewer)
            snapshot->gates[i].unguarded_days = 0;
    snapshot->gate_count = game->gate_count;
    snapshot->outcome = game->outcome;
    snapshot->quotes =
        observer_copy(observer, game->market.quotes, game->market.good_count, sizeof(Quote));
    snapshot->difficulty = game->difficulty;
    snapshot->scenario = observer->sim->scenario;
    snapshot->victories = observer->sim->victories;
}

static void see_designs(Observer *observer)
{
    const Designs *designs = designs_of(observer->sim, observer->viewer);
    Design *items = observer->lasts
                        ? observer_copy(observer, designs->items, designs->count, sizeof *items)
                        : designs->items;
    for (uint32_t i = 0; observer->lasts && i < designs->count; i++)
        observer_word(observer, &items[i].name);
    observer->snapshot->designs = items;
    observer->snapshot->design_count = designs->count;
    /* Rules tell a preset by its name, as that was before it was put into words. */
    Name *names = observer->for_screens
                      ? observer_keep_aside(observer, HAS_DESIGNS, designs->count, sizeof *names)
                      : NULL;
    for (uint32_t i = 0; names && i < designs->count; i++)
        names[i] = designs->items[i].name;
}

static void see_bulletin(const Observer *observer, const Empire *empire, Bulletin *bulletin)
{
    EmpireSet known =
        empire_of(observer->sim, observer->viewer)->bulletin.met | empire_bit(observer->viewer);
    *bulletin = empire->bulletin;
    bulletin->met &= known;
    bulletin->enemies &= known;
    bulletin->allies &= known;
    bulletin->bound &= known;
    observer_keep(observer, &bulletin_fields, bulletin);
}

static void see_character(const Observer *observer, const Empire *empire, Standing *standing)
{
    const Rules *rules = observer->sim->rules;
    const char *dot = strchr(empire->name.record, '.');
    if (dot && !empire->is_faction && !observer->is_for_ai)
        standing->record = rules_find(rules, "empires", dot + 1);
    Traits *known = &standing->traits;
    known->items = orr_arena_alloc(observer->arena, empire->traits.count, sizeof *known->items);
    for (uint32_t i = 0; i < empire->traits.count; i++)
        if (rules->traits[empire->traits.items[i].trait].is_public)
            known->items[known->count++] = empire->traits.items[i];
}

static void see_standing(const Observer *observer, const Empire *empire, Standing *standing)
{
    const Game *game = game_of(observer->sim);
    const Stand *to_us = &empire->stands[observer->viewer];
    memcpy(standing->colour, empire->colour, sizeof standing->colour);
    standing->temperament = standing->record = NO_RECORD;
    standing->is_faction = empire->is_faction;
    standing->is_hostile = empire->is_hostile;
    standing->is_stationary = empire->is_stationary;
    standing->gates = gates_held(game, empire->id);
    standing->gate_victory = empire->gate_victory;
    if (empire->id != observer->viewer && to_us->relation == RELATION_UNMET &&
        game->outcome.victory == VICTORY_NONE)
        return;
    standing->name = empire->name;
    observer_word(observer, &standing->name);
    if (empire->is_hostile && empire->id != observer->viewer)
        return; /* it tells nobody its strength */
    standing->temperament = empire->is_faction ? NO_RECORD : empire->temperament;
    see_character(observer, empire, standing);
    standing->defeated = empire->defeated;
    standing->offers_truce = to_us->gesture == GESTURE_TRUCE;
    standing->score = empire->score;
    see_bulletin(observer, empire, &standing->bulletin);
    memcpy(standing->opinion, to_us->opinion, sizeof standing->opinion);
    standing->ultimatum = to_us->ultimatum;
    standing->passage =
        to_us->pacts[to_us->pacts[PACT_DEFENCE].is_set ? PACT_DEFENCE : PACT_PASSAGE];
    standing->trespass = to_us->trespass;
    standing->progress_count = empire->progress_count;
    if (empire->progress_count > 0)
        standing->progress =
            observer_copy(observer, empire->progress, empire->progress_count, sizeof(Progress));
}

static void see_empires(Observer *observer)
{
    const Sim *sim = observer->sim;
    Snapshot *snapshot = observer->snapshot;
    snapshot->empire = *empire_of(sim, observer->viewer);
    observer_keep(observer, &empire_fields, &snapshot->empire);
    observer_word(observer, &snapshot->empire.name);
    Standing *standings = orr_arena_alloc(observer->arena, sim->empire_count, sizeof *standings);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        see_standing(observer, empire_of(sim, id), &standings[id]);
    snapshot->standings = standings;
    EmpireId *factions =
        orr_arena_alloc(observer->arena, sim->rules->faction_count, sizeof *factions);
    for (uint32_t i = 0; i < sim->rules->faction_count; i++)
        factions[i] = faction_find(sim, sim->rules->factions[i].id);
    snapshot->factions = factions;
}

static void see_books(Observer *observer)
{
    if (observer->for_screens)
        *(EmpireBooks *)observer_keep_aside(observer, HAS_BOOKS, 1, sizeof(EmpireBooks)) =
            *books_of(observer->sim, observer->viewer);
}

/* The empires are founded here, since what is restored next is kept by empire. */
static void restore_game(Restorer *restorer)
{
    const Snapshot *snapshot = restorer->snapshot;
    Game *game = add_entity_with(restorer->shared, HAS_GAME);
    *game = (Game){snapshot->difficulty, .gate_count = snapshot->gate_count,
                   .outcome = snapshot->outcome};
    memcpy(game->gates, snapshot->gates, sizeof game->gates);
    game->market = market_create(snapshot->rules);
    for (uint32_t good = 0; good < game->market.good_count; good++)
        game->market.quotes[good] = snapshot->quotes[good];
    /* Others have no fleets there to guard theirs with, and keep them all the same. */
    for (Gate *gate = game->gates; gate < game->gates + game->gate_count; gate++)
        if (gate->holder != restorer->viewer && gate->holder != NO_EMPIRE)
            gate->unguarded_days = INT32_MIN;
    for (EmpireId id = 0; id < restorer->sim->empire_count; id++)
        empire_found(restorer->shared, snapshot->standings[id].is_faction);
}

static void restore_designs(Restorer *restorer)
{
    const Snapshot *snapshot = restorer->snapshot;
    Designs *own = designs_of(restorer->sim, restorer->viewer);
    const Name *names = restorer_aside(restorer, HAS_DESIGNS).items;
    own->count = 0;
    for (uint32_t i = 0; i < snapshot->design_count; i++) {
        Design *design = VECTOR_PUSH(own->items, own->count);
        *design = snapshot->designs[i];
        design->name = names[i];
    }
    for (uint32_t i = 0; i < snapshot->known_design_count; i++) {
        const KnownDesign *known = &snapshot->known_designs[i];
        Designs *theirs = designs_of(restorer->sim, known->owner);
        while (theirs->count <= known->id)
            *VECTOR_PUSH(theirs->items, theirs->count) = *known->design;
        theirs->items[known->id] = *known->design;
    }
}

/* It decides nothing, and stands towards the viewer as it is known to. */
static void restore_other(const Restorer *restorer, Empire *empire)
{
    const Snapshot *snapshot = restorer->snapshot;
    const Standing *known = &snapshot->standings[empire->id];
    const Stand *ours = &snapshot->empire.stands[empire->id];
    const Contact *capital = snapshot_capital(snapshot, empire->id);
    empire->name = known->name;
    empire->temperament = known->temperament == NO_RECORD ? 0 : known->temperament;
    empire->defeated = known->defeated;
    empire->is_hostile = known->is_hostile;
    empire->is_stationary = known->is_stationary;
    empire->capital = capital ? capital->place : (Place){0};
    empire->gate_victory = known->gate_victory;
    Stand *theirs = &empire->stands[restorer->viewer];
    *theirs = (Stand){ours->relation, ours->since, .notice = ours->notice};
    memcpy(theirs->pacts, ours->pacts, sizeof theirs->pacts);
    memcpy(theirs->opinion, known->opinion, sizeof theirs->opinion);
    theirs->pacts[PACT_PASSAGE] = ours->pacts[PACT_DEFENCE].is_set ? (Deadline){0} : known->passage;
    diplomacy_publish(restorer->sim, empire->id);
}

static void restore_empires(Restorer *restorer)
{
    const Sim *sim = restorer->sim;
    Empire *own = empire_of(sim, restorer->viewer);
    restore_copy(&empire_fields, own, &restorer->snapshot->empire);
    own->keeps_log = true;
    *books_of(sim, own->id) = *(const EmpireBooks *)restorer_aside(restorer, HAS_BOOKS).items;
    for (EmpireId id = 0; id < sim->empire_count; id++)
        if (id != own->id)
            restore_other(restorer, empire_of(sim, id));
    for (uint32_t i = 0; i < sim->rules->faction_count; i++)
        if (restorer->snapshot->factions[i] != NO_EMPIRE)
            empire_of(sim, restorer->snapshot->factions[i])->name =
                name_after("factions", sim->rules->factions[i].id);
}

#define EMPIRE_PARTS (BIT(EMPIRE) | BIT(BOOKS) | BIT(DESIGNS))

COMPONENT(HAS_GAME, &game_fields, IN_SHARED_SYSTEM, .check = check_game, .observe = see_game,
          .restore = restore_game);
COMPONENT(HAS_DESIGNS, &designs_fields, IN_SHARED_SYSTEM, EMPIRE_PARTS, BIT(ROSTER),
          .check = check_designs, .observe = see_designs, .restore = restore_designs);
COMPONENT(HAS_EMPIRE, &empire_fields, IN_SHARED_SYSTEM, EMPIRE_PARTS, BIT(ROSTER),
          .check = check_empire, .bookings = (const Booking[]){{.rule = "base:open-log"}, {0}},
          .observe = see_empires, .restore = restore_empires);
COMPONENT(HAS_BOOKS, &books_fields, IN_SHARED_SYSTEM, EMPIRE_PARTS, BIT(ROSTER),
          .observe = see_books);
