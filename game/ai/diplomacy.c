/* War, truce and surrender. Temperament sets how soon, and at what odds, an empire will fight. Any
 * thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/objectives.h"
#include "game/ai/outlook.h"

static double years_since(const Council *council, OrrTime date)
{
    return (double)(council->snapshot->date - date) / (double)ORR_YEAR;
}

/* Our ships' strength over theirs. */
static double odds_against(Council *council, EmpireId other)
{
    double unit = (double)council->rules->campaign.victory.strength_per_point;
    return (double)accounts_of(council)->strength / (empire_strength(council, other) + unit);
}

static uint32_t count_wars(const Council *council)
{
    uint32_t wars = 0;
    for (EmpireId other = 0; other < council->empire->empire_count; other++)
        wars +=
            empire_at_war(council->empire, other) && !council->snapshot->standings[other].defeated;
    return wars;
}

/* How much of theirs lies where our fleets can be supplied. */
static double prize_in_reach(Council *council, EmpireId other)
{
    const Snapshot *snapshot = council->snapshot;
    const Outlook *outlook = outlook_of(council);
    double prize = 0;
    for (const Contact *contact = snapshot->contacts;
         contact < snapshot->contacts + snapshot->contact_count; contact++) {
        Node node = contact->owner == other && contact->place.kind == PLACE_BODY
                        ? network_node(council, contact->place.system)
                        : NO_NODE;
        if (node != NO_NODE)
            prize += outlook->worth[node] * outlook->supply[node];
    }
    return prize;
}

static bool holds_gate_we_need(const Council *council, EmpireId other)
{
    const Snapshot *snapshot = council->snapshot;
    int32_t open = 0, theirs = 0, needed = council->rules->campaign.victory.gates_to_win;
    for (const Gate *gate = snapshot->gates; gate < snapshot->gates + snapshot->gate_count;
         gate++) {
        if (!objectives_gate_found(council, gate))
            continue;
        theirs += gate->holder == other;
        open += gate->holder == NO_EMPIRE || gate->holder == council->empire->id;
    }
    return council->empire->can_claim_gates && open < needed && open + theirs >= needed;
}

/* The reason to declare war, or NULL. */
static const char *cause_for_war(Council *council, EmpireId other, uint32_t wars)
{
    const Doctrine *doctrine = council->doctrine;
    const Standing *them = &council->snapshot->standings[other];
    if (them->gate_victory != ORR_NEVER)
        return "advice.war_countdown";
    double calm = 1 - council->temperament->aggression;
    if (council_years_played(council) < doctrine->first_war_years + calm * doctrine->calm_years ||
        years_since(council, council->empire->stands[other].since) <
            doctrine->rest_years * (1 + calm) ||
        council->empire->gate_victory != ORR_NEVER)
        return NULL;
    double wanted = (doctrine->war_odds + calm * doctrine->calm_odds) * (1 + wars);
    double odds = odds_against(council, other);
    if (odds >= wanted * 0.8 && holds_gate_we_need(council, other))
        return "advice.war_gate";
    if (odds < wanted / 2 || prize_in_reach(council, other) < doctrine->least_prize)
        return NULL;
    double years_left = council->rules->campaign.victory.last_year -
                        orr_date_from_time(council->snapshot->date).year;
    if (years_left < doctrine->last_chance_years && odds >= 1 &&
        them->score.total > council->empire->score.total)
        return "advice.war_score";
    return odds >= wanted ? "advice.war_weak" : NULL;
}

static bool is_besieging(const Council *council, EmpireId other)
{
    const Snapshot *snapshot = council->snapshot;
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++) {
        const Contact *target =
            fleet->stats.role == ROLE_WARSHIP && fleet->order_count > 0
                ? snapshot_contact(snapshot, fleet->orders[fleet->order_count - 1].place)
                : NULL;
        if (target && target->owner == other && target->place.kind == PLACE_BODY)
            return true;
    }
    return false;
}

/* The reason to offer a truce, or NULL. */
static const char *cause_for_truce(Council *council, EmpireId other)
{
    const Standing *them = &council->snapshot->standings[other];
    const Stand *stand = &council->empire->stands[other];
    if (them->gate_victory != ORR_NEVER)
        return NULL;
    if (council->empire->gate_victory != ORR_NEVER)
        return "advice.truce_countdown";
    double years = years_since(council, stand->since), odds = odds_against(council, other);
    double patience = council->doctrine->war_years * (0.5 + council->temperament->aggression);
    /* Early wars are short, and end when their time is up even if they are going well. */
    double maturity =
        lesser(council_years_played(council) / council->doctrine->spare_capitals_years, 1);
    if (maturity < 1 && years > patience * maturity * maturity * 0.7)
        return "advice.truce_weary";
    if (years < 1 || is_besieging(council, other))
        return NULL;
    if (odds < 0.7 || (odds < 1 && stand->strength_lost > 2 * stand->strength_destroyed))
        return "advice.truce_losing";
    return years > patience * (them->offers_truce ? 0.5 : 1) && odds < 3 ? "advice.truce_weary"
                                                                         : NULL;
}

static bool is_hopeless(Council *council, EmpireId other)
{
    const Colony *capital = snapshot_colony(council->snapshot, council->empire->capital);
    const Standing *them = &council->snapshot->standings[other];
    if (!capital || council->empire->gate_victory != ORR_NEVER)
        return false;
    double ours = (double)(accounts_of(council)->strength + capital->output.defence);
    bool outgunned = ours < council->doctrine->hopeless_odds * empire_strength(council, other);
    bool overrun = (double)council->empire->score.total <
                       council->doctrine->hopeless_score * (double)them->score.total &&
                   council->empire->stands[other].strength_lost > 0 &&
                   council_years_played(council) >= council->doctrine->spare_capitals_years;
    return outgunned && (capital->blockader == other || overrun);
}

static void make_gesture(Council *council, EmpireId other, Gesture gesture, const char *why)
{
    if (council->empire->stands[other].gesture == gesture)
        return;
    Command *command = council_advise(council, COMMAND_GESTURE, why, (Place){0},
                                      council->snapshot->standings[other].name);
    command->other_empire = other;
    command->gesture = gesture;
}

void diplomacy_advise(Council *council)
{
    const Empire *empire = council->empire;
    uint32_t wars = count_wars(council);
    for (EmpireId other = 0; other < empire->empire_count; other++) {
        if (other == empire->id || council->snapshot->standings[other].defeated)
            continue;
        if (empire->stands[other].relation == RELATION_PEACE) {
            const char *why = cause_for_war(council, other, wars);
            if (why)
                make_gesture(council, other, GESTURE_WAR, why);
            wars += why != NULL;
        } else if (empire_at_war(empire, other) && is_hopeless(council, other)) {
            make_gesture(council, other, GESTURE_SURRENDER, "advice.surrender");
            return;
        } else if (empire_at_war(empire, other)) {
            const char *why = cause_for_truce(council, other);
            make_gesture(council, other, why ? GESTURE_TRUCE : GESTURE_NONE,
                         why ? why : "advice.fight_on");
        }
    }
}
