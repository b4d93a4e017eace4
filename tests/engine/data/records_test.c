/* Patches, and reading records through a field table. */
#include "fixture.h"

#include <stdio.h>
#include <unistd.h>

typedef struct {
    double power;
    uint8_t nozzles;
} Drive;

typedef struct {
    char id[12], name[8];
    uint32_t role;
    int32_t escort;
    bool armed;
    int64_t cost[2];
    double colour[3];
    Drive drive, spares[2];
    uint32_t spare_count;
} Ship;

static const char *const ROLES[] = {"scout", "freighter", NULL};
static const char *const METALS[] = {"iron", "copper", NULL};

static ORR_FIELDS(drive_fields, Drive,
                  {ORR_FIELD(Drive, power), .min = 0, .max = 100, .required = true},
                  {ORR_FIELD(Drive, nozzles), .fallback = 1});
static ORR_FIELDS(ship_fields, Ship, {ORR_FIELD(Ship, id)},
                  {ORR_FIELD(Ship, name), .required = true},
                  {ORR_FIELD(Ship, role), .names = ROLES},
                  {ORR_FIELD(Ship, escort), .refers_to = "ships"}, {ORR_FIELD(Ship, armed)},
                  {ORR_FIELD_ARRAY(Ship, cost), .keys = METALS, .fallback = 5},
                  {ORR_FIELD_ARRAY(Ship, colour)}, {ORR_FIELD(Ship, drive), .table = &drive_fields},
                  {ORR_FIELD_LIST(Ship, spares, spare_count), .table = &drive_fields});

static void put_patch(const char *ships)
{
    put_mod("base", "");
    put("base/data/ships.json",
        "{'ships': {'mule': {'name': 'Mule', 'role': 'freighter', 'escort': 'dart', 'armed': true,"
        " 'cost': {'copper': 3.0}, 'colour': [1, 0.5, 0], 'drive': {'power': 40, 'nozzles': 3},"
        " 'spares': [{'power': 1}, {'power': 2}]}, 'dart': {'name': 'Dart'}}}");
    char text[512];
    snprintf(text, sizeof text, "{'ships': {%s}}", ships);
    put_mod("a-mod", ", 'requires': ['base']");
    put("a-mod/data/deep/patch.json", text);
}

/* Gives how many there are, or 0 with an error. */
static uint32_t read_ships(const char *names, Ship ships[3], OrrError *error)
{
    OrrMods *mods = must_open(names);
    OrrArena arena = {0};
    OrrRecords records;
    if (orr_mods_read_records(mods, "ships", &ship_fields, &arena, &records, error))
        memcpy(ships, records.items, records.count * sizeof *ships);
    orr_arena_release(&arena);
    orr_mods_close(mods);
    return records.count;
}

TEST(every_kind_of_field_is_read_and_the_rest_take_their_fallbacks)
{
    Ship ships[3] = {0};
    put_patch("");
    ck_assert_uint_eq(read_ships("base", ships, NULL), 2);
    Ship mule = {"mule", "Mule", 1, 1, true, {5, 3}, {1, 0.5, 0}, {40, 3}, {{1, 1}, {2, 1}}, 2};
    Ship dart = {"dart", "Dart", .escort = -1, .cost = {5, 5}, .drive = {0, 1}};
    ck_assert_uint_eq(orr_fields_hash(&ship_fields, &ships[0], 0),
                      orr_fields_hash(&ship_fields, &mule, 0));
    ck_assert_uint_eq(orr_fields_hash(&ship_fields, &ships[1], 0),
                      orr_fields_hash(&ship_fields, &dart, 0));
}

TEST(a_patch_changes_what_it_names_and_nothing_else)
{
    Ship before[3] = {0}, after[3] = {0};
    put_patch("'newt': {'name': 'Newt'}, 'mule': {'drive': {'power': 41}, 'cost': {'iron': 9},"
              " 'spares': [{'power': 7}], 'escort': null}");
    read_ships("base", before, NULL);
    ck_assert_uint_eq(read_ships("a-mod base", after, NULL), 3);
    before[0].drive.power = 41;
    before[0].cost[0] = 9;
    before[0].spares[0].power = 7;
    before[0].spare_count = 1;
    before[0].escort = -1;
    for (int i = 0; i < 2; i++)
        ck_assert_uint_eq(orr_fields_hash(&ship_fields, &after[i], 0),
                          orr_fields_hash(&ship_fields, &before[i], 0));
    ck_assert_str_eq(after[2].id, "newt");
}

TEST(mods_given_in_the_opposite_order_give_the_same_records)
{
    put_patch("'mule': {'name': 'A'}");
    put_mod("z-mod", "");
    put("z-mod/data/patch.json", "{'ships': {'mule': {'name': 'Z'}}}");
    const char *const orders[] = {"base a-mod z-mod", "z-mod a-mod base"};
    for (size_t i = 0; i < ORR_COUNT(orders); i++) {
        Ship ships[3] = {0};
        read_ships(orders[i], ships, NULL);
        ck_assert_str_eq(ships[0].name, "Z");
    }
}

TEST(each_fault_names_the_file_the_key_path_and_the_cause)
{
    static const char *const CASES[][2] = {
        {"'mlue': {'armed': false}", "mlue: there is no such record to patch, and a new one needs "
                                     "\"name\". Did you mean \"mule\"?"},
        {"'mule': {'drive': {'pwer': 1}}", "mule.drive.pwer: unknown key. Did you mean \"power\"?"},
        {"'mule': {'drive.power': 1}", "mule.drive.power: unknown key. The choices are"},
        {"'mule': {'cost': {'coper': 1}}",
         "mule.cost.coper: unknown key. Did you mean \"copper\"?"},
        {"'mule': {'role': 'tug'}",
         "mule.role: \"tug\" is unknown. The choices are scout, freighter"},
        {"'mule': {'escort': 'dartt'}",
         "mule.escort: no \"dartt\" among the ships. Did you mean \"dart\"?"},
        {"'mule': {'drive': {'power': 100.5}}",
         "mule.drive.power: 100.5 is out of range: it must be from 0 to 100"},
        {"'mule': {'drive': {'nozzles': 256}}", "mule.drive.nozzles: 256 is out of range"},
        {"'mule': {'cost': {'iron': 1.5}}", "mule.cost.iron: 1.5 must be a whole number"},
        {"'mule': {'cost': {'iron': 1e300}}", "mule.cost.iron: 1e+300 is out of range"},
        {"'mule': {'drive': {'power': '40'}}", "mule.drive.power: must be a number, not text"},
        {"'mule': {'armed': 1}", "mule.armed: must be true or false, not a number"},
        {"'mule': {'drive': []}", "mule.drive: must be an object"},
        {"'mule': {'name': '12345678'}", "mule.name: is too long: at most 7 bytes fit"},
        {"'mule': {'name': null}", "mule.name: is required"},
        {"'mule': {'colour': [1, 1]}", "mule.colour: has 2 items, and must have exactly 3"},
        {"'mule': {'spares': [{}, {}, {}]}", "mule.spares: has 3 items, and must have at most 2"},
        {"'mule': {'spares': [{'power': 1}, {}]}", "mule.spares[1]: needs \"power\""},
        {"'mule': {'id': 'ox'}", "mule.id: leave this out"},
        {"'far-too-long-id': {'name': 'X'}", "far-too-long-id: the id is too long"},
        {"'%s%n': {}", "%s%n: there is no such record"}};
    for (size_t i = 0; i < ORR_COUNT(CASES); i++) {
        Ship ships[3];
        OrrError error = {""};
        put_patch(CASES[i][0]);
        ck_assert_uint_eq(read_ships("base a-mod", ships, &error), 0);
        assert_contains(error.message, "a-mod/data/deep/patch.json: ships.");
        assert_contains(error.message, CASES[i][1]);
    }
}

TEST(each_field_remembers_who_set_it)
{
    put_patch("'mule': {'drive': {'power': 41}}");
    OrrMods *mods = must_open("base a-mod");
    ck_assert_str_eq(orr_mods_set_by(mods, "ships", "mule", "drive.power"), "a-mod");
    ck_assert_str_eq(orr_mods_set_by(mods, "ships", "mule", "drive.nozzles"), "base");
    ck_assert_ptr_null(orr_mods_set_by(mods, "ships", "dart", "drive.power"));
    ck_assert_ptr_null(orr_mods_set_by(mods, "boats", "mule", "name"));
    OrrError error;
    ck_assert(!orr_mods_fail(mods, "ships", "mule", "spares[1].power", &error, "too %s", "weak"));
    ck_assert_str_eq(error.message, "base/data/ships.json: ships.mule.spares[1].power: too weak");
    orr_mods_close(mods);
}

TEST(one_id_in_two_files_of_one_mod_names_both)
{
    put_patch("'mule': {}");
    put("a-mod/data/other.json", "{'ships': {'mule': {}}}");
    assert_contains(open_error("base a-mod"),
                    "a-mod/data/other.json: ships.mule: is also in a-mod/data/deep/patch.json");
}

TEST(a_data_file_of_the_wrong_shape_is_refused)
{
    put_patch("'mule': 3");
    assert_contains(open_error("base a-mod"), "patch.json: ships.mule: a record must be an object");
    put("base/data/ships.json", "{'ships': []}");
    assert_contains(open_error("base"), "ships.json: ships: must be an object of records");
    put("base/data/ships.json", "[]");
    assert_contains(open_error("base"), "ships.json: must hold one object");
    ck_assert_int_eq(test_run("truncate -s 40M '%s/base/data/ships.json'", test_folder())->status,
                     0);
    assert_contains(open_error("base"),
                    "ships.json: takes the JSON in the mod's data/ past its limit");
}

TEST(an_unknown_kind_is_refused_with_a_suggestion)
{
    put_patch("");
    put("a-mod/data/typo.json", "{'shisp': {}}");
    OrrMods *mods = must_open("base a-mod");
    OrrError error;
    ck_assert(orr_mods_check_kinds(mods, (const char *[]){"ships", "shisp", NULL}, &error));
    ck_assert(!orr_mods_check_kinds(mods, (const char *[]){"ships", NULL}, &error));
    ck_assert_str_eq(
        error.message,
        "a-mod/data/typo.json: shisp: unknown kind of record. Did you mean \"ships\"?");
    orr_mods_close(mods);
}

static void count_fault(void *count, const char *message)
{
    (void)message;
    ++*(int *)count;
}

TEST(a_listener_is_told_of_faults_though_the_caller_takes_no_error)
{
    put_mod("odd", "");
    put("odd/data/a.json", "{'comets': {}}");
    put("odd/strings/a.json", "{'title': 3}");
    ck_assert_int_eq(chdir(test_folder()), 0);
    int faults = 0;
    OrrMods *mods = orr_mods_open_to_check((const char *[]){"odd"}, 1,
                                           (OrrFaultListener){count_fault, &faults});
    ck_assert_ptr_nonnull(mods);
    ck_assert(orr_mods_check_kinds(mods, (const char *[]){"bodies", NULL}, NULL));
    ck_assert_int_eq(faults, 1);
    OrrArena arena = {0};
    ck_assert_ptr_nonnull(orr_mods_read_strings(mods, "strings", &arena, NULL));
    ck_assert_int_eq(faults, 2);
    orr_arena_release(&arena);
    orr_mods_close(mods);
}

TEST(a_document_outside_the_mods_names_their_records_and_its_faults_have_its_path)
{
    put_patch("");
    OrrMods *mods = must_open("base");
    OrrError error;
    put("ship.json", "{'name': 'Tug', 'escort': 'dart', 'drive': {'power': 7}}");
    Ship ship = {0};
    ck_assert_msg(orr_mods_read_document(mods, "ship.json", &ship_fields, &ship, &error), "%s",
                  error.message);
    ck_assert_str_eq(ship.name, "Tug");
    ck_assert(ship.escort == 1 && ship.drive.power == 7 && ship.drive.nozzles == 1);

    static const char *const faults[][2] = {
        {"{'name': 'Tug', 'escort': 'dort'}", "ship.json: escort: "},
        {"{'name': 'Tug', 'drive': {'power': 101}}", "ship.json: drive.power: "},
        {"{'name': ", "ship.json:1"}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        put("ship.json", faults[i][0]);
        ck_assert(!orr_mods_read_document(mods, "ship.json", &ship_fields, &(Ship){0}, &error));
        assert_contains(error.message, faults[i][1]);
    }
    ck_assert(!orr_mods_read_document(mods, "none.json", &ship_fields, &(Ship){0}, &error));
    assert_contains(error.message, "none.json");
    orr_mods_close(mods);
}

typedef struct {
    float speed, drag;
} Runner;

static ORR_FIELDS(runner_fields, Runner, {ORR_FIELD(Runner, speed), .fallback = 2.5},
                  {ORR_FIELD(Runner, drag), .min = 0, .max = 0.1});

static bool read_runner(const char *data, Runner *runner, OrrError *error)
{
    put_mod("race", "");
    put("race/data/runners.json", data);
    OrrMods *mods = must_open("race");
    OrrArena arena = {0};
    OrrRecords records;
    bool read = orr_mods_read_records(mods, "runners", &runner_fields, &arena, &records, error);
    if (read)
        *runner = *(const Runner *)records.items;
    orr_arena_release(&arena);
    orr_mods_close(mods);
    return read;
}

TEST(a_float_is_read_checked_and_hashed_and_may_rest_on_a_limit_that_it_cannot_hold_exactly)
{
    Runner runner;
    OrrError error;
    ck_assert(orr_fields_check_table(&runner_fields, NULL));
    ck_assert(read_runner("{'runners': {'hare': {'drag': 0.1}}}", &runner, &error));
    ck_assert(runner.speed == 2.5f && runner.drag == 0.1f);
    ck_assert(orr_fields_check(&runner_fields, &runner, NULL));
    uint64_t hash = orr_fields_hash(&runner_fields, &runner, 0);
    runner.drag = 0.10000001f;
    ck_assert(orr_fields_hash(&runner_fields, &runner, 0) != hash);
    ck_assert(!orr_fields_check(&runner_fields, &runner, NULL));
    ck_assert(!read_runner("{'runners': {'hare': {'speed': 1e39}}}", &runner, &error));
    assert_contains(error.message, "runners.hare.speed: 1e+39 is out of range");
}
