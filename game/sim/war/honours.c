#include "game/sim/war/honours.h"
#include "game/sim/people/people.h"

/* A win counts for a commander against at least this share of the side's own strength. */
#define WORTHY_SHARE 0.2

enum { LOSSES_MENTIONED = 2 };

/* Each empire goes through its list in order, from a place that the seed picks. */
uint32_t honours_name_ships(const Sim *sim, Fleet *fleet, int32_t year)
{
    const Design *designs = designs_of(sim, fleet->owner)->items;
    const NameListDef *list = NULL;
    uint32_t warships = 0;
    for (uint32_t i = 0; fleet->stats.strength > 0 && i < fleet->ship_count; i++) {
        Ship *ship = &fleet->ships[i];
        if (designs[ship->design].stats.role != ROLE_WARSHIP)
            continue;
        warships++;
        if (ship->record.name || sim->is_forecast ||
            !(list =
                  list ? list : names_for_ships(sim->rules, &empire_of(sim, fleet->owner)->name)))
            continue;
        uint32_t number = books_of(sim, fleet->owner)->warships_named++;
        uint64_t first = orr_hash_u64(sim->galaxy.seed, fleet->owner) % list->ship_count;
        ship->record.name = 1 + number - number % list->ship_count +
                            (uint32_t)((first + number) % list->ship_count);
        ship->record.launched = (uint16_t)smaller(year, UINT16_MAX);
    }
    return warships;
}

/* A side has a few of each kind. Past that, or in a full report, the least gives way. */
static void mention(Report *report, Mention mention, uint32_t most)
{
    Mention *least = NULL;
    uint32_t count = 0;
    for (Mention *other = report->mentions; other < report->mentions + report->mention_count;
         other++) {
        if (other->side != mention.side || other->kind != mention.kind)
            continue;
        count++;
        least = !least || other->weight < least->weight ? other : least;
    }
    if (count < most && report->mention_count < MENTION_LIMIT)
        report->mentions[report->mention_count++] = mention;
    else if (least && least->weight < mention.weight)
        *least = mention;
}

static uint8_t side_index(Report *report, EmpireId empire)
{
    return (uint8_t)(report_side(report, empire) - report->sides);
}

static void mention_ship(const Sim *sim, Report *report, EmpireId owner, MentionKind kind,
                         const ShipRecord *record)
{
    const NameListDef *list =
        record->name ? names_for_ships(sim->rules, &empire_of(sim, owner)->name) : NULL;
    if (list)
        mention(report,
                (Mention){kind, side_index(report, owner), name_of_ship(list, record->name),
                          *record, ship_fame(record)},
                kind == MENTION_LOST ? LOSSES_MENTIONED : 1);
}

void honours_enter(FleetRef ref, Report *report)
{
    const Sim *sim = sim_of(ref.system);
    const Fleet *fleet = ref.fleet;
    const Person *commander = post_holder(sim, fleet->owner, place_at(PLACE_FLEET, 0, fleet->id));
    if (commander && commander->has_arrived)
        mention(report,
                (Mention){MENTION_COMMANDER, side_index(report, fleet->owner), commander->name,
                          .weight = fleet->stats.strength},
                1);
}

static void count_battle(ShipRecord *record)
{
    if (record->name && record->battles < UINT16_MAX)
        record->battles++;
}

/* A fleet fires as one, so the kill goes to any of the side's named ships that fought, each as
 * likely as it is strong. */
static ShipRecord *find_killer(const Round *round, EmpireId from, uint64_t luck)
{
    ShipRecord *killer = NULL;
    double total = 0;
    OrrRandom random = orr_random_stream(luck, STREAM_PEOPLE);
    for (const Combatant *each = round->combatants; each < round->combatants + round->count;
         each++) {
        for (uint32_t i = 0; each->owner == from && each->fleet && i < each->fleet->ship_count;
             i++) {
            Ship *ship = &each->fleet->ships[i];
            double strength = (double)each->designs[ship->design].stats.strength;
            if (ship->record.name && orr_random_between(&random, 0, total += strength) < strength)
                killer = &ship->record;
        }
    }
    return killer;
}

void honours_count_loss(const Round *round, const Combatant *target, EmpireId from,
                        const Ship *ship)
{
    ShipRecord *killer = find_killer(
        round, from, orr_hash_u64((uint64_t)round->date, (uint64_t)target->side->ships_lost));
    if (killer && killer->kills < UINT16_MAX)
        killer->kills++;
    ShipRecord lost = ship ? ship->record : (ShipRecord){0};
    count_battle(&lost);
    mention_ship(sim_of(round->context), &round->fight->battle.report, target->owner, MENTION_LOST,
                 &lost);
}

static void report_to_commander(FleetRef ref, Report *report)
{
    const Fleet *fleet = ref.fleet;
    const Side *ours = report_side(report, fleet->owner), *enemy = NULL;
    for (const Side *side = report->sides; side < report->sides + report->side_count; side++)
        if (at_war(sim_of(ref.system), fleet->owner, side->empire) &&
            (!enemy || side->strength > enemy->strength))
            enemy = side;
    if (!enemy || ref.state->strength_at_battle == 0)
        return;
    double left = (double)fleet->stats.strength / (double)ref.state->strength_at_battle;
    Dispatch dispatch = {fleet->ship_count == 0           ? DISPATCH_DESTROYED
                         : report->winner == fleet->owner ? DISPATCH_WON
                                                          : DISPATCH_LOST,
                         .enemy = enemy->empire, .share_lost = 1 - fmin(1, left)};
    if (dispatch.kind == DISPATCH_DESTROYED ||
        (dispatch.kind == DISPATCH_WON
             ? (double)enemy->strength >= WORTHY_SHARE * (double)ours->strength
             : report->winner == enemy->empire))
        dispatch_send(ref, dispatch);
}

void honours_leave(FleetRef ref, Report *report)
{
    const Fleet *fleet = ref.fleet;
    const ShipRecord *best = NULL;
    for (uint32_t i = 0; i < fleet->ship_count; i++) {
        ShipRecord *record = &fleet->ships[i].record;
        count_battle(record);
        if (record->kills > 0 && (!best || ship_fame(record) > ship_fame(best)))
            best = record;
    }
    if (best)
        mention_ship(sim_of(ref.system), report, fleet->owner, MENTION_VETERAN, best);
    report_to_commander(ref, report);
}
