#include "game/rules/duel.h"
#include "game/rules/combat.h"

#include <stdlib.h>

typedef struct {
    Fleet fleets[2 * SQUADRON_LIMIT];
    Combatant combatants[2 * SQUADRON_LIMIT];
    OrrVec3 next[2 * SQUADRON_LIMIT]; /* where each will be */
    Fight fight;
    OrrRandom random;
    Round round;
} Duel;

static const ShipStats *strongest(const Force *force)
{
    const Squadron *best = force->squadrons;
    for (const Squadron *each = best; each < force->squadrons + force->count; each++)
        if (each->design->stats.strength * each->ships > best->design->stats.strength * best->ships)
            best = each;
    return &best->design->stats;
}

static void deploy(Duel *duel, const Force forces[2], EmpireId owner)
{
    Round *round = &duel->round;
    Report *report = &duel->fight.battle.report;
    Side *side = report_add_side(round->rules, report, owner, &duel->random);
    for (uint32_t i = 0; i < forces[owner].count; i++) {
        const Squadron *squadron = &forces[owner].squadrons[i];
        Fleet *fleet = &duel->fleets[round->count];
        fleet->ships = orr_alloc(squadron->ships, sizeof(Ship));
        while (fleet->ship_count < squadron->ships)
            fleet->ships[fleet->ship_count++] = ship_new(squadron->design, 0);
        fleet_add_up(round->rules, squadron->design, fleet);
        fleet->stance = (Stance){
            .range = tactics_best_range(round->rules, &fleet->stats, strongest(&forces[!owner])),
            .target = TARGET_STRONGEST};
        Combatant *combatant = &duel->combatants[round->count];
        *combatant = (Combatant){fleet,
                                 .designs = squadron->design,
                                 .owner = owner,
                                 .enemies = 1u << !owner,
                                 .place = place_at(PLACE_FLEET, 0, ++round->count),
                                 .weapons = fleet_weapons(fleet),
                                 .strength = fleet->stats.strength,
                                 .side = side,
                                 .prowess = forces[owner].prowess};
        report_enlist(round->rules, report, combatant);
    }
}

static void take_positions(Duel *duel)
{
    Round *round = &duel->round;
    double apart_au = 0;
    for (uint32_t i = 0; i < round->count; i++)
        apart_au = fmax(apart_au, gunnery_reach_au(&round->combatants[i].weapons));
    for (uint32_t i = 0; i < round->count; i++)
        duel->next[i].x = round->combatants[i].owner * apart_au;
}

/* Gives whether anyone is still fighting. */
static bool fight_round(Duel *duel)
{
    Round *round = &duel->round;
    const CombatRules *numbers = &round->rules->campaign.combat;
    for (uint32_t i = 0; i < round->count; i++) {
        Combatant *each = &round->combatants[i];
        each->position = duel->next[i];
        each->weapons = fleet_weapons(each->fleet);
        each->strength = each->fleet->stats.strength;
        each->hit = each->answered = each->was_fired_on = each->is_doomed = false;
    }
    gunnery_fire(round);
    round->date += numbers->round_s;
    double leash_au = tactics_leash_au(round);
    bool engaged = duel->fight.battle.salvo_count > 0;
    for (uint32_t i = 0; i < round->count; i++) {
        Combatant *each = &round->combatants[i];
        if (each->hit) {
            fleet_add_up(round->rules, each->designs, each->fleet);
            report_weakened(each, each->fleet->stats.strength);
        }
        const Combatant *target = each->fleet->ship_count > 0 && leash_au > 0
                                      ? gunnery_target(round, each, leash_au)
                                      : NULL;
        damage_recharge(round->rules, each->designs, each->fleet, numbers->shield_recharge_share);
        if (target)
            duel->next[i] = tactics_steer(
                each, target, each->fleet->stats.speed_km_s / KM_PER_AU * (double)numbers->round_s);
        engaged = engaged || target;
    }
    return engaged && !tactics_is_a_lull(round->rules, &duel->fight) &&
           duel->fight.rounds < numbers->longest_rounds;
}

void duel_fight(const Rules *rules, const Force forces[2], DuelTally *tally)
{
    Duel *duel = orr_alloc(1, sizeof *duel);
    duel->random = orr_random_stream(0, tally->runs);
    duel->round = (Round){rules, &duel->fight, .combatants = duel->combatants, .aim = &duel->random,
                          .breakage = &duel->random};
    EmpireId first = tally->runs++ % 2; /* so that neither always shoots first */
    deploy(duel, forces, first);
    deploy(duel, forces, !first);
    take_positions(duel);
    while (fight_round(duel))
        continue;
    Report *report = &duel->fight.battle.report;
    report_judge(rules, report);
    if (report->winner != NO_EMPIRE) {
        tally->wins[report->winner]++;
        tally->verdicts[report->winner][report->verdict]++;
    }
    for (const Side *side = report->sides; side < report->sides + 2; side++) {
        tally->ships_lost[side->empire] += side->ships_lost;
        tally->share_lost[side->empire] +=
            (double)side->strength_lost / fmax(1, (double)side->strength);
    }
    for (uint32_t i = 0; i < duel->round.count; i++)
        free(duel->fleets[i].ships);
    free(duel);
}

int64_t duel_cost(const Force *force)
{
    int64_t cost = 0;
    for (uint32_t i = 0; i < force->count; i++)
        add_amount(&cost, force->squadrons[i].design->stats.work * force->squadrons[i].ships);
    return cost;
}

Verdict duel_verdict(const DuelTally *tally, uint32_t side)
{
    Verdict commonest = VERDICT_INCONCLUSIVE;
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (tally->verdicts[side][verdict] > tally->verdicts[side][commonest])
            commonest = verdict;
    return commonest;
}
