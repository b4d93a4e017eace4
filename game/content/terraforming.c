/* What data may say about the stages of terraforming. */
#include "game/content/terraforming.h"
#include "game/content/rules_fields.h"

/* clang-format off */
ORR_FIELDS(stage_def_fields, StageDef,
    DESCRIBED(StageDef),
    NUMBER(StageDef, within_k, 0, 1000, "It is reached when the temperature is this near to the ideal,"),
    NUMBER(StageDef, within_pressure, 1, 1e6, "the pressure is within this factor of the ideal,"),
    USUALLY(StageDef, oxygen_share, 0, 0, 1, "and this much of the air is oxygen."),
    {ORR_FIELD(StageDef, trait), .refers_to = "traits",
     .doc = "What the body then has, in place of the traits of earlier stages."},
    {ORR_FIELD_LIST(StageDef, removes, remove_count), .refers_to = "traits",
     .doc = "Features that it destroys."},
    AMOUNT(StageDef, newcomers, "People who then move there by themselves, as far as there is room."));
/* clang-format on */

bool stages_check(const Rules *rules, OrrError *error)
{
    for (uint32_t i = 1; i < rules->stage_count; i++) {
        const StageDef *stage = &rules->stages[i], *last = stage - 1;
        if (stage->within_k > last->within_k || stage->within_pressure > last->within_pressure ||
            stage->oxygen_share < last->oxygen_share)
            return orr_mods_fail(rules->mods, "terraforming_stages", stage->id, NULL, error,
                                 "it must ask for no less than \"%s\", which comes before it",
                                 last->id);
    }
    return true;
}
