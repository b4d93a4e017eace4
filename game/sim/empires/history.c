/* The samples that an empire's plots are drawn from, if it keeps a log. */
#include "game/rules/market.h"
#include "game/sim/core/check.h"
#include "game/sim/core/observe.h"
#include "game/sim/empires/empires.h"

static void sample_system(OrrSystem *system, Sample *sample)
{
    ColonyRef ref;
    for (uint32_t i = 0; (ref = nth_colony(system, i)).colony; i++) {
        if (ref.colony->owner != sample->empire)
            continue;
        const Ground *ground = orr_entity_get(system, ref.entity, HAS_GROUND);
        sample->colonies++;
        FOR_EACH_GOOD(good, sim_of(system)->rules) {
            add_amount(&sample->stock[good], ref.colony->stock[good]);
            add_amount(&sample->mined_t[good], ref.colony->mined_t[good]);
            add_amount(&sample->ore_t[good], ground->site.deposits[good].left_t);
        }
    }
    FleetRef fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++)
        sample->ships += fleet.fleet->owner == sample->empire ? fleet.fleet->ship_count : 0;
}

static void sample_empire(OrrSystem *shared, const Empire *empire)
{
    const Sim *sim = sim_of(shared);
    uint32_t goods = sim->rules->good_count;
    Sample *sample = add_entity_with(shared, HAS_SAMPLE);
    *sample = (Sample){empire->id,
                       orr_system_date(shared),
                       empire->money,
                       empire->budget.research,
                       .stock = VECTOR(int64_t, goods),
                       .mined_t = VECTOR(int64_t, goods),
                       .ore_t = VECTOR(int64_t, goods),
                       .prices = VECTOR(int32_t, goods),
                       .scores = VECTOR(int32_t, sim->empire_count),
                       .good_count = goods,
                       .empire_count = sim->empire_count};
    FOR_EACH_MINERAL(mineral, sim->rules)
        sample->prices[mineral] = (int32_t)whole_within(
            1000 * market_offer(sim->rules, game_of(sim)->market.quotes, empire, mineral).price,
            MOST_COUNT);
    for (SystemId id = 0; id < sim->atlas->system_count; id++)
        sample_system(orr_pulse_system(sim->pulse, id), sample);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        if (id == empire->id || empire->stands[id].relation != RELATION_UNMET)
            sample->scores[id] = (int32_t)smaller(INT32_MAX, empire_of(sim, id)->score.total);
}

void history_sample(OrrSystem *shared)
{
    const Sim *sim = sim_of(shared);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        if (empire_of(sim, id)->keeps_log)
            sample_empire(shared, empire_of(sim, id));
}

static void write_history(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    history_sample(shared);
}

RULE(history, .name = "base:history", .kind = ORR_PROCESSOR_HOTLOOP, .inter_system = true,
     .component = HAS_GAME, .period = 30 * ORR_DAY, .run = write_history, .group = "base:empires",
     AFTER("base:charts"), .reads = COLONIES | FLEETS | BIT(GROUND) | BIT(EMPIRE) | BIT(GAME),
     .writes = BIT(SAMPLE));

/* clang-format off */
static ORR_FIELDS(sample_fields, Sample,
    {ORR_FIELD(Sample, empire)},
    {ORR_FIELD(Sample, date), A_DATE},
    {ORR_FIELD(Sample, money), EITHER_SIGN},
    {ORR_FIELD(Sample, research), NOT_NEGATIVE},
    {ORR_FIELD(Sample, colonies), NOT_NEGATIVE},
    {ORR_FIELD(Sample, ships), NOT_NEGATIVE},
    {BY_GOOD(Sample, stock), NOT_NEGATIVE},
    {BY_GOOD(Sample, mined_t), NOT_NEGATIVE},
    {BY_GOOD(Sample, ore_t), NOT_NEGATIVE},
    {BY_GOOD(Sample, prices), SMALL_COUNT},
    {ORR_FIELD_VECTOR(Sample, scores, empire_count, EMPIRE_LIMIT)});
/* clang-format on */

static const char *check_sample(OrrSystem *system, OrrEntity entity)
{
    const Sample *sample = orr_entity_get(system, entity, HAS_SAMPLE);
    return sample->empire_count == sim_of(system)->empire_count ? NULL : "it lacks some scores";
}

static void see_samples(Observer *observer)
{
    if (!observer->for_screens)
        return;
    Snapshot *snapshot = observer->snapshot;
    OrrComponents all =
        orr_system_components(orr_pulse_system(observer->sim->pulse, ORR_SHARED), HAS_SAMPLE);
    Sample *samples = observer_copy(observer, all.items, all.count, sizeof *samples);
    for (uint32_t i = 0; i < all.count; i++) {
        if (samples[i].empire == observer->viewer) {
            samples[snapshot->sample_count] = samples[i];
            observer_keep(observer, &sample_fields, &samples[snapshot->sample_count++]);
        }
    }
    snapshot->samples = samples;
}

COMPONENT(HAS_SAMPLE, &sample_fields, IN_SHARED_SYSTEM, .check = check_sample,
          .observe = see_samples);
