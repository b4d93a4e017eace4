/* What data may say about where a feature is found. */
#include "game/content/features.h"
#include "game/content/rules_fields.h"

#define BOUNDS(member, text)                                                   \
    {                                                                          \
        ORR_FIELD(Whereabouts, member), .table = &bounds_fields, .doc = (text) \
    }

/* clang-format off */
static ORR_FIELDS(bounds_fields, Bounds,
    USUALLY(Bounds, least, 0, 0, 1e9, "The least that it may be."),
    USUALLY(Bounds, most, 0, 0, 1e9, "The most; 0 for no limit."));

ORR_FIELDS(whereabouts_fields, Whereabouts,
    {ORR_FIELD_LIST(Whereabouts, bodies, body_count),
     .doc = "The ids of bodies that always have it. A body that any trait names gets none by chance."},
    USUALLY(Whereabouts, chance, 0, 0, 1, "The chance that any other has it, if it meets all that follows."),
    {ORR_FIELD_LIST(Whereabouts, kinds, kind_count), .names = body_kind_names,
     .doc = "What it may be; any solid body if none is given."},
    {ORR_FIELD_LIST(Whereabouts, parents, parent_count), .names = body_kind_names,
     .doc = "What it may go round."},
    BOUNDS(temperature_k, "Its natural temperature,"),
    BOUNDS(pressure_bar, "the pressure of its air,"),
    BOUNDS(oxygen_share, "the share of that which is oxygen,"),
    BOUNDS(gravity, "its gravity, with Earth's as 1,"),
    BOUNDS(radius_km, "and its size."));
/* clang-format on */
