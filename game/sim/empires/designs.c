/* An empire's list of designs. A new one is safe to add while systems are ahead, since nothing
 * refers to it yet. */
#include "game/sim/core/commands.h"

static Reason check_design(const Target *to, const void *payload)
{
    Reason refusal = design_check(to->sim->rules, empire_of(to->sim, to->empire), payload);
    return !refusal && designs_of(to->sim, to->empire)->count == DESIGN_LIMIT ? REASON_FULL
                                                                              : refusal;
}

/* It takes the next DesignId. */
static void add_design(const Target *to, const void *payload)
{
    Designs *designs = designs_of(to->sim, to->empire);
    Design *design = VECTOR_PUSH(designs->items, designs->count);
    *design = *(const Design *)payload;
    design->obsolete = false;
    design->stats = design_stats(to->sim->rules, design, NULL);
}

COMMAND(COMMAND_DESIGN, "design", ON_EMPIRE, &design_fields, check_design, add_design);

static Reason check_obsolete(const Target *to, const void *payload)
{
    return ((const Obsolete *)payload)->design < designs_of(to->sim, to->empire)->count
               ? REASON_NONE
               : REASON_MALFORMED;
}

static void set_obsolete(const Target *to, const void *payload)
{
    const Obsolete *obsolete = payload;
    designs_of(to->sim, to->empire)->items[obsolete->design].obsolete = obsolete->on;
}

static ORR_FIELDS(obsolete_fields, Obsolete, {ORR_FIELD(Obsolete, design)},
                  {ORR_FIELD(Obsolete, on)});
COMMAND(COMMAND_OBSOLETE, "obsolete", ON_EMPIRE, &obsolete_fields, check_obsolete, set_obsolete);
