/* interrupts: every entity of one star system has an interrupt pending, which books itself again up
 * to 30 days on. Orrery's side is the whole pulse: it books by name, keeps what cancelling needs
 * and calls a processor. The peer is only a queue. Both must run them in the same order. */
#include "harness/bench.h"

#include <orrery/pulse.h>

#include <stdlib.h>

enum { ROUNDS = 9, POPS = 400000, LONGEST_DELAY = 30 * ORR_DAY };

static const char PROCESSOR[] = "bench:rebook";

/* What one side has run so far. */
typedef struct {
    OrrRandom random;
    uint64_t count, order_hash;
    OrrTime date, stride; /* each round moves the date by the stride */
} Record;

static OrrTime next_date(Record *record, OrrTime now)
{
    return now + 1 + orr_random_below(&record->random, LONGEST_DELAY);
}

static void note_run(Record *record, OrrTime date, uint32_t entity)
{
    record->order_hash = (record->order_hash + (uint64_t)date) * 0x100000001B3u + entity;
    record->count++;
}

typedef struct {
    Record record;
    OrrPulse *pulse;
    uint32_t pending;
} Ours;

static void book(OrrSystem *system, OrrEntity entity, OrrTime date)
{
    OrrError error;
    if (!orr_system_book(system, PROCESSOR, entity, date, &error))
        orr_abort(__func__, "%s", error.message);
}

static void rebook(OrrSystem *system, OrrEntity entity)
{
    Ours *ours = orr_system_context(system);
    OrrTime now = orr_system_date(system);
    note_run(&ours->record, now, entity.index);
    book(system, entity, next_date(&ours->record, now));
}

static void populate(OrrSystem *system, void *context)
{
    Ours *ours = context;
    for (uint32_t i = 0; i < ours->pending; i++)
        book(system, orr_entity_create(system), next_date(&ours->record, 0));
}

static bool start_ours(Ours *ours, OrrError *error)
{
    static const OrrProcessor processor = {
        .name = PROCESSOR, .kind = ORR_PROCESSOR_INSTANCE, .run = rebook};
    static const OrrProcessor *const processors[] = {&processor};
    OrrPulseDef def = {.lookahead = LONGEST_DELAY,
                       .system_count = 1,
                       .processors = processors,
                       .processor_count = 1,
                       .context = ours};
    ours->pulse = orr_pulse_create(&def, error);
    if (ours->pulse)
        orr_pulse_edit(ours->pulse, 0, populate, ours);
    return ours->pulse != NULL;
}

static bool measure_ours(void *context, double *millions, OrrError *error)
{
    Ours *ours = context;
    uint64_t before = ours->record.count;
    double began_s = bench_now_s();
    bool reached = orr_pulse_advance(ours->pulse, ours->record.date += ours->record.stride);
    *millions = (double)(ours->record.count - before) / (bench_now_s() - began_s) / 1e6;
    return reached || orr_fail(error, "the pulse stopped");
}

/* Ordered as interrupts are. */
typedef struct {
    OrrTime date;
    uint32_t rank, origin;
    uint64_t counter;
    OrrEntity entity;
} Entry;

typedef struct {
    Record record;
    Entry *entries;
    size_t count;
    uint64_t counter;
} Heap;

static bool is_before(const Entry *a, const Entry *b)
{
    if (a->date != b->date)
        return a->date < b->date;
    if (a->rank != b->rank)
        return a->rank < b->rank;
    return a->origin != b->origin ? a->origin < b->origin : a->counter < b->counter;
}

static void heap_push(Heap *heap, OrrTime date, OrrEntity entity)
{
    Entry entry = {date, .counter = heap->counter++, .entity = entity}, *entries = heap->entries;
    size_t at = heap->count++;
    for (; at > 0 && is_before(&entry, &entries[(at - 1) / 2]); at = (at - 1) / 2)
        entries[at] = entries[(at - 1) / 2];
    entries[at] = entry;
}

static Entry heap_pop(Heap *heap)
{
    size_t at = 0, count = --heap->count;
    Entry *entries = heap->entries, first = entries[0], last = entries[count];
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        if (child + 1 < count && is_before(&entries[child + 1], &entries[child]))
            child++;
        if (!is_before(&entries[child], &last))
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return first;
}

static bool measure_heap(void *context, double *millions, OrrError *error)
{
    (void)error;
    Heap *heap = context;
    uint64_t before = heap->record.count;
    double began_s = bench_now_s();
    for (heap->record.date += heap->record.stride; heap->entries[0].date <= heap->record.date;) {
        Entry due = heap_pop(heap);
        note_run(&heap->record, due.date, due.entity.index);
        heap_push(heap, next_date(&heap->record, due.date), due.entity);
    }
    *millions = (double)(heap->record.count - before) / (bench_now_s() - began_s) / 1e6;
    return true;
}

static bool compare_with(uint32_t pending, const char *name, double target, OrrError *error)
{
    Record record = {orr_random_stream(1, 0),
                     .stride = (OrrTime)POPS * LONGEST_DELAY / 2 / pending};
    Ours ours = {record, .pending = pending};
    if (!start_ours(&ours, error))
        return false;
    Heap heap = {record, .entries = orr_alloc(pending, sizeof(Entry))};
    for (uint32_t entity = 1; entity <= pending; entity++)
        heap_push(&heap, next_date(&heap.record, 0), (OrrEntity){entity, 1});

    BenchSide sides[] = {{.measure = measure_ours, .context = &ours},
                         {.measure = measure_heap, .context = &heap}};
    bool right = bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error);
    orr_pulse_destroy(ours.pulse);
    free(heap.entries);
    if (right && (ours.record.count != heap.record.count ||
                  ours.record.order_hash != heap.record.order_hash))
        return orr_fail(error, "with %u pending, the two ran them in different orders", pending);
    if (right)
        bench_report(&(BenchRow){.name = name,
                                 .unit = "M/s",
                                 .ours = sides[0].median,
                                 .peer = sides[1].median,
                                 .peer_name = "a plain binary heap",
                                 .target = target});
    return right;
}

BENCHMARK(interrupts, "interrupts", 80, "running and booking again, with a million pending")
{
    bench_pin(0);
    return compare_with(1000000, NULL, 2, error) && compare_with(1000, "1,000 pending", 1, error) &&
           compare_with(10, "10 pending", 0, error);
}
