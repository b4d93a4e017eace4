#include "fixture.h"
#include "support/base_game.h"

#include "game/sim/economy/colonies.h"
#include "game/sim/empires/empires.h"
#include "game/sim/fleets/fleets.h"

#include <stdlib.h>

const char hurried[] =
    "{\"components\": {\"plasma-drive\": {\"rating\": 6000, \"burn_kg_per_au\": 100}},"
    " \"buildings\": {\"shipyard\": {\"shipbuilding\": 9000}, \"mine\": {\"mining_t\": 400}},"
    " \"rules\": {\"campaign\": {\"fleets\": {\"body_survey_work\": 5, \"point_survey_work\": 10},"
    "  \"start\": {\"money\": 200000}}}}";

static void sit_still(OrrSystem *shared, void *context)
{
    (void)context;
    for (EmpireId id = 0; id < sim_of(shared)->empire_count; id++) {
        empire_of(sim_of(shared), id)->run_by_ai = false;
        memset(empire_of(sim_of(shared), id)->automation, 0, sizeof(Automation[GOVERNOR_COUNT]));
    }
}

Trial *trial_start(TrialDef def)
{
    Trial *trial = orr_alloc(1, sizeof *trial);
    OrrError error;
    const char *mod = def.patch ? test_folder() : NULL;
    if (mod) {
        test_write_file(
            "mod.json",
            "{\"id\": \"t\", \"name\": \"T\", \"version\": \"1.0.0\", \"requires\": [\"base\"]}");
        test_write_file("data/patch.json", def.patch);
    }
    const char *mods[] = {NO_SCRIPTS, PLAIN_RULES, mod};
    trial->content =
        scripts_load_content(&(ContentDef){mods + (def.whole_game ? 2 : 0),
                                           (uint32_t)(2 * !def.whole_game + (mod != NULL))},
                             &error);
    ck_assert_msg(trial->content, "%s", error.message);
    trial->rules = content_rules(trial->content);
    GameSetup setup = {def.seed, def.systems ? def.systems : 8, def.rivals,
                       trial->rules->campaign.start.difficulty};
    trial->atlas = atlas_create(trial->content, setup.seed, setup.systems);
    trial->threads =
        def.workers ? orr_threads_start(&(OrrThreadsDef){.workers = def.workers}) : NULL;
    trial->sim = sim_create(&(SimDef){trial->rules, trial->atlas, trial->threads, setup,
                                      def.all_ai ? SEAT_AI : SEAT_IDLE, &script_extension},
                            &error);
    ck_assert_msg(trial->sim, "%s", error.message);
    trial->pulse = sim_pulse(trial->sim);
    if (!def.all_ai)
        orr_pulse_edit(trial->pulse, ORR_SHARED, sit_still, NULL);
    trial->start = trial_date(trial);
    trial->earth = trial_body(trial, "earth");
    return trial;
}

void trial_end(Trial *trial)
{
    sim_destroy(trial->sim);
    if (trial->threads)
        orr_threads_shutdown(trial->threads);
    atlas_destroy(trial->atlas);
    content_destroy(trial->content);
    orr_arena_release(&trial->arena);
    free(trial);
}

void trial_audit(Trial *trial)
{
    sim_audit(trial->sim);
    ck_assert_msg(trial->sim->is_audited, "a script's hook has turned the audit off");
}

OrrTime trial_date(const Trial *trial)
{
    return orr_pulse_date(trial->pulse);
}

void trial_run(Trial *trial, OrrTime duration, OrrTime tick)
{
    for (OrrTime end = trial_date(trial) + duration; trial_date(trial) < end;)
        orr_pulse_advance(trial->pulse, smaller(end, trial_date(trial) + tick));
}

void trial_wait(Trial *trial, int64_t days)
{
    trial_run(trial, days * ORR_DAY, ORR_YEAR);
}

uint32_t trial_count_stops(Trial *trial, OrrTime duration)
{
    Urgencies urgencies = event_default_urgencies();
    sim_set_urgencies(trial->sim, PLAYER, &urgencies);
    uint32_t stops = 0;
    for (OrrTime end = trial_date(trial) + duration; trial_date(trial) < end;)
        stops += !orr_pulse_advance(trial->pulse, end);
    return stops;
}

const Event *trial_last(const Trial *trial, EventKind kind)
{
    const Event *last = NULL;
    for (uint32_t i = 0; i <= trial->atlas->system_count; i++) {
        OrrComponents log = orr_system_components(
            orr_pulse_system(trial->pulse, i < trial->atlas->system_count ? i : ORR_SHARED),
            HAS_EVENT);
        for (uint32_t line = 0; line < log.count; line++) {
            const Event *event = (const Event *)log.items + line;
            if (event->kind == kind && (!last || event->date >= last->date))
                last = event;
        }
    }
    return last;
}

Event trial_run_until(Trial *trial, EventKind kind)
{
    Urgencies urgencies = {{URGENCY_LOG}};
    urgencies.of[kind] = URGENCY_STOP;
    sim_set_urgencies(trial->sim, PLAYER, &urgencies);
    OrrTime from = trial_date(trial);
    const Event *event = NULL;
    while (!event || event->date <= from) {
        ck_assert_msg(trial_date(trial) < from + 2 * ORR_YEAR, "no %s", event_kinds.names[kind]);
        orr_pulse_advance(trial->pulse, trial_date(trial) + 5 * ORR_DAY);
        event = trial_last(trial, kind);
    }
    return *event;
}

const Snapshot *trial_view(Trial *trial, EmpireId empire)
{
    return sim_snapshot(trial->sim, empire, true, &trial->arena);
}

Place trial_body(const Trial *trial, const char *id)
{
    BodyId body = atlas_find_body(&trial->atlas->systems[0], id);
    ck_assert_msg(body != NO_BODY, "no %s", id);
    return place_at(PLACE_BODY, 0, body);
}

Colony *trial_colony(const Trial *trial, Place place)
{
    return find_colony(orr_pulse_system(trial->pulse, place.system), place, NO_EMPIRE).colony;
}

Fleet *trial_fleet(const Trial *trial, FleetId id)
{
    Fleet *fleet = NULL;
    for (SystemId system = 0; !fleet && system < trial->atlas->system_count; system++)
        fleet = find_fleet(orr_pulse_system(trial->pulse, system), id).fleet;
    return fleet;
}

FleetId trial_named(const Trial *trial, const char *name)
{
    FleetRef ref;
    for (uint32_t i = 0; (ref = nth_fleet(orr_pulse_system(trial->pulse, 0), i)).fleet; i++)
        if (strcmp(name_in_words(trial->rules, &ref.fleet->name).text, name) == 0)
            return ref.fleet->id;
    ck_abort_msg("no fleet %s in Sol", name);
    return NO_FLEET;
}

int32_t trial_index(const void *records, uint32_t count, size_t size, const char *id)
{
    for (uint32_t i = 0; i < count; i++)
        if (strcmp((const char *)records + i * size, id) == 0)
            return (int32_t)i;
    ck_abort_msg("no record %s", id);
    return NO_RECORD;
}

Design trial_draft(const Trial *trial, const char *parts)
{
    Design design = {.name = name_typed("Draft")};
    while (*parts) {
        char *rest, id[ID_SIZE] = "";
        long count = strtol(parts, &rest, 10);
        size_t length = strcspn(++rest, " ");
        memcpy(id, rest, length);
        design.parts[design.part_count++] =
            (DesignPart){.component = trial_find(trial, part, id), .count = (int32_t)count};
        parts = rest + length;
    }
    design.stats = design_stats(trial->rules, &design, NULL);
    return design;
}

DesignId trial_design(Trial *trial, EmpireId owner, const char *parts)
{
    Designs *designs = designs_of(trial->sim, owner);
    Design design = trial_draft(trial, parts);
    *VECTOR_PUSH(designs->items, designs->count) = design;
    return designs->count - 1;
}

typedef struct {
    EmpireId owner;
    DesignId design;
    uint32_t ships;
    Place at;
    FleetId id;
} Spawn;

static void spawn(OrrSystem *system, void *context)
{
    Spawn *def = context;
    OrrVec3 position = def->at.kind == PLACE_POINT
                           ? layout_of(system)->points[def->at.index].position
                           : (OrrVec3){def->at.x_au, def->at.y_au, 0};
    FleetRef ref = fleet_create(
        system, def->owner, name_typed("Spawned"), def->at,
        trajectory_parked(position, def->at.kind == PLACE_BODY ? def->at.index : NO_BODY,
                          orr_system_date(system)));
    while (ref.fleet->ship_count < def->ships)
        *VECTOR_PUSH(ref.fleet->ships, ref.fleet->ship_count) =
            ship_new(designs_of(sim_of(system), def->owner)->items, def->design);
    fleet_recount(ref);
    ref.fleet->fuel_kg = ref.fleet->stats.tank_t * 1000;
    star_of(system)->flows.gained[GOOD_FUEL] += ref.fleet->fuel_kg;
    ref.fleet->troops = ref.fleet->stats.troops;
    def->id = ref.fleet->id;
}

FleetId trial_launch(Trial *trial, EmpireId owner, DesignId design, uint32_t ships, Place at)
{
    Spawn def = {owner, design, ships, at, NO_FLEET};
    charts_of(trial->sim, owner)[at.system].visited = true;
    orr_pulse_edit(trial->pulse, at.system, spawn, &def);
    return def.id;
}

FleetId trial_spawn(Trial *trial, EmpireId owner, const char *design, uint32_t ships, Place at)
{
    return trial_launch(trial, owner, (DesignId)trial_find(trial, preset, design), ships, at);
}

static void remove_fleet(OrrSystem *system, void *id)
{
    fleet_destroy(find_fleet(system, *(FleetId *)id), REASON_TARGET_LOST);
}

void trial_remove(Trial *trial, FleetId fleet)
{
    if (trial_fleet(trial, fleet))
        orr_pulse_edit(trial->pulse, trial_fleet(trial, fleet)->system, remove_fleet, &fleet);
}

typedef struct {
    EmpireId owner;
    BodyId body;
    int64_t people;
    BuildingCount homes;
} Settlement;

static void settle(OrrSystem *system, void *context)
{
    const Settlement *def = context;
    colony_appear(system, def->body, def->owner, def->people, &def->homes, 1);
}

void trial_settle(Trial *trial, EmpireId owner, Place at, int64_t people)
{
    BuildingId habitat = trial_find(trial, building, "habitat");
    Settlement def = {owner,
                      at.index,
                      people,
                      {habitat, (int32_t)(1 + people / trial->rules->buildings[habitat].housing)}};
    charts_of(trial->sim, owner)[at.system].visited = true;
    orr_pulse_edit(trial->pulse, at.system, settle, &def);
}

Place trial_jump_point(const Trial *trial, SystemId system)
{
    uint32_t point = 0;
    while (trial->sim->galaxy.layouts[system].points[point].kind != POINT_JUMP)
        point++;
    return place_at(PLACE_POINT, system, point);
}

Place trial_far_end(const Trial *trial, Place point)
{
    const TruePoint *truth = &trial->sim->galaxy.layouts[point.system].points[point.index];
    return place_at(PLACE_POINT, truth->leads_to, truth->arrival);
}

void trial_meet(Trial *trial, EmpireId one, EmpireId other)
{
    diplomacy_relate(orr_pulse_system(trial->pulse, ORR_SHARED), one, other, RELATION_PEACE);
}

void trial_declare_war(Trial *trial, EmpireId one, EmpireId other)
{
    diplomacy_relate(orr_pulse_system(trial->pulse, ORR_SHARED), one, other, RELATION_WAR);
}

Reason trial_gesture(Trial *trial, EmpireId empire, EmpireId other, Gesture gesture)
{
    return sim_command(trial->sim, &(Command){COMMAND_GESTURE, empire,
                                              .with.gesture = {other, .gesture = gesture}});
}

void trial_deal(Trial *trial, EmpireId proposer, Proposal proposal)
{
    uint64_t before = sim_summary(trial->sim).deals;
    trial_accept(trial, proposer, (Command){COMMAND_PROPOSE, .with.propose = proposal});
    trial_wait(trial, 1);
    trial_accept(trial, proposal.other, (Command){COMMAND_REPLY, .with.reply = {proposer, true}});
    trial_wait(trial, 1);
    ck_assert_uint_eq(sim_summary(trial->sim).deals, before + 1);
}

void trial_stance(Trial *trial, FleetId fleet, Stance stance)
{
    trial_accept(trial, trial_fleet(trial, fleet)->owner,
                 (Command){COMMAND_STANCE, .fleet = fleet, .with.stance = stance});
}

Reason trial_order(Trial *trial, FleetId fleet, Order order)
{
    return sim_command(trial->sim,
                       &(Command){COMMAND_ORDERS, trial_fleet(trial, fleet)->owner, .fleet = fleet,
                                  .with.give.orders = {order}, .with.give.order_count = 1});
}

CommandKind command_named(const char *name)
{
    CommandKind kind = 0;
    while (strcmp(command_kinds.names[kind], name) != 0)
        kind++;
    return kind;
}

void trial_accept(Trial *trial, EmpireId empire, Command command)
{
    command.empire = empire;
    Reason refusal = sim_command(trial->sim, &command);
    ck_assert_msg(!refusal, "%s: %s", command_kinds.names[command.kind],
                  reason_name(trial->rules, refusal).text);
}

Place deep_space(double east_km, double north_km)
{
    return (Place){PLACE_SPACE, 0, 0, 30 + east_km / KM_PER_AU, north_km / KM_PER_AU};
}

static void check_ranges(const OrrSystem *system)
{
    for (Component kind = 0; kind < COMPONENT_COUNT; kind++) {
        OrrComponents all = orr_system_components(system, kind);
        for (uint32_t i = 0; kind != HAS_EVENT && i < all.count; i++) {
            OrrError error;
            if (!orr_fields_check(component_fields[kind],
                                  (char *)all.items + i * component_fields[kind]->size, &error))
                ck_abort_msg("%s: %s", component_fields[kind]->name, error.message);
        }
    }
}

/* What is in the ground, in stock, aboard and in flight, less what the flows say should be. */
static void add_surplus(OrrSystem *system, int64_t surplus[GOOD_LIMIT])
{
    OrrComponents grounds = orr_system_components(system, HAS_GROUND);
    FOR_EACH_GOOD(good, sim_of(system)->rules) {
        const Flows *flows = &star_of(system)->flows;
        int64_t unit = good == GOOD_FUEL ? 1000 : 1;
        surplus[good] -= flows->gained[good] - flows->used[good] - flows->lost[good];
        for (uint32_t i = 0; i < grounds.count; i++)
            surplus[good] += ((Ground *)grounds.items)[i].site.deposits[good].left_t;
        ColonyRef colony;
        for (uint32_t i = 0; (colony = nth_colony(system, i)).colony; i++)
            surplus[good] += colony.colony->stock[good] * unit;
        OrrComponents packets = orr_system_components(system, HAS_PACKET);
        for (uint32_t i = 0; i < packets.count; i++)
            surplus[good] += ((Packet *)packets.items)[i].cargo[good];
        FleetRef ref;
        for (uint32_t i = 0; (ref = nth_fleet(system, i)).fleet; i++)
            surplus[good] += ref.fleet->cargo[good] * unit +
                             (good == GOOD_FUEL ? ref.fleet->fuel_kg : 0) +
                             (good == GOOD_PEOPLE ? ref.fleet->settlers : 0);
    }
}

void assert_sound(const Trial *trial)
{
    int64_t surplus[GOOD_LIMIT] = {0};
    check_ranges(orr_pulse_system(trial->pulse, ORR_SHARED));
    for (SystemId id = 0; id < trial->atlas->system_count; id++) {
        check_ranges(orr_pulse_system(trial->pulse, id));
        add_surplus(orr_pulse_system(trial->pulse, id), surplus);
    }
    FOR_EACH_GOOD(good, trial->rules)
        ck_assert_msg(surplus[good] == 0, "%s is out by %lld on %s", trial->rules->goods[good].id,
                      (long long)surplus[good], orr_date_format(trial_date(trial)).text);
}
