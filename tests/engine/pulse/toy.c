#include "toy.h"

#include "rig.h"

enum { SHIP, LEDGER, EMPIRE, TREATY };
enum { MOST_SHIPS = 12, MINING_PERIOD = 5400, ORE_A_DAY_T = 1000 };

typedef struct {
    uint64_t diary;
    int64_t fuel_t, range;
} Ship;

typedef struct {
    uint64_t diary;
    int64_t ore_t, remainder;
} Ledger;

static ORR_FIELDS(ship_fields, Ship, {ORR_FIELD(Ship, diary)}, {ORR_FIELD(Ship, fuel_t)},
                  {ORR_FIELD(Ship, range)});
static ORR_FIELDS(ledger_fields, Ledger, {ORR_FIELD(Ledger, diary)}, {ORR_FIELD(Ledger, ore_t)},
                  {ORR_FIELD(Ledger, remainder)});
static ORR_FIELDS(empire_fields, ToyTotals, {ORR_FIELD(ToyTotals, jumps)},
                  {ORR_FIELD(ToyTotals, ore_t)}, {ORR_FIELD(ToyTotals, days)});

static uint32_t roll(OrrSystem *system, uint32_t bound)
{
    return orr_random_below(orr_system_random(system, 0), bound);
}

static OrrSystem *system_at(const OrrSystem *any, uint32_t index)
{
    return orr_pulse_system(orr_system_pulse(any), index);
}

static ToyTotals *empire(const OrrSystem *any)
{
    return orr_system_components(system_at(any, ORR_SHARED), EMPIRE).items;
}

static Ledger *ledger(const OrrSystem *system)
{
    return orr_system_components(system, LEDGER).items;
}

static void write_diary(OrrSystem *system, uint64_t entry)
{
    uint64_t *diary = &ledger(system)->diary;
    *diary = orr_hash_u64(orr_hash_u64(*diary, entry), (uint64_t)orr_system_date(system));
}

/* Mostly on a coarse grid, so that things often fall on one second and on the edges of windows. */
static OrrTime soon(OrrSystem *system, OrrTime at_least)
{
    OrrTime date = orr_system_date(system) + at_least;
    switch (roll(system, 4)) {
    case 0: return date;
    case 1: return date + roll(system, 9000);
    default: return (date / 900 + 1 + roll(system, 16)) * 900;
    }
}

static void launch(OrrSystem *system)
{
    OrrEntity entity = orr_entity_create(system);
    ((Ship *)orr_entity_add(system, entity, SHIP))->fuel_t = 20 + roll(system, 100);
    book(system, "toy:arrive", entity, soon(system, 0));
}

static void act(OrrSystem *system, OrrEntity entity, uint32_t choice)
{
    uint32_t ship_count = orr_system_components(system, SHIP).count;
    switch (choice % 8) {
    case 0:
    case 1: book(system, "toy:jump", entity, soon(system, TOY_SPOOL_UP)); break;
    case 2: write_diary(system, orr_system_cancel(system, "toy:jump", entity)); break;
    case 3: orr_entity_changed(system, entity, SHIP); break;
    case 4: orr_system_stop(system); break;
    case 5:
        if (ship_count < MOST_SHIPS)
            launch(system);
        break;
    case 6:
        if (ship_count > 2)
            orr_entity_destroy(system, entity);
        break;
    default: break;
    }
}

static void arrive(OrrSystem *system, OrrEntity entity)
{
    Ship *self = orr_entity_get(system, entity, SHIP);
    self->diary =
        orr_hash_u64(ledger(system)->diary, self->diary + (uint64_t)empire(system)->ore_t);
    write_diary(system, self->diary);
    book(system, "toy:arrive", entity, soon(system, 0));
    act(system, entity, roll(system, 12));
}

static void burn(OrrSystem *system, OrrEntity entity)
{
    Ship *self = orr_entity_get(system, entity, SHIP);
    write_diary(system, (uint64_t)self->range);
    if (--self->fuel_t > 0) {
        orr_entity_changed(system, entity, SHIP);
        return;
    }
    orr_entity_destroy(system, entity);
    launch(system);
}

static void work_out_range(OrrSystem *system, OrrEntity entity)
{
    Ship *self = orr_entity_get(system, entity, SHIP);
    self->range = self->fuel_t * 3 + roll(system, 3);
    write_diary(system, entity.index);
}

static void mine(OrrSystem *system, OrrEntity entity)
{
    Ledger *self = orr_entity_get(system, entity, LEDGER);
    self->remainder += ORE_A_DAY_T * MINING_PERIOD;
    self->ore_t += self->remainder / ORR_DAY;
    self->remainder %= ORR_DAY;
}

static void hail(OrrSystem *system, OrrEntity entity)
{
    (void)entity;
    write_diary(system, roll(system, 1000));
}

static void jump(OrrSystem *system, OrrEntity entity)
{
    OrrSystem *shared = system_at(system, ORR_SHARED);
    OrrSystem *to = system_at(system, roll(shared, TOY_SYSTEMS));
    empire(system)->jumps++;
    write_diary(to, ledger(system)->diary);
    orr_entity_changed(system, entity, SHIP);
    book(to, "toy:hail", orr_entity_transfer(system, entity, to), orr_system_date(to));
    if (roll(shared, 10) == 0)
        orr_system_stop(to);
}

/* Looks at every system, so that it shows if one is at another instant. */
static void summit(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    for (uint32_t i = 0; i < TOY_SYSTEMS; i++)
        write_diary(shared, ledger(system_at(shared, i))->diary);
    book(system_at(shared, roll(shared, TOY_SYSTEMS)), "toy:hail", NOBODY, soon(shared, 0));
}

static void keep_treaty(OrrSystem *shared, OrrEntity entity)
{
    summit(shared, entity);
    orr_entity_destroy(shared, entity);
}

static void fold(OrrSystem *shared, OrrEntity entity)
{
    ToyTotals *totals = orr_entity_get(shared, entity, EMPIRE);
    totals->days++;
    for (uint32_t i = 0; i < TOY_SYSTEMS; i++) {
        totals->ore_t += ledger(system_at(shared, i))->ore_t;
        ledger(system_at(shared, i))->ore_t = 0;
    }
}

void toy_command(OrrSystem *system, void *context)
{
    uint32_t choice = *(const uint32_t *)context;
    write_diary(system, choice);
    OrrComponents ships = orr_system_components(system, SHIP);
    if (orr_system_index(system) != ORR_SHARED) {
        if (ships.count)
            act(system, ships.entities[choice / 8 % ships.count], choice);
    } else if (choice % 3 == 0) {
        orr_entity_add(system, orr_entity_create(system), TREATY);
    } else if (choice % 3 == 1) {
        book(system, "toy:summit", NOBODY, soon(system, TOY_SPOOL_UP));
    } else {
        write_diary(system, orr_system_cancel(system, "toy:summit", NOBODY));
    }
}

static void set_up(OrrSystem *shared, void *context)
{
    (void)context;
    orr_entity_add(shared, orr_entity_create(shared), EMPIRE);
    orr_entity_add(shared, orr_entity_create(shared), LEDGER);
    for (uint32_t i = 0; i < TOY_SYSTEMS; i++) {
        OrrSystem *system = system_at(shared, i);
        orr_entity_add(system, orr_entity_create(system), LEDGER);
        for (uint32_t count = 0; count < i; count++)
            launch(system);
    }
}

OrrPulse *toy_create_empty(OrrPulseDef def)
{
    static const OrrFieldTable *const components[] = {&ship_fields, &ledger_fields, &empire_fields,
                                                      &orr_entity_fields};
    static const OrrProcessor list[] = {
        INSTANCE("toy:arrive", arrive),
        INSTANCE("toy:hail", hail),
        HOTLOOP("toy:burn", burn, SHIP, 4 * ORR_HOUR),
        HOTLOOP("toy:mine", mine, LEDGER, MINING_PERIOD),
        RECALC("toy:range", work_out_range, SHIP),
        INTER_SYSTEM("toy:jump", jump),
        INTER_SYSTEM("toy:summit", summit),
        HOTLOOP("toy:treaty", keep_treaty, TREATY, 5000, .inter_system = true),
        HOTLOOP("toy:fold", fold, EMPIRE, ORR_DAY, .inter_system = true)};
    const OrrProcessor *processors[ORR_COUNT(list)];
    for (size_t i = 0; i < ORR_COUNT(list); i++)
        processors[i] = &list[i];
    def.system_count = TOY_SYSTEMS;
    def.components = components;
    def.component_count = ORR_COUNT(components);
    def.processors = processors;
    def.processor_count = ORR_COUNT(list);
    return orr_pulse_create(&def, NULL);
}

OrrPulse *toy_create(OrrPulseDef def)
{
    OrrPulse *pulse = toy_create_empty(def);
    orr_pulse_edit(pulse, ORR_SHARED, set_up, NULL);
    return pulse;
}

ToyTotals toy_totals(const OrrPulse *pulse)
{
    return *empire(orr_pulse_system(pulse, ORR_SHARED));
}
