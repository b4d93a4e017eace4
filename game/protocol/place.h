/* How commands, events and snapshots point at things, and why something can be refused. */
#pragma once

#include "game/content/rules.h"
#include "game/content/setup.h"
#include "game/protocol/name.h"
#include "game/protocol/ranges.h"

#include <orrery/date.h>

enum { POINT_LIMIT = 8 };

typedef uint32_t EmpireId;
#define FIRST_EMPIRE ((EmpireId)0) /* it starts in Sol, and has no handicap */
#define NO_EMPIRE UINT32_MAX

/* A fleet keeps its id for life, through jumps. */
typedef uint32_t FleetId;
#define NO_FLEET ((FleetId)0)

/* A place among the designs of one empire. */
typedef uint32_t DesignId;
#define NO_DESIGN UINT32_MAX

typedef enum {
    PLACE_NONE,
    PLACE_SYSTEM, /* the system as a whole */
    PLACE_BODY,   /* index is a BodyId; a colony is named by its body */
    PLACE_POINT,  /* index is a place among the system's points: jump points and gates */
    PLACE_FLEET,  /* index is a FleetId, of one's own fleet or of a contact */
    PLACE_SPACE   /* x_au, y_au and z_au */
} PlaceKind;

typedef struct {
    PlaceKind kind;
    SystemId system;
    uint32_t index;
    double x_au, y_au, z_au;
} Place;

static inline Place place_at(PlaceKind kind, SystemId system, uint32_t index)
{
    return (Place){.kind = kind, .system = system, .index = index};
}

static inline Place place_of_position(SystemId system, OrrVec3 position)
{
    return (Place){PLACE_SPACE, system, 0, position.x, position.y, position.z};
}

static inline OrrVec3 place_in_space(Place place)
{
    return (OrrVec3){place.x_au, place.y_au, place.z_au};
}

static inline bool place_equal(Place a, Place b)
{
    return a.kind == b.kind && a.system == b.system && a.index == b.index && a.x_au == b.x_au &&
           a.y_au == b.y_au && a.z_au == b.z_au;
}

/* Why a command was refused, an order ended early, or a colony stalled. Each has the string
 * "reason.<name>". */
typedef enum {
    REASON_NONE,
    REASON_MALFORMED,
    REASON_NO_SUCH_FLEET,
    REASON_NO_SUCH_PLACE,
    REASON_NO_COLONY,
    REASON_NO_ROUTE,
    REASON_TOO_FAST,
    REASON_NO_ENGINES,
    REASON_NO_ORE_SENSOR,
    REASON_NO_GRAVITY_SENSOR,
    REASON_NO_HOLD,
    REASON_NO_COLONY_POD,
    REASON_NO_WEAPONS,
    REASON_ALREADY_SURVEYED,
    REASON_NOT_SURVEYED,
    REASON_NOT_A_JUMP_POINT,
    REASON_NOT_SOLID,
    REASON_ALREADY_SETTLED,
    REASON_NO_SETTLERS,
    REASON_NOTHING_TO_LOAD,
    REASON_NO_ROOM,
    REASON_NO_FUEL,
    REASON_NO_SHIPYARD,
    REASON_NOTHING_TO_REFIT,
    REASON_NOT_AT_WAR,
    REASON_TARGET_LOST,
    REASON_TARGET_JUMPED,
    REASON_TARGET_DESTROYED,
    REASON_COLONY_LOST,
    REASON_RETREATING,
    REASON_DRAW,
    REASON_BUSY,
    REASON_NOT_TOGETHER,
    REASON_FULL,
    REASON_NOT_RESEARCHED,
    REASON_ALREADY_RESEARCHED,
    REASON_EXCLUDED,
    REASON_FOUND_ONLY,
    REASON_NO_MARKET,
    REASON_NO_TANK,
    REASON_NO_MAGAZINE,
    REASON_NO_NAME,
    REASON_NOT_MET,
    REASON_TRUCE,
    REASON_ALREADY_SO,
    REASON_TOO_SOON,
    REASON_DEFEATED,
    REASON_NO_MONEY,
    REASON_NO_WORKERS,
    REASON_NO_ORE,
    REASON_STORE_FULL,
    REASON_BLOCKADED,
    REASON_NOT_ALLOWED, /* by a mod */
    REASON_NOT_EQUIPPED,
    REASON_TOO_HEAVY,
    REASON_NO_TROOPS,
    REASON_DEFENDED,
    REASON_NO_TRESPASS,
    REASON_AT_WAR,
    REASON_NO_OFFER,
    REASON_NOT_SERVING,
    REASON_CAPITAL_UNKNOWN,
    REASON_NOT_FOR_SALE,
    REASON_NOTHING_OWED,
    REASON_NO_DRIVER,
    REASON_HOLDS_NO_AIR,
    REASON_WRONG_GRAVITY,
    REASON_BREATHABLE,
    REASON_OUT_OF_THROW,
    REASON_LACKS /* with a Good added to it */
} Reason;

static inline Reason reason_unless(bool condition, Reason otherwise)
{
    return condition ? REASON_NONE : otherwise;
}

static inline Reason reason_lacks(Good good)
{
    return (Reason)(REASON_LACKS + good);
}

/* The good that is lacking, or NO_RECORD if that is not the reason. */
static inline Good reason_good(const Rules *rules, Reason reason)
{
    return reason >= REASON_LACKS && reason - REASON_LACKS < rules->good_count
               ? (Good)(reason - REASON_LACKS)
               : NO_RECORD;
}

/* For scripts, and the keys of strings: "no_route", or "no_iron". */
typedef struct {
    char text[ID_SIZE + 8];
} ReasonName;
ReasonName reason_name(const Rules *rules, Reason reason);

#define A_REASON .saved_as = "reasons", .min = 0, .max = REASON_LACKS + GOOD_LIMIT - 1

/* The reasons are those before REASON_LACKS. */
extern const char *const place_kind_names[], *const reason_names[];
extern const OrrFieldTable place_fields, position_fields;
