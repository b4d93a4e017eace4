/* The one set of names that systems, groups and tags share: gathering it, judging it, and finding
 * what a reference means. */
#include "engine/schedule/schedule.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

/* A name in pieces, so that looking one up copies nothing. */
typedef struct {
    const char *module; /* with its colon */
    size_t module_length;
    const char *name;
    size_t name_length;
} Key;

const char *orr_schedule_kind_name(EntryKind kind)
{
    static const char *const names[] = {"system", "group", "tag", "constraint"};
    return names[kind];
}

static int compare_symbols(const void *left, const void *right)
{
    const Symbol *a = left, *b = right;
    int by_name = strcmp(a->name, b->name);
    return by_name ? by_name : (int)a->kind - (int)b->kind;
}

static void add_symbol(Graph *graph, uint32_t *capacity, const char *name, const Entry *entry)
{
    graph->symbols = orr_grow(graph->symbols, capacity, graph->symbol_count + 1, sizeof(Symbol));
    graph->symbols[graph->symbol_count++] =
        (Symbol){name, entry ? entry->kind : ENTRY_TAG, entry, NO_INDEX};
}

void orr_schedule_gather(const OrrSchedule *schedule, Graph *graph)
{
    uint32_t capacity = 0;
    graph->symbols = orr_grow(NULL, &capacity, schedule->entry_count, sizeof(Symbol));
    for (uint32_t i = 0; i < schedule->entry_count; i++) {
        const Entry *entry = &schedule->entries[i];
        if (entry->kind != ENTRY_EXTRA)
            add_symbol(graph, &capacity, entry->def.name, entry);
        for (const char *const *tag = entry->def.tags; *tag; tag++)
            add_symbol(graph, &capacity, *tag, NULL);
    }
    qsort(graph->symbols, graph->symbol_count, sizeof(Symbol), compare_symbols);

    uint32_t kept = 0;
    for (uint32_t i = 0; i < graph->symbol_count; i++) {
        const Symbol *symbol = &graph->symbols[i];
        if (kept == 0 || symbol->kind != ENTRY_TAG ||
            compare_symbols(symbol, &graph->symbols[kept - 1]) != 0)
            graph->symbols[kept++] = *symbol;
    }
    graph->symbol_count = kept;
}

static bool check_spelling(const Symbol *symbol, OrrError *error)
{
    const char *kind = orr_schedule_kind_name(symbol->kind);
    if (!symbol->name[0])
        return orr_fail(error, "a %s has an empty name", kind);
    for (const char *at = symbol->name; *at; at++)
        if ((unsigned char)*at < ' ')
            return orr_fail(error, "the name of a %s has a control character after \"%.*s\"", kind,
                            (int)(at - symbol->name), symbol->name);
    return true;
}

static bool fail_repeated(const Symbol *first, const Symbol *second, OrrError *error)
{
    const char *kind = orr_schedule_kind_name(first->kind);
    if (first->kind == second->kind)
        return orr_fail(error, "duplicate %s: \"%s\" is defined twice. Rename one of them", kind,
                        first->name);
    if (second->kind == ENTRY_TAG)
        return orr_fail(error,
                        "\"%s\" is a tag, so it cannot also be a %s: a tag is a target only, and "
                        "has no constraints or place of its own. Rename one of them",
                        first->name, kind);
    return orr_fail(error,
                    "duplicate name: \"%s\" is both a system and a group. Rename one of them",
                    first->name);
}

bool orr_schedule_check_symbols(const Graph *graph, OrrError *error)
{
    for (uint32_t i = 0; i < graph->symbol_count; i++) {
        const Symbol *symbol = &graph->symbols[i];
        if (!check_spelling(symbol, error))
            return false;
        if (i > 0 && strcmp(symbol[-1].name, symbol->name) == 0)
            return fail_repeated(symbol - 1, symbol, error);
    }
    return true;
}

static int compare_key(const void *wanted, const void *symbol)
{
    const Key *key = wanted;
    const char *name = ((const Symbol *)symbol)->name;
    int order = strncmp(key->module, name, key->module_length);
    if (order == 0)
        order = strncmp(key->name, name + key->module_length, key->name_length);
    if (order == 0 && name[key->module_length + key->name_length])
        order = -1;
    return order;
}

static uint32_t find_key(const Graph *graph, Key key)
{
    const Symbol *found =
        bsearch(&key, graph->symbols, graph->symbol_count, sizeof(Symbol), compare_key);
    return found ? (uint32_t)(found - graph->symbols) : NO_INDEX;
}

uint32_t orr_schedule_find(const Graph *graph, const char *name)
{
    return find_key(graph, (Key){"", 0, name, strlen(name)});
}

static uint32_t find_from(const Graph *graph, const char *owner, const char *name, size_t length)
{
    const char *colon = strchr(owner, ':');
    uint32_t symbol = NO_INDEX;
    if (colon && !strchr(name, ':'))
        symbol = find_key(graph, (Key){owner, (size_t)(colon - owner) + 1, name, length});
    return symbol != NO_INDEX ? symbol : find_key(graph, (Key){"", 0, name, length});
}

bool orr_schedule_is_optional(const char *reference)
{
    return reference[0] && reference[strlen(reference) - 1] == '?';
}

uint32_t orr_schedule_resolve(const Graph *graph, const char *owner, const char *reference)
{
    size_t length = strlen(reference);
    uint32_t symbol = find_from(graph, owner, reference, length);
    if (symbol == NO_INDEX && orr_schedule_is_optional(reference))
        symbol = find_from(graph, owner, reference, length - 1);
    return symbol;
}

static const char *without_module(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

bool orr_schedule_suggest(const Graph *graph, const char *typed, unsigned kinds, OrrError *error)
{
    if (!error)
        return false;
    /* Names are also compared without their modules, which are easily forgotten or mistaken. */
    OrrSuggestion whole = {.typed = typed}, part = {.typed = without_module(typed)};
    const char *best_by_part = NULL;
    for (uint32_t i = 0; i < graph->symbol_count; i++) {
        const Symbol *symbol = &graph->symbols[i];
        if (!(kinds >> symbol->kind & 1))
            continue;
        orr_suggestion_offer(&whole, symbol->name);
        orr_suggestion_offer(&part, without_module(symbol->name));
        if (part.best == without_module(symbol->name))
            best_by_part = symbol->name;
    }
    bool by_whole = whole.best && (!part.best || whole.distance <= part.distance);
    const char *best = by_whole ? whole.best : best_by_part;
    return best && orr_fail(error, "%s. Did you mean \"%s\"?", error->message, best);
}

void orr_schedule_release_graph(Graph *graph)
{
    free(graph->symbols);
    free(graph->edges);
    free(graph->first_edge);
    free(graph->sorted);
    free(graph->order);
    *graph = (Graph){0};
}
