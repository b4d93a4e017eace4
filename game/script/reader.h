/* Reading the table of a declaration. A fault is reported, and the reading goes on. While the
 * scripts load for the first time. */
#pragma once

#include "game/script/api.h"

typedef struct Reader {
    lua_State *lua;
    int table; /* on the stack */
    Program *program;
    const Declaration *declaration;
    const ScriptFile *file;
    uint32_t line, function; /* the number of its first */
    bool failed;
} Reader;

ORR_PRINTF(2, 3) void reader_complain(Reader *in, const char *format, ...);
void reader_check_keys(Reader *in, const Key *keys);

/* Pushes the key's value, and gives its type. No metatable is asked, which could run a script. */
int reader_push(const Reader *in, const char *key);
bool reader_has(const Reader *in, const char *key);

/* NULL if it is not there. It lasts as the program does. */
const char *read_text(Reader *in, const char *key, bool required);
/* Text for the screen, put into the language of the rules. */
void read_words(Reader *in, const char *key, bool required, char *words, size_t size);
double read_number(Reader *in, const char *key, double fallback);
bool read_boolean(Reader *in, const char *key, bool fallback);
/* `fallback` below 0 makes the key required. */
int read_choice(Reader *in, const char *key, const char *const *names, int fallback);
/* One of some kinds of thing. */
ThingKind read_on(Reader *in, uint32_t kinds, int fallback);
/* The id. The second gives it with its mod. NULL if it is missing or malformed. */
const char *read_id(Reader *in);
const char *read_name(Reader *in);
/* One name, or a list of them. The result ends with NULL. */
const char *const *read_names(Reader *in, const char *key);
/* 0 if it is not there. */
OrrTime read_duration(Reader *in, const char *key, bool required);

/* Starts a rule, with a zeroed record of that kind unless it is NULL, and the id in both. */
void *reader_begin_rule(Reader *in, ScriptRule *rule, ScriptRuleKind kind, const char *record_kind);
/* A faulty rule is still added where it has a name, so that those placed by it are not blamed. */
void reader_add_rule(Reader *in, const ScriptRule *rule);
/* The same for a processor, with its place in the schedule. */
void reader_add_processor(Reader *in, ScriptRule *rule);

#define ID_KEY                                                               \
    {                                                                        \
        "id", "string", "Up to 31 small letters, digits, `-` and `_`.", NULL \
    }
#define SCHEDULE_KEYS                                                                          \
    {"group", "string?", "The group of the schedule that it is in.", NULL},                    \
        {"after", "string|string[]?", "Processors, groups or tags that it runs after.", NULL}, \
        {"before", "string|string[]?", "Those that it runs before.", NULL},                    \
    {                                                                                          \
        "tags", "string|string[]?", "Names that others can be placed by.", NULL                \
    }
