/* The choice that an anomaly gives its finder. */
#include "game/sim/core/commands.h"
#include "game/sim/empires/modifiers.h"

static void enrich(OrrSystem *system, Site *site, const AnomalyChoice *choice)
{
    FOR_EACH_MINERAL(mineral, sim_of(system)->rules) {
        Deposit *deposit = &site->deposits[mineral];
        deposit->left_t += choice->ore_t[mineral];
        deposit->found_t += choice->ore_t[mineral];
        star_of(system)->flows.gained[mineral] += choice->ore_t[mineral];
        int64_t accessibility =
            larger(deposit->accessibility, campaign_of(system)->galaxy.least_accessibility);
        if (deposit->found_t > 0)
            deposit->accessibility = (int32_t)smaller(1000, accessibility + choice->accessibility);
    }
}

static Reason check_choice(const Target *to, const void *payload)
{
    const Pick *pick = payload;
    const Ground *ground = find_ground(to->system, to->place.index);
    if (!ground || ground->site.anomaly == NO_RECORD || ground->finder != to->empire)
        return REASON_NO_SUCH_PLACE;
    const AnomalyDef *anomaly = &to->sim->rules->anomalies[ground->site.anomaly];
    if (pick->index >= anomaly->choice_count)
        return REASON_MALFORMED;
    int64_t price = -anomaly->choices[pick->index].money;
    return price > 0 && empire_of(to->sim, to->empire)->money < price ? REASON_NO_MONEY
                                                                      : REASON_NONE;
}

static void choose(const Target *to, const void *payload)
{
    OrrSystem *system = to->system;
    const Rules *rules = to->sim->rules;
    Site *site = &find_ground(system, to->place.index)->site;
    const AnomalyDef *anomaly = &rules->anomalies[site->anomaly];
    const AnomalyChoice *choice = &anomaly->choices[((const Pick *)payload)->index];
    site->anomaly = NO_RECORD;
    enrich(system, site, choice);
    Ledger *ledger = local_ledger(system, to->empire);
    add_amount(&ledger->money, choice->money);
    add_amount(&ledger->research, choice->research);
    for (ModifierId kind = 0; kind < (ModifierId)rules->modifier_count; kind++)
        modifiers_enter(ledger, modifier_from(kind, choice->bonus[kind], "anomalies", anomaly->id));
    for (uint32_t point = 0; choice->surveys_points && point < layout_of(system)->point_count;
         point++)
        star_of(system)->surveyed[point] |= empire_bit(to->empire);
}

COMMAND(COMMAND_CHOOSE, "choose", ON_BODY, &pick_fields, check_choice, choose);
