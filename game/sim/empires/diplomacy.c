/* First contact, war, truce, peace and surrender. Battles read who is at war, so that changes only
 * at midnight, when every system is at the same instant. */
#include "game/sim/core/commands.h"
#include "game/sim/empires/empires.h"
#include "game/sim/war/sensors.h"

EVENT(EVENT_WAR, "war", TOPIC_RIVALS, .icon = ICON_BATTLE, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/war", .alert = ALERT_DANGER, .screen = "diplomacy",
      .milestone = MILESTONE_EACH, .has_other = true);
EVENT(EVENT_TRUCE_OFFERED, "truce_offered", TOPIC_RIVALS, .icon = ICON_FLAG,
      .urgency = URGENCY_STOP, .sound = "alerts/truce_offered", .alert = ALERT_WARNING,
      .screen = "diplomacy", .has_other = true);
EVENT(EVENT_TRUCE, "truce", TOPIC_RIVALS, .icon = ICON_FLAG, .tone = TONE_GOOD,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/truce", .screen = "diplomacy",
      .milestone = MILESTONE_EACH, .has_other = true);
EVENT(EVENT_PEACE, "peace", TOPIC_RIVALS, .icon = ICON_FLAG, .tone = TONE_GOOD,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/peace", .screen = "diplomacy", .has_other = true);

void diplomacy_relate(OrrSystem *shared, EmpireId one, EmpireId other, Relation relation)
{
    Sim *sim = sim_of(shared);
    Stand stand = {.relation = relation, .since = orr_system_date(shared)};
    empire_of(sim, one)->stands[other] = empire_of(sim, other)->stands[one] = stand;
    sim->negotiating |= empire_bit(one) | empire_bit(other);
    books_of(sim, one)->truce_told &= ~empire_bit(other);
    books_of(sim, other)->truce_told &= ~empire_bit(one);
}

static void tell_both(OrrSystem *shared, EmpireId one, EmpireId other, EventKind kind)
{
    tell(shared, one, (Event){.kind = kind, .empire = other});
    tell(shared, other, (Event){.kind = kind, .empire = one});
}

void diplomacy_announce(OrrSystem *shared, EmpireId one, EmpireId other, Relation relation)
{
    const Sim *sim = sim_of(shared);
    diplomacy_relate(shared, one, other, relation);
    tell_both(shared, one, other,
              relation == RELATION_WAR     ? EVENT_WAR
              : relation == RELATION_TRUCE ? EVENT_TRUCE
                                           : EVENT_PEACE);
    for (SystemId id = 0; relation == RELATION_WAR && id < sim->atlas->system_count; id++)
        sensors_stir(orr_pulse_system(sim->pulse, id));
}

static bool has_seen(const Sim *sim, EmpireId observer, EmpireId other)
{
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        OrrComponents all = orr_system_components(orr_pulse_system(sim->pulse, id), HAS_SIGHTING);
        const Sighting *sightings = all.items;
        for (uint32_t i = 0; i < all.count; i++)
            if (sightings[i].observer == observer && sightings[i].contact.owner == other)
                return true;
    }
    return false;
}

void diplomacy_meet(OrrSystem *shared, EmpireId empire, EmpireId other)
{
    const Sim *sim = sim_of(shared);
    if (empire_of(sim, empire)->stands[other].relation != RELATION_UNMET)
        return;
    diplomacy_relate(shared, empire, other, RELATION_PEACE);
    if (!has_seen(sim, other, empire)) /* they hail us */
        tell(shared, other, (Event){.kind = EVENT_FIRST_CONTACT, .empire = empire});
}

static Reason check_gesture(const Target *to, const void *payload)
{
    const Sim *sim = to->sim;
    EmpireId other = ((const MakeGesture *)payload)->other;
    Gesture gesture = ((const MakeGesture *)payload)->gesture;
    if (other >= sim->empire_count || other == to->empire)
        return REASON_MALFORMED;
    const Stand *stand = &empire_of(sim, to->empire)->stands[other];
    if (stand->relation == RELATION_UNMET)
        return REASON_NOT_MET;
    if (empire_of(sim, other)->defeated)
        return REASON_DEFEATED;
    if (empire_of(sim, other)->is_hostile || empire_of(sim, to->empire)->is_hostile ||
        (gesture == GESTURE_SURRENDER && empire_of(sim, to->empire)->is_faction))
        return REASON_NOT_ALLOWED;
    if (gesture == stand->gesture || (gesture == GESTURE_WAR && stand->relation == RELATION_WAR))
        return REASON_ALREADY_SO;
    if (gesture == GESTURE_WAR && stand->relation == RELATION_TRUCE)
        return REASON_TRUCE;
    if (gesture >= GESTURE_TRUCE && stand->relation != RELATION_WAR)
        return REASON_NOT_AT_WAR;
    return REASON_NONE;
}

/* It is kept for the next midnight. */
static void make_gesture(const Target *to, const void *payload)
{
    const MakeGesture *made = payload;
    empire_of(to->sim, to->empire)->stands[made->other].gesture = made->gesture;
    to->sim->negotiating |= empire_bit(to->empire);
}

static ORR_FIELDS(gesture_fields, MakeGesture, {ORR_FIELD(MakeGesture, other)},
                  {ORR_FIELD(MakeGesture, gesture), .names = gesture_names});
COMMAND(COMMAND_GESTURE, "gesture", ON_EMPIRE, &gesture_fields, check_gesture, make_gesture);

static void answer(OrrSystem *shared, EmpireId one, EmpireId other)
{
    Sim *sim = sim_of(shared);
    const Stand *stand = &empire_of(sim, one)->stands[other];
    OrrTime truce = sim->rules->campaign.victory.truce_years * ORR_YEAR;
    EmpireSet *told = &books_of(sim, other)->truce_told;
    if (stand->gesture == GESTURE_WAR) {
        diplomacy_announce(shared, one, other, RELATION_WAR);
    } else if (stand->gesture == GESTURE_SURRENDER) {
        conquest_take_empire(shared, one, other);
    } else if (stand->gesture == GESTURE_TRUCE &&
               empire_of(sim, other)->stands[one].gesture == GESTURE_TRUCE) {
        diplomacy_announce(shared, one, other, RELATION_TRUCE);
    } else if (stand->gesture == GESTURE_TRUCE && !(*told & empire_bit(one))) {
        *told |= empire_bit(one); /* once in a war, however often it is made and taken back */
        tell(shared, other, (Event){.kind = EVENT_TRUCE_OFFERED, .empire = one});
    } else if (stand->relation == RELATION_TRUCE &&
               orr_system_date(shared) >= stand->since + truce) {
        diplomacy_announce(shared, one, other, RELATION_PEACE);
    }
}

static bool is_unsettled(const Stand *stand)
{
    return stand->relation == RELATION_TRUCE ||
           (stand->gesture != GESTURE_NONE && stand->relation != RELATION_UNMET);
}

static void negotiate(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    for (EmpireId one = 0; one < sim->empire_count; one++) {
        if (!(sim->negotiating & empire_bit(one)))
            continue;
        sim->negotiating &= ~empire_bit(one);
        for (EmpireId other = 0; other < sim->empire_count; other++) {
            if (!is_unsettled(&empire_of(sim, one)->stands[other]) ||
                empire_of(sim, one)->defeated || empire_of(sim, other)->defeated)
                continue;
            sim->negotiating |= empire_bit(one);
            answer(shared, one, other);
        }
    }
}

DAILY_EMPIRE_RULE(diplomacy, .name = "base:diplomacy", .run = negotiate, AFTER("base:research"),
                  .reads = BIT(DESIGNS),
                  .writes = ORDERS_WRITE | BIT(EMPIRE) | BIT(CHART) | BIT(GAME) | BIT(GROUND) |
                            BIT(LEDGER) | BIT(BOOKS));
