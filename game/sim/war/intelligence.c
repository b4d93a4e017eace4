#include "game/sim/war/intelligence.h"
#include "game/sim/core/observe.h"
#include "game/sim/war/sensors.h"

#include <string.h>

_Static_assert(DESIGN_LIMIT <= 64 * DESIGN_SET_WORDS && (int)DESIGN_LIMIT <= MUSTER_OTHERS,
               "a bit and a byte for each");

static bool set_has(const uint64_t *set, DesignId design)
{
    return set[design / 64] >> design % 64 & 1;
}

static void set_add(uint64_t *set, DesignId design)
{
    set[design / 64] |= UINT64_C(1) << design % 64;
}

static const Ledger *find_ledger(const OrrSystem *system, EmpireId empire)
{
    OrrComponents all = orr_system_components(system, HAS_LEDGER);
    for (uint32_t i = 0; i < all.count; i++)
        if (((const Ledger *)all.items)[i].empire == empire)
            return (const Ledger *)all.items + i;
    return NULL;
}

static bool is_known(const OrrSystem *system, EmpireId observer, ForeignDesign design)
{
    if (set_has(stand_of(sim_of(system), observer, design.owner)->known_designs, design.design))
        return true;
    const Ledger *ledger = find_ledger(system, observer);
    for (uint32_t i = 0; ledger && i < ledger->design_count; i++)
        if (ledger->designs_seen[i].owner == design.owner &&
            ledger->designs_seen[i].design == design.design)
            return true;
    return false;
}

static void learn(OrrSystem *system, EmpireId observer, ForeignDesign design)
{
    if (is_known(system, observer, design))
        return;
    Ledger *ledger = local_ledger(system, observer);
    *VECTOR_PUSH(ledger->designs_seen, ledger->design_count) = design;
}

bool intelligence_is_strange(OrrSystem *system, EmpireId observer, const Fleet *fleet)
{
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        if (!is_known(system, observer, (ForeignDesign){fleet->owner, fleet->ships[i].design}))
            return true;
    return false;
}

void intelligence_study(OrrSystem *system, EmpireId observer, const Fleet *fleet)
{
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        learn(system, observer, (ForeignDesign){fleet->owner, fleet->ships[i].design});
}

void intelligence_study_battle(OrrSystem *system, const Report *report)
{
    for (const Muster *muster = report->musters; muster < report->musters + report->muster_count;
         muster++)
        for (uint32_t side = 0; muster->design < MUSTER_OTHERS && side < report->side_count; side++)
            if (side != muster->side)
                learn(system, report->sides[side].empire,
                      (ForeignDesign){report->sides[muster->side].empire, muster->design});
}

void intelligence_find(FleetRef ref, EmpireId observer)
{
    if (!(ref.state->remembered_by & empire_bit(observer)))
        return;
    ref.state->remembered_by &= ~empire_bit(observer);
    Ledger *ledger = local_ledger(ref.system, observer);
    *VECTOR_PUSH(ledger->fleets_found, ledger->fleet_count) = ref.fleet->id;
}

bool intelligence_has_moved_on(const Observer *observer, Place fleet)
{
    const Sim *sim = observer->sim;
    FOR_EACH_SYSTEM_IN(id, &sim->marks->ledgers) {
        const Ledger *ledger = id != fleet.system
                                   ? find_ledger(orr_pulse_system(sim->pulse, id), observer->viewer)
                                   : NULL;
        for (uint32_t i = 0; ledger && i < ledger->fleet_count; i++)
            if (ledger->fleets_found[i] == fleet.index)
                return true;
    }
    return false;
}

void intelligence_fold(const OrrSystem *system, const Ledger *ledger)
{
    const Sim *sim = sim_of(system);
    for (const ForeignDesign *seen = ledger->designs_seen;
         seen < ledger->designs_seen + ledger->design_count; seen++)
        set_add(stand_of(sim, ledger->empire, seen->owner)->known_designs, seen->design);
    if (ledger->fleet_count == 0)
        return;
    FOR_EACH_SYSTEM_IN(id, &sim->marks->fleets_seen.systems[ledger->empire]) {
        OrrSystem *elsewhere = orr_pulse_system(sim->pulse, id);
        for (uint32_t i = 0; elsewhere != system && charts_of(sim, ledger->empire)[id].visited &&
                             i < ledger->fleet_count;
             i++) {
            Place place = place_at(PLACE_FLEET, id, ledger->fleets_found[i]);
            const Contact *old = sensors_contact(elsewhere, ledger->empire, place);
            if (old && !old->in_sight)
                sensors_forget(elsewhere, ledger->empire, place);
        }
    }
}

/* Whether its owner still builds it is not known. */
static const Design *see_design(const Observer *observer, const Design *design)
{
    if (!observer->lasts)
        return design;
    Design *copy = observer_copy(observer, design, 1, sizeof *design);
    copy->obsolete = false;
    observer_word(observer, &copy->name);
    return copy;
}

void intelligence_see_designs(Observer *observer)
{
    const Sim *sim = observer->sim;
    uint64_t sets[EMPIRE_LIMIT][DESIGN_SET_WORDS];
    uint32_t count = 0;
    for (EmpireId id = 0; id < sim->empire_count; id++)
        memcpy(sets[id], stand_of(sim, observer->viewer, id)->known_designs, sizeof sets[id]);
    for (uint32_t at = 0; at < observer->count; at++) {
        const Ledger *ledger = system_set_has(&sim->marks->ledgers, observer->views[at].id)
                                   ? find_ledger(observer->systems[at], observer->viewer)
                                   : NULL;
        for (uint32_t i = 0; ledger && i < ledger->design_count; i++)
            set_add(sets[ledger->designs_seen[i].owner], ledger->designs_seen[i].design);
    }
    for (EmpireId id = 0; id < sim->empire_count; id++)
        for (uint32_t word = 0; word < DESIGN_SET_WORDS; word++)
            count += (uint32_t)__builtin_popcountll(sets[id][word]);
    KnownDesign *known = orr_arena_alloc(observer->arena, count, sizeof *known);
    observer->snapshot->known_designs = known;
    for (EmpireId id = 0; count > 0 && id < sim->empire_count; id++) {
        const Designs *designs = designs_of(sim, id);
        for (uint32_t word = 0; word < DESIGN_SET_WORDS; word++) {
            for (uint64_t left = sets[id][word]; left; left &= left - 1) {
                DesignId design = 64 * word + (DesignId)__builtin_ctzll(left);
                if (design < designs->count)
                    known[observer->snapshot->known_design_count++] =
                        (KnownDesign){id, design, see_design(observer, &designs->items[design])};
            }
        }
    }
}
