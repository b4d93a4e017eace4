#include "game/client/widgets/matchups.h"
#include "game/rules/design.h"
#include "game/rules/duel.h"

#include <math.h>

enum { MOST_OF_THE_DEARER = 12, FEW_RUNS = 5 };
#define NEAR_ENOUGH 0.03

static bool is_likelier(const Snapshot *snapshot, const KnownDesign *one, const KnownDesign *other)
{
    bool is_rival = !snapshot->standings[one->owner].is_faction;
    if (is_rival == snapshot->standings[other->owner].is_faction)
        return is_rival;
    return one->design->stats.strength > other->design->stats.strength;
}

const KnownDesign *matchup_likeliest_foe(const Snapshot *snapshot)
{
    const KnownDesign *foe = NULL;
    for (uint32_t i = 0; i < snapshot->known_design_count; i++) {
        const KnownDesign *known = &snapshot->known_designs[i];
        if (known->design->stats.strength > 0 && (!foe || is_likelier(snapshot, known, foe)))
            foe = known;
    }
    return foe;
}

const Design *matchup_mainstay(const Snapshot *snapshot)
{
    int64_t strengths[DESIGN_LIMIT] = {0}, most = 0;
    const Design *mainstay = NULL;
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++) {
        for (uint32_t i = 0; i < fleet->ship_count; i++) {
            DesignId id = fleet->ships[i].design;
            add_amount(&strengths[id], snapshot->designs[id].stats.strength);
            if (strengths[id] > most) {
                most = strengths[id];
                mainstay = &snapshot->designs[id];
            }
        }
    }
    return mainstay;
}

static bool is_outdated(const Snapshot *snapshot, const Design *design, double *gain)
{
    Design upgrade;
    if (!design || design->obsolete || design->stats.strength == 0 ||
        !design_upgrade(snapshot->rules, &snapshot->empire, design, &upgrade))
        return false;
    *gain = (double)upgrade.stats.strength / (double)design->stats.strength;
    return *gain >= snapshot->rules->campaign.ai.refit_gain;
}

const Design *matchup_outdated(const Snapshot *snapshot, double *gain)
{
    for (uint32_t i = 0; i < snapshot->colony_count; i++) {
        const Queue *queue = &snapshot->colonies[i].queues[QUEUE_SHIPS];
        for (uint32_t at = 0; at < queue->count; at++)
            if (is_outdated(snapshot, &snapshot->designs[queue->projects[at].item], gain))
                return &snapshot->designs[queue->projects[at].item];
    }
    const Design *mainstay = matchup_mainstay(snapshot);
    return is_outdated(snapshot, mainstay, gain) ? mainstay : NULL;
}

void matchup_match_prices(const Design *const designs[2], uint32_t most, uint32_t ships[2])
{
    uint32_t dearer = designs[1]->stats.work > designs[0]->stats.work;
    double ratio =
        (double)designs[dearer]->stats.work / (double)larger(1, designs[!dearer]->stats.work);
    double least_error = INFINITY;
    for (uint32_t count = 1; count <= MOST_OF_THE_DEARER && least_error > NEAR_ENOUGH; count++) {
        double exact = ratio * count, whole = fmax(1, fmin(round(exact), most));
        if (fabs(whole / exact - 1) < least_error) {
            least_error = fabs(whole / exact - 1);
            ships[dearer] = count;
            ships[!dearer] = (uint32_t)whole;
        }
    }
}

bool matchup_is_hopeless(const Snapshot *snapshot, const Design *ours, const Design *theirs)
{
    uint32_t ships[2] = {1, 1};
    matchup_match_prices((const Design *const[]){ours, theirs}, FLEET_SHIP_LIMIT, ships);
    const Force forces[2] = {{{{ours, ships[0]}}, 1, prowess_of_empire(&snapshot->empire)},
                             {{{theirs, ships[1]}}, 1, (Prowess){0}}};
    DuelTally tally = {0};
    while (tally.runs < FEW_RUNS && tally.wins[1] == tally.runs)
        duel_fight(snapshot->rules, forces, &tally);
    return tally.wins[1] == FEW_RUNS;
}
