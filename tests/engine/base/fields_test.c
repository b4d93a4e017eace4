/* Field tables: their own check, range checks and the hash. */
#include "support/test.h"

#include <orrery/fields.h>
#include <orrery/maths.h>

typedef struct {
    uint8_t kind;
    double range_km;
} Gun;

typedef struct {
    char name[8];
    bool armed;
    uint16_t crew;
    int32_t home;
    uint32_t gun_count;
    Gun guns[3];
    int64_t stock[2];
    uint64_t serial;
    OrrVec3 position;
} Ship;

static const char *const kinds[] = {"beam", "missile", NULL};
static const char *const goods[] = {"iron", "ice", NULL};

static ORR_FIELDS(gun_fields, Gun, {ORR_FIELD(Gun, kind), .names = kinds},
                  {ORR_FIELD(Gun, range_km), .min = 0, .max = 100});
static ORR_FIELDS(ship_fields, Ship, {ORR_FIELD(Ship, name)}, {ORR_FIELD(Ship, armed)},
                  {ORR_FIELD(Ship, crew)}, {ORR_FIELD(Ship, home), .refers_to = "body"},
                  {ORR_FIELD_LIST(Ship, guns, gun_count), .table = &gun_fields},
                  {ORR_FIELD_ARRAY(Ship, stock), .keys = goods, .min = -5, .max = 5},
                  {ORR_FIELD(Ship, serial)},
                  {ORR_FIELD(Ship, position), .table = &orr_vec3_fields});

/* The same ship, over any filling of its padding and unused ends. */
static void build_ship(Ship *ship, int filling)
{
    memset(ship, filling, sizeof *ship);
    memcpy(ship->name, "Ada", 4);
    ship->armed = true;
    ship->crew = 12;
    ship->home = -1;
    ship->gun_count = 2;
    for (int i = 0; i < 2; i++) {
        ship->guns[i].kind = 1;
        ship->guns[i].range_km = 100;
        ship->stock[i] = -5;
    }
    ship->serial = UINT64_MAX;
    ship->position = (OrrVec3){1, 2, 3};
}

static const char *table_fault(const OrrFieldTable *table)
{
    static OrrError error;
    return orr_fields_check_table(table, &error) ? "" : error.message;
}

typedef struct {
    int32_t a, b, c;
} Three;

typedef struct {
    uint32_t count;
    int32_t left[2], right[2];
} Pairs;

typedef struct {
    int16_t ratio;
} Unsupported;

#define FAULT_OF(Type, part, ...)                   \
    do {                                            \
        ORR_FIELDS(table, Type, __VA_ARGS__);       \
        assert_contains(table_fault(&table), part); \
    } while (0)

TEST(a_whole_table_passes_though_its_struct_has_padding)
{
    ck_assert_str_eq(table_fault(&ship_fields), "");
}

TEST(lists_may_share_a_count_and_the_count_may_be_a_field)
{
    ORR_FIELDS(table, Pairs, {ORR_FIELD_LIST(Pairs, left, count)}, {ORR_FIELD(Pairs, count)},
               {ORR_FIELD_LIST(Pairs, right, count)});
    ck_assert_str_eq(table_fault(&table), "");
}

TEST(a_member_left_out_is_found_wherever_it_is)
{
    FAULT_OF(Three, "member before b", {ORR_FIELD(Three, b)}, {ORR_FIELD(Three, c)});
    FAULT_OF(Three, "member before c", {ORR_FIELD(Three, c)}, {ORR_FIELD(Three, a)});
    FAULT_OF(Three, "member at the end", {ORR_FIELD(Three, a)}, {ORR_FIELD(Three, b)});
}

TEST(a_malformed_field_is_named)
{
    FAULT_OF(Three, "Three.a: it is listed twice", {ORR_FIELD(Three, a)}, {ORR_FIELD(Three, a)});
    FAULT_OF(Three, "Three.a: its .min is above", {ORR_FIELD(Three, a), .min = 1});
    FAULT_OF(Unsupported,
             "Unsupported.ratio: a struct needs a .table, and an array ORR_FIELD_ARRAY. Anything "
             "else must be a bool",
             {ORR_FIELD(Unsupported, ratio)});
    FAULT_OF(Ship, "another type", {ORR_FIELD(Ship, position), .table = &gun_fields});
    FAULT_OF(Ship, "only an int32_t", {ORR_FIELD(Ship, crew), .refers_to = "body"});
    FAULT_OF(Ship, ".keys", {ORR_FIELD_ARRAY(Ship, guns), .table = &gun_fields, .keys = goods});
}

#define RANGE_FAULT(change, expected)                              \
    do {                                                           \
        Ship ship;                                                 \
        OrrError error;                                            \
        build_ship(&ship, 0xFF);                                   \
        ck_assert(orr_fields_check(&ship_fields, &ship, &error));  \
        change;                                                    \
        ck_assert(!orr_fields_check(&ship_fields, &ship, NULL));   \
        ck_assert(!orr_fields_check(&ship_fields, &ship, &error)); \
        ck_assert_str_eq(error.message, expected);                 \
    } while (0)

TEST(a_value_out_of_range_is_named_by_its_path)
{
    RANGE_FAULT(ship.guns[1].range_km = 100.5, "guns[1].range_km: 100.5 is outside 0 to 100");
    RANGE_FAULT(ship.guns[0].kind = 2, "guns[0].kind: 2 is outside 0 to 1");
    RANGE_FAULT(ship.stock[1] = -6, "stock.ice: -6 is outside -5 to 5");
    RANGE_FAULT(ship.home = -2, "home: -2 is outside -1 to 2147483647");
    RANGE_FAULT(ship.position.y = NAN, "position.y: it is not a finite number");
    RANGE_FAULT(ship.gun_count = 4, "guns: 4 items are more than the 3 that fit");
    RANGE_FAULT(memset(ship.name, 'x', 8), "name: the text is longer than 7 bytes");
    RANGE_FAULT(memset(&ship.armed, 2, 1), "armed: 2 is outside 0 to 1");
}

TEST(padding_and_unused_ends_never_reach_the_hash)
{
    Ship clean, dirty;
    build_ship(&clean, 0);
    build_ship(&dirty, 0xA5);
    ck_assert_uint_eq(orr_fields_hash(&ship_fields, &clean, 1),
                      orr_fields_hash(&ship_fields, &dirty, 1));
}

TEST(every_field_reaches_the_hash)
{
    Ship ship;
    build_ship(&ship, 0);
    uint64_t hash = orr_fields_hash(&ship_fields, &ship, 0);
    const size_t offsets[] = {
        offsetof(Ship, name[2]),      offsetof(Ship, armed),      offsetof(Ship, crew) + 1,
        offsetof(Ship, home) + 3,     offsetof(Ship, gun_count),  offsetof(Ship, guns[1].kind),
        offsetof(Ship, stock[1]) + 7, offsetof(Ship, serial) + 7, offsetof(Ship, position.z)};
    for (size_t i = 0; i < ORR_COUNT(offsets); i++) {
        build_ship(&ship, 0);
        ((unsigned char *)&ship)[offsets[i]] ^= 1;
        ck_assert_uint_ne(orr_fields_hash(&ship_fields, &ship, 0), hash);
    }
}
