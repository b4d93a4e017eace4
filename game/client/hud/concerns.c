/* Finds what needs the player, gravest first. Main thread only. */
#include "game/client/hud/concern_finder.h"
#include "game/client/widgets/pieces.h"
#include "game/rules/drivers.h"
#include "game/rules/technologies.h"

#include <orrery/fields.h>

enum { ORE_WARNING_YEARS = 2, FEW_COLONIES = 4 };

static void find_dangers(Finder *finder)
{
    Screen *screen = finder->screen;
    const Snapshot *snapshot = screen->snapshot;
    for (uint32_t i = 0; i < snapshot->system_count; i++) {
        const SystemView *view = &snapshot->systems[i];
        const Contact *worst = NULL;
        for (const Contact *contact = view->contacts;
             contact && contact < view->contacts + view->contact_count; contact++)
            if (contact->in_sight && contact->place.kind == PLACE_FLEET &&
                empire_at_war(&snapshot->empire, contact->owner) &&
                !snapshot_is_stationary(snapshot, contact) &&
                contact->strength > (worst ? worst->strength : 0))
                worst = contact;
        const char *system = name_of_system(screen, view->id);
        if (view->battle)
            finder_add(finder,
                       (Concern){ICON_BATTLE, ORR_TONE_BAD,
                                 say(screen, "attention.battle", "system", system),
                                 .place = place_at(PLACE_SYSTEM, view->id, 0), .is_battle = true});
        else if (worst)
            finder_add(finder, (Concern){ICON_WARSHIP, ORR_TONE_BAD,
                                         say(screen, "attention.hostile", "system", system),
                                         .place = worst->place});
    }
    for (uint32_t i = 0; i < snapshot->colony_count; i++) {
        const Colony *colony = &snapshot->colonies[i];
        if (colony->blockader != NO_EMPIRE)
            finder_add(finder,
                       (Concern){ORR_ICON_LOCK, ORR_TONE_BAD, trouble_blockade(screen, colony),
                                 .place = colony_place(colony)});
        if (trouble_is_unguarded(screen->rules, colony))
            finder_add(finder,
                       (Concern){ICON_UNREST, ORR_TONE_BAD, trouble_garrison(screen, colony),
                                 .opens = "colony", .place = colony_place(colony)});
    }
}

static void find_affairs(Finder *finder)
{
    Screen *screen = finder->screen;
    const Snapshot *snapshot = screen->snapshot;
    const Empire *empire = &snapshot->empire;
    for (uint32_t i = 0; i < snapshot->story_count; i++) {
        const Story *story = &snapshot->stories[i];
        finder_add(finder,
                   (Concern){ICON_BELL, ORR_TONE_ACCENT,
                             words_story(screen, words_find_story(screen, story->id)->title, story),
                             .story = story->number});
    }
    if (empire->money < 0)
        finder_add(finder, (Concern){ICON_MONEY, ORR_TONE_BAD, say(screen, "event.debt"),
                                     .opens = "economy"});
    for (uint32_t i = 0; i < snapshot->site_count; i++) {
        const Site *site = &snapshot->sites[i];
        Place place = place_at(PLACE_BODY, site->system, site->body);
        if (site->anomaly != NO_RECORD)
            finder_add(finder, (Concern){ICON_ANOMALY, ORR_TONE_GOOD,
                                         say(screen, "attention.anomaly", "name",
                                             screen->rules->anomalies[site->anomaly].name, "place",
                                             name_of_place(screen, place)),
                                         .place = place, .is_anomaly = true});
    }
    if (empire->research_count == 0 && technologies_remain(screen->rules, empire) &&
        empire->automation[AREA_RESEARCH] == AUTOMATION_MANUAL)
        finder_add(finder, (Concern){ICON_RESEARCH, ORR_TONE_WARNING,
                                     say(screen, "attention.labs_idle"), .opens = "research"});
}

/* The first only. A governor takes no side, so it would wait unnoticed for ever. */
static void find_fork(Finder *finder)
{
    Screen *screen = finder->screen;
    const Empire *empire = &screen->snapshot->empire;
    const TechDef *techs = screen->rules->techs;
    if (empire->automation[AREA_RESEARCH] == AUTOMATION_MANUAL || empire_plays_itself(empire))
        return;
    for (TechId id = 0; id < (TechId)screen->rules->tech_count; id++) {
        bool waits = techs[id].exclude_count > 0 && technology_is_open(screen->rules, empire, id) &&
                     !technology_is_queued(empire, id);
        for (uint32_t i = 0; waits && i < techs[id].exclude_count; i++)
            waits = !technology_is_queued(empire, techs[id].excludes[i]);
        if (!waits)
            continue;
        finder_add(finder, (Concern){ICON_FORK, ORR_TONE_ACCENT,
                                     say(screen, "attention.fork", "one", techs[id].name, "other",
                                         techs[techs[id].excludes[0]].name),
                                     .opens = "research"});
        return;
    }
}

/* Whether there is a ship of that role, in space or on order. */
static bool has_ship(const Snapshot *snapshot, Role role)
{
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        for (uint32_t at = 0; at < snapshot->fleets[i].ship_count; at++)
            if (snapshot->designs[snapshot->fleets[i].ships[at].design].stats.role == role)
                return true;
    return snapshot_ships_on_order(snapshot, role) > 0;
}

static bool lags_in_settling(const Snapshot *snapshot)
{
    bool lags = snapshot->colony_count < FEW_COLONIES, has_site = false;
    for (EmpireId other = 0; other < snapshot_contenders(snapshot); other++)
        lags |= snapshot->standings[other].score.colonies > snapshot->empire.score.colonies * 3 / 2;
    for (uint32_t i = 0; lags && !has_site && i < snapshot->site_count; i++) {
        const Site *site = &snapshot->sites[i];
        Place place = place_at(PLACE_BODY, site->system, site->body);
        FOR_EACH_MINERAL(mineral, snapshot->rules)
            has_site |= site->deposits[mineral].left_t > 0 && !snapshot_colony(snapshot, place) &&
                        !snapshot_contact(snapshot, place);
    }
    return has_site;
}

static bool is_settling_seen_to(const Snapshot *snapshot)
{
    for (uint32_t i = 0; i < snapshot->suggestion_count; i++)
        if (snapshot->suggestions[i].area == AREA_SETTLING)
            return true;
    return snapshot->empire.automation[AREA_SETTLING] == AUTOMATION_AUTO;
}

static void find_missing_ships(Finder *finder)
{
    Screen *screen = finder->screen;
    const Snapshot *snapshot = screen->snapshot;
    Place capital = snapshot->empire.capital;
    if (snapshot->colony_count > 1 && !has_ship(snapshot, ROLE_FREIGHTER))
        finder_add(finder, (Concern){symbol_of_role(ROLE_FREIGHTER), ORR_TONE_WARNING,
                                     say(screen, "attention.no_freighters"), .opens = "colony",
                                     .place = capital});
    if (snapshot->colony_count > 0 && !has_ship(snapshot, ROLE_COLONY) &&
        !is_settling_seen_to(snapshot) && lags_in_settling(snapshot))
        finder_add(finder, (Concern){ICON_COLONY_SHIP, ORR_TONE_DIM,
                                     say(screen, "attention.settle"), .opens = "economy",
                                     .place = place_at(PLACE_SYSTEM, capital.system, 0)});
}

static void find_at_colony(Finder *finder, const Colony *colony)
{
    Screen *screen = finder->screen;
    Place place = colony_place(colony);
    Reason stall = trouble_stall(colony);
    if (stall && stall != REASON_BLOCKADED && !trouble_is_governors(screen, colony))
        finder_add(finder,
                   (Concern){ORR_ICON_WARNING, ORR_TONE_WARNING,
                             say(screen, "event.stalled", "place", name_of_place(screen, place),
                                 "reason", words_reason(screen, stall)),
                             .opens = "colony", .place = place});
    if (!colony->is_capital)
        return;
    if (colony->queues[QUEUE_BUILDINGS].count == 0 &&
        colony_governor(&screen->snapshot->empire, colony) == AUTOMATION_MANUAL)
        finder_add(finder, (Concern){ICON_BUILDING, ORR_TONE_WARNING,
                                     say(screen, "attention.not_building", "place",
                                         name_of_place(screen, place)),
                                     .opens = "colony", .place = place});
    const Site *site = snapshot_site(screen->snapshot, place);
    for (Good mineral = FIRST_MINERAL; site && mineral < (Good)site->good_count; mineral++) {
        double years =
            (double)site->deposits[mineral].left_t / fmax(1, (double)colony->mined_t[mineral]);
        if (years > 0 && years < ORE_WARNING_YEARS)
            finder_add(finder,
                       (Concern){ICON_ORE, ORR_TONE_WARNING,
                                 say(screen, "attention.ore", "good", name_of_good(screen, mineral),
                                     "place", name_of_place(screen, place), "time",
                                     units_duration(screen, years * ORR_YEAR)),
                                 .opens = "economy"});
    }
}

/* One line for them all, so that a large empire has no more to read than a small one. */
static void find_governors_stalls(Finder *finder)
{
    Screen *screen = finder->screen;
    int64_t count = 0;
    for (uint32_t i = 0; i < screen->snapshot->colony_count; i++)
        count += trouble_is_governors(screen, &screen->snapshot->colonies[i]);
    if (count > 0)
        finder_add(finder, (Concern){ICON_FREIGHTER, ORR_TONE_DIM,
                                     say_count(screen, "attention.waiting_for_ore", count),
                                     .opens = "economy"});
}

static bool is_advised(const Snapshot *snapshot, FleetId fleet)
{
    for (uint32_t i = 0; i < snapshot->suggestion_count; i++)
        if (snapshot->suggestions[i].command.fleet == fleet)
            return true;
    return false;
}

/* Warships at rest are on guard, and freighters at rest are in the pool. */
static void find_in_fleet(Finder *finder, const Fleet *fleet)
{
    Screen *screen = finder->screen;
    if (fleet_is_out_of_missiles(fleet) &&
        (fleet->order_count == 0 || fleet->orders[0].kind != ORDER_REFUEL)) {
        finder_add(finder,
                   (Concern){ICON_WARSHIP, ORR_TONE_WARNING,
                             say(screen, "attention.no_missiles", "fleet", fleet->name.text),
                             .place = place_of_fleet(fleet)});
        return;
    }
    bool has_work_to_do = fleet->stats.role == ROLE_SURVEY || fleet->stats.role == ROLE_COLONY;
    Area area = fleet->stats.role == ROLE_SURVEY ? AREA_SURVEY : AREA_SETTLING;
    bool governed = fleet->automated && has_work_to_do &&
                    screen->snapshot->empire.automation[area] == AUTOMATION_AUTO;
    if (fleet->order_count > 0 || fleet->activity != ACTIVITY_IDLE || governed ||
        is_advised(screen->snapshot, fleet->id))
        return;
    const char *key = fleet->fuel_kg == 0   ? "attention.no_fuel"
                      : fleet->needs_repair ? "attention.damaged"
                      : has_work_to_do      ? "attention.idle"
                                            : NULL;
    if (key)
        finder_add(
            finder,
            (Concern){symbol_of_role(fleet->stats.role),
                      fleet->fuel_kg == 0 || fleet->needs_repair ? ORR_TONE_WARNING : ORR_TONE_DIM,
                      say(screen, key, "fleet", fleet->name.text), .place = place_of_fleet(fleet)});
}

static uint64_t advice_hash(const Advice *advice)
{
    const Command *command = &advice->command;
    uint64_t kind = (uint64_t)command->kind << 56 ^ (uint64_t)command->fleet << 24;
    return orr_fields_hash(&name_fields, &advice->name,
                           orr_fields_hash(&place_fields, &advice->place, kind));
}

static void find_suggestions(Finder *finder)
{
    const Snapshot *snapshot = finder->screen->snapshot;
    for (uint32_t i = 0; i < snapshot->suggestion_count; i++) {
        const Advice *advice = &snapshot->suggestions[i];
        uint64_t hash = advice_hash(advice);
        bool dismissed = false;
        for (uint32_t at = 0; at < DISMISSED_LIMIT; at++)
            dismissed |= finder->hud->dismissed[at] == hash;
        if (!dismissed)
            finder_add(finder, (Concern){ICON_GOVERNOR, ORR_TONE_ACCENT,
                                         words_advice(finder->screen, advice),
                                         .place = advice->place, .advice = advice,
                                         .opens = advice->area == AREA_RESEARCH   ? "research"
                                                  : advice->area == AREA_BUILDING ? "colony"
                                                                                  : NULL});
    }
}

void concerns_dismiss(Hud *hud, const Advice *advice)
{
    hud->dismissed[hud->dismissed_count++ % DISMISSED_LIMIT] = advice_hash(advice);
}

/* The freight governor sees to those that the player has not aimed. */
static void find_unaimed_drivers(Finder *finder, const Colony *colony)
{
    Screen *screen = finder->screen;
    const Snapshot *snapshot = screen->snapshot;
    Place place = colony_place(colony);
    const Driver *driver = snapshot_driver(snapshot, place);
    bool is_governed = snapshot->empire.automation[AREA_FREIGHT] != AUTOMATION_MANUAL &&
                       (!driver || driver->automatic);
    bool is_aimed =
        driver && (driver->to == NO_BODY ||
                   snapshot_colony(snapshot, place_at(PLACE_BODY, place.system, driver->to)));
    if (!is_governed && !is_aimed && driver_rating(screen->rules, colony).count > 0)
        finder_add(finder,
                   (Concern){ICON_DRIVER, ORR_TONE_WARNING,
                             say(screen, "drivers.unaimed", "place", name_of_place(screen, place)),
                             .opens = "drivers", .place = place});
}

void concerns_find(Screen *screen, Hud *hud, Concerns *found)
{
    const Snapshot *snapshot = screen->snapshot;
    Finder finder = {screen, hud, found};
    found->count = 0;
    find_dangers(&finder);
    find_rivals(&finder);
    find_affairs(&finder);
    for (EmpireId other = 0; other < snapshot_contenders(snapshot); other++)
        find_unhauled_ore(&finder, other);
    for (uint32_t i = 0; i < snapshot->colony_count; i++) {
        find_at_colony(&finder, &snapshot->colonies[i]);
        find_unaimed_drivers(&finder, &snapshot->colonies[i]);
    }
    find_weak_navy(&finder);
    find_suggestions(&finder);
    find_fork(&finder);
    find_missing_ships(&finder);
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        find_in_fleet(&finder, &snapshot->fleets[i]);
    find_governors_stalls(&finder);
}
