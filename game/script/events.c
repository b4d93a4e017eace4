/* An event as the table that a listener is given. */
#include "game/script/things.h"

static void set_text(lua_State *lua, const char *key, const char *text)
{
    if (!text || !text[0])
        return;
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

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

static void set_place(lua_State *lua, const Runner *runner, const Event *event)
{
    const Sim *sim = sim_of(runner->host);
    SystemId here = orr_system_index(runner->host);
    SystemId id = here != ORR_SHARED                ? here
                  : event->place.kind != PLACE_NONE ? event->place.system
                                                    : NO_SYSTEM;
    if (id >= sim->atlas->system_count)
        return;
    OrrSystem *system = orr_pulse_system(sim->pulse, id);
    set_thing(lua, "system", (Thing){.kind = THING_SYSTEM, .system = id});
    set_entity(lua, system, find_colony(system, event->place, NO_EMPIRE).entity, THING_COLONY);
    set_entity(lua, system, find_fleet(system, event->fleet).entity, THING_FLEET);
    if (event->place.kind == PLACE_BODY && event->place.system == id) {
        thing_push_body_name(lua, id, event->place.index);
        lua_setfield(lua, -2, "place");
    }
}

int script_push_event(lua_State *lua, Runner *runner)
{
    const Sim *sim = sim_of(runner->host);
    const PendingEvent *pending = runner->arguments;
    const Event *event = &pending->event;
    const EventDef *def = event_def(event->kind);
    EmpireId empire = def->is_public ? event->empire : pending->empire;
    lua_newtable(lua);
    set_text(lua, "kind", event_kinds.names[event->kind]);
    if (empire < sim->empire_count)
        set_thing(lua, "empire", (Thing){.kind = THING_EMPIRE, .index = empire});
    if (def->has_other && event->empire < sim->empire_count)
        set_thing(lua, "other", (Thing){.kind = THING_EMPIRE, .index = event->empire});
    set_text(lua, "fleet_name", name_in_words(sim->rules, &event->fleet_name).text);
    set_text(lua, "name", name_in_words(sim->rules, &event->name).text);
    set_text(lua, "item", event_item_id(sim->rules, event));
    set_text(lua, "reason", event->reason ? reason_name(sim->rules, event->reason).text : NULL);
    lua_pushinteger(lua, event->amount);
    lua_setfield(lua, -2, "amount");
    set_place(lua, runner, event);
    return 1;
}
