/* Finds mistyped members by reading a script. It knows the type of `orrery`, of the parameters of
 * declared functions, and of the locals and loop variables that are made from those. Of any other
 * name it says nothing. On the thread that loads. */
#include "game/content/kinds.h"
#include "game/script/api.h"

#include <orrery/text.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NAME_LIMIT = 4096 };

typedef struct {
    const char *start;
    size_t length;
    uint32_t line;
} Token;

typedef struct {
    Token name;
    const char *type; /* as in api.h; NULL if it is not known */
    uint32_t depth;
} Binding;

typedef struct {
    const Program *program;
    const ScriptFile *file;
    Faults *faults;
    Token *tokens;
    uint32_t token_count, token_capacity, at, depth, binding_count;
    Binding bindings[NAME_LIMIT];
} Lint;

static bool is_word_byte(char byte)
{
    return (byte > 0 && isalnum(byte)) || byte == '_';
}

/* The end of the long bracket that starts here; `at` if none does. */
static const char *skip_long(const char *at)
{
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[1 + level] != '[')
        return at;
    for (at += level + 2; *at; at++)
        if (*at == ']' && strspn(at + 1, "=") == level && at[1 + level] == ']')
            return at + level + 2;
    return at;
}

static const char *end_of_token(const char *at)
{
    const char *end = at + 1;
    if (strncmp(at, "--", 2) == 0)
        return (end = skip_long(at + 2)) > at + 2 ? end : at + strcspn(at, "\r\n");
    if (*at == '"' || *at == '\'') {
        while (*end && *end != *at)
            end += *end == '\\' && end[1] ? 2 : 1;
        return end + (*end != '\0');
    }
    if (skip_long(at) > at)
        return skip_long(at);
    while (is_word_byte(*at) ? is_word_byte(*end) : *end == *at && strchr(".:=", *at))
        end++;
    return end + (strchr("~<>", *at) && *end == '=');
}

static void split(Lint *lint)
{
    uint32_t line = 1;
    for (const char *at = lint->file->text, *end;; at = end) {
        lint->tokens =
            orr_grow(lint->tokens, &lint->token_capacity, lint->token_count + 1, sizeof(Token));
        if (!*at)
            return;
        end = end_of_token(at);
        if ((unsigned char)*at > ' ' && (unsigned char)*at < 0x80 && strncmp(at, "--", 2) != 0)
            lint->tokens[lint->token_count++] = (Token){at, (size_t)(end - at), line};
        for (; at < end; at++)
            line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
}

static Token token_at(const Lint *lint, uint32_t at)
{
    return at < lint->token_count ? lint->tokens[at] : (Token){"", 0, 0};
}

static bool is(const Lint *lint, uint32_t at, const char *text)
{
    Token token = token_at(lint, at);
    return token.length == strlen(text) && strncmp(token.start, text, token.length) == 0;
}

static bool is_name(const Lint *lint, uint32_t at)
{
    char first = token_at(lint, at).start[0];
    return is_word_byte(first) && !isdigit(first);
}

static void bind_name(Lint *lint, uint32_t at, const char *type, uint32_t depth)
{
    if (lint->binding_count < NAME_LIMIT)
        lint->bindings[lint->binding_count++] = (Binding){token_at(lint, at), type, depth};
}

static Binding *find_binding(Lint *lint, Token name)
{
    for (uint32_t i = lint->binding_count; i-- > 0;)
        if (lint->bindings[i].name.length == name.length &&
            strncmp(lint->bindings[i].name.start, name.start, name.length) == 0)
            return &lint->bindings[i];
    return NULL;
}

static void leave_block(Lint *lint)
{
    lint->depth -= lint->depth > 0;
    while (lint->binding_count > 0 && lint->bindings[lint->binding_count - 1].depth > lint->depth)
        lint->binding_count--;
}

/* "Fleet", "fleet", "Fleet?" and "Fleet?, string?" are all a fleet. */
static bool is_type(const char *type, const char *name)
{
    size_t length = strlen(name);
    return strncasecmp(type, name, length) == 0 && strchr("?,", type[length]);
}

/* The members whose first argument is the id of a record, with its kind. */
static const char *const id_arguments[][2] = {{"add_bonus", "modifiers"},
                                              {"bonus", "modifiers"},
                                              {"add_buildings", "buildings"},
                                              {"buildings", "buildings"},
                                              {"add_ore", "minerals"},
                                              {"ore", "minerals"},
                                              {"add_stock", "goods"},
                                              {"stock", "goods"},
                                              {"cargo", "goods"},
                                              {"add_technology", "technologies"},
                                              {"knows", "technologies"},
                                              {"faction", "factions"},
                                              {"has_trait", "traits"},
                                              {"add_trait", "traits"},
                                              {"remove_trait", "traits"},
                                              {"figure", "figures"},
                                              {"tell", "stories"},
                                              {"setting", "settings"}};

/* An id that is like no other may be of a mod that is not here, so only a near miss is a fault. */
static void check_id(Lint *lint, const char *member, uint32_t at)
{
    char id[SCRIPT_NAME_SIZE];
    Token token = token_at(lint, at);
    if (token.length < 2 || !strchr("\"'", token.start[0]) || is(lint, at + 1, ".."))
        return;
    orr_text_format(id, sizeof id, "%.*s", (int)token.length - 2, token.start + 1);
    for (size_t i = 0; i < ORR_COUNT(id_arguments); i++) {
        if (strcmp(id_arguments[i][0], member) != 0)
            continue;
        Records records = rules_records(lint->program->game, id_arguments[i][1]);
        Hinter hinter = {.suggestion.typed = id};
        for (int32_t record = 0; record < (int32_t)records.count; record++)
            hint_offer(&hinter, declared_own_id(records_id(records, record)));
        if (hinter.suggestion.best && records_find(records, id) == NO_RECORD &&
            strcmp(hinter.suggestion.best, declared_own_id(id)) != 0)
            faults_add(lint->faults, lint->file, token.line, "no \"%s\" among the %s%s", id,
                       id_arguments[i][1], hint_of(&hinter).text);
    }
}

/* The place after the bracket or the string that starts at `at`. */
static uint32_t skip_brackets(const Lint *lint, uint32_t at)
{
    for (int depth = 0; at < lint->token_count;) {
        depth += is(lint, at, "(") + is(lint, at, "{") + is(lint, at, "[") - is(lint, at, ")") -
                 is(lint, at, "}") - is(lint, at, "]");
        at++;
        if (depth <= 0)
            break;
    }
    return at;
}

/* `at` is the bracket of a call to orrery.text. A value named "" stands in for a missing key. */
static void check_text_key(Lint *lint, uint32_t at)
{
    char key[TEXT_SIZE];
    Token token = token_at(lint, at + 1);
    const Language *language = lint->program->game->language;
    if (token.length < 2 || !strchr("\"'", token.start[0]) || is(lint, at + 2, ".."))
        return;
    for (uint32_t i = at + 2, end = skip_brackets(lint, at); i < end; i++)
        if (is(lint, i, "[") && token_at(lint, i + 1).length == 2)
            return;
    orr_text_format(key, sizeof key, "%.*s", (int)token.length - 2, token.start + 1);
    if (!language_find(language, key) && !language_plural(language, key, 2))
        faults_add(lint->faults, lint->file, token.line, "strings/en has no key \"%s\"", key);
}

static void check_saved_field(Lint *lint, uint32_t at)
{
    char id[SCRIPT_NAME_SIZE];
    Token token = token_at(lint, at);
    Hinter hinter = {.suggestion.typed =
                         orr_text_format(id, sizeof id, "%.*s", (int)token.length, token.start)};
    for (uint32_t i = 0; i < lint->program->field_count; i++) {
        const ScriptField *field = &lint->program->fields[i];
        if (strcmp(field->mod, lint->file->mod) != 0)
            continue;
        if (strcmp(field->own_id, id) == 0)
            return;
        hint_offer(&hinter, field->own_id);
    }
    if (hinter.suggestion.best)
        faults_add(lint->faults, lint->file, token.line, "no field \"%s\" is declared%s", id,
                   hint_of(&hinter).text);
}

/* A script may keep keys of its own in a table that it is given. */
static const char *key_type(Lint *lint, const Shape *shape, const char *name, uint32_t at,
                            bool complains)
{
    Hinter hinter = {.suggestion.typed = name};
    for (const Key *key = shape->keys; key->name; key++) {
        if (strcmp(key->name, name) == 0)
            return key->type;
        hint_offer(&hinter, key->name);
    }
    if (complains && hinter.suggestion.best && !is(lint, at + 1, "="))
        faults_add(lint->faults, lint->file, token_at(lint, at).line, "%s has no key %s%s",
                   shape->name, name, hint_of(&hinter).text);
    return NULL;
}

/* The member's type, or NULL. It complains if the type is known to have no such member. */
static const char *member_type(Lint *lint, const char *type, uint32_t at, bool complains,
                               bool *is_a_call)
{
    char name[SCRIPT_NAME_SIZE];
    Token token = token_at(lint, at);
    Hinter hinter = {.suggestion.typed = orr_text_format(name, sizeof name, "%.*s",
                                                         (int)token.length, token.start)};
    const char *owner = NULL;
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++)
        owner = is_type(type, thing_names[kind]) ? thing_names[kind] : owner;
    Hint hint = {""};
    const Member *found =
        owner ? api_member((ThingKind)hint_choose(thing_names, owner, NULL), name, &hint) : NULL;
    if (is_type(type, "orrery")) {
        owner = "orrery";
        for (const Member *member = orrery_members; member->name; member++) {
            found = strcmp(member->name, name) == 0 ? member : found;
            hint_offer(&hinter, member->name);
        }
        for (const Declaration *const *each = declarations; *each; each++) {
            if (strcmp((*each)->name, name) == 0)
                return NULL;
            hint_offer(&hinter, (*each)->name);
        }
        hint = hint_of(&hinter);
    }
    for (const Shape *const *shape = shapes; *shape; shape++)
        if (is_type(type, (*shape)->name))
            return key_type(lint, *shape, name, at, complains);
    /* A mod may add to `orrery`, or ask whether it has something. */
    bool is_asked = is_type(type, "orrery") && !hinter.suggestion.best;
    if (owner && !found && complains && !is_asked && !is(lint, at + 1, "="))
        faults_add(lint->faults, lint->file, token.line, "%s.%s does not exist%s", owner, name,
                   hint.text);
    if (found && found->parameters && found->of && complains && is(lint, at - 1, ".") &&
        is(lint, at + 1, "(") &&
        (is(lint, at + 2, ")") || strchr("\"'{", token_at(lint, at + 2).start[0])))
        faults_add(lint->faults, lint->file, token.line, "call %s:%s with a colon", owner, name);
    if (found && complains && is(lint, at + 1, "("))
        check_id(lint, name, at + 2);
    if (found && complains && is_type(type, "orrery") && strcmp(name, "text") == 0 &&
        is(lint, at + 1, "("))
        check_text_key(lint, at + 1);
    if (found && complains && strcmp(name, "saved") == 0 && is(lint, at + 1, "."))
        check_saved_field(lint, at + 2);
    *is_a_call = found && found->parameters;
    return found ? found->type : NULL;
}

static const char *element_type(const char *type)
{
    for (ThingKind kind = 0; type && kind < THING_KIND_COUNT; kind++) {
        size_t length = strlen(thing_names[kind]);
        if (strncasecmp(type, thing_names[kind], length) == 0 && strcmp(type + length, "[]") == 0)
            return thing_names[kind];
    }
    return NULL;
}

/* Follows a name and its members, and leaves `*at` after them. */
static const char *follow(Lint *lint, uint32_t *at, bool complains)
{
    const Binding *binding = find_binding(lint, token_at(lint, *at));
    const char *type = binding ? binding->type : is(lint, *at, "orrery") ? "orrery" : NULL;
    for (++*at; type;) {
        bool is_a_call = false;
        if (is(lint, *at, "[")) {
            type = element_type(type);
            *at = skip_brackets(lint, *at);
        } else if ((is(lint, *at, ".") || is(lint, *at, ":")) && is_name(lint, *at + 1)) {
            type = member_type(lint, type, *at + 1, complains, &is_a_call);
            *at += 2;
        } else {
            break;
        }
        if (is_a_call && !strchr("({\"'", token_at(lint, *at).start[0]))
            return NULL;
        if (is_a_call)
            *at = skip_brackets(lint, *at);
    }
    return type;
}

/* Of the expression at `at`, if that is a name with its members and nothing more. */
static const char *type_of_whole(Lint *lint, uint32_t at)
{
    const char *type = is_name(lint, at) ? follow(lint, &at, false) : NULL;
    bool ends = at >= lint->token_count || is(lint, at, ";") || is(lint, at, ")") ||
                (is_name(lint, at) && !is(lint, at, "and") && !is(lint, at, "or"));
    return ends ? type : NULL;
}

static const char *parameter_type(const Lint *lint, uint32_t line, Token name)
{
    const char *type = NULL;
    for (uint32_t i = 0; i < lint->program->typed_count; i++) {
        const TypedName *typed = &lint->program->typed[i];
        if (typed->file != lint->file || typed->line != line ||
            strlen(typed->name) != name.length ||
            strncmp(typed->name, name.start, name.length) != 0)
            continue;
        if (type && strcmp(type, typed->type) != 0)
            return NULL; /* it is declared twice, on different things */
        type = typed->type;
    }
    return type;
}

static uint32_t functions_on_line(const Lint *lint, uint32_t at)
{
    uint32_t line = token_at(lint, at).line, count = 0;
    while (at > 0 && token_at(lint, at - 1).line == line)
        at--;
    for (; token_at(lint, at).line == line && count < 2; at++)
        count += is(lint, at, "function");
    return count;
}

/* One with a name may be called with other things too. */
static void enter_function(Lint *lint)
{
    uint32_t line = token_at(lint, lint->at).line;
    bool is_plain = is(lint, lint->at + 1, "(") && functions_on_line(lint, lint->at) == 1;
    lint->depth++;
    while (lint->at < lint->token_count && !is(lint, lint->at, "("))
        lint->at++;
    for (; lint->at < lint->token_count && !is(lint, lint->at, ")"); lint->at++)
        if (is_name(lint, lint->at))
            bind_name(lint, lint->at,
                      is_plain ? parameter_type(lint, line, token_at(lint, lint->at)) : NULL,
                      lint->depth);
}

/* The names after `local` or `for`. */
static void bind_names(Lint *lint, bool is_a_loop)
{
    uint32_t first = lint->at + 1 + is(lint, lint->at + 1, "function"), last = first;
    while (is(lint, last + 1, ",") && is_name(lint, last + 2))
        last += 2;
    const char *type = NULL;
    if (is_a_loop && last == first + 2 && is(lint, last + 1, "in") &&
        (is(lint, last + 2, "ipairs") || is(lint, last + 2, "pairs")) && is(lint, last + 3, "("))
        type = element_type(type_of_whole(lint, last + 4));
    else if (!is_a_loop && last == first && is(lint, last + 1, "="))
        type = type_of_whole(lint, last + 2);
    /* The expression is checked before the names hide any others. */
    uint32_t value = last + (is_a_loop ? 4 : 2);
    if (type)
        follow(lint, &(uint32_t){value}, true);
    for (uint32_t at = first; at <= last; at += 2)
        bind_name(lint, at, at == last ? type : NULL, lint->depth + is_a_loop);
    if (!is(lint, lint->at + 1, "function"))
        lint->at = type ? value : last;
}

static bool is_assigned(const Lint *lint, uint32_t at)
{
    while (is(lint, at + 1, ",") && is_name(lint, at + 2))
        at += 2;
    return is(lint, at + 1, "=");
}

static void use_name(Lint *lint)
{
    uint32_t at = lint->at;
    Binding *binding = find_binding(lint, token_at(lint, at));
    bool is_a_key = is(lint, at + 1, "=") && (is(lint, at - 1, "{") || is(lint, at - 1, ","));
    if (binding && is_assigned(lint, at) && !is_a_key)
        binding->type = NULL;
    follow(lint, &at, true);
}

static void check_file(Lint *lint)
{
    for (; lint->at < lint->token_count; lint->at++) {
        uint32_t at = lint->at;
        if (is(lint, at, "end") || is(lint, at, "until") || is(lint, at, "elseif") ||
            is(lint, at, "else"))
            leave_block(lint);
        if (is(lint, at, "do") || is(lint, at, "then") || is(lint, at, "repeat") ||
            is(lint, at, "else"))
            lint->depth++;
        else if (is(lint, at, "function"))
            enter_function(lint);
        else if (is(lint, at, "local") || is(lint, at, "for"))
            bind_names(lint, is(lint, at, "for"));
        else if (is_name(lint, at) && !is(lint, at - 1, ".") && !is(lint, at - 1, ":"))
            use_name(lint);
    }
}

void program_lint(const Program *program, Faults *faults)
{
    for (uint32_t i = 0; i < program->library->file_count; i++) {
        if (!program->library->files[i].code.bytes)
            continue; /* it did not compile */
        Lint *lint = orr_alloc(1, sizeof *lint);
        lint->program = program;
        lint->file = &program->library->files[i];
        lint->faults = faults;
        split(lint);
        check_file(lint);
        free(lint->tokens);
        free(lint);
    }
}
