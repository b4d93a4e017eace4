/* Which role suits a colony, and the stock targets that a role gives. Any thread. */
#pragma once

#include "game/content/colony_roles.h"
#include "game/rules/colony.h"

/* Each has the string "role_reason.<name>". */
typedef enum { FIT_ANY, FIT_ORE, FIT_LIVING, FIT_CAPITAL, FIT_TRAIT } FitReason;
extern const char *const fit_reason_names[];

typedef struct {
    ColonyRole role;
    double score;
    FitReason reason; /* the largest part of the score */
    TraitId trait;    /* with FIT_TRAIT */
} RoleFit;

/* `colony` may be NULL, for one that is yet to be founded. The second gives NO_RECORD for its role
 * if the mods have none. */
RoleFit role_fit(const Rules *rules, const Empire *empire, const Colony *colony, const Site *site,
                 ColonyRole role);
RoleFit role_best(const Rules *rules, const Empire *empire, const Colony *colony, const Site *site);

/* In percent; 0 with no role. */
static inline int32_t role_favour(const Rules *rules, const Colony *colony, ModifierId kind)
{
    return colony->role == NO_RECORD ? 0 : rules->colony_roles[colony->role].favours[kind];
}

/* The one that favours that kind of output most, or NO_RECORD. */
ColonyRole role_favouring(const Rules *rules, ModifierId kind);

/* By Good. `designs` are the owner's. A `waystation` is the colony at which ships refuel in a
 * system far from the capital. */
void role_targets(const Rules *rules, const Empire *empire, const Design *designs,
                  const Colony *colony, bool waystation, int64_t targets[GOOD_LIMIT]);
