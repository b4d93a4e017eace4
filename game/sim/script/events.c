/* An event as the table that a listener is given. */
#include "game/sim/script/things.h"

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

static const char *item_id(const Rules *rules, const Event *event)
{
    uint32_t item = (uint32_t)event->item;
    switch (event->kind) {
    case EVENT_ORDER_FAILED: return item < ORDER_KIND_COUNT ? order_kind_names[item] : NULL;
    case EVENT_ANOMALY: return item < rules->anomaly_count ? rules->anomalies[item].id : NULL;
    case EVENT_ORE_EXHAUSTED: return item < GOOD_COUNT ? good_names[item] : NULL;
    case EVENT_RESEARCHED: return item < rules->tech_count ? rules->techs[item].id : NULL;
    default: return NULL;
    }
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
    const Notice *notice = runner->arguments;
    const Event *event = &notice->event;
    /* From EVENT_EMPIRE_FELL on they are news, which goes to the player but is about another. */
    bool is_news = event->kind >= EVENT_EMPIRE_FELL;
    bool has_other =
        event->kind >= EVENT_FIRST_CONTACT && event->kind != EVENT_FLEET_LOST && !is_news;
    EmpireId empire = is_news ? event->empire : notice->empire;
    lua_newtable(lua);
    set_text(lua, "kind", event_kind_names[event->kind]);
    if (empire < sim->empire_count)
        set_thing(lua, "empire", (Thing){.kind = THING_EMPIRE, .index = empire});
    if (has_other && event->empire < sim->empire_count)
        set_thing(lua, "other", (Thing){.kind = THING_EMPIRE, .index = event->empire});
    set_text(lua, "fleet_name", event->fleet_name);
    set_text(lua, "name", event->name);
    set_text(lua, "item", item_id(sim->rules, event));
    set_text(lua, "reason", event->reason ? reason_names[event->reason] : NULL);
    lua_pushinteger(lua, event->amount);
    lua_setfield(lua, -2, "amount");
    set_place(lua, runner, event);
    return 1;
}
