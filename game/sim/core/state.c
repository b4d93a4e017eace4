/* The components of the logs, and of scripts. */
#include "game/content/kinds.h"
#include "game/sim/core/check.h"
#include "game/sim/core/restore.h"
#include "game/sim/galaxy/ground.h"

#include <stdlib.h>
#include <string.h>

/* From a mod's script. */
EVENT(EVENT_MESSAGE, "message", TOPIC_OTHER, .icon = ICON_BELL, .urgency = URGENCY_NOTIFY,
      .sound = "alerts/message", .alert = ALERT_WARNING, .is_log_only = true);
/* The name is that of the processor that was stopped. */
EVENT(EVENT_SCRIPT_FAULT, "script_fault", TOPIC_OTHER, .icon = ORR_ICON_WARNING, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/script_fault", .alert = ALERT_WARNING,
      .is_log_only = true);

static const char *say_if_typed(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->amount ? ".typed" : "";
}

/* The amount is its number. */
EVENT(EVENT_STORY, "story", TOPIC_OTHER, .icon = ICON_BELL, .urgency = URGENCY_STOP,
      .sound = "alerts/story", .alert = ALERT_WARNING, .declared = "stories");
/* The name is the id of the choice. */
EVENT(EVENT_STORY_ANSWERED, "story_answered", TOPIC_OTHER, .icon = ORR_ICON_CHECK,
      .sound = "alerts/story_answered", .declared = "stories");
EVENT(EVENT_ACTION_TAKEN, "action_taken", TOPIC_OTHER, .icon = ORR_ICON_CHECK, .tone = TONE_MINOR,
      .sound = "alerts/action_taken", .declared = "actions");
/* The amount is 1 for a line that was typed, and 0 for what it printed. */
EVENT(EVENT_CONSOLE, "console", TOPIC_OTHER, .icon = ORR_ICON_SETTINGS, .tone = TONE_MINOR,
      .is_log_only = true, .variant = say_if_typed);
/* These two are never in a log. The text of the second is the mod that is to hear it. */
EVENT(EVENT_CAMPAIGN_STARTED, "campaign_started", TOPIC_OTHER, .is_unlogged = true);
EVENT(EVENT_MOD_ADDED, "mod_added", TOPIC_OTHER, .is_unlogged = true);

/* clang-format off */
static ORR_FIELDS(event_fields, Event,
    {ORR_FIELD(Event, date), A_DATE},
    {ORR_FIELD(Event, kind), .names = event_kinds.names},
    {ORR_FIELD(Event, audience)},
    {ORR_FIELD(Event, reason), A_REASON},
    {ORR_FIELD(Event, place), .table = &place_fields},
    {ORR_FIELD(Event, fleet)},
    {ORR_FIELD(Event, person)},
    {ORR_FIELD(Event, empire)},
    {ORR_FIELD(Event, item), .saved_as = "event_items"},
    {ORR_FIELD(Event, amount), EITHER_SIGN},
    {ORR_FIELD(Event, routine)},
    {ORR_FIELD(Event, fleet_name), .table = &name_fields},
    {ORR_FIELD(Event, name), .table = &name_fields},
    {ORR_FIELD(Event, key)},
    {ORR_FIELD(Event, text)},
    {ORR_FIELD(Event, continues)});

static ORR_FIELDS(saved_fields, Saved,
    {ORR_FIELD_VECTOR(Saved, values, count, SAVED_ROOM), .table = &saved_value_fields});

static ORR_FIELDS(pending_event_fields, PendingEvent,
    {ORR_FIELD(PendingEvent, empire)},
    {ORR_FIELD(PendingEvent, event), .table = &event_fields},
    {ORR_FIELD(PendingEvent, is_an_echo)});

static ORR_FIELDS(halt_fields, Halt,
    {ORR_FIELD(Halt, name)},
    {ORR_FIELD(Halt, fingerprint)});
/* clang-format on */

static const char *event_fault(const Sim *sim, const Event *event)
{
    return is_place(sim, event->place) && is_empire_or_none(sim, event->empire) &&
                   is_empire(sim, event->audience) &&
                   (!event_def(event->kind)->item || event_item_id(sim->rules, event))
               ? NULL
               : "it tells of something that does not exist";
}

static const char *check_event(OrrSystem *system, OrrEntity entity)
{
    return event_fault(sim_of(system), orr_entity_get(system, entity, HAS_EVENT));
}

static const char *check_pending_event(OrrSystem *system, OrrEntity entity)
{
    const PendingEvent *pending = orr_entity_get(system, entity, HAS_PENDING_EVENT);
    return is_empire(sim_of(system), pending->empire) ? event_fault(sim_of(system), &pending->event)
                                                      : "it is for an empire that does not exist";
}

static const char *check_story(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    Story *story = orr_entity_get(system, entity, HAS_STORY);
    int32_t index = rules_find(sim->rules, "stories", story->id);
    if (index != NO_RECORD)
        memcpy(story->id, sim->rules->stories[index].id, sizeof story->id);
    bool exists = is_empire(sim, story->empire) && is_place(sim, story->about.place);
    for (uint32_t i = 0; i < story->value_count; i++)
        exists = exists && is_empire(sim, story->values[i].empire) &&
                 is_place(sim, story->values[i].place.place);
    return exists ? NULL : "it tells of something that does not exist";
}

static int by_number(const void *one, const void *other)
{
    uint32_t a = ((const Story *)one)->number, b = ((const Story *)other)->number;
    return (a > b) - (a < b);
}

static void see_stories(Observer *observer)
{
    const Sim *sim = observer->sim;
    Snapshot *snapshot = observer->snapshot;
    OrrComponents all = orr_system_components(orr_pulse_system(sim->pulse, ORR_SHARED), HAS_STORY);
    if (all.count == 0)
        return;
    Story *stories = observer_copy(observer, all.items, all.count, sizeof *stories);
    for (uint32_t i = 0; i < all.count; i++)
        if (stories[i].empire == observer->viewer &&
            rules_find(sim->rules, "stories", stories[i].id) != NO_RECORD)
            stories[snapshot->story_count++] = stories[i];
    for (uint32_t i = 0; i < snapshot->story_count; i++)
        if (!charts_of(sim, observer->viewer)[stories[i].about.place.system].visited)
            stories[i].about = (Subject){0};
    qsort(stories, snapshot->story_count, sizeof *stories, by_number);
    snapshot->stories = stories;
}

Place saved_seen_at(const OrrSystem *system, OrrEntity entity, EmpireId viewer)
{
    SystemId id = orr_system_index(system);
    const Fleet *fleet = orr_entity_get(system, entity, HAS_FLEET);
    const Colony *colony = orr_entity_get(system, entity, HAS_COLONY);
    const Ground *ground = orr_entity_get(system, entity, HAS_GROUND);
    if (fleet)
        return fleet->owner == viewer ? place_at(PLACE_FLEET, id, fleet->id) : (Place){0};
    if (!ground)
        return place_at(PLACE_SYSTEM, id, 0);
    return (colony ? colony->owner == viewer : (ground->surveyed_by & empire_bit(viewer)) != 0)
               ? site_place(&ground->site)
               : (Place){0};
}

static Saved copy_saved(const Observer *observer, const Saved *saved)
{
    Saved copy = saved ? *saved : (Saved){0};
    if (saved)
        observer_keep(observer, &saved_fields, &copy);
    return copy;
}

static void see_saved(Observer *observer)
{
    if (!observer->for_screens)
        return;
    Snapshot *snapshot = observer->snapshot;
    const OrrSystem *shared = orr_pulse_system(observer->sim->pulse, ORR_SHARED);
    OrrEntity empire = orr_system_components(shared, HAS_EMPIRE).entities[observer->viewer],
              galaxy = orr_system_components(shared, HAS_GAME).entities[0];
    snapshot->empire_saved = copy_saved(observer, orr_entity_get(shared, empire, HAS_SAVED));
    snapshot->galaxy_saved = copy_saved(observer, orr_entity_get(shared, galaxy, HAS_SAVED));
    SavedAt *seen =
        orr_arena_alloc(observer->arena, observer_count(observer, HAS_SAVED), sizeof *seen);
    for (uint32_t at = 0; at < observer->count; at++) {
        OrrComponents all = orr_system_components(observer->systems[at], HAS_SAVED);
        for (uint32_t i = 0; i < all.count; i++) {
            Place place = saved_seen_at(observer->systems[at], all.entities[i], observer->viewer);
            if (place.kind != PLACE_NONE)
                seen[snapshot->saved_count++] =
                    (SavedAt){place, copy_saved(observer, (const Saved *)all.items + i)};
        }
    }
    snapshot->saved = seen;
}

static void restore_saved_on(OrrSystem *system, OrrEntity entity, const Saved *saved)
{
    if (saved->count > 0)
        restore_copy(&saved_fields, orr_entity_add(system, entity, HAS_SAVED), saved);
}

static void restore_saved(Restorer *restorer)
{
    const Snapshot *snapshot = restorer->snapshot;
    OrrSystem *shared = restorer->shared;
    restore_saved_on(shared, orr_system_components(shared, HAS_GAME).entities[0],
                     &snapshot->galaxy_saved);
    restore_saved_on(shared, orr_system_components(shared, HAS_EMPIRE).entities[restorer->viewer],
                     &snapshot->empire_saved);
    for (const SavedAt *at = snapshot->saved; at < snapshot->saved + snapshot->saved_count; at++) {
        OrrSystem *system = restorer_system(restorer, at->place.system);
        restore_saved_on(system,
                         at->place.kind == PLACE_FLEET ? find_fleet(system, at->place.index).entity
                         : at->place.kind == PLACE_BODY
                             ? ground_entity(system, at->place.index)
                             : orr_system_components(system, HAS_STAR).entities[0],
                         &at->saved);
    }
}

/* Every log has been told of those in the shared system. */
static void see_halts(Observer *observer)
{
    if (!observer->for_screens)
        return;
    OrrComponents all =
        orr_system_components(orr_pulse_system(observer->sim->pulse, ORR_SHARED), HAS_HALT);
    Halt *known = observer_keep_aside(observer, HAS_HALT, all.count, sizeof *known);
    for (uint32_t i = 0; i < all.count; i++)
        known[i] = ((const Halt *)all.items)[i];
}

static void restore_halts(Restorer *restorer)
{
    Aside aside = restorer_aside(restorer, HAS_HALT);
    for (uint32_t i = 0; i < aside.count; i++)
        *(Halt *)add_entity_with(restorer->shared, HAS_HALT) = ((const Halt *)aside.items)[i];
}

COMPONENT(HAS_STORY, &story_fields, IN_ANY_SYSTEM, .check = check_story, .observe = see_stories);
COMPONENT(HAS_EVENT, &event_fields, IN_ANY_SYSTEM, .check = check_event);
COMPONENT(HAS_SAVED, &saved_fields, IN_ANY_SYSTEM, .allows = ALL_COMPONENTS, .observe = see_saved,
          .restore = restore_saved);
COMPONENT(HAS_PENDING_EVENT, &pending_event_fields, IN_ANY_SYSTEM, .allows = BIT(HALT),
          .check = check_pending_event);
COMPONENT(HAS_HALT, &halt_fields, IN_ANY_SYSTEM, .allows = BIT(PENDING_EVENT), .observe = see_halts,
          .restore = restore_halts);
