/* The names of things, and events and orders put into words. Main thread only. */
#include "game/client/screen.h"
#include "game/client/widgets/features.h"
#include "game/content/kinds.h"
#include "game/content/traits.h"

#include <stdlib.h>
#include <string.h>

const char *name_of_good(Screen *screen, Good good)
{
    return say_name(screen, "good", screen->rules->goods[good].id);
}

const char *name_of_system(Screen *screen, SystemId system)
{
    if (!screen->atlas || system >= screen->atlas->system_count)
        return say(screen, "name.unknown_system");
    return screen->atlas->systems[system].name;
}

static const char *name_of_body(Screen *screen, Place place)
{
    const StarSystem *system = &screen->atlas->systems[place.system];
    if (place.index < system->body_count)
        return system->bodies[place.index].name;
    if (place.index - system->body_count >= system->belt_body_count)
        return say(screen, "name.nowhere");
    Body scratch;
    return words_format(screen, "%s", atlas_body(system, place.index, &scratch)->name);
}

static const char *name_of_point(Screen *screen, Place place)
{
    const SystemView *view = snapshot_system(screen->snapshot, place.system);
    const char *letter = words_format(screen, "%c", 'A' + (int)(place.index % POINT_LIMIT));
    if (!view || place.index >= view->point_count)
        return say(screen, "name.point", "letter", letter);
    const Point *point = &view->points[place.index];
    if (point->kind == POINT_GATE)
        return say(screen, "name.gate");
    if (point->kind == POINT_JUMP && point->leads_to != NO_SYSTEM)
        return say(screen, "name.jump_to", "system", name_of_system(screen, point->leads_to));
    return say(screen, point->kind == POINT_JUMP ? "name.jump_point" : "name.point", "letter",
               letter);
}

static const char *name_of_fleet(Screen *screen, Place place)
{
    const Fleet *fleet = snapshot_fleet(screen->snapshot, place.index);
    if (fleet)
        return fleet->name.text;
    const Contact *contact = snapshot_contact(screen->snapshot, place);
    if (!contact)
        return say(screen, "name.lost_contact");
    if (!screen->snapshot->standings[contact->owner].name.text[0])
        return say(screen, "name.unknown_contact");
    return say(screen, "name.contact", "empire", name_of_empire(screen, contact->owner));
}

const char *name_of_place(Screen *screen, Place place)
{
    if (!screen->snapshot || place.system >= screen->atlas->system_count)
        return say(screen, "name.nowhere");
    switch (place.kind) {
    case PLACE_SYSTEM: return name_of_system(screen, place.system);
    case PLACE_BODY: return name_of_body(screen, place);
    case PLACE_POINT: return name_of_point(screen, place);
    case PLACE_FLEET: return name_of_fleet(screen, place);
    case PLACE_SPACE: return say(screen, "name.space");
    default: return say(screen, "name.nowhere");
    }
}

const char *name_of_place_from(Screen *screen, Place place, SystemId from)
{
    const char *name = name_of_place(screen, place);
    if (place.system == from || place.kind == PLACE_NONE || place.kind == PLACE_SYSTEM ||
        (place.kind == PLACE_BODY && strstr(name, name_of_system(screen, place.system))))
        return name;
    return say(screen, "name.in_system", "place", name, "system",
               name_of_system(screen, place.system));
}

const char *name_of_empire(Screen *screen, EmpireId empire)
{
    const Snapshot *snapshot = screen->snapshot;
    if (!snapshot || empire >= snapshot->empire.empire_count ||
        !snapshot->standings[empire].name.text[0])
        return say(screen, "name.unknown_empire");
    return snapshot->standings[empire].name.text;
}

const char *words_append(Screen *screen, const char *list, const char *next)
{
    return list[0] ? say(screen, "list.and", "first", list, "next", next) : next;
}

const char *features_names(Screen *screen, const Site *site, bool found_only)
{
    const char *names = "";
    for (uint32_t i = 0; i < site->traits.count; i++) {
        const TraitDef *def = &screen->rules->traits[site->traits.items[i].trait];
        if (!found_only || whereabouts_exist(&def->found))
            names = words_append(screen, names, def->name);
    }
    return names;
}

const char *words_with_ships(Screen *screen, const char *name, int64_t ships)
{
    return ships > 1
               ? say(screen, "fleets.counted", "name", name, "count", units_whole(screen, ships))
               : name;
}

const char *words_reason(Screen *screen, Reason reason)
{
    Good good = reason_good(screen->rules, reason);
    ReasonName name = reason_name(screen->rules, reason);
    if (good == NO_RECORD)
        return say_name(screen, "reason", name.text);
    return say(screen, words_key(screen, "reason", name.text, "reason.lacks"), "good",
               name_of_good(screen, good));
}

bool words_join_event(Screen *screen, Event *event)
{
    LongTexts *kept = &screen->long_texts;
    bool is_declared = event_def(event->kind)->declared;
    if (!event->continues && !kept->unfinished &&
        !(is_declared && strstr(event->text, PHRASE_NAME)))
        return true;
    kept->unfinished =
        orr_arena_join(&kept->arena, kept->unfinished ? kept->unfinished : "", event->text, "");
    if (event->continues)
        return false;
    kept->texts = orr_grow(kept->texts, &kept->capacity, kept->count + 1, sizeof *kept->texts);
    kept->texts[kept->count] = kept->unfinished;
    if (is_declared) /* a story's id is followed by its values */
        orr_text_format(event->text, sizeof event->text, "%.*s",
                        (int)strcspn(kept->unfinished, PHRASE_NAME), kept->unfinished);
    kept->unfinished = NULL;
    /* A line with a long text has no other use for these. */
    event->item = (int32_t)kept->count++;
    event->continues = true;
    return true;
}

void words_forget_events(Screen *screen)
{
    orr_arena_release(&screen->long_texts.arena);
    free(screen->long_texts.texts);
    screen->long_texts = (LongTexts){0};
}

const char *words_event_text(Screen *screen, const Event *event)
{
    const char *text = event->continues ? screen->long_texts.texts[event->item] : event->text;
    return language_say(screen->rules, text, &screen->scratch);
}

const StoryDef *words_find_story(const Screen *screen, const char *id)
{
    int32_t index = rules_find(screen->rules, "stories", id);
    return index == NO_RECORD ? NULL : &screen->rules->stories[index];
}

static const char *fill_story(Screen *screen, const char *text, Place place, const char *values)
{
    return language_fill_blanks(
        screen->rules, text, values,
        (const char *const[]){"place", name_of_place(screen, place), "empire",
                              name_of_empire(screen, screen_empire(screen)), NULL},
        &screen->scratch);
}

const char *words_story(Screen *screen, const char *text, const Story *story)
{
    StoryBlanks blanks = story_blanks(story);
    return fill_story(screen, text, story->about.place, blanks.text);
}

const char *words_logged_story(Screen *screen, const char *text, const Event *event)
{
    const char *whole = event->continues ? screen->long_texts.texts[event->item] : "";
    return fill_story(screen, text, event->place, whole + strcspn(whole, PHRASE_NAME));
}

/* The title or the label of something that a script declares, or its id if that is no more. */
static const char *declared_name(Screen *screen, const char *kind, const char *id)
{
    int32_t index = rules_find(screen->rules, kind, id);
    return index == NO_RECORD ? words_format(screen, "%s", id)
                              : records_name(rules_records(screen->rules, kind), index);
}

const char *words_order_name(Screen *screen, const Order *order)
{
    return order->script[0] ? declared_name(screen, "script_orders", order->script)
                            : say_name(screen, "order", order_kinds.names[order->kind]);
}

const char *words_fleet_brief(Screen *screen, const Fleet *fleet)
{
    if (fleet->order_count > 0 && fleet->activity != ACTIVITY_FIGHTING)
        return words_order_name(screen, &fleet->orders[0]);
    return say_name(screen, "activity", activity_names[fleet->activity]);
}

const char *words_order_about(Screen *screen, const Order *order)
{
    const ScriptOrderDef *def = order_script(screen->rules, order);
    return def ? def->description
               : say_name(screen, "fleets.about", order_kinds.names[order->kind]);
}

/* What fills the blank {name}. */
static const char *event_name(Screen *screen, const Event *event)
{
    const StoryDef *story =
        event->kind == EVENT_STORY_ANSWERED ? words_find_story(screen, event->text) : NULL;
    for (uint32_t i = 0; story && i < story->choice_count; i++)
        if (strcmp(story->choices[i].id, event->name.text) == 0)
            return words_logged_story(screen, story->choices[i].label, event);
    return event->name.text;
}

static const char *list_terms(Screen *screen, int64_t kinds)
{
    const char *text = "";
    for (TermKind kind = TERM_KIND_COUNT; kind-- > 0;)
        if (kinds >> kind & 1)
            text =
                words_append(screen, text, say_name(screen, "term_about", term_kind_names[kind]));
    return text;
}

/* What fills the blank {item}. */
static const char *event_item(Screen *screen, const Event *event)
{
    static const char *const groups[][2] = {
        {"orders", "order"}, {"goods", "good"}, {"victories", "victory"}};
    const EventDef *def = event_def(event->kind);
    const char *id = event_item_id(screen->rules, event);
    if (id == event->text)
        return words_logged_story(
            screen, declared_name(screen, def->declared ? def->declared : "script_orders", id),
            event);
    for (size_t i = 0; id && i < ORR_COUNT(groups); i++)
        if (strcmp(def->item, groups[i][0]) == 0)
            return say_name(screen, groups[i][1], id);
    switch (def->amount) {
    case SHOWS_TONNES: return units_tonnes(screen, (double)event->amount);
    case SHOWS_YEARS: return units_duration(screen, (double)event->amount * (double)ORR_YEAR);
    case SHOWS_FORCE:
        return say(screen, "event.force", "ships", say_count(screen, "count.ship", event->amount),
                   "strength", units_number(screen, event->item));
    case SHOWS_COUNT: return units_whole(screen, event->amount);
    case SHOWS_DAYS: return units_duration(screen, (double)event->amount * (double)ORR_DAY);
    case SHOWS_TERMS: return list_terms(screen, event->amount);
    case SHOWS_NOTHING: break;
    }
    Name name = id ? name_after(def->item, id) : name_typed("");
    return words_format(screen, "%s", name_in_words(screen->rules, &name).text);
}

/* A jump point is named for where it leads, which is no way to say where a fleet is. */
static const char *name_of_event_place(Screen *screen, const Event *event)
{
    Place place = event->place;
    const SystemView *view = screen->snapshot && place.kind == PLACE_POINT
                                 ? snapshot_system(screen->snapshot, place.system)
                                 : NULL;
    if (!view || place.index >= view->point_count ||
        view->points[place.index].leads_to == NO_SYSTEM)
        return name_of_place(screen, place);
    return say(screen, "name.jump_in", "system", name_of_system(screen, place.system), "other",
               name_of_system(screen, view->points[place.index].leads_to));
}

static const char *with_features(Screen *screen, const char *line, Place place)
{
    const Site *site = screen->snapshot ? snapshot_site(screen->snapshot, place) : NULL;
    const char *names = site ? features_names(screen, site, true) : "";
    return names[0] ? say(screen, "event.with_features", "line", line, "features", names) : line;
}

/* With what the other empire says to it, if its voice has words for that. They are the same
 * whatever the reason, which ends the key. */
static const char *with_voice(Screen *screen, const Event *event, const char *key, const char *news)
{
    const Snapshot *snapshot = screen->snapshot;
    if (!snapshot || event->empire >= snapshot->empire.empire_count ||
        event->empire == event->audience || !event_def(event->kind)->has_other ||
        snapshot->standings[event->empire].record == NO_RECORD || !strchr(key, '.'))
        return news;
    const char *ending = strchr(key, '.'), *why = strstr(ending, ".why.");
    const char *words = language_find(
        screen->rules->language,
        words_format(screen, "voice.%s%.*s",
                     screen->rules->empires[snapshot->standings[event->empire].record].voice,
                     (int)(why ? (size_t)(why - ending) : strlen(ending)), ending));
    return words ? say(screen, "event.with_voice", "news", news, "words", words) : news;
}

const char *words_event(Screen *screen, const Event *event)
{
    const EventDef *def = event_def(event->kind);
    const char *variant = def->is_a_gain && event->empire == event->audience ? ".ours"
                          : def->variant ? def->variant(event, screen->snapshot)
                                         : "";
    const char *key =
        event->key[0] ? event->key : words_format(screen, "event.%s%s", def->id.name, variant);
    const char *news =
        say(screen, key, "fleet", event->fleet_name.text, "name", event_name(screen, event),
            "place", name_of_event_place(screen, event), "system",
            name_of_system(screen, event->place.system), "empire",
            name_of_empire(screen, event->empire), "reason", words_reason(screen, event->reason),
            "item", event_item(screen, event), "text", words_event_text(screen, event));
    if (def->lists_features)
        news = with_features(screen, news, event->place);
    return with_voice(screen, event, key, news);
}

const char *words_advice(Screen *screen, const Advice *advice)
{
    const Fleet *fleet = snapshot_fleet(screen->snapshot, advice->command.fleet);
    return say(screen, advice->why, "place", name_of_place(screen, advice->place), "name",
               advice->name.text, "fleet", fleet ? fleet->name.text : "");
}

const char *words_order(Screen *screen, const Order *order, SystemId from)
{
    Place place = order->place;
    if (order_def(order->kind)->covers_system)
        place = place_at(PLACE_SYSTEM, place.system, 0);
    const char *variant = "", *design = "";
    if (order->kind == ORDER_SURVEY && place.kind == PLACE_SYSTEM)
        variant = ".system";
    const SystemView *view = snapshot_system(screen->snapshot, place.system);
    if (order->kind == ORDER_JUMP && view && place.index < view->point_count &&
        view->points[place.index].leads_to != NO_SYSTEM) {
        variant = ".known";
        place = place_at(PLACE_SYSTEM, view->points[place.index].leads_to, 0);
    }
    if (order->kind == ORDER_ATTACK && place.kind == PLACE_FLEET &&
        !snapshot_contact(screen->snapshot, place)) {
        variant = ".lost";
        place = place_at(PLACE_SYSTEM, place.system, 0);
    }
    if (order_def(order->kind)->takes_design && order->design < screen->snapshot->design_count)
        design = screen->snapshot->designs[order->design].name.text;
    return say(screen,
               words_format(screen, "order_at.%s%s", order_kinds.names[order->kind], variant),
               "place",
               place.kind == PLACE_NONE ? say(screen, "name.nearest_colony")
                                        : name_of_place_from(screen, place, from),
               "design", design, "order", words_order_name(screen, order));
}

const char *words_fleet_status(Screen *screen, const Fleet *fleet)
{
    if (fleet->activity == ACTIVITY_FIGHTING || fleet->activity == ACTIVITY_JUMPING)
        return say_name(screen, "activity", activity_names[fleet->activity]);
    if (fleet->order_count > 0)
        return words_order(screen, &fleet->orders[0], fleet->system);
    if (fleet->activity != ACTIVITY_IDLE)
        return say_name(screen, "activity", activity_names[fleet->activity]);
    if (fleet->at.kind == PLACE_BODY || fleet->at.kind == PLACE_POINT)
        return say(screen, "status.idle_at", "place", name_of_place(screen, fleet->at));
    return say(screen, "status.idle_in", "system", name_of_system(screen, fleet->system));
}

const char *words_voyage(Screen *screen, const Voyage *voyage)
{
    if (voyage->refusal)
        return words_reason(screen, voyage->refusal);
    bool has_long_work = voyage->done - voyage->arrival >= 10 * ORR_DAY;
    return say(screen,
               voyage->runs_dry ? "voyage.dry"
               : has_long_work  ? "voyage.long"
                                : "voyage.brief",
               "done", units_date(screen, voyage->done), "date",
               units_date(screen, voyage->arrival), "fuel",
               units_tonnes(screen, (double)voyage->fuel_kg / 1000));
}

const char *words_figures(Screen *screen, const PartDef *part, bool all)
{
    const char *text = "";
    for (uint32_t i = all ? 0 : FIRST_MODDED_FIGURE; i < screen->rules->figure_count; i++) {
        if (part->figures[i] == 0)
            continue;
        const char *one = say(screen, "figure.amount", "name",
                              say_name(screen, "figure", screen->rules->figures[i].id), "amount",
                              units_number(screen, (double)part->figures[i]));
        text = words_append(screen, text, one);
    }
    return text;
}

const char *words_bonuses(Screen *screen, const int32_t bonus[MODIFIER_LIMIT])
{
    const char *text = "";
    for (int i = 0; i < (int)screen->rules->modifier_count; i++) {
        if (bonus[i] == 0)
            continue;
        const char *one = say(screen, "bonus.amount", "amount", units_bonus(screen, i, bonus[i]),
                              "name", say_name(screen, "bonus", screen->rules->modifiers[i].id));
        text = words_append(screen, text, one);
    }
    return text;
}
