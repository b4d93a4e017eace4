/* Looking things up in a snapshot. */
#include "game/protocol/snapshot.h"

#include <string.h>

const SystemView *snapshot_system(const Snapshot *snapshot, SystemId system)
{
    if (system < snapshot->system_count && snapshot->systems[system].id == system)
        return &snapshot->systems[system]; /* as it is once all before it have been visited */
    uint32_t low = 0, high = snapshot->system_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (snapshot->systems[middle].id == system)
            return &snapshot->systems[middle];
        if (snapshot->systems[middle].id < system)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const Fleet *snapshot_fleet(const Snapshot *snapshot, FleetId fleet)
{
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        if (snapshot->fleets[i].id == fleet)
            return &snapshot->fleets[i];
    return NULL;
}

static const SystemView *system_of_body(const Snapshot *snapshot, Place place)
{
    return place.kind == PLACE_BODY ? snapshot_system(snapshot, place.system) : NULL;
}

const Colony *snapshot_colony(const Snapshot *snapshot, Place place)
{
    const SystemView *view = system_of_body(snapshot, place);
    for (uint32_t i = 0; view && i < view->colony_count; i++)
        if (view->colonies[i].body == place.index)
            return &view->colonies[i];
    return NULL;
}

const Driver *snapshot_driver(const Snapshot *snapshot, Place place)
{
    for (uint32_t i = 0; place.kind == PLACE_BODY && i < snapshot->driver_count; i++)
        if (snapshot->drivers[i].system == place.system && snapshot->drivers[i].body == place.index)
            return &snapshot->drivers[i];
    return NULL;
}

const Site *snapshot_site(const Snapshot *snapshot, Place place)
{
    const SystemView *view = system_of_body(snapshot, place);
    for (uint32_t i = 0; view && i < view->site_count; i++)
        if (view->sites[i].body == place.index)
            return &view->sites[i];
    return NULL;
}

const Contact *snapshot_contact(const Snapshot *snapshot, Place place)
{
    const SystemView *view = snapshot_system(snapshot, place.system);
    for (uint32_t i = 0; view && i < view->contact_count; i++)
        if (place_equal(view->contacts[i].place, place))
            return &view->contacts[i];
    return NULL;
}

const Design *snapshot_design(const Snapshot *snapshot, EmpireId owner, DesignId design)
{
    if (owner == snapshot->empire.id)
        return design < snapshot->design_count ? &snapshot->designs[design] : NULL;
    for (uint32_t i = 0; i < snapshot->known_design_count; i++)
        if (snapshot->known_designs[i].owner == owner && snapshot->known_designs[i].id == design)
            return snapshot->known_designs[i].design;
    return NULL;
}

/* It may have moved since an older sighting. */
const Contact *snapshot_capital(const Snapshot *snapshot, EmpireId empire)
{
    const Contact *latest = NULL;
    for (const Contact *contact = snapshot->contacts;
         contact < snapshot->contacts + snapshot->contact_count; contact++)
        if (contact->is_capital && contact->owner == empire &&
            (!latest || contact->seen > latest->seen))
            latest = contact;
    return latest;
}

const Deal *snapshot_offer(const Snapshot *snapshot, EmpireId from, EmpireId to)
{
    for (const Deal *deal = snapshot->deals; deal < snapshot->deals + snapshot->deal_count; deal++)
        if (deal->proposer == from && deal->proposal.other == to && deal->state <= DEAL_OFFERED)
            return deal;
    return NULL;
}

bool snapshot_has_met(const Snapshot *snapshot, EmpireId other)
{
    if (!snapshot->standings[other].is_hostile)
        return snapshot->empire.stands[other].relation != RELATION_UNMET;
    for (uint32_t i = 0; i < snapshot->contact_count; i++)
        if (snapshot->contacts[i].owner == other)
            return true;
    return false;
}

bool snapshot_is_kept(const Snapshot *snapshot, Place body)
{
    const SystemView *view = system_of_body(snapshot, body);
    for (uint32_t i = 0; view && i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        if (contact->trajectory.anchor == body.index && snapshot_is_stationary(snapshot, contact) &&
            empire_at_war(&snapshot->empire, contact->owner))
            return true;
    }
    return false;
}

EmpireId snapshot_closed_by(const Snapshot *snapshot, SystemId system)
{
    const SystemView *view = snapshot_system(snapshot, system);
    EmpireId owner = view ? view->owner : NO_EMPIRE;
    return owner == NO_EMPIRE || owner == snapshot->empire.id ||
                   snapshot->standings[owner].is_faction ||
                   !stand_closes_border(&snapshot->empire.stands[owner],
                                        snapshot->standings[owner].passage.is_set)
               ? NO_EMPIRE
               : owner;
}

uint64_t snapshot_closed_borders(const Snapshot *snapshot)
{
    uint64_t closed = 0;
    for (EmpireId other = 0, end = snapshot_contenders(snapshot); other < end; other++)
        closed |= (uint64_t)stand_closes_border(&snapshot->empire.stands[other],
                                                snapshot->standings[other].passage.is_set)
                  << other;
    return closed;
}

int64_t snapshot_strength(const Snapshot *snapshot, EmpireId empire)
{
    return snapshot->standings[empire].score.fleet *
           snapshot->rules->campaign.victory.strength_per_point;
}

const Colony *snapshot_largest_yard(const Snapshot *snapshot)
{
    const Colony *best = NULL;
    for (uint32_t i = 0; i < snapshot->colony_count; i++) {
        const Colony *colony = &snapshot->colonies[i];
        if (colony->blockader == NO_EMPIRE &&
            colony->output.shipbuilding > (best ? best->output.shipbuilding : 0))
            best = colony;
    }
    return best;
}

int64_t snapshot_ships_on_order(const Snapshot *snapshot, Role role)
{
    int64_t count = 0;
    for (uint32_t i = 0; i < snapshot->colony_count; i++) {
        const Queue *queue = &snapshot->colonies[i].queues[QUEUE_SHIPS];
        for (uint32_t at = 0; at < queue->count; at++)
            if (snapshot->designs[queue->projects[at].item].stats.role == role)
                count += queue->projects[at].count;
    }
    return count;
}

double snapshot_progress(const Snapshot *snapshot, EmpireId empire, Victory victory)
{
    const Standing *standing = &snapshot->standings[empire];
    for (uint32_t i = 0; i < standing->progress_count; i++)
        if (strcmp(standing->progress[i].victory, snapshot->rules->victories[victory].id) == 0)
            return standing->progress[i].share;
    return 0;
}
