/* War, truce and surrender. Temperament sets how soon, and at what odds, an empire will fight. Any
 * thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/objectives.h"
#include "game/ai/outlook.h"

static double years_since(const Planner *planner, OrrTime date)
{
    return (double)(planner->snapshot->date - date) / (double)ORR_YEAR;
}

/* Our ships' strength over theirs. */
static double odds_against(Planner *planner, EmpireId other)
{
    double unit = (double)planner->rules->campaign.victory.strength_per_point;
    return (double)accounts_of(planner)->strength / (empire_strength(planner, other) + unit);
}

static uint32_t count_wars(const Planner *planner)
{
    uint32_t wars = 0;
    for (EmpireId other = 0; other < snapshot_contenders(planner->snapshot); other++)
        wars +=
            empire_at_war(planner->empire, other) && !planner->snapshot->standings[other].defeated;
    return wars;
}

/* How much of theirs lies where our fleets can be supplied. */
static double prize_in_reach(Planner *planner, EmpireId other)
{
    const Snapshot *snapshot = planner->snapshot;
    const Outlook *outlook = outlook_of(planner);
    double prize = 0;
    for (const Contact *contact = snapshot->contacts;
         contact < snapshot->contacts + snapshot->contact_count; contact++) {
        Node node = contact->owner == other && contact->place.kind == PLACE_BODY
                        ? network_node(planner, contact->place.system)
                        : NO_NODE;
        if (node != NO_NODE)
            prize += outlook->worth[node] * outlook->supply[node];
    }
    return prize;
}

static bool holds_gate_we_need(const Planner *planner, EmpireId other)
{
    const Snapshot *snapshot = planner->snapshot;
    int32_t open = 0, theirs = 0, needed = planner->rules->campaign.victory.gates_to_win;
    for (const Gate *gate = snapshot->gates; gate < snapshot->gates + snapshot->gate_count;
         gate++) {
        if (!objectives_gate_found(planner, gate))
            continue;
        theirs += gate->holder == other;
        open += gate->holder == NO_EMPIRE || gate->holder == planner->empire->id;
    }
    return planner->empire->can_claim_gates && open < needed && open + theirs >= needed;
}

/* The reason to declare war, or NULL. */
static const char *cause_for_war(Planner *planner, EmpireId other, uint32_t wars)
{
    const Doctrine *doctrine = planner->doctrine;
    const Standing *them = &planner->snapshot->standings[other];
    if (them->gate_victory != ORR_NEVER)
        return "advice.war_countdown";
    double calm = 1 - planner->temperament->aggression;
    if (planner_years_played(planner) < doctrine->first_war_years + calm * doctrine->calm_years ||
        years_since(planner, planner->empire->stands[other].since) <
            doctrine->rest_years * (1 + calm) ||
        planner->empire->gate_victory != ORR_NEVER)
        return NULL;
    double wanted = (doctrine->war_odds + calm * doctrine->calm_odds) * (1 + wars);
    double odds = odds_against(planner, other);
    if (odds >= wanted * 0.8 && holds_gate_we_need(planner, other))
        return "advice.war_gate";
    if (odds < wanted / 2 || prize_in_reach(planner, other) < doctrine->least_prize)
        return NULL;
    double years_left = planner->rules->campaign.victory.last_year -
                        orr_date_from_time(planner->snapshot->date).year;
    if (years_left < doctrine->last_chance_years && odds >= 1 &&
        them->score.total > planner->empire->score.total)
        return "advice.war_score";
    return odds >= wanted ? "advice.war_weak" : NULL;
}

static bool is_besieging(const Planner *planner, EmpireId other)
{
    const Snapshot *snapshot = planner->snapshot;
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
static const char *cause_for_truce(Planner *planner, EmpireId other)
{
    const Standing *them = &planner->snapshot->standings[other];
    const Stand *stand = &planner->empire->stands[other];
    if (them->gate_victory != ORR_NEVER)
        return NULL;
    if (planner->empire->gate_victory != ORR_NEVER)
        return "advice.truce_countdown";
    double years = years_since(planner, stand->since), odds = odds_against(planner, other);
    double patience = planner->doctrine->war_years * (0.5 + planner->temperament->aggression);
    /* Early wars are short, and end when their time is up even if they are going well. */
    double maturity =
        lesser(planner_years_played(planner) / planner->doctrine->spare_capitals_years, 1);
    if (maturity < 1 && years > patience * maturity * maturity * 0.7)
        return "advice.truce_weary";
    if (years < 1 || is_besieging(planner, other))
        return NULL;
    if (odds < 0.7 || (odds < 1 && stand->strength_lost > 2 * stand->strength_destroyed))
        return "advice.truce_losing";
    return years > patience * (them->offers_truce ? 0.5 : 1) && odds < 3 ? "advice.truce_weary"
                                                                         : NULL;
}

static bool is_hopeless(Planner *planner, EmpireId other)
{
    const Colony *capital = snapshot_colony(planner->snapshot, planner->empire->capital);
    const Standing *them = &planner->snapshot->standings[other];
    if (!capital || planner->empire->gate_victory != ORR_NEVER)
        return false;
    double ours = (double)(accounts_of(planner)->strength + capital->output.defence);
    bool outgunned = ours < planner->doctrine->hopeless_odds * empire_strength(planner, other);
    bool overrun = (double)planner->empire->score.total <
                       planner->doctrine->hopeless_score * (double)them->score.total &&
                   planner->empire->stands[other].strength_lost > 0 &&
                   planner_years_played(planner) >= planner->doctrine->spare_capitals_years;
    return outgunned && (capital->blockader == other || overrun);
}

static void make_gesture(Planner *planner, EmpireId other, Gesture gesture, const char *why)
{
    if (planner->empire->stands[other].gesture == gesture)
        return;
    planner_advise(planner, COMMAND_GESTURE, why, (Place){0},
                   &planner->snapshot->standings[other].name)
        ->with.gesture = (MakeGesture){other, gesture};
}

void diplomacy_advise(Planner *planner)
{
    const Empire *empire = planner->empire;
    uint32_t wars = count_wars(planner);
    for (EmpireId other = 0; other < snapshot_contenders(planner->snapshot); other++) {
        if (other == empire->id || planner->snapshot->standings[other].defeated)
            continue;
        if (empire->stands[other].relation == RELATION_PEACE) {
            const char *why = cause_for_war(planner, other, wars);
            if (why)
                make_gesture(planner, other, GESTURE_WAR, why);
            wars += why != NULL;
        } else if (empire_at_war(empire, other) && is_hopeless(planner, other)) {
            make_gesture(planner, other, GESTURE_SURRENDER, "advice.surrender");
            return;
        } else if (empire_at_war(empire, other)) {
            const char *why = cause_for_truce(planner, other);
            make_gesture(planner, other, why ? GESTURE_TRUCE : GESTURE_NONE,
                         why ? why : "advice.fight_on");
        }
    }
}
