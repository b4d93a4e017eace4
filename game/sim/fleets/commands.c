/* The commands on a fleet, but for its orders. */
#include "game/sim/core/commands.h"
#include "game/rules/combat.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/people/people.h"

#include <orrery/text.h>

#include <string.h>

static void set_automated(const Target *to, const void *payload)
{
    to->fleet.fleet->automated = ((const Toggle *)payload)->on;
}

COMMAND(COMMAND_AUTOMATE, "automate", ON_FLEET, &toggle_fields, NULL, set_automated);

static void set_sensors(const Target *to, const void *payload)
{
    to->fleet.fleet->active_sensors = ((const Toggle *)payload)->on;
    orr_entity_changed(to->system, to->fleet.entity, HAS_FLEET);
}

COMMAND(COMMAND_SENSORS, "sensors", ON_FLEET, &toggle_fields, NULL, set_sensors);

static void set_stance(const Target *to, const void *payload)
{
    to->fleet.fleet->stance = *(const Stance *)payload;
    orr_entity_changed(to->system, to->fleet.entity, HAS_FLEET);
}

COMMAND(COMMAND_STANCE, "stance", ON_FLEET, &stance_fields, NULL, set_stance);

static Reason check_name(const Target *to, const void *payload)
{
    (void)to;
    Name name = name_typed(((const Rename *)payload)->name);
    return name_is_blank(&name) ? REASON_NO_NAME : REASON_NONE;
}

static void set_name(const Target *to, const void *payload)
{
    to->fleet.fleet->name = name_typed(((const Rename *)payload)->name);
}

static ORR_FIELDS(rename_fields, Rename, {ORR_FIELD(Rename, name)});
COMMAND(COMMAND_RENAME, "rename", ON_FLEET, &rename_fields, check_name, set_name);

static bool is_free(FleetRef ref)
{
    Activity activity = ref.fleet->activity;
    return !ref.state->in_battle && activity != ACTIVITY_SPOOLING && activity != ACTIVITY_JUMPING;
}

static void hand_over(int64_t *from, int64_t *to, int64_t part, int64_t whole)
{
    int64_t amount = share_of(*from, part, whole);
    *from -= amount;
    *to += amount;
}

/* Gives `to` the part of what `from` carries that goes with its ships. `whole` is both together. */
static void share_load(Fleet *from, Fleet *to, const ShipStats *part, const ShipStats *whole)
{
    hand_over(&from->fuel_kg, &to->fuel_kg, part->tank_t, whole->tank_t);
    hand_over(&from->settlers, &to->settlers, part->settlers, whole->settlers);
    hand_over(&from->troops, &to->troops, part->troops, whole->troops);
    for (uint32_t good = 0; good < from->good_count; good++)
        hand_over(&from->cargo[good], &to->cargo[good], part->hold_t, whole->hold_t);
}

static bool is_name_taken(FleetRef ref, const Name *name)
{
    FleetRef other;
    for (uint32_t i = 0; (other = nth_fleet(ref.system, i)).fleet; i++)
        if (other.fleet->owner == ref.fleet->owner && name_equal(&other.fleet->name, name))
            return true;
    return false;
}

/* "Frigate 2" gives "Frigate 2b", and either of those gives "Frigate 2c". */
static Name name_detachment(FleetRef ref)
{
    Name name = ref.fleet->name;
    char stem[NAME_SIZE - 2];
    orr_text_copy(stem, sizeof stem, name.text);
    size_t length = strlen(stem);
    if (length > 1 && stem[length - 1] >= 'b' && stem[length - 1] <= 'z' &&
        strchr("0123456789", stem[length - 2]))
        stem[--length] = '\0';
    const char *gap = length > 0 && strchr("0123456789", stem[length - 1]) ? "" : " ";
    for (int tries = 0; tries == 0 || (tries < 25 && is_name_taken(ref, &name)); tries++)
        orr_text_format(name.text, NAME_SIZE, "%s%s%c", stem, gap,
                        (char)('b' + ref.state->splits++ % 25));
    return name;
}

/* Of the design that it has most of. */
static DesignId chief_design(const Fleet *fleet)
{
    uint32_t counts[DESIGN_LIMIT] = {0};
    DesignId chief = fleet->ships[0].design;
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        if (++counts[fleet->ships[i].design] > counts[chief])
            chief = fleet->ships[i].design;
    return chief;
}

/* Ships that are unlike the rest take their design's name, with a number that no fleet of the
 * owner's here has, and the range that suits them. */
static void set_apart(FleetRef part, const Design *designs, DesignId chief_before)
{
    const Rules *rules = sim_of(part.system)->rules;
    const Design *own = &designs[chief_design(part.fleet)];
    Name kind = fleet_name_after(own, 0), old_kind = fleet_name_after(&designs[chief_before], 0);
    StanceRange range = tactics_best_range(rules, &part.fleet->stats, NULL);
    if (part.fleet->stance.range != RANGE_HOLD &&
        range != tactics_best_range(rules, &designs[chief_before].stats, NULL))
        part.fleet->stance.range = range;
    if (name_equal(&kind, &old_kind))
        return;
    Name name;
    do
        name = fleet_name_after(own, ++star_of(part.system)->fleets_made);
    while (is_name_taken(part, &name));
    part.fleet->name = name;
}

static Reason check_split(const Target *to, const void *payload)
{
    uint32_t ships = to->fleet.fleet->ship_count, leaving = ship_set_count(payload, ships);
    if (leaving == 0 || leaving == ships || leaving != ship_set_count(payload, 8 * sizeof(ShipSet)))
        return REASON_MALFORMED;
    return is_free(to->fleet) ? REASON_NONE : REASON_BUSY;
}

static void split(const Target *to, const void *payload)
{
    FleetRef ref = to->fleet;
    orders_halt(ref);
    FleetRef part = fleet_create(ref.system, to->empire, name_detachment(ref), ref.fleet->at,
                                 ref.fleet->trajectory);
    ref = fleet_ref(ref.system, ref.entity);

    Fleet *fleet = ref.fleet;
    ShipStats whole = fleet->stats;
    DesignId chief = chief_design(fleet);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < fleet->ship_count; i++) {
        if (ship_set_has(payload, i))
            *VECTOR_PUSH(part.fleet->ships, part.fleet->ship_count) = fleet->ships[i];
        else
            fleet->ships[kept++] = fleet->ships[i];
    }
    fleet->ship_count = kept;
    part.fleet->stance = fleet->stance;
    part.fleet->automated = fleet->automated;
    part.fleet->active_sensors = fleet->active_sensors;
    fleet_recount(ref);
    fleet_recount(part);
    set_apart(part, designs_of(to->sim, to->empire)->items, chief);
    share_load(fleet, part.fleet, &part.fleet->stats, &whole);
    orders_proceed(ref);
}

static ORR_FIELDS(split_fields, ShipSet, {ORR_FIELD_ARRAY(ShipSet, bits)});
COMMAND(COMMAND_SPLIT, "split", ON_FLEET, &split_fields, check_split, split);

Reason fleet_check_merge(FleetRef ref, FleetRef other)
{
    const Fleet *fleet = ref.fleet, *joining = other.fleet;
    if (!joining || joining == fleet || joining->owner != fleet->owner ||
        !fleet_is_at(fleet, joining->at) || !fleet_is_at(joining, fleet->at))
        return REASON_NOT_TOGETHER;
    if (!is_free(ref) || !is_free(other))
        return REASON_BUSY;
    return fleet->ship_count + joining->ship_count > FLEET_SHIP_LIMIT ? REASON_FULL : REASON_NONE;
}

void fleet_merge(FleetRef ref, FleetRef other)
{
    Fleet *fleet = ref.fleet, *joining = other.fleet;
    for (uint32_t i = 0; i < joining->ship_count; i++)
        *VECTOR_PUSH(fleet->ships, fleet->ship_count) = joining->ships[i];
    share_load(joining, fleet, &joining->stats, &joining->stats);
    fleet_recount(ref);
    orders_rethink(ref); /* work is done for the ships that are there at its end, so it restarts */
    if (joining->stats.strength > 0)
        dispatch_send(other, (Dispatch){DISPATCH_MERGED, .into = fleet->id});
    fleet_destroy(other, REASON_TARGET_LOST);
}

static Reason check_merge(const Target *to, const void *payload)
{
    return fleet_check_merge(to->fleet, find_fleet(to->system, ((const Merge *)payload)->other));
}

static void merge(const Target *to, const void *payload)
{
    fleet_merge(to->fleet, find_fleet(to->system, ((const Merge *)payload)->other));
}

static ORR_FIELDS(merge_fields, Merge, {ORR_FIELD(Merge, other)});
COMMAND(COMMAND_MERGE, "merge", ON_FLEET, &merge_fields, check_merge, merge);

static Reason check_scrap(const Target *to, const void *payload)
{
    (void)payload;
    const Fleet *fleet = to->fleet.fleet;
    if (!find_colony(to->system, fleet->at, to->empire).colony || !fleet_is_at(fleet, fleet->at))
        return REASON_NO_COLONY;
    return is_free(to->fleet) ? REASON_NONE : REASON_BUSY;
}

/* The whole fleet. Its cargo and its fuel are landed. */
static void scrap(const Target *to, const void *payload)
{
    (void)payload;
    FleetRef ref = to->fleet;
    ref.fleet->ship_count = 0;
    fleet_recount(ref);
    fleet_shed(ref, find_colony(to->system, ref.fleet->at, to->empire).colony);
    fleet_destroy(ref, REASON_TARGET_LOST);
}

COMMAND(COMMAND_SCRAP, "scrap", ON_FLEET, NULL, check_scrap, scrap);
