/* An empire's list of designs. A new one is safe to add while systems are ahead, since nothing
 * refers to it yet. */
#include "game/sim/core/commands.h"
#include "game/sim/empires/empires.h"

#include <string.h>

/* A save of 0.1.0 has only words for names, and its presets come first. */
DesignId designs_find_preset(const Sim *sim, EmpireId empire, const PresetDef *preset)
{
    const Rules *rules = sim->rules;
    const Designs *designs = designs_of(sim, empire);
    Name name = name_after("designs", preset->id), words = name_untranslated(rules, &name);
    for (DesignId id = 0; id < designs->count; id++)
        if (name_equal(&designs->items[id].name, &name) ||
            (id < rules->preset_count && name_equal(&designs->items[id].name, &words)))
            return id;
    return NO_DESIGN;
}

DesignId designs_take_preset(const Sim *sim, EmpireId empire, const PresetDef *preset)
{
    Designs *designs = designs_of(sim, empire);
    DesignId found = designs_find_preset(sim, empire, preset);
    if (found != NO_DESIGN || designs->count == DESIGN_LIMIT)
        return found;
    Design *design = VECTOR_PUSH(designs->items, designs->count);
    *design = (Design){name_after("designs", preset->id), .part_count = preset->part_count,
                       .obsolete = preset->hidden};
    memcpy(design->parts, preset->parts, sizeof design->parts);
    design->stats = design_stats(sim->rules, design, NULL);
    return designs->count - 1;
}

/* A save may be older than a preset, as those of 0.1.0 are than the troopship. */
static void hand_out_presets(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    const Rules *rules = sim->rules;
    for (EmpireId id = 0; id < sim->empire_count; id++)
        for (uint32_t i = 0; empire_contends(empire_of(sim, id)) && i < rules->preset_count; i++)
            if (!rules->presets[i].hidden)
                (void)designs_take_preset(sim, id, &rules->presets[i]);
}

EMPIRE_RULE(presets, 30, .name = "base:presets", .run = hand_out_presets, AFTER("base:traits"),
            .before = (const char *const[]){"base:deals", NULL}, .reads = BIT(EMPIRE),
            .writes = BIT(DESIGNS));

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
