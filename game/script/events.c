/* An event as the table that a listener is given. */
#include "game/script/api.h"
#include "game/script/running.h"

/* clang-format off */
const Shape event_shape = {"Event", "What a listener is given. A key is there where it applies.",
    (const Key[]){
        {"kind", "EventKind", "Its name.", NULL},
        {"empire", "Empire", "Whom it happened to.", NULL},
        {"other", "Empire?", "The other empire that it concerns.", NULL},
        {"system", "System?", "Where.", NULL},
        {"body", "Body?", "At which body.", NULL},
        {"place", "string?", "That body's name.", NULL},
        {"colony", "Colony?", "The colony there.", NULL},
        {"fleet", "Fleet?", "The fleet, if it still exists.", NULL},
        {"fleet_name", "string?", "Its name.", NULL},
        {"person", "Person?", "Whom it is about. One who has died or retired can still be read.", NULL},
        {"item", "string?", "The id of the technology, story, order or the like. One of your own mod's has no `my-mod:`.", NULL},
        {"choice", "string?", "The id of the answer to a story.", NULL},
        {"name", "string?", "Of the building or the design.", NULL},
        {"reason", "string?", "Why something failed.", NULL},
        {"amount", "integer", "How much or how many.", NULL},
        {0}}};
/* clang-format on */

static void set_thing(lua_State *lua, const char *key, Thing thing)
{
    thing_push(lua, thing);
    lua_setfield(lua, -2, key);
}

static void set_entity(lua_State *lua, OrrSystem *system, OrrEntity entity, ThingKind kind)
{
    Thing thing;
    if (thing_of(system, entity, kind, &thing))
        set_thing(lua, thing_names[kind], thing);
}

static void set_place(lua_State *lua, const Call *call, const Event *event)
{
    const Sim *sim = sim_of(call->host);
    SystemId here = orr_system_index(call->host);
    SystemId id = here != ORR_SHARED                ? here
                  : event->place.kind != PLACE_NONE ? event->place.system
                                                    : NO_SYSTEM;
    if (id >= sim->atlas->system_count)
        return;
    OrrSystem *system = orr_pulse_system(sim->pulse, id);
    set_thing(lua, "system", system_thing(id));
    set_entity(lua, system, find_colony(system, event->place, NO_EMPIRE).entity, THING_COLONY);
    set_entity(lua, system, find_fleet(system, event->fleet).entity, THING_FLEET);
    if (event->place.kind == PLACE_BODY && event->place.system == id) {
        set_thing(lua, "body", body_thing(id, event->place.index));
        thing_push_name(lua, body_thing(id, event->place.index));
        lua_setfield(lua, -2, "place");
    }
}

void events_call(lua_State *lua, Call *call)
{
    const Sim *sim = sim_of(call->host);
    const PendingEvent *pending = call->context;
    const Event *event = &pending->event;
    const EventDef *def = event_def(event->kind);
    const char *item = event_item_id(sim->rules, event);
    EmpireId empire = def->is_public ? event->empire : pending->empire;
    lua_newtable(lua);
    script_set_text(lua, "kind", event_kinds.names[event->kind]);
    if (empire < sim->empire_count)
        set_thing(lua, "empire", empire_thing(empire));
    if (def->has_other && event->empire < sim->empire_count)
        set_thing(lua, "other", empire_thing(event->empire));
    script_set_text(lua, "fleet_name", name_untranslated(sim->rules, &event->fleet_name).text);
    script_set_text(lua, event->kind == EVENT_STORY_ANSWERED ? "choice" : "name",
                    name_untranslated(sim->rules, &event->name).text);
    script_set_text(lua, "item", item ? script_own_id(lua, item) : NULL);
    script_set_text(lua, "reason",
                    event->reason ? reason_name(sim->rules, event->reason).text : NULL);
    script_set_integer(lua, "amount", event->amount);
    thing_push_person(lua, pending->empire, event->person);
    lua_setfield(lua, -2, "person");
    set_place(lua, call, event);
    call_with_date(lua, call, 1, 0);
}
