/* Random graphs against a model that expands every constraint to pairs of systems. */
#include "fixture.h"

#include <orrery/random.h>

#include <stdio.h>

enum { MOST_SYSTEMS = 150, GROUPS = 6, TAGS = 3, MOST_ITEMS = MOST_SYSTEMS + GROUPS + TAGS };
enum { MOST_TARGETS = 3, NONE = -1 };

typedef struct {
    char name[16];
    int group, tag;
    const char *after[MOST_TARGETS + 1], *before[MOST_TARGETS + 1];
    int after_count, before_count;
    uint64_t reads, writes;
} Item;

/* Systems, then groups, then tags. Each group and tag has a member, so that pairs say it all. */
typedef struct {
    int systems, count;
    Item items[MOST_ITEMS];
    bool holds[MOST_ITEMS][MOST_SYSTEMS];
    bool precedes[MOST_SYSTEMS][MOST_SYSTEMS]; /* closed under transitivity */
} Model;

static int below(OrrRandom *random, int bound)
{
    return (int)orr_random_below(random, (uint32_t)bound);
}

static void make_items(Model *model, OrrRandom *random)
{
    int first_group = model->systems, first_tag = first_group + GROUPS;
    for (int i = 0; i < model->count; i++) {
        Item *item = &model->items[i];
        *item = (Item){.group = NONE, .tag = NONE};
        snprintf(item->name, sizeof item->name, "%c%d", 'a' + below(random, 26), i);
        if (i < GROUPS || (i < first_group && below(random, 2)))
            item->group = first_group + (i < GROUPS ? i : below(random, GROUPS));
        else if (i > first_group && i < first_tag && below(random, 2))
            item->group = first_group + below(random, i - first_group);
        if (i < TAGS || (i < first_tag && below(random, 6) == 0))
            item->tag = first_tag + (i < TAGS ? i : below(random, TAGS));
        item->reads = (uint64_t)below(random, 4) << below(random, 62);
        item->writes = (uint64_t)below(random, 4) << below(random, 62);
    }
    for (int system = 0; system < model->systems; system++) {
        for (int at = system; at != NONE; at = model->items[at].group) {
            model->holds[at][system] = true;
            if (model->items[at].tag != NONE)
                model->holds[model->items[at].tag][system] = true;
        }
    }
}

/* The systems that `item` holds, and all that precede them or, with `later`, follow them. */
static void spread(const Model *model, int item, bool later, bool *reached)
{
    for (int a = 0; a < model->systems; a++)
        for (int b = 0; model->holds[item][a] && b < model->systems; b++)
            reached[b] |= a == b || (later ? model->precedes[a][b] : model->precedes[b][a]);
}

/* Adds a random constraint. Gives false if it closes a cycle, which it does only if `reckless`. */
static bool add_constraint(Model *model, OrrRandom *random, bool reckless)
{
    int subject = below(random, model->count - TAGS), target = below(random, model->count);
    Item *item = &model->items[subject];
    bool after = below(random, 2), early[MOST_SYSTEMS] = {0}, late[MOST_SYSTEMS] = {0};
    int *count = after ? &item->after_count : &item->before_count;
    spread(model, after ? target : subject, false, early);
    spread(model, after ? subject : target, true, late);
    bool cycle = false;
    for (int a = 0; a < model->systems; a++)
        cycle |= early[a] && late[a];
    if (*count == MOST_TARGETS || (cycle && !reckless))
        return true;
    (after ? item->after : item->before)[(*count)++] = model->items[target].name;
    for (int a = 0; a < model->systems; a++)
        for (int b = 0; early[a] && b < model->systems; b++)
            model->precedes[a][b] |= late[b];
    return !cycle;
}

static OrrSchedule *declare_shuffled(Model *model, OrrRandom *random)
{
    int turns[MOST_ITEMS] = {0}, count = model->count - TAGS;
    for (int i = 0; i < count; i++) {
        int other = below(random, i + 1);
        turns[i] = turns[other];
        turns[other] = i;
    }
    OrrSchedule *schedule = orr_schedule_create();
    for (int i = 0; i < count; i++) {
        Item *item = &model->items[turns[i]];
        const char *group = item->group == NONE ? NULL : model->items[item->group].name;
        const char *const *tags = NAMES(item->tag == NONE ? NULL : model->items[item->tag].name);
        if (turns[i] < model->systems)
            SYSTEM(schedule, item->name, group, tags, item->after, item->before, item->reads,
                   item->writes);
        else
            GROUP(schedule, item->name, group, tags, item->after, item->before);
    }
    return schedule;
}

/* The least valid order: each time, the first by name of those that wait for nothing. */
static void assert_least_order(const Model *model, const OrrSchedule *schedule)
{
    bool done[MOST_SYSTEMS] = {0};
    ck_assert_int_eq(orr_schedule_count(schedule), model->systems);
    for (int rank = 0; rank < model->systems; rank++) {
        int best = NONE;
        for (int a = 0; a < model->systems; a++) {
            bool ready = !done[a];
            for (int b = 0; ready && b < model->systems; b++)
                ready = done[b] || !model->precedes[b][a];
            if (ready &&
                (best == NONE || strcmp(model->items[a].name, model->items[best].name) < 0))
                best = a;
        }
        done[best] = true;
        const char *name = orr_schedule_at(schedule, (uint32_t)rank)->name;
        if (strcmp(name, model->items[best].name) != 0)
            ck_abort_msg("rank %d is %s, not %s", rank, name, model->items[best].name);
    }
}

static uint32_t count_conflicts(const Model *model)
{
    uint32_t count = 0;
    for (int a = 0; a < model->systems; a++) {
        for (int b = 0; b < a; b++) {
            const Item *x = &model->items[a], *y = &model->items[b];
            bool clash =
                (x->writes & y->writes) || (x->writes & y->reads) || (x->reads & y->writes);
            count += clash && !model->precedes[a][b] && !model->precedes[b][a];
        }
    }
    return count;
}

static void make_model(Model *model, OrrRandom *random, int systems)
{
    memset(model, 0, sizeof *model);
    model->systems = systems;
    model->count = systems + GROUPS + TAGS;
    make_items(model, random);
}

TEST(random_graphs_keep_every_constraint_and_give_one_order_however_they_are_registered)
{
    static Model model;
    for (uint64_t seed = 0; seed < 300; seed++) {
        OrrRandom random = orr_random_stream(seed, 0);
        make_model(&model, &random, seed % 30 ? GROUPS + below(&random, 25) : MOST_SYSTEMS);
        for (int tries = below(&random, 2 * model.count); tries > 0; tries--)
            add_constraint(&model, &random, false);
        for (int shuffle = 0; shuffle < 3; shuffle++) {
            OrrSchedule *schedule = declare_shuffled(&model, &random);
            must_build(schedule);
            assert_least_order(&model, schedule);
            ck_assert_uint_eq(orr_schedule_conflicts(schedule, NULL, 0), count_conflicts(&model));
            orr_schedule_destroy(schedule);
        }
    }
}

TEST(random_cycles_are_found_and_read_the_same_however_they_are_registered)
{
    static Model model;
    for (uint64_t seed = 0; seed < 300; seed++) {
        OrrRandom random = orr_random_stream(seed, 1);
        make_model(&model, &random, 20);
        while (add_constraint(&model, &random, true)) {
        }
        char first[sizeof(OrrError)];
        snprintf(first, sizeof first, "%s", take_fault(declare_shuffled(&model, &random)));
        assert_contains(first, "a cycle");
        ck_assert_str_eq(take_fault(declare_shuffled(&model, &random)), first);
    }
}
