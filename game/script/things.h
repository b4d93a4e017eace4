/* The game as scripts hold it. A thing is a light userdata, so it costs no memory, equals itself
 * and can be a key. A call sees the truth or, if it has a snapshot, only that. The functions that
 * take a lua_State raise Lua errors. */
#pragma once

#include "game/content/hints.h"
#include "game/script/runner.h"

#define OF(kind) (1u << THING_##kind)
#define OF_ANY ((1u << THING_KIND_COUNT) - 1)
/* Those that are somewhere in a system. */
#define OF_LOCATED (OF(COLONY) | OF(FLEET) | OF(BODY) | OF(POINT) | OF(CONTACT))

/* Gives things their metatable. */
void things_open(lua_State *lua);

static inline Thing system_thing(SystemId system)
{
    return (Thing){.kind = THING_SYSTEM, .system = system};
}

static inline Thing empire_thing(EmpireId empire)
{
    return (Thing){.kind = THING_EMPIRE, .index = empire};
}

static inline Thing body_thing(SystemId system, BodyId body)
{
    return (Thing){THING_BODY, system, .index = body};
}

int thing_push(lua_State *lua, Thing thing);
/* Adds to the list on top of the stack. */
void thing_append(lua_State *lua, Thing thing);
/* `kinds` has a bit for each that will do. */
Thing thing_check(lua_State *lua, int argument, uint32_t kinds);

/* The thing that an entity is. False if it is not of that kind. */
bool thing_of(OrrSystem *system, OrrEntity entity, ThingKind kind, Thing *thing);

/* ---- What a call can see ---- */

/* It fails while the scripts load, when there is no game yet. */
const Call *script_call(lua_State *lua);
const Rules *script_rules(lua_State *lua);
const Atlas *script_atlas(lua_State *lua);
/* The mod whose script is loading, or whose function was called. */
const char *script_mod(lua_State *lua);
/* The truth, for a call with no snapshot. The second fails if the system is out of its reach. */
Sim *script_sim(lua_State *lua);
OrrSystem *script_system(lua_State *lua, SystemId system);
/* Fails in a call that reaches only one system. */
void script_need_galaxy(lua_State *lua, const char *what);

const Colony *thing_colony(lua_State *lua, int argument);
const Fleet *thing_fleet(lua_State *lua, int argument);   /* of a fleet or a ship */
const Empire *thing_empire(lua_State *lua, int argument); /* NULL for another, through the fog */
const Design *script_designs(lua_State *lua, EmpireId owner, uint32_t *count);

/* Of anything but an empire, a design and the galaxy. */
Place thing_place(lua_State *lua, int argument);
Subject thing_subject(lua_State *lua, int argument);
/* Each pushes nil for what is not there, or cannot be seen. A colony that has gone is its body. */
int thing_push_place(lua_State *lua, Place place);
int thing_push_subject(lua_State *lua, Subject subject, EmpireId empire);

/* In the words of the data, whatever the language. The second gives a phrase. */
int thing_push_name(lua_State *lua, Thing thing);
int thing_push_shown_name(lua_State *lua, Thing thing);

/* ---- Changing ---- */

/* Charges for a change, and fails where none may be made. A mind may make only the first kind. */
Transaction *script_begin_own_change(lua_State *lua, int64_t instructions);
Transaction *script_begin_change(lua_State *lua, int64_t instructions);
enum { CHANGE_INSTRUCTIONS = 100, EVENT_INSTRUCTIONS = 10000 };

/* Of the truth. A body's has no entity until script_ground has made it one. */
Holder thing_holder(lua_State *lua, Thing thing);
ColonyRef thing_colony_ref(lua_State *lua, int argument);
FleetRef thing_fleet_ref(lua_State *lua, int argument);
Holder script_ground(lua_State *lua, SystemId system, BodyId body);
/* Goods that come from nowhere, or go there, are counted in the system's flows. */
void script_count_flow(Transaction *transaction, OrrSystem *system, Good good, int64_t amount);
void script_remember_star(Transaction *transaction, OrrSystem *system);
/* Lets an empire have something in a system. */
void script_admit(lua_State *lua, EmpireId owner, SystemId system);
/* An EffectFn: the rules that watch the component `item` are told that it has changed. */
void script_note_change(const Effect *effect);

/* ---- Arguments ---- */

/* The place of the argument among `names`, which end with NULL, or among the ids of records. An id
 * with no mod is also looked for in the script's own. */
int script_check_name(lua_State *lua, int argument, const char *what, const char *const *names);
int32_t script_check_record(lua_State *lua, int argument, const char *what, const char *kind);
Good script_check_mineral(lua_State *lua, int argument);
/* One of the game's orders or of the mods', with nothing else set. With `is_bare`, only one that
 * needs no goods and no design. */
Order script_check_order(lua_State *lua, int argument, bool is_bare);
/* Seconds, or text such as "30d". */
OrrTime script_check_delay(lua_State *lua, int argument);
/* A fraction is dropped. */
int64_t script_check_amount(lua_State *lua, int argument);
/* The argument is a table with no other keys. Pushes the value of each, and gives the place on the
 * stack of the first. */
int script_unpack(lua_State *lua, int argument, const char *const *keys);
/* Text that must fit, and has no phrases. */
void script_check_text(lua_State *lua, int argument, const char *what, char *text, size_t size);
/* A thing, or the id of a body in that system. */
Place script_check_target(lua_State *lua, int argument, SystemId system);
BodyId script_check_body(lua_State *lua, int argument, SystemId system);
/* One of the owner's designs, or the id of a preset. */
DesignId script_check_design(lua_State *lua, int argument, EmpireId owner, bool may_add);

/* Gives nil and the reason. */
int script_refuse(lua_State *lua, Reason reason);
int script_push_value(lua_State *lua, const SavedValue *value);
/* Sets a key of the table on top of the stack, unless the text is NULL or empty. */
void script_set_text(lua_State *lua, const char *key, const char *text);
void script_set_integer(lua_State *lua, const char *key, int64_t integer);
/* Without its mod, if that is the script's own. */
const char *script_own_id(lua_State *lua, const char *id);

/* ---- people.c ---- */

const Person *script_person(lua_State *lua, Thing thing);
/* Nil if the empire has had no such person. */
int thing_push_person(lua_State *lua, EmpireId empire, PersonId id);
/* Call it before changing a person's traits. `gained` may be NO_RECORD. */
void script_begin_changing_person(lua_State *lua, Thing thing, TraitId gained);

/* ---- saved.c ---- */

/* `thing.saved.name`, with the name and any new value on the stack after the thing. */
int saved_read(lua_State *lua, Thing thing);
int saved_write(lua_State *lua, Thing thing);
/* Turns the value at `index` into one for that rule. False if it does not fit. */
bool saved_convert(lua_State *lua, int index, const ValueRule *rule, SavedValue *value);
/* `saved` may be NULL. */
const SavedValue *saved_get(const Saved *saved, const ScriptField *field);
const Saved *saved_in_snapshot(const Snapshot *snapshot, Subject subject);
void saved_set(Transaction *transaction, const Program *program, Holder holder,
               const SavedValue *value);
