/* Troops: raising them, landing them, and holding what they take. */
#include "game/rules/invasion.h"
#include "game/rules/situation.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/fleets/tasks.h"
#include "game/sim/war/combat.h"

static const char *say_if_ours(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->fleet != NO_FLEET ? ".ours" : "";
}

/* To the defender. The amount is the troops. */
EVENT(EVENT_INVASION, "invasion", TOPIC_WAR, .icon = ICON_TROOPS, .tone = TONE_BAD,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/invasion", .alert = ALERT_DANGER,
      .amount = SHOWS_COUNT, .has_other = true, .is_of_place = true);
/* To both. The amount is the attacker's losses. */
EVENT(EVENT_INVASION_FAILED, "invasion_failed", TOPIC_WAR, .icon = ICON_TROOPS,
      .tone = TONE_WORRYING, .urgency = URGENCY_STOP, .sound = "alerts/invasion_failed",
      .alert = ALERT_WARNING, .amount = SHOWS_COUNT, .has_other = true, .variant = say_if_ours);
/* The amount is the troops that are lacking. */
EVENT(EVENT_UNGUARDED, "unguarded", TOPIC_COLONIES, .icon = ICON_UNREST, .tone = TONE_BAD,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/unguarded", .alert = ALERT_WARNING,
      .screen = "colony", .amount = SHOWS_COUNT);

enum { REVIEW_DAYS = 10 };

static Reason has_troop_bays(const ShipStats *stats, PlaceKind place)
{
    (void)place;
    return reason_unless(stats->troops > 0, REASON_NO_TROOPS);
}

/* Warships can clear the way for the troopships that fly with them. */
static Reason can_land(const Situation *at)
{
    if (at->is_next && at->fleet->troops == 0)
        return REASON_NO_TROOPS;
    return reason_unless(at->defence == 0 || at->fleet->stats.strength > 0, REASON_DEFENDED);
}

static bool is_taken(FleetRef ref, Reason *failure)
{
    *failure = REASON_NONE;
    ColonyRef target = find_colony(ref.system, ref.fleet->orders[0].place, NO_EMPIRE);
    return target.colony &&
           (target.colony->owner == ref.fleet->owner || target.production->is_overrun);
}

static bool is_open(FleetRef ref, const Colony *colony)
{
    return colony->output.defence == 0 && !ref.state->in_battle &&
           at_war(sim_of(ref.system), ref.fleet->owner, colony->owner);
}

static OrderStep approach(FleetRef ref, Place place)
{
    const Colony *colony = find_colony(ref.system, place, NO_EMPIRE).colony;
    if (!fleet_is_at(ref.fleet, place))
        return orders_fly_to(ref, place);
    if (!is_open(ref, colony))
        return orders_wait_for(ref, ORDER_WATCH);
    tell(ref.system, colony->owner,
         (Event){.kind = EVENT_INVASION,
                 .place = place,
                 .empire = ref.fleet->owner,
                 .amount = ref.fleet->troops});
    task_begin(ref);
    return STEP_BUSY;
}

static OrrTime landing_time(const Situation *at)
{
    return at->rules->campaign.conquest.landing_days * ORR_DAY;
}

/* The survivors that it needs stay as its garrison, and the rest go back aboard. */
static void overrun(FleetRef ref, ColonyRef target)
{
    Colony taken = *target.colony;
    taken.is_occupied = true;
    taken.unrest = 1;
    target.colony->troops =
        smaller(ref.fleet->troops, invasion_garrison_needed(sim_of(ref.system)->rules, &taken));
    ref.fleet->troops -= target.colony->troops;
    target.production->is_overrun = true;
    MARK(ref.system, conquests);
    target.production->invader = ref.fleet->owner;
}

static void land(FleetRef ref, const Situation *at)
{
    ColonyRef target = find_colony(ref.system, at->place, NO_EMPIRE);
    Colony *colony = target.colony;
    if (target.production->is_overrun || sim_of(ref.system)->is_forecast)
        return;
    int64_t attackers = ref.fleet->troops, defenders = invasion_defenders(at->rules, colony);
    double luck = orr_random_between(orr_system_random(ref.system, STREAM_DAMAGE), 0, 1);
    bool won = colony->output.defence == 0 && luck < invasion_chance(attackers, defenders);
    Event event = {.kind = EVENT_INVASION_FAILED,
                   .place = at->place,
                   .empire = ref.fleet->owner,
                   .amount = invasion_losses(attackers, defenders, won),
                   .routine = true};
    ref.fleet->troops -= event.amount;
    if (won) {
        overrun(ref, target);
        return;
    }
    colony->troops -= smaller(colony->troops, share_of(attackers, attackers, defenders) / 2);
    tell(ref.system, colony->owner, event);
    event.empire = colony->owner;
    event.routine = ref.state->governed;
    tell_of_fleet(ref, event);
}

ORDER(ORDER_INVADE, "invade", 120, .icon = ICON_TROOPS, .sound = "invade", .places = AT(BODY),
      .needs_war = true, .has_own_news = true, .equipment = has_troop_bays, .obstacle = can_land,
      .duration = landing_time, .finish = land, .take_up = approach, .is_over = is_taken);

static void keep_order(OrrSystem *system, Colony *colony, const Site *site)
{
    const Rules *rules = sim_of(system)->rules;
    int64_t lacking = invasion_garrison_needed(rules, colony) - colony->troops;
    /* A little short is no matter, since its people go on being born. */
    if (10 * lacking <= colony->troops) {
        colony->unguarded_days = 0;
        colony->unrest =
            fmax(0, colony->unrest -
                        (double)(REVIEW_DAYS * ORR_DAY) / (double)ORR_YEAR /
                            colony_unrest_years(rules, empire_of(sim_of(system), colony->owner),
                                                colony, site));
        colony->is_occupied &= colony->unrest > 0;
        return;
    }
    if (colony->unguarded_days == 0)
        tell(system, colony->owner,
             (Event){.kind = EVENT_UNGUARDED, .place = colony_place(colony), .amount = lacking});
    colony->unguarded_days = (int32_t)smaller(MOST_COUNT, colony->unguarded_days + REVIEW_DAYS);
    MARK(system, conquests);
}

static void review_garrison(OrrSystem *system, OrrEntity entity)
{
    Colony *colony = orr_entity_get(system, entity, HAS_COLONY);
    const ColonyOutput *output = &colony->output;
    if (output->training > 0 && colony->blockader == NO_EMPIRE)
        colony->troops +=
            amount_within(larger(1, share_of(output->training, REVIEW_DAYS * ORR_DAY, ORR_YEAR)),
                          colony->troops, 0, output->garrison);
    if (colony->unrest > 0)
        keep_order(system, colony,
                   &((const Ground *)orr_entity_get(system, entity, HAS_GROUND))->site);
}

RULE(garrisons, .name = "base:garrisons", .kind = ORR_PROCESSOR_HOTLOOP, .component = HAS_COLONY,
     .period = REVIEW_DAYS * ORR_DAY, .run = review_garrison, .group = "base:colonies",
     AFTER("base:blockade"), .reads = BIT(EMPIRE) | BIT(GROUND), .writes = BIT(COLONY) | TELLS);
