/* interrupts and interrupts-few: every entity has an interrupt pending, which books itself again up
 * to 30 days on. Orrery's side is the whole pulse: it books by name, keeps what cancelling needs
 * and calls a processor. The peer is only a queue, one for all star systems. Both must run each
 * system's interrupts in the same order. */
#include "game/campaign/play.h"
#include "harness/bench.h"

#include <stdlib.h>

enum { ROUNDS = 9, POPS = 400000, LONGEST_DELAY = 30 * ORR_DAY };

static const char PROCESSOR[] = "bench:rebook";

typedef struct {
    const uint32_t *pending; /* by system */
    uint32_t system_count;
    OrrTime lookahead;
} Load;

/* What has run so far in one system. */
typedef struct {
    OrrRandom random;
    uint64_t order_hash;
} Trace;

/* What one side has run so far. */
typedef struct {
    Trace *traces; /* by system */
    uint64_t count;
    OrrTime date, stride; /* each round moves the date by the stride */
} Record;

static uint32_t total_of(const Load *load)
{
    uint32_t total = 0;
    for (uint32_t i = 0; i < load->system_count; i++)
        total += load->pending[i];
    return total;
}

static Record begin_record(const Load *load)
{
    Record record = {orr_alloc(load->system_count, sizeof(Trace)),
                     .stride = (OrrTime)POPS * LONGEST_DELAY / 2 / total_of(load)};
    for (uint32_t i = 0; i < load->system_count; i++)
        record.traces[i].random = orr_random_stream(1, i);
    return record;
}

static OrrTime next_date(Record *record, uint32_t system, OrrTime now)
{
    return now + 1 + orr_random_below(&record->traces[system].random, LONGEST_DELAY);
}

static void note_run(Record *record, uint32_t system, OrrTime date, uint32_t entity)
{
    Trace *trace = &record->traces[system];
    trace->order_hash = (trace->order_hash + (uint64_t)date) * 0x100000001B3u + entity;
    record->count++;
}

typedef struct {
    Record record;
    const Load *load;
    OrrPulse *pulse;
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
    uint32_t index = orr_system_index(system);
    note_run(&ours->record, index, now, entity.index);
    book(system, entity, next_date(&ours->record, index, now));
}

static void populate(OrrSystem *system, void *context)
{
    Ours *ours = context;
    uint32_t index = orr_system_index(system);
    for (uint32_t i = 0; i < ours->load->pending[index]; i++)
        book(system, orr_entity_create(system), next_date(&ours->record, index, 0));
}

static bool start_ours(Ours *ours, OrrError *error)
{
    static const OrrProcessor processor = {
        .name = PROCESSOR, .kind = ORR_PROCESSOR_INSTANCE, .run = rebook};
    static const OrrProcessor *const processors[] = {&processor};
    OrrPulseDef def = {.lookahead = ours->load->lookahead,
                       .system_count = ours->load->system_count,
                       .processors = processors,
                       .processor_count = 1,
                       .context = ours};
    ours->pulse = orr_pulse_create(&def, error);
    for (uint32_t i = 0; ours->pulse && i < def.system_count; i++)
        orr_pulse_edit(ours->pulse, i, populate, ours);
    return ours->pulse != NULL;
}

static bool measure_ours(void *context, double *millions, OrrError *error)
{
    Ours *ours = context;
    uint64_t before = ours->record.count;
    double began_s = bench_processor_s();
    bool reached = orr_pulse_advance(ours->pulse, ours->record.date += ours->record.stride);
    *millions = (double)(ours->record.count - before) / (bench_processor_s() - began_s) / 1e6;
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

static void heap_push(Heap *heap, uint32_t system, OrrTime date, OrrEntity entity)
{
    Entry entry = {date, .origin = system, .counter = heap->counter++, .entity = entity},
          *entries = heap->entries;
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
    double began_s = bench_processor_s();
    for (heap->record.date += heap->record.stride; heap->entries[0].date <= heap->record.date;) {
        Entry due = heap_pop(heap);
        note_run(&heap->record, due.origin, due.date, due.entity.index);
        heap_push(heap, due.origin, next_date(&heap->record, due.origin, due.date), due.entity);
    }
    *millions = (double)(heap->record.count - before) / (bench_processor_s() - began_s) / 1e6;
    return true;
}

static Heap start_heap(const Load *load)
{
    Heap heap = {begin_record(load), .entries = orr_alloc(total_of(load), sizeof(Entry))};
    for (uint32_t i = 0; i < load->system_count; i++)
        for (uint32_t entity = 1; entity <= load->pending[i]; entity++)
            heap_push(&heap, i, next_date(&heap.record, i, 0), (OrrEntity){entity, 1});
    return heap;
}

static bool check_order(const Record *ours, const Record *peer, const Load *load, OrrError *error)
{
    bool is_same = ours->count == peer->count;
    for (uint32_t i = 0; i < load->system_count; i++)
        is_same &= ours->traces[i].order_hash == peer->traces[i].order_hash;
    return is_same ||
           orr_fail(error, "with %u pending, the two ran them in different orders", total_of(load));
}

static bool compare_with(const Load *load, const char *name, double target, OrrError *error)
{
    Ours ours = {begin_record(load), .load = load};
    Heap heap = start_heap(load);
    BenchSide sides[] = {{.measure = measure_ours, .context = &ours},
                         {.measure = measure_heap, .context = &heap}};
    bool right = start_ours(&ours, error) &&
                 bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error) &&
                 check_order(&ours.record, &heap.record, load, error);
    orr_pulse_destroy(ours.pulse);
    free(ours.record.traces);
    free(heap.record.traces);
    free(heap.entries);
    if (right)
        bench_report(&(BenchRow){.name = name,
                                 .unit = "M/s",
                                 .ours = sides[0].median,
                                 .peer = sides[1].median,
                                 .peer_name = "a plain binary heap",
                                 .target = target});
    return right;
}

static bool compare_in_one_system(uint32_t pending, const char *name, double target,
                                  OrrError *error)
{
    return compare_with(&(Load){&pending, 1, LONGEST_DELAY}, name, target, error);
}

BENCHMARK(interrupts, "interrupts", 80, "the same with a million pending in one system")
{
    bench_pin(0);
    return compare_in_one_system(1000000, NULL, 2, error) &&
           compare_in_one_system(1000, "1,000 pending", 1, error) &&
           compare_in_one_system(10, "10 pending", 0, error);
}

/* As many in each system as this campaign has pending, with the game's lookahead. Those of the
 * shared system go in one more. */
static bool compare_as_in(const Play *play, const char *name, OrrError *error)
{
    uint32_t systems = play->atlas->system_count, total, most = 0, occupied = 0;
    uint32_t *pending = orr_alloc(systems + 1, sizeof *pending);
    OrrInterrupt *interrupts = orr_pulse_interrupts(sim_pulse(play->sim), &total);
    for (uint32_t i = 0; i < total; i++) {
        uint32_t here = ++pending[interrupts[i].system < systems ? interrupts[i].system : systems];
        occupied += here == 1;
        most = here > most ? here : most;
    }
    free(interrupts);
    Load load = {pending, systems + 1, content_rules(play->content)->campaign.fleets.spool_up_s};
    bool right = total > 0 ? compare_with(&load, name, 0, error)
                           : orr_fail(error, "the campaign has nothing pending");
    if (right)
        bench_note("%u pending in %u systems, and %u in the busiest", total, occupied, most);
    free(pending);
    return right;
}

static bool compare_as_played(const Content *content, GameSetup setup, int32_t year,
                              const char *name, OrrError *error)
{
    Play play = {.content = content};
    setup.difficulty = content_rules(content)->campaign.start.difficulty;
    if (!play_begin(&play, &setup, SEAT_AI, error))
        return false;
    OrrDate date = {.year = bench_is_small() ? 2053 : year, .month = 1, .day = 1};
    play_run_to(&play, orr_date_to_time(date), 30 * ORR_DAY);
    bool right = compare_as_in(&play, name, error);
    play_end(&play);
    return right;
}

BENCHMARK(interrupts_few, "interrupts-few", 79,
          "running an interrupt and booking it again, with as many pending as campaigns have")
{
    Content *content = scripts_load_content(&(ContentDef){0}, error);
    bench_pin(0);
    bool right = content &&
                 compare_as_played(content, (GameSetup){1, 30, .rivals = 2}, 2090, NULL, error) &&
                 compare_as_played(content, (GameSetup){1, 300, .rivals = 29}, 2070,
                                   "300 systems in 2070", error);
    content_destroy(content);
    return right;
}
