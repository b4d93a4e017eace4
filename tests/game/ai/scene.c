#include "scene.h"

#include "game/rules/colony.h"
#include "support/base_game.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define ROOM(Type, count) orr_arena_alloc(&scene->room, count, sizeof(Type))

static void lay_out_systems(Scene *scene, uint32_t known)
{
    for (SystemId id = 0; id < SCENE_SYSTEMS; id++) {
        Chart *chart = &scene->charts[id];
        *chart = (Chart){
            .visited = id < known, .arrivals = {1, 0}, .depot = NO_BODY, .shipyard = NO_BODY};
        for (int i = 0; i < POINT_LIMIT; i++)
            chart->links[i] = NO_SYSTEM;
        if (id >= known)
            continue;
        chart->links[0] = id > 0 ? id - 1 : NO_SYSTEM;
        chart->links[1] = id + 1 < known ? id + 1 : NO_SYSTEM;
        scene->systems[id] = (SystemView){.id = id,
                                          .date = scene->snapshot.date,
                                          .point_count = 2,
                                          .owner = NO_EMPIRE,
                                          .contacts = scene->contacts};
        for (int i = 0; i < 2; i++)
            scene->systems[id].points[i] =
                (Point){chart->links[i] == NO_SYSTEM ? POINT_EMPTY : POINT_JUMP,
                        {i ? 3 : -3, 0, 0},
                        chart->links[i]};
    }
}

static void found_capital(Scene *scene)
{
    const StartRules *start = &scene->rules.campaign.start;
    Place home = place_at(PLACE_BODY, 0, atlas_find_body(&scene->atlas->systems[0], start->home));
    Colony *capital = scene_colony(scene, home);
    capital->is_capital = capital->is_home = true;
    capital->stock[GOOD_PEOPLE] = start->population;
    capital->stock[GOOD_FUEL] = 100000;
    for (int m = GOOD_IRON; m < GOOD_COUNT; m++) {
        capital->stock[m] = 10000;
        scene->sites[0].deposits[m] = (Deposit){100000, 100000, 500};
    }
    for (uint32_t i = 0; i < start->building_count; i++)
        capital->buildings[start->buildings[i].building] = start->buildings[i].count;
    scene->snapshot.empire.capital = home;
    scene->charts[0].depot = scene->charts[0].shipyard = home.index;
}

Scene *scene_create(uint32_t known, bool run_by_ai)
{
    OrrError error;
    Scene *scene = orr_alloc(1, sizeof *scene);
    scene->content = content_load(&(ContentDef){(const char *[]){PLAIN_RULES}, 1}, &error);
    ck_assert_msg(scene->content, "%s", error.message);
    scene->atlas = atlas_create(scene->content, 1, SCENE_SYSTEMS);
    const Rules *rules = content_rules(scene->content);
    scene->rules = *rules;
    scene->snapshot = (Snapshot){
        .rules = &scene->rules,
        .atlas = scene->atlas,
        .seed = 7,
        .date = orr_date_to_time(
            (OrrDate){.year = rules->campaign.start.year + 30, .month = 1, .day = 1}),
        .empire = {.run_by_ai = run_by_ai,
                   .money = 20000,
                   .budget = {.tax = 10000, .research = 2000},
                   .bonus = ROOM(int32_t, rules->modifier_count),
                   .trading = {ROOM(MarketOrder, rules->good_count),
                               ROOM(double, rules->good_count), rules->good_count},
                   .bonus_count = rules->modifier_count,
                   .techs = ROOM(bool, rules->tech_count),
                   .tech_total = rules->tech_count,
                   .stands = ROOM(Stand, 2),
                   .empire_count = 2,
                   .gate_victory = ORR_NEVER},
        .quotes = ROOM(Quote, rules->good_count),
        .standings = scene->standings,
        .charts = scene->charts,
        .systems = scene->systems,
        .system_count = known,
        .sites = scene->sites,
        .colonies = scene->colonies,
        .fleets = scene->fleets,
        .contacts = scene->contacts,
        .designs = scene->designs,
        .deals = ROOM(Deal, 1),
        .known_designs = ROOM(KnownDesign, 1),
        .design_count = rules->preset_count,
    };
    scene->standings[0].gate_victory = scene->standings[RIVAL].gate_victory = ORR_NEVER;
    for (uint32_t i = 0; i < rules->preset_count; i++) {
        Design *design = &scene->designs[i];
        design->name = name_typed(rules->presets[i].name);
        memcpy(design->parts, rules->presets[i].parts, sizeof design->parts);
        design->part_count = rules->presets[i].part_count;
        design->stats = design_stats(rules, design, NULL);
    }
    lay_out_systems(scene, known);
    found_capital(scene);
    return scene;
}

void scene_destroy(Scene *scene)
{
    orr_arena_release(&scene->arena);
    orr_arena_release(&scene->room);
    atlas_destroy(scene->atlas);
    content_destroy(scene->content);
    free(scene);
}

Place scene_body(const Scene *scene, SystemId system, uint32_t nth)
{
    BodyId id = 0;
    while (!body_is_solid(&scene->atlas->systems[system].bodies[id]) || nth-- > 0)
        id++;
    return place_at(PLACE_BODY, system, id);
}

Site *scene_site(Scene *scene, Place place, Good mineral)
{
    Site *site = &scene->sites[scene->snapshot.site_count++];
    *site = (Site){place.system, place.index, ROOM(Deposit, GOOD_COUNT), GOOD_COUNT, NO_RECORD};
    site->deposits[mineral] = (Deposit){500000, 500000, 900};
    if (scene->systems[place.system].site_count++ == 0)
        scene->systems[place.system].sites = site;
    return site;
}

Colony *scene_colony(Scene *scene, Place place)
{
    scene_site(scene, place, GOOD_IRON);
    Colony *colony = &scene->colonies[scene->snapshot.colony_count++];
    *colony = (Colony){.system = place.system,
                       .body = place.index,
                       .stock = ROOM(int64_t, GOOD_COUNT),
                       .target = ROOM(int64_t, GOOD_COUNT),
                       .is_by_hand = ROOM(bool, GOOD_COUNT),
                       .mined_t = ROOM(int64_t, GOOD_COUNT),
                       .good_count = GOOD_COUNT,
                       .buildings = ROOM(int32_t, BUILDING_LIMIT),
                       .building_count = scene->rules.building_count,
                       .blockader = NO_EMPIRE,
                       .role = NO_RECORD};
    if (scene->systems[place.system].colony_count++ == 0)
        scene->systems[place.system].colonies = colony;
    return colony;
}

Fleet *scene_fleet(Scene *scene, const char *preset, uint32_t ships, Place place)
{
    DesignId design = 0;
    while (strcmp(scene->rules.presets[design].id, preset) != 0)
        design++;
    Fleet *fleet = &scene->fleets[scene->snapshot.fleet_count++];
    OrrTime date = scene->snapshot.date;
    *fleet = (Fleet){.id = scene->snapshot.fleet_count,
                     .system = place.system,
                     .activity_start = date,
                     .at = place,
                     .trajectory = trajectory_parked((OrrVec3){0}, place.index, date),
                     .automated = true,
                     .orders = ROOM(Order, ORDER_LIMIT),
                     .cargo = ROOM(int64_t, GOOD_COUNT),
                     .good_count = GOOD_COUNT,
                     .ships = ROOM(Ship, ships),
                     .ship_count = ships,
                     .stats = scene->designs[design].stats};
    for (uint32_t i = 0; i < ships; i++)
        fleet->ships[i] = ship_new(scene->designs, design);
    if (scene->systems[place.system].fleet_count++ == 0)
        scene->systems[place.system].fleets = fleet;
    fleet->stats.strength *= ships;
    fleet->troops = fleet->stats.troops *= ships;
    fleet->settlers = fleet->stats.settlers;
    fleet->fuel_kg = fleet->stats.tank_t * 1000;
    return fleet;
}

Contact *scene_contact(Scene *scene, Place place, int64_t strength)
{
    Contact *contact = &scene->contacts[scene->snapshot.contact_count++];
    OrrTime date = scene->snapshot.date;
    *contact = (Contact){place,
                         RIVAL,
                         true,
                         date,
                         trajectory_parked((OrrVec3){1, 0, 0}, NO_BODY, date),
                         .strength = strength};
    if (scene->systems[place.system].contact_count++ == 0)
        scene->systems[place.system].contacts = contact;
    return contact;
}

void scene_rival(Scene *scene, Relation relation, int64_t strength)
{
    scene->snapshot.empire.stands[RIVAL] =
        (Stand){relation, .since = scene->snapshot.date - 6 * ORR_YEAR};
    scene->snapshot.empire.bulletin.met = 1 << RIVAL;
    scene->snapshot.empire.bulletin.enemies = relation == RELATION_WAR ? 1 << RIVAL : 0;
    scene->standings[0].bulletin = scene->snapshot.empire.bulletin;
    scene->standings[RIVAL].score.fleet =
        strength / scene->rules.campaign.victory.strength_per_point;
}

const Snapshot *scene_snapshot(Scene *scene)
{
    Snapshot *snapshot = &scene->snapshot;
    for (Colony *colony = scene->colonies; colony < scene->colonies + snapshot->colony_count;
         colony++) {
        const Site *site = snapshot_site(snapshot, place_of(colony));
        colony->output = colony_output(&scene->rules, &snapshot->empire, colony, site);
        for (Good m = GOOD_IRON; m < GOOD_COUNT; m++)
            colony->mined_t[m] = colony_mined_t(colony->output.mining_t, &site->deposits[m]);
    }
    int64_t strength = 0;
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        strength += scene->fleets[i].stats.strength;
    scene->standings[0].score.fleet = strength / scene->rules.campaign.victory.strength_per_point;
    scene->standings[0].temperament = snapshot->empire.temperament;
    return snapshot;
}

AdviceList scene_advise(Scene *scene, Area area)
{
    AdviceList advice = ai_advise(scene_snapshot(scene), AREA_BIT(area), true, &scene->arena);
    for (uint32_t i = 0; i < advice.count; i++) {
        const Advice *item = &advice.items[i];
        ck_assert_int_eq(item->area, area);
        ck_assert_str_ne(content_string(scene->content, item->why), item->why);
    }
    return advice;
}

const Command *find_command(AdviceList advice, CommandKind kind)
{
    for (uint32_t i = 0; i < advice.count; i++)
        if (advice.items[i].command.kind == kind)
            return &advice.items[i].command;
    return NULL;
}

const Order *find_order(AdviceList advice)
{
    const Command *command = find_command(advice, COMMAND_ORDERS);
    return command ? &command->with.give.orders[command->with.give.order_count - 1] : NULL;
}
