#include "game/sim/core/observe.h"
#include "game/ai/ai.h"
#include "game/sim/core/check.h"
#include "game/sim/war/sensors.h"

#include <stdlib.h>
#include <string.h>

void *observer_copy(const Observer *observer, const void *items, uint32_t count, size_t size)
{
    return memcpy(orr_arena_alloc(observer->arena, count, size), items, count * size);
}

void observer_keep(const Observer *observer, const OrrFieldTable *table, void *copy)
{
    if (observer->lasts)
        orr_fields_detach(table, copy, observer->arena);
}

void observer_word(const Observer *observer, Name *name)
{
    if (observer->lasts)
        *name = name_in_words(observer->sim->rules, name);
}

uint32_t observer_count(const Observer *observer, Component component)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < observer->count; i++)
        count += orr_system_components(observer->systems[i], component).count;
    return count;
}

uint32_t observer_count_own(const Observer *observer, Component component, size_t owner_offset)
{
    uint32_t count = 0;
    size_t size = component_fields[component]->size;
    for (uint32_t i = 0; i < observer->count; i++) {
        OrrComponents all = orr_system_components(observer->systems[i], component);
        for (uint32_t at = 0; at < all.count; at++)
            count += *(const EmpireId *)((const char *)all.items + at * size + owner_offset) ==
                     observer->viewer;
    }
    return count;
}

void *observer_keep_aside(const Observer *observer, Component component, uint32_t count,
                          size_t size)
{
    void *items = orr_arena_alloc(observer->arena, count, size);
    observer->asides->of[component] = (Aside){items, count};
    return items;
}

void observer_keep_bookings(Observer *observer, const OrrSystem *system, OrrEntity entity)
{
    uint32_t number = observer->asides->booked_count++;
    observer->booked = orr_grow(observer->booked, &observer->booked_capacity, number + 1,
                                sizeof *observer->booked);
    observer->booked[number] = (Booked){orr_system_index(system), entity, number};
}

static int compare_booked(const void *one, const void *other)
{
    const Booked *a = one, *b = other;
    return a->system != b->system
               ? (a->system > b->system) - (a->system < b->system)
               : (a->entity.index > b->entity.index) - (a->entity.index < b->entity.index);
}

/* What a script has booked is its secret. */
static void add_bookings(Observer *observer)
{
    Asides *asides = observer->asides;
    if (asides->booked_count == 0)
        return;
    qsort(observer->booked, asides->booked_count, sizeof(Booked), compare_booked);
    uint32_t count;
    OrrInterrupt *all = orr_pulse_interrupts(observer->sim->pulse, &count);
    KeptBooking *kept = orr_arena_alloc(observer->arena, count, sizeof *kept);
    for (const OrrInterrupt *each = all; each < all + count; each++) {
        const Booked *owner =
            bsearch(&(Booked){.system = each->system, .entity = each->entity}, observer->booked,
                    asides->booked_count, sizeof(Booked), compare_booked);
        Component component;
        const Booking *booking = owner ? booking_find(each->processor, &component) : NULL;
        if (booking)
            kept[asides->booking_count++] =
                (KeptBooking){booking->rule, each->date, owner->number, each->origin != ORR_SHARED};
    }
    asides->bookings = kept;
    free(all);
    free(observer->booked);
}

static void list_systems(Observer *observer)
{
    const Sim *sim = observer->sim;
    const Chart *charts = charts_of(sim, observer->viewer);
    SystemId ids[SYSTEM_LIMIT];
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        if (observer->within && (id = system_set_next(observer->within, id)) == NO_SYSTEM)
            break;
        if (charts[id].visited)
            ids[observer->count++] = id;
    }
    observer->views = orr_arena_alloc(observer->arena, observer->count, sizeof *observer->views);
    observer->systems =
        orr_arena_alloc(observer->arena, observer->count, sizeof *observer->systems);
    for (uint32_t at = 0; at < observer->count; at++) {
        observer->systems[at] = orr_pulse_system(sim->pulse, ids[at]);
        observer->views[at].id = ids[at];
        observer->views[at].date = orr_system_date(observer->systems[at]);
    }
}

static void list_sightings(Observer *observer)
{
    uint32_t count = 0, capacity = 0;
    observer->first_sighting =
        orr_arena_alloc(observer->arena, observer->count + 1, sizeof *observer->first_sighting);
    for (uint32_t at = 0; at < observer->count; at++) {
        SightingSearch search = sightings_by(observer->systems[at], observer->viewer);
        for (const Sighting *each; (each = sightings_next(&search));) {
            if (count == capacity)
                observer->sightings = orr_grow(observer->sightings, &capacity, count + 256,
                                               sizeof *observer->sightings);
            observer->sightings[count++] = &each->contact;
        }
        observer->first_sighting[at + 1] = count;
    }
}

static Snapshot *observe(Observer *observer)
{
    const Sim *sim = observer->sim;
    ORR_ASSERT(observer->viewer < sim->empire_count, "there is no empire %u", observer->viewer);
    Snapshot *snapshot = observer->snapshot = orr_arena_alloc(observer->arena, 1, sizeof *snapshot);
    OrrRandom whims =
        orr_random_stream(orr_hash_u64(sim->galaxy.seed, observer->viewer), STREAM_WHIMS);
    list_systems(observer);
    list_sightings(observer);
    snapshot->rules = sim->rules;
    snapshot->atlas = sim->atlas;
    snapshot->seed = orr_random_next(&whims);
    snapshot->date = orr_system_date(orr_pulse_system(sim->pulse, ORR_SHARED));
    snapshot->systems = observer->views;
    snapshot->system_count = observer->count;
    for (Component component = 0; component < COMPONENT_COUNT; component++)
        if (component_defs[component]->observe && !(observer->left_out >> component & 1))
            component_defs[component]->observe(observer);
    free(observer->sightings);
    return snapshot;
}

const Snapshot *observe_for_a_turn(const Sim *sim, EmpireId empire, OrrArena *arena)
{
    return observe(&(Observer){sim, empire, .arena = arena});
}

const Snapshot *observe_for_ai(const Sim *sim, EmpireId empire, const SystemSet *within,
                               OrrArena *arena)
{
    return observe(&(Observer){sim, empire, .arena = arena, .is_for_ai = true, .within = within});
}

const Snapshot *observe_for_diplomacy(const Sim *sim, EmpireId empire, const SystemSet *within,
                                      OrrArena *arena)
{
    uint64_t left_out = BIT(GROUND) | FLEETS | BIT(WRECK) | BIT(FIGHT) | BIT(REPORT) | BIT(LEDGER);
    return observe(&(Observer){sim, empire, .arena = arena, .is_for_ai = true, .left_out = left_out,
                               .within = within});
}

static void add_advice(const Observer *observer)
{
    Snapshot *snapshot = observer->snapshot;
    const Empire *empire = &snapshot->empire;
    snapshot->maps = ai_maps(snapshot, observer->arena);
    uint32_t areas = empire_areas(empire, AUTOMATION_SUGGEST);
    if (empire_plays_itself(empire) || empire->defeated)
        return;
    AdviceList advice = ai_advise(snapshot, areas, true, observer->arena);
    for (uint32_t i = 0; i < advice.count; i++)
        observer_word(observer, &advice.items[i].name);
    snapshot->suggestions = advice.items;
    snapshot->suggestion_count = advice.count;
}

const Snapshot *sim_snapshot(const Sim *sim, EmpireId empire, bool for_screens, OrrArena *arena)
{
    Observer observer = {sim, empire, arena, .lasts = true, .for_screens = for_screens};
    if (for_screens)
        observer.asides = orr_arena_alloc(arena, 1, sizeof *observer.asides);
    observe(&observer)->asides = observer.asides;
    if (for_screens) {
        add_bookings(&observer);
        add_advice(&observer);
    }
    return observer.snapshot;
}
