/* Declarations, ultimatums, war, truce and surrender. Battles read who is at war, so that changes
 * only at midnight, when every system is at the same instant. */
#include "game/sim/core/commands.h"
#include "game/sim/empires/empires.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/war/sensors.h"

#include <string.h>

/* The item is odd for the side that made it, and the amount its days. */
static const char *say_if_ours(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->item & 1 ? ".ours" : "";
}

/* Half of the item of a declaration, or of the war that follows at once, is its WarCause. */
static const char *say_why(const Event *event, const Snapshot *snapshot)
{
    static const char *const theirs[CAUSE_COUNT] = {
        "",           ".why.weakness", ".why.gate", ".why.countdown",
        ".why.score", ".why.ally",     ".why.deal", ""};
    uint32_t cause = (uint32_t)event->item / 2 % CAUSE_COUNT;
    if (event->item & 1)
        return cause == CAUSE_ALLY ? ".ours.ally" : say_if_ours(event, snapshot);
    return theirs[cause];
}

static const char *say_if_defied(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    if (event->item / 2 != CAUSE_TRESPASS)
        return "";
    return event->item & 1 ? ".why.our_trespass" : ".why.their_trespass";
}

/* It is the giver of passage that has the odd item. */
static const char *say_which_pact(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    if (event->amount == 1 << TERM_PASSAGE)
        return event->item & 1 ? ".passage.theirs" : ".passage.ours";
    return event->amount == 1 << TERM_NON_AGGRESSION ? ".non_aggression" : "";
}

EVENT(EVENT_WAR_DECLARED, "war_declared", TOPIC_RIVALS, .icon = ICON_BATTLE, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/war_declared", .alert = ALERT_DANGER,
      .screen = "diplomacy", .amount = SHOWS_DAYS, .has_other = true, .variant = say_why);
EVENT(EVENT_ULTIMATUM, "ultimatum", TOPIC_RIVALS, .icon = ICON_BORDER, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/ultimatum", .alert = ALERT_DANGER,
      .screen = "diplomacy", .amount = SHOWS_DAYS, .has_other = true, .variant = say_if_ours);
EVENT(EVENT_ULTIMATUM_MET, "ultimatum_met", TOPIC_RIVALS, .icon = ICON_BORDER,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/ultimatum_met", .screen = "diplomacy",
      .has_other = true, .variant = say_if_ours);
EVENT(EVENT_PACT_ENDED, "pact_ended", TOPIC_RIVALS, .icon = ICON_DEAL, .urgency = URGENCY_NOTIFY,
      .sound = "alerts/pact_ended", .screen = "diplomacy", .amount = SHOWS_TERMS, .has_other = true,
      .lingers = true, .foretold = FORETOLD_RUN_OUT, .variant = say_which_pact);
EVENT(EVENT_WAR, "war", TOPIC_RIVALS, .icon = ICON_BATTLE, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/war", .alert = ALERT_DANGER, .screen = "diplomacy",
      .milestone = MILESTONE_EACH, .has_other = true, .foretold = FORETOLD_RUN_OUT,
      .variant = say_if_defied);
EVENT(EVENT_TRUCE_OFFERED, "truce_offered", TOPIC_RIVALS, .icon = ICON_FLAG,
      .urgency = URGENCY_STOP, .sound = "alerts/truce_offered", .alert = ALERT_WARNING,
      .screen = "diplomacy", .has_other = true);
EVENT(EVENT_TRUCE, "truce", TOPIC_RIVALS, .icon = ICON_FLAG, .tone = TONE_GOOD,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/truce", .screen = "diplomacy",
      .milestone = MILESTONE_EACH, .has_other = true);
EVENT(EVENT_PEACE, "peace", TOPIC_RIVALS, .icon = ICON_FLAG, .tone = TONE_GOOD,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/peace", .screen = "diplomacy", .has_other = true,
      .foretold = FORETOLD_FINISH);

void diplomacy_publish(const Sim *sim, EmpireId id)
{
    Empire *empire = empire_of(sim, id);
    Bulletin *bulletin = &empire->bulletin;
    bulletin->met = bulletin->enemies = bulletin->allies = bulletin->bound = 0;
    for (EmpireId other = 0; other < empire->empire_count && !empire_of(sim, other)->is_faction;
         other++) {
        const Stand *stand = &empire->stands[other];
        EmpireSet bit = empire_bit(other);
        bulletin->met |= stand->relation != RELATION_UNMET ? bit : 0;
        bulletin->enemies |= stand_is_hostile(stand) ? bit : 0;
        bulletin->allies |= stand->pacts[PACT_DEFENCE].is_set ? bit : 0;
        bulletin->bound |= stand->relation == RELATION_TRUCE ||
                                   stand->pacts[PACT_NON_AGGRESSION].is_set ||
                                   stand->pacts[PACT_DEFENCE].is_set
                               ? bit
                               : 0;
    }
}

static void note_change(Sim *sim, EmpireId one, EmpireId other)
{
    diplomacy_publish(sim, one);
    diplomacy_publish(sim, other);
    mark_unsettled(sim->marks, one);
    mark_unsettled(sim->marks, other);
}

void diplomacy_cut_ties(OrrSystem *shared, EmpireId one, EmpireId other)
{
    Sim *sim = sim_of(shared);
    Stand *const both[] = {stand_of(sim, one, other), stand_of(sim, other, one)};
    for (size_t side = 0; side < 2; side++) {
        memset(both[side]->pacts, 0, sizeof both[side]->pacts);
        both[side]->ultimatum = (Deadline){0};
        both[side]->trespass = (Trespass){0};
    }
    deals_cancel(shared, one, other, false);
    note_change(sim, one, other);
}

void diplomacy_relate(OrrSystem *shared, EmpireId one, EmpireId other, Relation relation)
{
    Sim *sim = sim_of(shared);
    Stand *const both[] = {stand_of(sim, one, other), stand_of(sim, other, one)};
    for (size_t side = 0; side < 2; side++) {
        both[side]->relation = relation;
        both[side]->since = orr_system_date(shared);
        both[side]->gesture = GESTURE_NONE;
        both[side]->strength_lost = both[side]->strength_destroyed = 0;
        both[side]->notice = (Deadline){0};
    }
    if (relation == RELATION_WAR)
        diplomacy_cut_ties(shared, one, other);
    note_change(sim, one, other);
    books_of(sim, one)->truce_told &= ~empire_bit(other);
    books_of(sim, other)->truce_told &= ~empire_bit(one);
}

/* It is the doing of `one`, whose clock it does not stop, unless a pact left it no choice. */
static void tell_both(OrrSystem *shared, EmpireId one, EmpireId other, Event event)
{
    event.empire = one;
    tell(shared, other, event);
    event.empire = other;
    event.routine |= event.kind != EVENT_WAR && event.item != 2 * CAUSE_ALLY;
    event.item |= 1;
    tell(shared, one, event);
}

static bool is_aimed_at(FleetRef ref, const Order *order, const void *other)
{
    const Sim *sim = sim_of(ref.system);
    const Contact *contact =
        order_def(order->kind)->needs_war
            ? sensors_contact(orr_pulse_system(sim->pulse, order->place.system), ref.fleet->owner,
                              order->place)
            : NULL;
    return contact && contact->owner == *(const EmpireId *)other;
}

static void announce(OrrSystem *shared, EmpireId one, EmpireId other, Relation relation,
                     WarCause cause)
{
    const Sim *sim = sim_of(shared);
    Event event = {.kind = relation == RELATION_WAR     ? EVENT_WAR
                           : relation == RELATION_TRUCE ? EVENT_TRUCE
                                                        : EVENT_PEACE,
                   .item = 2 * (int32_t)cause,
                   .routine = stand_of(sim, one, other)->notice.is_set};
    diplomacy_relate(shared, one, other, relation);
    tell_both(shared, one, other, event);
    for (SystemId id = 0; relation == RELATION_WAR && id < sim->atlas->system_count; id++) {
        OrrSystem *system = orr_pulse_system(sim->pulse, id);
        EmpireSet both = empire_bit(one) | empire_bit(other);
        if (!(sim->marks->holdings.empires[id] & both) || !(empires_present(system) & both))
            continue;
        sensors_stir(system);
        sensors_rouse_patrols(system, one);
        sensors_rouse_patrols(system, other);
    }
    if (relation != RELATION_WAR) {
        orders_call_off(sim, one, is_aimed_at, &other, REASON_TRUCE);
        orders_call_off(sim, other, is_aimed_at, &one, REASON_TRUCE);
    }
}

void diplomacy_announce(OrrSystem *shared, EmpireId one, EmpireId other, Relation relation)
{
    announce(shared, one, other, relation, CAUSE_NONE);
}

static void give_notice(OrrSystem *shared, EmpireId one, EmpireId other, WarCause cause)
{
    Sim *sim = sim_of(shared);
    int32_t days = cause == CAUSE_TRESPASS ? 0 : sim->rules->campaign.diplomacy.notice_days;
    opinion_add(sim, other, one, FEELING_WAR, 1);
    if (days == 0) {
        announce(shared, one, other, RELATION_WAR, cause);
        return;
    }
    stand_of(sim, one, other)->notice = stand_of(sim, other, one)->notice =
        (Deadline){true, orr_system_date(shared) + days * ORR_DAY};
    diplomacy_cut_ties(shared, one, other);
    tell_both(shared, one, other,
              (Event){.kind = EVENT_WAR_DECLARED, .item = 2 * (int32_t)cause, .amount = days});
}

void diplomacy_declare(OrrSystem *shared, EmpireId one, EmpireId other, WarCause cause)
{
    const Sim *sim = sim_of(shared);
    if (stand_is_hostile(stand_of(sim, one, other)))
        return;
    if (deals_cancel(shared, one, other, true) ||
        (empire_of(sim, one)->bulletin.bound & empire_bit(other)))
        opinion_break_word(shared, one, other);
    give_notice(shared, one, other, cause);
    for (EmpireId ally = 0; ally < sim->empire_count; ally++) {
        const Stand *stand = stand_of(sim, ally, one);
        if (!stand_of(sim, other, ally)->pacts[PACT_DEFENCE].is_set || stand_is_hostile(stand) ||
            stand->relation == RELATION_TRUCE || stand->pacts[PACT_DEFENCE].is_set)
            continue;
        diplomacy_meet(shared, ally, one);
        deals_cancel(shared, one, ally, true);
        give_notice(shared, ally, one, CAUSE_ALLY);
    }
}

static bool has_seen(const Sim *sim, EmpireId observer, EmpireId other)
{
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        SightingSearch search = sightings_by(orr_pulse_system(sim->pulse, id), observer);
        for (const Sighting *each; (each = sightings_next(&search));)
            if (each->contact.owner == other)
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
    if (gesture == stand->gesture || (gesture == GESTURE_WAR && stand_is_hostile(stand)) ||
        (gesture == GESTURE_ULTIMATUM && stand->ultimatum.is_set))
        return REASON_ALREADY_SO;
    if (gesture == GESTURE_WAR && stand->relation == RELATION_TRUCE)
        return REASON_TRUCE;
    if (gesture == GESTURE_ULTIMATUM)
        return reason_unless(stand->trespass.strength > 0, REASON_NO_TRESPASS);
    if (gesture >= GESTURE_TRUCE && !stand_is_hostile(stand))
        return REASON_NOT_AT_WAR;
    return REASON_NONE;
}

/* It is kept for the next midnight. */
static void make_gesture(const Target *to, const void *payload)
{
    const MakeGesture *made = payload;
    Stand *stand = stand_of(to->sim, to->empire, made->other);
    stand->gesture = made->gesture;
    stand->cause = made->cause;
    mark_unsettled(to->sim->marks, to->empire);
}

static ORR_FIELDS(gesture_fields, MakeGesture, {ORR_FIELD(MakeGesture, other)},
                  {ORR_FIELD(MakeGesture, gesture), .names = gesture_names},
                  {ORR_FIELD(MakeGesture, cause), .names = war_cause_names});
COMMAND(COMMAND_GESTURE, "gesture", ON_EMPIRE, &gesture_fields, check_gesture, make_gesture);

static void carry_out_gesture(OrrSystem *shared, EmpireId one, EmpireId other)
{
    Sim *sim = sim_of(shared);
    Stand *stand = stand_of(sim, one, other);
    Gesture gesture = stand->gesture;
    EmpireSet *told = &books_of(sim, other)->truce_told;
    int32_t days = sim->rules->campaign.diplomacy.ultimatum_days;
    if (gesture != GESTURE_TRUCE)
        stand->gesture = GESTURE_NONE;
    if (gesture == GESTURE_WAR) {
        diplomacy_declare(shared, one, other, stand->cause);
    } else if (gesture == GESTURE_SURRENDER) {
        conquest_take_empire(shared, one, other);
    } else if (gesture == GESTURE_ULTIMATUM && stand->trespass.strength > 0) {
        stand->ultimatum = (Deadline){true, orr_system_date(shared) + days * ORR_DAY};
        tell_both(shared, one, other,
                  (Event){.kind = EVENT_ULTIMATUM,
                          .amount = days,
                          .place = place_at(PLACE_SYSTEM, stand->trespass.system, 0)});
    } else if (gesture == GESTURE_TRUCE && stand_of(sim, other, one)->gesture == GESTURE_TRUCE) {
        diplomacy_announce(shared, one, other, RELATION_TRUCE);
    } else if (gesture == GESTURE_TRUCE && !(*told & empire_bit(one))) {
        *told |= empire_bit(one); /* once in a war, however often it is made and taken back */
        tell(shared, other, (Event){.kind = EVENT_TRUCE_OFFERED, .empire = one});
    }
}

static bool runs_out(Deadline *deadline, OrrTime date)
{
    bool is_due = deadline->is_set && deadline->date <= date;
    if (is_due)
        *deadline = (Deadline){0};
    return is_due;
}

static void keep_deadlines(OrrSystem *shared, EmpireId one, EmpireId other)
{
    Sim *sim = sim_of(shared);
    Stand *stand = stand_of(sim, one, other);
    OrrTime date = orr_system_date(shared);
    if (stand->notice.is_set && stand->notice.date <= date)
        diplomacy_announce(shared, one, other, RELATION_WAR);
    if (stand->relation == RELATION_TRUCE &&
        date >= stand->since + sim->rules->campaign.victory.truce_years * ORR_YEAR)
        diplomacy_announce(shared, one, other, RELATION_PEACE);
    if (runs_out(&stand->ultimatum, date)) {
        if (borders_trespassing(sim, one, other) > 0)
            diplomacy_declare(shared, other, one, CAUSE_TRESPASS);
        else
            tell_both(shared, one, other, (Event){.kind = EVENT_ULTIMATUM_MET});
    }
    for (Pact pact = 0; pact < PACT_COUNT; pact++) {
        if (!runs_out(&stand->pacts[pact], date))
            continue;
        if (pact != PACT_PASSAGE)
            stand_of(sim, other, one)->pacts[pact] = (Deadline){0};
        note_change(sim, one, other);
        tell_both(shared, one, other,
                  (Event){.kind = EVENT_PACT_ENDED, .amount = 1 << (TERM_PASSAGE + pact)});
    }
}

static OrrTime sooner(OrrTime date, Deadline deadline)
{
    return deadline.is_set ? smaller(date, deadline.date) : date;
}

static OrrTime next_business(const Sim *sim, const Stand *stand)
{
    if (stand->relation == RELATION_UNMET || stand->gesture != GESTURE_NONE)
        return stand->relation == RELATION_UNMET ? ORR_NEVER : INT64_MIN;
    OrrTime date = stand->relation == RELATION_TRUCE
                       ? stand->since + sim->rules->campaign.victory.truce_years * ORR_YEAR
                       : ORR_NEVER;
    for (Pact pact = 0; pact < PACT_COUNT; pact++)
        date = sooner(date, stand->pacts[pact]);
    return sooner(sooner(date, stand->notice), stand->ultimatum);
}

static void negotiate(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    OrrTime date = orr_system_date(shared);
    for (EmpireId one = 0; one < sim->empire_count; one++) {
        OrrTime *until = &sim->marks->settled_until[one];
        if (*until > date)
            continue;
        *until = ORR_NEVER;
        for (EmpireId other = 0; other < sim->empire_count; other++) {
            if (empire_of(sim, one)->defeated || empire_of(sim, other)->defeated)
                continue;
            if (next_business(sim, stand_of(sim, one, other)) <= date) {
                carry_out_gesture(shared, one, other);
                keep_deadlines(shared, one, other);
            }
            *until = smaller(*until, next_business(sim, stand_of(sim, one, other)));
        }
    }
}

DAILY_EMPIRE_RULE(diplomacy, .name = "base:diplomacy", .run = negotiate, AFTER("base:research"),
                  .writes = STATECRAFT);
