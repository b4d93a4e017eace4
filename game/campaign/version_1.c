/* Brings a line of 0.1.0's saves and journals to version 2. A file may hold anything, and jansson's
 * functions do nothing when given the wrong type. The lists here are 0.1.0's, and never change. */
#include "game/campaign/version_1.h"

#include <orrery/text.h>

#include <jansson.h>
#include <string.h>

static const char *const orders[] = {"move",   "survey", "jump",   "load",  "unload", "colonise",
                                     "refuel", "refit",  "patrol", "guard", "attack", NULL};
static const char *const goods[] = {"iron", "silicon", "rare_earths", "deuterium",
                                    "fuel", "people",  NULL};
static const char *const victories[] = {"none", "conquest", "gates", "score", NULL};
static const char *const roles[] = {"scout", "freighter", "survey", "colony", "warship", NULL};

static void move_key(json_t *from, const char *key, json_t *to, const char *new_key)
{
    json_t *value = json_object_get(from, key);
    if (value) {
        json_object_set(to, new_key, value);
        json_object_del(from, key);
    }
}

static void rename_key(json_t *object, const char *from, const char *to)
{
    move_key(object, from, object, to);
}

static bool has_word(const json_t *object, const char *key, const char *word)
{
    const char *found = json_string_value(json_object_get(object, key));
    return found && strcmp(found, word) == 0;
}

/* A number that is left out is 0. False if it stands for none of the words. */
static bool put_in_words(json_t *object, const char *key, const char *const *words)
{
    json_int_t number = json_integer_value(json_object_get(object, key));
    for (json_int_t i = 0; words[i]; i++)
        if (i == number)
            return json_object_set_new(object, key, json_string(words[i])) == 0;
    return false;
}

/* Nothing says which names came from records, so all count as typed. */
static void migrate_name(json_t *object, const char *key)
{
    json_t *text = json_object_get(object, key);
    if (text)
        json_object_set_new(object, key, json_pack("{sO}", "text", text));
}

static void migrate_design_or_fleet(json_t *object)
{
    migrate_name(object, "name");
    json_object_del(json_object_get(object, "stats"), "cost_t");
}

static void migrate_event(json_t *event)
{
    migrate_name(event, "name");
    migrate_name(event, "fleet_name");
    if (has_word(event, "kind", "order_failed"))
        put_in_words(event, "item", orders);
    if (has_word(event, "kind", "ore_exhausted"))
        put_in_words(event, "item", goods);
    if (has_word(event, "kind", "victory") || has_word(event, "kind", "defeat"))
        put_in_words(event, "item", victories);
}

static void migrate_empire(json_t *empire)
{
    migrate_name(empire, "name");
    json_object_set_new(empire, "any_yard_t", json_integer(-1)); /* worked out from its designs */
    if (json_integer_value(json_object_get(empire, "id")) == 0)
        json_object_set_new(empire, "keeps_log", json_true());
}

static void migrate_books(json_t *books)
{
    json_t *counts = json_object_get(books, "launched"), *by_role = json_object();
    for (size_t i = 0; roles[i]; i++)
        json_object_set(by_role, roles[i], json_array_get(counts, i));
    json_object_set_new(books, "launched", by_role);
}

static void migrate_ledger(json_t *ledger)
{
    json_t *modifiers = json_array(), *percent;
    const char *kind;
    json_object_foreach(json_object_get(ledger, "bonus"), kind, percent)
        json_array_append_new(modifiers, json_pack("{ss sO}", "kind", kind, "percent", percent));
    json_object_del(ledger, "bonus");
    json_object_set_new(ledger, "modifiers", modifiers);
}

/* Version 1 had every member in every command. These are the ones that each kind read, with their
 * names in its payload. A command with one out of range was refused, and is dropped. */
typedef struct {
    const char *from, *to;
    double least, most; /* unchecked where they are equal; a record has to be given by its id */
} Member;

#define RECORD .least = -2, .most = -1.5
#define SAME(name) .from = (name), .to = (name)

static const struct {
    const char *kind, *target;
    Member members[4];
} commands[] = {
    {"orders", "fleet", {{SAME("orders")}, {.from = "on", .to = "queued"}}},
    {"drop_order", "fleet", {{SAME("index")}}},
    {"repeat", "fleet", {{SAME("on")}}},
    {"automate", "fleet", {{SAME("on")}}},
    {"sensors", "fleet", {{SAME("on")}}},
    {"stance", "fleet", {{.from = "stance"}}},
    {"rename", "fleet", {{SAME("name")}}},
    {"split", "fleet", {{SAME("bits")}}},
    {"merge", "fleet", {{.from = "other_fleet", .to = "other"}}},
    {"scrap", "fleet", {{0}}},
    {"build",
     "place",
     {{"item", "building", RECORD},
      {"amount", "count", 1, 999},
      {.from = "on", .to = "at_front"},
      {"queue", "", -1, 0}}},
    {"build_ships",
     "place",
     {{"item", "design", 0, 1e9}, {"amount", "count", 1, 999}, {.from = "on", .to = "at_front"}}},
    {"cancel_build", "place", {{"queue", "queue", 0, 1}, {SAME("index")}}},
    {"raise_build", "place", {{"queue", "queue", 0, 1}, {SAME("index")}}},
    {"demolish",
     "place",
     {{"item", "building", RECORD}, {"amount", "count", 1, 1e9}, {"queue", "", 0, 1}}},
    {"stock_target",
     "place",
     {{"good", "good", RECORD}, {"amount", "amount", 0, 1e12}, {"queue", "", 0, 1}}},
    {"choose", "place", {{SAME("index")}}},
    {"research", NULL, {{"item", "technology", RECORD}, {.from = "on", .to = "at_front"}}},
    {"drop_research", NULL, {{"item", "technology", RECORD}}},
    {"design", NULL, {{.from = "design"}}},
    {"obsolete", NULL, {{"item", "design", 0, 1e9}, {SAME("on")}}},
    {"gesture", NULL, {{.from = "other_empire", .to = "other"}, {"gesture", "gesture", 0, 3}}},
    {"automation", NULL, {{"area", "area", 0, 3}, {"automation", "automation", 0, 2}}},
    {"autopilot", NULL, {{SAME("on")}}},
    {"alarm", NULL, {{SAME("date")}, {SAME("name")}, {SAME("on")}}},
};

/* A member with no new name is the whole payload, and one with an empty name is only checked. */
static bool take_member(json_t *command, const Member *member, json_t *payload)
{
    json_t *value = json_object_get(command, member->from);
    double number = json_number_value(value);
    if (member->least != member->most && !json_is_string(value) &&
        (number < member->least || number > member->most))
        return false;
    if (!member->to)
        json_object_update(payload, value);
    else if (member->to[0])
        json_object_set(payload, member->to, value);
    return true;
}

static bool migrate_command(json_t *line, OrrError *error)
{
    json_t *given = json_object_get(line, "given"), *command = json_object_get(given, "command");
    if (has_word(command, "kind", "build") &&
        json_integer_value(json_object_get(command, "queue")) == 1)
        json_object_set_new(command, "kind", json_string("build_ships"));
    if (json_object_get(command, "ships"))
        json_object_set_new(command, "bits", json_pack("[O]", json_object_get(command, "ships")));
    put_in_words(command, "good", goods);
    migrate_design_or_fleet(json_object_get(command, "design"));
    size_t at = 0;
    while (at < ORR_COUNT(commands) && !has_word(command, "kind", commands[at].kind))
        at++;
    if (at == ORR_COUNT(commands))
        return orr_fail(error, "there is no such command");

    json_t *payload = json_object(), *body = json_object();
    bool was_sound = true;
    for (size_t i = 0; i < ORR_COUNT(commands[at].members) && commands[at].members[i].from; i++)
        was_sound = take_member(command, &commands[at].members[i], payload) && was_sound;
    move_key(given, "date", body, "date");
    if (commands[at].target)
        move_key(command, commands[at].target, body, commands[at].target);
    if (json_object_size(payload) > 0)
        json_object_set(body, "with", payload);
    char kind[64];
    json_object_clear(line);
    if (was_sound)
        json_object_set(line, orr_text_format(kind, sizeof kind, "command:%s", commands[at].kind),
                        body);
    json_decref(payload);
    json_decref(body);
    return true;
}

bool migrate_from_version_1(json_t *line, OrrError *error)
{
    rename_key(line, "Works", "ColonyProduction");
    rename_key(line, "Crew", "FleetState");
    rename_key(line, "Office", "EmpireBooks");
    rename_key(line, "Notice", "PendingEvent");
    rename_key(json_object_get(line, "player"), "deeds", "checklist");
    json_object_del(json_object_get(line, "mark"), "hash");

    json_t *colony = json_object_get(line, "Colony"), *design;
    size_t index;
    move_key(json_object_get(colony, "output"), "mined_t", colony, "mined_t");
    json_object_set_new(colony, "role", json_integer(-1)); /* it takes one within a month */
    json_array_foreach(json_object_get(json_object_get(line, "Designs"), "items"), index, design)
        migrate_design_or_fleet(design);
    migrate_design_or_fleet(json_object_get(line, "Fleet"));
    migrate_event(json_object_get(line, "Event"));
    migrate_event(json_object_get(json_object_get(line, "PendingEvent"), "event"));
    migrate_empire(json_object_get(line, "Empire"));
    migrate_books(json_object_get(line, "EmpireBooks"));
    migrate_ledger(json_object_get(line, "Ledger"));
    return !json_object_get(line, "given") || migrate_command(line, error);
}
