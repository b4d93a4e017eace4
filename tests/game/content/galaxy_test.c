/* The other systems: the real ones, and what the seed adds. */
#include "fixture.h"

#include <orrery/random.h>

static bool has_temperate_world(const StarSystem *system)
{
    for (const Body *body = system->bodies; body < system->bodies + system->body_count; body++) {
        double gravity = 6.6743e-17 * body->mass_kg / (body->radius_km * body->radius_km) / 9.82;
        if (body_is_solid(body) && gravity >= 0.5 && gravity <= 1.5 && body->temperature_k >= 245 &&
            body->temperature_k <= 320 && body->pressure_bar >= 0.4 && body->pressure_bar <= 3)
            return true;
    }
    return false;
}

/* What is wrong with a system other than Sol, or NULL. */
static const char *find_fault(const StarSystem *system)
{
    uint32_t solid_nearby = 0;
    for (BodyId i = 0; i < system->body_count; i++) {
        const Body *body = &system->bodies[i];
        double distance_au = orr_vec3_length(atlas_position(system, i, 1.6e9));
        solid_nearby += body_is_solid(body) && distance_au <= 10;
        if (i == 0 ? body->parent != NO_BODY || body->kind != BODY_STAR
                   : body->parent >= i || !orr_orbit_check(&body->orbit, NULL))
            return "a bad parent or orbit";
        if (i > 0 && body->orbit.periapsis * KM_PER_AU < system->bodies[body->parent].radius_km)
            return "a body inside its parent";
        if (atlas_find_body(system, body->id) != i || !body->name[0])
            return "a repeated id, or no name";
        if (!(fabs(orr_vec3_length(body->pole) - 1) < 1e-9 && fabs(body->rotation_hours) > 0 &&
              body->mass_kg > 0 && body->temperature_k > 0 && isfinite(distance_au)))
            return "an impossible figure";
        if (body->generated && body->parent == 0 && distance_au > 8)
            return "a generated body out of reach";
    }
    if (system->body_count < 6 || system->body_count > 16)
        return "too few or too many bodies";
    return solid_nearby < 4               ? "too few solid bodies"
           : system->belt_body_count == 0 ? "no belt"
                                          : NULL;
}

static void assert_sound(const Atlas *atlas)
{
    for (SystemId i = 1; i < atlas->system_count; i++) {
        const char *fault = find_fault(&atlas->systems[i]);
        if (fault)
            ck_abort_msg("%s has %s", atlas->systems[i].id, fault);
    }
}

static uint64_t hash_number(uint64_t hash, double number)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return orr_hash_u64(hash, bits);
}

static uint64_t hash_systems(const Atlas *atlas, uint32_t count)
{
    uint64_t hash = 0;
    for (const StarSystem *system = atlas->systems; system < atlas->systems + count; system++) {
        hash = hash_number(orr_hash_text(hash, system->name), system->position_pc.x);
        for (BodyId i = 0; i < system->body_count + 10; i++) {
            Body scratch;
            hash = hash_number(hash, atlas_position(system, i, 1.6e9).y);
            hash = hash_number(hash, atlas_body(system, i, &scratch)->temperature_k);
        }
    }
    return hash;
}

TEST(alpha_centauri_is_nearest_with_its_three_stars)
{
    World world = world_open(NULL, 2);
    const StarSystem *system = &world.atlas->systems[1];
    ck_assert_str_eq(system->id, "alpha-centauri");
    ck_assert_double_eq_tol(orr_vec3_length(system->position_pc), 4.37 / 3.2616, 0.01);
    ck_assert_double_lt(angle_between_deg(system->position_pc, toward(219.90, -60.83)), 0.01);

    /* From Sol in 2020, B was 5.5 seconds of arc from A, at a position angle of 345 degrees. */
    OrrVec3 b = body_place(system, "alpha-centauri-b", 2458849.5);
    double east = orr_vec3_dot(b, toward(219.90 + 90, 0)),
           north = orr_vec3_dot(b, toward(219.90, -60.83 + 90));
    ck_assert_double_eq_tol(hypot(east, north) / 1.346, 5.5, 0.2);
    ck_assert_double_eq_tol(atan2(east, north) / ORR_DEGREE + 360, 345.4, 2);

    OrrVec3 proxima =
        orr_vec3_add(system->position_pc,
                     orr_vec3_scale(body_place(system, "proxima-centauri", 2451545), 1 / 206264.8));
    ck_assert_double_lt(angle_between_deg(proxima, toward(217.429, -62.679)), 0.01);
    const Body *planet = body_named(system, "proxima-b");
    ck_assert(!planet->generated && planet->estimated);
    ck_assert_double_eq_tol(2 * ORR_PI / planet->orbit.mean_motion_rad_s / 86400, 11.19, 0.01);
    world_close(world);
}

TEST(every_seed_gives_sound_systems_and_somewhere_to_settle)
{
    World world = world_open("{'belts': {'main-belt': {'count': 0}, 'kuiper-belt': {'count': 0}},"
                             " 'galaxy': {'default': {'belt_bodies': 1}}}",
                             1);
    for (uint64_t seed = 0; seed < 60; seed++) {
        Atlas *atlas = atlas_create(world.content, seed * 0x9E3779B97F4A7C15, 60);
        assert_sound(atlas);
        uint32_t temperate = 0;
        for (SystemId i = 1; i < 30; i++)
            temperate += has_temperate_world(&atlas->systems[i]);
        ck_assert_uint_ge(temperate, 10);
        ck_assert(has_temperate_world(&atlas->systems[1]));
        atlas_destroy(atlas);
    }
    world_close(world);
}

TEST(a_thousand_systems_go_on_from_the_real_fifty_at_the_same_density)
{
    World world = world_open(NULL, SYSTEM_LIMIT);
    const StarSystem *systems = world.atlas->systems;
    assert_sound(world.atlas);
    uint32_t temperate = 0, with_oxygen = 0;
    for (SystemId i = 1; i < SYSTEM_LIMIT; i++) {
        ck_assert(systems[i].generated == (i > 50));
        ck_assert(orr_vec3_length(systems[i].position_pc) >=
                  orr_vec3_length(systems[i - 1].position_pc));
        for (SystemId j = 0; j < i; j++)
            if (strcmp(systems[i].name, systems[j].name) == 0)
                ck_abort_msg("two systems are called %s", systems[i].name);
        temperate += has_temperate_world(&systems[i]);
        for (BodyId j = 0; j < systems[i].body_count; j++)
            with_oxygen += systems[i].bodies[j].oxygen_share > 0.1;
    }
    ck_assert_double_eq_tol(temperate, 500, 80);
    ck_assert_double_eq_tol(with_oxygen, temperate / 2.0, temperate / 4.0);
    double ratio =
        orr_vec3_length(systems[999].position_pc) / orr_vec3_length(systems[50].position_pc);
    ck_assert_double_eq_tol(ratio * ratio * ratio, 20, 2);
    world_close(world);
}

TEST(an_atlas_follows_from_its_seed_and_a_larger_one_keeps_its_systems)
{
    World world = world_open(NULL, 60);
    Atlas *larger = atlas_create(world.content, 1, 90), *other = atlas_create(world.content, 2, 60);
    ck_assert_uint_eq(hash_systems(larger, 60), hash_systems(world.atlas, 60));
    ck_assert_uint_ne(hash_systems(other, 60), hash_systems(world.atlas, 60));
    atlas_destroy(larger);
    atlas_destroy(other);
    world_close(world);
}
