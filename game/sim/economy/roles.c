#include "game/sim/economy/roles.h"
#include "game/content/traits.h"
#include "game/rules/colony_roles.h"
#include "game/sim/core/commands.h"
#include "game/sim/economy/colonies.h"

#include <orrery/text.h>

#include <string.h>

/* The name is that of the trait that decided it, if one did. */
EVENT(EVENT_ROLE_TAKEN, "role_taken", TOPIC_COLONIES, .icon = ICON_GOVERNOR, .tone = TONE_MINOR,
      .sound = "alerts/role_taken", .screen = "colony", .item = "colony_roles");

#define ROLE_PERIOD (30 * ORR_DAY)
enum { PERIODS_BETWEEN_REVIEWS = 12 };

/* A role is given up only for one that suits this much better. */
#define WORTH_A_CHANGE 1.25

static bool is_waystation(ColonyRef ref, const Empire *empire)
{
    const Colony *first = orr_system_components(ref.system, HAS_COLONY).items;
    while (first->owner != empire->id)
        first++;
    return first == ref.colony && first->system != empire->capital.system;
}

static void set_targets(ColonyRef ref)
{
    const Sim *sim = sim_of(ref.system);
    Colony *colony = ref.colony;
    const Empire *empire = empire_of(sim, colony->owner);
    int64_t targets[GOOD_LIMIT];
    if (colony->role == NO_RECORD)
        return;
    role_targets(sim->rules, empire, designs_of(sim, colony->owner)->items, colony,
                 is_waystation(ref, empire), targets);
    FOR_EACH_GOOD(good, sim->rules)
        if (!colony->is_by_hand[good])
            colony->target[good] = targets[good];
}

/* A save of 0.1.0 does not say who set a target. Where a player set any, all stay as they are. */
static void keep_old_targets(ColonyRef ref)
{
    const Sim *sim = sim_of(ref.system);
    Colony *colony = ref.colony;
    bool has_any = false;
    if (colony->role != NO_RECORD || empire_of(sim, colony->owner)->run_by_ai)
        return;
    FOR_EACH_GOOD(good, sim->rules)
        has_any |= colony->target[good] > 0 && !colony->is_by_hand[good];
    FOR_EACH_GOOD(good, sim->rules)
        colony->is_by_hand[good] |= has_any;
}

static void tell_of_role(ColonyRef ref, RoleFit fit)
{
    Event event = {.kind = EVENT_ROLE_TAKEN, .place = colony_place(ref.colony), .item = fit.role};
    orr_text_format(event.key, sizeof event.key, "event.role_taken.%s",
                    fit_reason_names[fit.reason]);
    if (fit.reason == FIT_TRAIT)
        event.name = name_after("traits", sim_of(ref.system)->rules->traits[fit.trait].id);
    tell(ref.system, ref.colony->owner, event);
}

static RoleFit best_fit(ColonyRef ref)
{
    const Sim *sim = sim_of(ref.system);
    return role_best(sim->rules, empire_of(sim, ref.colony->owner), ref.colony, colony_site(ref));
}

void role_take_best(ColonyRef ref, bool tells)
{
    RoleFit best = best_fit(ref);
    if (best.role == NO_RECORD)
        return;
    keep_old_targets(ref);
    if (tells && best.role != ref.colony->role)
        tell_of_role(ref, best);
    ref.colony->role = best.role;
    ref.colony->role_is_chosen = false;
    set_targets(ref);
}

void role_start_afresh(ColonyRef ref)
{
    memset(ref.colony->is_by_hand, 0, ref.colony->good_count * sizeof(bool));
    memset(ref.colony->target, 0, ref.colony->good_count * sizeof(int64_t));
    role_take_best(ref, false);
}

static bool has_outgrown_role(ColonyRef ref)
{
    const Sim *sim = sim_of(ref.system);
    const Colony *colony = ref.colony;
    if (colony->role_is_chosen ||
        orr_system_date(ref.system) / ROLE_PERIOD % PERIODS_BETWEEN_REVIEWS != 0)
        return false;
    RoleFit present =
        role_fit(sim->rules, empire_of(sim, colony->owner), colony, colony_site(ref), colony->role);
    return best_fit(ref).score > WORTH_A_CHANGE * present.score;
}

static void review(OrrSystem *system, OrrEntity entity)
{
    ColonyRef ref = colony_ref(system, entity);
    if (ref.colony->role == NO_RECORD || has_outgrown_role(ref))
        role_take_best(ref, ref.colony->role != NO_RECORD);
    else
        set_targets(ref);
}

RULE(roles, .name = "base:roles", .kind = ORR_PROCESSOR_HOTLOOP, .component = HAS_COLONY,
     .period = ROLE_PERIOD, .group = "base:colonies", .run = review, AFTER("base:terraforming"),
     .reads = BIT(EMPIRE) | BIT(DESIGNS) | BIT(GROUND) | BIT(PRODUCTION),
     .writes = BIT(COLONY) | TELLS);

static Reason check_role(const Target *to, const void *payload)
{
    const Rules *rules = to->sim->rules;
    const ColonyRoleDef *def = &rules->colony_roles[((const SetRole *)payload)->role];
    return def->favours[MODIFIER_TERRAFORMING] > 0 ? colony_check_terraforming(to->colony)
                                                   : REASON_NONE;
}

static void choose_role(const Target *to, const void *payload)
{
    keep_old_targets(to->colony);
    to->colony.colony->role = ((const SetRole *)payload)->role;
    to->colony.colony->role_is_chosen = true;
    set_targets(to->colony);
}

static ORR_FIELDS(role_fields, SetRole, {ORR_FIELD(SetRole, role), .refers_to = "colony_roles"});
COMMAND(COMMAND_COLONY_ROLE, "colony_role", ON_COLONY, &role_fields, check_role, choose_role);

static void free_role(const Target *to, const void *payload)
{
    (void)payload;
    role_take_best(to->colony, false);
}

COMMAND(COMMAND_BEST_ROLE, "best_role", ON_COLONY, NULL, NULL, free_role);

static void free_targets(const Target *to, const void *payload)
{
    (void)payload;
    Colony *colony = to->colony.colony;
    if (colony->role == NO_RECORD)
        role_start_afresh(to->colony);
    memset(colony->is_by_hand, 0, colony->good_count * sizeof(bool));
    set_targets(to->colony);
}

COMMAND(COMMAND_ROLE_TARGETS, "role_targets", ON_COLONY, NULL, NULL, free_targets);
