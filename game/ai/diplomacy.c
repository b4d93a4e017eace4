/* Ultimatums and war. Temperament sets how soon, and at what odds, an empire will fight. Any
 * thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/objectives.h"
#include "game/ai/outlook.h"
#include "game/rules/deals.h"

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

static bool fights_beside_us(const Planner *planner, EmpireId other)
{
    return planner->empire->bulletin.enemies & planner->snapshot->standings[other].bulletin.enemies;
}

/* The same with those on each side: ours if they are at war with it already, and its allies. */
static double odds_with_friends(Planner *planner, EmpireId other)
{
    const Bulletin *theirs = &planner->snapshot->standings[other].bulletin;
    double ours = (double)accounts_of(planner)->strength;
    double against = empire_strength(planner, other) +
                     (double)planner->rules->campaign.victory.strength_per_point;
    for (EmpireId id = 0; id < snapshot_contenders(planner->snapshot); id++) {
        double strength = id == planner->empire->id ? 0 : empire_strength(planner, id);
        ours += theirs->enemies >> id & 1 ? strength * 0.7 : 0;
        against += theirs->allies >> id & 1 ? strength * 0.7 : 0;
    }
    return ours / against;
}

/* The reason to declare war, if any. Only the end of the race is worth breaking a pact for. */
static WarCause cause_for_war(Planner *planner, EmpireId other, uint32_t wars)
{
    const Doctrine *doctrine = planner->doctrine;
    const Standing *them = &planner->snapshot->standings[other];
    const Stand *stand = &planner->empire->stands[other];
    if (them->gate_victory != ORR_NEVER)
        return CAUSE_COUNTDOWN;
    double calm = 1 - planner->temperament.aggression;
    if (planner_years_played(planner) < doctrine->first_war_years + calm * doctrine->calm_years ||
        years_since(planner, stand->since) <
            doctrine->rest_years * (1 + calm) / greater(1, odds_against(planner, other)) ||
        planner->empire->gate_victory != ORR_NEVER || fights_beside_us(planner, other))
        return CAUSE_NONE;
    double wanted = (doctrine->war_odds + calm * doctrine->calm_odds) * (1 + wars) *
                    (1 + opinion_total(stand->opinion) / 300);
    double odds = odds_with_friends(planner, other);
    bool is_bound = planner->empire->bulletin.bound >> other & 1;
    if (!is_bound && odds >= wanted * 0.8 && holds_gate_we_need(planner, other))
        return CAUSE_GATE;
    if (odds < 1 || prize_in_reach(planner, other) < doctrine->least_prize)
        return CAUSE_NONE;
    double years_left = planner->rules->campaign.victory.last_year -
                        orr_date_from_time(planner->snapshot->date).year;
    bool is_late = years_left < doctrine->last_chance_years;
    if (wars == 0 && ((is_late && them->score.total > planner->empire->score.total) ||
                      (!is_bound && deal_is_close_to_winning(planner->snapshot, other))))
        return CAUSE_SCORE;
    return !is_bound && odds >= wanted ? CAUSE_WEAKNESS : CAUSE_NONE;
}

static void make_gesture(Planner *planner, MakeGesture made, const char *why)
{
    if (planner->empire->stands[made.other].gesture == made.gesture)
        return;
    planner_advise(planner, COMMAND_GESTURE, why, (Place){0},
                   &planner->snapshot->standings[made.other].name)
        ->with.gesture = made;
}

/* A ship that is passing through is put up with, and for longer if its empire is much the stronger.
 */
void ultimatums_advise(Planner *planner)
{
    for (EmpireId other = 0; other < snapshot_contenders(planner->snapshot); other++) {
        const Stand *stand = &planner->empire->stands[other];
        if (stand->trespass.strength == 0 || stand->ultimatum.is_set || stand_is_hostile(stand))
            continue;
        double patience =
            planner->doctrine->patience_days * (odds_against(planner, other) < 0.5 ? 4 : 1);
        if (stand->trespass.system == planner->empire->capital.system ||
            (stand->trespass.days >= patience && !fights_beside_us(planner, other)))
            make_gesture(planner, (MakeGesture){other, .gesture = GESTURE_ULTIMATUM},
                         "advice.ultimatum");
    }
}

void diplomacy_advise(Planner *planner)
{
    static const char *const whys[] = {[CAUSE_WEAKNESS] = "advice.war_weak",
                                       [CAUSE_GATE] = "advice.war_gate",
                                       [CAUSE_COUNTDOWN] = "advice.war_countdown",
                                       [CAUSE_SCORE] = "advice.war_score"};
    const Snapshot *snapshot = planner->snapshot;
    const Empire *empire = planner->empire;
    uint32_t wars = (uint32_t)__builtin_popcountll(empire->bulletin.enemies);
    for (EmpireId other = 0; other < snapshot_contenders(snapshot) && !empire->is_faction;
         other++) {
        const Stand *stand = &empire->stands[other];
        if (stand->relation == RELATION_UNMET || other == empire->id ||
            snapshot->standings[other].defeated)
            continue;
        WarCause cause = stand->relation == RELATION_PEACE && !stand->notice.is_set
                             ? cause_for_war(planner, other, wars)
                             : CAUSE_NONE;
        if (cause) {
            make_gesture(planner, (MakeGesture){other, GESTURE_WAR, cause}, whys[cause]);
            wars++;
        } else if (stand_is_hostile(stand) &&
                   (snapshot->standings[other].offers_truce || stand->gesture == GESTURE_TRUCE)) {
            Proposal peace = {other, {{.kind = TERM_PEACE}}, 1};
            bool agrees = deal_appraise(snapshot, empire->id, &peace, empire->id).accepts;
            make_gesture(planner,
                         (MakeGesture){other, .gesture = agrees ? GESTURE_TRUCE : GESTURE_NONE},
                         agrees ? "advice.truce_weary" : "advice.fight_on");
        } else {
            bargains_advise(planner, other);
        }
    }
}
