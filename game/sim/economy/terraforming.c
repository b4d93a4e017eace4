/* A month of a colony's terraformers, and what each stage brings. */
#include "game/rules/terraforming.h"
#include "game/rules/colony_roles.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/economy/roles.h"
#include "game/sim/galaxy/ground.h"

static const char *say_if_last(const Event *event, const Snapshot *snapshot)
{
    return snapshot && event->item + 1 == (int32_t)snapshot->rules->stage_count ? ".done" : "";
}

/* The amount is the people who have come. */
EVENT(EVENT_TERRAFORMED, "terraformed", TOPIC_COLONIES, .icon = ICON_TERRAFORM, .tone = TONE_GOOD,
      .urgency = URGENCY_STOP, .sound = "alerts/terraformed", .milestone = MILESTONE_EACH,
      .foretold = FORETOLD_FINISH, .item = "terraforming_stages", .is_of_place = true,
      .variant = say_if_last);

Reason colony_check_terraforming(ColonyRef ref)
{
    return terraforming_check(sim_of(ref.system)->rules, bodies_of(ref.system), colony_site(ref),
                              ref.colony);
}

static void reach(ColonyRef ref, uint32_t stage)
{
    const Rules *rules = sim_of(ref.system)->rules;
    const StageDef *def = &rules->stages[stage];
    Colony *colony = ref.colony;
    Traits *traits = &colony_site(ref)->traits;
    for (uint32_t i = 0; i < def->remove_count; i++)
        traits_remove(traits, def->removes[i]);
    for (uint32_t earlier = 0; earlier < stage; earlier++)
        traits_remove(traits, rules->stages[earlier].trait);
    if (def->trait != NO_RECORD)
        traits_add(traits, def->trait, ORR_NEVER);
    colony_recount(ref);
    int64_t come =
        amount_within(def->newcomers, colony->stock[GOOD_PEOPLE], 0, colony->output.room);
    colony->stock[GOOD_PEOPLE] += come;
    star_of(ref.system)->flows.gained[GOOD_PEOPLE] += come;
    tell(ref.system, colony->owner,
         (Event){.kind = EVENT_TERRAFORMED,
                 .place = colony_place(colony),
                 .item = (int32_t)stage,
                 .amount = come,
                 .routine = empire_of(sim_of(ref.system), colony->owner)->bulletin.enemies != 0});
}

/* Left standing, they would cost their upkeep until someone thought to pull them down. */
static void dismantle(ColonyRef ref)
{
    const Rules *rules = sim_of(ref.system)->rules;
    Colony *colony = ref.colony;
    const Queue *queue = &colony->queues[QUEUE_BUILDINGS];
    for (uint32_t i = 0; i < rules->building_count; i++)
        if (rules->buildings[i].terraforming > 0)
            colony->buildings[i] = 0;
    for (uint32_t i = queue->count; i-- > 0;)
        if (rules->buildings[queue->projects[i].item].terraforming > 0)
            queue_cancel(ref, QUEUE_BUILDINGS, i);
    colony_recount(ref);
    if (role_favour(rules, colony, MODIFIER_TERRAFORMING) > 0)
        role_take_best(ref, true);
}

static void work(ColonyRef ref)
{
    const Sim *sim = sim_of(ref.system);
    const Colony *colony = ref.colony;
    const Site *site = colony_site(ref);
    Body scratch;
    const Body *world = colony_world(bodies_of(ref.system), site, &scratch);
    uint32_t stage = terraforming_next_stage(sim->rules, world);
    double pace = terraforming_pace(sim->rules, empire_of(sim, colony->owner), colony, site, world,
                                    (double)colony->output.terraforming);
    ground_set_climate(
        ref.system, colony->body,
        terraforming_advance(sim->rules, world, pace * TERRAFORMING_PERIOD / ORR_YEAR));
    world = colony_world(bodies_of(ref.system), site, &scratch);
    for (uint32_t next = terraforming_next_stage(sim->rules, world); stage < next; stage++)
        reach(ref, stage);
}

static void terraform(OrrSystem *system, OrrEntity entity)
{
    ColonyRef ref = colony_ref(system, entity);
    if (ref.colony->output.terraforming == 0)
        return;
    if (!colony_check_terraforming(ref))
        work(ref);
    if (colony_check_terraforming(ref) == REASON_BREATHABLE)
        dismantle(ref);
}

RULE(terraforming, .name = "base:terraforming", .kind = ORR_PROCESSOR_HOTLOOP,
     .component = HAS_COLONY, .period = TERRAFORMING_PERIOD, .group = "base:colonies",
     .run = terraform, AFTER("base:garrisons"), .reads = BIT(EMPIRE) | BIT(DESIGNS) | FLEETS,
     .writes = COLONIES | BIT(GROUND) | BIT(STAR) | BIT(LEDGER) | TELLS);
