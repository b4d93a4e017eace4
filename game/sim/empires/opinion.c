/* What empires think of each other. Each reason grows while its cause lasts, and then fades. */
#include "game/rules/deals.h"
#include "game/sim/core/observe.h"
#include "game/sim/empires/empires.h"

/* The empire is the one that broke it. */
EVENT(EVENT_WORD_BROKEN, "word_broken", TOPIC_RIVALS, .icon = ORR_ICON_WARNING,
      .tone = TONE_WORRYING, .urgency = URGENCY_NOTIFY, .sound = "alerts/word_broken",
      .screen = "diplomacy", .is_public = true, .is_a_gain = true);

enum { REVIEW_DAYS = 90 };

void opinion_add(const Sim *sim, EmpireId holder, EmpireId other, Feeling feeling, double share)
{
    double most = sim->rules->campaign.diplomacy.opinion[feeling],
           *points = &stand_of(sim, holder, other)->opinion[feeling];
    *points = fmax(fmin(most, 0), fmin(fmax(most, 0), *points + share * most));
}

void opinion_break_word(OrrSystem *shared, EmpireId breaker, EmpireId wronged)
{
    const Sim *sim = sim_of(shared);
    Event event = {.kind = EVENT_WORD_BROKEN, .empire = breaker};
    tell_scripts(shared, breaker, event);
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        bool knows = stand_of(sim, id, breaker)->relation != RELATION_UNMET;
        if (knows)
            opinion_add(sim, id, breaker, FEELING_BROKEN_WORD, id == wronged ? 1 : 0.5);
        if (knows || id == breaker)
            tell_log(shared, id, event);
    }
}

/* Those who have a colony in one of our systems, or own one that is a jump from it. */
static EmpireSet find_neighbours(const Snapshot *snapshot)
{
    EmpireSet neighbours = 0;
    for (const SystemView *view = snapshot->systems;
         view < snapshot->systems + snapshot->system_count; view++) {
        if (view->owner != snapshot->empire.id)
            continue;
        for (uint32_t i = 0; i < view->contact_count; i++)
            if (view->contacts[i].place.kind == PLACE_BODY)
                neighbours |= empire_bit(view->contacts[i].owner);
        for (uint32_t i = 0; i < view->point_count; i++) {
            const SystemView *next = snapshot_system(snapshot, view->points[i].leads_to);
            if (next && next->owner != NO_EMPIRE)
                neighbours |= empire_bit(next->owner);
        }
    }
    return neighbours;
}

/* The two reasons that can count for an empire or against it. */
static void review_either_way(const Sim *sim, EmpireId holder, EmpireId other, double years)
{
    const DiplomacyRules *numbers = &sim->rules->campaign.diplomacy;
    double *opinion = stand_of(sim, holder, other)->opinion;
    double faded =
               fabs(numbers->opinion[FEELING_DEEDS]) * years / numbers->fade_years[FEELING_DEEDS],
           most = fabs(numbers->opinion[FEELING_REPUTE]);
    opinion[FEELING_DEEDS] -= fmax(-faded, fmin(faded, opinion[FEELING_DEEDS]));
    opinion[FEELING_REPUTE] =
        fmax(-most, fmin(most, empire_of(sim, other)->bonus[MODIFIER_OPINION]));
}

static void review(const Sim *sim, const Snapshot *snapshot)
{
    const Empire *empire = &snapshot->empire;
    EmpireSet neighbours = find_neighbours(snapshot);
    for (EmpireId other = 0; other < snapshot_contenders(snapshot); other++) {
        if (!(empire->bulletin.met & empire_bit(other)))
            continue;
        const bool has_cause[FEELING_COUNT] = {
            [FEELING_TRESPASS] = empire->stands[other].trespass.strength > 0,
            /* It is the side that was attacked that bears the grudge. */
            [FEELING_WAR] =
                empire_at_war(empire, other) && empire->stands[other].opinion[FEELING_WAR] != 0,
            [FEELING_BORDER] = neighbours & empire_bit(other),
            [FEELING_LEADER] = deal_is_close_to_winning(snapshot, other),
            [FEELING_COMMON_ENEMY] =
                empire->bulletin.enemies & snapshot->standings[other].bulletin.enemies};
        double years = (double)(REVIEW_DAYS * ORR_DAY) / (double)ORR_YEAR;
        review_either_way(sim, empire->id, other, years);
        for (Feeling feeling = 0; feeling < FEELING_DEEDS; feeling++)
            opinion_add(sim, empire->id, other, feeling,
                        !has_cause[feeling]
                            ? -years / sim->rules->campaign.diplomacy.fade_years[feeling]
                        : feeling == FEELING_TRESPASS ? 0
                                                      : years);
    }
}

static void review_all(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        if (!empire_contends(empire_of(sim, id)) || !empire_of(sim, id)->bulletin.met)
            continue;
        orr_arena_reset(&sim->workers->scratch);
        SystemSet near = {0};
        FOR_EACH_SYSTEM_IN(held, &sim->marks->holdings.systems[id]) {
            system_set_put(&near, held, true);
            for (uint32_t point = 0; point < POINT_LIMIT; point++)
                if (charts_of(sim, id)[held].links[point] != NO_SYSTEM)
                    system_set_put(&near, charts_of(sim, id)[held].links[point], true);
        }
        review(sim, observe_for_diplomacy(sim, id, &near, &sim->workers->scratch));
    }
}

EMPIRE_RULE(opinion, REVIEW_DAYS, .name = "base:opinion", .run = review_all, AFTER("base:history"),
            .reads = ALL_COMPONENTS, .writes = BIT(EMPIRE));
