/* A snapshot, and so any decision made from one, holds only what its empire can know. */
#include "fixture.h"
#include "support/base_game.h"
#include "support/payload.h"

#include "feud.h"
#include "game/ai/ai.h"
#include "game/sim/empires/empires.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/war/sensors.h"

static uint64_t hash_all(uint64_t hash, const OrrFieldTable *table, const void *items,
                         uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        hash = orr_fields_hash(table, (const char *)items + i * table->size, hash);
    return orr_hash_u64(hash, count);
}

static const OrrFieldTable *table_of(uint32_t component, const char *member)
{
    const OrrField *field = component_fields[component]->fields;
    while (strcmp(field->name, member) != 0)
        field++;
    return field->table;
}

static uint64_t hash_of_standing(uint64_t hash, const Standing *standing)
{
    const Stand to_us = {.ultimatum = standing->ultimatum,
                         .pacts = {standing->passage},
                         .trespass = standing->trespass};
    hash = orr_fields_hash(table_of(HAS_EMPIRE, "stands"), &to_us, hash);
    hash = orr_fields_hash(table_of(HAS_EMPIRE, "score"), &standing->score, hash);
    hash = orr_fields_hash(table_of(HAS_EMPIRE, "bulletin"), &standing->bulletin, hash);
    for (Feeling feeling = 0; feeling < FEELING_COUNT; feeling++)
        hash = orr_hash_u64(hash, (uint64_t)(int64_t)(1e9 * standing->opinion[feeling]));
    return orr_hash_u64(hash, standing->offers_truce);
}

static uint64_t hash_of_dealings(uint64_t hash, const Snapshot *view)
{
    for (EmpireId id = 0; id < view->empire.empire_count; id++)
        hash = hash_of_standing(hash, &view->standings[id]);
    for (uint32_t i = 0; i < view->known_design_count; i++)
        hash = orr_fields_hash(&design_fields, view->known_designs[i].design, hash);
    for (uint32_t i = 0; i < view->system_count; i++)
        hash = orr_hash_u64(hash, view->systems[i].owner);
    hash = hash_all(hash, table_of(HAS_GAME, "gates"), view->gates, view->gate_count);
    return hash_all(hash, component_fields[HAS_DEAL], view->deals, view->deal_count);
}

/* Of what the empire sees, and of what its AI would do. */
static uint64_t hash_of_view(Trial *trial, EmpireId empire)
{
    const Snapshot *view = trial_view(trial, empire);
    uint64_t hash = orr_fields_hash(component_fields[HAS_EMPIRE], &view->empire, 0);
    hash = hash_all(hash, component_fields[HAS_CHART], view->charts, view->atlas->system_count);
    hash = hash_all(hash, table_of(HAS_GROUND, "site"), view->sites, view->site_count);
    hash = hash_all(hash, component_fields[HAS_COLONY], view->colonies, view->colony_count);
    hash = hash_all(hash, component_fields[HAS_FLEET], view->fleets, view->fleet_count);
    hash = hash_all(hash, table_of(HAS_SIGHTING, "contact"), view->contacts, view->contact_count);
    hash = hash_all(hash, &design_fields, view->designs, view->design_count);
    hash = hash_all(hash, component_fields[HAS_REPORT], view->reports, view->report_count);
    for (const SystemView *system = view->systems; system < view->systems + view->system_count;
         system++)
        for (uint32_t i = 0; i < system->point_count; i++)
            hash = orr_hash_u64(orr_hash_u64(hash, system->points[i].kind),
                                system->points[i].leads_to);
    hash = hash_of_dealings(hash, view);
    AdviceList advice = ai_advise(view, ALL_AREAS, true, &trial->arena);
    for (const Advice *item = advice.items; item < advice.items + advice.count; item++) {
        hash = orr_fields_hash(&place_fields, &item->place, orr_hash_text(hash, item->why));
        hash =
            orr_hash_u64(orr_hash_u64(hash, item->command.fleet), hash_of_payload(&item->command));
    }
    return hash;
}

static void change_secrets_in(Sim *sim, OrrSystem *system, EmpireId viewer)
{
    Layout *layout = &sim->galaxy.layouts[orr_system_index(system)];
    for (uint32_t i = 0; i < layout->point_count; i++) {
        if (charts_of(sim, viewer)[orr_system_index(system)].links[i] == NO_SYSTEM)
            layout->points[i].leads_to = 0;
        if (!(star_of(system)->surveyed[i] & empire_bit(viewer)) &&
            layout->points[i].kind != POINT_GATE)
            layout->points[i].kind =
                layout->points[i].kind == POINT_JUMP ? POINT_EMPTY : POINT_JUMP;
    }
    OrrComponents all = orr_system_components(system, HAS_GROUND);
    for (uint32_t i = 0; i < all.count; i++) {
        Ground *ground = (Ground *)all.items + i;
        Colony *colony = orr_entity_get(system, all.entities[i], HAS_COLONY);
        bool theirs = colony && colony->owner != viewer;
        if (theirs || !(ground->surveyed_by & empire_bit(viewer)))
            ground->site.deposits[GOOD_IRON].left_t += 12345;
        if (theirs) {
            colony->stock[GOOD_IRON] = colony->buildings[0] = 777;
            const Contact *seen = sensors_contact(system, viewer, colony_place(colony));
            colony->troops += seen && seen->in_sight ? 0 : 777;
            colony->unguarded_days++;
        }
    }
    FleetRef ref;
    for (uint32_t i = 0; (ref = nth_fleet(system, i)).fleet; i++) {
        if (ref.fleet->owner == viewer)
            continue;
        const Contact *contact = sensors_contact(
            system, viewer, place_at(PLACE_FLEET, ref.fleet->system, ref.fleet->id));
        ref.fleet->order_count = 0;
        ref.fleet->fuel_kg = ref.fleet->cargo[GOOD_IRON] = ref.fleet->troops = 1;
        ref.fleet->ships[0].missiles = 1;
        ref.fleet->trajectory.to.x += 1;
        if (!contact || !contact->in_sight)
            ref.fleet->stats.strength += 5000;
    }
}

TEST_ON_ONE_THREAD(changing_every_secret_changes_no_snapshot_and_no_decision)
{
    for (EmpireId viewer = 0; viewer < 2; viewer++) {
        Trial *trial = trial_start(
            (TrialDef){.seed = 5, .systems = 14, .rivals = 2, .all_ai = true, .patch = hurried});
        Sim *sim = trial->sim;
        while (trial_view(trial, viewer)->contact_count == 0 &&
               trial_date(trial) < trial->start + 5 * ORR_YEAR)
            trial_run(trial, 10 * ORR_DAY, ORR_YEAR);
        ck_assert_uint_gt(trial_view(trial, viewer)->contact_count, 0);
        uint64_t ours = hash_of_view(trial, viewer), theirs = hash_of_view(trial, 2);
        for (SystemId id = 0; id < trial->atlas->system_count; id++)
            change_secrets_in(sim, orr_pulse_system(trial->pulse, id), viewer);
        empire_of(sim, 2)->money += 99999;
        empire_of(sim, 2)->techs[30] = true;
        designs_of(sim, 2)->items[0].stats.speed_km_s = 1;
        ck_assert_uint_eq(hash_of_view(trial, viewer), ours);
        ck_assert_uint_ne(hash_of_view(trial, 2), theirs);
        trial_end(trial);
    }
}

static void change_secrets_of(Sim *sim, EmpireId owner, EmpireId viewer, const Snapshot *known)
{
    Empire *empire = empire_of(sim, owner);
    empire->money += 99999;
    for (DesignId id = 0; id < designs_of(sim, owner)->count; id++) {
        Design *design = &designs_of(sim, owner)->items[id];
        design->obsolete = !design->obsolete;
        if (!snapshot_design(known, owner, id)) {
            design->parts[0].count++;
            design->stats.weapons.beam_damage += 500;
        }
    }
    for (EmpireId other = 0; other < sim->empire_count; other++) {
        Stand *stand = &empire->stands[other];
        stand->known_designs[0] ^= other == owner ? 0 : 3;
        stand->gesture = stand->gesture || other == owner ? stand->gesture : GESTURE_WAR;
        if (other == viewer || other == owner)
            continue;
        stand->opinion[FEELING_TRESPASS] -= 7;
        stand->trespass.strength += 100;
        stand->strength_lost += 100;
        stand->ultimatum = stand->pacts[PACT_PASSAGE] = (Deadline){true, known->date + ORR_YEAR};
        Proposal offer = {other, {{TERM_CHARTS}, {TERM_PEACE}}, 1 + stand_is_hostile(stand)};
        ck_assert(!sim_command(sim, &(Command){COMMAND_PROPOSE, owner, .with.propose = offer}));
    }
}

/* Somewhere that the viewer has been and cannot see now. */
static void hide_an_armada(Trial *trial, EmpireId owner, EmpireId viewer)
{
    Place far_off = deep_space(0, 9e11);
    far_off.system = empire_of(trial->sim, viewer)->capital.system;
    trial_launch(trial, owner,
                 trial_design(trial, owner, "2 plasma-drive 1 fuel-tank 9 autocannon"), 200,
                 far_off);
}

TEST_ON_ONE_THREAD(
    others_fleets_designs_money_offers_and_opinions_change_no_snapshot_and_no_decision)
{
    const int64_t days[] = {4, 20, 60, 300};
    for (size_t i = 0; i < ORR_COUNT(days) * 2; i++) {
        EmpireId viewer = i % 2 ? FEUD_PARTNER : i % 4 ? FEUD_VICTIM : PLAYER;
        EmpireId other = viewer == PLAYER ? FEUD_PARTNER : PLAYER;
        Trial *trial = trial_start((TrialDef){FEUD});
        Sim *sim = trial->sim;
        feud_play(trial, days[i / 2], feud_run_in_ticks, NULL);
        /* A new fleet has the sensors look again, which is not to be taken for the change. */
        hide_an_armada(trial, other, viewer);
        const Snapshot *known = trial_view(trial, viewer);
        uint64_t ours = hash_of_view(trial, viewer), theirs = hash_of_view(trial, other);
        hide_an_armada(trial, other, viewer);
        for (EmpireId owner = 0; owner < sim->empire_count; owner++)
            if (owner != viewer)
                change_secrets_of(sim, owner, viewer, known);
        for (SystemId id = 0; id < trial->atlas->system_count; id++)
            change_secrets_in(sim, orr_pulse_system(trial->pulse, id), viewer);
        for (Gate *gate = game_of(sim)->gates; gate < game_of(sim)->gates + GATE_LIMIT; gate++)
            gate->unguarded_days += gate->holder != viewer;
        ck_assert_msg(hash_of_view(trial, viewer) == ours, "day %d, for %u", (int)days[i / 2],
                      viewer);
        ck_assert_uint_ne(hash_of_view(trial, other), theirs);
        trial_end(trial);
    }
}

TEST_ON_ONE_THREAD(the_wars_and_pacts_of_an_empire_with_one_that_is_not_met_are_not_seen)
{
    Trial *trial = trial_start((TrialDef){.rivals = 3});
    trial_meet(trial, PLAYER, 1);
    uint64_t hash = hash_of_view(trial, PLAYER);
    trial_declare_war(trial, 1, 2);
    trial_declare_war(trial, 2, 3);
    ck_assert_uint_eq(hash_of_view(trial, PLAYER), hash);
    trial_meet(trial, PLAYER, 2);
    ck_assert_uint_eq(trial_view(trial, PLAYER)->standings[2].bulletin.enemies, empire_bit(1));
    trial_end(trial);
}

/* How far inside the range of the observer's best-placed sensor the target is, by plain geometry.
 */
static double margin_au(OrrSystem *system, EmpireId observer, FleetRef target)
{
    const Rules *rules = sim_of(system)->rules;
    const SensorRules *numbers = &rules->campaign.sensors;
    double signature = (double)fleet_signature(rules, target.fleet), margin = -INFINITY;
    FleetRef eye;
    for (uint32_t i = 0; (eye = nth_fleet(system, i)).fleet; i++) {
        if (eye.fleet->owner != observer || eye.fleet->activity == ACTIVITY_JUMPING)
            continue;
        double range = numbers->range_au * sqrt(signature * (double)eye.fleet->stats.sensitivity);
        if (eye.fleet->active_sensors)
            range = fmax(range, (double)eye.fleet->stats.active_range_km / KM_PER_AU);
        margin =
            fmax(margin, range - orr_vec3_distance(fleet_position(eye), fleet_position(target)));
    }
    ColonyRef post;
    for (uint32_t i = 0; (post = nth_colony(system, i)).colony; i++) {
        OrrVec3 position =
            atlas_position(bodies_of(system), post.colony->body, (double)orr_system_date(system));
        if (post.colony->owner == observer)
            margin = fmax(margin, numbers->range_au *
                                          sqrt(signature * (double)numbers->colony_sensitivity) -
                                      orr_vec3_distance(position, fleet_position(target)));
    }
    return margin;
}

TEST_ON_ONE_THREAD(a_fleet_is_in_sight_exactly_while_a_sensor_reaches_it)
{
    const double drift_au = 0.003; /* what two parked things can close in the hour between looks */
    Trial *trial = trial_start(
        (TrialDef){.seed = 2, .systems = 4, .rivals = 2, .all_ai = true, .patch = hurried});
    uint32_t seen = 0, hidden = 0;
    while (trial_date(trial) < trial->start + 2 * ORR_YEAR) {
        trial_run(trial, 49999, ORR_YEAR);
        for (SystemId id = 0; id < 4; id++) {
            OrrSystem *system = orr_pulse_system(trial->pulse, id);
            FleetRef target;
            for (uint32_t i = 0; (target = nth_fleet(system, i)).fleet; i++) {
                EmpireId observer = (target.fleet->owner + 1) % 3;
                double margin = margin_au(system, observer, target);
                const Contact *contact =
                    sensors_contact(system, observer, place_at(PLACE_FLEET, id, target.fleet->id));
                bool in_sight = contact && contact->in_sight;
                if (target.fleet->activity != ACTIVITY_JUMPING && fabs(margin) > drift_au &&
                    in_sight != (margin > 0))
                    ck_abort_msg("in sight: %d, with a margin of %g au", in_sight, margin);
                seen += in_sight;
                hidden += !in_sight && isfinite(margin);
            }
        }
    }
    ck_assert(seen > 50 && hidden > 50);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_battle_that_the_player_cannot_see_never_stops_a_tick)
{
    Trial *trial = trial_start((TrialDef){.rivals = 2});
    Urgencies urgencies = event_default_urgencies();
    sim_set_urgencies(trial->sim, PLAYER, &urgencies);
    trial_declare_war(trial, 1, 2);
    trial_spawn(trial, 1, "frigate", 3, deep_space(0, 0));
    trial_spawn(trial, 2, "frigate", 1, deep_space(20000, 0));
    ck_assert(orr_pulse_advance(trial->pulse, trial->start + 20 * ORR_HOUR));
    ck_assert_uint_eq(sim_summary(trial->sim).battles, 1);
    const Snapshot *view = trial_view(trial, PLAYER);
    ck_assert(view->report_count == 0 && view->contact_count == 0 &&
              view->systems[0].wreck_count == 0);
    ck_assert_str_eq(view->standings[1].name.text, "");
    trial_end(trial);
}
