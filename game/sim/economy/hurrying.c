/* Paying for more work in a colony's queue: by command, and every month by a standing order. */
#include "game/sim/core/check.h"
#include "game/sim/core/commands.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/economy/market.h"

static Offer offer_at(ColonyRef ref, QueueKind kind)
{
    const Sim *sim = sim_of(ref.system);
    const Ground *ground = orr_entity_get(ref.system, ref.entity, HAS_GROUND);
    return hurry_offer(sim->rules, empire_of(sim, ref.colony->owner), ref.colony, &ground->site,
                       kind, orr_system_date(ref.system));
}

static HurryPlan plan_at(ColonyRef ref, QueueKind kind, Offer offer, int64_t work)
{
    const Sim *sim = sim_of(ref.system);
    EmpireId owner = ref.colony->owner;
    HurryPlan plan = hurry_plan(sim->rules, empire_of(sim, owner), designs_of(sim, owner)->items,
                                ref.colony, offer, kind, work);
    if (!plan.refusal && !queue_has_berth(ref, kind))
        plan.refusal = REASON_FULL;
    return plan;
}

/* The project's own money is paid at once too, so that the next purchase finds it gone. */
static void hurry(ColonyRef ref, QueueKind kind, Offer offer, HurryPlan plan)
{
    Empire *empire = empire_of(sim_of(ref.system), ref.colony->owner);
    ref.colony->queues[kind].strain =
        (Strain){market_within_range(offer.doublings + (double)plan.work / offer.depth),
                 orr_system_date(ref.system)};
    add_amount(&empire->money, -plan.money);
    add_amount(&empire->trading.this_year.hurried, plan.price);
    queue_add_work(ref, kind, plan.work);
}

static ColonyRef colony_named(const Target *to, Place place)
{
    return place.kind == PLACE_BODY && is_place(to->sim, place)
               ? find_colony(orr_pulse_system(to->sim->pulse, place.system), place, to->empire)
               : (ColonyRef){0};
}

static Reason check_hurry(const Target *to, const void *payload)
{
    const Hurry *wanted = payload;
    ColonyRef ref = colony_named(to, wanted->colony);
    return ref.colony
               ? plan_at(ref, wanted->queue, offer_at(ref, wanted->queue), wanted->work).refusal
               : REASON_NO_COLONY;
}

static void give_hurry(const Target *to, const void *payload)
{
    const Hurry *wanted = payload;
    ColonyRef ref = colony_named(to, wanted->colony);
    ORR_ASSERT(ref.colony, "the check has found the colony");
    Offer offer = offer_at(ref, wanted->queue);
    hurry(ref, wanted->queue, offer, plan_at(ref, wanted->queue, offer, wanted->work));
}

static ORR_FIELDS(hurry_fields, Hurry, {ORR_FIELD(Hurry, colony), .table = &place_fields},
                  {ORR_FIELD(Hurry, queue), .names = queue_names},
                  {ORR_FIELD(Hurry, work), A_YEARLY_RATE});
COMMAND(COMMAND_HURRY, "hurry", ON_GALAXY, &hurry_fields, check_hurry, give_hurry);

/* What the queue would finish within the month anyway is not worth paying for. */
static int64_t work_waiting(ColonyRef ref, QueueKind kind)
{
    const Sim *sim = sim_of(ref.system);
    const Queue *queue = &ref.colony->queues[kind];
    const Design *designs = designs_of(sim, ref.colony->owner)->items;
    int64_t work = -share_of(colony_queue_rate(ref.colony, kind), MARKET_DAYS * ORR_DAY, ORR_YEAR);
    for (const Project *project = queue->projects; project < queue->projects + queue->count;
         project++)
        add_amount(&work,
                   colony_project_work(sim->rules, designs, kind, project->item) * project->count -
                       project->done);
    return work;
}

static void hurry_while_cheap(ColonyRef ref, QueueKind kind, const Empire *empire)
{
    enum { MOST_PROJECTS = 100 };
    const Spending *spending = &empire->trading.spending;
    const Queue *queue = &ref.colony->queues[kind];
    for (int done = 0; done < MOST_PROJECTS && queue->count > 0 && !queue->stall; done++) {
        Offer offer = offer_at(ref, kind);
        int64_t spare = empire->money - spending->reserve;
        int64_t work = smaller(work_waiting(ref, kind),
                               offer_most_to_buy(offer, spending->hurry_price, spare));
        if (work <= 0)
            return;
        HurryPlan plan = plan_at(ref, kind, offer, work);
        if (plan.refusal || plan.money > spare)
            return;
        hurry(ref, kind, offer, plan);
        if (plan.work == work)
            return;
    }
}

static void hurry_queues(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        ColonyRef ref;
        for (uint32_t i = 0; (ref = nth_colony(orr_pulse_system(sim->pulse, id), i)).colony; i++) {
            const Empire *empire = empire_of(sim, ref.colony->owner);
            const Spending *spending = &empire->trading.spending;
            for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++)
                if (spending->hurry_price > 0 && empire->money > spending->reserve)
                    hurry_while_cheap(ref, kind, empire);
        }
    }
}

EMPIRE_RULE(hurrying, MARKET_DAYS, .name = "base:hurrying", .run = hurry_queues,
            AFTER("base:market"), .before = (const char *const[]){"base:research", NULL},
            .reads = BIT(DESIGNS) | BIT(GROUND),
            .writes = BIT(EMPIRE) | COLONIES | BIT(LEDGER) | BIT(STAR) | TELLS);
